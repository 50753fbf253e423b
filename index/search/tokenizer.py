"""Text as search terms: one term for each unit, trait or item however it is named, and words for the rest."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib import import_module

from ...engine.game.gameset import GameSet
from ...engine.reading.names import fold, spellings

_HAN = "\u3400-\u9fff"
_CHINESE = re.compile(f"[{_HAN}]")
# A Chinese character, a number, a word, or punctuation that no name runs across.
_ATOM = re.compile(rf"[{_HAN}]|\d+(?:[.-]\d+)*|[^\W\d_{_HAN}]+(?:'[^\W\d_{_HAN}]+)*|[,;:!?。、|\n]")
_RIOT_ID = re.compile(r"(?<![A-Za-z0-9_])([A-Za-z0-9]+(?:_[A-Za-z0-9]+)+)")
_STOP_TEXT = """a an and are as at be but by can do does for from how i if in is it its me my of on or should so than
that the their then there these this to was we were what when where which who why will with you your
的 了 是 在 和 与 吗 呢 吧 啊 我 你 就 也 都 要 有 该 这 那 怎么 什么 如何 应该 可以 一个"""
_STOP_WORDS = frozenset(_STOP_TEXT.split())
_MOST_NAMESAKES = 4
_LONGEST_KOREAN = 6  # syllables
_KOREAN_PARTICLE = re.compile("(?<=.)(?:에서|에게|으로|한테|[은는이가을를의에도로과와만랑])$")


class Tokenizer:
    """The names of some sets. A unit, trait or item's term is its folded English name, which sets share."""

    def __init__(self, games: Iterable[GameSet]) -> None:
        self._games = tuple(games)
        meanings: dict[str, set[str]] = defaultdict(set)
        named_with: dict[str, set[str]] = defaultdict(set)
        for game in self._games:
            terms = terms_by_id(game)
            for name, entities in spellings(game).items():
                meanings[name].update(terms[each.id] for each in entities)
            namesakes = defaultdict(set)
            for id, name in game.names["en"].items():
                for word in _atoms(name):
                    namesakes[_stem(word)].add(terms[id])
            for word, found in namesakes.items():
                if len(found) <= _MOST_NAMESAKES:
                    named_with[word] |= found
        self.meanings = {name: sorted(terms) for name, terms in meanings.items()}  # by folded spelling
        self._named_with = {word: sorted(terms) for word, terms in named_with.items()}
        self._beginnings = {name[:end] for name in meanings for end in range(1, len(name) + 1)}

    def read(self, text: str) -> tuple[list[str], set[str]]:
        """Its terms, and the folded spellings of the names among them."""
        terms: list[str] = []
        names: set[str] = set()
        for index, part in enumerate(_RIOT_ID.split(text) if "_" in text else [text]):
            if index % 2 and (term := self._term_of_id(part)):
                terms.append(term)
                names.add(term)
            else:
                terms += self._terms(_atoms(part), names)
        return terms, names

    def query(self, text: str) -> list[str]:
        """Each term once. A word also finds what has it in its name, as "staff" finds Void Staff."""
        terms, _ = self.read(text)
        return list(dict.fromkeys([*terms, *(name for term in terms for name in self._named_with.get(term, ()))]))

    def names_in(self, text: str) -> int:
        """How much of the text is these sets' names, counted in words and characters."""
        atoms = _atoms(text)
        names = [(start, *self._name_at(atoms, start)) for start in range(len(atoms))]
        covered = {index for start, end, name in names if name for index in range(start, end)}
        whole = [*_RIOT_ID.findall(text), *(word for word in text.split() if len(word) == 1)]
        return len(covered) + sum(9 * bool(self._term_of_id(word)) + (word in self.meanings) for word in whole)

    def _term_of_id(self, id: str) -> str:
        return next((_folded(game.names["en"][found.id]) for game in self._games if (found := game.by_id(id))), "")

    def _terms(self, atoms: list[str], names: set[str]) -> Iterator[str]:
        position, chinese = 0, ""
        while position < len(atoms):
            atom = atoms[position]
            position, name = self._name_at(atoms, position)
            if not name and _is_chinese(atom):
                chinese += atom
                continue
            if chinese:
                yield from self._chinese_terms(chinese)
                chinese = ""
            if name:
                names.add(name)
                yield from self.meanings[name]
            elif _is_korean(atom):
                yield from _korean_terms(atom)
            elif atom[0].isalnum() and atom not in _STOP_WORDS:
                yield _stem(atom)
        yield from self._chinese_terms(chinese)

    def _name_at(self, atoms: list[str], start: int) -> tuple[int, str]:
        """Where the longest name that starts here ends, and its spelling."""
        found = start + 1, ""
        name, common = "", True
        for index in range(start, len(atoms)):
            atom = atoms[index]
            if not atom[0].isalnum():
                break
            common = common and atom in _STOP_WORDS
            name, stemmed = name + _folded(atom), name + _stem(atom)
            spelling = name if name in self.meanings else stemmed if stemmed in self.meanings else ""
            if len(spelling) > 1 and not common:
                found = index + 1, spelling
            if name not in self._beginnings:
                break
        return found

    def _chinese_terms(self, text: str) -> Iterator[str]:
        """A name of one character counts only where it stands as a word: 慎 is Shen, but not in 谨慎."""
        if len(text) > 1:
            import rjieba  # its dictionary takes 30 MB

            words = rjieba.cut_for_search(text, False)
        else:
            words = list(text)
        for word in words:
            if word not in _STOP_WORDS:
                yield from self.meanings.get(word) or [word]


def has_chinese(text: str) -> bool:
    return bool(_CHINESE.search(text))


def load_dictionary() -> None:
    """Reading Chinese does so anyway, but it holds the interpreter for a tenth of a second."""
    import_module("rjieba")


def terms_by_id(game: GameSet) -> dict[str, str]:
    return {id: _folded(name) for id, name in game.names["en"].items()}


def _korean_terms(word: str) -> Iterable[str]:
    """Particles and endings are written onto a word, so each beginning of two syllables or more may be the word."""
    return dict.fromkeys([_stem(word), *(word[:end] for end in range(2, min(len(word), _LONGEST_KOREAN) + 1))])


def _is_korean(atom: str) -> bool:
    return "가" <= atom[0] <= "힣"


def _atoms(text: str) -> list[str]:
    return _ATOM.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))


def _is_chinese(atom: str) -> bool:
    return "\u3400" <= atom[0] <= "\u9fff"


@lru_cache(maxsize=1 << 15)
def _folded(atom: str) -> str:
    return fold(atom)


@lru_cache(maxsize=1 << 15)
def _stem(atom: str) -> str:
    """Without a possessive, plural or Korean particle. A number keeps its form, so that 16.3 is not 163."""
    if atom[0].isdigit():
        return atom
    if _is_korean(atom):
        return _KOREAN_PARTICLE.sub("", atom)
    word = _folded(atom.removesuffix("'s")) or atom
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word
