"""Boards on which the right play is plain."""

from pathlib import Path

import pytest

from hexcoach.engine.game.board import Edit
from hexcoach.engine.reading.editing import apply_edits
from support.advice import advise, check, edited, library, named

IONIA = "Jhin 2 guinsoo, ie\nShen 2 sunfire\nXin Zhao 2, Yasuo 2, Ahri 1, Kennen 1, Ashe 2"


def steps(board, **options):
    report = advise(board, **options)
    return [" ".join([step.op, *named(report, filter(None, [step.unit]))]) for step in report.plan.steps]


def test_a_cheap_level_keeps_a_streak_and_fields_the_bench():
    board = "stage 2-6 level 4 xp 6 gold 26 hp 100 streak 4\nJhin 2 ie, Shen 2 warmogs, Xin Zhao 2, Vi 2\nbench Yasuo"
    assert steps(board) == ["xp", "field Yasuo"]


def test_a_weak_opener_keeps_its_gold():
    assert "reroll" not in steps("stage 2-6 level 4 gold 33 hp 72 streak -4\nLulu 1, Anivia 1, Vi 1, Illaoi 1")


def test_a_roll_down_is_for_every_unit_that_helps_and_says_when_to_stop():
    report = advise(f"stage 4-1 level 7 xp 48 gold 66 hp 58\n{IONIA}")
    assert [step.op for step in report.plan.steps] == ["xp", "reroll"]
    assert {"Yunara", "Wukong"} <= set(named(report, report.economy.wanted))
    assert f" {report.plan.choices[0].gold} gold" in report.findings[1].message
    assert report.economy.options[1].chance > 0.5
    assert sorted(choice.action for choice in report.plan.choices) == ["level", "roll", "save"]
    assert report.plan.place == report.plan.choices[0].place


def test_the_last_copy_of_a_third_star_is_rolled_for():
    board = (
        "stage 5-1 level 8 gold 60 hp 50\nLux 2 jg, shojin, Garen 2, Sona 2, Poppy 2, Vayne 2, Swain 2, Vi 2, Sion 2"
    )
    report = advise(board + "\nbench Lux 2, Lux, Lux")
    assert [step.op for step in report.plan.steps] == ["reroll"]
    assert next(iter(report.economy.wanted.items())) == ("TFT16_Lux", 1)


def test_a_carry_that_is_gone_brings_another_comp():
    board = "stage 4-2 level 8\nLux 1 jg, shojin\nGaren 1, Sona 2, Poppy 2, Swain 1"
    assert advise(board).comps[0].carries[0].unit == "TFT16_Lux"
    board += "\nopponent A: Lux 2, Lux 1\nopponent B: Lux 2"
    assert advise(board).comps[0].carries[0].unit != "TFT16_Lux"
    check(board, "carry-gone", "Opponents hold 7 Lux")


def test_a_player_about_to_go_out_spends_and_does_not_roll_for_what_leaves():
    board = """
        stage 3-3 level 6 gold 26 hp 15
        Syndra 1, Neeko 2, Kai'Sa 2, Gragas 1, Zoe 2, Annie 1
        bench Xayah
        shop Kennen, Olaf, Neeko, Neeko, Syndra
    """
    report = advise(board, set=19)
    assert report.plan.steps[-1].op == "reroll"
    assert not {step.replaces for step in report.plan.steps} & set(report.economy.wanted)
    assert not [each for each in report.findings if each.topic == "comp"]


def test_the_steps_add_up_to_the_trait_that_they_promise():
    board = "level 8\nYunara 2, Wukong 2, Shen 2, Xin Zhao 2, Ahri 2, Kennen 2, Taric 1, Ashe 2"
    board += "\nbench Swain\nitems spatula, rod"
    assert "Ionia 6→7" in check(board, "build-item", "Give ").message
    after = advise(edited(board, advise(board).plan.steps))
    assert next(trait.count for trait in after.traits if trait.id == "TFT16_Ionia") == 7


def test_the_layout_is_of_the_board_after_the_steps():
    report = advise("level 3\nJhin 1 guinsoo, ie\nShen 2\nWukong 2\nbench Yunara 2")
    assert sorted(named(report, [hex.id for hex in report.layout])) == ["Shen", "Wukong", "Yunara"]


@pytest.mark.parametrize("name", ["kindred", "kda"])
def test_taking_each_first_fix_spends_real_gold_and_comes_to_rest(name):
    board = (Path(__file__).parents[2] / f"examples/boards/{name}.tft").read_text("utf-8")
    for _ in range(60):
        report = advise(board, set=None)
        fixes = [finding.fixes[0] for finding in report.findings if finding.fixes]
        if not fixes:
            break
        board = edited(board, fixes[0].edits)
    assert not fixes
    assert len(report.units) <= report.level and report.gold >= 0


