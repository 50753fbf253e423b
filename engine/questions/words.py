"""Cuts a question into names, figures and known words, in the way that leaves the least unknown."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_

from msgspec import Struct

from ..game.gameset import GameSet
from ..game.pack import Entity, Item, Trait, Unit
from ..messages.prose import question_words as catalogue
from ..messages.voice import Phrase
from ..reading.names import Lexicon, fold, lexicon
from ..reading.numerals import CHINESE_NUMBER, ENGLISH, value_of
from .senses import NONE, Sense

_TOKEN = re.compile(
    rf"""
    (?P<patch>\d\d\.\d\d?(?!\d))
  | (?P<stage>(?<!\d)[1-9]-[1-7](?!\d))
  | (?P<number>\d{{1,9}} | {CHINESE_NUMBER})
  | (?P<word>[a-z\u00c0-\u024f]+(?:['’][a-z]+)* | [^\W\d_])
  | (?P<sign>[,;:.?!。、\n+&/★☆*⭐%×>])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS = {
    "+": Sense.AND,
    "&": Sense.AND,
    "、": Sense.AND,
    "/": Sense.OR,
    "%": Sense.FILLER | Sense.ODDS,
    "×": Sense.COPIES,
}
_SIGNS |= {">": Sense.VERSUS} | dict.fromkeys("★☆*⭐", Sense.STAR)
MOST_WORDS = 80  # a longer text is no look-up
_LONGEST = 10  # tokens in a name or a phrase
_ANY = (Unit, Item, Trait)
# What each kind of word costs a reading. The cheapest reading wins, so long words beat short ones.
_NAME, _KNOWN, _SHORT_FORM, _GUESS, _UNKNOWN = 10, 11, 14, 45, 100
_SHORTEST_TYPO, _TWO_TYPOS_FROM, _SHORTEST_CHINESE_TYPO = 4, 8, 3


class Word(Struct, kw_only=True):
    text: str = ""
    senses: Sense = NONE
    meanings: tuple[Entity, ...] = ()
    number: int | None = None
    stage: tuple[int, int] | None = None
    patch: str = ""
    region: str = ""
    guessed: bool = False  # a name that was misspelt
    cost: int = _KNOWN

    @property
    def is_unknown(self) -> bool:
        return self.cost >= _UNKNOWN

    @property
    def is_sure(self) -> bool:
        """Of a name: it is written in full, or as a known nickname."""
        return self.cost == _NAME

    def means(self, senses: Sense) -> bool:
        return bool(self.senses & senses)


def words_of(text: str, game: GameSet) -> list[Word]:
    words = _cheapest(text, lexicon(game), guessing=False)
    if any(word.is_unknown for word in words) and len(words) <= MOST_WORDS:
        words = _cheapest(text, lexicon(game), guessing=True)
    return list(_with_unknowns_joined(words))


def senses_of(words: Iterable[Word]) -> Sense:
    return reduce(or_, (word.senses for word in words), NONE)


def text_of(words: Iterable[Word]) -> str:
    """As it was written, but for its stops."""
    spaced = " ".join(word.text for word in words if word.senses != Sense.STOP)
    return re.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", spaced)


def ids_named(text: str, game: GameSet) -> set[str]:
    """What any prose names in full or by a nickname."""
    return {each.id for word in _cheapest(text, lexicon(game), False) if word.is_sure for each in word.meanings}


def context_of(text: str, has_board: bool) -> Sense:
    """With a board, "this" points at it."""
    points = re.search(catalogue.THIS, unicodedata.normalize("NFKC", text).lower())
    return Sense.A_BOARD | (Sense.HERE if points else NONE) if has_board else NONE


def without_rivals(text: str, rivals: Sequence[str]) -> str:
    """An opponent's own name becomes the word for one."""
    for name in filter(None, rivals):
        text = re.sub(rf"(?<![a-z]){re.escape(name)}(?:['’]s)?(?![a-z])", f" {catalogue.RIVAL} ", text, flags=re.I)
    return text


def unknown_word(text: str) -> Word:
    return Word(text=text, cost=_UNKNOWN)


def _cheapest(text: str, names: Lexicon, guessing: bool) -> list[Word]:
    text = re.sub(catalogue.ASKING_NOT, catalogue.ASKING, unicodedata.normalize("NFKC", text))
    text = re.sub(catalogue.ASKING_WITH_NOT, r"\1", text, flags=re.I)
    text = re.sub(catalogue.WHAT_IS_A, catalogue.WHAT_IT_MEANS, text, flags=re.I)
    tokens = list(_TOKEN.finditer(text))
    keys = [*map(_key, tokens)]
    best: dict[int, tuple[int, int, Word]] = {len(tokens): (0, 0, Word())}
    for at in reversed(range(len(tokens))):
        ahead = keys[at : at + _LONGEST]
        found = [*_known(ahead), *_named(ahead, names), (1, _alone(tokens[at], keys[at]))]
        if guessing:
            found += _guessed(ahead, names)
        size, word = min(found, key=lambda each: (each[1].cost + best[at + each[0]][0], -each[0]))
        word.text = text[tokens[at].start() : tokens[at + size - 1].end()]
        best[at] = word.cost + best[at + size][0], size, word
    words, at = [], 0
    while at < len(tokens):
        _, size, word = best[at]
        words.append(word)
        at += size
    return words


def _key(token: re.Match[str]) -> str:
    return fold(token[0]) if token.lastgroup in ("word", "number") else token[0]


def _alone(token: re.Match[str], key: str) -> Word:
    """A figure, a sign, or else an unknown word."""
    match token.lastgroup:
        case "patch":
            return Word(patch=key)
        case "stage":
            return Word(stage=(int(key[0]), int(key[2])))
        case "number":
            return Word(number=int(key) if key.isdecimal() else value_of(key))
        case "sign":
            return Word(senses=_SIGNS.get(key, Sense.STOP))
    if key in ENGLISH:
        return Word(number=ENGLISH[key], senses=_vocabulary().get((key,), Word()).senses, cost=_NAME)
    return Word(cost=_UNKNOWN)


def _known(keys: Sequence[str]) -> Iterator[tuple[int, Word]]:
    vocabulary = _vocabulary()
    for size, key in enumerate(keys, 1):
        forms = (vocabulary.get((*keys[: size - 1], stem)) for stem in _stems(key))
        if entry := next(filter(None, forms), None):
            yield size, Word(senses=entry.senses, number=entry.number, region=entry.region)
        if tuple(keys[:size]) not in _beginnings():
            return


def _named(keys: Sequence[str], names: Lexicon) -> Iterator[tuple[int, Word]]:
    key = ""
    for size, part in enumerate(keys, 1):
        if not part.isalnum():  # as in K/DA and B.F. Sword
            if size == 1 or part == ",":
                return
            continue
        key += part
        is_prose = size > 1 and key.isascii() and all(any(_known([each])) for each in keys[:size])
        for spelling in dict.fromkeys((key, key.removesuffix("s"), key.removesuffix("es"), key + "s" * (size > 1))):
            # "As he" is not Ashe, though "edge of night" is what it says.
            meanings = [it for it in names.meanings(spelling, _ANY) if not is_prose or " " in it.names.get("en", "")]
            if meanings and not key.isdecimal():
                cost = _NAME if spelling == key and key in names.spellings else _SHORT_FORM
                yield size, Word(meanings=tuple(meanings), cost=cost)
                break
        if not names.begins(key):
            return


def _guessed(keys: Sequence[str], names: Lexicon) -> Iterator[tuple[int, Word]]:
    """A name that is cut short or misspelt, or a misspelt word, where only one thing can be meant."""
    key = ""
    for size, part in enumerate(keys[:6], 1):
        if not part.isalpha() or part.isascii() != keys[0].isascii() or (part.isascii() and size > 2):
            return
        key += part
        if key.isascii() and (len(key) < _SHORTEST_TYPO or all(any(_known([each])) for each in keys[:size])):
            continue
        if not key.isascii() and (part,) in _vocabulary() and _longer(key[:-1], names) and not _longer(key, names):
            continue  # in 约德尔吗, the last character is no slip for that of 约德尔人
        meant = _one_meaning(_longer(key, names), names) if len(key) > 1 else ()
        if meant and (not key.isascii() or _may_be_clipped(meant[0])):
            yield size, Word(meanings=meant, cost=_GUESS - _KNOWN)
        elif size == 1 and key.isascii() and (senses := _misspelt_word(key)):
            yield size, Word(senses=senses, cost=_GUESS)
        elif len(key) >= _SHORTEST_CHINESE_TYPO and (meant := _one_meaning(_near(key, [*names.spellings]), names)):
            yield size, Word(meanings=meant, guessed=True, cost=_GUESS)


def _may_be_clipped(meant: Entity) -> bool:
    """Plain words begin many items and one-unit traits: "protect" is not Protector's Vow, nor "care" Caretaker."""
    return isinstance(meant, Unit) or (isinstance(meant, Trait) and len(meant.tiers) > 1)


def _longer(key: str, names: Lexicon) -> list[str]:
    """Players cut a name to its start, and a Chinese one also to its end."""
    ends = not key.isascii()
    return [each for each in names.spellings if each.startswith(key) or (ends and each.endswith(key))]


def _near(key: str, spellings: Sequence[str]) -> list[str]:
    """The closest, if they are a slip away."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    most = 2 if key.isascii() and len(key) >= _TWO_TYPOS_FROM else 1
    hits = [
        (spelling, slips)
        for spelling, slips, _ in process.extract(key, spellings, scorer=OSA.distance, score_cutoff=most, limit=8)
        if _may_be_slip(key, spelling)
    ]
    return [spelling for spelling, slips in hits if slips == hits[0][1]]


def _may_be_slip(key: str, spelling: str) -> bool:
    """A slip seldom changes the first letter, or a Chinese name's length. "Crit" is not "Cait": in a word that short,
    a changed letter makes another word."""
    if not key.isascii():
        return len(spelling) == len(key)
    is_changed = len(key) == len(spelling) and sorted(key) != sorted(spelling)
    return spelling[0] == key[0] and len(spelling) >= _SHORTEST_TYPO + is_changed


def _one_meaning(spellings: Sequence[str], names: Lexicon) -> tuple[Entity, ...]:
    """A trait's emblem shares its name, and is not what its short form means."""
    found = {each.id: each for spelling in spellings for each in names.spellings[spelling]}
    meant = [each for each in found.values() if not (isinstance(each, Item) and each.trait in found)]
    traits = [each for each in meant if isinstance(each, Trait)]
    common = [each for each in meant if not isinstance(each, Item) or each.kind in ("component", "completed")]
    return next((tuple(each) for each in (meant, common) if len(each) == 1), ()) if len(traits) < 2 else ()


def _misspelt_word(key: str) -> Sense:
    """An ending or a letter more makes a word of its own: "nothing" is not "note", nor "remover" "remove"."""
    plain = [each[0] for each in _vocabulary() if len(each) == 1]
    senses = {
        _vocabulary()[each,].senses
        for stem in {key, key.removesuffix("s")}
        for each in _near(stem, plain)
        if sorted(each) == sorted(stem) or len(stem) >= _TWO_TYPOS_FROM or _SHORTEST_TYPO < len(stem) != len(each)
        if stem[:-1] != each or stem[-1] == each[-1]
    }
    return senses.pop() if len(senses) == 1 else NONE


def _with_unknowns_joined(words: Sequence[Word]) -> Iterator[Word]:
    """Chinese has no spaces, so an unknown name is its unknown characters and the lone ones beside them."""
    run: list[Word] = []
    for word in (*words, None):
        lone = word and len(word.text) == 1 and not word.text.isascii()
        if word and lone and (word.is_unknown or word.meanings or word.senses == Sense.FILLER):
            run.append(word)
            continue
        unknown = any(each.is_unknown for each in run)
        yield from [unknown_word("".join(each.text for each in run))] if unknown else run
        yield from [word] if word else []
        run = []


def _stems(key: str) -> list[str]:
    cut = (key.removesuffix(ending) + rest for ending, rest in catalogue.ENDINGS if key.endswith(ending))
    return [key, *(stem for stem in cut if len(stem) > 2)]


@cache
def _vocabulary() -> dict[tuple[str, ...], Word]:
    table: dict[tuple[str, ...], Word] = {}
    for sense, phrase in catalogue.WORDS.items():
        for entry in _entries(phrase):
            table.setdefault(entry, Word()).senses |= sense
    for (number, sense), phrase in catalogue.FIGURES.items():
        table |= {entry: Word(number=number, senses=sense) for entry in _entries(phrase)}
    for region, phrase in catalogue.REGIONS.items():
        table |= {entry: Word(region=region) for entry in _entries(phrase)}
    return table


@cache
def _beginnings() -> set[tuple[str, ...]]:
    return {entry[:size] for entry in _vocabulary() for size in range(1, len(entry))}


def _entries(phrase: Phrase) -> list[tuple[str, ...]]:
    return [tuple(map(_key, _TOKEN.finditer(each))) for each in (*phrase.en.split(","), *phrase.zh.split())]
