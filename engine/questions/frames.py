"""The kinds of question. The first that fits is taken."""

from .board_frames import NEEDING_A_BOARD, WITH_A_BOARD
from .frame import (
    A_COMP,
    AMOUNT,
    ANYTHING,
    EFFECT,
    GEAR,
    MEASURE,
    NAME,
    OF_A_COMP,
    ORDER,
    RANKS,
    RARITY,
    ROLE,
    SPENDING,
    STATE,
    STYLE,
    UNITS,
    frame,
)
from .senses import Sense as S

_HUNT = (
    S.A_LEVEL
    | S.A_BUDGET
    | S.A_HOLDING
    | S.A_STAR
    | S.A_UNIT
    | S.A_COST
    | S.MORE_UNITS
    | S.ROLL
    | S.SHOP
    | S.UNIT
    | S.COPIES
    | S.SPECIFIC
    | S.GOLD
    | S.LEVEL
    | S.WHEN
    | S.POOL
    | S.NEXT
    | S.MAKE
    | S.RARE
    | AMOUNT
    | S.VERSUS
    | S.DO
)
_ITEMISING = (
    S.ITEM
    | S.BUILD
    | RARITY
    | EFFECT
    | ROLE
    | ORDER
    | S.NEXT
    | S.FIRST
    | S.AN_ITEM_RULED_OUT
    | S.INSTEAD
    | S.PARTNER
    | S.COMPONENT
    | S.ADD
    | S.LATE
)
_HERE = S.BOARD | S.NEXT | S.ROUND | S.FIRST

