"""One comp's page. Figures appear only where matches measure them."""

from collections.abc import Iterator, Sequence
from math import hypot, sqrt
from typing import Literal

from ..explorer.contrasts import LOBBY_VARIANCE, Z_95
from ..explorer.source import ID_JOINER, Source
from ..game.gameset import GameSet, Lang
from ..knowledge.comp_names import main_trait
from ..knowledge.counts import ALL_PATCHES, count, weeks
from ..knowledge.digest import Digest
from ..knowledge.from_matches.meta import MatchMeta
from ..knowledge.meta import Comp
from ..messages import comp_page as say
from ..messages.descriptions import how_to_unlock
from ..messages.voice import Voice
from ..pages import CompPage, CompUnit, Group, ItemSet, Lead, Played
from ..planner.roles import Roles
from ..queries import Row
from ..report import Build, LevelBoard
from . import comp_plan as plan
from .comp_finder import FoundComp
from .comp_records import LEAST_GAMES, CompRecords, UnitRows, comp_records, leads_of
from .tier_list import ids_in, tier_comp

BUILDS_SHOWN, ITEMS_SHOWN, EMBLEMS_SHOWN, EXTRA_UNITS_SHOWN, PERIODS_SHOWN = 5, 8, 5, 6, 6
_CORE_SHARE = 0.8  # of a comp's boards
_FLEX_SHARE = 0.08
_RARE_SHARE = 0.01
_NO_ROWS = UnitRows([], [], [])


def measured_as(found: FoundComp) -> Comp | None:
    """The comp of the matches whose figures apply: itself, or the one of which it is a variant."""
    return next(
        (each for each in found.meta.comps if (each.origin, each.family) == ("matches", found.comp.family)), None
    )


def comp_page(found: FoundComp, source: Source | None, lang: Lang) -> CompPage:
    """`source` holds the boards behind `found.meta`, if there are any."""
    game, meta, comp = found.game, found.meta, found.comp
    voice, roles, played = Voice(lang, game.names[lang]), Roles(game, meta), measured_as(found)
    records = comp_records(game, source, played, leads_of(comp), lang) if source and played else None
    records = records if records and records.units else None
    core, flex = _units(game, comp, records.units if records else [], lang)
    contested = _groups(records.rivals) if records else []
    trend = _trend(meta.digest, comp.family, lang) if played and isinstance(meta, MatchMeta) else []
    counted = _counted_boards(game, comp, records) if records and comp.origin == "matches" else {}
    leads = [
        _lead(found, roles, build, records.leads[build.unit] if records else _NO_ROWS)
        for build in (*comp.carries, *comp.tanks)
    ]
    page = CompPage(
        set=game.number,
        comp=tier_comp(game, comp, lang),
        patch=records.patch if records else None,
        when_to_roll=list(plan.when_to_roll(game, comp, voice)),
        levels=[LevelBoard(level, list(ids)) for level, ids in sorted((comp.levels | counted).items())],
        traits=plan.active_traits(game, comp),
        core=core,
        flex=flex,
        leads=leads,
        emblems=_emblems(game, comp, records.items if records else []),
        layout=plan.layout(game, meta, roles, comp),
        by_level=[each for each in _groups(records.levels) if each.played.share >= _RARE_SHARE] if records else [],
        contested=contested,
        trend=trend,
        verdicts=[*_on_contest(contested, lang), *_on_trend(trend, lang)],
        caveats=list(_caveats(found, records, leads, trend, lang)),
        similar=[other.names[lang] for other in found.similar],
        basis=meta.basis,
        names={},
    )
    page.names = {id: voice.names[id] for id in _ids(page)}
    return page


