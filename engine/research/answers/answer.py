"""From a reading to the facts that answer it, opening with what was understood or with what was not."""

from collections.abc import Awaitable, Callable, Iterator, Sequence

from msgspec import structs

from ...errors import Refusal
from ...game.gameset import GameSet, Lang
from ...game.pack import Item, Trait, Unit
from ...messages.findings import lineup
from ...messages.findings.reading import either
from ...messages.prose import answers as say
from ...messages.prose import ask, understood
from ...messages.prose.glossary import BASICS
from ...messages.punctuation import LIST_COMMA
from ...questions.query import Question, Subject, Want
from ...questions.reader import Reading
from ...questions.wording import describe
from ...reading.names import lexicon
from ..facts.notes import excerpt
from ..facts.sources import Sources
from ..messages import Fact, Task
from . import basics, comps, items, odds, one_comp, records, rules, set_facts
from .board import comps as board_comps
from .board import gold, standing, swaps, trades
from .board import items as board_items
from .board.spot import on_the_board
from .sheet import Sheet

_NOTES, _MOST_NAMED, _IN_A_PROFILE = 3, 3, 2


async def answer(reading: Reading, task: Task, sources: Sources, by_model: bool = False) -> list[Fact]:
    """Each of the reading's questions, understood and then answered."""
    game, lang = sources.library.games[reading.set], task.lang
    facts = [
        _remark(understood.TAKEN_FOR(lang, written=written, name=game.names[lang][id]))
        for written, id in reading.guesses.items()
    ]
    for at, question in enumerate(reading.questions):
        number = _set_for(question, reading, sources)
        found = await facts_for(question, number, task, sources)
        if {fact.line for fact in found} <= {fact.line for fact in facts}:  # it was asked twice in other words
            continue
        opening = understood.BY_THE_MODEL if by_model else understood.UNDERSTOOD
        facts.append(_remark(opening(lang, parts=describe(question, game, lang), set=number)))
        if reading.aside and not at:
            facts.append(_remark(understood.SET_ASIDE(lang, words=_quoted(reading.aside, lang))))
        facts += found
    if reading.unanswered:
        facts.insert(1, _remark(understood.UNANSWERED(lang, words=_quoted([reading.unanswered], lang))))
    return facts + _misread(facts, sources)


async def facts_for(question: Question, set: int, task: Task, sources: Sources) -> list[Fact]:
    sheet = Sheet(question, set, task, sources)
    try:
        await _ANSWERS[question.want](sheet)
    except Refusal as refusal:
        sheet.group = ""
        sheet.add("", refusal.message, source=None)
    if not sheet.facts:
        sheet.say(say.NOTHING_FITS)
    elif not sheet.has_matches and any(fact.source == sheet.matches for fact in sheet.facts):
        sheet.say(say.UNPROVEN)
    return list({fact.line: fact for fact in sheet.facts}.values())


async def background(reading: Reading, text: str, task: Task, sources: Sources) -> list[Fact]:
    """All that bears on an open question, for the analyst to weigh."""
    game = sources.library.games[reading.set]
    questions = [each for each in reading.questions if each.want != "open"]
    questions += [Question(want="board_plan")] if sources.report else []
    for id in reading.named[:_MOST_NAMED]:
        about = (
            Subject(traits={id: 0})
            if id in game.traits
            else Subject(units=(id,))
            if id in game.units
            else Subject(items=(id,))
        )
        questions.append(Question(want="profile", about=about))
    found = [await facts_for(question, reading.set, task, sources) for question in questions]
    asked = len([each for each in reading.questions if each.want != "open"])
    found.insert(asked, notes_on(text, reading.set if reading.set_given else None, task.lang, sources))
    facts = list({fact.line: fact for each in found for fact in each}.values())
    return facts + _misread(facts, sources)


