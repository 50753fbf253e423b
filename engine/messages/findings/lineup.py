"""What the power, position, strength and lobby agents say."""

from ..voice import Phrase, Rule

COMMA = Phrase(", ", "、")
PAUSE = Phrase(", ", "，")
SEMICOLON = Phrase("; ", "；")
ASIDE = Phrase(" ({text})", "（{text}）")

STAR_TIER = Rule(
    "star-tier",
    "hint",
    Phrase(
        "{trait} counts stars: you have {count}, and {short} more reach {next}.",
        "{trait} 按星级计数：现在 {count}，再加 {short} 颗星就到 {next}。",
    ),
    Phrase(
        "In a trait that counts stars, an upgrade adds as much as another 1-star unit does.",
        "按星级计数的羁绊里，升一星和多上一个一星弈子效果相同。",
    ),
    "set 19\nAhri 1\nKai'Sa 2\nLillia 2\nNeeko 2",
    topic="traits",
)
NEXT_TIER = Rule(
    "next-tier",
    "hint",
    Phrase("One unit from the next tier: {traits}.", "差一个就能升档的羁绊：{traits}。"),
    Phrase(
        "A trait pays only at its breakpoints, so the unit that reaches one is worth more than its cost suggests.",
        "羁绊只在达到档位时生效，所以能凑到档位的那个弈子比它的费用更值钱。",
    ),
    "set 16\nJhin\nShen",
    topic="traits",
)
NO_SYNERGY = Rule(
    "no-synergy",
    "info",
    Phrase(
        "No two of your units activate a trait together. The nearest: {traits}.",
        "场上的弈子没有凑出任何羁绊。最接近的是：{traits}。",
    ),
    Phrase(
        "Two units that share an active trait usually beat two slightly better ones that do not.",
        "两个能开羁绊的弈子，通常强过两个稍好却不相干的弈子。",
    ),
    "set 16\nJhin\nIllaoi\nSona\nBlitzcrank",
    topic="traits",
)

OVER_LEVEL = Rule(
    "over-level",
    "hint",
    Phrase(
        "This board takes {extra} more than level {level} has slots for, which needs an augment.",
        "阵容比 {level} 级的人口上限多 {extra} 个，需要加人口的强化符文。",
    ),
    Phrase(
        "A player has one slot a level, and one for each Tactician's item. Some units take two.",
        "每级一个人口，每件加人口的装备再加一个。有的弈子占两个人口。",
    ),
    "set 16\nlevel 2\nJhin\nShen\nVi",
    topic="strength",
)

