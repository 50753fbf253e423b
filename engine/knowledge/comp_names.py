"""Comps' names, as players say them, and the level at which each rolls."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, count

from ..game.gameset import GameSet, Lang
from ..game.pack import Unit
from ..game.team import Piece, count_traits
from ..messages.prose import learned as say
from ..messages.voice import Phrase

LANGS: tuple[Lang, ...] = ("en", "zh")
REROLL_LEVELS = {1: 5, 2: 6, 3: 7}  # by the carry's cost: the last level at which the shop is rich in it
FAST_EIGHT, FAST_NINE = 8, 9
_OWN_TRAIT, _OTHER_TRAIT = 3, 4  # how deep a trait must be to name a comp, if the carry has it and if not
_MOST_MARKS = 3  # units in a variant's name

Names = dict[str, str]


def roll_level(units: Sequence[Unit], reroll: bool) -> int:
    """`units` starts with the carry, and `reroll` says whether the comp takes it to three stars."""
    carry = units[0]
    if reroll and carry.cost in REROLL_LEVELS:
        return REROLL_LEVELS[carry.cost]
    return FAST_NINE if carry.cost >= 5 or 2 * sum(unit.cost >= 5 for unit in units) > len(units) else FAST_EIGHT


def comp_names(game: GameSet, units: Sequence[Unit], level: int) -> Names:
    """The main trait and the carry, which comes first in `units`. With no deep trait, how it is played."""
    carry, (trait, depth) = units[0], main_trait(game, units)
    if trait and depth >= (_OWN_TRAIT if trait in carry.traits else _OTHER_TRAIT):
        return trait_and_carry(game, trait, carry)
    if level < FAST_EIGHT:
        phrase = say.REROLL
    elif level == FAST_NINE:
        phrase = say.FAST_NINE
    elif trait in carry.traits:
        return trait_and_carry(game, trait, carry)
    else:
        phrase = say.FLEX
    return by_carry(game, phrase, carry)


def by_carry(game: GameSet, phrase: Phrase, carry: Unit) -> Names:
    return {lang: phrase(lang, carry=game.names[lang][carry.id]) for lang in LANGS}


def trait_and_carry(game: GameSet, trait: str, carry: Unit) -> Names:
    """Namesakes are told apart by a trait in brackets, which need not be said twice."""
    both = {lang: (game.names[lang][trait], game.names[lang][carry.id]) for lang in LANGS}
    return {lang: f"{first} {second.removesuffix(f' ({first})')}" for lang, (first, second) in both.items()}


def main_trait(game: GameSet, units: Sequence[Unit]) -> tuple[str | None, int]:
    """With the count at which its tier starts. Depth tells most, then being the carry's, then being nearly whole."""
    counts = count_traits(game, [Piece(unit) for unit in units])
    reached = {id: max((tier for tier in game.traits[id].tiers if tier <= n), default=0) for id, n in counts.items()}

    def prominence(id: str) -> float:
        members = sum(id in unit.traits for unit in game.shop_units)
        return reached[id] + 1.5 * (id in units[0].traits) + 2 * min(counts[id] / members, 1)

    active = [id for id in counts if reached[id] and sum(id in unit.traits for unit in units) > 1]
    trait = max(active, key=prominence, default=None)
    return trait, reached[trait] if trait else 0


class NameBook:
    """Hands out names so that each stands for one board, in every language."""

    def __init__(self, game: GameSet) -> None:
        self._game = game
        self._boards: dict[str, Sequence[str]] = {}

    def claim(self, names: Names, units: Sequence[str]) -> Names:
        """A name that is taken gains the units that set this board apart from the first of that name."""
        first = next((self._boards[key] for key in _keys(names) if key in self._boards), units)
        options = chain([names], self._variants(names, units, first))
        chosen = next(each for each in options if self._boards.keys().isdisjoint(_keys(each)))
        self.note(chosen, units)
        return chosen

    def note(self, names: Names, units: Sequence[str]) -> None:
        self._boards.update(dict.fromkeys(_keys(names), units))

    def _variants(self, names: Names, units: Sequence[str], first: Sequence[str]) -> Iterator[Names]:
        added = [(say.WITH_UNIT, id) for id in units if id not in first]
        dropped = [(say.WITHOUT_UNIT, id) for id in first if id not in units]
        for size in range(1, _MOST_MARKS + 1):
            for marks in combinations(added + dropped, size):
                marked = names
                for phrase, id in marks:
                    marked = {lang: phrase(lang, comp=marked[lang], unit=self._game.names[lang][id]) for lang in LANGS}
                yield marked
        for number in count(2):
            yield {lang: f"{names[lang]} ({number})" for lang in LANGS}


def _keys(names: Names) -> list[str]:
    return [name.casefold() for name in names.values()]
