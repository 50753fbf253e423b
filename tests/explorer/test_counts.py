"""The explorer's counts, against plain loops over the matches as Riot sends them."""

import random
from collections import Counter, defaultdict
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcoach.engine.errors import Refusal
from hexcoach.engine.explorer.contrasts import BANDS, Whole
from hexcoach.engine.game.team import Piece, count_traits
from hexcoach.engine.lookups.explore import explore, understand
from hexcoach.engine.queries import Condition, Query
from hexcoach.index.explorer.building import build_index
from hexcoach.index.explorer.starter import LEAST_GAMES, common_answers
from support.learning import GAME, LINES, PACK, players, units_only
from support.matches import make_matches, table_of

UNITS = sorted({id for line in LINES for id in line[0][:3]})
EMBLEM = next(item for item in PACK.items if item.kind == "emblem")
ITEMS = [*LINES[0][1], *LINES[1][2], EMBLEM.id]
TRAITS = sorted({EMBLEM.trait, *(trait for id in UNITS for trait in GAME.units[id].traits)})


def untidy(matches):
    """With second copies, doubled items and emblems, as real boards have."""
    rng = random.Random(1)
    for player in players(matches):
        for _ in range(rng.randrange(3)):
            items = rng.choices(ITEMS, k=rng.randrange(4))
            player["units"].append({"character_id": rng.choice(UNITS), "tier": rng.randint(1, 3), "itemNames": items})
    return matches


MATCHES = untidy(
    make_matches(PACK, 320, version="Version 16.1.1", lines=LINES)
    + make_matches(PACK, 40, seed=1, version="Version 16.2.1", region="KR", lines=LINES)
)
BOARDS = [
    {**player, "patch": "16.3" if number >= 320 else "16.2", "region": "kr" if number >= 320 else "na1"}
    for number, match in enumerate(MATCHES)
    for player in match["info"]["participants"]
]
for board in BOARDS:
    pieces = [
        Piece(GAME.units[unit["character_id"]], unit["tier"], tuple(GAME.items[id] for id in unit["itemNames"]))
        for unit in board["units"]
    ]
    board["counts"] = count_traits(GAME, pieces)
INDEX = build_index(table_of(MATCHES), GAME, None, "corpus", "made up")


def ask(source=INDEX, **query):
    return explore(understand(Query(set=16, **query), {16: GAME}, [], "en"), GAME, source, "en")


def holds(board, condition):
    def reaches(value, asked):
        return asked is None or value == asked or (condition.or_more and value > asked)

    wanted = Counter(condition.items)
    if condition.unit:
        copies = [unit for unit in board["units"] if unit["character_id"] == condition.unit]
        return any(reaches(unit["tier"], condition.star) and Counter(unit["itemNames"]) >= wanted for unit in copies)
    if wanted:
        return Counter(id for unit in board["units"] for id in unit["itemNames"]) >= wanted
    if condition.trait:
        return board["counts"].get(condition.trait, 0) >= condition.count
    if condition.level:
        return reaches(board["level"], condition.level)
    return board["patch"] == condition.patch or board["region"] == condition.region


def rows_of(board, by, first):
    units = board["units"]
    copies = [unit for unit in units if unit["character_id"] == first.unit]
    if by == "trait":
        reached = {id: [n for n in GAME.traits[id].tiers if n <= count] for id, count in board["counts"].items()}
        return {f"{id}+{tiers[-1]}" for id, tiers in reached.items() if tiers}
    return {
        "unit": {unit["character_id"] for unit in units},
        "item": {id for unit in copies for id in unit["itemNames"]},
        "build": {"+".join(sorted(unit["itemNames"])) for unit in copies if len(unit["itemNames"]) == 3},
        "star": {str(unit["tier"]) for unit in copies},
        "holder": {unit["character_id"] for unit in units if first.items and first.items[0] in unit["itemNames"]},
        "level": {str(board["level"])},
        "region": {board["region"]},
    }[by]


def check(where, by, patch):
    passing = [
        board
        for board in BOARDS
        if patch in ("all", board["patch"]) and all(holds(board, each) != each.negated for each in where)
    ]
    places, rows = [board["placement"] for board in passing], defaultdict(list)
    for board in passing:
        for id in rows_of(board, by, where[0]):
            rows[id].append(board["placement"])
    found = ask(where=where, by=by, patch=patch)
    assert (found.games, found.places) == (len(places), [places.count(place) for place in range(1, 9)])
    assert {row.id: (row.games, row.avg_place) for row in found.rows} == {
        id: (len(each), pytest.approx(fmean(each))) for id, each in rows.items()
    }
    if places:
        rates = fmean(places), fmean(place <= 4 for place in places), fmean(place == 1 for place in places)
        assert (found.avg_place, found.top4, found.win) == pytest.approx(rates)
    for row in found.rows:
        rest = Counter(places) - Counter(rows[row.id])
        assert row.games_without == rest.total()
        assert row.avg_without == (pytest.approx(fmean(rest.elements())) if rest else None)


def conditions(**fields):
    return st.builds(Condition, **fields)


