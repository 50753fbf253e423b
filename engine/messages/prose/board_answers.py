"""What the answers about the player's board say."""

from ..voice import Phrase

NEEDS_BOARD = Phrase(
    'That depends on your board. Give one with the question: hexcoach ask "…" board.tft',
    '这取决于你的棋盘。请连同棋盘一起提问：hexcoach ask "…" board.tft',
)
TOO_LITTLE_KNOWN = Phrase(
    "To answer that, the board needs its stage, level, gold and HP, and its units with their stars, such as “Vi 1”.",
    "要回答这个问题，棋盘里需要写上阶段、等级、金币、血量，以及弈子和星级（如“蔚 1”）。",
)
THIS_TURN_ONLY = Phrase(
    "hexcoach plans only this turn, as later ones depend on fights and shops. For now:",
    "hexcoach 只规划本回合，之后要看战斗结果和商店。就现在而言：",
)
THIRD_STARS = Phrase("{comp} takes {units} to 3 stars.", "「{comp}」要追三星的是{units}。")
NO_THIRD_STARS = Phrase("The plan takes nobody to 3 stars.", "计划里不追三星。")
AS_IT_STANDS = Phrase(
    "This is for the board as it stands. To try another stage, gold or HP, change them on the board.",
    "以上按棋盘的现状计算。想试别的阶段、金币或血量，请在棋盘里修改。",
)

ACTIONS = {"roll": Phrase("roll", "搜牌"), "level": Phrase("level up", "升级"), "save": Phrase("save", "存钱")}
THIS_TURN = Phrase("This turn: {doing}.", "这回合：{doing}。")
INSTEAD = Phrase("Do not {asked} this turn: {doing} instead.", "这回合不要{asked}，应该{doing}。")
ROLL_SOONER = Phrase(
    "Your {hp} HP lasts about {losses} more losses. If it runs low first, roll then to stabilize.",
    "{hp} 血大约还能输 {losses} 场。如果血量先告急，就提前搜牌止血。",
)
ROLLS_AT = Phrase(
    "{comp}, which suits this board best, is played {style}, and does its rolling at level {level}.",
    "最适合这个棋盘的「{comp}」走{style}，主要在 {level} 级搜牌。",
)
AT_FLOOR = Phrase(
    "Stopping at {floor} gold would spend {spent}, and keep {interest} interest.",
    "搜到剩 {floor} 金币要花 {spent}，还能吃 {interest} 利息。",
)
AT_LEVEL_ALREADY = Phrase("You are at level {level}.", "你现在是 {level} 级。")
NO_SUCH_LEVEL = Phrase("XP cannot buy level {level}.", "{level} 级无法靠买经验达到。")
CAN_LEVEL = Phrase(
    "You can afford level {level} now: it costs {price} of your {gold} gold, and leaves {left}, "
    "for {interest} interest.",
    "现在就升得起 {level} 级：需要 {price} 金币，你有 {gold}，升完剩 {left}，利息 {interest}。",
)
CANNOT_LEVEL = Phrase(
    "You cannot afford level {level} yet: it costs {price} gold, and you have {gold}. If you spend nothing, you can "
    "in {rounds} round{s}{when}, with all of your gold.",
    "现在还升不起 {level} 级：需要 {price} 金币，你有 {gold}。不花钱的话，{rounds} 回合后{when}花光金币可以升到。",
)
AT_STAGE = Phrase(", at {stage}", "（{stage}）")
LASTS_TO_LEVEL = {
    True: Phrase(
        "You have the time: your {hp} HP lasts about {losses} losses.", "时间够：{hp} 血大约还能输 {losses} 场。"
    ),
    False: Phrase(
        "You may not last that long: it is {fights} fights away, and at {hp} HP about {losses} losses end your game.",
        "未必撑得到：中间还有 {fights} 场对战，而 {hp} 血大约再输 {losses} 场就会出局。",
    ),
}
ROLL_FOR = Phrase("Roll for {unit} this turn.", "这回合就搜{unit}。")
ROLL_LATER = Phrase(
    "{unit} is worth finding, but do not roll this turn.",
    "{unit}值得找，但这回合先不搜。",
)
NOT_ROLLED_FOR = Phrase("{unit} is not worth rolling for now.", "现在不值得专门搜{unit}。")
NO_THIRD_STAR = Phrase("The plan does not go for 3-star {unit}.", "计划不追三星{unit}。")
COPIES_SHORT = Phrase(
    "You hold {held} × {unit}, and need {more} more for {star} stars.",
    "你有 {held} 张{unit}，离 {star} 星还差 {more} 张。",
)
MATTERS_MOST = Phrase("Of those, {unit} matters most.", "其中最要紧的是{unit}。")
WANTED = Phrase("The units to look for are {units}.", "要找的弈子：{units}。")
CHANCE_OF_ANY = Phrase(
    "Rolling all {gold} gold finds at least one of them in {chance} of cases.",
    "花光 {gold} 金币，至少搜到一张的概率是 {chance}。",
)
COPIES_OF = Phrase("{unit} ×{n}", "{unit} ×{n}")
NONE_WANTED = Phrase("No unit is worth rolling for now.", "现在没有值得专门去搜的弈子。")
WHICH_STREAK = Phrase(
    "hexcoach cannot say which streak to play for, as it predicts no single fight.",
    "hexcoach 不预测单场胜负，无法判断该连胜还是连败。",
)
NO_STREAK = Phrase(
    "Your board gives no streak, such as “streak -3”. In general:", "棋盘里没有写连胜或连败（如“连败 3”）。一般来说："
)
KEEP_STREAK = Phrase("The streak that you are on is worth keeping.", "现在的连续战绩值得保持。")
END_STREAK = Phrase("Do not lose on purpose.", "不要再故意输。")
STREAK_PAYS = Phrase(
    "Your streak of {length} pays {gold} gold a round, and {then} if it lasts another fight.",
    "你已连续 {length} 场，每回合多 {gold} 金币；再续一场是 {then}。",
)
TO_INTEREST = Phrase("{short} more gold would earn 1 more interest.", "再有 {short} 金币就能多 1 利息。")
TO_FULL_BANK = Phrase(
    "If you spend nothing, you have {bank} gold in {rounds} round{s}.",
    "不花钱的话，{rounds} 回合后能存到 {bank} 金币。",
)

