"""The comps that a team is heading for.

Each comp or variant is a guess at how the team ends up, weighed by how often its boards hold the team's units, carry
and items. A comp's fit is mostly the overlap (Jaccard) to expect between its units and the finished board, and partly
the chance that it is the very line that the team is on.
"""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from ..game.gameset import GameSet
from ..game.team import Team
from .comp_profiles import Matrix, Profiles, counted, kinship, marked, trait_depth
from .from_matches.net_inputs import LATE_LEVEL, is_early
from .meta import FAMILIES_OFFERED, Comp

# The chance of something on a board of a comp that was never seen with it.
_STRAY_UNIT, _STRAY_CARRY, _STRAY_ITEM, _STRAY_RARITY = 0.003, 0.03, 0.02, 0.002
_LEAST_LOG = np.array(-40, np.float32)  # smaller chances would be slow to compute with
_UNSUITED = 0.3  # the odds of an item in a comp whose carry has no use for it, where one that has adds 1
_EMBLEM_IN_TRAIT = 0.1  # the least chance of an emblem in a comp that is deep in its trait

# How much each thing tells, where a fielded unit tells 1.
_BENCH = 0.4
_ITEMISED = 0.15  # more for each item that a unit holds
_CARRIED = 0.5  # toward the comps that a unit carries: for each damage item, and each copy past a second star
_ITEM_SAYS = {"component": 1.0, "emblem": 1.0, "artifact": 0.7}
_ITEM = 0.5
_FURTHER_COPY = 0.7  # each further copy of an item tells less
_EARLY = 0.55  # an early board is a loose promise
_OPENING, _OPENING_LEVEL = 0.6, 4  # and an opening board looser still: its items will outlast its units
_OPENER = 4  # early units of one comp, from which it is offered

# Of a fit, the chance of being the line. Early on, overlap alone would favour the comps of units that go anywhere.
_LINE_SAY, _EARLY_LINE_SAY = 0.15, 0.6
# Late and early, what overlap and the line add to a misfit. As arrays, since NumPy is slow to convert a number.
_SAYS = [(np.array(say - 1, np.float32), np.array(say, np.float32)) for say in (_LINE_SAY, _EARLY_LINE_SAY)]
_PLAIN_NAME = 0.035  # a variant is offered only if it fits this much better than the board that its comp is known by
_OWN_GUIDE = 0.05  # the user's guide is offered unless another board fits this much better
_SAME_BOARD = 0.75  # the share of units in common from which a second comp is no other choice
_MOST_WITH_CARRY = FAMILIES_OFFERED // 2  # the others are ways out if that carry is contested


