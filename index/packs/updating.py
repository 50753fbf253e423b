"""From downloaded files to a checked pack in the corpus."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...engine.errors import Refusal
from ...engine.game.gameset import GameSet, Lang
from ...engine.game.pack import Entity, Pack
from ...engine.messages.jobs import sets as say
from ...engine.messages.punctuation import LIST_COMMA
from ...engine.messages.voice import Phrase
from ...engine.plain import decode
from ..files import write_atomically
from .cdragon import Export, Planner
from .ddragon import DATA_DRAGON, Group, Listing, refresh_pack, shop_sizes
from .downloaded import choose_pack, is_download
from .importer import import_pack, traits_without_tiers
from .overrides import parse_pack
from .shipped import PACK_SUFFIX, encode_pack, load_pack, pack_file_name, shipped_sets
from .validation import FEWEST_UNITS, TooFew, validate_update

_NAMES_SHOWN = 12
_File = TypeVar("_File")


class SetLacking(Refusal):
    """This source does not have the set, or not enough of it. Another may."""


class Upstream(Struct):
    """The files at hand."""

    exports: dict[str, Export] = {}  # CommunityDragon's, by language
    planner: Planner = {}
    listings: dict[tuple[Group, str], Listing] = {}  # Data Dragon's, by group and language

    def add(self, group: Group | None, part: str, data: bytes) -> None:
        """`part` is a language or "planner", and only Data Dragon's files have a `group`. Raises ValueError."""
        if group:
            self.listings[group, part] = _decoded(data, Listing)
        elif part == "planner":
            self.planner = _decoded(data, Planner)
        else:
            self.exports[part] = _decoded(data, Export)


class Installed(Struct, frozen=True):
    pack: Pack
    lines: list[str]  # what changed, in Markdown


class Updater:
    """Reads the corpus's downloaded packs, so build it and call it off the loop."""

    def __init__(self, corpus: Path, lang: Lang) -> None:
        self._corpus, self._lang = corpus, lang
        packs = {number: load_pack(number) for number in shipped_sets()}
        for path in corpus.glob(f"set*{PACK_SUFFIX}"):
            if found := _download_at(path):
                with suppress(Refusal):  # one that is no longer used is replaced like any other
                    packs[found.set] = choose_pack(packs.get(found.set), found)
        self._known = [packs[number] for number in sorted(packs, reverse=True)]
        self.newest = self._known[0].set

    def from_community_dragon(self, upstream: Upstream, number: int, test_server: bool = False) -> Installed:
        lang, offered = self._lang, upstream.exports["en"].standard_sets()
        if number not in offered:
            newest = say.NEWEST_THERE(lang, set=max(offered)) if offered else ""
            raise SetLacking("bad_update", say.NO_SUCH_SET(lang, source="CommunityDragon", set=number) + newest)
        pack = import_pack(upstream.exports, upstream.planner, number, self._known, date.today().isoformat())
        installed = self._install(replace(pack, test_server=test_server))
        installed.lines.extend(_line(say.NO_TIERS, traits_without_tiers(offered[number], pack), GameSet(pack), lang))
        return installed

    def from_data_dragon(self, upstream: Upstream, number: int) -> Installed:
        lang = self._lang
        if shop_sizes(upstream.listings).get(number, 0) < FEWEST_UNITS:
            raise SetLacking("bad_update", say.NO_SUCH_SET(lang, source=DATA_DRAGON, set=number))
        pack = refresh_pack(upstream.listings, number, self._known)
        installed = self._install(pack)
        installed.lines.append((say.ROSTER_ONLY if pack.provisional else say.NAMES_AND_COSTS)(lang, set=number))
        if not pack.provisional:
            bare = [unit.id for unit in pack.units if not unit.traits and not unit.summon]
            installed.lines.extend(_line(say.NO_TRAITS, bare, GameSet(pack), lang))
        return installed

    def _install(self, pack: Pack) -> Installed:
        lang, path = self._lang, self._corpus / pack_file_name(pack.set)
        if path.exists() and not _download_at(path):
            raise Refusal("bad_update", say.NOT_OURS(lang, path=path))
        before = next((each for each in self._known if each.set == pack.set), None)
        try:
            for earlier in (before, load_pack(pack.set) if pack.set in shipped_sets() else before):
                validate_update(pack, earlier, lang)
        except Refusal as refusal:
            kind = SetLacking if isinstance(refusal, TooFew) else Refusal
            raise kind("bad_update", say.REFUSED(lang, reason=refusal.message)) from None
        write_atomically(path, encode_pack(pack))
        counts = {"units": len(GameSet(pack).shop_units), "traits": len(pack.traits), "items": len(pack.items)}
        changes = _changes(GameSet(before), GameSet(pack), lang) if before else [say.NEW_SET(lang)]
        return Installed(pack, [say.UPDATED(lang, set=pack.set, source=pack.source, path=path, **counts), "", *changes])


def _decoded(data: bytes, kind: type[_File]) -> _File:
    text = data if data.startswith(b"{") and data[1:2] != b"\0" else decode(data)  # as served, or saved by hand
    try:
        return msgspec.json.decode(text, type=kind)
    except RecursionError as error:
        raise ValueError(error) from None


def _download_at(path: Path) -> Pack | None:
    """The last update's pack. Any other file of that name is the user's, and is never replaced."""
    try:
        pack = parse_pack(path.read_bytes())
    except (OSError, Refusal):
        return None
    return pack if is_download(pack) else None


def _changes(before: GameSet, after: GameSet, lang: Lang) -> Iterator[str]:
    """A new id for an old thing is no change."""

    def current(id: str) -> str:
        return found.id if (found := after.by_id(id)) else id

    def facts(entity: Entity) -> list[object]:
        ids = (sorted(map(current, getattr(entity, name, ()))) for name in ("traits", "recipe"))
        return [*ids, getattr(entity, "tiers", ()), getattr(entity, "cost", 0)]

    old, new = ({current(each.id): facts(each) for each in _entities(game.pack)} for game in (before, after))
    yield from _line(say.ADDED, [id for id in new if id not in old], after, lang)
    yield from _line(say.CHANGED, [id for id in new if id in old and new[id] != old[id]], after, lang)
    yield from _line(say.REMOVED, [id for id in old if id not in new], before, lang)


def _entities(pack: Pack) -> list[Entity]:
    return [*pack.units, *pack.traits, *pack.items]


def _line(phrase: Phrase, ids: Sequence[str], game: GameSet, lang: Lang) -> list[str]:
    """None if there are no ids."""
    listed = LIST_COMMA[lang].join(game.names[lang][id] for id in ids[:_NAMES_SHOWN])
    if len(ids) > _NAMES_SHOWN:
        listed = say.AND_MORE(lang, names=listed, count=len(ids) - _NAMES_SHOWN)
    return [phrase(lang, names=listed)] if ids else []
