"""Matches as a review reads them: a player's last games from Riot, or those in a file."""

import unicodedata
from collections.abc import Callable, Container

import msgspec

from ...engine.errors import Refusal
from ...engine.game.board import MAX_NAME, MAX_UNITS, Board, BoardUnit
from ...engine.game.gameset import Lang
from ...engine.lookups.review import Finish, Lobby
from ...engine.messages.jobs import riot as say
from ...engine.reading.names import fold
from ..matches.reader import NOT_A_MATCH, matches_in
from ..matches.riot import RANKED_QUEUE, Match, Participant, built_items, set_of
from .api import RiotApi
from .regions import routes_from

MAX_GAMES = 20
_STANDARD_QUEUES = (RANKED_QUEUE, 1090, None)


async def last_games(
    api: RiotApi, player: str, games: int, sets: Container[int], on_game: Callable[[int], None]
) -> list[Lobby]:
    """Ranked and normal games of known sets, newest first. Nothing is saved."""
    name, _, tag = (part.strip() for part in _typed(player).rpartition("#"))
    if not name or not tag:
        raise Refusal("bad_player", say.BAD_PLAYER(api.lang))
    if not (puuid := await api.find_player(name, tag)):
        raise Refusal("unknown_player", say.UNKNOWN_PLAYER(api.lang, player=f"{name}#{tag}"))
    lobbies: list[Lobby] = []
    for route in routes_from(api.region):  # an account is global, but its games are not
        ids = await api.match_ids(puuid, 0, 2 * games + 10, route)
        for id in ids:
            match = next(matches_in(msgspec.json.encode(await api.match(id, route))), "")
            if isinstance(match, Match) and match.info.queue_id in _STANDARD_QUEUES:
                lobby = _lobby(match, lambda each: each.puuid == puuid)
                if lobby and lobby.set in sets and lobby.place:
                    lobbies.append(lobby)
                    on_game(len(lobbies))
            if len(lobbies) == games:
                break
        if lobbies:
            return lobbies
    raise Refusal("no_games", say.NO_GAMES(api.lang, player=f"{name}#{tag}"))


def games_in(text: str, player: str, place: int | None, lang: Lang, unstated_set: int | None = None) -> list[Lobby]:
    """Without `player` or `place`, the seat is that of the one player who is in every match, if there is one."""
    entries = list(matches_in(text.removeprefix("\ufeff").encode()))
    matches = list(
        {match.id or str(at): match for at, match in enumerate(entries) if isinstance(match, Match)}.values()
    )
    for fault in [entry for entry in entries if isinstance(entry, str)] if entries else [NOT_A_MATCH]:
        raise Refusal("bad_match", say.NOT_A_MATCH(lang, reason=fault))
    if len(matches) > MAX_GAMES:
        raise Refusal("too_large", say.TOO_MANY(lang, count=len(matches), most=MAX_GAMES))
    always = set.intersection(*({each.puuid for each in match.info.participants} for match in matches)) - {None, "BOT"}

    def is_wanted(each: Participant) -> bool:
        if place:
            return each.placement == place
        if player:
            return player == each.puuid or fold(player) in (fold(_riot_id(each)), fold(str(each.name or "")) or None)
        return len(matches) > 1 and {each.puuid} == always

    lobbies = [lobby for match in matches if (lobby := _lobby(match, is_wanted, unstated_set))]
    if not lobbies:
        raise Refusal("bad_match", say.NO_LOBBY(lang))
    if player or place:
        lobbies = [lobby for lobby in lobbies if lobby.place]
        if not lobbies:
            names = ", ".join(filter(None, map(_riot_id, matches[0].info.participants)))
            phrase = say.NO_SUCH_PLACE if place else say.NOT_IN_MATCH if names else say.NO_NAMES
            raise Refusal("unknown_player", phrase(lang, player=player, place=place, names=names))
    return lobbies


def _lobby(match: Match, is_wanted: Callable[[Participant], bool], unstated_set: int | None = None) -> Lobby | None:
    """None for a game that was not fought out between players."""
    info, number = match.info, match.info.tft_set_number or unstated_set or set_of(match)
    players = sorted((each for each in info.participants if each.placement), key=lambda each: each.placement or 0)[:8]
    if number is None or sum(bool(each.units) for each in players) < 2 or info.aborted:
        return None
    finishes = [Finish(each.placement or 0, _riot_id(each), _board(each, number), each.gold_left) for each in players]
    return Lobby(match.id, number, finishes, next((each.placement for each in players if is_wanted(each)), None))


def _board(player: Participant, set: int) -> Board:
    units: list[BoardUnit | str] = [
        BoardUnit(
            unit.character_id[:MAX_NAME],
            unit.tier if unit.tier in (1, 2, 3, 4) else None,
            list(built_items(unit.item_names or ())),
        )
        for unit in (player.units or [])[:MAX_UNITS]
    ]
    return Board(set=set, level=player.level if player.level in range(1, 12) else None, units=units)


def _riot_id(player: Participant) -> str:
    parts = (player.name, player.tag) if player.name else ()
    return "#".join(" ".join(str(part)[:MAX_NAME].split()) for part in parts if part)


def _typed(player: str) -> str:
    """A Chinese keyboard gives a wide #, and the game client copies names with invisible direction marks."""
    return "".join(char for char in player.replace("＃", "#") if unicodedata.category(char) != "Cf")
