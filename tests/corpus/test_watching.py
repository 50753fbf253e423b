"""Notes, packs and the folder itself."""

import asyncio
import os
import shutil
import sys
import threading

import msgspec
import pytest
import watchfiles

from hexcoach.daemon.home import Home
from hexcoach.daemon.indexing import watcher
from hexcoach.daemon.indexing.indexer import Indexer
from hexcoach.index.packs.shipped import encode_pack, load_pack
from support.corpus import write
from support.waiting import wait_until

ODDS = "set = 16\n[rules.shop_odds]\n8 = [10, 20, 30, 30, 10]\n"


def shows(running, *texts):
    """Without a sync, and well before the periodic scan: only the watcher can bring this about."""
    wait_until(lambda: running.texts() == list(texts), timeout=15)


def test_notes_are_in_when_ready_and_follow_each_kind_of_save(start):
    running = start({"a.md": "One."})
    corpus = running.home.corpus
    assert running.texts() == ["One."]
    running.write("a.md", "Two.")
    shows(running, "Two.")
    running.write(".a.md.swp", "Six.")
    (corpus / ".a.md.swp").replace(corpus / "a.md")
    shows(running, "Six.")
    running.write("攻略/deep/b.TXT", "Ten.")
    shows(running, "Six.", "Ten.")
    (corpus / "a.md").unlink()
    shows(running, "Ten.")
    numbers = [revision.number for revision in running.revisions]
    assert numbers == sorted(set(numbers))


def test_the_folder_may_be_replaced_or_deleted(start, tmp_path):
    running = start({"a.md": "Old."})
    corpus = running.home.corpus
    write(tmp_path / "next/a.md", "New.")
    corpus.rename(tmp_path / "previous")
    (tmp_path / "next").rename(corpus)
    shows(running, "New.")
    for text in ("Later.", "Again.", "Last."):
        running.write("a.md", text)
        shows(running, text)
        shutil.rmtree(corpus)
        wait_until(lambda: not corpus.exists())
        running.write("a.md", "Back.")
        shows(running, "Back.")
    shutil.rmtree(corpus)
    shows(running)
    assert not corpus.exists()


def test_a_folder_that_came_and_went_between_two_looks_is_forgotten(start, monkeypatch):
    look, gone = watcher._identity, threading.Event()
    monkeypatch.setattr(watcher, "_identity", lambda folder: gone.wait() and look(folder))
    running = start({"a.md": "Brief."})
    assert running.texts() == ["Brief."]
    shutil.rmtree(running.home.corpus)
    gone.set()
    shows(running)


def test_a_folder_that_is_gone_at_the_moment_of_watching_is_watched_once_it_is_back(start, tmp_path, monkeypatch):
    real_watch, corpus, calls, armed = watchfiles.watch, tmp_path / "corpus", [], []

    def watch(*args, **options):
        changes = real_watch(*args, **options)
        if not calls:  # it comes back with the same inode, as a folder that is made again often does
            calls.append(corpus.rename(tmp_path / "away"))
            try:
                next(changes)
            finally:
                (tmp_path / "away").rename(corpus)
        for each in changes:
            yield each
            armed.append(True)

    monkeypatch.setattr(watchfiles, "watch", watch)
    running = start({"a.md": "Old."})
    wait_until(lambda: len(armed) > 1)
    running.write("a.md", "New.")
    shows(running, "New.")


def test_other_programs_toml_is_no_problem_and_no_kind_of_problem_hides_another(start):
    files = {f"crate{n}/Cargo.toml": '[package]\nname = "x"\n[dependencies]' for n in range(25)}
    files |= {f"{n}.md": "x" * (3 << 20) for n in range(10)}
    status = start(files | {"y.toml": "[nicknamse]\nSwain = 'bird'", "z.toml": "set = 16\n[rules"}).status()
    assert [problem.partition(":")[0] for problem in status.problems[:3]] == ["y.toml", "z.toml", "0.md"]
    assert status.problems[-1].endswith("and 1 more")
    assert status.left_out["file of another type"] == 25


def test_a_rewrite_of_the_same_size_is_never_missed(start):
    running = start()
    for number in range(10):
        running.write("a.md", f"Take {number}.")
        running.sync()
        assert running.texts() == [f"Take {number}."]


def test_a_sync_with_no_change_makes_no_revision(start):
    running = start({"a.md": "One."})
    before = running.revision
    running.write("picture.png", b"x")
    running.write(".git/notes.md", "Hidden.")
    running.write("b.md.crdownload", "Half")
    running.sync()
    assert running.revision is before
    assert running.status().left_out == {"file of another type": 1}


def test_a_bad_note_costs_only_itself_and_is_named(start):
    status = start({"a.md": "Fine.", "big.md": "x" * (3 << 20), "image.md": bytes(range(256)) * 9}).status()
    assert status.passages == 1
    assert [problem[:24] for problem in status.problems] == ["big.md: larger than 2 MB", "image.md: this is not te"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs links, pipes and names that are not Unicode")
def test_odd_entries_neither_hang_nor_hide_the_rest(start, tmp_path):
    write(tmp_path / "elsewhere/linked.md", "Linked.")
    corpus = tmp_path / "corpus"
    write(corpus / os.fsdecode(b"\xb9\xa5.md"), "Odd name.")
    (corpus / "loop").symlink_to(corpus)
    (corpus / "link").symlink_to(tmp_path / "elsewhere")
    (corpus / "gone.md").symlink_to(tmp_path / "nothing")
    os.mkfifo(corpus / "pipe.md")
    running = start()
    shows(running, "Linked.", "Odd name.")
    assert msgspec.msgpack.encode(running.revision.with_private_notes().passages)
    running.write("later.md", "Later.")
    shows(running, "Later.", "Linked.", "Odd name.")


def test_an_override_changes_its_set_alone(start):
    running = start()
    before = running.revision
    running.write("odds.toml", ODDS)
    wait_until(lambda: running.revision.games[16].rules.shop_odds[8] == (10, 20, 30, 30, 10))
    assert running.revision.meta(17) is before.meta(17)
    (running.home.corpus / "odds.toml").unlink()
    wait_until(lambda: running.revision.games[16].pack == load_pack(16))


def test_a_pack_that_goes_bad_leaves_the_last_good_one_even_after_a_restart(start):
    good = msgspec.structs.replace(load_pack(17), source="mine", as_of="2027-01-01")
    running = start({"set17.pack.json": encode_pack(good), "odds.toml": ODDS})
    running.write("set17.pack.json", encode_pack(msgspec.structs.replace(good, units=good.units[:2])))
    running.write("odds.toml", ODDS[:-9])
    running.write("other.toml", "set = 44")
    running.sync()
    for each in (lambda: running, start):
        current = each()
        assert current.revision.games[17].pack == good
        assert current.revision.games[16].rules.shop_odds[8] == (10, 20, 30, 30, 10)
        assert [(problem.split(":")[0], "last good" in problem) for problem in current.status().problems] == [
            ("set17.pack.json", True),
            ("odds.toml", True),
            ("other.toml", False),
        ]


def test_an_indexer_stops_even_when_a_sync_arrives_in_the_same_instant(tmp_path):
    async def stop():
        indexer = Indexer(Home.under(tmp_path), False, print)
        running = asyncio.create_task(indexer.run())
        await indexer.sync()
        syncing = asyncio.create_task(indexer.sync())
        await asyncio.sleep(0)
        running.cancel()
        await asyncio.wait([running], timeout=10)
        syncing.cancel()
        return running.cancelled()

    assert asyncio.run(stop())