item_lists = st.lists(st.sampled_from(ITEMS), max_size=2).map(tuple)
unit_fields = {"unit": st.sampled_from(UNITS), "star": st.none() | st.integers(1, 3), "items": item_lists}
any_condition = st.one_of(
    conditions(**unit_fields, or_more=st.booleans(), negated=st.booleans()),
    conditions(items=st.lists(st.sampled_from(ITEMS), min_size=1, max_size=3).map(tuple), negated=st.booleans()),
    conditions(trait=st.sampled_from(TRAITS), count=st.integers(0, 6), negated=st.booleans()),
    conditions(level=st.integers(6, 10), or_more=st.booleans(), negated=st.booleans()),
    conditions(region=st.sampled_from(["kr", "na1"]), negated=st.booleans()),
    conditions(patch=st.sampled_from(["16.2", "16.3"]), negated=st.booleans()),
)
patches = st.sampled_from(["all", "16.2", "16.3"])
splits = st.sampled_from(["unit", "item", "build", "star", "trait", "level", "region"])


@settings(max_examples=250)
@given(conditions(**unit_fields), st.lists(any_condition, max_size=2), splits, patches)
def test_counts_equal_plain_loops(first, more, by, patch):
    check([first, *more], by, patch)


@pytest.mark.parametrize("item", ITEMS)
def test_holders_equal_plain_loops(item):
    check([Condition(items=(item,))], "holder", "all")


def test_the_default_patch_is_the_newest_with_enough_games():
    assert (ask().patch, ask().games) == ("16.2", 320 * 8)
    assert (ask(text="16.3").patch, ask(text="not 16.2").games, ask(text="all patches").games) == ("16.3", 320, 2880)


def test_a_board_that_shows_no_items_neither_has_one_nor_lacks_it():
    unit, item = LINES[0][0][0], LINES[0][1][0]
    whole, bare = MATCHES[:30], units_only(make_matches(PACK, 30, seed=5, lines=LINES))
    mixed, alone = (build_index(table_of(each), GAME, None, "corpus", "") for each in (whole + bare, whole))
    lacking = [Condition(unit=unit), Condition(unit=unit, items=(item,), negated=True)]
    assert ask(mixed, where=lacking).places == ask(alone, where=lacking).places
    first, second = (ask(source, where=lacking[:1], by="item") for source in (mixed, alone))
    assert first.games > second.games
    assert [row.games_without for row in first.rows] == [row.games_without for row in second.rows]


def test_boards_without_stars_are_not_compared_like_for_like():
    """A comp of cheap 3-star units would look far stronger than its gold."""
    found = ask(build_index(table_of(units_only(MATCHES[:40])), GAME, None, "corpus", ""), by="unit")
    assert found.rows and not any(row.like_for_like for row in found.rows)


def test_like_for_like_is_a_regression_with_a_term_for_each_band():
    rng = np.random.default_rng(0)
    band = rng.integers(1, BANDS, size=3000)
    has = rng.random(3000) < (band + 1) / (BANDS + 2)
    place = np.clip(np.rint(7 - band / 4 - 0.3 * has + rng.normal(size=3000)), 1, 8).astype(int)
    cells = np.zeros((2, BANDS, 8), int)
    np.add.at(cells, (has.astype(int), band, place - 1), 1)
    terms = np.column_stack([has, np.eye(BANDS)[band, 1:]])
    slopes, squares, *_ = np.linalg.lstsq(terms, place)
    error = np.sqrt(squares[0] / (3000 - BANDS) * np.linalg.inv(terms.T @ terms)[0, 0])
    ((delta, margin),) = Whole(cells.sum(axis=0)).contrasts(cells[1:])
    assert (delta, margin) == (round(100 * slopes[0]), pytest.approx(196 * error, abs=1))


def test_an_item_that_only_comes_with_richer_boards_is_worth_little_like_for_like():
    """The made-up places follow a board's worth alone, and a carry's third item is one more item on the board."""
    index = build_index(table_of(make_matches(PACK, 300, lines=LINES)), GAME, None, "corpus", "")
    found = ask(index, where=[Condition(unit=LINES[2][0][0])], by="item")
    third = next(row for row in found.rows if row.id == LINES[2][1][2])
    assert third.delta < -0.3
    assert third.like_for_like.low < 0 < third.like_for_like.high


def test_intervals_cover_the_true_mean():
    """Each level's boards on the small patch are drawn as those on the large one are."""
    large, small = (ask(by="level", patch=patch).rows for patch in ("16.2", "16.3"))
    truth = {row.id: row for row in large}
    for row in small:
        assert abs(row.avg_place - truth[row.id].avg_place) < row.margin + truth[row.id].margin
        assert row.margin > truth[row.id].margin


def test_a_comparison_has_both_filters_and_their_gap():
    found = ask(text="level 10 vs level 7")
    assert (found.games, found.versus.games) == (ask(text="level 10").games, ask(text="level 7").games)
    assert found.difference.delta == round(found.avg_place - found.versus.avg_place, 2)
    assert found.difference.high < 0


def test_stored_answers_equal_the_index_and_refuse_what_they_lack():
    answers, unit = common_answers(INDEX, GAME, None), Condition(unit=LINES[0][0][0])
    holding = Condition(unit=unit.unit, items=(LINES[0][1][0],))
    queries = [([unit], by) for by in ("", "star", "item", "build", "unit")]
    queries += [([holding], ""), ([Condition(emblem=EMBLEM.trait)], "holder"), ([Condition(trait=TRAITS[0])], "")]
    for where, by in queries:
        stored, exact = ask(answers, where=where, by=by), ask(where=where, by=by, min_games=LEAST_GAMES)
        assert (stored.places, stored.like_for_like, stored.rows) == (exact.places, exact.like_for_like, exact.rows)
    with pytest.raises(Refusal, match=r"Understood: .*; level 9\. That needs matches"):
        ask(answers, where=[holding, Condition(level=9)])
