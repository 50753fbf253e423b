"""One piece of the indexer's work, as `status` shows it."""

from msgspec import Struct

from ...engine.game.gameset import Lang
from ...engine.messages.voice import Phrase


class Activity(Struct):
    what: Phrase
    set: int | None = None
    share: float | None = None  # that is done

    def worded(self, lang: Lang) -> str:
        return self.what(lang, set=self.set) + ("" if self.share is None else f" ({self.share:.0%})")