def test_a_partial_board_gets_steps_that_cost_nothing_and_no_forecast():
    plan = advise("level 3\nJhin 2, Shen 2\nbench Vi\nshop Jhin, Yasuo").plan
    assert ([step.op for step in plan.steps], plan.place, plan.choices) == (["field"], None, [])


def test_the_forecast_rises_with_hp_gold_and_stars():
    def place(hp=50, gold=30, star=1):
        return advise(f"stage 4-1 level 7 gold {gold} hp {hp}\n{IONIA.replace('Ahri 1', f'Ahri {star}')}").plan.place

    assert max(place(hp=80), place(gold=60), place(star=2)) < place() < place(hp=20)


def test_a_set_without_matches_gets_a_plan():
    assert steps(f"stage 4-1 level 7 xp 56 gold 66 hp 40\n{IONIA}", starter=False)[0] == "xp"


def test_a_typed_board_that_marks_only_its_upgrades_gets_the_plan_of_one_that_marks_all():
    board = "stage 4-5 level 8 gold 46 hp 14\nLux{0}\nGaren{0}\nSwain{0}\nVayne{0}\nSona 2\nPoppy 2\nXin Zhao 2\nVi{0}"
    unmarked, marked = (advise(board.format(star), set=16).plan for star in ("", " 1"))
    assert unmarked == marked and marked.steps[-1].op == "reroll"


def test_one_copy_short_of_a_third_star_is_rolled_for_before_levelling():
    board = "stage 3-1 level 4 gold 55 hp 62\nViego 2 bt\nRumble 2\nShen 2\nBriar 1\nbench Viego 2, Viego, Viego"
    report = advise(board, set=16)
    assert [step.op for step in report.plan.steps] == ["reroll"]
    assert next(iter(report.economy.wanted.items())) == ("TFT16_Viego", 1)
    assert set(report.economy.wanted.values()) <= {1, 2, 3, 6}  # no third star of a unit that lacks its second


def test_a_level_that_costs_no_interest_is_not_put_off():
    units = "Jhin 2 guinsoo, ie, lw\nShen 2 warmogs, gargoyle\nSona 2\nJarvan IV 2\nXin Zhao 2\nAhri 1\nYasuo 2"
    report = advise(f"stage 4-2 level 7 xp 40 gold 64 hp 62\n{units}\nbench Vi", set=16)
    assert report.plan.choices[0].action == "level"


def test_an_opener_of_four_units_has_its_comp_offered():
    report = advise("stage 2-3 level 4 gold 12\nRumble 2\nLulu\nTristana\nTeemo\nbench Viego, Shen", set=16)
    assert any(comp.name.startswith("Yordle") for comp in report.comps)


def test_no_interest_is_rolled_away_in_a_round_without_a_fight():
    board = "level 8 gold 50 hp 12\nLux 1 jg, shojin\nGaren 1\nSwain 1\nVayne 1\nSona 2\nPoppy 2\nXin Zhao 2\nVi 2"
    monsters, fight = (advise(f"stage {stage} {board}", set=16).plan for stage in ("4-7", "5-1"))
    assert [step.op for step in monsters.steps] == [] and fight.steps[-1].op == "reroll"


def test_a_unit_that_the_comp_needs_is_kept_on_the_bench():
    board = "stage 4-2 level 7 gold 96 hp 81\nCaitlyn 2, Leona 2, Vi 1, Kog'Maw 2, Ekko 2, Neeko 1, Malzahar 2"
    report = advise(board + "\nbench Neeko, Vi, Ekko, Ekko, Dr. Mundo")
    assert "Dr. Mundo" in named(report, report.comps[0].units)
    assert "sell" not in [step.op for step in report.plan.steps]


def test_the_comp_that_is_advised_is_the_one_that_the_steps_lead_to():
    board = "stage 3-5 level 6 xp 8 gold 85 hp 79\nAzir 1 guinsoo, guinsoo, nashor\nRakan 2, Tristana 1, Yorick 2"
    board = f"set 18\n{board}, Hecarim 1, Cinderling 2\nbench Mama Beak"
    before, report = advise(board, set=18), advise(board + "\nshop Zyra", set=18)
    after = advise(apply_edits(board + "\nshop Zyra", report.plan.steps, library().games, "en").text, set=18)
    assert before.comps[0].name != report.comps[0].name == after.comps[0].name
    assert [report.comps[0].name in each.message for each in report.findings if each.topic == "comp"] == [True]


def test_contested_units_are_those_of_the_comp_that_the_steps_lead_to():
    board = "stage 3-5 level 6 xp 8 gold 85 hp 79\nAzir 1 guinsoo, guinsoo, nashor\nRakan 2, Tristana 1, Yorick 2"
    board = f"set 18\n{board}, Hecarim 1, Cinderling 2\nbench Mama Beak\n{{}}\nopponent\nRammus 1, Sett 1"
    for shop, contested in (("", "Rammus"), ("shop Zyra", "Sett")):
        report = advise(board.format(shop), set=18)
        assert [named(report, each.units) for each in report.findings if "contested" in each.code] == [[contested]]
        assert named(report, report.rivals[0].contested) == [contested]


