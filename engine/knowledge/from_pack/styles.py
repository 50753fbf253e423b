"""A unit's style: its place in a fight and the damage that it deals, which decide the items that it wants."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ...game.gameset import GameSet
from ...game.pack import Trait, Unit

STYLES = ("tank", "ad_fighter", "ap_fighter", "ad_marksman", "ap_marksman", "ad_caster", "ap_caster")
MELEE_RANGE = 2

StyleChances = NDArray[np.float64]  # a row for each of a pack's units

_SMOOTHING = 0.3
_MELEE_PRIOR = np.array([0.42, 0.38, 0.20, 0, 0, 0, 0])
_REACH_PRIOR = np.array([0.08, 0.46, 0.46, 0, 0, 0, 0])
_RANGED_PRIOR = np.array([0, 0, 0, 0.22, 0.08, 0.22, 0.48])


def style_chances(game: GameSet, by_name: Mapping[str, Mapping[str, int]]) -> StyleChances:
    """For each of the pack's units, the chance of each style.

    Where the pack gives no role, it is guessed from range and from namesakes in other sets: the champion's own,
    its traits', and those of the champions that share its traits.
    """

    def namesakes(entity: Unit | Trait) -> NDArray[np.float64]:
        seen = by_name.get(name_key(entity), {})
        return np.array([seen.get(style, 0) for style in STYLES], float)

    units = game.pack.units
    own = {unit.id: np.eye(len(STYLES))[STYLES.index(s)] if (s := stated_style(unit)) else None for unit in units}
    votes = {unit.id: namesakes(unit) if (stated := own[unit.id]) is None else stated for unit in units}
    by_trait = {id: namesakes(trait) for id, trait in game.traits.items()}
    for unit in units:
        for trait in unit.traits:
            by_trait[trait] += votes[unit.id] / max(1, votes[unit.id].sum())

    def guess(unit: Unit) -> NDArray[np.float64]:
        prior = _prior(unit)
        chance = prior * (_SMOOTHING + votes[unit.id] / np.maximum(prior, 0.1)) ** 0.7
        for trait in unit.traits:
            chance *= (1 + by_trait[trait] / np.maximum(prior, 0.1) / 2) ** 0.7
        if unit.damage in ("ad", "ap"):
            chance *= [style == "tank" or style.startswith(unit.damage) for style in STYLES]
        return np.asarray(chance / chance.sum())

    return np.array([guess(unit) if (row := own[unit.id]) is None else row for unit in units]).reshape(-1, len(STYLES))


def tanks_of(game: GameSet, chances: StyleChances) -> list[str]:
    return [unit.id for unit, row in zip(game.pack.units, chances, strict=True) if STYLES[row.argmax()] == "tank"]


def stated_style(unit: Unit) -> str | None:
    if unit.role == "tank":
        return "tank"
    if unit.role is None or unit.damage is None:
        return None
    damage = "ap" if unit.damage == "ap" else "ad"
    # A caster or marksman wants its role's items however close it stands. Only a specialist goes by its range.
    if unit.role in ("fighter", "assassin") or (unit.role == "specialist" and is_melee(unit)):
        return f"{damage}_fighter"
    if unit.role == "specialist":
        return "ap_caster" if damage == "ap" else "ad_marksman"
    return f"{damage}_{unit.role}"


def is_melee(unit: Unit) -> bool:
    if unit.range is None:
        return unit.role in ("tank", "fighter", "assassin")
    return unit.range <= MELEE_RANGE


def name_key(entity: Unit | Trait) -> str:
    return entity.names.get("en", entity.id).strip().lower()


def _prior(unit: Unit) -> NDArray[np.float64]:
    if unit.range is None and unit.role is None:
        return np.asarray((_MELEE_PRIOR + _RANGED_PRIOR) / 2)
    if unit.range == MELEE_RANGE:
        return _REACH_PRIOR
    return _MELEE_PRIOR if is_melee(unit) else _RANGED_PRIOR
