"""A model's stream, made into four sections of checked sentences."""

import pytest

from hexcoach.engine.narration.citations.check import CitationCheck
from hexcoach.engine.narration.draft import Draft
from hexcoach.engine.narration.statement import Statement, claim
from support.model_server import pieces
from support.reports import ANSWER, HEADINGS, library, sections_of

SECTIONS = ("board", "plan", "economy", "items")
KNOWN = {"1": Statement("Dr. Mundo, Vi and Draven average 4.25."), "2": Statement("So it is.")}


def new_draft(lang="en", **heads):
    fallback = {section: f"T{number}." for number, section in enumerate(SECTIONS, 1)}
    return Draft(CitationCheck(KNOWN, library().games, 16, lang), dict.fromkeys(SECTIONS, "") | heads, fallback, lang)


def drafted(text, whole=True, lang="en", size=3, **heads):
    draft = new_draft(lang, **heads)
    shown = "".join(map(draft.feed, pieces(text, size))) + draft.close(whole)
    return list(sections_of(shown).values()), draft


def test_a_sentence_is_held_until_it_is_whole():
    draft = new_draft()
    assert draft.feed("## Board\nIt averages 4.") == ""
    assert draft.feed("25 with Dr. Mundo. ") == ""
    assert draft.feed("[1] Add Z") == "## Board\n\nIt averages 4.25 with Dr. Mundo."
    assert draft.feed("ed [1].\n") == ""


@pytest.mark.parametrize("size", [1, 4, 1000])
def test_a_good_answer_comes_through_however_it_is_cut(size):
    bodies, draft = drafted(ANSWER, size=size)
    assert bodies == [f"The report does not say {word}." for word in ("how", "when", "why", "where")]
    assert (draft.source, draft.dropped) == ("model", [])


@pytest.mark.parametrize("size", [1, 1000])
@pytest.mark.parametrize(
    "cited",
    [
        "{} [1][2]. ",
        "{}. [1][2] ",
        "{}.[1] [2] ",
        "{} [1, 2]. ",
        "{} [2], [1]. ",
        "{}【1】【2】. ",
        "{}. ［１］ ",
        "{}. [1]. ",
    ],
)
def test_marks_are_taken_in_any_style_and_never_shown(cited, size):
    bodies, draft = drafted("## Board\n" + cited.format("Vi is fine") + cited.format("Draven too"), size=size)
    assert (bodies[0], draft.dropped) == ("Vi is fine. Draven too.", [])


def test_a_model_that_copies_the_statements_gives_the_template():
    bodies, draft = drafted("## Board\n[1] Dr. Mundo, Vi and Draven average 4.25.\n[2] So it is.")
    assert (bodies[0], draft.source) == ("T1.", "template")


def test_a_head_is_printed_whatever_the_model_writes():
    bodies, _ = drafted("## Plan\nVi is fine [1].\n## Economy\nNonsense.", plan="1. Buy Vi.", economy="2. Roll.")
    assert bodies[1:3] == ["1. Buy Vi.\n\nVi is fine.", "2. Roll.\n\nT3."]


def test_missing_and_emptied_sections_come_from_the_template():
    bodies, draft = drafted("Sure!\n## Board\nAdd Zed [1]. He is great [1].\n## Economy\nGold matters [2].")
    assert bodies == ["T1.", "T2.", "Gold matters.", "T4."]
    assert draft.source == "mixed"
    assert [each.sentence for each in draft.dropped] == ["Sure!", "Add Zed.", "He is great."]


def test_headings_in_any_style_and_order():
    text = "```markdown\n# 1. Economy\nRich [1].\n**Board:**\nFine [1].\n### Carries\nDraven [1].\n"
    text += "## 📋 Game plan\nClear [1].\nItems:\nFew [1].\n```"
    draft = new_draft()
    assert sections_of(draft.feed(text) + draft.close(True)) == dict(
        zip(HEADINGS, ["Fine.\n\nDraven.", "Clear.", "Rich.", "Few."], strict=True)
    )


def test_chinese():
    bodies, _ = drafted(
        "## 场面\n靠德莱文输出[1]。再补一个劫！[1]前排够用。【2】\n## 二、计划\n稳住［２］。", lang="zh"
    )
    assert bodies == ["靠德莱文输出。前排够用。", "稳住。", "T3.", "T4."]


def test_lists_survive_the_loss_of_a_sentence():
    bodies, _ = drafted(
        "## Board\n1. Add Zed [1]. Keep Vi [1].\n2. Add Jax [1].\n3. **Calm [1]. Easy [1].**\n\nDone [1]."
    )
    assert bodies[0] == "- Keep Vi.\n- Calm. Easy.\n\nDone."


def test_the_half_sentence_of_a_cut_stream_is_not_shown():
    assert drafted("## Board\nKeep Vi [1]. Vi is [1]", whole=False)[0][0] == "Keep Vi."


def test_links_markup_broken_marks_escape_codes_and_loops_do_not_get_through():
    again = "Draven is the one that matters"
    text = "See [this](x) [1]. Go to www.example.test [1]. <b>Hi</b> [1]. Fine [1] [n]. "
    bodies, _ = drafted(f"## Board\n{text}{f'{again} [1]. ' * 3}Vi\x1b ## lasts [1].")
    assert bodies[0] == f"{again}. Vi  lasts."


@pytest.mark.parametrize(
    ("lang", "sentence", "shown", "lost"),
    [
        ("en", "Vi averages 4.25, so she is unbeatable [1].", "Vi averages 4.25.", "so she is unbeatable."),
        ("zh", "因为蔚平均 4.25，所以劫更好[1]。", "蔚平均 4.25。", "所以劫更好。"),
    ],
)
def test_a_fact_is_kept_when_only_its_conclusion_fails(lang, sentence, shown, lost):
    known = {"1": Statement("Vi averages 4.25.", claims=(claim("board", "TFT16_Vi"),))}
    fallback = dict.fromkeys(SECTIONS, "T.")
    draft = Draft(CitationCheck(known, library().games, 16, lang), dict.fromkeys(SECTIONS, ""), fallback, lang)
    text = draft.feed(f"## Board\n{sentence}\n") + draft.close(True)
    assert next(iter(sections_of(text).values())) == shown
    assert [each.sentence for each in draft.dropped] == [lost]
