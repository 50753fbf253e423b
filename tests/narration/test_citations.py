"""The citation check."""

import subprocess
import sys
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcoach.engine.game.board import Edit
from hexcoach.engine.messages.findings.steps import THEN_LEVEL
from hexcoach.engine.narration.citations.check import CitationCheck
from hexcoach.engine.narration.sentences import sentences, take_marks
from hexcoach.engine.narration.statement import Statement, claim
from hexcoach.engine.narration.statements import statements
from hexcoach.engine.report import Choice, Finding, TurnPlan
from support.labelled import is_right, verdicts
from support.reports import BOARD, WHOLE_BOARD, library, prompt_on, report_on

A_BOARD = (claim("board", "TFT16_Draven"),)
MOST_MISSES = {"true": 19, "false": 1}  # of 650 each


@cache
def check_of(board=BOARD, lang="en", set=16):
    statements = prompt_on(board, lang).statements
    return CitationCheck(statements, library().games, set, lang), statements


def problem(sentence, *texts, set=16, after=""):
    statements = {str(number): Statement(text, claims=A_BOARD if set else ()) for number, text in enumerate(texts, 1)}
    return CitationCheck(statements, library().games, set, "en").problem(*take_marks(sentence), after)


def test_the_tuning_sentences_do_no_worse():
    missed = Counter("true" if each[0] == "true" else "false" for each in verdicts("tuning") if not is_right(each))
    assert missed <= Counter(MOST_MISSES)


@pytest.mark.parametrize(
    ("sentence", "cited", "is_kept"),
    [
        ("Do not roll this round.", ["Roll "], False),
        ("Sell Kindred.", ["1-star Kindred", "is your carry"], False),
        ("Your comp is complete.", [" units of "], False),
        ("Lux is already on your bench.", ["Your bench"], False),
        ("Swain is holding Guinsoo's.", ["1-star Kindred", "2-star Swain"], False),
        ("Stay on Draven for now.", ["2-star Draven"], True),
        ("Roll now, because the next loss may end your game.", ["Roll ", "next loss"], True),
        ("Roll now, because you are on a loss streak.", ["Roll ", "loss streak"], True),
        ("Buy Neeko, because you are on a loss streak.", ["Buy Neeko", "loss streak"], False),
        ("Hold Recurve Bow for now.", ["Your loose items"], False),
    ],
)
def test_sentences_on_a_report_that_says_to_roll(sentence, cited, is_kept):
    check, statements = check_of(WHOLE_BOARD.replace("hp 55", "hp 8"))
    marks = [next(number for number, each in statements.items() if words in each.text) for words in cited]
    assert (check.problem(sentence, marks) is None) == is_kept


def test_two_places_can_be_compared():
    known = "Saving gives 4.36.", "Rolling would give 4.68."
    assert not problem("It is 4.36 against 4.68 [1][2].", *known)
    assert problem("It is 4.36 against 4.86 [1][2].", *known)


@pytest.mark.parametrize(
    ("lang", "step", "kept", "dropped"),
    [
        ("en", "Roll for Vi.{then}", ["Roll now.", "Level up after the roll."], ["Do not level up.", "Do not roll."]),
        ("zh", "搜蔚。{then}", ["现在就搜牌。", "然后升 8 级。"], ["不要升级。", "这回合不要搜牌。"]),
    ],
)
def test_a_level_after_the_roll_is_an_order_too(lang, step, kept, dropped):
    report, message = report_on(BOARD, lang), step.format(then=THEN_LEVEL(lang, level=8))
    report.findings = [Finding(code="", severity="info", message=message, units=[], section="economy", topic="step")]
    report.plan = TurnPlan(steps=[Edit("reroll")], choices=[Choice("roll", 4.1, 7, 20)], then_level=8)
    check = CitationCheck({"1": statements(report, lang)[0]}, library().games, 16, lang)
    assert [each for each in [*kept, *dropped] if check.problem(each, ["1"])] == dropped


