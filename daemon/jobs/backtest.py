"""`backtest`: score the advice on the corpus's own matches."""

from collections.abc import Callable

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.game.pack import Pack
from ...engine.messages.prose import learned as say
from ...index.matches.table import MatchTable
from ..protocol import Backtest, Text
from .job import Job


async def run(request: Backtest, job: Job) -> None:
    """Without a set, the one with the most matches."""
    lang, indexer = request.lang, job.indexer
    job.progress(say.READING(lang))
    await indexer.sync(job.progress)
    matches = indexer.matches()
    if not matches:
        raise Refusal("no_matches", say.NO_CORPUS(lang, folder=job.home.corpus))
    number = max(matches, key=lambda set: (matches[set], set)) if request.set is None else request.set
    table = await indexer.table(number)
    if table is None:
        sets = ", ".join(map(str, sorted(matches)))
        raise Refusal("no_matches", say.OTHER_SETS(lang, set=number, sets=sets))
    game = indexer.revision.games.get(number)
    job.send(Text(await indexer.in_worker(score, table, game and game.pack, lang, progress=job.progress)))


def score(table: MatchTable, pack: Pack | None, lang: Lang, progress: Callable[[str, int, int], None]) -> str:
    """Runs in the worker, which alone loads the fitting libraries."""
    from ...index.backtest.trial import backtest
    from ...index.fitting.packless import complete_pack

    return backtest(table, complete_pack(table, pack), lang, progress)
