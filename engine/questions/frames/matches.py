"""Questions that matches answer: builds, comps, results and trends."""

from ..senses import Sense as S
from .frame import (
    A_COMP,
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
    STYLE,
    UNITS,
    catch_all,
    frame,
)

_ITEMISING = (
    S.ITEM | S.BUILD | RARITY | EFFECT | ROLE | ORDER | S.NEXT | S.FIRST | S.AN_ITEM_RULED_OUT | S.INSTEAD | S.PARTNER
    | S.COMPONENT | S.ADD | S.LATE | S.SAVE | S.MAKE
)  # fmt: skip
_OF_ITS_LEADS = OF_A_COMP | S.BUILD | S.UNIT | S.FIRST | S.TANK | S.NEXT
_NARROWING_COMPS = ORDER | UNITS | GEAR | S.A_TRAIT | S.A_COUNT | S.AN_EXCLUSION | S.AN_ITEM_RULED_OUT | S.INSTEAD
_SORTS_OF_COMP = (
    _NARROWING_COMPS | S.A_COST | S.A_LEVEL | S.LEVEL | S.AD | S.AP | S.CARRY | S.CONTESTED | S.A_SORT_RULED_OUT
    | S.A_STAR | S.LATE
)  # fmt: skip

FROM_MATCHES = (
    frame(
        "trend", S.RISING | S.FALLING | S.CHANGE,
        allows=UNITS | S.AN_ITEM | S.A_TRAIT | S.COMP | S.UNIT | S.ITEM | S.WEEK | S.A_LIMIT | MEASURE | S.MUCH
        | S.A_SCOPE | S.PREVIOUS | S.VERSUS | S.REROLL, unless=S.SHOULD,
    ),
    frame("trend", S.RISING | S.FALLING | S.CHANGE, S.A_SCOPE, S.NEXT, allows=S.COMP | S.UNIT | S.ITEM),
    frame("trend", S.PREVIOUS, S.BETTER | S.BAD | S.VERSUS, NAME, allows=S.COMP | MEASURE),
    frame("early_holders", S.A_UNIT, S.HOLDER, allows=OF_A_COMP | S.EARLY | S.ITEM | S.UNIT | S.FIRST),
    frame("early_holders", S.MORE_UNITS, S.ITEM | S.HOLDER, S.WHETHER_ABLE, allows=UNITS | S.EARLY),
    frame("early_holders", S.A_UNIT, S.EARLY, S.ITEM | S.AN_ITEM, S.UNIT, allows=OF_A_COMP | S.FIRST),
    # "who does more damage" asks what matches do not record
    frame(
        "comparison", S.TWO_SIDES,
        allows=UNITS | S.AN_ITEM | S.MORE_ITEMS | S.A_TRAIT | S.A_STAR | S.A_COUNT | S.VERSUS | S.COMP | S.REROLL
        | MEASURE | S.BAD | S.ITEM | S.BUILD | S.UNIT | S.TRAIT | S.CARRY | S.TANK | S.A_SCOPE | S.FIRST | S.NEXT
        | S.MUCH | S.SAVE | S.EMBLEM | S.RISING | S.LATE | S.ADD,
    ),
    frame("comparison", S.TWO_SIDES, S.A_UNIT, S.A_COST | S.CARRY, S.BETTER, allows=S.UNIT | ROLE | S.VERSUS),
    frame(
        "styles", S.FAST8 | S.FAST9, S.OR | S.VERSUS | S.AND, S.BETTER | S.VERSUS | S.OR,
        allows=STYLE | S.COMP | S.RECORD,
    ),
    frame("layout", S.POSITION, A_COMP, allows=OF_A_COMP | S.UNIT | S.TANK, unless=S.RECORD),
    frame(
        "contest", S.CONTESTED, A_COMP,
        allows=OF_A_COMP | S.OTHERS | S.WHEN | S.DO | MEASURE | S.BAD | S.MUCH | S.LOSE | S.PIVOT | S.VERSUS,
    ),
    frame(
        "contest", S.OTHERS, A_COMP, S.PIVOT | S.CAN | S.ADVICE, allows=OF_A_COMP | S.SAVE | S.OR | S.BAD,
        unless=S.WHAT,
    ),
    frame("contest", S.CONTESTED, S.OTHERS | S.DO, allows=S.COMP | S.PIVOT | S.BUY | S.GUIDE | S.BAD, unless=RANKS),
    frame(
        "early_board", S.EARLY, A_COMP, allows=OF_A_COMP | S.UNIT | S.BOARD | S.GUIDE | S.PIVOT | S.HOLDER,
        unless=S.HAVE | S.GET,
    ),
    frame(
        "early_board", S.A_LEVEL, A_COMP, S.COMP | S.UNIT | S.ADD | S.PLAY | S.WHAT,
        allows=OF_A_COMP | S.BOARD | S.LEVEL,
    ),
    frame("record", S.MORE_UNITS, S.PARTNER, MEASURE, allows=UNITS, unless=S.MOST),
    frame("stars", S.A_UNIT, S.STAR, allows=S.MANY | MEASURE),
    frame("record", S.A_UNIT, S.A_STAR | S.AN_ITEM, S.RISING, S.MUCH, allows=MEASURE),
    frame(
        "holders", S.AN_ITEM, S.UNIT | S.HOLDER,
        allows=ORDER | S.MORE_ITEMS | S.ITEM | S.BUILD | ROLE | S.A_COST | S.EARLY | S.POSITION | S.AN_EXCLUSION
        | S.INSTEAD | S.FIRST | S.ADD | RARITY,
    ),
    frame(
        "holders", S.AN_ITEM, S.CARRY | S.TANK | S.A_COST | S.POSITION, allows=ORDER | S.BUILD | ROLE, unless=S.RECORD,
    ),
    frame(
        "record", S.A_UNIT, S.AN_ITEM,
        allows=MEASURE | S.A_STAR | S.BAD | S.BUILD | S.ITEM | S.DO | S.A_SCOPE | S.FIRST,
        unless=S.WHAT | S.HAVE | S.HOW,
    ),
    frame("record", S.A_UNIT, S.AN_ITEM, S.WITH, S.WHETHER_ABLE, allows=S.A_STAR),
    frame(
        "leads", A_COMP, S.COMP | S.A_TRAIT, S.CARRY | S.TANK, S.UNIT | S.WHAT, allows=OF_A_COMP | S.CORE,
        unless=S.GOOD,
    ),
    frame("leads", S.A_UNIT, S.CARRY, S.NEXT, S.WHAT | S.WHO, allows=S.UNIT | S.COMP, unless=S.WITH | S.WANT),
    frame("leads", S.A_TRAIT, S.CARRY | S.TANK, S.PARTNER | S.CORE, allows=S.UNIT | S.COMP),
    frame("leads", A_COMP, S.COMP, S.TANK, S.ITEM, allows=OF_A_COMP | S.BUILD | S.UNIT),
    frame(
        "lineup", S.A_YES_OR_NO, S.WANT, S.A_UNIT, S.MORE_UNITS | S.A_TRAIT, allows=S.COMP | STYLE | S.CORE | S.PARTNER,
        unless=S.EARLY,
    ),
    frame("record", S.A_YES_OR_NO, S.A_UNIT, S.A_STAR, allows=S.COMP | STYLE | S.DO | S.CARRY),
    frame("record", S.A_YES_OR_NO, S.A_UNIT, S.A_TRAIT, S.HAVE, S.PLAY | S.AT | S.PIVOT, allows=S.EARLY | S.COMP),
    frame("record", S.A_YES_OR_NO, A_COMP, MEASURE, S.MOST, allows=OF_A_COMP | S.A_STAR),
    frame("items", S.A_UNIT, S.CAROUSEL | S.COMPONENT, allows=S.ITEM | S.COMPONENT | S.BUY | S.FIRST | S.EARLY),
    frame("items", S.A_UNIT, S.AN_ITEM_RULED_OUT, S.CAN, allows=S.CARRY | S.DO, unless=S.WHAT),
    frame(
        "items", S.A_UNIT, S.ITEM | S.BUILD | RARITY | EFFECT | S.COMPONENT,
        allows=_ITEMISING | OF_A_COMP | GEAR | S.A_STAR | S.DO | S.GUIDE, unless=S.COMP,
    ),
    frame("items", S.A_UNIT, S.ITEM | RARITY | EFFECT | S.COMPONENT, allows=_ITEMISING | OF_A_COMP | S.A_STAR),
    frame("leads", S.A_TRAIT, S.ITEM | S.EMBLEM, allows=_OF_ITS_LEADS, unless=S.A_DEFINITION),  # "the Darkin items"
    frame("leads", S.A_TRAIT, S.ITEM, S.GOOD | S.AT | S.FIRST, allows=_OF_ITS_LEADS),
    frame(
        "partners", S.A_UNIT, S.UNIT | S.PARTNER, S.WITH | S.PARTNER | S.AND | S.WANT,
        allows=ORDER | ROLE | S.A_COST | S.ADD | S.OTHERS | S.NEXT,
    ),
    frame(
        "partners", UNITS, S.UNIT | S.PARTNER, S.WITH | S.PARTNER, allows=ORDER | ROLE | S.A_COST | S.ADD,
        unless=S.BETTER,
    ),
    frame("partners", S.A_UNIT, S.TANK | S.A_COST, S.PARTNER | S.AT, allows=ORDER | S.UNIT, unless=S.WITH),
    frame("partners", S.A_UNIT, S.TANK | S.A_COST, S.WHICH_UNIT, S.WITH, allows=S.UNIT),
    frame(
        "items", S.A_UNIT, S.WITH | S.WANT | S.AT | GEAR | S.AN_ITEM_RULED_OUT, S.WHAT | S.HOW | S.NEXT | S.INSTEAD,
        allows=_ITEMISING | STYLE | S.A_STAR | S.MISS, unless=S.PLAY | S.COMP | S.RECORD | S.WINS | S.TOP4,
    ),
    frame("items", S.A_UNIT, S.AN_ITEM_RULED_OUT, S.GUIDE | S.DO, allows=S.ITEM | S.INSTEAD),
    frame("guide", A_COMP, S.GUIDE, allows=OF_A_COMP | S.A_STAR | S.DO | S.EARLY),
    frame("late_board", A_COMP, S.GUIDE, S.LATE, allows=OF_A_COMP),
    frame("record", A_COMP, S.WINS | S.TOP4, S.LAST_PLACE, S.A_YES_OR_NO | S.OR, allows=S.COMP),
    frame("guide", A_COMP, S.HOW, S.WINS | S.TOP4, S.WITH, allows=OF_A_COMP),
    frame("guide", A_COMP, S.HOW, S.PLAY | S.BUILD | S.DO | STYLE, allows=OF_A_COMP | S.A_STAR),
    frame(
        "late_board", A_COMP, S.LATE | S.ADD | S.INSTEAD, S.UNIT | S.LATE | S.ADD | S.AN_EXCLUSION,
        allows=OF_A_COMP | S.BOARD | S.AN_EXCLUSION | S.NEXT | S.A_COST | S.CORE | S.A_LEVEL | S.LEVEL,
    ),
    frame("late_board", S.A_TRAIT, S.A_COST, S.FIT, allows=OF_A_COMP | S.UNIT),
    frame(
        "lineup", A_COMP, S.COMP | STYLE | S.CORE, S.UNIT | S.CORE | S.FIT | S.PARTNER,
        allows=OF_A_COMP | S.MAKE | S.RECIPE | S.BUY, unless=S.MOST,
    ),
    catch_all("lineup", S.A_TRAIT, S.A_UNIT, S.WHO, S.AT),
    frame("lineup", S.A_TRAIT, S.PARTNER, S.WHAT | S.WHO, allows=S.UNIT | S.A_COUNT | S.TRAIT),
    frame("lineup", A_COMP, S.WHICH_TRAIT, S.PARTNER | S.PLAY | S.COMP, allows=OF_A_COMP | S.TRAIT | S.TIERS),
    frame("comps", S.MORE_UNITS, S.PARTNER, S.A_YES_OR_NO, allows=UNITS | S.ADD),
    frame("comps", S.A_STAR, S.A_COST, S.WHETHER_GOOD, allows=S.UNIT | S.REROLL),
    frame("comps", S.A_UNIT, S.POSITION, S.WHICH_COMP, S.COMP),
    catch_all("unit_list", S.MORE_TRAITS, S.A_TRAIT, S.WHAT),
    frame("comps", S.MORE_TRAITS, S.PARTNER, S.A_YES_OR_NO, allows=S.A_TRAIT),
    frame("units", S.A_TRAIT, S.WHAT, S.MOST, S.GOOD, unless=S.AT | S.WITH | S.PLAY),
    frame("comps", S.COMP | STYLE, S.GOOD, S.MOST | S.AT | S.WITH, NAME, allows=OF_A_COMP | S.A_STAR, unless=S.PATCH),
    frame("comps", S.REROLL, S.WHICH_UNIT, RANKS, allows=S.UNIT | S.A_COST | S.CARRY, unless=NAME),
    frame(
        "record", A_COMP | S.AN_ITEM, MEASURE | S.GOOD | S.BAD,
        allows=OF_A_COMP | S.A_STAR | S.A_SCOPE | S.MUCH | S.DO | S.TRAIT | S.UNIT | S.BUILD | S.AN_EXCLUSION
        | S.AN_ITEM_RULED_OUT | S.ROLL | S.UNLOCK | S.OTHERS | S.ADD, unless=S.WHAT | S.MOST | S.BETTER,
    ),
    frame("record", S.AN_ITEM, MEASURE | S.GOOD | S.BAD, allows=S.ITEM | S.BUILD, unless=S.WHAT | S.MOST | S.BETTER),
    frame(
        "record", S.A_UNIT, S.TANK, S.GOOD | S.BAD, allows=S.A_STAR | S.UNIT,
        unless=S.WHAT | S.MOST | S.BETTER | S.WITH,
    ),
    frame(
        "record", A_COMP | S.AN_ITEM, MEASURE,
        allows=OF_A_COMP | S.A_STAR | S.A_SCOPE | S.MUCH | S.AN_EXCLUSION | S.AN_ITEM_RULED_OUT | S.TRAIT,
        unless=S.MOST | S.BETTER | S.GOOD | S.WANT,
    ),
    frame(
        "comps", S.COMP | STYLE,
        S.WHICH_COMP | S.A_DEFINITION | RANKS | S.PLAY | S.PIVOT | S.WITH | S.HAVE | S.WANT | S.HOW | S.ALL | S.PATCH
        | S.CAN, allows=_SORTS_OF_COMP | S.ITEM | S.COMPONENT | S.BUILD | S.PARTNER | S.ODDS | S.FIRST | S.NEXT,
        unless=S.WHICH_UNIT,
    ),
    frame("comps", S.WANT, S.PLAY, S.WITH, A_COMP, allows=OF_A_COMP, unless=S.WHAT | S.HOW | S.A_YES_OR_NO),
    catch_all("comps", S.COMP | STYLE, allows=_SORTS_OF_COMP | S.AT | S.ME),
    frame(
        "items", S.ITEM | RARITY | EFFECT | S.COMPONENT, RANKS | S.WHICH_ITEM | S.ALL | S.FIRST,
        allows=_ITEMISING & ~(S.NEXT | S.INSTEAD | S.LATE | S.PARTNER | S.SAVE | S.MAKE) | S.CAROUSEL,
        unless=S.PLAY | S.HOW | S.A_YES_OR_NO,
    ),
    catch_all("items", S.ITEM, ROLE),
    frame("items", S.A_COMPONENT, S.BUILD | S.MAKE | S.ITEM | S.WITH, RANKS, allows=S.EMBLEM | S.DO, unless=S.PLAY),
    frame(
        "items", S.CAROUSEL, S.WHAT | S.MOST, S.BUY | S.PLAY | S.FIRST | RANKS,
        allows=S.ITEM | S.COMPONENT | S.CONTESTED,
    ),
    frame("items", S.AN_ITEM_RULED_OUT, S.INSTEAD, allows=S.ITEM | S.BUILD, unless=S.PLAY),
    frame("traits", S.TRAIT, RANKS, allows=ORDER | S.A_TRAIT | S.MANY),
    frame("traits", S.A_TRAIT, S.TIERS | S.MANY, RANKS | S.PLAY, allows=S.UNIT),
    frame(
        "units", S.UNIT | S.A_COST | S.CARRY | S.TANK | S.UNLOCK | S.A_STAR, RANKS | S.CONTESTED | S.ADVICE,
        allows=ORDER | ROLE | S.A_TRAIT | S.A_STAR | S.AN_EXCLUSION | S.CORE | S.A_SORT_RULED_OUT | S.ADD | S.UNLOCK
        | S.SAVE | S.LATE,
    ),
    frame("units", S.A_TRAIT, S.WHO, S.CARRY | S.TANK, S.AN_EXCLUSION, allows=S.UNIT | S.INSTEAD),
    frame("comps", STYLE, S.COMP, S.GUIDE | S.WHO, allows=S.UNIT, unless=S.PLAY),
    frame("comps", S.A_UNIT, S.CARRY, S.CAN, S.A_YES_OR_NO),
    frame("comps", S.A_COMPONENT, S.CARRY | S.WITH, S.WHICH_UNIT, allows=S.UNIT | GEAR | S.AN_ITEM_RULED_OUT),
    frame(
        "comps", S.PLAY | S.PIVOT, S.WHAT | S.HOW,
        allows=_NARROWING_COMPS | S.AD | S.AP | S.ITEM | S.COMPONENT | S.A_STAR | S.A_SORT_RULED_OUT | S.MAKE,
    ),
    frame("comps", S.AN_EXCLUSION, S.TAKEN, S.PLAY | S.COMP, allows=S.INSTEAD),
    frame("comps", S.A_STAGE, GEAR, S.WHAT, S.DO),
    frame("comps", S.PLAY | S.COMP, S.EARLY, GEAR | S.A_STAR | S.AD | S.AP, allows=UNITS | S.ITEM | S.PIVOT),
    frame(
        "comps", S.PLAY | S.PIVOT | S.COMP, NAME, S.HAVE | S.GET,
        allows=UNITS | S.EARLY | S.A_STAR | S.ITEM | S.COMPONENT | S.BUILD | S.A_STAGE | S.EVENT,
    ),
    catch_all("comps", NAME, S.HAVE, S.WHAT, S.ADVICE, S.AT, allows=S.ME | GEAR | S.A_STAR | S.EARLY),
    frame("holders", S.AN_ITEM, S.GUIDE, unless=S.A_BOARD),
    frame("holders", S.AN_ITEM, S.WHAT, S.AT | S.WITH, S.WITH | S.GOOD),
    frame(
        "comps", RANKS & ~S.RECORD | S.CONTESTED, S.WHAT | S.ALL | S.PATCH | S.AN_EXCLUSION, allows=ORDER,
        unless=S.MATTER | S.WANT | S.GET,
    ),
    frame("comps", S.WINS | S.TOP4 | S.RARE | S.A_SORT_RULED_OUT, allows=ORDER, unless=S.A_YES_OR_NO | S.HOW),
    frame("comps", S.AN_EXCLUSION, S.WHAT, S.INSTEAD | S.GOOD, unless=S.WITH),
    frame("comps", S.SKILL, S.TOP4 | S.WINS, allows=S.COMP | STYLE),
    frame(
        "openers", S.EARLY | S.HOLDER, RANKS | S.WHAT,
        allows=S.UNIT | S.COMP | S.BOARD | S.ITEM | ROLE | S.A_COST | S.BUILD | S.FIRST | S.STREAK | S.A_STAGE,
        unless=S.A_BOARD,
    ),
    frame("openers", S.EARLY | S.HOLDER, S.TWO_SIDES, allows=NAME | UNITS | S.A_STAR | S.VERSUS | S.UNIT | ROLE),
    frame("openers", S.EARLY, NAME, S.WHETHER_GOOD, allows=GEAR | S.A_COUNT | S.A_STAR | S.BAD, unless=S.HAVE),
    frame("counters", S.COUNTER, allows=ANYTHING),
    frame(
        "skill", S.SKILL,
        allows=_SORTS_OF_COMP | OF_A_COMP | S.TWO_SIDES | S.UNIT | S.OTHERS | S.EARLY | S.NEXT | S.UNLOCK | S.FIRST,
    ),
    catch_all("guide", A_COMP, S.WHEN, S.HOW),
    catch_all("early_board", A_COMP, S.A_LEVEL, allows=S.AT),
    catch_all("guide", S.A_UNIT, S.A_TRAIT, allows=S.HOW | S.PLAY),
    frame(
        "record", S.A_STAR | S.A_COUNT, A_COMP, allows=S.AN_ITEM | S.ROLL | S.DO | S.TIERS,
        unless=S.WHAT | S.HOW | S.HAVE,
    ),
    frame(
        "record", S.PLAY | S.BUILD, A_COMP | S.AN_ITEM,
        allows=S.A_COUNT | S.A_STAR | S.AN_EXCLUSION | S.AN_ITEM_RULED_OUT, unless=S.WHAT | S.HOW | S.WANT,
    ),
    catch_all("profile", NAME, allows=UNITS | S.DETAIL | S.TRAIT | S.ITEM | S.ALL),
    catch_all("profile", NAME, S.A_DEFINITION, allows=S.WHAT | S.TRAIT | S.ITEM | S.UNIT),
)  # fmt: skip
