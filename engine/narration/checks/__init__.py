"""The parts of the fact check: names, figures, and claims about units and the board."""
