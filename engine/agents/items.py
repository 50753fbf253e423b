"""The items that fit each holder best, and what the team's items lack once the plan's steps are done."""

from collections.abc import Iterator

from ..bus.agent import agent
from ..game.board import ITEM_SLOTS, Edit
from ..game.items import held_component, obstacle, ways_to_equip
from ..game.team import Team
from ..knowledge.meta import Appraisal
from ..knowledge.rankings import Ranking
from ..messages.findings import items as say
from ..messages.voice import Voice
from ..planner.aims import Aims
from ..planner.item_gaps import gap, misfits
from ..planner.playbook import Playbook
from ..planner.roles import Member
from ..planner.turn import Turn
from ..report import Finding, ItemAdvice, ItemSuggestion
from ..rounding import rounded
from .economy import GamePhase
from .messages import Decision, ItemPlan, Squad
from .power import UNKNOWN_PHASE

_SUGGESTED = 3


@agent
def items(
    team: Team,
    appraisal: Appraisal,
    squad: Squad,
    decision: Decision,
    phase: GamePhase | None,
    book: Playbook,
    voice: Voice,
) -> Iterator[ItemPlan | Finding]:
    turn, later, names = decision.turn, decision.squad, voice.names
    key = _key_members(squad)
    advice = _advice(team, appraisal, key, turn, book)
    yield ItemPlan(advice)

    yield from _unarmed(later.carries, phase or UNKNOWN_PHASE, book, voice)
    for carry in later.carries[:2]:
        if carry.stance != "tank" and carry.piece.items and (wrong := misfits(carry, book)):
            id = carry.piece.unit.id
            yield voice.finding(say.ITEM_MISFIT, [id], unit=names[id], item=voice.listed([item.id for item in wrong]))
    if advice:
        open_builds = _open_builds(advice, key if later is squad else _key_members(later), decision.plan.steps)
        if finding := _hold(turn.after, open_builds, voice) or _next_item(open_builds, team, voice):
            yield finding
    if lack := gap(later.members, later.carries[0] if later.carries else None, later.tank, book):
        yield voice.finding(say.GAPS[lack.tag], [lack.unit], item=names[lack.item], unit=names[lack.unit])


def _key_members(squad: Squad) -> list[Member]:
    key = squad.carries[:]
    if squad.tank:
        key.insert(1, squad.tank)
    return key


def _advice(team: Team, appraisal: Appraisal, key: list[Member], turn: Turn, book: Playbook) -> list[ItemAdvice]:
    """For the carries, the main tank and whoever else has started a build, in that order."""
    ranks = {id(member.piece): at for at, member in enumerate(key)}
    advice = []
    for at, piece in enumerate(team.pieces):
        is_building = len(piece.items) < ITEM_SLOTS if piece.items else id(piece) in ranks
        if is_building and (suggestions := _suggestions(team, at, appraisal.items[at], turn.first.aims, book)):
            advice.append((ranks.get(id(piece), len(ranks)), at, ItemAdvice(piece.unit.id, suggestions)))
    advice.sort()
    return [entry for _, _, entry in advice]


def _suggestions(team: Team, at: int, ranked: Ranking, aims: Aims, book: Playbook) -> list[ItemSuggestion]:
    unit, held, lineup = team.pieces[at].unit, team.pieces[at].items, book.lineup(team)
    ready = ways_to_equip(team.game, held, team.loose_items) if team.loose_items else {}
    suggestions = []
    for name, fit in ranked:
        item = team.game.items[name]
        if not obstacle(item, unit, held) and aims.bias.get(name, 0) >= 0:
            gain = aims.prices.in_places(lineup.item_gains(item, [at])[0])
            effect = book.meta.item_effect(unit.id, name)
            suggestions.append(ItemSuggestion(name, rounded(fit, 1000), effect, name in ready, gain))
            if len(suggestions) == _SUGGESTED:
                break
    return suggestions


def _unarmed(carries: list[Member], phase: GamePhase, book: Playbook, voice: Voice) -> Iterator[Finding]:
    """A warning if no carry is armed. Beside an armed carry, a bare one is only next in line."""
    bare = [each.piece.unit.id for each in carries if not each.piece.items and each.piece.unit.cost >= phase.carry_cost]
    if not bare:
        return
    builds = book.meta.builds(bare[0])
    build = (
        say.USUAL_BUILD(voice.lang, unit=voice.names[bare[0]], items=voice.listed(builds[0].items)) if builds else ""
    )
    rule = say.SECOND_CARRY_BARE if carries[0].piece.items else say.CARRY_BARE
    yield voice.finding(rule, bare, units=voice.listed(bare), build=build)


def _open_builds(advice: list[ItemAdvice], key: list[Member], steps: list[Edit]) -> list[tuple[Member, ItemAdvice]]:
    """The key units whose advice still stands after the steps."""
    building = {member.piece.unit.id: member for member in key}
    for step in steps:
        if step.op == "equip":
            building.pop(step.unit, None)
    return [(building[entry.unit], entry) for entry in advice if entry.unit in building]


def _hold(team: Team, builds: list[tuple[Member, ItemAdvice]], voice: Voice) -> Finding | None:
    """The plan keeps a component: name the one to look for."""
    parts, names = [item.id for item in team.loose_items if item.kind == "component"], voice.names
    for _, entry in builds if parts else ():
        for suggestion in entry.suggestions:
            recipe = team.game.items[suggestion.id].recipe
            if len(recipe) == 2 and not suggestion.ready and (recipe[0] in parts or recipe[1] in parts):
                have, lack = recipe if recipe[0] in parts else recipe[::-1]
                return voice.finding(
                    say.HOLD_COMPONENT,
                    [entry.unit],
                    have=names[have],
                    lack=names[lack],
                    item=names[suggestion.id],
                    unit=names[entry.unit],
                )
    return None


def _next_item(builds: list[tuple[Member, ItemAdvice]], team: Team, voice: Voice) -> Finding | None:
    """For the first key unit that has started a build."""
    for member, entry in builds:
        part = held_component(member.piece.items)
        for each in entry.suggestions if member.piece.items else ():
            if not each.ready and (part is None or part.id in team.game.items[each.id].recipe):
                names = voice.names
                finding = voice.finding(say.NEXT_ITEM, [entry.unit], unit=names[entry.unit], item=names[each.id])
                finding.gain = each.gain
                return finding
    return None
