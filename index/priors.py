"""Advice for a set without matches, with the priors that ship for it."""

from functools import cache
from pathlib import Path

import msgspec

from ..engine.game.gameset import GameSet
from ..engine.knowledge.from_pack.meta import PackMeta
from ..engine.knowledge.priors import Priors

PRIORS_FILE = Path(__file__).parent / "data" / "priors.json"


def pack_meta(game: GameSet) -> PackMeta:
    return PackMeta(game, shipped_priors())


@cache
def shipped_priors() -> Priors:
    """`python -m hexcoach.index.carryover` builds them."""
    return msgspec.json.decode(PRIORS_FILE.read_bytes(), type=Priors)
