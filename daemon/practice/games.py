"""Carries out one `practice` request: reads the game, plays it on and stores it."""

import secrets
import sqlite3
import time
from pathlib import Path
from typing import assert_never

import msgspec

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.knowledge.library import Library
from ...engine.messages import practice as say
from ...engine.planner.playbook import Playbook
from ...engine.practice.saved import SavedGame
from ...engine.practice.session import Session, start_again, start_at_board, start_drill
from ...engine.practice.views import game_view, history_view
from ...engine.reading.names import game_of
from ...engine.reading.reader import read_board
from ..protocol import Practice, PracticeReply
from .store import GameStore

_SHORT_SEEDS = 1_000_000  # easy to read out


class Games:
    """A game is read for each request and written before its reply, so a refused request changes nothing."""

    def __init__(self, path: Path) -> None:
        self._store = GameStore(path)
        self._book: Playbook | None = None

    def answer(self, request: Practice, library: Library) -> PracticeReply:
        try:
            return self._answer(request, library)
        except (OSError, sqlite3.Error, msgspec.DecodeError) as error:
            raise Refusal("store", say.STORE_FAILED(request.lang, path=self._store.path, error=error)) from error

    def _answer(self, request: Practice, library: Library) -> PracticeReply:
        lang = request.lang
        if request.do == "delete":
            self._store.delete(request.game)
        if request.do in ("history", "delete"):
            return PracticeReply(history=history_view(self._store.recent(), lang))
        game = self._start(request, library) if request.do == "start" else self._store.get(request.game)
        if game is None:
            raise Refusal("no_game", say.NO_SUCH_GAME(lang, game=request.game))
        id, book = request.game, self._book_of(game.progress.set, library, lang)
        match request.do:
            case "start":
                id = self._store.put(None, game, time.time())
            case "replay":
                game = start_again(game, request.stage, book, lang)
                id = self._store.put(None, game, time.time())
            case "play" | "hint" | "end" | "go_on":
                _act(request, Session(game, book, lang))
                self._store.put(id, game, time.time())
            case "show" | "watch":
                pass
            case _:
                assert_never(request.do)
        return PracticeReply(game=game_view(id, game, book, lang))

    def _start(self, request: Practice, library: Library) -> SavedGame:
        lang, seed = request.lang, secrets.randbelow(_SHORT_SEEDS) if request.seed is None else request.seed
        if request.board is None:
            return start_drill(request.drill, self._book_of(request.set, library, lang), seed, lang)
        team = read_board(request.board, library.games, lang, request.set).team
        return start_at_board(team, self._book_of(team.game.number, library, lang), seed, lang)

    def _book_of(self, set: int | None, library: Library, lang: Lang) -> Playbook:
        game = game_of(library.games, set, lang)
        meta = library.meta(game.number)
        if self._book is None or self._book.game is not game or self._book.meta is not meta:
            self._book = Playbook(game, meta, library.places)
        return self._book


def _act(request: Practice, session: Session) -> None:
    if request.version not in (None, session.game.version):
        raise Refusal("conflict", say.MOVED_ON(request.lang))
    if request.do == "go_on":
        session.go_on()
    session.play(request.steps)
    if request.do == "hint":
        session.ask_for_hint()
    elif request.do == "end":
        session.end_turn()
    session.game.version += 1