def _units(game: GameSet, comp: Comp, rows: Sequence[Row], lang: Lang) -> tuple[list[CompUnit], list[CompUnit]]:
    """Core units hold items, are rerolled, or are on nearly every board; without matches, have the main trait."""
    sold = {row.id: row for row in rows if row.id in game.units and not game.units[row.id].summon}
    played = {id: _played(row) for id, row in sold.items()}
    stars = dict(zip(comp.units, comp.stars, strict=True))
    trait, leads = main_trait(game, [game.units[id] for id in comp.units])[0], leads_of(comp)

    def is_core(id: str) -> bool:
        if id in leads or stars[id] == 3:
            return True
        if played:
            return id in played and played[id].share >= _CORE_SHARE
        return trait in game.units[id].traits and (game.units[id].cost < 5 or comp.style == "fast9")

    def entry(id: str) -> CompUnit:
        unit, record = game.units[id], played.get(id)
        if record and id in stars and is_core(id):  # the few boards without it are hardly this comp
            record = _played(sold[id], compared=False)
        return CompUnit(id=id, cost=unit.cost, star=stars.get(id), unlock=how_to_unlock(unit, lang), played=record)

    extra = [id for id in played if id not in stars and played[id].share >= _FLEX_SHARE][:EXTRA_UNITS_SHOWN]
    flex = [id for id in comp.units if not is_core(id)]
    return [entry(id) for id in comp.units if is_core(id)], [entry(id) for id in (*flex, *extra)]


def _counted_boards(game: GameSet, comp: Comp, records: CompRecords) -> dict[int, tuple[str, ...]]:
    """The carry and the commonest units of the boards that ended at each level. The usual board keeps its own level."""
    boards = {}
    for level, rows in records.units_by_level.items():
        chosen = [game.units[comp.units[0]]]
        for row in rows:
            unit, room = game.units.get(row.id), level - sum(each.slots for each in chosen)
            if not unit or unit.summon or unit in chosen or any(unit.id in each.excludes for each in chosen):
                continue
            if unit.slots <= room and (unit.slots or unit.id in comp.units):
                chosen.append(unit)
        ids = [unit.id for unit in chosen]
        if comp.levels.get(level) != comp.units and sum(unit.slots for unit in chosen) == level:
            boards[level] = (*(id for id in comp.units if id in ids), *(id for id in ids if id not in comp.units))
    return boards


def _lead(found: FoundComp, roles: Roles, build: Build, rows: UnitRows) -> Lead:
    game, comp = found.game, found.comp
    role: Literal["carry", "tank"] = "carry" if build in comp.carries else "tank"
    builds = _item_sets(game, rows.builds)[:BUILDS_SHOWN]
    own = next((each for each in _item_sets(game, rows.builds) if sorted(each.items) == sorted(build.items)), None)
    if build.items and (comp.origin != "matches" or not builds):  # a writer's choice comes before the commonest
        builds = [ItemSet(build.items, own.played if own else None), *(each for each in builds if each != own)]
    return Lead(
        unit=build.unit,
        role=role,
        builds=builds,
        single_items=_item_sets(game, rows.items)[:ITEMS_SHOWN],
        by_star=_groups(rows.stars),
        components=plan.components_of(game, builds[0].items if builds else ()),
        early_holders=plan.early_holders(game, found.meta, roles, comp, build),
    )


def _item_sets(game: GameSet, rows: Sequence[Row]) -> list[ItemSet]:
    """Without components, which are what a player had when the game ended and not what they aimed for."""
    sets = (ItemSet(tuple(row.id.split(ID_JOINER)), _played(row)) for row in rows)
    return [each for each in sets if all(id in game.items and game.items[id].kind != "component" for id in each.items)]


def _emblems(game: GameSet, comp: Comp, rows: Sequence[Row]) -> list[ItemSet]:
    held = [each for each in _item_sets(game, rows) if game.items[each.items[0]].kind == "emblem"]
    common = [each for each in held if each.played and each.played.share >= _RARE_SHARE]
    return common[:EMBLEMS_SHOWN] or [ItemSet((item.id,)) for item in plan.useful_emblems(game, comp)]


def _played(row: Row, compared: bool = True) -> Played:
    assert row.avg_place is not None and row.top4 is not None
    return Played(
        games=row.games,
        share=round(row.games / (row.games + row.games_without), 4),
        avg_place=round(row.avg_place, 2),
        top4=round(row.top4, 3),
        like_for_like=row.like_for_like if compared else None,
    )


