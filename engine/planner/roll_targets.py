"""Which copies are worth rolling for."""

from collections.abc import Mapping, Sequence

from ..game.team import Piece, Team, copies_for
from ..knowledge.meta import Comp
from ..report import Build
from .playbook import TOP_LEVEL

_LAST_REROLL_LEVEL = {1: 6, 2: 7, 3: 7}  # by cost; above it the shop has too few of them to start on a third star
COLLECTING = 5  # copies: nobody holds this many by accident
_COMMITTED_COPIES = 6  # worth finishing at any level


def wanted_copies(
    comp: Comp, committed: bool, team: Team, owned: Mapping[str, int], carries: Sequence[Piece], tank: Piece | None
) -> dict[str, int]:
    """The copies that take each key unit to its next star, most wanted first."""
    goals = _goals(comp, owned, carries, tank)
    wanted: dict[str, int] = {}
    for id, star in goals:
        unit, have = team.game.units[id], owned.get(id, 0)
        locked = unit.locked and not have and id not in team.unlocked
        # Of a comp that they have not chosen, players roll only for the 4-costs and for what they hold.
        if (
            unit.summon
            or (locked and not (committed and id == goals[0][0]))
            or not (have or committed or unit.cost == 4)
        ):
            continue
        low_enough = (team.level or 0) <= _LAST_REROLL_LEVEL.get(unit.cost, 0)
        # At the last level that allows it, six more copies are a long shot.
        in_time = committed and (team.level or 0) <= unit.cost + 4
        if have >= _COMMITTED_COPIES or (low_enough and have >= (3 if in_time else COLLECTING)):
            goal = copies_for(star)
        else:
            goal = min(copies_for(star), 3 if have or unit.cost < 5 else 1)
        if have < goal:
            wanted.setdefault(id, goal - have)
    return wanted


def _goals(comp: Comp, owned: Mapping[str, int], carries: Sequence[Piece], tank: Piece | None) -> list[tuple[str, int]]:
    """Units and their stars. Where the player has given a job to a dear unit, the comp's pick for it can wait."""
    main = carries[0] if carries else None
    carry_goals = [(build.unit, build.star) for build in comp.carries]
    tank_goals = [(build.unit, build.star) for build in comp.tanks[:1]]
    if tank and has_the_job(tank):
        tank_goals = [(tank.unit.id, 2), *[goal for goal in tank_goals if goal[0] == tank.unit.id]]
    if main and has_the_job(main):
        armed = [(piece.unit.id, 2) for piece in carries if has_the_job(piece)]
        first, later = [armed[0], *[goal for goal in carry_goals if goal[0] == main.unit.id]], armed[1:]
        first += [goal for goal in later if carry_goals and goal[0] == carry_goals[0][0]]
        later += [goal for goal in carry_goals if goal[0] in owned]
    else:
        first, later = carry_goals[:1], carry_goals[1:]
    cheap = [piece.unit.id for piece in (*carries, tank) if piece and piece.unit.cost <= 3]
    collected = [(id, 3) for id in cheap if owned[id] >= COLLECTING]
    if collected and main and collected[0][0] == main.unit.id:
        first = [collected[0], *first]
    return first + tank_goals + later + collected


def is_chosen(carry: Piece, team: Team, owned: Mapping[str, int]) -> bool:
    """The plan should be built round it. One early copy of a 5-cost is luck, and no plan yet."""
    lucky = carry.unit.cost >= 5 and carry.star == 1 and (team.level or TOP_LEVEL) < 9
    return owned[carry.unit.id] >= COLLECTING or (has_the_job(carry) and not lucky)


def is_far_reroll(lead: Build, team: Team, owned: Mapping[str, int]) -> bool:
    """A comp rests on three stars of this unit, and the player has not started on them, or has levelled past them."""
    if lead.star < 3:
        return False
    low_enough = (team.level or 0) <= _LAST_REROLL_LEVEL.get(team.game.units[lead.unit].cost, TOP_LEVEL)
    return owned.get(lead.unit, 0) < (3 if low_enough else _COMMITTED_COPIES)


def has_the_job(piece: Piece) -> bool:
    """It holds a build, and is too good to be only keeping the items warm."""
    return len(piece.items) >= 2 and piece.star is not None and (piece.unit.cost >= 3 or piece.star >= 3)
