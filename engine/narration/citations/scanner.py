"""A sentence as a row of words: names, figures, words with a known meaning, and the rest."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from msgspec import Struct, structs

from ...game.gameset import GameSet
from ...game.pack import Entity, Item, Trait, Unit
from ...messages.prose import cues
from ...messages.prose.cues import Cue, NameKind
from ...messages.voice import Phrase
from ...reading.names import fold, lexicon
from ...reading.numerals import ENGLISH, value_of

_PIECE = re.compile(r"[A-Za-zÀ-ÿ]+(?:'[A-Za-z]+)?|\d+|\S")
_LONGEST_NAME = 24  # in pieces
_INSIDE_A_NAME = frozenset(".&/·-'+")
_UNSEEN = re.compile('[*_`"“”「」\u00ad\u200b-\u200f\u2060\ufeff]')
_ENDING = re.compile(r"(?<=\w\w)(?:'s|[eiys]|ed|ing|l[iy]|er|est|(?<=(\w))\1)$")
_SPELT = "|".join(sorted(ENGLISH, key=len, reverse=True))
_HAN = "[零一二两三四五六七八九十][零一二两三四五六七八九十百千万]*"
_NUMBER = re.compile(
    r"(?P<stage>[1-9]-[1-7](?![\d-]))|(?P<digits>\d{1,3}(?:,\d{3})+|\d{1,12}(?:\.\d{1,6})?)(?P<scale>k\b| ?万)?"
    rf"|(?P<english>(?:{_SPELT})(?:(?<=ty)[ -](?:{_SPELT}))?(?: hundred| thousand)?\b)"
    rf"|(?P<chinese>{_HAN})",
    re.IGNORECASE,
)
_KINDS: dict[type, NameKind] = {Unit: "unit", Item: "item", Trait: "trait"}
_CHOICES: dict[Cue, Cue] = {"roll": "roll", "all-in": "roll", "level-up": "level-up", "save": "save"}


class Word(Struct, eq=False):
    text: str
    cues: frozenset[Cue] = frozenset()
    ids: frozenset[str] = frozenset()  # all that a name may mean
    value: float | None = None
    precision: float = 1  # the step to which a figure is written
    inflected: bool = False
    listed: tuple[frozenset[str], ...] = ()  # the ids of each name, if it stands for a list of them
    is_open_list: bool = False  # its "and" is still to come

    @property
    def is_english(self) -> bool:
        return self.text.isascii()

    @property
    def is_unread(self) -> bool:
        return self.text[0].isalpha() and not self.cues and not self.ids and self.value is None

    @property
    def is_grammar(self) -> bool:
        return not self.text[0].isalnum() or not self.cues.isdisjoint(cues.GRAMMAR)

    def is_like(self, other: "Word") -> bool:
        return stem(self.text) == stem(other.text) or bool((self.cues & other.cues) - cues.GRAMMAR.keys())

    def means(self, *cues: Cue) -> bool:
        return not self.cues.isdisjoint(cues)


class Scanner:
    """`labels` are the names of comps and opponents, which no pack holds."""

    def __init__(self, games: Mapping[int, GameSet], set: int | None, labels: Mapping[str, NameKind]) -> None:
        self._own = lexicon(games[set]).table if set is not None else {}
        self._others = _official_names(tuple(games.values())) if set is not None else {}
        self._labels = {
            fold(label): Word(label, frozenset({kind, "lobby"} if kind == "rival" else {kind}), frozenset({label}))
            for label, kind in labels.items()
        }

    def words(self, text: str) -> list[Word]:
        """At each place the longest reading wins; of equal ones, a known word, then a name."""
        text = _UNSEEN.sub("", unicodedata.normalize("NFKC", text)).replace("’", "'")
        for written, read_as in cues.SPELLINGS.items():
            text = text.replace(written, read_as)
        pieces, done = list(_PIECE.finditer(text)), 0
        words: list[Word] = []
        for at, piece in enumerate(pieces):
            if piece.start() >= done:
                ahead = pieces[at : at + _LONGEST_NAME]
                readings = [*_known_words(text, ahead), *self._names(text, ahead), *_figures(text, piece.start())]
                words.append(max(readings, key=lambda word: len(word.text), default=Word(piece[0])))
                done = piece.start() + len(words[-1].text)
        return [_levelling(word, words[:at][-1:], words[at + 1 : at + 3]) for at, word in enumerate(words)]

    def _names(self, text: str, ahead: list[re.Match[str]]) -> Iterator[Word]:
        key = ""
        for piece in ahead:
            key += fold(piece[0])
            if not key or not (piece[0][0].isalnum() or piece[0] in _INSIDE_A_NAME):
                break
            written = text[ahead[0].start() : piece.end()]
            for spelling in (key, key.removesuffix("s")) if piece[0][0].isalnum() else ():
                if label := self._labels.get(spelling):
                    yield structs.replace(label, text=written)
                meanings = self._own.get(spelling) or self._others.get(spelling, ())
                if meant := [each for each in meanings if _is_meant(each, written, spelling in self._own)]:
                    kinds = frozenset(_KINDS[type(each)] for each in meant)
                    yield Word(written, kinds, frozenset(each.id for each in meant))


def stem(word: str) -> str:
    """The same for most forms of an English word."""
    shorter = _ENDING.sub("", word.lower())
    return word if shorter == word else stem(shorter)


def _levelling(word: Word, previous: list[Word], following: list[Word]) -> Word:
    """Chinese says "rise to 8 level", with the figure inside the verb."""
    if word.means("up") and len(following) == 2 and following[0].value and following[1].means("level"):
        return Word(word.text, frozenset({"level-up", "choice"}), frozenset({"level-up"}))
    is_subject = word.means("level") and word.is_english and not any(each.means("at") for each in previous)
    if is_subject and any(each.means("would", "equip", "is") for each in following[1:]):  # "level 8 gives 4.1"
        return Word(word.text, word.cues | {"choice"}, frozenset({"level-up"}))
    return word


def _is_meant(entity: Entity, written: str, in_this_set: bool) -> bool:
    """Many nicknames and traits are everyday words too, so they need a capital, or more than one Chinese character."""
    name = entity.names.get("en", "")
    # A component's short nickname is often the word for its effect, such as "armor".
    is_component = isinstance(entity, Item) and entity.kind == "component"
    if not written.isascii():
        return len(written) > (2 if is_component else 1) or written in entity.names.values()
    if " " in written and " " not in name:  # "as he" is not Ashe
        return False
    if not written.islower():
        return True
    if is_component:
        return name.lower().endswith(written.removesuffix("s"))
    return (
        in_this_set
        and not isinstance(entity, Trait)
        and fold(written).removesuffix("s") in (fold(name), fold(name)[:-1])
    )


def _known_words(text: str, ahead: list[re.Match[str]]) -> Iterator[Word]:
    key: tuple[str, ...] = ()
    for piece in ahead:
        spelt = piece[0].lower().removesuffix("'s")
        if key and key[0].isascii() and spelt in _skipped():
            continue
        key += (spelt,)
        if known := _vocabulary().get(key):
            written = text[ahead[0].start() : piece.end()]
            yield structs.replace(known, text=written)


def _figures(text: str, start: int) -> Iterator[Word]:
    if not (found := _NUMBER.match(text, start)):
        return
    if found["stage"]:
        yield Word(found[0], frozenset({"stage"}), value=float(found[0].replace("-", ".")), precision=0.1)
    else:
        whole, _, decimals = (found["digits"] or "").replace(",", "").partition(".")
        value = float(f"{whole or value_of(found['english'] or found['chinese'])}.{decimals}0")
        scale = {"": 1, "k": 1000, "万": 10_000}[(found["scale"] or "").strip().lower()]
        step = 100 if value >= 1000 and value % 100 == 0 else 1  # "about 1,200"
        yield Word(found[0], value=value * scale, precision=step * scale / 10 ** len(decimals))


@cache
def _vocabulary() -> dict[tuple[str, ...], Word]:
    known: dict[tuple[str, ...], Word] = {(",",): Word(",", frozenset({"and"}))}
    for cue, phrase in cues.WORDS.items():
        for entry in _entries(phrase):
            first, *rest = _PIECE.findall(entry.lower())
            rest = [each for each in rest if not (first.isascii() and each in _skipped())]
            for form in _forms(first) if first.isalpha() and first.isascii() and len(first) > 1 else [first]:
                word = known.setdefault((form, *rest), Word(entry))
                if form != first and cue in cues.ACTIONS and form in _states():  # "fielded" and "holds" tell of no move
                    continue
                word.cues, word.inflected = word.cues | {cue}, word.inflected or (form != first and cue in cues.ACTIONS)
                if cue in _CHOICES:
                    word.cues, word.ids = word.cues | {"choice"}, frozenset({_CHOICES[cue]})
    return known


def _forms(word: str) -> list[str]:
    """Some are no words, which does no harm."""
    stems = (word.removesuffix("e"), word + word[-1])
    return [word, word + "s", word + "es", *(stem + ending for stem in stems for ending in ("ing", "ed"))]


@cache
def _states() -> set[str]:
    return {entry for phrase in (*cues.STATES.values(), cues.GRAMMAR["holds"]) for entry in _entries(phrase)}


@cache
def _skipped() -> list[str]:
    """Inside an English phrase, as in "pick her up"."""
    return ["-", *_entries(cues.GRAMMAR["article"]), *_entries(cues.GRAMMAR["pronoun"])]


def _entries(phrase: Phrase) -> list[str]:
    return [entry.strip() for entry in f"{phrase.en}, {phrase.zh}".split(", ") if entry]


@lru_cache(maxsize=1)
def _official_names(games: tuple[GameSet, ...]) -> dict[str, tuple[Entity, ...]]:
    """Those of every set, as a model may remember any of them."""
    names: dict[str, tuple[Entity, ...]] = {}
    for game in games:
        entities: list[Entity] = [*game.pack.items, *game.pack.traits, *game.pack.units]
        names |= {fold(name): (each,) for each in entities for name in each.names.values()}
        names |= {name: (unit,) for unit in game.pack.units for name in unit.nicknames if not name.isascii()}
    return names
