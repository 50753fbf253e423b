"""Matches as other tools export them: wrapped, renamed, in rows and in archives."""

import csv
import gzip
import io
import json
import zipfile
from datetime import UTC, datetime

import pytest

from hexcoach.daemon import protocol as wire
from hexcoach.engine.errors import Refusal
from hexcoach.index.corpus.codec import packed
from hexcoach.index.corpus.listing import list_corpus
from hexcoach.index.matches import unpacking
from hexcoach.index.matches.reader import read_matches
from hexcoach.index.packs.shipped import load_pack
from hexcoach.index.riot.history import history_of, saved_matches
from support.matches import jsonl, make_matches

MATCHES = make_matches(load_pack(16), 3)
CLEAN = jsonl(MATCHES).decode()
SEATS = [(match, player) for match in MATCHES for player in match["info"]["participants"]]


def date_of(match, form):
    return datetime.fromtimestamp(match["info"]["game_datetime"] / 1000, UTC).strftime(form)


def dated(date):
    return json.dumps([match | {"info": match["info"] | {"game_datetime": date(match)}} for match in MATCHES])


def board_row(match, player, **fields):
    about = {"match_id": match["metadata"]["match_id"], "game_datetime": match["info"]["game_datetime"]}
    return about | {key: player[key] for key in ("placement", "level", "gold_left", "last_round")} | fields


def feed_row(match, player):
    units = player["units"]
    return {
        "m": match["metadata"]["match_id"],
        "v": "16.0",
        "s": 16,
        "p": player["placement"],
        "lv": player["level"],
        "ts": match["info"]["game_datetime"] // 1000,
        "u": [unit["character_id"] for unit in units],
        "us": [unit["tier"] for unit in units],
        "ui": [unit["itemNames"] for unit in units],
    }


def sheet(rows, delimiter=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def archive(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as zipped:
        for name, content in files.items():
            zipped.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="export.json"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return saved


def history(*paths, player="", place=None, lang="en"):
    return history_of(saved_matches("", map(str, paths)), player, place, [16], lang)


BOARDS = [board_row(match, player, units=json.dumps(player["units"])) for match, player in SEATS]
UNITS = [
    board_row(match, player, **unit | {"itemNames": ";".join(unit["itemNames"])})
    for match, player in SEATS
    for unit in player["units"]
]
EXPORTS = {
    "array of wrappers": json.dumps([{"match_id": "x", "region": "na", "data": match} for match in MATCHES]),
    "the client's history": json.dumps({"games": [{"metadata": m["metadata"], "json": m["info"]} for m in MATCHES]}),
    "id first": jsonl([{"_id": at, **match} for at, match in enumerate(MATCHES)]),
    "indented, end to end": "".join(json.dumps({"_id": 1, **match}, indent=1) for match in MATCHES),
    "flat": json.dumps([{"matchId": m["metadata"]["match_id"], **m["info"], "gameId": 7} for m in MATCHES]),
    "quoted in a wrapper": jsonl([{"body": json.dumps(match)} for match in MATCHES]),
    "quoted in an array": json.dumps([json.dumps(match) for match in MATCHES]),
    "copied from a chat": f"// my games\n```json\n{CLEAN}```\n",
    "numbers as exponents": sheet([row | {"level": f"{row['level']:E}"} for row in BOARDS]),
    "items key": CLEAN.replace("itemNames", "items"),
    "other keys": CLEAN.replace("itemNames", "item_names").replace("character_id", "characterId"),
    "capitals": CLEAN.replace('"tier"', '"Stars"').replace('"info"', '"Info"').replace('"units"', '"Units"'),
    "ISO date": dated(lambda match: date_of(match, "%Y-%m-%dT%H:%M:%SZ")),
    "date in words": dated(lambda match: date_of(match, "%b %d, %Y %I:%M:%S %p")),
    "Chinese date": dated(lambda match: date_of(match, "%Y年%m月%d日 %H:%M:%S")),
    "MongoDB number": dated(lambda match: {"$numberLong": str(match["info"]["game_datetime"])}),
    "a row for each board": sheet(BOARDS),
    "sorted by place": sheet(sorted(BOARDS, key=lambda row: row["placement"])),
    "with a title, from Excel": ("My games\r\n\r\n" + sheet(BOARDS, "\t") + "\t\t\r\n").encode("utf-16"),
    "from pandas": sheet([board_row(match, player, units=repr(player["units"])) for match, player in SEATS], ";"),
    "a row for each unit": sheet(UNITS),
    "a row for each match": sheet([{"match_id": "x", "json": json.dumps(match)} for match in MATCHES]),
    "boards as JSON": json.dumps({"boards": [board_row(m, player, units=player["units"]) for m, player in SEATS]}),
    "zip": archive({"a.jsonl.gz": jsonl(MATCHES[:2], zipped=True), "more/b.json": json.dumps(MATCHES[2])}),
}


@pytest.mark.parametrize("form", EXPORTS)
def test_an_export_gives_the_same_matches_in_the_corpus_and_in_a_review(saved, form):
    clean, export = saved(CLEAN, "clean.jsonl"), saved(EXPORTS[form])
    assert packed(read_matches(export)) == packed(read_matches(clean))
    assert history(export) == history(clean)


def test_a_feed_of_board_rows_in_a_repository_archive(saved):
    rows = [feed_row(*seat) for seat in SEATS]
    files = {
        "feed-data/README.md": "# Matches",
        "feed-data/package.json": '{"name": "feed"}',
        "feed-data/records/a.ndjson.gz": gzip.compress(jsonl(rows[:12])),
        "feed-data/records/b.ndjson": jsonl(rows[12:]),
    }
    found, clean = read_matches(saved(archive(files))), read_matches(saved(CLEAN)).tables[16]
    assert (found.left_out, found.problem) == ({"file of another type": 2}, "")
    for column in ("match_key", "match_time", "board_place", "board_level", "unit_id", "unit_star", "unit_items"):
        assert getattr(found.tables[16], column).tolist() == getattr(clean, column).tolist()
    assert found.tables[16].patches == clean.patches


def test_a_board_row_gives_its_emblems_to_their_holders(saved):
    row = {"m": "KR_1", "s": 18, "p": 1, "u": ["A", "B"], "ui": [[], ["Bow"]], "e": ["Emblem"], "eh": ["B"]}
    table = read_matches(saved(jsonl([row]))).tables[18]
    assert [[table.item_ids[at] for at in held if at >= 0] for held in table.unit_items] == [[], ["Bow", "Emblem"]]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (dated(lambda _: "last week"), "entry 1: `game_datetime` cannot be 'last week', and 2 more"),
        (dated(lambda _: "01/02/2026"), "day and month could be either way round"),
        (CLEAN.replace('"placement"', '"result"'), "`placement` is missing"),
        (CLEAN.replace('"tier": ', '"tier": 10'), r"units\[0\].tier"),
        (sheet([BOARDS[0] | {"level": "#DIV/0!"}]), "line 2: `level` cannot be '#DIV/0!'"),
        (sheet([BOARDS[0] | {"match_id": ""}]), "line 2: `match_id` is missing"),
        (jsonl([feed_row(*SEATS[0]) | {"us": [1]}]), "`us` and `u` differ in length"),
        (json.dumps([MATCHES[0] | {"metadata": {"match_id": "\ud800"}}]), "a field is wrong"),
        ("name,price\nmilk,2\n", "neither `participants`"),
        (archive({"README.md": "Hello"}), "holds no match file"),
        (archive({"a/b.json": CLEAN[:900]}), "a/b.json: entry 1: broken JSON"),
        (archive({"b.json": CLEAN}, zipfile.ZIP_BZIP2), "b.json: has a password, or is packed in an unusual way"),
        (archive({"b.zip": EXPORTS["zip"]}), "an archive inside an archive"),
        (EXPORTS["zip"][:-99], "cut short or damaged"),
    ],
    ids=range(14),
)
def test_what_cannot_be_read_is_named_alike_in_both(saved, content, said):
    found = read_matches(path := saved(content))
    with pytest.raises(Refusal, match=f"export.json: .*{said.removesuffix(', and 2 more')}"):
        history(path)
    assert not found.tables
    assert said.replace("\\", "") in found.problem


