"""Which known unit, trait or item an id means. Riot's ids drift between servers and patches, and names hardly do."""

import re
from collections.abc import Iterable
from typing import Generic

from ...engine.game.pack import Names
from ...engine.plain import printable
from ...engine.reading.names import Named, fold

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_NOT_A_NAME = {"tft", "da", "item", "component", "artifact", "base", "ad", "ap"}
_QUALIFIERS = ("radiant", "emblem")  # ids put these before the name or after it


class Identities(Generic[Named]):
    """Each look-up gives all that fit, so that a caller can tell none from several."""

    def __init__(self, known: Iterable[Named] = ()) -> None:
        self._by_id: dict[str, Named] = {}
        self._by_name: dict[str, dict[str, Named]] = {}
        self._by_id_words: dict[str, dict[str, Named]] = {}
        for entity in known:
            self.add(entity)

    def add(self, entity: Named) -> None:
        name = entity.names.get("en", "")
        for spelling in (name, name.partition(" (")[0]):
            self._by_name.setdefault(_key(spelling), {}).setdefault(entity.id, entity)
        for id in (entity.id, *entity.other_ids):
            self._by_id.setdefault(id.lower(), entity)
            self._by_id_words.setdefault(_key(name_in(id)), {}).setdefault(entity.id, entity)

    def with_id(self, id: str) -> Named | None:
        return self._by_id.get(id.lower())

    def named(self, name: str) -> list[Named]:
        return list(self._by_name.get(_key(name), {}).values())

    def spelt_like(self, id: str) -> list[Named]:
        """The one whose name the id spells, or else those whose own ids have the same words."""
        named = self.named(name_in(id))
        return named if len(named) == 1 else list(self._by_id_words.get(_key(name_in(id)), {}).values()) or named

    def find(self, id: str, name: str) -> Named | None:
        """By id, or else by name. Of two namesakes, the one that the id spells."""
        if entity := self.with_id(id):
            return entity
        found = self.named(name)
        if len(found) > 1:
            found = [each for each in self.spelt_like(id) if each in found]
        return found[0] if len(found) == 1 else None


def name_in(id: str) -> str:
    """The words of an id that name the thing: DA_18_MasterYi_AD gives Master Yi."""
    words = [word for word in _WORD.findall(id) if word.lower() not in _NOT_A_NAME]
    return " ".join(word[0].upper() + word[1:] for word in words) or id


def label_of(name: str | None) -> str:
    """A name from an export, tidied. Empty where it had no translation, and left the name's key in its place."""
    label = " ".join(printable(name or "").split())
    return "" if re.fullmatch(r"\w+_\w+", label, re.ASCII) else label


def renamed(old: Names, new: Names) -> Names:
    """A known spelling stays if only its spaces or punctuation differ, as do names that tell namesakes apart."""
    if old.get("en", "").startswith(f"{new.get('en')} ("):
        return old
    changed = {lang: name for lang, name in new.items() if fold(name) != fold(old.get(lang, ""))}
    return dict(sorted((old | changed).items()))


def _key(name: str) -> str:
    words = [fold(word) for word in name.split()]
    return "".join(sorted(words, key=lambda word: word in _QUALIFIERS))