class NearestComps:
    def __init__(self, game: GameSet, parts: Sequence[Profiles]) -> None:
        """A family's first comp is the one that it is known by."""
        comps = self._comps = [comp for part in parts for comp in part.comps]
        self._by_name = {name.casefold(): row for row, comp in enumerate(comps) for name in comp.names.values()}
        if not comps:
            return
        self._boards = [frozenset(comp.units) for comp in comps]
        self._leads, self._families = [comp.units[0] for comp in comps], [comp.family for comp in comps]
        # Not a bound method: that cycle would keep each replaced set in memory until a full garbage collection.
        self._alike = lru_cache(None)(partial(_same_lines, self._boards, self._leads))
        ids = list(game.units)
        self._units = {id: row for row, id in enumerate(ids) if not game.units[id].summon}
        self._carries = len(ids)  # where those rows of the evidence start
        self._led = {id: self._carries + self._units[id] for id in self._leads if id in self._units}
        self._items = {  # each one's row, and how much it tells
            id: (2 * len(ids) + row, _ITEM_SAYS.get(item.kind, _ITEM))
            for row, (id, item) in enumerate(game.items.items())
        }
        self._shares = np.vstack([part.units for part in parts])
        self._deals = {id for id, item in game.items.items() if item.kind != "emblem" and "tank" not in item.tags}
        members = marked([comp.units for comp in comps], ids)
        self._members_by_unit, self._sizes = members.T.copy(), members.sum(axis=1)
        self._prior = np.log(np.concatenate([part.shares for part in parts]))
        _, heads, self._family = np.unique([comp.family for comp in comps], return_index=True, return_inverse=True)
        is_variant = [comp.names != comps[head].names for comp, head in zip(comps, heads[self._family], strict=True)]
        handicap = np.where([comp.origin == "guide" for comp in comps], -_OWN_GUIDE, _PLAIN_NAME * np.array(is_variant))
        self._handicaps = handicap.astype(np.float32), 3 * handicap.astype(np.float32)  # late, and early

        carries = np.log(np.vstack([part.carries for part in parts]) + _STRAY_CARRY)
        items = _item_evidence(game, comps, members, np.vstack([part.items for part in parts]))
        # Early on, a cheap unit also points to the comps that it leads up to, and to those that share its traits.
        ways = marked([[id for n in range(LATE_LEVEL) for id in comp.levels.get(n, ())] for comp in comps], ids)
        early = np.maximum.reduce([self._shares, 0.6 * ways, 0.3 * kinship(game, members)])
        late_units, early_units = np.log(self._shares + _STRAY_UNIT), _EARLY * np.log(early + 0.02)
        self._late = np.vstack([late_units.T, carries.T, items.T], dtype=np.float32).copy()
        self._early = np.vstack([early_units.T, _EARLY * carries.T, items.T], dtype=np.float32).copy()

    def rank(self, team: Team) -> list[tuple[Comp, float]]:
        """The best variant of each of the nearest comps, and the team's target."""
        if not self._comps:
            return []
        early, says = is_early(team), self._says(team)
        evidence = (self._early if early else self._late).take([*says], 0)
        chances = np.fromiter(says.values(), np.float32, len(says)).dot(evidence)
        chances += self._prior
        chances -= chances[chances.argmax(), ...]
        np.exp(np.maximum(chances, _LEAST_LOG), chances)
        chances /= np.add.reduce(chances, keepdims=True)
        finished = chances.dot(self._shares)
        fielded = [self._units[id] for id in team.fielded if id in self._units]
        if not early:
            finished.put(fielded, 1)
        shared = finished.dot(self._members_by_unit)
        overlaps = shared / (self._sizes + np.add.reduce(finished) - shared) - self._handicaps[early]
        lines = np.bincount(self._family, chances).astype(np.float32).take(self._family)
        overlap_say, line_say = _SAYS[early]
        misfits = overlap_say * overlaps - line_say * lines
        best_first = misfits.argsort().data
        pinned = self._pinned(team, says, best_first)
        if early and not pinned:
            pinned = self._opened(fielded, misfits)
        rows, misfit_of = self._choice(best_first, pinned), misfits.data
        if pinned:
            rows.sort(key=misfit_of.__getitem__)
        ranked = []
        for row in rows:
            fit = -misfit_of[row]
            ranked.append((self._comps[row], 0 if fit < 0 else 1 if fit > 1 else fit))
        return ranked

    def _says(self, team: Team) -> dict[int, float]:
        """How much each row of the evidence counts."""
        says: dict[int, float] = {}
        units, items = self._units, [*team.loose_items]
        promise = _OPENING if team.level and team.level <= _OPENING_LEVEL else 1
        for pieces, say in ((team.bench, _BENCH), (team.pieces, 1)):
            for piece in pieces:
                row, held = units.get(piece.unit.id), piece.items
                items += held
                if row is None:
                    continue
                told = promise * (say + _ITEMISED * len(held) if held else say)
                if row not in says or told > says[row]:
                    says[row] = told
                if held:
                    damage = 0
                    for item in held:
                        damage += item.id in self._deals
                    says[self._carries + row] = _CARRIED * damage
        for id, copies in team.copies.items():
            if copies > 3 and id in units:
                row = self._carries + units[id]
                says[row] = says.get(row, 0) + _CARRIED * min(copies - 3, 3)
        for item in items:
            row, say = self._items[item.id]
            says[row] = say + says[row] * _FURTHER_COPY if row in says else say
        return says

    def _pinned(self, team: Team, says: dict[int, float], best_first: Sequence[int]) -> list[int]:
        """What is offered however it fits: the team's target, and the best comp of the carry that it has armed most."""
        target = self._by_name.get(team.target.strip().casefold()) if team.target else None
        pinned = [] if target is None else [target]
        carry, most = "", 0.0
        for id in team.copies:
            if id in self._led and (armed := says.get(self._led[id], 0)) > most:
                carry, most = id, armed
        for row in best_first if most >= 2 * _CARRIED else ():
            if self._leads[row] == carry:
                if target is None or self._families[row] != self._families[target]:
                    pinned.append(row)
                break
        return pinned

    def _opened(self, fielded: list[int], misfits: Matrix) -> list[int]:
        """The comp that has most of the fielded units, if it has enough. It may be too rare to be likely."""
        held = self._members_by_unit.take(fielded, 0).sum(0)
        row = int((held - misfits).argmax())
        return [row] if held[row] >= _OPENER else []

    def _choice(self, best_first: Sequence[int], pinned: Sequence[int]) -> list[int]:
        """Lines that differ from each other. A pinned comp stands for its family, whatever fits better."""
        chosen, boards, family_of, carry = [*pinned], self._boards, self._families, self._leads[best_first[0]]
        families, with_carry = set(), 0
        for row in pinned:
            families.add(family_of[row])
            with_carry += carry in boards[row]
        for row in best_first:
            if family_of[row] in families or (with_carry >= _MOST_WITH_CARRY and carry in boards[row]):
                continue
            families.add(family_of[row])
            if self._alike(row).isdisjoint(chosen):
                with_carry += carry in boards[row]
                chosen.append(row)
                if len(chosen) == FAMILIES_OFFERED:
                    break
        return chosen


