"""The worker process: calls come on standard input and answers leave on standard output, as MessagePack frames."""

import importlib
import inspect
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, get_type_hints

from msgspec import Raw, Struct

from ...engine.errors import Refusal
from ...index.corpus.codec import packed, unpacked


class WorkerCall(Struct):
    module: str
    function: str
    args: list[Raw]


class WorkerProgress(Struct, tag=True):
    message: str
    done: int
    total: int


class Returned(Struct, tag=True):
    value: Raw


class Refused(Struct, tag=True):
    code: str
    message: str


Answer = WorkerProgress | Returned | Refused


def write_frame(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(len(data).to_bytes(8, "little"))
    pipe.write(data)
    pipe.flush()


def read_frame(pipe: IO[bytes]) -> bytes:
    """Empty once the other end is gone."""
    try:
        size = int.from_bytes(pipe.read(8), "little")
        data = pipe.read(size)
    except (OSError, ValueError):
        return b""
    return data if len(data) == size else b""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    # The pipes move off the standard streams: a library that prints would corrupt a frame, and on Windows a
    # pending read of standard input blocks the loading of any DLL that asks about it.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, calls), daemon=True).start()

    def send(answer: Answer) -> None:
        with suppress(OSError):
            write_frame(answers, packed(answer))

    while True:
        send(_answer(calls.get(), lambda message, done, total: send(WorkerProgress(message, done, total))))


def _listen(requests: IO[bytes], calls: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes however the daemon ends, so this ends the worker even in the middle of a fit."""
    while frame := read_frame(requests):
        calls.put(frame)
    os._exit(0)


def _answer(frame: bytes, progress: Callable[[str, int, int], None]) -> Answer:
    try:
        call = unpacked(frame, WorkerCall)
        function = getattr(importlib.import_module(call.module), call.function)
        kinds, parameters = get_type_hints(function), inspect.signature(function).parameters
        names = [name for name in parameters if name != "progress"]
        values = {name: unpacked(raw, kinds[name]) for name, raw in zip(names, call.args, strict=False)}
        return Returned(Raw(packed(function(**values, **({"progress": progress} if "progress" in parameters else {})))))
    except Refusal as refusal:
        return Refused(refusal.code, refusal.message)
    except Exception as error:
        with suppress(OSError):  # under pythonw, standard error is a pipe that nobody reads
            traceback.print_exc()
        return Refused("internal", f"{type(error).__name__}: {error}")


if __name__ == "__main__":
    main()
