"""The order in which frames are tried, and those that a board or its absence puts out of the running."""

from ..query import Want
from ..senses import Sense as S
from .board.frame import MINE
from .board.gold import GOLD
from .board.items import ITEMS
from .board.lacking import NEEDING_A_BOARD
from .board.standing import STANDING
from .board.units import LINEUP
from .facts import BASICS, FACTS, HOW_TO_PLAY
from .frame import ANYTHING, MEASURE, Frame, frame
from .matches import FROM_MATCHES
from .rules import RULES

# One word decides these, whatever the rest says.
_UNKNOWABLE = (
    frame("open", S.WHY, allows=ANYTHING),
    frame("rounds", S.AUGMENT | S.EVENT | S.CAROUSEL, S.WHEN | S.ROUND | S.MANY, allows=S.FIRST | S.NEXT),
    frame("augments", S.AUGMENT, allows=ANYTHING),
    frame("notes", S.NOTES, allows=ANYTHING),
)  # fmt: skip
FRAMES = (
    *_UNKNOWABLE, *ITEMS, *GOLD, *LINEUP, *STANDING, *BASICS, *RULES, *FACTS, *HOW_TO_PLAY, *NEEDING_A_BOARD,
    *FROM_MATCHES,
)  # fmt: skip

# Their answers take no account of a board.
_GENERAL_ADVICE: tuple[Want, ...] = (
    "items", "holders", "comps", "units", "partners", "traits", "record", "comparison", "early_board", "late_board",
    "lineup", "leads", "layout", "contest", "timing", "pace", "gold_advice", "profile", "counters", "trend",
    "scaling", "styles",
)  # fmt: skip
_TELLING = S.HAVE | S.PATCH | S.AN_ITEM_RULED_OUT | S.AN_EXCLUSION | S.CARRY  # with these, "this game" needs no board


def is_beside_the_point(frame: Frame, said: S) -> bool:
    """With a board, a question is about it, unless it speaks of the patch or plainly asks for results or a guide."""
    if not said & S.A_BOARD:
        return bool(said & S.HERE) and frame.want in _GENERAL_ADVICE and not said & _TELLING
    if said & S.PATCH and not said & (S.HERE | S.BOARD):
        return frame.want.startswith("board_")
    if frame.want == "guide":
        return not said & S.HOW or bool(said & (S.HERE | S.BOARD))
    is_general = said & (MEASURE | S.RISING | S.FALLING) or (frame.want == "comps" and not said & S.PLAY)
    return frame.want in _GENERAL_ADVICE and not (is_general and not said & (MINE | S.OTHERS))
