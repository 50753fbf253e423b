from msgspec.structs import replace

from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.planner.roles import Roles
from support.advice import advise, check, library, named


def roles(board):
    report = advise(board)
    return {report.names[unit.id]: unit.role for unit in report.units if unit.role}


def test_traits_give_tier_and_distance_with_the_active_first():
    report = advise("Jhin\nShen\nYasuo\nJhin")
    traits = [(report.names[trait.id], trait.count, trait.tier, trait.next) for trait in report.traits]
    assert traits[0] == ("Ionia", 3, 1, 5)
    assert ("Gunslinger", 1, 0, 2) in traits


def test_the_nearest_tier_is_named_first():
    check("Jhin\nShen", "next-tier", "One unit from the next tier: Ionia 2/3")


def test_the_dearest_unit_with_tank_items_is_not_the_carry():
    board = "Ornn 2 Warmog's Armor, Bramble Vest, Dragon's Claw\nJhin 1\nShen 1"
    assert roles(board) == {"Ornn": "tank", "Jhin": "carry"}


def test_a_fighter_is_what_its_items_make_it():
    assert roles("Yasuo 2 Bloodthirster, Infinity Edge\nShen\nJhin")["Yasuo"] == "carry"
    assert roles("Yasuo 2 Warmog's Armor, Bramble Vest\nShen\nJhin")["Yasuo"] == "tank"


def test_roles_are_found_in_a_pack_that_has_none():
    assert roles("set 18\nAphelios 2\nHecarim 2 Warmog's Armor\nOrnn 1") == {"Aphelios": "carry", "Hecarim": "tank"}


def test_a_unit_of_unknown_range_stands_where_its_builds_say():
    game = library().games[16]
    units = tuple(replace(unit, range=None, role=None) for unit in game.pack.units)
    stances = Roles(GameSet(replace(game.pack, units=units)), library().meta(16)).stances
    assert [stances[f"TFT16_{name}"] for name in ("Braum", "Ambessa", "Lux")] == ["tank", "melee", "ranged"]


def test_nine_units_without_stage_or_level_are_not_early():
    assert advise("Jhin\nShen\nVi\nSona\nLulu\nAshe\nSion\nNeeko\nBriar").phase == "late"


def test_a_unit_that_counts_from_the_bench_takes_no_slot_and_no_hex():
    report = advise("level 2\nGaren 2\nSona 2\nbench Galio")
    assert ("Demacia", 3) in [(report.names[trait.id], trait.count) for trait in report.traits]
    assert sorted(named(report, [hex.id for hex in report.layout])) == ["Garen", "Sona"]
    assert {"over-level", "empty-slot"}.isdisjoint(finding.code for finding in report.findings)


LATE = "level 9\nJhin 1 Infinity Edge\nShen 2\nVi 2\nSona 2\nLulu 2\nAshe 2\nSion 2\nNeeko 2\nBriar 2"


def test_a_weak_late_board_is_told_what_holds_it_back():
    finding = check(f"stage 5-5 {LATE}", "weak-board", "This board is weaker than")
    assert finding.message.endswith("Upgrade Jhin first: still 1-star.")


def test_a_board_is_not_blamed_for_few_items_when_the_steps_give_it_more():
    board = "stage 5-5 " + LATE.replace("Jhin 1", "Jhin 2")
    assert "few items" in check(board, "weak-board", "This board is weaker than").message
    check(board + "\nitems Last Whisper", "weak-board", None)


def test_a_board_in_mid_game_or_told_in_part_is_not_set_beside_final_ones():
    check(f"stage 4-2 {LATE}", "weak-board", None)
    check("level 9\nJhin\nShen\nVi\nSona\nLulu\nAshe\nSion\nNeeko\nBriar", "weak-board", None)
