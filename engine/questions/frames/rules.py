"""Questions about odds, the pool, gold, XP and tempo."""

from ..senses import Sense as S
from .frame import A_COMP, AMOUNT, OF_A_COMP, RANKS, STYLE, UNITS, frame

_HUNTED = S.A_UNIT | S.A_COST
_HUNT = (
    S.A_LEVEL | S.A_BUDGET | S.A_HOLDING | S.A_STAR | S.A_UNIT | S.A_COST | S.MORE_UNITS | S.ROLL | S.SHOP | S.UNIT
    | S.COPIES | S.SPECIFIC | S.GOLD | S.LEVEL | S.WHEN | S.NEXT | S.MAKE | S.RARE | AMOUNT | S.VERSUS | S.DO
    | S.REPEATS | S.RECIPE
)  # fmt: skip
_SPENDING = S.ROLL | S.LEVEL | S.SAVE | S.XP | S.GOLD | S.INCOME | S.INTEREST
_STATE = S.A_LEVEL | S.A_BUDGET | S.A_STAGE | S.AN_HP

RULES = (
    frame(
        "shop_odds", S.ODDS, S.A_LEVEL | S.A_COST | S.SHOP | S.LEVEL,
        allows=S.ROLL | S.COST | S.UNIT | S.VERSUS | AMOUNT,
    ),
    frame(
        "shop_odds", S.A_COST, S.A_LEVEL, S.GET, allows=S.SHOP | S.UNIT | S.VERSUS | S.POPULAR | S.COPIES,
        unless=S.HOW | S.WHAT,
    ),
    frame(
        "odds", S.A_BOARD, S.A_UNIT, S.GET, S.CAN | S.A_YES_OR_NO, S.ROLL | S.A_STAR, allows=_HUNT | S.BOARD,
        unless=S.WANT,
    ),
    frame(
        "shop_odds", S.A_COST, S.WHEN | S.LEVEL, S.GET | S.HAVE, allows=S.SHOP | S.MANY | S.EARLY,
        unless=RANKS | S.ROLL | S.SHOULD,
    ),
    frame("shop_odds", S.A_COST, S.A_LEVEL, S.VERSUS | S.POPULAR | S.RARE, allows=S.ROLL, unless=RANKS),
    frame("odds", S.A_BOARD, S.A_UNIT, S.GET, S.A_YES_OR_NO, unless=S.SHOULD | S.WANT | S.AT),
    frame("odds", S.ODDS, _HUNTED, allows=_HUNT | S.MISS),
    frame("odds", S.A_BOARD, S.A_UNIT, S.CAN, S.A_STAR, allows=_HUNT, unless=S.WITH),
    frame(
        "sale", S.SELL, AMOUNT | S.GOLD | S.COST | S.TAKE_OFF | S.GET,
        allows=S.A_UNIT | S.A_COST | S.A_STAR | S.UNIT | S.POSITION | S.LOSE | S.BAD,
    ),
    frame("sale", S.SELL, S.A_STAR, S.BAD | S.LOSE, allows=S.UNIT | S.A_COST, unless=S.A_BOARD),
    frame(
        "copies", S.MANY | S.COPIES, S.A_STAR | S.MAKE, S.A_STAR | S.STAR,
        allows=S.UNIT | S.A_UNIT | S.A_COST | S.MAKE | S.BUY | S.STACK,
    ),
    frame(
        "odds", AMOUNT, S.GET | S.ROLL | S.A_STAR, _HUNTED, S.GOLD | S.ROLL | S.COST, allows=_HUNT,
        unless=S.WHICH_TIME,
    ),
    frame("odds", S.GET | S.ROLL | S.WANT | S.CAN, S.A_BUDGET, _HUNTED, allows=_HUNT, unless=S.SHOULD | S.PLAY),
    frame("odds", AMOUNT | S.WANT | S.AT, S.GOLD | S.REPEATS, S.A_STAR | S.GET | S.SPECIFIC, _HUNTED, allows=_HUNT),
    frame(
        "pool", S.POOL,
        allows=AMOUNT | S.COPIES | UNITS | S.A_COST | S.COST | S.UNIT | S.A_HOLDING | S.NEXT | S.OTHERS | S.TAKEN
        | S.UNLOCK | S.EARLY | S.LOSE | S.SELL | S.SLOT,
    ),
    frame("unit_facts", S.A_UNIT, S.A_COST, unless=S.WITH | S.AT | S.GET | S.WHAT),
    frame(
        "unit_facts", S.A_UNIT, S.COST | S.GOLD, allows=UNITS | AMOUNT | S.UNIT | S.TRAIT | S.DETAIL | S.BUY,
        unless=S.ADVICE,
    ),
    frame(
        "pool", S.MANY, S.COPIES | S.A_UNIT | S.A_COST, allows=UNITS | S.UNIT | S.COST | S.NEXT,
        unless=S.ME | S.A_BOARD,
    ),
    frame("xp", S.XP, allows=AMOUNT | S.LEVEL | S.A_LEVEL | S.GOLD | S.COST | S.BUY | S.ROUND | S.INCOME | S.DO),
    frame("xp", S.LEVEL | S.A_LEVEL, AMOUNT | S.COST, allows=S.GOLD),
    frame("xp", S.A_LEVEL, S.GOLD, S.WANT, allows=S.LEVEL, unless=S.A_BOARD | S.WHEN),
    frame(
        "interest", S.INTEREST,
        allows=AMOUNT | S.GOLD | S.A_BUDGET | S.DO | S.INCOME | S.SAVE | S.LATE | S.ROUND | S.ABILITY | S.WHEN | S.MAKE
        | S.VERSUS,
    ),
    frame(
        "streaks", S.STREAK | S.A_STREAK,
        allows=AMOUNT | S.GOLD | S.DO | S.INCOME | S.WINS | S.LOSE | S.ROUND | S.TIERS | S.ABILITY
        | S.EARLY | S.WHEN | S.VERSUS | S.A_BUDGET | S.A_STAGE | S.GUIDE | S.LEVEL | S.SAVE | S.BAD,
    ),
    frame("income", S.INTEREST, S.STREAK, allows=S.GOLD | S.INCOME | S.DO | AMOUNT, unless=S.SHOULD),
    frame("damage", S.HP, S.LOSE | S.ROUND | S.A_STAGE | S.DO | AMOUNT, allows=S.OTHERS | S.AN_HP | S.INCOME),
    frame("damage", S.AN_HP, S.LOSE, allows=AMOUNT | S.A_STAGE | S.ROUND | S.NEXT),
    frame(
        "income", S.INCOME | S.GOLD, AMOUNT | S.DO | S.HOW | S.A_DEFINITION,
        allows=S.ROUND | S.WINS | S.ABILITY | S.MAKE | S.POSITION,
    ),
    frame("income", S.ROLL, S.MUCH | S.COST, allows=S.SHOP | S.GOLD | S.A_BUDGET, unless=S.ADVICE),
    frame("interest", S.SAVE, S.DO | S.ABILITY, S.WHAT | S.ABILITY, allows=S.GOLD, unless=S.ME | S.SHOULD),
    frame("income", S.GOLD | S.INCOME, S.WINS | S.LOSE, S.GET | S.DO | S.HAVE, allows=S.ROUND),
    frame("timing", S.LEVEL, S.A_COST, S.MOST | S.GOOD | S.POPULAR, allows=S.MANY | S.A_STAR, unless=S.A_LEVEL),
    frame("timing", A_COMP, S.A_STAR, S.WHO | S.GET, S.COMP | STYLE, S.WHO | S.WHAT, allows=OF_A_COMP),
    frame(
        "timing", S.WHEN | S.LEVEL | S.A_LEVEL | S.ROUND, S.ROLL | S.GET | S.REROLL, A_COMP | S.A_COST,
        allows=OF_A_COMP | S.A_STAR | S.UNIT | S.MANY | S.ODDS | S.VERSUS | S.EARLY | S.BAD | S.NEXT,
    ),
    frame(
        "timing", S.WHICH_TIME | S.A_YES_OR_NO | S.OR | S.HOW, S.LEVEL | S.A_LEVEL | S.A_STAR | STYLE | S.GUIDE,
        S.WHEN | S.LEVEL, A_COMP, allows=OF_A_COMP | S.MANY | S.ROLL | S.SAVE,
    ),
    frame(
        "timing", S.A_UNIT, STYLE, S.WHETHER_SO | S.OR, allows=S.COMP | S.UNIT | S.CARRY, unless=RANKS | S.WITH | S.AT,
    ),
    frame("timing", S.POSITION, S.SHOULD, S.ROLL, A_COMP | S.A_COST, allows=S.A_STAR | S.REROLL),
    frame("timing", S.A_UNIT, S.A_LEVEL, S.A_STAR | S.REROLL, S.AT | S.SAVE, allows=S.ROLL | S.UNIT, unless=S.WHAT),
    frame(
        "pace", S.WHEN | S.ROUND | S.A_STAGE | S.HOW | S.GUIDE, S.LEVEL | S.A_LEVEL | S.FAST8 | S.FAST9 | S.XP,
        allows=S.MANY | S.BUY | S.DO | S.OTHERS | S.BAD,
    ),
    frame("pace", S.FAST8 | S.FAST9, S.WHAT | S.DEFINE | S.WHEN | S.DO, allows=S.ROLL | S.COMP, unless=RANKS),
    frame("pace", S.WHEN, S.FAST9 | S.A_LEVEL, S.INSTEAD, allows=S.ROLL | S.SAVE | S.LEVEL, unless=S.A_BOARD),
    frame("gold_advice", S.INCOME | S.SAVE, S.HOW | S.GUIDE | S.COMP, allows=S.SKILL | S.GOLD | S.GUIDE),
    frame("interest", S.A_BUDGET, S.GOOD, S.AT, allows=S.SAVE, unless=S.A_BOARD | S.WHAT | S.HOW),
    frame("pace", S.MANY, S.LEVEL, S.A_LEVEL, allows=S.ADD),
    frame("pace", S.GOOD | S.SHOULD, S.LEVEL | S.AT, S.A_LEVEL, allows=S.A_STAGE),
    frame(
        "gold_advice", S.ROLL | S.LEVEL | S.SAVE | S.INCOME, S.SHOULD | S.WHEN | S.OR | S.HOW | S.INTEREST,
        allows=_SPENDING | _STATE | S.BOARD | S.NEXT | S.ROUND | S.FIRST | S.DO | S.GUIDE | S.VERSUS | S.HP | S.LEAST
        | S.TOP4 | S.EARLY | S.INSTEAD | S.LOSE, unless=S.MUCH,
    ),
    frame("strategy", S.GOLD, S.MUCH, S.ADVICE, S.A_STAGE, unless=S.A_BOARD),
    frame("gold_advice", S.GOLD, S.A_STAGE | S.ADVICE, S.WHAT | S.HOW | S.WHEN, allows=S.DO, unless=AMOUNT | S.GET),
    frame("gold_advice", S.ROLL, S.FLOOR | S.SAVE, allows=AMOUNT | S.GOLD | S.WHEN),
    frame("gold_advice", S.ROLL, S.HP, AMOUNT, allows=S.NEXT),
)  # fmt: skip
