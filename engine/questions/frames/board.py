"""The kinds of question about the player's board. With a board, they are tried before the general ones."""

from ..query import Want
from ..senses import NONE
from ..senses import Sense as S
from .frame import A_COMP, AMOUNT, EFFECT, GEAR, RANKS, RARITY, STYLE, UNITS, Frame, frame

MINE = S.ME | S.SHOULD | S.HERE | S.BOARD | S.BENCH
_TOLD = S.A_BUDGET | S.AN_HP | S.A_STAGE | S.A_STREAK | S.HP | S.LOSE | S.LEAST  # the board's figures, said again
_SPENDING = S.ROLL | S.LEVEL | S.SAVE | S.XP
_LEAD = S.CARRY | S.TANK
_GIVING = S.ITEM | S.BUILD | S.MAKE | S.RECIPE | S.COMPONENT | S.UNIT | S.HOLDER | S.POSITION | S.DO | S.SAVE
_IN_TURN = S.NEXT | S.FIRST


def _board(want: Want, *needs: S, allows: S = NONE, unless: S = NONE) -> Frame:
    return frame(want, S.A_BOARD, *needs, allows=allows | S.BOARD, unless=unless)


_GOLD = (
    _board("board_timing", S.ROLL, S.WHEN, allows=S.LEVEL | S.ROUND | S.EARLY),
    _board("board_timing", S.ROLL, S.LEVEL | S.ROUND, S.WHAT | S.MANY, allows=S.EARLY, unless=S.OR | S.UNIT),
    _board("board_timing", S.FAST8 | S.FAST9, S.SHOULD | S.OR, allows=S.REROLL | S.EARLY, unless=S.CAN),
    _board("board_comp", S.REROLL, S.GOOD | S.COMP, S.HERE | S.BOARD, S.AT | S.COMP, allows=S.EARLY),
    _board("board_upgrade", S.GET, S.TWO_SIDES, S.A_UNIT, allows=S.FIRST | S.A_STAR | S.ROLL),
    _board("board_income", S.INCOME, S.ME, S.A_YES_OR_NO | S.HOW | S.GOOD, allows=S.RECORD, unless=S.SHOULD | S.PLAY),
    _board("board_hp", S.ROUND, S.MANY, S.NEXT, S.HAVE),
    _board("board_comp", S.BOARD | S.COMP, S.A_LEVEL, S.WHAT, allows=S.LEVEL | A_COMP, unless=S.ADD | S.UNIT),
    _board("board_upgrade", S.PIVOT, S.A_UNIT, S.A_STAR),
    _board("board_upgrade", S.MANY, S.A_UNIT, S.WANT | S.NEXT | S.HAVE | S.MISS, allows=S.COPIES | S.A_STAR | S.STAR),
    _board("board_upgrade", S.REROLL, S.A_UNIT, S.CAN, allows=S.ROLL),
    _board("board_gold", S.INTEREST, S.A_YES_OR_NO, allows=_TOLD | S.SAVE | S.MAKE | S.ROUND),
    _board(
        "board_interest", S.SELL, S.INTEREST | S.A_BUDGET | S.INCOME, allows=S.UNIT | UNITS | S.BENCH | S.MAKE | S.SAVE
    ),
    _board(
        "board_interest", S.COPIES | S.BENCH, S.OR, S.MAKE, S.A_BUDGET | S.INTEREST, allows=S.UNIT | S.SAVE | S.SELL
    ),
    _board(
        "board_streak",
        S.STREAK | S.A_STREAK,
        allows=_TOLD | S.SAVE | S.STREAK | S.GOLD | AMOUNT | S.INCOME | S.DO | S.NEXT | S.ROUND,
        unless=S.CAN | S.BOARD,
    ),
    _board(
        "board_income",
        S.INTEREST | S.INCOME,
        AMOUNT | S.WHAT | S.WHEN,
        MINE,
        allows=S.GOLD | S.NEXT | S.ROUND | S.MAKE,
        unless=S.PLAY | S.WITH,
    ),
    _board("board_income", S.GOLD, AMOUNT, S.NEXT | S.ROUND, S.HAVE | S.GET | S.MAKE),
    _board(
        "board_hp",
        S.LOSE,
        AMOUNT | S.CAN | S.A_YES_OR_NO | S.WHEN,
        allows=_TOLD | S.COPIES | S.NEXT | S.ROUND | S.EARLY,
        unless=S.OR | S.GOOD,
    ),
    _board("board_hp", S.HP, AMOUNT, S.HAVE | S.WANT | S.GET | S.NEXT, allows=S.ROUND | S.AN_HP),
    _board(
        "board_slot",
        S.UNIT | S.ADD | _LEAD | S.A_COST,
        S.LEVEL | S.A_LEVEL,
        S.WHAT | S.UNIT,
        allows=_IN_TURN | S.BENCH | S.A_TRAIT,
        unless=S.OR,
    ),
    _board("board_slot", S.ADD, S.LEVEL | S.A_LEVEL, S.A_UNIT, allows=_IN_TURN | UNITS | S.TWO_SIDES),
    _board("board_slot", S.PLAY, S.WHAT, S.A_LEVEL, S.AT, unless=S.COMP),
    _board(
        "board_level",
        S.LEVEL | S.A_LEVEL | S.FAST8 | S.FAST9 | S.XP,
        S.CAN | S.WHEN | AMOUNT | S.WANT,
        allows=_TOLD | S.NEXT | S.ROUND | S.GOLD | S.COST | S.MAKE | S.LOSE,
        unless=S.OR | S.A_YES_OR_NO,
    ),
    _board(
        "board_level",
        S.LEVEL | S.A_LEVEL | S.FAST8 | S.FAST9,
        S.CAN | S.GOLD | S.PIVOT | S.RECORD,
        allows=_TOLD | S.NEXT | S.ROUND | S.MAKE,
        unless=S.OR,
    ),
    _board(
        "board_upgrade",
        S.ROLL | S.REROLL | S.A_STAR,
        S.A_UNIT,
        S.A_YES_OR_NO | S.OR | S.SHOULD,
        allows=UNITS | S.TWO_SIDES | S.SAVE | S.ROUND,
        unless=S.CAN | S.HOW | S.WHAT | S.ADD,
    ),
    _board(
        "board_upgrade",
        S.ROLL | S.GET | S.STAR | S.A_STAR | S.WANT,
        S.UNIT,
        allows=_IN_TURN | S.COPIES | S.BUY,
        unless=S.ADD | S.A_YES_OR_NO | S.PLAY,
    ),
    _board("board_upgrade", S.ROLL, S.WHAT, S.AT | S.WANT | S.GET, allows=_IN_TURN, unless=S.OR),
    _board("board_upgrade", S.ODDS, S.ROLL | S.GET, allows=AMOUNT | S.UNIT | S.GOLD),
    _board(
        "board_gold",
        _SPENDING | S.A_LEVEL | S.FAST8 | S.FAST9 | S.A_BUDGET | S.FLOOR,
        allows=_TOLD
        | S.GOLD
        | S.INTEREST
        | S.INCOME
        | S.ROUND
        | S.WHEN
        | S.DO
        | S.BUY
        | AMOUNT
        | S.FIRST
        | S.FLOOR
        | S.VERSUS
        | S.STREAK
        | S.GUIDE
        | S.TOP4
        | S.NEXT
        | S.EARLY,
    ),
    _board(
        "board_gold",
        _SPENDING | S.A_LEVEL,
        S.OR,
        allows=_TOLD
        | S.GOLD
        | S.INTEREST
        | S.INCOME
        | S.ROUND
        | _IN_TURN
        | S.FAST8
        | S.FAST9
        | S.A_STAR
        | S.BUY
        | S.STREAK
        | S.MAKE,
    ),
    _board("board_gold", S.ROLL | S.GET, S.A_UNIT, S.OR, S.LEVEL | S.A_LEVEL | S.SAVE, allows=S.A_STAR),
    _board("board_gold", S.ROLL, S.SHOP, S.A_YES_OR_NO),
    _board("board_gold", S.GOLD | S.INCOME, S.DO | S.WITH | S.HOW | S.PLAY | S.SHOULD | S.OR, allows=S.ROUND | S.GUIDE),
)
_ITEMS = (
    _board("board_plan", S.HOW, S.BETTER | S.RISING, allows=S.MAKE | S.RECORD | S.COMP | S.ROUND),  # "make" is no item
    _board("board_stand_in", S.WHO, S.A_UNIT, S.ITEM | S.HOLDER, allows=S.EARLY | S.POSITION | S.FIRST | S.INSTEAD),
    _board(
        "board_carousel",
        S.CAROUSEL,
        allows=S.ITEM
        | S.COMPONENT
        | S.A_COMPONENT
        | S.TWO_SIDES
        | S.BUY
        | S.CONTESTED
        | S.TAKE_OFF
        | S.ROUND
        | _IN_TURN,
    ),
    _board(
        "board_carousel",
        S.COMPONENT,
        S.WANT | S.BUY | S.MISS | S.NEXT | S.GET | S.PLAY,
        allows=S.ITEM | _IN_TURN,
        unless=S.HAVE,
    ),
    _board("board_carousel", S.ITEM, S.WANT | S.GET, S.WHAT, allows=_IN_TURN, unless=S.HAVE | S.WITH | S.CAN),
    _board("board_holder", S.ITEM, S.TWO_SIDES, S.A_UNIT, allows=_GIVING | _LEAD | S.A_STAR),
    _board(
        "board_holder",
        S.ITEM,
        S.MORE_UNITS,
        S.POSITION | S.INSTEAD | S.SELL | S.WHETHER_TO,
        allows=_GIVING | UNITS | S.A_STAR,
    ),
    _board("board_holder", S.CARRY, S.TWO_SIDES, S.A_UNIT, allows=S.A_STAR | S.UNIT | S.CORE),
    _board(
        "board_items",
        S.ITEM | S.BUILD | S.COMPONENT | S.RECIPE | S.EMBLEM | S.HOLDER,
        allows=_GIVING
        | _IN_TURN
        | _LEAD
        | GEAR
        | UNITS
        | S.A_STAR
        | S.TWO_SIDES
        | S.ROUND
        | S.MISS
        | S.EMBLEM
        | S.ADD
        | S.EARLY,
        unless=S.COMP | S.PLAY,
    ),
    _board(
        "board_items",
        GEAR,
        MINE | S.DO | S.UNIT | S.POSITION | S.A_UNIT | S.TWO_SIDES | S.SAVE,
        allows=_GIVING | _IN_TURN | _LEAD | UNITS | S.TWO_SIDES | S.ROUND | S.BAD,
    ),
    _board("board_items", EFFECT, MINE | S.GET | S.WANT, allows=S.ITEM | S.BUILD | S.UNIT),
    _board(
        "board_items",
        S.A_UNIT,
        S.WITH | S.AT | S.WANT | S.MISS | RARITY,
        S.WHAT,
        allows=_IN_TURN | S.A_STAR | S.ADD,
        unless=S.PLAY | S.PARTNER | S.DO,
    ),
)
_UNITS = (
    _board(
        "board_layout",
        S.POSITION,
        allows=S.UNIT
        | S.COMP
        | _LEAD
        | UNITS
        | S.GUIDE
        | S.COUNTER
        | S.OTHERS
        | S.VERSUS
        | S.CHANGE
        | S.ROUND
        | S.BAD
        | S.TOP4,
    ),
    _board("board_weakest", S.BAD, S.UNIT, allows=S.COMP),
    _board(
        "board_best", S.MOST, S.UNIT, S.ME | S.BOARD | S.DO, allows=S.RECORD, unless=S.SHOULD | S.AT | S.PLAY | S.CAN
    ),
    _board("board_units", S.GET, S.NEXT | S.MOST, S.WHAT, S.BOARD),
    _board(
        "board_slot",
        S.ADD,
        S.A_TRAIT | S.A_LEVEL,
        S.SHOULD | S.HOW,
        allows=S.UNIT | S.LEVEL,
        unless=S.OR | S.A_COUNT | S.WANT,
    ),
    _board("board_weakest", S.BAD, S.BOARD, S.BETTER),
    _board(
        "board_lobby",
        S.OTHERS,
        S.A_UNIT,
        S.PLAY | S.HAVE | S.WITH,
        allows=S.MANY | S.COPIES | S.NEXT | UNITS,
        unless=S.WHAT,
    ),
    _board(
        "board_units",
        S.ADD,
        S.A_UNIT,
        allows=S.A_STAR | S.TRAIT | S.UNIT | UNITS | S.TWO_SIDES | S.VERSUS | S.SELL | S.ROUND,
    ),
    _board("board_units", S.HOW, S.FIT, S.A_UNIT, allows=UNITS | S.COMP),
    _board("board_units", S.ADD, S.BENCH, allows=S.UNIT | UNITS | S.TWO_SIDES | S.ROUND),
    _board(
        "board_units",
        S.SELL,
        S.A_UNIT,
        S.MORE_UNITS | S.UNIT | S.WHAT,
        S.AT,
        allows=S.MAKE | S.ADD | S.A_STAR | S.BUY,
        unless=S.AND | S.OR,
    ),
    _board(
        "board_units",
        S.LATE,
        S.HERE | S.ME | S.BOARD,
        allows=S.INSTEAD | S.UNIT,
        unless=S.PLAY | S.COMP | S.A_YES_OR_NO,
    ),
    _board(
        "board_units",
        S.MOST,
        S.BOARD | S.A_LIMIT,
        S.ME | S.HERE | S.CAN,
        allows=S.ADD | S.MAKE | S.BENCH | S.ROUND,
        unless=S.UNIT | S.COMP | S.PLAY | S.A_YES_OR_NO,
    ),
    _board(
        "board_sell",
        S.SELL,
        allows=S.UNIT | UNITS | S.TWO_SIDES | S.SAVE | S.BENCH | S.FIRST | S.ROUND | S.COPIES | S.WHEN | S.HOLDER,
    ),
    _board("board_buy", S.BUY, allows=S.A_STAR | S.SHOP | S.UNIT | UNITS | S.TWO_SIDES | S.ROUND | S.FIRST),
    _board("board_buy", S.SHOP, allows=S.GUIDE | S.UNIT | UNITS | S.TWO_SIDES | S.ROUND | S.FIRST, unless=S.GET),
    _board("board_units", S.BETTER | S.VERSUS, S.A_UNIT, S.VERSUS | S.UNIT, allows=S.NEXT),
    _board("board_sell", S.BENCH, S.BAD, allows=S.UNIT),
    _board(
        "board_sell",
        S.SAVE | S.HAVE,
        S.A_UNIT | S.BENCH | S.COPIES | S.UNIT,
        MINE | S.A_YES_OR_NO | S.SAVE,
        allows=UNITS | S.TWO_SIDES | S.UNIT | S.COPIES | S.NEXT | S.LATE,
        unless=S.HOW | S.GET | S.PLAY,
    ),
    _board(
        "board_slot",
        S.ADD | S.PLAY,
        S.NEXT,
        S.UNIT | S.ADD | _LEAD | S.A_COST,
        allows=S.A_TRAIT | S.SHOP,
        unless=S.A_YES_OR_NO,
    ),
    _board(
        "board_units",
        S.INSTEAD,
        allows=S.ADD | S.UNIT | UNITS | S.AN_EXCLUSION | S.TWO_SIDES | S.BENCH | S.ROUND | S.SELL | S.FIRST | S.A_STAR,
        unless=S.WHAT,
    ),
    _board(
        "board_units", S.INSTEAD, S.UNIT | S.AN_EXCLUSION | S.A_UNIT, allows=S.ADD | UNITS | S.BENCH | S.SELL | S.FIRST
    ),
    _board(
        "board_units",
        S.A_UNIT,
        S.TWO_SIDES,
        MINE | S.ADD | S.BETTER | S.VERSUS,
        allows=S.VERSUS | S.A_STAR | S.UNIT,
        unless=S.COMP,
    ),
    _board(
        "board_fit",
        S.A_UNIT,
        MINE | S.CAN | S.A_YES_OR_NO,
        S.PLAY | S.GOOD | S.BAD | S.WITH | S.DO | S.AT | S.WANT | S.UNLOCK,
        allows=UNITS | S.BENCH | S.BAD,
        unless=S.HOW | S.COMP,
    ),
    _board("board_slot", S.A_COST, MINE, allows=S.UNIT | S.ADD | S.BUY | _LEAD, unless=S.HAVE),
    _board("board_slot", S.ADD, S.UNIT | S.WHAT, allows=_LEAD | S.A_COST | S.A_TRAIT | S.COMP | S.TRAIT),
    _board(
        "board_roles",
        _LEAD,
        MINE | S.WANT | S.A_UNIT | S.UNIT | S.A_YES_OR_NO,
        allows=S.UNIT | S.CORE | UNITS | S.TWO_SIDES | S.COMP | S.BAD | S.INSTEAD | S.PIVOT | S.LATE | S.A_STAR,
        unless=S.MOST | S.PLAY,
    ),
    _board("board_roles", _LEAD, S.ME | S.HERE | S.BOARD, allows=S.UNIT | S.CORE),
)
_STANDING = (
    _board("board_lobby", S.OTHERS, S.WHAT, S.PLAY | S.COMP | S.HAVE, unless=RANKS | S.SHOULD),
    _board("board_outlook", S.LAST_PLACE, S.A_YES_OR_NO | S.ODDS, allows=_TOLD),
    _board("board_comp", S.LATE, S.BOARD, S.A_YES_OR_NO, allows=S.COMP),
    _board("board_comp", S.CONTESTED, S.DO | S.GUIDE, allows=S.OTHERS | A_COMP | S.COMP),
    _board(
        "board_lobby",
        S.CONTESTED,
        allows=S.TAKEN | S.OTHERS | S.UNIT | S.COMP | UNITS | S.MANY | S.COPIES | S.CARRY,
        unless=S.MOST | S.PLAY | S.CAN,
    ),
    _board(
        "board_matchup",
        S.COUNTER | S.VERSUS,
        allows=S.OTHERS | S.COMP | S.WINS | S.RECORD | S.BAD,
        unless=S.HOW | S.WHAT,
    ),
    _board(
        "board_matchup",
        S.OTHERS,
        S.GOOD | S.BETTER | S.BAD | S.VERSUS,
        allows=S.COMP | S.UNIT | S.RECORD,
    ),
    _board("board_layout", S.COUNTER, S.OTHERS, S.HOW),
    _board(
        "board_outlook",
        S.TOP4 | S.WINS,
        MINE | S.CAN,
        allows=_TOLD | S.OTHERS | S.MAKE | S.ODDS | S.SAVE | S.COMP | AMOUNT,
        unless=S.WHAT | S.HOW,
    ),
    _board("board_outlook", S.TOP4 | S.WINS, S.ODDS | S.HOW | S.OR, allows=_TOLD | S.SAVE | AMOUNT | S.FIRST),
    _board("board_outlook", S.RECORD, S.GET | S.CAN | S.MUCH, MINE | S.CAN),
    _board(
        "board_traits",
        S.TRAIT | S.TIERS,
        MINE | S.NEXT | S.CAN | S.PIVOT,
        allows=S.A_TRAIT | S.A_COUNT | S.MANY | S.ADD | S.MISS,
        unless=S.SHOULD | S.GOOD,
    ),
    _board(
        "board_traits",
        S.A_TRAIT,
        S.MANY | S.A_COUNT,
        S.HAVE | S.GET | S.WANT | S.NEXT | S.TIERS | S.CAN | S.PIVOT,
        allows=S.UNIT | S.COPIES,
    ),
    _board(
        "board_strength",
        S.GOOD | S.BAD | S.RECORD,
        S.BOARD | S.ME | S.HERE | S.A_YES_OR_NO,
        allows=S.ROUND | S.COMP | S.GUIDE | S.A_STAGE,
        unless=S.WHAT | S.PLAY | S.MOST,
    ),
    _board("board_plan", S.GUIDE | S.DO, allows=_TOLD | S.NEXT | S.ROUND | S.CHANGE | S.COMP | S.FIRST, unless=S.PLAY),
    _board("board_plan", S.BOARD, unless=S.WHAT | S.PLAY | S.CAN | S.A_YES_OR_NO | S.SHOULD | RANKS),
    _board("board_plan", S.HOW, S.PLAY, allows=_TOLD | S.NEXT | S.ROUND),
    _board(
        "board_comp",
        S.COMP | S.PLAY | S.PIVOT,
        MINE | S.PIVOT | S.CAN | S.A_YES_OR_NO,
        allows=S.LATE
        | S.EARLY
        | S.BUILD
        | S.SAVE
        | UNITS
        | S.A_TRAIT
        | S.A_COUNT
        | S.TWO_SIDES
        | STYLE
        | S.CARRY
        | S.AD
        | S.AP
        | S.UNIT
        | S.MISS
        | S.NEXT
        | S.CONTESTED
        | S.OTHERS
        | S.AN_EXCLUSION
        | S.A_SORT_RULED_OUT
        | S.INSTEAD
        | S.ITEM
        | S.A_LIMIT,
        unless=S.HOW,
    ),
    _board(
        "board_comp",
        S.A_TRAIT | S.REROLL,
        MINE | S.CAN | S.A_YES_OR_NO,
        allows=A_COMP | S.A_COUNT | S.TWO_SIDES | S.SAVE | S.EARLY | S.MAKE,
        unless=S.HOW | S.WHAT,
    ),
    _board("board_comp", S.MISS, S.UNIT | S.WHAT, allows=S.COMP | A_COMP),
    _board("board_comp", S.COMP | S.PLAY, S.WHAT, allows=S.LATE, unless=RANKS),
    _board("board_comp", S.PLAY, S.WHAT),
    _board("board_plan", S.NEXT | S.BOARD, S.WHAT, allows=S.ROUND, unless=S.GOOD),
)
WITH_A_BOARD = (*_ITEMS, *_GOLD, *_UNITS, *_STANDING)

# Without a board, these are told that they need one.
NEEDING_A_BOARD = (
    frame("board_sell", S.SELL, S.ME | S.SHOULD | S.UNIT, allows=S.BOARD | S.BENCH | UNITS | S.TWO_SIDES | S.SAVE),
    frame("board_buy", S.BUY, S.ME | S.SHOULD, allows=S.BOARD | S.UNIT | S.SHOP | UNITS | S.TWO_SIDES),
    frame("board_strength", S.BOARD, S.ME | S.HERE, S.GOOD | S.BAD | S.RECORD, unless=S.WHAT | S.PLAY),
    frame("board_plan", S.DO | S.GUIDE | S.NEXT | S.BOARD, S.ME | S.SHOULD | S.HERE, allows=S.ROUND, unless=S.GOOD),
    frame(
        "board_layout", S.POSITION, S.ME | S.SHOULD | S.HERE | S.HOW, allows=S.BOARD | S.UNIT | _LEAD, unless=S.RECORD
    ),
)
