from collections import Counter
from statistics import mean

import pytest
from msgspec import json, structs

from hexcoach.engine.errors import Refusal
from hexcoach.engine.lookups.comp_finder import find_comp
from hexcoach.engine.lookups.comp_page import comp_page
from hexcoach.engine.lookups.tier_list import tier_list
from hexcoach.index.corpus.revision import shipped_revision
from hexcoach.index.explorer.starter import load_answers
from support.learning import GAME, LINES, PACK, players
from support.matches import jsonl, make_matches

SHIPPED = shipped_revision()


def page_of(name, set=16, lang="en"):
    found = find_comp(SHIPPED, name, set, lang)
    return comp_page(found, load_answers(found.game.number), lang)


@pytest.mark.parametrize(
    ("typed", "set", "name"),
    [
        ("yunara", 16, "Ionia Yunara"),
        ("yunra", 16, "Ionia Yunara"),
        ("艾欧尼亚芸阿娜", None, "Ionia Yunara"),
        ("ionia", None, "Ionia Yunara"),
        ("void kaisa comp", None, "Void Kai'Sa"),
        ("赌蛮王", 16, "Freljord Tryndamere"),
        ("bilge", 16, "Bilgewater Miss Fortune"),
        ("fast 9 kindred", None, "Fast 9 Kindred"),
        ("Demacia Lux + Vayne", 16, "Demacia Lux + Vayne"),
    ],
)
def test_a_comp_is_found_as_players_call_it(typed, set, name):
    found = find_comp(SHIPPED, typed, set, "en")
    assert (found.comp.names["en"], found.is_loose) == (name, False)
    assert name not in [other.names["en"] for other in found.similar]


def test_a_loose_fit_says_so_and_no_fit_is_refused():
    assert "not its main carry" in page_of("sett").caveats[0]
    for typed in ("xyzzy", "yunara xyzzy", ""):
        with pytest.raises(Refusal, match="No comp"):
            page_of(typed)


def test_a_page_from_the_starter():
    page = page_of("yunara")
    assert (page.patch, page.comp.style, page.trend[-1].played.games) == ("16.3", "fast8", page.comp.games)
    assert sum(each.played.games for each in page.contested) == page.comp.games
    assert "places worse" in page.verdicts[0] and "Fast 8" in page.when_to_roll[0]
    carry = page.leads[0]
    assert "Guinsoo's Rageblade" in [page.names[id] for id in carry.builds[0].items]
    assert "Jhin" in [page.names[id] for id in carry.early_holders]
    assert "TFT16_Sett" in next(board.units for board in page.levels if board.level == 8)
    assert page.core[0].played.like_for_like is None  # it would call the carry harmful


@pytest.mark.parametrize("set", SHIPPED.games)
def test_every_comp_has_a_whole_page_with_figures_only_from_matches(set):
    game = SHIPPED.games[set]
    for comp in SHIPPED.meta(set).comps:
        page = page_of(comp.names["zh"], set, "zh")
        written = json.encode(structs.replace(page, names={})).decode()
        assert page.comp.name == comp.names["zh"] and page.when_to_roll and page.caveats
        assert {each for each in written.split('"') if each in game.names["zh"]} <= page.names.keys()
        assert {unit.id for unit in (*page.core, *page.flex) if unit.star} == {*comp.units}
        assert len({(hex.row, hex.col) for hex in page.layout}) == len(page.layout) >= len(comp.units) - 1
        if comp.origin != "matches":
            assert '"played":{' not in written and page.patch is None
        elif comp.tally.games >= 100:
            assert page.core[0].played  # if not, run the starter command again


def test_a_page_counts_the_users_own_matches(start_daemon):
    matches = make_matches(PACK, 400, lines=LINES)
    carry = LINES[0][0][0]
    guide = "# Set 16\n\n## My Own Line\n\n" + ", ".join(GAME.names["en"][id] for id in LINES[0][0])
    daemon = start_daemon("starter = false", corpus={"own.jsonl": jsonl(matches), "guide.md": guide})
    client = daemon.stranger()
    client.call("sync")
    page = client.call("comp", comp=carry, set=16)[-2]["comp"]

    def plays(player):
        ours = [len({unit["character_id"] for unit in player["units"]} & {*line[0]}) for line in LINES]
        return ours[0] == max(ours)

    places = {}
    for match in matches:
        ours = [each["placement"] for each in players([match]) if plays(each)]
        places.setdefault(str(min(len(ours) - 1, 2)), []).extend(ours)
    assert page["basis"]["kind"] == "corpus"
    assert {each["id"]: (each["played"]["games"], each["played"]["avg_place"]) for each in page["contested"]} == {
        rivals: (len(each), round(mean(each), 2)) for rivals, each in places.items() if each
    }
    assert "My Own Line" in daemon.cli("comp", "my", "own").stdout


def test_the_command_in_both_languages(daemon):
    english = daemon.cli("comp", "ionia", "yunara").stdout
    assert all(title in english for title in ("When to roll", "Early item holders", "When contested", "Trend"))
    chinese = daemon.cli("comp", "Lunar Diana", "--lang", "zh").stdout
    assert "没有对局验证" in chinese and "平均名次" not in chinese


@pytest.mark.parametrize(("sort", "field"), [("played", "share"), ("games", "games"), ("wins", "win")])
def test_the_tier_list_sorts_and_keeps_every_comp(sort, field):
    comps = tier_list(SHIPPED, 16, None, None, "en", sort).comps
    rated = [getattr(comp, field) for comp in comps if comp.tier != "?"]
    assert rated == sorted(rated, reverse=True) and comps[0].tier != "?"
    assert Counter(comp.name for comp in comps) == Counter(comp.names["en"] for comp in SHIPPED.digest(16).comps)


@pytest.mark.parametrize("set", SHIPPED.games)
def test_search_finds_a_comp_by_any_of_its_units(set):
    game, comps = SHIPPED.games[set], SHIPPED.meta(set).comps
    for unit in game.shop_units:
        found = {hit.title for hit in SHIPPED.search(game.names["en"][unit.id], set, 100, "en")}
        assert found >= {comp.names["en"] for comp in comps if unit.id in comp.units}


def test_search_puts_comps_that_people_play_before_made_up_ones():
    assert SHIPPED.search("Diana", 18, 6, "en")[0].text.startswith("From MetaTFT")
