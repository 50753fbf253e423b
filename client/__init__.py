"""The Python clients, with all that a program needs to use them, and the front ends that are built on them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..daemon import protocol as wire
    from ..daemon.home import Home
    from ..engine.errors import Refusal
    from ..engine.game.board import Board, BoardUnit, Edit
    from ..engine.plain import printable
    from ..engine.queries import Condition
    from ..engine.report import Finding, Report
    from .aio import AsyncClient
    from .blocking import Client

__all__ = [
    "AsyncClient", "Board", "BoardUnit", "Client", "Condition", "Edit", "Finding", "Home", "Refusal", "Report",
    "printable", "wire",
]  # fmt: skip

_MODULES = {
    "..daemon.home": ["Home"],
    "..engine.errors": ["Refusal"],
    "..engine.game.board": ["Board", "BoardUnit", "Edit"],
    "..engine.plain": ["printable"],
    "..engine.queries": ["Condition"],
    "..engine.report": ["Finding", "Report"],
    ".aio": ["AsyncClient"],
    ".blocking": ["Client"],
}

if not TYPE_CHECKING:  # or type checkers would accept any name

    def __getattr__(name: str) -> object:
        """Each name loads when it is asked for, so that a command does not wait for asyncio, say."""
        if name == "wire":
            return import_module("..daemon.protocol", __name__)
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(module, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
