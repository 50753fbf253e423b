"""The explorer as users reach it."""

import asyncio
import json
from functools import partial
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from hexcoach.daemon import explorer
from hexcoach.engine.queries import Exploration, Query
from hexcoach.index.corpus.revision import shipped_revision
from hexcoach.index.explorer.building import build_index
from hexcoach.index.explorer.starter import LEAST_GAMES, load_answers
from support.learning import GAME, LINES, PACK, players
from support.matches import jsonl, make_matches, table_of

CARRY, TANK = LINES[0][0][:2]
UNCOMMON = [{"unit": CARRY}, {"unit": TANK}, {"level": 7, "not": True}]


def explore(client, **query):
    *_, found, last = [None, *client.call("explore", **query)]
    return found if last["type"] == "done" else last


def games_in(matches):
    passing = [each for each in players(matches) if each["level"] != 7]
    return sum({CARRY, TANK} <= {unit["character_id"] for unit in each["units"]} for each in passing)


@pytest.mark.parametrize("set", [16, 17])
def test_the_starters_answers_are_of_the_matches_and_comps_of_its_digest(set):
    """If not, run the starter command again."""
    digest, answers = shipped_revision().digest(set), load_answers(set)
    assert answers.coverage.comps == tuple(comp.names for comp in digest.comps)
    assert answers.coverage.boards_on("all") == sum(cell.boards for cell in digest.cells)
    by_comp = answers.count([], "comp", "all")
    played = zip(digest.comps, digest.places.sum(axis=0).tolist(), strict=False)
    assert dict(zip(by_comp.ids, by_comp.row_places, strict=True)) == {
        comp.names["en"]: places for comp, places in played if sum(places) >= LEAST_GAMES
    }


def test_the_starter_splits_a_trait_by_its_tiers(daemon):
    rows = daemon.client().explore("ionia", by="trait", set=16).rows
    assert {"3 Ionia", "5 Ionia", "7 Ionia"} <= {row.name for row in rows}


def test_the_starter_answers_common_queries_and_says_when_it_cannot(daemon):
    client = daemon.stranger()
    found = explore(client, set=16, where=[{"unit": "TFT16_Yunara", "star": 2}], by="item")
    assert (found["type"], found["patch"], found["basis"]["kind"]) == ("explored", "16.3", "starter")
    assert found["understood"] == "2-star Yunara" and found["games"] == sum(found["places"]) > 5000
    assert "Guinsoo's Rageblade" in [row["name"] for row in found["rows"][:3]]
    for typed in (
        "draven 3 vs 2",
        "7 vs 5 demacia",
        "ionia emblem",
        "draven deathblade vs giant slayer",
        "yunara, sett",
    ):
        assert explore(client, set=16, text=typed)["games"] > 0
    lower = explore(client, set=16, text="7 vs 5 demacia")["versus"]
    assert lower["understood"] == "5 or more Demacia; fewer than 7 Demacia"
    refused = explore(client, text="yunara 2 kraken, 7 ionia, no sett", by="item")
    assert refused["code"] == "needs_matches"
    assert "2-star Yunara with Kraken's Fury; 7 or more Ionia; not Sett, by item" in refused["message"]
    assert explore(client, set=19)["code"] == "needs_matches"
    assert explore(client, set=18)["message"].endswith("explored now: Set 17, Set 16.")
    assert explore(client, set=16, where=[{"unit": "Lux", "stars": 2}])["type"] == "error"


def test_the_command_in_both_languages(daemon):
    english = daemon.cli("explore", "yunara", "2", "--by", "items", "--top", 3).stdout
    assert english.startswith("2-star Yunara · Set 16 · patch 16.3") and "Guinsoo's Rageblade" in english
    chinese = daemon.cli("explore", "德莱文三星", "对比", "二星", "--set", 16, "--lang", "zh").stdout
    assert "3 星德莱文：平均名次好" in chinese
    ranked = json.loads(daemon.cli("explore", "yunara", "--by", "build", "--sort", "place", "--json").stdout)["rows"]
    places = [row["avg_place"] for row in ranked]
    assert len(places) > 5 and places == sorted(places) and min(row["games"] for row in ranked) >= 100


