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
_ALSO_TOPICS = S.ITEM | S.INCOME | RARITY | S.TRAIT | S.STREAK | S.RECORD | S.ADD  # "what is" asks about these
_STAT = S.HP | S.MANA | S.AD | S.AP | S.SPEED | S.SUSTAIN
_HOLDING = S.UNIT | S.ITEM | S.BUILD | S.MAKE | S.PARTNER | S.STACK | S.COPIES

BASICS = (
    catch_all("glossary", _JARGON | S.A_STAR, S.DEFINE, allows=S.WHAT | S.HOW | S.DO | S.COMP | S.UNIT | S.VERSUS),
    catch_all("glossary", _JARGON & ~_ALSO_TOPICS, S.A_DEFINITION, allows=S.WHAT),
    catch_all("glossary", S.RECORD, S.GOOD, S.A_DEFINITION, allows=S.WHAT),
    catch_all("stages", S.TOP4 | S.LAST_PLACE, S.DEFINE, allows=S.WHAT | S.DO),
    catch_all("interest", S.INTEREST | S.SAVE, S.DEFINE, allows=S.WHAT | S.DO),
    catch_all("glossary", S.A_STAR | S.STAR, S.HOW, S.MAKE | S.GET | S.LEVEL | S.DO, allows=S.ME | S.UNIT | S.CAN),
    frame(
        "item_rules", S.ITEM, S.SELL, S.TAKE_OFF | S.DO | S.LOSE | S.WHETHER_SO, allows=S.UNIT | S.WHEN,
        unless=S.ADVICE,
    ),
    frame("stats", NAME, AMOUNT | S.A_DEFINITION, _STAT, allows=S.DO | S.ADD | S.A_STAR | S.ABILITY),
    frame(
        "scaling", S.A_UNIT, S.AD | S.AP | S.TANK, S.AD | S.AP | S.ITEM | S.BUILD, S.OR,
        allows=ROLE | S.ITEM | S.BUILD | S.HP | S.DO | S.UNIT | S.ABILITY | S.RECORD,
    ),
    frame(
        "trait_rules", S.TRAIT | S.A_TRAIT, S.STACK | S.BENCH, S.A_YES_OR_NO,
        allows=_HOLDING | S.MANY | S.TIERS | S.ADD | S.A_UNIT | S.POSITION | S.A_STAR | S.BOARD,
    ),
    catch_all("item_rules", S.ITEM, S.HOW, S.DO),
    frame("unlocking", S.UNLOCK, S.HOW | S.DEFINE | S.ABILITY, S.DO | S.DEFINE | S.ABILITY, allows=S.UNIT),
    frame("unlocking", S.UNLOCK, S.A_YES_OR_NO, S.UNIT, allows=S.SAVE, unless=RANKS | S.ADVICE | S.A_BOARD),
    frame("unit_facts", S.A_UNIT, S.SLOT, allows=UNITS | S.MANY | S.LEVEL | S.COPIES, unless=S.A_BOARD | RANKS),
    frame("item_rules", S.STACK, S.AN_ITEM | S.ITEM | EFFECT, allows=_HOLDING | S.MORE_ITEMS | S.ABILITY, unless=RANKS),
    frame("item_rules", S.MORE_ITEMS, S.A_YES_OR_NO, allows=_HOLDING | S.AN_ITEM | S.BAD | S.CARRY),
    frame("item_rules", S.AN_ITEM, S.WHETHER_ABLE, S.UNIT, S.ITEM, unless=RANKS),
    frame("item_rules", S.ITEM, S.MANY, S.UNIT | S.STACK, S.CAN | S.MOST, allows=S.CARRY),
    frame("item_rules", S.ITEM | S.COMPONENT | S.EMBLEM, S.TAKE_OFF, S.CAN | S.HOW, allows=S.UNIT, unless=S.A_BOARD),
    frame("trait_rules", S.TRAIT, S.HOW | S.DEFINE, S.DO | S.DEFINE | S.TIERS, allows=S.UNIT, unless=S.A_BOARD),
    frame("trait_rules", S.EMBLEM, S.TRAIT, S.HAVE, S.A_YES_OR_NO, allows=S.MANY | S.UNIT, unless=S.A_BOARD | RANKS),
    frame(
        "trait_rules", S.STACK, S.UNIT | S.BOARD, S.A_YES_OR_NO | S.DO, allows=S.TRAIT | S.ADD | S.COPIES | S.POSITION,
    ),
)  # fmt: skip
HOW_TO_PLAY = (
    frame(
        "team_size", S.UNIT, S.MANY | S.BETTER, S.BOARD | S.ADD | S.SLOT, allows=S.POSITION | S.MANY | S.COPIES,
        unless=S.A_BOARD | S.WHAT,
    ),
    frame("bench", S.BENCH, S.DO | S.MANY | S.HOW | S.DEFINE, allows=S.UNIT | S.WHEN | S.SLOT, unless=S.A_BOARD),
    frame("shop", S.SHOP, S.DO | S.DEFINE | S.SAVE, allows=S.WHEN | S.UNLOCK, unless=S.A_BOARD),
    frame(
        "item_sources", S.ITEM | S.COMPONENT | S.ARTIFACT | S.RADIANT, S.GET, S.HOW | S.POSITION, allows=S.COPIES,
        unless=S.GOOD,
    ),
    frame("item_sources", S.ARTIFACT | S.RADIANT, S.MAKE | S.RECIPE, S.CAN, allows=S.ITEM, unless=RANKS),
    frame(
        "slamming", S.ITEM | S.COMPONENT, S.SAVE | S.HAVE, S.A_YES_OR_NO | S.OR,
        allows=S.BENCH | S.MAKE | S.EARLY | S.BAD | S.LATE | S.COMPONENT, unless=S.A_BOARD,
    ),
    frame("item_order", S.ITEM, S.CARRY, S.TANK, S.FIRST | S.EARLY, unless=S.A_BOARD | S.WHICH_ITEM),
    frame("pivoting", S.PIVOT | S.COMP, S.WHEN, allows=S.COMP | S.INSTEAD, unless=S.A_BOARD),
    frame("pivoting", S.HOW, S.PIVOT, allows=S.PLAY | S.COMP, unless=S.A_BOARD),
    frame(
        "placing", S.POSITION, S.CARRY | S.TANK | S.DETAIL | S.GUIDE, allows=S.UNIT | S.COUNTER,
        unless=S.A_BOARD | S.HERE,
    ),
    frame("placing", S.POSITION, S.COUNTER, allows=ROLE | S.DETAIL | UNITS | S.OTHERS | S.UNIT, unless=S.A_BOARD),
    frame("placing", S.POSITION, S.SKILL | S.WHETHER_GOOD, allows=S.UNIT | S.BAD, unless=S.A_BOARD),
    frame("carousel", S.CAROUSEL, S.DO | S.DEFINE | S.WHO, allows=S.FIRST | S.UNIT, unless=S.A_BOARD | S.ME | S.GOOD),
    frame("scouting", S.SCOUT, allows=S.OTHERS | S.DO | S.DEFINE, unless=S.A_BOARD),
    frame("strategy", S.DO | S.GUIDE, S.A_STAGE | S.LATE | S.SKILL, allows=S.ROUND, unless=S.A_BOARD | S.HERE),
    frame("strategy", S.GUIDE, S.PLAY, S.WHAT | S.AT, unless=S.A_BOARD | S.HERE | S.ME),
    frame("strategy", S.HOW | S.GUIDE | S.DO, S.LAST_PLACE, allows=S.SAVE | S.BAD, unless=S.A_BOARD | S.HERE),
    frame("strategy", S.LOSE, S.EARLY, S.A_YES_OR_NO, allows=S.BAD, unless=S.A_BOARD),
    frame("stages", S.MANY, S.ROUND, S.AT | S.HAVE, unless=S.A_BOARD | S.ME),
)  # fmt: skip
FACTS = (
    frame(
        "unlock", S.UNLOCK, S.A_UNIT, unless=S.ADVICE,
        allows=UNITS | S.UNIT | S.DO | S.BUY | S.LEVEL | S.A_LEVEL | S.WHEN | S.MANY | S.ABILITY | S.SELL | S.SHOP,
    ),
    frame(
        "unlock", S.UNLOCK, allows=S.UNIT | S.A_TRAIT | S.A_COST | S.DO | S.MANY | S.SHOP | S.A_LEVEL | S.LEVEL,
        unless=S.A_YES_OR_NO | S.ADVICE | S.MOST,
    ),
    frame("unlock", S.UNLOCK, S.A_UNIT, S.SHOP | S.OR | S.BUY, allows=S.ROLL | S.BUY, unless=S.ADVICE),
    frame("unlock", S.UNLOCK, S.A_UNIT, S.PIVOT, S.ME, unless=S.ADVICE),  # "how far am I from"
    frame("unlock", S.A_UNIT, S.UNLOCK, S.WANT, S.ITEM, unless=S.STOP | S.AND | S.GOOD),
    frame("unlock", S.A_UNIT, S.HOW, S.GET, allows=UNITS | S.SHOP | S.OTHERS),
    frame("unlock", S.A_UNIT, S.WHAT, S.DO | S.WANT, S.GET, S.AT, allows=S.SHOP, unless=S.WITH),
    frame("unlock", S.A_UNIT, S.WHAT, S.ME, S.GET, unless=S.AT | S.WITH | S.ADVICE | S.STOP),
    catch_all("recipe", S.A_COMPONENT, S.CAN, S.DO),
    # 做 is both "make" and "do"
    frame("recipe", S.AN_ITEM, S.MAKE, S.HOW | S.A_YES_OR_NO, unless=S.GOOD),
    frame(
        "ability", S.ABILITY | S.DO | S.DEFINE, NAME & ~S.A_COMPONENT,
        allows=UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.RECORD, unless=S.ME | S.SHOULD | S.MAKE | S.WITH,
    ),
    frame("ability", S.ABILITY, NAME, allows=UNITS | S.TRAIT | S.ITEM | S.A_COUNT | S.DO | S.HP | S.MUCH | S.A_STAR),
    frame("ability", S.A_TRAIT, S.ABILITY, S.HOW, S.STACK),
    frame("ability", S.DEFINE, S.TWO_SIDES, allows=GEAR | S.A_TRAIT | S.VERSUS),
    catch_all("ability", S.AN_ITEM, S.WHAT, S.AT),
    catch_all("ability", S.A_COUNT, S.WHAT, S.GET, S.AT, allows=S.A_TRAIT | S.ME | S.DO),
    catch_all("recipe", S.A_COMPONENT, S.WHAT, S.GOOD, S.AT),
    frame("recipe", S.A_COMPONENT, S.ITEM, S.WITH | S.WANT, allows=S.EARLY, unless=S.GOOD),
    frame("recipe", S.RECIPE | S.COMPONENT, GEAR, allows=S.MAKE | S.ITEM | S.EMBLEM | S.DO | S.MANY),
    frame("recipe", S.MAKE, GEAR, allows=S.ITEM | S.EMBLEM | S.DO, unless=S.GOOD),
    catch_all("recipe", S.A_COMPONENT, allows=_OF_A_PART | S.HOW | S.GUIDE),
    frame("recipe", S.AN_ITEM, S.HOW, S.GET, unless=S.GOOD),
    catch_all("recipe", S.A_COMPONENT, S.AN_ITEM | S.A_TRAIT, S.WHAT, allows=_OF_A_PART | S.RECIPE | S.DEFINE),
    frame("recipe", S.A_TRAIT, S.EMBLEM, allows=S.MAKE | S.RECIPE | S.COMPONENT, unless=S.GOOD),
    frame("recipe", S.AN_ITEM, S.WANT, S.WHAT, unless=S.GOOD),
    frame("item_list", S.RECIPE | S.MAKE, S.ALL | S.EMBLEM, allows=S.ITEM),
    frame("item_list", S.EMBLEM, S.NOT, S.RECIPE | S.MAKE),
    frame("item_list", S.RECIPE, allows=S.ITEM),
    frame("item_list", EFFECT | S.EMBLEM, S.HOW, S.GET),
    catch_all("item_list", EFFECT, S.HOW, S.GOOD),  # "how important is"
    frame("item_list", EFFECT, S.A_YES_OR_NO, allows=S.ITEM | S.BUILD | S.BAD | S.NOT, unless=S.A_BOARD),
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
    frame(
        "leads", S.A_TRAIT, S.WHICH_UNIT, S.CARRY | S.TANK, allows=S.WHO | S.UNIT | S.CORE | S.COMP | S.NEXT,
        unless=S.MOST,
    ),
    catch_all("unit_list", S.A_TRAIT, S.WHAT, ROLE | S.HAVE),
    frame(
        "unit_list", S.A_COUNT, S.HOW | S.WHAT | S.WHO | S.EMBLEM, S.GET | S.WANT | S.WHO | S.CAN,
        allows=S.A_TRAIT | S.UNIT | S.MANY, unless=RANKS | S.A_BOARD,
    ),
    frame("unit_list", S.A_COUNT, S.CAN, S.A_SORT_RULED_OUT, allows=S.A_TRAIT | S.TIERS, unless=RANKS),
    frame("unit_list", S.A_COUNT, S.CAN, S.TIERS, allows=S.A_TRAIT | S.AN_ITEM, unless=RANKS | S.A_BOARD),
    catch_all("unit_list", S.A_TRAIT, S.HOW, S.GET),
    frame("unit_facts", S.A_UNIT, ROLE, S.A_YES_OR_NO | S.OR, unless=S.WHAT | S.HOW | S.AT | S.WITH | S.WANT | S.CAN),
    frame(
        "trait_facts", S.A_TRAIT, S.TIERS | S.MANY, allows=S.TRAIT | S.UNIT | S.A_COUNT | S.LEVEL | S.NEXT,
        unless=S.PLAY | S.GOOD,
    ),
    frame("trait_facts", S.TRAIT, S.ALL | S.MANY | S.SET | S.WHAT, unless=RANKS | S.ME | S.SHOULD | S.PLAY),
    frame(
        "unit_list", S.A_TRAIT | S.A_COST, S.UNIT | S.ALL | S.A_COST | S.CHEAP,
        allows=S.MANY | ROLE | S.CHEAP | S.COST | S.SLOT | S.AN_EXCLUSION,
        unless=RANKS | S.PLAY | S.SHOULD | S.FIT | S.CORE,
    ),
)  # fmt: skip
