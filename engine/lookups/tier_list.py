"""The tier list."""

from collections.abc import Callable, Sequence
from math import inf

from msgspec import structs

from ..answers import TierComp, TierList, TierOrder
from ..errors import Refusal
from ..game.gameset import GameSet, Lang
from ..knowledge.counts import ALL_PATCHES, tallies
from ..knowledge.from_matches.meta import MatchMeta
from ..knowledge.library import Library
from ..knowledge.meta import Comp, Standing, Tally
from ..messages.prose import learned as say
from ..messages.voice import Phrase
from ..reading.names import game_of
from ..reading.planner_codes import planner_code
from ..report import Style

TIERS = ((4.3, "S"), (4.45, "A"), (4.65, "B"), (4.9, "C"), (9.0, "D"))  # the worst average place of each
UNRATED = "?"
MIN_GAMES = 30
FULL_LIST = 20  # without matches, made-up comps fill a shorter list up to this
RARE = 0.005  # a comp on fewer boards is mostly played when it falls into one's lap, which flatters its record

# A rate from a few games would top any list, so the rated comps come first in each order by a rate.
_ORDERS: dict[TierOrder, Callable[[TierComp], tuple[float | str, ...]]] = {
    "tier": lambda row: (),
    "name": lambda row: (row.name.casefold(),),
    "play": lambda row: (row.level,),
    "games": lambda row: (-row.games,),
    "played": lambda row: (-row.share,),
    "average": lambda row: (),
    "top4": lambda row: (row.tier == UNRATED, -(row.top4 or 0)),
    "wins": lambda row: (row.tier == UNRATED, -(row.win or 0)),
}


def tier_list(
    library: Library,
    set: int | None,
    patch: str | None,
    region: str | None,
    lang: Lang,
    sort: TierOrder = "tier",
    style: Style | None = None,
) -> TierList:
    """By default the rated comps by average place, then those too rare to rate, then those without a record."""
    game = game_of(library.games, _set_with_matches(library, patch, region) if set is None else set, lang)
    meta = library.meta(game.number)
    digest = meta.digest if isinstance(meta, MatchMeta) else None
    comps, boards = meta.comps, 0
    if digest and digest.comps:
        if patch != ALL_PATCHES:
            patch = _one_of(digest.patches, patch, say.NO_SUCH_PATCH, game, lang)
        region = _one_of(digest.regions, region, say.NO_SUCH_REGION, game, lang)
        there = {cell.patch for cell in digest.cells if region in (None, cell.region)}
        if patch not in (None, ALL_PATCHES, *there):
            raise Refusal("no_matches", say.NO_MATCHES_THERE(lang, set=game.number, region=region, patch=patch))
        if patch or region:
            played, _ = tallies(digest, patch=patch, region=region)
            comps = [structs.replace(comp, tally=played[comp.family]) for comp in comps if comp.family in played]
        comps = [comp for comp in comps if comp.tally or comp.origin != "matches"]
        patch = patch or next((each for each in reversed(digest.patches) if each in there), None)
        cells = [cell for cell in digest.cells if patch in (None, ALL_PATCHES, cell.patch)]
        boards = sum(cell.boards for cell in cells if region in (None, cell.region))
    elif patch or region:
        raise Refusal("no_matches", say.NO_MATCHES(lang, set=game.number))
    real = [comp for comp in comps if comp.origin != "made_up"]
    room = 0 if digest and digest.comps else max(FULL_LIST - len(real), 0)
    rows = [tier_comp(game, comp, lang) for comp in real + [comp for comp in comps if comp.origin == "made_up"][:room]]
    rows = [row for row in rows if style in (None, row.style)]
    rows.sort(key=lambda row: (_ORDERS[sort](row), row.tier == UNRATED, row.origin == "made_up", row.avg_place or inf))
    return TierList(
        set=game.number,
        patch=patch or None,
        region=region or None,
        patches=list(digest.patches) if digest else [],
        regions=list(digest.regions) if digest else [],
        comps=rows,
        basis=meta.basis,
        names={id: game.names[lang][id] for row in rows for id in ids_in(row)},
        boards=boards,
    )


def tier_comp(game: GameSet, comp: Comp, lang: Lang) -> TierComp:
    tally, record = comp.tally, comp.tally or comp.standing
    return TierComp(
        name=comp.names[lang],
        tier=_tier(record),
        units=list(comp.units),
        games=record.games if record else 0,
        share=record.share if record else 0,
        avg_place=record.avg_place if record else None,
        top4=tally.top4 if tally else None,
        win=tally.win if tally else None,
        carries=comp.carries,
        tanks=comp.tanks,
        planner_code=planner_code(game, comp.units),
        stars=comp.stars,
        style=comp.style,
        level=comp.level,
        origin=comp.origin,
        source=comp.source,
    )


def ids_in(row: TierComp) -> list[str]:
    return [*row.units, *(id for build in (*row.carries, *row.tanks) for id in build.items)]


def _set_with_matches(library: Library, patch: str | None, region: str | None) -> int | None:
    """A patch's number starts with its set's, and only a set with matches has patches or regions."""
    if not (patch or region):
        return None
    named = (number for number in library.games if (patch or "").strip().startswith(f"{number}."))
    return next(named, None) or next((number for number in library.games if library.meta(number).basis.matches), None)


def _tier(tally: Tally | Standing | None) -> str:
    if tally is None or tally.games < MIN_GAMES or tally.share < RARE:
        return UNRATED
    return next(tier for worst, tier in TIERS if tally.avg_place <= worst)


def _one_of(known: Sequence[str], asked: str | None, refusal: Phrase, game: GameSet, lang: Lang) -> str | None:
    """In any letter case; a region may lack its number, as players say it."""
    wanted = (asked or "").strip().lower()
    if not wanted:
        return None
    found = [each for each in known if each == wanted] or [
        each for each in known if each.rstrip("0123456789") == wanted
    ]
    if len(found) != 1:
        raise Refusal("no_matches", refusal(lang, set=game.number, asked=asked, known=", ".join(known) or "-"))
    return found[0]
