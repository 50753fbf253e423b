"""Whom to sell or buy, and what each unit is worth to the board."""

from math import inf

from ....game.income import GOLD_PER_INTEREST, interest
from ....game.steps import sale_price
from ....game.team import Piece
from ....messages.prose import board_answers as say
from .spot import Spot, with_pieces

_SHOWN = 3


def sell(spot: Spot) -> None:
    team, zone = spot.team, spot.question.zone
    sold = [step.unit for step in spot.steps("sell")]
    for id in spot.units:
        if id in sold:
            spot.quote_steps("sell", [id])
        elif not spot.piece(id):
            spot.say(say.NOT_OWNED, unit=id)
        elif reason := _use_of(spot, id):
            spot.say(say.KEEP, unit=id, reason=reason)
        else:
            spot.say(say.SPARE, unit=id, gold=sale_price(spot.piece(id) or Piece(spot.game.units[id])))
        add_rank(spot, id)
    if spot.units:
        return
    uses = {piece.unit.id: _use_of(spot, piece.unit.id) for piece in team.bench}
    if zone == "bench" and (going := [id for id in uses if id in sold]):
        spot.say(say.SELL_FROM_BENCH, units=spot.listed(going))
    elif not (zone != "bench" and spot.quote_steps("sell")) and all(uses.values()):
        spot.say(say.NO_SALE if zone != "bench" else say.ALL_OF_USE if uses else say.EMPTY_BENCH)
    for id, piece in {piece.unit.id: piece for piece in team.bench}.items():
        if id not in sold and not uses[id]:
            spot.say(say.SPARE, unit=id, gold=sale_price(piece))
    if zone != "bench":
        _add_weakest(spot)
    for id, reason in uses.items():
        if reason and id not in sold:
            spot.say(say.KEEP, unit=id, reason=reason)


def sell_for_interest(spot: Spot) -> None:
    gold = spot.team.gold
    if gold is None:
        return spot.say(say.TOO_LITTLE_KNOWN)
    pieces = [*filter(None, map(spot.piece, spot.units))]
    if not pieces:
        sales = spot.steps("sell")
        pieces = [Piece(spot.game.units[step.unit], step.star or 1) for step in sales]
        sold = {step.unit for step in sales}
        pieces += [it for it in spot.team.bench if it.unit.id not in sold and not _use_of(spot, it.unit.id)]
    raised = sum(map(sale_price, pieces))
    short = GOLD_PER_INTEREST - gold % GOLD_PER_INTEREST
    phrase = say.SALES_PAY if interest(gold + raised) > interest(gold) else say.SALES_FALL_SHORT
    spot.say(phrase if interest(gold + short) > interest(gold) else say.FULL_INTEREST, short=short, raised=raised)
    return sell(spot)


def weakest(spot: Spot) -> None:
    _add_weakest(spot)
    spot.quote_steps("field")


def strongest(spot: Spot) -> None:
    for piece in by_worth(spot)[:_SHOWN]:
        add_rank(spot, piece.unit.id)


def buy(spot: Spot) -> None:
    shop, bought = [unit.id for unit in spot.team.shop], [step.unit for step in spot.steps("buy")]
    for id in spot.units:
        reason = _use_of(spot, id)
        if id in bought:
            continue
        if id in shop and spot.team.gold is not None:
            spot.say(say.PASS, unit=id)
        else:
            spot.say(say.BUY_ON_SIGHT if reason else say.NOT_NEEDED, unit=id, reason=reason)
    if not spot.quote_steps("buy", spot.units) and not spot.units:
        spot.say(say.NO_SHOP if not shop else say.TOO_LITTLE_KNOWN if spot.team.gold is None else say.NO_PURCHASE)
        wanted = dict.fromkeys([*spot.report.economy.wanted, *(each.id for each in spot.report.next_units[:_SHOWN])])
        spot.sheet.add_list(say.LOOK_FOR(spot.lang), wanted, spot.source)


def by_worth(spot: Spot) -> list[Piece]:
    """The fielded units, the one that would be missed most first. Those that the plan takes off come last."""
    planned = spot.after_plan

    def worth(piece: Piece) -> float:
        copies = [each for each in planned.pieces if each.unit.id == piece.unit.id]
        kept = next((each for each in copies if each == piece), copies[0] if copies else None)
        return -spot.gain(with_pieces(planned, [kept])) if kept else -inf

    return sorted((piece for piece in spot.team.pieces if not piece.unit.summon), key=worth, reverse=True)


def add_rank(spot: Spot, id: str) -> None:
    if id in (ranked := [piece.unit.id for piece in by_worth(spot)]):
        spot.say(say.RANK, unit=id, rank=ranked.index(id) + 1, size=len(ranked))


def _use_of(spot: Spot, id: str) -> str:
    """Why the player needs the unit, if they do."""
    report, lang = spot.report, spot.lang
    if id in report.economy.wanted:
        return say.FOR_A_STAR(lang) if spot.piece(id) else say.STRENGTHENS(lang)
    if any(piece.unit.id == id for piece in spot.after_plan.pieces):
        return say.FIELDED(lang)
    if report.comps and id in report.comps[0].units:
        return say.IN_THE_COMP(lang, comp=report.comps[0].name)
    if any(step.unit == id for step in spot.steps("buy")) or any(each.id == id for each in report.next_units):
        return say.STRENGTHENS(lang)
    return ""


def _add_weakest(spot: Spot) -> None:
    for piece in by_worth(spot)[-1:]:
        spot.say(say.LEAST_MISSED, unit=piece.unit.id, gold=sale_price(piece))
