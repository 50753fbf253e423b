"""The contract, spoken by a client that shares no code with the daemon."""

from collections import Counter

import msgspec
import pytest
import zmq

from support.waiting import wait_until

BOARD = {"set": 16, "level": 8, "units": [{"id": "TFT16_Kindred", "star": 2}, {"id": "Swain"}]}


@pytest.fixture
def client(daemon):
    stranger = daemon.stranger()
    yield stranger
    stranger.close()


def kinds(replies):
    return [reply["type"] for reply in replies]


def is_report(reply):
    return reply["type"] == "report"


def test_hello(client):
    welcome, done = client.call("hello", from_the_future=True)
    assert (welcome["type"], welcome["protocol"], done["type"]) == ("welcome", 1, "done")
    assert client.call("hello", protocol=2)[0]["code"] == "version"


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_analyze_gives_the_report_then_four_sections(client, lang):
    first, *texts, done = client.call("analyze", board=BOARD, lang=lang)
    assert [unit["id"] for unit in first["report"]["units"]] == ["TFT16_Kindred", "TFT16_Swain"]
    assert len(first["report"]["references"]) == 6
    text = "".join(reply["delta"] for reply in texts)
    assert sum(line.startswith("## ") for line in text.splitlines()) == 4
    assert ("千珏" if lang == "zh" else "Kindred") in text
    assert done["text"]["source"] == "template"


def test_nil_is_the_same_as_missing(client):
    units = [{**unit, "items": None} for unit in BOARD["units"]]
    with_nils = {**BOARD, "bench": None, "target": None, "shop": [None, "Vi"], "units": units}
    first, _ = client.call("analyze", board=with_nils, text=False, question=None)
    second, _ = client.call("analyze", board={**BOARD, "shop": ["Vi"]}, text=False)
    assert first["report"] == second["report"]
    assert "`units`" in client.call("analyze", board={"units": None})[0]["message"]


def test_the_same_board_gives_the_same_bytes_in_any_daemon(client, start_daemon):
    reports = [
        each.call("analyze", board=BOARD, text=False)[0]["report"] for each in (client, start_daemon().stranger())
    ]
    assert msgspec.json.encode(reports[0]) == msgspec.json.encode(reports[1])


@pytest.mark.parametrize(
    ("type", "fields", "named"),
    [
        ("analyze", {}, "`board`"),
        ("analyze", {"board": {}}, "`units`"),
        ("analyze", {"board": {"units": [{"id": "Swain", "star": 9}]}}, "$.board.units[0].star"),
        ("analyze", {"board": {"units": ["Swain"], "gold": "lots"}}, "$.board.gold"),
        ("analyze", {"board": {"units": ["Swain"] * 41}}, "<= 40"),
        ("analyze", {"board": BOARD, "question": "?" * 2001}, "$.question"),
        ("analyze", {"board": BOARD, "lang": "fr"}, "$.lang"),
        ("analyze", {"board": "x" * 2_000_000}, "at most 1048576 bytes"),
        ("search", {"query": "x", "k": 0}, "$.k"),
        ("dance", {}, "$.type"),
    ],
)
def test_a_malformed_request_is_told_what_is_wrong(client, type, fields, named):
    (error,) = client.call(type, **fields)
    assert error["type"] == "error"
    assert named in error["message"]
    assert kinds(client.call("hello")) == ["welcome", "done"]


@pytest.mark.parametrize(
    ("frames", "said"),
    [
        ([b""], "truncated"),
        ([b"\xc1"], "malformed"),
        ([msgspec.msgpack.encode({"type": "hello"})], "`id`"),
        ([b"", msgspec.msgpack.encode({"type": "hello", "id": 1})], "one frame"),
        ([b"\x81\xa1x" * 200_000 + b"\x00"], "nested too deeply"),
    ],
)
def test_a_message_without_a_readable_id_is_answered_under_id_0(client, frames, said):
    client.socket.send_multipart(frames)
    error = client.receive()
    assert (error["type"], error["id"]) == ("error", 0)
    assert said in error["message"]


def test_an_unknown_name_is_a_finding_and_the_rest_is_analysed(client):
    report = client.call("analyze", board={"set": 16, "units": ["Kindrad", "Swain"]}, text=False)[0]["report"]
    assert [unit["id"] for unit in report["units"]] == ["TFT16_Swain"]
    assert any("Kindrad" in each["message"] and "Kindred" in each["message"] for each in report["findings"])


