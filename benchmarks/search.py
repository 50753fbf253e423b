"""BM25's top 6 beside other search libraries, on made-up boards. Only bm25s must be installed."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec

from harness import row

from hexcoach.index.corpus.revision import shipped_revision
from hexcoach.index.search.bm25 import Bm25, best, code_of, count_terms

SIZES = (500, 10_000, 100_000)
QUERIES = 200

Words = list[str]
Search = Callable[[Words], object]


def measure(_inputs):
    for size, times in _medians(SIZES).items():
        ours = times.pop("hexcoach")
        beside = ", ".join(f"{name} {took:.3f} ms" for name, took in times.items())
        yield row(f"BM25 top 6 of {size:,} documents", f"{ours:.3f} ms", beside, ours / times["bm25s"], 0.5)


def _medians(sizes: Sequence[int]) -> dict[int, dict[str, float]]:
    """The median milliseconds of one query, by number of documents and by library. They take turns on each query."""
    builders: dict[str, Callable[[list[Words]], Search]] = {"hexcoach": _hexcoach}
    builders["bm25s"] = lambda documents: _bm25s(documents, "numpy")
    if find_spec("numba"):
        builders["bm25s numba"] = lambda documents: _bm25s(documents, "numba")
    if find_spec("tantivy"):
        builders["tantivy"] = _tantivy
    boards = _boards(max(sizes) + 2 * QUERIES)
    results = {}
    for size in sizes:
        searches = {name: build(boards[:size]) for name, build in builders.items()}
        times: dict[str, list[float]] = {name: [] for name in searches}
        for query in boards[-2 * QUERIES :]:
            for name, search in searches.items():
                start = time.perf_counter()
                search(query)
                times[name].append(time.perf_counter() - start)
        results[size] = {name: 1e3 * statistics.median(each[QUERIES:]) for name, each in times.items()}
    return results


def _boards(count: int) -> list[Words]:
    """Units, traits and items: each board is a comp with a few parts swapped."""
    library, rng = shipped_revision(starter=False), random.Random(1)
    game = min(library.games.values(), key=lambda game: game.number)
    comps, units, items = library.meta(game.number).comps, list(game.units), list(game.items)
    boards = []
    for comp in rng.choices(comps, k=count):
        fielded = [id if rng.random() < 0.8 else rng.choice(units) for id in comp.units]
        traits = [trait for id in fielded for trait in game.units[id].traits]
        built = [item for build in (*comp.carries, *comp.tanks) for item in build.items]
        held = [item if rng.random() < 0.7 else rng.choice(items) for item in built]
        boards.append([*fielded, *held, *(trait for trait in dict.fromkeys(traits) if traits.count(trait) > 1)])
    return boards


def _hexcoach(documents: list[Words]) -> Search:
    index = Bm25([count_terms([[*map(code_of, words)] for words in documents])])
    return lambda query: best(index.scores(query), 6)


def _bm25s(documents: list[Words], backend: str) -> Search:
    import bm25s

    index = bm25s.BM25(method="lucene", backend=backend)
    index.index(documents, show_progress=False)
    return lambda query: index.retrieve([query], k=6, show_progress=False)


def _tantivy(documents: list[Words]) -> Search:
    import tantivy

    schema = tantivy.SchemaBuilder().add_text_field("body", tokenizer_name="whitespace", index_option="freq").build()
    index = tantivy.Index(schema)
    writer = index.writer(num_threads=1)
    for document in documents:
        writer.add_document(tantivy.Document(body=" ".join(document)))
    writer.commit()
    writer.wait_merging_threads()
    index.reload()
    searcher = index.searcher()

    def search(query: Words) -> object:
        terms = [(tantivy.Occur.Should, tantivy.Query.term_query(schema, "body", word, "freq")) for word in query]
        return searcher.search(tantivy.Query.boolean_query(terms), 6, count=False)

    return search