KEEP = Phrase("Keep {unit}: {reason}.", "留着{unit}：{reason}。")
SPARE = Phrase(
    "You can sell {unit}, for {gold} gold: neither your board nor your comp needs it.",
    "{unit}可以卖（{gold} 金币）：场上和目标阵容都用不到。",
)
FOR_A_STAR = Phrase("it is worth taking to its next star", "值得升星")
STRENGTHENS = Phrase("it would fit your board", "适合加入你的棋盘")
FIELDED = Phrase("the plan fields it", "计划里它要上场")
IN_THE_COMP = Phrase("it is in {comp}", "「{comp}」用得到")
NO_SALE = Phrase("Sell nobody this turn.", "这回合谁都不用卖。")
SELL_FROM_BENCH = Phrase("From the bench, sell {units}.", "备战席上卖掉{units}。")
ALL_OF_USE = Phrase("Every unit on your bench is worth keeping.", "备战席上的弈子都值得留着。")
EMPTY_BENCH = Phrase("Your bench is empty.", "你的备战席是空的。")
NOT_OWNED = Phrase("You have no {unit}.", "你没有{unit}。")
LEAST_MISSED = Phrase(
    "On the board, {unit} would be missed least. It sells for {gold} gold.",
    "场上最可以舍弃的是{unit}，可卖 {gold} 金币。",
)
RANK = Phrase(
    "{unit} is number {rank} of {size} in what it adds to your board.",
    "{unit}对棋盘的贡献在 {size} 个弈子里排第 {rank}。",
)
SALES_PAY = Phrase(
    "Selling can earn more interest: you are {short} gold short, and the sales would raise {raised}.",
    "卖牌可以多吃利息：还差 {short} 金币，卖掉能得 {raised}。",
)
SALES_FALL_SHORT = Phrase(
    "Selling earns no more interest: you are {short} gold short, and the sales would raise {raised}.",
    "卖牌也凑不到下一档利息：还差 {short} 金币，卖掉只能得 {raised}。",
)
FULL_INTEREST = Phrase("You already earn full interest.", "你的利息已经吃满了。")
PASS = Phrase("No, leave {unit} in the shop.", "不用买{unit}。")
BUY_ON_SIGHT = Phrase("{unit} is worth buying when you see it: {reason}.", "见到{unit}可以买：{reason}。")
NOT_NEEDED = Phrase("Neither your board nor your comp needs {unit}.", "你的棋盘和目标阵容都用不到{unit}。")
NO_SHOP = Phrase("Your board lists no shop.", "棋盘里没有写商店。")
NO_PURCHASE = Phrase("Buy nothing from this shop.", "这个商店里的都不用买。")
LOOK_FOR = Phrase("Worth buying when you see them", "见到可以买的")
NO_SWAP = Phrase("Swap nobody this turn.", "这回合不用换人。")
NO_SUCH_SWAP = Phrase("The plan makes no such swap this turn.", "这回合的计划不这样换。")
SWAP = Phrase(
    "{unit}{where} in place of {old} would leave your board {effect}{traits}.",
    "用{unit}{where}换下{old}，棋盘{effect}{traits}。",
)
STRONGER, WEAKER = Phrase("stronger", "会变强"), Phrase("weaker", "会变弱")
STRONGER_AT_A_PRICE = Phrase(
    "stronger, but the plan has a better use for the gold or the slot", "会变强，但计划里金币或位置另有更好的用途"
)
AS_STRONG = Phrase("about as strong", "强度差不多")
WHEREABOUTS = {
    "bench": Phrase(" from your bench", "（在备战席）"),
    "shop": Phrase(" from the shop", "（在商店）"),
    "pool": Phrase(" from a later shop", "（还没有，需要搜到）"),
}
ADD = Phrase("At level {level}, add {unit}{where}{traits}.", "{level} 级时加上{unit}{where}{traits}。")
OR_ADD = Phrase("Failing that, {unit}{where}{traits}.", "其次是{unit}{where}{traits}。")

