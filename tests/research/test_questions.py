"""Questions from end to end, on the starter. How each is read is in test_question_reading.py."""

import asyncio
import json

import pytest

from hexcoach.engine.research.messages import Point, by_id
from hexcoach.engine.research.roles.reviewer import AllSets, objections
from support.advice import library
from support.research import Actor, run


def answer(question, **options):
    model = Actor()
    page = run("ask", question, model=model, **options)
    assert not model.calls
    assert not page.work.failures
    return page.markdown


def heads(question, **options):
    return [fact.head for fact in run("ask", question, **options).work.found[0].facts if fact.head]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("items to avoid on Draven", "**Giant Slayer**: average place 5.28"),
        ("odds of missing Swain at level 8 with 50 gold", "The chance to miss is 5%. 95% to find"),
        ("Deathblade or Giant Slayer on Draven", "Draven with Deathblade does better"),
        ("3-star or 2-star Draven", "**2-star Draven**: average place 4.80"),
        ("7 or 5 Demacia", "**5 Demacia**: average place 4.64"),
        ("which comp with 2 bows and a tear", "Recurve Bow for "),
        ("who holds Lux's items early", "Until you find Lux, its items can go on"),
        ("what does Guinsoo's build from", "Recurve Bow + Needlessly Large Rod"),
        ("how do I unlock Kayle in set 19", "field 4 different Pentakill"),
        ("what does Swain's ability do", "does not have Riot's description of Swain. `hexcoach update --set 16`"),
        ("德来文出什么装备", "Did you mean Draven"),
        ("best items for Kindrd", "Did you mean Kindred"),
        ("best tank items", "Like for like"),
        ("奥巴马能不能带羊刀", "Lucian & Senna with Guinsoo's Rageblade"),
        ("What's the win rate for boards with Baron?", "**Baron Nashor**: average place"),
        ("斗转给谁", "Who holds Bruiser Emblem"),
        ("what happens when my bench is full", "a copy that completes a star"),
        ("My Jinx keeps dying before she does anything, where should I put her?", "account: “My Jinx keeps dying"),
        ("whats the best tank and what do i put on him", "Not read: “what do i put on him”"),
        ("盖伦和猴子谁更肉", "cannot say which is tankier"),
        ("what should i grab on first carousel", "matches record no carousel picks"),
        ("two other people are playing bilgewater, should i pivot", "**2 or more rivals**: too few games"),
        ("two other people are going ionia, should i pivot", "Whether to pivot depends on what you hold"),
        ("重伤装有哪些", "Sunfire Cape = "),
        ("羊刀给谁", "Who holds Guinsoo's Rageblade"),
        ("大剑和拳套能合什么", "Infinity Edge = "),
        ("蛮王怎么玩", "three-star Tryndamere"),
        ("what does K/DA do in set 19", "counts its units' stars"),
        ("八级５０块搜三张斯维因的概率", "37% to find 3 × Swain with 50 gold at level 8"),
        (
            "I have 2 Swain, 3 are taken. Odds of 2 star if I roll 20 gold at 8?",
            "1 × Swain with 20 gold at level 8 (Set 16, 5 left",
        ),
        ("shop odds at level 8", "3-cost 32%, 4-cost 30%"),
        ("how much xp from 7 to 9", "128 XP, or 128 gold"),
        ("how many Swains are in the pool", "10 copies"),
        ("how much does a 2 star 4 cost sell for", "sells for 11"),
        ("interest on 37 gold", "37 gold pays 3 interest"),
        ("which units are both Ionia and Bruiser", "Wukong"),
        ("was Tahm Kench nerfed", "**Tahm Kench**: on 1.9% of boards (was 17.4%)"),
        ("Noxus", "active at 3/5/7/10"),
        ("什么时候上8", "level 8 by 4-5"),
        ("连败要不要卖血", "under 50 HP"),
        ("what counters Kai'Sa", "cannot say what beats what"),
        ("who should I sell", "depends on your board"),
        ("who does Jhin hold items for", "Jhin can also hold the items of Yunara"),
        ("is Kennen a Yordle or Ionia", "Kennen: 3-cost, "),
        ("is morello wasted if i already have sunfire", "anti-heal, which does not stack"),
        ("Do bench units count toward traits?", "from the bench**: Galio"),
        ("Does Jinx want AD or AP?", "Jinx's damage is AD"),
        ("is Kai'Sa AD or AP", "Kai'Sa can be built AD or AP"),
        ("does Baron count as 2 Void", "count as more than one**: Baron Nashor"),
        ("do locked units dilute the pool", "until you unlock it"),
        ("Lux items in Arcanists", "of the unit in any comp"),
        ("赌小炮和赌提莫哪个更稳", "No comp of the tier list is built on Tristana"),
        ("if a guy dies do his units go back in the pool", "their owner is knocked out"),
        ("what's an emblem", "gives its holder one more trait"),
        ("Does it matter if someone else is buying the same champs as me?", "All draw on one pool"),
        ("how much mana does lux have", "no figures on health, mana"),
        ("What does reroll mean?", "pay for a new shop"),
        ("Is reroll or fast 8 better this patch?", "**fast 8**: average place"),
        ("how do I play 10 Noxus", "usually fields 10 Noxus"),
        ("剑魔怎么解锁，带啥", "Understood: items: Aatrox"),
        ("hows milio doing stats wise, never see anyone play him", "Not taken into account: “never see anyone"),
    ],
)
def test_code_answers_alone_and_opens_with_what_it_understood(question, expected):
    text = answer(question)
    assert expected in text
    assert "Understood: " in "".join(text.split("\n\n")[:2])


