"""Traits, slots, and boards that cannot be."""

import gzip
import itertools
import json

import pytest

from hexcoach.engine.game.board import Board, BoardUnit
from hexcoach.engine.game.team import extra_slots, slots_used
from support.boards import GAMES, clean, codes, read, shown, traits


@pytest.mark.parametrize(
    ("text", "trait", "count"),
    [
        ("set 16 Sion Sion", "Noxus", 1),
        ("set 16 Sion, Vi Noxus Emblem", "Noxus", 2),
        ("set 16 Sion Noxus Emblem", "Noxus", 1),
        ("set 16 Sion; bonus Noxus +1", "Noxus", 2),
        ("set 16 Vi; bench Sion", "Noxus", None),
        ("set 16 Baron Nashor", "Void", 2),
        ("set 16 Aatrox, Vi Darkin Bow", "Darkin", 2),
        ("set 16 Annie Tibbers", "Arcanist", 2),
        ("set 16 Zaahen", "Warden", 1),
        ("set 17 Urgot transformed", "Mecha", 2),
        ("set 17 level 3 Urgot base", "Mecha", 1),
        ("set 17 Miss Fortune Conduit", "Conduit", 1),
        ("set 18 Elder Dragon", "Riftbeast", 2),
        ("set 18 Coven Lux", "Coven", 2),
        ("set 18 DA_18_Lux_Moonbeam", "Lunar", 2),
        ("set 19 Ahri 2, Ahri 1, Kai'Sa 3", "K/DA", 5),
        ("set 19 Ahri collab, Sona jazz", "Collab", 2),
    ],
)
def test_trait_counts(text, trait, count):
    assert traits(clean(text)).get(trait) == count


@pytest.mark.parametrize("text", ["Garen\nbench Galio", "Garen\nGalio @0,0"])
def test_galio_counts_without_a_slot_or_a_hex(text):
    team = clean(text)
    assert (shown(team), traits(team)["Demacia"], slots_used(team.pieces), team.bench) == ("Garen; Galio", 2, 1, ())


def test_slots():
    team = clean("Baron Nashor, Tibbers, Atakhan, Vi Tactician's Crown")
    assert (slots_used(team.pieces), extra_slots(team.game, team.pieces, team.traits)) == (4, 1)


@pytest.mark.parametrize(("level", "count"), [(3, 3), (4, 4), (5, 6)])
def test_free_slots_are_taken_as_transformed_mechas(level, count):
    reading = read(f"level {level} Urgot, Aurelion Sol, The Mighty Mech", set=17)
    assert traits(reading.team)["Mecha"] == count
    assert [each.code for each in reading.findings] == ["form-assumed"] * (count > 3)


def test_a_chosen_trait_is_assumed_only_when_one_choice_gains_a_tier():
    reading = read("Miss Fortune, Zoe", set=17)
    assert (traits(reading.team)["Conduit"], reading.findings[0].code) == (2, "trait-assumed")
    assert codes("Miss Fortune, Zoe, Jinx", set=17) == codes("Lux", set=18) == ["trait-not-chosen"]
    assert codes(Board(units=[BoardUnit("Lux", form="Sniper")]), set=18) == ["unknown-form"]


def test_the_same_item_twice_is_legal_unless_it_is_unique():
    assert codes("Kindred guinsoo guinsoo, Vi Void Emblem, Sion Void Emblem") == []
    assert codes("Vi Void Emblem, Void Emblem") == ["unique-twice"]


def test_a_fourth_item_is_kept_and_remarked_on():
    reading = read("Vi ie lw bt gs")
    assert (len(reading.team.pieces[0].items), reading.findings[0].code) == (4, "too-many-items")


def test_two_on_a_hex():
    reading = read("Vi @0,0\nSion @0,0")
    assert (shown(reading.team), [each.code for each in reading.findings]) == ("Vi @0,0; Sion", ["shared-hex"])


@pytest.mark.parametrize(("number", "file"), [(16, "set16-corpus-16.2"), (17, "set17")])
def test_counts_equal_riots(shared, number, file):
    def agrees(player):
        units = [BoardUnit(each["character_id"], each["tier"], each["itemNames"]) for each in player["units"]]
        stated = [each for each in player["traits"] if "Teamup" not in each["name"]]
        theirs = {GAMES[number].by_id(each["name"]).id: each["num_units"] for each in stated}
        return read(Board(level=player["level"], units=units), number).team.traits == theirs

    with gzip.open(shared / f"data/matches/{file}.jsonl.gz") as lines:
        matches = [json.loads(line)["info"] for line in itertools.islice(lines, 300)]
    results = [
        agrees(each)
        for match in matches
        if match["queue_id"] == 1100
        for each in match["participants"]
        if each["units"]
    ]
    assert len(results) > 900
    assert sum(results) / len(results) >= 0.975
