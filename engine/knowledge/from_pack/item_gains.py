"""What each item does for each holder, from the item's tags and from what players build on that holder."""

import numpy as np
from numpy.typing import NDArray

from ...game.gameset import GameSet
from ...game.pack import Item
from .styles import STYLES, StyleChances

Floats = NDArray[np.float64]

# The log of what a unit's best crafted items multiply its offence or defence by.
_OFFENCE_ITEM, _DEFENCE_ITEM = 0.37, 0.33
_BY_KIND = {"completed": 1.0, "radiant": 1.8, "artifact": 1.15, "special": 0.5, "emblem": 0.3, "component": 0.3}
_COMPONENT_SHARE = 0.4  # of the mean of what it builds
_ROLLED_ITEMS = 2  # by Thief's Gloves

# For a tank, a fighter and a back-liner.
_USE_OF_DAMAGE = np.array([0.6, 1.0, 1.0])
_USE_OF_BULK = np.array([1.0, 0.8, 0.15])
_USE_OF_SUSTAIN = np.array([0.3, 0.5, 0.15])
_OWN_LEANING = np.array([(0.0, 1.0), (0.8, 0.35), (1.0, 0.0)])  # of an item without tags: to offence, to defence

# How much of an offensive tag each of STYLES can use.
_USE_OF_TAG = {
    "ad": (0.3, 1.0, 0.1, 1.0, 0.15, 1.0, 0.05),
    "ap": (0.4, 0.15, 1.0, 0.1, 1.0, 0.15, 1.0),
    "speed": (0.2, 0.7, 0.5, 1.0, 1.0, 0.6, 0.5),
    "mana": (0.4, 0.3, 0.5, 0.25, 0.4, 0.9, 1.0),
}
_TAGS_SAY = 0.55  # an item that suits a unit but is never built on it gives this share of its best
_STAPLE = 0.4  # an item in this share of a unit's builds is among its best
_TANK_BUILT = (0.25, 0.7)  # shares of tank items between which a melee unit turns from a fighter into a tank
_IS_RANGED = np.array([style.endswith(("marksman", "caster")) for style in STYLES])


def postures_of(game: GameSet, styles: StyleChances, built: Floats) -> Floats:
    """For each unit, how far it is a tank, a fighter and a back-liner. Its items say more than its role."""
    ranged = styles @ _IS_RANGED
    tagged, bulk = built @ [bool(item.tags) for item in game.pack.items], built @ _has(game, "tank")
    by_items = np.interp(bulk / np.maximum(tagged, 1e-9), _TANK_BUILT, (0, 1)) * (1 - ranged)
    tank = np.where(tagged > 0, by_items, styles[:, STYLES.index("tank")])
    return np.column_stack([tank, np.maximum(1 - ranged - tank, 0), ranged])


def item_gains(game: GameSet, styles: StyleChances, postures: Floats, built: Floats) -> Floats:
    """By holder and item: the log of its factors on offence and defence. `built` has the shares of builds."""
    items = game.pack.items
    liked = _liking(game, built)
    bulk, sustain = _has(game, "tank"), _has(game, "sustain")
    suited = np.max([np.outer(styles @ use, _has(game, tag)) for tag, use in _USE_OF_TAG.items()], axis=0)
    suited = np.where(bulk, suited, np.maximum(suited, liked))

    # A tank item is mostly bulk, unless a back-liner holds it for its mana. One that heals gives up some damage.
    use_of_sustain = postures @ _USE_OF_SUSTAIN
    to_offence = np.where(bulk, 0.25 + 0.6 * postures[:, 2:] * liked, 1 - 0.75 * np.outer(use_of_sustain, sustain))
    offence = (postures @ _USE_OF_DAMAGE)[:, None] * suited * to_offence
    defence = np.maximum(np.outer(postures @ _USE_OF_BULK, bulk), np.outer(use_of_sustain, sustain))
    gains = np.stack([offence, defence], axis=2)
    gains[:, [not item.tags for item in items]] = (postures @ _OWN_LEANING)[:, None]

    sizes = np.array([0 if item.extra_slots else _BY_KIND[item.kind] for item in items])
    gains *= ((_TAGS_SAY + (1 - _TAGS_SAY) * liked) * sizes)[..., None] * (_OFFENCE_ITEM, _DEFENCE_ITEM)
    return with_derived_items(game, gains)


def with_derived_items(game: GameSet, gains: Floats) -> Floats:
    """Components and Thief's Gloves follow from the crafted items, so that they stay in proportion to them."""
    items, gains = game.pack.items, gains.copy()
    crafted = [column for column, item in enumerate(items) if is_crafted(item)]
    for column, item in enumerate(items):
        if item.fills_holder and crafted:
            gains[:, column] = _ROLLED_ITEMS * _BY_KIND[item.kind] * gains[:, crafted].mean(axis=1)
        elif item.kind == "component" and any(item.id in other.recipe for other in items):
            builds = [each for each in crafted if item.id in items[each].recipe]
            gains[:, column] = _COMPONENT_SHARE * gains[:, builds].mean(axis=1) if builds else 0
    return gains


def is_crafted(item: Item) -> bool:
    """Whether it is one of the ordinary items that make up builds."""
    return item.kind == "completed" and not item.fills_holder and not item.extra_slots


def _liking(game: GameSet, built: Floats) -> Floats:
    """From 0 to 1. Players cannot choose uncrafted items freely, so those go by the crafted ones most like them."""
    items = game.pack.items
    liked = np.sqrt(np.minimum(built / _STAPLE, 1))
    crafted = {column: set(item.tags) for column, item in enumerate(items) if is_crafted(item) and item.tags}
    for column, item in enumerate(items):
        if item.tags and crafted and not is_crafted(item):
            likeness = {each: len(tags & {*item.tags}) / len(tags | {*item.tags}) for each, tags in crafted.items()}
            closest = max(likeness.values())
            twins = [each for each, alike in likeness.items() if alike == closest]
            liked[:, column] = np.maximum(liked[:, column], liked[:, twins].mean(axis=1))
    return liked


def _has(game: GameSet, tag: str) -> NDArray[np.bool_]:
    return np.array([tag in item.tags for item in game.pack.items], np.bool_)
