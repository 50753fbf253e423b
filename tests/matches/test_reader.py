import copy
import gzip
import json
import tracemalloc
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexcoach.index.corpus.codec import packed
from hexcoach.index.matches import json_text, unpacking
from hexcoach.index.matches.entries import matches_in_text
from hexcoach.index.matches.merging import merge, select
from hexcoach.index.matches.patches import patch_of
from hexcoach.index.matches.reader import read_matches
from hexcoach.index.packs.shipped import load_pack
from support.matches import jsonl, make_matches, table_of

MATCHES = make_matches(load_pack(16), 6)
CLEAN = jsonl(MATCHES).decode()
DAY_MS = 86_400_000


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "matches.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_matches(path)

    return read


def changed(change):
    match = copy.deepcopy(MATCHES[0])
    change(match["info"])
    return match


def boards(table):
    """As (place, [(unit, stars, items)])."""
    rows = [(int(place), []) for place in table.board_place]
    for board, unit, star, items in zip(
        table.unit_board, table.unit_id, table.unit_star, table.unit_items, strict=True
    ):
        rows[board][1].append((table.unit_ids[unit], star, [table.item_ids[item] for item in items if item >= 0]))
    return rows


def test_a_table_holds_what_the_matches_say():
    players = [p for m in MATCHES for p in sorted(m["info"]["participants"], key=lambda p: p["placement"])]
    table = table_of(MATCHES[::-1])
    assert boards(table) == [
        (p["placement"], [(u["character_id"], u["tier"], u["itemNames"]) for u in p["units"]]) for p in players
    ]
    assert table.board_level.tolist() == [p["level"] for p in players]
    assert (table.set, table.patches, table.regions) == (16, ("16.2",), ("na1",))


SAVED_AS = {
    "gzip": gzip.compress(CLEAN.encode()),
    "gzip members": jsonl(MATCHES[:2], zipped=True) + jsonl(MATCHES[2:], zipped=True),
    "notepad": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n \n"),
    "no last newline": CLEAN.strip(),
    "powershell": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big end": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "zipped utf-16": gzip.compress(json.dumps(MATCHES).encode("utf-16")),
    "gbk": CLEAN.replace('"puuid": "p1"', '"riotIdGameName": "云顶之弈玩家"').encode("gbk"),
    "files joined with their BOMs": "".join("\ufeff" + line for line in CLEAN.splitlines(keepends=True)),
    "array": json.dumps(MATCHES),
    "indented array": json.dumps(MATCHES, indent=2),
    "array by line": "[\n" + ",\n".join(CLEAN.splitlines()) + "\n]",
    "arrays by line": json.dumps(MATCHES[:3]) + "\n" + json.dumps(MATCHES[3:]),
    "trailing comma": json.dumps(MATCHES)[:-1] + ",]",
    "jq": "\n".join(json.dumps(match, indent=2, sort_keys=True) for match in MATCHES),
    "wrapper": json.dumps({"count": 6, "matches": MATCHES}),
    "keyed by id": json.dumps({match["metadata"]["match_id"]: match for match in MATCHES}, indent=1),
    "database export": json.dumps([{"_id": {"$oid": "1"}, **match} for match in MATCHES]),
    "pandas": CLEAN.replace('"level": 9', '"level": 9.0').replace('"traits": []', '"traits": NaN'),
    "quoted numbers": CLEAN.replace('"queue_id": 1100', '"queue_id": "1100"'),
    "null lists": CLEAN.replace('"itemNames": []', '"itemNames": null'),
    "no set or queue": CLEAN.replace(', "queue_id": 1100, "tft_set_number": 16', ""),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_matches_read_the_same_however_they_are_saved(read, form):
    assert SAVED_AS[form] != CLEAN
    assert packed(read(SAVED_AS[form])) == packed(read(CLEAN))


def test_a_large_array_is_read_in_pieces(read, monkeypatch):
    many = make_matches(load_pack(16), 60)
    expected = packed(read(jsonl(many)))
    monkeypatch.setattr(json_text, "MAX_MATCH_CHARS", 40_000)
    monkeypatch.setattr(unpacking, "_CHUNK", 30_000)
    assert packed(read(json.dumps(many))) == expected
    assert packed(read(jsonl(many, zipped=True))) == expected
    games = [{"metadata": match["metadata"], "json": match["info"]} for match in many]
    assert (
        packed(read(json.dumps({"player": {"name": "A"}, "games": games, "page": {"next": 2}}, indent=1))) == expected
    )


@pytest.mark.parametrize("line", [0, 3, 5])
def test_a_broken_line_costs_that_line(read, line):
    lines = CLEAN.splitlines()
    lines[line] = lines[line][:500]
    found = read("\n".join(lines))
    assert boards(found.tables[16]) == boards(table_of(MATCHES[:line] + MATCHES[line + 1 :]))
    assert found.left_out == {"broken JSON": 1}
    assert found.problem == f"entry {line + 1}: broken JSON (5 of its matches are used)"


@pytest.mark.parametrize("whole", [json.dumps(MATCHES).encode(), jsonl(MATCHES, zipped=True)], ids=["array", "gzip"])
def test_a_half_written_file_gives_the_matches_before_the_cut(read, whole):
    found = read(whole[: len(whole) * 6 // 10])
    count = len(found.tables[16].match_key)
    assert 2 <= count <= 3
    assert boards(found.tables[16]) == boards(table_of(MATCHES[:count]))
    assert found.left_out == {"broken JSON": 1}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda info: info["participants"][3].update(units=[]), "a player with no units"),
        (lambda info: info.update(queue_id=1160, tft_game_type="standard"), "Double Up"),
        (lambda info: info.update(queue_id=None, queueId=1130), "Hyper Roll"),
        (lambda info: info.update(queue_id=1090), "normal game"),
        (
            lambda info: info.update(
                queue_id=1220, participants=[{"placement": 0, "units": [{"character_id": "x"}] * 300}]
            ),
            "event, revival or PvE queue",
        ),
        (lambda info: info.update(endOfGameResult="Abort_TooFewPlayers"), "aborted"),
        (lambda info: info["participants"][0].update(puuid="BOT"), "bots in the lobby"),
        (lambda info: info["participants"][0].update(placement=0), "placements missing or repeated"),
        (
            lambda info: info["participants"][0]["units"].extend([{"character_id": "x"}] * 40),
            "a board of over 40 units",
        ),
        (lambda info: info["participants"][0].update(level=300), "not a Riot match"),
        (
            lambda info: info.update(
                tft_set_number=None, participants=[{"placement": 1, "units": [{"character_id": "x"}]}]
            ),
            "set unknown",
        ),
    ],
)
def test_a_match_is_left_out_for_a_stated_reason(read, change, reason):
    found = read(jsonl([changed(change), MATCHES[1]]))
    assert found.left_out == {reason: 1}
    assert len(found.tables[16].match_key) == 1


