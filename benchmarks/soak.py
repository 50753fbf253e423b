"""Fifty clients on loopback, with corpus churn and clients being killed. No request may be lost.

Each subscribes, and sends reports, puts and searches. Every few seconds one is killed and replaced, and a note or a
match file is written or deleted.
"""

import json
import multiprocessing
import random
import time
from statistics import median

from harness import daemon, limit, started

from support.daemon import Stranger

CLIENTS, KILL_EVERY_S, PATIENCE_MS = 50, 5, 60_000


def measure(inputs):
    context, rng = multiprocessing.get_context("spawn"), random.Random(7)
    tallies = context.RawArray("q", 2 * CLIENTS)  # ended and lost, for each seat; no lock for a kill to leave held
    over = context.RawValue("b", 0)
    with daemon() as made:
        watcher, process = started(made), made.process

        def seat(number):
            boards = rng.sample(inputs.boards, 100)
            client = context.Process(target=_client, args=(made.home, number, boards, tallies, over), daemon=True)
            client.start()
            return client

        clients, memory = [seat(number) for number in range(CLIENTS)], []
        end = time.monotonic() + inputs.minutes * 60
        while time.monotonic() < end:
            time.sleep(KILL_EVERY_S)
            victim = rng.randrange(CLIENTS)
            clients[victim].kill()
            clients[victim].join()
            clients[victim] = seat(victim)
            _churn(made, inputs, rng)
            memory.append(process.memory_info().rss / 1e6)
        over.value = 1
        for client in clients:
            client.join()
        watcher.call("sync")
        status = made.status()
        assert (status.pid, status.subscriptions, status.problems) == (process.pid, 0, []), status
        process.cpu_percent()
        time.sleep(20)
        quarter = len(memory) // 4
        early, late = median(memory[quarter : 2 * quarter]), median(memory[-quarter:])
        what = f"{CLIENTS} clients for {inputs.minutes:g} minutes, {len(memory)} killed, {sum(tallies[::2]):,} requests"
        yield limit(what, sum(tallies[1::2]), "lost", 1)
        yield limit(f"Memory growth from the second quarter ({early:.0f} MB) to the last", late - early, "MB", 10)
        yield limit("Processor when idle afterwards", process.cpu_percent(), "%", 1)


def _churn(made, inputs, rng):
    name = rng.choice([f"note{number}.md" for number in range(6)] + ["games0.jsonl", "games1.jsonl"])
    if rng.random() < 0.25:
        (made.home.corpus / name).unlink(missing_ok=True)
    elif name.endswith(".md"):
        made.write(name, "# Notes\n\n" + " ".join(unit["id"] for unit in rng.choice(inputs.boards)["units"]))
    else:
        made.write(name, "\n".join(map(json.dumps, rng.sample(inputs.matches, 50))))


def _client(home, number, boards, tallies, over):
    client, rng = Stranger(home), random.Random(number)
    client.socket.rcvtimeo, doc = PATIENCE_MS, f"doc {number % 10}"
    client.send("subscribe", doc=doc, lang=rng.choice(["en", "zh"]))
    while not over.value:
        board = rng.choice(boards)
        type, fields = rng.choice(
            [
                ("analyze", {"board": board}),
                ("put", {"doc": doc, "board": board}),
                ("search", {"query": board["units"][0]["id"], "set": board["set"]}),
            ]
        )
        try:
            lost = client.call(type, **fields)[-1]["type"] != "done"
        except Exception:
            lost = True
        tallies[2 * number + lost] += 1
        time.sleep(rng.uniform(0, 0.3))
    client.close()
