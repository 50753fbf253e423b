"""From the words of a question to typed queries, or to what stood in the way."""

from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_

import msgspec
from msgspec import Struct, structs

from ..game.gameset import GameSet, Lang
from ..reading.names import fold, game_of, lexicon
from .binding import Bound, bind, set_named
from .board_frames import is_beside_the_point
from .frame import Frame
from .frames import FRAMES
from .query import ACTIONS, KINDS, NOUNS, ORDERS, STYLES, ZONES, Order, Question, supplied
from .senses import LIGHT, NONE
from .senses import Sense as S
from .words import MOST_WORDS, Word, context_of, unknown_word, without_rivals, words_of

_MOST_PARTS = 3
_ASKING = S.WHAT | S.HOW | S.WHO | S.WHEN | S.MANY | S.MUCH | S.SHOULD
_TOPICS = S.ITEM | S.COMP | S.TRAIT | S.POSITION | S.GUIDE | S.UNLOCK | S.ABILITY | S.RECIPE | S.RECORD | S.COST
_SMALL_TALK = LIGHT | S.LAST_PLACE | S.SAVE | S.LOSE
_SHOWN_BY_A_BOARD = (
    _SMALL_TALK | S.BOARD | S.BENCH | S.SHOP | S.COPIES | S.STAR | S.LEVEL | S.GOLD | S.HP | S.LEAST | S.STREAK | S.ROUND
)
_LOOSE = ("component", "board_items")  # there, components are what one has, not what one wants
_BY_KIND, _OPPOSITES = (
    ("items", "holders", "units", "comps", "board_comp"),
    (S.AD | S.AP, S.TANK | S.CARRY),
)  # nothing is both
_OPPONENTS = {"board_layout": S.COUNTER | S.OTHERS | S.VERSUS, "board_comp": S.OTHERS | S.CONTESTED}
_REVERSING = (S.BAD | S.NOT, S.RARE)  # "bad, and not to be played" is said once


class Reading(Struct, frozen=True, kw_only=True):
    """With no `questions`, the rest says why."""

    set: int
    set_given: bool = False
    questions: tuple[Question, ...] = ()
    named: tuple[str, ...] = ()  # the id of each name in the text
    guesses: dict[str, str] = {}  # a misspelt name, and the id that it was taken for
    unknown: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # known words that no kind of question takes together with the rest
    ambiguous: dict[str, tuple[str, ...]] = {}

    @property
    def is_open(self) -> bool:
        return any(each.want == "open" for each in self.questions)


def read_question(
    text: str,
    games: Mapping[int, GameSet],
    set: int | None,
    lang: Lang,
    has_board: bool = False,
    rivals: Sequence[str] = (),
) -> Reading:
    """The set is the board's, or the one named, or `set`, or else the newest that knows the question's names best."""
    game, text = game_of(games, set, lang), without_rivals(text, rivals)
    context = context_of(text, has_board)
    words = words_of(text, game)
    if not has_board and (named := set_named(words)) not in (None, set):
        set, game = named, game_of(games, named, lang)
        words = words_of(text, game)
    elif set is None and any(word.meanings or word.is_unknown for word in words):
        game, words = min(((each, words_of(text, each)) for each in games.values()), key=lambda read: _doubt(read[1]))
    for at, word in enumerate(words):
        if word.guessed and any(fold(word.text) in lexicon(other).spellings for other in games.values()):
            words[at] = unknown_word(word.text)  # a name from another set is no slip
    bound = bind(words, game)
    reading = Reading(
        set=game.number,
        set_given=set is not None,
        named=tuple(dict.fromkeys(word.meanings[0].id for word in words if word.meanings)),
        guesses={word.text: word.meanings[0].id for word in words if word.guessed},
        unknown=tuple(dict.fromkeys(word.text for word in words if word.is_unknown)),
        ambiguous={word.text: tuple(each.id for each in word.meanings) for word in bound.ambiguous},
    )
    if len(words) > MOST_WORDS:
        return reading
    whole, unused = _fitted(bound, game, context)
    if whole and whole.want in ("open", "augments", "counters", "notes"):  # no other word could change that
        rest = [word for word in words if not word.means(S.WHY)]
        asked, _ = _fitted(bind(rest, game), game, context) if whole.want == "open" else (None, [])
        return structs.replace(reading, questions=(Question(want=whole.want), *filter(None, [asked])))
    if reading.unknown or reading.ambiguous:
        return reading
    questions = _in_parts(words, game, context, _MOST_PARTS)
    if whole and not _asks_more(questions, whole):
        questions = (whole,)
    questions = questions or _after_preamble(words, game, context)
    return structs.replace(reading, questions=questions, unused=() if questions else tuple(dict.fromkeys(unused)))


def _asks_more(parts: Sequence[Question], whole: Question) -> bool:
    """Read as one, "Veigar's items, and his comp" would lose its second half."""
    wants = {each.want for each in parts}
    return whole.want in wants and len(wants) > 1


def _doubt(words: Sequence[Word]) -> int:
    return sum(word.cost for word in words)