def test_a_subscription_follows_puts_from_other_clients_and_outlasts_a_bad_board(daemon, client):
    editor = daemon.stranger()
    subscription = client.send("subscribe", doc="followed", text=False)
    version = editor.call("put", doc="followed", board=BOARD)[0]["version"]
    assert client.receive()["version"] == version
    editor.call("put", doc="followed", board="zzzz")
    assert client.receive()["type"] == "invalid"
    editor.call("put", doc="followed", board="set 16\nJinx")
    pushed = client.receive()
    assert (pushed["version"], pushed["board"], pushed["id"]) == (version + 2, "set 16\nJinx", subscription)
    ended, done = client.call("cancel", target=subscription)
    assert (ended["id"], ended["cancelled"], done["type"]) == (subscription, True, "done")


def test_after_a_burst_of_puts_only_the_newest_text_follows_the_newest_report(daemon, client):
    client.send("subscribe", doc="burst")
    editor = daemon.stranger()
    for gold in range(40):
        editor.send("put", doc="burst", board={**BOARD, "gold": gold})
    replies = client.until(lambda reply: is_report(reply) and reply["report"]["gold"] == 39)
    versions = [reply["version"] for reply in replies if is_report(reply)]
    assert versions == sorted(set(versions))
    text = "".join(reply["delta"] for reply in client.until(lambda reply: reply["outcome"]))
    assert sum(line.startswith("## ") for line in text.splitlines()) == 4


def test_a_new_note_is_pushed_to_subscribers(start_daemon):
    daemon = start_daemon()
    client = daemon.stranger()
    client.call("put", doc="board", board=BOARD)
    client.send("subscribe", doc="board", text=False)
    before = client.receive()
    daemon.write("guide.md", "# Kindred and Swain\n\nKindred wants Swain in front.")
    after = client.until(lambda reply: any("guide.md" in hit["source"] for hit in reply["report"]["references"]))[-1]
    assert after["revision"] > before["revision"]
    assert after["version"] == before["version"]


def test_every_request_of_many_clients_ends_exactly_once(daemon):
    clients = [daemon.stranger() for _ in range(8)]
    for client in clients:
        for _ in range(5):
            client.send("cancel", target=client.send("analyze", board=BOARD))
            client.send("cancel", target=client.send("subscribe", doc="nobody puts this"))
            client.send("analyze", board="zzzz")
            client.send("search", query="swain", set=16)
            client.send("sync")
    for client in clients:
        ends = Counter()
        while len(ends) < 35:
            reply = client.receive()
            assert reply["id"] not in ends
            ends.update([reply["id"]] if reply["type"] in ("done", "error") else [])
        assert kinds(client.call("hello")) == ["welcome", "done"]
        client.close()


def test_an_id_in_use_ends_both_requests(client):
    client.send("subscribe", doc="nobody puts this")
    client.send("hello", id=1)
    assert [client.receive()["code"] for _ in range(2)] == ["duplicate_id"] * 2


def test_subscriptions_are_limited_and_end_with_their_client(start_daemon):
    daemon = start_daemon()
    client = daemon.stranger()
    for number in range(256):
        client.send("subscribe", doc=f"doc {number}")
    assert client.call("subscribe", doc="one more")[0]["code"] == "too_many"
    assert daemon.status().subscriptions == 256
    client.close()
    wait_until(lambda: daemon.status().subscriptions == 0)


def test_no_doc_makes_room_for_others(start_daemon):
    client = start_daemon().stranger()
    for number in range(600):
        client.send("put", doc=f"doc {number}", board=BOARD)
    assert kinds(client.until(lambda reply: reply["id"] == 600)) == ["done"] * 600
    assert client.call("status")[0]["status"]["docs"][-1] == "doc 0"


def test_a_client_without_the_key_gets_nothing(daemon):
    outsider = daemon.stranger(server_key=zmq.curve_keypair()[0], reconnect_ivl=-1)
    assert outsider.handshake() != zmq.EVENT_HANDSHAKE_SUCCEEDED
    assert daemon.stranger().handshake() == zmq.EVENT_HANDSHAKE_SUCCEEDED
