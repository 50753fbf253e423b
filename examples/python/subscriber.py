"""Print a line of advice whenever a shared board or the corpus changes.

python subscriber.py                       the board in `hexcoach ui`
python subscriber.py /path/to/board.tft    a file that is open in an editor
"""

import sys
from contextlib import suppress

from hexcoach.client import Client, printable, wire

doc = sys.argv[1] if len(sys.argv) > 1 else "board"

# The client starts the daemon if it must, and renews the subscription after a restart.
with Client() as client, suppress(KeyboardInterrupt):
    for reply in client.subscribe(doc, text=False, missing=True):
        match reply:
            case wire.ReportReply(report=report):
                units = ", ".join(report.names[unit.id] for unit in report.units)
                wanted = ", ".join(report.names[unit.id] for unit in report.next_units[:3])
                print(printable(f"{units} -> {wanted}"), flush=True)
            case wire.Missing():
                print(f"There is no board named {doc} yet; waiting for one.", file=sys.stderr)
            case wire.Invalid(message=message):
                print(printable(message), flush=True)
