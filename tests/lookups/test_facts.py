import pytest
from msgspec import json, structs

from hexcoach.engine.errors import Refusal
from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.lookups.facts import facts
from hexcoach.index.corpus.revision import shipped_revision

GAMES = shipped_revision().games
GUINSOO = "Guinsoo's Rageblade = Recurve Bow + Needlessly Large Rod"


def said(about, set=16, lang="en", games=GAMES):
    found = facts(games, about, set, lang)
    return "\n".join([*found.lines, *found.lacking])


@pytest.mark.parametrize("about", ["guinsoo", "羊刀", "bow + rod", "rod, bow", "TFT_Item_GuinsoosRageblade", "recipes"])
def test_a_recipe_from_either_end(about):
    assert GUINSOO in said(about)


@pytest.mark.parametrize(
    ("about", "made"),
    [
        ("bow tear", {"Void Staff"}),
        ("2 bows and a tear", {"Void Staff", "Red Buff"}),
        ("bow x2", {"Red Buff"}),
        ("两把弓", {"Red Buff"}),
    ],
)
def test_components_make_only_what_there_are_enough_for(about, made):
    found = facts(GAMES, about, 16, "en")
    assert {found.names[recipe.item] for recipe in found.recipes} == made


def test_a_trait_is_found_in_the_newest_set_that_has_it():
    found = facts(GAMES, "艾欧尼亚", None, "en")
    (trait,) = found.traits
    assert (found.set, trait.tiers, trait.members["TFT16_Jhin"]) == (16, (3, 5, 7, 10), 1)
    assert [found.names[id] for id in trait.emblem.components] == ["Spatula", "Needlessly Large Rod"]


def test_a_name_of_two_things_gives_both():
    found = facts(GAMES, "ionic spark", 19, "en")
    assert len(found.traits) == len(found.items) == 1


def test_what_is_lacking_is_said():
    assert "does not know" in said("sett") and "needs no unlocking" in said("ahri")
    assert "hexcoach update --set 16" in said("ahri") and "No unit of Set 17" in said("unlocks", 17)
    assert "cannot be crafted" in said("radiant ie")


def test_fetched_text_replaces_the_note_that_it_is_lacking():
    pack = GAMES[16].pack
    units = tuple(structs.replace(unit, text={"en": "Throws {an} orb.", "zh": "掷出宝珠。"}) for unit in pack.units)
    games = {16: GameSet(structs.replace(pack, units=units))}
    assert said("ahri", games=games).endswith("Ahri's ability: Throws {an} orb.")
    assert said("ahri", lang="zh", games=games).endswith("阿狸的技能：掷出宝珠。")


@pytest.mark.parametrize(("about", "says"), [("kindrd", "Did you mean Kindred"), ("ahri zzz", "zzz"), (" ", "Name a")])
def test_no_word_is_skipped(about, says):
    with pytest.raises(Refusal, match=says):
        facts(GAMES, about, None, "en")


@pytest.mark.parametrize("set", GAMES)
def test_everything_in_a_set_has_facts_and_every_id_a_name(set):
    game = GAMES[set]
    for about in (*game.names["en"], "recipes", "traits", "units", "unlocks"):
        found = facts(GAMES, about, set, "zh")
        written = json.encode(structs.replace(found, names={})).decode()
        assert found.lines or found.lacking
        assert {each for each in written.split('"') if each in game.names["en"]} <= found.names.keys()


def test_the_command(daemon):
    assert daemon.cli("facts", "bow", "rod", "--set", 16).stdout.splitlines() == ["Set 16", GUINSOO]


def test_a_form_is_told_by_what_it_counts_for():
    assert "In some games Lillia has Collab. To say so on a board, write `Lillia Collab`." in said("lillia", 19)
    assert "Urgot has Mecha (counts as 2), and takes 2 team slots." in said("urgot", 17)


def test_a_repeat_in_a_list_is_counted():
    assert "Recurve Bow ×2, Tear of the Goddess can make:" in said("2 bows and a tear")
