"""What the odds look-up says."""

from ...answers import RollOdds
from ...game.gameset import Lang
from ..voice import Phrase


def percent(chance: float) -> str:
    """Rounding never turns a chance into a certainty, or into none."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if chance >= 0.995 else f"{chance:.0%}"


def odds_in_words(odds: RollOdds, lang: Lang) -> str:
    said = _CHANCE(lang, odds=odds, chance=percent(odds.chance))
    return said if odds.expected_gold is None else said + _ON_AVERAGE(lang, gold=round(odds.expected_gold))


_CHANCE = Phrase(
    "{chance} to find {odds.copies} × {odds.unit} with {odds.gold} gold at level {odds.level} "
    "(Set {odds.set}, {odds.left_in_pool} left in the pool).",
    "{odds.level} 级用 {odds.gold} 金币找到 {odds.copies} 张{odds.unit}的概率是 {chance}"
    "（第 {odds.set} 赛季，卡池剩 {odds.left_in_pool} 张）。",
)
_ON_AVERAGE = Phrase(" It takes {gold} gold on average, copies included.", "平均要花 {gold} 金币（含买牌）。")
GOLD_HEADING = Phrase("gold", "金币")
LEVEL_HEADING = Phrase("level {level}", "{level} 级")

ANY_UNIT = Phrase("a given {cost}-cost", "指定的 {cost} 费卡")
NO_SUCH_COST = Phrase("Set {set} has no {cost}-cost units.", "第 {set} 赛季没有 {cost} 费弈子。")
NOT_SOLD = Phrase("{unit} is a summon: no shop offers it.", "{unit}是召唤物，不会出现在商店里。")
NO_ODDS = Phrase(
    "Set {set}'s pack has no shop odds for level {level}.", "第 {set} 赛季的数据里没有 {level} 级的商店概率。"
)
TOO_MANY_HELD = Phrase(
    "There are only {size} copies of {unit}, so {held} cannot be held.",
    "{unit}一共只有 {size} 张，不可能被拿走 {held} 张。",
)
TOO_MANY_OTHERS = Phrase(
    "The other units of that cost have only {size} copies, so {held} cannot be held.",
    "同费的其他弈子一共只有 {size} 张，不可能被拿走 {held} 张。",
)
TOO_FEW_LEFT = Phrase("The pool has only {left} left.", "卡池里只剩 {left} 张。")
NOT_AT_LEVEL = Phrase("A level {level} shop has no {cost}-costs.", "{level} 级的商店不会出现 {cost} 费卡。")
ONCE_UNLOCKED = Phrase(
    "{unit} starts locked; these odds apply once it is unlocked.", "{unit}需要先解锁，以上是解锁后的概率。"
)
LOCKED_LEFT_OUT = Phrase(
    "Other locked units are left out of the pool; each that you unlock lowers the odds a little.",
    "其他未解锁的弈子不计入卡池；每多解锁一个，概率会略微降低。",
)
UNCONFIRMED = Phrase("This set's shop odds or pool sizes are unconfirmed.", "本赛季的商店概率或卡池数量尚未确认。")
