"""A report, laid out for a terminal."""

from collections.abc import Iterable, Iterator

from ...daemon import protocol as wire
from ...engine.answers import TextOutcome
from ...engine.game.gameset import Lang
from ...engine.game.income import DANGER
from ...engine.messages.findings.basis import written_sources
from ...engine.messages.prose.statements import PHASES
from ...engine.messages.voice import Voice
from ...engine.narration.statements import is_caveat, statements
from ...engine.narration.templates import heads
from ...engine.report import Basis, Effect, Finding, Report, ReportComp, Step
from ..messages import labels
from ..messages.comp_page import NO_CLEAR_EFFECT
from .comp_view import comp_title
from .hex_view import draw_board
from .terminal import say, table

HEADING = "bold underline"
_REMARKS = 2  # on the first screen


def show_report(report: Report, lang: Lang, full: bool) -> None:
    """The board, what to do, why, and the comp. In `full`, all the rest too."""
    say(_headline(report, lang), "bold")
    draw_board(report, lang)
    said = statements(report, lang)
    caveats = [each.text for each in said if each.role == "caveat"]
    if full:
        caveats = [finding.message for finding in report.findings if is_caveat(finding)]
    _show_steps([finding for finding in report.findings if finding.topic == "step"], lang, full)
    remarks = [each for each in report.findings if each.topic != "step" and not is_caveat(each)]
    first = [each for each in remarks if each.topic != "comp" and each.severity != "hint"][:_REMARKS]
    choices = [each.text for each in said if each.role == "choices"]
    _show_list(labels.WHY(lang), [*((text, "") for text in choices), *(_remark(each, full) for each in first)])
    if full:
        _show_list(labels.ALSO(lang), [_remark(each, full) for each in remarks if each not in first])
    ending = report.economy.rounds_left is not None and report.economy.rounds_left <= DANGER
    comps = report.comps if full else [] if ending else report.comps[:1]
    if comps:
        heading((labels.COMPS if full else labels.COMP)(lang))
    for comp in comps:
        _show_comp(comp, Voice(lang, report.names), full)
    if full:
        _show_details(report, lang)
    say()
    for caveat in caveats:
        say(caveat, "yellow")
    if not full:
        say(labels.MORE(lang), "dim")
    elif report.basis.kind != "pack":  # a caveat has said that there are no matches
        show_basis(report.basis, lang, with_effects=True)
    if report.trace:
        say()
        steps = ((step.agent, f"{step.ms:.3f}", step.outcome, sent_text(step, "report")) for step in report.trace)
        table(labels.TRACE_COLUMNS(lang).split("|"), steps)


def without_repeats(replies: Iterable[wire.Reply], lang: Lang) -> Iterator[wire.Reply]:
    """The text without the steps and caveats that head its sections, as the report above it has shown them."""
    shown: list[str] = []
    for reply in replies:
        if isinstance(reply, wire.ReportReply):
            shown = [head for head in heads(statements(reply.report, lang), lang).values() if head]
        elif isinstance(reply, wire.Text):
            for head in shown:  # a head is never split between deltas
                reply.delta = reply.delta.replace(f"\n\n{head}", "")
        yield reply


def heading(text: str) -> None:
    say()
    say(text, HEADING)


def show_basis(basis: Basis, lang: Lang, with_effects: bool = False) -> None:
    if basis.kind == "pack":
        say(labels.without_matches(basis, lang), "dim")
        return
    patches = "–".join(dict.fromkeys(basis.patches[:1] + basis.patches[-1:])) or "?"
    newest = basis.newest or "?"
    say(labels.FROM_MATCHES(lang, matches=basis.matches, patches=patches, newest=newest, source=basis.source), "dim")
    if written := written_sources(basis, lang):
        say(written, "dim")
    if with_effects:
        say(labels.EFFECT_KEY(lang), "dim")


def show_outcome(outcome: TextOutcome | None, lang: Lang) -> None:
    if outcome and outcome.error:
        say(labels.MODEL_FAILED(lang, error=outcome.error), "yellow")
    if outcome and outcome.dropped:
        say(labels.DROPPED(lang, count=len(outcome.dropped)), "dim")
    if outcome and outcome.notes_sent:
        say(labels.NOTES_SENT(lang, notes=", ".join(outcome.notes_sent)), "dim")


