"""Questions with a board. What the planner chooses is read from its report, never assumed."""

import pytest

from support.advice import advise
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
    assert "Play Yordle" in page or "is within reach" in page


def test_a_question_about_the_bench_names_no_fielded_unit_to_sell():
    assert "missed least" not in " ".join(lines("备战席哪些可以卖"))


def test_a_name_that_the_board_got_wrong_is_mentioned():
    assert "Dravn" in run("ask", "should I roll?", board=OPENER + "\nbench Dravn").markdown
