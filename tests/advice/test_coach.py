import random
import re
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from string import Formatter

import msgspec
import pytest

from hexcoach.engine.agents.messages import Carries
from hexcoach.engine.bus.agent import agent
from hexcoach.engine.coach import Coach
from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.team import Team
from hexcoach.engine.lookups.explain import explain, rules
from hexcoach.engine.messages.findings import items, lineup, plan, steps
from hexcoach.engine.messages.voice import Phrase, Rule
from hexcoach.engine.reading.editing import apply_edits
from hexcoach.engine.report import Finding
from support.advice import advise, check, library, random_board

BOARD = "set 16\nstage 4-2 level 4 gold 40\nKindred 2 Infinity Edge @0,3\nSwain 2\nShen 1"
EXAMPLES = [rule for rule in rules().values() if rule.example]


@pytest.mark.parametrize("rule", EXAMPLES, ids=lambda rule: rule.code)
def test_each_example_gives_its_finding_in_both_languages(rule):
    for lang in ("en", "zh"):
        found = [finding for finding in advise(rule.example, lang, set=None).findings if finding.code == rule.code]
        assert found
        assert bool(re.search("[\u4e00-\u9fff]", found[0].message)) or lang == "en"


def test_both_languages_use_the_same_values():
    entries = [entry for module in (items, lineup, plan, steps) for entry in vars(module).values()]
    phrases = [entry.message if isinstance(entry, Rule) else entry for entry in entries]
    for phrase in filter(lambda entry: isinstance(entry, Phrase), phrases):
        english, chinese = ({part[1] for part in Formatter().parse(text)} - {None} for text in (phrase.en, phrase.zh))
        assert english == chinese, phrase


def test_explain_takes_a_code_as_typed_and_offers_close_ones():
    assert [each.code for each in explain(" Exposed_Carry", "en")] == ["exposed-carry"]
    assert {"exposed-carry", "low-stars", "unknown-unit"} <= {each.code for each in explain("", "zh")}
    with pytest.raises(Refusal, match="Close: exposed-carry"):
        explain("exposed-cary", "en")


def test_what_matters_most_comes_first_and_the_data_last():
    codes = [
        finding.code for finding in advise(BOARD.replace("40", "1") + "\nNobody 2", today=date(2030, 1, 1)).findings
    ]
    assert codes[0] == "unknown-unit"
    assert codes.index("save-gold") < codes.index("exposed-carry") < codes.index("comp-ahead")
    assert codes[-1] == "stale-data"


def test_the_data_is_flagged_once_with_the_command_that_fixes_it():
    def flags(board, **options):
        return [(each.code, each.message) for each in advise(board, **options).findings if each.agent == "basis"]

    newest = date.fromisoformat(library().meta(16).basis.newest)
    assert flags(BOARD) == flags(BOARD, today=newest) == []
    assert flags(BOARD, today=date(2030, 1, 1)) == flags(BOARD, today=date(2031, 1, 1)) != []
    [(code, message)] = flags(BOARD, starter=False, today=date(2030, 1, 1))
    assert code == "no-matches"
    assert "hexcoach crawl" in message


@agent
def cheer(carries: Carries) -> Iterator[Finding]:
    yield Finding(code="cheer", severity="hint", message="Go!", units=[piece.unit.id for piece in carries.pieces])


@agent
def broken(team: Team) -> Iterator[Finding]:
    yield Finding(code="half-said", severity="info", message="I was going to", units=[])
    raise KeyError("gone")


def test_a_third_party_agent_joins_and_a_failing_one_costs_only_its_own_findings():
    report = Coach([cheer, broken]).advise(BOARD, library(), trace=True)
    theirs = [(each.agent, each.code) for each in report.findings if each.agent in ("cheer", "broken")]
    assert theirs == [("broken", "agent-failed"), ("cheer", "cheer")]
    assert report.comps == advise(BOARD).comps
    assert "cheer" in next(step for step in report.trace if step.agent == "power").sent["Carries"]


def test_the_agent_in_the_manual_works():
    manual = (Path(__file__).parents[2] / "docs/agents.md").read_text("utf-8")
    scope = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], scope)
    findings = Coach([scope["lone_carry"]]).advise(BOARD, library()).findings
    assert [each.message for each in findings if each.agent == "lone_carry"] == ["Kindred is your only carry."]


def test_a_malformed_finding_counts_as_its_agents_failure():
    @agent
    def sloppy(team: Team) -> Iterator[Finding]:
        yield Finding(code="odd", severity="fatal", message=None, units=None)

    findings = Coach([sloppy]).advise(BOARD, library()).findings
    assert [each.code for each in findings if each.agent == "sloppy"] == ["agent-failed"]


def test_a_board_with_only_a_bench_is_told_whom_to_field():
    check("level 2\nbench Jhin 2, Sona 1", "field-unit", "Field Jhin, Sona.")


def test_failing_models_leave_the_rules_working(monkeypatch):
    monkeypatch.setattr(library().meta(16), "appraise", lambda team: 1 / 0)
    check(BOARD, "agent-failed", "The appraisal agent failed")
    check(BOARD, "exposed-carry", "Move Kindred")
    assert advise(BOARD).comps == []


def ids_in(value, known):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key not in ("apply", "fixes", "owned", "taken", "references")]
    if isinstance(value, list | tuple):
        return {id for each in value for id in ids_in(each, known)}
    return {value} if value in known else set()


@pytest.mark.parametrize("number", [16, 17, 18, 19])
def test_any_board_gets_a_whole_steady_report_whose_fixes_apply(number):
    rng, games = random.Random(number), library().games
    game, fresh = games[number], Coach()
    for _ in range(80):
        board, lang = random_board(rng, game), rng.choice(["en", "zh"])
        report = advise(board, lang)
        assert [each.message for each in report.findings if each.code == "agent-failed"] == []
        assert msgspec.json.encode(report) == msgspec.json.encode(fresh.advise(board, library(), lang))
        assert ids_in(msgspec.to_builtins(report), game.names[lang]) <= report.names.keys()
        assert len({(hex.row, hex.col) for hex in report.layout}) == len(report.layout)
        for finding in report.findings:
            for fix in finding.fixes:
                after = apply_edits(board, fix.edits, games, lang).board
                if finding.agent == "position" and not (then := advise(after)).plan.steps:
                    assert not [each for each in then.findings if each.agent == "position" and each.fixes]
