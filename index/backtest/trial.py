"""A backtest: learn from four fifths of the matches, and score the advice on the rest."""

from collections.abc import Iterator, Sequence
from itertools import count

import numpy as np

from ...engine.errors import Refusal
from ...engine.game.gameset import GameSet, Lang
from ...engine.game.pack import Pack
from ...engine.knowledge.from_matches.meta import MatchMeta
from ...engine.messages.prose import learned as say
from ..carryover.sample import sample_of
from ..fitting.fit import FIT_STEPS, Progress, fit_digest
from ..matches.merging import select
from ..matches.table import MatchTable
from ..priors import pack_meta
from .claims import ClaimScore, check_claims
from .measures import MOST_PUZZLES, PUZZLES, Score, measure

MIN_MATCHES = 25
UNSEEN_ONE_IN = 5
FEW_TRIALS = 400  # below this a share is uncertain by 0.05 or more


def backtest(table: MatchTable, pack: Pack, lang: Lang, progress: Progress | None = None) -> str:
    """The results, as Markdown. All the boards of a match fall on one side of the split."""
    matches = len(table.match_key)
    if matches < MIN_MATCHES:
        raise Refusal("no_matches", say.TOO_FEW(lang, set=table.set, matches=matches, needed=MIN_MATCHES))
    steps = count()

    def step(message: str) -> None:
        if progress:
            progress(message, next(steps), FIT_STEPS + 2 * len(PUZZLES))

    held_out = np.zeros(matches, np.bool_)
    held_out[np.argsort(table.match_key)[::UNSEEN_ONE_IN]] = True  # keys are hashes, so this is as good as a draw
    seen, unseen = select(table, ~held_out), select(table, held_out)
    digest = fit_digest(seen, pack, "", lambda *_: step(say.LEARNING(lang)))
    game = GameSet(pack)
    solved, sample = pack_meta(game), sample_of(game, unseen, MOST_PUZZLES // 3)
    learned, plain = (
        measure(meta, sample, lambda: step(say.SCORING(lang)))
        for meta in (MatchMeta(game, digest, "corpus", solved), solved)
    )
    heading = say.BACKTEST(lang, set=table.set, seen=len(seen.match_key), unseen=len(unseen.match_key))
    parts = [heading, *_scores(learned, plain, lang), *_checks(check_claims(digest, unseen, game), lang)]
    return "\n\n".join(parts) + "\n"


def _scores(learned: dict[str, Score], plain: dict[str, Score], lang: Lang) -> Iterator[str]:
    rows = [
        (label(lang), f"{learned[name].mean:.3f}", f"{plain[name].mean:.3f}", f"{learned[name].trials:,}")
        for name, label in say.MEASURES.items()
        if name in learned
    ]
    if rows:
        yield _table(say.SCORE_COLUMNS(lang), rows)
    if lacking := [label(lang) for name, label in say.MEASURES.items() if name not in learned]:
        yield say.NOT_MEASURED(lang, measures="; ".join(lacking))
    if any(score.trials < FEW_TRIALS for score in learned.values()):
        yield say.FEW_TRIALS(lang, trials=FEW_TRIALS)


def _checks(checks: dict[str, ClaimScore], lang: Lang) -> Iterator[str]:
    yield say.CLAIMS(lang)
    rows = [
        (
            say.KINDS[kind](lang),
            f"{check.claims:,}",
            f"{check.same_sign:.0%}",
            f"{check.within:.0%}",
            f"{check.size:.2f}",
        )
        for kind, check in checks.items()
    ]
    yield from (_table(say.CLAIM_COLUMNS(lang), rows), say.CLAIMS_KEY(lang)) if rows else (say.NO_CLAIMS(lang),)


def _table(columns: str, rows: Sequence[Sequence[str]]) -> str:
    headings = columns.split("|")
    rule = ["---", *["--:"] * (len(headings) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, rule, *rows))
