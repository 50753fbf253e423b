"""How the plan's steps are worded."""

from ..voice import STEP, Phrase, Rule

WHOLE_PLAN = Phrase("Play the whole plan", "执行整个计划")
REROLL = Phrase("Reroll once", "刷新一次")
BUY = Phrase("buy {units}", "买下{units}")
COPIES = Phrase("{count} {unit}", " {count} 张{unit}")
TO_STARS = Phrase("{unit} for {star} stars", "{unit}升到 {star} 星")
SELL_UNITS = Phrase("sell {units}", "卖掉{units}")
SELL_FOR_ITEMS = Phrase("sell {units} to free the items", "卖掉{units}腾出装备")
FIELD_IN_A_SLOT = Phrase("field {unit}", "让{unit}上场")
FIELD_FOR = Phrase("field {unit} in place of {old}", "用{unit}换下{old}")
IT = Phrase("it", "它")
SPARE = Phrase("the spare {unit}", "多余的{unit}")
THEN = Phrase(", and ", "，")
GIVE = Phrase("give {unit} {items}", "给{unit}装上{items}")
_STEPS = Phrase("{steps}{traits}.", "{steps}{traits}。")

UPGRADE = Rule(
    "upgrade-in-shop",
    "info",
    _STEPS,
    Phrase("The star adds more to your board than its gold would earn.", "升星带来的战力，比这些金币存着更值。"),
    "set 16\nlevel 2 gold 10\nJhin 1\nShen 1\nbench Jhin 1\nshop Jhin",
    section="plan",
    topic="step",
    rank=STEP,
)
STAR_IN_SHOP = Rule(
    "star-in-shop",
    "info",
    Phrase(
        "{gold} gold in the shop would make {unit} {star}-star.", "在商店花 {gold} 金币就能把{unit}升到 {star} 星。"
    ),
    Phrase(
        "The plan spends only gold that the board shows. Give your gold for a plan.", "棋盘没写金币时，计划不会花钱。"
    ),
    "set 16\nJhin 1\nShen 1\nbench Jhin 1\nshop Jhin",
    section="plan",
    topic="stars",
)
FIELD = Rule(
    "field-unit",
    "info",
    _STEPS,
    Phrase("Of the units at hand, this adds most in the free slot.", "现成的弈子里，它补进空位的提升最大。"),
    "set 16\nlevel 3\nJhin 2\nShen 2\nbench Yasuo",
    section="plan",
    topic="step",
    rank=STEP,
)
SWAP = Rule(
    "swap-unit",
    "info",
    _STEPS,
    Phrase(
        "The board is stronger after the swap, counting damage, toughness and traits together.",
        "把输出、坦度和羁绊一起算，换人后的阵容更强。",
    ),
    "set 16\nlevel 3\nJhin 2\nShen 2\nSona 1\nbench Yasuo 2",
    section="plan",
    topic="step",
    rank=STEP,
)
HAND_OVER = Rule(
    "hand-over-items",
    "info",
    _STEPS,
    Phrase(
        "Only a sale frees a unit's items. They do enough more on another unit to be worth it.",
        "只有卖掉弈子才能取下装备。这些装备换个人带提升很大，值得卖。",
    ),
    "set 16\nlevel 3\nJhin 2 Guinsoo's Rageblade, Infinity Edge\nShen 2\nSwain 2\nbench Kindred 2",
    section="plan",
    topic="step",
    rank=STEP,
)
COLLECT = Rule(
    "worth-buying",
    "info",
    _STEPS,
    Phrase(
        "A copy on the bench is worth the star that it leads to, times the chance of finding the rest. At one star"
        " it sells for what it cost, so holding it costs only interest and room. A spare is sold if its gold or room"
        " is worth more.",
        "备战席上一张牌的价值，等于升星的提升乘以凑齐的概率。一星弈子能原价卖出，拿着只占位置和利息。"
        "多余的弈子不如金币或位置值钱，就卖掉。",
    ),
    "set 16\nstage 2-1 level 3 gold 4\nJhin 1\nShen 1\nYasuo 1\nshop Shen",
    section="plan",
    topic="step",
    rank=STEP,
)
SELL = Rule(
    "sell-spare",
    "info",
    _STEPS,
    Phrase(
        "These are worth more as gold: they are unlikely to reach your board, or the sale earns interest.",
        "这些弈子不如换成金币：它们很难上场，或者卖掉就能多吃利息。",
    ),
    "set 16\ngold 19\nLux 2\nSwain 2\nbench Qiyana",
    section="plan",
    topic="step",
    rank=STEP,
)
BUILD = Rule(
    "build-item",
    "info",
    _STEPS,
    Phrase(
        "What the item wins now outweighs the better one that its components might become.",
        "现在合成带来的战力，比留着散件等更好的装备更值。",
    ),
    "set 16\nAshe 2\nShen 2\nitems Recurve Bow, Needlessly Large Rod",
    section="items",
    topic="step",
    rank=STEP,
)
EQUIP = Rule(
    "equip-item",
    "info",
    _STEPS,
    Phrase("An item does nothing until a unit holds it.", "装备不给弈子带上就没有任何作用。"),
    "set 16\nAshe 2\nShen 2\nitems Warmog's Armor",
    section="items",
    topic="step",
    rank=STEP,
)

