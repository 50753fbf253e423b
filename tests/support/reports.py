"""Real reports for tests of the text."""

import re
from functools import cache

from hexcoach.engine.coach import Coach
from hexcoach.engine.narration.prompt import build_prompt
from hexcoach.engine.narration.statements import statements
from hexcoach.index.corpus.revision import shipped_revision

BOARD = """set 16
stage 4-2 level 8 gold 42 hp 55
Draven 2 Infinity Edge, Last Whisper
Swain 1 Bramble Vest, Dragon's Claw
Sion 2
Briar 2
Ambessa 1
LeBlanc 2
Vi 2
Neeko 2
"""
HEADINGS = ["Board", "Plan", "Economy", "Items and positioning"]
WHOLE_BOARD = """set 16
stage 4-2 level 8 gold 42 hp 55 streak -2
Kindred 1 Guinsoo's Rageblade, Kraken's Fury @3,0
Draven 2 Infinity Edge @3,1
Ashe 2 @3,6
Swain 2 Bramble Vest @0,2
Sion 2 @0,4
Ambessa 1 @1,1
Sejuani 2 @0,5
Briar 2 @1,5
bench Braum, Teemo
shop Ambessa, Lulu, Neeko, Darius, Vi
items Recurve Bow, B.F. Sword, Giant's Belt
opponent Bob
Jinx 2
Ekko 2
"""
# It says nothing that a report could contradict.
ANSWER = (
    "## Board\nThe report does not say how [1].\n## Plan\nThe report does not say when [1][2].\n"
    "## Economy\nThe report does not say why [2].\n## Items and positioning\nThe report does not say where [1]."
)

library = cache(shipped_revision)


def report_on(board=BOARD, lang="en", question="", within=None):
    return Coach().advise(board, within or library(), lang, question=question)


def prompt_on(board=BOARD, lang="en", question="", within=None):
    report = report_on(board, lang, question, within)
    return build_prompt(statements(report, lang, library().games[report.set]), lang, question)


def sections_of(text):
    """Heading -> body, in order."""
    before, *parts = re.split(r"^## (.*)\n", text, flags=re.MULTILINE)
    assert not before
    assert len(set(parts[::2])) == len(parts[::2]) == 4
    return {heading: body.strip() for heading, body in zip(parts[::2], parts[1::2], strict=True)}
