"""The explorer: how the boards that pass a filter placed. First `understand` a query, then `explore` a source."""

from collections.abc import Callable, Mapping, Sequence
from itertools import chain
from math import hypot, inf
from typing import Any

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from ..errors import Refusal
from ..explorer.contrasts import LOBBY_VARIANCE, PRIOR_GAMES, Z_95
from ..explorer.naming import UnknownName, check_range, describe, known_patch, row_names, with_match_ids, with_pack_ids
from ..explorer.source import Contrast, Counted, Coverage, Source, details_of, subject_of
from ..explorer.terms import Term, is_named, likeness_of_unknown, terms_of
from ..explorer.typed_filters import read_filters
from ..game.gameset import GameSet, Lang
from ..knowledge.counts import ALL_PATCHES
from ..knowledge.digest import PLACES
from ..knowledge.meta import THIN_GAMES
from ..messages import explore as say
from ..messages.punctuation import LIST_COMMA
from ..queries import MAX_CONDITIONS, Condition, Exploration, Filtered, Order, Query, Record, Row, Split
from ..reading.names import fold, game_of, spellings
from ..report import Effect

NEEDS_MATCHES = "needs_matches"
_THIN_MARGIN = 50  # hundredths of a place
_RANKED_SHARE = 0.02  # of a filter's games: a ranking admits a thin row only if it has this many

_PLACE = np.arange(1, PLACES + 1)
_SUMS = np.stack([_PLACE > 0, _PLACE, _PLACE**2, _PLACE <= 4], axis=1)
_RANKS: dict[Order, Callable[[Row], float]] = {
    "place": lambda row: row.avg_place or inf,
    "delta": lambda row: inf if row.delta is None else row.delta,
    "like_for_like": lambda row: row.like_for_like.delta if row.like_for_like else inf,
}


def understand(query: Query, games: Mapping[int, GameSet], likeliest: Sequence[int], lang: Lang) -> Query:
    """The same query with its set, its text read into conditions, and ids for units, items and traits.

    Without a set, the `likeliest` are tried first, and of those the ones in which most of the words are real names.
    """
    if query.set is not None:
        try:
            return _understood(query, game_of(games, query.set, lang), lang)
        except UnknownName as unknown:
            raise unknown.among(games.values()) from None
    refusals = {}
    for number in dict.fromkeys([*sorted(likeliest, key=lambda number: -_names_known(query, games[number])), *games]):
        try:
            return _understood(query, games[number], lang)
        except Refusal as refusal:
            refusals[number] = refusal
    raise refusals[max(refusals, key=lambda number: _nearness(query, games[number]))]


def explore(query: Query, game: GameSet, source: Source, lang: Lang) -> Exploration:
    """`query` has been understood. If the source cannot tell, the refusal's code is NEEDS_MATCHES."""
    coverage = source.coverage
    sides = [query.where, query.versus] if query.versus else [query.where]
    sides = [[with_match_ids(each, coverage, game.number, lang) for each in side] for side in sides]
    patch = _patch(query, sides, coverage, game.number, lang)
    words = [describe(side, game, coverage, lang) for side in sides]
    filtered = []
    for side, understood in zip(sides, words, strict=True):
        counted = source.count(*_scoped(side, query.by, patch))
        if counted is None:
            asked = say.VERSUS(lang, first=words[0], second=words[1]) if query.versus else understood
            asked += say.SPLIT_BY(lang, split=say.SPLITS[query.by](lang)) if query.by else ""
            instead = _stored_instead(query, sides, source, game.number, lang)
            raise Refusal(NEEDS_MATCHES, say.NEEDS_MATCHES(lang, query=asked) + instead)
        record = record_of(counted.places, counted.contrast)
        rows, min_games = _rows(counted, query, row_names(counted.ids, query.by, game, coverage, lang))
        share = record.games / max(coverage.boards_on(patch), 1)
        figures = {**structs.asdict(record), "split_games": sum(counted.split_places)}
        filtered.append(
            Filtered(**figures, understood=understood, where=side, share=share, rows=rows, min_games=min_games)
        )
    first, second = filtered[0], filtered[1] if query.versus else None
    ids = {id for side in sides for each in side for id in (each.unit, each.trait, *each.items) if id}
    return Exploration(
        **structs.asdict(first),
        set=game.number,
        patch=patch,
        by=query.by,
        versus=second,
        difference=_difference(first, second) if second else None,
        regions=list(coverage.regions),
        basis=coverage.basis,
        names={id: game.names[lang][id] for id in sorted(ids)},
    )


def record_of(places: list[int], contrast: Contrast | None = None) -> Record:
    """From how many boards came first, second and so on."""
    games, total, squares, top4 = (places @ _SUMS).tolist()
    return Record(
        games=games,
        avg_place=total / games if games else None,
        margin=float(_margins(games, total, squares)) if games else None,
        top4=top4 / games if games else None,
        win=places[0] / games if games else None,
        places=places,
        like_for_like=_effect(contrast, games),
    )


def _nearness(query: Query, game: GameSet) -> tuple[int, float]:
    return _names_known(query, game), likeness_of_unknown(_terms(query, game), game)


def _terms(query: Query, game: GameSet) -> list[Term]:
    conditions = (*query.where, *query.versus)
    named = [name for each in conditions for name in (each.unit, each.trait, each.emblem, each.comp, *each.items)]
    return terms_of(",".join([query.text, *named]), game)


