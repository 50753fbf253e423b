"""Questions with a board. What the planner chooses is read from its report, never assumed."""

import re

import pytest

from support.advice import advise, library
from support.research import run

BOARD = """stage 5-1 level 8 gold 62 hp 74 streak 3
Lux 2 jg, shojin
Garen 2 warmog, bramble, dclaw
Jarvan IV 2
Sona 2
Xin Zhao 2
Poppy 2
Kindred 1
Teemo 1
bench Annie, Viego
items tear
opponent Bob: Diana 2 @0,6, Taric 2 @0,3, Swain 2 @0,2"""
OPENER = "stage 2-3 level 4 gold 12 hp 92\nRumble 2\nLulu 1\nTristana 1\nTeemo 1\nbench Shen"


def lines(question, board=BOARD, lang="en"):
    work = run("ask", question, board=board, lang=lang).work
    assert not work.failures
    return [fact.line for fact in work.found[0].facts if fact.part == "answer"]


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("can i go 9 from here", "You cannot afford level 9 yet: it costs 68 gold, and you have 62."),
        ("who do i add at the next level", "At level 9, add "),
        ("我的拉克丝还差什么装备", "Lux holds Jeweled Gauntlet, Spear of Shojin. Ideally, add"),
        ("best item for garen", "Garen has no room for more"),
        ("whos the weakest unit on my board", "Teemo would be missed least"),
        ("odds of Kindred 2", "2 × Kindred with 62 gold at level 8"),
        ("what do i grab on carousel", "Take "),
        ("这把还能保前四吗", "Top 4 "),
        ("how do i position against bob", "Against Bob, Diana starts on your left"),
        ("is anyone else playing swain", "Your opponents hold 3 × Swain."),
        ("how much interest do i get", "your 62 gold earns 5 interest"),
        ("how many Demacia do i have", "You have 6 Demacia"),
        ("can I play Void from here", "too far from this board"),
        ("what comp should I play", "Demacia"),
        ("who holds Annie's items for now", "does most with Annie's items"),
        ("should i unlock sett", "To unlock Sett"),
        ("should i play kaisa or draven", "Kai'Sa"),
        ("what is strong now", "average place"),
    ],
)
def test_the_answer_comes_first(question, opening):
    assert opening in lines(question)[0]


def test_a_verdict_on_gold_is_the_plans():
    rolls = any(step.op == "reroll" for step in advise(BOARD).plan.steps)
    assert lines("should I roll?")[0].startswith("This turn" if rolls else "Do not roll")


def test_an_opener_gets_a_verdict_on_the_comp_named():
    page = run("ask", "这个开局能玩约德尔吗", board=OPENER).markdown
    assert "Did you mean" not in page
    assert "Yordle" in lines("这个开局能玩约德尔吗", OPENER)[0]


def test_a_question_about_the_bench_names_no_fielded_unit_to_sell():
    assert "missed least" not in " ".join(lines("备战席哪些可以卖"))


def test_a_name_that_the_board_got_wrong_is_mentioned():
    assert "Dravn" in run("ask", "should I roll?", board=OPENER + "\nbench Dravn").markdown


def test_with_no_opponents_listed_a_question_of_contest_says_so():
    assert "lists no opponents" in lines("有同行要不要换阵容", OPENER)[0]
    assert "1 rival" in " ".join(lines("two other guys are playing yunara should i stay", OPENER))


def test_a_streak_too_short_to_judge_gets_no_verdict():
    assert "cannot say which streak" in lines("win streak or lose streak", OPENER + "\nstreak -1")[0]


def test_a_style_stays_on_its_own_side_of_a_comparison():
    first, second = lines("祖安是赌金克丝好还是玩狼人好", None)[:2]
    assert "Jinx" in first
    assert "Warwick" in second


def test_a_unit_to_add_is_said_to_be_at_hand_or_not():
    added = [line for line in lines("who do i add at 9") if line.startswith(("At level 9", "Failing that"))]
    assert any("from a later shop" in line for line in added)
    assert all(" from " in line for line in added)


def test_a_component_that_only_starts_an_item_names_the_other_half():
    picks = [line for line in lines("what do i take at carousel", OPENER) if "half of" in line]
    assert picks
    assert all("still have to find" in line for line in picks)


def test_a_purchase_that_is_fielded_comes_with_the_board_changes_before_it():
    board = """stage 2-5 level 4 gold 21 hp 78; Briar 2; Sion 1; Kog'Maw 1; Cho'Gath 1
    bench Rek'Sai, Lulu, Anivia; shop Sion, Malzahar, Rumble, Viego, Kog'Maw; items tear, gloves, cloak"""
    steps = [each.message for each in advise(board).findings if each.topic == "step"]
    last = max((at for at, step in enumerate(steps) if "and field it" in step), default=0)
    said = " ".join(lines("do i buy anything from this shop", board))
    assert [step for step in steps[:last] if step.startswith(("Field", "Buy XP")) and step not in said] == []


def test_a_component_that_the_plan_spends_is_not_offered_again():
    board = "stage 3-5 level 6 gold 51 hp 55\nTristana 2 guinsoo\nRumble 2\nKennen 1\nitems vest, belt, gloves"
    made = {step.item for step in advise(board).plan.steps if step.op == "equip"}
    said = [" ".join(lines(f"should i make {item}", board)) for item in ("sunfire", "steadfast heart", "flail")]
    assert sum("one or the other" in each for each in said) == (2 if made else 0)  # any two of them share a part


