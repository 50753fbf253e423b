"""How a board is described to the nets: as a few rows of a weight matrix, which are then summed.

The index describes many boards at once by the same layout, to fit the weights.
"""

from itertools import accumulate

from ...game.team import Team
from ..digest import Vocabulary

STARS = 3  # a 4-star unit is read as a 3-star
HELD = 4  # a unit holds from none to three items
COUNTS = 13  # trait counts, levels and numbers of units stop at one less
LATE_LEVEL = 7  # final boards say next to nothing about the levels below
LOADS = 10  # the items on a board, counted in pairs


class NetRows:
    """Where each block of the nets' inputs starts. The last three describe the unit that an item is wanted for."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        units, items, traits = len(vocabulary.units), len(vocabulary.items), len(vocabulary.traits)
        blocks = (units, units * STARS, units, items, traits * COUNTS, COUNTS, COUNTS, LOADS, units, items, HELD)
        (
            self.unit,
            self.unit_star,
            self.itemised,
            self.item,
            self.trait_count,
            self.level,
            self.slots,
            self.load,
            self.holder,
            self.held,
            self.held_count,
            self.size,
        ) = accumulate(blocks, initial=0)
        self.units = {id: index for index, id in enumerate(vocabulary.units)}
        self.items = {id: index for index, id in enumerate(vocabulary.items)}
        self.traits = {id: self.trait_count + index * COUNTS for index, id in enumerate(vocabulary.traits)}

    def of_team(self, team: Team) -> list[int]:
        units, items, traits = self.units, self.items, self.traits
        late = not is_early(team)
        rows = [traits[id] + (n if n < COUNTS else COUNTS - 1) for id, n in team.traits.items() if n and id in traits]
        slots, load = team.slots_used, 0
        for piece in team.pieces:
            unit = units.get(piece.unit.id)
            if unit is None:
                continue
            rows.append(unit)
            if late and piece.star:
                rows.append(self.unit_star + unit * STARS + (piece.star if piece.star < STARS else STARS) - 1)
            before = load
            for item in piece.items:
                if item.id in items:
                    rows.append(self.item + items[item.id])
                    load += 1
            if load > before + 1:
                rows.append(self.itemised + unit)
        rows.append(self.slots + min(slots, COUNTS - 1))
        if late and team.level:
            rows.append(self.level + min(max(team.level, slots + 1), COUNTS - 1))  # a full board looks a level ahead
        if late and load:
            rows.append(self.load + min(load // 2, LOADS - 1))
        return rows


def is_early(team: Team) -> bool:
    """A few units with neither level nor stage are taken as part of a late board."""
    if team.level is not None:
        return team.level < LATE_LEVEL
    return team.stage is not None and team.stage < (3, 5)
