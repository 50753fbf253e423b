import pytest

from hexcoach.engine.planner.evidence import evidence
from hexcoach.engine.report import Effect
from support.advice import advise, check, edited, library, named


def built(board, **options):
    report = advise(board, **options)
    edits = [finding.fixes[0].edits[0] for finding in report.findings if finding.code in ("build-item", "equip-item")]
    names = library().games[report.set].names["en"]
    return {names[edit.item]: names[edit.unit] for edit in edits}


@pytest.mark.parametrize("starter", [True, False])
def test_components_go_to_those_who_use_them_and_are_used_once(starter):
    board = "Ashe 2\nBraum 2\nitems Recurve Bow, Needlessly Large Rod, Chain Vest, Chain Vest"
    assert built(board, starter=starter) == {"Guinsoo's Rageblade": "Ashe", "Bramble Vest": "Braum"}


def test_a_held_component_is_finished_in_place():
    board = "Ashe 2 Infinity Edge, Kraken's Fury, Recurve Bow\nBraum 2\nitems Needlessly Large Rod"
    finding = check(board, "build-item", "Build Guinsoo's Rageblade")
    after = advise(edited(board, finding.fixes[0].edits))
    assert named(after, after.units[0].items) == ["Infinity Edge", "Kraken's Fury", "Guinsoo's Rageblade"]


def test_a_full_holder_gets_nothing():
    board = "Ashe 2 Infinity Edge, Kraken's Fury, Deathblade\nJhin 2\nBraum 2 Thief's Gloves\nitems Giant Slayer"
    assert built(board) == {"Giant Slayer": "Jhin"}
    assert {advice.unit for advice in advise(board).items} <= {"TFT16_Jhin"}


def test_suggestions_carry_evidence_and_say_what_can_be_built():
    report = advise("Kindred 2 Infinity Edge, Kraken's Fury\nSwain 2\nitems Recurve Bow, Needlessly Large Rod")
    first = report.items[0].suggestions[0]
    assert (report.names[first.id], first.ready) == ("Guinsoo's Rageblade", True)
    assert first.effect.games > 1000
    assert first.effect.low <= first.effect.delta <= first.effect.high
    assert not any(each.ready for each in report.items[0].suggestions[1:])


def test_an_emblem_goes_to_a_unit_that_lacks_its_trait():
    check("Jhin 2\nShen 2\nVi 2\nitems Ionia Emblem", "emblem-holder", "Put Ionia Emblem on Vi (Ionia 2→3)")
    check("Jhin 2\nShen 2\nitems Ionia Emblem", "emblem-holder", None)


def test_an_extra_slot_does_not_cost_the_carry_an_item():
    check("Jhin 2\nShen 2\nSona 1\nitems Spatula, Spatula", "extra-slot", "Put Tactician's Crown on Sona")


def test_gaps_close_one_after_the_other():
    board = "Ashe 2 Red Buff, Infinity Edge, Deathblade\nBraum 2 Warmog's Armor, Bramble Vest, Crownguard\nSion 2 {}"
    check(board.replace("Red Buff", "Giant Slayer").format(""), "no-antiheal", "You have no anti-heal item")
    check(board.format(""), "no-armor-shred", "Your carry deals physical damage")
    closed = advise(board.format("Evenshroud"))
    assert not [each for each in closed.findings if each.code in ("no-antiheal", "no-armor-shred", "no-resist-shred")]


def test_a_holder_that_should_be_sold_gets_no_next_item():
    board = "Jhin 2 Guinsoo's Rageblade, Infinity Edge\nKindred 2\nSwain 2"
    check(board, "hand-over-items", "Kindred would do far more with Guinsoo's Rageblade, Infinity Edge. Sell Jhin")
    check(board, "next-item", None)


@pytest.mark.parametrize(
    ("effect", "said"),
    [
        (None, ""),
        (Effect(4210, -0.12, -0.18, -0.06), " Final boards with it place 0.12 better (±0.06, 4,210 games)."),
        (Effect(900, 0.3, 0.2, 0.4), " Final boards with it place 0.30 worse, though (±0.10, 900 games)."),
        (Effect(300, -0.1, -0.3, 0.1), " Final boards with it place about average (-0.10 ±0.20, 300 games)."),
        (Effect(12, -0.5, -0.9, -0.1, thin=True), " Too few games (12) to tell how it places."),
    ],
)
def test_evidence_claims_no_more_than_its_interval(effect, said):
    assert evidence(effect, "en") == said


def test_a_common_choice_that_does_worse_is_passed_over_and_named(monkeypatch):
    board = "Kindred 2 Infinity Edge\nSwain 2"
    report = advise(board)
    common, other = (each.id for each in report.items[0].suggestions[:2])
    effects = {common: Effect(5000, 0.2, 0.15, 0.25), other: Effect(2000, -0.1, -0.2, -0.05)}
    monkeypatch.setattr(library().meta(16), "item_effect", lambda unit, item: effects.get(item))
    finding = check(board, "next-item", f"The next item for Kindred: {report.names[other]}.")
    assert f"{report.names[common]} is the more common choice, but places 0.20 worse" in finding.message
    assert advise(board).items[0].suggestions[0].id == common
