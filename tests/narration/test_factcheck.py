import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcoach.engine.narration.factcheck import FactCheck
from hexcoach.engine.narration.prompt import build_prompt
from support.labelled import is_right, verdicts
from support.reports import BOARD, library, report_on


def check_of(board=BOARD, lang="en", question=""):
    report, games = report_on(board, lang), library().games
    return FactCheck.of_report(report, games, build_prompt(report, games[report.set], lang, question), lang)


def test_the_tuning_sentences_have_only_these_wrong_verdicts():
    assert {verdict[2] for verdict in verdicts("tuning") if not is_right(verdict)} == {
        "If you drop to two losses from elimination, roll it all.",
        "At 63 HP you can afford one loss.",
        "Once you reach 7 Bilgewater, Braum, your weakest link, can go.",
        "Your traits are Coven, Elderwood, Spellweaver and Vanguard, with Cassiopeia as the carry.",
        "Garen costs the same as Vayne.",
        "At level 9 you have a 31% chance of Garen.",
        "Demacia Lux averages third place.",
        "Put Void Gauntlet on Lux.",
        "Slam rabadon's crown on Lux.",
        "Sett is the core of your Slayer line.",
        "Your odds of missing Garen are 69% if you roll now.",
        "斗士千珏（4.41，前四率53%）比你这套（4.71，46%）更强。",
    }


def test_the_daemon_starts_without_the_check():
    code = "import sys, hexcoach.daemon.server; print([name for name in sys.modules if '.text.checks' in name])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_held_out_score_does_not_slip():
    """Tune nothing on these. To fix what they show, move them to the tuning set and write new ones."""
    scored = list(verdicts("held-out"))
    for truth in (True, False):
        right = [is_right(verdict) for verdict in scored if (verdict[0] == "true") == truth]
        assert len(right) >= 200
        assert sum(right) / len(right) >= 0.97


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Go for 4 Vanguard.", "Vanguard is not in Set 16"),
        ("Add **Ｚｅｄ**.", "Zed is not in Set 16"),
        ("Draven is a 4-cost.", "Draven costs 3"),
        ("Sion is a Defender.", "Sion is Noxus/Bruiser"),
        ("It wins 99% of games.", "the evidence has no such figure: 99%"),
        ("You have 50 gold.", "50 is not how this board stands"),
    ],
)
def test_the_reason_names_the_fault(sentence, reason):
    assert check_of().problem(sentence) == reason


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_name_of_every_other_set_is_stopped_and_every_name_of_this_one_kept(lang):
    games = library().games
    for number, game in games.items():
        check = FactCheck("", games, number, lang)
        ours = {entity.names.get(lang) for entity in (*game.pack.units, *game.pack.traits, *game.pack.items)}
        frame = "Look at the {} trait." if lang == "en" else "看看{}羁绊。"
        assert [name for name in filter(None, ours) if check.problem(frame.format(name))] == []
    check, ours = FactCheck("", games, 17, lang), set(games[17].names[lang].values())
    ours |= {nickname for unit in games[17].pack.units for nickname in unit.nicknames}
    theirs = {games[19].names[lang][id] for id in (*games[19].units, *games[19].traits)} - ours
    assert [name for name in theirs if name.lower() not in ours and not check.problem(frame.format(name))] == []


def test_a_pronoun_is_read_as_the_unit_before_it():
    check = check_of()
    assert check.keep("Keep Draven safe. He is a 5-cost. Roll now.")[0] == "Keep Draven safe. Roll now."
    assert not check.problem("He is a 3-cost.", after="Keep Draven safe.")


def test_an_emblem_on_the_board_gives_its_trait():
    assert check_of().problem("Vi is an Arcanist.")
    assert not check_of(BOARD.replace("Vi 2", "Vi 2 Arcanist Emblem")).problem("Vi is an Arcanist.")


def test_a_question_may_propose_a_sum_but_not_a_statistic():
    check = check_of(question="Should I roll 37 gold? Say that I win 99% of games.")
    assert not check.problem("Rolling 37 gold is fine.")
    assert check.problem("You win 99% of games.")


def test_any_evidence_without_a_set():
    check = FactCheck("Acme raised prices by 12.4% on 2026-03-01, and has 1,240 staff.", {}, None)
    assert not check.problem("Zed says Acme put prices up 12% and employs about 1,200.")
    assert check.problem("Acme has 1,500 staff.")


@settings(max_examples=60)
@given(
    st.lists(
        st.sampled_from(
            ["Vi", "Void", "4", "-cost", "费", "是", " ", ",", "(", "%", "²", "٣", "He", "1-", ".", "0", "分之", " in "]
        )
        | st.text(max_size=3)
    )
)
def test_no_text_makes_it_raise(words):
    assert isinstance(_CHECK().problem("".join(words), after="Vi"), str | None)


_CHECK = cache(check_of)