_UNKNOWABLE = (
    frame("open", S.WHY, allows=ANYTHING),
    frame("rounds", S.AUGMENT | S.EVENT | S.CAROUSEL, S.WHEN | S.ROUND | S.MANY, allows=S.FIRST | S.NEXT),
    frame("augments", S.AUGMENT, allows=ANYTHING),
    frame("notes", S.NOTES, allows=ANYTHING),
)
_UNANSWERED = (frame("counters", S.COUNTER, allows=ANYTHING, unless=S.POSITION),)
_RULES = (
    frame(
        "shop_odds",
        S.ODDS,
        S.A_LEVEL | S.A_COST | S.SHOP | S.LEVEL,
        allows=S.ROLL | S.COST | S.UNIT | S.VERSUS | AMOUNT,
    ),
    frame(
        "shop_odds",
        S.A_COST,
        S.A_LEVEL,
        S.GET,
        allows=S.SHOP | S.UNIT | S.VERSUS | S.POPULAR | S.COPIES,
        unless=S.HOW | S.WHAT,
    ),
    frame(
        "odds",
        S.A_BOARD,
        S.A_UNIT,
        S.GET,
        S.CAN | S.A_YES_OR_NO,
        S.ROLL | S.A_STAR,
        allows=_HUNT | S.BOARD,
        unless=S.GOOD | S.WANT,
    ),
    frame(
        "shop_odds",
        S.A_COST,
        S.WHEN | S.LEVEL,
        S.GET,
        allows=S.SHOP | S.MANY | S.EARLY,
        unless=RANKS | S.ROLL | S.SHOULD,
    ),
    frame("odds", S.A_BOARD, S.A_UNIT, S.GET, S.A_YES_OR_NO, unless=S.SHOULD | S.GOOD | S.WANT | S.AT),
    frame("odds", S.ODDS, S.A_UNIT | S.A_COST, allows=_HUNT | S.MISS),
    frame("odds", S.MISS, S.A_BUDGET | S.ROLL, S.A_UNIT | S.A_COST, allows=_HUNT),
    frame("odds", S.A_BOARD, S.A_UNIT, S.CAN, S.A_STAR, allows=_HUNT, unless=S.GOOD | S.PLAY | S.WITH),
    frame(
        "sale", S.SELL, AMOUNT | S.GOLD | S.COST, allows=S.A_UNIT | S.A_COST | S.A_STAR | S.UNIT | S.POSITION | S.LOSE
    ),
    frame(
        "copies", S.MANY | S.COPIES, S.A_STAR | S.STAR, allows=S.UNIT | S.A_UNIT | S.A_COST | S.MAKE | S.LEVEL | S.BUY
    ),
    frame(
        "odds",
        AMOUNT,
        S.GET | S.ROLL | S.A_STAR,
        S.A_UNIT | S.A_COST,
        S.GOLD | S.ROLL | S.COST,
        allows=_HUNT,
        unless=S.LEVEL,
    ),
    frame("odds", AMOUNT, S.GOLD | S.COST, S.GET | S.ROLL, S.A_UNIT | S.A_COST, allows=_HUNT),
    frame("odds", S.GET | S.ROLL | S.WANT, S.A_BUDGET, S.A_UNIT | S.A_COST, allows=_HUNT, unless=S.SHOULD),
    frame("odds", S.GET | S.CAN, S.A_BUDGET, S.A_UNIT | S.A_COST, allows=_HUNT),
    frame("odds", AMOUNT, S.GOLD | S.REPEATS, S.A_STAR | S.GET, S.A_UNIT | S.A_COST, allows=_HUNT),
    frame(
        "pool",
        S.POOL,
        allows=AMOUNT | S.COPIES | UNITS | S.A_COST | S.COST | S.UNIT | S.A_HOLDING | S.NEXT | S.OTHERS | S.TAKEN,
    ),
    frame("unit_facts", S.A_UNIT, S.A_COST, unless=S.GOOD | S.WITH | S.AT | S.PLAY | S.GET | S.WHAT),
    frame("unit_facts", S.A_UNIT, S.COST | S.GOLD, allows=UNITS | AMOUNT | S.UNIT | S.TRAIT | S.DETAIL | S.BUY),
    frame(
        "pool",
        S.MANY,
        S.COPIES | S.A_UNIT | S.A_COST,
        allows=UNITS | S.UNIT | S.COST | S.NEXT,
        unless=S.WANT | S.ME | S.A_BOARD,
    ),
    frame("pool", S.MANY, S.A_HOLDING, S.A_UNIT | S.A_COST, S.NEXT, allows=S.COPIES, unless=S.WANT),
    frame(
        "xp",
        S.XP,
        allows=AMOUNT | S.LEVEL | S.A_LEVEL | S.GOLD | S.COST | S.BUY | S.ROUND | S.INCOME | S.DO,
        unless=S.WHEN,
    ),
    frame("xp", S.A_LEVEL, S.GOLD, S.AT, unless=S.SHOULD | S.HAVE | S.A_BOARD),
    frame("income", S.INCOME, S.ROUND, allows=S.GOLD, unless=S.SHOULD),
    frame("xp", S.LEVEL | S.A_LEVEL, AMOUNT | S.COST, allows=S.GOLD, unless=S.WHEN | S.GOOD),
    frame(
        "interest",
        S.INTEREST,
        allows=AMOUNT | S.GOLD | S.A_BUDGET | S.DO | S.INCOME | S.SAVE | S.LATE | S.ROUND | S.ABILITY | S.WHEN | S.MAKE,
    ),
    frame(
        "streaks",
        S.STREAK,
        allows=AMOUNT
        | S.GOLD
        | S.A_STREAK
        | S.DO
        | S.INCOME
        | S.WINS
        | S.LOSE
        | S.ROUND
        | S.TIERS
        | S.ABILITY
        | S.EARLY
        | S.WHEN
        | S.VERSUS
        | S.A_BUDGET
        | S.SAVE,
    ),
    frame("income", S.INTEREST, S.STREAK, allows=S.GOLD | S.INCOME | S.DO | AMOUNT, unless=S.OR | S.SHOULD),
    frame("streaks", S.A_STREAK, allows=AMOUNT | S.GOLD | S.DO | S.INCOME | S.ROUND),
    frame(
        "damage", S.HP, S.LOSE | S.ROUND | S.A_STAGE | S.DO | AMOUNT, allows=S.OTHERS | S.AN_HP, unless=S.ROLL | S.HAVE
    ),
    frame("damage", S.AN_HP, S.LOSE, allows=AMOUNT | S.A_STAGE | S.ROUND | S.NEXT),
    frame("income", S.INCOME | S.GOLD, AMOUNT | S.DO | S.HOW, allows=S.ROUND | S.WINS | S.ABILITY | S.MAKE | S.GUIDE),
    frame("income", S.ROLL, AMOUNT, allows=S.SHOP | S.COST | S.GOLD, unless=S.SHOULD | S.MANY | S.AT),
    frame("income", S.GOLD | S.INCOME, S.WINS, S.GET | S.DO, allows=S.ROUND),
    frame("timing", S.LEVEL, S.A_COST, S.MOST | S.GOOD, allows=S.MANY | S.A_STAR, unless=S.A_LEVEL),
    frame("timing", A_COMP, S.A_STAR, S.WHO | S.GET, S.COMP | STYLE, S.WHO | S.WHAT, allows=OF_A_COMP),
    frame("early_board", S.A_LEVEL, A_COMP, S.COMP | S.BOARD, allows=OF_A_COMP | S.LEVEL | S.UNIT, unless=S.GOOD),
    frame(
        "timing",
        S.WHEN | S.LEVEL | S.A_LEVEL | S.ROUND | S.POSITION,
        S.ROLL | S.GET | S.REROLL,
        A_COMP | S.A_COST,
        allows=OF_A_COMP | S.A_STAR | S.UNIT | S.MANY | S.ODDS | S.VERSUS | S.EARLY,
    ),
    frame(
        "timing", S.WHEN | S.LEVEL, A_COMP, allows=OF_A_COMP | S.A_LEVEL | S.MANY | S.GUIDE | S.ROLL, unless=S.UNLOCK
    ),
    frame(
        "timing",
        S.A_UNIT,
        STYLE,
        S.COMP | S.UNIT | S.CARRY,
        unless=RANKS | S.WHAT | S.HOW | S.WITH | S.AT | S.ALL | S.PLAY,
    ),
    frame("timing", S.ROLL | S.FAST8 | S.FAST9, S.OR, A_COMP, allows=OF_A_COMP),
    frame(
        "pace",
        S.WHEN | S.ROUND | S.A_STAGE | S.HOW | S.GUIDE,
        S.LEVEL | S.A_LEVEL | S.FAST8 | S.FAST9,
        allows=S.MANY | S.XP | S.BUY | S.DO | S.OTHERS,
    ),
    frame("pace", S.FAST8 | S.FAST9, S.WHAT | S.DEFINE, unless=RANKS | S.PLAY | S.ALL),
    frame("pace", S.FAST8 | S.FAST9, S.GUIDE | S.HOW, allows=S.COMP, unless=RANKS),
    frame("gold_advice", S.INCOME | S.SAVE, S.HOW | S.GUIDE),
    frame("pace", S.MANY, S.LEVEL, S.A_LEVEL, allows=S.ADD),
    frame("pace", S.GOOD | S.SHOULD, S.LEVEL | S.AT, S.A_LEVEL, allows=S.A_STAGE),
    frame(
        "gold_advice",
        S.ROLL | S.LEVEL | S.SAVE | S.INCOME | S.STREAK,
        S.SHOULD | S.WHEN | S.OR | S.HOW,
        allows=SPENDING | STATE | _HERE | AMOUNT | S.DO | S.GUIDE | S.VERSUS | S.HP | S.LEAST | S.EARLY,
        unless=S.PLAY,
    ),
)
_FACTS = (
    frame("unlock", S.UNLOCK, allows=UNITS | S.UNIT | S.A_TRAIT | S.A_COST | S.DO | S.LEVEL | S.WHEN | S.MANY),
    frame("unlock", S.A_UNIT, S.HOW, S.GET, allows=S.SHOP),
    frame("unlock", S.A_UNIT, S.WHAT, S.DO | S.WANT, S.GET, S.AT, allows=S.SHOP, unless=S.WITH),
    frame(
        "ability",
        S.ABILITY | S.DO | S.DEFINE,
        NAME & ~S.A_COMPONENT,
        allows=UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.RECORD,
        unless=S.GOOD | S.ME | S.SHOULD | S.MAKE | S.WITH,
    ),
    frame(
        "ability",
        S.ABILITY,
        NAME,
        allows=UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.DO | S.HP | S.MUCH | S.A_STAR,
        unless=S.GOOD | S.BAD,
    ),
    frame(
        "recipe", S.A_COMPONENT, S.A_TRAIT, S.WHAT, allows=S.DO | S.MAKE | S.RECIPE | S.EMBLEM, unless=S.PLAY | S.GOOD
    ),
    frame("recipe", S.A_COMPONENT, S.ITEM, S.WITH | S.WANT, allows=S.EARLY),
    frame("recipe", S.RECIPE | S.COMPONENT, GEAR, allows=S.MAKE | S.ITEM | S.EMBLEM | S.DO | S.MANY),
    frame("recipe", S.MAKE, GEAR, allows=S.ITEM | S.EMBLEM | S.DO, unless=S.GOOD),
    frame("recipe", S.A_COMPONENT, allows=S.ITEM | S.MAKE | S.DO | S.EMBLEM, unless=S.PLAY),
    frame("recipe", S.AN_ITEM, S.HOW, S.GET, unless=S.GOOD),
    frame("recipe", S.A_TRAIT, S.EMBLEM, allows=S.MAKE | S.RECIPE | S.COMPONENT, unless=S.GOOD | S.PLAY),
    frame("recipe", S.AN_ITEM, S.WANT, S.WHAT, unless=S.GOOD),
    frame("item_list", S.RECIPE | S.MAKE, S.ALL | S.EMBLEM, allows=S.ITEM, unless=RANKS),
    frame("item_list", S.RECIPE, allows=S.ITEM),
    frame(
        "item_list",
        EFFECT | RARITY | S.COMPONENT,
        allows=S.ITEM | S.DO | S.MANY | S.ABILITY,
        unless=RANKS | S.SHOULD,
    ),
    frame(
        "unit_facts",
        S.A_UNIT,
        S.TRAIT | S.DETAIL,
        allows=UNITS | S.UNIT | AMOUNT | S.A_TRAIT | S.CONTESTED,
        unless=S.GOOD,
    ),
    frame("unit_facts", S.A_UNIT, S.AD | S.AP, S.OR, allows=S.UNIT | ROLE, unless=S.SHOULD | S.BUILD),
    frame(
        "unit_facts",
        S.A_UNIT,
        S.A_TRAIT,
        S.A_YES_OR_NO,
        allows=S.UNIT | S.TRAIT,
        unless=S.PLAY | S.WITH | S.AT | S.WANT,
    ),
    frame("leads", S.A_TRAIT, S.WHO, S.CARRY | S.TANK, allows=S.UNIT | S.CORE | S.COMP | S.NEXT, unless=S.MOST),
    frame(
        "unit_facts", S.A_UNIT, ROLE, unless=RANKS | S.WHAT | S.HOW | S.AT | S.WITH | S.PLAY | S.WANT | S.CAN | S.BUILD
    ),
    frame(
        "trait_facts",
        S.A_TRAIT,
        S.TIERS | S.MANY,
        allows=S.TRAIT | S.UNIT | S.A_COUNT | S.LEVEL | S.NEXT,
        unless=S.PLAY,
    ),
    frame("trait_facts", S.TRAIT, S.ALL | S.MANY | S.SET | S.WHAT, unless=RANKS | S.ME | S.SHOULD | S.PLAY),
    frame(
        "unit_list",
        S.A_TRAIT | S.A_COST,
        S.UNIT | S.ALL | S.A_COST,
        allows=S.TRAIT | S.MANY | ROLE,
        unless=RANKS | S.PLAY | S.SHOULD | S.FIT,
    ),
)
_FROM_MATCHES = (
    frame(
        "trend",
        S.RISING | S.FALLING | S.CHANGE,
        allows=UNITS
        | S.AN_ITEM
        | S.A_TRAIT
        | S.COMP
        | S.UNIT
        | S.ITEM
        | S.WEEK
        | S.A_LIMIT
        | MEASURE
        | S.MUCH
        | S.A_SCOPE
        | S.PREVIOUS
        | S.VERSUS,
    ),
    frame("trend", S.PREVIOUS, S.BETTER | S.BAD | S.VERSUS, NAME, allows=S.COMP | MEASURE),
    frame("early_holders", S.A_UNIT, S.HOLDER, allows=OF_A_COMP | S.EARLY | S.ITEM | S.UNIT | S.FIRST),
    frame("early_holders", S.A_UNIT, S.EARLY, S.ITEM | S.AN_ITEM, S.UNIT, allows=OF_A_COMP | S.FIRST),
    frame(
        "comparison",
        S.TWO_SIDES,
        allows=UNITS
        | S.AN_ITEM
        | S.A_TRAIT
        | S.A_STAR
        | S.A_COUNT
        | S.VERSUS
        | S.COMP
        | S.REROLL
        | MEASURE
        | S.BAD
        | S.ITEM
        | S.BUILD
        | S.UNIT
        | S.TRAIT
        | S.CARRY
        | S.TANK
        | S.A_SCOPE
        | S.FIRST
        | S.NEXT
        | S.MUCH
        | S.HOLDER
        | S.EMBLEM,
        unless=S.HP,  # "who does more damage" asks what matches do not record
    ),
    frame("layout", S.POSITION, A_COMP, allows=OF_A_COMP | S.UNIT | S.TANK, unless=S.RECORD),
    frame("layout", S.POSITION, A_COMP, S.SHOULD | S.ME, allows=OF_A_COMP | S.UNIT),
    frame(
        "contest",
        S.CONTESTED,
        A_COMP,
        allows=OF_A_COMP | S.OTHERS | S.WHEN | S.DO | MEASURE | S.BAD | S.MUCH | S.LOSE | S.PIVOT,
    ),
    frame(
        "early_board",
        S.EARLY,
        A_COMP,
        allows=OF_A_COMP | S.UNIT | S.BOARD | S.GUIDE | S.PIVOT | S.HOLDER,
        unless=S.HAVE | S.GET,
    ),
    frame("early_board", S.A_LEVEL, A_COMP, S.COMP | S.UNIT | S.ADD | S.PLAY, allows=OF_A_COMP | S.BOARD | S.LEVEL),
    frame("stars", S.A_UNIT, S.STAR, allows=S.MANY | MEASURE),
    frame("units", S.A_TRAIT, S.UNIT | S.A_COST | S.CARRY | S.TANK, RANKS, allows=ORDER | ROLE, unless=S.A_YES_OR_NO),
    frame(
        "holders",
        S.AN_ITEM,
        S.UNIT | S.HOLDER,
        allows=ORDER | S.ITEM | S.BUILD | ROLE | S.A_COST | S.EARLY | S.POSITION | S.AN_EXCLUSION | S.INSTEAD | S.FIRST,
    ),
    frame(
        "holders", S.AN_ITEM, S.CARRY | S.TANK | S.A_COST | S.POSITION, allows=ORDER | S.BUILD | ROLE, unless=S.RECORD
    ),
    frame(
        "record",
        S.A_UNIT,
        S.AN_ITEM,
        allows=MEASURE | S.A_STAR | S.BAD | S.BUILD | S.ITEM | S.DO | S.A_SCOPE | S.FIRST,
        unless=S.WHAT | S.NEXT | S.HAVE | S.HOW,
    ),
    frame(
        "record",
        S.A_UNIT,
        S.AN_ITEM,
        S.GOOD | MEASURE,
        S.HOW | MEASURE,
        allows=S.A_STAR | S.BUILD | S.DO | S.A_SCOPE | S.MUCH,
    ),
    frame(
        "leads",
        A_COMP,
        S.COMP | S.A_TRAIT,
        S.CARRY | S.TANK,
        S.UNIT | S.WHAT,
        allows=OF_A_COMP | S.CORE,
        unless=S.GOOD,
    ),
    frame("leads", A_COMP, S.COMP, S.TANK, S.ITEM, allows=OF_A_COMP | S.BUILD | S.UNIT),
    frame("lineup", S.A_YES_OR_NO, S.WANT, S.A_UNIT, S.MORE_UNITS | S.A_TRAIT, allows=S.COMP | STYLE | S.CORE),
    frame("record", S.A_YES_OR_NO, S.WANT | S.CARRY, S.A_UNIT, S.A_STAR, allows=S.COMP | STYLE | S.DO),
    frame("items", S.A_UNIT, S.CAROUSEL, allows=S.ITEM | S.COMPONENT | S.BUY | S.FIRST),
    frame(
        "items",
        S.A_UNIT,
        S.ITEM | S.BUILD | RARITY | EFFECT | S.COMPONENT,
        allows=_ITEMISING | OF_A_COMP | GEAR | S.A_STAR | S.MANY | S.DO,
        unless=S.COMP,
    ),
    frame("items", S.A_UNIT, S.ITEM | RARITY | EFFECT | S.COMPONENT, allows=_ITEMISING | OF_A_COMP | S.A_STAR),
    frame("leads", S.A_TRAIT, S.ITEM | S.EMBLEM, allows=OF_A_COMP | S.BUILD | S.UNIT | S.FIRST | S.TANK),
    frame(
        "partners",
        S.A_UNIT,
        S.UNIT | S.PARTNER,
        S.WITH | S.PARTNER | S.AND | S.WANT,
        allows=ORDER | ROLE | S.A_COST | S.ADD,
        unless=S.COMP,
    ),
    frame(
        "partners",
        UNITS,
        S.UNIT | S.PARTNER,
        S.WITH | S.PARTNER,
        allows=ORDER | ROLE | S.A_COST | S.ADD,
        unless=S.COMP | S.BETTER,
    ),
    frame("partners", S.A_UNIT, S.TANK | S.A_COST, S.PARTNER | S.AT, allows=ORDER | S.UNIT | S.PARTNER),
    frame(
        "items",
        S.A_UNIT,
        S.WITH | S.WANT | S.AT | GEAR | S.AN_ITEM_RULED_OUT,
        S.WHAT | S.HOW | S.NEXT | S.INSTEAD,
        allows=_ITEMISING | S.A_STAR,
        unless=S.PLAY | S.COMP | S.RECORD | S.WINS | S.TOP4 | S.MATTER,
    ),
    frame(
        "items",
        S.A_UNIT,
        S.WITH,
        S.WHAT,
        allows=_ITEMISING | S.A_STAR | GEAR,
        unless=S.COMP | S.ME | S.HAVE | S.AT | MEASURE,
    ),
    frame("items", S.A_UNIT, S.AN_ITEM_RULED_OUT, S.GUIDE | S.DO, allows=S.ITEM | S.INSTEAD),
    frame("guide", A_COMP, S.GUIDE, allows=OF_A_COMP | S.A_STAR | S.DO | S.EARLY),
    frame("guide", A_COMP, S.HOW, S.WINS | S.TOP4, S.WITH, allows=OF_A_COMP, unless=S.GOOD),
    frame("guide", A_COMP, S.HOW, S.PLAY | S.BUILD | S.DO | STYLE, allows=OF_A_COMP | S.A_STAR, unless=S.GOOD),
    frame(
        "late_board",
        A_COMP,
        S.LATE | S.ADD | S.INSTEAD,
        S.UNIT | S.LATE | S.ADD,
        allows=OF_A_COMP | S.BOARD | S.AN_EXCLUSION | S.NEXT | S.A_COST,
    ),
    frame("late_board", S.A_TRAIT, S.A_COST, S.FIT, allows=OF_A_COMP | S.UNIT),
    frame("lineup", A_COMP, S.COMP | STYLE | S.CORE, S.UNIT, allows=OF_A_COMP | S.MAKE | S.RECIPE, unless=S.MOST),
    frame(
        "comps",
        S.COMP | STYLE,
        S.GOOD,
        S.MOST | S.AT | S.WITH,
        NAME,
        allows=OF_A_COMP | S.A_STAR,
        unless=S.PATCH | S.SET,
    ),
    frame("comps", S.REROLL, S.UNIT, RANKS, allows=S.A_COST | S.CARRY, unless=NAME),
    frame("comps", S.COMP | STYLE, S.MOST, NAME, allows=OF_A_COMP | S.A_STAR),
    frame(
        "record",
        NAME & ~S.A_COMPONENT,
        MEASURE | S.GOOD | S.BAD,
        allows=OF_A_COMP
        | S.A_STAR
        | S.A_SCOPE
        | S.MUCH
        | S.DO
        | S.ITEM
        | S.TRAIT
        | S.UNIT
        | S.BUILD
        | S.AN_EXCLUSION
        | S.AN_ITEM_RULED_OUT
        | S.ROLL
        | S.UNLOCK
        | S.TANK
        | S.OTHERS,
        unless=S.WHAT | S.MOST | S.BETTER | S.LEAST,
    ),
    frame(
        "record",
        NAME & ~S.A_COMPONENT,
        MEASURE,
        allows=OF_A_COMP | S.A_STAR | S.A_SCOPE | S.MUCH | S.AN_EXCLUSION | S.AN_ITEM_RULED_OUT | S.TRAIT,
        unless=S.MOST | S.BETTER | S.LEAST | S.GOOD | S.WANT,
    ),
    frame(
        "comps",
        S.COMP | STYLE,
        allows=ORDER
        | UNITS
        | GEAR
        | S.A_TRAIT
        | S.A_COUNT
        | S.AN_EXCLUSION
        | S.AN_ITEM_RULED_OUT
        | S.INSTEAD
        | S.A_COST
        | S.A_LEVEL
        | S.LEVEL
        | S.AD
        | S.AP
        | S.CARRY
        | S.CONTESTED
        | S.ITEM
        | S.COMPONENT
        | S.BUILD
        | S.PIVOT
        | S.PARTNER
        | S.A_SORT_RULED_OUT
        | S.A_STAR
        | S.LATE
        | S.DO
        | S.ODDS,
    ),
    frame(
        "items",
        S.ITEM | RARITY | EFFECT | S.COMPONENT,
        allows=_ITEMISING & ~(S.NEXT | S.INSTEAD | S.LATE | S.PARTNER) | S.CAROUSEL,
        unless=S.PLAY,
    ),
    frame("items", S.A_COMPONENT, S.BUILD | S.MAKE | S.ITEM | S.WITH, RANKS, allows=S.EMBLEM | S.DO, unless=S.PLAY),
    frame(
        "items",
        S.CAROUSEL,
        S.WHAT | S.MOST,
        S.BUY | S.PLAY | S.FIRST | RANKS,
        allows=S.ITEM | S.COMPONENT | S.CONTESTED,
    ),
    frame("items", S.AN_ITEM_RULED_OUT, S.INSTEAD, allows=S.ITEM | S.BUILD, unless=S.PLAY),
    frame("traits", S.TRAIT, RANKS, allows=ORDER | S.A_TRAIT | S.TIERS | S.MANY),
    frame("traits", S.A_TRAIT, S.TIERS | S.MANY, RANKS | S.PLAY, allows=S.UNIT),
    frame(
        "units",
        S.UNIT | S.A_COST | S.CARRY | S.TANK,
        RANKS | S.CONTESTED,
        allows=ORDER | ROLE | S.A_TRAIT | S.A_STAR | S.AN_EXCLUSION | S.CORE | S.A_SORT_RULED_OUT | S.ADD,
    ),
    frame(
        "comps",
        S.PLAY | S.PIVOT,
        S.WHAT | S.HOW,
        allows=ORDER
        | UNITS
        | GEAR
        | S.A_TRAIT
        | S.A_COUNT
        | S.AN_EXCLUSION
        | S.AN_ITEM_RULED_OUT
        | S.INSTEAD
        | S.AD
        | S.AP
        | S.ITEM
        | S.COMPONENT
        | S.A_STAR
        | S.A_SORT_RULED_OUT,
    ),
    frame("comps", S.PLAY | S.COMP, S.WHAT | RANKS, S.EARLY, GEAR | S.A_STAR, allows=UNITS | S.ITEM),
    frame(
        "comps",
        S.PLAY | S.PIVOT | S.COMP,
        NAME,
        S.HAVE | S.GET,
        allows=UNITS | S.EARLY | S.A_STAR | S.ITEM | S.COMPONENT | S.BUILD,
    ),
    frame("holders", S.AN_ITEM, S.WHAT, S.AT | S.WITH),
    frame("comps", RANKS | S.CONTESTED, S.WHAT | S.ALL | S.PATCH, allows=ORDER, unless=S.MATTER),
    frame("comps", S.WINS | S.TOP4 | S.RARE | S.A_SORT_RULED_OUT, allows=ORDER, unless=S.A_YES_OR_NO | S.HOW),
    frame("comps", S.SKILL, S.TOP4 | S.WINS, allows=S.COMP | STYLE),
    frame(
        "openers",
        S.EARLY | S.HOLDER,
        RANKS | S.WHAT,
        allows=S.UNIT | S.COMP | S.BOARD | S.ITEM | ROLE | S.A_COST,
        unless=S.A_BOARD,
    ),
    frame("counters", S.COUNTER, allows=ANYTHING),
    frame("skill", S.SKILL, allows=ANYTHING),
    frame("guide", S.A_UNIT, S.A_TRAIT, unless=S.HAVE | S.WHAT | S.GOOD),
    frame(
        "record",
        S.A_STAR | S.A_COUNT,
        A_COMP,
        allows=S.AN_ITEM | S.ROLL | S.DO | S.TIERS,
        unless=S.WHAT | S.HOW | S.HAVE,
    ),
    frame(
        "record",
        S.PLAY | S.BUILD,
        A_COMP | S.AN_ITEM,
        allows=S.A_COUNT | S.A_STAR | S.AN_EXCLUSION | S.AN_ITEM_RULED_OUT,
        unless=S.WHAT | S.HOW | S.WANT,
    ),
    frame(
        "profile",
        NAME,
        allows=UNITS | S.DETAIL | S.TRAIT | S.ITEM,
        unless=S.ME | S.SHOULD | S.GET | S.WANT | S.WITH | S.AT | S.MOST | S.BETTER,
    ),
)

FRAMES = (*_UNKNOWABLE, *WITH_A_BOARD, *_UNANSWERED, *_RULES, *_FACTS, *NEEDING_A_BOARD, *_FROM_MATCHES)
