"""What the economy agent says."""

from ..voice import Phrase, Rule

GOLD = Phrase("{gold} gold", "{gold} 金币")
AT_MOST = Phrase("at most {gold} gold", "最多 {gold} 金币")

LOW_STARS = Rule(
    "low-stars",
    "warning",
    Phrase(
        "Your units average {average} stars, too few this late. Still 1-star: {units}.",
        "场上平均只有 {average} 星，后期质量不够：{units}还是一星。",
    ),
    Phrase(
        "A late board that averages under 1.5 stars loses to upgraded ones. Item holders gain most from a star.",
        "后期平均不到 1.5 星的阵容打不过质量成型的对手。带装备的弈子升星收益最大。",
    ),
    "set 16\nlevel 8\nKindred 1\nSwain 1\nDraven 2",
    topic="stars",
)
FEW_UPGRADES = Rule(
    "few-upgrades",
    "hint",
    Phrase(
        "Your units average {average} stars. Still 1-star: {units}.",
        "场上平均 {average} 星：{units}还是一星。",
    ),
    Phrase(
        "From stage 3 most opponents field 2-star units, so a board under 1.5 stars starts to cost HP.",
        "三阶段起多数对手已有二星弈子，平均不到 1.5 星会开始掉血。",
    ),
    "set 16\nstage 3-2 level 6\nVi 1\nJhin 1\nShen 2",
    topic="stars",
)
IDLE_GOLD = Rule(
    "idle-gold",
    "hint",
    Phrase(
        "Interest stops at 50 gold, so {spare} of your {gold} earn nothing.",
        "利息在 50 金币封顶，你的 {gold} 金币里有 {spare} 不产生收益。",
    ),
    Phrase(
        "Gold above 50 earns no interest. Spent on XP or rerolls, it costs you no income.",
        "超过 50 的金币没有利息，用来买经验或刷新不会减少收入。",
    ),
    "set 16\ngold 78\nJhin 2",
    section="economy",
    topic="gold",
)
NEAR_INTEREST = Rule(
    "near-interest",
    "hint",
    Phrase(
        "You are {short} gold short of {gold}, where interest rises to {interest}.",
        "还差 {short} 金币就到 {gold}，利息会提高到 {interest}。",
    ),
    Phrase(
        "Each 10 gold held pays 1 a round, up to 5. A single copy on the bench sells for all that it cost.",
        "每持有 10 金币每回合得 1 利息，最多 5。备战席上的一星弈子可以原价卖出。",
    ),
    "set 16\ngold 19\nJhin 2\nbench Shen",
    section="economy",
    topic="gold",
)
WIN_STREAK = Rule(
    "win-streak",
    "hint",
    Phrase(
        "Your {length} wins in a row pay {gold} gold a round.",
        "{length} 连胜每回合多给 {gold} 金币。",
    ),
    Phrase(
        "A win streak pays gold and saves HP, which is often worth a point of interest.",
        "连胜既给金币又保血量，通常值得为它少吃一点利息。",
    ),
    "set 16\nstreak 5\nJhin 2",
    section="economy",
    topic="gold",
)
LOSS_STREAK = Rule(
    "loss-streak",
    "hint",
    Phrase(
        "Your {length} losses in a row pay {gold} gold a round, and at {hp} HP you can afford them.",
        "{length} 连败每回合多给 {gold} 金币，{hp} 血还撑得住。",
    ),
    Phrase(
        "Early losses are cheap, and a loss streak pays as much as a win streak.",
        "前期输一场掉血不多，而连败和连胜给的金币一样多。",
    ),
    "set 16\nstage 2-6 hp 78 streak -4\nJhin 1",
    section="economy",
    topic="gold",
)
COSTLY_STREAK = Rule(
    "costly-streak",
    "hint",
    Phrase(
        "Your {length} losses in a row pay only {gold} gold a round. At {hp} HP, winning fights is worth more.",
        "{length} 连败每回合只多给 {gold} 金币。现在 {hp} 血，止血比连败更重要。",
    ),
    Phrase(
        "From stage 4, or under 50 HP, a loss costs more than its streak gold buys back.",
        "四阶段起或血量低于 50 时，连败金币抵不上掉的血。",
    ),
    "set 16\nstage 4-1 hp 38 streak -5\nJhin 2",
    section="economy",
    topic="gold",
)
BEHIND_IN_LEVELS = Rule(
    "behind-in-levels",
    "hint",
    Phrase(
        "You are level {level} at {stage}, when the usual pace is level {usual}. The next level costs {price}.",
        "{stage} 还是 {level} 级，常规节奏是 {usual} 级。升下一级需要 {price}。",
    ),
    Phrase(
        "The usual pace is level 6 by 3-2, 7 by 4-1 and 8 by 4-5. Staying lower pays only if you reroll for 3-stars.",
        "常规节奏是 3-2 上 6，4-1 上 7，4-5 前上 8。只有追三星时才值得卡等级。",
    ),
    "set 16\nstage 4-2 level 6\nJhin 2",
    section="economy",
    topic="gold",
)
