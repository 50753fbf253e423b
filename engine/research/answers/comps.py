"""The tier list, narrowed and ordered as a question asks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import inf

from ...answers import TierComp
from ...game.odds import TIERS
from ...game.team import Piece, count_traits
from ...lookups.tier_list import UNRATED, tier_list
from ...messages.prose import answers as say
from ...messages.prose import understood
from ...messages.prose.statements import LOCKED, origin_of
from ...questions.query import Subject
from ...report import ReportComp
from .kinds import DAMAGE, damage_of
from .sheet import Sheet, conditions

_CARRY_WEIGHT = 2  # a component in the main carry's build, against one in another unit's
_DEEP = 3  # units of a trait from which a comp is played for it


async def comps(sheet: Sheet) -> None:
    question, items = sheet.question, sheet.about.items
    listed = tier_list(
        sheet.sources.library, sheet.game.number, question.patch or None, question.region or None, sheet.lang
    )
    rows = [row for row in listed.comps if fits(row, sheet)]
    is_default = question.order == "best" and not question.reverse
    if not is_default:
        if not any(row.avg_place for row in listed.comps):
            return sheet.say_unmeasured()
        rated = [row for row in rows if row.tier != UNRATED] or [row for row in rows if row.avg_place]
        if question.order in ("wins", "top4") and rated and not (rated := [row for row in rated if row.top4]):
            return sheet.say_unmeasured()
        rows = sheet.in_order(rated, lambda row: row.avg_place or inf)
    if not rows and is_default and sheet.about.units:
        others = sheet.narrowed(about=Subject())
        if question.kinds == ("carry",) and len(sheet.about.ids) == 1 and not question.style:
            sheet.say(say.NOT_A_CARRY, sheet.matches, unit=sheet.names[sheet.about.units[0]])
        if await _where_seen(sheet, [row for row in listed.comps if fits(row, others)]):
            return None
    if items:
        fitting = [row for row in rows if any(_uses(row, sheet))]
        if not fitting and await _where_seen(sheet, rows):
            return None
        rows = _by_use(fitting, sheet) if is_default else fitting
    if is_default and (sheet.about.units or sheet.about.traits):
        central = sorted(rows, key=lambda row: -centrality(row, sheet))[: sheet.shown]
        if sheet.about.traits:  # a comp that has the trait on the side is not its comp
            central = [row for row in central if centrality(row, sheet) == centrality(central[0], sheet)]
        rows = [row for row in rows if row in central]
    for row in rows[: sheet.shown]:
        uses = understood.PART_GAP(sheet.lang).join(words for _, words in _uses(row, sheet))
        locked = sheet.voice.listed(id for id in row.units if question.locked is False and sheet.game.units[id].locked)
        add_comp(
            sheet, row, uses and say.USES(sheet.lang, uses=uses), locked and LOCKED(sheet.lang, units=locked).strip()
        )
    return None if rows else sheet.say(say.NO_COMP)


async def styles(sheet: Sheet) -> None:
    """Each style's comps taken together, and the best of them."""
    rows = tier_list(sheet.sources.library, sheet.game.number, None, None, sheet.lang).comps
    for style, name in understood.STYLES.items():
        if played := [row for row in rows if row.style == style and row.avg_place and row.games]:
            games = sum(row.games for row in played)
            place = sum((row.avg_place or 0) * row.games for row in played) / games
            results = say.STYLE_RESULTS(sheet.lang, place=place, games=games, best=played[0].name)
            sheet.add(name(sheet.lang), results, source=sheet.matches, comp=played[0].name)
    return sheet.say(say.STYLE_CAVEAT) if sheet.facts else sheet.say_unmeasured()


def add_comp(sheet: Sheet, comp: TierComp, *more: str) -> None:
    lang = sheet.lang
    record = say.PLACE_ONLY if comp.top4 is None or comp.win is None else say.RESULTS
    results = [record(lang, it=comp), say.PLAYED(lang, share=comp.share)] if comp.avg_place is not None else []
    style = say.COMP_STYLE(lang, style=understood.STYLES[comp.style](lang))
    units = say.COMP_UNITS(lang, units=sheet.voice.listed(comp.units))
    sheet.add(comp.name, *results, style, units, *more, origin_of(comp, lang), source=sheet.matches, comp=comp.name)


