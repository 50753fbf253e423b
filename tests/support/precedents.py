"""Writes engine/questions/precedents.py from questions.txt.

After a change to the cases or the vocabulary, run `uv run python -m support.precedents` in the tests folder.
"""

import re
from collections import defaultdict
from pathlib import Path
from textwrap import wrap
from unittest.mock import patch

from hexcoach.engine.messages.prose.understood import WANTS
from hexcoach.engine.questions import fitting
from hexcoach.engine.questions.familiar import kinds_of
from hexcoach.engine.questions.reader import read_question
from support.advice import library

TESTS = Path(__file__).parents[1]
CASES = dict(line.split(" => ") for line in (TESTS / "research/questions.txt").read_text("utf-8").splitlines())
WITH_A_BOARD, DECLINED = "[board] ", "not understood"
HEADING = '''"""By answer, the kinds of word in checked questions. tests/support/precedents.py writes this file."""

PRECEDENTS = {
'''


def read(line):
    return read_question(line.removeprefix(WITH_A_BOARD), library().games, 16, "en", line.startswith(WITH_A_BOARD))


def kinds_in(line):
    """Each answer that the line is to be read as, with each kind of word that leads to it."""
    heads = {re.split("[:;]", part)[0] for part in CASES[line].split(" | ")}
    wants, seen = {want for want, phrase in WANTS.items() if phrase.en in heads}, []
    with (
        patch.object(fitting, "gives", lambda want, sought: want in wants),
        patch.object(fitting, "unfamiliar", lambda want, words: seen.append((want, words)) or []),
    ):
        read(line)
    if len(wants) > 1:  # the text is tried as a whole before its parts are
        seen = dict(seen).items()
    return {(want, kind) for want, words in seen for _, kind in kinds_of(want, words)}


def precedents():
    found = defaultdict(set)
    for line in (line for line, expected in CASES.items() if expected != DECLINED):
        for want, kind in kinds_in(line):
            found[want].add(kind)
    return {want: " ".join(sorted(found[want])) for want in sorted(found)}


def main():
    text = HEADING
    for want, kinds in precedents().items():
        lines = wrap(kinds, 108, break_long_words=False, drop_whitespace=False)
        text += f'    "{want}": (\n' + "".join(f'        "{line}"\n' for line in lines) + "    ),\n"
    (TESTS.parent / "engine/questions/precedents.py").write_text(text + "}  # fmt: skip\n", "utf-8")


if __name__ == "__main__":
    main()
