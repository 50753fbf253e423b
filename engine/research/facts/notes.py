"""Facts quoted from the user's notes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from hashlib import blake2b

from msgspec.structs import replace

from ...errors import Refusal
from ...knowledge.library import Passage
from ...messages.prose import brief as say
from ...narration.sentences import sentences
from ...questions.words import ids_named
from ...reading.names import fold
from ..messages import Fact, Facts, Source, Standing, Task
from .periods import Comparison
from .sources import Sources

QUOTE_CHARS = 240
_PATCH_LINES, _TOPIC_PASSAGES = 5, 12
LOOKS_AHEAD = re.compile(
    r"\b(will|plans?|planned|upcoming|coming|soon|next (week|month|quarter|year|patch|set)"
    r"|roadmap|expects?|later this)\b"
    r"|将|计划|预计|下[周月个一]|明年",
    re.IGNORECASE,
)
_PATCH = re.compile(r"(?<![\d.])(\d\d)[._-](\d\d?)(?![\d]|[.-]\d)")
_FINGERPRINT = re.compile("#[0-9a-f]{10}")
_TERM = re.compile(r"[^\W\d_\u3400-\u9fff]{3,}|\d[\d.]*|(?=([\u3400-\u9fff]{2}))")


def patch_notes(
    passages: Sequence[Passage], compared: Comparison, task: Task, movers: Sequence[Standing]
) -> Iterator[Fact]:
    """The lines of this period's notes, those on what moved first."""
    lang, now = task.lang, compared.periods[-1]
    patches = {cell.patch for cell in compared.digest.cells if now.key in (cell.patch, cell.week)}
    lines = [
        (sentence, passage)
        for passage in passages
        if _is_about(passage, patches, compared.game.number, now.key if task.by == "week" else "")
        for sentence in sentences(passage.text)
    ]
    if not lines:
        if patch := next((each for each in reversed(compared.digest.patches) if each in patches), ""):
            yield Fact(part="moved", text=say.NO_PATCH_NOTES(lang, patch=patch))
        return
    moved = {id for mover in movers for id in mover.ids[: 3 if mover.kind == "comp" else 1]}
    moved |= {id for mover in movers for id in ids_named(mover.name, compared.game)}

    def bearing(line: tuple[str, Passage]) -> tuple[bool, bool]:
        heading = line[1].title.partition(" › ")[2]
        named = ids_named(f"{heading} {line[0]}", compared.game)
        return not named & moved, not named

    for sentence, passage in sorted(lines, key=bearing)[:_PATCH_LINES]:
        head = passage.title.partition(" › ")[2]
        yield replace(_quote(passage, sentence), part="moved", head=head, group=say.PATCH_NOTES(lang))


def topic_notes(task: Task, sources: Sources) -> Facts:
    """What the notes say on a subject, with their newest week set apart from what came before."""
    lang, topic, library = task.lang, task.subject, sources.library
    # A topic may also be the name of a folder, whose notes need not repeat it.
    filed = [passage for passage in library.passages if _filed_under(passage, topic)]
    filed.sort(key=lambda passage: passage.date, reverse=True)
    found = list(dict.fromkeys([*filed, *library.search_notes(topic, task.set, _TOPIC_PASSAGES)]))
    if not found and sources.web is None:
        raise Refusal("no_data", say.NO_NOTES(lang, topic=topic))
    chosen = sorted(found[:_TOPIC_PASSAGES], key=lambda passage: passage.date, reverse=True)
    newest = chosen[0].date if chosen else ""
    since = (date.fromisoformat(newest) - timedelta(days=6)).isoformat() if newest else ""
    facts, terms = [], _terms(topic)
    for passage in chosen:
        group = say.UNDATED if not passage.date else say.NEWEST_WEEK if passage.date >= since else say.EARLIER
        lead, *rest = _statements(passage)
        heading = group(lang, since=since, until=newest)
        facts.append(replace(_quote(passage, lead), part="moved", head=passage.title, group=heading))
        details = [each for each in rest if LOOKS_AHEAD.search(each) or re.search(r"\d", each) or _terms(each) & terms]
        facts += [replace(_quote(passage, each), part="background", head=passage.title) for each in details[:3]]
    series = f"topic-{fold(topic)[:40]}"
    files = {passage.file for passage in chosen}
    scope = [Fact(part="scope", text=say.NOTES_READ(lang, passages=len(chosen), files=len(files)))]
    for last in sources.past(series)[:1]:
        new = [fact for fact in facts if fact.part == "moved" and fingerprint(fact.text) not in last.seen]
        said = say.NEW_SINCE if new else say.NOTHING_NEW
        heads = say.listed(dict.fromkeys(fact.head for fact in new[:4]), lang)
        scope.append(Fact(part="record", text=said(lang, written=last.written, count=len(new), heads=heads)))
    return Facts(facts=(*scope, *facts), title=say.TOPIC_TITLE(lang, topic=topic), series=series, period=newest)


