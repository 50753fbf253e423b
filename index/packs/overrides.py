"""Packs in the corpus: whole ones, and small TOML files that change some fields of one."""

import tomllib
from collections.abc import Mapping
from typing import Any, Literal

import msgspec
from msgspec import Struct

from ...engine.errors import Refusal
from ...engine.game.gameset import GameSet
from ...engine.game.pack import Entity, Item, Pack, Rules, Trait, Unit
from ...engine.plain import decode, decode_utf8
from ...engine.reading.names import Kinds, Lexicon, fold
from .validation import validate

Fields = dict[str, Any]

_GROUPS: dict[str, type[Entity]] = {"traits": Trait, "units": Unit, "items": Item}
_REFERS_TO: dict[str, type[Entity]] = {
    "traits": Trait,
    "trait": Trait,
    "trait_amounts": Trait,
    "excludes": Unit,
    "recipe": Item,
}
_ADDED_TO = ("nicknames", "other_ids")


class Override(Struct, frozen=True, forbid_unknown_fields=True):
    """Units, traits and items go by id or name. Without `set`, it changes each set that has them."""

    format: Literal[1] = 1
    set: int | None = None
    names: dict[str, str] = {}
    source: str | None = None
    as_of: str | None = None
    test_server: bool | None = None
    rules: Fields = {}
    units: dict[str, Fields] = {}
    traits: dict[str, Fields] = {}
    items: dict[str, Fields] = {}
    nicknames: dict[str, list[str] | str] = {}


def parse_pack(data: bytes) -> Pack:
    try:
        return validate(msgspec.json.decode(decode(data), type=Pack))
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_pack", f"This is not a set pack: {error}.") from None


def parse_override(data: bytes) -> Override:
    try:
        return msgspec.convert(tomllib.loads(decode_utf8(data)), Override, strict=False)
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_override", f"This is not a pack override: {error}.") from None


def apply_override(pack: Pack, override: Override) -> Pack:
    """The changed and validated pack. An override for another set changes nothing."""
    if override.set not in (None, pack.set):
        return pack
    changes = _Changes(pack, must_fit=override.set is not None)
    for group, kind in _GROUPS.items():
        for name, fields in getattr(override, group).items():
            changes.change(name, (kind,), fields)
    for name, nicknames in override.nicknames.items():
        changes.change(name, (Unit, Item, Trait), {"nicknames": nicknames})

    changed: Fields = msgspec.to_builtins(pack, str_keys=True)
    changed |= {
        name: value for name in ("source", "as_of", "test_server") if (value := getattr(override, name)) is not None
    }
    changed["names"] |= override.names
    changed["rules"] = _merged(changed["rules"], override.rules, Rules, "rules")
    if "unconfirmed" not in override.rules:
        changed["rules"]["unconfirmed"] = [name for name in pack.rules.unconfirmed if name not in override.rules]
    changed |= {group: list(changes.entities[kind].values()) for group, kind in _GROUPS.items()}
    return validate(msgspec.convert(changed, Pack, strict=False))


class _Changes:
    def __init__(self, pack: Pack, must_fit: bool) -> None:
        self.set, self.must_fit = pack.set, must_fit
        self.lexicon = Lexicon(GameSet(pack))
        self.entities: dict[type[Entity], dict[str, Fields]] = {
            kind: {each.id: msgspec.to_builtins(each) for each in getattr(pack, group)}
            for group, kind in _GROUPS.items()
        }

    def change(self, name: str, kinds: Kinds, fields: Fields) -> None:
        found = self.lexicon.meanings(fold(name), kinds)
        if len(found) > 1:
            raise Refusal("bad_override", f'"{name}" could be {" or ".join(each.id for each in found)}: use the id.')
        if not found and not self.must_fit:
            return
        if not found and "names" not in fields:
            close = " or ".join(each.names.get("en", each.id) for each in self.lexicon.close(name, kinds))
            hint = f"Did you mean {close}?" if close else "To add it, give it `names`."
            raise Refusal("bad_override", f'Set {self.set} has no "{name}". {hint}')
        id, kind = (found[0].id, type(found[0])) if found else (name, kinds[0])
        entities = self.entities[kind]
        if fields.get("remove") is True:
            entities.pop(id, None)
        else:
            fields = {
                key: self._with_ids(value, _REFERS_TO.get(key)) for key, value in fields.items() if key != "remove"
            }
            entities[id] = _merged(entities.get(id, {"id": id}), fields, kind, name)

    def _with_ids(self, value: object, kind: type[Entity] | None) -> object:
        if kind and isinstance(value, str):
            found = self.lexicon.meanings(fold(value), (kind,))
            return found[0].id if len(found) == 1 else value
        if kind and isinstance(value, list):
            return [self._with_ids(each, kind) for each in value]
        if kind and isinstance(value, dict):
            return {self._with_ids(key, kind): each for key, each in value.items()}
        return value


def _merged(old: Fields, new: Mapping[str, Any], kind: type[Struct], where: str) -> Fields:
    """Tables merge key by key, and nicknames and ids add up. Any other value is replaced."""
    merged = dict(old)
    for key, value in new.items():
        if key not in kind.__struct_fields__:
            raise Refusal("bad_override", f"{where} has no field `{key}`. It has: {', '.join(kind.__struct_fields__)}.")
        if key in _ADDED_TO:
            value = [*old.get(key, ()), *(value if isinstance(value, list) else [value])]
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            value = old[key] | value
        merged[key] = value
    try:
        msgspec.convert(merged, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("bad_override", f"{where}: {error}.") from None
    return merged
