"""Items for a unit, items in general, and who holds them."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import structs

from ...explorer.source import ID_JOINER
from ...game.pack import Item
from ...lookups.comp_finder import find_comp
from ...lookups.comp_plan import components_of
from ...lookups.comp_plan import early_holders as holders_before
from ...lookups.items import by_use, usual_holders
from ...messages.prose import answers as say
from ...planner.roles import Roles
from ...queries import Condition, Exploration, Row
from ...questions.query import Subject
from ...report import Build, Effect
from .kinds import DAMAGE, EARLY_COST, item_filter, needs_luck, unit_filter
from .sheet import Sheet

_BUILDS_SHOWN = 3
_DEAREST_HOLDER = 3


async def items(sheet: Sheet) -> None:
    ruled_out = [id for id in sheet.question.without if id in sheet.game.items]
    units = sheet.about.units
    if not units and ruled_out and not sheet.question.kinds:  # what stands in for an item depends on who holds it
        for unit in usual_holders(sheet.game, sheet.meta, ruled_out[0])[:1]:
            title = say.IN_ITS_PLACE(sheet.lang, unit=sheet.names[unit], item=sheet.names[ruled_out[0]])
            return await _for_unit(sheet, unit, title)
    if not units:
        return await _in_general(sheet)
    for unit in units:
        await _for_unit(sheet, unit)
    return sheet.say(say.IN_ANY_COMP) if sheet.about.traits else None


async def holders(sheet: Sheet) -> None:
    fits, question = unit_filter(sheet), sheet.question
    for item in dict.fromkeys(sheet.about.items):
        name, found = sheet.names[item], await sheet.explore([Condition(items=(item,))], "holder")
        if not found or not found.rows:
            usual = [id for id in usual_holders(sheet.game, sheet.meta, item) if fits(sheet.game.units[id])]
            if question.reverse or not usual:
                sheet.say_unmeasured(name)
            else:
                sheet.add_list(say.HOLDERS_OF(sheet.lang, name=name), usual[: sheet.shown], sheet.matches)
            continue
        rows = [row for row in found.rows if row.id in sheet.game.units and fits(sheet.game.units[row.id])]
        by_default = question.order == "best" and not question.reverse
        usual_rows = (rows if by_default else sheet.ranked(rows))[: sheet.shown]
        heading = say.USUAL_HOLDERS if by_default else say.HOLDERS_OF
        sheet.add_rows(heading(sheet.lang, name=name), usual_rows, found)
        best = [row for row in sheet.ranked(rows)[:_BUILDS_SHOWN] if row not in usual_rows and _is_clearly_good(row)]
        sheet.add_rows(say.BEST_HOLDERS(sheet.lang, name=name), best * by_default, found)


async def early_holders(sheet: Sheet) -> None:
    """Both ways round, as a cheap unit may be named as the holder."""
    game, meta, roles = sheet.game, sheet.meta, Roles(sheet.game, sheet.meta)
    leads = [(comp, lead) for comp in meta.comps for lead in (*comp.carries[:1], *comp.tanks[:1])]
    for id in sheet.about.units:
        unit, name = game.units[id], sheet.names[id]
        if unit.cost <= EARLY_COST and not unit.locked:
            sheet.say(say.OWN_HOLDER, sheet.matches, unit=name)
        else:
            comp = find_comp(sheet.sources.library, game.names["en"][id], game.number, sheet.lang).comp
            builds = (*comp.carries, *comp.tanks, *meta.builds(id), Build(id, ()))
            build = next(each for each in builds if each.unit == id)
            found = sheet.voice.listed(holders_before(game, meta, roles, comp, build))
            sheet.say(say.EARLY_HOLDERS if found else say.NO_HOLDER, sheet.matches, unit=name, holders=found)
            sheet.add_list(say.USUAL_BUILD(sheet.lang), build.items, sheet.matches)
        if unit.cost <= _DEAREST_HOLDER:
            served = [lead.unit for comp, lead in leads if id in holders_before(game, meta, roles, comp, lead)]
            if units := sheet.voice.listed([*dict.fromkeys(served)][: sheet.shown]):
                sheet.say(say.HOLDS_FOR, sheet.matches, unit=name, units=units)
    sheet.say(say.SUGGESTION)


async def _in_general(sheet: Sheet) -> None:
    known, parts = sheet.game.items, sheet.about.items
    fits = _made_from(parts) if parts else item_filter(sheet)
    if "component" in sheet.question.kinds:  # those left on a final board are leftovers, and say nothing
        uses = by_use(sheet.game, sheet.meta)
        needed: Counter[str] = Counter()
        for id, use in uses.items():
            for part in known[id].recipe:
                needed[part] += use
        wanted = [id for id, _ in needed.most_common() if fits(known[id])]
        wanted = wanted[:: -1 if sheet.question.reverse else 1]
        sheet.say(say.NO_PICKS)
        return sheet.add_list(say.PARTS_BY_USE(sheet.lang), wanted, sheet.matches)
    if found := await sheet.explore([], "item"):
        rows = sheet.ranked([row for row in found.rows if row.id in known and fits(known[row.id])])
        return sheet.add_rows("", rows[: sheet.shown], found)
    usual = [id for id, use in by_use(sheet.game, sheet.meta).most_common() if use and fits(known[id])]
    if usual and not sheet.question.reverse and sheet.question.order in ("best", "played"):
        return sheet.add_list(say.BY_USE(sheet.lang), usual[: sheet.shown], sheet.matches)
    return sheet.say_unmeasured()


async def _for_unit(sheet: Sheet, unit: str, title: str = "") -> None:
    question, known, lang = sheet.question, sheet.game.items, sheet.lang
    held = tuple(id for id in sheet.about.items if known[id].kind != "component")
    loose = [id for id in sheet.about.items if known[id].kind == "component"]
    if "component" in question.kinds and not loose:
        return _components(sheet, unit)
    if "component" in question.kinds:
        sheet.question = question = structs.replace(question, kinds=())
    whole = Condition(unit=unit, star=sheet.about.star)
    if whole.star and sheet.has_matches and not await sheet.explore([whole], "build"):
        whole = Condition(unit=unit)
        sheet.say(say.ALL_STARS)
    name = sheet.worded(Subject(units=(unit,), star=whole.star, items=held))
    holding, fits = structs.replace(whole, items=held), item_filter(sheet)

    def is_wanted(id: str) -> bool:
        return (
            id in known and fits(known[id]) and id not in held and (not loose or bool({*loose} & {*known[id].recipe}))
        )

    before = len(sheet.facts)
    wants_builds = not (loose or question.reverse or {*question.kinds} - {"carry", "tank", *DAMAGE})
    if wants_builds and (found := await sheet.explore([holding], "build") or await sheet.explore([whole], "build")):
        rows = _builds_with(found, held, sheet)
        rows = rows if question.order == "best" else sheet.ranked(rows)
        if question.order != "played":
            rows.sort(key=lambda row: needs_luck({*row.id.split(ID_JOINER)} - {*held}, sheet))
        heading = say.USUAL_BUILDS if question.order == "best" else say.BUILDS
        sheet.add_rows(title or heading(lang, name=name), rows[: question.limit or _BUILDS_SHOWN], found)
    if found := await sheet.explore([holding], "item"):
        rows = [row for row in found.rows if is_wanted(row.id)]
        rows = rows if loose and not question.reverse else sheet.ranked(rows)
        if question.order == "best" and not loose:  # a short list would end in the opposite of what was asked
            rows = [row for row in rows if not row.like_for_like or _leans(row.like_for_like, question.reverse)]
        sheet.group = say.SINGLE_ITEMS(lang, name=name)
        for row in rows[: sheet.shown]:
            parts = say.FROM_PARTS(lang, parts=sheet.voice.listed(known[row.id].recipe)) if loose else ""
            sheet.add_record(row.name, row, found, parts)
    if len(sheet.facts) == before:
        _suggested(sheet, unit, held, [id for id in sheet.meta.item_shares(unit) if is_wanted(id)], wants_builds)
    return None


def _builds_with(found: Exploration, held: Sequence[str], sheet: Sheet) -> list[Row]:
    """If a kind of item is asked for, most of a build is of it."""
    builds, fits = ((row, row.id.split(ID_JOINER)) for row in found.rows), item_filter(sheet)
    return [
        row
        for row, ids in builds
        if Counter(held) <= Counter(ids) and sheet.ruled_out.isdisjoint(ids)
        if all(id in sheet.game.items and sheet.game.items[id].kind != "component" for id in ids)
        if not sheet.question.kinds or 2 * sum(fits(sheet.game.items[id]) for id in ids) > len(ids)
    ]


def _suggested(sheet: Sheet, unit: str, held: Sequence[str], suited: Sequence[str], with_build: bool) -> None:
    """Without figures, there is an order of what suits a unit, but nothing to say what is worst."""
    question, name = sheet.question, sheet.names[unit]
    if question.reverse or question.order not in ("best", "played") or not suited:
        return sheet.say(say.NOTHING_FITS if sheet.has_matches else say.NO_MATCHES)
    sheet.group = ""
    usual = [each.items for each in sheet.meta.builds(unit) if {*held} <= {*each.items}]
    for build in [each for each in usual if sheet.ruled_out.isdisjoint(each)][: with_build and not question.kinds]:
        sheet.add_list(say.USUAL_BUILD(sheet.lang), build, sheet.matches)
    return sheet.add_list(say.SUGGESTED_ITEMS(sheet.lang, name=name), suited[: sheet.shown], sheet.matches)


def _components(sheet: Sheet, unit: str) -> None:
    for build in sheet.meta.builds(unit)[:1]:
        parts = [id for id, count in components_of(sheet.game, build.items).items() for _ in range(count)]
        sheet.add_list(say.COMPONENTS_FOR(sheet.lang, name=sheet.names[unit]), parts, sheet.matches)
        sheet.add_list(say.USUAL_BUILD(sheet.lang), build.items, sheet.matches)


def _made_from(parts: Sequence[str]) -> Callable[[Item], bool]:
    """One component, with any other; or two of several."""
    return lambda item: (Counter(item.recipe) & Counter(parts)).total() == min(len(parts), 2)


def _leans(effect: Effect, to_worse: bool) -> bool:
    return effect.thin or (effect.delta > 0 if to_worse else effect.low <= 0)


def _is_clearly_good(row: Row) -> bool:
    return bool(row.like_for_like and row.like_for_like.high < 0)
