"""The parts of CommunityDragon's files that a pack is made from. Everything else in them is skipped unread."""

import re
from typing import Any
from urllib.parse import quote

from msgspec import Struct

from ...engine.game.pack import Entity, Pack
from .identity import label_of
from .markup import Values

COMMUNITY_DRAGON = "CommunityDragon"
PATHS = {
    "en": "cdragon/tft/en_us.json",
    "zh": "cdragon/tft/zh_cn.json",
    "ko": "cdragon/tft/ko_kr.json",
    "planner": "plugins/rcp-be-lol-game-data/global/default/v1/tftchampions-teamplanner.json",
}


def part_of(file_name: str) -> str:
    """Which of these a saved file is. English, unless its name says otherwise."""
    stems = {part: path.rpartition("/")[2].removesuffix(".json") for part, path in PATHS.items()}
    return next((part for part, stem in stems.items() if stem in file_name.lower()), "en")


class Record(Struct, rename="camel", kw_only=True):
    api_name: str
    name: str | None = None
    desc: str | None = None
    icon: str | None = None

    @property
    def label(self) -> str:
        return label_of(self.name)

    def tooltip(self) -> tuple[str, list[Values]]:
        """Its text, in Riot's markup, and the figures that the text refers to."""
        return _translated(self.desc), []


class Stats(Struct):
    range: float | None = None


class Variable(Struct):
    name: str | None = None
    value: Any = None


class Ability(Struct):
    name: str | None = None
    desc: str | None = None
    variables: list[Variable] | None = None


class Champion(Record):
    cost: int | None = None
    traits: list[str | None] = []  # localised names, not ids
    role: str | None = None
    stats: Stats | None = None
    ability: Ability | None = None
    tile_icon: str | None = None  # the small portrait; `icon` is the whole splash art
    square_icon: str | None = None

    def tooltip(self) -> tuple[str, list[Values]]:
        ability = self.ability or Ability()
        desc = _translated(ability.desc)
        values = {each.name: each.value for each in ability.variables or () if each.name}
        return desc and f"{label_of(ability.name)}<br>{desc}", [values]


class Breakpoint(Struct, rename="camel"):
    min_units: int | None = None
    variables: dict[str, Any] | None = None


class TraitRecord(Record):
    effects: list[Breakpoint] = []

    def tooltip(self) -> tuple[str, list[Values]]:
        return _translated(self.desc), [{"MinUnits": each.min_units, **(each.variables or {})} for each in self.effects]


class ItemRecord(Record):
    composition: list[str] | None = None
    incompatible_traits: list[str] | None = None  # an emblem's trait
    tags: list[str] | None = None
    unique: bool | None = None
    is_augment: bool | None = None
    effects: dict[str, Any] | None = None

    def tooltip(self) -> tuple[str, list[Values]]:
        return _translated(self.desc), [self.effects or {}]


class SetData(Struct):
    mutator: str = ""
    champions: list[Champion] = []
    traits: list[TraitRecord] = []
    items: list[str] = []  # the ids of those that the set uses


class Export(Struct, rename="camel"):
    """One language's file."""

    items: list[ItemRecord]
    set_data: list[SetData] = []
    sets: dict[int, SetData] = {}

    def standard_sets(self) -> dict[int, SetData]:
        """Events and revivals share a set's number and name, so only the mutator tells them apart."""
        found = ((re.fullmatch(r"TFTSet(\d+)", each.mutator), each) for each in self.set_data)
        return {int(match[1]): each for match, each in found if match} or self.sets

    def records(self, data: SetData) -> list[Record]:
        return [*self.items, *data.traits, *data.champions]


class PlannerTrait(Struct):
    id: str
    amount: int = 1


class PlannerUnit(Struct):
    character_id: str
    team_planner_code: int | None = None
    traits: list[PlannerTrait] = []


Planner = dict[str, list[PlannerUnit]]  # by mutator


def icon_paths(export: Export, pack: Pack) -> dict[str, str]:
    """By the pack's ids. The site serves each texture as a PNG, under game/ and in lower case."""
    records = {each.api_name: each for each in export.records(export.standard_sets()[pack.set])}
    entities: list[Entity] = [*pack.units, *pack.traits, *pack.items]
    paths: dict[str, str] = {}
    for entity in entities:
        for record in filter(None, map(records.get, (entity.id, *entity.other_ids))):
            for icon in (record.tile_icon, record.square_icon) if isinstance(record, Champion) else (record.icon,):
                if found := re.fullmatch(r"(.+)\.(?:tex|dds|png)", (icon or "").lower()):
                    paths.setdefault(entity.id, f"game/{quote(found[1])}.png")
    return paths


def _translated(desc: str | None) -> str:
    return (desc or "") if label_of(desc) else ""
