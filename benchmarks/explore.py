"""The explorer over the wire, beside DuckDB in this process on the same boards. Their answers must agree.

Each filter is a common unit with its commonest item and companion. A time is the median over the filters of the least
of three tries.
"""

import statistics
import time

import duckdb
import numpy as np
from harness import daemon, limit, ms, peak_memory, row, seconds, started

from hexcoach.index.matches.merging import merge
from hexcoach.index.matches.reader import read_matches

NO_STARTER = "starter = false"
QUERIES = 30
_HOLDS = "SELECT board FROM units WHERE unit = $first AND $item IN (a, b, c)"
_TWO_UNITS = f"board IN ({_HOLDS}) AND board IN (SELECT board FROM units WHERE unit = $second)"
_FIGURES = "count(*), avg(place), avg((place <= 4)::INT), avg((place = 1)::INT)"
_BY_UNIT = f"""
    WITH chosen AS (SELECT board, place FROM boards WHERE ($patch = 'all' OR patch = $patch) AND {_TWO_UNITS})
    SELECT unit, {_FIGURES} FROM (SELECT DISTINCT board, place, unit FROM chosen JOIN units USING (board)) GROUP BY unit
"""
_BY_ITEM = f"""
    WITH chosen AS (SELECT board, place FROM boards WHERE ($patch = 'all' OR patch = $patch) AND {_TWO_UNITS}),
    held AS (SELECT board, place, unnest([a, b, c]) AS item FROM chosen JOIN units USING (board) WHERE unit = $first)
    SELECT item, {_FIGURES} FROM (SELECT DISTINCT * FROM held WHERE item >= 0) GROUP BY item
"""


def measure(inputs):
    table = merge([read_matches(path).tables[16] for path in inputs.corpus])
    database = _database(table)
    with daemon(inputs.corpus, NO_STARTER) as made:
        client = started(made)
        first = seconds(_explore, client, {})
        yield "The first query on new matches, which builds the index", ms(first), "", "", "", ""
        asked = _queries(client)
        for by, patch in (("unit", "all"), ("unit", ""), ("item", "all")):
            pairs = [_both(client, database, table, {"where": where, "by": by, "patch": patch}) for where in asked]
            ours, theirs = map(statistics.median, zip(*pairs, strict=True))
            what = f"Two units and an item, by {by}, {'all patches' if patch else 'the newest patch'}"
            yield row(what, ms(ours), f"DuckDB: {ms(theirs)}", ours / theirs, 0.1)
    with daemon(inputs.tenfold, NO_STARTER) as made:
        client = started(made)
        with peak_memory(made.process) as peak:
            first = seconds(_explore, client, {})
        yield "Ten times the corpus: the first query", ms(first), f"peak with workers: {peak[0]:.0f} MB", "", "", ""
        usual = [_quickest(client, {"where": where, "by": "unit", "patch": "all"}) for where in asked]
        yield limit("Two units and an item, by unit, all patches", 1e3 * statistics.median(usual), "ms", 50)
        slowest = max(_quickest(client, query) for query in _broadest(client))
        yield limit("The slowest split of the commonest unit, item or every board", 1e3 * slowest, "ms", 50)
        yield limit("The daemon's memory after them", made.process.memory_info().rss / 1e6, "MB", 400)


def _database(table):
    """With ids as small integers, which is DuckDB's quickest form."""
    a, b, c = np.ascontiguousarray(table.unit_items.T)
    patch = np.array(table.patches)[table.match_patch[table.board_match]]
    database = duckdb.connect()
    columns = {
        "boards": {"board": np.arange(len(patch), dtype=np.int32), "place": table.board_place, "patch": patch},
        "units": {"board": table.unit_board, "unit": table.unit_id, "a": a, "b": b, "c": c},
    }
    for name, arrays in columns.items():
        database.register("arrays", arrays)
        database.execute(f"CREATE TABLE {name} AS SELECT * FROM arrays")
    return database


def _queries(client):
    """Each of the commonest units, with its commonest item and companion."""
    asked = []
    for unit in [each["id"] for each in _explore(client, {"by": "unit"})["rows"]]:
        items, units = (_explore(client, {"where": [{"unit": unit}], "by": by})["rows"] for by in ("item", "unit"))
        if items and len(asked) < QUERIES:
            companion = next(each["id"] for each in units if each["id"] != unit)
            asked.append([{"unit": unit, "items": [items[0]["id"]]}, {"unit": companion}])
    return asked


def _broadest(client):
    unit, item = (_explore(client, {"by": by})["rows"][0]["id"] for by in ("unit", "item"))
    splits = [([], by) for by in ("unit", "item", "trait", "comp")]
    splits += [([{"unit": unit}], by) for by in ("item", "build", "star")] + [([{"items": [item]}], "holder")]
    return [{"where": where, "by": by, "patch": "all"} for where, by in splits]


def _both(client, database, table, query):
    """The least of three times for each."""
    found, (holder, companion) = _explore(client, query), query["where"]
    units, items = ([id.lower() for id in ids] for ids in (table.unit_ids, table.item_ids))
    values = {
        "first": units.index(holder["unit"].lower()),
        "second": units.index(companion["unit"].lower()),
        "item": items.index(holder["items"][0].lower()),
        "patch": found["patch"],
    }
    sql, ids = (_BY_UNIT, units) if query["by"] == "unit" else (_BY_ITEM, items)
    times = []
    for _ in range(3):
        start = time.perf_counter()
        rows = database.execute(sql, values).fetchall()
        times.append(time.perf_counter() - start)
    theirs = {ids[id]: np.round(figures, 9).tolist() for id, *figures in rows}
    fields = "games", "avg_place", "top4", "win"
    ours = {each["id"].lower(): np.round([each[name] for name in fields], 9).tolist() for each in found["rows"]}
    assert ours == theirs, (query, [(id, ours.get(id), theirs.get(id)) for id in ours.keys() ^ theirs.keys()])
    return _quickest(client, query), min(times)


def _quickest(client, query):
    return min(seconds(_explore, client, query) for _ in range(3))


def _explore(client, query):
    *_, found, done = client.call("explore", set=16, **query)
    assert done["type"] == "done", done
    return found
