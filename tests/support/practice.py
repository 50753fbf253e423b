"""Practice games without a daemon."""

from functools import cache
from inspect import cleandoc

from hexcoach.engine.planner.playbook import Playbook
from hexcoach.engine.practice.grading import coach_turn
from hexcoach.engine.practice.session import Session, start_drill
from hexcoach.engine.reading.reader import read_board
from support.advice import library


@cache
def book(set=16):
    return Playbook(library().games[set], library().meta(set), library().places)


def team(text):
    return read_board(cleandoc(text), library().games, "en", 16).team


def session(drill="game", seed=1, set=16):
    return Session(start_drill(drill, book(set), seed, "en"), book(set), "en")


def follow_the_coach(session):
    """For one turn, which it leaves to be ended."""
    while True:
        turn = coach_turn(session.team, session.book)
        session.play(turn.steps)
        if not turn.rolls:
            return
