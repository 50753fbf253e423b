"""10,000 made-up notes, 25 MB in all: a restart, a save, how long others are held up, and memory.

Memory is that of the daemon and its workers together. A second client times an empty request every 10 ms.
"""

import itertools
import random
import statistics
import threading
import time
from contextlib import contextmanager

from harness import daemon, limit, megabytes, ms, peak_memory, report, seconds

from hexcoach.index.packs.shipped import load_pack, shipped_sets

NOTES, NOTE_BYTES, SAVES = 10_000, 2500, 9


def measure(_inputs):
    with daemon() as made:
        for name, text in _notes():
            made.write(name, text)
        made.write("last.md", "Set 16: Draven wants a zeppelin.")
        began = time.perf_counter()
        made.cli("start")
        with _held(made) as waits, peak_memory(made.process) as peak:
            assert _found(made.stranger(rcvtimeo=3_600_000), "zeppelin")
        yield "10,000 notes, read for the first time", ms(time.perf_counter() - began), "", "", "", ""
        yield limit("Meanwhile, the longest that a client is held", max(waits) * 1e3, "ms", 100)
        yield limit("Meanwhile, memory with the worker", peak[0], "MB", 300)
        yield limit("A restart, to the first right answer", statistics.median(_restart(made) for _ in range(3)), "s", 2)
        client = made.stranger()
        with _held(made) as waits, peak_memory(made.process) as peak:
            for number in shipped_sets():
                report(client, {"set": number, "units": [unit.id for unit in load_pack(number).units[:9]]})
                client.call("search", query="reroll when low on health 前期连败", set=number)
            saves = [seconds(_save, made, client, number) for number in range(SAVES)]
        yield limit(f"A saved note, until a search finds it (slowest of {SAVES})", max(saves), "s", 1)
        yield limit("The longest that a client is held, over every set and the saves", max(waits) * 1e3, "ms", 100)
        yield limit("Memory, at its peak", max(peak[0], megabytes(made.process)), "MB", 300)


def _restart(made):
    made.cli("stop")
    began = time.perf_counter()
    made.cli("start")
    assert _found(made.stranger(), "zeppelin")
    return time.perf_counter() - began


def _save(made, client, number):
    word = "airship" + "x" * number
    made.write(f"folder{number}/saved.md", f"Set 16: Draven wants an {word}.")
    while not _found(client, word):
        time.sleep(0.01)


def _found(client, word):
    return any(word in hit["text"] for hit in client.call("search", query=word)[0]["hits"])


@contextmanager
def _held(made):
    """A list of the times that another client's empty requests take meanwhile."""
    client, waits, over = made.stranger(), [], threading.Event()
    client.call("hello")

    def ask():
        while not over.wait(0.01):
            waits.append(seconds(client.call, "hello"))

    thread = threading.Thread(target=ask)
    thread.start()
    try:
        yield waits
    finally:
        over.set()
        thread.join()


def _notes():
    """Markdown in made-up words with Zipf's frequencies. A fifth is Chinese, and a quarter is not about the game."""
    rng = random.Random(1)
    english = ["".join(rng.choices("etaoinshrdlucmfwyp", k=rng.randint(2, 9))) for _ in range(30_000)]
    chinese = ["".join(chr(rng.randrange(0x4E00, 0x5A00)) for _ in range(2)) for _ in range(10_000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(english) + 1)))
    packs = [load_pack(number) for number in shipped_sets()]
    for number in range(NOTES):
        lang, words, space = ("zh", chinese, "") if number % 5 == 0 else ("en", english, " ")
        pack, chances = rng.choice(packs), weights[: len(words)]
        names = [each.names.get(lang, "") for each in (*pack.units, *pack.items, *pack.traits)]
        text = f"# Note {number}\n"
        while len(text.encode()) < NOTE_BYTES - 60:
            sentence = rng.choices(words, cum_weights=chances, k=14)
            sentence += rng.choices(names, k=2 * (number % 4 > 0))
            rng.shuffle(sentence)
            text += rng.choices([" ", "\n\n", f"\n\n## {sentence[0]}\n\n"], [7, 2, 1])[0] + space.join(sentence) + "."
        yield f"folder{number % 100}/note{number}.md", text
