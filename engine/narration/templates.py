"""The four sections without a model: a few sentences each, the action first. The findings hold the detail."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from ..game.board import COLUMNS
from ..game.gameset import Lang
from ..knowledge.meta import THIN_GAMES
from ..messages.prose import text as say
from ..messages.punctuation import LIST_COMMA, SPACE
from ..messages.voice import Phrase
from ..plain import printable
from ..report import Finding, Report, ReportComp
from .prompt import as_data, is_note
from .sentences import sentences

_BREAK = "\n\n"
_STAR_CODES = ("low-stars", "few-upgrades")
_THIS_ROUND = ("empty-slot", "upgrade-in-shop", "swap-unit", "worth-buying")
_STATISTICS = re.compile(r"\bgames\b|\d 局|more common choice|更常见")
_OWN_SECTION = ("economy", "rolling", "comps", "roster", "basis", "items", "position")


def template_sections(report: Report, lang: Lang, question: str = "") -> list[str]:
    coach = _Coach(report, lang)
    sections = (coach.board(), coach.plan(question), coach.economy(), coach.items_and_positions())
    return [_paragraphs(section, lang) for section in sections]


class _Coach:
    def __init__(self, report: Report, lang: Lang) -> None:
        self._report, self._lang = report, lang
        leads = {role: [unit for unit in report.units if unit.role == role] for role in ("carry", "tank")}
        self._carry = max(leads["carry"], key=lambda unit: (len(unit.items), unit.cost), default=None)
        self._tank = next(iter(leads["tank"]), None)

    def board(self) -> Iterator[str]:
        report, carry, tank = self._report, self._carry, self._tank
        phrase = (say.NO_LEADS, say.TANK_ONLY, say.CARRY_ONLY, say.CARRY_AND_TANK)[2 * bool(carry) + bool(tank)]
        yield phrase(self._lang, carry=carry and self._name(carry.id), tank=tank and self._name(tank.id))
        active = [self._trait(trait.id, trait.count) for trait in report.traits if trait.tier and trait.count > 1][:3]
        near = [self._trait(trait.id, trait.count + 1) for trait in report.traits if trait.next == trait.count + 1][:2]
        if active or near:
            phrase = say.RUNNING_AND_NEAR if active and near else say.RUNNING if active else say.ONLY_NEAR
            yield phrase(self._lang, traits=self._joined(active), near=self._joined(near, say.OR))
        rest = [
            finding
            for finding in report.findings
            if (finding.agent not in _OWN_SECTION or finding.code in _STAR_CODES)
            and finding.code not in ("next-tier", "no-synergy", "second-carry-without-items")
        ]
        yield _BREAK * (len(rest) > 1)
        yield from (_plain(finding.message) for finding in rest[:3])

    def plan(self, question: str) -> Iterator[str]:
        report, lang = self._report, self._lang
        steps = self._from("roster")[:2]
        urgent = [finding for finding in steps if finding.code in _THIS_ROUND]
        yield from map(_gist, urgent)
        yield _BREAK
        if not report.comps:
            yield say.NO_PLAN(lang)
        else:
            yield from self._line(report.comps[0])
            doubts = [finding for finding in self._from("comps") if finding.code in ("pivot", "reroll-first")]
            yield from (_plain(finding.message) for finding in doubts)
            other = max(report.comps[1:], key=_held, default=None)
            if other and not doubts and report.comps[0].missing and _held(other) >= 3 and report.phase != "early":
                yield say.FALLBACK(lang, comp=_plain(other.name), held=_held(other))
        yield _BREAK
        yield from (_gist(finding) for finding in steps if finding not in urgent)
        if report.basis.kind == "pack":
            yield from (_plain(sentences(finding.message)[0]) for finding in self._from("basis"))
        if question.strip():
            yield _BREAK
            yield self._answer(question)

    def economy(self) -> Iterator[str]:
        report, lang, economy = self._report, self._lang, self._report.economy
        decisions = self._from("rolling")
        yield _plain(decisions[0].message) if decisions else say.BY_PHASE[report.phase](lang)
        remarks = [finding for finding in self._from("economy") if finding.code not in _STAR_CODES][:2]
        yield from (_plain(finding.message) for finding in remarks)
        desperate = economy.rounds_left is not None and economy.rounds_left <= 2
        if economy.interest is not None and len(remarks) < 2 and not desperate:
            phrase = say.INCOME if economy.interest else say.NO_INTEREST
            yield phrase(lang, gold=report.gold, interest=economy.interest, income=economy.income)
        if economy.rounds_left and not desperate and economy.rounds_left <= 5:
            yield say.CUSHION(lang, hp=report.hp, losses=economy.rounds_left)
        if report.gold is None or report.level is None:
            unknown = [name(lang) for field, name in say.FIELDS.items() if getattr(report, field) is None]
            yield say.TELL_ME(lang, fields=self._joined(unknown))

    def items_and_positions(self) -> Iterator[str]:
        said = self._from("items")[:2]
        lines = [*map(_gist, said), *self._builds({id for finding in said for id in finding.units})]
        yield from lines or [say.ANY_ITEMS(self._lang)]
        yield _BREAK
        faults = [finding for finding in self._from("position") if finding.severity != "hint"][:2]
        yield from (_plain(finding.message) for finding in faults)
        if not any(finding.code == "layout-against" for finding in faults):
            yield self._layout(moved=any(finding.code == "exposed-carry" for finding in faults))

    def _line(self, comp: ReportComp) -> Iterator[str]:
        lang, name = self._lang, _plain(comp.name)
        if not comp.missing:
            yield say.COMPLETE(lang, comp=name)
        elif self._report.phase == "early":
            yield say.LEAN(lang, comp=name)
            soon = [id for step in comp.steps[:2] for id in step.units if id in comp.missing and id not in comp.locked]
            if soon:
                yield say.LEAN_NEXT(lang, units=self._names(list(dict.fromkeys(soon))[:3]))
        else:
            yield say.AIM(lang, comp=name, held=_held(comp), size=len(comp.units))
            named = comp.missing if len(comp.missing) <= 4 else comp.missing[:3]
            phrase = say.NEEDS_MANY if named != comp.missing else say.NEEDS if len(named) > 1 else say.NEEDS_ONE
            yield phrase(lang, units=self._names(named), gold=comp.gold)
            if locked := [id for id in named if id in comp.locked]:
                yield (say.UNLOCK if locked != named else say.UNLOCK_ALL if named[1:] else say.UNLOCK_IT)(
                    lang, units=self._names(locked)
                )
        if comp.avg_place is not None:
            phrase = say.THIN_RECORD if comp.games < THIN_GAMES else say.RECORD
            yield phrase(lang, place=comp.avg_place, top4=comp.top4, games=comp.games)

    def _builds(self, covered: set[str]) -> Iterator[str]:
        lang, report = self._lang, self._report
        wants = {advice.unit: [each.id for each in advice.suggestions] for advice in report.items}
        leads = [unit for unit in (self._carry, self._tank) if unit and unit.id not in covered]
        full = [unit.id for unit in leads if len(unit.items) >= 3]
        if full:
            yield (say.BOTH_FULL if len(full) > 1 else say.FULL)(
                lang, unit=self._name(full[0]), units=self._names(full)
            )
        for unit in leads:
            if unit.id not in full and wants.get(unit.id):
                yield say.FINISH(lang, unit=self._name(unit.id), items=self._names(wants[unit.id][:2], say.OR))
        for build in report.comps[0].carries[:1] if report.comps and report.phase != "late" else ():
            if build.items and all(unit.id != build.unit for unit in report.units):
                items = self._names(dict.fromkeys(build.items))
                yield say.SAVE_FOR(lang, items=items, unit=self._name(build.unit))

    def _layout(self, moved: bool) -> str:
        lang, carry, tank, layout = self._lang, self._carry, self._tank, self._report.layout
        front = self._names(list(dict.fromkeys(hex.id for hex in layout if hex.row == 0))[:3])
        home = next((hex for hex in layout if carry and hex.id == carry.id), None)
        if home and home.row < 2 and tank:
            return say.MELEE(lang, carry=self._name(home.id), tank=self._name(tank.id))
        if home and home.row >= 2 and tank and home.col in (0, COLUMNS - 1):
            side = say.SIDES[bool(home.col)](lang)
            return (say.WHICH_CORNER if moved else say.CORNER)(
                lang, carry=self._name(home.id), tank=self._name(tank.id), side=side
            )
        if home and home.row >= 2 and front:
            return say.BACK(lang, carry=self._name(home.id), front=front)
        return say.FRONT(lang, front=front) if front else ""

    def _answer(self, question: str) -> str:
        """The best note, if it shares a telling word with the question."""
        words = re.findall(r"[a-z]{5,}", question.lower()) + re.findall(r"(?=([\u4e00-\u9fff]{3}))", question)
        for hit in self._report.references:
            if is_note(hit) and any(word in f"{hit.title} {hit.text}".lower() for word in words):
                return say.NOTE(self._lang, title=_quoted(hit.title, 20), text=_quoted(hit.text, 80))
        return say.UNANSWERED(self._lang)

    def _from(self, agent: str) -> list[Finding]:
        return [finding for finding in self._report.findings if finding.agent == agent]

    def _name(self, id: str) -> str:
        return _plain(self._report.names.get(id, id))

    def _names(self, ids: Iterable[str], joiner: Phrase = say.AND) -> str:
        return self._joined([self._name(id) for id in ids], joiner)

    def _trait(self, id: str, count: int) -> str:
        return say.TRAIT(self._lang, count=count, trait=self._name(id))

    def _joined(self, words: Sequence[str], joiner: Phrase = say.AND) -> str:
        if len(words) < 2:
            return "".join(words)
        return joiner(self._lang, first=LIST_COMMA[self._lang].join(words[:-1]), last=words[-1])


def _held(comp: ReportComp) -> int:
    return len(comp.units) - len(comp.missing)


def _gist(finding: Finding) -> str:
    """What to do, without the statistics that follow it."""
    first, *rest = sentences(finding.message) or [""]
    kept = [first, *takewhile(lambda sentence: not _STATISTICS.search(sentence), rest)]
    return _plain(("" if first.endswith("。") else " ").join(kept))


def _plain(text: str) -> str:
    """Findings quote what the user typed, and that must not become a link or a heading."""
    return re.sub(r"([\\*\[\]]|<(?=[a-zA-Z/!?])|#(?=#)|^#)", r"\\\1", " ".join(printable(text).split()))


def _quoted(text: str, max_tokens: int) -> str:
    return _plain(as_data(text, max_tokens)).replace("`", "\\`")


def _paragraphs(parts: Iterable[str], lang: Lang) -> str:
    space = SPACE[lang]
    paragraphs = (text.strip() for text in space.join(filter(None, parts)).split(_BREAK))
    return _BREAK.join(filter(None, paragraphs))
