"""The facts of a meta brief: what moved between two periods, and what stands out in the newer one."""

import re
from collections.abc import Iterator, Sequence
from math import hypot
from typing import Literal

from ...game.gameset import Lang
from ...messages.prose import brief as say
from ...messages.prose.ask import sentences
from ..messages import Fact, Facts, Kind, Source, Standing, Task
from .changes import MIN_GAMES, above_average_z, beyond_chance
from .notes import patch_notes
from .periods import Comparison, comparison, standings
from .record import track_record
from .sources import Sources

_SHOWN = (  # in the order of the page: what, whether rising, and how many
    ("comp", True, 3), ("comp", False, 3), ("unit", True, 2), ("item", True, 2), ("unit", False, 2), ("item", False, 2),
)  # fmt: skip
_CHANGES_SHOWN = 6
_COMMON = 0.01  # the share of boards from which a comp is worth a recommendation


def metagame(task: Task, sources: Sources) -> Facts:
    lang, compared = task.lang, comparison(task, sources)
    game, new = compared.game, compared.periods[-1]
    marked, tests = beyond_chance(list(standings(compared, lang)))
    source, movers = _source(compared, lang), _movers(marked)
    comps = [each for each in marked if each.kind == "comp"]
    series = f"set{game.number}-{task.by}"
    newest = next(iter(sources.library.games))
    older = task.set is None and game.number != newest
    facts = [
        *_scope(compared, marked, tests, source, lang),
        *([Fact(part="scope", text=say.OLDER_SET(lang, set=newest))] if older else []),
        *(_fact(each, source, lang, say.GROUPS[each.kind, rose(each)](lang)) for each in movers),
        *patch_notes(sources.library.passages, compared, task, movers),
        *(_fact(each, source, lang) for each in _notable(_main_lines(marked)) if each not in movers),
        *track_record(sources.past(series), compared, comps, source, lang),
    ]
    title = say.TITLE(lang, set=game.number, period=new.name)
    return Facts(facts=tuple(facts), title=title, set=game.number, series=series, period=new.key)


def changes(
    task: Task, sources: Sources, ids: Sequence[str], kind: Kind, rising: bool | None, most: int | None
) -> list[Fact]:
    """How what is named moved, whichever way. With nothing named, the clearest moves of one kind."""
    lang, compared = task.lang, comparison(task, sources)
    marked, _ = beyond_chance(list(standings(compared, lang)))
    old, new = compared.periods[-2:]
    if names := {compared.game.names[lang][id] for id in ids}:
        asked = [each for each in marked if each.name in names or (each.kind == "comp" and _mentions(each, names))]
        asked.sort(key=lambda each: (each.kind == "comp", -each.after.games))
    else:
        changed = [each for each in marked if each.kind == kind and (each.share_change or each.place_change)]
        asked = [each for each in changed if rising in (None, rose(each))]
        asked.sort(key=lambda each: -hypot(each.share_change, each.place_change))
    asked = asked[: most or _CHANGES_SHOWN]
    source, group = _source(compared, lang), say.COMPARED(lang, set=compared.game.number, new=new.name, old=old.name)
    facts = [_fact(each, source, lang, group) for each in asked]
    if not any(each.share_change or each.place_change for each in asked):
        facts.append(Fact(part="moved", text=say.NO_CHANGE(lang), group=group, source=source))
    return facts


def rose(standing: Standing) -> bool:
    """Where play and results part ways, the clearer change decides."""
    return max(standing.place_change, standing.share_change, key=abs) > 0


def _source(compared: Comparison, lang: Lang) -> Source:
    return Source(
        say.MATCH_SOURCE(lang, source=compared.digest.source, set=compared.game.number), compared.digest.newest
    )


def _mentions(comp: Standing, names: set[str]) -> bool:
    return any(re.search(rf"(?<![A-Za-z]){re.escape(name)}(?![a-z])", comp.name) for name in names)


def _movers(marked: Sequence[Standing]) -> list[Standing]:
    """The clearest changes, each story once: a unit that only moved with one of these comps is left out."""
    main = _main_lines(marked)
    changed = [
        each for each in marked if (each.share_change or each.place_change) and (each.kind != "comp" or each in main)
    ]
    changed.sort(key=lambda each: -hypot(each.share_change, each.place_change))
    movers: list[Standing] = []
    for kind, up, most in _SHOWN:
        carries = {each.carry for each in movers if each.kind == "comp" and rose(each) == up}
        told = {id for each in marked if each.carry in carries for id in each.ids}
        fitting = [each for each in changed if each.kind == kind and rose(each) == up]
        movers += [each for each in fitting if kind == "comp" or each.ids[0] not in told][:most]
    return movers


def _main_lines(marked: Sequence[Standing]) -> list[Standing]:
    """The most played comp of each carry. Its rarer forms are mostly the lucky or the failed ends of that line."""
    comps = sorted(
        (each for each in marked if each.kind == "comp"), key=lambda each: each.before.share + each.after.share
    )
    return list({each.carry: each for each in comps}.values())


def _notable(comps: Sequence[Standing]) -> list[Standing]:
    """The surest winners, and the most played."""
    common = [each for each in comps if each.after.share >= _COMMON]
    best = sorted(common, key=lambda each: -above_average_z(each.after))
    played = sorted(common, key=lambda each: -each.after.share)
    return list(dict.fromkeys([*best[:4], *best[::-1][:2], *played[:1]]))


def _scope(compared: Comparison, marked: Sequence[Standing], tests: int, source: Source, lang: Lang) -> Iterator[Fact]:
    old, new = compared.periods[-2:]
    changes = sum(bool(each.share_change) + bool(each.place_change) for each in marked)
    said = [say.SCOPE(lang, new=new, old=old), say.UP_TO(lang, date=source.date) if source.date else ""]
    said += [say.TOO_NEW(lang, period=period.name, matches=period.counts.matches) for period in compared.too_new[-1:]]
    said += [say.TESTED(lang, changes=changes, tests=tests)] if changes else []
    yield Fact(part="scope", text=sentences(said, lang), source=source)
    if not changes:
        yield Fact(part="moved", text=say.NOTHING_MOVED(lang, tests=tests), source=source)


def _fact(standing: Standing, source: Source, lang: Lang, group: str = "") -> Fact:
    """The earlier figure appears only beside a change that is more than chance."""
    before, after = standing.before, standing.after
    share = (say.SHARE_MOVED if standing.share_change else say.SHARE)(lang, before=before.share, after=after.share)
    place = (say.PLACE_MOVED if standing.place_change else say.PLACE)(lang, before=before.place, after=after.place)
    text = (
        say.SHARE_AND_PLACE(lang, share=share, place=place) if after.games >= MIN_GAMES else say.ONLY(lang, share=share)
    )
    part: Literal["moved", "background"] = "moved" if group else "background"
    return Fact(part=part, head=standing.name, text=text, group=group, source=source, standing=standing)
