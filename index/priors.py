"""Advice for a set without matches, with the priors that ship for it."""

from functools import cache
from pathlib import Path

import msgspec

from ..engine.game.gameset import GameSet
from ..engine.knowledge.from_pack.meta import PackMeta
from ..engine.knowledge.layouts import HexCounts
from ..engine.knowledge.priors import Priors

PRIORS_FILE = Path(__file__).parent / "data" / "priors.json"
LAYOUTS_FILE = PRIORS_FILE.with_name("layouts.json")


def pack_meta(game: GameSet) -> PackMeta:
    return PackMeta(game, shipped_priors(), _shipped_hexes())


@cache
def shipped_priors() -> Priors:
    """`python -m hexcoach.index.carryover` builds them."""
    return msgspec.json.decode(PRIORS_FILE.read_bytes(), type=Priors)


@cache
def _shipped_hexes() -> HexCounts:
    """`python -m hexcoach.index.carryover.layouts` counts them."""
    return msgspec.json.decode(LAYOUTS_FILE.read_bytes(), type=HexCounts)
