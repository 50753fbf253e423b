"""A report, laid out for a terminal."""

from collections.abc import Iterable

from ...engine.answers import TextOutcome
from ...engine.game.gameset import Lang
from ...engine.messages.prose.statements import PHASES
from ...engine.messages.voice import Voice
from ...engine.report import Basis, Effect, Finding, Report, ReportComp, Step
from ..messages import labels
from .hex_view import draw_board
from .terminal import say, table

HEADING = "bold underline"
_SEVERITY_STYLES = {"warning": "bold yellow", "info": "", "hint": ""}


def show_report(report: Report, lang: Lang) -> None:
    voice = Voice(lang, report.names)
    say(_headline(report, lang), "bold")
    draw_board(report, lang)
    active = [f"{trait.count} {report.names[trait.id]}" for trait in report.traits if trait.tier]
    if active:
        say(f"{labels.TRAITS(lang)}: {' · '.join(active)}")
    _show_findings(labels.FIRST(lang), report.findings[:3], numbered=True)
    _show_findings(labels.ALSO(lang), report.findings[3:], numbered=False)
    if report.comps:
        heading(labels.COMPS(lang))
    for comp in report.comps:
        _show_comp(comp, voice)
    if report.next_units:
        heading(labels.NEXT_UNITS(lang))
        table(("", "", ""), _next_units(report, lang))
    if any(advice.suggestions for advice in report.items):
        heading(labels.ITEMS(lang))
        table(("", "", ""), _next_items(report, lang))
    notes = [hit for hit in report.references if hit.source]
    if notes:
        say()
        say(f"{labels.REFERENCES(lang)}: {' · '.join(hit.title for hit in notes)}", "dim")
    show_basis(report.basis, lang, with_effects=True)
    if report.trace:
        say()
        steps = ((step.agent, f"{step.ms:.3f}", step.outcome, sent_text(step, "report")) for step in report.trace)
        table(labels.TRACE_COLUMNS(lang).split("|"), steps)


def heading(text: str) -> None:
    say()
    say(text, HEADING)


def show_basis(basis: Basis, lang: Lang, with_effects: bool = False) -> None:
    if basis.kind == "pack":
        say(labels.FROM_PACK(lang), "dim")
        return
    patches = "–".join(dict.fromkeys(basis.patches[:1] + basis.patches[-1:])) or "?"
    newest = basis.newest or "?"
    say(labels.FROM_MATCHES(lang, matches=basis.matches, patches=patches, newest=newest, source=basis.source), "dim")
    if with_effects:
        say(labels.EFFECT_KEY(lang), "dim")


def show_outcome(outcome: TextOutcome | None, lang: Lang) -> None:
    if outcome and outcome.error:
        say(labels.MODEL_FAILED(lang, error=outcome.error), "yellow")
    if outcome and outcome.dropped:
        say(labels.DROPPED(lang, count=len(outcome.dropped)), "dim")


def effect_text(effect: Effect | None, lang: Lang) -> str:
    if effect is None:
        return ""
    text = labels.EFFECT(lang, delta=effect.delta, low=effect.low, high=effect.high, games=effect.games)
    return text + labels.THIN(lang) * effect.thin


def _headline(report: Report, lang: Lang) -> str:
    known = (
        (labels.STAGE, report.stage),
        (labels.LEVEL, report.level),
        (labels.GOLD, report.gold),
        (labels.HP, report.hp),
    )
    parts = [label(lang, n=value) for label, value in known if value is not None]
    return " · ".join([labels.SET(lang, set=report.set), PHASES[report.phase](lang), *parts])


def _show_findings(title: str, findings: list[Finding], numbered: bool) -> None:
    if findings:
        heading(title)
    for number, finding in enumerate(findings, 1):
        mark = f"{number}." if numbered else "!" if finding.severity == "warning" else "-"
        say(f"{mark} {finding.message} [{finding.code}]", _SEVERITY_STYLES[finding.severity], hang=len(mark) + 1)


def _show_comp(comp: ReportComp, voice: Voice) -> None:
    lang, record = voice.lang, ""
    if comp.games and None not in (comp.avg_place, comp.top4, comp.win):
        record = "  " + labels.RECORD(lang, games=comp.games, place=comp.avg_place, top4=comp.top4, win=comp.win)
    say(comp.name + record, "cyan")
    marked = {id: _unit_name(voice.names[id], id in comp.locked, lang) for id in comp.missing}
    missing = labels.MISSING(lang, units=Voice(lang, marked).listed(marked), gold=comp.gold)
    say("  " + (missing if comp.missing else labels.COMPLETE(lang)), hang=2)
    builds = [f"{voice.names[each.unit]}: {voice.listed(each.items)}" for each in (*comp.carries[:1], *comp.tanks[:1])]
    for line in (*builds, comp.planner_code):
        if line:
            say("  " + line, "dim", hang=2)


def _next_units(report: Report, lang: Lang) -> Iterable[tuple[str, str, str]]:
    for unit in report.next_units[:3]:
        changes = [f"{report.names[each.id]} {each.before}→{each.after}" for each in unit.traits]
        if unit.replaces:
            changes.insert(0, f"⇄ {report.names[unit.replaces]}")
        yield _unit_name(report.names[unit.id], unit.locked, lang), ", ".join(changes), effect_text(unit.effect, lang)


def _next_items(report: Report, lang: Lang) -> Iterable[tuple[str, str, str]]:
    main = {unit.id for unit in report.units if unit.role or unit.items}
    for advice in [each for each in report.items if each.unit in main][:3] or report.items[:2]:
        for index, item in enumerate(advice.suggestions[:3]):
            yield "" if index else report.names[advice.unit], report.names[item.id], effect_text(item.effect, lang)


def _unit_name(name: str, locked: bool, lang: Lang) -> str:
    return labels.LOCKED(lang, name=name) if locked else name


def sent_text(step: Step, result: str) -> str:
    """Who got each message. One that no agent reads goes into the `result`."""
    return "; ".join(f"{kind} → {', '.join(receivers) or result}" for kind, receivers in step.sent.items())
