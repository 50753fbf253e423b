"""The starter's answers to the common queries. The starter command writes them, beside each digest."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from msgspec import msgpack, structs

from ...engine.explorer.board_index import BoardIndex
from ...engine.explorer.source import ID_JOINER, Counted, details_of
from ...engine.explorer.stored import Key, StoredAnswers, key_of_query, stored
from ...engine.game.gameset import GameSet
from ...engine.game.pack import Pack
from ...engine.knowledge.counts import ALL_PATCHES
from ...engine.knowledge.digest import Digest
from ...engine.lookups.comp_records import LEAST_GAMES, comp_records, leads_of
from ...engine.queries import Condition, Split
from ..fitting.starter import FOLDER
from ..matches.table import MatchTable

_COMMON_GAMES = 100  # from here a row gets an answer of its own
_WELL_PLAYED_GAMES = 1000  # and from here, splits of its own
_MOST_BUILDS = 40


@cache
def load_answers(set: int) -> StoredAnswers | None:
    path = FOLDER / answers_file(set)
    return msgpack.decode(path.read_bytes(), type=StoredAnswers) if path.exists() else None


def answers_file(set: int) -> str:
    return f"set{set}.answers"


def encoded_answers(table: MatchTable, pack: Pack, digest: Digest) -> bytes:
    from .building import build_index

    game = GameSet(pack)
    index = build_index(table, game, digest, "starter", digest.source)
    return msgpack.encode(common_answers(index, game, digest))


def common_answers(index: BoardIndex, game: GameSet, digest: Digest | None) -> StoredAnswers:
    """The basic queries on every patch, finer ones on the patch that a query gets by default, and comps' pages."""
    answers = _Answers(index)
    for patch in (None, ALL_PATCHES, *index.coverage.basis.patches):
        answers.add_basics(patch)
    answers.add_finer()
    if digest:
        for variant in digest.variants.comps:
            comp_records(game, answers, digest.comps[variant.family], leads_of(variant), "en")
    return stored(index.coverage, answers.counted)


class _Answers:
    """A `Source` that keeps what it is asked."""

    def __init__(self, index: BoardIndex) -> None:
        self.counted: dict[Key, Counted] = {}
        self.coverage = index.coverage
        self._index = index
        self._ids = index.labels.rows

    def add_basics(self, patch: str | None) -> None:
        self._add([], ("unit", "item", "trait", "level", "comp", "region", "patch"), patch)
        for unit in self._ids["unit"]:
            self._add([Condition(unit=unit)], ("star", "item", "build", "comp", "patch"), patch)
            for star in (1, 2, 3):
                self._add([Condition(unit=unit, star=star)], (), patch)
        for trait, tiers in self._index.labels.tiers.items():
            for count in range(1, max(tiers, default=0) + 1):
                self._add([Condition(trait=trait, count=count)], ("patch",), patch)
        for item in self._ids["item"]:
            self._add([Condition(items=(item,))], ("patch",), patch)
        for comp in self._ids["comp"]:
            self._add([Condition(comp=comp)], ("patch",), patch)

    def add_finer(self) -> None:
        for unit in self._ids["unit"]:
            self._add_unit(Condition(unit=unit))
        for trait, tiers in self._index.labels.tiers.items():
            for count in tiers:
                self._add([Condition(trait=trait, count=count)], ("unit", "trait", "comp", "level"))
            for low, high in combinations(tiers, 2):
                self._add([Condition(trait=trait, count=low), Condition(trait=trait, count=high, negated=True)], ())
        for item in self._ids["item"]:
            self._add([Condition(items=(item,))], ("holder", "comp"))
        for comp in self._ids["comp"]:
            self._add([Condition(comp=comp)], ("unit", "item", "trait", "level", "rivals"))
        for level in self._ids["level"]:
            self._add([Condition(level=int(level))], ("unit", "comp"))

    def _add_unit(self, unit: Condition) -> None:
        self._add([unit], ("unit", "level"))
        self._add([structs.replace(unit, negated=True)], ("comp",))
        for star, games in self._common([unit], "star"):
            starred = structs.replace(unit, star=int(star))
            self._add([starred], ("item", "build", "comp") if games >= _WELL_PLAYED_GAMES else ("item",))
            for item, _ in self._common([starred], "item"):
                self._add([structs.replace(starred, items=(item,))], ())
        for item, games in self._common([unit], "item", LEAST_GAMES):
            holding = structs.replace(unit, items=(item,))
            self._add([holding], ("item", "build") if games >= _WELL_PLAYED_GAMES else ())
        for build, _ in self._common([unit], "build"):
            items = tuple(build.split(ID_JOINER))
            for held in (items, *combinations(items, 2)):
                self._add([structs.replace(unit, items=held)], ())
        for comp, games in self._common([unit], "comp"):
            self._add([unit, Condition(comp=comp)], ("star", "item") if games >= _WELL_PLAYED_GAMES else ())
        for other, _ in self._common([unit], "unit", _WELL_PLAYED_GAMES):
            self._add([unit, Condition(unit=other)], ())

    def _common(self, where: list[Condition], by: Split, least: int = _COMMON_GAMES) -> Iterator[tuple[str, int]]:
        counted = self.count(where, by, None)
        rows = zip(counted.ids, map(sum, counted.row_places), strict=True)
        return ((id, games) for id, games in rows if games >= least)

    def _add(self, where: list[Condition], splits: Sequence[Split], patch: str | None = None) -> None:
        for by in ("", *splits):
            if by != "patch" or patch == ALL_PATCHES:
                self.count(where, by, patch)

    def count(self, where: Sequence[Condition], by: Split, patch: str | None) -> Counted:
        patch = patch or self._index.coverage.default_patch(details_of(where, by))
        key = key_of_query(where, by, patch)
        if key not in self.counted:
            self.counted[key] = _trimmed(self._index.count(where, by, patch), by)
        return self.counted[key]


def _trimmed(counted: Counted, by: Split) -> Counted:
    if not by:
        return counted
    games = [sum(places) for places in counted.row_places]
    least = max(LEAST_GAMES, games[_MOST_BUILDS] + 1 if by == "build" and len(games) > _MOST_BUILDS else 0)
    kept = sum(count >= least for count in games)
    return structs.replace(
        counted,
        ids=counted.ids[:kept],
        row_places=counted.row_places[:kept],
        row_contrasts=counted.row_contrasts[:kept],
        min_games=least,
    )
