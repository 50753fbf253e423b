"""What a long request is given to work with."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from ..config import Config
from ..home import Home
from ..protocol import Progress, Reply

if TYPE_CHECKING:
    from ...engine.coach import Coach
    from ..explorer import Explorer
    from ..indexing.indexer import Indexer
    from ..llm.model import Model


class Job(Struct, frozen=True):
    """A job is `async def run(request, job) -> TextOutcome | None`. The server ends it with `done` or `error`."""

    home: Home
    config: Config
    indexer: "Indexer"
    explorer: "Explorer"
    coach: "Coach"
    model: "Model"
    send: Callable[[Reply], None]  # fills in the id; call it on the loop's thread

    def progress(self, message: str, done: int | None = None, total: int | None = None) -> None:
        self.send(Progress(message, done, total))
