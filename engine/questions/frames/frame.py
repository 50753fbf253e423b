"""A kind of question, as the senses that it needs and those that it can use.

A frame fits only if it uses every word, name and figure that matters. That is what keeps an answer from being one to
another question, so a frame may allow only what its answer takes into account.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

from msgspec import Struct

from ..query import Want
from ..senses import GRAMMAR, LIGHT, NONE
from ..senses import Sense as S

# The answers that senses rule out together. The precedents judge each sense alone.
_NOT_FOR_FORM: dict[S, tuple[Want, ...]] = {
    S.WHAT | S.PIVOT | S.A_TRAIT: ("comps",),  # the trait may be what is left or what is sought
    S.WHAT | S.PLAY: ("streaks", "rounds"),  # a rule is not something to play
    S.HOW | S.VERSUS | S.DEFINE: ("ability",),  # how big a difference is, is not what each does
    S.ADVICE: ("xp", "interest", "income", "damage", "sale", "rounds", "pool", "copies"),
    S.AN_ITEM | S.WHICH_UNIT: ("trend",),  # it is of what is named, and not of its holders or partners
    S.A_UNIT | S.WHICH_UNIT: ("trend",),
    S.A_UNIT | S.AN_ITEM: ("trend",),
    S.ROLL | S.WHETHER_NEEDED: ("record",),  # final boards do not show what is enough for now
    S.ODDS | S.EACH: ("board_upgrade",),  # it gives the chance of any one
    S.LATE | S.A_UNIT: ("comps",),
    S.HOW | S.RISING | S.A_BOARD: ("trend",),  # "how do I get stronger"
    S.A_TRAIT | S.WANT: ("recipe",),  # which emblem a trait wants is not how its own is made
    S.CHEAP | S.WHICH_UNIT: ("comps",),
    S.TWO_SIDES | S.REROLL | S.PLAY: ("board_upgrade",),
    S.A_HOLDING | S.GET: ("board_upgrade",),
    S.GUIDE | S.A_BOARD: ("streaks",),
    S.AN_EXCLUSION | S.CARRY: ("unit_list",),
    S.WHICH_COMP | S.ADD: ("late_board",),
    S.WHICH_UNIT | S.MORE_UNITS: ("items",),
    S.HOW | S.GET: ("items",),
    S.COMPONENT | S.WITH: ("item_list",),
}
_SUPERLATIVE = S.GOOD | S.MOST  # "best" asks for a ranking, where "good" asks for one thing's record


class Frame(Struct, frozen=True):
    want: Want
    needs: tuple[S, ...]  # one sense of each
    uses: S  # with those that it needs
    unless: S

    def is_called_for(self, said: S, senses: Sequence[S]) -> bool:
        """`said` joins the `senses`. A word that meets a need does not count against the frame in another sense."""
        if not all(said & need for need in self.needs):
            return False
        if any(form in said and self.want in wants for form, wants in _NOT_FOR_FORM.items()):
            return False
        if self.want == "record" and any(_SUPERLATIVE in each for each in senses):
            return False
        return not any(each & self.unless and not any(each & need for need in self.needs) for each in senses)

    def unused(self, senses: Sequence[S]) -> list[int]:
        return [at for at, each in enumerate(senses) if not each & self.uses]


def frame(want: Want, *needs: S, allows: S = NONE, unless: S = NONE) -> Frame:
    return Frame(want, needs, reduce(or_, needs, LIGHT | S.OR | allows), unless)


def catch_all(want: Want, *needs: S, allows: S = NONE) -> Frame:
    """For a frame that needs no word for what is asked. It takes only the senses listed, not even light ones."""
    return Frame(want, needs, reduce(or_, needs, GRAMMAR | allows), NONE)


ANYTHING = ~NONE
UNITS = S.A_UNIT | S.MORE_UNITS
GEAR = S.AN_ITEM | S.A_COMPONENT | S.MORE_ITEMS
NAME = S.A_UNIT | GEAR | S.A_TRAIT
AMOUNT = S.MANY | S.MUCH
STYLE = S.REROLL | S.FAST8 | S.FAST9
ROLE = S.TANK | S.CARRY | S.AD | S.AP
RARITY = S.EMBLEM | S.ARTIFACT | S.RADIANT
EFFECT = S.ANTIHEAL | S.SUNDER | S.SHRED | S.MANA | S.SPEED | S.SUSTAIN
MEASURE = S.WINS | S.TOP4 | S.RECORD | S.POPULAR
ORDER = MEASURE | S.BAD | S.LEAST | S.RARE | S.NOT | S.A_LIMIT | S.A_SCOPE
RANKS = S.GOOD | S.BETTER | S.MOST | MEASURE | S.BAD | S.LEAST | S.RARE
A_COMP = S.A_UNIT | S.A_TRAIT
OF_A_COMP = UNITS | S.A_TRAIT | S.A_COUNT | S.COMP | STYLE | S.CARRY
