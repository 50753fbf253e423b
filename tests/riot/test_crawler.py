"""The crawler against a loopback Riot, on a clock that never really waits."""

import asyncio
import gzip
import json
from contextlib import contextmanager

import pytest

from hexcoach.engine.errors import Refusal
from hexcoach.index.matches.reader import read_matches
from hexcoach.index.packs.shipped import load_pack
from hexcoach.index.riot import crawler, store
from hexcoach.index.riot.api import RiotApi
from hexcoach.index.riot.regions import find_region
from hexcoach.index.riot.store import CrawlStore
from support.file_server import NO_PROXIES, socks_proxy
from support.matches import START_MS, make_matches
from support.model_server import DROP
from support.riot_server import KEY, FakeTime, RiotServer, with_players


def made_up(count, seed=0):
    return with_players(make_matches(load_pack(16), count, seed=seed, region="KR"))


@contextmanager
def riot_with(matches, **options):
    time = FakeTime()
    with RiotServer(matches, now=time.clock.now, **options) as server:
        server.time = time
        yield server


def crawl(riot, folder, wanted=1000, region="kr"):
    async def run():
        async with RiotApi(riot.base_url, KEY, find_region(region, "en"), "en", riot.time.clock) as api:
            await crawler.crawl(api, CrawlStore(folder), wanted, haul, lambda: None)

    haul = crawler.CrawlResult()
    asyncio.run(run())
    return haul


def saved(folder):
    lines = [line for batch in folder.glob("*.gz") for line in gzip.decompress(batch.read_bytes()).splitlines()]
    return sorted(json.loads(line)["metadata"]["match_id"] for line in lines)


def test_it_fetches_each_match_once_within_a_personal_keys_limits(tmp_path):
    with riot_with(made_up(130), limits="20:1,100:120", method_limits="30:10") as riot:
        haul = crawl(riot, tmp_path)
    assert haul == crawler.CrawlResult(fetched=130, ranked=130)
    assert sorted(riot.served) == saved(tmp_path) == sorted(riot.matches)
    assert riot.over_limit == 0
    assert 120 < riot.time.seconds < 200


def test_calls_that_another_program_made_count_too(tmp_path):
    with riot_with(made_up(8), limits="10:120") as riot:
        for _ in range(7):
            riot.count("asia", "other")
        crawl(riot, tmp_path)
    assert riot.over_limit == 0


def test_a_second_crawl_adds_a_file_and_changes_none(tmp_path):
    with riot_with(made_up(10)) as riot:
        crawl(riot, tmp_path, wanted=4)
        (first,) = tmp_path.glob("*.gz")
        stamp = first.stat().st_mtime_ns
        riot.add(made_up(3, seed=1))
        assert crawl(riot, tmp_path).fetched == 9
        (tmp_path / ".fetched").write_bytes(b"\xff damaged")
        assert crawl(riot, tmp_path).fetched == 0
    assert sorted(riot.served) == saved(tmp_path) == sorted(riot.matches)
    assert first.stat().st_mtime_ns == stamp


def test_no_player_identifier_is_kept_and_bots_still_show(tmp_path):
    matches = made_up(3)
    matches[0]["info"]["participants"][0]["puuid"] = "BOT"
    with riot_with(matches) as riot:
        assert crawl(riot, tmp_path).ranked == 2
    (batch,) = tmp_path.glob("*.gz")
    on_disk = gzip.decompress(batch.read_bytes()) + b"".join(path.read_bytes() for path in tmp_path.glob(".*"))
    assert b"secret" not in on_disk.lower()
    assert read_matches(batch).left_out == {"bots in the lobby": 1}


def test_passing_faults_are_waited_out(tmp_path):
    with riot_with(made_up(5)) as riot:
        riot.faults = {
            "challenger": [503, DROP],
            "/ids": [(429, {"Retry-After": "37"}), 429],
            "matches/KR": [500, b'{"info": {"partic', 504],
        }
        assert crawl(riot, tmp_path).fetched == 5
    assert riot.time.seconds == (1 + 2) + (37 + 2) + (1 + 2 + 4)


@pytest.mark.parametrize(
    ("fault", "tried_again"), [([404], False), ([403], False), ([b"{}"], False), ([500] * 5, True)]
)
def test_one_bad_match_costs_only_itself(tmp_path, fault, tried_again):
    with riot_with(made_up(5)) as riot:
        riot.faults = {next(iter(riot.matches)): list(fault)}
        assert crawl(riot, tmp_path) == crawler.CrawlResult(fetched=4, ranked=4, skipped=1)
        assert crawl(riot, tmp_path).fetched == tried_again


@pytest.mark.parametrize("status", [400, 401, 403])
def test_a_key_that_expires_midway_is_explained_and_the_haul_is_kept(tmp_path, status):
    with riot_with(made_up(6)) as riot:
        riot.faults = {"matches/KR": [None, None, status], "challenger": [None, status]}
        with pytest.raises(Refusal, match="expires after 24 hours"):
            crawl(riot, tmp_path)
        assert len(saved(tmp_path)) == 2
        riot.faults = {}
        assert crawl(riot, tmp_path).fetched == 4