def test_the_tier_list_in_the_order_or_of_the_kind_asked_for():
    assert heads("worst comps")[0] == "Ixtal Milio"
    assert heads("which comp has the highest win rate")[:2] == ["Fast 9 Aurelion Sol", "Ixtal Brock"]
    assert heads("what do most people play")[:2] == ["Fast 9 Aurelion Sol", "Ionia Yunara"]
    assert heads("最近哪些阵容在涨")[0] == "Fast 9 Aurelion Sol"
    assert answer("best reroll comps").count("Style: reroll") == 5
    assert "Style: reroll" not in answer("best comps that aren't reroll")
    assert "Swain" not in answer("comps without Swain").partition("\n")[2]


def test_items_of_the_kind_asked_for():
    game = library().games[16]
    kinds = {game.names["en"][item.id]: item.kind for item in game.pack.items}
    assert {kinds[name] for name in heads("which emblem suits Draven")} == {"emblem"}
    assert {kinds[name] for name in heads("best artifact")} == {"artifact"}
    builds = [head for head in heads("芸阿娜有羊刀，剩下两件怎么带") if " + " in head]
    assert [("Guinsoo" in build) for build in builds] == [True] * 3
    assert not [head for head in heads("Yunara items without IE") if "Infinity Edge" in head]


def test_the_answer_is_in_the_language_asked_for():
    assert answer("items for Draven", lang="zh").startswith("理解为：装备：德莱文")


def test_without_a_set_it_is_the_newest_that_fits_and_guesses_are_labelled():
    assert "(Set 16)" in answer("Noxus comps", set=None)
    assert "no Set 19 matches here yet" in answer("what is strong", set=None)
    assert "no Set 19 matches here to measure that" in answer("worst items on Kai'Sa", set=19)


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("德莱文带太阳弓怎么样", "“太阳弓”"),
        ("best items for Kayle", "“Kayle”"),
        ("Draven items for a streak", "“streak”"),
    ],
)
def test_without_a_model_it_says_what_it_did_not_understand_and_answers_nothing(question, named):
    page = run("ask", question)
    assert page.markdown.startswith("Not understood")
    assert named in page.markdown
    assert "You can ask about" in page.markdown
    assert not [fact for fact in page.work.found[0].facts if fact.source]


def test_a_declined_question_is_told_what_the_rest_reads_as():
    assert "The rest reads as: items: Draven" in run("ask", "Draven items for a streak").markdown


def test_comps_without_unlocks_have_no_locked_carry():
    assert "Void Kai'Sa" in heads("best comps")
    assert "Void Kai'Sa" not in heads("comps that don't need unlocks")


