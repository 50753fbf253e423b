"""Questions that a set's pack answers: unlocks, descriptions, recipes and lists."""

from functools import reduce
from operator import or_

from ..query import TERMS
from ..senses import Sense as S
from .frame import (
    AMOUNT,
    EFFECT,
    GEAR,
    NAME,
    RANKS,
    RARITY,
    ROLE,
    UNITS,
    catch_all,
    frame,
)

_OF_A_PART = (
    S.ITEM | S.MAKE | S.DO | S.EMBLEM | S.WHAT | S.ME | S.HAVE | S.GET | S.WITH | S.AT | S.CAN | S.SHOULD | S.ALL
)
_JARGON = reduce(or_, TERMS.values())
_STAT = S.HP | S.MANA | S.AD | S.AP | S.SPEED | S.SUSTAIN
_HOLDING = S.UNIT | S.ITEM | S.BUILD | S.MAKE | S.PARTNER | S.STACK | S.COPIES

BASICS = (
    catch_all("glossary", _JARGON | S.A_STAR, S.DEFINE, allows=S.WHAT | S.HOW | S.DO | S.COMP | S.UNIT | S.VERSUS),
    catch_all("glossary", _JARGON & ~(S.ITEM | S.INCOME | RARITY), S.A_DEFINITION, allows=S.WHAT),
    catch_all("glossary", S.A_STAR | S.STAR, S.HOW, S.MAKE | S.GET | S.LEVEL | S.DO, allows=S.ME | S.UNIT | S.CAN),
    frame("item_rules", S.ITEM, S.SELL, S.TAKE_OFF | S.DO | S.LOSE, allows=S.UNIT | S.WHEN, unless=S.ADVICE),
    frame("stats", NAME & ~S.A_TRAIT, AMOUNT | S.A_DEFINITION, _STAT, allows=S.DO | S.ADD | S.A_STAR | S.ABILITY),
    frame(
        "scaling", S.A_UNIT, S.AD | S.AP | S.TANK, S.AD | S.AP | S.ITEM, S.OR,
        allows=ROLE | S.ITEM | S.BUILD | S.HP | S.DO | S.UNIT | S.ABILITY,
    ),
    frame(
        "trait_rules", S.TRAIT | S.A_TRAIT, S.STACK | S.BENCH, S.A_YES_OR_NO,
        allows=_HOLDING | S.MANY | S.TIERS | S.ADD | S.A_UNIT | S.POSITION | S.A_STAR | S.BOARD,
    ),
    catch_all("item_rules", S.ITEM, S.HOW, S.DO),
    frame("item_rules", S.STACK, S.AN_ITEM | S.ITEM | EFFECT, allows=_HOLDING | S.MORE_ITEMS | S.ABILITY, unless=RANKS),
    frame("item_rules", S.MORE_ITEMS, S.A_YES_OR_NO, allows=_HOLDING | S.AN_ITEM | S.BAD | S.CARRY),
    frame("item_rules", S.AN_ITEM, S.WHETHER_ABLE, S.UNIT, S.ITEM, unless=RANKS),
    frame("item_rules", S.ITEM, S.MANY, S.UNIT | S.STACK, S.CAN | S.MOST, allows=S.CARRY),
    frame("item_rules", S.ITEM | S.COMPONENT | S.EMBLEM, S.TAKE_OFF, S.CAN | S.HOW, allows=S.UNIT, unless=S.A_BOARD),
)  # fmt: skip
FACTS = (
    frame(
        "unlock", S.UNLOCK, S.A_UNIT, allows=UNITS | S.UNIT | S.DO | S.LEVEL | S.WHEN | S.MANY | S.ABILITY | S.SELL,
        unless=S.ADVICE,
    ),
    frame(
        "unlock", S.UNLOCK, allows=S.UNIT | S.A_TRAIT | S.A_COST | S.DO | S.MANY | S.SHOP | S.A_LEVEL | S.LEVEL,
        unless=S.A_YES_OR_NO | S.ADVICE | S.MOST,
    ),
    frame("unlock", S.UNLOCK, S.A_UNIT, S.SHOP | S.OR | S.BUY, allows=S.ROLL | S.BUY, unless=S.ADVICE),
    frame("unlock", S.A_UNIT, S.HOW, S.GET, allows=S.SHOP | S.OTHERS),
    frame("unlock", S.A_UNIT, S.WHAT, S.DO | S.WANT, S.GET, S.AT, allows=S.SHOP, unless=S.WITH),
    frame("unlock", S.A_UNIT, S.WHAT, S.ME, S.GET, unless=S.AT | S.WITH | S.ADVICE | S.STOP),
    # 做 is both "make" and "do"
    frame("recipe", S.AN_ITEM, S.MAKE, S.HOW | S.A_YES_OR_NO, unless=S.GOOD),
    frame(
        "ability", S.ABILITY | S.DO | S.DEFINE, NAME & ~S.A_COMPONENT,
        allows=UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.RECORD, unless=S.ME | S.SHOULD | S.MAKE | S.WITH,
    ),
    frame("ability", S.ABILITY, NAME, allows=UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.DO | S.HP | S.MUCH | S.A_STAR),
    frame("ability", S.DEFINE, S.TWO_SIDES, allows=GEAR | S.A_TRAIT | S.VERSUS),
    catch_all("ability", S.AN_ITEM, S.WHAT, S.AT),
    catch_all("ability", S.A_COUNT, S.WHAT, S.GET, S.AT, allows=S.A_TRAIT | S.ME | S.DO),
    catch_all("recipe", S.A_COMPONENT, S.WHAT, S.GOOD, S.AT),
    frame("recipe", S.A_COMPONENT, S.ITEM, S.WITH | S.WANT, allows=S.EARLY, unless=S.GOOD),
    frame("recipe", S.RECIPE | S.COMPONENT, GEAR, allows=S.MAKE | S.ITEM | S.EMBLEM | S.DO | S.MANY),
    frame("recipe", S.MAKE, GEAR, allows=S.ITEM | S.EMBLEM | S.DO, unless=S.GOOD),
    catch_all("recipe", S.A_COMPONENT, allows=_OF_A_PART),
    frame("recipe", S.AN_ITEM, S.HOW, S.GET, unless=S.GOOD),
    frame("recipe", S.A_TRAIT, S.EMBLEM, allows=S.MAKE | S.RECIPE | S.COMPONENT, unless=S.GOOD),
    frame("recipe", S.AN_ITEM, S.WANT, S.WHAT, unless=S.GOOD),
    frame("item_list", S.RECIPE | S.MAKE, S.ALL | S.EMBLEM, allows=S.ITEM),
    frame("item_list", S.RECIPE, allows=S.ITEM),
    frame("item_list", EFFECT | S.EMBLEM, S.HOW, S.GET),
    frame(
        "item_list", EFFECT | RARITY | S.COMPONENT, allows=S.ITEM | S.DO | S.MANY | S.ABILITY | S.DEFINE,
        unless=RANKS | S.ADVICE | S.HOW,
    ),
    frame(
        "unit_facts", S.A_UNIT, S.TRAIT | S.DETAIL, allows=UNITS | S.UNIT | AMOUNT | S.A_TRAIT | S.CONTESTED | S.DO,
        unless=S.PARTNER | S.WANT | S.ADVICE,
    ),
    catch_all("unit_facts", S.A_UNIT, S.A_TRAIT, S.WHETHER_SO, allows=S.UNIT | S.TRAIT | S.HAVE),
    catch_all("unit_facts", S.A_UNIT, S.A_TRAIT, S.ONE_UNIT, S.TWO_SIDES, allows=S.UNIT | S.TRAIT),
    catch_all("unit_facts", S.A_UNIT, S.SET | S.PATCH, S.WHETHER_SO | S.HAVE, allows=S.AT | S.HAVE),
    catch_all(
        "unit_facts", S.A_UNIT, S.SLOT | S.BENCH | S.BOARD, S.WHETHER_NEEDED | S.WHETHER_SO, allows=S.WANT | S.AT,
    ),
    catch_all("unit_facts", S.A_UNIT, S.MUCH),
    catch_all("unit_list", S.A_TRAIT, S.WHAT, ROLE | S.HAVE),
    frame(
        "unit_list", S.A_COUNT, S.HOW | S.WHAT | S.WHO | S.EMBLEM, S.GET | S.WANT | S.WHO | S.CAN,
        allows=S.A_TRAIT | S.UNIT | S.MANY, unless=RANKS | S.A_BOARD,
    ),
    catch_all("unit_list", S.A_TRAIT, S.HOW, S.GET),
    frame("leads", S.A_TRAIT, S.WHO, S.CARRY | S.TANK, allows=S.UNIT | S.CORE | S.COMP | S.NEXT, unless=S.MOST),
    frame("unit_facts", S.A_UNIT, ROLE, S.A_YES_OR_NO | S.OR, unless=S.WHAT | S.HOW | S.AT | S.WITH | S.WANT | S.CAN),
    frame(
        "trait_facts", S.A_TRAIT, S.TIERS | S.MANY, allows=S.TRAIT | S.UNIT | S.A_COUNT | S.LEVEL | S.NEXT,
        unless=S.PLAY | S.GOOD,
    ),
    frame("trait_facts", S.TRAIT, S.ALL | S.MANY | S.SET | S.WHAT, unless=RANKS | S.ME | S.SHOULD | S.PLAY),
    frame(
        "unit_list", S.A_TRAIT | S.A_COST, S.UNIT | S.ALL | S.A_COST | S.CHEAP,
        allows=S.MANY | ROLE | S.CHEAP | S.COST | S.SLOT, unless=RANKS | S.PLAY | S.SHOULD | S.FIT | S.CORE,
    ),
)  # fmt: skip
