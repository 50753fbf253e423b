"""What a command costs, beside a Python that only imports the wire's two libraries, and what an idle daemon costs.

The command reads a new board on standard input each time, with bytecode cached.
"""

import json
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from harness import daemon, limit, megabytes, ms, report, row, seconds, started

IDLE_S = 20
EXAMPLE = Path(__file__).parents[1] / "examples/boards/kda.tft"


def measure(inputs):
    hexcoach = shutil.which("hexcoach", path=Path(sys.executable).parent)
    with daemon() as made:

        def run(*command, board=None):
            return seconds(lambda: subprocess.run(command, env=made.env, input=board, capture_output=True, check=True))

        floor, warm, cold = [], [], []
        for board in inputs.boards[:15]:
            made.cli("stop")
            for times in (cold, warm):
                times.append(run(hexcoach, "advise", "-", "--json", board=json.dumps(board).encode()))
            floor.append(run(sys.executable, "-c", "import zmq, msgspec"))
        floor, warm, cold = map(median, (floor, warm, cold))
        yield row("`advise --json`, daemon warm", ms(warm), f"`import zmq, msgspec`: {ms(floor)}", warm / floor, 2)
        yield row("First advice, daemon not running", ms(cold), "the same", cold / floor, 12)
        client = started(made)
        for set in client.call("catalog")[0]["catalog"]["sets"]:
            units = client.call("catalog", set=set)[0]["catalog"]["units"]
            report(client, {"set": set, "units": [unit["id"] for unit in units[:6]]})
        client.call("load", doc=str(EXAMPLE))
        process = made.process
        process.cpu_percent()
        time.sleep(IDLE_S)
        yield limit("Idle daemon, processor", process.cpu_percent(), "%", 1)
        yield limit("Idle daemon on the starter data, every set used and a file read", megabytes(process), "MB", 120)