def test_zero_damage_for_all_eight_is_missing_and_changes_nothing():
    def zero(info):
        for player in info["participants"]:
            player.update(total_damage_to_players=0, players_eliminated=0)

    assert packed(table_of([changed(zero)])) == packed(table_of(MATCHES[:1]))


@pytest.mark.parametrize(
    ("held", "built"),
    [
        (["TFT_Item_ThiefsGloves", "A", "B"], ["TFT_Item_ThiefsGloves"]),
        (["A", "DA_ThiefsGloves", "TFT_Item_EmptyBag"], ["DA_ThiefsGloves"]),
        (["A", "TFT_Item_EmptyBag"], ["A"]),
        (["A", "A", "B", "C"], ["A", "A", "B"]),
    ],
)
def test_builds_hold_only_what_the_player_chose(held, built):
    player = {"placement": 1, "units": [{"character_id": "U", "itemNames": held}]}
    assert boards(table_of([changed(lambda info: info.update(participants=[player]))])) == [(1, [("U", 0, built)])]


def test_ids_that_differ_in_case_are_one():
    lower = json.loads(json.dumps(MATCHES[1]).replace("TFT16_", "tft16_"))
    assert [id.lower() for id in table_of([MATCHES[0], lower]).unit_ids] == [
        id.lower() for id in table_of(MATCHES[:2]).unit_ids
    ]


@pytest.mark.parametrize("number", [16, 17, 18, 19])
def test_the_set_is_inferred_from_the_units(number):
    (match,) = make_matches(load_pack(number), 1)
    del match["info"]["tft_set_number"]
    assert table_of([match]).set == number


