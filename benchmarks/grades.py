"""Do practice grades mean something? Scripted players of falling care play the same seeded games, and are graded.

A slip is one of: buying nothing, fielding and equipping nothing, neither levelling nor rolling, needless rerolls, or
needless XP.

python benchmarks/grades.py --games 200
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Callable
from math import sqrt
from random import Random

from hexcoach.engine.game.board import Edit
from hexcoach.engine.game.odds import REROLL
from hexcoach.engine.game.steps import IllegalStep, play
from hexcoach.engine.planner.playbook import Playbook
from hexcoach.engine.practice.grading import coach_turn
from hexcoach.engine.practice.saved import Progress
from hexcoach.engine.practice.session import Session, start_drill
from hexcoach.index.corpus.revision import shipped_revision

SLIPS = {"coach": 0.0, "careless": 0.4, "reckless": 1.0}  # the share of turns with a slip
WASTED_REROLLS = 4
GAMES_BETWEEN_REPORTS = 25
EXPECTED_AT = ((2, 2), (3, 2), (4, 2))  # rounds that nearly every player reaches

Slip = Callable[[Session], None]


def follow(session: Session, skipping: tuple[str, ...] = ()) -> None:
    """The coach's steps, but for some kinds and those that depend on them."""
    while True:
        steps = [step for step in coach_turn(session.team, session.book).steps if step.op not in skipping]
        played = [step for step in steps if attempt(session, step)]
        if not played or played[-1].op != "reroll":
            return


def attempt(session: Session, step: Edit) -> bool:
    try:
        play(session.team, step)
    except IllegalStep:
        return False
    session.play([step])
    return True


def roll_anyway(session: Session) -> None:
    follow(session)
    for _ in range(min(WASTED_REROLLS, (session.team.gold or 0) // REROLL)):
        attempt(session, Edit("reroll"))
        follow(session)


def buy_xp_anyway(session: Session) -> None:
    attempt(session, Edit("xp", times=2))
    follow(session)


KINDS: list[Slip] = [
    lambda session: follow(session, ("buy", "reroll")),
    lambda session: follow(session, ("field", "equip")),
    lambda session: follow(session, ("xp", "reroll")),
    roll_anyway,
    buy_xp_anyway,
]


def play_game(book: Playbook, seed: int, slips: float) -> Progress:
    session, luck = Session(start_drill("game", book, seed, "en"), book, "en"), Random(seed)
    while not session.game.progress.over:
        (luck.choice(KINDS) if luck.random() < slips else follow)(session)
        session.end_turn()
    return session.game.progress


def mean_and_margin(values: list[float]) -> str:
    return f"{statistics.fmean(values):.2f} ± {1.96 * statistics.stdev(values) / sqrt(len(values)):.2f}"


def described(games: list[Progress]) -> str:
    kinds: Counter[str] = Counter()
    for turn in [turn for game in games for turn in game.rounds]:
        kinds.update(turn.losses)
    place = mean_and_margin([game.place or 0 for game in games])
    loss = mean_and_margin([sum(turn.loss for turn in game.rounds) for game in games])
    by_kind = ", ".join(f"{kind} {total / len(games):.2f}" for kind, total in kinds.most_common())
    expected = statistics.fmean([turn.place for game in games for turn in game.rounds if turn.stage in EXPECTED_AT])
    return f"place {place} (expected {expected:.2f}), graded loss {loss} a game ({by_kind})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--set", type=int, default=16)
    parser.add_argument("--games", type=int, default=200)
    args = parser.parse_args()
    library = shipped_revision(True)
    book = Playbook(library.games[args.set], library.meta(args.set), library.places)
    played: dict[str, list[Progress]] = {name: [] for name in SLIPS}
    for count in range(1, args.games + 1):
        for name, slips in SLIPS.items():
            played[name].append(play_game(book, count, slips))
        if count % GAMES_BETWEEN_REPORTS == 0 or count == args.games:
            for name, games in played.items():
                print(f"{count} games, {name}: {described(games)}", flush=True)


if __name__ == "__main__":
    main()