def _same_lines(boards: Sequence[frozenset[str]], leads: Sequence[str], row: int) -> set[int]:
    """The comps with this one's carry and nearly its board."""
    board, lead = boards[row], leads[row]
    return {
        at
        for at, other in enumerate(boards)
        if leads[at] == lead and len(board & other) > _SAME_BOARD * max(len(board), len(other))
    }


def _item_evidence(game: GameSet, comps: Sequence[Comp], members: Matrix, shares: Matrix) -> Matrix:
    """Comp by item: the log of the chance that a player of the comp has the item."""
    ids, items = list(game.items), list(game.items.values())
    traits = marked([[item.trait or ""] for item in items], list(game.traits))
    shares = shares + _EMBLEM_IN_TRAIT * trait_depth(game, members) ** 2 @ traits.T
    shares += np.array([_STRAY_ITEM if item.kind == "completed" else _STRAY_RARITY for item in items], np.float32)

    # Finished boards have used their components up, so a component counts by how many of it the comp's builds take.
    def components(comp: Comp, carry: int) -> list[str]:
        return [
            part for build in comp.carries[carry : carry + 1] for id in build.items for part in game.items[id].recipe
        ]

    main, second = (counted([components(comp, carry) for comp in comps], ids) for carry in range(2))
    needed = 0.5 + main + second / 3
    shares = np.where([item.kind == "component" for item in items], needed, shares)

    # Every board ends with some items of each kind. One that a player starts with suits the carries that are built so.
    tags = marked([item.tags for item in items], ("ad", "ap", "speed", "mana"))
    built = np.minimum(counted([comp.carries[0].items if comp.carries else () for comp in comps], ids) @ tags / 2, 1)
    suits = built @ (tags / np.maximum(tags.sum(axis=1, keepdims=True), 1)).T
    return np.asarray(np.log(shares) + np.log(_UNSUITED + suits))
