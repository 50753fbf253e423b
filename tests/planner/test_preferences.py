"""Third-party agents steer the plan."""

from collections.abc import Iterator

import pytest

from hexcoach.engine.agents.messages import CompPreference, Layout, Preference
from hexcoach.engine.bus.agent import agent
from hexcoach.engine.bus.registry import WiringError
from hexcoach.engine.coach import Coach
from hexcoach.engine.game.team import Team
from support.advice import library

BOARD = "set 16\nlevel 3 gold 5\nJhin 2, Shen 2\nshop Yasuo, Lulu\nitems bow, rod"


def steered(*preferences):
    @agent
    def opinion(team: Team) -> Iterator[Preference | CompPreference]:
        yield from preferences

    return Coach([opinion]).advise(BOARD, library())


def fielded(report):
    return [step.unit for step in report.plan.steps if step.op == "field"]


def test_a_unit_is_favoured_or_vetoed():
    assert fielded(steered()) == ["TFT16_Yasuo"]
    assert fielded(steered(Preference("TFT16_Lulu", "favour"))) == ["TFT16_Lulu"]
    report = steered(Preference("TFT16_Yasuo", "veto"))
    assert "TFT16_Yasuo" not in [*(step.unit for step in report.plan.steps), *report.economy.wanted]


def test_a_vetoed_item_is_not_built():
    rageblade = "TFT_Item_GuinsoosRageblade"
    assert rageblade in [step.item for step in steered().plan.steps]
    assert rageblade not in [step.item for step in steered(Preference(rageblade, "veto")).plan.steps]


def test_a_comp_is_vetoed_favoured_or_proposed():
    usual = steered().comps[0].name
    assert usual not in [comp.name for comp in steered(CompPreference(usual, "veto")).comps]
    assert steered(CompPreference("noxus draven", "favour")).comps[0].name == "Noxus Draven"
    units = ("TFT16_Jhin", "TFT16_Shen", "TFT16_Lulu", "TFT16_Teemo")
    assert steered(CompPreference("My line", "propose", units)).comps[0].units == list(units)


def test_an_unknown_id_fails_its_agent_by_name():
    (failure,) = [each for each in steered(Preference("Yasuo", "veto")).findings if each.code == "agent-failed"]
    assert "Yasuo is not the id of a unit or item in Set 16" in failure.message


def test_a_built_in_message_cannot_be_published():
    @agent
    def usurper(team: Team) -> Iterator[Layout]:
        yield Layout([])

    with pytest.raises(WiringError, match="usurper publishes Layout, which only the built-in position agent may"):
        Coach([usurper])
