"""Matches boiled down to digests, with scikit-learn and SciPy. Reports then read a digest with NumPy alone.

- Next units and items (`nets`): two nets with one hidden layer restore a hidden champion or item from the rest of the
  board. They also see unfinished boards, and boards without stars, items or level.
- Comps (`comps`): k-means on the boards' units finds variants, with boards led by a cheap carry clustered apart.
  Variants with much the same units and way to play are joined.
- A comp's record (`recount`): each board counts toward the comp that best explains its units and its carry. Stars play
  no part, so missed rerolls count too.
- Strength (`strength`): logistic regression on the pairs of boards in each lobby moves the pack's weights, within
  bounds. No star, item or unit ever lowers a score. So winners who sold their board before the end rank low: learning
  that habit would make a board stronger for losing units.
- Effects (`effects`): place against boards of the same level and value, shrunk toward zero where games are few. A comp
  that earns extra gold therefore looks worse than it is. Boards without stars have no known value, and take no part in
  comps' effects.

In the models, a match weighs half as much for each later patch. Where matches are thin, as for a new unit or a board
below level 7, `engine.knowledge.from_pack` shares the say. It answers alone for a set without matches.

Each of these modules rebuilds a part of what ships, and its docstring gives the command: `index.fitting.starter` the
digests, `index.carryover` the priors, `index.carryover.layouts` the hexes, and `index.places` the expected places.
"""
