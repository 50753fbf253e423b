"""Writing files so that a kill at any moment leaves the old one or the new one."""

import os
import sys
import time
from functools import partial
from pathlib import Path

# Windows refuses to replace a file while anyone has it open: a client, an editor or a virus scanner.
_PAUSES_S = (0.005, 0.02, 0.05, 0.125, 0.3, 0.5) if sys.platform == "win32" else ()


def write_atomically(path: Path, data: bytes) -> None:
    """The file is readable by its owner alone from its first byte."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Not tempfile: on Windows, in a folder that denies writing, it tries two billion names before it fails.
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        replace_file(path, draft)
    finally:
        draft.unlink(missing_ok=True)


def replace_file(path: Path, draft: Path) -> None:
    for pause in _PAUSES_S:
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)
