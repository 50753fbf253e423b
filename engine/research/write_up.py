"""A run as Markdown. It is built from whatever the roles got done, so a stopped run has a page too."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from urllib.parse import quote

from ..answers import Dropped
from ..messages.prose import ask, brief
from ..messages.punctuation import SPACE
from ..plain import printable
from .facts.metagame import rose
from .messages import Challenge, Conclusions, Fact, Point, Prediction, Section, Source, by_id
from .run import RunResult

_SPECIAL = re.compile(r"[\\`*\[\]]|<(?=[A-Za-z/!?])|&(?=#?\w+;)|(?<!\w)_|_(?!\w)|^[#>+=~|-]")
_COMMAND = re.compile(r"\\`(hexcoach [a-z0-9 -]+)\\`")  # in a remark of our own, it stays code
_FULL_SECTION = 3


class WriteUp:
    def __init__(self, work: RunResult) -> None:
        self._work, self._lang = work, work.task.lang
        self._facts = by_id(work.found)
        self._sources: dict[Source, int] = {}
        self._points = [
            *(
                work.review.approved
                if work.review
                else (p for each in work.drafts for p in each.points if not p.by_model)
            ),
            *(work.ruling.approved if work.ruling else ()),
        ]
        # The model's points that are still in doubt; all of them, if the breaker came before the last round.
        self._undecided = work.ruling.undecided if work.ruling else work.review.challenged if work.review else ()
        self.title = next((each.title for each in work.found if each.title), work.task.subject)
        self.blocks = [*(self._answer() if work.task.kind == "ask" else self._brief()), *self._notes()]

    @property
    def markdown(self) -> str:
        return "\n\n".join(self.blocks) + "\n"

    @property
    def written_by(self) -> str:
        return "mixed" if any(point.by_model for point in self._points) else "template"

    @property
    def dropped(self) -> list[Dropped]:
        work = self._work
        challenges: list[Challenge] = [*(work.review.challenged if work.review else ()), *self._undecided]
        challenges += work.summary.rejected if work.summary else ()
        return list(dict.fromkeys(Dropped(each.point.text, each.reason) for each in challenges if not each.sound))

    def notes_in(self, messages: Sequence[str]) -> list[str]:
        """The sources of the user's notes that these messages quote."""
        quoted = [
            fact for fact in self._facts.values() if fact.quoted and any(f"\n[{fact.id}] " in each for each in messages)
        ]
        return list(dict.fromkeys(fact.source.label for fact in quoted if fact.source and not fact.source.url))

    @property
    def conclusions(self) -> Conclusions:
        calls: list[Prediction] = [point.call for point in self._points if point.call]
        return Conclusions(
            written=self._work.task.today,
            period=next((each.period for each in self._work.found if each.series), ""),
            calls=tuple(calls),
            seen=tuple(fact.text for fact in self._facts.values() if fact.quoted),
        )

    def _brief(self) -> Iterator[str]:
        lang = self._lang
        overview, moved, impact, watch = (f"## {heading(lang)}" for heading in brief.SECTIONS)
        if self.title:
            yield f"# {_plain(self.title)}"
        yield overview
        if lead := self._summary() or self._headline():
            yield lead
        yield self._paragraph(self._part("scope")) or brief.NOTHING_YET(lang)
        yield moved
        yield from list(self._lists(self._part("moved"))) or [brief.NOTHING_YET(lang)]
        yield impact
        yield self._section("impact") or brief.NO_IMPACT[self._work.task.kind](lang)
        yield watch
        yield self._section("watch") or brief.NO_WATCH(lang)
        yield from self._lists(self._part("record"))

    def _answer(self) -> Iterator[str]:
        lang, route, facts = self._lang, self._work.route, list(self._facts.values())
        if self._points:
            yield from filter(None, [self._summary(), self._section("impact"), self._section("watch")])
            cited = {id for point in self._points for id in point.cites}
            yield f"**{ask.EVIDENCE(lang)}**"
            yield from self._lists({fact.line: fact for fact in facts if fact.id in cited or not fact.source}.values())
        elif not facts:
            yield ask.NOTHING_FOUND(lang)
        else:
            if not (route and route.simple):
                yield ask.FACTS_ONLY(lang)
                facts = list({fact.line: fact for fact in facts}.values())
            for is_opening, grouped in groupby(facts, key=lambda fact: fact.part == "scope"):
                run = list(grouped)
                yield from map(self._line, run) if is_opening else self._lists(run)

    def _notes(self) -> Iterator[str]:
        lang, work = self._lang, self._work
        if not work.in_time:
            yield brief.OUT_OF_TIME(lang)
        elif work.failures:
            yield brief.STEPS_FAILED(lang, steps=", ".join(work.failures))
        if self._sources:
            yield "---"
            yield "  \n".join(_source(number, source) for source, number in self._sources.items())

    def _summary(self) -> str:
        sentences = self._work.summary.sentences if self._work.summary else ()
        return " ".join(map(self._point, sentences))

    def _headline(self) -> str:
        lang, said = self._lang, []
        comps = [fact for fact in self._part("moved") if fact.standing and fact.standing.kind == "comp"]
        for up in (True, False):
            for top in [fact.standing for fact in comps if fact.standing and rose(fact.standing) == up][:1]:
                phrase = brief.HEADLINES[up, abs(top.share_change) > abs(top.place_change)]
                said.append(phrase(lang, name=_plain(top.name), before=top.before, after=top.after))
        if said:
            return ask.sentences(said, lang) + self._marks(comps[:1])
        latest = [fact for fact in self._part("moved") if fact.quoted and fact.source and fact.source.date][:1]
        if self._work.task.kind == "topic" and latest and latest[0].source:
            return brief.LATEST(lang, head=_plain(latest[0].head), date=latest[0].source.date) + self._marks(latest)
        return ""

    def _section(self, section: Section) -> str:
        """The model's points first. Code's fill a short section, and its calls always stand, to be checked later."""
        points = [point for point in self._points if point.section == section]
        written = [point for point in points if point.by_model]
        covered = {id for point in written for id in point.cites}
        plain = [point for point in points if not point.by_model and (point.call or not covered & {*point.cites})]
        if written and section == "impact":
            plain = plain[: max(_FULL_SECTION - len(written), 0)]
        lines = [self._point(point) for point in (*written, *plain)]
        doubts = [challenge for challenge in self._undecided if challenge.point.section == section]
        lines += [brief.NEEDS_A_PERSON(self._lang, point=self._point(each.point)) for each in doubts if each.sound]
        # What failed the citation check is never shown, only what it was about.
        if false := [each.point for each in doubts if not each.sound]:
            about = [self._facts[id] for point in false for id in point.cites if id in self._facts]
            lines.append(brief.UNSUPPORTED(self._lang, count=len(false)) + self._marks(about))
        return "\n".join(f"- {line}" for line in dict.fromkeys(lines))

    def _part(self, part: str) -> list[Fact]:
        return [fact for fact in self._facts.values() if fact.part == part]

    def _lists(self, facts: Iterable[Fact]) -> Iterator[str]:
        for group, grouped in groupby(facts, key=lambda fact: fact.group):
            lines = [self._line(fact) for fact in grouped]
            if group:
                yield f"**{_plain(group)}**"
            yield lines[0] if len(lines) == 1 and not group else "\n".join(f"- {line}" for line in lines)

    def _paragraph(self, facts: Sequence[Fact]) -> str:
        return " ".join(map(self._line, facts))

    def _line(self, fact: Fact) -> str:
        text = f"“{_plain(fact.text)}”" if fact.quoted else _plain(fact.text)
        text = text if fact.source else _COMMAND.sub(r"`\1`", text)
        return (brief.HEADED(self._lang, head=_plain(fact.head), text=text) if fact.head else text) + self._marks(
            [fact]
        )

    def _point(self, point: Point) -> str:
        cited, text = [self._facts[id] for id in point.cites], _plain(point.text)
        for name in [_plain(fact.head) for fact in cited if fact.standing][:1]:
            text = text.replace(name, f"**{name}**", 1)
        return text + self._marks(cited)

    def _marks(self, facts: Iterable[Fact]) -> str:
        numbers = {self._sources.setdefault(fact.source, len(self._sources) + 1) for fact in facts if fact.source}
        gap = SPACE[self._lang]
        return f"{gap}[{', '.join(map(str, sorted(numbers)))}]" if numbers else ""


def _source(number: int, source: Source) -> str:
    link = f" <{quote(source.url, safe=':/?#[]@!$&()*+,;=%')}>" if source.url else ""
    return f"[{number}] {_plain(source.label)}{f', {source.date}' if source.date else ''}{link}"


def _plain(text: str) -> str:
    """Outside text as one line in which nothing is markup."""
    return _SPECIAL.sub(r"\\\g<0>", " ".join(printable(text).split()))