def test_without_a_model_an_open_question_gets_the_facts():
    text = run("ask", "Why is Draven better than Jinx?").markdown
    assert text.startswith("With no model")
    assert "**Jinx**: average place" in text


def test_the_model_fills_in_what_code_cannot_read():
    model = Actor(entry=json.dumps({"want": "items", "about": {"units": ["德莱文"]}, "reverse": True}))
    text = run("ask", "which trinkets ruin Draven", model=model).markdown
    assert text.startswith("The model read this as: items: Draven; worst first")
    assert text.partition("\n")[2] == answer("worst items on Draven").partition("\n")[2]
    assert model.roles == ["entry"]


@pytest.mark.parametrize(
    ("query", "error"),
    [
        ({"want": "odds", "about": {"units": ["Draven"]}, "gold": 80}, "does not say 80"),
        ({"want": "items", "about": {"units": ["Dravenator"]}}, "has nothing of that kind"),
        ({"want": "comps"}, "leaves out Draven"),
        ({"want": "interest", "about": {"units": ["Draven"]}}, "does not take those fields"),
        ({"want": "items", "avg_place": 3.1}, "unknown field"),
    ],
)
def test_a_query_from_the_model_is_checked(query, error):
    model = Actor(entry=json.dumps(query))
    assert run("ask", "which trinkets ruin Draven", model=model).markdown.startswith("Not understood")
    assert model.roles == ["entry", "entry"]
    assert error in model.calls[1][1][-1]["content"]


def test_a_question_that_the_model_calls_open_goes_to_the_director():
    model = Actor()
    run("ask", "which trinkets ruin Draven", model=model)
    assert model.roles[:2] == ["entry", "director"]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    "question", ["worst comps", "Draven items", "7 or 5 Demacia", "how to play Yunara", "odds of Swain 2"]
)
def test_answers_pass_the_citation_check(question, lang):
    found = run("ask", question, lang=lang).work.found
    points = [Point(text=fact.line, cites=(id,), by_model=True) for id, fact in by_id(found).items() if fact.source]
    assert points
    assert asyncio.run(objections(points, found, AllSets(library().games), lang)) == {}


@pytest.mark.parametrize(
    ("question", "given", "left_out"),
    [
        ("what level do I need for Baron", "from level 10", "Level 9"),
        ("odds of Baron at level 8", "gold at level 10", "gold at level 8"),
        ("7级金克丝差三张三星，要多少钱", "12 left in the pool", "18 left"),
        ("a Yordle comp", "Yordle Veigar", "Ryze"),
        ("女枪主C配什么阵容", "The line-up", "Not understood"),
        ("is Piltover worth playing vertical", "6 Piltover", "Not understood"),
        ("how do I get to 9 Void", "together give 9", "Not understood"),
        ("can Taric carry", "has Taric as a carry", "Not understood"),
        ("which unlocks need lvl 7", "To unlock Kai'Sa", "To unlock Galio"),
        ("items for Swain carry", "Swain", "Bramble Vest"),
        ("items for tank Ekko", "Ekko", "Guinsoo"),
        ("do i slow roll at 6 or 7 for graves", "9 × Graves", "3 × Graves"),
        ("shurima comp", "Shurima Renekton", "Freljord Lissandra"),
        ("do I level on 2-1", "level 4 by", "are level 1"),
    ],
)
def test_an_answer_covers_what_bears_on_it_and_no_more(question, given, left_out):
    text = answer(question)
    assert given in text
    assert left_out not in text


def test_builds_that_can_be_crafted_come_first():
    assert heads("mf bis")[0] == "Infinity Edge + Last Whisper + Spear of Shojin"


def test_a_unit_dearer_than_the_top_tier_is_ruled_out_with_it():
    assert "Fast 9 Aurelion Sol" in heads("best fast 9 comps")
    assert "Fast 9 Aurelion Sol" not in heads("top comps that dont need any 5 costs")


def test_overrated_comps_are_the_worst_of_the_most_played():
    overrated = heads("whats overrated right now")
    assert {*overrated} & {*heads("most played comps")}
    assert overrated[0] not in heads("best comps")
