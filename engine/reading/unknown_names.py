"""The finding for a name that means nothing, or several things, with what it may have meant."""

from ..game.board import MAX_NAME, Edit
from ..game.pack import Entity, Item, Trait, Unit
from ..messages.findings import reading as say
from ..report import Fix
from .names import Named, distinct_names, fold, in_sets, lexicon, likeliest
from .sheet import ReadingFindings, span_of

_UNKNOWN = {Unit: say.UNKNOWN_UNIT, Item: say.UNKNOWN_ITEM, Trait: say.UNKNOWN_TRAIT}
_IS_A = {Unit: say.IS_A_UNIT, Item: say.IS_AN_ITEM, Trait: say.IS_A_TRAIT}


def report_ambiguous(name: str, meanings: list[Entity], notes: ReadingFindings) -> None:
    labels = distinct_names(notes.game, meanings, notes.lang)
    fixes = _fixes(name, meanings, notes)
    notes.add(say.AMBIGUOUS_NAME, span_of(name), (), fixes, name=name.strip(), choices=say.either(labels, notes.lang))


def report_unknown(name: str, kind: type[Named], notes: ReadingFindings, is_on_board: bool = True) -> None:
    """Only a name that the board still holds can be renamed by a fix."""
    lang, key, names = notes.lang, fold(name), lexicon(notes.game)
    sets, lacking = notes.elsewhere(key, kind), names.missing_emblems.get(key)
    choices = [] if lacking else likeliest(notes.close(name), (kind,), is_real=bool(sets))
    if kind is Item:  # a trait's name on a unit is most likely its emblem
        traits = {each.id for each in names.meanings(key, (Trait,))}
        emblems: list[Entity] = [item for item in notes.game.pack.items if item.trait in traits]
        choices = emblems or choices
    hint = in_sets(sets, lang)
    if lacking:
        hint = say.HAS_NO_EMBLEM(lang, trait=notes.name(lacking))
    elif not sets and (other := names.table.get(key)):
        hint = _IS_A[type(other[0])](lang)
    if choices:
        hint += say.DID_YOU_MEAN(lang, choices=say.either(distinct_names(notes.game, choices, lang), lang))
    fixes = _fixes(name, choices, notes) if is_on_board else []
    notes.add(_UNKNOWN[kind], span_of(name), (), fixes, name=name.strip(), set=notes.game.number, hint=hint)


def _fixes(name: str, choices: list[Entity], notes: ReadingFindings) -> list[Fix]:
    names, labels = lexicon(notes.game), distinct_names(notes.game, choices, notes.lang)
    texts = [notes.name(each) if names.is_clear(notes.name(each), each) else each.id for each in choices]
    return [
        Fix(say.WRITE(notes.lang, name=label), [Edit("rename", name.strip(), text=text[:MAX_NAME])])
        for label, text in zip(labels, texts, strict=True)
    ]
