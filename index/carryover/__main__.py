"""Build index/data/priors.json from Riot matches of sets that have a shipped pack.

    python -m hexcoach.index.carryover MATCHES... --source "where they come from" --out index/data/priors.json

With matches of several sets, it also prints how priors fitted without each set do on that set,
which is the test that matters for a new one.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ...engine.game.gameset import GameSet
from ...engine.knowledge.from_pack.meta import PackMeta
from ..backtest.measures import measure
from ..files import write_atomically
from ..fitting.boards import resolve, vocabulary_of
from ..matches.merging import merge
from ..matches.reader import read_matches
from ..matches.table import MatchTable
from ..packs.shipped import load_pack, shipped_sets
from .fit import fit_figures, with_yardstick
from .sample import sample_of

_MATCHES_PER_SET = 6000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("matches", nargs="+", type=Path)
    parser.add_argument("--source", required=True, help="a credit for the matches, kept in the file")
    parser.add_argument("--out", required=True, type=Path)
    args = parser.parse_args()

    games = {number: GameSet(load_pack(number)) for number in sorted(shipped_sets())}
    tables: dict[int, list[MatchTable]] = defaultdict(list)
    for path in args.matches:
        print("reading", path, flush=True)
        for number, table in read_matches(path).tables.items():
            tables[number].append(table)
    merged = {number: merge(tables[number]) for number in games if number in tables}
    boards = {n: resolve(table, games[n], vocabulary_of(table, games[n])) for n, table in merged.items()}
    samples = [sample_of(games[number], table, _MATCHES_PER_SET) for number, table in merged.items()]
    samples = [sample for sample in samples if sample.lobbies]
    if not samples:
        parser.error("these files hold no whole ranked match of a shipped set")

    priors = replace(with_yardstick(fit_figures(samples, games.values()), boards.values()), source=args.source)
    write_atomically(args.out, msgspec.json.format(msgspec.json.encode(priors), indent=1) + b"\n")
    for sample in samples:
        game = sample.game
        print(f"Set {game.number}, {len(sample.lobbies):,} matches")
        print("  fitted on all sets:", measure(PackMeta(game, priors), sample), flush=True)
        if others := [other for other in samples if other is not sample]:
            carried = fit_figures(others, [other for other in games.values() if other is not game])
            carried = with_yardstick(carried, [boards[other.game.number] for other in others])
            print("  on the others only:", measure(PackMeta(game, carried), sample), flush=True)


if __name__ == "__main__":
    main()
