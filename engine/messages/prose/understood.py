"""How an answer says what was understood, and what was not."""

from ...questions.query import Kind, Noun, Order, Want, Zone
from ...report import Style
from ..voice import Phrase

UNDERSTOOD = Phrase("Understood: {parts} (Set {set}).", "理解为：{parts}（第 {set} 赛季）。")
BY_THE_MODEL = Phrase("The model read this as: {parts} (Set {set}).", "模型理解为：{parts}（第 {set} 赛季）。")
TAKEN_FOR = Phrase(
    "Did you mean {name} by “{written}”? The answer assumes so.", "“{written}”是指{name}吗？以下按{name}回答。"
)
PART_GAP = Phrase("; ", "；")
ABOUT = Phrase("{want}: {about}", "{want}：{about}")

WANTS: dict[Want, Phrase] = {
    "items": Phrase("items", "装备"),
    "holders": Phrase("who should hold an item", "装备给谁"),
    "early_holders": Phrase("early item holders", "前期装备打工人选"),
    "comps": Phrase("comps", "阵容"),
    "styles": Phrase("reroll, fast 8 and fast 9 side by side", "追三、速八和速九的对比"),
    "units": Phrase("units", "弈子"),
    "partners": Phrase("units to play alongside", "搭配的弈子"),
    "traits": Phrase("traits", "羁绊"),
    "record": Phrase("results", "战绩"),
    "stars": Phrase("results by stars", "各星级的战绩"),
    "comparison": Phrase("a comparison", "对比"),
    "trend": Phrase("what changed", "变化"),
    "guide": Phrase("how to play a comp", "阵容玩法"),
    "lineup": Phrase("a comp's units", "阵容的弈子"),
    "early_board": Phrase("a comp's boards by level", "阵容各等级的过渡"),
    "late_board": Phrase("a comp's final board and flex units", "阵容的成型和可替换弈子"),
    "leads": Phrase("a comp's carries, tanks and their items", "阵容的主C、主坦和装备"),
    "layout": Phrase("positioning", "站位"),
    "contest": Phrase("results when contested", "有同行时的战绩"),
    "timing": Phrase("when to roll", "搜牌时机"),
    "odds": Phrase("roll odds", "搜牌概率"),
    "shop_odds": Phrase("shop odds", "商店概率"),
    "pool": Phrase("the pool", "卡池"),
    "copies": Phrase("copies for each star", "升星所需张数"),
    "xp": Phrase("the XP and gold to level", "升级所需经验和金币"),
    "pace": Phrase("when to level", "升级节奏"),
    "interest": Phrase("interest", "利息"),
    "streaks": Phrase("streaks", "连胜和连败"),
    "income": Phrase("income and prices", "收入和花费"),
    "damage": Phrase("HP lost in a fight", "输一场掉的血"),
    "sale": Phrase("what a unit sells for", "弈子售价"),
    "rounds": Phrase("the rounds of augments, carousels and monsters", "强化符文、选秀和野怪的回合"),
    "gold_advice": Phrase("whether to roll, level or save", "该搜牌、升级还是存钱"),
    "item_rules": Phrase("how items are held and what stacks", "装备的携带和叠加规则"),
    "trait_rules": Phrase("how traits are counted", "羁绊的计数规则"),
    "scaling": Phrase("AD or AP", "物理还是法系"),
    "stats": Phrase("combat stats", "战斗数值"),
    "glossary": Phrase("what a term means", "术语的意思"),
    "team_size": Phrase("how many units can be fielded", "能上场几个弈子"),
    "bench": Phrase("how the bench works", "备战席的规则"),
    "unlocking": Phrase("how unlocks work", "解锁的规则"),
    "shop": Phrase("how the shop works", "商店的规则"),
    "item_sources": Phrase("where items come from", "装备的来源"),
    "slamming": Phrase("whether to build items or hold components", "散件该合还是该留"),
    "item_order": Phrase("whose items come first", "装备先给谁"),
    "pivoting": Phrase("when to choose or change a comp", "何时定阵容、换阵容"),
    "placing": Phrase("positioning in general", "站位的一般原则"),
    "stages": Phrase("how a game goes", "一局游戏的流程"),
    "carousel": Phrase("how the carousel works", "选秀的规则"),
    "scouting": Phrase("how to scout", "怎么观察对手"),
    "strategy": Phrase("the usual plan for a game", "一局的常规思路"),
    "profile": Phrase("an overview", "概况"),
    "recipe": Phrase("recipes", "合成"),
    "unlock": Phrase("unlocks", "解锁"),
    "ability": Phrase("what it does", "技能或效果"),
    "unit_facts": Phrase("cost, traits and role", "费用、羁绊和定位"),
    "trait_facts": Phrase("a trait's tiers and units", "羁绊的档位和弈子"),
    "unit_list": Phrase("a list of units", "弈子列表"),
    "item_list": Phrase("a list of items", "装备列表"),
    "board_plan": Phrase("what to do with your board", "你的棋盘该怎么操作"),
    "board_gold": Phrase("what to do with your gold", "你的金币该怎么花"),
    "board_sell": Phrase("whom to sell", "该卖谁"),
    "board_level": Phrase("whether and when you can level", "你能不能升级、何时能升"),
    "board_timing": Phrase("when and at what level you should roll", "你该何时、在几级搜牌"),
    "board_upgrade": Phrase("whom to roll for", "该搜谁"),
    "board_streak": Phrase("your streak", "你的连胜或连败"),
    "board_income": Phrase("your income and interest", "你的收入和利息"),
    "board_interest": Phrase("selling for interest", "卖牌吃利息"),
    "board_weakest": Phrase("your weakest unit", "你最弱的弈子"),
    "board_best": Phrase("your strongest unit", "你最强的弈子"),
    "board_buy": Phrase("whom to buy", "该买谁"),
    "board_units": Phrase("whom to swap in or out", "该换上谁、换下谁"),
    "board_fit": Phrase("whether it suits your board", "是否适合你的棋盘"),
    "board_slot": Phrase("whom to add in your next slot", "下一个位置加谁"),
    "board_holder": Phrase("which of them should hold the items", "装备该给其中的谁"),
    "board_stand_in": Phrase("who on your board can hold a unit's items", "场上谁能代持装备"),
    "board_carousel": Phrase("which component to take", "该拿哪个散件"),
    "board_outlook": Phrase("where you can finish", "你这局能拿什么名次"),
    "board_hp": Phrase("how long your HP lasts", "你的血量还能撑多久"),
    "board_matchup": Phrase("your board against your opponents'", "你和对手的强弱"),
    "board_items": Phrase("your board's items", "你的棋盘的装备"),
    "board_layout": Phrase("your board's positioning", "你的棋盘的站位"),
    "board_comp": Phrase("comps for your board", "你的棋盘适合的阵容"),
    "board_strength": Phrase("how strong your board is", "你的棋盘的强度"),
    "board_traits": Phrase("your board's traits", "你的棋盘的羁绊"),
    "board_roles": Phrase("your carry and front line", "你的主C和前排"),
    "board_lobby": Phrase("your opponents", "你的对手"),
    "notes": Phrase("your notes", "你的笔记"),
    "counters": Phrase("counters", "克制关系"),
    "augments": Phrase("augments", "强化符文"),
    "openers": Phrase("what is strong early", "前期什么强"),
    "skill": Phrase("difficulty or rank", "难度或段位"),
    "open": Phrase("an open question", "开放性问题"),
}
# By order, and whether it is reversed.
ORDERS: dict[Order, tuple[Phrase, Phrase]] = {
    "best": (Phrase("best first", "从好到差"), Phrase("worst first", "从差到好")),
    "played": (Phrase("most played first", "登场率从高到低"), Phrase("least played first", "登场率从低到高")),
    "wins": (Phrase("highest win rate first", "吃鸡率从高到低"), Phrase("lowest win rate first", "吃鸡率从低到高")),
    "top4": (Phrase("highest top-4 rate first", "前四率从高到低"), Phrase("lowest top-4 rate first", "前四率从低到高")),
    "sleeper": (
        Phrase("the best of the less played", "冷门里最好的"),
        Phrase("the worst of the less played", "冷门里最差的"),
    ),
    "overrated": (
        Phrase("the best of the most played", "热门里最好的"),
        Phrase("the worst of the most played", "热门里最差的"),
    ),
    "rising": (Phrase("rising", "上升的"), Phrase("rising", "上升的")),
    "falling": (Phrase("falling", "下降的"), Phrase("falling", "下降的")),
}
KINDS: dict[Kind, Phrase] = {
    "emblem": Phrase("emblems", "纹章"),
    "artifact": Phrase("artifacts", "神器"),
    "radiant": Phrase("radiant", "光明装备"),
    "component": Phrase("components", "散件"),
    "tank": Phrase("tank", "坦克"),
    "carry": Phrase("carry", "输出"),
    "ad": Phrase("AD", "物理"),
    "ap": Phrase("AP", "法系"),
    "antiheal": Phrase("anti-heal", "重伤"),
    "armor_shred": Phrase("armor shred", "护甲击碎"),
    "resist_shred": Phrase("magic resist shred", "魔抗击碎"),
    "mana": Phrase("mana", "回蓝"),
    "speed": Phrase("attack speed", "攻速"),
    "sustain": Phrase("sustain", "续航"),
}
STYLES: dict[Style, Phrase] = {
    "reroll": Phrase("reroll", "追三"),
    "fast8": Phrase("fast 8", "速八"),
    "fast9": Phrase("fast 9", "速九"),
}
NOUNS: dict[Noun, Phrase] = {"comp": WANTS["comps"], "unit": WANTS["units"], "item": WANTS["items"]}
ZONES: dict[Zone, Phrase] = {"bench": Phrase("on the bench", "备战席"), "shop": Phrase("in the shop", "商店")}
AGAINST = Phrase("against an opponent", "针对对手")
ANY_STARRED = Phrase("{star}-star", "{star} 星")
WITHOUT = Phrase("without {names}", "不含{names}")
LOCKED = {True: Phrase("to be unlocked", "需要解锁"), False: Phrase("no unlock to depend on", "不依赖解锁")}
EARLY = Phrase("early in the game", "前期")
MISSING = Phrase("the chance to miss", "搜不到的概率")
FIGURES = {
    "cost": Phrase("{n}-cost", "{n} 费"),
    "without_cost": Phrase("no {n}-cost to depend on", "不依赖 {n} 费"),
    "levels": Phrase("level {n}", "{n} 级"),
    "gold": Phrase("{n} gold", "{n} 金币"),
    "floor": Phrase("stopping at {n} gold", "搜到剩 {n} 金币"),
    "rolls": Phrase("{n} rerolls", "刷新 {n} 次"),
    "copies": Phrase("{n} to find", "要找 {n} 张"),
    "owned": Phrase("{n} owned", "已有 {n} 张"),
    "taken": Phrase("{n} taken", "别人拿了 {n} 张"),
    "stage": Phrase("stage {n}", "阶段 {n}"),
    "hp": Phrase("{n} HP", "{n} 血"),
    "streak": Phrase("a streak of {n}", "连续 {n} 场"),
    "limit": Phrase("the first {n}", "前 {n} 个"),
    "patch": Phrase("patch {n}", "{n} 版本"),
    "region": Phrase("region {n}", "{n} 服务器"),
}

