"""All of a set's comps, wherever they come from, under one set of names."""

from collections.abc import Sequence

import numpy as np
from msgspec import structs

from ..game.gameset import GameSet
from .comp_names import NameBook
from .comp_profiles import Profiles, imagined, marked
from .meta import THIN_GAMES, Comp
from .nearest_comps import NearestComps

# How likely a player is to be on each kind of comp, where those of ample matches come to 1 in all.
_MADE_UP_SHARE = 0.1  # in all
_GUIDE_SHARE = 0.1  # each
_EVEN_BOARDS = 500  # from here the matches outweigh a published list
_LISTED_UNTIL = 8000  # boards; by then the matches have met every comp that people still play
_SAME_COMP = 0.55  # the Jaccard similarity from which two boards with one carry are the same comp


class CompBook:
    """Comps found in matches come first, then listed ones, then the user's guides. Made-up comps only fill gaps."""

    def __init__(
        self,
        game: GameSet,
        written: Sequence[Comp],
        made_up: Sequence[tuple[Comp, float]],
        played: Profiles | None = None,
        boards: int = 0,
    ) -> None:
        """`made_up` comps come with their quality, and `played` ones with the number of boards behind them."""
        self._game, self._names = game, NameBook(game)
        self._parts: list[Profiles] = []
        self._real: list[Comp] = []
        listed = [comp for comp in written if comp.origin == "listed" and boards < _LISTED_UNTIL]
        say = boards / (boards + _EVEN_BOARDS) if listed else 1
        if played:
            self._parts.append(structs.replace(played, shares=played.shares * say))
            self._real += played.comps
            for comp in played.comps:
                self._names.note(comp.names, comp.units)
        self._families = 1 + max((comp.family for comp in self._real), default=-1)

        twins = zip(listed, self._twins(listed), strict=True)
        listed = [comp for comp, twin in twins if not (twin and twin.tally and twin.tally.games >= THIN_GAMES)]
        self._add(listed, [(1 - say) * comp.standing.share if comp.standing else 0 for comp in listed])
        guides = [comp for comp in written if comp.origin == "guide"]
        self._add(guides, [_GUIDE_SHARE] * len(guides), self._twins(guides))
        led = {comp.units[0] for comp in self._real}
        gaps = [(comp, quality**2) for comp, quality in made_up if comp.units[0] not in led]
        total = sum(weight for _, weight in gaps)
        self._add([comp for comp, _ in gaps], [_MADE_UP_SHARE * weight / total for _, weight in gaps])

        heads = {comp.family: comp for comp in reversed(self._real)}
        variants = [comp for comp in self._real if comp.origin == "guide" and heads[comp.family] is not comp]
        self.comps = [*(heads[family] for family in sorted(heads)), *variants]  # what a list of comps shows
        self.nearest = NearestComps(game, self._parts).rank

    def _add(self, comps: Sequence[Comp], shares: Sequence[float], twins: Sequence[Comp | None] = ()) -> None:
        """A comp with a twin joins its family, and has its record if that comes from matches."""
        added = []
        for comp, twin in zip(comps, twins or [None] * len(comps), strict=True):
            family = twin.family if twin else self._families + comp.family
            comp = structs.replace(comp, names=self._names.claim(comp.names, comp.units), family=family)
            if twin and twin.origin == "matches":
                comp = structs.replace(comp, tally=twin.tally, effect=twin.effect)
            added.append(comp)
        if added:
            self._families += 1 + max(comp.family for comp in comps)
            self._parts.append(imagined(self._game, added, shares))
            self._real += added

    def _twins(self, comps: Sequence[Comp]) -> list[Comp | None]:
        """For each, the likest comp so far that has its carry, if it is alike enough."""
        if not (comps and self._real):
            return [None] * len(comps)
        ids = list(self._game.units)
        ours, theirs = (marked([comp.units for comp in each], ids) for each in (comps, self._real))
        shared = ours @ theirs.T
        likeness = shared / (ours.sum(axis=1)[:, None] + theirs.sum(axis=1) - shared)
        carry = marked([comp.units[:1] for comp in comps], ids)
        main = carry @ marked([comp.units[:1] for comp in self._real], ids).T
        any_carry = carry @ marked([[build.unit for build in comp.carries] for comp in self._real], ids).T
        same_way = np.equal.outer(*([comp.style == "reroll" for comp in each] for each in (comps, self._real)))
        fits = np.where(likeness >= _SAME_COMP, likeness + main + same_way / 2, 0) * np.maximum(
            main, any_carry * same_way
        )
        return [self._real[row.argmax()] if row.any() else None for row in fits]
