"""The kinds of question, as the senses that each needs and those that it can use. The first that fits is taken.

A frame fits only if it uses every word, name and figure that matters. That is what keeps an answer from being one to
another question, so a frame may allow only what its answer takes into account.
"""

from collections.abc import Sequence

from msgspec import Struct

from .query import Want
from .senses import LIGHT, NONE
from .senses import Sense as S


class Frame(Struct, frozen=True):
    want: Want
    needs: tuple[S, ...]  # one sense of each
    uses: S  # with those that it needs
    unless: S

    def is_called_for(self, said: S, senses: Sequence[S]) -> bool:
        """`said` joins the `senses`. A word that meets a need does not count against the frame in another sense."""
        if not all(said & need for need in self.needs):
            return False
        return not any(each & self.unless and not any(each & need for need in self.needs) for each in senses)

    def unused(self, senses: Sequence[S]) -> list[int]:
        return [at for at, each in enumerate(senses) if not each & self.uses]


def _frame(want: Want, *needs: S, allows: S = NONE, unless: S = NONE) -> Frame:
    uses = LIGHT | allows
    for need in needs:
        uses |= need
    return Frame(want, needs, uses, unless)


_ANYTHING = ~NONE
_UNITS = S.A_UNIT | S.MORE_UNITS
_GEAR = S.AN_ITEM | S.A_COMPONENT
_NAME = S.A_UNIT | _GEAR | S.A_TRAIT
_AMOUNT = S.MANY | S.MUCH
_STYLE = S.REROLL | S.FAST8 | S.FAST9
_ROLE = S.TANK | S.CARRY | S.AD | S.AP
_RARITY = S.EMBLEM | S.ARTIFACT | S.RADIANT
_EFFECT = S.ANTIHEAL | S.SUNDER | S.SHRED | S.MANA | S.SPEED | S.SUSTAIN
_MEASURE = S.WINS | S.TOP4 | S.RECORD | S.POPULAR
_ORDER = _MEASURE | S.BAD | S.LEAST | S.RARE | S.NOT | S.OTHERS | S.A_LIMIT | S.A_SCOPE
_RANKS = S.GOOD | S.BETTER | S.MOST | _MEASURE | S.BAD | S.LEAST | S.RARE
_A_COMP = S.A_UNIT | S.A_TRAIT
_OF_A_COMP = _UNITS | S.A_TRAIT | S.A_COUNT | S.COMP | _STYLE | S.CARRY
_SPENDING = S.ROLL | S.LEVEL | S.SAVE | S.XP | S.GOLD | S.INCOME | S.INTEREST | S.STREAK
_STATE = S.A_LEVEL | S.A_BUDGET | S.A_STAGE | S.AN_HP | S.A_STREAK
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
    | _AMOUNT
    | S.VERSUS
    | S.DO
)
_ITEMISING = (
    S.ITEM
    | S.BUILD
    | _RARITY
    | _EFFECT
    | _ROLE
    | _ORDER
    | S.NEXT
    | S.FIRST
    | S.AN_EXCLUSION
    | S.INSTEAD
    | S.PARTNER
    | S.COMPONENT
    | S.ADD
    | S.LATE
)
_HERE = S.BOARD | S.NEXT | S.ROUND | S.FIRST

