"""Questions about how the board stands, and where it should go."""

from ...senses import Sense as S
from ..frame import A_COMP, AMOUNT, RANKS, STYLE, UNITS, catch_all
from .frame import MINE, TOLD, board_frame

STANDING = (
    board_frame("board_lobby", S.OTHERS, S.WHAT, S.PLAY | S.COMP | S.HAVE, unless=RANKS | S.SHOULD),
    board_frame("board_outlook", S.LAST_PLACE, S.A_YES_OR_NO | S.ODDS, allows=TOLD),
    board_frame("board_comp", S.LATE, S.BOARD, S.A_YES_OR_NO, allows=S.COMP),
    board_frame("board_comp", S.CONTESTED | S.OTHERS, S.DO | S.GUIDE, allows=S.OTHERS | A_COMP | S.COMP),
    board_frame(
        "board_lobby", S.CONTESTED, allows=S.TAKEN | S.OTHERS | S.UNIT | S.COMP | UNITS | S.MANY | S.COPIES | S.CARRY,
        unless=S.PLAY | S.CAN,
    ),
    board_frame(
        "board_matchup", S.COUNTER | S.VERSUS, allows=S.OTHERS | S.COMP | S.WINS | S.RECORD | S.BAD,
        unless=S.HOW | S.WHAT,
    ),
    board_frame("board_matchup", S.OTHERS, S.GOOD | S.BETTER | S.BAD | S.VERSUS, allows=S.COMP | S.UNIT | S.RECORD),
    board_frame("board_matchup", S.OTHERS, UNITS, S.WINS | S.COUNTER, S.A_YES_OR_NO),
    board_frame("board_layout", S.COUNTER, S.OTHERS, S.HOW),
    board_frame(
        "board_outlook", S.TOP4 | S.WINS, MINE | S.CAN,
        allows=TOLD | S.OTHERS | S.MAKE | S.ODDS | S.SAVE | S.COMP | S.RECORD | AMOUNT, unless=S.WHAT | S.HOW,
    ),
    board_frame(
        "board_outlook", S.TOP4 | S.WINS, S.ODDS | S.HOW | S.OR | S.A_DEFINITION,
        allows=TOLD | S.SAVE | AMOUNT | S.FIRST | S.GUIDE,
    ),
    board_frame("board_outlook", S.RECORD, S.GET | S.CAN | S.MUCH, MINE | S.CAN),
    board_frame(
        "board_traits", S.TRAIT | S.TIERS, MINE | S.NEXT | S.CAN | S.PIVOT | S.TIERS,
        allows=S.A_TRAIT | S.A_COUNT | S.MANY | S.ADD | S.MISS | S.STACK | S.UNIT, unless=S.SHOULD | S.GOOD,
    ),
    board_frame(
        "board_traits", S.A_TRAIT, S.MANY | S.A_COUNT, S.HAVE | S.GET | S.WANT | S.NEXT | S.TIERS | S.CAN | S.PIVOT,
        allows=S.UNIT | S.COPIES,
    ),
    board_frame(
        "board_strength", S.GOOD | S.BAD | S.RECORD, S.BOARD | S.ME | S.HERE | S.A_YES_OR_NO | S.RECORD,
        allows=S.ROUND | S.COMP | S.GUIDE | S.A_STAGE | S.LEAST, unless=S.WHAT | S.PLAY,
    ),
    board_frame(
        "board_plan", S.GUIDE | S.DO, allows=TOLD | S.NEXT | S.ROUND | S.CHANGE | S.COMP | S.FIRST | S.TOP4,
        unless=S.PLAY,
    ),
    catch_all("board_plan", S.A_BOARD, S.NEXT, allows=S.WHAT | S.ROUND),
    board_frame(
        "board_comp", S.COMP | S.PLAY | S.PIVOT, MINE | S.PIVOT | S.CAN | S.A_YES_OR_NO | S.TWO_SIDES,
        allows=S.LATE | S.EARLY | S.BUILD | S.SAVE | UNITS | S.A_TRAIT | S.A_COUNT | S.TWO_SIDES | STYLE | S.CARRY
        | S.AD | S.AP | S.UNIT | S.MISS | S.NEXT | S.CONTESTED | S.OTHERS | S.AN_EXCLUSION | S.A_SORT_RULED_OUT
        | S.INSTEAD | S.ITEM | S.A_LIMIT | S.PARTNER, unless=S.HOW,
    ),
    board_frame(
        "board_comp", S.A_TRAIT | S.REROLL, MINE | S.CAN | S.A_YES_OR_NO,
        allows=A_COMP | S.A_COUNT | S.TWO_SIDES | S.SAVE | S.EARLY | S.MAKE, unless=S.HOW | S.WHAT,
    ),
    board_frame("board_comp", S.LATE, S.GUIDE, S.ME),
    board_frame("board_comp", S.MISS, S.UNIT | S.WHAT, allows=S.COMP | A_COMP),
    board_frame("board_comp", S.COMP | S.PLAY, S.WHAT, allows=S.LATE | S.AN_EXCLUSION, unless=RANKS),
    board_frame("board_comp", S.PLAY | S.LATE, S.WHAT, allows=S.NEXT | S.COMP),
)  # fmt: skip
