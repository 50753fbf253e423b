"""From the words of a question to typed queries, or to what stood in the way."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, structs

from ..game.gameset import GameSet, Lang
from ..reading.names import fold, game_of, lexicon
from .binding.binder import bind
from .binding.figures import set_named
from .clauses import asks_twice, first_questions, in_parts
from .fitting import fitted
from .query import Question, Want
from .senses import Sense as S
from .stories import is_only_told, stands_without, without_small_talk, without_story
from .words import MOST_WORDS, Word, context_of, text_of, unknown_word, without_rivals, words_of

# One word decides these, whatever the rest says, if it stands in a clause that asks.
_DECIDED_BY: dict[Want, S] = {"open": S.WHY, "augments": S.AUGMENT, "counters": S.COUNTER, "notes": S.NOTES}


class Reading(Struct, frozen=True, kw_only=True):
    """With no `questions`, the rest says why."""

    set: int
    set_given: bool = False
    questions: tuple[Question, ...] = ()
    named: tuple[str, ...] = ()  # the id of each name in the text
    guesses: dict[str, str] = {}  # a misspelt name, and the id that it was taken for
    aside: tuple[str, ...] = ()  # clauses of small talk that the questions leave out
    unanswered: str = ""  # a further question that was not understood
    unknown: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # known words that no kind of question takes together with the rest
    ambiguous: dict[str, tuple[str, ...]] = {}
    nearest: Question | None = None  # what it would ask without its unknown and unused words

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
    words = words_of(text, game)
    if not has_board and (named := set_named(words)) not in (None, set):
        set, game = named, game_of(games, named, lang)
        words = words_of(text, game)
    elif set is None and any(word.meanings or word.is_unknown for word in words):
        game, words = min(((each, words_of(text, each)) for each in games.values()), key=lambda read: _doubt(read[1]))
    is_foreign = False
    for at, word in enumerate(words):
        is_unsure = word.guessed or word.is_unknown
        if is_unsure and any(fold(word.text) in lexicon(other).spellings for other in games.values()):
            words[at], is_foreign = unknown_word(word.text), True  # a name from another set is no slip, nor small talk
    reading = Reading(
        set=game.number,
        set_given=set is not None,
        named=tuple(dict.fromkeys(word.meanings[0].id for word in words if word.meanings)),
        guesses={word.text: word.meanings[0].id for word in words if word.guessed},
        unknown=tuple(dict.fromkeys(word.text for word in words if word.is_unknown)),
    )
    if len(words) > MOST_WORDS:
        return reading
    context = context_of(text, has_board)
    if is_foreign:
        return _read(reading, words, game, context)
    whole = _read_past_a_story(reading, words, game, context)
    for first, later in () if whole.questions else first_questions(words):
        if (part := _read_past_a_story(structs.replace(reading, unknown=()), first, game, context)).questions:
            return structs.replace(part, unanswered=text_of(later))
    return whole


def _read_past_a_story(reading: Reading, words: Sequence[Word], game: GameSet, context: S) -> Reading:
    whole = _read(reading, words, game, context)
    # Small talk may not decide what is asked, so the reading without it prevails.
    for kept, aside in () if whole.is_open else without_small_talk(words, S.A_BOARD in context, bool(whole.questions)):
        rest = _read(structs.replace(reading, unknown=()), kept, game, context)
        if rest.questions and _wants(rest.questions) != _wants(whole.questions):
            return structs.replace(rest, aside=tuple(map(text_of, aside)))
        if rest.questions:
            break
    for kept, story in () if whole.questions else without_story(words):
        rest = _read(structs.replace(reading, unknown=()), kept, game, context)
        if rest.questions and all(stands_without(story, each) for each in rest.questions):
            return structs.replace(rest, aside=tuple(map(text_of, story)))
    return whole


def _read(reading: Reading, words: Sequence[Word], game: GameSet, context: S) -> Reading:
    bound = bind(words, game)
    fit = fitted(bound, game, context)
    want = fit.question.want if fit.question else None
    if want and (word := _DECIDED_BY.get(want)) and (want == "open" or not asks_twice(words)):
        if is_only_told(word, words):
            return structs.replace(reading, unused=tuple(each.text for each in words if each.means(word)))
        rest = [structs.replace(each, senses=S.FILLER) if each.means(word | S.NOT) else each for each in words]
        asked = fitted(bind(rest, game), game, context).question if want == "open" else None
        return structs.replace(reading, questions=(Question(want=want), *filter(None, [asked])))
    if any(word.is_unknown for word in words):
        return structs.replace(reading, nearest=fit.question)
    if bound.ambiguous:
        ambiguous = {word.text: tuple(each.id for each in word.meanings) for word in bound.ambiguous}
        return structs.replace(reading, ambiguous=ambiguous)
    questions = in_parts(words, game, context)
    if fit.question and _says_it_all(fit.question, questions, words):
        questions = (fit.question,)
    if questions:
        return structs.replace(reading, questions=questions)
    return structs.replace(reading, unused=fit.unused, nearest=fit.nearest)


def _says_it_all(whole: Question, parts: Sequence[Question], words: Sequence[Word]) -> bool:
    """Read as one, "Veigar's items, and his comp" would lose its second half."""
    wants = _wants(parts)
    return wants == {whole.want} or not (whole.want in wants or asks_twice(words))


def _wants(questions: Sequence[Question]) -> set[Want]:
    return {each.want for each in questions}


def _doubt(words: Sequence[Word]) -> int:
    return sum(word.cost for word in words)
