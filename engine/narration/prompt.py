"""The one prompt: fixed instructions first, so that providers can cache them, then the statements as data."""

import re
from collections.abc import Sequence

from msgspec import Struct, structs

from ..game.gameset import Lang
from ..messages.prose import prompt as say
from ..messages.prose.text import SECTIONS
from ..plain import printable
from .statement import Statement
from .tokens import estimate_tokens

MAX_PROMPT_TOKENS = 1950  # by estimate; the chat template adds a few
MAX_ANSWER_TOKENS = 900
_QUESTION_TOKENS, _STATEMENT_TOKENS = 300, 130
_MARK_TOKENS, _TAG_TOKENS = 6, 30


class Prompt(Struct, frozen=True):
    system: str
    statements: dict[str, Statement]  # by number: all that the answer may rest on
    question: str
    reminder: str  # small models follow what they read last

    @property
    def messages(self) -> list[dict[str, str]]:
        parts: dict[str, list[str]] = {"shown": [], "statements": [], "notes": []}
        for number, each in self.statements.items():
            parts["notes" if each.note else "shown" if each.is_printed else "statements"].append(
                f"[{number}] {each.text}"
            )
        parts["question"] = [self.question] if self.question else []
        data = "".join(f"<{tag}>\n" + "\n".join(lines) + f"\n</{tag}>\n" for tag, lines in parts.items() if lines)
        return [{"role": "system", "content": self.system}, {"role": "user", "content": data + self.reminder}]

    @property
    def notes(self) -> list[str]:
        """The sources of the passages that it quotes."""
        return [each.note for each in self.statements.values() if each.note]


def build_prompt(statements: Sequence[Statement], lang: Lang, question: str = "") -> Prompt:
    """With as many statements as fit. Details come last, or a large board would crowd out the rest."""
    system = say.SYSTEM(lang, headings="\n".join(f"## {title(lang)}" for title in SECTIONS.values()))
    reminder = say.REMINDER(lang, first=SECTIONS["board"](lang))
    question = as_data(question, _QUESTION_TOKENS)
    room = MAX_PROMPT_TOKENS - estimate_tokens(system + question + reminder) - _TAG_TOKENS
    kept: dict[int, Statement] = {}
    for at, each in sorted(enumerate(statements), key=lambda pair: _need(pair[1])):
        text = as_data(each.text, _STATEMENT_TOKENS)
        if (size := estimate_tokens(text) + _MARK_TOKENS) <= room:
            room -= size
            kept[at] = structs.replace(each, text=text)
    return Prompt(system, {str(number): kept[at] for number, at in enumerate(sorted(kept), 1)}, question, reminder)


def _need(statement: Statement) -> int:
    return 0 if statement.is_printed or statement.note else 1 if statement.role == "main" else 2


def as_data(text: str, max_tokens: int) -> str:
    """Outside text as one short line that can neither close the tag around it nor pass for a statement's number."""
    line = " ".join(re.sub(r"\[(\d+)\]", r"(\1)", re.sub(r"<(?!\d)", "‹", printable(text))).split())
    if estimate_tokens(line) <= max_tokens:
        return line
    while estimate_tokens(line) >= max_tokens and line:
        line = line[: min(len(line) * 9 // 10, max_tokens * 6)]
    return re.sub(r"[0-9A-Za-z.,%'-]{1,30}$", "", line).rstrip() + "…"  # half a figure would be a false one
