"""From the words of a question to typed queries, or to what stood in the way."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from ..game.gameset import GameSet, Lang
from ..reading.names import fold, game_of, lexicon
from .binding.binder import bind
from .binding.figures import set_named
from .fitting import fitted
from .query import Question
from .senses import LIGHT
from .senses import Sense as S
from .words import MOST_WORDS, Word, context_of, senses_of, unknown_word, without_rivals, words_of

_MOST_PARTS = 3
_ASKING = S.WHAT | S.HOW | S.WHO | S.WHEN | S.MANY | S.MUCH | S.SHOULD
_TOPICS = S.ITEM | S.COMP | S.TRAIT | S.POSITION | S.GUIDE | S.UNLOCK | S.ABILITY | S.RECIPE | S.RECORD | S.COST
_SMALL_TALK = LIGHT | S.LAST_PLACE | S.SAVE | S.LOSE
_SHOWN_BY_A_BOARD = (
    _SMALL_TALK
    | S.BOARD
    | S.BENCH
    | S.SHOP
    | S.COPIES
    | S.STAR
    | S.LEVEL
    | S.GOLD
    | S.HP
    | S.LEAST
    | S.STREAK
    | S.ROUND
)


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
    whole, unused = fitted(bound, game, context)
    if whole and whole.want in ("open", "augments", "counters", "notes"):  # no other word could change that
        rest = [word for word in words if not word.means(S.WHY)]
        asked, _ = fitted(bind(rest, game), game, context) if whole.want == "open" else (None, [])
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


def _asks(words: Sequence[Word]) -> bool:
    """A clause that only gives names and figures belongs to the question beside it."""
    said = senses_of(words)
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
        if opening := fitted(bind(first, game), game, context)[0]:
            closing = fitted(bind(rest, game), game, context)[0]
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
            if question := fitted(bind([*names, *words[at + 1 :]], game), game, context)[0]:
                return (question,)
    return ()
