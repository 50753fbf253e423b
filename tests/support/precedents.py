"""Writes engine/questions/precedents.py from questions.txt.

After a change to the cases or the vocabulary, run `uv run python -m support.precedents` in the tests folder.
"""

import re
from collections import defaultdict
from functools import reduce
from operator import or_
from pathlib import Path
from textwrap import wrap
from unittest.mock import patch

from hexcoach.engine.messages.prose.understood import WANTS
from hexcoach.engine.questions import fitting
from hexcoach.engine.questions.familiar import is_in_use, kinds_of
from hexcoach.engine.questions.frames.order import FRAMES
from hexcoach.engine.questions.reader import read_question
from hexcoach.engine.questions.senses import WORDLESS, Sense
from hexcoach.engine.questions.words import Word
from support.advice import library

TESTS = Path(__file__).parents[1]
CASES = dict(line.split(" => ") for line in (TESTS / "research/questions.txt").read_text("utf-8").splitlines())
WIDTH = 120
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
        patch.object(fitting, "gives", lambda frame, sought: frame.want in wants),
        patch.object(fitting, "unfamiliar", lambda frame, words: seen.append((frame.want, words)) or []),
    ):
        read(line)
    if len(wants) > 1:  # the text is tried as a whole before its parts are
        seen = dict(seen).items()
    return {(want, kind) for want, words in seen for _, kind in kinds_of(want, words)}


def is_needless(want, kind):
    """The guard never looks it up, as each frame of that answer either has a use for all of its senses or for none."""
    if not kind.isupper():
        return False
    word = Word(text=kind, senses=reduce(or_, (Sense[name] for name in kind.split("+"))))
    frames = [frame for frame in FRAMES if frame.want == want and word.means(frame.uses)]
    return not word.means(WORDLESS) and all(is_in_use(word, frame) for frame in frames)


def precedents():
    found = defaultdict(set)
    for line in (line for line, expected in CASES.items() if expected != DECLINED):
        for want, kind in kinds_in(line):
            found[want].add(kind)
    needed = {want: sorted(kind for kind in found[want] if not is_needless(want, kind)) for want in sorted(found)}
    return {want: " ".join(kinds) for want, kinds in needed.items() if kinds}


def main():
    text = HEADING
    for want, kinds in precedents().items():
        lines = wrap(kinds, 108, break_long_words=False, drop_whitespace=False)
        if len(line := f'    "{want}": "{kinds}",\n') > WIDTH:
            line = f'    "{want}": (\n' + "".join(f'        "{each}"\n' for each in lines) + "    ),\n"
        text += line
    (TESTS.parent / "engine/questions/precedents.py").write_text(text + "}  # fmt: skip\n", "utf-8")


if __name__ == "__main__":
    main()
