"""When the last set ended, as crawled matches show it. Riot's lists do not say, and a calendar would go stale."""

from contextlib import suppress
from pathlib import Path

import msgspec

from ..files import write_atomically
from ..matches.riot import Match, set_of


class SetBoundary:
    """It is kept between crawls, which skip the matches that they have and so might never meet the newest set."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / ".sets"
        self._latest: dict[int, int] = {}  # set -> the time of a late ranked match of it, in ms
        with suppress(OSError, ValueError):
            self._latest = msgspec.json.decode(self._path.read_bytes(), type=dict[int, int])

    @property
    def last_old_ms(self) -> int:
        """The time of the last known match of an earlier set, or 0."""
        return max((time for number, time in self._latest.items() if number < max(self._latest)), default=0)

    def is_current(self, match: Match) -> bool:
        """Whether a ranked match is of the newest set so far. It also learns from the match."""
        if (number := set_of(match)) is None:
            return True
        if match.time_ms > self._latest.get(number, -1):
            self._latest[number] = match.time_ms
            write_atomically(self._path, msgspec.json.encode(self._latest))
        return number == max(self._latest)
