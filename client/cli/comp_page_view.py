"""A comp's page, as the command line prints it."""

from collections import Counter
from collections.abc import Sequence

from ...engine.game.gameset import Lang
from ...engine.messages.facts import TO_UNLOCK
from ...engine.messages.punctuation import LIST_COMMA, SPACE, counted
from ...engine.messages.voice import Phrase, Voice
from ...engine.pages import CompPage, CompUnit, Group, Lead, Played
from ...engine.report import Effect, ReportUnit
from ..messages import comp_page as words
from ..messages import labels
from .comp_view import show_comps
from .hex_view import draw_hexes
from .report_view import heading, show_basis
from .terminal import filled_table, say, table


def show_comp_page(page: CompPage, lang: Lang) -> None:
    voice, comp = Voice(lang, page.names), page.comp
    say(f"{comp.name} · {labels.SET(lang, set=page.set)}", "bold")
    show_comps([comp], voice)
    say(LIST_COMMA[lang].join(f"{trait.count} {page.names[trait.id]}" for trait in page.traits))
    heading(words.WHEN_TO_ROLL(lang))
    for line in page.when_to_roll:
        say(line)
    heading(words.LEVELS(lang))
    table(("", ""), ((labels.LEVEL(lang, n=board.level), voice.listed(board.units)) for board in page.levels))
    for title, units in ((words.CORE, page.core), (words.FLEX, page.flex)):
        _show_units(title, units, voice)
    for lead in page.leads:
        _show_lead(lead, voice)
    _show_section(words.EMBLEMS, [(voice.listed(each.items), each.played) for each in page.emblems], lang)
    _show_layout(page, lang)
    for title, groups in (
        (words.BY_LEVEL, page.by_level),
        (words.CONTESTED, page.contested),
        (words.TREND, page.trend),
    ):
        _show_section(title, [(each.label, each.played) for each in groups], lang)
    _show_ending(page, lang)


def _show_units(title: Phrase, units: Sequence[CompUnit], voice: Voice) -> None:
    lang, rows = voice.lang, []
    for unit in units:
        name = f"{voice.names[unit.id]} ({unit.cost})"
        rows.append((f"{name} {'*' * unit.star}" if unit.star else words.EXTRA(lang, unit=name), unit.played))
    _show_section(title, rows, lang)
    for unit in units:
        if unit.unlock and unit.star:
            say(TO_UNLOCK(lang, unit=voice.names[unit.id], how=unit.unlock), "dim")


def _show_lead(lead: Lead, voice: Voice) -> None:
    lang, comma = voice.lang, LIST_COMMA[voice.lang]
    heading(words.ROLES[lead.role](lang, unit=voice.names[lead.unit]))
    _show_rows([(voice.listed(build.items), build.played) for build in lead.builds], lang)
    items = [f"{voice.listed(each.items)} {each.played.share:.0%}" for each in lead.single_items if each.played]
    parts = counted(voice.names[id] for id in Counter(lead.components).elements())
    for phrase, field, listed in (
        (words.SINGLE_ITEMS, "items", items),
        (words.BY_STARS, "groups", [_at_stars(group, lang) for group in lead.by_star]),
        (words.COMPONENTS, "components", parts),
        (words.HOLDERS, "units", [voice.names[id] for id in lead.early_holders]),
    ):
        if listed:
            say(phrase(lang, **{field: comma.join(listed)}))


def _at_stars(group: Group, lang: Lang) -> str:
    return words.AT_STARS(lang, stars=group.label, place=group.played.avg_place, share=group.played.share)


def _show_layout(page: CompPage, lang: Lang) -> None:
    units, leads = {unit.id: unit for unit in (*page.core, *page.flex)}, {lead.unit: lead for lead in page.leads}
    placed = []
    for hex in page.layout:
        unit, lead = units[hex.id], leads.get(hex.id)
        items = [*lead.builds[0].items] if lead and lead.builds else []
        placed.append(ReportUnit(hex.id, unit.star, items, hex.row, hex.col, unit.cost, lead.role if lead else ""))
    heading(words.LAYOUT(lang))
    draw_hexes({(unit.row, unit.col): unit for unit in placed}, page.names)
    if page.comp.planner_code:
        say(words.PLANNER_CODE(lang, code=page.comp.planner_code))


def _show_ending(page: CompPage, lang: Lang) -> None:
    if page.verdicts:
        say("\n" + "\n".join(page.verdicts))
    say()
    if page.similar:
        say(words.SIMILAR(lang, comps=LIST_COMMA[lang].join(page.similar)))
    for line in page.caveats:
        say(line, "dim")
    if page.patch:
        scope = words.ALL_PATCHES if page.patch == "all" else words.ONE_PATCH
        say(f"{scope(lang, patch=page.patch)}{SPACE[lang]}{words.KEY(lang)}", "dim")
    show_basis(page.basis, lang)


def _show_section(title: Phrase, rows: Sequence[tuple[str, Played | None]], lang: Lang) -> None:
    if rows:
        heading(title(lang))
        _show_rows(rows, lang)


def _show_rows(rows: Sequence[tuple[str, Played | None]], lang: Lang) -> None:
    filled_table(["", *words.COLUMNS(lang).split("|")], [(label, *_figures(played, lang)) for label, played in rows])


def _figures(played: Played | None, lang: Lang) -> tuple[str, ...]:
    if played is None:
        return ("",) * 5
    rates = f"{played.share:.{1 if played.share < 0.1 else 0}%}", f"{played.games:,}", f"{played.avg_place:.2f}"
    return *rates, f"{played.top4:.0%}", _effect(played.like_for_like, lang)


def _effect(effect: Effect | None, lang: Lang) -> str:
    if effect is None:
        return ""
    if effect.low <= 0 <= effect.high:
        return words.NO_CLEAR_EFFECT(lang)
    phrase = words.BETTER if effect.delta < 0 else words.WORSE
    return phrase(lang, gap=abs(effect.delta), margin=effect.high - effect.delta)
