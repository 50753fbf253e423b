"""The two classifiers: which unit a good board is missing, and which item a unit is missing.

Both learn by hiding part of a real board and guessing it, on fresh hidings in every round.
"""

import warnings
from collections.abc import Callable

import numpy as np
from msgspec import Struct, structs
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from ...engine.knowledge.digest import Net
from ...engine.knowledge.from_matches.net_inputs import COUNTS, LATE_LEVEL, LOADS, STARS, NetRows
from .boards import NONE, Array, Boards

MIN_SEEN = 100
ROUNDS = 16
RARE_INPUT = 3  # an input seen fewer times in a round is left out, and weighs nothing


class Training(Struct, frozen=True):
    width: int
    passes: float  # examples for each board or build
    most: int  # examples in all, which bounds the time
    rate: float
    batch: int
    decay: float  # of the weights, for a single board or build; it fades as they grow in number


UNIT_PLAN = Training(width=256, passes=60, most=1_700_000, rate=0.005, batch=768, decay=1.5)
ITEM_PLAN = Training(width=128, passes=18, most=1_500_000, rate=0.004, batch=1024, decay=5)

Examples = Callable[[int], tuple[Array, Array]]  # how many -> their padded input rows, and their answers
Tick = Callable[[], None]


def fit_next_unit(boards: Boards, tick: Tick) -> Net | None:
    sold = boards.sold()
    boards = boards.with_champions()
    if len(boards) < MIN_SEEN or sold.sum() < 3:
        return None
    rng, chances = np.random.default_rng(1), _chances(boards)

    def examples(count: int) -> tuple[Array, Array]:
        drawn = boards[rng.choice(len(boards), count, p=chances)]
        position = (rng.random(drawn.units.shape, np.float32) + sold[drawn.units]).argmax(axis=1)
        answer = drawn.units[np.arange(count), position]
        return board_rows(_as_sent(drawn, drawn.units != answer[:, None], rng)), answer

    choices = np.flatnonzero(sold)
    return _fit(examples, choices, boards.vocabulary.units, NetRows(boards.vocabulary), len(boards), UNIT_PLAN, tick)


def fit_next_item(boards: Boards, tick: Tick) -> Net | None:
    crafted = boards.crafted()
    board, position = np.nonzero(crafted[boards.items].any(axis=2))
    if len(board) < MIN_SEEN or crafted.sum() < 3:
        return None
    rng, layout = np.random.default_rng(2), NetRows(boards.vocabulary)
    chances = _chances(boards)[board] * boards.held()[board, position] ** 2  # a full build is a deliberate one
    chances = chances / chances.sum()

    def examples(count: int) -> tuple[Array, Array]:
        chosen, each = rng.choice(len(board), count, p=chances), np.arange(count)
        drawn, at = boards[board[chosen]], position[chosen]
        holder, held = drawn.units[each, at], drawn.items[each, at]
        slot = (rng.random(held.shape) + crafted[held]).argmax(axis=1)
        answer = held[each, slot]
        held[each, slot] = NONE
        held[rng.random(held.shape) < rng.choice([0, 0.5, 1], (count, 1), p=[0.7, 0.2, 0.1])] = NONE
        sent = _as_sent(drawn, drawn.units != NONE, rng)
        sent.units[each, at], sent.items[each, at] = holder, held
        return np.hstack([board_rows(sent), holder_rows(layout, holder, held)]), answer

    return _fit(examples, np.flatnonzero(crafted), boards.vocabulary.items, layout, len(board), ITEM_PLAN, tick)


