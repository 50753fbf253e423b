"""What the rolling agent and the odds look-up say."""

from ...answers import RollOdds
from ...game.gameset import Lang
from ..voice import Phrase, Rule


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

ODDS = Phrase(" Chance of {copies} more {unit}: {odds}.", "再找到 {copies} 张{unit}的概率：{odds}。")
ODDS_ONCE_UNLOCKED = Phrase(
    " Chance of {copies} {unit}, once unlocked: {odds}.", "解锁后找到 {copies} 张{unit}的概率：{odds}。"
)
IF_ROLL = Phrase("{chance} rolling now", "现在搜 {chance}")
IF_LEVEL = Phrase("{chance} at level {level}", "先上 {level} 级再搜 {chance}")
IF_LEVEL_FROM_NOTHING = Phrase("{chance} at level {level} (from 0 XP)", "先上 {level} 级再搜 {chance}（按 0 经验算）")
IF_SAVE = Phrase("{chance} after saving {rounds} rounds", "存 {rounds} 回合再搜 {chance}")
IF_WAIT = Phrase("{chance} next round", "下回合再搜 {chance}")
PACE = Phrase(" Be level {level} by {stage[0]}-{stage[1]}.", "最晚 {stage[0]}-{stage[1]} 上 {level} 级。")
ONE_LIFE = Phrase("At {hp} HP the next loss may end your game.", "只剩 {hp} 血，再输一场就可能出局。")
FEW_LIVES = Phrase("At {hp} HP, {losses} losses may end your game.", "只剩 {hp} 血，再输 {losses} 场就可能出局。")

_NO_LATER = Phrase(
    "Gold left at the end of a game is wasted. Within two losses of the end, interest no longer pays back.",
    "出局时剩下的金币毫无用处。离出局只差两场时，利息已经来不及回本。",
)
_LEVEL_SETS_ODDS = Phrase(
    "The level sets the shop's odds: players roll for 2-costs at level 6, 3-costs at 7, 4-costs at 8 and 5-costs at 9.",
    "等级决定商店概率：一般 6 级搜二费，7 级搜三费，8 级搜四费，9 级搜五费。",
)
_INTEREST_PAYS = Phrase(
    "A roll-down that misses costs the gold and its interest. While HP allows, a fuller bank buys a better chance.",
    "搜不到会同时损失金币和利息。血量允许时，多存几回合能换来更高的概率。",
)
_NOTHING_TO_ROLL_FOR = Phrase(
    "Once the units worth rolling for are upgraded, another unit on the board gains more than rerolls do.",
    "关键棋子都已升星后，多上一个棋子比继续刷新提升更大。",
)