def effect_text(effect: Effect | None, lang: Lang) -> str:
    if effect is None:
        return ""
    margin = (effect.high - effect.low) / 2
    verdict = NO_CLEAR_EFFECT(lang) if effect.low <= 0 <= effect.high else _gain_text(-effect.delta, lang)
    text = labels.EFFECT(lang, verdict=verdict, margin=margin, games=effect.games)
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


def _gain_text(gain: float, lang: Lang) -> str:
    """In words, as a signed change of place is easily read the wrong way round."""
    return (labels.GAIN if gain >= 0 else labels.LOSS)(lang, gain=abs(gain))


def _show_steps(steps: list[Finding], lang: Lang, full: bool) -> None:
    heading(labels.STEPS(lang))
    for number, step in enumerate(steps, 1):
        text, style = _remark(step, full)
        gain = f" ({_gain_text(step.gain, lang)})" if step.gain and round(step.gain, 2) else ""
        say(f"{number}. {text}{gain}", style, hang=len(str(number)) + 2)
    if not steps:
        say(labels.NO_STEPS(lang))


def _remark(finding: Finding, full: bool) -> tuple[str, str]:
    """Its text and style. The code is what `hexcoach explain` takes."""
    return finding.message + f" [{finding.code}]" * full, "bold yellow" * (finding.severity == "warning")


def _show_list(title: str, lines: list[tuple[str, str]]) -> None:
    if lines:
        heading(title)
    for text, style in lines:
        say(f"- {text}", style, hang=2)


def _show_details(report: Report, lang: Lang) -> None:
    if report.next_units:
        heading(labels.NEXT_UNITS(lang))
        table(("", "", ""), _next_units(report, lang))
    if report.items_to_show():
        heading(labels.ITEMS(lang))
        table(("", "", ""), _next_items(report, lang))
    if titles := [hit.title for hit in report.references]:
        say()
        say(f"{labels.REFERENCES(lang)}: {' · '.join(titles)}", "dim")


def _show_comp(comp: ReportComp, voice: Voice, full: bool) -> None:
    lang, record = voice.lang, ""
    if comp.games and None not in (comp.avg_place, comp.top4, comp.win):
        record = "  " + labels.RECORD(lang, games=comp.games, place=comp.avg_place, top4=comp.top4, win=comp.win)
    say(comp_title(comp, lang) + record, "cyan")
    marked = {id: _unit_name(voice.names[id], id in comp.locked, lang) for id in comp.missing}
    missing = labels.MISSING(lang, units=Voice(lang, marked).listed(marked), gold=comp.gold)
    say("  " + (missing if comp.missing else labels.COMPLETE(lang)), hang=2)
    builds = [f"{voice.names[each.unit]}: {voice.listed(each.items)}" for each in (*comp.carries[:1], *comp.tanks[:1])]
    for line in (*builds, comp.planner_code) if full else builds[:1]:
        if line:
            say("  " + line, "dim", hang=2)


def _next_units(report: Report, lang: Lang) -> Iterable[tuple[str, str, str]]:
    for unit in report.next_units[:3]:
        changes = [f"{report.names[each.id]} {each.before}→{each.after}" for each in unit.traits]
        if unit.replaces:
            changes.insert(0, f"⇄ {report.names[unit.replaces]}")
        yield _unit_name(report.names[unit.id], unit.locked, lang), ", ".join(changes), effect_text(unit.effect, lang)


def _next_items(report: Report, lang: Lang) -> Iterable[tuple[str, str, str]]:
    for advice in report.items_to_show():
        for index, item in enumerate(advice.suggestions[:3]):
            yield "" if index else report.names[advice.unit], report.names[item.id], effect_text(item.effect, lang)


def _unit_name(name: str, locked: bool, lang: Lang) -> str:
    return labels.LOCKED(lang, name=name) if locked else name


def sent_text(step: Step, result: str) -> str:
    """Who got each message. One that no agent reads goes into the `result`."""
    return "; ".join(f"{kind} → {', '.join(receivers) or result}" for kind, receivers in step.sent.items())
