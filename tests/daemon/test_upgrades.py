"""Code that changes under a running daemon, and stopping it on purpose."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hexcoach.client import launcher
from hexcoach.daemon.code import CODE_FOLDER
from support.waiting import wait_until


@pytest.fixture
def installed(start_daemon, tmp_path):
    """A daemon that runs from a copy of the code, and that copy."""
    copy = tmp_path / "site/hexcoach"
    for part in ("client", "daemon", "engine", "index"):
        shutil.copytree(Path(CODE_FOLDER, part), copy / part)
    for name in ("__init__.py", "__main__.py"):
        shutil.copy(Path(CODE_FOLDER, name), copy)
    return start_daemon(env={"PYTHONPATH": str(copy.parent), "XDG_CONFIG_HOME": str(tmp_path)}, start=False), copy


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def as_service(daemon):
    service = subprocess.Popen([*launcher.daemon_command(), "--service"], env=daemon.env)
    launcher.wait_for_daemon(daemon.home)
    return service


def test_the_next_command_replaces_a_daemon_whose_code_changed_though_its_version_did_not(installed):
    daemon, copy = installed
    daemon.cli("start")
    first = daemon.home.connection.read_bytes()
    daemon.client().report("set 16\nSwain")  # from another copy of this version
    assert daemon.home.connection.read_bytes() == first
    append(copy / "engine/lookups/explain.py", "\n\ndef explain(*_):\n    return []\n")
    assert json.loads(daemon.cli("explain", "--json").stdout) == []
    assert not daemon.status().service


def test_a_service_takes_up_new_code_by_itself_and_stays_a_service(installed):
    daemon, copy = installed
    service = as_service(daemon)
    append(copy / "daemon/server.py", "\nimport not_installed_yet\n")
    wait_until(lambda: "does not load" in daemon.home.log.read_text("utf-8"))
    assert daemon.status().service
    shutil.copy(Path(CODE_FOLDER, "daemon/server.py"), copy / "daemon")
    append(copy / "__init__.py", '\n__version__ = "99.0.0"\n')
    wait_until(lambda: daemon.home.log.read_text("utf-8").count("listens on") == 2)
    assert (daemon.status().version, daemon.status().service) == ("99.0.0", True)
    assert sys.platform == "win32" or daemon.process.pid == service.pid
    daemon.cli("stop")
    assert service.wait(30) == 0


def test_a_newer_copy_takes_over_from_a_service_as_a_service(installed):
    daemon, copy = installed
    append(copy / "__init__.py", '\n__version__ = "0.0.1"\n')
    older = as_service(daemon)
    daemon.client().report("set 16\nSwain")
    assert older.wait(30) == 0
    assert (daemon.status().version != "0.0.1", daemon.status().service) == (True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the entry would be the user's real one")
def test_an_installed_service_comes_back_as_one_after_a_stop(start_daemon, tmp_path):
    daemon = start_daemon(env={"XDG_CONFIG_HOME": str(tmp_path)}, start=False)
    daemon.cli("service", "install", "--later")
    daemon.cli("start")
    assert daemon.status().service


def test_a_file_tells_a_stop_from_a_crash(start_daemon):
    daemon = start_daemon()
    stopped, subscriber = daemon.root / "stopped", daemon.stranger()
    subscriber.send("subscribe", doc="board")
    subscriber.call("hello")
    daemon.stranger().send("shutdown")
    subscriber.until(lambda reply: reply.get("code") == "shutdown")
    assert stopped.exists()
    wait_until(lambda: not launcher.is_running(daemon.home))
    daemon.cli("start")
    daemon.kill()
    assert not stopped.exists()
