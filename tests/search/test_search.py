import pytest

from hexcoach.engine.errors import Refusal
from hexcoach.index.corpus.revision import shipped_revision
from hexcoach.index.search.tokenizer import Tokenizer
from support.notes import with_notes as revision_with

EMPTY = shipped_revision(starter=False)
KINDRED, RAGEBLADE = "kindred", "guinsoosrageblade"


def with_notes(**notes):
    return revision_with({f"{name}.md": text for name, text in notes.items()}, False, EMPTY).with_private_notes()


def files(hits):
    return [hit.source.partition(".md")[0] for hit in hits if ".md" in hit.source]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Kindred's Guinsoo’s Rageblade", [KINDRED, RAGEBLADE]),
        ("ＫＩＮＤＲＥＤ guinsoos", [KINDRED, RAGEBLADE]),
        ("千珏带羊刀", [KINDRED, "带", RAGEBLADE]),
        ("tft16_kindred, TFT_Item_GuinsoosRageblade", [KINDRED, RAGEBLADE]),
        ("Miss Fortune and the Yordles", ["missfortune", "yordle"]),
        ("miss, fortune", ["miss", "fortune"]),
        ("前期连败要谨慎", ["前期", "连败", "谨慎"]),
        ("用慎", ["用", "shen"]),
        ("carries at 4-2 in 16.3", ["carry", "4-2", "16.3"]),
    ],
)
def test_each_entity_is_one_term_however_it_is_named(text, terms):
    assert Tokenizer([EMPTY.games[16]]).read(text)[0] == terms


def test_a_query_finds_notes_in_the_other_language():
    library = with_notes(en="Give Draven an Infinity Edge.", zh="千珏带羊刀。", other="Save gold.")
    assert files(library.search("德莱文 无尽", 16, 99, "zh")) == ["en"]
    assert files(library.search("kindred", 16, 99, "en")) == ["zh"]
    assert files(library.search("edge", 16, 99, "en")) == ["en"]


@pytest.mark.parametrize("query", ["이자", "이자는", "돈", "Garen", "리롤"])
def test_a_korean_word_is_found_whatever_particle_follows_it(query):
    library = with_notes(korean="가렌에게 돈을 쓰고, 이자를 포기하고 리롤한다.", other="오늘은 날씨가 좋다.")
    assert files(library.search(query, 16, 99, "en")) == ["korean"]


def test_a_comp_is_found_by_its_name_and_worded_in_the_language_asked_for():
    for comp in EMPTY.meta(16).comps:
        assert comp.names["zh"] in [hit.title for hit in EMPTY.search(comp.names["en"], 16, 3, "zh")]


def test_a_note_of_one_set_stays_out_of_another():
    library = with_notes(set16="Tempo wins.", set17="Tempo wins.", general="Tempo wins in TFT, so reroll.")
    assert sorted(files(library.search("tempo", 17, 6, "en"))) == ["general", "set17"]
    assert sorted(files(library.references(16, [], "en", "tempo"))) == ["general", "set16"]
    assert len(library.search("tempo", None, 6, "en")) == 3


def test_without_a_set_the_names_in_the_query_pick_one():
    assert {hit.source for hit in EMPTY.search("Bilgewater", None, 6, "en")} == {"pack:set16"}
    assert {hit.source for hit in EMPTY.search("set 17 infinity edge", None, 6, "en")} == {"pack:set17"}
    with pytest.raises(Refusal, match="99"):
        EMPTY.search("x", 99, 6, "en")


def test_a_query_that_matches_nothing_gives_nothing():
    assert EMPTY.search("", 16, 6, "en") == EMPTY.search("zzzz the", None, 6, "en") == []


def test_a_note_on_one_of_the_units_reaches_the_six_beside_the_comps():
    comps = EMPTY.meta(16).comps
    ids = list(dict.fromkeys(id for comp in comps[:4] for id in comp.units))
    name = EMPTY.games[16].names["en"][ids[0]]
    library = with_notes(
        about=f"In Set 16, keep {name} in a corner. " + "More words follow here. " * 20, unrelated="Save gold."
    )
    hits = library.references(16, ids, "en")
    assert (len(hits), hits[0].title in [comp.names["en"] for comp in comps], files(hits)) == (6, True, ["about"])
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)
    assert hits[-1].text.endswith("here. …")


def test_a_revision_shares_what_did_not_change():
    library = with_notes(a="Text.")
    assert library.games is EMPTY.games
    assert library.meta(16) is EMPTY.meta(16)


@pytest.mark.parametrize("set", [16, 18])
@pytest.mark.parametrize(
    ("query", "style"), [("reroll", "reroll"), ("赌狗", "reroll"), ("fast 8", "fast8"), ("Fast9 comps", "fast9")]
)
def test_a_style_finds_its_comps_the_most_played_first(set, query, style):
    library = shipped_revision()
    comps = {comp.names["en"]: comp for comp in library.meta(set).comps if comp.style == style}
    found = [comps[hit.title] for hit in library.search(query, set, 99, "en")]
    assert len(found) == len(comps) > 0
    assert [comp.share for comp in found] == sorted((comp.share for comp in found), reverse=True)


def test_a_style_narrows_a_name():
    hits = shipped_revision().search("ashe reroll", 16, 9, "en")
    assert hits and all("Ashe" in hit.text and "Reroll at level" in hit.text for hit in hits)
