"""What a word of a question can mean. A word may have several senses, and a question uses one of them."""

from enum import Flag, auto


class Sense(Flag):
    # Words that change nothing. A particle is never part of a name.
    FILLER = auto()
    PARTICLE = auto()

    # Words that can tip the choice between two readings, but that no reading has to use.
    ME = auto()
    HAVE = auto()
    WITH = auto()
    FIT = auto()
    AT = auto()
    GET = auto()
    WANT = auto()
    PLAY = auto()
    GOOD = auto()
    BETTER = auto()
    MOST = auto()
    HOW = auto()
    WHAT = auto()
    MATTER = auto()  # a noun such as "data", which may be what a question is about
    EACH = auto()
    WHO = auto()
    FACING = auto()
    SHOULD = auto()
    ADVICE = auto()  # "should", where "do I" may only ask for a fact
    CAN = auto()
    HERE = auto()
    ALL = auto()
    AND = auto()
    OR = auto()
    STOP = auto()
    IF = auto()  # a word that may open a condition, and not a question
    SET = auto()
    PATCH = auto()

    # What joins or turns round other words.
    NOT = auto()
    INSTEAD = auto()
    VERSUS = auto()

    # What is asked for.
    ITEM = auto()
    BUILD = auto()
    COMPONENT = auto()
    COMP = auto()
    UNIT = auto()
    TRAIT = auto()
    BOARD = auto()
    BENCH = auto()
    SHOP = auto()
    WHEN = auto()
    MANY = auto()
    MUCH = auto()
    WHY = auto()
    DEFINE = auto()

    # Orders.
    BAD = auto()
    LEAST = auto()
    POPULAR = auto()
    RARE = auto()
    WINS = auto()
    TOP4 = auto()
    LAST_PLACE = auto()
    RECORD = auto()
    RISING = auto()
    FALLING = auto()
    CHANGE = auto()
    WEEK = auto()
    PREVIOUS = auto()

    # Kinds of item, unit and comp.
    EMBLEM = auto()
    ARTIFACT = auto()
    RADIANT = auto()
    TANK = auto()
    CARRY = auto()
    AD = auto()
    AP = auto()
    ANTIHEAL = auto()
    SUNDER = auto()
    SHRED = auto()
    MANA = auto()
    SPEED = auto()
    SUSTAIN = auto()
    CHEAP = auto()
    REROLL = auto()
    FAST8 = auto()
    FAST9 = auto()

    # Topics.
    ODDS = auto()
    MISS = auto()
    SPECIFIC = auto()
    POOL = auto()
    COPIES = auto()
    OTHERS = auto()
    TAKEN = auto()
    STAR = auto()
    COST = auto()
    LEVEL = auto()
    XP = auto()
    GOLD = auto()
    INTEREST = auto()
    INCOME = auto()
    STREAK = auto()
    SAVE = auto()
    ROLL = auto()
    REPEATS = auto()
    FLOOR = auto()
    HP = auto()
    LOSE = auto()
    ROUND = auto()
    EVENT = auto()
    CAROUSEL = auto()
    SELL = auto()
    BUY = auto()
    ADD = auto()
    NEXT = auto()
    FIRST = auto()
    PIVOT = auto()
    RECIPE = auto()
    MAKE = auto()
    UNLOCK = auto()
    ABILITY = auto()
    DO = auto()
    TIERS = auto()
    DETAIL = auto()
    POSITION = auto()
    EARLY = auto()
    LATE = auto()
    HOLDER = auto()
    PARTNER = auto()
    CORE = auto()
    GUIDE = auto()
    CONTESTED = auto()
    NOTES = auto()
    COUNTER = auto()
    AUGMENT = auto()
    SKILL = auto()
    STACK = auto()
    TAKE_OFF = auto()
    SLOT = auto()
    SCOUT = auto()

    # Not words, but what the names and figures of a question supply.
    A_UNIT = auto()
    MORE_UNITS = auto()
    AN_ITEM = auto()
    MORE_ITEMS = auto()  # that no unit is said to hold
    A_COMPONENT = auto()
    A_TRAIT = auto()
    MORE_TRAITS = auto()
    AN_EXCLUSION = auto()
    AN_ITEM_RULED_OUT = auto()
    A_SORT_RULED_OUT = auto()
    TWO_SIDES = auto()
    ONE_UNIT = auto()  # on both sides
    A_STAR = auto()
    A_COUNT = auto()
    A_LEVEL = auto()
    A_COST = auto()
    A_BUDGET = auto()
    A_HOLDING = auto()
    A_STAGE = auto()
    AN_HP = auto()
    A_STREAK = auto()
    A_LIMIT = auto()
    A_SCOPE = auto()
    ITEMS_APART = auto()  # in different clauses, so they may be rivals and not one build
    A_BOARD = auto()

    # Nor these, which say what sort of answer is sought.
    WHICH_UNIT = auto()
    WHICH_ITEM = auto()
    WHICH_COMP = auto()
    WHICH_TRAIT = auto()
    WHICH_TIME = auto()
    A_DEFINITION = auto()  # "what is", as opposed to "what" as the object of a verb
    A_YES_OR_NO = auto()  # with one of the following
    WHETHER_GOOD = auto()
    WHETHER_TO = auto()
    WHETHER_ABLE = auto()
    WHETHER_NEEDED = auto()
    WHETHER_SO = auto()


NONE = Sense(0)
IDLE = Sense.FILLER | Sense.PARTICLE
SOUGHT = Sense(sum(sense.value for sense in Sense if sense.value >= Sense.WHICH_UNIT.value))
WORDLESS = Sense(sum(sense.value for sense in Sense if sense.value >= Sense.A_UNIT.value))
_IMPLIED = Sense.ONE_UNIT | Sense.MORE_TRAITS | Sense.ITEMS_APART  # each comes with a sense that has to be used
# Any frame passes over these. All but the catch-alls pass over the other light words too.
GRAMMAR = IDLE | SOUGHT | _IMPLIED | Sense.STOP | Sense.AND | Sense.SET | Sense.PATCH | Sense.MATTER | Sense.A_BOARD
LIGHT = (
    GRAMMAR | Sense.ME | Sense.HAVE | Sense.WITH | Sense.AT | Sense.GET | Sense.WANT | Sense.PLAY | Sense.GOOD
    | Sense.BETTER | Sense.MOST | Sense.HOW | Sense.WHAT | Sense.SHOULD | Sense.ALL | Sense.EACH | Sense.CAN
    | Sense.HERE | Sense.FACING | Sense.ADVICE | Sense.FIT
)  # fmt: skip