BUILD_NOTHING = Phrase("Build nothing this turn.", "这回合先不合装备。")
NOTHING_LOOSE = Phrase("You have no loose items to give out.", "你没有可分配的闲置装备。")
CRAFTABLE = Phrase("Your components can make", "现有散件能合成")
NEXT_ITEMS = Phrase("{unit} could use {items} next.", "{unit}的下一件可以选{items}。")
WANTS = Phrase("{unit} holds nothing yet. Best first: {items}.", "{unit}还没有装备，按优先级可以给：{items}。")
HOLDS_AND_WANTS = Phrase(
    "{unit} holds {held}. Ideally, add one of {items}.", "{unit}已有{held}，理想的下一件：{items}。"
)
FOR_NOW = Phrase("With what you have now", "就现在而言")
FULL = Phrase("{unit} has no room for more: it holds {held}.", "{unit}的装备已经满了：{held}。")
GIVE_ANOTHER = Phrase("{item} is better used on {unit}.", "{item}给{unit}更好。")
HELD_BY = Phrase("{unit} holds {item}.", "{unit}带着{item}。")
STUCK = Phrase("To move it, you would have to sell its holder.", "要换人带，就得卖掉现在带着它的弈子。")
NOT_THIS_TURN = Phrase("You could use {item} now, but the plan does not.", "{item}现在就能用上，但这回合的计划不用它。")
SPENT_ELSEWHERE = Phrase(
    "{item} takes {parts}, which the plan spends on another item, so it is one or the other.",
    "{item}要用{parts}，但计划把它合成了别的装备，只能二选一。",
)
BEST_HOLDER = Phrase("On your board, {item} would do most on {unit}.", "在你的棋盘上，{item}给{unit}收益最大。")
BETTER_UNIT = Phrase("Of those, {unit} would add more.", "这几个弈子里，{unit}提升更大。")
BETTER_ITEM = Phrase("Of those, {item} does more for this board.", "这几件里，{item}对这个棋盘更有用。")
BEST_OF_THEM = Phrase("Of {units}, {unit} does most with the items.", "{units}里，装备给{unit}收益最大。")
NO_ITEM_MOVES = Phrase("The plan gives out no items this turn.", "这回合的计划不动装备。")
SUITS = {
    True: Phrase("{item} is among {unit}'s usual items.", "{item}是{unit}的常用装备。"),
    False: Phrase("{item} is not among {unit}'s usual items.", "{item}不是{unit}的常用装备。"),
}
ALL_SUIT = Phrase("Each item on your board is among its holder's usual items.", "场上的装备都是携带者的常用装备。")
STAND_IN = Phrase(
    "On your board, {holder} does most with {unit}'s items: {items}.", "场上最适合拿{unit}装备（{items}）的是{holder}。"
)
LACKS_PARTS = Phrase("To make {item}, you still need {parts}.", "合成{item}还缺{parts}。")
LACKS_ITEM = Phrase("You have no loose {item}.", "你没有闲置的{item}。")
KEEP_COMPONENT = Phrase("Keep {item} for now.", "{item}先留着。")
GOES_INTO = Phrase("{part} with {other} makes {item} for {unit}.", "{part}加{other}可以给{unit}合{item}。")
GOES_INTO_EMBLEM = Phrase(
    "{part} with {other} makes {item}, for a trait of which you have {count}.",
    "{part}加{other}是{item}，这个羁绊你已有 {count} 个。",
)
NO_USE = Phrase("No item that your main units want next is made from {item}.", "你的主力接下来要的装备都用不到{item}。")
NONE_HELD = Phrase("Nobody on your board holds such an item.", "场上没有弈子带这类装备。")
TAKE = Phrase("Take {item}: {use}.", "拿{item}：{use}。")
OR_TAKE = Phrase("Failing that, {item}: {use}.", "其次是{item}：{use}。")
ALREADY_SPENT = Phrase("This assumes that you build first", "以上假设你先按下面合装备")
EARLIER_STEPS = Phrase("The plan does this first", "计划里在这之前先做")
COMPLETES = Phrase("it completes {item} for {unit}", "正好给{unit}合出{item}")
STARTS = Phrase(
    "it is half of {item} for {unit}, and you would still have to find {other}",
    "是{unit}的{item}的一半，之后还要再拿一个{other}",
)

