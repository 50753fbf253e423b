"""Saying why a command waits, when the daemon is still loading a large corpus."""

import sys
import threading
import time
from contextlib import suppress

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.plain import printable
from ..blocking import Client
from ..messages.system import WAITING_FOR_CORPUS

_PATIENCE_S = 2.0


def tell_of_loading(lang: Lang) -> None:
    """From a thread that ends with the command. A command that is done in good time costs nothing more."""
    threading.Thread(target=_tell, args=(lang,), daemon=True).start()


def _tell(lang: Lang) -> None:
    said = ""
    time.sleep(_PATIENCE_S)
    with suppress(Refusal), Client(start=False) as client:
        while (corpus := client.status(lang).corpus).loading:
            if corpus.working_on != said:
                said = corpus.working_on
                print(WAITING_FOR_CORPUS(lang, doing=printable(said)), file=sys.stderr, flush=True)
            time.sleep(_PATIENCE_S)
