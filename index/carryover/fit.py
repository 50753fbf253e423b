"""Fitting the priors."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from ...engine.game.gameset import GameSet
from ...engine.game.pack import Item
from ...engine.knowledge.from_pack.meta import PackMeta
from ...engine.knowledge.from_pack.styles import STYLES, name_key, stated_style
from ...engine.knowledge.from_pack.unit_fit import COUNTS, CUES, QUALITIES
from ...engine.knowledge.priors import Priors, StyleItems
from ..fitting.boards import Boards
from ..fitting.strength import fit_yardstick
from .sample import Sample

Floats = NDArray[np.float64]

_PENALTY = 1e-3
_BUILDS = 4
_MOST_PER_UNIT = 150  # builds' worth of weight, so that one popular carry does not speak for its whole style
_PAIR_PRIOR = 20


def fit_figures(samples: Sequence[Sample], games: Iterable[GameSet]) -> Priors:
    """Weights and items come from the samples; the styles of namesakes from the packs of `games`."""
    priors = Priors(styles_by_name=_styles_by_name(games))
    return _with_items(_with_picks(priors, samples), samples)


def with_yardstick(priors: Priors, sets: Iterable[Boards]) -> Priors:
    """Measured on the set that shows the most boards in full."""
    boards = max(sets, key=lambda each: int(each.has_items.sum()))
    return replace(priors, yardstick=fit_yardstick(boards, PackMeta(boards.game, priors).strength.weights))


def _styles_by_name(games: Iterable[GameSet]) -> dict[str, dict[str, int]]:
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        for unit in game.shop_units:
            if style := stated_style(unit):
                for name in (name_key(unit), *(name_key(game.traits[id]) for id in unit.traits)):
                    seen[name][style] += 1
    return {name: dict(styles) for name, styles in sorted(seen.items())}


def _with_picks(priors: Priors, samples: Sequence[Sample]) -> Priors:
    """Maximum likelihood of the hidden unit. Each set weighs the same, however many matches it has."""
    metas = [PackMeta(sample.game, priors) for sample in samples]
    names = sorted({name for meta in metas for by_count in meta.unit_fit.trait_terms for t in by_count for name in t})
    sets = [_Puzzles(meta, sample, names) for meta, sample in zip(metas, samples, strict=True)]

    def loss(weights: Floats) -> tuple[float, Floats]:
        values, gradients = zip(*(puzzles.loss(weights) for puzzles in sets), strict=True)
        return np.mean(values) + _PENALTY * weights @ weights, np.mean(gradients, axis=0) + 2 * _PENALTY * weights

    start = np.zeros(len(names) + len(CUES) * len(QUALITIES))
    weights = iter(minimize(loss, start, jac=True, method="L-BFGS-B").x.round(3).tolist())
    return replace(
        priors,
        trait_weights={name: next(weights) for name in names},
        board_weights={cue: {quality: next(weights) for quality in QUALITIES} for cue in CUES},
    )


class _Puzzles:
    """One set's hidden units, as arrays."""

    def __init__(self, meta: PackMeta, sample: Sample, names: Sequence[str]) -> None:
        self.unit_fit = unit_fit = meta.unit_fit
        teams, hidden = zip(*sample.hidden_units(), strict=True)
        terms = np.array([[[t.get(name, 0) for name in names] for t in by_count] for by_count in unit_fit.trait_terms])
        counts = np.array([[min(team.traits.get(id, 0), COUNTS - 1) for id in meta.game.traits] for team in teams])
        self.terms = terms[np.arange(len(terms)), counts]
        self.cues = np.array([unit_fit.cues(team, unit_fit.fielded(team)) for team in teams])
        self.fielded = meta.lineups.rows([[piece.unit.id for piece in team.pieces] for team in teams]) > 0
        self.answers = np.arange(len(teams)), [meta.lineups.index[id] for id in hidden]

    def loss(self, weights: Floats) -> tuple[float, Floats]:
        members, qualities = self.unit_fit.members, self.unit_fit.qualities
        by_trait, by_cue = np.split(weights, [self.terms.shape[2]])
        scores = self.terms @ by_trait @ members + self.cues @ by_cue.reshape(len(CUES), -1) @ qualities
        error = softmax(np.where(self.fielded, -np.inf, scores), axis=1)
        value = -np.log(error[self.answers]).mean()
        error[self.answers] -= 1
        gradient = np.append(np.tensordot(error @ members.T, self.terms), self.cues.T @ error @ qualities.T)
        return value, gradient / len(error)


def _with_items(priors: Priors, samples: Sequence[Sample]) -> Priors:
    builds: dict[str, dict[tuple[str, ...], float]] = {style: defaultdict(float) for style in STYLES}
    for sample in samples:
        pieces = list(sample.full_builds())
        popularity = Counter(piece.unit.id for piece in pieces)
        for piece in pieces:
            if style := stated_style(piece.unit):
                build = tuple(sorted(_lasting_id(item, samples[0].game) for item in piece.items))
                builds[style][build] += min(1, _MOST_PER_UNIT / popularity[piece.unit.id])
    ids = sorted({id for by_build in builds.values() for build in by_build for id in build})
    together, expected = np.zeros((2, len(ids), len(ids)))
    items = {}
    for style, by_build in builds.items():
        if total := sum(by_build.values()):
            held = np.zeros(len(ids))
            for build, weight in by_build.items():
                columns = [ids.index(id) for id in build]
                held[columns] += weight / total
                for pair in permutations(columns, 2):
                    together[pair] += weight
            expected += np.outer(held, held) * 6 * total / held.sum() ** 2
            shares = dict(sorted(zip(ids, held.round(3).tolist(), strict=True), key=lambda pair: -pair[1]))
            commonest = sorted(by_build, key=lambda build: (-by_build[build], build))[:_BUILDS]
            items[style] = StyleItems({id: x for id, x in shares.items() if x}, [(a, b, c) for a, b, c in commonest])
    lifts = ((together + _PAIR_PRIOR) / (expected + _PAIR_PRIOR)).round(1).tolist()
    pairs = {
        a: {b: max(x, 0.1) for b, x in zip(ids, row, strict=True) if x != 1} for a, row in zip(ids, lifts, strict=True)
    }
    return replace(priors, items=items, item_pairs=pairs)


def _lasting_id(item: Item, first: GameSet) -> str:
    """One id for an item in all the samples. Later packs list it among their `other_ids`."""
    return next((same.id for id in (item.id, *item.other_ids) if (same := first.by_id(id))), item.id)
