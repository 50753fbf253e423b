"""An answer is right or it waits, and nothing is read twice."""

import pytest

from hexcoach.index.corpus import shards
from hexcoach.index.corpus.codec import packed
from hexcoach.index.packs.shipped import load_pack
from support.matches import jsonl, make_matches

NOTES = {f"{number}.md": f"Set 16: take {number} of Draven." for number in range(40)}


@pytest.fixture
def read(monkeypatch):
    """The names of the notes that are parsed from here on."""
    names, read_note = [], shards.read_note
    monkeypatch.setattr(shards, "read_note", lambda name, data: names.append(name) or read_note(name, data))
    return names


def test_requests_wait_in_order_for_the_whole_corpus_while_status_shows_the_loading(start_daemon):
    corpus = {
        "matches.jsonl": jsonl(make_matches(load_pack(16), 30)),
        "long.txt": "Filler for a worker process.\n" * 6000,
        "guide.md": "Set 16: Swain wants a zeppelin.",
        "names.toml": '[nicknames]\nSwain = "birdman"',
    }
    client = start_daemon("starter = false", corpus).stranger()
    first, dropped = (client.send("analyze", board="set 16\nbirdman", text=False) for _ in range(2))
    last = client.send("search", query="zeppelin")
    client.call("cancel", target=dropped)
    status = client.call("status")[0]["status"]["corpus"]
    assert (status["loading"], bool(status["working_on"])) == (True, True)
    replies = client.until(lambda reply: reply["type"] == "hits")
    assert [reply["id"] for reply in replies] == [first, first, last]
    report = replies[0]["report"]
    assert (report["basis"]["matches"], "zeppelin" in repr(report["references"])) == (30, True)
    assert not client.call("status")[-2]["status"]["corpus"]["loading"]


def test_a_restart_reads_no_note_and_a_save_reads_one(start, read):
    start(NOTES)
    read.clear()
    running = start()
    assert (read, len(running.texts())) == ([], 40)
    running.write("7.md", "Set 16: a zeppelin.")
    running.sync()
    assert (set(read), running.revision.search("zeppelin", 16, 6, "en")[0].source) == ({"7.md"}, "7.md:1")


def test_a_new_nickname_reads_only_the_notes_that_hold_it_and_equals_a_cold_start(start, read, tmp_path):
    running = start(NOTES | {"bird.md": "Birdman holds Infinity Edge and is my carry."})
    read.clear()
    running.write("names.toml", '[nicknames]\nSwain = "birdman"')
    running.sync()
    assert (read, [each.file for each in running.revision.search_notes("斯维因", 16, 6)]) == (["bird.md"], ["bird.md"])
    warm = packed(running.revision.contents.notes.shards)
    for path in (tmp_path / "cache/corpus").glob("notes-*"):
        path.write_bytes(b"damaged")
    assert packed(start().revision.contents.notes.shards) == warm


def test_a_new_nickname_fits_nothing_and_counts_where_matches_complete_the_pack(start):
    text = jsonl(make_matches(load_pack(16), 30)).decode().replace('"TFT16_Swain"', '"TFT16_Newcomer"')
    running = start({"matches.jsonl": text.replace('"character_id": "TFT16_A', '"character_id": "TFT16_NewA')})
    assert running.revision.games[16].units.keys() > {unit.id for unit in load_pack(16).units}
    digest = running.revision.contents.digests[16]
    running.write("names.toml", '[nicknames]\nSwain = "birdman"')
    assert [step for step in running.sync() if "Counting" in step or "Fit" in step] == []
    assert running.revision.contents.digests[16] == digest
    assert "birdman" in running.revision.games[16].units["TFT16_Swain"].nicknames


@pytest.mark.parametrize(
    ("encoding", "text", "word"),
    [
        ("cp949", "초반에는 연패를 하면서 이자를 모으고, 체력이 떨어지면 상점을 돌려서 기물을 찾는다.", "이자"),
        ("big5", "前期先連敗存錢吃利息，血量太低的時候再搜牌穩住陣容，後期升到八級。", "利息"),
        ("shift_jis", "序盤は連敗して利子をためる。体力が少なくなったらリロールして盤面を強くする。", "利子"),
    ],
)
def test_a_note_in_an_east_asian_code_page_arrives_right(start, encoding, text, word):
    library = start({"note.txt": text.encode(encoding)}).revision.with_private_notes()
    assert [each.text for each in library.search_notes(word, None, 6)] == [text]
