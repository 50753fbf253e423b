"""A rule's test is a small text board and the findings that it gives."""

from functools import cache
from inspect import cleandoc

from hexcoach.engine.coach import Coach
from hexcoach.engine.game.board import Board, BoardUnit
from hexcoach.engine.reading.editing import apply_edits
from hexcoach.index.corpus.revision import shipped_revision

COACH = Coach()
_revision = cache(shipped_revision)


def library(starter=True):
    return _revision(starter)


def advise(board, lang="en", *, starter=True, **options):
    """The report on a board. A text board is of Set 16 unless it says otherwise."""
    if isinstance(board, str):
        board, options = cleandoc(board), {"set": 16, **options}
    return COACH.advise(board, library(starter), lang, **options)


def check(board, code, expected, **options):
    """The message of the one finding with this code starts with `expected`. With None, there is no such finding."""
    findings = advise(board, **options).findings
    found = [finding for finding in findings if finding.code == code]
    if expected is None:
        assert not found, found
        return None
    assert len(found) == 1, [finding.code for finding in findings]
    assert found[0].message.startswith(expected), found[0].message
    return found[0]


def edited(board, edits):
    """The text of a board after a fix."""
    return apply_edits(cleandoc(board), edits, library().games, "en", 16).text


def named(report, ids):
    return [report.names[id] for id in ids]


def random_board(rng, game, opponents=True):
    units, gear = list(game.units), list(game.items)
    common = [item.id for item in game.items.values() if item.kind in ("component", "completed", "emblem")]
    cells = rng.sample(range(28), 28)
    placed = rng.random() < 0.5

    def maybe(value):
        return value if rng.random() < 0.7 else None

    def unit(fielded):
        held = rng.choices(rng.choice([gear, common]), k=rng.choice([0, 0, 1, 2, 3]))
        row, col = divmod(cells.pop(), 7) if placed and fielded else (None, None)
        return BoardUnit(rng.choice(units[: rng.choice([6, len(units)])]), maybe(rng.randint(1, 3)), held, row, col)

    return Board(
        set=game.number,
        stage=maybe(f"{rng.randint(1, 7)}-{rng.randint(1, 4)}"),
        level=maybe(rng.randint(1, 11)),
        gold=maybe(rng.randint(0, 90)),
        hp=maybe(rng.randint(0, 100)),
        units=[unit(True) for _ in range(rng.randint(1, 11))],
        bench=[unit(False) for _ in range(rng.choice([0, 4]))],
        shop=rng.choices([each.id for each in game.shop_units], k=rng.choice([0, 5])),
        items=rng.choices(common, k=rng.choice([0, 1, 6])),
        opponents=[random_board(rng, game, False) for _ in range(rng.choice([0, 0, 1, 3]) * opponents)],
    )
