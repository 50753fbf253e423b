"""A match as Riot's tft-match-v1 gives it, and why one is left out of statistics.

Other tools' exports drop fields or null them, so nearly all are optional. Damage and eliminations are not read:
from Set 18 they are always 0, which means missing.
"""

import re
from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct, field

RANKED_QUEUE, NORMAL_QUEUE, DOUBLE_UP_QUEUE = 1100, 1090, 1160
LOBBY_SIZE = 8
MAX_BOARD_UNITS = 40
FIRST_MATCH_S = 1_546_300_800  # the start of 2019, the year that the game came out
_QUEUES = {NORMAL_QUEUE: "normal game", 1130: "Hyper Roll", DOUBLE_UP_QUEUE: "Double Up"}
_NUMBER = re.compile(r"(?<!\d)[1-9]\d?(?!\d)")

SmallNumber = Annotated[int, Meta(ge=0, le=99)]
RiotId = Annotated[str, Meta(max_length=200)]
Timestamp = Annotated[float, Meta(ge=0, le=1e13)]  # seconds or milliseconds


class RiotUnit(Struct, frozen=True, gc=False):
    character_id: RiotId
    tier: SmallNumber | None = None  # stars
    rarity: Annotated[int, Meta(ge=-1, le=99)] | None = None
    item_names: tuple[RiotId, ...] | None = field(name="itemNames", default=None)


class Participant(Struct, frozen=True, gc=False):
    placement: Annotated[int, Meta(ge=-99, le=99)] | None = None
    level: SmallNumber | None = None
    units: list[RiotUnit] | None = None
    puuid: str | None = None
    name: str | int | None = field(name="riotIdGameName", default=None)
    tag: str | int | None = field(name="riotIdTagline", default=None)
    gold_left: Annotated[int, Meta(ge=-9999, le=9999)] | None = None
    last_round: Annotated[int, Meta(ge=-9999, le=9999)] | None = None


class Info(Struct, frozen=True, gc=False):
    participants: list[Participant]
    game_datetime: Timestamp | None = None
    game_version: RiotId | None = None
    queue_id: int | None = None
    queue: int | None = field(name="queueId", default=None)
    tft_set_number: SmallNumber | None = None
    result: str | None = field(name="endOfGameResult", default=None)

    @property
    def stated_queue(self) -> int | None:
        return self.queue if self.queue_id is None else self.queue_id

    @property
    def aborted(self) -> bool:
        return "abort" in (self.result or "").lower()


class Metadata(Struct, frozen=True, gc=False):
    match_id: RiotId | int | None = None


class Match(Struct, frozen=True, gc=False):
    info: Info
    metadata: Metadata | None = None

    @property
    def id(self) -> str:
        return str((self.metadata and self.metadata.match_id) or "").strip().upper()

    @property
    def region(self) -> str:
        """The platform, such as "kr" or "na1"; empty if unknown."""
        platform, found, _ = self.id.partition("_")
        return platform.lower() if found and platform.isalnum() and len(platform) <= 5 else ""

    @property
    def time_ms(self) -> int:
        time = self.info.game_datetime or 0
        return int(time * 1000 if time < 1e10 else time)  # some exports count seconds


def set_of(match: Match) -> int | None:
    """The stated set, or else the number that most of the units' ids hold."""
    if match.info.tft_set_number:
        return match.info.tft_set_number
    ids = " ".join(unit.character_id for player in match.info.participants for unit in player.units or ())
    votes = Counter(_NUMBER.findall(ids)).most_common(1)
    return int(votes[0][0]) if votes else None


def why_left_out(match: Match) -> str | None:
    """None for a finished ranked match. An export that states no queue is taken to be ranked."""
    info, players = match.info, match.info.participants
    queue = info.stated_queue
    if queue not in (RANKED_QUEUE, None):
        return _QUEUES.get(queue, "event, revival or PvE queue")
    if info.aborted:
        return "aborted"
    if any(player.puuid == "BOT" for player in players):
        return "bots in the lobby"
    if not players or not all(player.units for player in players):
        return "a player with no units"
    places = {player.placement for player in players}
    if len(places) < len(players) or not places.issubset(range(1, LOBBY_SIZE + 1)):
        return "placements missing or repeated"
    if any(len(player.units or ()) > MAX_BOARD_UNITS for player in players):
        return f"a board of over {MAX_BOARD_UNITS} units"
    return None


def built_items(item_names: tuple[str, ...]) -> tuple[str, ...]:
    """The items that the player chose: at most three, without empty bags or what Thief's Gloves rolled."""
    for name in item_names:
        if "thiefsgloves" in name.lower():
            return (name,)
    return tuple(name for name in item_names if name.strip() and "emptybag" not in name.lower())[:3]
