"""From clusters of boards to comps as players know them: one name and one record for all the variants of a line."""

from collections.abc import Sequence

import numpy as np
from msgspec import structs

from ....engine.game.pack import Unit
from ....engine.knowledge.comp_names import NameBook, by_carry
from ....engine.knowledge.digest import Variants
from ....engine.knowledge.from_pack.levels import boards_by_level
from ....engine.knowledge.from_pack.meta import PackMeta
from ....engine.knowledge.meta import Comp
from ....engine.messages.prose.learned import REROLL
from ....engine.report import Build
from ..boards import Boards
from ..builds import usual_builds
from ..effects import comp_contrasts, on_newest_patch, shrunk
from ..recount import comps_played
from .clusters import find_clusters, pooled
from .families import Family, families_of
from .lines import CompLine, line_reader, stars_to_aim_for


def fit_comps(boards: Boards, solved: PackMeta) -> tuple[tuple[Comp, ...], Variants]:
    clusters = find_clusters(boards)
    read = line_reader(boards, clusters, solved)
    families = families_of([read(cluster) for cluster in clusters], lambda *pair: read(pooled(boards, *pair)))
    lines = [line for family in families for line in family.variants]
    numbers = [number for number, family in enumerate(families) for _ in family.variants]
    # Clusters that differ only in their rarer units have one board, and so one name.
    keys = [(number, frozenset(unit.id for unit in line.units)) for number, line in zip(numbers, lines, strict=True)]
    shown = {key: lines[keys.index(key)] for key in keys}
    comps = dict(
        zip(shown, _named(boards, solved, families, [(n, line) for (n, _), line in shown.items()]), strict=True)
    )
    variants = Variants(
        comps=tuple(comps[key] for key in keys),
        shares=np.array([line.cluster.share for line in lines], np.float32),
        units=np.array([line.cluster.units for line in lines], np.float32),
        carries=np.array([line.leading for line in lines], np.float16),
        items=np.array([line.cluster.items for line in lines], np.float16),
    )

    played = comps_played(boards, variants)
    effects = shrunk(on_newest_patch(boards, lambda rows: comp_contrasts(boards[rows], played[rows], len(families))))
    own, anywhere = usual_builds(boards, played, 1), usual_builds(boards, 0 * played, 1)

    def builds(comp: Comp, leads: Sequence[Unit]) -> tuple[Build, ...]:
        found = (own.get((comp.family, u.id)) or anywhere.get((0, u.id)) or solved.builds(u.id) for u in leads)
        return tuple(
            Build(unit.id, usual[0].items if usual else (), comp.stars[comp.units.index(unit.id)])
            for unit, usual in zip(leads, found, strict=True)
        )

    for key, line in shown.items():
        comp = comps[key]
        carries, tanks = builds(comp, line.carries), builds(comp, line.tanks)
        comps[key] = structs.replace(comp, carries=carries, tanks=tanks, effect=effects[comp.family])
    heads = tuple(comps[keys[numbers.index(number)]] for number in range(len(families)))
    return heads, structs.replace(variants, comps=tuple(comps[key] for key in keys))


def _named(
    boards: Boards, solved: PackMeta, families: Sequence[Family], lines: Sequence[tuple[int, CompLine]]
) -> list[Comp]:
    """A comp without items for each line, given with its family's number. A family's first line has its plain name."""
    book, ids = NameBook(boards.game), [tuple(unit.id for unit in line.units) for _, line in lines]
    fast = [each.whole.names for each in families if not each.whole.is_reroll]
    heads = [
        book.claim(
            by_carry(boards.game, REROLL, whole.units[0]) if whole.is_reroll and whole.names in fast else whole.names,
            [unit.id for unit in head.units],
        )
        for whole, head in ((each.whole, each.variants[0]) for each in families)
    ]
    names = [heads[number] for number, _ in lines]
    # The variants nearest to their comp choose first, so that each can be named by what sets it apart.
    changes = [
        len({*own} ^ {unit.id for unit in families[n].variants[0].units})
        for (n, _), own in zip(lines, ids, strict=True)
    ]
    for at in sorted(range(len(lines)), key=changes.__getitem__):
        if changes[at]:
            names[at] = book.claim(names[at], ids[at])
    levels = boards_by_level(solved.lineups, ids) if lines else []
    return [
        Comp(
            names=name,
            units=units,
            stars=stars_to_aim_for(line),
            carries=(),
            tanks=(),
            family=number,
            level=line.level,
            levels=steps,
        )
        for (number, line), name, units, steps in zip(lines, names, ids, levels, strict=True)
    ]
