"""A grade judges the decision, against the coach's line from the same shop."""

from copy import deepcopy

import pytest

from hexcoach.engine.game.board import Edit
from hexcoach.engine.game.steps import play_all
from hexcoach.engine.practice.grading import coach_turn, judge
from hexcoach.engine.practice.session import Session
from support.practice import book, session, team

EARLY = """
    stage 2-5
    level 5
    xp 2
    gold 21
    hp 90
    Jhin 2: Infinity Edge
    Shen 2: Warmog's Armor
    Blitzcrank 2
    Jarvan IV 2
    Xin Zhao 1
"""
LATE = """
    stage 5-1
    level 8
    xp 0
    Draven 2: Infinity Edge, Last Whisper, Bloodthirster
    Ambessa 1
    Swain 1: Warmog's Armor, Sunfire Cape, Gargoyle Stoneplate
    Sion 2
    Briar 2
    Taric 1
    Wukong 1
    Braum 1
"""
DYING, HEALTHY = f"{LATE}    gold 60\n    hp 5", f"{LATE}    gold 20\n    hp 80"


def losses(text, steps, rerolls=False):
    dealt = team(text)
    return judge(dealt, play_all(dealt, steps), rerolls, book()).losses


def worst(text, steps, rerolls=False):
    found = losses(text, steps, rerolls)
    return max(found, key=found.get)


@pytest.mark.parametrize(
    ("board", "steps", "rerolls", "kind"),
    [
        (EARLY, [], True, "over_rolling"),
        (DYING, [], False, "under_rolling"),
        (EARLY, [Edit("bench", "TFT16_Jhin")], False, "fielding"),
        (f"{HEALTHY}\n    items: Guinsoo's Rageblade, Spirit Visage, Titan's Resolve", [], False, "items"),
        (f"{HEALTHY}\n    bench: Swain, Swain\n    shop: Swain", [Edit("sell", "TFT16_Draven")], False, "selling"),
        (f"{HEALTHY}\n    bench: Swain\n    shop: Swain", [], False, "missed_buy"),
        (DYING.replace("gold 60", "gold 40"), [Edit("xp", times=10)], False, "early_level"),
    ],
)
def test_a_plain_mistake_is_named(board, steps, rerolls, kind):
    assert worst(board, steps, rerolls) == kind


def test_a_worse_mistake_costs_more():
    spare, carry = (sum(losses(HEALTHY, [Edit("sell", id)]).values()) for id in ("TFT16_Braum", "TFT16_Draven"))
    assert 0 < spare < carry


def test_a_benched_unit_costs_one_fight_and_a_sold_one_the_rest_of_the_game():
    benched, sold = (sum(losses(HEALTHY, [Edit(op, "TFT16_Draven")]).values()) for op in ("bench", "sell"))
    assert 0 < benched < sold


def test_a_unit_left_on_the_bench_costs_nothing_until_the_turn_ends():
    steps = coach_turn(team(DYING), book()).steps
    assert steps[-1].op == "reroll"
    assert losses(DYING, [*steps[:-1], Edit("bench", "TFT16_Draven")], rerolls=True) == {}


def test_asking_for_a_hint_before_every_step_of_a_game_loses_nothing():
    playing = session(seed=504)
    while not playing.game.progress.over:
        while steps := playing.hint().steps:
            playing.play(steps[:1])
        playing.end_turn()
    progress = playing.game.progress
    assert len(progress.rounds) > 15 and 1 <= progress.place <= 8
    assert [each.stage for each in progress.rounds if each.losses] == []


def test_one_decision_gets_one_grade_whatever_the_next_shop_and_fight_bring():
    start = session("rolldown").game
    grades, shops, fights = [], set(), set()
    for seed in range(12):
        rolled, ended = (Session(reseeded(start, seed), book(), "en") for _ in range(2))
        rolled.play([Edit("xp"), Edit("sell", start.dealt.units[0].id), Edit("reroll")])
        ended.end_turn()
        grades.append((rolled.game.turn.losses, ended.game.progress.rounds[0]))
        shops.add(tuple(rolled.game.shop))
        fights.add(ended.game.fight)
    assert len(shops) == 12 and len(fights) > 3
    assert grades[0][0] and grades[0][1].losses
    assert grades == [grades[0]] * 12


def reseeded(game, seed):
    game = deepcopy(game)
    game.progress.seed = seed
    return game
