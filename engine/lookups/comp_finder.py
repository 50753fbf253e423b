"""Finds a comp from what a player types: its name in any language, a part of that, its carry, or any of its units."""

from collections.abc import Sequence

from msgspec import Struct, structs

from ..errors import Refusal
from ..explorer.terms import Term, terms_of
from ..game.gameset import GameSet, Lang
from ..game.pack import Entity, Trait, Unit
from ..game.team import Piece, count_traits
from ..knowledge.comp_names import main_trait
from ..knowledge.comp_profiles import is_playable
from ..knowledge.from_matches.meta import MatchMeta
from ..knowledge.library import Library
from ..knowledge.meta import Comp, Meta
from ..messages import comp_page as say
from ..messages.findings.reading import ANY_SET, ONE_SET
from ..reading.names import fold, game_of, lexicon

SIMILAR_SHOWN = 5
# How well a word describes a comp.
_DEFINES, _LEADS, _APPEARS = 3, 2, 1
_MADE_UP = 1.5  # taken off, so that a real comp that gives a unit items comes before one made up around it
_SHORTEST_PART = 3  # of a name, in bytes: three letters or one Chinese character
_SURELY_MEANT = 80  # how alike a misspelt name must be, out of 100


class FoundComp(Struct, frozen=True):
    game: GameSet
    meta: Meta
    comp: Comp
    similar: Sequence[Comp]  # others that fit, best first
    is_loose: bool  # no word names its main carry or trait


def find_comp(library: Library, name: str, set: int | None, lang: Lang) -> FoundComp:
    """Of comps that fit alike, the most played. Without `set`, the newest set in which the name fits best."""
    games = [game_of(library.games, set, lang)] if set is not None else library.games.values()
    strange: list[tuple[GameSet, _Words]] = []
    fitting: list[FoundComp] = []
    # A set is slow to load, so those that know every word come first. A guide's title may need the others.
    for game in games:
        words = _words(name, game)
        if not all(word.meanings for word in words.parts):
            strange.append((game, words))
        elif found := _best(game, library.meta(game.number), name, words):
            if len(words.parts) + len(words.styles) == 1 or _is_called(found.comp, fold(name)):
                return found
            fitting.append(found)
    fitting = fitting or [
        found for game, words in strange if (found := _best(game, library.meta(game.number), name, words))
    ]
    if fitting:
        return min(fitting, key=lambda found: (not _is_called(found.comp, fold(name)), found.is_loose))
    where = ANY_SET(lang) if set is None else ONE_SET(lang, set=set)
    raise Refusal("unknown_comp", say.NO_SUCH_COMP(lang, name=name, where=where))


class _Words(Struct, frozen=True):
    styles: Sequence[str]
    parts: Sequence[Term]


def _words(name: str, game: GameSet) -> _Words:
    styles = say.styles_in(name)
    for pattern in (*say.STYLE_WORDS.values(), say.FILLER_WORDS):
        name = pattern.sub(" ", name)
    parts: list[Term] = []
    for term in terms_of(name, game):
        if term.kind == "unknown" and term.touches and parts and not parts[-1].meanings:
            parts[-1] = Term("unknown", parts[-1].text + term.text)  # Chinese comes a character at a time
        elif term.kind in ("name", "unknown", "not"):
            named = tuple(each for each in term.meanings if isinstance(each, Unit | Trait))
            parts.append(structs.replace(term, meanings=named))
    return _Words(styles, parts)


def _best(game: GameSet, meta: Meta, name: str, words: _Words) -> FoundComp | None:
    exact = _called(game, meta, fold(name))
    parts = [(term.text, term.meanings or _misspelt(term.text, game)) for term in words.parts]
    fits = [
        (comp, [_fit(game, comp, *part) for part in parts])
        for comp in meta.comps
        if all(style == comp.style for style in words.styles) and (parts or words.styles)
    ]
    fits = [(comp, scores) for comp, scores in fits if all(scores)]
    fits.sort(key=lambda fit: (_MADE_UP * (fit[0].origin == "made_up") - sum(fit[1]), -fit[0].share))
    if not (exact or fits):
        return None
    comp = exact or fits[0][0]
    similar = [other for other, _ in fits if other.names != comp.names][:SIMILAR_SHOWN]
    return FoundComp(game, meta, comp, similar, not exact and max(fits[0][1], default=_DEFINES) < _DEFINES)


def _called(game: GameSet, meta: Meta, key: str) -> Comp | None:
    """Advice names variants too, such as "Ionia Yunara + Sett", which no list shows. They have their comp's record."""
    variants = meta.digest.variants.comps if isinstance(meta, MatchMeta) else ()
    named = (comp for comp in (*meta.comps, *variants) if _is_called(comp, key))
    comp = next((comp for comp in named if is_playable(game, comp)), None)
    if comp is None or comp.origin != "matches":
        return comp
    return structs.replace(comp, tally=next((each.tally for each in meta.comps if each.family == comp.family), None))


def _is_called(comp: Comp, key: str) -> bool:
    return key in map(fold, comp.names.values())


def _misspelt(text: str, game: GameSet) -> Sequence[Entity]:
    scored = [(score, each) for score, each in lexicon(game).scored(text) if isinstance(each, Unit | Trait)]
    return [each for score, each in scored if score >= max(_SURELY_MEANT, scored[0][0])]


def _fit(game: GameSet, comp: Comp, text: str, meanings: Sequence[Entity]) -> int:
    scores = [_part_played(game, comp, each) for each in meanings]
    key = fold(text)
    is_telling = any(scores) or len(key.encode()) >= _SHORTEST_PART
    if any(key in (fold(name) if is_telling else map(fold, name.split())) for name in comp.names.values()):
        return _DEFINES if max(scores, default=_DEFINES) > _APPEARS else _LEADS
    return max(scores, default=0)


def _part_played(game: GameSet, comp: Comp, entity: Entity) -> int:
    builds = (*comp.carries, *comp.tanks)
    if isinstance(entity, Trait):
        units = [game.units[id] for id in comp.units]
        if count_traits(game, map(Piece, units)).get(entity.id, 0) < min(entity.tiers, default=1):
            return 0
        return _DEFINES if main_trait(game, units)[0] == entity.id else _APPEARS
    if entity.id == comp.units[0]:
        return _DEFINES
    if any(entity.id == build.unit for build in builds):
        return _LEADS
    return _APPEARS if entity.id in comp.units else 0
