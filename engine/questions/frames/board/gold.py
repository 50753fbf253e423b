"""Questions about rolling, levelling, streaks and income on the player's board."""

from ...senses import Sense as S
from ..frame import A_COMP, AMOUNT, UNITS
from .frame import IN_TURN, LEAD, MINE, SPENDING, TOLD, board_frame

GOLD = (
    board_frame("board_outlook", S.TOP4, S.CAN, allows=S.SAVE, unless=S.WHAT | S.HOW),
    board_frame("board_timing", S.ROLL, S.WHEN, allows=S.LEVEL | S.ROUND | S.EARLY),
    board_frame("board_timing", S.ROLL, S.LEVEL | S.ROUND, S.WHAT | S.MANY, allows=S.EARLY, unless=S.OR),
    board_frame("board_timing", S.FAST8 | S.FAST9, S.SHOULD | S.OR, allows=S.REROLL | S.EARLY, unless=S.CAN),
    board_frame("board_comp", S.REROLL, S.GOOD | S.COMP, S.HERE | S.BOARD, S.AT | S.COMP, allows=S.EARLY),
    board_frame("board_comp", S.REROLL, S.PLAY, S.A_YES_OR_NO, unless=S.OR),
    board_frame("board_upgrade", S.GET, S.TWO_SIDES, S.A_UNIT, allows=S.FIRST | S.ROLL),
    board_frame(
        "board_income", S.INCOME, S.ME, S.A_YES_OR_NO | S.HOW | S.GOOD, allows=S.RECORD | S.BAD,
        unless=S.SHOULD | S.PLAY,
    ),
    board_frame("board_hp", S.ROUND, S.MANY, S.NEXT, S.HAVE),
    board_frame("board_comp", S.BOARD | S.COMP, S.A_LEVEL, S.WHAT, allows=S.LEVEL | A_COMP, unless=S.UNIT),
    board_frame("board_upgrade", S.GET, S.A_UNIT, S.HERE | S.SAVE, S.A_YES_OR_NO, unless=S.CAN | S.ROLL),
    board_frame("board_upgrade", S.PIVOT, S.A_UNIT, S.A_STAR),
    board_frame(
        "board_upgrade", S.MANY, S.A_UNIT, S.WANT | S.NEXT | S.HAVE | S.MISS, allows=S.COPIES | S.STAR,
    ),
    board_frame("board_upgrade", S.REROLL, S.A_UNIT, S.CAN, allows=S.ROLL),
    board_frame("board_gold", S.INTEREST, S.A_YES_OR_NO | S.HERE, allows=TOLD | S.SAVE | S.MAKE | S.ROUND),
    board_frame(
        "board_interest", S.SELL, S.INTEREST | S.A_BUDGET | S.INCOME,
        allows=S.UNIT | UNITS | S.BENCH | S.MAKE | S.SAVE | S.COMP,
    ),
    board_frame("board_interest", S.INTEREST, S.WHO | S.WHICH_UNIT | S.UNIT, S.SAVE | S.WANT, allows=S.MAKE | S.COPIES),
    board_frame(
        "board_interest", S.COPIES | S.BENCH, S.OR, S.MAKE, S.A_BUDGET | S.INTEREST,
        allows=S.UNIT | S.SAVE | S.SELL | UNITS,
    ),
    board_frame(
        "board_streak", S.STREAK | S.A_STREAK,
        allows=TOLD | S.SAVE | S.STREAK | S.GOLD | AMOUNT | S.INCOME | S.DO | S.NEXT | S.ROUND, unless=S.BOARD,
    ),
    board_frame("board_streak", S.STREAK, S.A_YES_OR_NO, S.BOARD | S.RECORD, allows=S.EARLY, unless=S.OR),
    board_frame(
        "board_income", S.INTEREST | S.INCOME, AMOUNT | S.WHAT | S.WHEN, MINE,
        allows=S.GOLD | S.NEXT | S.ROUND | S.MAKE, unless=S.PLAY | S.WITH,
    ),
    board_frame("board_income", S.GOLD, AMOUNT, S.NEXT | S.ROUND, S.HAVE | S.GET | S.MAKE),
    board_frame(
        "board_hp", S.LOSE, AMOUNT | S.CAN | S.A_YES_OR_NO | S.WHEN,
        allows=TOLD | S.COPIES | S.NEXT | S.ROUND | S.EARLY | S.REPEATS, unless=S.GOOD,
    ),
    board_frame("board_hp", S.HP, S.A_YES_OR_NO, allows=S.GUIDE | S.LEAST | S.BAD | S.RECORD | S.ROUND),
    board_frame("board_hp", S.HP, AMOUNT, S.ME | S.HAVE | S.WANT | S.GET | S.NEXT, allows=S.ROUND),
    board_frame(
        "board_slot", S.UNIT | S.ADD | LEAD | S.A_COST, S.LEVEL | S.A_LEVEL, S.WHAT | S.UNIT,
        allows=IN_TURN | S.BENCH | S.A_TRAIT, unless=S.OR,
    ),
    board_frame("board_slot", S.ADD, S.LEVEL | S.A_LEVEL, S.A_UNIT, allows=IN_TURN | UNITS | S.TWO_SIDES),
    board_frame("board_slot", S.PLAY, S.WHAT, S.A_LEVEL, S.AT),
    board_frame(
        "board_level", S.LEVEL | S.A_LEVEL | S.FAST8 | S.FAST9 | S.XP, S.CAN | S.WHEN | AMOUNT | S.WANT,
        allows=TOLD | S.NEXT | S.ROUND | S.GOLD | S.COST | S.MAKE | S.LOSE, unless=S.A_YES_OR_NO,
    ),
    board_frame(
        "board_level", S.LEVEL | S.A_LEVEL | S.FAST8 | S.FAST9, S.CAN | S.GOLD | S.PIVOT | S.RECORD,
        allows=TOLD | S.NEXT | S.ROUND | S.MAKE | S.EARLY,
    ),
    board_frame(
        "board_upgrade", S.ROLL | S.REROLL | S.A_STAR, S.A_UNIT, S.A_YES_OR_NO | S.OR | S.SHOULD | S.GOOD | S.SAVE,
        allows=UNITS | S.TWO_SIDES | S.ROUND | S.NEXT | S.A_HOLDING, unless=S.CAN | S.HOW | S.WHAT | S.VERSUS | S.EARLY,
    ),
    board_frame(
        "board_upgrade", S.ROLL | S.GET | S.STAR | S.A_STAR | S.WANT, S.UNIT, allows=IN_TURN | S.COPIES | S.BUY,
        unless=S.A_YES_OR_NO | S.PLAY,
    ),
    board_frame("board_upgrade", S.ROLL, S.COPIES, S.UNIT, S.A_YES_OR_NO),
    board_frame("board_upgrade", S.ROLL, S.WHAT, S.AT | S.WANT | S.GET, allows=IN_TURN),
    board_frame("board_upgrade", S.ODDS, S.ROLL | S.GET, allows=AMOUNT | S.UNIT | S.GOLD),
    board_frame(
        "board_gold", SPENDING | S.A_LEVEL | S.FAST8 | S.FAST9 | S.A_BUDGET | S.FLOOR,
        allows=TOLD | S.GOLD | S.INTEREST | S.INCOME | S.ROUND | S.WHEN | S.BUY | AMOUNT | S.FIRST | S.FLOOR
        | S.VERSUS | S.STREAK | S.GUIDE | S.TOP4 | S.NEXT | S.EARLY | S.MISS | S.EVENT | S.BAD | S.MAKE | S.ADD,
    ),
    board_frame(
        "board_gold", SPENDING | S.A_LEVEL, S.OR,
        allows=TOLD | S.GOLD | S.INTEREST | S.INCOME | S.ROUND | IN_TURN | S.FAST8 | S.FAST9 | S.BUY
        | S.STREAK | S.MAKE | S.RECORD | S.UNIT,
    ),
    board_frame("board_gold", S.ROLL | S.GET | S.A_STAR, S.A_UNIT, S.OR, S.LEVEL | S.A_LEVEL | S.SAVE),
    board_frame("board_upgrade", S.A_STAR, S.A_YES_OR_NO | S.WHAT, allows=S.ROLL | S.NEXT | S.MISS | S.SAVE),
    board_frame("board_gold", S.ROLL, S.SHOP, S.A_YES_OR_NO),
    board_frame(
        "board_gold", S.GOLD | S.INCOME, S.DO | S.WITH | S.HOW | S.PLAY | S.SHOULD | S.OR | S.BAD,
        allows=S.ROUND | S.GUIDE | S.MUCH,
    ),
    board_frame("board_gold", S.GOLD, S.WHAT, S.AT),
)  # fmt: skip
