"""Every way to write a unit, trait or item."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar
from weakref import WeakKeyDictionary

from ..errors import Refusal
from ..game.board import MAX_NAME
from ..game.gameset import GameSet, Lang
from ..game.pack import Entity, Form, Item, Trait, Unit
from ..messages.findings import reading as say
from .chinese import simplified
from .korean import short_forms

Named = TypeVar("Named", Unit, Trait, Item)
Kinds = tuple[type[Entity], ...]
Scored = list[tuple[float, Entity]]  # closest first

_NOT_A_LETTER = re.compile(r"[\W_]+")
_EMBLEM_WORDS = ("emblem", "spat", "纹章", "转", "转职", "상징")
_RADIANT_WORDS = ("radiant", "rad", "光明", "光", "찬란한")
_COMMON_ITEMS = ("component", "completed")
_MOST_CHOICES = 4
# How alike two names are, out of 100.
_CLOSE = 70
_CLOSE_IN_FEW_CHARACTERS = 50  # one wrong character is half of many a Chinese name
_UNFINISHED = 84  # given to the start of a name
_NEARLY_AS_CLOSE = 10  # choices further than this behind the best are not offered


def fold(text: str) -> str:
    """Without case, accents, width, spaces or punctuation, and in simplified Chinese."""
    if not text.isascii():
        bare = [char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)]
        text = simplified(unicodedata.normalize("NFC", "".join(bare)))
    return _NOT_A_LETTER.sub("", text.casefold())


def spellings(game: GameSet) -> Mapping[str, tuple[Entity, ...]]:
    """Folded names in every language, and nicknames. A real name wins over the same word as a nickname."""
    return lexicon(game).spellings


def find_unit(games: Mapping[int, GameSet], name: str, set: int | None, lang: Lang) -> tuple[GameSet, Unit]:
    """Without `set`, in the newest set that has it."""
    searched = [game_of(games, set, lang)] if set is not None else games.values()
    close: dict[str, None] = {}
    for game in searched:
        found = [each for each in lexicon(game).meanings(fold(name), (Unit,)) if isinstance(each, Unit)]
        if len(found) == 1:
            return game, found[0]
        if found:
            choices = say.either(distinct_names(game, found, lang), lang)
            raise Refusal("ambiguous_name", say.AMBIGUOUS_NAME.message(lang, place="", name=name, choices=choices))
    sets = sets_with(games.values(), name, (Unit,))
    for game in searched:
        guesses = likeliest(lexicon(game).scored(name), (Unit,), is_real=bool(sets))
        close |= dict.fromkeys(game.names[lang][each.id] for each in guesses)
    where = say.ANY_SET(lang) if set is None else say.ONE_SET(lang, set=set)
    hint = say.DID_YOU_MEAN(lang, choices=say.either([*close][:_MOST_CHOICES], lang)) if close else ""
    raise Refusal("unknown_unit", say.NO_SUCH_UNIT(lang, name=name, where=where, hint=in_sets(sets, lang) + hint))


def sets_with(games: Iterable[GameSet], name: str, kinds: Kinds) -> list[int]:
    return sorted(game.number for game in games if lexicon(game).meanings(fold(name), kinds))


def in_sets(sets: Sequence[int], lang: Lang) -> str:
    return say.IN_OTHER_SETS(lang, sets=", ".join(map(str, sets))) if sets else ""


def game_of(games: Mapping[int, GameSet], set: int | None, lang: Lang) -> GameSet:
    """Without `set`, the default, which `games` lists first."""
    number = next(iter(games)) if set is None else set
    if number not in games:
        raise Refusal("unknown_set", say.UNKNOWN_SET(lang, set=number, sets=", ".join(map(str, sorted(games)))))
    return games[number]


def distinct_names(game: GameSet, entities: Sequence[Entity], lang: Lang) -> list[str]:
    """For a list of choices. Two with one name are told apart by their ids, which can be typed in its place."""
    names = [game.names[lang][each.id] for each in entities]
    counts = Counter(map(fold, names))
    return [
        name if counts[fold(name)] == 1 else f"{name} ({each.id})" for name, each in zip(names, entities, strict=True)
    ]


class Lexicon:
    """A set's names for the board reader, which also takes ids and the short forms that only make sense on a board."""

    def __init__(self, game: GameSet) -> None:
        pack = game.pack
        entities: list[Entity] = [*pack.units, *pack.items, *pack.traits]
        table: dict[str, tuple[Entity, ...]] = {}
        _add(table, ((name, each) for each in entities for name in each.names.values()))
        _add(table, ((name, each) for each in entities for name in each.nicknames))
        _add(table, ((name, each) for each in entities for name in _variants(each)))
        self.spellings = dict(table)
        _add(table, _derived(game))
        self._without_ids = sorted(table)
        common = (item for item in pack.items if item.kind in _COMMON_ITEMS)
        _add(table, ((short, item) for item in common for short in short_forms(item.names.get("ko", ""))))
        _add(table, ((id, each) for each in entities for id in (each.id, *each.other_ids)))
        _add(table, ((form.id, unit) for unit in pack.units for form in unit.forms if form.is_unit))
        for form in (form for unit in pack.units for form in unit.forms):
            for name in form.names.values():
                table.setdefault(fold(name), ())
        # Read as one name, or "Riftbeast emblem" would be a trait and then any of the emblems.
        asked = ((fold(name), trait) for trait in pack.traits for name in _emblem_names(trait))
        self.missing_emblems = {key: trait for key, trait in asked if key not in table}
        table |= dict.fromkeys(self.missing_emblems, ())
        self.table = table
        self._sorted = [*sorted(table), "\U0010ffff"]

    def meanings(self, key: str, kinds: Kinds) -> list[Entity]:
        found = self.table.get(key, ())
        if len(found) == 1:  # as nearly all names are
            return [*found] if isinstance(found[0], kinds) else []
        return [each for each in found if isinstance(each, kinds)]

    def is_clear(self, name: str, entity: Entity) -> bool:
        """Whether the name means this and no other of its kind."""
        return self.meanings(fold(name), (type(entity),)) == [entity]

    def units_called(self, key: str) -> list[Entity]:
        """Those that have this name, or else a Chinese name that starts or ends with it, as 深海泰坦 does with 泰坦."""
        if (units := self.meanings(key, (Unit,))) or key.isascii() or len(key) < 2:
            return units
        longer = (name for name in self.spellings if name.startswith(key) or name.endswith(key))
        return [*{unit.id: unit for name in longer for unit in self.meanings(name, (Unit,))}.values()]

    def begins(self, key: str) -> bool:
        """Whether any spelling starts with this."""
        return self._sorted[bisect_left(self._sorted, key)].startswith(key)

    def close(self, text: str, kinds: Kinds) -> list[Entity]:
        """What a misspelt or unfinished name may be, likeliest first."""
        return likeliest(self.scored(text), kinds)

    def scored(self, text: str) -> Scored:
        from rapidfuzz import fuzz, process

        key = fold(text)[:MAX_NAME]
        cutoff = _CLOSE if key.isascii() else _CLOSE_IN_FEW_CHARACTERS
        hits = process.extract(key, self._without_ids, scorer=fuzz.ratio, score_cutoff=cutoff, limit=30)
        scores = {spelling: score for spelling, score, _ in hits}
        if len(key.encode()) >= 3:
            first = bisect_left(self._without_ids, key)
            begun = (each for each in self._without_ids[first : first + 30] if each.startswith(key))
            scores |= {each: max(scores.get(each, 0), _UNFINISHED) for each in begun}
        ranked = sorted(scores, key=lambda spelling: (-scores[spelling], spelling))
        return [(scores[spelling], each) for spelling in ranked for each in self.table[spelling]]