def not_understood(reading: Reading, game: GameSet, lang: Lang) -> Iterator[Fact]:
    names = game.names[lang]
    if reading.unknown:
        close = [
            each
            for word in reading.unknown[:_MOST_NAMED]
            for each in lexicon(game).close(word, (Unit, Item, Trait))[:2]
        ]
        hint = understood.PERHAPS(lang, choices=either([names[each.id] for each in close], lang)) if close else ""
        unknown = understood.UNKNOWN(lang, words=_quoted(reading.unknown, lang), set=game.number)
        yield _remark(ask.sentences([unknown, hint], lang))
    elif reading.ambiguous:
        for name, ids in reading.ambiguous.items():
            yield _remark(understood.WHICH_ONE(lang, name=name, choices=either([names[id] for id in ids], lang)))
        return
    else:
        phrase = understood.UNUSED if reading.unused else understood.UNCLEAR
        yield _remark(phrase(lang, words=_quoted(reading.unused, lang)))
    if reading.nearest:
        phrase = understood.NEAREST if reading.unknown or reading.unused else understood.PERHAPS_ASKED
        yield _remark(phrase(lang, parts=describe(reading.nearest, game, lang)))
    unit = next((id for id in reading.named if id in game.units), None)
    unit = unit or min(game.shop_units, key=lambda each: (each.cost != 4, each.locked, each.role != "marksman")).id
    item = next((each.id for each in game.pack.items if each.recipe and "speed" in each.tags), unit)
    for example in understood.EXAMPLES:
        yield Fact(
            part="answer", text=example(lang, unit=names[unit], item=names[item]), group=understood.WHAT_TO_ASK(lang)
        )


def notes_on(text: str, set: int | None, lang: Lang, sources: Sources) -> list[Fact]:
    passages = sources.library.search_notes(text, set, _NOTES)
    return [structs.replace(excerpt(passage, text), group=ask.FROM_NOTES(lang)) for passage in passages]


def _set_for(question: Question, reading: Reading, sources: Sources) -> int:
    """A trend with no set or name given is of the newest set that has matches."""
    if question.want != "trend" or reading.set_given or reading.named:
        return reading.set
    return next((number for number in sources.library.games if sources.digest(number)), reading.set)


def _misread(facts: Sequence[Fact], sources: Sources) -> list[Fact]:
    """What of the board was not understood."""
    findings = sources.report.findings if sources.report else []
    doubts = [each.message for each in findings if each.topic == "reading" and each.severity == "warning"]
    return [_remark(doubt) for doubt in doubts if all(fact.text != doubt for fact in facts)][:_MOST_NAMED]


def _quoted(words: Sequence[str], lang: Lang) -> str:
    return LIST_COMMA[lang].join(understood.QUOTED(lang, text=word) for word in words[:6])


def _remark(text: str) -> Fact:
    return Fact(part="scope", text=text)


async def _profile(sheet: Sheet) -> None:
    """A little of each kind of answer about what is named."""
    if len(sheet.about.traits) > 1:
        await set_facts.unit_list(sheet)  # those that have them all
    await set_facts.plain_facts(sheet)
    game = sheet.game
    for id in sheet.about.ids:
        wants: list[Want] = ["record"] * sheet.has_matches
        if id in game.units:
            about, wants = Subject(units=(id,)), [*wants, "items", "comps"]
        elif id in game.traits:
            about, wants = Subject(traits={id: 0}), [*wants, "comps"]
        else:
            about, wants = Subject(items=(id,)), [*wants, "holders"] * (game.items[id].kind != "component")
        for want in wants:
            part = Sheet(Question(want=want, about=about, limit=_IN_A_PROFILE), game.number, sheet.task, sheet.sources)
            part.group = say.COMPS_WITH(sheet.lang, name=sheet.names[id]) if want == "comps" else ""
            await _ANSWERS[want](part)
            sheet.facts += [fact for fact in part.facts if fact.source]


async def _notes(sheet: Sheet) -> None:
    sheet.facts += notes_on(sheet.task.subject, None, sheet.lang, sheet.sources)
    if not sheet.facts:
        sheet.say(say.NO_NOTES)


