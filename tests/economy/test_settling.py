"""The free edit that makes a board set up by hand into one that the game could show."""

import pytest

from hexcoach.engine.game.board import Edit
from hexcoach.engine.reading.editing import apply_edits
from support.advice import advise, library


def applied(board, *edits):
    return apply_edits(board, edits, library().games, "en", 16)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Jhin sword, sword, bow", "Jhin deathblade, bow"),
        ("Swain spatula, rod", "Swain ionia emblem"),
        ("Jhin spatula, rod", "Jhin spatula, rod"),
        ("Jhin 1 @3,0\nbench Jhin, Jhin, Shen", "Jhin 2 @3,0\nbench Shen"),
        ("Jhin 2\nJhin 2\nJhin 1\nJhin 1\nJhin 1", "Jhin 3"),
        ("Jhin 2\nJhin 1\nJhin 1", "Jhin 2\nJhin 1\nJhin 1"),
    ],
)
def test_components_combine_and_copies_merge_at_no_cost(before, after):
    assert applied(f"gold 10\n{before}", Edit("settle")).board == applied(f"gold 10\n{after}").board


def test_the_report_counts_slots():
    slots = [advise(f"set 16\n{level}\nJhin tactician's crown\nShen").slots for level in ("level 3", "")]
    assert [(each.used, each.size) for each in slots] == [(2, 4), (2, None)]


def test_a_board_too_big_for_a_planner_code_says_so():
    eleven = "\n".join(unit.id for unit in library().games[16].shop_units[:11])
    assert applied(eleven).why_no_code == "A planner code holds 1 to 10 different units, and this board fields 11."
