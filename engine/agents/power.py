"""Where the team's power comes from: its traits and its carries."""

from bisect import bisect_right
from collections.abc import Iterator

from ..bus.agent import agent
from ..game.team import Team
from ..messages.findings import lineup as say
from ..messages.voice import Voice
from ..planner.playbook import Playbook
from ..planner.roles import carries_of, main_tank
from ..report import Finding, ReportTrait
from .economy import GamePhase
from .messages import Carries, Squad, Traits

UNKNOWN_PHASE = GamePhase("mid", 4)


@agent
def power(
    team: Team, phase: GamePhase | None, book: Playbook, voice: Voice
) -> Iterator[Traits | Squad | Carries | Finding]:
    phase = phase or UNKNOWN_PHASE
    traits = trait_tiers(team)
    squad = size_up(team, phase, book)
    free = squad.free_slots
    yield Traits(traits)
    yield squad
    yield squad.leads()
    if team.level and free is not None and free < 0:
        yield voice.finding(say.OVER_LEVEL, level=team.level, extra=-free)
    star_traits = team.game.star_traits
    for trait in () if star_traits.isdisjoint(team.traits) else traits:
        if trait.id in star_traits and trait.tier and trait.next and 1 < trait.next - trait.count <= 3:
            name, short = voice.names[trait.id], trait.next - trait.count
            yield voice.finding(say.STAR_TIER, trait=name, count=trait.count, short=short, next=trait.next)
    if finding := _next_tiers(traits, len(squad.members), phase, voice):
        yield finding


def size_up(team: Team, phase: GamePhase, book: Playbook) -> Squad:
    members = book.roles.members(team.pieces)
    return Squad(members, carries_of(members, phase.carry_cost), main_tank(members), team.free_slots)


def trait_tiers(team: Team) -> list[ReportTrait]:
    """The active traits, then the others; in each group the highest count comes first."""
    active: list[ReportTrait] = []
    inactive: list[ReportTrait] = []
    counts, traits = team.traits, team.game.traits
    for id in sorted(sorted(counts), key=counts.__getitem__, reverse=True):
        count, tiers = counts[id], traits[id].tiers
        if count > 0:
            tier = bisect_right(tiers, count)
            following = tiers[tier] if tier < len(tiers) else None
            (active if tier else inactive).append(ReportTrait(id, count, tier, following))
    return active + inactive


def _next_tiers(traits: list[ReportTrait], fielded: int, phase: GamePhase, voice: Voice) -> Finding | None:
    near = [trait for trait in traits if trait.next == trait.count + 1][:3]
    if not near:
        return None
    idle = fielded >= 4 and not (traits[0].tier and traits[0].count > 1)  # the first is the most developed
    if phase.phase == "late" and not idle:  # by now, nearly every lone unit is one short of something
        near = [trait for trait in near if trait.count > 1]
    if not near:
        return None
    listed = say.COMMA(voice.lang).join([f"{voice.names[trait.id]} {trait.count}/{trait.next}" for trait in near])
    return voice.finding(say.NO_SYNERGY if idle else say.NEXT_TIER, traits=listed)
