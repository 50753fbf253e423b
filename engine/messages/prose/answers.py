"""What the answers to questions say."""

from ...questions.query import Kind
from ..voice import Phrase

RESULTS = Phrase(
    "average place {it.avg_place:.2f}, top 4 in {it.top4:.0%} and first in {it.win:.0%} of {it.games:,} games.",
    "平均名次 {it.avg_place:.2f}，前四率 {it.top4:.0%}，吃鸡率 {it.win:.0%}（{it.games:,} 场）。",
)
PLACE_ONLY = Phrase(
    "average place {it.avg_place:.2f} in {it.games:,} games.", "平均名次 {it.avg_place:.2f}（{it.games:,} 场）。"
)
PLAYED = Phrase("Played on {share:.1%} of boards.", "登场率 {share:.1%}。")
NO_GAMES = Phrase("no games with that are on record.", "没有这样的对局记录。")
BETTER = Phrase("Like for like, it places {places:.2f} better.", "同等条件下名次好 {places:.2f}。")
WORSE = Phrase("Like for like, it places {places:.2f} worse.", "同等条件下名次差 {places:.2f}。")
ALIKE = Phrase("Like for like, it makes no clear difference.", "同等条件下没有明显差别。")
AHEAD = Phrase(
    "{name} does better, by {places:.2f} places like for like.", "同等条件下{name}更好，名次领先 {places:.2f}。"
)
AHEAD_RAW = Phrase(
    "{name} places {places:.2f} better on average. A plain average flatters what only strong games reach.",
    "{name}的平均名次领先 {places:.2f}。这是原始平均值，只有顺风局才凑得出的东西会显得更好。",
)
TOO_CLOSE = Phrase("The difference is within chance.", "差别在误差范围内。")
LEADS_IN = Phrase("{name} comes first by that measure.", "按这个指标，{name}排在前面。")
SCOPE = Phrase("{source}; patch {patch}", "{source}；{patch} 版本")
NEWEST_CHANGES_ONLY = Phrase(
    "hexcoach compares only the newest patch with the one before, over all regions.",
    "hexcoach 只能对比最新版本和上一个版本，且不分服务器。",
)
NOTHING_FITS = Phrase("Nothing with enough games fits that.", "没有符合条件且对局足够的结果。")
NO_MATCHES = Phrase(
    "There are no Set {set} matches here to measure that. “hexcoach crawl” fetches some.",
    "这里还没有第 {set} 赛季的对局，无法统计。可以用“hexcoach crawl”抓取对局。",
)
NEEDS_MATCHES = Phrase(
    "the stored answers do not cover that. It needs matches of your own, which “hexcoach crawl” fetches.",
    "内置的统计里没有这一项，需要你自己的对局数据，可以用“hexcoach crawl”抓取。",
)
UNPROVEN = Phrase(
    "There are no Set {set} matches here yet, so this is a start, not a result. Add some with “hexcoach crawl”.",
    "这里还没有第 {set} 赛季的对局，以上只是推算，不是战绩。可以用“hexcoach crawl”抓取对局。",
)

BUILDS = Phrase("Builds for {name}", "{name}的出装")
USUAL_BUILDS = Phrase("The usual builds for {name}", "{name}的常见出装")
SINGLE_ITEMS = Phrase("Single items on {name}", "{name}的单件装备")
USUAL_BUILD = Phrase("The usual build", "常见出装")
SUGGESTED_ITEMS = Phrase("Items that suit {name}", "适合{name}的装备")
ALL_STARS = Phrase(
    "Too few games have it at those stars, so these are of all stars.", "该星级的对局太少，以下是所有星级的数据。"
)
IN_ANY_COMP = Phrase("These are of the unit in any comp.", "以上是该弈子在所有阵容里的数据。")
FROM_PARTS = Phrase("Made from {parts}.", "由{parts}合成。")
COMPONENTS_FOR = Phrase("Components of {name}'s usual build", "{name}常见出装所需的散件")
IN_ITS_PLACE = Phrase("What {unit}, who holds {item} most, builds without it", "最常带{item}的{unit}不带它时的出装")
HOLDERS_OF = Phrase("Who holds {name}", "{name}给谁")
USUAL_HOLDERS = Phrase(
    "Who holds {name} most often, each against its other holders", "最常带{name}的弈子（与其他携带者相比）"
)
BEST_HOLDERS = Phrase("Who gains most from {name}", "带{name}收益最大的弈子")
BY_USE = Phrase("The usual choices", "常用的选择")
PARTS_BY_USE = Phrase("By how often they end up in finished items", "按合进成装的次数排序")
NO_PICKS = Phrase(
    "hexcoach cannot say which component is best to take: matches record no carousel picks. Name your carry, or add "
    "your board, for the ones that you need.",
    "hexcoach 无法判断先拿哪个散件最好：对局不记录选秀。说出你的主C或附上棋盘，可以列出你需要的散件。",
)
FIELDED_WITH = Phrase("Most often fielded with {name}", "最常和{name}一起上场的弈子")
EARLY_HOLDERS = Phrase(
    "Until you find {unit}, its items can go on {holders}.", "找到{unit}之前，装备可以先给{holders}。"
)
OWN_HOLDER = Phrase("{unit} is found early, so it can hold its own items.", "{unit}前期就能找到，装备直接给它即可。")
NO_HOLDER = Phrase("No cheaper unit is built like {unit}.", "没有出装与{unit}相近的低费弈子。")
STAR_CAVEAT = Phrase(
    "More stars come with longer games, which flatters them.", "星级越高通常活得越久，名次会因此显得更好。"
)

