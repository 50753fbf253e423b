import json
import sys

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from support.waiting import wait_until
from support.web import Ui


def socket_to(ui, origin):
    return connect(f"ws://{ui.host}/wire", origin=origin, proxy=None)


def get(url, **headers):
    return httpx.get(url, headers=headers, trust_env=False)


@pytest.fixture
def call(ui):
    with socket_to(ui, ui.origin) as socket:
        socket.send(ui.token)
        assert json.loads(socket.recv()) == {"type": "admitted"}

        def send(request):
            socket.send(request if isinstance(request, str) else json.dumps(request))
            replies = [json.loads(socket.recv())]
            while replies[-1]["type"] not in ("done", "error"):
                replies.append(json.loads(socket.recv()))
            return replies

        yield send


def test_it_listens_on_loopback_only(ui):
    process = psutil.Process(ui.process.pid)
    sockets = [each for owner in (process, *process.children()) for each in owner.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_the_page_comes_with_a_strict_policy_and_without_the_token(ui):
    page = get(ui.origin)
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert ui.token not in page.text
    assert get(f"{ui.origin}/js/main.js").headers["content-type"].startswith("text/javascript")


def test_another_host_or_origin_is_refused(ui):
    assert get(ui.origin, Host=f"localhost:{ui.port}").status_code == 200
    assert get(ui.origin, Host=f"other.test:{ui.port}").status_code == 403
    assert get(ui.origin, Origin="http://other.test").status_code == 403


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://127.0.0.1"])
def test_a_socket_from_another_site_is_refused(ui, origin):
    with pytest.raises(InvalidStatus, match="403"):
        socket_to(ui, origin)


@pytest.mark.parametrize("first", ["", "wrong", "钥匙", '{"type": "status", "id": 1}'])
def test_a_socket_without_the_token_gets_nothing(ui, first):
    with socket_to(ui, ui.origin) as socket, pytest.raises(ConnectionClosed, match="4401"):
        socket.send(first)
        socket.recv()


def test_replies_carry_the_pages_id(call):
    replies = call({"type": "catalog", "id": 77, "set": 16})
    assert [(each["type"], each["id"]) for each in replies] == [("catalog", 77), ("done", 77)]
    [error] = call({"type": "catalog", "id": 78, "set": 3})
    assert (error["type"], error["id"]) == ("error", 78)


@pytest.mark.parametrize("kind", ["shutdown", "update", "crawl", "backtest", "probe", "brief"])
def test_requests_that_the_page_does_not_need_stop_at_the_bridge(call, kind):
    [error] = call({"type": kind, "id": 5})
    assert (error["code"], error["id"]) == ("bad_request", 5)


def test_a_bad_request_names_its_field_and_the_socket_goes_on(call):
    assert "level" in call({"type": "odds", "id": 1, "unit": "4", "level": 99})[0]["message"]
    assert call("not json")[0]["code"] == "bad_request"
    assert call('{"type": "status", "x": ' + "[" * 100_000)[0]["code"] == "bad_request"
    assert call({"type": "status", "id": 2})[-1]["type"] == "done"


def test_a_taken_port_and_an_unknown_set_are_explained(ui, daemon):
    taken = daemon.cli("ui", "--no-open", "--port", ui.port, check=False)
    assert (taken.returncode, f"port {ui.port}" in taken.stderr) == (1, True)
    unknown = daemon.cli("ui", "--no-open", "--port", 0, "--set", 3, check=False)
    assert (unknown.returncode, "16" in unknown.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="BROWSER cannot hold a command line on Windows")
def test_the_browsers_command_line_holds_a_link_that_works_once(daemon, tmp_path):
    script, seen = tmp_path / "browser.py", tmp_path / "link"
    script.write_text(f"import sys; open({str(seen)!r}, 'w').write(sys.argv[1])")
    with Ui({**daemon.env, "BROWSER": f'"{sys.executable}" "{script}" %s'}, opens=True) as ui:
        link = wait_until(lambda: seen.exists() and seen.read_text())
        assert ui.token not in link
        assert ui.token in get(link).headers["location"]
        assert get(link).headers["location"] == "/"


def test_a_review_cannot_name_a_file(call, tmp_path):
    [error] = call({"type": "review", "id": 5, "files": [str(tmp_path)]})
    assert (error["code"], error["id"]) == ("bad_request", 5)
