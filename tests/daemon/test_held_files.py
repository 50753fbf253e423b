"""On Windows, a file that one program has open cannot be replaced or deleted by another, or at times even read."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from hexcoach.daemon.startup.settings import Settings
from hexcoach.engine.errors import Refusal
from hexcoach.index.files import write_atomically
from support.waiting import wait_until

windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps others from an open file")


@contextmanager
def held(path):
    """As an editor holds a file that it is saving."""
    import _winapi

    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_WRITE, 0, _winapi.NULL, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


def test_a_file_is_replaced_once_its_reader_lets_go(tmp_path, monkeypatch):
    (path := tmp_path / "connection.json").write_bytes(b"old")
    with path.open("rb") as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


@windows_only
def test_a_file_that_stays_held_is_left_whole(tmp_path):
    (path := tmp_path / "config.toml").write_bytes(b"old")
    with held(path), pytest.raises(PermissionError):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_daemon_starts_while_another_client_reads_the_stale_connection_file(start_daemon):
    daemon = start_daemon(start=False)
    daemon.home.connection.write_bytes(b"{}")
    with ThreadPoolExecutor() as pool, daemon.home.connection.open("rb"):
        started = pool.submit(daemon.cli, "start")
        wait_until(lambda: started.done() or (daemon.root / "runs").exists())
    assert started.result().returncode == 0


@windows_only
def test_a_config_that_was_held_is_read_once_it_is_free(tmp_path):
    (path := tmp_path / "config.toml").write_text('lang = "zh"')
    settings = Settings(path)
    with held(path), pytest.raises(Refusal, match=r"config\.toml"):
        settings.current()
    assert (settings.current().lang, settings.problem) == ("zh", "")
