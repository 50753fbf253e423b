"""What a real daemon does with a personal folder in its corpus."""

import json
import sqlite3
from contextlib import closing

from hexcoach.daemon import protocol as wire
from hexcoach.daemon.research.memory import Memory
from hexcoach.engine.research.facts.notes import fingerprint
from hexcoach.index.fitting.starter import load_starter
from support.model_server import ModelServer

DIARY = "Diana called about the xylophone biopsy."


def said(client, request):
    return repr(list(client.stream(request)))


def files_holding(daemon, word):
    kept = [path for path in daemon.root.rglob("*") if path.is_file() and path.parent != daemon.home.briefs]
    return sorted({path.relative_to(daemon.root).parts[0] for path in kept if word in path.read_bytes()})


def test_a_private_note_reaches_neither_the_model_nor_any_answer_unasked(start_daemon):
    week = max(cell.week for cell in load_starter(16).cells)
    days = {cell.week for cell in load_starter(16).cells}
    corpus = {f"diary/{day}.md": DIARY for day in days} | {f"{week}.md": "Set 16: Diana wants a zeppelin."}
    with ModelServer("Fine.") as server:
        client = start_daemon(server.config(), corpus).client()
        answers = [
            said(client, wire.Analyze("set 16\nDiana 2\nLeona", question="What about the biopsy?")),
            said(client, wire.Ask("Why did Diana call about the biopsy?")),
            said(client, wire.Brief(by="week", set=16)),
            said(client, wire.Search("Diana biopsy", private=False)),
        ]
        sent = [call.prompt for call in server.calls]
        assert [text for text in (*answers, *sent) if "xylophone" in text] == []
        assert "zeppelin" in sent[0]
        assert "xylophone" in said(client, wire.Search("biopsy"))
        assert "xylophone" in said(client, wire.Brief("biopsy"))


def test_a_deleted_note_leaves_the_memory_and_the_cache_and_other_runs_stay(start_daemon):
    daemon = start_daemon(corpus={"diary.md": DIARY, "b.md": "Rivals ship a bassoon.\n\nRivals ship a tuba."})
    client = daemon.client()
    for topic in ("biopsy", "rivals"):
        said(client, wire.Brief(topic))
    assert files_holding(daemon, b"xylophone") == ["cache", "corpus", "memory.sqlite"]
    (daemon.home.corpus / "diary.md").unlink()
    client.one(wire.Sync(), wire.Done)
    assert files_holding(daemon, b"xylophone") == []
    assert len(json.loads(daemon.cli("trace", "--json").stdout)) == 2
    assert "gave the same text" in said(client, wire.Trace(2, replay=True))

    daemon.cli("stop")
    daemon.write("b.md", "Rivals ship a tuba.")
    client.one(wire.Sync(), wire.Done)
    assert files_holding(daemon, b"bassoon") == []


def test_a_memory_of_format_1_keeps_its_briefs_but_not_their_quotations_nor_its_free_pages(tmp_path):
    memory = Memory(path := tmp_path / "memory.sqlite")
    memory.forget(lambda *_: True)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("PRAGMA secure_delete = OFF")
        brief = json.dumps({"written": "2026-12-01", "period": "", "calls": [], "seen": [DIARY]}).encode()
        db.execute("INSERT INTO briefs (series, period, conclusions) VALUES ('topic', '', ?)", (brief,))
        db.execute("INSERT INTO runs (run) VALUES (?)", (b"bassoon " * 5000,))
        db.commit()
        db.execute("DELETE FROM runs")
    assert b"bassoon" in path.read_bytes()
    memory.forget(lambda *_: True)
    assert [word for word in (b"bassoon", b"xylophone") if word in path.read_bytes()] == []
    assert [(each.written, each.seen) for each in memory.past("topic")] == [("2026-12-01", (fingerprint(DIARY),))]