def fits(comp: TierComp | ReportComp, sheet: Sheet) -> bool:
    question, about, game = sheet.question, sheet.about, sheet.game
    carry, counts = game.units[comp.units[0]], traits_of(comp.units, sheet)
    present = {*comp.units, *(id for build in comp.carries for id in build.items)}
    present |= {id for id, count in counts.items() if count >= min(game.traits[id].tiers, default=1)}
    stars = dict(zip(comp.units, comp.stars, strict=False))
    leads = [game.units[build.unit] for build in (*comp.carries, *comp.tanks)]
    return (
        present.issuperset((*about.units, *about.traits))
        and present.isdisjoint(question.without)
        and all(sheet.ruled_out.isdisjoint(build.items) for build in comp.carries[:1])
        and all(counts.get(id, 0) >= count for id, count in about.traits.items())
        and (about.star != 3 or 3 in ([stars.get(about.units[0])] if about.units else comp.stars))
        and question.style in (None, comp.style)
        and question.other_than != comp.style
        and not any(_is_too_dear(unit.cost, question.without_cost) for unit in leads)
        and not (question.locked is False and any(unit.locked for unit in leads))
        and not (question.without_emblems and any(game.items[id].trait for id in present & game.items.keys()))
        and ("carry" not in question.kinds or {*about.units[:1]} <= {build.unit for build in comp.carries})
        and question.cost in (None, carry.cost)
        and (not question.levels or comp.level in question.levels)
        and all(kind in damage_of(carry, sheet) for kind in question.kinds if kind in DAMAGE)
    )


def _is_too_dear(cost: int, ruled_out: int | None) -> bool:
    """Units that cost more than the shop's top tier are found in it."""
    return ruled_out in (cost, min(cost, TIERS))


def traits_of(units: Sequence[str], sheet: Sheet) -> dict[str, int]:
    return count_traits(sheet.game, (Piece(sheet.game.units[id]) for id in units))


def centrality(comp: TierComp | ReportComp, sheet: Sheet) -> int:
    """How far the comp is built around what the question names."""
    leads, counts = {build.unit for build in (*comp.carries, *comp.tanks)}, traits_of(comp.units, sheet)
    units = sum((id == comp.units[0]) + (id in leads) for id in sheet.about.units)
    return units + sum((sheet.names[id] in comp.name) + (counts[id] >= _DEEP) for id in sheet.about.traits)


def _by_use(rows: Sequence[TierComp], sheet: Sheet) -> list[TierComp]:
    """Comps that hold only some of the finished items are left out, if others hold them all."""
    finished = {id for id in sheet.about.items if sheet.game.items[id].kind == "completed"}
    whole = [row for row in rows if finished <= {id for build in (*row.carries, *row.tanks) for id in build.items}]

    def rank(row: TierComp) -> tuple[bool, int, int]:
        """One component named alone may be several, so a carry that could use more of it comes first."""
        parts = [part for build in row.carries[:1] for id in build.items for part in sheet.game.items[id].recipe]
        more = parts.count(sheet.about.items[0]) if len(sheet.about.items) == 1 else 0
        return row.tier == UNRATED, -sum(use[0] for use in _uses(row, sheet)), -more

    return sorted(whole or rows, key=rank)


def _uses(comp: TierComp, sheet: Sheet) -> Iterator[tuple[int, str]]:
    """Where each of the question's items and components would go, each once, and how much that counts."""
    spare = Counter(sheet.about.items)
    for build in (*comp.carries, *comp.tanks):
        for id in build.items:
            parts = Counter([id]) if spare[id] else Counter(sheet.game.items[id].recipe) & spare
            if parts:
                spare -= parts
                weight = (parts.total() + (id in parts)) * (_CARRY_WEIGHT if build.unit == comp.units[0] else 1)
                names = {"parts": sheet.voice.listed(parts.elements()), "item": sheet.names[id]}
                phrase = say.HELD_BY if id in parts else say.GOES_INTO
                yield weight, phrase(sheet.lang, unit=sheet.names[build.unit], **names)
    counts = traits_of(comp.units, sheet)
    for id in spare:
        if (trait := sheet.game.items[id].trait) and counts.get(trait, 0) >= _DEEP:
            yield (
                counts[trait],
                say.DEEPENS(sheet.lang, item=sheet.names[id], count=counts[trait] + 1, trait=sheet.names[trait]),
            )


async def _where_seen(sheet: Sheet, allowed: Sequence[TierComp]) -> bool:
    """For a unit or an item that no comp usually has: the comps in which it turns up."""
    found = await sheet.explore(conditions(sheet.about), "comp")
    names = {comp.name for comp in allowed}
    rows = [row for row in found.rows if row.name in names][: sheet.shown] if found else []
    if found and rows:
        sheet.add_rows(say.SEEN_IN(sheet.lang, name=sheet.worded(sheet.about)), rows, found)
    return bool(rows)
