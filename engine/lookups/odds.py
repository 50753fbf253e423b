"""The odds look-up: one unit, with or without a board."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from ..answers import OddsCurve, RollOdds
from ..errors import Refusal
from ..game.board import Board
from ..game.gameset import GameSet, Lang
from ..game.odds import REROLL, Hunt, hunt, shop_percent, tier
from ..game.pack import Unit
from ..messages.findings import rolling as say
from ..messages.punctuation import SPACE
from ..reading.names import find_unit, game_of
from ..reading.reader import read_board

_COST = re.compile(r"(\d)[- ]?(?:cost|费卡?)?", re.IGNORECASE)
_CURVE_GOLD = 100


def roll_odds(
    games: Mapping[int, GameSet],
    unit: str,
    set: int | None,
    lang: Lang,
    level: int,
    gold: int = 50,
    copies: int = 1,
    owned: int = 0,
    taken: int = 0,
    others_taken: int = 0,
    board: Board | str | None = None,
) -> RollOdds:
    """`unit` is a name or a cost. `owned` and `taken` are its copies out of the pool; `others_taken`, its tier's.

    A board says which other units are held, and which are unlocked.
    """
    team = None if board is None else read_board(board, games, lang, set).team
    game, found, name = _unit(games, unit, team.game.number if team else set, lang)
    rules = game.rules
    if level not in rules.shop_odds or not rules.pool:
        raise Refusal("no_odds", say.NO_ODDS(lang, set=game.number, level=level))
    if owned + taken > (size := rules.pool[tier(found.cost) - 1]):
        raise Refusal("bad_request", say.TOO_MANY_HELD(lang, size=size, unit=name, held=owned + taken))
    held = Counter(team.copies) + Counter(team.taken) if team else Counter()
    unlocked = [*team.unlocked, *team.copies, *[each.id for each in team.shop]] if team else []
    unlocked += [found.id] * bool(owned)
    wanted = hunt(game, found, copies, {**held, found.id: owned + taken}, unlocked)
    if others_taken > wanted.pool - wanted.left:
        raise Refusal("bad_request", say.TOO_MANY_OTHERS(lang, size=wanted.pool - wanted.left, held=others_taken))
    wanted = replace(wanted, pool=wanted.pool - others_taken)
    expected = wanted.expected_gold(rules, level)
    budgets = sorted({*range(0, max(gold, _CURVE_GOLD) + 1, REROLL), gold})
    return RollOdds(
        set=game.number,
        unit=name,
        cost=found.cost,
        level=level,
        copies=copies,
        left_in_pool=wanted.left,
        gold=gold,
        chance=round(wanted.chance(rules, level, gold), 6),
        expected_gold=None if expected is None else round(expected, 1),
        curves=[
            OddsCurve(each, [(budget, round(wanted.chance(rules, each, budget), 6)) for budget in budgets])
            for each in (level, level + 1)
            if each in rules.shop_odds
        ],
        caveat=SPACE[lang].join(_caveats(game, found, wanted, level, unlocked, lang)),
    )


def _unit(games: Mapping[int, GameSet], text: str, set: int | None, lang: Lang) -> tuple[GameSet, Unit, str]:
    if given := _COST.fullmatch(unicodedata.normalize("NFKC", text).strip()):
        game, cost = game_of(games, set, lang), int(given[1])
        units = [unit for unit in game.shop_units if unit.cost == cost]
        if not units:
            raise Refusal("unknown_unit", say.NO_SUCH_COST(lang, set=game.number, cost=cost))
        return game, min(units, key=lambda unit: unit.locked), say.ANY_UNIT(lang, cost=cost)
    game, unit = find_unit(games, text, set, lang)
    name = game.names[lang][unit.id]
    if unit.summon:
        raise Refusal("unknown_unit", say.NOT_SOLD(lang, unit=name))
    return game, unit, name


def _caveats(game: GameSet, unit: Unit, wanted: Hunt, level: int, unlocked: list[str], lang: Lang) -> Iterator[str]:
    if wanted.left < wanted.copies:
        yield say.TOO_FEW_LEFT(lang, left=wanted.left)
    elif not shop_percent(game.rules, level, unit.cost):
        yield say.NOT_AT_LEVEL(lang, level=level, cost=unit.cost)
    else:
        if unit.locked and unit.id not in unlocked:
            yield say.ONCE_UNLOCKED(lang, unit=game.names[lang][unit.id])
        locked = [other for other in game.shop_units if other.locked and other.id not in (unit.id, *unlocked)]
        if any(tier(other.cost) == tier(unit.cost) for other in locked):
            yield say.LOCKED_LEFT_OUT(lang)
        if any(field.startswith(("shop_odds", "pool")) for field in game.rules.unconfirmed):
            yield say.UNCONFIRMED(lang)
