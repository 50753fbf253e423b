"""Gold, XP and HP from one round to the next."""

from functools import lru_cache

from .pack import Rules

Stage = tuple[int, int]

GOLD_PER_INTEREST, MAX_INTEREST = 10, 5
FULL_BANK = GOLD_PER_INTEREST * MAX_INTEREST
XP_PURCHASE = 4  # both its price and the XP that it gives
FREE_XP = 2
START_HP = 100
LAST_LEVEL_WITHOUT_STARS = 5  # up to here, it is no surprise if a board has no upgrade
DANGER = 2  # from this few losses left, plans for later are of no use
# Match data has no rounds, so this is an assumption: a fight is rarely lost to one unit or to a whole board.
SURVIVORS = 4

_BASE_INCOME, _OPENING_INCOME = 5, {(1, 2): 2, (1, 3): 2, (1, 4): 3, (2, 1): 4}
_CAROUSEL, _MONSTERS, _ROUNDS_IN_A_STAGE = 4, 7, 7
_FROM_MONSTERS, _AUGMENT_ROUNDS = 4, ((2, 1), (3, 2), (4, 2))
_USUAL_LOSS, _USUAL_LAST_HP = 3, 30  # HP a round, and what those still in a late game have
_PACE = (((4, 5), 8), ((4, 1), 7), ((3, 2), 6), ((2, 6), 5), ((2, 3), 4))


def interest(gold: int) -> int:
    return gold // GOLD_PER_INTEREST if gold < FULL_BANK else MAX_INTEREST


def streak_gold(rules: Rules, streak: int) -> int:
    earned = 0
    for length, gold in rules.streak_gold.items():
        if abs(streak) >= length and gold > earned:
            earned = gold
    return earned


def income(rules: Rules, stage: Stage | None, gold: int, streak: int | None) -> int:
    """What the next round pays if the streak holds, without the gold for a win."""
    base = _OPENING_INCOME.get(next_round(stage), _BASE_INCOME) if stage else _BASE_INCOME
    return base + interest(gold) + (streak_gold(rules, streak) if streak else 0)


def gold_after(gold: int, rounds: int) -> int:
    """The bank after some rounds of spending nothing, counting on no win and no streak."""
    for _ in range(rounds):
        gold += _BASE_INCOME + interest(gold)
    return gold


def xp_price(xp: int) -> int:
    return -(-xp // XP_PURCHASE) * XP_PURCHASE


def gold_to_level(rules: Rules, level: int, xp: int) -> int | None:
    """None at the top level, or if the pack lacks the figure."""
    needed = rules.xp_to_next.get(level)
    return None if needed is None else max(0, xp_price(needed - xp))


def gain_xp(rules: Rules, level: int, xp: int, gained: int) -> tuple[int, int]:
    """The level and XP afterwards."""
    xp += gained
    while level in rules.xp_to_next and xp >= rules.xp_to_next[level]:
        level, xp = level + 1, xp - rules.xp_to_next[level]
    return level, xp


def stage_name(stage: Stage) -> str:
    return f"{stage[0]}-{stage[1]}"


def has_fight(stage: Stage) -> bool:
    """Against another player."""
    return stage[0] > 1 and stage[1] not in (_CAROUSEL, _MONSTERS)


def base_damage(stage_damage: tuple[int, ...], stage: Stage) -> int:
    """What a loss costs before the surviving enemies are counted."""
    return stage_damage[min(stage[0], len(stage_damage)) - 1]


def usual_level(stage: Stage) -> int:
    """The level that a player who is not rerolling has reached by this round."""
    for since, level in _PACE:
        if stage >= since:
            return level
    return 1


def usual_stage(level: int) -> Stage:
    """Where such a player stands at this level."""
    return due_by(level) or ((5, 5) if level > _PACE[0][1] else (2, 1))


def components_at(stage: Stage) -> int:
    """About how many drop at the start of this round, from monsters, the carousel and augments."""
    after_monsters = stage[1] == 1 and stage[0] > 1
    return _FROM_MONSTERS * after_monsters + (stage[1] == _CAROUSEL + 1) + (stage in _AUGMENT_ROUNDS)


@lru_cache(maxsize=64)
def components_by(stage: Stage) -> int:
    return sum([components_at(stage_of(number)) for number in range(round_number(stage) + 1)])


def usual_hp(stage: Stage) -> int:
    return max(START_HP - _USUAL_LOSS * round_number(stage), _USUAL_LAST_HP)


def due_by(level: int) -> Stage | None:
    """The round by which such a player reaches a level."""
    return next((since for since, reached in _PACE if reached == level), None)


@lru_cache(maxsize=4096)
def losses_left(stage_damage: tuple[int, ...], stage: Stage, hp: int) -> int:
    """How many fights lost in a row, starting with this round's, would end the game."""
    losses = 0
    while hp > 0:
        if has_fight(stage):
            hp -= base_damage(stage_damage, stage) + SURVIVORS
            losses += 1
        stage = next_round(stage)
    return losses


def next_round(stage: Stage) -> Stage:
    number, round = stage
    return (number + 1, 1) if round >= (4 if number == 1 else _ROUNDS_IN_A_STAGE) else (number, round + 1)


def round_number(stage: Stage) -> int:
    """From 0 at 2-1."""
    return max((stage[0] - 2) * _ROUNDS_IN_A_STAGE + stage[1] - 1, 0)


def stage_of(number: int) -> Stage:
    return number // _ROUNDS_IN_A_STAGE + 2, number % _ROUNDS_IN_A_STAGE + 1