def _groups(rows: Sequence[Row]) -> list[Group]:
    """Of rows whose ids are numbers, in their order."""
    return [Group(row.id, row.name, _played(row, compared=False)) for row in sorted(rows, key=lambda row: int(row.id))]


def _trend(digest: Digest, family: int, lang: Lang) -> list[Group]:
    if len(digest.patches) > 1:
        periods = [(patch, patch, count(digest, patch=patch)) for patch in digest.patches[-PERIODS_SHOWN:]]
    else:
        mondays = weeks(digest)[-PERIODS_SHOWN:]
        periods = [(monday, say.WEEK(lang, monday=monday), count(digest, week=monday)) for monday in mondays]
    trend = []
    for id, label, counts in periods:
        if (own := counts.comps.get(family)) and (games := own.games) >= LEAST_GAMES:
            share, average, top4 = round(games / counts.boards, 4), round(own.place_sum / games, 2), own.top4 / games
            trend.append(Group(id, label, Played(games=games, share=share, avg_place=average, top4=round(top4, 3))))
    return trend if len(trend) > 1 else []


def _on_contest(groups: Sequence[Group], lang: Lang) -> Iterator[str]:
    if len(groups) > 1 and groups[0].id == "0":
        gap, margin = _gap(groups[0].played, [each.played for each in groups[1:]])
        phrase = say.CONTEST_UNCLEAR if abs(gap) <= margin else say.CONTEST_HURTS if gap > 0 else say.CONTEST_HELPS
        yield phrase(lang, share=1 - groups[0].played.share, gap=abs(gap), margin=margin)


def _on_trend(trend: Sequence[Group], lang: Lang) -> Iterator[str]:
    if trend:
        before, after = trend[-2:]
        gap, margin = _gap(before.played, [after.played])
        phrase = say.STEADY if abs(gap) <= margin else say.FALLING if gap > 0 else say.RISING
        yield phrase(lang, before=before.label, after=after.label, gap=abs(gap), margin=margin)


def _gap(base: Played, others: Sequence[Played]) -> tuple[float, float]:
    """How much worse the others placed together, and the 95% margin, if places vary as in a whole lobby."""
    games = sum(each.games for each in others)
    average = sum(each.games * each.avg_place for each in others) / games
    return average - base.avg_place, Z_95 * sqrt(LOBBY_VARIANCE) * hypot(base.games**-0.5, games**-0.5)


def _caveats(
    found: FoundComp, records: CompRecords | None, leads: Sequence[Lead], trend: Sequence[Group], lang: Lang
) -> Iterator[str]:
    comp, played = found.comp, measured_as(found)
    if found.is_loose:
        yield say.NOT_THE_CARRY(lang)
    if played and played.names != comp.names:
        yield say.FIGURES_OF(lang, comp=played.names[lang])
    if not records:
        yield say.UNMEASURED["matches" if played else comp.origin](lang, source=comp.source)
    else:
        if records.item_patch != records.patch and records.items:
            phrase = say.ITEMS_OF_ALL_PATCHES if records.item_patch == ALL_PATCHES else say.ITEMS_OF_PATCH
            yield phrase(lang, patch=records.item_patch)
        if any(build.played is None for lead in leads for build in lead.builds):
            yield say.UNMEASURED_BUILDS(lang)
        if not records.rivals:
            yield say.NO_RIVALS(lang)
        if not trend:
            yield say.NO_TREND(lang)
    if comp.origin != "made_up":
        yield (say.WORKED_OUT if comp.origin == "matches" else say.FILLED_IN)(lang)


def _ids(page: CompPage) -> Iterator[str]:
    yield from ids_in(page.comp)
    yield from (id for board in page.levels for id in board.units)
    yield from (each.id for each in page.traits)
    yield from (each.id for each in page.flex)
    yield from (id for each in page.emblems for id in each.items)
    for lead in page.leads:
        yield from (id for each in (*lead.builds, *lead.single_items) for id in each.items)
        yield from (*lead.components, *lead.early_holders)