def test_an_archive_has_limits(saved, monkeypatch):
    monkeypatch.setattr(unpacking, "FREE_EXPANSION_BYTES", 1 << 20)
    bomb = saved(archive({f"{at}.json": " " * (1 << 20) for at in range(5)}))
    assert "expands more than 300 times" in read_matches(bomb).problem
    monkeypatch.setattr(unpacking, "MAX_FILE_BYTES", 1 << 20)
    assert "larger than" in read_matches(bomb).problem


def test_a_review_names_each_game_that_it_leaves_out(saved):
    good, old, aborted = json.loads(json.dumps(MATCHES))
    old["info"]["tft_set_number"], aborted["info"]["endOfGameResult"] = 4, "Abort_Unexpected"
    path = saved(jsonl([good, good, old, aborted]) + b'{"info": ')
    broken, unknown_set, no_lobby = (found := history(path, place=1)).left_out[0], *found.left_out[2:]
    assert [lobby.match for lobby in found.lobbies] == [good["metadata"]["match_id"]]
    assert (broken, found.left_out[1]) == ("export.json: entry 5: broken JSON", "Repeats of a match: 1.")
    assert unknown_set.startswith(f"{old['metadata']['match_id']}: There is no data for Set 4")
    assert "aborted" in no_lobby
    assert history(path, lang="zh").left_out[0] == "export.json：第 5 条：JSON 已损坏"


def test_a_text_file_is_an_export_or_a_note_by_what_it_holds(saved, tmp_path):
    saved(CLEAN.encode("utf-16"), "a.txt")
    saved(sheet(BOARDS, "\t"), "b.txt")
    saved("[Guide] My placement, units and level_8 plan\n| Place | Units |\n", "c.txt")
    listing = list_corpus(tmp_path)
    assert [[file.name for file in kind] for kind in (listing.matches, listing.notes)] == [
        ["a.txt", "b.txt"],
        ["c.txt"],
    ]


def test_a_history_larger_than_a_message_is_reviewed(daemon, saved):
    text = json.dumps(make_matches(load_pack(16), 70), indent=4)
    assert len(text) > wire.MAX_MESSAGE_BYTES
    by_file = json.loads(daemon.cli("review", saved(text), "--place", "8", "--json").stdout)
    assert (len(by_file["games"]), by_file["left_out"]) == (70, [])
    assert "Left out" in daemon.cli("review", "-", input=CLEAN + "{").stdout
