"""The four sections as code words them: the head of each, which is always printed, and a body for want of a model."""

import re
from collections.abc import Mapping, Sequence

from ..game.gameset import Lang
from ..messages.prose import text as say
from ..messages.punctuation import SPACE
from ..plain import printable
from ..report import Section
from .prompt import as_data
from .statement import Statement

_NOTE_TOKENS = 100


def template(statements: Sequence[Statement], lang: Lang, question: str = "") -> str:
    top, rest = heads(statements, lang), bodies(statements, lang, question)
    return "".join(heading(each, lang) + paragraphs(top[each], rest[each]) for each in say.SECTIONS) + "\n"


def heads(statements: Sequence[Statement], lang: Lang) -> Mapping[Section, str]:
    """What to do, and the caveats. Steps are numbered across the sections, in the order to play them."""
    steps = list(enumerate((each for each in statements if each.role == "step"), 1))
    return {
        section: paragraphs(
            "\n".join(
                say.STEP(lang, n=number, text=_plain(step.text)) for number, step in steps if step.section == section
            ),
            *(
                _plain(each.text)
                for each in statements
                if each.section == section and each.role in ("choices", "caveat")
            ),
        )
        for section in say.SECTIONS
    }


def bodies(statements: Sequence[Statement], lang: Lang, question: str = "") -> Mapping[Section, str]:
    main = [each for each in statements if each.role == "main"]
    written = {
        section: SPACE[lang].join(_plain(each.text) for each in main if each.section == section)
        for section in say.SECTIONS
    }
    if question.strip():
        written["plan"] = paragraphs(written["plan"], _answer(statements, question, lang))
    return written


def heading(section: Section, lang: Lang) -> str:
    return "\n\n" * (section != "board") + f"## {say.SECTIONS[section](lang)}\n\n"


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def _answer(statements: Sequence[Statement], question: str, lang: Lang) -> str:
    """The best note, if it shares a telling word with the question."""
    words = re.findall(r"[a-z]{5,}", question.lower()) + re.findall(r"(?=([\u4e00-\u9fff]{3}))", question)
    for each in statements:
        if each.note and any(word in each.text.lower() for word in words):
            return _plain(as_data(each.text, _NOTE_TOKENS)).replace("`", "\\`")
    return say.UNANSWERED(lang)


def _plain(text: str) -> str:
    """Findings quote what the user typed, and that must not become a link or a heading."""
    return re.sub(r"([\\*\[\]]|<(?=[a-zA-Z/!?])|#(?=#)|^#)", r"\\\1", " ".join(printable(text).split()))
