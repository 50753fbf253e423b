"""From CommunityDragon's records to a pack's entities: which records are one thing, and what it is called."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec.structs import replace

from ...engine.game.gameset import Lang
from ...engine.game.pack import Names
from ...engine.reading.names import Named, fold
from .cdragon import Champion, Export, Record, SetData
from .identity import Identities, renamed
from .markup import plain_text

AnyRecord = TypeVar("AnyRecord", bound=Record)
_TEXT_LANGUAGES: tuple[Lang, ...] = ("en", "zh")


class Translations:
    """Each record's name and text, in every language that was given."""

    def __init__(self, exports: Mapping[str, Export], number: int) -> None:
        self._records: dict[str, dict[str, Record]] = {}
        for lang, export in exports.items():
            for record in export.records(export.standard_sets().get(number, SetData())):
                self._records.setdefault(record.api_name, {})[lang] = record

    def names(self, id: str) -> Names:
        return {lang: record.label for lang, record in self._records[id].items() if record.label}

    def text(self, id: str) -> Names:
        records = self._records[id]
        texts = {lang: plain_text(*records[lang].tooltip(), lang) for lang in _TEXT_LANGUAGES if lang in records}
        return {lang: text for lang, text in texts.items() if text}


class Lineage(Generic[Named]):
    """The units, the traits or the items that came before an import: this set's own, and those of all known sets."""

    def __init__(self, own: Sequence[Named], known: Sequence[Named], translations: Translations) -> None:
        self.own: Identities[Named] = Identities(own)
        self.known: Identities[Named] = Identities(known)
        self._own_ids = {each.id for each in own}
        self._translations = translations

    def find(self, record: Record) -> Named | None:
        """The same thing in this set's last pack. Ids change between the test server and release, and names too."""
        return self.own.find(record.api_name, record.label)

    def grouped(self, records: Sequence[AnyRecord], is_old: Callable[[str], bool]) -> list[list[AnyRecord]]:
        """Records that share a name are one thing, unless their traits or the pack tell them apart."""

        def precedence(record: Record) -> tuple[bool, bool, int, str]:
            id = record.api_name
            return id not in self._own_ids, is_old(id), len(id), id

        groups: dict[str, list[AnyRecord]] = {}
        leaders: dict[str, str] = {}  # the id of an entity in the pack -> the key of its group
        for record in sorted((each for each in records if each.label), key=precedence):
            own, key = self.own.with_id(record.api_name), fold(record.label)
            if own and own.id in leaders:
                key = leaders[own.id]
            elif key in groups and (own or _traits_of(record) != _traits_of(groups[key][0])):
                key = key if own and not self.own.with_id(groups[key][0].api_name) else record.api_name
            groups.setdefault(key, []).append(record)
            if own:
                leaders[own.id] = key
        return list(groups.values())

    def named(self, entity: Named, group: Sequence[Record], id: str) -> Named:
        """With the group's ids, names and text. Namesakes in other sets fill in nicknames and languages."""
        namesakes = [each for each in self.known.named(group[0].label) if " (" not in each.names["en"]]
        names: Names = {}
        text: Names = {}
        for record in reversed(group):
            text |= self._translations.text(record.api_name)
            names |= self._translations.names(record.api_name)
        # Of twins, one is often typed without its spaces or apostrophes.
        names["en"] = max((each.label for each in group if fold(each.label) == fold(group[0].label)), key=len)
        inherited = {lang: name for each in reversed(namesakes) for lang, name in each.names.items()}
        ids = (entity.id, *entity.other_ids, *(each.api_name for each in group))
        return replace(
            entity,
            id=id,
            names=renamed(inherited | entity.names, names),
            other_ids=tuple(dict.fromkeys(each for each in ids if each and each != id)),
            nicknames=entity.nicknames or next((each.nicknames for each in namesakes), ()),
            text=entity.text | text,
        )


def _traits_of(record: Record) -> set[str | None]:
    return set(record.traits) if isinstance(record, Champion) else set()
