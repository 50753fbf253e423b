"""Matches as a review reads them: a player's last games from Riot, or those in a file."""

import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from ...engine.answers import GameMode
from ...engine.errors import Refusal
from ...engine.game.board import MAX_NAME, MAX_UNITS, Board, BoardUnit
from ...engine.game.gameset import Lang
from ...engine.lookups.review import Finish, Lobby
from ...engine.messages.jobs import matches as of_files
from ...engine.messages.jobs import riot as say
from ...engine.plain import printable
from ...engine.reading.names import fold
from ..matches.entries import matches_in_file, matches_in_text
from ..matches.faults import NOT_A_MATCH, OTHER_FILE, UNREADABLE, Fault
from ..matches.patches import patch_of
from ..matches.riot import (
    DOUBLE_UP_QUEUE,
    LOBBY_SIZE,
    NORMAL_QUEUE,
    RANKED_QUEUE,
    Match,
    Participant,
    built_items,
    set_of,
)
from .api import RiotApi
from .regions import routes_from

MAX_GAMES = 200
_IDS_A_PAGE = 100
_MOST_NAMED = 20  # of the things left out
_MOST_IN_A_REFUSAL = 3
_MODES: dict[int | None, GameMode] = {
    RANKED_QUEUE: "standard",
    NORMAL_QUEUE: "standard",
    None: "standard",
    DOUBLE_UP_QUEUE: "double_up",
}


class History(Struct, frozen=True):
    lobbies: list[Lobby]
    left_out: list[str]  # in the player's words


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
        for id in await _recent_ids(api, puuid, 2 * games + 10, route):
            match = next(matches_in_text(msgspec.json.encode(await api.match(id, route)).decode()), None)
            if isinstance(match, Match):
                lobby = _lobby(match, lambda each: each.puuid == puuid)
                if lobby and lobby.mode == "standard" and lobby.set in sets and lobby.place:
                    lobbies.append(lobby)
                    on_game(len(lobbies))
            if len(lobbies) == games:
                break
        if lobbies:
            return lobbies
    raise Refusal("no_games", say.NO_GAMES(api.lang, player=f"{name}#{tag}"))


def saved_matches(text: str, files: Iterable[str]) -> Iterator[Match | Fault]:
    """Those in a text and in some files, where each fault names its file."""
    yield from matches_in_text(text)
    for path in map(Path, files):
        for entry in _in_file(path):
            yield entry.within(of_files.IN_FILE, name=path.name) if isinstance(entry, Fault) else entry


def history_of(
    entries: Iterable[Match | Fault],
    player: str,
    place: int | None,
    sets: Container[int],
    lang: Lang,
    unstated_set: int | None = None,
) -> History:
    """Without `player` or `place`, the seat is that of the one player who is in every match, if there is one."""
    matches, left_out = _distinct(entries, lang)
    everywhere = set.intersection(*({each.puuid for each in match.info.participants} for match in matches))
    everywhere -= {None, "BOT"}

    def is_wanted(each: Participant) -> bool:
        if place:
            return each.placement == place
        if player:
            return player == each.puuid or fold(player) in (fold(_riot_id(each)), fold(str(each.name or "")) or None)
        return len(matches) > 1 and {each.puuid} == everywhere

    lobbies, refusals = [], []
    for number, match in enumerate(matches, 1):
        lobby = _lobby(match, is_wanted, unstated_set)
        try:
            if lobby is None:
                raise Refusal("bad_match", say.NO_LOBBY(lang))
            if lobby.set not in sets:
                raise Refusal("unknown_set", say.NO_SUCH_SET(lang, set=lobby.set))
            if (player or place) and not lobby.place:
                names = ", ".join(filter(None, map(_riot_id, match.info.participants)))
                phrase = say.NO_SUCH_PLACE if place else say.NOT_IN_MATCH if names else say.NO_NAMES
                raise Refusal("unknown_player", phrase(lang, player=player, place=place, names=names))
            lobbies.append(lobby)
        except Refusal as refusal:
            refusals.append(refusal)
            left_out.append(printable(of_files.IN_FILE(lang, name=match.id or number, fault=refusal.message)))
    if not lobbies:
        raise next((each for each in refusals if each.code == "unknown_player"), refusals[0])
    return History(lobbies, _first(left_out, _MOST_NAMED, lang))


async def _recent_ids(api: RiotApi, puuid: str, most: int, route: str) -> list[str]:
    """A game that ends between two pages shifts the second, so an id may come twice."""
    ids: list[str] = []
    for start in range(0, most, _IDS_A_PAGE):
        ids += await api.match_ids(puuid, start, min(_IDS_A_PAGE, most - start), route)
        if len(ids) < start + _IDS_A_PAGE:
            break
    return [*dict.fromkeys(ids)]


def _in_file(path: Path) -> Iterator[Match | Fault]:
    try:
        if path.exists() and not path.is_file():  # a pipe would never end
            yield Fault.of(UNREADABLE, of_files.OTHER_FILE)
            return
        with path.open("rb") as file:
            entries = matches_in_file(file)
            yield next(entries, None) or Fault.of(NOT_A_MATCH, of_files.EMPTY_FILE)
            yield from entries
    except (OSError, ValueError) as error:
        yield Fault.of(UNREADABLE, of_files.CANNOT_OPEN, cause=getattr(error, "strerror", None) or error)


def _distinct(entries: Iterable[Match | Fault], lang: Lang) -> tuple[list[Match], list[str]]:
    """Each match once, and what was left out. Refuses none, or too many."""
    matches: dict[str | int, Match] = {}
    left_out, repeats = [], 0
    for entry in entries:
        if isinstance(entry, Fault):
            left_out += [] if entry.reason == OTHER_FILE else [entry.text[lang]]
        elif entry.id in matches:
            repeats += 1
        elif len(matches) == MAX_GAMES:
            raise Refusal("too_large", of_files.TOO_MANY(lang, most=MAX_GAMES))
        else:
            matches[entry.id or len(matches)] = entry
    if not matches:
        faults = _first(left_out, _MOST_IN_A_REFUSAL, lang) or [of_files.NO_MATCH(lang)]
        raise Refusal("bad_match", of_files.CANNOT_REVIEW(lang, faults="; ".join(faults)))
    return list(matches.values()), left_out + [of_files.REPEATED(lang, count=repeats)] * bool(repeats)


def _first(faults: list[str], most: int, lang: Lang) -> list[str]:
    if len(faults) <= most:
        return faults
    return [*faults[: most - 1], of_files.AND_MORE(lang, fault=faults[most - 1], count=len(faults) - most)]


def _lobby(match: Match, is_wanted: Callable[[Participant], bool], unstated_set: int | None = None) -> Lobby | None:
    """None for a game that was not fought out between players."""
    info, number = match.info, match.info.tft_set_number or unstated_set or set_of(match)
    players = sorted((each for each in info.participants if each.placement), key=lambda each: each.placement or 0)
    del players[LOBBY_SIZE:]
    if number is None or sum(bool(each.units) for each in players) < 2 or info.aborted:
        return None
    finishes = [
        Finish(each.placement or 0, _riot_id(each), _board(each, number), each.gold_left, each.last_round)
        for each in players
    ]
    place = next((each.placement for each in players if is_wanted(each)), None)
    patch = patch_of(number, info.game_version or "", match.time_ms)
    return Lobby(match.id, number, finishes, place, _MODES.get(info.stated_queue, "other"), patch)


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
