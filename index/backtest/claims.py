"""Whether the effects that a digest claims show again in other matches."""

from collections.abc import Callable

import numpy as np
from msgspec import Struct

from ...engine.game.gameset import GameSet
from ...engine.knowledge.digest import Digest
from ...engine.report import Effect
from ..fitting.boards import Array, resolve
from ..fitting.effects import (
    ENOUGH_GAMES,
    MIN_GAMES,
    Z_95,
    Contrasts,
    comp_contrasts,
    item_contrasts,
    on_newest_patch,
    unit_contrasts,
)
from ..fitting.recount import comps_played
from ..matches.table import MatchTable


class ClaimScore(Struct, frozen=True):
    """Of the effects that are claimed: not thin, and with an interval that leaves out zero."""

    claims: int
    same_sign: float
    within: float  # of the claim, given the noise on both sides; 0.95 if the intervals are honest
    size: float  # the slope of the unseen effects on the claimed ones; 1 if they are not overstated


def check_claims(digest: Digest, unseen: MatchTable, game: GameSet) -> dict[str, ClaimScore]:
    """For comps, units and items. A kind with no claim is left out."""
    boards = resolve(unseen, game, digest.vocabulary)
    played = comps_played(boards, digest.variants)
    unit_builds = [digest.unit_builds[id] for id in digest.vocabulary.units]
    items = [each.item_effects.get(id) for each in unit_builds for id in digest.vocabulary.items]
    comps, enough = len(digest.comps), ENOUGH_GAMES // 4  # the unseen matches are a quarter as many

    def check(effects: list[Effect | None], measure: Callable[[Array | slice], Contrasts]) -> ClaimScore | None:
        return _check(effects, on_newest_patch(boards, measure, enough))

    checks = {
        "comps": check(
            [c.effect for c in digest.comps], lambda rows: comp_contrasts(boards[rows], played[rows], comps)
        ),
        "units": check([each.effect for each in unit_builds], lambda rows: unit_contrasts(boards[rows])),
        "items": check(items, lambda rows: item_contrasts(boards[rows], played[rows])),
    }
    return {kind: check for kind, check in checks.items() if check}


def _check(effects: list[Effect | None], unseen: Contrasts) -> ClaimScore | None:
    rows = [
        (effect.delta, (effect.high - effect.low) / 2, unseen.estimate[index], unseen.variance[index])
        for index, effect in enumerate(effects)
        if effect and not effect.thin and effect.low * effect.high > 0 and unseen.games[index] >= MIN_GAMES
    ]
    if not rows:
        return None
    claimed, margin, found, variance = np.transpose(rows)
    return ClaimScore(
        claims=len(rows),
        same_sign=float(np.mean(claimed * found > 0)),
        within=float(np.mean((found - claimed) ** 2 <= margin**2 + Z_95**2 * variance)),
        size=float((claimed / variance) @ found / ((claimed / variance) @ claimed)),
    )
