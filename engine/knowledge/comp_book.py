"""All of a set's comps, wherever they come from, under one set of names."""

from collections.abc import Sequence

from msgspec import structs

from ..game.gameset import GameSet
from .comp_names import NameBook
from .comp_profiles import Profiles, imagined
from .meta import Comp
from .nearest_comps import NearestComps

_MADE_UP_SHARE = 0.15  # of boards, that are taken to be of no known comp


class CompBook:
    def __init__(self, game: GameSet, played: Profiles | None, made_up: Sequence[tuple[Comp, float]]) -> None:
        """`made_up` comps come with their quality. They only fill gaps: carries that lead no real comp."""
        parts = [played] if played else []
        real = list(played.comps) if played else []
        names, first = NameBook(game), 1 + max((comp.family for comp in real), default=-1)
        for comp in real:
            names.note(comp.names, comp.units)
        led = {comp.units[0] for comp in real}
        gaps = [(comp, quality) for comp, quality in made_up if comp.units[0] not in led]
        if gaps:
            fillers = [
                structs.replace(comp, names=names.claim(comp.names, comp.units), family=first + comp.family)
                for comp, _ in gaps
            ]
            total = sum(quality**2 for _, quality in gaps)
            parts.append(imagined(game, fillers, [_MADE_UP_SHARE * quality**2 / total for _, quality in gaps]))
        heads = {comp.family: comp for part in reversed(parts) for comp in reversed(part.comps)}
        self.comps = [heads[family] for family in sorted(heads)]  # each family's own board
        self.nearest = NearestComps(game, parts).rank
