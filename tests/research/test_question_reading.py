"""Each line of questions.txt is a question and what is understood of it. They were written along with the reader."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcoach.engine.questions import fitting
from hexcoach.engine.questions.frames.order import FRAMES
from hexcoach.engine.questions.precedents import PRECEDENTS
from hexcoach.engine.questions.wording import describe
from support.advice import library
from support.precedents import CASES, DECLINED, WITH_A_BOARD, precedents, read
from support.research import run


def understood(line):
    reading = read(line)
    return " | ".join(describe(each, library().games[reading.set], "en") for each in reading.questions) or DECLINED


def left_out(reading):
    return " ".join([*reading.aside, reading.unanswered])


def test_what_is_understood_and_that_each_frame_has_a_case(monkeypatch):
    reached, asked = set(), fitting._asked
    monkeypatch.setattr(fitting, "_asked", lambda bare, frame, *rest: reached.add(frame) or asked(bare, frame, *rest))
    assert {line: understood(line) for line in CASES} == CASES
    assert [frame for frame in FRAMES if frame not in reached] == []


def test_the_precedents_are_those_of_the_cases():
    assert precedents() == PRECEDENTS, "run tests/support/precedents.py"


def test_a_word_never_seen_with_an_answer_stops_it(monkeypatch):
    line = "how much HP do I start with"
    assert (read(line).questions, read(line).unused) == ((), ("start with",))
    monkeypatch.setattr(fitting, "unfamiliar", lambda frame, words: [])
    assert understood(line) == "HP lost in a fight"  # which was not asked


def test_one_unknown_word_stops_any_look_up_or_is_named_as_left_out():
    needing_no_details = ("an open question", "augments", "counters", "your notes")
    look_ups = [line for line, read in CASES.items() if not read.startswith(needing_no_details)]
    readings = {line: read(f"{line} zorblat") for line in look_ups[::5]}
    assert [line for line, it in readings.items() if it.questions and "zorblat" not in left_out(it)] == []


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(sorted({word for line in CASES for word in line.split()})), min_size=1, max_size=5))
def test_any_jumble_of_known_words_gets_an_answer_or_is_declined(words):
    page = run("ask", " ".join(words))
    assert page.markdown.strip()
    assert not page.work.failures


@pytest.mark.parametrize(("board", "lang"), [("Lux, Garen", "en"), ("level 7 gold 30; shop Vi, Jinx", "zh")])
def test_every_question_about_a_board_is_answered_on_a_partial_one(board, lang):
    kinds = {read.partition(";")[0].partition(":")[0]: line for line, read in CASES.items() if WITH_A_BOARD in line}
    for line in kinds.values():
        work = run("ask", line.removeprefix(WITH_A_BOARD), board=board, lang=lang).work
        assert not work.failures, line
