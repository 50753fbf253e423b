"""Practice over the wire: a game played by the coach's hints, and what another client waits meanwhile."""

import statistics
import time
from collections import defaultdict

from harness import daemon, limit, ms, p99, seconds, started

GAMES = 3


def measure(inputs):
    with daemon() as made:
        player, other, times = started(made), made.stranger(), defaultdict(list)

        def ask(name, do, **fields):
            start = time.perf_counter()
            id = player.send("practice", do=do, **fields)
            if do == "end":
                times["other"].append(seconds(other.call, "hello"))
            game = player.until(lambda reply: reply["id"] == id and reply["type"] in ("done", "error"))[0]["game"]
            times[name].append(time.perf_counter() - start)
            return game

        for seed in range(GAMES):
            game = ask("start", "start", set=16, seed=seed)
            while not game["over"]:
                steps = ask("hint", "hint", game=game["id"])["hint"]["steps"]
                for step in steps:
                    ask("reroll" if step["op"] == "reroll" else "step", "play", game=game["id"], steps=[step])
                if not steps or steps[-1]["op"] != "reroll":
                    game = ask("end", "end", game=game["id"])
        for name, what, under in (
            ("step", "A purchase, sale, move or item", 50),
            ("reroll", "A reroll, with its grade", 50),
            ("hint", "A hint", 50),
            ("end", "The end of a round", 200),
            ("other", "Another client's request during the end of a round", 50),
        ):
            yield limit(
                f"{what}, p99 (median {ms(statistics.median(times[name]))})", p99(times[name]) * 1e3, "ms", under
            )
        yield (
            "Dealing the latest drill",
            ms(seconds(lambda: ask("start", "start", set=16, drill="nine"))),
            "",
            "",
            "",
            "",
        )