async def _lacking(sheet: Sheet) -> None:
    sheet.say(say.LACKS[sheet.question.want])
    if sheet.question.want == "skill" and sheet.question.noun == "comp" and sheet.has_matches:
        safest = sheet.narrowed(order="top4", reverse=False)
        safest.group = say.SAFEST(sheet.lang)
        await comps.comps(safest)
    sheet.facts += notes_on(sheet.task.subject, None, sheet.lang, sheet.sources)


_ANSWERS: dict[Want, Callable[[Sheet], Awaitable[None]]] = {
    "items": items.items,
    "holders": items.holders,
    "early_holders": items.early_holders,
    "comps": comps.comps,
    "styles": comps.styles,
    "units": records.units,
    "partners": records.partners,
    "traits": records.traits,
    "record": records.record,
    "stars": records.stars,
    "comparison": records.comparison,
    "trend": records.trend,
    "guide": one_comp.guide,
    "lineup": one_comp.lineup,
    "early_board": one_comp.early_board,
    "late_board": one_comp.lineup,
    "leads": one_comp.leads,
    "layout": one_comp.layout,
    "contest": one_comp.contest,
    "timing": odds.timing,
    "odds": odds.odds,
    "shop_odds": odds.shop_odds,
    "pool": odds.pool,
    "copies": rules.copies,
    "xp": rules.xp,
    "pace": rules.pace,
    "interest": rules.interest,
    "streaks": rules.streaks,
    "income": rules.income,
    "damage": rules.damage,
    "sale": rules.sale,
    "rounds": rules.rounds,
    "gold_advice": rules.gold_advice,
    "item_rules": basics.item_rules,
    "trait_rules": basics.trait_rules,
    "scaling": basics.scaling,
    "stats": basics.stats,
    "glossary": basics.glossary,
    **dict.fromkeys(BASICS, basics.basic),
    "profile": _profile,
    "recipe": set_facts.recipe,
    "unlock": set_facts.unlock,
    "ability": set_facts.ability,
    "unit_facts": set_facts.plain_facts,
    "trait_facts": set_facts.plain_facts,
    "unit_list": set_facts.unit_list,
    "item_list": set_facts.item_list,
    "notes": _notes,
    "counters": _lacking,
    "augments": _lacking,
    "openers": _lacking,
    "skill": _lacking,
    "board_plan": on_the_board(standing.plan),
    "board_gold": on_the_board(gold.gold),
    "board_level": on_the_board(gold.level),
    "board_timing": on_the_board(gold.timing),
    "board_upgrade": on_the_board(gold.upgrade),
    "board_streak": on_the_board(gold.streak),
    "board_income": on_the_board(gold.income),
    "board_sell": on_the_board(trades.sell),
    "board_interest": on_the_board(trades.sell_for_interest),
    "board_weakest": on_the_board(trades.weakest),
    "board_best": on_the_board(trades.strongest),
    "board_buy": on_the_board(trades.buy),
    "board_units": on_the_board(swaps.swap),
    "board_fit": on_the_board(swaps.fit),
    "board_slot": on_the_board(swaps.next_slot),
    "board_items": on_the_board(board_items.items),
    "board_holder": on_the_board(board_items.holder),
    "board_stand_in": on_the_board(board_items.stand_in),
    "board_carousel": on_the_board(board_items.carousel),
    "board_layout": on_the_board(standing.layout, lineup.LAYOUT, lineup.BETTER_LAYOUT, lineup.THIN_FRONT),
    "board_comp": on_the_board(board_comps.comp_among_rivals),
    "board_traits": on_the_board(board_comps.traits),
    "board_strength": on_the_board(standing.strength),
    "board_outlook": on_the_board(standing.outlook),
    "board_hp": on_the_board(standing.health),
    "board_roles": on_the_board(standing.roles),
    "board_lobby": on_the_board(standing.lobby),
    "board_matchup": on_the_board(standing.matchup),
}
