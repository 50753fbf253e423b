"""Questions about whom to buy, sell, field or place."""

from ...senses import Sense as S
from ..frame import UNITS
from .frame import IN_TURN, LEAD, MINE, board_frame

LINEUP = (
    board_frame(
        "board_layout", S.POSITION,
        allows=S.UNIT | S.COMP | LEAD | UNITS | S.GUIDE | S.COUNTER | S.OTHERS | S.VERSUS | S.CHANGE | S.ROUND | S.BAD
        | S.TOP4 | S.LOSE | S.SAVE | S.ADD | S.NEXT, unless=S.FIT,
    ),
    board_frame("board_weakest", S.BAD, S.UNIT, allows=S.COMP),
    board_frame(
        "board_best", S.MOST, S.UNIT, S.ME | S.BOARD | S.DO, allows=S.RECORD, unless=S.SHOULD | S.AT | S.PLAY | S.CAN,
    ),
    board_frame("board_units", S.GET, S.NEXT | S.MOST, S.WHAT, S.BOARD),
    board_frame("board_slot", S.ADD, S.A_TRAIT | S.A_LEVEL, S.SHOULD | S.HOW, allows=S.UNIT | S.LEVEL, unless=S.WANT),
    board_frame("board_weakest", S.BAD, S.BOARD, S.BETTER),
    board_frame(
        "board_lobby", S.OTHERS, S.A_UNIT, S.PLAY | S.HAVE | S.WITH, allows=S.MANY | S.COPIES | S.NEXT | UNITS,
        unless=S.WHAT,
    ),
    board_frame(
        "board_units", S.ADD, S.A_UNIT,
        allows=S.TRAIT | S.UNIT | UNITS | S.TWO_SIDES | S.VERSUS | S.SELL | S.ROUND,
    ),
    board_frame("board_units", S.HOW | S.POSITION, S.FIT, S.A_UNIT, allows=UNITS | S.COMP),
    board_frame("board_units", S.MOST, S.BOARD | S.COMP, S.ME, S.A_YES_OR_NO, S.PLAY | S.CAN, allows=S.DO),
    board_frame("board_units", S.UNIT, S.BENCH, S.PLAY | S.AT, S.SHOULD, unless=S.WHAT | S.HAVE),
    board_frame("board_units", S.ADD | S.BETTER, S.BENCH, allows=S.UNIT | UNITS | S.TWO_SIDES | S.ROUND | S.FIRST),
    board_frame(
        "board_units", S.SELL, S.A_UNIT, S.MORE_UNITS | S.UNIT | S.WHAT, S.AT, allows=S.MAKE | S.ADD | S.BUY,
        unless=S.AND,
    ),
    board_frame(
        "board_units", S.LATE, S.HERE | S.ME | S.BOARD, allows=S.INSTEAD | S.UNIT,
        unless=S.PLAY | S.COMP | S.WHAT | S.A_YES_OR_NO,
    ),
    board_frame(
        "board_units", S.MOST, S.BOARD | S.A_LIMIT, S.ME | S.HERE | S.CAN, allows=S.ADD | S.MAKE | S.BENCH | S.ROUND,
        unless=S.UNIT | S.COMP | S.PLAY | S.A_YES_OR_NO,
    ),
    board_frame("board_units", S.SELL | S.INSTEAD, S.A_COST, S.WHO, S.AT, allows=S.UNIT | S.ADD),
    board_frame("board_units", S.SELL, S.BUY, S.MORE_UNITS, allows=UNITS),
    board_frame("board_units", S.SELL, S.A_UNIT, S.WHO, S.GET | S.HAVE, allows=S.UNIT),
    board_frame(
        "board_sell", S.SELL,
        allows=S.UNIT | UNITS | S.TWO_SIDES | S.SAVE | S.BENCH | S.FIRST | S.ROUND | S.COPIES | S.WHEN | S.HOLDER
        | S.BAD | S.LATE,
    ),
    board_frame(
        "board_buy", S.BUY | S.SHOP,
        allows=S.GUIDE | S.UNIT | UNITS | S.TWO_SIDES | S.ROUND | IN_TURN | S.RISING | S.INTEREST | S.SAVE
        | S.VERSUS | S.A_BUDGET,
    ),
    board_frame("board_units", S.BETTER | S.VERSUS, S.A_UNIT, S.VERSUS | S.UNIT, allows=S.NEXT),
    board_frame("board_sell", S.BENCH, S.BAD, allows=S.UNIT),
    board_frame(
        "board_sell", S.SAVE | S.HAVE, S.A_UNIT | S.BENCH | S.COPIES | S.UNIT, MINE | S.A_YES_OR_NO | S.SAVE,
        allows=UNITS | S.TWO_SIDES | S.UNIT | S.COPIES | IN_TURN | S.LATE | S.INTEREST,
        unless=S.HOW | S.GET | S.PLAY,
    ),
    board_frame(
        "board_slot", S.ADD | S.PLAY, S.NEXT, S.UNIT | S.ADD | LEAD | S.A_COST, allows=S.A_TRAIT | S.SHOP,
        unless=S.A_YES_OR_NO,
    ),
    board_frame("board_comp", S.INSTEAD, S.PLAY, allows=S.COMP | S.PARTNER),
    board_frame(
        "board_units", S.INSTEAD,
        allows=S.ADD | S.UNIT | UNITS | S.AN_EXCLUSION | S.TWO_SIDES | S.BENCH | S.ROUND | S.SELL | S.FIRST,
        unless=S.WHAT,
    ),
    board_frame(
        "board_units", S.INSTEAD, S.UNIT | S.AN_EXCLUSION | S.A_UNIT | S.FIRST | S.BETTER,
        allows=S.ADD | UNITS | S.BENCH | S.SELL | S.NEXT | S.LATE | S.RISING | S.MAKE,
    ),
    board_frame(
        "board_units", S.A_UNIT, S.TWO_SIDES, allows=MINE | S.ADD | S.VERSUS | S.TRAIT | S.UNIT,
        unless=S.COMP,
    ),
    board_frame(
        "board_fit", S.A_UNIT, MINE | S.CAN | S.A_YES_OR_NO,
        S.PLAY | S.GOOD | S.BAD | S.WITH | S.DO | S.AT | S.WANT | S.UNLOCK,
        allows=UNITS | S.BENCH | S.NEXT | S.SLOT, unless=S.HOW,
    ),
    board_frame("board_slot", S.UNIT, S.NEXT, S.ME, S.WHO | S.WHAT),
    board_frame("board_slot", S.A_COST, MINE, allows=S.UNIT | S.ADD | LEAD, unless=S.HAVE),
    board_frame("board_slot", S.ADD, S.UNIT | S.WHAT, allows=LEAD | S.A_COST | S.A_TRAIT | S.COMP | S.TRAIT),
    board_frame("board_slot", S.ADD | S.GET, S.WHO, S.TANK, S.BAD | S.WANT, allows=S.NEXT),
    board_frame(
        "board_roles", LEAD, MINE | S.WANT | S.A_UNIT | S.UNIT | S.A_YES_OR_NO,
        allows=S.UNIT | S.CORE | UNITS | S.TWO_SIDES | S.COMP | S.BAD | S.INSTEAD | S.PIVOT | S.LATE,
        unless=S.MOST | S.PLAY,
    ),
    board_frame("board_roles", LEAD, S.ME | S.HERE | S.BOARD, allows=S.UNIT | S.CORE),
)  # fmt: skip