APPLY_LAYOUT = Phrase("Apply the layout", "应用推荐站位")
MOVE_FORWARD = Phrase("Move {units} forward.", "把{units}移到前排。")
FIELD_A_TANK = Phrase("Field another tank.", "再上一个前排。")
MORE_MOVES = Phrase(" (and {count} more)", "（另有 {count} 处调整）")
SIDES = {"left": Phrase("left", "左"), "right": Phrase("right", "右")}
EXPOSED_CARRY = Rule(
    "exposed-carry",
    "warning",
    Phrase(
        "Move {units} to the back: a ranged carry in the front rows dies first.",
        "{units}站得太靠前，会先被集火，请放到后排。",
    ),
    Phrase(
        "Enemies attack what is nearest. A ranged carry loses nothing by standing in the back row.",
        "敌人优先攻击最近的目标，而远程主 C 站最后一排不会损失输出。",
    ),
    "set 16\nJhin 2 Infinity Edge @0,3\nShen @0,2\nVi @0,4",
    section="items",
    topic="position",
)
THIN_FRONT = Rule(
    "thin-front",
    "warning",
    Phrase(
        "Your front rows have {count} of the 2 units that they need. {cure}",
        "前两排只有 {count} 个弈子，至少要 2 个。{cure}",
    ),
    Phrase(
        "With fewer than two units in front, the enemy reaches your back line before it has done its damage.",
        "前排不到两个时，后排还没打出伤害，敌人就已经冲到脸上了。",
    ),
    "set 16\nJhin @3,0\nShen @3,1\nVi @0,3",
    section="items",
    topic="position",
)
FEW_TANKS = Rule(
    "few-tanks",
    "info",
    Phrase(
        "Front-line units: {count} of {fielded}. Make your next unit a tank.",
        "{fielded} 个弈子里能站前排的只有 {count} 个，下一个请补坦克。",
    ),
    Phrase(
        "Ranged units need two or more bodies in front to buy them time.", "远程弈子需要至少两个前排来争取输出时间。"
    ),
    "set 16\nJhin\nSona\nAshe\nLulu\nShen",
    section="items",
    topic="position",
)
AFTER_THE_STEPS = Phrase(" after this turn's steps", "按计划操作后，")
TANK_BEHIND = Rule(
    "tank-behind",
    "info",
    Phrase("{unit} is your main tank{when}, but stands in the back rows.", "{when}{unit}是你的主坦，却站在后排。"),
    Phrase("A tank's items do nothing until it is hit.", "坦克不挨打，身上的肉装就白出了。"),
    "set 16\nSwain 2 Bramble Vest @3,3\nShen @0,2\nVi @0,4\nJhin @3,0",
    section="items",
    topic="position",
)
POSTS = {
    "corner": Phrase("{unit} in the back {side} corner", "{unit}站{side}下角"),
    "screen": Phrase("{unit} beside the carry as a screen", "{unit}贴身保护主 C"),
    "wall": Phrase("{unit} in the front row", "{unit}站第一排"),
    "flank": Phrase("{unit} just behind the tanks", "{unit}紧跟在坦克身后"),
    "back": Phrase("{unit} at the back", "{unit}站后排"),
}
LAYOUT = Rule(
    "layout",
    "hint",
    Phrase("A layout to start from: {moves}.", "推荐站位：{moves}。"),
    Phrase(
        "The carry takes a back corner with a unit beside it, and the main tank stands in front on that side.",
        "主 C 缩在后排角落，旁边放一个弈子挡切入，主坦站在同一侧的最前排。",
    ),
    "set 16\nJhin 2\nShen\nVi",
    section="items",
    topic="position",
)
BETTER_LAYOUT = Rule(
    "better-layout",
    "hint",
    Phrase("A safer layout: {moves}{more}.", "更稳的站位：{moves}{more}。"),
    Phrase(
        "A corner has the fewest hexes from which a carry can be hit. Units that already stand well are not moved.",
        "角落相邻的格子最少，主 C 最难被切到。已经站对的弈子不用动。",
    ),
    "set 16\nJhin 2 @3,3\nShen @0,2\nVi @0,4",
    section="items",
    topic="position",
)
LAYOUT_AGAINST = Rule(
    "layout-against",
    "info",
    Phrase(
        "Against {opponent}, {threat} starts on your {theirs}: keep {carry} in the {ours} corner.",
        "对阵 {opponent} 时，{threat}在你的{theirs}侧：把{carry}放到{ours}下角。",
    ),
    Phrase(
        "Given one opponent with positions, your carry goes to the corner farthest from their most dangerous unit.",
        "只给出一个带站位的对手时，主 C 会避开对方威胁最大的弈子，站到另一侧角落。",
    ),
    "set 16\nJhin 2 @3,0\nShen @0,2\nVi @0,4\nopponent\nYone 2 Bloodthirster @1,6",
    section="items",
    topic="position",
)

UPGRADE_FIRST = Phrase("Upgrade {units} first: still 1-star.", "{units}还是一星，优先升星。")
FEW_ITEMS = Phrase(
    "It holds few items ({count}): two carries and a tank take nine.", "装备偏少（{count} 件），双 C 加主坦需要 9 件。"
)
RAISE_THE_CAP = Phrase("Upgrade more units, or trade up to dearer ones.", "继续升星，或换上更高费的弈子。")
BY_ESTIMATE = Phrase(", by an estimate from other sets", "（根据其他赛季推算）")
WEAK_BOARD = Rule(
    "weak-board",
    "warning",
    Phrase(
        "This board is weaker than {share}% of final level {level} boards{estimated}. {cause}",
        "这套阵容弱于 {share}% 的 {level} 级终局阵容{estimated}。{cause}",
    ),
    Phrase(
        "Strength is learned from final boards, so it is judged only from stage 5 or, with no stage, from level 7."
        " The weakest 30% up to level 8, and the weakest 20% at level 9, seldom finish in the top four.",
        "强度是从终局阵容学来的，所以只在五阶段起（未给阶段时为 7 级起）才评判。"
        "8 级及以下最弱的 30%、9 级最弱的 20% 很少能进前四。",
    ),
    "set 16\nstage 5-5 level 9\nJhin 1 Infinity Edge\nShen 2\nVi 2\nSona 2\nLulu 2\nAshe 2\nSion 2\nNeeko 2\nBriar 2",
    topic="strength",
)
BOARD_STRENGTH = Rule(
    "board-strength",
    "hint",
    Phrase(
        "This board is stronger than {share}% of final level {level} boards{estimated}.",
        "这套阵容强于 {share}% 的 {level} 级终局阵容{estimated}。",
    ),
    Phrase(
        "The score is learned from the boards that players ended their games with. It knows no augments or positions.",
        "这个评分学自玩家对局结束时的阵容，不包含强化符文和站位。",
    ),
    topic="strength",
)
ONE_STAR_CARRY = Rule(
    "one-star-carry",
    "warning",
    Phrase("Your main carry, {unit}, is still 1-star this late.", "到了后期，主 C {unit}还是一星。"),
    Phrase(
        "A second star adds about 80% health and 50% damage. This rule stands in for the strength percentile"
        " where a set has no matches.",
        "二星约多 80% 生命值和 50% 伤害。赛季没有对局数据、算不出强度分位时，用这条规则代替。",
    ),
    topic="stars",
)

