"""From the names in conditions to ids, and from ids back to words."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import structs

from ..errors import Refusal
from ..game.board import ITEM_SLOTS
from ..game.gameset import GameSet, Lang
from ..game.pack import Item, Trait, Unit
from ..messages import explore as say
from ..messages.punctuation import LIST_COMMA, counted
from ..messages.voice import Phrase
from ..queries import Condition, Split
from ..reading.names import Kinds, fold, in_sets, lexicon, likeliest, sets_with
from .source import ID_JOINER, Coverage

_Named = TypeVar("_Named", Unit, Trait, Item)
_KIND_WORDS: dict[type, Phrase] = {Unit: say.SPLITS["unit"], Item: say.SPLITS["item"], Trait: say.SPLITS["trait"]}
_FIELDS_THAT_GO_TOGETHER = (
    ({"unit"}, {"star", "items", "emblem"}),
    ({"items"}, {"emblem"}),
    ({"emblem"}, set[str]()),
    ({"trait"}, {"count"}),
    *(({name}, set[str]()) for name in ("level", "comp", "patch", "region")),
)


def with_pack_ids(condition: Condition, game: GameSet, lang: Lang) -> Condition:
    """In one form, so that two ways to say a thing compare equal. Comps, patches and regions are left as they are."""
    given = {name for name, value in structs.asdict(condition).items() if value} - {"or_more", "negated"}
    if not any(needed <= given <= needed | optional for needed, optional in _FIELDS_THAT_GO_TOGETHER):
        raise Refusal("bad_filter", say.ONE_SUBJECT(lang, fields=", ".join(sorted(given)) or "-"))
    items = [_find(Item, name, game, lang).id for name in condition.items]
    if condition.emblem:
        items.append(_emblem(condition.emblem, game, lang))
    check_range(len(items) or 1, ITEM_SLOTS, say.ITEMS_NOUN, lang)
    trait = _find(Trait, condition.trait, game, lang) if condition.trait else None
    return structs.replace(
        condition,
        unit=condition.unit and _find(Unit, condition.unit, game, lang).id,
        items=tuple(sorted(items)),
        emblem="",
        trait=trait.id if trait else "",
        count=min(trait.tiers, default=1) if trait and condition.count is None else condition.count,
        or_more=condition.or_more and bool(condition.star or condition.level),
    )


def with_match_ids(condition: Condition, coverage: Coverage, set: int, lang: Lang) -> Condition:
    """Comps, patches and regions are known only to the matches."""
    if condition.comp:
        return structs.replace(condition, comp=_comp(condition.comp, coverage, set, lang))
    if condition.patch:
        return structs.replace(condition, patch=known_patch(condition.patch, coverage, set, lang))
    if asked := fold(condition.region):
        found = [each for each in coverage.regions if asked in (each, each.rstrip("0123456789"))]
        return structs.replace(condition, region=_only(found, condition.region, "region", coverage.regions, set, lang))
    return condition


def known_patch(asked: str, coverage: Coverage, set: int, lang: Lang) -> str:
    known = coverage.basis.patches
    return _only([each for each in known if each == asked.strip()], asked, "patch", known, set, lang)


def describe(where: Iterable[Condition], game: GameSet, coverage: Coverage, lang: Lang) -> str:
    def words(condition: Condition) -> str:
        names = game.names[lang]
        items = say.WITH_ITEM(lang).join(counted(names[id] for id in condition.items))
        if condition.unit:
            unit = names[condition.unit]
            if condition.star:
                unit = (say.STARRED_OR_MORE if condition.or_more else say.STARRED)(lang, star=condition.star, unit=unit)
            return say.HOLDING(lang, unit=unit, items=items) if items else unit
        if items:
            return say.ANYWHERE(lang, items=items)
        if condition.trait:
            return say.TRAIT(lang, count=condition.count, trait=names[condition.trait])
        if condition.level:
            return (say.LEVEL_OR_MORE if condition.or_more else say.LEVEL)(lang, level=condition.level)
        if condition.comp:
            return say.COMP(lang, comp=row_names([condition.comp], "comp", game, coverage, lang)[0])
        return say.PATCH(lang, patch=condition.patch) if condition.patch else say.REGION(lang, region=condition.region)

    def opposite(condition: Condition) -> str:
        if condition.trait:
            return say.FEWER_OF_TRAIT(lang, count=condition.count, trait=game.names[lang][condition.trait])
        return say.NOT(lang, condition=words(condition))

    parts = [opposite(each) if each.negated else words(each) for each in where]
    return say.AND(lang).join(parts) or say.EVERY_BOARD(lang)


def row_names(ids: Sequence[str], by: Split, game: GameSet, coverage: Coverage, lang: Lang) -> list[str]:
    """An id that the pack lacks is its own name."""
    names = game.names[lang]
    if by == "comp":
        names = {comp["en"]: comp.get(lang, comp["en"]) for comp in coverage.comps}
    elif by == "rivals":
        names = {id: phrase(lang) for id, phrase in say.RIVALS.items()}
    elif by == "build":
        return [say.WITH_ITEM(lang).join(counted(names.get(item, item) for item in id.split(ID_JOINER))) for id in ids]
    elif by == "trait":
        tiers = [id.rpartition(ID_JOINER) for id in ids]
        return [say.TIER(lang, count=count, trait=names.get(trait, trait)) for trait, _, count in tiers]
    elif by in ("star", "level"):
        return [(say.STARS if by == "star" else say.LEVEL)(lang, star=id, level=id) for id in ids]
    return [names.get(id, id) for id in ids]


def check_range(value: int, most: int, what: Phrase, lang: Lang) -> int:
    if not 1 <= value <= most:
        raise Refusal("bad_filter", say.OUT_OF_RANGE(lang, what=what(lang), most=most, value=value))
    return value


class UnknownName(Refusal):
    def __init__(self, name: str, kinds: Kinds, game: GameSet, lang: Lang, other_games: Iterable[GameSet] = ()) -> None:
        self._asked, names, sets = (name, kinds, game, lang), lexicon(game), sets_with(other_games, name, kinds)
        if trait := names.missing_emblems.get(fold(name)):
            super().__init__("unknown_name", say.NO_EMBLEM(lang, set=game.number, trait=game.names[lang][trait.id]))
            return
        close = [game.names[lang][each.id] for each in likeliest(names.scored(name), kinds, is_real=bool(sets))]
        hint = in_sets(sets, lang) + (say.DID_YOU_MEAN(lang, choices=LIST_COMMA[lang].join(close)) if close else "")
        kind = _KIND_WORDS[kinds[0]] if len(kinds) == 1 else say.ANY_KIND
        super().__init__("unknown_name", say.UNKNOWN_NAME(lang, set=game.number, kind=kind(lang), name=name, hint=hint))

    def among(self, games: Iterable[GameSet]) -> "UnknownName":
        """Saying which of these sets have the name."""
        return UnknownName(*self._asked, games)


def ambiguous_name(name: str, choices: Iterable[str], lang: Lang) -> Refusal:
    return Refusal("ambiguous_name", say.AMBIGUOUS(lang, name=name, choices=LIST_COMMA[lang].join(choices)))


def _find(kind: type[_Named], name: str, game: GameSet, lang: Lang) -> _Named:
    if isinstance(known := game.by_id(name), kind):
        return known
    found = [each for each in lexicon(game).meanings(fold(name), (kind,)) if isinstance(each, kind)]
    if len(found) > 1:
        raise ambiguous_name(name, [game.names[lang][each.id] for each in found], lang)
    if not found:
        raise UnknownName(name, (kind,), game, lang)
    return found[0]


def _emblem(name: str, game: GameSet, lang: Lang) -> str:
    if not lexicon(game).meanings(fold(name), (Trait,)):
        return _find(Item, name, game, lang).id
    trait = _find(Trait, name, game, lang).id
    emblems = [item.id for item in game.items.values() if item.kind == "emblem" and item.trait == trait]
    if not emblems:
        raise Refusal("unknown_name", say.NO_EMBLEM(lang, set=game.number, trait=game.names[lang][trait]))
    return emblems[0]


def _comp(asked: str, coverage: Coverage, set: int, lang: Lang) -> str:
    """By its whole name in any language, or by words that the name of only one comp has."""
    if any(asked == comp["en"] for comp in coverage.comps):
        return asked
    words = [fold(word) for word in asked.split()]
    spelt = [(comp, [fold(name) for name in comp.values()]) for comp in coverage.comps]
    found = [comp for comp, names in spelt if fold(asked) in names] or [
        comp for comp, names in spelt if any(all(word in name for word in words) for name in names)
    ]
    shown = {comp.get(lang, comp["en"]): comp["en"] for comp in coverage.comps}
    return shown[_only([comp.get(lang, comp["en"]) for comp in found], asked, "comp", list(shown), set, lang)]


def _only(found: list[str], asked: str, kind: Split, known: Sequence[str], set: int, lang: Lang) -> str:
    if len(found) > 1:
        raise ambiguous_name(asked, found, lang)
    if not found:
        hint = say.IT_HAS(lang, choices=LIST_COMMA[lang].join(known)) if known else ""
        raise Refusal("no_matches", say.UNKNOWN_NAME(lang, set=set, kind=say.SPLITS[kind](lang), name=asked, hint=hint))
    return found[0]
