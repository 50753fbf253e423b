"""Starts, seeds, replays and what is stored."""

from copy import deepcopy
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.board import Edit
from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.planner.playbook import Playbook
from hexcoach.engine.practice.answers import Drill, PracticeGame
from hexcoach.engine.practice.saved import SavedGame, board_of, team_of
from hexcoach.engine.practice.session import Session, start_again, start_at_board, start_drill
from hexcoach.engine.practice.views import game_view, history_view
from hexcoach.engine.reading.reader import read_board
from hexcoach.index.packs.shipped import load_pack
from support.advice import library, random_board
from support.practice import book, follow_the_coach, session, team


def view(playing, lang="en"):
    """As a client decodes it, limits and all."""
    shown = game_view(1, playing.game, playing.book, lang)
    return msgspec.json.decode(msgspec.json.encode(shown), type=PracticeGame)


def reopened(playing, book=None):
    return Session(msgspec.json.decode(msgspec.json.encode(playing.game), type=SavedGame), book or playing.book, "en")


def idle(playing, turns):
    for _ in range(turns):
        playing.end_turn()
    return playing


@pytest.mark.parametrize(
    ("drill", "set", "fits"),
    [
        ("game", 19, lambda game: game.stage == "2-1"),
        ("opener", 18, lambda game: game.stage == "2-1"),
        (
            "reroll",
            17,
            lambda game: game.stage == "3-2" and max(game.owned.values()) >= 6 and game.board.target in game.task,
        ),
        ("rolldown", 16, lambda game: game.stage == "4-2" and game.board.gold >= 70),
        ("low_hp", 18, lambda game: 0 < game.board.hp < 20),
        ("nine", 17, lambda game: game.board.level == 8 and game.board.hp >= 50),
    ],
)
def test_each_drill_starts_where_it_says(drill, set, fits):
    playing = session(drill, set=set)
    assert fits(view(playing)) and view(playing).set == set
    follow_the_coach(playing)
    assert view(idle(playing, 1)).last.grade == "best"


def test_a_drill_ends_and_can_go_on():
    playing = idle(session("opener"), 7)
    assert (view(playing).over, view(playing).place) == (True, None)
    with pytest.raises(Refusal, match="is over"):
        playing.end_turn()
    playing.go_on()
    assert view(idle(playing, 1)).stage == "3-2"


def test_a_seed_deals_the_same_game_whether_or_not_it_was_stored_between_turns():
    straight, stored = session(seed=7), session(seed=7)
    for _ in range(6):
        for playing in (straight, stored):
            playing.play([Edit("reroll")])
            follow_the_coach(playing)
            playing.end_turn()
        stored = reopened(stored)
    assert straight.game == stored.game
    assert session(seed=7).game.shop != session(seed=8).game.shop


def test_a_game_opens_unchanged_under_other_data():
    playing = idle(session(), 3)
    pack_only = Playbook(library(False).games[16], library(False).meta(16), library().places)
    again = reopened(playing, pack_only)
    assert view(again) == view(playing)
    assert view(idle(again, 1)).rounds[:3] == view(playing).rounds


def test_a_unit_that_has_left_the_set_is_left_out():
    board = session().game.dealt
    gone, pack = board.bench[0].id, load_pack(16)
    smaller = GameSet(replace(pack, units=tuple(unit for unit in pack.units if unit.id != gone)))
    assert board_of(team_of(board, smaller)).bench == [unit for unit in board.bench if unit.id != gone]


def test_the_coach_is_silent_until_the_turn_ends_or_a_hint_is_asked_for():
    playing = session()
    playing.play([Edit("reroll")])
    assert playing.game.turn.losses
    assert (view(playing).loss, view(playing).last, view(playing).hint, view(playing).mistakes) == (0, None, None, [])
    playing.ask_for_hint()
    playing.play(view(playing).hint.steps)
    assert view(playing).hint is None
    last = view(idle(playing, 1)).last
    assert (last.hinted, last.shops[0].played) == (True, "Rerolled at 12 gold.")
    assert last.mistakes and {mistake.kind for mistake in last.mistakes} <= {"over_rolling", "missed_buy"}
    assert view(playing, "zh").last.shops[0].played == "在 12 金币时刷新商店。"


