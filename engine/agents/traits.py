"""Which traits change tier between two boards."""

from bisect import bisect_right
from collections.abc import Mapping

from ..game.team import Team
from ..messages.findings.lineup import ASIDE
from ..messages.punctuation import LIST_COMMA
from ..messages.voice import Voice
from ..report import TraitChange


def tier_changes(team: Team, added: Mapping[str, int]) -> list[TraitChange]:
    """If these amounts were added to its traits. One that counts stars is listed at any change."""
    raised: list[TraitChange] = []
    lowered: list[TraitChange] = []
    counts, traits = team.traits, team.game.traits
    for id, amount in added.items():
        trait, old = traits[id], counts.get(id, 0)
        new = old + amount
        if bisect_right(trait.tiers, old) != bisect_right(trait.tiers, new) or (trait.counts_stars and amount):
            (raised if amount > 0 else lowered).append(TraitChange(id, old, new))
    return raised + lowered


def worded_changes(changes: list[TraitChange], voice: Voice) -> str:
    """In brackets. A trait that one unit brings alone is not worth naming."""
    named = [f"{voice.names[each.id]} {each.before}→{each.after}" for each in changes if each.before + each.after > 1]
    return ASIDE(voice.lang, text=LIST_COMMA[voice.lang].join(named)) if named else ""


def worded_between(before: Team, after: Team, voice: Voice) -> str:
    added = {id: after.traits.get(id, 0) - before.traits.get(id, 0) for id in {**before.traits, **after.traits}}
    return worded_changes(tier_changes(before, added), voice)
