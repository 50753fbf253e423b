"""A board between its source and a team: what was written, where, and what was wrong with it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from ..errors import Refusal
from ..game.board import MAX_NAME, Board, BoardUnit, Span
from ..game.gameset import GameSet, Lang
from ..game.pack import Entity, Trait, Unit
from ..messages.findings import reading as say
from ..messages.punctuation import LIST_COMMA
from ..messages.voice import Rule
from ..plain import printable
from ..report import Finding, Fix, Mention
from .names import Scored, lexicon, sets_with

AGENT = "reader"
MAX_WORDS = 3000
_MOST_LOOK_UPS = _MOST_FINDINGS = 120  # these keep a page of nonsense quick


class Written(str):
    """A name that remembers where it stood in the text."""

    span: Span

    @classmethod
    def at(cls, name: str, span: Span) -> "Written":
        written = cls(name)
        written.span = span
        return written


def span_of(name: str) -> Span | None:
    return name.span if type(name) is Written else None


class SheetEntry(Struct):
    """One unit, item or value of the player's own board, and all the text that describes it."""

    field: str
    value: BoardUnit | str | None
    spans: list[Span]


class Sheet(Struct):
    """A board as it was written. From a text, known names are ids, and misspelt ones are kept as typed."""

    board: Board
    is_text: bool = False
    entries: list[SheetEntry] = []
    free_line: int = 0  # where a new line would belong to the player's own board
    stated_traits: Mapping[str, int] = {}  # Riot's own counts


class ReadingFindings:
    """The findings and mentions of one board, with the set and language that it is read in."""

    def __init__(self, games: Mapping[int, GameSet], game: GameSet, lang: Lang) -> None:
        self.games, self.game, self.lang = games, game, lang
        self.findings: list[Finding] = []
        self.mentions: list[Mention] = []
        self._close: dict[str, Scored] = {}
        self._words = 0

    def add(
        self, rule: Rule, span: Span | None, about: Sequence[str] = (), fixes: Sequence[Fix] = (), **values: object
    ) -> None:
        if len(self.findings) >= _MOST_FINDINGS:
            return
        message = printable(rule.message(self.lang, place=say.place(span, self.lang), **values))
        self.findings.append(
            Finding(
                agent=AGENT,
                code=rule.code,
                severity=rule.severity,
                message=message,
                units=list(about),
                fixes=list(fixes),
                span=span,
                section=rule.section,
                topic=rule.topic,
            )
        )

    def unread(self, text: str, span: Span | None, reason: str) -> None:
        self.add(say.UNREAD, span, name=text[:MAX_NAME], reason=reason)

    def ignored(self, names: Sequence[str], span: Span | None) -> None:
        """Fields or columns that say nothing that a board holds."""
        quoted = [say.QUOTED(self.lang, text=name[:MAX_NAME]) for name in names]
        self.add(say.IGNORED, span, names=LIST_COMMA[self.lang].join(quoted))

    def count_words(self, count: int) -> None:
        """A snapshot's unit lines share one limit, as the lines of a text do."""
        self._words += count
        if self._words > MAX_WORDS:
            raise too_big("words", MAX_WORDS, self.lang)

    def mention(self, entity: Entity, span: Span | None) -> None:
        if span:
            is_unit, is_trait = isinstance(entity, Unit), isinstance(entity, Trait)
            self.mentions.append(Mention(entity.id, "unit" if is_unit else "trait" if is_trait else "item", span))

    def name(self, entity: Entity) -> str:
        return self.game.names[self.lang][entity.id]

    def close(self, text: str) -> Scored:
        """The names that are like the text, closest first."""
        if text not in self._close and len(self._close) < _MOST_LOOK_UPS:
            self._close[text] = lexicon(self.game).scored(text)
        return self._close.get(text, [])

    def elsewhere(self, key: str, kind: type[Entity]) -> list[int]:
        """The other sets that have this name."""
        return sets_with((game for game in self.games.values() if game is not self.game), key, (kind,))


def too_big(things: str, most: int, lang: Lang, span: Span | None = None) -> Refusal:
    message = say.TOO_MANY(lang, place=say.place(span, lang), most=most, things=say.THINGS[things](lang))
    return Refusal("board_too_big", message)
