"""From match files to advice, beside only parsing them with gzip and json.

Memory is that of the daemon and its workers together. Ten times the corpus is each match under ten ids. It takes far
less than ten times as long, because the models learn from a bounded number of matches.
"""

import gzip
import json
from statistics import median

from harness import daemon, limit, ms, p99, peak_memory, report, row, seconds, started

NO_STARTER = "starter = false"


def measure(inputs):
    parse, board = seconds(_parse, inputs.corpus), inputs.boards[0]
    beside = f"gzip and json: {ms(parse)}"
    with daemon(inputs.corpus, NO_STARTER) as fitted:
        cold, peak = _fit(fitted)
        yield row("The corpus, from cold to fully fitted", ms(cold), beside, cold / parse, 12)
        yield limit("Its peak memory", peak / 1e3, "GB", 1.5)
        fitted.cli("stop")
        restart = seconds(lambda: report(started(fitted), board))
        yield row("Restart on an unchanged corpus", ms(restart), beside, restart / parse, 0.15)
        yield from _changes(fitted, inputs, parse, beside)
    with daemon(inputs.tenfold, NO_STARTER) as large, daemon() as starter:
        tenfold, peak = _fit(large)
        yield row("Ten times the corpus, from cold", ms(tenfold), "the corpus", tenfold / cold, 11)
        yield limit("Its peak memory", peak / 1e3, "GB", 4)
        clients = started(large), started(starter)
        pairs = [[seconds(report, client, board) for client in clients] for board in inputs.boards[:2000]]
        big, small = map(median, zip(*pairs, strict=True))
        yield row("A report on ten times the corpus", ms(big), f"the starter: {ms(small)}", big / small, 1.1)


def _changes(fitted, inputs, parse, beside):
    client, follower = started(fitted), started(fitted)
    idle = p99([seconds(report, client, board) for board in inputs.boards[:4000]])
    follower.call("put", doc="board", board=inputs.boards[0])
    follower.send("subscribe", doc="board", text=False)
    before = follower.receive()["report"]["basis"]["matches"]
    fitted.write("new.jsonl", "\n".join(map(json.dumps, inputs.matches[:100])))
    counted = seconds(follower.until, lambda reply: reply["report"]["basis"]["matches"] > before)
    yield row("100 new matches, until subscribers see new counts", ms(counted), beside, counted / parse, 0.2)
    waiter = fitted.stranger(rcvtimeo=3_600_000)
    waiter.send("sync")
    busy = p99([seconds(report, client, board) for board in inputs.boards[:4000]])
    names = " ".join(report(client, inputs.boards[0])["names"][unit["id"]] for unit in inputs.boards[0]["units"][:6])
    fitted.write("guide.md", f"# {names}\n\n{names}")
    noted = seconds(
        follower.until, lambda reply: any("guide.md" in hit["source"] for hit in reply["report"]["references"])
    )
    assert not waiter.socket.poll(0), "the refit was over before the measurement was"
    yield row("A report's 99th percentile while a refit runs", ms(busy), f"idle: {ms(idle)}", busy / idle, 3)
    yield limit("A new note, until subscribers see it, while a refit runs", noted, "s", 1)


def _fit(made):
    start = seconds(made.cli, "start")
    with peak_memory(made.process) as peak:
        took = start + seconds(made.stranger(rcvtimeo=3_600_000).call, "sync")
    return took, peak[0]


def _parse(files):
    for path in files:
        with gzip.open(path) as lines:
            for line in lines:
                json.loads(line)
