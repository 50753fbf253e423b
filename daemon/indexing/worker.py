"""A process of low priority for work that would hold the socket loop's GIL. This is the daemon's end of it."""

import asyncio
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, get_type_hints

from msgspec import Raw, msgpack

from ...engine.errors import Refusal
from ...index.corpus.batches import Progress
from ...index.corpus.codec import packed, unpacked
from .child import Answer, Refused, Returned, WorkerCall, WorkerProgress, read_frame, write_frame

IDLE_S = 20.0
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")

_Result = TypeVar("_Result")


class WorkerDied(Refusal):
    def __init__(self) -> None:
        super().__init__("worker_died", "the worker process ended early; the machine may be short of memory")


class Worker:
    """One call at a time. It starts on demand, ends when idle, and ends itself if the daemon is killed."""

    def __init__(self, idle_s: float = IDLE_S) -> None:
        self._idle_s = idle_s
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = asyncio.Lock()
        self._idle: asyncio.TimerHandle | None = None

    async def call(self, function: Callable[..., _Result], *args: object, progress: Progress | None = None) -> _Result:
        """Run a module-level function, whose annotations say how to carry its values. Cancelling kills the process.

        A parameter named `progress` is supplied by the worker. A failure arrives as a Refusal.
        """
        loop = asyncio.get_running_loop()

        def tell(told: WorkerProgress) -> None:
            if progress:
                loop.call_soon_threadsafe(progress, told.message, told.done, told.total)

        async with self._turn:
            if self._idle:
                self._idle.cancel()
            if self._process is None or self._process.poll() is not None:
                self.stop()
                self._process = _spawn()
            try:
                result: _Result = await asyncio.to_thread(_exchange, self._process, function, args, tell)
            except (asyncio.CancelledError, WorkerDied):
                self.stop()
                raise
            except (ValueError, MemoryError) as error:
                self.stop()
                raise Refusal("internal", f"a value did not cross to the worker or back: {error!r}") from error
            finally:
                self._idle = loop.call_later(self._idle_s, self.stop)
            return result

    async def call_with_retry(
        self, function: Callable[..., _Result], *args: object, progress: Progress | None = None
    ) -> _Result:
        """A second try if the process dies, as something else may have killed it."""
        with suppress(WorkerDied):
            return await self.call(function, *args, progress=progress)
        return await self.call(function, *args, progress=progress)

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            threading.Thread(target=_reap, args=(process,), daemon=True).start()


def _spawn() -> subprocess.Popen[bytes]:
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    try:
        # Not asyncio's subprocesses: the selector loop, which zmq needs, has none on Windows.
        return subprocess.Popen(
            [sys.executable, "-P", "-m", WorkerCall.__module__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | _ONE_THREAD,
            creationflags=flags,
        )
    except OSError as error:
        raise Refusal("worker_died", f"cannot start a worker process: {error}") from None


def _reap(process: subprocess.Popen[bytes]) -> None:
    """Closing its input also ends a worker that runs behind a launcher, as in a Windows virtual environment."""
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
    process.wait()


def _exchange(
    process: subprocess.Popen[bytes],
    function: Callable[..., object],
    args: tuple[object, ...],
    tell: Callable[[WorkerProgress], None],
) -> Any:
    assert process.stdin and process.stdout
    request = packed(WorkerCall(function.__module__, function.__name__, [Raw(packed(each)) for each in args]))
    with suppress(OSError):
        write_frame(process.stdin, request)
    while frame := read_frame(process.stdout):
        match _answers.decode(frame):
            case WorkerProgress() as told:
                tell(told)
            case Returned(value):
                return unpacked(value, get_type_hints(function)["return"])
            case Refused(code, message):
                raise Refusal(code, message)
    raise WorkerDied


_answers = msgpack.Decoder(Answer)
