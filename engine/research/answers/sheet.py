"""What every answer works with: the question, the look-ups, and the facts written so far."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from msgspec import structs

from ...answers import TierComp
from ...errors import Refusal
from ...knowledge.counts import ALL_PATCHES
from ...lookups.explore import NEEDS_MATCHES
from ...messages.prose import answers as say
from ...messages.prose import ask
from ...messages.voice import Phrase, Rule, Voice
from ...narration.statement import Statement
from ...queries import Condition, Exploration, Query, Record, Row, Split
from ...questions.query import Question, Subject
from ...questions.wording import subject_in_words
from ...report import Effect
from ..facts.sources import Sources
from ..messages import Fact, Source, Task

SHOWN = 5
_RANKED_GAMES = 100  # a row with fewer would top a ranking by chance
_RANKED_SHARE = 0.02  # of the commonest row's games, where all rows are thin

Ranked = TypeVar("Ranked", Row, TierComp)


class Sheet:
    def __init__(self, question: Question, set: int, task: Task, sources: Sources) -> None:
        self.question, self.task, self.sources = question, task, sources
        self.about, self.lang = question.about, task.lang
        self.game, self.meta = sources.library.games[set], sources.library.meta(set)
        self.names = self.game.names[self.lang]
        self.voice = Voice(self.lang, self.names)
        self.shown = question.limit or SHOWN
        # To lack a component is to lack what is made from it.
        self.ruled_out = {
            *question.without,
            *(it.id for it in self.game.pack.items if {*it.recipe} & {*question.without}),
        }
        self.facts: list[Fact] = []
        self.group = ""  # the heading of what is added next
        self.pack = Source(ask.PACK_SOURCE(self.lang, set=set), self.game.pack.as_of)
        self.rules_of_thumb = Source(ask.THUMB_SOURCE(self.lang))
        basis = self.meta.basis
        self.has_matches = basis.kind != "pack"
        phrase = ask.MATCH_SOURCE if self.has_matches else ask.NO_MATCH_SOURCE
        self.matches = Source(phrase(self.lang, set=set, basis=basis), basis.newest)

    def narrowed(self, **changes: object) -> "Sheet":
        """For a part of the question. What it adds is added here."""
        part = Sheet(structs.replace(self.question, **changes), self.game.number, self.task, self.sources)
        part.facts = self.facts
        return part

    def add(self, head: str, *sentences: str, source: Source | None, comp: str = "") -> None:
        text = ask.sentences(sentences, self.lang)
        statement = Statement(text, labels={comp: "comp"}) if comp else None
        self.facts.append(
            Fact(part="answer", head=head, text=text, source=source, group=self.group, statement=statement)
        )

    def say(self, phrase: Phrase, source: Source | None = None, /, **values: object) -> None:
        """One sentence under no heading. Without a source, it is a remark of our own."""
        self.group = ""
        self.add("", phrase(self.lang, set=self.game.number, **values), source=source)

    def add_reasons(self, *findings: Rule) -> None:
        for finding in findings:
            self.say(finding.why, self.rules_of_thumb)

    def add_list(self, head: str, ids: Iterable[str], source: Source) -> None:
        if listed := self.voice.listed(ids):
            self.add(head, ask.sentence(listed, self.lang), source=source)

    def add_record(self, head: str, record: Record, found: Exploration, *more: str) -> None:
        results = say.RESULTS(self.lang, it=record) if record.games else say.NO_GAMES(self.lang)
        source = self.source_of(found)
        self.add(
            head, results, self._effect(record.like_for_like), *more, source=source, comp=head * (found.by == "comp")
        )

    def add_rows(self, group: str, rows: Sequence[Row], found: Exploration) -> None:
        self.group = group
        for row in rows:
            self.add_record(row.name, row, found)

    def source_of(self, found: Exploration) -> Source:
        label = ask.MATCH_SOURCE(self.lang, set=found.set, basis=found.basis)
        label = label if found.patch == ALL_PATCHES else say.SCOPE(self.lang, source=label, patch=found.patch)
        return Source(label, found.basis.newest)

    def worded(self, subject: Subject) -> str:
        return subject_in_words(subject, self.voice)

    async def explore(self, where: Sequence[Condition], by: Split = "", patch: str = "") -> Exploration | None:
        """None where only more matches could tell."""
        region = [Condition(region=self.question.region)] if self.question.region else []
        query = Query(set=self.game.number, where=[*where, *region], by=by, patch=self.question.patch or patch)
        try:
            return await self.sources.explorer.answer(query, self.lang) if self.sources.explorer else None
        except Refusal as refusal:
            if refusal.code != NEEDS_MATCHES:
                raise
            return None

    def say_unmeasured(self, head: str = "") -> None:
        if self.has_matches:
            self.group = ""
            self.add(head or self.worded(self.about), say.NEEDS_MATCHES(self.lang), source=None)
        else:
            self.say(say.NO_MATCHES)

    def ranked(self, rows: Sequence[Row]) -> list[Row]:
        """In the order asked for. "Best" is like for like, where that is known."""
        least = min(_RANKED_GAMES, max((row.games for row in rows), default=0) * _RANKED_SHARE)
        rows = [row for row in rows if row.games >= least]
        if solid := [row for row in rows if row.like_for_like and not row.like_for_like.thin]:
            if self.question.order in ("best", "sleeper", "overrated"):
                return self.in_order(solid, self._cautious)
            rows = solid if self.question.order != "played" else rows
        return self.in_order(rows, lambda row: row.avg_place or 0)

    def in_order(self, rows: Sequence[Ranked], place: Callable[[Ranked], float]) -> list[Ranked]:
        order = self.question.order
        if order == "sleeper":
            rows = sorted(rows, key=lambda row: row.games)[: (len(rows) + 1) // 2]
        elif order == "overrated":
            rows = sorted(rows, key=lambda row: -row.games)[: (len(rows) + 3) // 4]

        def rank(row: Ranked) -> float:
            rates = {"played": row.games, "wins": row.win, "top4": row.top4}
            return -(rates[order] or 0) if order in rates else place(row)

        return sorted(rows, key=rank, reverse=self.question.reverse)

    def _cautious(self, row: Row) -> float:
        """The end of its interval that least supports its rank, so that a rare row does not lead by luck."""
        assert row.like_for_like
        return row.like_for_like.low if self.question.reverse else row.like_for_like.high

    def _effect(self, effect: Effect | None) -> str:
        if effect is None or effect.thin:
            return ""
        verdict = say.BETTER if effect.high < 0 else say.WORSE if effect.low > 0 else say.ALIKE
        return verdict(self.lang, places=abs(effect.delta))


def conditions(subject: Subject) -> list[Condition]:
    held = [Condition(unit=id, star=subject.star, items=subject.items) for id in subject.units[:1]]
    return [
        *(held or [Condition(items=(id,)) for id in subject.items]),
        *(Condition(unit=id) for id in subject.units[1:]),
        *(Condition(trait=id, count=count or None) for id, count in subject.traits.items()),
    ]
