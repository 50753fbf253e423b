"""The digests that come with hexcoach.

    python -m hexcoach.index.fitting.starter --source "where the matches are from" FILE...

fits one for each set in the match files, and writes it into the package with the explorer's stored answers.
"""

import argparse
import sys
from pathlib import Path

from ...engine.knowledge.digest import Digest, decode_digest, encode_digest
from ..files import write_atomically

FOLDER = Path(__file__).resolve().parent.parent / "data" / "digests"


def load_starter(set: int) -> Digest | None:
    path = FOLDER / _file_name(set)
    return decode_digest(path.read_bytes()) if path.exists() else None


def main() -> None:
    from ..explorer.starter import answers_file, encoded_answers
    from ..matches.merging import merge
    from ..matches.reader import read_matches
    from ..packs.shipped import load_pack, shipped_sets
    from .fit import fit_digest

    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--source", help="shown in every report that rests on them (default: the files' names)")
    parser.add_argument("--into", type=Path, default=FOLDER, metavar="FOLDER")
    parser.add_argument("--answers-only", action="store_true", help="keep the digests that are in that folder")
    args = parser.parse_args()
    try:
        files = [read_matches(path) for path in args.files]
    except OSError as error:
        sys.exit(str(error))
    for path, file in zip(args.files, files, strict=True):
        if file.problem or not file.tables:
            sys.exit(f"{path}: {file.problem or 'no usable match'}")
    source = args.source or ", ".join(sorted(path.name for path in args.files))
    for number in sorted({number for file in files for number in file.tables}):
        if number not in shipped_sets():
            sys.exit(f"Set {number} has no shipped pack")
        table = merge([file.tables[number] for file in files if number in file.tables])
        pack, path = load_pack(number), args.into / _file_name(number)
        if not args.answers_only:
            fitted = fit_digest(table, pack, source, lambda message, *_: print(message, end="   \r"))
            write_atomically(path, encode_digest(fitted))
        data = path.read_bytes()
        digest = decode_digest(data)
        answers = encoded_answers(table, pack, digest)
        write_atomically(args.into / answers_file(number), answers)
        sizes = f"{len(data):,} bytes of digest and {len(answers):,} of answers"
        print(f"Set {number}: {digest.matches:,} matches, {len(digest.comps)} comps, {sizes}")


def _file_name(set: int) -> str:
    return f"set{set}.digest"


if __name__ == "__main__":
    main()