NO_COMP = Phrase("No comp of the tier list fits that.", "阵容榜里没有符合条件的阵容。")
COMP_UNITS = Phrase("Units: {units}.", "弈子：{units}。")
LINE_UP = Phrase("The line-up", "完整阵容")
ANY_ROLE = Phrase(
    "These figures are of every board that fields the unit, in any role.", "以上是该弈子所有上场对局的数据，不分定位。"
)
NO_TOUGHNESS = Phrase(
    "Matches record no damage taken, so this goes by final places and cannot say which is tankier.",
    "对局不记录承伤，无法判断谁更肉，以下只比较最终名次。",
)
NOT_A_CARRY = Phrase("No comp of the tier list has {unit} as a carry.", "阵容榜里没有让{unit}当C位的阵容。")
NO_COMP_OF_ITS_OWN = Phrase(
    "No comp of the tier list is built on {name}, so these are all boards with it.",
    "阵容榜里没有以{name}为核心的阵容，以下是所有带它的对局。",
)
LED_BY = Phrase("As the main carry", "作为主C")
TO_REACH = Phrase(
    "For {count} {trait}, field that many of these. All of them together give {most}, and each emblem 1 more.",
    "{count} {trait}从下列弈子里凑。全部上场是 {most}，每个纹章再加 1。",
)
NEEDS_UNLOCK = Phrase("Must be unlocked", "需要解锁")
SAFEST = Phrase("The comps that reach the top 4 most often", "前四率最高的阵容")
STYLE_RESULTS = Phrase(
    "average place {place:.2f} in {games:,} games. Its best comp is {best}.",
    "平均名次 {place:.2f}（{games:,} 场），最好的是{best}。",
)
STYLE_CAVEAT = Phrase(
    "A plain average flatters the styles that only strong games reach.",
    "这是原始平均值，只有顺风局才玩得成的玩法会显得更好。",
)
SHALLOWER = Phrase(
    "No comp of the tier list usually fields {asked} {trait}. The nearest has {count}.",
    "阵容榜里没有常规开 {asked} {trait}的阵容，最接近的一套是 {count}。",
)
COMP_STYLE = Phrase("Style: {style}.", "玩法：{style}。")
GOES_INTO = Phrase("{parts} for {unit}'s {item}", "{parts}可用于{unit}的{item}")
HELD_BY = Phrase("{item} for {unit}", "{item}给{unit}")
DEEPENS = Phrase("{item} for {count} {trait}", "{item}可开 {count} {trait}")
COMPS_WITH = Phrase("Comps with {name}", "带{name}的阵容")
USES = Phrase("Uses: {uses}.", "用途：{uses}。")
SEEN_IN = Phrase("Comps in which {name} is most often seen", "最常用到{name}的阵容")
THE_COMP = Phrase("The comp {name}", "阵容：{name}")
CORE, FLEX = Phrase("Core", "核心"), Phrase("Flexible", "可替换")
ALSO_FIELDED = Phrase("Also fielded", "其他常见弈子")
LEAD = {"carry": Phrase("Carry {unit}", "主C {unit}"), "tank": Phrase("Tank {unit}", "主坦 {unit}")}
EMBLEMS = Phrase("Emblems", "纹章")
AT_LEVEL = Phrase("Level {level}", "{level} 级")
ROWS = (
    Phrase("Front row", "第一排"),
    Phrase("Second row", "第二排"),
    Phrase("Third row", "第三排"),
    Phrase("Back row", "最后一排"),
)
IN_COLUMN = Phrase("{unit} (hex {column} from the left)", "{unit}（左起第 {column} 格）")
SUGGESTION = Phrase(
    "This is hexcoach's suggestion, as matches record only final boards.",
    "对局只记录最终阵容，以上是 hexcoach 的建议。",
)
NOT_CONTESTED_DATA = Phrase("No matches here show how it does when contested.", "没有对局可以统计它有同行时的表现。")
TOO_FEW_GAMES = Phrase("too few games to say.", "对局太少，无法判断。")
PIVOT_DEPENDS = Phrase(
    "Whether to pivot depends on what you hold: add your board, and hexcoach names the nearest other comp.",
    "要不要换阵容取决于你手里的牌：附上棋盘，hexcoach 会给出最接近的其他阵容。",
)
SIMILAR = Phrase("Other comps that fit: {names}.", "其他符合的阵容：{names}。")

