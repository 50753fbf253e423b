"""Saved boards as text."""

import msgspec

from ...engine.errors import Refusal
from ...engine.game.board import Board
from ...engine.game.gameset import Lang
from ..blocking import Client


def as_text(client: Client, board: Board | str, set: int | None, lang: Lang) -> str:
    if isinstance(board, str):
        return board
    try:
        return client.apply(board, set=set, lang=lang).text
    except Refusal:  # as for a set that has gone
        return msgspec.json.encode(board).decode()
