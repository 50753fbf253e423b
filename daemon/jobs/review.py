"""Review the matches in a file, or a player's last games."""

import asyncio

from ...engine.errors import Refusal
from ...engine.lookups.review import Lobby, review_game, summarise
from ...engine.messages.jobs import riot as say
from ...index.riot.api import RiotApi
from ...index.riot.history import History, history_of, last_games, saved_matches
from ...index.riot.regions import find_region
from ..protocol import Review, ReviewReply
from .job import Job

_GAMES_BETWEEN_REPORTS = 25


async def run(request: Review, job: Job) -> None:
    library, lang = job.indexer.revision, request.lang
    if request.match or request.files:
        entries = saved_matches(request.match, request.files)
        history = await asyncio.to_thread(
            history_of, entries, request.player, request.place, library.games, lang, request.set
        )
    else:
        history = History(await _from_riot(request, job), [])
    reviewed = []
    for lobby in history.lobbies:
        await asyncio.to_thread(library.warm, lobby.set)  # this also lets other clients in between games
        reviewed.append(review_game(lobby, library, lang))
        if len(reviewed) % _GAMES_BETWEEN_REPORTS == 0:
            job.progress(say.REVIEWING_GAMES(lang), len(reviewed), len(history.lobbies))
    job.send(ReviewReply(await asyncio.to_thread(summarise, reviewed, lang, history.left_out)))


async def _from_riot(request: Review, job: Job) -> list[Lobby]:
    lang, riot = request.lang, job.config.riot
    if not request.player:
        raise Refusal("bad_player", say.BAD_PLAYER(lang))
    region = find_region(request.region or riot.region, lang)
    sets = list(job.indexer.revision.games) if request.set is None else [request.set]

    def on_game(done: int) -> None:
        job.progress(say.FETCHING_GAMES(lang), done, request.games)

    async with await asyncio.to_thread(RiotApi, riot.base_url, riot.api_key, region, lang) as api:
        api.on_wait = lambda seconds: job.progress(say.WAITING(lang, seconds=seconds))
        on_game(0)
        return await last_games(api, request.player, request.games, sets, on_game)
