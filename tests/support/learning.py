"""Made-up metagames, and teams to try on them."""

import copy

from hexcoach.engine.game.gameset import GameSet
from hexcoach.engine.game.team import Piece, Team, count_traits
from hexcoach.engine.knowledge.from_matches.meta import MatchMeta
from hexcoach.index.fitting.fit import fit_digest
from hexcoach.index.packs.shipped import load_pack
from hexcoach.index.priors import pack_meta
from support.matches import lines_of, table_of

PACK = load_pack(16)
GAME = GameSet(PACK)
LINES = lines_of(PACK, 4)


def fitted(matches, pack=PACK):
    return fit_digest(table_of(matches), pack, "made up")


def meta_of(digest, game=GAME):
    return MatchMeta(game, digest, "corpus", pack_meta(game))


def team(*units, game=GAME, **known):
    """A unit is an id, or (id, stars, item ids...)."""
    specs = [(unit, None) if isinstance(unit, str) else unit for unit in units]
    pieces = tuple(Piece(game.units[id], star, tuple(game.items[i] for i in items)) for id, star, *items in specs)
    return Team(game=game, pieces=pieces, traits=count_traits(game, pieces), **known)


def players(matches):
    return [player for match in matches for player in match["info"]["participants"]]


def units_only(matches):
    """As some tools export them."""
    matches = copy.deepcopy(matches)
    for player in players(matches):
        player["units"] = [{"character_id": unit["character_id"]} for unit in player["units"]]
    return matches


def comp_of(meta, line):
    return max(meta.comps, key=lambda comp: len(set(comp.units) & set(line[0])))
