"""What practice says."""

from ..practice.answers import MistakeKind, Start
from .voice import Phrase

CAVEAT = Phrase(
    "Fights are estimated from board strength, with no positions, abilities or augments.",
    "战斗结果按阵容强度估算，不模拟站位、技能和强化符文。",
)

# Each has a name and a task.
STARTS: dict[Start, tuple[Phrase, Phrase]] = {
    "game": (Phrase("Whole game", "完整对局"), Phrase("Play from 2-1 to the end.", "从 2-1 一直打到结束。")),
    "opener": (
        Phrase("Opener", "开局"),
        Phrase("Play stage 2: keep your HP up while you build a bank.", "打完第二阶段：一边保血量，一边攒经济。"),
    ),
    "reroll": (
        Phrase("Stage 3 reroll", "三阶段赌狗"),
        Phrase("Play {comp} through stage 3, and choose when to roll.", "用{comp}打完第三阶段，自己把握搜牌时机。"),
    ),
    "rolldown": (
        Phrase("4-2 roll-down", "4-2 大搜"),
        Phrase(
            "It is 4-2 and you are rich. Level, roll, and know when to stop.",
            "4-2 经济充足：升级、搜牌，并且及时收手。",
        ),
    ),
    "low_hp": (
        Phrase("Low HP", "残血"),
        Phrase("A loss or two would end your game. Last until 5-3.", "再输一两场就会出局，撑到 5-3。"),
    ),
    "nine": (
        Phrase("Going 9", "上九"),
        Phrase(
            "You are healthy at level 8 in stage 5. Roll here, or go to 9?",
            "五阶段八级，血量健康：原地搜牌，还是上九？",
        ),
    ),
    "board": (Phrase("Your board", "你的棋盘"), Phrase("Play on from your own board.", "从你自己的棋盘接着打。")),
    "replay": (
        Phrase("Replay", "重打"),
        Phrase("Play this turn again, and lose less.", "重打这个回合，争取少亏一点。"),
    ),
}
ANY_REROLL_COMP = Phrase("a reroll comp", "一套赌狗阵容")

# Each has a name and advice.
MISTAKES: dict[MistakeKind, tuple[Phrase, Phrase]] = {
    "fielding": (
        Phrase("Left strength on the bench", "强的弈子没上场"),
        Phrase(
            "Before each fight, fill every slot with the best that you own.", "每场战斗前，用手里最强的弈子填满人口。"
        ),
    ),
    "items": (
        Phrase("Items unused or misplaced", "装备没用或给错了"),
        Phrase("Build items early, on the units that use them best.", "尽早合成装备，给最能发挥的弈子。"),
    ),
    "missed_buy": (
        Phrase("Passed a unit worth buying", "漏买了该买的弈子"),
        Phrase("Check each shop for pairs and for better units.", "每次商店都看看有没有对子和更强的弈子。"),
    ),
    "selling": (
        Phrase("Sold a unit worth keeping", "卖掉了该留的弈子"),
        Phrase("Keep pairs and your comp's units unless you need the gold.", "不缺钱就留着对子和阵容里的弈子。"),
    ),
    "interest": (
        Phrase("Gave up interest", "丢了利息"),
        Phrase("Sell spare units when that reaches the next 10 gold.", "卖掉闲置弈子能凑到下一个 10 金币时就卖。"),
    ),
    "choice": (
        Phrase("Chose weaker units", "选了较弱的弈子"),
        Phrase(
            "Compare what each unit adds, traits included, with its price.", "连同羁绊一起，比较每个弈子的提升和价格。"
        ),
    ),
    "late_level": (
        Phrase("Levelled late", "升级太晚"),
        Phrase("Buy XP when one more unit is worth more than the gold.", "多上一个弈子比留着金币更值时，就买经验。"),
    ),
    "early_level": (
        Phrase("Bought XP too soon", "买经验太早"),
        Phrase("Buy XP when it reaches a level and leaves you a bank.", "能直接升级、又不伤经济时再买经验。"),
    ),
    "over_rolling": (
        Phrase("Rolled too much", "搜牌太多"),
        Phrase(
            "Roll when you have several upgrades to find, or must to survive.", "有多张牌要追，或不搜就会出局时再搜。"
        ),
    ),
    "under_rolling": (
        Phrase("Rolled too little", "该搜没搜"),
        Phrase(
            "Gold is worth nothing once you are out. Spend it while it helps.", "出局后金币一文不值，趁有用时花掉。"
        ),
    ),
}

RIVAL = Phrase("Rival {number}", "对手 {number}")
WON = Phrase("You beat {rival}.", "你战胜了{rival}。")
LOST = Phrase("You lost to {rival} and took {damage} damage.", "你输给了{rival}，掉了 {damage} 点血。")

NOTHING_TO_DO = Phrase("End the turn as it stands.", "保持现状，结束回合。")
BOUGHT = Phrase("bought {units}", "买了{units}")
SOLD = Phrase("sold {units}", "卖了{units}")
FIELDED = Phrase("fielded {units}", "上了{units}")
BENCHED = Phrase("benched {units}", "换下{units}")
GAVE = Phrase("gave {unit} {item}", "给{unit}装了{item}")
BOUGHT_XP = Phrase("bought XP", "买了经验")
LEVELLED = Phrase("went to level {level}", "升到 {level} 级")
REROLLED = Phrase("rerolled at {gold} gold", "在 {gold} 金币时刷新商店")
ENDED = Phrase("ended the turn with {gold} gold", "留着 {gold} 金币结束回合")
AND_THEN = Phrase("; ", "；")
SENTENCE = Phrase("{text}.", "{text}。")

NO_RULES = Phrase(
    "Set {set} has no shop odds or damage figures yet, so it cannot be played. Try `hexcoach update`.",
    "S{set} 还没有商店概率或伤害数据，无法练习。可以试试 `hexcoach update`。",
)
NO_REROLL_COMP = Phrase("Set {set} has no known reroll comp.", "S{set} 没有已知的赌狗阵容。")
TOO_MANY_UNITS = Phrase(
    "This board has more units than level {level} and the bench have room for.",
    "这个棋盘的弈子太多，{level} 级的人口和备战席放不下。",
)
NO_SUCH_TURN = Phrase(
    "Only a game's last turn and its costliest can be played again, and {stage} is not one of them.",
    "只有上一回合和损失最大的几个回合可以重打，{stage} 不在其中。",
)
NO_SUCH_GAME = Phrase("There is no practice game {game}.", "没有编号为 {game} 的练习对局。")
GAME_OVER = Phrase("This game is over.", "这局已经结束了。")
MOVED_ON = Phrase("This game has moved on in another window.", "这局在另一个窗口里已经有了新的操作。")
STORE_FAILED = Phrase(
    "{path} cannot be used, and is left as it is ({error}).", "无法使用 {path}，文件保持原样（{error}）。"
)
