"""What stands in the place of something that could not be read as a match."""

from typing import get_args

from msgspec import Struct

from ...engine.game.gameset import Lang
from ...engine.messages.voice import Phrase
from ...engine.plain import printable

# `status` counts by these reasons.
BROKEN = "broken JSON"
NOT_A_MATCH = "not a Riot match"
UNREADABLE = "unreadable file"
OTHER_FILE = "file of another type"


class Fault(Struct, frozen=True):
    reason: str
    text: dict[Lang, str]

    @classmethod
    def of(cls, reason: str, phrase: Phrase, **values: object) -> "Fault":
        return cls(reason, {lang: printable(phrase(lang, **values)) for lang in get_args(Lang)})

    def within(self, phrase: Phrase, **values: object) -> "Fault":
        """The same fault, quoted in a phrase that says where it is."""
        text = {lang: printable(phrase(lang, fault=said, **values)) for lang, said in self.text.items()}
        return Fault(self.reason, text)


class FaultError(Exception):
    def __init__(self, reason: str, phrase: Phrase, **values: object) -> None:
        self.fault = Fault.of(reason, phrase, **values)
