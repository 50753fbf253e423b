"""The tier list."""

from collections.abc import Sequence

from ..answers import TierComp, TierList
from ..errors import Refusal
from ..game.gameset import GameSet, Lang
from ..knowledge.counts import count, tallies
from ..knowledge.digest import Digest
from ..knowledge.from_matches.meta import MatchMeta
from ..knowledge.library import Library
from ..knowledge.meta import Comp, Tally
from ..messages.prose import learned as say
from ..messages.voice import Phrase
from ..reading.names import game_of
from ..reading.planner_codes import planner_code
from ..report import Build

TIERS = ((4.3, "S"), (4.45, "A"), (4.65, "B"), (4.9, "C"), (9.0, "D"))  # the worst average place of each
UNRATED = "?"
MIN_GAMES = 30

_EVEN_PLACE = 4.5
_EVEN_GAMES = 60  # a record is ranked as if it had this many more games, all average
_EFFECT_SAY = 0.3  # a record that rests on rich boards counts for less than one made on cheap boards
_RARE = 0.01  # a comp played less than this is mostly played when it falls into one's lap
_RARE_HANDICAP = 0.25  # places, at its rarest


def tier_list(library: Library, set: int | None, patch: str | None, region: str | None, lang: Lang) -> TierList:
    """Best first. Without matches, the comps that the solver finds, unrated."""
    game = game_of(library.games, set, lang)
    meta = library.meta(game.number)
    digest = meta.digest if isinstance(meta, MatchMeta) else None
    if digest and digest.comps:
        patch = _one_of(digest.patches, patch, say.NO_SUCH_PATCH, game, lang)
        region = _one_of(digest.regions, region, say.NO_SUCH_REGION, game, lang)
        rows = _rated(game, meta.comps, digest, patch, region, lang)
    elif patch or region:
        raise Refusal("no_matches", say.NO_MATCHES(lang, set=game.number))
    else:
        heads = {comp.family: comp for comp in reversed(meta.comps)}
        rows = [_row(game, heads[family], UNRATED, None, 0, lang) for family in sorted(heads)]
    ids = [id for row in rows for id in (*row.units, *_ids((*row.carries, *row.tanks)))]
    return TierList(
        set=game.number,
        patch=patch or None,
        region=region or None,
        patches=list(digest.patches) if digest else [],
        regions=list(digest.regions) if digest else [],
        comps=rows,
        basis=meta.basis,
        names={id: game.names[lang][id] for id in ids},
    )


def _rated(
    game: GameSet, comps: Sequence[Comp], digest: Digest, patch: str | None, region: str | None, lang: Lang
) -> list[TierComp]:
    boards = count(digest, patch=patch, region=region).boards
    if not boards:
        raise Refusal("no_matches", say.NO_MATCHES_THERE(lang, set=game.number, region=region, patch=patch))
    played, _ = tallies(digest, patch=patch, region=region)

    def standing(comp: Comp) -> tuple[bool, float]:
        tally = played[comp.family]
        place = (tally.avg_place * tally.games + _EVEN_PLACE * _EVEN_GAMES) / (tally.games + _EVEN_GAMES)
        place += _EFFECT_SAY * comp.effect.delta if comp.effect and not comp.effect.thin else 0
        return tally.games < MIN_GAMES, place + _RARE_HANDICAP * max(0, 1 - tally.games / boards / _RARE)

    rows = []
    for comp in sorted((comp for comp in comps if comp.family in played), key=standing):
        thin, place = standing(comp)
        tier = UNRATED if thin else next(tier for worst, tier in TIERS if place <= worst)
        tally = played[comp.family]
        rows.append(_row(game, comp, tier, tally, tally.games / boards, lang))
    return rows


def _row(game: GameSet, comp: Comp, tier: str, tally: Tally | None, share: float, lang: Lang) -> TierComp:
    return TierComp(
        name=comp.names[lang],
        tier=tier,
        units=list(comp.units),
        games=tally.games if tally else 0,
        share=round(share, 4),
        avg_place=tally.avg_place if tally else None,
        top4=tally.top4 if tally else None,
        win=tally.win if tally else None,
        carries=comp.carries,
        tanks=comp.tanks,
        planner_code=planner_code(game, comp.units),
    )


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


def _ids(builds: Sequence[Build]) -> list[str]:
    return [id for build in builds for id in (build.unit, *build.items)]
