"""Every plan is legal, settles, and never gives one unit opposite orders."""

import random

import pytest

from hexcoach.engine.planner.playbook import Playbook
from hexcoach.engine.planner.turn import first_comp, plan_turn
from hexcoach.engine.reading.editing import apply_edits
from hexcoach.engine.simulation.lobby import Lobby
from support.advice import advise, library, random_board

SETS = [16, 17, 18, 19]


def check_orders(steps, fielded):
    def units(op):
        return {step.unit for step in steps if step.op == op}

    benched = {step.replaces for step in steps if step.replaces not in ("", step.unit)}
    assert not units("buy") & units("sell"), steps
    assert not units("field") & benched, steps
    assert units("field") | units("equip") <= fielded, steps
    assert all(step.op != "reroll" for step in steps[:-1])


@pytest.mark.parametrize("number", SETS)
def test_on_any_board(number):
    rng, games = random.Random(number), library().games
    for _ in range(120):
        board = random_board(rng, games[number])
        steps = advise(board).plan.steps
        after = apply_edits(board, steps, games, "en").board
        check_orders(steps, {unit.id for unit in after.units})
        if board.gold is None:
            assert not {"buy", "xp", "reroll"} & {step.op for step in steps}
        if not steps or steps[-1].op != "reroll":
            assert advise(after).plan.steps == [], (board, steps)


@pytest.mark.parametrize("number", SETS)
def test_through_a_game(number):
    book = Playbook(library().games[number], library().meta(number), library().places)
    lobby = Lobby(book.game, book.meta.strength, seed=number)
    seat, ops = lobby.seats[0], set()

    def plan():
        return plan_turn(seat.team, first_comp(seat.team, book), book)

    while seat.place is None:  # the other seats field nothing, so this one plays until they are out
        while True:
            turn = plan()
            check_orders(turn.steps, {piece.unit.id for piece in turn.after.pieces})
            for part in turn.parts:
                for step, before in zip(part.steps, part.teams[:-1], strict=True):
                    assert before == seat.team
                    lobby.play(seat, step)
                    ops.add(step.op)
            if not turn.rolls:
                break
        again = plan()
        assert again.steps == [] and again.chosen == turn.chosen
        assert seat.team.free_slots >= 0 and seat.team.gold >= 0
        lobby.end_round()
    assert seat.place == 1
    assert ops >= {"buy", "sell", "field", "equip", "xp"}