@pytest.mark.parametrize(
    "board",
    [
        "stage 2-2 level 4 gold 9 hp 95; Kog'Maw 1; Cho'Gath 1; Rek'Sai 1; Caitlyn 1; shop Kog'Maw, Lulu, Vi, Qiyana",
        "stage 2-3 level 4 gold 13 hp 94; Lulu 1; Rumble 2; Teemo 1; Poppy 1; bench Lulu; shop Lulu, Tristana, Sion",
    ],
)
def test_the_weakest_unit_is_one_that_the_plan_takes_off(board):
    report = advise(board)
    leaving = [report.names[step.replaces] for step in report.plan.steps if step.replaces]
    assert any(name in lines("who is my weakest unit", board)[0] for name in leaving)


def test_a_choice_of_items_opens_with_one_of_them():
    assert lines("radiant ie or radiant guinsoo here")[0].startswith("Of those, Radiant")


def test_a_question_about_a_later_round_is_told_that_the_plan_is_for_this_one():
    assert "plans only this turn" in lines("should i level next round")[0]


def test_the_sales_for_interest_count_all_that_the_plan_sells():
    board = "stage 2-6 level 4 gold 17 hp 84; Kog'Maw 2; Cho'Gath 1; Rek'Sai 1; Lulu 1; bench Viego, Sona, Shen"
    report = advise(board)
    sold = sum(library().games[16].units[step.unit].cost for step in report.plan.steps if step.op == "sell")
    raised = re.search(r"would raise (\d+)", lines("what can I sell to make 20", board)[0])
    assert int(raised[1]) >= sold > 0


def test_a_layout_is_judged_before_it_is_given():
    board = "level 3; Jhin 2 ie @3,3; Shen 1 @0,2; Vi 1 @0,4"
    assert lines("is my positioning ok", board)[0].startswith("A safer layout")
    report = advise(board)
    placed = "; ".join(f"{report.names[each.id]} 1 @{each.row},{each.col}" for each in report.layout)
    assert lines("is my positioning ok", "level 3; " + placed)[0] == "hexcoach would move nobody."


def test_a_unit_that_the_player_lacks_is_placed_against():
    said = " ".join(lines("where do I move for Diana", OPENER))
    assert "against an opponent only if" in said
    assert "Back row" in said


def test_the_comp_with_most_units_held_is_named_if_another_suits_better():
    board = "stage 3-5 level 6 gold 44 hp 66; Kog'Maw 2 shojin; Cho'Gath 2; Rek'Sai 1; Malzahar 1; Neeko 2; Vi 1"
    comps = advise(board).comps[:3]
    closest = max(comps, key=lambda comp: len(comp.units) - len(comp.missing))
    assert closest.name in " ".join(lines("what comp am I closest to", board)[:2])


def test_odds_count_the_copies_in_the_shop():
    board = "stage 3-5 level 6 gold 52 hp 58; Tristana 2; bench Tristana 2, Tristana; shop Tristana, Vi"
    assert "1 × Tristana with 50 gold" in lines("odds of Tristana 3", board)[0]


def test_items_are_moved_from_the_carry():
    assert lines("should I move items to kindred")[0].startswith("Of Kindred, Lux, ")


def test_a_tank_that_only_the_plan_makes_is_not_called_todays():
    board = """stage 4-5 level 7 gold 70 hp 26
Ahri 2 jg @0,3; Lulu 2 @3,2; Lux @3,3; Kog'Maw 2 @3,4; Shen @2,1; Neeko @0,2; Teemo @3,6; items belt, cloak, tear"""
    said = run("ask", "why do i keep losing", board=board).markdown
    assert "Neeko is your main tank." in said
    assert "Shen is your main tank after this turn's steps" in said


def test_when_to_roll_weighs_the_hp_of_a_board_that_is_saving():
    board = "stage 3-1 level 5 gold 47 hp 61 streak -5; Qiyana; Neeko; Milio; Blitzcrank; Lulu"
    assert any("Your 61 HP lasts about" in line for line in lines("when do i stabilize", board))


def test_a_comp_with_none_of_the_player_s_units_is_not_called_the_nearest():
    board = "stage 3-3 level 6 gold 38 hp 65\nVayne 1 guinsoo\nJarvan IV 2 sunfire\nSona 2, Poppy, Xin Zhao, Teemo"
    board += "\nbench Draven, Ashe, Ashe, Sion\nitems sword, bow"
    said = " ".join(lines("what can i play besides demacia", board))
    assert "is nearest to this board" in said and "you have 0 of" not in said


def test_a_front_line_is_judged_by_its_stars_and_items():
    board = "stage 4-3 level 7 gold 33 hp 49\nAhri 2 jg\nLux\nLulu 2\nKog'Maw 2\nNeeko\nSona\nJarvan IV"
    said = " ".join(lines("is my frontline too squishy", board))
    assert "0 of 2 at two stars or more, and 0 with items" in said and "Your outlook" in said


def test_a_question_about_a_rival_says_what_the_rival_holds():
    board = "stage 3-6 level 6 gold 50 hp 64\nJinx guinsoo\nVi 2\nEkko 2\nBlitzcrank 2\nDr. Mundo\nLoris\n"
    assert "Jinx" in lines("有同行也在玩祖安，我要不要转", board + "opponent Kim: Jinx 2, Vi, Ekko")[0].split("Zaun")[0]


def test_the_same_question_twice_is_answered_once():
    said = lines("am I dead? can this still top 4")
    assert said and len(said) == len(set(said))


def test_a_unit_that_is_held_needs_no_unlocking():
    board = "stage 4-2 level 8 gold 46 hp 51\nKalista\nViego 2\nbench Kalista"
    assert "starts locked" not in " ".join(lines("odds of Kalista 2", board))
