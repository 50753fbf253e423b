"""The planner's quick arithmetic, against slower and plainer ways to the same figures."""

import numpy as np
import pytest
from msgspec.structs import replace

from hexcoach.engine.game.odds import hunt
from hexcoach.engine.game.team import Piece, count_traits
from hexcoach.engine.knowledge.places import decode_places, encode_places
from hexcoach.engine.planner.aims import Aims, Prices
from hexcoach.engine.planner.evaluation import Evaluation
from hexcoach.engine.planner.forecast import expected_place
from hexcoach.engine.planner.playbook import Playbook
from hexcoach.engine.report import Basis
from hexcoach.index.places.games import Finish, play_game
from support.advice import library
from support.boards import read


def book_of(number):
    return Playbook(library().games[number], library().meta(number), library().places)


@pytest.mark.parametrize(
    ("number", "board"),
    [(16, "Jhin 2 guinsoo, ie\nShen 2 sunfire\nYasuo 1\nVi 2"), (19, "Ahri 1 jg\nKai'Sa 2\nLillia 2 warmogs\nNeeko 1")],
)
def test_every_swap_gains_what_the_strength_model_says(number, board):
    book, team = book_of(number), read(board, set=number).team
    gains, score = book.lineup(team).swap_gains, book.strength.score
    fielded = {piece.unit.id for piece in team.pieces}
    for column, unit in enumerate(book.tables.units):
        for at, old in enumerate(team.pieces if unit.id not in fielded else ()):
            pieces = (*team.pieces[:at], Piece(unit, 2, old.items), *team.pieces[at + 1 :])
            swapped = replace(team, pieces=pieces, traits=count_traits(team.game, pieces))
            assert gains[at, 1, column] == pytest.approx(score(swapped) - score(team), abs=1e-4)


def test_an_item_gains_what_the_strength_model_says_even_as_a_third_copy():
    book, team = book_of(16), read("Jhin 2 guinsoo, guinsoo\nShen 2 sunfire\nYasuo 1", set=16).team
    item, score = team.pieces[0].items[0], book.strength.score
    for at, gain in enumerate(book.lineup(team).item_gains(item, range(3))):
        armed = replace(team.pieces[at], items=(*team.pieces[at].items, item))
        after = replace(team, pieces=(*team.pieces[:at], armed, *team.pieces[at + 1 :]))
        assert gain == pytest.approx(score(after) - score(team), rel=0.1)


def test_a_swap_apart_from_items_is_the_whole_swap_where_there_are_none():
    book, team = book_of(16), read("Jhin 2 guinsoo, ie\nShen 2\nYasuo 1\nVi 2", set=16).team
    lineup = book.lineup(team)
    whole = lineup.swap_gains[1:4, 1, book.tables.column["TFT16_Ahri"]]
    assert lineup.bare_swap_gains([1, 2, 3], "TFT16_Ahri", 2) == pytest.approx(whole, abs=1e-4)


@pytest.mark.parametrize(("unit", "copies", "shops"), [("Lux", 2, 20), ("Lux", 1, 5), ("Jhin", 6, 40), ("Ornn", 1, 30)])
def test_the_odds_of_the_search_are_within_two_points_of_the_exact_ones(unit, copies, shops):
    book, team = book_of(16), read("level 8\nLux 1\nJhin 2", set=16).team
    wanted = team.game.units[f"TFT16_{unit}"]
    exact = hunt(team.game, wanted, copies, team.copies).chance(team.game.rules, 8, 2 * shops + wanted.cost * copies)
    prospects = Evaluation(team, Aims(None, 0, Prices()), book).prospects
    assert prospects.chance_of_any({wanted.id: copies}, 8, shops) == pytest.approx(exact, abs=0.02)


def test_the_shipped_places_never_get_worse_with_more_hp_gold_or_lead():
    table = library().places
    assert np.array_equal(
        decode_places(encode_places(replace(table, places=table.places[:2]))).places, table.places[:2]
    )
    places = table.places[:, :, 1:] / 2048
    assert all(np.diff(places, axis=axis).max() < 0.03 for axis in (2, 3, 4))


def test_a_simulated_game_repeats_with_its_seed_and_ends_like_a_real_one():
    book = book_of(18)
    first, second = ([note for note in play_game(book, 1) if isinstance(note, Finish)] for _ in range(2))
    assert first == second
    assert sorted(finish.place for finish in first) == list(range(1, 9))
    assert all(14 <= finish.round <= 40 and finish.level >= 6 for finish in first)


@pytest.mark.parametrize("matches", [0, 5000])
@pytest.mark.parametrize("stage", [(2, 1), (4, 2), (5, 5), (7, 1)])
def test_the_place_that_is_shown_allows_for_optimism_and_keeps_the_order(stage, matches):
    basis, forecasts = Basis(kind="corpus", source="", matches=matches), [1 + step / 4 for step in range(29)]
    shown = [expected_place(forecast, stage, basis) for forecast in forecasts]
    assert shown == sorted(set(shown)) and shown[-1] == 8
    assert (shown[0] > 1) == (stage < (7, 1))
