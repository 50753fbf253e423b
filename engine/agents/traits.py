"""Which traits change tier between two boards."""

from bisect import bisect_right
from collections.abc import Mapping

from ..game.team import Team
from ..messages.findings.lineup import ASIDE
from ..messages.punctuation import LIST_COMMA
from ..messages.voice import Voice
from ..report import TraitChange


def tier_changes(team: Team, after: Mapping[str, int]) -> list[TraitChange]:
    """Among the traits of `after`. One that counts stars is listed at any change."""
    raised: list[TraitChange] = []
    lowered: list[TraitChange] = []
    for id, new in after.items():
        if (old := team.traits.get(id, 0)) != new:
            trait = team.game.traits[id]
            if trait.counts_stars or bisect_right(trait.tiers, old) != bisect_right(trait.tiers, new):
                (raised if new > old else lowered).append(TraitChange(id, old, new))
    return raised + lowered


def worded_changes(changes: list[TraitChange], voice: Voice) -> str:
    """In brackets. A trait that one unit brings alone is not worth naming."""
    named = [f"{voice.names[each.id]} {each.before}→{each.after}" for each in changes if each.before + each.after > 1]
    return ASIDE(voice.lang, text=LIST_COMMA[voice.lang].join(named)) if named else ""


def worded_between(before: Team, after: Team, voice: Voice) -> str:
    return worded_changes(tier_changes(before, {**dict.fromkeys(before.traits, 0), **after.traits}), voice)
