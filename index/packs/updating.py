"""From CommunityDragon's files to a checked pack in the corpus."""

from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...engine.errors import Refusal
from ...engine.game.gameset import GameSet, Lang
from ...engine.game.pack import Entity, Pack
from ...engine.messages.jobs import sets as say
from ...engine.messages.punctuation import LIST_COMMA
from ...engine.plain import decode
from ..files import write_atomically
from .cdragon import Export, Planner
from .importer import SOURCE, import_pack
from .overrides import choose_pack, parse_pack
from .shipped import encode_pack, load_pack, pack_file_name, shipped_sets
from .validation import validate_update

_NAMES_SHOWN = 12


class Upstream(Struct):
    exports: dict[str, Export] = {}  # by language
    planner: Planner = {}

    def add(self, part: str, data: bytes) -> None:
        """`part` is a key of `cdragon.PATHS`. Raises ValueError if the data is not that file."""
        text = data if data.startswith(b"{") and data[1:2] != b"\0" else decode(data)  # as served, or saved by hand
        try:
            if part == "planner":
                self.planner = msgspec.json.decode(text, type=Planner)
            else:
                self.exports[part] = msgspec.json.decode(text, type=Export)
        except RecursionError as error:
            raise ValueError(error) from None


def install_update(upstream: Upstream, number: int | None, corpus: Path, lang: Lang, test_server: bool = False) -> str:
    """Says what changed, in Markdown. Without `number`, the newest set that upstream has."""
    if "en" not in upstream.exports:
        raise Refusal("bad_update", say.NEEDS_ENGLISH(lang))
    offered = sorted(upstream.exports["en"].standard_sets())
    known = {each: load_pack(each) for each in shipped_sets()}
    wanted = max(offered or known) if number is None else number
    if wanted not in offered:
        raise Refusal("bad_update", say.NO_SUCH_SET(lang, set=wanted, sets=", ".join(map(str, offered)) or "-"))
    path = corpus / pack_file_name(wanted)
    if path.exists():
        known[wanted] = choose_pack(known.get(wanted), _downloaded(path, lang))
    before, newest_first = known.get(wanted), [known[each] for each in sorted(known, reverse=True)]
    pack = import_pack(upstream.exports, upstream.planner, wanted, newest_first, date.today().isoformat())
    try:
        for earlier in (before, load_pack(wanted) if wanted in shipped_sets() else before):
            validate_update(pack, earlier, lang)
    except Refusal as refusal:
        raise Refusal("bad_update", say.REFUSED(lang, reason=refusal.message)) from None
    write_atomically(path, encode_pack(replace(pack, test_server=test_server)))

    units = sum(not unit.summon for unit in pack.units)
    lines = [say.UPDATED(lang, set=wanted, units=units, traits=len(pack.traits), items=len(pack.items), path=path), ""]
    lines += _changes(GameSet(before), GameSet(pack), lang) if before else [say.NEW_SET(lang)]
    if number is None and wanted < max(known):
        lines.append(say.NOT_NEWEST(lang, set=max(known)))
    return "".join(line + "\n" for line in lines)


def _downloaded(path: Path, lang: Lang) -> Pack:
    """The last update's pack. Any other file of that name is the user's, and is never replaced."""
    try:
        if (pack := parse_pack(path.read_bytes())).source == SOURCE:
            return pack
    except (OSError, Refusal):
        pass
    raise Refusal("bad_update", say.NOT_OURS(lang, path=path))


def _changes(before: GameSet, after: GameSet, lang: Lang) -> Iterator[str]:
    old, new = _entities(before), _entities(after)
    groups = {
        say.ADDED: [id for id in new if id not in old],
        say.CHANGED: [id for id in new if id in old and _facts(new[id]) != _facts(old[id])],
        say.REMOVED: [id for id in old if id not in new],
    }
    names = before.names[lang] | after.names[lang]
    for phrase, ids in groups.items():
        listed = LIST_COMMA[lang].join(names[id] for id in ids[:_NAMES_SHOWN])
        if len(ids) > _NAMES_SHOWN:
            listed = say.AND_MORE(lang, names=listed, count=len(ids) - _NAMES_SHOWN)
        if ids:
            yield phrase(lang, names=listed)


def _entities(game: GameSet) -> Mapping[str, Entity]:
    return {**game.units, **game.traits, **game.items}


def _facts(entity: Entity) -> list[object]:
    """What a player would call a change."""
    return [sorted(getattr(entity, name, ())) for name in ("traits", "tiers", "recipe")] + [getattr(entity, "cost", 0)]
