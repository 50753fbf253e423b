"""The few calls of Riot's API that hexcoach makes, with their waits and retries."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
import msgspec
from msgspec import Struct

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.messages.jobs import riot as say
from ..downloads import NETWORK_ERRORS, http_client
from .limits import RateLimits
from .regions import Region

TRIES = 5
LONGEST_WAIT_S = 900
ENOUGH_PLAYERS = 100
# From the top. The lower ones are read only while those above hold too few players, as they do early in a set.
_LADDERS = (
    ("challenger", "grandmaster"),
    ("master",),
    *((f"entries/DIAMOND/{division}",) for division in ("I", "II", "III", "IV")),
    *((f"entries/{tier}/I",) for tier in ("EMERALD", "PLATINUM", "GOLD")),
)

_Body = TypeVar("_Body")


class Unavailable(Refusal):
    """One call kept failing. Others may work."""


class Clock(Struct, frozen=True):
    now: Callable[[], float] = time.monotonic
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep


class _Player(Struct):
    puuid: str = ""


class _League(Struct):
    entries: list[_Player] = []


class RiotApi:
    """Building one loads certificates, so do it off the loop. `on_wait` hears of each pause, in seconds."""

    def __init__(self, base_url: str, key: str, region: Region, lang: Lang, clock: Clock | None = None) -> None:
        key = key.strip()
        if not key:
            raise Refusal("no_riot_key", say.NO_KEY(lang))
        if not (key.isascii() and key.isprintable()):
            raise Refusal("bad_riot_key", say.BAD_KEY(lang))
        self.region, self.lang, self.clock = region, lang, clock or Clock()
        self.on_wait: Callable[[float], None] = lambda _: None
        self._base_url = base_url.strip().rstrip("/")
        self._limits = RateLimits()
        # A proxy sees nothing inside https, but it would read a key sent over plain http.
        self._http = http_client(lang, {"X-Riot-Token": key}, use_proxy=self._base_url.startswith("https:"))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def check_key(self) -> None:
        await self._ladder("challenger")

    async def top_players(self) -> list[list[str]]:
        """The players of each ladder, from the top down until there are enough."""
        ladders: list[list[str]] = []
        for names in _LADDERS:
            if sum(map(len, ladders)) < ENOUGH_PLAYERS:
                ladders += [await self._ladder(name) for name in names]
        return ladders

    async def find_player(self, name: str, tag: str) -> str | None:
        path = f"/riot/account/v1/accounts/by-riot-id/{_segment(name)}/{_segment(tag)}"
        account = await self._get(self.region.account_route, "account", path, _Player)
        return account.puuid if account else None

    async def match_ids(self, puuid: str, start: int, count: int, route: str = "", after_ms: int = 0) -> list[str]:
        """Newest first."""
        path = f"/tft/match/v1/matches/by-puuid/{_segment(puuid)}/ids?start={start}&count={count}"
        path += f"&startTime={after_ms // 1000 + 1}" if after_ms else ""
        return await self._get(route or self.region.route, "ids", path, list[str]) or []

    async def match(self, id: str, route: str = "") -> dict[str, Any] | None:
        path = f"/tft/match/v1/matches/{_segment(id)}"
        return await self._get(route or self.region.route, "match", path, dict[str, Any])

    async def _ladder(self, name: str) -> list[str]:
        platform, path = self.region.platform, f"/tft/league/v1/{name}"
        if name.startswith("entries"):
            players = await self._get(platform, "ladder/entries", path, list[_Player]) or []
        else:
            players = (await self._get(platform, f"ladder/{name}", path, _League) or _League()).entries
        return [player.puuid for player in players if player.puuid]

    async def _get(self, route: str, method: str, path: str, kind: type[_Body]) -> _Body | None:
        """None if Riot does not have it, or will not give out this one thing."""
        url, pause, cause = self._base_url.replace("{route}", route) + path, 0.0, ""
        for attempt in range(TRIES):
            await self._pause(max(pause, self._limits.wait(route, method, self.clock.now())))
            pause = 2.0**attempt
            try:
                response = await self._http.get(url)
            except (httpx.InvalidURL, httpx.UnsupportedProtocol):
                raise Refusal("bad_config", say.BAD_BASE_URL(self.lang)) from None
            except NETWORK_ERRORS:
                self._limits.record(route, method, {}, self.clock.now())
                cause = say.NO_CONNECTION(self.lang)
                continue
            self._limits.record(route, method, response.headers, self.clock.now())
            status, cause = response.status_code, f"HTTP {response.status_code}"
            if status == 200:
                try:
                    return msgspec.json.decode(response.content, type=kind)
                except (ValueError, RecursionError):
                    cause = say.UNREADABLE(self.lang)
            elif status in (400, 401, 403):
                if status == 401 or method.startswith("ladder"):
                    raise Refusal("bad_riot_key", say.KEY_REFUSED(self.lang, status=status))
                await self.check_key()  # a bad key gives these statuses, and so does one bad id
                return None
            elif status == 404:
                return None
            elif status != 429 and status < 500:
                break
            asked = response.headers.get("retry-after", "").strip()
            pause = float(asked) if asked.replace(".", "", 1).isdecimal() else pause
        if cause == "HTTP 429":  # moving on to the next call would only hit the same limit
            raise Refusal("riot_limit", say.RIOT_FAILED(self.lang, cause=cause))
        raise Unavailable("riot_unavailable", say.RIOT_FAILED(self.lang, cause=cause))

    async def _pause(self, seconds: float) -> None:
        if seconds > LONGEST_WAIT_S:
            raise Refusal("riot_limit", say.LONG_WAIT(self.lang, minutes=round(seconds / 60)))
        if seconds > 0:
            self.on_wait(seconds)
            await self.clock.sleep(seconds)


def _segment(text: str) -> str:
    return quote(text, safe="").replace(".", "%2E")
