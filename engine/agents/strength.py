"""How strong the board is beside other players' final boards, and what holds it back."""

from collections.abc import Iterator

from ..bus.agent import agent
from ..game.team import Team
from ..knowledge.meta import Appraisal
from ..messages.findings import lineup as say
from ..messages.voice import Voice
from ..report import Finding, Strength
from .messages import Squad

# By level: the percentile under which few boards reach the top four. At level 10 even weak ones mostly do.
_WEAK_UNDER = {7: 30, 8: 30, 9: 22}
_FULL_BUILDS = 9  # items: two carries and a tank


@agent
def strength(team: Team, appraisal: Appraisal, squad: Squad | None, voice: Voice) -> Iterator[Strength | Finding]:
    rating = appraisal.strength
    yield rating
    if squad is None or not _is_final(team, squad):
        return
    singles = [
        member.piece.unit.id
        for member in (*squad.carries, squad.tank)
        if member and member.piece.star == 1 and member.piece.items and not member.piece.unit.summon
    ]
    level, estimated = rating.level, say.BY_ESTIMATE(voice.lang) if rating.estimated else ""
    if rating.percentile is None:
        if squad.carries and squad.carries[0].piece.unit.id in singles and squad.carries[0].piece.unit.cost < 5:
            yield voice.finding(say.ONE_STAR_CARRY, singles[:1], unit=voice.names[singles[0]])
    elif rating.percentile < _WEAK_UNDER.get(max(rating.level or 0, 7), 0):
        cause = _cause(singles, squad, voice)
        yield voice.finding(
            say.WEAK_BOARD,
            singles,
            share=100 - max(rating.percentile, 1),
            cause=cause,
            level=level,
            estimated=estimated,
        )
    else:
        yield voice.finding(
            say.BOARD_STRENGTH, share=min(max(rating.percentile, 1), 99), level=level, estimated=estimated
        )


def _is_final(team: Team, squad: Squad) -> bool:
    """Only a late board, told in full, can fairly be set beside final ones."""
    late = team.stage[0] >= 5 if team.stage else (team.level or len(squad.members)) >= 7
    told = any(piece.star for piece in team.pieces) and any(piece.items for piece in team.pieces)
    return late and told and (squad.free_slots or 0) <= 1


def _cause(singles: list[str], squad: Squad, voice: Voice) -> str:
    if singles:
        return say.UPGRADE_FIRST(voice.lang, units=voice.listed(singles))
    items = sum([len(member.piece.items) for member in squad.members])
    if items < _FULL_BUILDS:
        return say.FEW_ITEMS(voice.lang, count=items)
    return say.RAISE_THE_CAP(voice.lang)
