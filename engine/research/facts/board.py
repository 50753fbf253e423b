"""The facts that answer a question about a board: the statements of its report that bear on it."""

from collections.abc import Iterator

from ...game.gameset import Lang
from ...narration.statement import Statement
from ...narration.statements import statements
from ...report import Report, Section, Topic
from ..messages import Fact, Source
from .question import Intent

# For each kind of question, the section whose steps answer it, and the topics of the other statements that do.
BEARING: dict[Intent, tuple[Section | None, tuple[Topic, ...]]] = {
    "economy": ("economy", ("gold",)),
    "streak": ("economy", ("gold",)),
    "odds": ("economy", ("gold", "stars")),
    "items": ("items", ("items",)),
    "position": (None, ("position",)),
    "units": ("plan", ("units",)),
    "strong": (None, ("comp",)),
}
_MOST = 7


def about_the_board(report: Report, intent: Intent | None, source: Source, lang: Lang) -> Iterator[Fact]:
    """Without an intent, the plan and the main statements."""

    def bears(statement: Statement) -> bool:
        if intent is None:
            return statement.role in ("step", "choices", "main")
        section, topics = BEARING[intent]
        return statement.section == section if statement.role == "step" else statement.topic in topics

    for statement in list(filter(bears, statements(report, lang)))[: _MOST if intent else None]:
        yield Fact(part="answer", text=statement.text, source=source, statement=statement)
