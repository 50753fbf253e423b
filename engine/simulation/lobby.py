"""One game of eight seats, from 2-1 to the last one standing. The same seed and steps give the same game.

There are no positions, abilities or augments. The figures below stand in for them, and were set so that each place's
last round, level and board value match those of real games, as `python -m hexcoach.index.places` prints.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, sqrt
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..game.board import SHOP_SLOTS, Edit
from ..game.gameset import GameSet
from ..game.income import (
    FREE_XP,
    START_HP,
    Stage,
    base_damage,
    components_at,
    gain_xp,
    has_fight,
    income,
    next_round,
)
from ..game.odds import TIERS, tier
from ..game.pack import Unit
from ..game.steps import play, receive
from ..game.team import Team, copies_for
from ..knowledge.strength import StrengthModel

SEATS = 8
FIGHT_NOISE = 0.4  # the standard deviation of a fight's margin, in score
_OPENING_COSTS, _OPENING_GOLD, _OPENING_LEVEL, _OPENING_XP = (1, 1, 1, 2), 12, 3, 2
_LOOT_BY_STAGE = (0, 1, 3, 5, 5)  # gold a round; later stages are like the last
_SURVIVORS_PER_MARGIN = 1.0


class Seat(Struct):
    team: Team
    luck: Random  # its own, so that its shops do not shift with how often the others roll
    place: int | None = None
    last_round: Stage | None = None


class Fight(Struct, frozen=True):
    """How a round went for one seat."""

    seat: Seat
    against: Seat
    damage: int  # taken; none after a win


class Lobby:
    def __init__(self, game: GameSet, model: StrengthModel, seed: int, seats: Sequence[Seat] = ()) -> None:
        """With `seats`, it goes on with their game, from the latest round that one of them has reached."""
        self.stage: Stage = max([seat.team.stage for seat in seats if seat.team.stage], default=(2, 1))
        self.luck = Random(seed)  # of the fights
        self._game, self._model = game, model
        self._tiers = [[unit for unit in game.shop_units if tier(unit.cost) == n] for n in range(1, TIERS + 1)]
        makes = Counter(part for item in game.items.values() if item.kind == "completed" for part in item.recipe)
        # Spatulas and pans, which make few ordinary items, do not drop like the other components.
        self._components = [game.items[id] for id, count in sorted(makes.items()) if 2 * count > max(makes.values())]
        self.seats = list(seats)
        if not seats:
            self._open()

    @property
    def alive(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.place is None]

    def play(self, seat: Seat, step: Edit) -> None:
        """Raises `IllegalStep`."""
        seat.team = play(seat.team, step)
        if step.op == "reroll":
            self.deal(seat)

    def deal(self, seat: Seat) -> None:
        odds = self._game.rules.shop_odds[seat.team.level or 1]
        tiers = seat.luck.choices(range(1, TIERS + 1), odds, k=SHOP_SLOTS)
        seat.team = replace(seat.team, shop=tuple(self._draw(seat, tiers)))

    def end_round(self) -> list[Fight]:
        """The fights, then the next round's gold, XP, items and shops."""
        fights = self._fight() if has_fight(self.stage) else []
        for seat in sorted(self.alive, key=lambda seat: seat.team.hp or 0):
            if (seat.team.hp or 0) <= 0 or len(self.alive) == 1:
                seat.place, seat.last_round = len(self.alive), self.stage
        ended, self.stage = self.stage, next_round(self.stage)
        for seat in self.alive:
            team, rules = seat.team, self._game.rules
            level, xp = gain_xp(rules, team.level or 1, team.xp or 0, FREE_XP)
            gold = team.gold or 0
            gold += income(rules, ended, gold, team.streak) + loot(self.stage)
            seat.team = replace(team, stage=self.stage, level=level, xp=xp, gold=gold)
            self._drop(seat, components_at(self.stage))
            self.deal(seat)
        return fights

    def _open(self) -> None:
        empty = Team(game=self._game, pieces=(), traits={}, stage=self.stage, gold=_OPENING_GOLD, streak=0)
        empty = replace(empty, level=_OPENING_LEVEL, xp=_OPENING_XP, hp=START_HP)
        self.seats = [Seat(empty, Random(self.luck.random())) for _ in range(SEATS)]
        for seat in self.seats:
            for unit in self._draw(seat, _OPENING_COSTS):
                seat.team = receive(seat.team, unit)
            self._drop(seat, components_at(self.stage))
            self.deal(seat)

    def _fight(self) -> list[Fight]:
        """With an odd number of seats, the last fights a copy of the first, which cannot be hurt."""
        seats, fights = self.alive, []
        self.luck.shuffle(seats)
        teams = [seat.team for seat in seats]
        scores = [self._model.score(team) for team in teams]
        base = base_damage(self._game.rules.stage_damage, self.stage)
        for at in range(0, len(seats), 2):
            other = (at + 1) % len(seats)
            margin = scores[at] - scores[other] + self.luck.gauss(0, FIGHT_NOISE)
            winner, loser = (at, other) if margin > 0 else (other, at)
            if winner == at or other > at:
                team = teams[winner]
                seats[winner].team = replace(team, gold=(team.gold or 0) + 1, streak=max(team.streak or 0, 0) + 1)
                fights.append(Fight(seats[winner], seats[loser], 0))
            if loser == at or other > at:
                team, damage = teams[loser], base + survivors(abs(margin), len(teams[winner].pieces))
                seats[loser].team = replace(team, hp=(team.hp or 0) - damage, streak=min(team.streak or 0, 0) - 1)
                fights.append(Fight(seats[loser], seats[winner], damage))
        return fights

    def _draw(self, seat: Seat, tiers: Sequence[int]) -> list[Unit]:
        """From what nobody holds. A unit that the seat has at three stars, or has not unlocked, is not offered."""
        held: Counter[str] = Counter()
        for other in self.alive:
            held.update(other.team.copies)
        own, drawn = seat.team.copies, []
        for number in tiers:
            offered = [
                unit
                for unit in self._tiers[number - 1]
                if (not unit.locked or unit.id in seat.team.unlocked) and own.get(unit.id, 0) < copies_for(3)
            ]
            left = [max(self._game.rules.pool[number - 1] - held.get(unit.id, 0), 0) for unit in offered]
            if any(left):
                drawn += seat.luck.choices(offered, left)
                held[drawn[-1].id] += 1
        return drawn

    def _drop(self, seat: Seat, count: int) -> None:
        dropped = seat.luck.choices(self._components, k=count) if self._components else []
        seat.team = replace(seat.team, loose_items=(*seat.team.loose_items, *dropped))


def loot(stage: Stage) -> int:
    """The gold that augments, carousels and monsters give, spread over the rounds."""
    return _LOOT_BY_STAGE[min(stage[0], len(_LOOT_BY_STAGE)) - 1]


def survivors(margin: float, units: int) -> int:
    """Of the winner's units. What is left of a side goes with the root of its lead, as in any fight to the end."""
    return max(round(units * sqrt(1 - exp(-_SURVIVORS_PER_MARGIN * margin))), 1)
