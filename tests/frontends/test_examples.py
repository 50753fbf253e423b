import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hexcoach.daemon import protocol as wire

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_node_client(daemon):
    node = shutil.which("node")
    if not node or not (EXAMPLES / "node" / "node_modules").is_dir():
        pytest.skip("needs Node, and `npm install` in examples/node")

    def advise(board):
        command = [node, EXAMPLES / "node" / "advise.js"]
        return subprocess.run(command, input=board, env=daemon.env, capture_output=True, encoding="utf-8")

    board = "set 16\n德莱文 2\nSwain"
    printed = advise(board)
    assert printed.returncode == 0, printed.stderr
    assert daemon.client().report(board).findings[0].message in printed.stdout
    assert printed.stdout.count("## ") == 4
    refused = advise("set 16\nDravn")
    assert refused.returncode == 1
    assert "Draven" in refused.stderr


def test_the_python_subscriber(daemon):
    command = [sys.executable, EXAMPLES / "python" / "subscriber.py", "example"]
    with subprocess.Popen(command, env=daemon.env, stdout=subprocess.PIPE, text=True) as subscriber:
        try:
            client = daemon.client()
            for units in ("Draven", "Draven, Swain"):
                client.one(wire.Put("example", units, set=16), wire.Done)
                assert subscriber.stdout.readline().startswith(f"{units} -> ")
        finally:
            subscriber.kill()
