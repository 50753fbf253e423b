"""A whole report over the wire: alone, in a crowd, and beside a flood."""

import multiprocessing
import time
from statistics import median

from harness import daemon, limit, ms, p99, report, row, seconds, started
from rank_bm25 import BM25Okapi

from support.daemon import Stranger

GAMES = 15


def measure(inputs):
    with daemon() as starter:
        client = started(starter)
        yield from _beside_a_plain_query(client, inputs)
        one, crowd = (_throughput(starter.home, inputs.boards, clients) for clients in (1, 16))
        yield row(
            "16 clients at once, time for each report", f"{crowd:.0f}/s", f"one client: {one:.0f}/s", one / crowd, 1.0
        )
        flooder = starter.stranger(sndhwm=0, rcvhwm=1)
        for board in inputs.boards * 2:
            flooder.send("analyze", board=board)
        slowest = max(seconds(report, client, board) for board in inputs.boards[:1500])
        yield limit("Slowest report beside a client that floods and never reads", slowest * 1e3, "ms", 100)


def _beside_a_plain_query(client, inputs):
    def words(player):
        active = [trait["name"] for trait in player["traits"] if trait["tier_current"]]
        return [word for unit in player["units"] for word in (unit["character_id"], *unit["itemNames"])] + active

    plain = BM25Okapi([words(player) for player in inputs.players[:500]])

    def in_turns(boards):
        ours, theirs = [], []
        for player, board in zip(inputs.players[500:], boards, strict=False):
            ours.append(seconds(report, client, board))
            theirs.append(seconds(plain.get_scores, words(player)))
        return ours, median(theirs)

    ours, query = in_turns(inputs.boards[500:2500])
    beside = f"a plain rank-bm25 query on 500 documents: {ms(query)}"
    yield row("A report on a final board, over the wire", ms(median(ours)), beside, median(ours) / query, 1.0)
    yield row("Its 99th percentile", ms(p99(ours)), "its median", p99(ours) / median(ours), 3)
    ours, query = in_turns(list(_mid_game_boards(client)))
    beside = f"the query: {ms(query)}"
    yield row("A mid-game report, with a bench and a shop", ms(median(ours)), beside, median(ours) / query, 1.5)
    yield row("Its 99th percentile", ms(p99(ours)), beside, p99(ours) / query, 6)


def _mid_game_boards(client):
    """Each new shop of stages 3 and 4, in practice games played by the coach's hints."""

    def practice(do, **fields):
        return client.call("practice", do=do, **fields)[0]["game"]

    for seed in range(GAMES):
        game = practice("start", set=16, seed=seed)
        while not game["over"] and game["board"]["stage"] < "5":
            if game["board"]["stage"] > "3":
                yield game["board"]
            steps = practice("hint", game=game["id"])["hint"]["steps"]
            game = practice("play" if steps and steps[-1]["op"] == "reroll" else "end", game=game["id"], steps=steps)


def _throughput(home, boards, clients):
    context, total = multiprocessing.get_context("spawn"), 4800
    gate = context.Barrier(clients + 1)
    shares = [boards[index:total:clients] for index in range(clients)]
    workers = [context.Process(target=_work, args=(home, share, gate)) for share in shares]
    for worker in workers:
        worker.start()
    gate.wait()
    start = time.perf_counter()
    gate.wait()
    rate = sum(map(len, shares)) / (time.perf_counter() - start)
    for worker in workers:
        worker.join()
    return rate


def _work(home, boards, gate):
    client = Stranger(home)
    client.call("hello")
    gate.wait()
    for board in boards:
        report(client, board)
    gate.wait()
    client.close()
