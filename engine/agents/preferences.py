"""Third parties' preferences, checked and turned into what the planner reads."""

from collections.abc import Sequence

from ..game.gameset import GameSet
from ..knowledge.meta import Comp
from ..planner.aims import VETO
from ..planner.lines import NO_WISHES, Wishes
from ..planner.playbook import Playbook
from .messages import CompPreference, Preference

_BIAS = {"propose": 0.1, "favour": 0.3, "veto": VETO}  # in score; a second star on a carry gives about 0.3
_USUAL_STARS, _USUAL_LEVEL = 2, 8


def check_preference(preference: CompPreference | Preference, game: GameSet) -> None:
    if isinstance(preference, Preference):
        if preference.id not in game.units and preference.id not in game.items:
            raise ValueError(f"{preference.id} is not the id of a unit or item in Set {game.number}")
    elif unknown := [id for id in preference.units if id not in game.units]:
        raise ValueError(f"{unknown[0]} is not the id of a unit in Set {game.number}")
    elif preference.stance == "propose" and not preference.units:
        raise ValueError(f"the proposed comp {preference.name} has no units")


def wishes_of(comps: Sequence[CompPreference], others: Sequence[Preference], book: Playbook) -> Wishes:
    """Of several preferences for one thing, a veto wins."""
    if not comps and not others:
        return NO_WISHES
    ordered = sorted(others, key=lambda each: abs(_BIAS[each.stance]))
    return Wishes(
        proposed=tuple([_comp(each, book) for each in comps if each.units]),
        favoured=frozenset([each.name for each in comps if each.stance == "favour"]),
        vetoed=frozenset([each.name for each in comps if each.stance == "veto"]),
        bias={each.id: _BIAS[each.stance] for each in ordered},
    )


def _comp(proposal: CompPreference, book: Playbook) -> Comp:
    units = tuple(dict.fromkeys(proposal.units))
    return Comp(
        names={"en": proposal.name},
        units=units,
        stars=(_USUAL_STARS,) * len(units),
        carries=tuple(book.meta.builds(units[0])[:1]),
        tanks=(),
        family=-1,
        level=_USUAL_LEVEL,
        levels={},
        origin="guide",
    )