def fingerprint(text: str) -> str:
    """Enough to know a quotation again, without keeping it. That of a fingerprint is itself."""
    return text if _FINGERPRINT.fullmatch(text) else "#" + blake2b(text.encode(), digest_size=5).hexdigest()


def excerpt(passage: Passage, query: str) -> Fact:
    """From the sentence that has most in common with the query, for as many as fit."""
    terms, parts = _terms(query), _statements(passage)
    fits = sum(map(len, parts)) <= QUOTE_CHARS
    first = 0 if fits else max(range(len(parts)), key=lambda index: len(terms & _terms(parts[index])))
    text = parts[first]
    for sentence in parts[first + 1 :]:
        if len(text) + len(sentence) > QUOTE_CHARS:
            break
        text += ("" if text[-1] in "。！？" else " " if text[-1] in ".!?:" else "; ") + sentence
    return replace(_quote(passage, text), head=passage.title)


def shortened(text: str) -> str:
    """Cut between words, so that no figure loses its last digits."""
    text = " ".join(text.split())
    return text if len(text) <= QUOTE_CHARS else re.sub(r"[ -~]\S{0,20}$(?<=[!-~])", "", text[:QUOTE_CHARS]) + "…"


def _quote(passage: Passage, text: str) -> Fact:
    return Fact(part="answer", text=shortened(text), source=Source(passage.source, passage.date), quoted=True)


def _statements(passage: Passage) -> list[str]:
    """Its sentences, without a dateline."""
    said = [
        each
        for each in sentences(passage.text)
        if not (passage.date and len(each) < 32 and passage.date[:4] in each and each[-1] not in ".。")
    ]
    return said or [passage.title]


def _terms(text: str) -> set[str]:
    return {found[1] or found[0][:6] for found in _TERM.finditer(text.casefold())}


def _patches_of(passage: Passage) -> set[str]:
    """The nearest label wins: the section's heading, the note's title, then the file's name."""
    title, _, heading = passage.title.partition(" › ")
    labels: Iterable[str] = (heading, title, passage.file)
    for label in labels:
        plain = re.sub(r"20\d\d[-._]\d\d?[-._]\d\d?", " ", unicodedata.normalize("NFKC", label))
        if found := _PATCH.findall(plain):
            return {f"{number}.{int(patch)}" for number, patch in found}
    return set()


def _is_about(passage: Passage, patches: set[str], set: int, monday: str) -> bool:
    """A note that names its patch goes by that, and any other by its date."""
    if named := _patches_of(passage):
        return bool(named & patches)
    return bool(monday) and passage.set in (None, set) and _in_week(passage.date, monday)


def _in_week(day: str, monday: str) -> bool:
    return bool(day) and 0 <= (date.fromisoformat(day) - date.fromisoformat(monday)).days < 7


def _filed_under(passage: Passage, topic: str) -> bool:
    folders = passage.source.split("/")[:-1]
    return any(fold(folder) and (fold(folder) == fold(topic) or _terms(folder) & _terms(topic)) for folder in folders)
