"""What carries over from sets with matches to a set without them. Nothing here belongs to one set."""

from msgspec import Struct

from .strength import Yardstick

PRIORS_FORMAT = 1


class StyleItems(Struct, frozen=True):
    """What units of one style hold."""

    shares: dict[str, float]  # of full builds that hold each item, commonest first
    builds: list[tuple[str, str, str]]  # commonest first


class Priors(Struct, frozen=True, kw_only=True):
    format: int = PRIORS_FORMAT
    source: str = ""
    styles_by_name: dict[str, dict[str, int]] = {}  # a unit's or trait's English name -> units of each style
    items: dict[str, StyleItems] = {}  # by style
    item_pairs: dict[str, dict[str, float]] = {}  # how much likelier than chance two items share a holder
    trait_weights: dict[str, float] = {}
    board_weights: dict[str, dict[str, float]] = {}  # cue of the board -> quality of the unit -> weight
    yardstick: Yardstick = Yardstick()
