"""Where the units stand, and where they should: it protects the carries that `power` names."""

from collections.abc import Iterator

from ..bus.agent import agent
from ..game.board import Edit
from ..game.hexes import FRONT_ROWS
from ..messages.findings import lineup as say
from ..messages.voice import Voice
from ..planner.formation import MIN_FRONT, Placing, Side, formation, side_of, turned
from ..planner.playbook import Playbook
from ..planner.roles import Member
from ..report import Finding, Fix, Hex
from .messages import Decision, Layout, Squad, Target, Threat

_MOVES_SPELT_OUT = 3


@agent
def position(
    squad: Squad, decision: Decision | None, threat: Threat | None, target: Target | None, book: Playbook, voice: Voice
) -> Iterator[Layout | Finding]:
    """The layout is of the board after the plan's steps."""
    first = []
    if decision and decision.squad is not squad:
        first = [step for step in decision.plan.steps if step.op != "reroll"]
    tank_now = squad.tank.piece.unit.id if squad.tank else None
    squad = decision.squad if decision else squad
    stays = target and target.committed and (decision is None or decision.turn.comp is target.comp)
    guide = target.comp.hexes if target and stays else {}
    drawn = _carry_side(squad, [guide.get(each.piece.unit.id, (None, None))[1] for each in squad.carries])
    side = _side(squad, threat) or drawn or "left"
    if drawn and drawn != side:
        guide = dict(zip(guide, turned(guide.values(), "right"), strict=True))
    placed = formation(squad.members, squad.carries, squad.tank, side, guide, book.meta.layouts)
    yield Layout([Hex(each.member.piece.unit.id, each.row, each.col) for each in placed])

    moves = [each for each in placed if each.moved]
    fixes = [Fix(say.APPLY_LAYOUT(voice.lang), first + _edits(squad, moves))] if moves else []
    faults = list(_faults(squad, tank_now, fixes, voice))
    yield from faults
    cornered = next((each.member for each in placed if each.post == "corner"), None)
    if threat and cornered:
        yield _against(threat, cornered, side, fixes, voice)
    elif moves and not any(fault.fixes for fault in faults):
        yield _proposal(squad, moves, side, fixes, voice)


def _edits(squad: Squad, moves: list[Placing]) -> list[Edit]:
    ids = [member.piece.unit.id for member in squad.members]
    edits = []
    for each in moves:
        id, copy = each.member.piece.unit.id, None
        if ids.count(id) > 1:
            twins = [member for member in squad.members if member.piece.unit.id == id]
            copy = next(at for at, twin in enumerate(twins) if twin is each.member)
        edits.append(Edit("move", id, row=each.row, col=each.col, copy=copy))
    return edits


def _side(squad: Squad, threat: Threat | None) -> Side | None:
    """Away from the threat, or else where the player has put the carry."""
    if threat:
        return "right" if threat.side == "left" else "left"
    return _carry_side(squad, [each.piece.col for each in squad.carries])


def _carry_side(squad: Squad, columns: list[int | None]) -> Side | None:
    """Of the first ranged carry, given each carry's column."""
    col = next((col for each, col in zip(squad.carries, columns, strict=True) if each.stance == "ranged"), None)
    return None if col is None else side_of(col)


def _faults(squad: Squad, tank_now: str | None, fixes: list[Fix], voice: Voice) -> Iterator[Finding]:
    members = squad.members
    exposed = [each.piece.unit.id for each in squad.carries if each.stance == "ranged" and _in_front(each)]
    if exposed:
        yield voice.finding(say.EXPOSED_CARRY, exposed, fixes=fixes, units=voice.listed(exposed))

    sturdy = [each for each in members if each.stance != "ranged"]
    hanging_back = [each.piece.unit.id for each in sturdy if each.piece.row is not None and not _in_front(each)]
    in_front = sum([each.piece.row is None or each.piece.row < FRONT_ROWS for each in members])
    if in_front < MIN_FRONT and len(members) > MIN_FRONT:
        if hanging_back:
            cure = say.MOVE_FORWARD(voice.lang, units=voice.listed(hanging_back))
            yield voice.finding(say.THIN_FRONT, hanging_back, fixes=fixes, count=in_front, cure=cure)
        else:
            yield voice.finding(say.THIN_FRONT, count=in_front, cure=say.FIELD_A_TANK(voice.lang))
    elif len(sturdy) < MIN_FRONT and len(members) >= 5:
        yield voice.finding(say.FEW_TANKS, count=len(sturdy), fielded=len(members))
    elif squad.tank and squad.tank.piece.row is not None and not _in_front(squad.tank):
        id = squad.tank.piece.unit.id
        when = "" if id == tank_now else say.AFTER_THE_STEPS(voice.lang)
        yield voice.finding(say.TANK_BEHIND, [id], fixes=fixes, unit=voice.names[id], when=when)


def _in_front(member: Member) -> bool:
    return member.piece.row is not None and member.piece.row < FRONT_ROWS


def _against(threat: Threat, carry: Member, side: Side, fixes: list[Fix], voice: Voice) -> Finding:
    return voice.finding(
        say.LAYOUT_AGAINST,
        [carry.piece.unit.id],
        fixes=fixes,
        opponent=threat.opponent,
        threat=voice.names[threat.unit],
        theirs=say.SIDES[threat.side](voice.lang),
        carry=voice.names[carry.piece.unit.id],
        ours=say.SIDES[side](voice.lang),
    )


def _proposal(squad: Squad, moves: list[Placing], side: Side, fixes: list[Fix], voice: Voice) -> Finding:
    lang, shown = voice.lang, moves[:_MOVES_SPELT_OUT]
    ids, hand = [each.member.piece.unit.id for each in shown], say.SIDES[side](lang)
    steps = [say.POSTS[each.post](lang, unit=voice.names[each.member.piece.unit.id], side=hand) for each in shown]
    if all(member.piece.col is None for member in squad.members):
        return voice.finding(say.LAYOUT, ids, fixes=fixes, moves=say.PAUSE(lang).join(steps))
    more = say.MORE_MOVES(lang, count=len(moves) - len(shown)) if len(moves) > len(shown) else ""
    return voice.finding(say.BETTER_LAYOUT, ids, fixes=fixes, moves=say.PAUSE(lang).join(steps), more=more)