def _fitted(bound: Bound, game: GameSet, context: S) -> tuple[Question | None, list[str]]:
    """The question of the first frame that fits, or else the words that the nearest one could not use."""
    try:
        bare = msgspec.convert(msgspec.to_builtins({"want": "open", **bound.fields}), Question)
    except msgspec.ValidationError:  # a figure is out of range
        return None, [str(value) for value in bound.fields.values() if isinstance(value, int)]
    if len({*map(msgspec.json.encode, bare.sides)}) < len(bare.sides):  # a thing against itself
        return None, []
    senses = [word.senses for word in bound.words] + [*supplied(bare, game)] + [*context]
    said = reduce(or_, senses, NONE)
    misses = []
    for frame in FRAMES:
        if frame.is_called_for(said, senses) and not is_beside_the_point(frame, said):
            unused = frame.unused(senses)
            if not unused and (not bound.stray or frame.want == "open"):
                return _asked(bare, frame, bound.words, context), []
            misses.append(unused)
    nearest = min(misses, key=len, default=[])
    return None, bound.stray + [bound.words[at].text for at in nearest if at < len(bound.words)]


def _asked(bare: Question, frame: Frame, words: Sequence[Word], context: S) -> Question | None:
    """Adds what the words say of order and kind, in the senses that the frame takes them in."""
    said = reduce(or_, (word.senses for word in words), NONE) & frame.uses
    aside = NONE if frame.want == "comps" else S.GUIDE  # 运营 is both a style and how to play any
    plain = (
        reduce(or_, (word.senses for word in words if not word.means(LIGHT & ~S.PLAY | S.NEXT | S.FIRST | aside)), NONE)
        & frame.uses
    )
    order = _order(said)
    turns = [bool(plain & sense) for sense in _REVERSING if not (sense is S.RARE and order == "sleeper")]
    turns.append(
        bool(said & S.LEAST) and (order != "best" or not said & S.RECORD)
    )  # the lowest average place is the best
    styles = [style for style, sense in STYLES.items() if plain & sense]
    if frame.want == "comps" and said & S.LATE:
        styles = styles or ["fast9"]
    if len(styles) > 1 and frame.want not in ("timing", "board_timing"):
        return None
    if frame.want in _BY_KIND and any(pair in plain for pair in _OPPOSITES):
        return None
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
        against=bool(said & _OPPONENTS.get(frame.want, NONE)),
    )


def _order(said: S) -> Order:
    if said & S.RISING and said & S.FALLING:
        return "best"
    order = next((order for order, sense in ORDERS.items() if said & sense), None)
    is_judged = said & (S.GOOD | S.BAD | S.RECORD)
    if order == "sleeper" and not (is_judged or said & S.PLAY):
        return "played"
    if order is None and said & S.LEAST and said & S.CONTESTED and said & S.GOOD:
        return "sleeper"
    is_of_use = said & (S.MOST | S.LEAST) and said & (S.PLAY | S.WITH | S.BUILD | S.BUY | S.GET | S.CONTESTED)
    counts = (said & (S.OTHERS | S.CONTESTED) and not said & S.UNIT) or is_of_use
    return order or ("played" if counts and not is_judged else "best")


def _asks(words: Sequence[Word]) -> bool:
    """A clause that only gives names and figures belongs to the question beside it."""
    said = reduce(or_, (word.senses for word in words), NONE)
    has_topic = any(word.senses and not word.means(LIGHT) for word in words)
    return bool((said & _ASKING and has_topic) or (said & _TOPICS and not said & S.HAVE))


def _in_parts(words: Sequence[Word], game: GameSet, context: S, most: int) -> tuple[Question, ...]:
    """Several questions in one. A part that names nothing is about what the others name."""
    for at, word in enumerate(words):
        if most < 2 or not word.means(S.AND | S.STOP):
            continue
        halves = [list(words[:at]), list(words[at + 1 :])]
        if not all(map(_asks, halves)):
            continue
        names = [each for each in words if each.meanings]
        first, rest = (half if any(each.meanings for each in half) else [*names, *half] for half in halves)
        if opening := _fitted(bind(first, game), game, context)[0]:
            closing = _fitted(bind(rest, game), game, context)[0]
            if others := (closing,) if closing else _in_parts(rest, game, context, most - 1):
                return others if opening in others else (opening, *others)
    return ()


def _after_preamble(words: Sequence[Word], game: GameSet, context: S) -> tuple[Question, ...]:
    """A clause that only tells how the player's games go, or what the board shows, may go before the question.

    Its names are kept, as they may be what the question is about.
    """
    has_board = S.A_BOARD in context
    for at, word in enumerate(words):
        is_told = word.means(_SHOWN_BY_A_BOARD if has_board else _SMALL_TALK) or (has_board and not word.senses)
        if not is_told or word.means(_ASKING | S.NEXT):
            break
        if word.means(S.STOP):
            names = [each for each in words[:at] if each.meanings]
            if question := _fitted(bind([*names, *words[at + 1 :]], game), game, context)[0]:
                return (question,)
    return ()