def likeliest(scored: Scored, kinds: Kinds, *, is_real: bool = False) -> list[Entity]:
    """A real name of another set is no slip of the hand, so what shares one character with it is no guess."""
    fitting = [(score, each) for score, each in scored if isinstance(each, kinds) and (score >= _CLOSE or not is_real)]
    found = {each.id: each for score, each in fitting if score >= fitting[0][0] - _NEARLY_AS_CLOSE}
    return [*found.values()][:_MOST_CHOICES]


def form_of(unit: Unit, key: str) -> Form | None:
    for form in unit.forms:
        if key in map(fold, (form.id, *form.names.values())):
            return form
    return None


def name_of_form(form: Form, lang: Lang) -> str:
    return form.names.get(lang) or form.names.get("en", form.id)


_lexicons: WeakKeyDictionary[GameSet, Lexicon] = WeakKeyDictionary()


def lexicon(game: GameSet) -> Lexicon:
    if game not in _lexicons:
        _lexicons[game] = Lexicon(game)
    return _lexicons[game]


def _add(table: dict[str, tuple[Entity, ...]], pairs: Iterable[tuple[str, Entity]]) -> None:
    """A spelling that is already taken keeps its meaning. A trait may share one with a unit or an item."""
    added: dict[str, dict[str, Entity]] = {}
    for name, entity in pairs:
        key = fold(name)
        if key and all(isinstance(each, Trait) != isinstance(entity, Trait) for each in table.get(key, ())):
            added.setdefault(key, {})[entity.id] = entity
    for key, entities in added.items():
        table[key] = (*table.get(key, ()), *entities.values())


def _variants(entity: Entity) -> Iterator[str]:
    for name in entity.names.values():
        if " (" in name:
            yield name.partition(" (")[0]
        if "&" in name:
            yield name.replace("&", " and ")
        if name.startswith("The ") and not isinstance(entity, Trait):
            yield name.removeprefix("The ")


def _emblem_names(trait: Trait) -> Iterator[str]:
    return (start + word for start in (*trait.names.values(), *trait.nicknames) for word in _EMBLEM_WORDS)


def _derived(game: GameSet) -> Iterator[tuple[str, Entity]]:
    """Short forms such as `bramble`, `Void spat` and `rad ie`."""
    by_name = {fold(item.names.get("en", "")): item for item in game.pack.items}
    traits = {fold(word) for trait in game.pack.traits for word in trait.names.get("en", "").split()}
    named: list[Unit | Item] = [*game.shop_units, *game.pack.items]
    for each in named:
        name = each.names.get("en", "")
        if isinstance(each, Item) and each.kind == "emblem" and each.trait in game.traits:
            bare = (word for word in _EMBLEM_WORDS if len(word) > 1)
            yield from ((name, each) for name in (*bare, *_emblem_names(game.traits[each.trait])))
        elif base := name.startswith("Radiant ") and by_name.get(fold(name.removeprefix("Radiant "))):
            for end in (*base.names.values(), *base.nicknames):
                yield from ((word + end, each) for word in _RADIANT_WORDS if word.isascii() == end.isascii())
        else:
            # A rare item's first word is often a champion's name.
            rare = isinstance(each, Item) and each.kind not in _COMMON_ITEMS
            words = [word for word in name.split()[-1 if rare else 0 :] if len(word) > 3 and fold(word) not in traits]
            yield from ((form, each) for word in words for form in (word, word.removesuffix("'s")))
            if "'s " in name:
                yield name.replace("'s ", " "), each
