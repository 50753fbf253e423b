"""Exports with a row for each board or unit, and the matches that the rows add up to."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from .faults import Fault
from .riot import LOBBY_SIZE, RANKED_QUEUE, Info, Match, Metadata, Participant, RiotId, RiotUnit, SmallNumber, Timestamp

_MOST_WAITING = 50_000  # matches that may still get rows; past this, the oldest half is taken as finished


class Row(Struct, frozen=True, gc=False):
    match: Match  # with one player
    is_one_unit: bool = False


class FeedRow(Struct, frozen=True, gc=False):
    """A board of a ranked match, in the short form that feeds use."""

    match_id: RiotId = field(name="m")
    placement: int = field(name="p")
    units: list[RiotId] = field(name="u")
    set: SmallNumber | None = field(name="s", default=None)
    level: SmallNumber | None = field(name="lv", default=None)
    time: Timestamp | None = field(name="ts", default=None)
    stars: list[SmallNumber | None] | None = field(name="us", default=None)
    items: list[list[RiotId] | None] | None = field(name="ui", default=None)
    emblems: list[RiotId] | None = field(name="e", default=None)
    emblem_holders: list[RiotId | None] | None = field(name="eh", default=None)

    def __post_init__(self) -> None:
        for name, column in (("us", self.stars), ("ui", self.items)):
            if column and len(column) != len(self.units):
                raise ValueError(f"`{name}` and `u` differ in length")

    def row(self) -> Row:
        blanks = [None] * len(self.units)
        held = [list(names or ()) for names in self.items or blanks]
        for emblem, holder in zip(self.emblems or (), self.emblem_holders or (), strict=False):
            copies = [items for id, items in zip(self.units, held, strict=True) if id == holder]
            if copies:
                min(copies, key=lambda items: len(items) >= 3 or emblem in items).append(emblem)
        units = [
            RiotUnit(id, star, item_names=tuple(items))
            for id, star, items in zip(self.units, self.stars or blanks, held, strict=True)
        ]
        player = Participant(self.placement, self.level, units)
        info = Info([player], self.time, queue_id=RANKED_QUEUE, tft_set_number=self.set)
        return Row(Match(info, Metadata(self.match_id)))


def with_rows_joined(entries: Iterable[Match | Row | Fault]) -> Iterator[Match | Fault]:
    """Rows may come in any order. A board that names no match is a match of its own."""
    waiting: dict[str, list[Row]] = {}
    for entry in entries:
        if not isinstance(entry, Row):
            yield entry
        elif not (id := entry.match.id):
            yield entry.match
        else:
            rows = waiting.setdefault(id, [])
            if entry.is_one_unit or entry not in rows:
                rows.append(entry)
            if len(rows) == LOBBY_SIZE and not entry.is_one_unit:
                yield _joined(waiting.pop(id))
            if len(waiting) > _MOST_WAITING:
                yield from (_joined(waiting.pop(oldest)) for oldest in list(waiting)[: _MOST_WAITING // 2])
    yield from map(_joined, waiting.values())


def _joined(rows: list[Row]) -> Match:
    players: dict[object, Participant] = {}
    for at, row in enumerate(rows):
        (player,) = row.match.info.participants
        seat = (player.placement, player.puuid) if row.is_one_unit else at
        before = players.get(seat)
        players[seat] = replace(before, units=[*(before.units or ()), *(player.units or ())]) if before else player
    first = rows[0].match
    return replace(first, info=replace(first.info, participants=list(players.values())))
