"""How the last brief's calls turned out."""

from collections.abc import Iterator, Sequence

from ...game.gameset import Lang
from ...messages.prose import brief as say
from ...messages.voice import Phrase
from ..messages import Conclusions, Fact, Prediction, Source, Standing
from .changes import ALPHA, MIN_GAMES, above_average_z, p_value, share_z
from .periods import Comparison

_SAME_COMP = 0.6  # of their units in common; a refit can rename a comp


def track_record(
    past: Sequence[Conclusions], compared: Comparison, comps: Sequence[Standing], source: Source, lang: Lang
) -> Iterator[Fact]:
    """The calls of the latest brief on an earlier period. One on this period has no new matches to answer to."""
    *earlier, now = compared.periods
    names = {period.key: period.name for period in earlier}
    last = next((brief for brief in past if brief.period in names and brief.calls), None)
    if last is None:
        return
    group = say.LAST_CALLS(lang, period=names[last.period], written=last.written)
    for call in last.calls:
        comp = _same_comp(call, comps)
        if comp is None or (call.expects == "good" and comp.after.games < MIN_GAMES):
            yield Fact(part="record", group=group, head=call.name, text=say.CALL_GONE(lang), source=source)
            continue
        figures = {"before": call.sample, "after": comp.after, "period": now.name}
        text = say.CALL_RESULTS[call.expects](lang, verdict=_verdict(call, comp)(lang), **figures)
        yield Fact(part="record", group=group, head=comp.name, text=text, source=source)


def _same_comp(call: Prediction, comps: Sequence[Standing]) -> Standing | None:
    def overlap(comp: Standing) -> float:
        return len({*call.units} & {*comp.ids}) / len({*call.units, *comp.ids})

    near = [comp for comp in comps if comp.name == call.name or overlap(comp) >= _SAME_COMP]
    return max(near, key=lambda comp: (comp.name == call.name, overlap(comp)), default=None)


def _verdict(call: Prediction, comp: Standing) -> Phrase:
    """Each call was made in advance, so it is tested alone."""
    z = above_average_z(comp.after) if call.expects == "good" else -(share_z(call.sample, comp.after) or 0)
    if p_value(z) > ALPHA:
        return say.TOO_CLOSE
    return say.RIGHT if z > 0 else say.WRONG
