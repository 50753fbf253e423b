"""What to build, on whom, and what the team's items lack."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice

from ..bus.agent import agent
from ..game.board import Edit
from ..game.pack import Item
from ..game.team import Piece, Team
from ..knowledge.meta import Appraisal
from ..messages.findings import items as say
from ..messages.findings.plan import COMMON_BUT_WORSE
from ..messages.voice import Rule, Voice
from ..planner.crafting import Craft, can_hold, crafts, makeable
from ..planner.evidence import clearly_better, evidence, harmful
from ..planner.outfitting import Handover, best_emblem, gap, handover, misfit, reaches_tier
from ..planner.playbook import Playbook
from ..planner.roles import Member
from ..report import Finding, Fix, ItemAdvice, ItemSuggestion
from .messages import ItemPlan, Roster, Squad, Target

_SUGGESTED = 3
_CRAFTS = 3

Advice = list[tuple[Piece, ItemAdvice]]


@agent
def items(
    team: Team,
    appraisal: Appraisal,
    squad: Squad,
    target: Target | None,
    roster: Roster | None,
    book: Playbook,
    voice: Voice,
) -> Iterator[ItemPlan | Finding]:
    made = makeable(team.loose_items, book) if team.loose_items else {}
    key = [*squad.carries[:1], *([squad.tank] if squad.tank else []), *squad.carries[1:]]
    advice = _advice(team, appraisal, key, made, book)
    yield ItemPlan([entry for _, entry in advice])

    passing = _passing_on(squad, target, book)
    if passing:
        old, new = passing.old.piece.unit.id, passing.new.piece.unit.id
        listed = voice.listed(passing.items)
        yield voice.finding(say.HAND_OVER, [new, old], old=voice.names[old], new=voice.names[new], items=listed)
        key = [member for member in key if member is not passing.old]
    elif squad.carries and (wrong := misfit(squad.carries[0], book)):
        yield _about(say.ITEM_MISFIT, squad.carries[0].piece.unit.id, wrong.id, book, voice, fix=False)

    leaving = roster.leaving if roster else None
    staying = [member for member in squad.members if member.piece.unit.id != leaving or member.piece.items]
    coming: dict[str, list[Item]] = {}
    loose = list(team.loose_items)
    if made and (emblem := best_emblem(team, staying, key, made, book)):
        yield _emblem(emblem, team, book, voice)
        coming[emblem.holder.unit.id] = [emblem.item]
        for item in emblem.loose:
            loose.remove(item)
    built = _built(loose, staying, key, coming, target, book) if loose else []
    for craft in built:
        rule = say.EQUIP if craft.loose == (craft.item,) else say.BUILD
        parts = " + ".join([voice.names[id] for id in craft.item.recipe])
        yield _about(rule, craft.holder.unit.id, craft.item.id, book, voice, parts=parts)
        coming.setdefault(craft.holder.unit.id, []).append(craft.item)
    if not built and (
        finding := _hold(loose, advice, team, voice) or _next_item(advice, key, coming, team, book, voice)
    ):
        yield finding

    if lack := gap(staying, squad.carries[0] if squad.carries else None, squad.tank, coming, book):
        yield _about(say.GAPS[lack.tag], lack.unit, lack.item, book, voice)


def _advice(team: Team, appraisal: Appraisal, key: list[Member], ready: Container[str], book: Playbook) -> Advice:
    """For the carries, the main tank and whoever else has started a build, in that order."""
    ranks = {id(member.piece): at for at, member in enumerate(key)}
    advice, catalogue, effect_of = [], team.game.items, book.meta.item_effect
    for at, piece in enumerate(team.pieces):
        unit, held = piece.unit.id, piece.items
        if len(held) >= 3 or not (held or id(piece) in ranks):
            continue
        suggestions = []
        for item, fit in appraisal.items[at]:
            if not held or can_hold(catalogue[item], piece, held):
                suggestions.append(ItemSuggestion(item, round(fit, 3), effect_of(unit, item), item in ready))
                if len(suggestions) == _SUGGESTED:
                    break
        if suggestions:
            advice.append((piece, ItemAdvice(unit, suggestions)))
    advice.sort(key=lambda entry: ranks.get(id(entry[0]), len(ranks)))
    return advice


def _passing_on(squad: Squad, target: Target | None, book: Playbook) -> Handover | None:
    """A cheap carry that the target comp takes to three stars keeps its items."""
    passing = handover(squad.carries, book)
    rerolled = [build.unit for build in target.comp.carries if build.star >= 3] if passing and target else []
    return None if passing and passing.old.piece.unit.id in rerolled else passing


def _built(
    loose: list[Item],
    members: list[Member],
    key: list[Member],
    coming: dict[str, list[Item]],
    target: Target | None,
    book: Playbook,
) -> list[Craft]:
    weights = {id(member): weight for member, weight in zip(key, (1.0, 0.85, 0.7, 0.6), strict=False)}
    if target and target.committed and target.comp.carries:
        weights |= {id(member): 1.1 for member in members if member.piece.unit.id == target.comp.carries[0].unit}
    holders = [
        (member.piece, weights.get(id(member), min(0.08 * member.might, 0.45)))
        for member in members
        if not member.piece.unit.summon
    ]
    builds = target.comp.carries + target.comp.tanks if target else ()
    planned = {(id, book.roles.stances[build.unit]) for build in builds for id in build.items}
    return list(islice(crafts(loose, holders, coming, planned, book), _CRAFTS))


def _emblem(craft: Craft, team: Team, book: Playbook, voice: Voice) -> Finding:
    unit, item = craft.holder.unit.id, craft.item
    if item.trait is None:
        return _about(say.EXTRA_SLOT, unit, item.id, book, voice)
    count = team.traits.get(item.trait, 0)
    phrase = say.NEW_TIER if reaches_tier(team, item) else say.SAME_TIER
    change = phrase(voice.lang, trait=voice.names[item.trait], before=count, after=count + 1)
    return _about(say.EMBLEM, unit, item.id, book, voice, change=change)


def _hold(loose: Sequence[Item], advice: Advice, team: Team, voice: Voice) -> Finding | None:
    """Nothing good can be built yet: name the component to look for."""
    parts, names = [item.id for item in loose if item.kind == "component"], voice.names
    for _, entry in advice if parts else ():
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


def _next_item(
    advice: Advice, key: list[Member], coming: dict[str, list[Item]], team: Team, book: Playbook, voice: Voice
) -> Finding | None:
    """For the first key unit that has started a build. The item is noted in `coming`."""
    for piece, entry in advice:
        if not piece.items or entry.unit in coming or not any(piece is member.piece for member in key):
            continue
        options = entry.suggestions
        if part := next((item.id for item in piece.items if item.kind == "component"), None):
            options = [each for each in options if part in team.game.items[each.id].recipe]
        if not options:
            continue
        common = best = options[0]
        if harmful(common.effect):
            best = next((each for each in options if clearly_better(each.effect, common.effect)), common)
        finding = _about(say.NEXT_ITEM, entry.unit, best.id, book, voice)
        if best is not common and common.effect:
            finding.message += COMMON_BUT_WORSE(voice.lang, name=voice.names[common.id], size=common.effect.delta)
        coming[entry.unit] = [team.game.items[best.id]]
        return finding
    return None


def _about(
    rule: Rule,
    unit: str,
    item: str,
    book: Playbook,
    voice: Voice,
    *,
    fix: bool = True,
    parts: str = "",
    change: str = "",
) -> Finding:
    """A finding about one item on one unit, with its evidence."""
    effect, unit_name, item_name = book.meta.item_effect(unit, item), voice.names[unit], voice.names[item]
    return voice.finding(
        rule,
        [unit],
        effect=effect,
        fixes=[Fix(say.GIVE(voice.lang, item=item_name, unit=unit_name), [Edit("equip", unit, item)])] if fix else [],
        item=item_name,
        unit=unit_name,
        parts=parts,
        change=change,
        evidence=evidence(effect, voice.lang),
    )