def test_a_split_that_is_not_stored_names_those_that_are(daemon):
    client = daemon.stranger()
    offered = explore(client, set=16, text="ionia emblem", by="item")["message"].split("split by: ")[1]
    assert "holder" in offered
    for by in offered.rstrip(".").split(", "):
        assert explore(client, set=16, text="ionia emblem", by=by)["rows"]


def test_rows_that_rest_on_some_of_the_boards_say_so(daemon):
    """Most Set 17 matches have no items."""
    found = daemon.client().explore("jhin", by="item", set=17)
    assert found.split_games == found.rows[0].games + found.rows[0].games_without < found.games
    assert f"Only {found.split_games:,} of" in daemon.cli("explore", "jhin", "--by", "item", "--set", 17).stdout
    by_comp = daemon.cli("explore", "--by", "comp", "--set", 17).stdout
    assert "Only" not in by_comp and "like for like" not in by_comp.lower()


def test_counts_follow_the_corpus_through_changes_restarts_and_a_broken_cache(start_daemon):
    first, second = make_matches(PACK, 40, lines=LINES), make_matches(PACK, 20, seed=1, lines=LINES)
    daemon = start_daemon(corpus={"first.jsonl": jsonl(first)})
    client = daemon.stranger()
    found = explore(client, set=16, where=UNCOMMON)
    assert (found["games"], found["basis"]["kind"]) == (games_in(first), "corpus")
    common = {"set": 16, "text": GAME.names["zh"][CARRY]}
    assert explore(client, **common)["basis"]["kind"] == "starter"  # 40 matches are too few to be preferred
    assert explore(client, **common, source="corpus")["basis"]["matches"] == 40

    daemon.write("second.jsonl", jsonl(second))
    client.call("sync")
    assert explore(client, set=16, where=UNCOMMON)["games"] == games_in(first + second)

    daemon.cli("stop")
    (saved,) = daemon.home.cache.rglob("explorer-*")
    saved.write_bytes(saved.read_bytes()[:-5000])
    daemon.cli("start")
    client = daemon.stranger()
    assert explore(client, set=16, where=UNCOMMON)["games"] == games_in(first + second)

    for file in daemon.home.corpus.iterdir():
        file.unlink()
    client.call("sync")
    assert explore(client, set=16, where=UNCOMMON)["code"] == "needs_matches"


def test_an_index_answers_at_once_while_it_is_in_use_and_leaves_memory_after(monkeypatch):
    revision = shipped_revision(starter=False)
    index = build_index(table_of(make_matches(PACK, 10, lines=LINES)), GAME, None, "corpus", "")
    survey = SimpleNamespace(sets={16: SimpleNamespace(content="")})
    indexer = SimpleNamespace(revision=revision, survey=survey, matches=lambda: {16: 10})
    now = [0.0]
    monkeypatch.setattr(explorer, "monotonic", lambda: now[0])
    monkeypatch.setattr(explorer.Explorer, "_load", AsyncMock(return_value=index))

    async def check():
        timers, asked = [], explorer.Explorer(indexer)
        monkeypatch.setattr(asyncio.get_running_loop(), "call_later", lambda _, *call: timers.append(partial(*call)))

        def is_ready_after(seconds):
            now[0] += seconds
            timers.pop()()
            return isinstance(asked.answer_or_defer(Query(set=16), "en"), Exploration)

        assert (await asked.answer(Query(set=16), "en")).games == 80
        assert is_ready_after(explorer.UNUSED_S - 1) and is_ready_after(explorer.UNUSED_S - 1)
        assert not is_ready_after(explorer.UNUSED_S)

    asyncio.run(check())