def test_a_lacking_unit_that_the_steps_buy_is_marked_as_bought():
    board = "stage 4-1 level 7 xp 0 gold 50 hp 70\nYunara 2 guinsoo, ie, kraken"
    board += "\nShen 2, Yasuo 2, Kennen 2, Xin Zhao 2, Vi 1"
    for shop, is_bought in (("Vi", False), ("Wukong", True)):
        report = advise(f"{board}\nshop {shop}")
        (said,) = [each.message for each in report.findings if each.code == "comp"]
        assert "Wukong" in named(report, report.comps[0].missing)
        assert ("Wukong (bought this turn)" in said) == is_bought


def test_a_tank_that_a_published_comp_carries_with_gets_its_build():
    board = "stage 4-1 level 8\nOlaf 3, Taric 2, Yorick 2, Zac 2, Annie 2, Karthus 2, Graves 1, Braum 2"
    board += "\nitems guinsoo, ie, kraken\ntarget Juggernaut Olaf"
    assert steps(board, set=19) == ["equip Olaf"] * 3


def test_nothing_is_rolled_away_in_a_round_without_a_fight():
    board = f"level 7 xp 0 gold 8 hp 6\n{IONIA}"
    assert "reroll" in steps(f"stage 4-6 {board}")
    assert "reroll" not in steps(f"stage 4-7 {board}")


def test_a_locked_unit_that_is_sold_stays_unlocked():
    assert "unlocked Kennen" in edited("level 4\nShen 2\nbench Kennen", [Edit("sell", "Kennen")])


def test_an_early_typed_board_without_stars_comes_to_rest():
    board = "stage 2-3 level 4 gold 9 hp 92\nJhin, Shen, Vi, Lulu\nbench Shen\nshop Shen, Yasuo, Ahri, Viego, Ashe"
    report = advise(board)
    assert [unit.star for unit in report.units] == [1, 1, 1, 1]
    assert steps(edited(board, report.plan.steps)) == []


def test_no_remark_is_left_that_the_steps_put_right():
    board = "stage 5-1 level 8 gold 10 hp 60\nYunara 1\nWukong 2 warmogs\nShen 2, Xin Zhao 2, Ahri 2, Kennen 2, Yasuo 2"
    check(board, "carry-without-items", "No items on Ahri, Yunara")
    check(board + "\nitems guinsoo, ie", "carry-without-items", None)
    singles = "stage 5-1 level 4\nYunara 1, Wukong 1, Shen 1, Ahri 1"
    check(singles + "\nitems guinsoo, ie, warmogs", "low-stars", "Your units average 1.0 stars")


def test_in_a_set_without_matches_a_published_comp_comes_before_a_made_up_one():
    board = "stage 4-1 level 7 gold 40 hp 70\nAphelios, Rakan 2, Kog'Maw, Tristana, Vi, Nidalee, Kayle"
    assert advise(board, set=18).comps[0].origin == "listed"


def test_a_spare_copy_is_kept_when_the_shop_offers_enough_to_collect_it():
    board = "stage 2-3 level 4 gold 20 hp 91 streak -2\nViego 2 hoj, Illaoi 1, Shen 2, Ashe 1\nbench Viego\nshop Lulu"
    assert "sell Viego" in steps(board)
    assert "sell Viego" not in steps(board + ", Viego, Viego")


def test_a_roll_for_a_far_star_gives_its_reason_and_no_faint_odds():
    board = "stage 3-5 level 6 gold 46 hp 52 streak -3\nYasuo 2 bt, titans\nShen 2, Xin Zhao 2 sunfire"
    board += "\nJhin 2, Qiyana, Ahri\nbench Yasuo, Yasuo, Xin Zhao\nitems sword"
    finding = check(board, "roll-now", "Roll once for Yasuo")
    assert finding.message.endswith("This collects copies toward a later star.")


def test_strength_in_a_set_without_matches_is_called_an_estimate():
    board = "level 8\nMaster Yi 3 bt, titans\nVi 2, Nidalee 2, Sett 2, Krug 2, Yorick 2, Kog'Maw 2, Gromp 2"
    [message] = [each.message for each in advise(board, set=18).findings if each.topic == "strength"]
    assert "by an estimate" in message


def test_a_player_who_is_told_to_spend_hears_nothing_of_the_next_interest():
    board = f"level 7 xp 0 gold 18\n{IONIA}\nbench Wukong 2\nstage 4-6"
    assert "reroll" in steps(f"{board} hp 6")
    check(f"{board} hp 6", "near-interest", None)
