"""Matches in the corpus: reading, counting, fitting and the cache."""

import json
import shutil

import msgspec
import numpy as np
import pytest

from hexcoach.engine.knowledge.counts import count
from hexcoach.engine.knowledge.digest import Stratum, encode_digest
from hexcoach.index.corpus.batches import merged_table, update_batches
from hexcoach.index.corpus.cache import Cache
from hexcoach.index.corpus.choice import outweighs
from hexcoach.index.corpus.codec import packed
from hexcoach.index.corpus.listing import list_corpus
from hexcoach.index.fitting.starter import load_starter
from hexcoach.index.matches.merging import select
from hexcoach.index.packs.shipped import load_pack
from support.corpus import write
from support.matches import jsonl, lines_of, make_matches, table_of
from support.waiting import wait_until

MATCHES = make_matches(load_pack(16), 60)
CARRY = lines_of(load_pack(16))[0][0][0]
DAY_MS = 86_400_000


def matches_of(revision):
    return revision.meta(16).basis.matches


def models_of(revision):
    return packed(revision.digest(16).variants)


def test_new_matches_give_counts_first_and_no_old_file_is_read_again(start):
    running = start({"old.jsonl.gz": jsonl(MATCHES[:40], zipped=True)})
    running.sync()
    first, seen = running.revision, len(running.revisions)
    basis = first.meta(16).basis
    assert (basis.kind, basis.matches, basis.patches) == ("corpus", 40, ("16.2",))
    running.write("new.tmp", jsonl(MATCHES[30:]) + b"{broken\n")
    (running.home.corpus / "new.tmp").rename(running.home.corpus / "new.jsonl")
    assert {message for message in running.sync() if ".jsonl" in message} == {"Reading new.jsonl"}
    counted, fitted = running.revisions[seen:]
    assert (matches_of(counted), matches_of(fitted)) == (60, 60)
    assert models_of(first) == models_of(counted) != models_of(fitted)
    assert count(counted.digest(16)).units == count(fitted.digest(16)).units
    (before,), (after,) = (revision.search(CARRY, 16, 1, "en") for revision in (first, counted))
    assert before.title == after.title
    assert int(before.text.split()[0]) < int(after.text.split()[0])  # the comp's games
    status = running.status()
    assert (status.files, status.matches, status.working_on) == (2, 60, "")
    assert status.left_out == {"duplicate": 10, "broken JSON": 1}
    assert status.problems == ["new.jsonl: entry 31: broken JSON (30 of its matches are used)"]
    assert packed(running.call(running.indexer.table(16))) == packed(table_of(MATCHES))

    restarted = start()
    assert encode_digest(restarted.revision.digest(16)) == encode_digest(fitted.digest(16))
    assert restarted.sync() == []
    assert restarted.status().left_out == status.left_out

    shutil.rmtree(restarted.home.corpus)
    restarted.sync()
    assert restarted.revision.meta(16).basis.kind == "pack"
    assert not list(restarted.home.cache.rglob("tables-*"))


def test_a_damaged_or_unwritable_cache_only_costs_time(start):
    running = start({"a.jsonl": jsonl(MATCHES)})
    running.sync()
    expected, cache = encode_digest(running.revision.digest(16)), running.home.cache / "corpus"
    running.close()
    for path in cache.iterdir():
        if path.name != "survey":
            data = bytearray(path.read_bytes())
            data[len(data) * 9 // 10] ^= 1
            path.write_bytes(data)
    running = start()
    running.sync()
    assert (encode_digest(running.revision.digest(16)), running.status().problems) == (expected, [])

    running.close()
    shutil.rmtree(cache)
    cache.write_text("a file in the folder's place fails each write, as a full disk does")
    running = start()
    running.sync()
    assert encode_digest(running.revision.digest(16)) == expected
    (problem,) = running.status().problems
    assert "cannot be written" in problem


def test_a_trickle_of_files_neither_starves_nor_thrashes_the_fit(start):
    running = start()
    running.write("0.json", jsonl(MATCHES[:30]))
    synced, added = running.begin(running.indexer.sync()), 0
    while not synced.done():
        added += 1
        running.write(f"{added}.json", jsonl(make_matches(load_pack(16), 1, seed=added)))
        running.write("note.md", f"Take {added}.")
        wait_until(lambda added=added: running.texts() == [f"Take {added}."])
    assert added > 1  # so notes came through while the fit ran
    wait_until(lambda: matches_of(running.revision) == 30 + added)
    # The first fit, and one more if that began before the sync's own scan was counted.
    assert len({models_of(revision) for revision in running.revisions if revision.digest(16)}) <= 2


def test_matches_of_a_set_without_a_pack_make_one(start):
    text = jsonl(MATCHES).decode().replace("TFT16_", "TFT42_").replace(', "tft_set_number": 16', "")
    running = start({"future.jsonl": text})
    running.sync()
    assert next(iter(running.revision.games)) == 42
    unit = running.revision.meta(42).comps[0].units[0]
    assert running.revision.references(42, [unit], "en")[0].source == "corpus:set42"


def test_a_few_matches_leave_the_starter_in_place_until_it_is_switched_off(start):
    running = start({"a.jsonl": jsonl(MATCHES)}, starter=True)
    running.sync()
    status = running.status()
    assert (status.sets[16].kind, status.outweighed, status.matches) == ("starter", {16: 60}, 60)

    async def switch(starter):
        running.indexer.set_starter(starter)
        await running.indexer.sync()
        return [running.revision.meta(number).basis.kind for number in (16, 17)]

    assert running.call(switch(False)) == ["corpus", "pack"]
    assert running.call(switch(True)) == ["starter", "starter"]


@pytest.fixture(scope="module")
def thousand():
    return table_of(make_matches(load_pack(16), 1000, step_ms=0))


@pytest.mark.parametrize(
    ("matches", "days_newer", "items", "starter_matches", "starter_items", "wins"),
    [
        (1000, 0, True, 30_000, True, False),
        (1000, 0, True, 1900, True, True),
        (1000, -60, True, 1900, True, True),
        (1000, 14, True, 30_000, True, False),
        (1000, 60, True, 30_000, True, True),
        (200, 300, True, 30_000, True, False),
        (1000, 0, False, 1900, True, False),
        (1000, 0, True, 6000, False, True),
    ],
)
def test_a_large_or_much_newer_corpus_wins(thousand, matches, days_newer, items, starter_matches, starter_items, wins):
    table = select(thousand, np.arange(1000) < matches)
    table = msgspec.structs.replace(
        table, match_time=table.match_time + days_newer * DAY_MS, board_has_items=table.board_has_items & items
    )
    cell = Stratum("16.2", "", "", starter_matches, 8 * starter_matches, 8 * starter_matches * starter_items)
    assert outweighs(table, msgspec.structs.replace(load_starter(16), cells=(cell,), newest="2026-01-09")) == wins


def test_a_file_for_each_match_reads_like_one_file(tmp_path):
    matches, folder, cache = make_matches(load_pack(16), 70), tmp_path / "corpus", Cache(tmp_path / "cache")
    for index, match in enumerate(matches):
        write(folder / f"{index}.json", json.dumps(match))
    batches = update_batches(folder, cache, list_corpus(folder).matches, [], lambda *_: None)
    assert len(list(cache.folder.iterdir())) == 1
    (folder / "0.json").unlink()
    batches = update_batches(folder, cache, list_corpus(folder).matches, batches, lambda *_: None)
    assert packed(merged_table(folder, cache.folder, batches, 16)) == packed(table_of(matches[1:]))