_UNKNOWABLE = (
    _frame("open", S.WHY, allows=_ANYTHING),
    _frame("rounds", S.AUGMENT | S.EVENT, S.WHEN | S.ROUND | S.MANY, allows=S.FIRST | S.NEXT),
    _frame("augments", S.AUGMENT, allows=_ANYTHING),
    _frame("board_lobby", S.A_BOARD, S.COUNTER | S.CONTESTED, allows=S.OTHERS | S.UNIT | S.COMP | _HERE, unless=S.MOST),
    _frame("counters", S.COUNTER, allows=_ANYTHING, unless=S.POSITION),
    _frame("notes", S.NOTES, allows=_ANYTHING),
)
_RULES = (
    _frame(
        "shop_odds",
        S.ODDS,
        S.A_LEVEL | S.A_COST | S.SHOP | S.LEVEL,
        allows=S.ROLL | S.COST | S.UNIT | S.VERSUS | _AMOUNT,
    ),
    _frame("odds", S.ODDS | S.MISS, S.A_UNIT | S.A_COST, allows=_HUNT),
    _frame(
        "sale", S.SELL, _AMOUNT | S.GOLD | S.COST, allows=S.A_UNIT | S.A_COST | S.A_STAR | S.UNIT | S.POSITION | S.LOSE
    ),
    _frame(
        "copies", S.MANY | S.COPIES, S.A_STAR | S.STAR, allows=S.UNIT | S.A_UNIT | S.A_COST | S.MAKE | S.LEVEL | S.BUY
    ),
    _frame(
        "odds",
        _AMOUNT,
        S.GET | S.ROLL | S.A_STAR,
        S.A_UNIT | S.A_COST,
        S.GOLD | S.ROLL | S.COST,
        allows=_HUNT,
        unless=S.LEVEL,
    ),
    _frame("odds", _AMOUNT, S.GOLD | S.COST, S.GET | S.ROLL, S.A_UNIT | S.A_COST, allows=_HUNT),
    _frame("odds", S.GET | S.ROLL | S.WANT, S.A_BUDGET, S.A_UNIT | S.A_COST, allows=_HUNT, unless=S.SHOULD),
    _frame("odds", S.GET, S.A_BUDGET, S.A_UNIT | S.A_COST, allows=_HUNT),
    _frame("odds", _AMOUNT, S.GOLD | S.REPEATS, S.A_STAR | S.GET, S.A_UNIT | S.A_COST, allows=_HUNT),
    _frame(
        "pool",
        S.POOL,
        allows=_AMOUNT | S.COPIES | _UNITS | S.A_COST | S.COST | S.UNIT | S.A_HOLDING | S.NEXT | S.OTHERS | S.TAKEN,
    ),
    _frame("unit_facts", S.A_UNIT, S.A_COST, unless=S.GOOD | S.WITH | S.AT | S.PLAY | S.GET | S.WHAT),
    _frame("unit_facts", S.A_UNIT, S.COST | S.GOLD, allows=_UNITS | _AMOUNT | S.UNIT | S.TRAIT | S.DETAIL | S.BUY),
    _frame("pool", S.MANY, S.COPIES | S.A_UNIT | S.A_COST, allows=_UNITS | S.UNIT | S.COST | S.NEXT),
    _frame("board_units", S.A_BOARD, S.UNIT, S.LEVEL | S.A_LEVEL, allows=_HERE | S.ADD, unless=S.ROLL | S.OR),
    _frame(
        "board_gold",
        S.A_BOARD,
        _SPENDING | S.A_LEVEL | S.ODDS | S.FAST8 | S.FAST9,
        allows=_HERE | S.WHEN | S.DO | S.BUY | S.MUCH | S.PLAY | S.UNIT,
        unless=S.HOW,
    ),
    _frame(
        "xp",
        S.XP,
        allows=_AMOUNT | S.LEVEL | S.A_LEVEL | S.GOLD | S.COST | S.BUY | S.ROUND | S.INCOME | S.DO,
        unless=S.WHEN,
    ),
    _frame("xp", S.LEVEL | S.A_LEVEL, _AMOUNT | S.COST, allows=S.GOLD, unless=S.WHEN),
    _frame(
        "interest",
        S.INTEREST,
        allows=_AMOUNT
        | S.GOLD
        | S.A_BUDGET
        | S.DO
        | S.INCOME
        | S.SAVE
        | S.LATE
        | S.ROUND
        | S.ABILITY
        | S.WHEN
        | S.MAKE,
    ),
    _frame(
        "streaks",
        S.STREAK,
        allows=_AMOUNT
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
        | S.SAVE,
    ),
    _frame("streaks", S.A_STREAK, allows=_AMOUNT | S.GOLD | S.DO | S.INCOME | S.ROUND),
    _frame("damage", S.HP, S.LOSE | S.ROUND | S.A_STAGE | S.DO | _AMOUNT, allows=S.OTHERS | S.AN_HP, unless=S.ROLL),
    _frame("damage", S.AN_HP, S.LOSE, allows=_AMOUNT | S.A_STAGE | S.ROUND | S.NEXT),
    _frame("income", S.INCOME | S.GOLD, _AMOUNT | S.DO | S.HOW, allows=S.ROUND | S.WINS | S.ABILITY | S.MAKE | S.GUIDE),
    _frame("income", S.ROLL, S.COST | S.GOLD, _AMOUNT, allows=S.SHOP, unless=S.SHOULD),
    _frame("early_board", S.A_LEVEL, _A_COMP, S.COMP | S.BOARD, allows=_OF_A_COMP | S.LEVEL | S.UNIT, unless=S.GOOD),
    _frame(
        "timing",
        S.WHEN | S.LEVEL | S.A_LEVEL | S.ROUND | S.POSITION,
        S.ROLL | S.GET | S.REROLL,
        _A_COMP | S.A_COST,
        allows=_OF_A_COMP | S.A_STAR | S.UNIT | S.MANY | S.ODDS | S.VERSUS | S.EARLY,
    ),
    _frame(
        "timing", S.WHEN | S.LEVEL, _A_COMP, allows=_OF_A_COMP | S.A_LEVEL | S.MANY | S.GUIDE | S.ROLL, unless=S.UNLOCK
    ),
    _frame("timing", S.A_UNIT, _STYLE, S.COMP, unless=_RANKS | S.WHAT | S.HOW | S.WITH | S.AT | S.ALL | S.PLAY),
    _frame("timing", S.ROLL | S.FAST8 | S.FAST9, S.OR, _A_COMP, allows=_OF_A_COMP),
    _frame(
        "board_gold",
        S.A_BOARD,
        _SPENDING | S.A_LEVEL,
        allows=_HERE | S.WHEN | S.DO | _AMOUNT | S.A_UNIT | S.A_STAR | S.GUIDE,
    ),
    _frame(
        "pace",
        S.WHEN | S.ROUND | S.A_STAGE | S.HOW | S.GUIDE,
        S.LEVEL | S.A_LEVEL | S.FAST8 | S.FAST9,
        allows=S.MANY | S.XP | S.BUY | S.DO | S.OTHERS,
    ),
    _frame("gold_advice", S.INCOME | S.SAVE, S.HOW | S.GUIDE),
    _frame("pace", S.MANY, S.LEVEL, S.A_LEVEL, allows=S.ADD),
    _frame("pace", S.GOOD | S.SHOULD, S.LEVEL | S.AT, S.A_LEVEL, allows=S.A_STAGE),
    _frame(
        "gold_advice",
        S.ROLL | S.LEVEL | S.SAVE | S.INCOME | S.STREAK,
        S.SHOULD | S.WHEN | S.OR | S.HOW | S.WANT | S.ME,
        allows=_SPENDING | _STATE | _HERE | _AMOUNT | S.DO | S.GUIDE | S.VERSUS | S.HP | S.LEAST | S.EARLY,
        unless=S.PLAY,
    ),
)
_FACTS = (
    _frame("unlock", S.UNLOCK, allows=_UNITS | S.UNIT | S.A_TRAIT | S.A_COST | S.DO | S.LEVEL | S.WHEN | S.MANY),
    _frame("unlock", S.A_UNIT, S.HOW, S.GET, allows=S.SHOP, unless=S.GOOD),
    _frame(
        "ability",
        S.ABILITY | S.DO,
        _NAME,
        allows=_UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.RECORD,
        unless=S.GOOD | S.ME | S.SHOULD | S.MAKE | S.WITH,
    ),
    _frame("ability", S.ABILITY, _NAME, allows=_UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.DO, unless=S.GOOD | S.BAD),
    _frame("recipe", S.A_COMPONENT, S.ITEM, S.WITH | S.WANT, unless=S.GOOD),
    _frame("recipe", S.RECIPE | S.COMPONENT, _GEAR, allows=S.MAKE | S.ITEM | S.EMBLEM | S.DO | S.MANY),
    _frame("board_items", S.A_BOARD, S.A_COMPONENT, S.SHOULD | S.ME, S.BUILD | S.ITEM | S.DO | S.UNIT, allows=_HERE),
    _frame("board_items", S.A_BOARD, S.COMPONENT, S.MAKE | S.RECIPE | S.BUILD, allows=_HERE, unless=S.ALL),
    _frame("recipe", S.MAKE, _GEAR, allows=S.ITEM | S.EMBLEM | S.DO, unless=S.GOOD),
    _frame("recipe", S.A_COMPONENT, allows=S.ITEM | S.MAKE | S.DO | S.EMBLEM, unless=S.PLAY),
    _frame("recipe", S.AN_ITEM, S.HOW, S.GET, unless=S.GOOD),
    _frame("recipe", S.A_TRAIT, S.EMBLEM, allows=S.MAKE | S.RECIPE | S.COMPONENT, unless=S.GOOD | S.PLAY),
    _frame("recipe", S.AN_ITEM, S.WANT, S.WHAT, unless=S.GOOD),
    _frame("item_list", S.RECIPE | S.MAKE, S.ALL | S.EMBLEM, allows=S.ITEM, unless=_RANKS),
    _frame("item_list", S.RECIPE, allows=S.ITEM),
    _frame(
        "item_list",
        _EFFECT | _RARITY | S.COMPONENT,
        allows=S.ITEM | S.DO | S.MANY | S.ABILITY,
        unless=_RANKS | S.SHOULD,
    ),
    _frame(
        "unit_facts",
        S.A_UNIT,
        S.TRAIT | S.DETAIL,
        allows=_UNITS | S.UNIT | _AMOUNT | S.A_TRAIT | S.CONTESTED,
        unless=S.GOOD,
    ),
    _frame("unit_facts", S.A_UNIT, S.AD | S.AP, S.OR, allows=S.UNIT | _ROLE, unless=S.GOOD | S.BUILD),
    _frame("unit_facts", S.A_UNIT, _ROLE, unless=_RANKS | S.WHAT | S.HOW | S.AT | S.WITH | S.PLAY | S.WANT),
    _frame(
        "trait_facts",
        S.A_TRAIT,
        S.TIERS | S.MANY,
        allows=S.TRAIT | S.UNIT | S.A_COUNT | S.LEVEL | S.NEXT,
        unless=S.GOOD,
    ),
    _frame("trait_facts", S.TRAIT, S.ALL | S.MANY | S.SET | S.WHAT, unless=_RANKS | S.ME | S.SHOULD | S.PLAY),
    _frame(
        "unit_list",
        S.A_TRAIT | S.A_COST,
        S.UNIT | S.ALL | S.A_COST,
        allows=S.TRAIT | S.MANY | _ROLE,
        unless=_RANKS | S.PLAY,
    ),
)
_ON_THE_BOARD = (
    _frame(
        "board_sell",
        S.SELL,
        allows=_HERE | S.UNIT | _UNITS | S.TWO_SIDES | S.SAVE | S.BAD | S.INSTEAD | S.MAKE | S.INTEREST,
    ),
    _frame("board_sell", S.A_BOARD, S.BAD, S.UNIT, S.ME | S.BOARD, allows=_HERE),
    _frame("board_sell", S.A_BOARD, S.SAVE, S.A_UNIT, allows=_HERE | _UNITS | S.TWO_SIDES),
    _frame(
        "board_layout",
        S.POSITION,
        S.A_BOARD,
        allows=_HERE | S.UNIT | S.COMP | _ROLE | S.GUIDE | S.COUNTER | S.OTHERS | _UNITS | S.CHANGE,
        unless=S.RECORD,
    ),
    _frame("board_layout", S.POSITION, S.A_BOARD, S.HOW | S.SHOULD, allows=_HERE | S.UNIT | _ROLE | _UNITS),
    _frame("board_units", S.BUY, allows=_HERE | S.UNIT | S.SHOP | _UNITS | S.TWO_SIDES),
    _frame(
        "board_units",
        S.A_BOARD,
        S.ADD | S.INSTEAD | S.SHOP,
        allows=_HERE | S.UNIT | _UNITS | S.AN_EXCLUSION | S.A_LEVEL | S.LEVEL | S.TWO_SIDES,
        unless=S.WITH,
    ),
    _frame("board_units", S.A_BOARD, S.SHOP, allows=_HERE | S.UNIT),
    _frame(
        "board_items",
        S.A_BOARD,
        S.ITEM | S.BUILD | S.COMPONENT | S.EVENT,
        S.ME | S.SHOULD | S.BOARD | S.NEXT | S.UNIT | S.HOW,
        allows=_HERE | S.CARRY | S.TANK | S.DO | S.SAVE | S.RECIPE | S.HOLDER | S.MANY,
    ),
    _frame("board_items", S.A_BOARD, S.ITEM | S.BUILD | S.RECIPE, allows=_HERE, unless=_RANKS),
    _frame(
        "board_items", S.A_BOARD, S.AN_ITEM, S.UNIT | S.HOLDER | S.POSITION, S.ME | S.SHOULD | S.BOARD, allows=_HERE
    ),
    _frame("board_items", S.A_BOARD, S.AN_ITEM, S.UNIT, S.GET, allows=_HERE, unless=_RANKS),
    _frame("board_items", S.A_BOARD, S.A_COMPONENT, S.UNIT | S.POSITION, allows=_HERE),
    _frame("board_units", S.A_BOARD, S.UNIT, S.NEXT | S.SHOULD | S.BOARD, allows=_HERE | S.ADD | S.MISS),
    _frame("board_roles", S.A_BOARD, S.CARRY | S.TANK, S.ME | S.BOARD, allows=_HERE | S.UNIT | S.CORE),
    _frame("board_gold", S.A_BOARD, S.LOSE | S.HP, allows=_HERE | _AMOUNT | S.COPIES),
    _frame("board_traits", S.A_BOARD, S.TRAIT, S.ME | S.BOARD | S.TIERS, allows=_HERE | S.PIVOT | S.ADD),
    _frame(
        "board_strength",
        S.BOARD,
        S.GOOD | S.BAD | S.RECORD,
        allows=S.ROUND | S.VERSUS | S.OTHERS,
        unless=S.WHAT | S.PLAY,
    ),
    _frame(
        "board_strength", S.A_BOARD, S.ME, S.WINS | S.TOP4 | S.RECORD | S.LOSE | S.HP, allows=_HERE | S.ODDS | _AMOUNT
    ),
    _frame("board_comp", S.A_BOARD, S.PIVOT, allows=_HERE | S.COMP | S.SAVE | S.A_UNIT | S.A_TRAIT),
    _frame("board_comp", S.A_BOARD, S.COMP | S.PLAY, S.ME | S.SHOULD | S.BOARD, allows=_HERE | S.LATE | S.BUILD),
    _frame("board_strength", S.A_BOARD, S.ME, S.GOOD | S.BAD, unless=S.WHAT),
    _frame(
        "board_plan",
        S.DO | S.GUIDE | S.NEXT | S.BOARD,
        S.ME | S.SHOULD | S.A_BOARD | S.BOARD,
        allows=_HERE | S.POSITION | S.CHANGE,
        unless=S.GOOD,
    ),
    _frame("board_plan", S.A_BOARD, S.GUIDE | S.DO | S.POSITION, allows=_HERE),
    _frame("board_layout", S.POSITION, allows=_HERE | S.UNIT | _ROLE, unless=S.RECORD),
)
_FROM_MATCHES = (
    _frame(
        "trend",
        S.RISING | S.FALLING | S.CHANGE,
        allows=_UNITS
        | S.AN_ITEM
        | S.A_TRAIT
        | S.COMP
        | S.UNIT
        | S.ITEM
        | S.WEEK
        | S.A_LIMIT
        | _MEASURE
        | S.MUCH
        | S.A_SCOPE
        | S.VERSUS,
    ),
    _frame("early_holders", S.A_UNIT, S.HOLDER, allows=_OF_A_COMP | S.EARLY | S.ITEM | S.UNIT | S.FIRST),
    _frame("early_holders", S.A_UNIT, S.EARLY, S.ITEM, S.UNIT, allows=_OF_A_COMP | S.FIRST),
    _frame(
        "comparison",
        S.TWO_SIDES,
        allows=_UNITS
        | S.AN_ITEM
        | S.A_TRAIT
        | S.A_STAR
        | S.A_COUNT
        | S.VERSUS
        | S.COMP
        | S.REROLL
        | _MEASURE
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
    ),
    _frame("layout", S.POSITION, _A_COMP, allows=_OF_A_COMP | S.UNIT | S.TANK, unless=S.RECORD),
    _frame("layout", S.POSITION, _A_COMP, S.SHOULD | S.ME, allows=_OF_A_COMP | S.UNIT),
    _frame(
        "contest",
        S.CONTESTED,
        _A_COMP,
        allows=_OF_A_COMP | S.OTHERS | S.WHEN | S.DO | _MEASURE | S.BAD | S.MUCH | S.LOSE | S.PIVOT,
    ),
    _frame(
        "early_board",
        S.EARLY,
        _A_COMP,
        allows=_OF_A_COMP | S.UNIT | S.BOARD | S.GUIDE | S.PIVOT | S.HOLDER,
        unless=S.HAVE,
    ),
    _frame("early_board", S.A_LEVEL, _A_COMP, S.COMP | S.UNIT | S.ADD | S.PLAY, allows=_OF_A_COMP | S.BOARD | S.LEVEL),
    _frame("stars", S.A_UNIT, S.STAR, allows=S.MANY | _MEASURE),
    _frame("units", S.A_TRAIT, S.UNIT | S.A_COST, _RANKS, allows=_ORDER | _ROLE),
    _frame(
        "holders",
        S.AN_ITEM,
        S.UNIT | S.HOLDER,
        allows=_ORDER
        | S.ITEM
        | S.BUILD
        | _ROLE
        | S.A_COST
        | S.EARLY
        | S.POSITION
        | S.AN_EXCLUSION
        | S.INSTEAD
        | S.FIRST,
    ),
    _frame(
        "holders", S.AN_ITEM, S.CARRY | S.TANK | S.A_COST | S.POSITION, allows=_ORDER | S.BUILD | _ROLE, unless=S.RECORD
    ),
    _frame(
        "record",
        S.A_UNIT,
        S.AN_ITEM,
        allows=_MEASURE | S.A_STAR | S.BAD | S.BUILD | S.ITEM | S.DO | S.A_SCOPE | S.FIRST | S.MUCH,
        unless=S.WHAT | S.NEXT | S.HAVE | S.HOW,
    ),
    _frame(
        "record",
        S.A_UNIT,
        S.AN_ITEM,
        S.GOOD | _MEASURE,
        S.HOW | _MEASURE,
        allows=S.A_STAR | S.BUILD | S.DO | S.A_SCOPE | S.MUCH,
    ),
    _frame(
        "leads",
        _A_COMP,
        S.COMP | S.A_TRAIT,
        S.CARRY | S.TANK,
        S.UNIT | S.WHAT,
        allows=_OF_A_COMP | S.CORE,
        unless=S.GOOD,
    ),
    _frame(
        "items",
        S.A_UNIT,
        S.ITEM | S.BUILD | _RARITY | _EFFECT | S.COMPONENT,
        allows=_ITEMISING | _OF_A_COMP | _GEAR | S.A_STAR | S.MANY | S.DO,
        unless=S.COMP,
    ),
    _frame("items", S.A_UNIT, S.ITEM | _RARITY | _EFFECT | S.COMPONENT, allows=_ITEMISING | _OF_A_COMP | S.A_STAR),
    _frame("leads", S.A_TRAIT, S.ITEM | S.EMBLEM, allows=_OF_A_COMP | S.BUILD | S.UNIT | S.FIRST | S.TANK),
    _frame(
        "partners",
        S.A_UNIT,
        S.UNIT | S.PARTNER,
        S.WITH | S.PARTNER | S.AND | S.WANT,
        allows=_ORDER | _ROLE | S.A_COST | S.ADD,
        unless=S.COMP,
    ),
    _frame("partners", S.A_UNIT, S.TANK | S.A_COST, S.WITH | S.AT, allows=_ORDER | S.UNIT | S.PARTNER),
    _frame(
        "items",
        S.A_UNIT,
        S.WITH | S.WANT | S.AT | _GEAR | S.AN_EXCLUSION,
        S.WHAT | S.HOW | S.NEXT | S.INSTEAD,
        allows=_ITEMISING | S.A_STAR,
        unless=S.PLAY | S.COMP | S.RECORD,
    ),
    _frame(
        "items", S.A_UNIT, S.WITH, S.WHAT, allows=_ITEMISING | S.A_STAR | _GEAR, unless=S.COMP | S.ME | S.HAVE | S.AT
    ),
    _frame("guide", _A_COMP, S.GUIDE, allows=_OF_A_COMP | S.A_STAR | S.DO),
    _frame("guide", _A_COMP, S.HOW, S.PLAY | S.BUILD | S.DO | _STYLE, allows=_OF_A_COMP | S.A_STAR, unless=S.GOOD),
    _frame(
        "late_board",
        _A_COMP,
        S.LATE | S.ADD | S.INSTEAD,
        S.UNIT | S.LATE | S.ADD,
        allows=_OF_A_COMP | S.BOARD | S.AN_EXCLUSION | S.NEXT,
    ),
    _frame("lineup", _A_COMP, S.COMP | _STYLE | S.CORE, S.UNIT, allows=_OF_A_COMP | S.MAKE | S.RECIPE),
    _frame(
        "comps",
        S.COMP | _STYLE,
        S.GOOD,
        S.MOST | S.AT | S.WITH,
        _NAME,
        allows=_OF_A_COMP | S.A_STAR,
        unless=S.PATCH | S.SET,
    ),
    _frame("comps", S.COMP | _STYLE, S.MOST, _NAME, allows=_OF_A_COMP | S.A_STAR),
    _frame(
        "record",
        _NAME & ~S.A_COMPONENT,
        _MEASURE | S.GOOD | S.BAD,
        allows=_OF_A_COMP
        | S.A_STAR
        | S.A_SCOPE
        | S.MUCH
        | S.DO
        | S.ITEM
        | S.TRAIT
        | S.UNIT
        | S.BUILD
        | S.AN_EXCLUSION
        | S.ROLL
        | S.TANK
        | S.OTHERS,
        unless=S.WHAT | S.MOST | S.BETTER | S.LEAST,
    ),
    _frame(
        "record",
        _NAME & ~S.A_COMPONENT,
        _MEASURE,
        allows=_OF_A_COMP | S.A_STAR | S.A_SCOPE | S.MUCH | S.AN_EXCLUSION | S.TRAIT,
        unless=S.MOST | S.BETTER | S.LEAST | S.GOOD,
    ),
    _frame(
        "comps",
        S.COMP | _STYLE,
        allows=_ORDER
        | _UNITS
        | _GEAR
        | S.A_TRAIT
        | S.A_COUNT
        | S.AN_EXCLUSION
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
    _frame(
        "items",
        S.ITEM | _RARITY | _EFFECT | S.COMPONENT,
        allows=_ITEMISING & ~(S.NEXT | S.INSTEAD | S.LATE | S.PARTNER) | S.EVENT,
    ),
    _frame("items", S.AN_EXCLUSION, S.INSTEAD, allows=S.ITEM | S.BUILD, unless=S.PLAY),
    _frame("traits", S.TRAIT, _RANKS, allows=_ORDER | S.A_TRAIT | S.TIERS | S.MANY),
    _frame("traits", S.A_TRAIT, S.TIERS | S.MANY, _RANKS),
    _frame(
        "units",
        S.UNIT | S.A_COST | S.CARRY | S.TANK,
        _RANKS | S.CONTESTED,
        allows=_ORDER | _ROLE | S.A_TRAIT | S.A_STAR | S.AN_EXCLUSION | S.CORE | S.A_SORT_RULED_OUT,
    ),
    _frame(
        "comps",
        S.PLAY | S.PIVOT,
        S.WHAT | S.HOW,
        allows=_ORDER
        | _UNITS
        | _GEAR
        | S.A_TRAIT
        | S.A_COUNT
        | S.AN_EXCLUSION
        | S.INSTEAD
        | S.AD
        | S.AP
        | S.ITEM
        | S.COMPONENT
        | S.A_STAR
        | S.A_SORT_RULED_OUT,
    ),
    _frame(
        "comps",
        S.PLAY | S.PIVOT | S.COMP,
        _NAME,
        S.HAVE | S.GET,
        allows=_UNITS | S.EARLY | S.A_STAR | S.ITEM | S.COMPONENT | S.BUILD,
    ),
    _frame("holders", S.AN_ITEM, S.WHAT, S.AT | S.WITH),
    _frame("comps", _RANKS | S.CONTESTED, S.WHAT | S.ALL | S.PATCH, allows=_ORDER),
    _frame("counters", S.COUNTER, allows=_ANYTHING),
    _frame("skill", S.SKILL, allows=_ANYTHING),
    _frame("guide", S.A_UNIT, S.A_TRAIT, unless=S.HAVE | S.WHAT | S.GOOD),
    _frame("record", S.A_STAR | S.A_COUNT, _A_COMP, allows=S.AN_ITEM | S.ROLL | S.DO, unless=S.WHAT | S.HOW | S.HAVE),
    _frame(
        "record", S.PLAY | S.BUILD, _A_COMP | S.AN_ITEM, allows=S.A_COUNT | S.A_STAR, unless=S.WHAT | S.HOW | S.WANT
    ),
    _frame(
        "profile",
        _NAME,
        allows=_UNITS | S.DETAIL | S.TRAIT | S.ITEM,
        unless=S.ME | S.SHOULD | S.GET | S.WANT | S.WITH | S.AT | S.MOST | S.BETTER,
    ),
)

FRAMES = (*_UNKNOWABLE, *_RULES, *_FACTS, *_ON_THE_BOARD, *_FROM_MATCHES)
