"""A model's stream, made into four sections of checked sentences."""

import pytest

from hexcoach.engine.narration.draft import Draft
from hexcoach.engine.narration.factcheck import FactCheck
from support.model_server import pieces
from support.reports import ANSWER, HEADINGS, library, sections_of

FALLBACK = ["T1.", "T2.", "T3.", "T4."]


def new_draft(lang="en"):
    return Draft(FactCheck("Average place 4.25.", library().games, 16, lang), FALLBACK, lang)


def drafted(text, whole=True, lang="en", size=3):
    draft = new_draft(lang)
    shown = "".join(map(draft.feed, pieces(text, size))) + draft.close(whole)
    return list(sections_of(shown).values()), draft


def test_a_sentence_is_held_until_it_is_whole():
    draft = new_draft()
    assert draft.feed("## Board\nIt averages 4.") == ""
    assert draft.feed("25 with Dr. Mundo") == ""
    assert draft.feed(" in front. Add Z") == "## Board\n\nIt averages 4.25 with Dr. Mundo in front."
    assert draft.feed("ed. ") == ""


@pytest.mark.parametrize("size", [1, 4, 1000])
def test_a_good_answer_comes_through_however_it_is_cut(size):
    bodies, draft = drafted(ANSWER, size=size)
    assert bodies == ["Draven carries.", "Stay Noxus.", "Roll now.", "Hide Draven."]
    assert (draft.source, draft.dropped) == ("model", [])


def test_missing_and_emptied_sections_come_from_the_template():
    bodies, draft = drafted("Sure!\n## Board\nAdd Zed. He is great.\n## Economy\nRoll now.")
    assert bodies == ["T1.", "T2.", "Roll now.", "T4."]
    assert draft.source == "mixed"
    assert [each.sentence for each in draft.dropped] == ["Sure!", "Add Zed.", "He is great."]


def test_headings_in_any_style_and_order():
    text = "```markdown\n# 1. Economy\nSave.\n**Board:**\nFine.\n### Carries\nDraven.\n"
    text += "## 📋 Game plan\nWait.\nItems:\nSlam.\n```"
    draft = new_draft()
    assert sections_of(draft.feed(text) + draft.close(True)) == dict(
        zip(HEADINGS, ["Fine.\n\nDraven.", "Wait.", "Save.", "Slam."], strict=True)
    )


def test_chinese():
    bodies, _ = drafted("## 场面\n靠德莱文输出。再补一个劫！前排够用。\n## 二、计划\n继续走诺克萨斯。", lang="zh")
    assert bodies == ["靠德莱文输出。前排够用。", "继续走诺克萨斯。", "T3.", "T4."]


def test_lists_survive_the_loss_of_a_sentence():
    bodies, _ = drafted("## Board\n1. Add Zed. Keep Vi.\n2. Add Jax.\n3. **Roll. Stop.**\n\nDone.")
    assert bodies[0] == "- Keep Vi.\n- Roll. Stop.\n\nDone."


def test_the_half_sentence_of_a_cut_stream_is_not_shown():
    assert drafted("## Board\nKeep Vi. Do not", whole=False)[0][0] == "Keep Vi."


def test_links_markup_escape_codes_and_loops_do_not_get_through():
    again = "Keep Draven in the corner. "
    bodies, _ = drafted(f"## Board\nSee [this](x). Go to www.example.test now. <b>Hi</b>. {again * 3}Vi\x1b ## holds.")
    assert bodies[0] == f"{again}Vi  holds."