def _names_known(query: Query, game: GameSet) -> int:
    """A name counts double, beside an id or one word of a longer name: `demacia` is a trait before it is a crown."""
    names = [term for term in _terms(query, game) if is_named(term, game)]
    return sum(1 + (not term.meanings or fold(term.text) in spellings(game)) for term in names)


def _understood(query: Query, game: GameSet, lang: Lang) -> Query:
    where, versus, patch = query.where, query.versus, query.patch
    if query.text.strip():
        typed = read_filters(query.text, game, lang)
        versus = [*typed.versus, *(versus or where)] if typed.versus or versus else []
        where, patch = [*typed.where, *where], patch or typed.patch
    where, versus = ([*dict.fromkeys(with_pack_ids(each, game, lang) for each in side)] for side in (where, versus))
    for side in (where, versus) if versus else (where,):
        check_range(len(side) or 1, MAX_CONDITIONS, say.CONDITIONS_NOUN, lang)
        if query.by in ("build", "star", "holder") and not subject_of(side, query.by):
            needs = say.NEEDS_ITEM if query.by == "holder" else say.NEEDS_UNIT
            raise Refusal("bad_filter", needs(lang, split=say.SPLITS[query.by](lang)))
    return structs.replace(query, set=game.number, where=where, versus=versus, patch=patch, text="")


def _patch(query: Query, sides: list[list[Condition]], coverage: Coverage, set: int, lang: Lang) -> str:
    if query.patch.strip().lower() == ALL_PATCHES:
        return ALL_PATCHES
    if query.patch.strip():
        return known_patch(query.patch, coverage, set, lang)
    conditions = [each for side in sides for each in side]
    named = {(each.patch, each.negated) for each in conditions if each.patch}
    if len(named) == 1 and not (only := named.pop())[1]:
        return only[0]
    if query.by == "patch" or any(each.patch for each in conditions):
        return ALL_PATCHES
    return coverage.default_patch(details_of(conditions, query.by))


def _stored_instead(query: Query, sides: list[list[Condition]], source: Source, set: int, lang: Lang) -> str:
    """What can be answered without matches: other splits of the same filter, or else simpler filters."""

    def is_stored(by: Split) -> bool:
        patch = _patch(structs.replace(query, by=by), sides, source.coverage, set, lang)
        return all(source.count(*_scoped(side, by, patch)) for side in sides)

    if not is_stored(""):
        return say.STORED_FILTERS(lang, set=set)
    splits = LIST_COMMA[lang].join(name(lang) for by, name in say.SPLITS.items() if is_stored(by))
    return say.STORED_SPLITS(lang, splits=splits) if splits else say.STORED_UNSPLIT(lang)


def _scoped(side: list[Condition], by: Split, patch: str) -> tuple[list[Condition], Split, str]:
    """What to count. A filter's own patch becomes the scope, so that like is compared with like within it."""
    if patch == ALL_PATCHES:
        patch = next((each.patch for each in side if each.patch and not each.negated), patch)
    return [each for each in side if each != Condition(patch=patch)], by, patch


def _rows(counted: Counted, query: Query, names: list[str]) -> tuple[list[Row], int]:
    """The rows to show, and the fewest games that one needed."""
    if not counted.ids:
        return [], counted.min_games
    whole, whole_total, *_ = (counted.split_places @ _SUMS).tolist()
    by_default = 1 if query.sort == "games" else min(THIN_GAMES, int(_RANKED_SHARE * whole))
    min_games = max(counted.min_games, query.min_games or by_default)
    sums = np.fromiter(chain.from_iterable(counted.row_places), np.int64).reshape(-1, PLACES).dot(_SUMS).T
    columns = counted.ids, names, counted.row_places, counted.row_contrasts, _margins(*sums[:3]).tolist()
    rows = []
    for id, name, places, contrast, margin, games, total, _, top4 in zip(*columns, *sums.tolist(), strict=True):
        if games >= min_games:
            average, without = total / games, (whole_total - total) / (whole - games) if whole > games else None
            rows.append(
                Row(
                    id=id,
                    name=name,
                    games=games,
                    avg_place=average,
                    margin=margin,
                    top4=top4 / games,
                    win=places[0] / games,
                    places=places,
                    games_without=whole - games,
                    avg_without=without,
                    delta=without and average - without,
                    like_for_like=_effect(contrast, min(games, whole - games)),
                )
            )
    if query.sort in _RANKS:
        rows.sort(key=_RANKS[query.sort])
    return rows[: query.limit], min_games


def _margins(games: Any, total: Any, squares: Any) -> NDArray[np.float64]:
    variance = (squares - total / games * total + LOBBY_VARIANCE * PRIOR_GAMES) / (games - 1 + PRIOR_GAMES)
    return np.asarray(np.rint(Z_95 * np.sqrt(variance / games) * 1000) / 1000)


def _effect(contrast: Contrast | None, games: int) -> Effect | None:
    if contrast is None:
        return None
    delta, margin = contrast
    thin = games < THIN_GAMES or margin > _THIN_MARGIN
    return Effect(games, delta / 100, (delta - margin) / 100, (delta + margin) / 100, thin)


def _difference(first: Record, second: Record) -> Effect | None:
    """Boards that pass both filters only make the true interval narrower than this."""
    if first.avg_place is None or second.avg_place is None:
        return None
    delta, margin = first.avg_place - second.avg_place, hypot(first.margin or 0, second.margin or 0)
    return _effect((round(100 * delta), round(100 * margin)), min(first.games, second.games))