@pytest.mark.parametrize(
    ("faults", "said"),
    [
        ({"matches/KR": [503] * 99}, "HTTP 503"),
        ({"/ids": [429] * 5}, "HTTP 429"),
        ({"/ids": [(429, {"Retry-After": "7200"})]}, "120 minutes"),
        ({"challenger": [(302, {"Location": "/kr/elsewhere"})]}, "HTTP 302"),
    ],
)
def test_lasting_faults_end_the_crawl(tmp_path, faults, said):
    with riot_with(made_up(6)) as riot, pytest.raises(Refusal, match=said):
        riot.faults = faults
        crawl(riot, tmp_path)
    assert "kr/elsewhere" not in riot.requests


def test_early_in_a_set_it_goes_down_the_ladder(tmp_path):
    with riot_with(made_up(3), platform="sg2", route="sea") as riot:
        players, riot.ladders = riot.ladders["challenger"], {}
        with pytest.raises(Refusal, match="ladder is empty"):
            crawl(riot, tmp_path, region="SG")
        riot.ladders = {"entries/DIAMOND/II": players}
        assert crawl(riot, tmp_path, region="SG").fetched == 3


def test_on_a_sets_fifth_day_it_reads_below_a_lone_grandmaster_and_leaves_the_last_set_alone(tmp_path):
    old = with_players(make_matches(load_pack(18), 90, region="KR"), players=40)
    new = with_players(make_matches(load_pack(19), 40, region="KR", start_ms=START_MS + 10**9), players=40)
    with riot_with(old + new) as riot:
        best, *others = riot.games
        riot.ladders = {"grandmaster": [best], "entries/DIAMOND/I": others}
        crawl(riot, tmp_path, wanted=15)
        crawl(riot, tmp_path)
    assert sum(id.startswith("KR_19") for id in riot.served) == 40
    assert sum(id.startswith("KR_18") for id in riot.served) <= 6


def test_riot_is_reached_through_a_socks_proxy_and_a_bad_proxy_is_named(tmp_path, monkeypatch):
    with riot_with([]) as riot, socks_proxy(riot) as (proxy, hosts):
        riot.base_url = riot.base_url.replace("http://127.0.0.1", "https://localhost")  # the stand-in has no TLS
        for all_proxy, said in ((proxy, "no connection"), (proxy.replace("socks5", "socks4"), "socks5://")):
            for name, value in (NO_PROXIES | {"all_proxy": all_proxy}).items():
                monkeypatch.setenv(name, value)
            with pytest.raises(Refusal, match=said):
                crawl(riot, tmp_path)
    assert set(hosts) == {"localhost"}


@pytest.mark.parametrize(("name", "said"), [("国服", "mainland China"), ("moon", "na1, br1")])
def test_a_region_that_riot_lacks(name, said):
    with pytest.raises(Refusal, match=said):
        find_region(name, "en")


class Killed(BaseException):
    pass


@pytest.mark.parametrize("step", range(3))
def test_a_kill_between_any_two_steps_of_publishing_loses_and_repeats_nothing(tmp_path, monkeypatch, step):
    def killed(*_, **__):
        raise Killed

    matches, before = made_up(3), CrawlStore(tmp_path)
    ids = [match["metadata"]["match_id"] for match in matches]
    for id, match in zip(ids, matches, strict=True):
        before.add(id, match)
    with (tmp_path / ".journal").open("ab") as journal:
        journal.write(b'\n{"metadata": {"match_id": "KR_CUT"}, "info": {"parti')
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(
            *[(store, "write_atomically"), (CrawlStore, "_remember"), (type(tmp_path), "unlink")][step], killed
        )
        before.publish()
    after = CrawlStore(tmp_path)
    assert saved(tmp_path) == ids
    assert [id in after for id in (*ids, "KR_CUT")] == [True, True, True, False]


def test_real_matches_come_out_as_the_corpus_would_read_them(tmp_path, shared):
    samples = sorted((shared / "data/matches/samples").glob("set*.json"))
    matches = with_players([json.loads(path.read_bytes()) for path in samples])
    original = tmp_path / "original.jsonl"
    original.write_text("\n".join(map(json.dumps, matches)), "utf-8")
    kept = CrawlStore(tmp_path)
    assert all(kept.add(match["metadata"]["match_id"], match) for match in matches)
    kept.publish()
    ours, theirs = read_matches(next(tmp_path.glob("*.gz"))), read_matches(original)
    assert ours.left_out == theirs.left_out
    for number, table in theirs.tables.items():
        for column in ("match_key", "match_time", "board_place", "unit_star"):
            assert sorted(getattr(ours.tables[number], column)) == sorted(getattr(table, column))
        assert ours.tables[number].patches == table.patches