MISS = Phrase("The chance to miss is {chance}.", "搜不到的概率是 {chance}。")
PER_SHOP = Phrase("One shop shows at least one in {chance} of cases.", "单次刷新至少出现一张的概率是 {chance}。")
ASSUMED_GOLD = Phrase("You gave no gold, so this assumes {gold}.", "问题里没有金币数，这里按 {gold} 金币计算。")
ASSUMED_LEVELS = Phrase("You gave no level, so here are the usual ones.", "问题里没有等级，这里列出常见的几个等级。")
ALREADY_THERE = Phrase("You already have the copies for that {unit}.", "你手里的{unit}已经够了。")
SHOP_BOUGHT = Phrase("This is once you have bought those in your shop.", "这是买下商店里现有的之后的结果。")
EACH_ALONE = Phrase("Each chance is for that unit alone.", "每个概率都只针对那一个弈子。")
GOLD_TO_FIND = Phrase(
    "{copies} × {unit} takes about {gold:.0f} gold, copies included.",
    "找到 {copies} 张{unit}平均约需 {gold:.0f} 金币（含买牌）。",
)
CHEAPEST_AT = Phrase(
    "Leaving the XP aside, rolling is cheapest at level {level}.", "不算升级的钱，{level} 级搜最便宜。"
)
COST_BY_LEVEL = Phrase("What rolling costs at each level, with none taken", "没有同行时各等级搜牌的花费")
SLOT_ODDS = Phrase("The chance for each shop slot", "商店每一格的概率")
COST_ODDS = Phrase("{cost}-cost {percent}%", "{cost} 费 {percent}%")
POOL = Phrase("{copies} copies of each, and {units} different units.", "每个弈子 {copies} 张，共 {units} 种。")
POOL_OF = Phrase("a {cost}-cost, with {copies} copies in the pool.", "{cost} 费，卡池里共 {copies} 张。")
BACK_TO_POOL = Phrase(
    "All players share the pool. Units go back into it when they are sold or their owner is knocked out.",
    "所有玩家共用卡池。弈子被卖掉或其主人出局后回到卡池。",
)
LOCKED_OUT_OF_POOL = Phrase(
    "A locked unit is not among those that your shop draws from until you unlock it.", "未解锁的弈子不计入你的卡池。"
)
POOL_LEFT = Phrase("With {held} held, {left} are left.", "已被拿走 {held} 张，还剩 {left} 张。")
COPIES = Phrase(
    "A 2-star unit takes {two} copies, and a 3-star takes {three}.", "二星需要 {two} 张，三星需要 {three} 张。"
)
COPIES_PRICE = Phrase(
    "At {cost} gold each, that is {two} and {three} gold.", "每张 {cost} 金币，分别是 {two} 和 {three} 金币。"
)
XP_STEP = Phrase("Level {low} to {high}", "{low} 级升 {high} 级")
XP = Phrase("{xp} XP, or {gold} gold from none.", "需要 {xp} 经验，从零买起是 {gold} 金币。")
XP_RULE = Phrase(
    "{price} gold buys {price} XP, and each round gives {free} XP free.",
    "{price} 金币买 {price} 经验，每回合另送 {free} 经验。",
)
INTEREST = Phrase(
    "Each {step} gold that you hold pays 1 interest a round, up to {most} at {bank} gold.",
    "每存 {step} 金币，每回合有 1 利息，{bank} 金币时封顶，为 {most}。",
)
INTEREST_ON = Phrase("{gold} gold pays {interest} interest.", "{gold} 金币的利息是 {interest}。")
STREAK = Phrase(
    "A streak of {length} or more pays {gold} gold a round, in wins or losses.",
    "连胜或连败达到 {length} 场，每回合多 {gold} 金币。",
)
STREAK_OF = Phrase("A streak of {length} pays {gold} gold a round.", "连续 {length} 场，每回合多 {gold} 金币。")
STREAK_TEMPO = Phrase(
    "On a win streak, level early if one more unit keeps it going. On a loss streak, save and level as usual.",
    "连胜时，如果多上一个弈子能保住连胜，就提前升级。连败时存钱，按常规节奏升级。",
)
INCOME = Phrase(
    "From 2-2 each round pays {base} gold, and a win 1 more.", "从 2-2 起每回合基础收入 {base} 金币，获胜另加 1。"
)
REROLL = Phrase("A reroll costs {gold} gold.", "刷新一次商店 {gold} 金币。")
STAGE = Phrase("Stage {stage}", "第 {stage} 阶段")
DAMAGE = Phrase(
    "a loss costs {hp} HP, and 1 more for each enemy left standing.", "输一场掉 {hp} 血，对方每存活一个弈子再加 1。"
)
LOSSES_LEFT = Phrase(
    "At {hp} HP, about {losses} losses in a row would end the game.", "{hp} 血时，大约再连输 {losses} 场就会出局。"
)
SALE = Phrase("{star}-star sells for {gold}", "{star} 星卖 {gold} 金币")
ROUNDS = (
    Phrase("Augments come at 2-1, 3-2 and 4-2.", "强化符文在 2-1、3-2 和 4-2。"),
    Phrase(
        "From stage 2, each stage has 7 rounds: the fourth is the carousel, and the seventh is against monsters.",
        "从第 2 阶段起，每个阶段有 7 个回合：第 4 回合选秀，第 7 回合打野怪。",
    ),
)
DUE_BY = Phrase("Unless you reroll, reach level {level} by {stage}.", "不追三的话，最迟 {stage} 升到 {level} 级。")
USUAL_LEVEL = Phrase("At {stage}, most players are level {level} or more.", "{stage} 一般至少 {level} 级。")
ANY_CARRY = Phrase("carries", "主力弈子")
DISPUTED = Phrase("The sources for this set disagree on these figures.", "这个赛季的这些数字，各来源说法不一。")
NOT_IN_PACK = Phrase("hexcoach lacks those rules for Set {set}.", "hexcoach 未收录第 {set} 赛季的这项规则。")
DEPENDS_ON_BOARD = Phrase(
    "That depends on your units and HP: add your board, and hexcoach works it out. In general:",
    "这取决于你的弈子和血量：附上棋盘，hexcoach 可以具体计算。一般来说：",
)
WHEN_TO_ROLL = Phrase(
    "Keep 50 gold for interest while you can. Roll at the level where your carry's cost is common, or sooner if you "
    "are losing badly.",
    "能存就存到 50 吃满利息。到了主C费用出现率高的等级再搜；掉血太快时提前搜。",
)