XP_PRICE = Phrase("{gold} gold", "{gold} 金币")
XP_PRICE_FROM_NOTHING = Phrase("{gold} gold from 0 XP", "按 0 经验算 {gold} 金币")
LEVEL_UP = Rule(
    "level-up",
    "info",
    Phrase("Buy XP to level {level} ({price}).", "买经验升到 {level} 级（{price}）。"),
    Phrase(
        "One more unit and a better shop lead to a better final place than this gold would in the bank or in rerolls.",
        "多一个人口、更好的商店概率，比把这些金币存着或用来刷新更能提高最终名次。",
    ),
    "set 16\nstage 3-2 level 5 xp 16 gold 44 hp 80\nJhin 2\nShen 2\nXin Zhao 2\nYasuo 2\nAshe 2\nbench Ahri",
    section="economy",
    topic="step",
    rank=STEP,
)

AND_MORE = Phrase(" or another upgrade", "或其他提升")
COPIES_FOR_LATER = Phrase("copies toward your next stars", "追星要用的牌")
CHANCE_OF_ANY = Phrase(" The chance to hit at least one is {chance}.", "至少搜到一个的概率是 {chance}。")
CHANCE_OF_ONE = Phrase(" The chance to hit is {chance}.", "搜到的概率是 {chance}。")
FOR_A_LATER_STAR = Phrase(" This collects copies toward a later star.", "这是为之后升星攒牌。")
ONCE = Phrase(" once", "刷新一次")
THEN_LEVEL = Phrase(" Then go to level {level}.", "然后升 {level} 级。")
_ROLL_DOWN = (
    "level 8 gold 50\nYunara 1 Guinsoo's Rageblade\nWukong 1\nShen 2\nXin Zhao 2\nAhri 1\nYasuo 2\nKennen 1\nJhin 2"
)
ROLL = Rule(
    "roll-now",
    "info",
    Phrase(
        "Roll{once} for {units}, down to {floor} gold.{odds}{then}",
        "{once}搜{units}，最多搜到剩 {floor} 金币。{odds}{then}",
    ),
    Phrase(
        "The upgrades that these shops are likely to show are worth more than the gold and its interest. Each hit"
        " changes what rolling is worth, so look at the plan again after one.",
        "这些刷新大概率带来的提升，比金币和利息更值。每搜到一个，情况就会变，请再看一次计划。",
    ),
    f"set 16\nstage 4-2 hp 48 {_ROLL_DOWN}\nbench Yunara, Wukong",
    section="economy",
    topic="step",
    rank=STEP,
)
SLOW_ROLL = Rule(
    "slow-roll",
    "info",
    Phrase("Roll for {units}, but keep {floor} gold.{odds}{then}", "搜{units}，但要留住 {floor} 金币。{odds}{then}"),
    Phrase(
        "Gold above 50 earns no interest, so it can be rolled for free.", "超过 50 的金币没有利息，拿来刷新不影响收入。"
    ),
    section="economy",
    topic="step",
    rank=STEP,
)
ALL_IN = Rule(
    "all-in",
    "warning",
    Phrase(
        "Roll all your gold for {units}. At {hp} HP there may be no later.{odds}{then}",
        "把金币搜光，找{units}。只剩 {hp} 血，可能没有下次了。{odds}{then}",
    ),
    Phrase("Gold left at the end of a game is wasted.", "出局时剩下的金币毫无用处。"),
    f"set 16\nstage 5-2 hp 9 {_ROLL_DOWN}",
    section="economy",
    topic="step",
    rank=STEP,
)
ODDS_ONLY = Rule(
    "roll-odds",
    "info",
    Phrase(
        "With {gold} gold, the chance to upgrade {units} is {chance}. Whether to roll depends on the whole board.",
        "用 {gold} 金币给{units}升星的概率是 {chance}。该不该搜，还要看棋盘上的其他弈子。",
    ),
    Phrase(
        "Roll, level and save are compared only for a board that gives nearly all its units and their stars.",
        "只有写出了几乎所有弈子及其星级，才会比较搜牌、升级和存钱。",
    ),
    "set 16\nstage 4-2 level 8 gold 50 hp 60\nLux 1 Jeweled Gauntlet, Spear of Shojin",
    section="economy",
    topic="gold",
)
NEXT_LEVEL = Phrase(" Level {level} is {gold} gold away.", "升 {level} 级还要 {gold} 金币。")
NEXT_LEVEL_AT_MOST = Phrase(" Level {level} is at most {gold} gold away.", "升 {level} 级最多还要 {gold} 金币。")
SAVE = Rule(
    "save-gold",
    "info",
    Phrase("Save your {gold} gold.{next}", "存着这 {gold} 金币。{next}"),
    Phrase(
        "This gold leads to a better final place if it earns interest and is spent later.",
        "这些金币先吃利息、以后再花，最终名次会更好。",
    ),
    "set 16\nstage 2-2 level 4 gold 12 hp 95\nJhin 1\nShen 1\nYasuo 1\nAshe 1",
    section="economy",
    topic="step",
    rank=STEP,
)