def test_a_bought_card_leaves_a_gap_where_it_was():
    dealt = team("stage 2-1\nlevel 3\ngold 9\nJhin\nshop: Shen, Jhin, Shen")
    playing = Session(start_at_board(dealt, book(), 1, "en"), book(), "en")
    playing.play([Edit("buy", "TFT16_Shen", copy=1)])
    assert view(playing).shop == ["TFT16_Shen", "TFT16_Jhin", None, None, None]


def test_the_richest_board_still_opens_after_its_income():
    rich = start_at_board(team("stage 2-1\nlevel 3\ngold 9999\nJhin"), book(), 1, "en")
    assert view(reopened(idle(Session(rich, book(), "en"), 1))).board.gold == 9999


def test_the_three_costliest_turns_can_be_played_again_from_their_start():
    playing, boards = session(), {}
    for _ in range(9):
        boards[view(playing).stage] = view(playing).board
        playing.end_turn()
    game = view(playing)
    assert [turn.loss for turn in game.costliest] == sorted([turn.loss for turn in game.rounds], reverse=True)[:3]
    for turn in game.costliest:
        again = Session(start_again(playing.game, turn.stage, book(), "en"), book(), "en")
        assert view(again).board == boards[turn.stage]
        follow_the_coach(again)
        replayed = view(idle(again, 1))
        assert (replayed.over, replayed.loss, replayed.first_loss) == (True, 0, turn.loss)


def test_only_a_mistake_of_several_games_is_a_habit():
    first, second = idle(session(seed=1), 2), idle(session(seed=2), 2)
    second.play([Edit("reroll")])
    replay = deepcopy(idle(second, 1).game.progress)
    replay.start = "replay"
    history = history_view({3: replay, 2: second.game.progress, 1: first.game.progress}, "en")
    assert "over_rolling" in [mistake.kind for mistake in view(second).mistakes]
    assert "over_rolling" not in [habit.kind for habit in history.habits]
    assert {habit.kind: habit.games for habit in history.habits}["fielding"] == history.habit_games == 2
    assert [each.drill for each in history.drills] == list(get_args(Drill))


def test_a_set_without_rules_is_refused():
    game = GameSet(replace(load_pack(16), rules=replace(book().game.rules, shop_odds={})))
    with pytest.raises(Refusal, match="no shop odds"):
        start_drill("game", Playbook(game, book().meta, book().places), 1, "en")


@pytest.mark.parametrize("seed", range(8))
def test_any_board_and_any_steps_are_played_or_refused(seed):
    luck, set = Random(seed), 16 + seed % 4
    board = replace(random_board(luck, book(set).game), level=None, stage=luck.choice(["1-3", "2-5", "3-1"]))
    board.units = board.units[:6]
    playing = Session(
        start_at_board(read_board(board, library().games, "en").team, book(set), seed, "en"), book(set), "en"
    )
    for _ in range(60):
        shown = view(playing)
        if shown.over:
            break
        op = luck.choice(["buy", "sell", "field", "bench", "equip", "xp", "move", "reroll", "add", "end"])
        unit, item = luck.choice([*shown.owned, *shown.board.shop, ""]), luck.choice([*shown.board.items, ""])
        try:
            playing.end_turn() if op == "end" else playing.play([Edit(op, unit, item, row=luck.randrange(4), col=3)])
        except Refusal as refusal:
            assert refusal.code == "bad_edit"
        playing = reopened(playing)
    assert all(turn.loss >= 0 and 1 <= turn.place <= 8 for turn in view(playing).rounds)