def board_rows(boards: Boards) -> Array:
    """What `NetRows.of_team` gives, for each board, padded with NONE."""
    layout, units, held = NetRows(boards.vocabulary), boards.units, boards.held()
    late = (boards.level == 0) | (boards.level >= LATE_LEVEL)
    items = boards.items.reshape(len(boards), -1)
    counts = np.minimum(boards.trait_counts(), COUNTS - 1)
    slots, load = boards.slots(), held.sum(axis=1)
    star = np.minimum(boards.stars, STARS)
    blocks = [
        units,
        np.where(late[:, None] & (star > 0), layout.unit_star + units * STARS + star - 1, NONE),
        np.where(held > 1, layout.itemised + units, NONE),
        np.where(items != NONE, layout.item + items, NONE),
        np.where(counts > 0, np.array(list(layout.traits.values()), np.int16) + counts, NONE),
        layout.slots + np.minimum(slots, COUNTS - 1),
        np.where(late & (boards.level > 0), layout.level + np.clip(boards.level, slots + 1, COUNTS - 1), NONE),
        np.where(late & (load > 0), layout.load + np.minimum(load // 2, LOADS - 1), NONE),
    ]
    return np.column_stack([block.astype(np.int16, copy=False) for block in blocks])


def holder_rows(layout: NetRows, holder: Array, held: Array) -> Array:
    count = layout.held_count + (held != NONE).sum(axis=1, dtype=np.int16)
    return np.column_stack([layout.holder + holder, np.where(held != NONE, layout.held + held, NONE), count])


def as_matrix(rows: Array, columns: int) -> sparse.csr_array:
    """Padded rows as a matrix of counts."""
    kept = rows != NONE
    ends = np.concatenate([[0], np.cumsum(np.count_nonzero(kept, axis=1))]).astype(np.int32)
    return sparse.csr_array((np.ones(ends[-1], np.float32), rows[kept].astype(np.int32), ends), (len(rows), columns))


def _chances(boards: Boards) -> Array:
    """Top-4 boards are the teachers. The others help out, the more so the fewer boards there are."""
    others = min(1.0, 10_000 / len(boards))
    chances = boards.weight * np.where(boards.place <= 4, 1.0, others)
    return np.asarray(chances / chances.sum())


def _as_sent(boards: Boards, shown: Array, rng: np.random.Generator) -> Boards:
    """Players send unfinished boards, and leave out stars, items and their level."""
    count = len(boards)
    unfinished = rng.random((count, 1)) < 0.15
    shown = shown & (rng.random(shown.shape, np.float32) < np.where(unfinished, rng.uniform(0.15, 0.9, (count, 1)), 1))
    terse = rng.random((count, 1)) < np.where(unfinished, 0.8, 0.15)
    starred, itemised, levelled = ~(terse & (rng.random((count, 3)) < 0.7)).T
    return structs.replace(
        boards,
        units=np.where(shown, boards.units, NONE),
        stars=boards.stars * (shown & starred[:, None]),
        items=np.where((shown & itemised[:, None])[..., None], boards.items, NONE),
        level=boards.level * (levelled & ~unfinished[:, 0]),
    )


def _fit(
    examples: Examples, choices: Array, ids: tuple[str, ...], layout: NetRows, seen: int, plan: Training, tick: Tick
) -> Net:
    count = int(min(plan.most, plan.passes * seen)) // ROUNDS
    batch = int(np.clip(count // 40, 32, plan.batch))
    alpha = plan.decay * batch / (seen + 1000)  # the library divides it by the batch
    model = MLPClassifier(
        (plan.width,), batch_size=batch, alpha=alpha, max_iter=1, warm_start=True, shuffle=False, random_state=0
    )
    used = None
    for done in range(ROUNDS):
        rows, answers = examples(count)
        if used is None:
            used = np.flatnonzero(np.bincount(rows[rows != NONE], minlength=layout.size) >= RARE_INPUT)
            column = np.full(layout.size + 1, NONE, np.int16)
            column[used] = np.arange(len(used))
        blank = np.full((len(choices), rows.shape[1]), NONE, np.int16)  # every round must show every answer
        model.set_params(learning_rate_init=plan.rate * (1 - (done + 0.7) / ROUNDS))
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model.fit(as_matrix(column[np.vstack([blank, rows])], len(used)), np.concatenate([choices, answers]))
        tick()
    first = np.zeros((layout.size, plan.width), np.float16)
    first[used] = model.coefs_[0]
    return Net(
        choices=tuple(ids[index] for index in choices),
        seen=seen,
        first=first,
        first_bias=model.intercepts_[0].astype(np.float16),
        second=model.coefs_[1].astype(np.float16),
        second_bias=model.intercepts_[1].astype(np.float16),
    )