QUOTED = Phrase("“{text}”", "“{text}”")
UNKNOWN = Phrase(
    "Not understood: {words}. Set {set} has no such unit, item or trait, and hexcoach knows no such word.",
    "没有理解：{words}。第 {set} 赛季没有这样的弈子、装备或羁绊，hexcoach 也不认识这个说法。",
)
PERHAPS = Phrase("Did you mean {choices}?", "你是指{choices}吗？")
WHICH_ONE = Phrase("“{name}” could be {choices}. Which do you mean?", "“{name}”可能是{choices}，你指哪一个？")
UNUSED = Phrase("Not understood: how {words} fits the rest of the question.", "没有理解：{words}和问题其余部分的关系。")
UNCLEAR = Phrase("Not understood: what the question asks for.", "没有理解：这个问题想问什么。")
NEAREST = Phrase(
    "The rest reads as: {parts}. If that is what you want, ask again without those words, or in plainer ones.",
    "其余部分像是在问：{parts}。如果正是此意，去掉这些词或换个说法再问一次。",
)
PERHAPS_ASKED = Phrase(
    "It may be: {parts}. If so, ask again as in the examples.",
    "可能是在问：{parts}。如果是，请参照下面的例子再问一次。",
)
SET_ASIDE = Phrase("Not taken into account: {words}.", "未考虑：{words}。")
UNANSWERED = Phrase(
    "Not read: {words}. If the answer leaves that open, ask it on its own and name what it is about.",
    "未读懂：{words}。如果下面没有答到，请单独再问，并写明问的是谁。",
)
WHAT_TO_ASK = Phrase("You can ask about", "可以这样问")
EXAMPLES = (
    Phrase(
        "Items: best items for {unit}; who holds {item}; best artifact",
        "装备：{unit}出什么装备；{item}给谁；最好的神器",
    ),
    Phrase(
        "Comps: best reroll comps; comps without {unit}; how to play {unit}",
        "阵容：最强的赌狗阵容；不带{unit}的阵容；{unit}怎么玩",
    ),
    Phrase(
        "Results: is {item} good on {unit}; 2-star or 3-star {unit}; what is rising",
        "战绩：{unit}带{item}好吗；二星还是三星{unit}；哪些阵容在涨",
    ),
    Phrase(
        "Odds and rules: odds of 2-star {unit} at level 8 with 40 gold; XP to level 9",
        "概率和规则：8 级 40 金币搜到二星{unit}的概率；升 9 级要多少经验",
    ),
    Phrase("Facts: what does {item} build from; {unit}'s traits", "资料：{item}怎么合成；{unit}是什么羁绊"),
    Phrase("With a board: should I roll or level; who should I sell", "附上棋盘：该搜牌还是升级；该卖谁"),
)
