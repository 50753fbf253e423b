"""The coach's line and the player's, in words."""

from collections import Counter
from collections.abc import Iterator

from ..agents.plan_wording import plan_findings
from ..agents.planner import economy_of
from ..game.gameset import Lang
from ..game.team import Team
from ..messages import practice as say
from ..messages.findings.steps import COPIES
from ..messages.punctuation import LIST_COMMA
from ..messages.voice import Voice
from ..planner.turn import Turn
from .grading import items_held


def coach_words(team: Team, turn: Turn, lang: Lang) -> list[str]:
    findings = plan_findings(team, turn, economy_of(team, turn), Voice(lang, team.game.names[lang]))
    return [finding.message for finding in findings] or [say.NOTHING_TO_DO(lang)]


def player_words(dealt: Team, left: Team, rerolls: bool, lang: Lang) -> str:
    """What the steps came to. Those that the player took back are not mentioned."""
    closing = (say.REROLLED if rerolls else say.ENDED)(lang, gold=left.gold)
    said = say.AND_THEN(lang).join([*_changes(dealt, left, lang), closing])
    return say.SENTENCE(lang, text=said[0].upper() + said[1:])


def _changes(dealt: Team, left: Team, lang: Lang) -> Iterator[str]:
    names = dealt.game.names[lang]
    had, has = Counter(dealt.copies), Counter(left.copies)
    stood, stands = (Counter(piece.unit.id for piece in team.pieces) for team in (dealt, left))
    benched = Counter({id: count for id, count in (stood - stands).items() if id in _benched(left)})
    changes = (say.BOUGHT, has - had), (say.SOLD, had - has), (say.FIELDED, stands - stood), (say.BENCHED, benched)
    for phrase, units in changes:
        if units:
            named = [COPIES(lang, count=n, unit=names[id]) if n > 1 else names[id] for id, n in units.items()]
            yield phrase(lang, units=LIST_COMMA[lang].join(named))
    for (unit, item), count in (items_held(left) - items_held(dealt)).items():
        yield from [say.GAVE(lang, unit=names[unit], item=names[item])] * count
    if (left.level, left.xp) != (dealt.level, dealt.xp):
        yield say.BOUGHT_XP(lang) if left.level == dealt.level else say.LEVELLED(lang, level=left.level)


def _benched(team: Team) -> set[str]:
    return {piece.unit.id for piece in team.bench}
