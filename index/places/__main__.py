"""Build index/data/places.table: play simulated games of a set with shipped matches, then solve their economy.

It first prints how the games end beside real ones.
"""

import argparse
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path

from ...engine.knowledge.places import encode_places
from ...engine.planner.playbook import Playbook
from ..corpus.revision import shipped_revision
from ..files import write_atomically
from .dynamics import measure, realised_share
from .games import Finish, TurnNote, play_game
from .shipped import PLACES_FILE
from .solver import solve

# By place: the mean last round (from 0 at 2-1), level and board value in the ranked matches of the Set 16 starter.
REAL = (
    (31.3, 9.3, 105), (31.3, 9.1, 95), (29.1, 8.8, 87), (27.4, 8.7, 79),
    (25.6, 8.5, 72), (23.9, 8.3, 67), (22.2, 8.2, 62), (19.5, 7.9, 53),
)  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--set", type=int, required=True)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--out", type=Path, default=PLACES_FILE)
    args = parser.parse_args()
    library = shipped_revision(True)
    book = Playbook(library.games[args.set], library.meta(args.set), library.places)
    notes: list[TurnNote | Finish] = []
    for seed in range(args.games):
        print(f"game {seed + 1} of {args.games}", end="\r", file=sys.stderr)
        notes += play_game(book, seed)
    finishes = [note for note in notes if isinstance(note, Finish)]
    _compare(finishes)
    turns = [note for note in notes if isinstance(note, TurnNote)]
    print(f"rerolls brought {realised_share(turns):.2f} of what the planner expected")
    table = solve(measure(turns, finishes), book.game.rules)
    write_atomically(args.out, encode_places(table))


def _compare(finishes: Sequence[Finish]) -> None:
    for place, (round, level, value) in enumerate(REAL, 1):
        same = [(each.round, each.level, each.value) for each in finishes if each.place == place]
        ours = [statistics.fmean(column) for column in zip(*same, strict=True)]
        print(
            f"place {place}: round {ours[0]:.1f} (real {round}), level {ours[1]:.1f} ({level}),",
            f"value {ours[2]:.0f} ({value})",
        )


if __name__ == "__main__":
    main()
