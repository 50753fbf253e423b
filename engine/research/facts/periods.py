"""The two periods that a brief compares, and how everything stood in each."""

from collections.abc import Iterator

from msgspec import Struct

from ...errors import Refusal
from ...game.gameset import GameSet, Lang
from ...knowledge.counts import Counts, count, weeks
from ...knowledge.digest import Digest
from ...messages.prose import brief as say
from ...messages.voice import Voice
from ...reading.names import game_of
from ..messages import Standing, Task
from .changes import sample
from .sources import Sources

MIN_MATCHES = 20  # a period with fewer has hardly begun


class Period(Struct, frozen=True):
    key: str  # a patch, or the date of a week's Monday
    name: str
    counts: Counts


class Comparison(Struct, frozen=True):
    game: GameSet
    digest: Digest
    periods: list[Period]  # oldest first, at least two
    too_new: list[Period]  # later still, with too few matches


def comparison(task: Task, sources: Sources) -> Comparison:
    """Without a set, of the newest that has two periods to compare."""
    games, lang = sources.library.games, task.lang
    for number in games if task.set is None else [game_of(games, task.set, lang).number]:
        if digest := sources.digest(number):
            periods = _periods(digest, task)
            full = [period for period in periods if period.counts.matches >= MIN_MATCHES]
            if len(full) >= 2:
                return Comparison(games[number], digest, full, periods[periods.index(full[-1]) + 1 :])
    which = say.NO_SET_HAS(lang) if task.set is None else say.SET_LACKS(lang, set=task.set)
    spans = (say.PATCHES if task.by == "patch" else say.WEEKS)(lang)
    raise Refusal("no_data", say.NOTHING_TO_COMPARE(lang, which=which, spans=spans, least=MIN_MATCHES))


def standings(compared: Comparison, lang: Lang) -> Iterator[Standing]:
    old, new = (period.counts for period in compared.periods[-2:])
    game, voice = compared.game, Voice(lang, compared.game.names[lang])
    for index, comp in enumerate(compared.digest.comps):
        carry = next((build for build in comp.carries if build.items), None)
        known = carry and all(id in voice.names for id in (carry.unit, *carry.items))
        yield Standing(
            kind="comp",
            name=comp.names.get(lang) or comp.names["en"],
            ids=comp.units,
            carry=comp.carries[0].unit if comp.carries else comp.units[0],
            before=sample(old.comps.get(index), old.boards),
            after=sample(new.comps.get(index), new.boards),
            build=say.BUILD(lang, unit=voice.names[carry.unit], items=voice.listed(carry.items))
            if carry and known
            else "",
        )
    for unit in game.shop_units:
        before, after = sample(old.units.get(unit.id), old.boards), sample(new.units.get(unit.id), new.boards)
        yield Standing(kind="unit", name=voice.names[unit.id], ids=(unit.id,), before=before, after=after)
    for item in game.pack.items:  # the special ones come with a trait, and only echo its comp
        if item.kind not in ("component", "special"):
            before = sample(old.items.get(item.id), old.boards_with_items)
            after = sample(new.items.get(item.id), new.boards_with_items)
            yield Standing(kind="item", name=voice.names[item.id], ids=(item.id,), before=before, after=after)


def _periods(digest: Digest, task: Task) -> list[Period]:
    lang = task.lang
    if task.by == "week":
        return [Period(week, say.WEEK(lang, week=week), count(digest, week=week)) for week in weeks(digest)]
    return [
        Period(patch, say.PATCH(lang, patch=patch), count(digest, patch=patch)) for patch in digest.patches if patch
    ]
