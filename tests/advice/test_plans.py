from itertools import combinations

import pytest

from hexcoach.engine.game.board import Board, BoardUnit
from support.advice import advise, check, edited, library, named

GAME = library().games[16]
COMPS = library().meta(16).comps


def bare(ids, **more):
    return Board(set=16, units=[BoardUnit(id) for id in ids], **more)


def test_lines_are_distinct_and_say_how_far_they_are():
    report = advise("level 4\nJhin 2\nShen 2\nYasuo 1\nbench Wukong")
    held = {"TFT16_Jhin", "TFT16_Shen", "TFT16_Yasuo", "TFT16_Wukong"}
    assert 2 <= len(report.comps) <= 3
    for line in report.comps:
        assert set(line.missing) == set(line.units) - held
        assert line.locked == [id for id in line.missing if GAME.units[id].locked]
        assert line.gold >= sum(GAME.units[id].cost for id in line.missing)
        assert [step.level for step in line.steps] == [5, 6, 7]
    for one, other in combinations(report.comps, 2):
        assert len(set(one.units) & set(other.units)) <= 0.7 * max(len(one.units), len(other.units))


def test_a_whole_comp_is_recognised():
    check(bare(COMPS[0].units), "comp-complete", "You have every unit of")


def test_applying_a_line_fields_it_and_makes_it_the_target():
    board = "Jhin 2\nShen 2\nSona 1"
    line = advise(board).comps[1]
    after = advise(edited(board, line.apply))
    assert {unit.id for unit in after.units} == set(line.units)
    assert after.comps[0].name == line.name


def test_setting_up_a_line_keeps_its_carry_where_she_stands():
    board = "level 8\nKindred 1 guinsoo, kraken\nSwain 2, Ashe 2, Sion 2, Sejuani 2, Briar 2\ntarget Fast 9 Kindred"
    after = advise(edited(board, advise(board).comps[0].apply))
    assert len(after.units) == 8
    assert [len(unit.items) for unit in after.units if unit.id == "TFT16_Kindred"] == [2]


def test_one_swap_never_flips_the_target():
    flips_unaided = 0
    for ours, theirs in combinations(COMPS[:9], 2):
        mine = [id for id in ours.units if id not in theirs.units][:3]
        other = [id for id in theirs.units if id not in ours.units][:3]
        if len(mine) == len(other) == 3:
            target = advise(bare([*mine, *other[:2]])).comps[0].name
            swapped = [*mine[1:], *other]
            flips_unaided += advise(bare(swapped)).comps[0].name != target
            assert advise(bare(swapped, target=target)).comps[0].name == target
    assert flips_unaided > 0


def test_a_target_that_the_board_has_left_comes_second_and_is_explained():
    far = min(COMPS, key=lambda comp: len(set(comp.units) & set(COMPS[0].units)))
    board = bare(COMPS[0].units, target=far.names["zh"])
    assert advise(board).comps[1].name == far.names["en"]
    check(board, "pivot", advise(board).comps[0].name + " now fits better")


def test_the_carry_that_holds_the_items_is_wanted():
    report = advise("level 8 gold 40\nLux 1 jg, shojin\nJhin 2\nShen 2\nYasuo 2\nAhri 2\nKennen 2")
    assert report.economy.wanted["TFT16_Lux"] == 2


@pytest.mark.parametrize("set", [16, 17, 18, 19])
def test_a_level_4_board_is_offered_what_its_shop_sells(set):
    game = library().games[set]
    cheap = [unit.id for unit in game.shop_units if unit.cost == 1 and not unit.locked][:3]
    offered = advise(Board(set=set, level=4, units=cheap)).next_units
    assert len(offered) >= 3
    assert all(game.units[unit.id].cost <= 3 for unit in offered)


def test_a_two_slot_unit_is_not_suggested_for_one_free_slot():
    void = "Kog'Maw 2\nRek'Sai 2\nCho'Gath 2\nMalzahar 2\nBel'Veth 2\nbench Baron Nashor"
    report = advise(f"level 6\n{void}")
    assert "Baron Nashor" not in named(report, [unit.id for unit in report.next_units])
    assert all(step.replaces for step in report.plan.steps if step.op == "field")
    check(f"level 7\n{void}", "field-unit", "Field Baron Nashor")


def test_a_unit_that_a_fielded_one_excludes_is_never_offered():
    game = library().games[19]
    unit = next(unit for unit in game.shop_units if unit.excludes)
    report = advise(Board(set=19, level=9, units=[unit.id], bench=list(unit.excludes)))
    assert not set(unit.excludes) & {each.id for each in report.next_units}


def test_a_free_slot_is_filled_with_what_is_at_hand_and_affordable():
    board = "level 3 gold {}\nJhin 2\nShen 2\nbench Sona\nshop Yasuo"
    check(board.format(2), "field-unit", "Buy Yasuo, and field it (Ionia 2→3)")
    check(board.format(0), "field-unit", "Field Sona")


def test_a_swap_names_who_leaves_and_its_fix_makes_it():
    board = "level 3\nJhin 2\nShen 2\nSona 1\nbench Yasuo 2"
    finding = check(board, "swap-unit", "Field Yasuo in place of Sona (Ionia 2→3)")
    after = advise(edited(board, finding.fixes[0].edits))
    assert named(after, [unit.id for unit in after.units]) == ["Jhin", "Shen", "Yasuo"]
    assert "swap-unit" not in [each.code for each in after.findings]


def test_a_swap_keeps_the_front_line():
    board = "level 4\nJhin 2 Infinity Edge\nAshe 2 Deathblade, Red Buff\nShen 1\nSion 1\nbench Lux 2"
    assert {unit.replaces for unit in advise(board).next_units if unit.id == "TFT16_Lux"} <= {None, "TFT16_Jhin"}


def test_the_shop_copy_that_completes_a_star():
    check("gold 5\nJhin 1\nbench Jhin 1\nshop Jhin", "upgrade-in-shop", "Buy Jhin for 2 stars.")
    check("gold 5\nJhin 2\nbench Jhin 2, Jhin 1\nshop Jhin, Jhin", "upgrade-in-shop", "Buy 2 Jhin for 3 stars.")
    check("Jhin 1\nbench Jhin 1\nshop Jhin", "star-in-shop", "1 gold in the shop would make Jhin 2-star.")
    check("gold 0\nJhin 1\nbench Jhin 1\nshop Jhin", "upgrade-in-shop", None)


def test_contested_units_are_counted_in_copies():
    board = "Kindred 1 Guinsoo's Rageblade\nSwain\nopponent Mia\nKindred 2\nopponent\nKindred 1\nJhin 2"
    check(board, "heavily-contested", "Your key units are heavily contested: Kindred ×4 (Mia, Opponent 2)")
    assert [(rival.name, rival.contested[0]) for rival in advise(board).rivals] == [
        ("Mia", "TFT16_Kindred"),
        ("Opponent 2", "TFT16_Kindred"),
    ]


def test_a_duel_says_who_is_stronger_and_why():
    board = "Jhin 1\nShen 1\nopponent Mia\nKindred 2 Guinsoo's Rageblade\nSwain 2"
    check(board, "behind-rival", "Mia is stronger: 27 gold of units to 2, ")
