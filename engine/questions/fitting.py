"""From bound words to the question of the first frame that uses them all."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct, structs

from ..game.gameset import GameSet
from .binding.binder import Bound
from .familiar import gives, unfamiliar
from .frames.frame import RANKS, Frame
from .frames.order import FRAMES, is_beside_the_point
from .query import (
    ACTIONS,
    KINDS,
    NOUNS,
    ORDERS,
    RANKINGS,
    STYLES,
    TERMS,
    ZONES,
    Order,
    Question,
    Subject,
    Want,
    supplied,
)
from .senses import LIGHT, NONE
from .senses import Sense as S
from .words import Word, senses_of

_LOOSE = ("component", "board_items")  # there, components are what one has, not what one wants
_BY_KIND: tuple[Want, ...] = ("items", "holders", "units", "comps", "board_comp")
_NEAR = 3  # unused words; a frame that leaves more says nothing about what was meant
_OPPOSITES = (S.AD | S.AP, S.TANK | S.CARRY)  # nothing is both
_OF_THIS_TURN: tuple[Want, ...] = ("board_plan", "board_gold", "board_items", "board_streak", "board_units")
_OPPONENTS = {"board_layout": S.COUNTER | S.OTHERS | S.VERSUS, "board_comp": S.OTHERS | S.CONTESTED}


class Fit(Struct, frozen=True):
    """The question of the first frame that fits, or else that of the nearest and the words that it could not use."""

    question: Question | None = None
    nearest: Question | None = None
    unused: tuple[str, ...] = ()


def fitted(bound: Bound, game: GameSet, context: S) -> Fit:
    try:
        bare = msgspec.convert(msgspec.to_builtins({"want": "open", **bound.fields}), Question)
    except msgspec.ValidationError:  # a figure is out of range
        return Fit(unused=tuple(str(value) for value in bound.fields.values() if isinstance(value, int)))
    if not _are_comparable(bare.sides):
        return Fit()
    context |= bound.sought
    words = [*bound.words, *(Word(senses=each) for each in (*supplied(bare, game), *context))]
    senses = [word.senses for word in words]
    said = senses_of(words)
    misses, doubted = [], []
    for frame in FRAMES:
        if frame.is_called_for(said, senses) and gives(frame, bound.sought) and not is_beside_the_point(frame, said):
            unused = frame.unused(senses)
            if not unused and (not bound.stray or frame.want == "open"):
                question = _asked(bare, frame, bound.words, context)
                if not question or not (strange := unfamiliar(frame, words)):
                    return Fit(question)
                doubted.append(Fit(None, question, tuple(dict.fromkeys(word.text for word in strange if word.text))))
            elif all(at < len(bound.words) for at in unused):  # it takes every name and figure
                misses.append((frame, [bound.words[at].text for at in unused]))
    if doubted or not misses:
        return doubted[0] if doubted else Fit(unused=tuple(bound.stray))
    frame, left = min(misses, key=lambda miss: len(miss[1]))
    left = [*dict.fromkeys(bound.stray + left)]
    return Fit(None, _asked(bare, frame, bound.words, context), tuple(left)) if len(left) <= _NEAR else Fit()


def _are_comparable(sides: Sequence[Subject]) -> bool:
    """A thing is not weighed against itself, nor a unit against an item."""
    is_gear = {bool(side.items) and side.ids == side.items for side in sides}
    is_named = {bool(side.ids) for side in sides}
    return len({*map(msgspec.json.encode, sides)}) == len(sides) and len(is_gear) == len(is_named) == 1


def _asked(bare: Question, frame: Frame, words: Sequence[Word], context: S) -> Question | None:
    """Adds what the words say of order and kind, in the senses that the frame takes them in."""
    said = senses_of(words) & frame.uses
    aside = NONE if frame.want == "comps" else S.GUIDE  # 运营 is both a style and how to play any
    plain = frame.uses & senses_of(word for word in words if not word.means(LIGHT & ~S.PLAY | S.NEXT | S.FIRST | aside))
    plain |= said & S.TANK  # "tankiest" both ranks and names a kind
    # "Who abuses it the hardest" and "the tankiest items" do not ask what is used most.
    is_of_effect = bare.about.items or any(S.TANK | S.MOST in word.senses for word in words)
    order = _order(said & ~S.MOST if is_of_effect else said)
    turns = [
        # "Bad, and not to be played" is said once.
        bool(plain & (S.BAD | S.NOT)) or any(word.senses == S.BETTER | S.BAD for word in words),
        bool(plain & S.RARE) and order != "sleeper",
        # The lowest average place is the best, and the least contested are the sleepers.
        bool(said & S.LEAST) and order != "sleeper" and (order != "best" or not said & S.RECORD),
    ]
    styles = [style for style, sense in STYLES.items() if plain & sense]
    if frame.want == "comps" and said & S.LATE and not bare.about.ids:
        styles = styles or ["fast9"]
    if len(styles) > 1 and frame.want not in ("timing", "board_timing", "styles"):
        return None
    if _would_lose_some(bare, frame.want, plain) or (frame.want in RANKINGS and _lacks_one_order(words, said)):
        return None
    if frame.want == "board_sell" and context & S.WHICH_UNIT and len(bare.about.units) == 1 and not bare.versus:
        return None  # in "Teemo stays, who do I sell", the name is not of the one to go
    if frame.want in ("odds", "shop_odds"):
        order, turns = "best", [bool(said & S.MISS)]
    if frame.want.startswith("board_"):
        bare = _on_the_board(bare, frame, said, context)
    return structs.replace(
        bare,
        want=frame.want,
        noun=next((noun for noun, sense in NOUNS.items() if plain & sense), None),
        order=order,
        reverse=sum(turns) % 2 == 1,
        kinds=tuple(kind for kind, sense in KINDS.items() if plain & sense and (kind, frame.want) != _LOOSE),
        style=styles[0] if len(styles) == 1 else None,
        early=frame.want == "holders" and bool(said & S.EARLY),
        locked=True if frame.want in ("units", "pool") and said & S.UNLOCK else bare.locked,
        terms=tuple(term for term, sense in TERMS.items() if said & sense and frame.want == "glossary"),
        weekly=bool(said & S.WEEK),
    )


def _on_the_board(bare: Question, frame: Frame, said: S, context: S) -> Question:
    if frame.want == "board_units":  # the board itself says who would leave
        bare = structs.replace(
            bare, about=structs.replace(bare.about, units=bare.about.units + bare.without), without=()
        )
    said |= S.ROLL if said & S.FLOOR else NONE
    said |= S.LEVEL if bare.levels and (said & S.OR or not said & (S.ROLL | S.SAVE)) else NONE
    return structs.replace(
        bare,
        yes_or_no=bool(context & S.A_YES_OR_NO),
        actions=tuple(each for each, sense in ACTIONS.items() if said & sense and frame.want == "board_gold"),
        zone=next((zone for zone, sense in ZONES.items() if said & sense), None),
        later=frame.want in _OF_THIS_TURN and (S.NEXT | S.ROUND in said or S.LATE in said),
        against=bool(said & _OPPONENTS.get(frame.want, NONE)),
    )


def _would_lose_some(bare: Question, want: Want, plain: S) -> bool:
    """Whether the answer reads each of these fields, but could not honour these values of them."""
    about = bare.about
    if want == "record":  # only a unit or a trait is played without something
        return bool(bare.without) and not (about.units or about.traits)
    if want == "units" and (bare.other_than or bare.without_emblems):  # only a comp has a style, or needs an emblem
        return True
    if want == "board_upgrade" and about.star == 1:  # it does not say whether one star will do
        return True
    if want == "comparison" and plain & (S.ITEM | S.TANK) == S.ITEM and not about.items:  # whose items come first
        return True
    if want == "comps" and about.star not in (None, 3) and not about.units:  # comps differ only by third stars
        return True
    return want in _BY_KIND and any(pair in plain for pair in _OPPOSITES)


def _lacks_one_order(words: Sequence[Word], said: S) -> bool:
    """A ranking has one measure. With two it is unsure which leads, and a bare "low" is of one that it lacks."""
    measures = {measure for measure in (S.WINS, S.TOP4, S.POPULAR) for word in words if word.means(measure)}
    is_turned = said & S.LEAST and said & (S.RECORD | S.MOST)
    is_bare = said & S.LEAST and not said & (RANKS & ~S.LEAST | S.PLAY | S.CONTESTED | S.WITH | S.BUILD)
    has_both_ends = S.AND | S.BAD in said and any(S.GOOD | S.MOST in word.senses for word in words)
    return len(measures) > 1 or has_both_ends or bool(measures and is_turned) or bool(is_bare)


def _order(said: S) -> Order:
    if said & S.RISING and said & S.FALLING:
        return "best"
    if S.POPULAR | S.BAD in said:
        return "overrated"
    order = next((order for order, sense in ORDERS.items() if said & sense), None)
    is_judged = said & (S.GOOD | S.BAD | S.RECORD)
    if order == "sleeper" and not (is_judged or said & S.PLAY):
        return "played"
    if order in (None, "played") and said & S.LEAST and said & (S.CONTESTED | S.POPULAR) and said & S.GOOD:
        return "sleeper"
    is_of_use = said & (S.MOST | S.LEAST) and said & (S.PLAY | S.WITH | S.BUILD | S.BUY | S.GET | S.CONTESTED)
    counts = (said & (S.OTHERS | S.CONTESTED) and not said & S.UNIT) or is_of_use
    return order or ("played" if counts and not is_judged else "best")
