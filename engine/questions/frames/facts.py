"""Questions that a set's pack answers: unlocks, descriptions, recipes and lists."""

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
    frame,
)

FACTS = (
    frame("unlock", S.UNLOCK, allows=UNITS | S.UNIT | S.A_TRAIT | S.A_COST | S.DO | S.LEVEL | S.WHEN | S.MANY),
    frame("unlock", S.UNLOCK, S.A_UNIT, S.SHOP | S.OR, allows=S.ROLL | S.BUY, unless=S.ADVICE),
    frame("unlock", S.A_UNIT, S.HOW, S.GET, allows=S.SHOP | S.OTHERS),
    frame("unlock", S.A_UNIT, S.WHAT, S.DO | S.WANT, S.GET, S.AT, allows=S.SHOP, unless=S.WITH),
    frame("unlock", S.A_UNIT, S.WHAT, S.ME, S.GET, unless=S.AT | S.WITH | S.ADVICE | S.GOOD),
    frame("recipe", S.AN_ITEM, S.MAKE, S.HOW | S.A_YES_OR_NO, unless=S.GOOD),  # 做 is both "make" and "do"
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
    frame("ability", S.DEFINE, S.TWO_SIDES, allows=S.AN_ITEM | S.A_TRAIT | S.VERSUS),
    frame("recipe", S.A_COMPONENT, S.ITEM, S.WITH | S.WANT, allows=S.EARLY),
    frame("recipe", S.RECIPE | S.COMPONENT, GEAR, allows=S.MAKE | S.ITEM | S.EMBLEM | S.DO | S.MANY),
    frame("recipe", S.MAKE, GEAR, allows=S.ITEM | S.EMBLEM | S.DO, unless=S.GOOD),
    frame("recipe", S.A_COMPONENT, allows=S.ITEM | S.MAKE | S.DO | S.EMBLEM, unless=S.PLAY),
    frame("recipe", S.AN_ITEM, S.HOW, S.GET, unless=S.GOOD),
    frame("recipe", S.A_TRAIT, S.EMBLEM, allows=S.MAKE | S.RECIPE | S.COMPONENT, unless=S.GOOD | S.PLAY),
    frame("recipe", S.AN_ITEM, S.WANT, S.WHAT, unless=S.GOOD),
    frame("item_list", S.RECIPE | S.MAKE, S.ALL | S.EMBLEM, allows=S.ITEM, unless=RANKS),
    frame("item_list", S.RECIPE, allows=S.ITEM),
    frame("item_list", EFFECT, S.HOW, S.GET),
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
    frame(
        "unit_facts",
        S.A_UNIT,
        S.A_TRAIT,
        S.A_YES_OR_NO,
        allows=S.UNIT | S.TRAIT,
        unless=S.PLAY | S.WITH | S.AT | S.WANT,
    ),
    frame(
        "unit_list",
        S.A_COUNT,
        S.HOW | S.WHAT | S.WHO | S.EMBLEM,
        S.GET | S.WANT | S.WHO,
        allows=S.A_TRAIT | S.UNIT | S.MANY,
        unless=RANKS | S.A_BOARD,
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
        allows=S.MANY | ROLE | S.CHEAP,
        unless=RANKS | S.PLAY | S.SHOULD | S.FIT | S.CORE,
    ),
)
