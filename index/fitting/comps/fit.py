"""From clusters of boards to comps as players know them: one name and one record for all the variants of a line."""

from collections.abc import Sequence

import numpy as np
from msgspec import structs

from ....engine.game.pack import Unit
from ....engine.knowledge.digest import Variants
from ....engine.knowledge.from_pack.levels import boards_by_level
from ....engine.knowledge.from_pack.meta import PackMeta
from ....engine.knowledge.meta import Comp
from ....engine.report import Build
from ..boards import Boards
from ..builds import usual_builds
from ..effects import comp_contrasts, shrunk
from ..recount import comps_played
from .clusters import find_clusters, pooled
from .families import families_of
from .lines import CompLine, line_reader
from .naming import distinguished


def fit_comps(boards: Boards, solved: PackMeta) -> tuple[tuple[Comp, ...], Variants]:
    clusters = find_clusters(boards)
    read = line_reader(boards, clusters, solved)
    families = families_of([read(cluster) for cluster in clusters], lambda *pair: read(pooled(boards, *pair)))
    names = distinguished(boards.game, [each.whole.names for each in families], [each.whole.units for each in families])
    lines = [line for family in families for line in family.variants]
    levels = boards_by_level(solved.lineups, [[unit.id for unit in line.units] for line in lines]) if lines else []
    numbers = [number for number, family in enumerate(families) for _ in family.variants]
    comps = [
        Comp(
            names=names[number],
            units=tuple(unit.id for unit in line.units),
            stars=line.stars,
            carries=(),
            tanks=(),
            family=number,
            levels=steps,
        )
        for line, number, steps in zip(lines, numbers, levels, strict=True)
    ]
    variants = Variants(
        comps=tuple(comps),
        shares=np.array([line.cluster.share for line in lines], np.float32),
        units=np.array([line.cluster.units for line in lines], np.float32),
        items=np.array([line.cluster.items for line in lines], np.float16),
    )

    played = comps_played(boards, variants)
    effects = shrunk(comp_contrasts(boards, played, len(families)))
    own, anywhere = usual_builds(boards, played, 1), usual_builds(boards, 0 * played, 1)

    def builds(line: CompLine, number: int, leads: Sequence[Unit]) -> tuple[Build, ...]:
        found = (own.get((number, u.id)) or anywhere.get((0, u.id)) or solved.builds(u.id) for u in leads)
        return tuple(
            Build(unit.id, usual[0].items if usual else (), line.stars[line.units.index(unit)])
            for unit, usual in zip(leads, found, strict=True)
        )

    comps = [
        structs.replace(
            comp, carries=builds(line, n, line.carries), tanks=builds(line, n, line.tanks), effect=effects[n]
        )
        for comp, line, n in zip(comps, lines, numbers, strict=True)
    ]
    heads = tuple(comps[numbers.index(number)] for number in range(len(families)))
    return heads, structs.replace(variants, comps=tuple(comps))
