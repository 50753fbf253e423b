"""Print a line of advice whenever a shared board or the corpus changes.

python subscriber.py                       the board in `hexcoach ui`
python subscriber.py /path/to/board.tft    a file that is open in an editor
"""

import sys
from contextlib import suppress

from hexcoach.client.blocking import Client
from hexcoach.daemon import protocol as wire
from hexcoach.engine.plain import printable

doc = sys.argv[1] if len(sys.argv) > 1 else "board"

# The client starts the daemon if it must, and renews the subscription after a restart.
with Client() as client, suppress(KeyboardInterrupt):
    for reply in client.stream(wire.Subscribe(doc, text=False)):
        match reply:
            case wire.ReportReply(report=report):
                units = ", ".join(report.names[unit.id] for unit in report.units)
                wanted = ", ".join(report.names[unit.id] for unit in report.next_units[:3])
                print(printable(f"{units} -> {wanted}"), flush=True)
            case wire.Invalid(message=message):
                print(printable(message), flush=True)
