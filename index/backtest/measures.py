"""How well whole reports do on matches: hide a part of a real board, and see whether the advice restores it."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from statistics import fmean
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...engine.coach import Coach
from ...engine.game.board import Board, BoardUnit
from ...engine.game.gameset import GameSet
from ...engine.game.team import Piece, Team
from ...engine.knowledge.agent_files import AgentFiles
from ...engine.knowledge.library import Passage
from ...engine.knowledge.meta import Meta
from ...engine.knowledge.places import PlaceTable
from ...engine.report import Report
from ..carryover.sample import Sample
from ..places.shipped import shipped_places

MOST_PUZZLES = 3000  # of each kind

Advise = Callable[[Sequence[Piece], int | None], Report]  # pieces and a level
Results = Iterator[tuple[str, float]]


class Score(Struct, frozen=True):
    mean: float
    trials: int


def measure(meta: Meta, sample: Sample, tick: Callable[[], None] = lambda: None) -> dict[str, Score]:
    """A measure is left out where the matches lack what it needs. `tick` is called after each of `PUZZLES`."""
    coach, library = Coach(), _OneSet(sample.game, meta)

    def advise(pieces: Sequence[Piece], level: int | None) -> Report:
        units = [BoardUnit(piece.unit.id, piece.star, [item.id for item in piece.items]) for piece in pieces]
        return coach.advise(Board(set=sample.game.number, level=level, units=[*units]), library)

    sample = replace(sample, lobbies=random.Random(0).sample(sample.lobbies, len(sample.lobbies)))  # not the oldest
    results: dict[str, list[float]] = {}
    for puzzles in PUZZLES:
        for name, result in puzzles(advise, sample):
            results.setdefault(name, []).append(result)
        tick()
    return {name: Score(round(fmean(found), 3), len(found)) for name, found in results.items()}


def _units(advise: Advise, sample: Sample) -> Results:
    for team, hidden in islice(sample.hidden_units(), MOST_PUZZLES):
        if team.pieces:
            offered = [unit.id for unit in advise(team.pieces, team.level).next_units]
            yield "unit first", hidden in offered[:1]
            yield "unit in three", hidden in offered[:3]


def _comps(advise: Advise, sample: Sample) -> Results:
    rng = random.Random(0)
    for team in islice(sample.top_four(), MOST_PUZZLES):
        if len(final := _champions(team)) >= 4:
            comps = advise([Piece(sample.game.units[id]) for id in rng.sample(final, 4)], None).comps
            offered = set(comps[0].units if comps else ())
            yield "comp", len(offered.intersection(final)) / len(offered.union(final))


def _items(advise: Advise, sample: Sample) -> Results:
    rng, full = random.Random(0), {id(piece) for piece in sample.full_builds()}
    builds = ((team, piece) for team in sample.top_four() for piece in team.pieces if id(piece) in full)
    for team, holder in islice(builds, MOST_PUZZLES):
        if not holder.unit.summon and sum(piece.unit is holder.unit for piece in team.pieces) == 1:
            hidden, *held = rng.sample(holder.items, 3)
            pieces = [replace(piece, items=tuple(held)) if piece is holder else piece for piece in team.pieces]
            advice = {each.unit: each.suggestions for each in advise(pieces, team.level).items}
            yield "item", hidden.id in [item.id for item in advice.get(holder.unit.id, [])[:3]]


def _lobbies(advise: Advise, sample: Sample) -> Results:
    for lobby in islice((lobby for lobby in sample.lobbies if all(team.pieces for team in lobby)), MOST_PUZZLES // 3):
        reports = [advise(team.pieces, team.level) for team in lobby]
        for better, worse in combinations([report.strength.score for report in reports], 2):
            yield "pairs", (better > worse) + (better == worse) / 2
        for name, seat in (("winners warned", 0), ("losers warned", 6), ("losers warned", 7)):
            if lobby[seat].level == 9 and all(piece.star for piece in lobby[seat].pieces):
                yield name, any(finding.severity == "warning" for finding in reports[seat].findings)


def _early(advise: Advise, sample: Sample) -> Results:
    """Matches hold no early boards, so these are the cheapest units of final ones."""
    game = sample.game
    for number, team in enumerate(islice(sample.top_four(), MOST_PUZZLES // 10)):
        level = 4 + number % 3
        cheap = sorted((game.units[id] for id in _champions(team)), key=lambda unit: unit.cost)[: level - 1]
        if cheap and (odds := game.rules.shop_odds.get(level)):
            offered = advise([Piece(unit) for unit in cheap], level).next_units[:3]
            yield "early", len(offered) == 3 and all(odds[min(game.units[u.id].cost, 5) - 1] > 0 for u in offered)


PUZZLES = (_units, _comps, _items, _lobbies, _early)


def _champions(team: Team) -> list[str]:
    return sorted({piece.unit.id for piece in team.pieces if not piece.unit.summon})


class _OneSet:
    """A `Library` of one set, with nothing to search."""

    passages: Sequence[Passage] = ()
    agent_files = AgentFiles()

    def __init__(self, game: GameSet, meta: Meta) -> None:
        self.games = {game.number: game}
        self._meta = meta

    @property
    def places(self) -> PlaceTable:
        return shipped_places()

    def meta(self, set: int) -> Meta:
        return self._meta

    def search(self, *_: Any, **__: Any) -> list[Any]:
        return []

    references = search_notes = search