NEAREST = Phrase("{comp} suits this board best.", "最适合这个棋盘的是「{comp}」。")
MOST_HELD = Phrase("By the units that you hold, {comp} is closer.", "只看已有的弈子，「{comp}」更接近。")
NEAREST_LEFT = Phrase(
    "Of the other comps, {comp} is nearest to this board.", "其余阵容里，离这个棋盘最近的是「{comp}」。"
)
PLAY_IT = Phrase("Play {comp}: it suits this board best.", "可以玩：最适合这个棋盘的就是「{comp}」。")
WITHIN_REACH = Phrase(
    "{comp} is within reach, but {first} suits this board better.", "「{comp}」可以玩，但「{first}」更适合这个棋盘。"
)
FAR_OFF = Phrase(
    "{comp} is too far from this board. {first} suits it best.",
    "不建议：「{comp}」离这个棋盘太远，最适合的是「{first}」。",
)
AT_LEVEL_IN = Phrase("Level {level}, on the way to {comp}", "「{comp}」的 {level} 级过渡")
FINISHED = Phrase("The finished board of {comp}", "「{comp}」的成型阵容")
HELD_OF = Phrase("you have {held} of its {size} units, and lack {units}.", "{size} 个弈子已有 {held} 个，还差{units}。")
ALL_HELD = Phrase("you have all {size} of its units.", "{size} 个弈子已经凑齐。")
PLACES = Phrase(
    "It averages {it.avg_place:.2f} in {it.games:,} games.", "平均名次 {it.avg_place:.2f}（{it.games:,} 场）。"
)
NO_TRAITS = Phrase("No trait is active on your board.", "你的棋盘没有激活任何羁绊。")
TRAIT_SHORT = Phrase(
    "You have {count} {trait}, which is {more} short of {goal}.", "你有 {count} {trait}，离 {goal} 还差 {more} 个。"
)
TRAIT_REACHED = Phrase("You already have {count} {trait}.", "你已经有 {count} {trait}。")
OTHERS_OF = Phrase("{trait} units that you do not field", "还没上场的{trait}弈子")

