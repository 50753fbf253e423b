"""What each look-up says of a name that the set lacks."""

import pytest

from hexcoach.engine.errors import Refusal
from hexcoach.engine.lookups.explore import understand
from hexcoach.engine.lookups.facts import facts
from hexcoach.engine.queries import Query
from hexcoach.engine.reading.names import find_unit
from hexcoach.engine.reading.reader import read_board
from support.reports import library


def refusal(look_up, *arguments):
    with pytest.raises(Refusal) as raised:
        look_up(*arguments, "en")
    return raised.value.message


def of_facts(name, set):
    return refusal(facts, library().games, name, set)


def of_explore(name, set):
    return refusal(understand, Query(text=name, set=set), library().games, [17, 16])


def of_unit(name, set):
    return refusal(find_unit, library().games, name, set)


def of_board(name, set):
    reading = read_board(f"set {set}\n{name}\nAhri", library().games, "en")
    return " ".join(finding.message for finding in reading.findings)


@pytest.mark.parametrize("said", [of_facts, of_explore, of_unit, of_board])
def test_a_name_of_another_set_is_placed_and_not_guessed_at(said):
    assert said("女警", 19).endswith("It is in Set 16, 17, 18.")
    assert "Did you mean Draven" in said("德来文", 19)


@pytest.mark.parametrize("said", [of_facts, of_explore, of_unit])
def test_without_a_set_a_slip_is_corrected_from_whichever_has_the_name(said):
    assert "Did you mean Yunara" in said("yunra", None)


@pytest.mark.parametrize("name", ["riftbeast emblem", "Krug Riftbeast spat"])
def test_an_emblem_that_does_not_exist(name):
    assert {said(name, set) for said in (of_facts, of_explore) for set in (18, None)} == {
        "Set 18 has no Riftbeast emblem."
    }
    said = of_board("Krug " + name.removeprefix("Krug "), 18)
    assert "Riftbeast has no emblem." in said and "could be" not in said
