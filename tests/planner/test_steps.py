"""The game's rules, one step at a time."""

import pytest

from hexcoach.engine.game.board import Edit
from hexcoach.engine.game.steps import IllegalStep, play_all
from support.boards import read

FULL_BENCH = "bench Vi, Sion, Ashe, Sona, Lulu, Briar, Viego, Anivia"


def after(board, *steps, set=16):
    team = read(board.replace(" / ", "\n"), set=set).team
    ids = {name: id for id, name in team.game.names["en"].items()}
    edits = [
        Edit(op, **{key: ids.get(value, value) for key, value in {"unit": unit, **dict(*more)}.items()})
        for op, unit, *more in steps
    ]
    return play_all(team, edits)


def shown(team, pieces):
    names = team.game.names["en"]
    return [
        " ".join([names[each.unit.id], str(each.star), *(names[item.id] for item in each.items)]) for each in pieces
    ]


def test_copies_merge_onto_the_board_and_spare_items_come_loose():
    team = after("gold 3 / Jhin 1 ie, bow @3,0 / bench Jhin 1 gs, rod / shop Jhin", ("buy", "Jhin"))
    assert shown(team, team.pieces) == ["Jhin 2 Infinity Edge Recurve Bow Giant Slayer"]
    assert (team.pieces[0].row, team.bench, team.gold, team.shop) == (3, (), 2, ())
    assert [item.names["en"] for item in team.loose_items] == ["Needlessly Large Rod"]


def test_the_ninth_copy_merges_twice_even_on_a_full_bench():
    team = after(f"Jhin 2, Jhin 2, Jhin 1 / {FULL_BENCH}, Jhin 1 / shop Jhin", ("buy", "Jhin"))
    assert shown(team, team.pieces) == ["Jhin 3"]


@pytest.mark.parametrize(("piece", "gold"), [("Jhin 1", 1), ("Jhin 2", 3), ("Lux 1", 4), ("Lux 2", 11), ("Lux 3", 35)])
def test_a_sale_pays(piece, gold):
    assert after(f"gold 0 / Shen / bench {piece}", ("sell", piece.split()[0])).gold == gold


def test_a_sale_takes_the_weakest_copy_and_frees_its_items():
    team = after("Jhin 2 / Jhin 1 ie / bench Jhin 1 gs", ("sell", "Jhin"))
    assert (len(team.pieces), team.bench, team.loose_items[0].names["en"]) == (2, (), "Giant Slayer")
    team = after("Jhin 2 / bench Jhin 1", ("sell", "Jhin", {"star": 2}))
    assert (team.pieces, team.traits) == ((), {})


def test_a_fielded_unit_takes_the_hex_of_the_one_that_it_replaces():
    team = after("level 1 / Shen 1 @0,3 / bench Vi 1, Vi 2", ("field", "Vi", {"replaces": "Shen"}))
    assert (shown(team, team.pieces), team.pieces[0].col) == (["Vi 2"], 3)
    assert shown(team, team.bench) == ["Vi 1", "Shen 1"]


def test_components_combine_and_an_emblem_counts():
    team = after("Vi 1 spatula / items rod", ("equip", "Vi", {"item": "Needlessly Large Rod"}))
    assert (shown(team, team.pieces), team.traits["TFT16_Ionia"]) == (["Vi 1 Ionia Emblem"], 1)


def test_a_crown_makes_a_slot():
    steps = ("equip", "Shen", {"item": "Tactician's Crown"}), ("field", "Vi")
    assert len(after("level 1 / Shen / bench Vi / items spatula, spatula", *steps).pieces) == 2


def test_a_unit_that_counts_from_the_bench_counts_once_bought():
    team = after("level 1 / Garen / shop Galio", ("buy", "Galio"))
    assert (team.traits["TFT16_Demacia"], team.free_slots, team.bench_used()) == (2, 0, 1)


def test_xp_carries_over():
    team = after("level 3 xp 4 gold 13 / Shen", ("xp", "", {"times": 3}))
    assert (team.level, team.xp, team.gold) == (5, 0, 1)


@pytest.mark.parametrize(
    ("board", "step", "reason"),
    [
        ("gold 3 / Shen / shop Lux", ("buy", "Lux"), "no_gold"),
        ("Shen / shop Lux", ("buy", "Vi"), "not_in_shop"),
        (f"Shen / {FULL_BENCH}, Jhin / shop Lux", ("buy", "Lux"), "bench_full"),
        (f"Shen / {FULL_BENCH}, Jhin", ("bench", "Shen"), "bench_full"),
        ("level 1 / Shen / bench Vi", ("field", "Vi"), "board_full"),
        ("level 2 / Shen / bench Baron Nashor", ("field", "Baron Nashor"), "board_full"),
        ("Shen / items rod", ("equip", "Shen", {"item": "Rabadon's Deathcap"}), "no_parts"),
        ("Shen / items Ionia Emblem", ("equip", "Shen", {"item": "Ionia Emblem"}), "has_trait"),
        ("Shen tg / items ie", ("equip", "Shen", {"item": "Infinity Edge"}), "no_room"),
        ("Annie, Tibbers", ("sell", "Tibbers"), "summon"),
        ("level 10 gold 50 / Shen", ("xp", ""), "top_level"),
        ("gold 1 / Shen", ("reroll", ""), "no_gold"),
    ],
)
def test_what_the_game_forbids(board, step, reason):
    with pytest.raises(IllegalStep) as refused:
        after(board, step)
    assert refused.value.reason == reason