STANDING = {
    -1: Phrase(
        "Your outlook is good: with the stage, HP and gold, this board can expect to place {place:.2f}, by simulation.",
        "前景不错：算上阶段、血量和金币，模拟估算的最终名次是 {place:.2f}。",
    ),
    0: Phrase(
        "Your outlook is fair: with the stage, HP and gold, this board can expect to place {place:.2f}, by simulation.",
        "前景一般：算上阶段、血量和金币，模拟估算的最终名次是 {place:.2f}。",
    ),
    1: Phrase(
        "Your outlook is poor: with the stage, HP and gold, this board can expect to place {place:.2f}, by simulation.",
        "前景不佳：算上阶段、血量和金币，模拟估算的最终名次是 {place:.2f}。",
    ),
}
TOP_FOUR = {
    -1: Phrase("Top 4 is likely.", "进前四的希望很大。"),
    0: Phrase("Top 4 could go either way.", "能不能进前四还不好说。"),
    1: Phrase("Top 4 is unlikely.", "进前四的希望不大。"),
}
FIRST_PLACE = {
    True: Phrase("You have a fair shot at first place.", "有机会争第一。"),
    False: Phrase("First place is unlikely.", "拿第一的希望不大。"),
}
EXPECTED = Phrase(
    "If you follow the plan, your expected place is {place:.2f}. The simulation gives a place, not a percentage.",
    "照计划操作，预计名次是 {place:.2f}。模拟只估算名次，不给出百分比。",
)
A_LOSS = Phrase("A loss at this stage costs about {hp} HP.", "这个阶段输一场大约掉 {hp} 血。")
LEADS = {
    "carry": Phrase("Carry with {units}.", "主 C 用{units}。"),
    "tank": Phrase("Your main tank is {units}.", "你的主坦是{units}。"),
}
NO_LEAD = {
    "carry": Phrase("Nobody stands out as a carry yet.", "场上还没有明确的主 C。"),
    "tank": Phrase("Nobody stands out as a main tank yet.", "场上还没有像样的主坦。"),
}
NOT_THE_LEAD = Phrase("On this board, that job is not for {units}.", "在这个棋盘上，{units}不担任这个位置。")
FRONT_LINE = Phrase(
    "Your front line is {units}: {upgraded} of {count} at two stars or more, and {armed} with items.",
    "你的前排是{units}。这 {count} 个里，{upgraded} 个到了二星，{armed} 个带了装备。",
)
LATER_CARRY = Phrase(
    "In {comp}, which suits this board best, the carries in order are {units}.",
    "最适合的阵容「{comp}」的 C 位依次是{units}。",
)
NO_THREAT = Phrase(
    "hexcoach places against an opponent only if the board lists that one alone, with their carry's hex off centre. "
    "This is the general layout:",
    "只有棋盘里单独写了这一个对手，且标出其主 C 不在中间的位置，hexcoach 才能针对站位。以下是通用站位：",
)
WELL_PLACED = Phrase("hexcoach would move nobody.", "站位不用调整。")
SUGGESTED_LAYOUT = Phrase("The layout to use", "建议的站位")
NOT_PLACED = Phrase("The plan does not field {unit}.", "计划里{unit}不上场。")
NO_OPPONENTS = Phrase(
    "Your board lists no opponents. Add theirs to compare.", "棋盘里没有对手。加上对手的阵容才能比较。"
)
RIVALS_UNKNOWN = Phrase(
    "Your board lists no opponents, so this takes no account of what they play.",
    "棋盘里没有写对手，以下没有考虑同行。",
)
AGAINST = {
    True: Phrase("Your board rates stronger than {name}'s.", "你的棋盘评分比 {name} 高。"),
    False: Phrase("Your board rates no stronger than {name}'s.", "你的棋盘评分不比 {name} 高。"),
}
TAKEN = Phrase("Your opponents hold {count} × {unit}.", "对手手里有 {count} 张{unit}。")
UNCONTESTED = Phrase("No listed opponent holds your carries or main tanks.", "列出的对手都没有拿你的主 C 和主坦。")
