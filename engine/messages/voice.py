"""How rules speak: they pick an entry of the catalogue and fill it in."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from ..game.gameset import Lang
from ..report import Effect, Finding, Fix, Section, Severity, Topic
from .punctuation import LIST_COMMA, counted

# Ranks, in the order in which findings are listed. A rule without one is ranked by its severity.
BLOCKER, STEP, FAULT, DIRECTION, REMARK, MINOR, FOOTNOTE = range(1, 8)
USUAL_RANK: dict[Severity, int] = {"warning": FAULT, "info": REMARK, "hint": MINOR}


class Phrase(Struct, frozen=True):
    en: str
    zh: str

    def __call__(self, lang: Lang, /, **values: object) -> str:
        return self.template(lang).format_map(values)

    def template(self, lang: Lang) -> str:
        return self.zh if lang == "zh" else self.en


class Rule(Struct, frozen=True):
    """A finding code: what it says, why it matters, and a text board that shows it."""

    code: str
    severity: Severity
    message: Phrase
    why: Phrase
    example: str = ""
    section: Section = "board"
    topic: Topic = ""
    rank: int = 0


class Voice(Struct, frozen=True):
    """One request's language, with the names of its set."""

    lang: Lang
    names: dict[str, str]

    def listed(self, ids: Iterable[str]) -> str:
        return LIST_COMMA[self.lang].join(counted([self.names[id] for id in ids]))

    def finding(
        self,
        rule: Rule,
        about: Sequence[str] = (),
        *,
        effect: Effect | None = None,
        fixes: Sequence[Fix] = (),
        **values: object,
    ) -> Finding:
        return Finding(
            code=rule.code,
            severity=rule.severity,
            message=rule.message.template(self.lang).format_map(values),
            units=list(about),
            effect=effect,
            fixes=list(fixes),
            section=rule.section,
            topic=rule.topic,
            rank=rule.rank,
        )
