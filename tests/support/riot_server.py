"""A loopback stand-in for Riot's API: routes, keys, rate limits and faults.

`faults` maps a piece of a path to the answers that the next such requests get instead: a status, a (status, headers)
pair, raw bytes under status 200, `DROP` or `HANG`.
"""

import time
from collections import defaultdict
from urllib.parse import parse_qs, unquote, urlsplit

from hexcoach.index.riot.api import Clock
from support.model_server import DROP, HANG, JsonHandler, Loopback

KEY = "RGAPI-made-up-key"


class FakeTime:
    """Waiting moves it on at once."""

    def __init__(self):
        self.seconds = 0.0
        self.clock = Clock(lambda: self.seconds, self._sleep)

    async def _sleep(self, seconds):
        self.seconds += seconds


def with_players(matches, players=12):
    """The same matches, as Riot sends them: with a pool of named players taking turns in the seats."""
    for at, match in enumerate(matches):
        for seat, player in enumerate(match["info"]["participants"]):
            if player.get("puuid") != "BOT":
                who = (at + seat) % players
                player |= {"puuid": f"secret-id-{who}", "riotIdGameName": f"Secret {who}", "riotIdTagline": "KR1"}
                player["companion"] = {"content_ID": f"secret-pet-{who}"}
        match["metadata"]["participants"] = [player["puuid"] for player in match["info"]["participants"]]
    return matches


class RiotServer(Loopback):
    def __init__(self, matches, platform="kr", route="asia", limits="1000:1", method_limits="1000:10", now=None):
        super().__init__(_Handler)
        self.base_url = self.address + "/{route}"
        self.key, self.platform, self.route = KEY, platform, route
        self.limits, self.method_limits, self.now = limits, method_limits, now or time.monotonic
        self.matches, self.games, self.accounts = {}, defaultdict(list), {}
        self.add(matches)
        players = [puuid for puuid in self.games if puuid != "BOT"]
        self.ladders = {"challenger": players[::2], "grandmaster": players[1::2]}
        self.faults = {}
        self.requests, self.served, self.over_limit = [], [], 0
        self._windows = {}

    def add(self, matches):
        for match in matches:
            id = match["metadata"]["match_id"]
            self.matches[id] = match
            for player in match["info"]["participants"]:
                self.games[player["puuid"]].insert(0, id)
                self.accounts[f"{player.get('riotIdGameName')}/{player.get('riotIdTagline')}".lower()] = player["puuid"]

    def config(self, **settings):
        lines = {"base_url": self.base_url, "api_key": KEY, **settings}
        return "[riot]\n" + "".join(f"{name} = {value!r}\n" for name, value in lines.items())

    def count(self, route, method):
        """Fixed windows that start at their first call, as Riot's do."""
        headers, wait = {}, 0
        for name, scope, limits in (("App", "", self.limits), ("Method", method, self.method_limits)):
            counts = []
            for limit, seconds in (map(int, pair.split(":")) for pair in limits.split(",")):
                start, calls = self._windows.get((route, scope, seconds), (None, 0))
                if start is None or self.now() >= start + seconds:
                    start, calls = self.now(), 0
                self._windows[route, scope, seconds] = start, calls + 1
                counts.append(f"{calls + 1}:{seconds}")
                wait = max(wait, int(start + seconds - self.now()) + 1 if calls >= limit else 0)
            headers |= {f"X-{name}-Rate-Limit": limits, f"X-{name}-Rate-Limit-Count": ",".join(counts)}
        return headers | ({"Retry-After": wait} if wait else {})

    def find(self, route, path, query):
        match path.split("/"):
            case ["tft", "league", "v1", "entries", *_] if route == self.platform:
                return [{"puuid": id} for id in self.ladders.get(path.partition("v1/")[2], [])]
            case ["tft", "league", "v1", name] if route == self.platform:
                return {"tier": name.upper(), "entries": [{"puuid": id} for id in self.ladders.get(name, [])]}
            case ["tft", "match", "v1", "matches", "by-puuid", puuid, "ids"]:
                start, count = int(query.get("start", [0])[0]), int(query.get("count", [20])[0])
                since = int(query.get("startTime", [0])[0]) * 1000
                ids = [id for id in self.games[puuid] if self.matches[id]["info"].get("game_datetime", 0) >= since]
                return ids[start : start + count] if route == self.route else []
            case ["tft", "match", "v1", "matches", id] if route == self.route and id in self.matches:
                self.served.append(id)
                return self.matches[id]
            case ["riot", "account", "v1", "accounts", "by-riot-id", name, tag] if route != "sea":
                puuid = self.accounts.get(f"{name}/{tag}".lower())
                return puuid and {"puuid": puuid, "gameName": name, "tagLine": tag}
        return None


class _Handler(JsonHandler):
    def do_GET(self):
        riot, url = self.server.owner, urlsplit(self.path)
        route, _, path = unquote(url.path)[1:].partition("/")
        riot.requests.append(f"{route}/{path}")
        if self.headers["X-Riot-Token"] != riot.key:
            return self.answer(403, {"status": {"message": "Forbidden", "status_code": 403}})
        headers = riot.count(route, "ids" if path.endswith("/ids") else path.rpartition("/")[0])
        if "Retry-After" in headers:
            riot.over_limit += 1
            return self.answer(429, {}, headers)
        fault = next((queue.pop(0) for piece, queue in riot.faults.items() if piece in path and queue), None)
        if fault is DROP or fault is HANG:
            self.close_connection = True
            return fault is HANG and self.wait()
        if isinstance(fault, bytes):
            return self.answer(200, fault, headers)
        if fault:
            status, extra = fault if isinstance(fault, tuple) else (fault, {})
            return self.answer(status, {}, headers | extra)
        body = riot.find(route, path, parse_qs(url.query))
        return self.answer(404 if body is None else 200, body, headers)