@pytest.mark.parametrize(
    ("number", "version", "day", "patch"),
    [
        (16, "Linux Version 15.24.734.7485 (Dec 19 2025/11:16:31)", "2026-01-09", "16.1"),
        (16, "Version 16.1.734", "", "16.2"),
        (17, "16.8", "", "17.1"),
        (17, "16.10", "", "17.3"),
        (17, "", "2026-05-01", "17.2"),
        (18, "TFT Unreal Version ?.?.?.?", "2026-09-06", "18.1"),
        (18, "TFT Unreal Version ?.?.?.?", "2026-10-09", "18.4"),
        (19, "", "2026-11-20", "19.1"),
        (19, "", "2026-12-14", "19.1"),
        (19, "", "2026-12-15", "19.2"),
        (19, "", "", ""),
        (11, "Version 14.11.589", "", "14.11"),
        (25, "", "2027-01-01", "2026-12-29"),
    ],
)
def test_patches_go_by_the_numbers_that_players_say(number, version, day, patch):
    assert patch_of(number, version, int(np.datetime64(day or "1970-01-01").astype(int)) * DAY_MS) == patch


def test_patches_sort_by_number():
    late, early = (make_matches(load_pack(17), 1, seed=n, version=v) for n, v in enumerate(["16.17", "16.9"]))
    assert table_of(late + early).patches == ("17.2", "17.10")


def test_the_same_match_in_two_files_counts_once_and_the_fuller_copy_stays(read):
    def strip(info):
        for player in info["participants"]:
            player["units"] = [{"character_id": unit["character_id"] + "x"} for unit in player["units"]]

    bare, full = table_of([changed(strip)]), table_of(MATCHES)
    assert not bare.board_has_items.any()
    assert packed(merge([bare, full])) == packed(merge([full, bare])) == packed(full)
    assert read(CLEAN * 2).left_out == {"duplicate": 6}


def test_copies_that_disagree_merge_alike_in_either_order():
    other = table_of([changed(lambda info: info["participants"][0]["units"][0].update(tier=4))])
    assert packed(merge([other, table_of(MATCHES)])) == packed(merge([table_of(MATCHES), other]))


@settings(max_examples=25)
@given(st.lists(st.sets(st.integers(0, 5), min_size=1), min_size=1, max_size=4))
def test_a_merge_does_not_depend_on_how_matches_are_filed(files):
    tables = [table_of([MATCHES[index] for index in file]) for file in files]
    chosen = set().union(*files)
    expected = table_of([MATCHES[index] for index in chosen])
    assert packed(merge(tables)) == packed(expected)
    assert boards(select(table_of(MATCHES), np.isin(range(6), [*chosen]))) == boards(expected)


@settings(max_examples=150)
@given(st.integers(0, 3000), st.integers(0, 30), st.binary(max_size=6) | st.sampled_from([b"[" * 5000, b"1e999", b"-"]))
def test_damage_to_a_match_spares_the_next(start, length, junk):
    first, second = CLEAN.encode().splitlines()[:2]
    found = list(matches_in_text((first[:start] + junk + first[start + length :] + second).decode("latin-1")))
    assert found[-1].id == MATCHES[1]["metadata"]["match_id"]


@pytest.mark.parametrize("content", ["", "\n", "[]"])
def test_an_empty_file_is_no_problem(read, content):
    found = read(content)
    assert (found.tables, found.left_out, found.problem) == ({}, {}, "")


@pytest.mark.parametrize(
    ("start", "filler", "cause"),
    [
        (b"", b" ", "expands more than 300 times"),
        (CLEAN.encode(), b"x", "expands more than 300 times"),
        (CLEAN.encode(), b"{}\n", "in a row that are not matches"),
        (b"[{},", b"0,", "expands more than 300 times"),
    ],
    ids=["spaces", "one line", "empty records", "array"],
)
def test_a_gzip_bomb_is_refused_in_bounded_memory(read, start, filler, cause):
    bomb = gzip.compress(start) + gzip.compress(filler * (1 << 20)) * 2000
    tracemalloc.start()
    found = read(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert cause in found.problem
    assert found.left_out["unreadable file"] == 1
    assert list(found.tables) == ([16] if len(start) > 9 else [])
    assert peak < 100 << 20


def test_a_file_past_the_size_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_FILE_BYTES", 1000)
    assert "larger than" in read(CLEAN).problem


def test_every_real_match_is_read_or_left_out(shared):
    total = Counter()
    for path in (shared / "data/matches").rglob("*.json*"):
        if path.stat().st_size < 5 << 20:
            found = read_matches(path)
            entries = len(gzip.decompress(path.read_bytes()).splitlines()) if path.suffix == ".gz" else 1
            used = sum(len(table.match_key) for table in found.tables.values())
            assert used + sum(found.left_out.values()) == entries, path.name
            assert bool(found.problem) == path.name.startswith("league")
            total.update(found.left_out, used=used)
    assert total["not a Riot match"] == 2  # the two league responses
    assert total["used"] > 12_000
