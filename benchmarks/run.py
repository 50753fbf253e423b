"""Time hexcoach beside its yardsticks, and print Markdown tables. Exits 1 if a target is missed."""

import argparse
import gzip
import importlib
import os
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))  # the benchmarks drive daemons as the tests do
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each command would be timed compiling itself

PARTS = ["reports", "search", "startup", "editing", "interfaces", "ingest", "explore", "notes", "practice"]
COLUMNS = ("what", "hexcoach", "beside", "ratio", "target", "result")


def main():
    from harness import Inputs

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"default: {' '.join(PARTS)}; also soak")
    parser.add_argument("--corpus", type=Path, nargs="+", help="Set 16 .jsonl.gz files to fit on (default: made up)")
    parser.add_argument("--unseen", type=Path, help="another, of ranked matches, to take boards from")
    parser.add_argument("--minutes", type=float, default=10, help="the length of the soak")
    args, missed = parser.parse_args(), False
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        corpus, unseen = (args.corpus, args.unseen) if args.corpus and args.unseen else _made_up(scratch)
        inputs = Inputs(corpus, unseen, scratch, args.minutes)
        for part in args.parts or PARTS:
            module = importlib.import_module(part)
            columns = getattr(module, "COLUMNS", COLUMNS)
            print(f"\n## {part}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
            for cells in module.measure(inputs):
                missed |= "MISSED" in cells
                print(f"| {' | '.join(cells)} |", flush=True)
    return int(missed)


def _made_up(scratch):
    from hexcoach.index.packs.shipped import load_pack
    from support.matches import jsonl, make_matches

    matches = make_matches(load_pack(16), 11_000)
    for name, part in (("corpus", matches[1000:]), ("unseen", matches[:1000])):
        (scratch / f"{name}.jsonl.gz").write_bytes(gzip.compress(jsonl(part), 1))
    return [scratch / "corpus.jsonl.gz"], scratch / "unseen.jsonl.gz"


if __name__ == "__main__":
    sys.exit(main())
