"""Writes engine/questions/precedents.py from questions.txt.

After a change to the cases or the vocabulary, run `uv run python -m support.precedents` in the tests folder.
"""

from collections import defaultdict
from pathlib import Path
from textwrap import wrap
from unittest.mock import patch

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
    """Each answer that the line is read as, with each kind of word that led to it."""
    seen = []
    with patch.object(fitting, "unfamiliar", lambda want, words: seen.append((want, words)) or []):
        wants = {each.want for each in read(line).questions}
    return {(want, kind) for want, words in seen if want in wants for _, kind in kinds_of(want, words)}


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
