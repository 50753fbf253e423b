"""Figures from matches, put into words."""

from ..game.gameset import Lang
from ..messages.findings import plan as say
from ..report import Effect

# With tens of thousands of games an interval can exclude zero and still mean nothing to a player.
_NOTICEABLE = 0.05
_DECISIVE = 0.1


def evidence(effect: Effect | None, lang: Lang) -> str:
    """A sentence to follow a suggestion, or nothing if no match speaks of it."""
    if effect is None:
        return ""
    if effect.thin:
        return say.THIN(lang, games=effect.games)
    helpful = effect.high < 0 and effect.delta <= -_NOTICEABLE
    phrase = say.BETTER if helpful else say.WORSE if harmful(effect) else say.NO_EFFECT
    margin = max((effect.high - effect.low) / 2, 0.01)
    return phrase(lang, size=abs(effect.delta), delta=effect.delta, margin=margin, games=effect.games)


def clearly_better(effect: Effect | None, than: Effect | None) -> bool:
    """Whether two well-sampled intervals lie apart, by enough to choose on."""
    if effect is None or than is None or effect.thin or than.thin:
        return False
    return effect.high < than.low and than.delta - effect.delta >= _DECISIVE


def harmful(effect: Effect | None) -> bool:
    return effect is not None and not effect.thin and effect.low > 0 and effect.delta >= _NOTICEABLE
