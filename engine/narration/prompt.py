"""The one prompt: fixed instructions first, so that providers can cache them, then the evidence as data."""

import re
from collections.abc import Iterator

from msgspec import Struct

from ..game.gameset import GameSet, Lang
from ..messages.prose import prompt as say
from ..messages.prose.text import PHASES, SECTIONS
from ..messages.voice import Voice
from ..plain import printable
from ..report import Effect, Hit, Report, ReportComp
from .tokens import estimate_tokens

MAX_PROMPT_TOKENS = 1950  # by estimate; the chat template adds a few
MAX_ANSWER_TOKENS = 900
_QUESTION_TOKENS = 300
_FINDING_TOKENS = 90
_REFERENCE_TOKENS = (30, 110)  # the least and the most that each gets


class Prompt(Struct, frozen=True):
    system: str
    evidence: str  # the board, the agents' reports and the references: all that the answer may rest on
    question: str
    reminder: str  # small models follow what they read last

    @property
    def messages(self) -> list[dict[str, str]]:
        asked = f"\n<question>\n{self.question}\n</question>" if self.question else ""
        return [
            {"role": "system", "content": self.system},
            {"role": "user", "content": f"{self.evidence}{asked}\n{self.reminder}"},
        ]


def build_prompt(report: Report, game: GameSet, lang: Lang, question: str = "") -> Prompt:
    """Holds no search score or timing, so that the prompt changes only when the evidence does."""
    voice = Voice(lang, game.names[lang] | report.names)
    system = say.SYSTEM(lang, headings="\n".join(f"## {title(lang)}" for title in SECTIONS))
    reminder = say.REMINDER(lang, first=SECTIONS[0](lang))
    question = as_data(question, _QUESTION_TOKENS)
    room = MAX_PROMPT_TOKENS - estimate_tokens(system + question + reminder) - 50  # for the tags
    reserved = _REFERENCE_TOKENS[0] * len(report.references)
    board = _fitting(_board(report, game, voice), (room - reserved) // 2)
    agents = _fitting(_reports(report, game, voice), room - reserved - estimate_tokens(board))
    share = (room - estimate_tokens(f"{board} {agents}")) // max(1, len(report.references)) - 3
    quoted = sorted(as_data(f"{hit.title}: {hit.text}", min(share, _REFERENCE_TOKENS[1])) for hit in report.references)
    parts = {"board": board, "reports": agents, "references": "\n".join(f"- {line}" for line in quoted)}
    return Prompt(system, "\n".join(f"<{tag}>\n{body}\n</{tag}>" for tag, body in parts.items()), question, reminder)


def as_data(text: str, max_tokens: int) -> str:
    """Outside text as one short line that cannot close the tag around it."""
    line = " ".join(re.sub(r"<(?!\d)", "‹", printable(text)).split())
    if estimate_tokens(line) <= max_tokens:
        return line
    while estimate_tokens(line) >= max_tokens and line:
        line = line[: min(len(line) * 9 // 10, max_tokens * 6)]
    return re.sub(r"[0-9A-Za-z.,%'-]{1,30}$", "", line).rstrip() + "…"  # half a figure would be a false one


def is_note(hit: Hit) -> bool:
    """Else it is a comp."""
    return bool(re.search(r"\.(?:md|markdown|txt)\b", hit.source, re.IGNORECASE))


def _fitting(lines: Iterator[str], room: int) -> str:
    """The lines come in order of importance."""
    kept = []
    for line in lines:
        line = as_data(line, 2 * _FINDING_TOKENS)
        if (size := estimate_tokens(line) + 1) <= room:
            room -= size
            kept.append(line)
    return "\n".join(kept)


def _board(report: Report, game: GameSet, voice: Voice) -> Iterator[str]:
    lang = voice.lang
    state = (report.set, report.stage, report.level, report.gold, report.hp)
    known = [phrase(lang, n=value) for phrase, value in zip(say.STATE, state, strict=True) if value is not None]
    yield ", ".join([*known, PHASES[report.phase](lang)])
    traits = [
        say.TRAIT(lang, n=trait.count, trait=voice.names[trait.id])
        + (say.NEXT_TIER(lang, n=trait.next) if trait.next else "")
        for trait in report.traits
        if trait.tier
    ]
    if traits:
        yield say.ACTIVE(lang, traits=", ".join(traits))
    for unit in report.units:
        about = [say.STAR(lang, n=unit.star)] if unit.star else []
        about += [say.ROLES[unit.role](lang)] if unit.role else []
        about += [say.ROWS[unit.row // 2](lang)] if unit.row is not None else []
        about += [say.HOLDS(lang, items=voice.listed(unit.items))] if unit.items else []
        yield f"{_described(unit.id, game, voice)} {', '.join(about)}"


def _reports(report: Report, game: GameSet, voice: Voice) -> Iterator[str]:
    lang, economy = voice.lang, report.economy
    findings = [
        f"- {as_data(finding.message, _FINDING_TOKENS)}" for finding in report.findings if finding.code != "comp"
    ]
    yield from findings[:2]
    yield from (_comp(comp, voice) for comp in report.comps[:1])
    if report.basis.kind == "pack":
        yield say.NO_MATCHES(lang)
    money = (economy.interest, economy.income, economy.gold_to_level, economy.rounds_left)
    if known := [phrase(lang, n=value) for phrase, value in zip(say.MONEY, money, strict=True) if value is not None]:
        yield ", ".join(known)
    for option in economy.options if any(option.chance >= 0.01 for option in economy.options) else ():
        action, wanted = say.ACTIONS[option.action](lang), voice.listed(economy.wanted)
        yield say.OPTION(lang, action=action, level=option.level, gold=option.gold, chance=option.chance, units=wanted)
    for unit in report.next_units[:3]:
        about = [say.SOURCES[unit.source](lang)] + [say.LOCKED(lang)] * unit.locked
        about += [say.REPLACES(lang, unit=voice.names[unit.replaces])] if unit.replaces else []
        about += [say.TRAIT(lang, n=change.after, trait=voice.names[change.id]) for change in unit.traits]
        yield say.NEXT_UNIT(lang, unit=_described(unit.id, game, voice), about=", ".join(about)) + _effect(
            unit.effect, lang
        )
    leads = {unit.id for unit in report.units if unit.role}
    for advice in report.items:
        if advice.unit in leads and advice.suggestions:
            items = voice.listed(suggestion.id for suggestion in advice.suggestions[:3])
            yield say.NEXT_ITEMS(lang, unit=voice.names[advice.unit], items=items)
    yield from findings[2:8]
    for half, row in enumerate(say.ROWS):
        if units := [hex.id for hex in report.layout if hex.row // 2 == half]:
            yield say.LAYOUT(lang, row=row(lang), units=voice.listed(units))
    yield from (_comp(comp, voice) for comp in report.comps[1:2])
    yield from findings[8:12]


def _comp(comp: ReportComp, voice: Voice) -> str:
    lang = voice.lang
    line = say.COMP(lang, name=comp.name, held=len(comp.units) - len(comp.missing), size=len(comp.units))
    if comp.missing:
        line += say.MISSING(lang, units=voice.listed(comp.missing), gold=comp.gold)
    if comp.locked:
        line += say.COMP_LOCKED(lang, units=voice.listed(comp.locked))
    if comp.avg_place is not None:
        line += say.RECORD(lang, games=comp.games, place=comp.avg_place, top4=comp.top4 or 0, win=comp.win or 0)
    for build in comp.carries[:1]:
        line += say.COMP_CARRY(lang, unit=voice.names[build.unit], items=voice.listed(build.items))
    return line


def _described(id: str, game: GameSet, voice: Voice) -> str:
    unit = game.units[id]
    return f"{voice.names[id]} ({say.COST(voice.lang, n=unit.cost)} {'/'.join(voice.names[t] for t in unit.traits)})"


def _effect(effect: Effect | None, lang: Lang) -> str:
    return say.EFFECT(lang, delta=effect.delta, games=effect.games) if effect and not effect.thin else ""
