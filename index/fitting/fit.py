"""From matches to a digest. The same matches always give the same bytes."""

from collections.abc import Callable
from itertools import count

import numpy as np
from threadpoolctl import threadpool_limits

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Pack
from ...engine.knowledge.digest import PLACES, Digest
from ..matches.merging import select
from ..matches.table import MatchTable
from ..priors import pack_meta
from .boards import match_weights, resolve, vocabulary_of
from .builds import fit_builds
from .comps.fit import fit_comps
from .nets import ROUNDS, fit_next_item, fit_next_unit
from .recount import comps_played, recount
from .strength import fit_strength

FIT_STEPS = 2 * ROUNDS + 4
MOST_MATCHES = 60_000  # that the models learn from; the counts take all

Progress = Callable[[str, int, int], None]


def fit_digest(table: MatchTable, pack: Pack, source: str, progress: Progress | None = None) -> Digest:
    """`table` comes from `merge`, whose order does not depend on the files'."""
    steps = count()

    def stage(message: str) -> Callable[[], None]:
        def tick() -> None:
            if progress:
                progress(f"Set {table.set}: learning {message}", next(steps), FIT_STEPS)

        tick()
        return tick

    game = GameSet(pack)
    with threadpool_limits(1):  # threads would sum in another order each time, and crowd out the daemon
        stage("comps")
        boards = resolve(_freshest(table), game, vocabulary_of(table, game))
        solved = pack_meta(game)
        comps, variants = fit_comps(boards, solved)
        unit_builds = fit_builds(boards, comps_played(boards, variants))
        stage("strength")
        models = Digest(
            set=table.set,
            source=source,
            matches=0,
            newest="",
            patches=(),
            regions=(),
            vocabulary=boards.vocabulary,
            comps=comps,
            cells=(),
            places=np.zeros((0, 0, PLACES), np.int32),
            variants=variants,
            unit_builds=unit_builds,
            strength=fit_strength(boards, solved, unit_builds),
            next_unit=fit_next_unit(boards, stage("units")),
            next_item=fit_next_item(boards, stage("items")),
        )
    return recount(models, table, pack)


def _freshest(table: MatchTable) -> MatchTable:
    """At most MOST_MATCHES, from the newest patches."""
    if len(table.match_key) <= MOST_MATCHES:
        return table
    kept = np.zeros(len(table.match_key), np.bool_)
    kept[np.lexsort((table.match_key, -match_weights(table)))[:MOST_MATCHES]] = True
    return select(table, kept)