OPPONENT = Phrase("Opponent {seat}", "对手 {seat}")
TAKEN = Phrase("{unit} ×{copies} ({holders})", "{unit} {copies} 张（{holders}）")
SHARING = Phrase(" Opponents on {comp} too: {count}.", "有 {count} 家同行也在玩「{comp}」。")
WAY_OUT = Phrase(" Nobody holds the carries of {comp}.", "「{comp}」的主 C 没人抢。")
SWITCH = Phrase("Switch to {comp}", "转「{comp}」")
CONTESTED = Rule(
    "contested",
    "info",
    Phrase("Others hold your key units: {taken}.{sharing}", "有人在拿你的核心弈子：{taken}。{sharing}"),
    Phrase(
        "All eight players draw on one pool, so each copy that they hold is one that you cannot find.",
        "八名玩家共用一个卡池，别人手里多一张，你就少一张。",
    ),
    "set 16\nKindred 1 Guinsoo's Rageblade\nSwain\nopponent\nKindred 2",
    topic="lobby",
)
HEAVILY_CONTESTED = Rule(
    "heavily-contested",
    "warning",
    Phrase(
        "Your key units are heavily contested: {taken}.{sharing}{way_out}",
        "你的核心弈子被卡得很厉害：{taken}。{sharing}{way_out}",
    ),
    Phrase(
        "With two or more opponents on a unit that you still need, rolling for it costs far more than changing line.",
        "还没追到的弈子有两家以上在抢时，硬搜的代价远高于转阵容。",
    ),
    "set 16\nKindred 1 Guinsoo's Rageblade\nSwain\nopponent\nKindred 2\nopponent\nKindred 1",
    topic="lobby",
)
RANK = Phrase("You rank {rank} of {boards} in strength. ", "你的强度在 {boards} 家里排第 {rank}。")
EDGES = {
    "value": Phrase("{more} gold of units to {fewer}", "弈子总价 {more} 比 {fewer}"),
    "items": Phrase("{more} items to {fewer}", "成装 {more} 比 {fewer}"),
    "tiers": Phrase("{more} trait tiers to {fewer}", "羁绊档位 {more} 比 {fewer}"),
    "units": Phrase("{more} units to {fewer}", "人口 {more} 比 {fewer}"),
}
BETTER_FIT = Phrase("units and items that do better in matches", "弈子和装备的搭配更好")
_BY_SCORE = Phrase(
    "Boards are compared by their strength scores, which know no augments or positions. The reasons are what differs.",
    "双方按强度评分比较，不包含强化符文和站位；所列原因是两边的实际差距。",
)
BEHIND_RIVAL = Rule(
    "behind-rival",
    "info",
    Phrase("{standing}{opponent} is stronger: {why}.", "{standing}{opponent} 比你强：{why}。"),
    _BY_SCORE,
    "set 16\nJhin 1\nShen 1\nopponent\nKindred 2 Guinsoo's Rageblade\nSwain 2\nVi 2",
    topic="lobby",
)
AHEAD_OF_RIVALS = Rule(
    "ahead-of-rivals",
    "hint",
    Phrase("{standing}You are stronger than {opponent}: {why}.", "{standing}你比 {opponent} 强：{why}。"),
    _BY_SCORE,
    "set 16\nKindred 2 Guinsoo's Rageblade\nSwain 2\nVi 2\nopponent\nJhin 1\nShen 1",
    topic="lobby",
)
LEVEL_WITH_RIVAL = Rule(
    "level-with-rival",
    "hint",
    Phrase(
        "{standing}You are even with {opponent}, so positions will decide.",
        "{standing}你和 {opponent} 势均力敌，胜负看站位。",
    ),
    _BY_SCORE,
    "set 16\nJhin 2\nopponent\nJhin 2",
    topic="lobby",
)