UNIT_COUNT = Phrase("{count} in all", "共 {count} 个")
NO_SUCH_UNITS = Phrase("No unit of Set {set} fits that.", "第 {set} 赛季没有符合条件的弈子。")
NO_SUCH_ITEMS = Phrase("hexcoach knows of no such item in Set {set}.", "hexcoach 未收录第 {set} 赛季的这类装备。")
NOT_CRAFTED = Phrase("Not crafted", "无法合成的")
DEALS = Phrase("{unit}'s damage is {kind}.", "{unit}的伤害类型是{kind}。")
DEALS_EITHER = Phrase("{unit} can be built AD or AP.", "{unit}物理、法系装备都能带。")
NO_STATS = Phrase(
    "hexcoach has no figures on health, mana, damage or other combat stats, beyond Riot's descriptions.",
    "除官方描述外，hexcoach 没有生命值、法力值、伤害等战斗数值。",
)
EFFECTS: dict[Kind, Phrase] = {
    "antiheal": Phrase(
        "Anti-heal, or Wound, cuts the healing that an enemy gets. One source is worth having, and is enough.",
        "重伤会降低敌人受到的治疗。值得备一件，一件就够。",
    ),
    "armor_shred": Phrase(
        "Armor shred, or Sunder, lowers an enemy's armor. A board of AD carries wants one source by the late game.",
        "护甲击碎会降低敌人的护甲。物理阵容到后期需要一件。",
    ),
    "resist_shred": Phrase(
        "Shred lowers an enemy's magic resist. A board of AP carries wants one source by the late game.",
        "魔抗击碎会降低敌人的魔抗。法系阵容到后期需要一件。",
    ),
}
ITEM_RULES = (
    Phrase(
        "A unit holds up to {slots} items. Two components on one unit combine, and cannot be parted.",
        "每个弈子最多带 {slots} 件装备。两个散件放在同一弈子身上会合成，之后不能拆开。",
    ),
    Phrase(
        "An item comes off only when you sell its holder or use a Remover. It then returns to your item bench.",
        "装备只有卖掉弈子或使用拆卸器才能取下，取下后回到装备栏。",
    ),
    Phrase(
        "The stats of several items add up, but Burn, Wound, Sunder and Shred do not stack on one enemy.",
        "多件装备的属性可以叠加，但灼烧、重伤、护甲击碎和魔抗击碎对同一个敌人不叠加。",
    ),
)
TWO_OF = {
    False: Phrase(
        "A unit can hold more than one {item}, and gets the stats of each.", "一个弈子可以带多件{item}，属性叠加。"
    ),
    True: Phrase("A unit can hold only one {item}.", "一个弈子只能带一件{item}。"),
}
FILLS_HOLDER = Phrase("{item} takes all of its holder's item slots.", "{item}会占满携带者的装备栏。")
SAME_EFFECT = Phrase(
    "Each gives {effect}, which does not stack on one enemy. A second adds only its stats, and may reach more enemies.",
    "效果都是{effect}，对同一个敌人不叠加。第二件只多一份属性，以及可能覆盖更多敌人。",
)
NO_SAME_EFFECT = Phrase(
    "{items} share no anti-heal or shred, so none of those effects is wasted.",
    "{items}没有重复的重伤或击碎效果，不会浪费。",
)
TRAIT_RULE = Phrase(
    "A trait gives its bonus at set numbers of units, and its colour shows the tier: bronze, silver, gold, prismatic. "
    "It counts each different unit on the board once, whatever its stars. You can field a second copy, but it adds "
    "nothing, nor does the bench. An emblem adds 1, on a unit that lacks the trait.",
    "同一羁绊的弈子达到指定数量就有加成，颜色表示档位：铜、银、金、彩。"
    "羁绊按场上不同的弈子计数，与星级无关。同名弈子可以同时上场，但只算一个，备战席不算。"
    "纹章给没有该羁绊的弈子，算 1 个。",
)
COUNT_FROM_BENCH = Phrase("These do count from the bench", "在备战席也计入的例外")
COUNT_FOR_MORE = Phrase("These count as more than one", "一个算多个的例外")
HOLDS_FOR = Phrase("{unit} can also hold the items of {units}.", "{unit}也可以给{units}打工。")
ACTIVE_TRAITS = Phrase("Traits", "羁绊")
NO_NOTES = Phrase("None of your notes on the game bears on that.", "你的游戏笔记里没有相关内容。")
LACKS = {
    "counters": Phrase(
        "hexcoach cannot say what beats what: matches record each player's last board, and no fights. Add an opponent "
        "to your board for a layout against them.",
        "hexcoach 无法判断谁克制谁：对局只记录每人最后的阵容，没有对战过程。在棋盘里加上对手，可以得到针对性的站位。",
    ),
    "augments": Phrase(
        "hexcoach has no data on augments: matches do not record them, and Riot does not allow their statistics.",
        "hexcoach 没有强化符文的数据：对局不记录强化符文，Riot 也不允许展示其统计。",
    ),
    "openers": Phrase(
        "hexcoach cannot rank what is strong early: matches record only final boards. Give your board for a plan, or "
        "ask for one comp's early board.",
        "hexcoach 无法给前期强度排名：对局只记录最终阵容。可以附上棋盘获得具体计划，或者问某个阵容前期怎么过渡。",
    ),
    "skill": Phrase(
        "hexcoach cannot say that: its matches show neither how hard a comp is nor each player's rank. The nearest "
        "thing to ask is which comps have the highest top-4 rate.",
        "hexcoach 无法回答：对局数据里没有阵容难度，也没有玩家段位。最接近的问法是“前四率最高的阵容”。",
    ),
}
