import pytest

from support.advice import advise, check, edited, library, named

FRONT = "Swain 2\nShen 2\n"


def built(board, **options):
    report = advise(board, **options)
    edits = [step for step in report.plan.steps if step.op == "equip"]
    names = library().games[report.set].names["en"]
    return {names[edit.item]: names[edit.unit] for edit in edits}


@pytest.mark.parametrize("starter", [True, False])
def test_components_go_to_those_who_use_them_and_are_used_once(starter):
    board = "Ashe 2\nBraum 2\nitems Recurve Bow, Needlessly Large Rod, Chain Vest, Chain Vest"
    game, made = library().games[16], built(board, starter=starter)
    items = {item.names["en"]: item for item in game.items.values() if item.kind == "completed"}
    assert sorted(part for name in made for part in items[name].recipe) == sorted(advise(board).loose_items)
    assert {holder: "ad" in items[name].tags or "speed" in items[name].tags for name, holder in made.items()} == {
        "Ashe": True,
        "Braum": False,
    }


def test_a_held_component_is_finished_in_place():
    board = "Ashe 2 Infinity Edge, Kraken's Fury, Recurve Bow\nBraum 2\nitems Needlessly Large Rod"
    finding = check(board, "build-item", "Give Ashe Guinsoo's Rageblade (Recurve Bow + Needlessly Large Rod).")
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
    assert first.gain > 0 and first.effect.games > 1000
    assert first.effect.low <= first.effect.delta <= first.effect.high
    assert not any(each.ready for each in report.items[0].suggestions[1:])


def test_an_emblem_goes_to_a_unit_that_lacks_its_trait():
    check("Jhin 2\nShen 2\nVi 2\nitems Ionia Emblem", "equip-item", "Give Vi Ionia Emblem (Ionia 2→3)")
    check("Jhin 2\nShen 2\nitems Ionia Emblem", "equip-item", None)


def test_an_extra_slot_does_not_cost_the_carry_an_item():
    check("Jhin 2\nShen 2\nSona 1\nitems Spatula, Spatula", "build-item", "Give Sona Tactician's Crown")


def test_gaps_close_one_after_the_other():
    board = "Ashe 2 Red Buff, Infinity Edge, Deathblade\nBraum 2 Warmog's Armor, Bramble Vest, Crownguard\nSion 2 {}"
    check(board.replace("Red Buff", "Giant Slayer").format(""), "no-antiheal", "You have no anti-heal item")
    check(board.format(""), "no-armor-shred", "Your carry deals physical damage")
    closed = advise(board.format("Evenshroud"))
    assert not [each for each in closed.findings if each.code in ("no-antiheal", "no-armor-shred", "no-resist-shred")]


def test_a_cheap_holder_is_sold_once_there_is_a_carry_and_a_stand_in():
    board = "level 4\nJhin 1 Guinsoo's Rageblade, Infinity Edge\nKindred 2\nSwain 2\nSion 2"
    assert advise(board).plan.steps == []
    report = advise(board + "\nbench Ashe")
    assert [step.op for step in report.plan.steps] == ["field", "sell", "equip", "equip"]
    assert built(board + "\nbench Ashe") == {"Guinsoo's Rageblade": "Kindred", "Infinity Edge": "Kindred"}


def test_a_poor_item_is_built_only_when_there_is_no_time_to_wait():
    board = (
        "stage 5-2 level 4 hp {}\nLux 2 jg, shojin\nGaren 2 warmogs, bramble\nSwain 2\nXin Zhao 2\nitems sword, sword"
    )
    assert not built(board.format(100))
    assert built(board.format(5))


@pytest.mark.parametrize(
    ("stage", "carry", "flagged"),
    [
        ("2-1", "Draven", False),
        ("3-2", "Draven", False),
        ("5-1", "Draven", True),
        ("3-2", "Lux", True),
        ("5-1", "Ashe", False),
    ],
)
def test_the_phase_sets_the_cost_from_which_a_carry_needs_items(stage, carry, flagged):
    check(f"stage {stage}\n{carry} 2\n{FRONT}", "carry-without-items", f"No items on {carry}" if flagged else None)


def test_a_bare_unit_beside_an_armed_carry_is_no_warning():
    board = f"Kindred 2 Guinsoo's Rageblade, Infinity Edge\nLux 2\n{FRONT}"
    check(board, "carry-without-items", None)
    check(board, "second-carry-without-items", "Lux can be your second carry")
