"""Questions about the items on the player's board."""

from ...senses import Sense as S
from ..frame import EFFECT, GEAR, RARITY, UNITS
from .frame import GIVING, IN_TURN, LEAD, MINE, board_frame

ITEMS = (
    # In these two, "make" and 做 are not of items.
    board_frame("board_plan", S.DO, S.WHAT, S.BOARD | S.ROUND, allows=IN_TURN, unless=S.MOST),
    board_frame("board_plan", S.HOW, S.BETTER | S.RISING, allows=S.MAKE | S.RECORD | S.COMP | S.ROUND | S.BAD),
    board_frame(
        "board_stand_in", S.WHO, S.A_UNIT, S.ITEM | S.HOLDER, allows=S.EARLY | S.POSITION | S.FIRST | S.INSTEAD,
    ),
    board_frame("board_items", S.ITEM | S.BUILD, S.OR, S.SAVE, S.CAROUSEL, allows=GIVING),
    board_frame(
        "board_carousel", S.CAROUSEL,
        allows=S.ITEM | S.COMPONENT | S.A_COMPONENT | S.TWO_SIDES | S.BUY | S.CONTESTED | S.TAKE_OFF | S.ROUND | S.MISS
        | IN_TURN,
    ),
    board_frame(
        "board_carousel", S.COMPONENT, S.WANT | S.BUY | S.MISS | S.NEXT | S.GET | S.PLAY, allows=S.ITEM | IN_TURN,
        unless=S.HAVE,
    ),
    board_frame("board_carousel", S.ITEM, S.WANT | S.GET, S.WHAT, allows=IN_TURN, unless=S.HAVE | S.WITH | S.CAN),
    board_frame("board_holder", S.ITEM, S.TWO_SIDES, S.A_UNIT, allows=GIVING | LEAD),
    board_frame(
        "board_holder", S.ITEM, S.MORE_UNITS, S.POSITION | S.INSTEAD | S.SELL | S.WHETHER_TO,
        allows=GIVING | UNITS,
    ),
    board_frame("board_holder", S.ITEM, S.A_UNIT, S.TAKE_OFF, allows=GIVING, unless=S.WHAT),
    board_frame("board_holder", S.CARRY, S.TWO_SIDES, S.A_UNIT, allows=S.UNIT | S.CORE),
    board_frame(
        "board_items", S.ITEM | S.BUILD | S.COMPONENT | S.RECIPE | S.EMBLEM | S.HOLDER,
        allows=GIVING | IN_TURN | LEAD | GEAR | UNITS | S.TWO_SIDES | S.ROUND | S.MISS | S.EMBLEM | S.ADD
        | S.EARLY | S.BAD | S.AD | S.AP | S.GUIDE | S.LATE | S.WINS | S.BENCH, unless=S.PLAY,
    ),
    board_frame(
        "board_items", GEAR, MINE | S.DO | S.UNIT | S.POSITION | S.A_UNIT | S.TWO_SIDES | S.SAVE | S.WITH,
        allows=GIVING | IN_TURN | LEAD | UNITS | S.TWO_SIDES | S.ROUND | S.BAD | S.STREAK | S.GUIDE | S.EARLY,
    ),
    board_frame("board_items", LEAD, S.WHAT, S.WANT | S.MISS, allows=IN_TURN, unless=S.WHICH_UNIT | S.BOARD),
    board_frame("board_items", EFFECT, MINE | S.GET | S.WANT, allows=S.ITEM | S.BUILD | S.UNIT | S.ADD),
    board_frame(
        "board_items", S.A_UNIT, S.WITH | S.AT | S.WANT | S.MISS | RARITY, S.WHAT,
        allows=IN_TURN | UNITS | S.ADD | S.CAROUSEL | S.ROUND | S.BUY, unless=S.PLAY | S.DO,
    ),
)  # fmt: skip