ALL_IN = Rule(
    "all-in",
    "warning",
    Phrase(
        "{danger} Roll your {gold} gold now for {unit}.{odds}", "{danger}现在就把 {gold} 金币搜光，找{unit}。{odds}"
    ),
    _NO_LATER,
    "set 16\nstage 5-1 level 8 gold 44 hp 12\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
LEVEL_ALL_IN = Rule(
    "level-all-in",
    "warning",
    Phrase(
        "{danger} Go to level {level} and roll the other {gold} gold for {unit}.{odds}",
        "{danger}马上升 {level} 级，剩下的 {gold} 金币全部用来搜{unit}。{odds}",
    ),
    _NO_LATER,
    "set 16\nstage 5-1 level 7 xp 52 gold 50 hp 12\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
ANY_UPGRADE = Rule(
    "spend-now",
    "warning",
    Phrase(
        "{danger} Spend your gold now, on a level or on any upgrade that the shop shows.{odds}",
        "{danger}现在就把金币花掉，能升级就升级，能升星就升星。{odds}",
    ),
    _NO_LATER,
    "set 16\nstage 5-1 hp 12 gold 40\nKindred 2",
    section="economy",
    topic="gold",
)
LAST_STAND = Rule(
    "last-stand",
    "info",
    Phrase("{danger} Put everything that you have on the board.", "{danger}把手里的金币和装备都换成战力。"),
    _NO_LATER,
    "set 16\nstage 5-1 hp 12 gold 3\nKindred 2",
    section="economy",
    topic="gold",
)
ROLL_NOW = Rule(
    "roll-now",
    "info",
    Phrase("Roll now for {unit}, and stop when you hit.{odds}", "现在就搜{unit}，搜到就停。{odds}"),
    Phrase(
        "This level and this gold give a fair chance of the upgrade, and each round without it costs HP.",
        "当前等级和金币已有不错的概率搜到，每晚一回合都在掉血。",
    ),
    "set 16\nstage 4-2 level 8 gold 50 hp 60\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
LEVEL_AND_ROLL = Rule(
    "level-and-roll",
    "info",
    Phrase(
        "Go to level {level}, then roll the other {gold} gold for {unit}.{odds}",
        "先升 {level} 级，再用剩下的 {gold} 金币搜{unit}。{odds}",
    ),
    _LEVEL_SETS_ODDS,
    "set 16\nstage 4-2 level 7 xp 40 gold 62 hp 60\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
LEVEL_UP = Rule(
    "level-up",
    "info",
    Phrase(
        "Go to level {level} now and keep the rest of your gold.{odds}", "现在升 {level} 级，剩下的金币存着。{odds}"
    ),
    _LEVEL_SETS_ODDS,
    "set 16\nstage 3-2 level 5 xp 12 gold 40 hp 80\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
STABILISE = Rule(
    "stabilise",
    "info",
    Phrase(
        "Your HP will not last until you can roll for {unit}. Spend now on any upgrade that wins fights.{odds}",
        "血量撑不到搜{unit}的时候了。现在就花钱提质量，先稳住血。{odds}",
    ),
    Phrase(
        "Within four losses of the end, a board that wins now is worth more than the planned one later.",
        "离出局不到四场时，眼下能赢的阵容比以后的理想阵容更重要。",
    ),
    "set 16\nstage 3-5 level 6 gold 32 hp 35\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
SLOW_ROLL = Rule(
    "slow-roll",
    "info",
    Phrase(
        "Stay at level {level} and roll only the gold above 50 each round for {unit}.{odds}",
        "停在 {level} 级卡 50 利息，每回合用多出的金币慢搜{unit}。{odds}",
    ),
    _INTEREST_PAYS,
    "set 16\nstage 3-5 level 6 gold 54 hp 70\nAphelios 2 Infinity Edge, Last Whisper\nbench Aphelios 2",
    section="economy",
    topic="gold",
)
SAVE_GOLD = Rule(
    "save-gold",
    "info",
    Phrase("Save for now, and roll for {unit} with a fuller bank.{odds}", "先存钱，攒够了再搜{unit}。{odds}"),
    _INTEREST_PAYS,
    "set 16\nstage 4-2 level 8 gold 14 hp 70\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
SAVE_FOR_LEVEL = Rule(
    "save-for-level",
    "info",
    Phrase(
        "Save, and put gold above 50 into XP: {unit} is best rolled for at level {roll_level}.{pace}{odds}",
        "先存钱，超过 50 的部分买经验：{unit}到 {roll_level} 级再搜。{pace}{odds}",
    ),
    _LEVEL_SETS_ODDS,
    "set 16\nstage 3-5 level 6 gold 46 hp 70\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
SAVE_EARLY = Rule(
    "save-early",
    "hint",
    Phrase(
        "Do not roll yet. Buy pairs from the free shops, and let your gold earn interest.",
        "现在别搜牌。从自然刷新里留对子，存钱吃利息。",
    ),
    Phrase(
        "Early losses cost little HP, and gold that earns interest from stage 2 pays for the roll-down later.",
        "前期输了掉血不多，而从二阶段开始吃利息，后面才有钱大搜。",
    ),
    "set 16\nstage 2-2 level 4 gold 12 hp 95\nJhin 1\nShen 1",
    section="economy",
    topic="gold",
)
BOARD_DONE = Rule(
    "board-done",
    "info",
    Phrase("Nothing here is worth rolling for. Go to level {level}.", "现在没有值得搜的牌，升 {level} 级。"),
    _NOTHING_TO_ROLL_FOR,
    "set 16\nstage 5-1 level 8 xp 40 gold 50\nLux 2 Jeweled Gauntlet, Spear of Shojin\nGaren 2\nSwain 2",
    section="economy",
    topic="gold",
)
SAVE_FOR_NEXT = Rule(
    "save-for-next-level",
    "info",
    Phrase(
        "Nothing here is worth rolling for. Save for level {level}.",
        "现在没有值得搜的牌，存钱上 {level} 级。",
    ),
    _NOTHING_TO_ROLL_FOR,
    "set 16\nstage 5-1 level 8 gold 30\nLux 2 Jeweled Gauntlet, Spear of Shojin\nGaren 2\nSwain 2",
    section="economy",
    topic="gold",
)

ANY_UNIT = Phrase("a given {cost}-cost", "指定的 {cost} 费卡")
NO_SUCH_COST = Phrase("Set {set} has no {cost}-cost units.", "第 {set} 赛季没有 {cost} 费棋子。")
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
    "同费的其他棋子一共只有 {size} 张，不可能被拿走 {held} 张。",
)
TOO_FEW_LEFT = Phrase("The pool has only {left} left.", "卡池里只剩 {left} 张。")
NOT_AT_LEVEL = Phrase("A level {level} shop has no {cost}-costs.", "{level} 级的商店不会出现 {cost} 费卡。")
ONCE_UNLOCKED = Phrase(
    "{unit} starts locked; these odds apply once it is unlocked.", "{unit}需要先解锁，以上是解锁后的概率。"
)
LOCKED_LEFT_OUT = Phrase(
    "Other locked units are left out of the pool; each that you unlock lowers the odds a little.",
    "其他未解锁的棋子不计入卡池；每多解锁一个，概率会略微降低。",
)
UNCONFIRMED = Phrase("This set's shop odds or pool sizes are unconfirmed.", "本赛季的商店概率或卡池数量尚未确认。")
