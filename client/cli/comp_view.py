"""Comps and units' records, as the command line prints them."""

from collections.abc import Sequence

from ...engine.answers import TierComp
from ...engine.game.gameset import Lang
from ...engine.messages.voice import Voice
from ...engine.report import Effect, ReportComp
from ..messages import labels
from .terminal import filled_table

_NOTICEABLE = 0.1  # places


def show_comps(comps: Sequence[TierComp], voice: Voice) -> None:
    mixed = any(comp.origin == "matches" for comp in comps)  # if not, the note beneath says whose figures they are
    rows = [(*_record(comp, voice.lang, mixed), voice.listed(comp.units)) for comp in comps]
    filled_table(labels.TIER_COLUMNS(voice.lang).split("|"), rows)


def comp_title(comp: TierComp | ReportComp, lang: Lang) -> str:
    marked = labels.ORIGINS.get(comp.origin)
    return marked(lang, name=comp.name, source=comp.source) if marked else comp.name


def unit_verdict(effect: Effect | None, lang: Lang) -> str:
    """In words, as a signed figure is easily read the wrong way round."""
    if effect is None or effect.thin:
        return ""
    if effect.low <= 0 <= effect.high or abs(effect.delta) < _NOTICEABLE:
        return labels.UNIT_EVEN(lang)
    return (labels.UNIT_BETTER if effect.delta < 0 else labels.UNIT_WORSE)(lang, gap=abs(effect.delta))


def _record(comp: TierComp, lang: Lang, mixed: bool) -> list[str]:
    figures = ((comp.games, ","), (comp.share, ".1%"), (comp.avg_place, ".2f"), (comp.top4, ".0%"), (comp.win, ".0%"))
    return [
        comp.tier if comp.games else "",
        comp_title(comp, lang) if mixed or comp.origin != "listed" else comp.name,
        labels.STYLES[comp.style](lang, level=comp.level),
        *(format(value, style) if comp.games and value is not None else "" for value, style in figures),
    ]