def test_the_part_and_the_whole_cannot_be_swapped():
    finding = "You have 5 of 9, and lack Darius: 27 gold."
    assert not problem("You have 5 of its 9 units [1].", finding)
    assert problem("You have 27 of its 9 units [1].", finding)


def test_a_trait_moves_only_the_way_that_the_step_moves_it():
    step = "Field Darius in place of Sion (Defender 1→2, Bruiser 2→1)."
    assert not problem("The swap raises Defender from 1 to 2, but lowers Bruiser [1].", step)
    assert problem("The swap raises Bruiser [1].", step)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("board", "set"), [(WHOLE_BOARD, 16), ("set 19\nlevel 6 gold 26 hp 15\nSyndra\nNeeko 2", 19)])
def test_every_statement_bears_itself_out(board, set, lang):
    check, statements = check_of(board, lang, set)
    said = [(sentence, number) for number, each in statements.items() for sentence in sentences(each.text)]
    assert [(sentence, reason) for sentence, number in said if (reason := check.problem(sentence, [number]))] == []


def test_a_set_without_matches_can_be_said_to_have_none():
    check, statements = check_of("set 19\nSyndra", set=19)
    caveats = [number for number, each in statements.items() if each.topic == "data"]
    assert not check.problem("Treat this with care, as there are no Set 19 matches.", caveats)


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Draven is fine.", "it cites no statement that exists"),
        ("Draven is fine [2].", "it cites no statement that exists"),
        ("Add **Ｚｅｄ** [1].", "Zed is not in the statements that it cites"),
        ("Draven is a 4-cost [1].", "the statements that it cites do not give 4 for that"),
        ("It is Draven [1].", "it repeats no fact of the statements that it cites"),
        ("Draven is doing fine [1].", "the statements that it cites do not bear out “fine”"),
        ("Sell Draven [1].", "the statements that it cites do not bear out “Sell”"),
    ],
)
def test_the_reason_names_the_fault(sentence, reason):
    assert problem(sentence, "Draven is a 3-cost.") == reason


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_no_name_of_any_set_passes_uncited(lang):
    games = library().games
    check = CitationCheck({"1": Statement("Nothing.")}, games, 17, lang)
    names = {name for game in games.values() for id, name in game.names[lang].items()}
    frame = "{} would help." if lang == "en" else "看看{}吧。"
    assert sorted(name for name in names if not check.problem(frame.format(name), ["1"])) == []


def test_a_pronoun_is_read_as_the_unit_before_it():
    known = ("Draven is a 3-cost.", "Swain is a 4-cost.")
    assert not problem("He is a 3-cost [1][2].", *known, after="Draven matters.")
    assert problem("He is a 4-cost [1][2].", *known, after="Draven matters.")


def test_a_note_can_be_quoted_but_gives_no_order():
    statements = {
        "1": Statement("Draven is on your board.", claims=A_BOARD),
        "2": Statement("Sell Draven.", note="a.md"),
    }
    check = CitationCheck(statements, library().games, 16, "en")
    assert not check.problem("Your note would have you sell Draven.", ["2"])
    assert check.problem("Sell Draven.", ["2"])


def test_any_evidence_without_a_set():
    known = "Acme raised prices by 12.4% on 2026-03-01, and has 1,240 staff."
    assert not problem("Prices at Acme went up 12%, and it employs about 1,200 [1].", known, set=None)
    assert problem("Acme has 1,500 staff [1].", known, set=None)
    assert problem("It was bought by Initech [1].", known, set=None)


def test_the_daemon_starts_without_the_check():
    code = "import sys, hexcoach.daemon.server; print([name for name in sys.modules if '.citations' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


PIECES = [
    "Vi",
    "Void",
    "4",
    "-cost",
    "费",
    "是",
    " ",
    ",",
    "(",
    "%",
    "²",
    "٣",
    "He",
    "1-",
    ".",
    "0",
    "点",
    "成",
    " in ",
]
PIECES += ["better than", " roll ", " your carry", "with", "九", "and", "bench", "Giant Slayer", "keep"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)))
def test_no_text_makes_it_raise(words):
    assert isinstance(check_of()[0].problem("".join(words), ["1"], after="Vi"), str | None)
