"""A typed question in words, so that the player can see what is being answered."""

from collections.abc import Iterator

from ..game.gameset import GameSet, Lang
from ..messages import explore as filters
from ..messages.prose import understood as say
from ..messages.prose.board_answers import ACTIONS
from ..messages.punctuation import CLAUSE_COMMA, counted
from ..messages.voice import Voice
from .query import RANKINGS, Question, Subject


def describe(question: Question, game: GameSet, lang: Lang) -> str:
    voice, want = Voice(lang, game.names[lang]), say.WANTS[question.want](lang)
    about, *others = (subject_in_words(side, voice) for side in question.sides)
    for other in others:
        about = filters.VERSUS(lang, first=about, second=other)
    head = say.ABOUT(lang, want=want, about=about) if about else want
    return say.PART_GAP(lang).join([head, *_details(question, voice)])


def subject_in_words(subject: Subject, voice: Voice) -> str:
    lang, names = voice.lang, voice.names
    units = [names[id] for id in subject.units]
    items = filters.WITH_ITEM(lang).join(counted(names[id] for id in subject.items))
    if subject.star:
        starred = filters.STARRED if units else say.ANY_STARRED
        units[:1] = [starred(lang, star=subject.star, unit="".join(units[:1]))]
    if subject.units and items:
        units[0], items = filters.HOLDING(lang, unit=units[0], items=items), ""
    traits = [filters.TIER(lang, count=n, trait=names[id]) if n else names[id] for id, n in subject.traits.items()]
    return CLAUSE_COMMA[lang].join(filter(None, (*traits, *units, items)))


def _details(question: Question, voice: Voice) -> Iterator[str]:
    lang, want = voice.lang, question.want
    if question.noun and (want == "trend" or (question.noun == "comp" and want in ("record", "comparison"))):
        yield say.NOUNS[question.noun](lang)
    if want in (*RANKINGS, "unit_list", "item_list"):
        yield from (say.KINDS[kind](lang) for kind in question.kinds)
    if want in ("board_items", "board_slot", "board_units", "board_comp", "board_layout"):
        yield from (say.KINDS[kind](lang) for kind in question.kinds)
    yield from (ACTIONS[each](lang) for each in question.actions)
    if question.zone:
        yield say.ZONES[question.zone](lang)
    if question.against:
        yield say.AGAINST(lang)
    if question.early:
        yield say.EARLY(lang)
    if question.locked is not None:
        yield say.LOCKED[question.locked](lang)
    if question.without_emblems:
        yield say.WITHOUT(lang, names=say.KINDS["emblem"](lang))
    if question.other_than:
        yield say.WITHOUT(lang, names=say.STYLES[question.other_than](lang))
    if question.style:
        yield say.STYLES[question.style](lang)
    if question.without:
        yield say.WITHOUT(lang, names=voice.listed(question.without))
    for name, phrase in say.FIGURES.items():
        value = getattr(question, name)
        if isinstance(value, tuple):
            value = ("-" if name == "stage" else "/").join(str(each) for each in value if each)
        if value not in (None, ""):
            yield phrase(lang, n=value)
    if want in ("holders", "partners") and question.order == "best" and not question.reverse:
        return  # these give the usual ones first
    if want in RANKINGS or (want == "trend" and question.order in ("rising", "falling") and not question.about.ids):
        yield say.ORDERS[question.order][question.reverse](lang)
    elif want == "odds" and question.reverse:
        yield say.MISSING(lang)
