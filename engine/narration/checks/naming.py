"""Finding the names in running text, and telling this set's from the others'."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from ...game.gameset import GameSet
from ...game.pack import Entity, Item, Trait, Unit
from ...reading.names import fold, spellings
from . import vocabulary

# In a skeleton each name is one private-use character, from a block that tells its kind.
UNIT, TRAIT, ITEM, COMP = "[\ue000-\ue3ff]", "[\ue400-\ue7ff]", "[\ue800-\uebff]", "[\uec00-\uefff]"
_BLOCKS: dict[type, int] = {Unit: 0xE000, Trait: 0xE400, Item: 0xE800, str: 0xEC00}
_BLOCK_SIZE = 0x400

_TOKEN = re.compile(r"[A-Za-zÀ-ÿ]+|\d+|[\u4e00-\u9fff]")
_INSIDE_A_NAME = re.compile(r"[ '.&/·(!-]{0,3}")
_NOISE = re.compile("[*_`\u00ad\u200b-\u200f\u2060\ufeff\ue000-\uf8ff]")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "–": "-", "‐": "-", "−": "-", "“": '"', "”": '"'})
OPENS = re.compile(r"(?:^|[:.!?—\"(]|\s-)[\s\W]*$")
_TRAIT_BEFORE = re.compile(
    r"(?:(?<![\d.-])[2-9] ?|\bactivat\w+ |[二两三四五六七八九]|激活了?|[开凑补][出了齐启满]?|属于|玩|走"
    r"|配上?|加入|是你的|[补找上来加]一?[个张名])$",
    re.IGNORECASE,
)
_TRAIT_AFTER = re.compile(
    r" ?(?:trait|synerg|emblem|bonus|breakpoint|buff|comp\b|spat|units?\b|\(?[2-9]\b(?!-)|(?:is|are) (?:\w+ )?active"
    r"|(?:is|would|will|gives|grants|needs|makes|adds|boosts|helps|should|can)\b"
    r"|羁绊|纹章|转|阵容|流|体系|加成|效果|已?经?激活)",
    re.IGNORECASE,
)
_ABOUT_ITEMS = re.compile(
    r"\b(?:build|slam|craft|items?|holds|wants|on|shred)\b|装备|合成|[做带件]|[^开凑]出", re.IGNORECASE
)

Meaning = tuple[Entity, ...] | str  # a comp is its name


class Skeleton(Struct, frozen=True):
    text: str
    named: dict[str, Meaning]  # by the character that stands for each
    foreign: list[str]  # names from other sets, as written


class Names:
    """`labels` are names that stand whole, such as those of comps."""

    def __init__(self, games: Mapping[int, GameSet], set: int | None, labels: Iterable[str] = ()) -> None:
        self._table = _table(games[set], tuple(games.values())) if set is not None else _Table({}, {}, frozenset())
        self._labels = {fold(label): label for label in labels if len(fold(label)) > 2}
        self._label_starts = _starts(self._labels)

    def skeleton(self, text: str) -> Skeleton:
        text = _NOISE.sub("", unicodedata.normalize("NFKC", text)).translate(_PLAIN)
        idioms = {at for idiom in vocabulary.IDIOMS.finditer(text) for at in range(*idiom.span())}
        tokens = [token for token in _TOKEN.finditer(text) if token.start() not in idioms]
        found, parts, done = Skeleton("", {}, []), [], 0
        for at, token in enumerate(tokens):
            if token.start() < done:
                continue
            for key, end in reversed(list(self._candidates(text, tokens, at))):
                meaning = self._labels.get(key) or self._table.own.get(key)
                kind = self._table.foreign[key] if not meaning else str if key in self._labels else type(meaning[0])
                if kind is Trait and meaning and isinstance(meaning[-1], Item) and _ABOUT_ITEMS.search(text):
                    kind = Item  # one name for both
                if kind is str or _is_meant(key, kind, text, token.start(), end, own=bool(meaning)):
                    mark = chr(_BLOCKS[kind] + len(found.named) % _BLOCK_SIZE)
                    found.named[mark] = meaning or ()
                    found.foreign.extend([] if meaning else [text[token.start() : end]])
                    parts += [text[done : token.start()], mark]
                    done = end
                    break
        return Skeleton("".join([*parts, text[done:]]), found.named, found.foreign)

    def is_part_of_a_name(self, word: str) -> bool:
        return word.lower() in self._table.words or word.lower().removesuffix("s") in self._table.words

    def _candidates(self, text: str, tokens: list[re.Match[str]], first: int) -> Iterator[tuple[str, int]]:
        """Each name that starts at this token, and where it ends, shortest first."""
        key, table = "", self._table
        for at in range(first, len(tokens)):
            token = tokens[at]
            if at > first and not _INSIDE_A_NAME.fullmatch(text, tokens[at - 1].end(), token.start()):
                return
            key += fold(token[0])
            for form in dict.fromkeys((key, key.removesuffix("s"))):
                known = form in self._labels or form in table.own or form in table.foreign
                if known and (form == key or len(form) > 3 or token[0] == "s"):
                    closes = (
                        text[token.end() : token.end() + 1] == ")" and "(" in text[tokens[first].end() : token.end()]
                    )
                    yield form, token.end() + closes
                    break
            if key not in table.starts and key not in self._label_starts:
                return


def _is_meant(key: str, kind: type, text: str, start: int, end: int, own: bool) -> bool:
    """Whether these words are used as the name that they spell."""
    written = text[start:end]
    as_trait = bool(_TRAIT_BEFORE.search(text, 0, start) or _TRAIT_AFTER.match(text, end))
    if not written.isascii():
        return key not in vocabulary.ORDINARY or own or as_trait or _listed(text, start, end)
    if not written.islower():
        return own or as_trait or kind is Unit or key not in vocabulary.ORDINARY or not OPENS.search(text, 0, start)
    if kind is Trait:
        return bool(_TRAIT_BEFORE.search(text, 0, start) or re.match(r" (?:trait|synerg|emblem)", text[end:]))
    if kind is Item:
        return " " in written and len(key) > 8
    return len(key) > 3 and key not in vocabulary.ORDINARY and " " not in written[:3]


def _listed(text: str, start: int, end: int) -> bool:
    """Among the traits of a unit, as in 法师/主宰, or in a sentence that is about traits."""
    return "/" in text[max(0, start - 1) : end + 1] or "羁绊" in text


class _Table:
    def __init__(self, own: Mapping[str, tuple[Entity, ...]], foreign: dict[str, type], words: frozenset[str]) -> None:
        self.own, self.foreign, self.words = own, foreign, words
        self.starts = _starts([*own, *foreign])


@lru_cache(maxsize=4)
def _table(game: GameSet, games: tuple[GameSet, ...]) -> _Table:
    own = {
        key: tuple(sorted(meanings, key=lambda each: (Unit, Trait, Item).index(type(each))))
        for key, meanings in spellings(game).items()
        if key not in vocabulary.NEVER_NAMES and (len(key) > 1 or any(key in each.names.values() for each in meanings))
    }
    retired = {Unit: vocabulary.RETIRED_UNITS, Trait: vocabulary.RETIRED_TRAITS, Item: vocabulary.RETIRED_ITEMS}
    foreign: dict[str, type] = {fold(name): kind for kind, names in retired.items() for name in names}
    for other in games:
        entities: list[Entity] = [*other.pack.items, *other.pack.traits, *other.pack.units]
        for each in entities:
            names = [each.names.get("en", ""), each.names.get("zh", "")]
            if " & " in names[0] and all(fold(part) in own for part in names[0].split(" & ")):
                continue  # a pair there, two units here
            if isinstance(each, Unit):
                names += [name for name in each.nicknames if len(name) > 1]
            foreign |= {fold(name): type(each) for name in names}
    real = {fold(name) for names in game.names.values() for name in names.values()}
    for key in [key for key, meanings in own.items() if isinstance(meanings[0], Item) and key not in real]:
        if foreign.get(key) in (Trait, Item):
            del own[key]  # a nickname here, but a model more likely remembers what had it as its name
    foreign = {key: foreign[key] for key in foreign.keys() - own.keys() - vocabulary.NEVER_NAMES - {""}}
    words = frozenset(word.lower() for name in game.names["en"].values() for word in _TOKEN.findall(name))
    return _Table(own, foreign, words | vocabulary.CAPITALISED)


def _starts(keys: Iterable[str]) -> frozenset[str]:
    return frozenset(key[:length] for key in keys for length in range(1, len(key) + 1))
