"""Forms that a board leaves unsaid. Riot's match data never says them, and players seldom do."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..game.pack import Form
from ..game.team import Piece, count_traits, extra_slots, in_form, slots_used
from ..messages.findings import reading as say
from ..messages.voice import Voice
from .names import name_of_form
from .sheet import ReadingFindings


def with_likely_forms(
    pieces: list[Piece], unsettled: Sequence[Piece], level: int | None, bonus: Mapping[str, int], notes: ReadingFindings
) -> list[Piece]:
    """Whatever is assumed gets a finding."""
    for piece in unsettled:
        if len(piece.unit.forms) > 1:
            pieces = _with_chosen_trait(pieces, piece, bonus, notes)
    growing = [(each, form) for each in unsettled for form in each.unit.forms if (form.slots or 0) > each.unit.slots]
    return _with_slots_filled(pieces, growing, level, bonus, notes) if growing and level else pieces


def _with_chosen_trait(
    pieces: list[Piece], piece: Piece, bonus: Mapping[str, int], notes: ReadingFindings
) -> list[Piece]:
    def tiers(team: list[Piece]) -> int:
        counts = count_traits(notes.game, team, bonus)
        return sum(count >= tier for trait, count in counts.items() for tier in notes.game.traits[trait].tiers)

    unit, now = piece.unit, tiers(pieces)
    gaining = [form for form in unit.forms if tiers(_formed(pieces, [(piece, form)])) > now]
    if len(gaining) == 1:
        form = name_of_form(gaining[0], notes.lang)
        notes.add(say.TRAIT_ASSUMED, piece.span, [unit.id], unit=notes.name(unit), form=form)
        return _formed(pieces, [(piece, gaining[0])])
    choices = say.either([name_of_form(form, notes.lang) for form in unit.forms], notes.lang)
    notes.add(say.TRAIT_NOT_CHOSEN, piece.span, [unit.id], unit=notes.name(unit), choices=choices)
    return pieces


def _with_slots_filled(
    pieces: list[Piece], growing: list[tuple[Piece, Form]], level: int, bonus: Mapping[str, int], notes: ReadingFindings
) -> list[Piece]:
    """Slots that the level leaves free are taken to be filled by transformed units, the best equipped first."""
    game = notes.game
    growing.sort(key=lambda pair: (-len(pair[0].items), -(pair[0].star or 1), -pair[0].unit.cost))
    for count in range(len(growing), 0, -1):
        grown = _formed(pieces, growing[:count])
        if slots_used(grown) <= level + extra_slots(game, grown, count_traits(game, grown, bonus)):
            (first, form), ids = growing[0], [piece.unit.id for piece, _ in growing[:count]]
            units = Voice(notes.lang, game.names[notes.lang]).listed(ids)
            notes.add(say.FORM_ASSUMED, first.span, ids, units=units, form=name_of_form(form, notes.lang).lower())
            return grown
    return pieces


def _formed(pieces: list[Piece], changes: Sequence[tuple[Piece, Form]]) -> list[Piece]:
    forms = {id(piece): form for piece, form in changes}
    return [replace(each, unit=in_form(each.unit, forms[id(each)])) if id(each) in forms else each for each in pieces]
