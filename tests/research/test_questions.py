import pytest

from hexcoach.engine.errors import Refusal
from support.research import Actor, run

BOARD = "stage 4-2 level 8 gold 50 hp 60\nLux 1 jg, shojin\nGaren 2\nitems rod, rod"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("best items for Draven?", "Items for Draven in Set 16"),
        ("what should I build on kaisa", "Items for Kai'Sa"),
        ("Miss Fortune's BIS", "Items for Miss Fortune"),
        ("德莱文带什么装备", "Items for Draven"),
        ("女枪怎么出装？", "Items for Miss Fortune"),
        ("who holds Infinity Edge", "Who holds Infinity Edge"),
        ("best tank items", "**Gargoyle Stoneplate**"),
        ("肉装哪些好", "The usual tank items"),
        ("best AD items", "**Infinity Edge**"),
        ("AP装备推荐", "**Jeweled Gauntlet**"),
        ("anti-heal?", "**Morellonomicon**"),
        ("重伤装有哪些", "**Sunfire Cape**"),
        ("what is strong in set 19", "Comps to try in Set 19"),
        ("羊刀给谁", "Who holds Guinsoo's Rageblade"),
        ("how do I make Infinity Edge", "B.F. Sword + Sparring Gloves"),
        ("无尽怎么合成", "B.F. Sword + Sparring Gloves"),
        ("what do I build with bow and rod", "**Guinsoo's Rageblade**: Recurve Bow + Needlessly Large Rod"),
        ("bow + rod", "**Guinsoo's Rageblade**"),
        ("大剑和拳套能合什么", "**Infinity Edge**"),
        ("蛮王怎么玩", "comps with Tryndamere"),
        ("what does K/DA do in set 19", "It counts stars"),
        ("how do I play kaisa reroll in set 19", "**K/DA Kai'Sa**"),
        ("s19 五杀有哪些英雄", "**Pentakill**: active at"),
        ("odds of 2-star Swain at level 8 with 50 gold", "37% to find 3 × Swain with 50 gold at level 8"),
        ("chance to hit two 4-costs on lvl 7, 30g", "2 × a given 4-cost with 30 gold at level 7"),
        (
            "I have 2 Swain, 3 are taken. Odds of 2 star if I roll 20 gold at 8?",
            "1 × Swain with 20 gold at level 8 (Set 16, 5 left",
        ),
        ("八级５０块搜三张斯维因的概率", "37% to find 3 × Swain with 50 gold at level 8"),
        ("八级三十块搜三张斯维因的概率", "3 × Swain with 30 gold at level 8"),
        ("odds of hitting Swain", "depend on your level"),
        ("what is strong?", "The best comps in Set 16"),
        ("what's good right now", "The best comps in Set 16"),
        ("what is strong in set 17", "The best comps in Set 17"),
        ("现在什么阵容强", "The best comps in Set 16"),
        ("comps for Jinx", "comps with Jinx"),
        ("what changed this patch", "patch 16.3 against patch 16.2"),
        ("was Tahm Kench nerfed", "**Tahm Kench**: on 1.9% of boards (was 17.4%)"),
        ("Noxus", "active at 3/5/7/10"),
        ("斯维因几费", "a 4-cost"),
    ],
)
def test_simple_questions_never_reach_the_model(question, answer):
    model = Actor()
    assert answer in run("ask", question, model=model).markdown
    assert not model.calls


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("should I roll or level?", "the chance to upgrade Lux"),
        ("该搜牌还是升级", "the chance to upgrade Lux"),
        ("odds of 2-star Lux", "2 × Lux with 50 gold at level 8"),
        ("what items do I slam", "Rabadon's Deathcap"),
        ("how should I position", "Lux should stand back"),
        ("what comp should I play", "units of Demacia"),
        ("who should I add", "would fit this board"),
    ],
)
def test_questions_about_a_board(question, answer):
    assert answer in run("ask", question, board=BOARD).markdown


def test_an_answer_about_items_leaves_traits_out():
    assert "next tier" not in run("ask", "what items do I slam", board="level 3\nJhin 2 ie\nShen 2").markdown


def test_a_name_that_the_board_got_wrong_is_mentioned():
    assert "Dravn" in run("ask", "should I roll?", board=BOARD + "\nbench Dravn").markdown


def test_the_answer_is_in_the_language_asked_for():
    assert "第 16 赛季德莱文的装备" in run("ask", "items for Draven", lang="zh").markdown


def test_without_a_set_it_is_the_newest_that_fits_and_guesses_are_labelled():
    assert "Set 16" in run("ask", "Noxus comps", set=None).markdown
    assert "no Set 19 matches here yet" in run("ask", "what is strong", set=None).markdown


def test_without_a_model_an_open_question_gets_the_facts():
    text = run("ask", "Is Draven better than Jinx?").markdown
    assert "**Draven**: average place" in text
    assert "**Jinx**: average place" in text
    assert "Nothing in the matches" in run("ask", "will it rain?").markdown


@pytest.mark.parametrize(
    ("question", "answer"),
    [("when should I level to 8?", "8 by 4-5"), ("什么时候上8", "8 by 4-5"), ("连败要不要卖血", "under 50 HP")],
)
def test_a_question_about_gold_without_a_board_gets_the_rules_of_thumb(question, answer):
    assert answer in run("ask", question).markdown


def test_a_misspelt_name_is_not_guessed():
    with pytest.raises(Refusal, match="Did you mean Kindred"):
        run("ask", "best items for Kindrd")
