"""The parts of one comp's page."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import structs

from ...errors import Refusal
from ...lookups.comp_finder import FoundComp, find_comp
from ...lookups.comp_page import comp_page
from ...messages import comp_page as page_words
from ...messages.explore import RIVALS, TIER
from ...messages.prose import answers as say
from ...messages.prose import ask, understood
from ...messages.prose.glossary import MEANINGS
from ...messages.punctuation import LIST_COMMA
from ...pages import CompPage
from ...questions.query import Subject
from ...report import Hex
from ..messages import Source
from .comps import add_comp, traits_of
from .kinds import unit_filter
from .sheet import Sheet

_EARLY_LEVELS = range(4, 8)


def comp_of(sheet: Sheet, subject: Subject) -> FoundComp:
    """Raises Refusal if no comp has all that is named."""
    style = sheet.question.style
    words = [sheet.game.names["en"][id] for id in (*subject.traits, *subject.units)]
    words += [understood.STYLES[style].en] if style else []
    try:
        found = find_comp(sheet.sources.library, " ".join(words), sheet.game.number, sheet.lang)
    except Refusal as refusal:
        raise Refusal(refusal.code, say.NO_COMP(sheet.lang)) from None
    fitting = (found.comp, *found.similar)
    comp = next((each for each in fitting if not _short_of(each.units, subject, sheet)), found.comp)
    return structs.replace(found, comp=comp, similar=[each for each in fitting if each is not comp])


async def guide(sheet: Sheet) -> None:
    page = await _opened(sheet, with_record=True)
    _add_timing(sheet, page)
    _add_leads(sheet, page)
    _add_levels(sheet, page, [level for level in _EARLY_LEVELS if level % 2 == 0])
    if page.similar:
        sheet.say(say.SIMILAR, names=LIST_COMMA[sheet.lang].join(page.similar))


async def lineup(sheet: Sheet) -> None:
    page = await _opened(sheet)
    fits = unit_filter(sheet.narrowed(about=Subject(), kinds=()))
    kept = [unit for unit in (*page.core, *page.flex) if fits(sheet.game.units[unit.id])]
    for head, units in (
        (say.CORE, [unit for unit in kept if unit in page.core]),
        (say.FLEX, [unit for unit in kept if unit in page.flex and unit.star]),
        (say.ALSO_FIELDED, [unit for unit in kept if not unit.star]),
    ):
        sheet.add_list(head(sheet.lang), [unit.id for unit in units], sheet.matches)
    counts, names = traits_of(page.comp.units, sheet), sheet.names
    active = sorted(
        (id for id in counts if counts[id] >= max(2, *sheet.game.traits[id].tiers[:1])), key=counts.__getitem__
    )
    tiers = LIST_COMMA[sheet.lang].join(TIER(sheet.lang, count=counts[id], trait=names[id]) for id in active[::-1])
    sheet.add(say.ACTIVE_TRAITS(sheet.lang), ask.sentence(tiers, sheet.lang), source=sheet.matches)
    _add_leads(sheet, page)


async def early_board(sheet: Sheet) -> None:
    page = await _opened(sheet)
    known = [board.level for board in page.levels]
    _add_levels(sheet, page, [min(max(level, known[0]), known[-1]) for level in sheet.question.levels or _EARLY_LEVELS])
    if sheet.question.levels and max(sheet.question.levels) >= known[-1]:
        sheet.add_list(say.ALSO_FIELDED(sheet.lang), [unit.id for unit in page.flex if not unit.star], sheet.matches)
    for lead in page.leads[:1]:
        if lead.early_holders and not sheet.question.levels:
            holders = sheet.voice.listed(lead.early_holders)
            sheet.add(
                "", say.EARLY_HOLDERS(sheet.lang, unit=sheet.names[lead.unit], holders=holders), source=sheet.matches
            )
    sheet.say(say.SUGGESTION)


async def leads(sheet: Sheet) -> None:
    page = await _opened(sheet)
    _add_leads(sheet, page)
    sheet.add_list(say.LINE_UP(sheet.lang), page.comp.units, sheet.matches)
    sheet.add_list(say.EMBLEMS(sheet.lang), [each.items[0] for each in page.emblems], sheet.matches)


async def layout(sheet: Sheet) -> None:
    page = await _opened(sheet)
    named = [each for each in page.layout if each.id in sheet.about.units and sheet.question.noun != "comp"]
    for each in named:
        where = say.IN_COLUMN(sheet.lang, unit=say.ROWS[each.row](sheet.lang), column=each.col + 1)
        sheet.add(sheet.names[each.id], ask.sentence(where, sheet.lang), source=sheet.matches)
    add_layout(sheet, page.layout, sheet.matches)
    sheet.say(say.SUGGESTION)


def add_layout(sheet: Sheet, layout: Sequence[Hex], source: Source) -> None:
    lang = sheet.lang
    for row, hexes in groupby(sorted(layout, key=lambda each: (each.row, each.col)), key=lambda each: each.row):
        units = LIST_COMMA[lang].join(
            say.IN_COLUMN(lang, unit=sheet.names[each.id], column=each.col + 1) for each in hexes
        )
        sheet.add(say.ROWS[row](lang), ask.sentence(units, lang), source=source)


async def contest(sheet: Sheet) -> None:
    if not sheet.about.ids:
        sheet.say(MEANINGS["contested"], sheet.rules_of_thumb)
        sheet.say(say.PIVOT_DEPENDS)
        return
    page = await _opened(sheet, with_record=True)
    for group in page.contested:
        sheet.add(group.label, say.PLACE_ONLY(sheet.lang, it=group.played), source=sheet.matches)
    if len(page.contested) > 1:
        measured = {group.label for group in page.contested}
        for label in (each(sheet.lang) for each in RIVALS.values()):
            if label not in measured:
                sheet.add(label, say.TOO_FEW_GAMES(sheet.lang), source=sheet.matches)
        sheet.add("", *page.verdicts[:1], source=sheet.matches)
    else:
        sheet.say(say.NOT_CONTESTED_DATA)
    if sheet.sources.report is None:
        sheet.say(say.PIVOT_DEPENDS)


async def comp_timing(sheet: Sheet) -> None:
    page = await _opened(sheet)
    _add_timing(sheet, page)
    _add_levels(sheet, page, list(sheet.question.levels))


async def _opened(sheet: Sheet, with_record: bool = False) -> CompPage:
    """Puts what follows under the comp's name."""
    found, explorer = comp_of(sheet, sheet.about), sheet.sources.explorer
    if explorer:
        page = await explorer.comp_page(found.comp.names["en"], sheet.game.number, sheet.lang)
    else:
        page = comp_page(found, None, sheet.lang)
    page.similar = [each.names[sheet.lang] for each in found.similar]
    if found.is_loose:
        sheet.say(page_words.NOT_THE_CARRY)
    for id, count in _short_of(found.comp.units, sheet.about, sheet).items():
        sheet.say(say.SHALLOWER, count=count, asked=sheet.about.traits[id], trait=sheet.names[id])
    if with_record:
        add_comp(sheet, page.comp)
    sheet.group = say.THE_COMP(sheet.lang, name=page.comp.name)
    return page


def _short_of(units: Sequence[str], subject: Subject, sheet: Sheet) -> dict[str, int]:
    """The traits of which these units have fewer than was asked for, with how many they have."""
    counts = traits_of(units, sheet)
    return {id: counts.get(id, 0) for id, count in subject.traits.items() if counts.get(id, 0) < count}


def _add_timing(sheet: Sheet, page: CompPage) -> None:
    for line in page.when_to_roll:
        sheet.add("", line, source=sheet.rules_of_thumb)


def _add_leads(sheet: Sheet, page: CompPage) -> None:
    for lead in page.leads:
        head = say.LEAD[lead.role](sheet.lang, unit=sheet.names[lead.unit])
        sheet.add_list(head, lead.builds[0].items if lead.builds else (), sheet.matches)


def _add_levels(sheet: Sheet, page: CompPage, levels: list[int]) -> None:
    for board in page.levels:
        if board.level in levels:
            sheet.add_list(say.AT_LEVEL(sheet.lang, level=board.level), board.units, sheet.matches)
