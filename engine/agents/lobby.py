"""The opponents: who contests the plan, who is stronger and why, and where their danger starts."""

from bisect import bisect_right
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from ..bus.agent import agent
from ..game.hexes import MIDDLE, facing
from ..game.team import Team
from ..knowledge.meta import Appraisal
from ..messages.findings import lineup as say
from ..messages.voice import Voice
from ..planner.formation import side_of
from ..planner.playbook import Playbook
from ..planner.roles import carries_of
from ..report import Finding, Fix, ReportComp, Rival
from .comp_lines import name_of
from .messages import Carries, Plan, Rivals, Threat

_HEAVILY_CONTESTED = 2  # opponents on one key unit
_DEAR = 4


class _Measures(Struct, frozen=True):
    """What a player can count on a board to see why it wins."""

    value: int
    items: int
    tiers: int
    units: int


@agent
def lobby(
    team: Team,
    appraisal: Appraisal,
    carries: Carries | None,
    plan: Plan | None,
    book: Playbook,
    voice: Voice,
) -> Iterator[Rivals | Threat | Finding]:
    opponents = _scouted(team)
    if not opponents:
        return
    seen = [_rival(opponent, seat, book, voice) for seat, opponent in enumerate(opponents, 1)]
    rivals, finding = contest(team, seen, carries, plan.lines if plan else [], voice)
    yield Rivals(rivals)
    if finding:
        yield finding
    yield _standing(team, appraisal.strength.score, opponents, rivals, voice)
    if len(opponents) == 1 and (threat := _threat(opponents[0], rivals[0].name, book)):
        yield threat


def contest(
    team: Team, rivals: list[Rival], carries: Carries | None, lines: list[ReportComp], voice: Voice
) -> tuple[list[Rival], Finding | None]:
    """The rivals with what they hold of this team and its first line, and a finding if that includes key units."""
    mine = dict.fromkeys([*team.ids, *(lines[0].units if lines else ())])
    judged = []
    for opponent, rival in zip(_scouted(team), rivals, strict=False):  # no rivals if the lobby agent failed
        theirs = {piece.unit.id for piece in opponent.pieces + opponent.bench if not piece.unit.summon}
        judged.append(replace(rival, contested=[id for id in mine if id in theirs]))
    key = [build.unit for build in lines[0].carries + lines[0].tanks] if lines else []
    key += [piece.unit.id for piece in carries.pieces if piece.items] if carries else []
    return judged, _contested(team, list(dict.fromkeys(key)), judged, lines, voice)


def _scouted(team: Team) -> list[Team]:
    return [opponent for opponent in team.opponents if opponent.pieces]


def _rival(opponent: Team, seat: int, book: Playbook, voice: Voice) -> Rival:
    nearest = book.meta.nearest_comps(opponent)
    return Rival(
        name=opponent.name or say.OPPONENT(voice.lang, seat=seat),
        comp=name_of(nearest[0][0], voice.lang) if nearest else "",
        score=book.meta.strength.rate(opponent).score,
        contested=[],
        units=opponent.ids,
    )


def _contested(
    team: Team, key: list[str], rivals: list[Rival], lines: list[ReportComp], voice: Voice
) -> Finding | None:
    holders = {id: [rival.name for rival in rivals if id in rival.contested] for id in key}
    contested = sorted((id for id in key if holders[id]), key=lambda id: -len(holders[id]))[:3]
    if not contested:
        return None
    lang, held = voice.lang, team.taken
    taken = [
        say.TAKEN(
            lang,
            unit=voice.names[id],
            copies=held[id],
            holders=say.COMMA(lang).join(holders[id]),
        )
        for id in contested
    ]
    sharing = sum(rival.comp == lines[0].name for rival in rivals) if lines else 0
    # Nothing is left to contest once the unit has the stars that the comp plays it at.
    wanted = {build.unit: build.star for line in lines[:1] for build in line.carries + line.tanks}
    done = {piece.unit.id for piece in team.pieces if (piece.star or 1) >= wanted.get(piece.unit.id, 2)}
    heavy = any(len(holders[id]) >= _HEAVILY_CONTESTED and id not in done for id in contested)
    free = next((line for line in lines[1:] if not any(build.unit in held for build in line.carries)), None)
    way_out = free if heavy else None
    return voice.finding(
        say.HEAVILY_CONTESTED if heavy else say.CONTESTED,
        contested,
        fixes=[Fix(say.SWITCH(lang, comp=way_out.name), way_out.apply[:1])] if way_out else [],
        taken=say.SEMICOLON(lang).join(taken),
        sharing=say.SHARING(lang, count=sharing, comp=lines[0].name) if sharing else "",
        way_out=say.WAY_OUT(lang, comp=way_out.name) if way_out else "",
    )


def _standing(team: Team, score: float, opponents: list[Team], rivals: list[Rival], voice: Voice) -> Finding:
    strongest, rival = max(zip(opponents, rivals, strict=True), key=lambda pair: pair[1].score)
    ours, theirs = _measures(team), _measures(strongest)
    behind = rival.score > score
    winner, loser = (theirs, ours) if behind else (ours, theirs)
    edges = [
        phrase(voice.lang, more=getattr(winner, measure), fewer=getattr(loser, measure))
        for measure, phrase in say.EDGES.items()
        if getattr(winner, measure) > getattr(loser, measure)
    ]
    why = say.COMMA(voice.lang).join(edges) or say.BETTER_FIT(voice.lang)
    rank = 1 + sum(each.score > score for each in rivals)
    standing = say.RANK(voice.lang, rank=rank, boards=len(rivals) + 1) if len(rivals) > 1 else ""
    if rival.score == score:
        return voice.finding(say.LEVEL_WITH_RIVAL, standing=standing, opponent=rival.name)
    rule = say.BEHIND_RIVAL if behind else say.AHEAD_OF_RIVALS
    return voice.finding(rule, standing=standing, opponent=rival.name, why=why)


def _measures(team: Team) -> _Measures:
    traits = team.game.traits
    return _Measures(
        value=sum(piece.price for piece in team.pieces if not piece.unit.summon),
        items=sum(item.kind != "component" for piece in team.pieces for item in piece.items),
        tiers=sum(bisect_right(traits[id].tiers, count) for id, count in team.traits.items()),
        units=sum(not piece.unit.counts_from_bench for piece in team.pieces),
    )


def _threat(opponent: Team, name: str, book: Playbook) -> Threat | None:
    """Their carry that can walk to a back line or, without one, their main carry."""
    carries = carries_of(book.roles.members(opponent.pieces), _DEAR)
    for carry in sorted(carries, key=lambda carry: carry.stance == "ranged"):
        if carry.piece.col is not None and carry.piece.col != MIDDLE:
            return Threat(name, carry.piece.unit.id, side_of(facing(carry.piece.col)))
    return None
