"""Print the running daemon's answers to a file of questions, to be scored by reading them.

One question a line. A board may follow after " | ", with ";" between its lines. Lines that start with # are skipped.

    uv run python benchmarks/questions.py questions.txt --set 16
"""

import re
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from time import perf_counter

from hexcoach.client.blocking import Client
from hexcoach.daemon import protocol as wire
from hexcoach.engine.errors import Refusal


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--set", type=int, help="for the questions that name none")
    args = parser.parse_args()
    lines = [line for line in args.file.read_text("utf-8-sig").splitlines() if line.strip() and line[0] != "#"]
    seconds = []
    with Client() as client:
        for number, line in enumerate(lines, 1):
            started = perf_counter()
            text = answer(client, line, args.set)
            seconds.append(perf_counter() - started)
            print(f"## {number}. {line}\n\n{text}")
    print(f"{len(lines)} questions, median {1000 * median(seconds):.0f} ms", file=sys.stderr)


def answer(client: Client, line: str, set: int | None) -> str:
    question, _, board = line.partition(" | ")
    in_chinese = re.search("[\u4e00-\u9fff]", question)
    request = wire.Ask(question, board.replace(";", "\n") or None, set=set, lang="zh" if in_chinese else "en")
    try:
        return "".join(reply.delta for reply in client.stream(request) if isinstance(reply, wire.Text))
    except Refusal as refusal:
        return f"Refused: {refusal.message}\n"


if __name__ == "__main__":
    main()
