"""Where the units stand, and where they should: it protects the carries that `power` names."""

from collections.abc import Iterator

from ..bus.agent import agent
from ..game.board import ROWS, Edit
from ..game.hexes import FRONT_ROWS
from ..game.team import Piece
from ..messages.findings import lineup as say
from ..messages.voice import Voice
from ..planner.formation import MIN_FRONT, Placing, Side, formation, side_of, turned
from ..planner.playbook import Playbook
from ..planner.roles import Member
from ..report import Finding, Fix, Hex
from .messages import Decision, Layout, Squad, Target, Threat

_MOVES_SPELT_OUT = 3
_FRONT, _BACK = frozenset(range(FRONT_ROWS)), frozenset(range(FRONT_ROWS, ROWS))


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
    ranged = [each.piece for each in squad.carries if each.stance == "ranged"]
    drawn = side_of(guide[ranged[0].unit.id][1]) if ranged and ranged[0].unit.id in guide else None
    side = _side(ranged, threat) or drawn or "left"
    if drawn and drawn != side:
        guide = dict(zip(guide, turned(guide.values(), "right"), strict=True))
    placed = formation(squad.members, squad.carries, squad.tank, side, guide, book.meta.layouts)
    yield Layout([Hex(each.member.piece.unit.id, each.row, each.col) for each in placed])

    moves = [each for each in placed if each.moved]
    fixes = [Fix(say.APPLY_LAYOUT(voice.lang), first + _edits(squad, moves))] if moves else []
    faults = [*_faults(squad, ranged, tank_now, fixes, voice)]
    yield from faults
    if threat and (cornered := next((each.member for each in placed if each.post == "corner"), None)):
        yield _against(threat, cornered, side, fixes, voice)
    elif moves and not [fault for fault in faults if fault.fixes]:
        yield _proposal(squad, moves, side, fixes, voice)


def _edits(squad: Squad, moves: list[Placing]) -> list[Edit]:
    ids = [member.piece.unit.id for member in squad.members]
    edits, has_twins = [], len({*ids}) < len(ids)
    for each in moves:
        id, copy = each.member.piece.unit.id, None
        if has_twins and ids.count(id) > 1:
            twins = [member for member in squad.members if member.piece.unit.id == id]
            copy = next(at for at, twin in enumerate(twins) if twin is each.member)
        edits.append(Edit("move", id, row=each.row, col=each.col, copy=copy))
    return edits


def _side(ranged: list[Piece], threat: Threat | None) -> Side | None:
    """Away from the threat, or else where the player has put the first ranged carry."""
    if threat:
        return "right" if threat.side == "left" else "left"
    return side_of(ranged[0].col) if ranged and ranged[0].col is not None else None


def _faults(
    squad: Squad, ranged: list[Piece], tank_now: str | None, fixes: list[Fix], voice: Voice
) -> Iterator[Finding]:
    if exposed := [piece.unit.id for piece in ranged if piece.row in _FRONT]:
        yield voice.finding(say.EXPOSED_CARRY, exposed, fixes=fixes, units=voice.listed(exposed))

    members, sturdy, in_front = squad.members, [], 0
    for member in members:
        in_front += member.piece.row not in _BACK  # one whose hex is unknown may be
        if member.stance != "ranged":
            sturdy.append(member.piece)
    if in_front < MIN_FRONT and len(members) > MIN_FRONT:
        if hanging_back := [piece.unit.id for piece in sturdy if piece.row in _BACK]:
            cure = say.MOVE_FORWARD(voice.lang, units=voice.listed(hanging_back))
            yield voice.finding(say.THIN_FRONT, hanging_back, fixes=fixes, count=in_front, cure=cure)
        else:
            yield voice.finding(say.THIN_FRONT, count=in_front, cure=say.FIELD_A_TANK(voice.lang))
    elif len(sturdy) < MIN_FRONT and len(members) >= 5:
        yield voice.finding(say.FEW_TANKS, count=len(sturdy), fielded=len(members))
    elif squad.tank and squad.tank.piece.row in _BACK:
        id = squad.tank.piece.unit.id
        when = "" if id == tank_now else say.AFTER_THE_STEPS(voice.lang)
        yield voice.finding(say.TANK_BEHIND, [id], fixes=fixes, unit=voice.names[id], when=when)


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
