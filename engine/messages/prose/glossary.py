"""What players' jargon means, and the basics of play."""

from ...questions.query import Term, Want
from ..voice import Phrase

MEANINGS: dict[Term, Phrase] = {
    "reroll": Phrase(
        "To reroll is to pay for a new shop. A reroll comp stays at a low level and slow rolls: it spends only the "
        "gold above 50 each round, to make cheap units 3-star.",
        "搜牌（D 牌）是花金币刷新商店。赌狗阵容停在低等级慢 D：每回合只花 50 以上的金币，把低费弈子追到三星。",
    ),
    "roll": Phrase(
        "To roll is to pay for a new shop. To roll down, or go all in, is to spend most of your gold that way in one "
        "turn.",
        "搜牌（D 牌）是花金币刷新商店。大 D 或梭哈是在一个回合里把大部分金币都用来搜牌。",
    ),
    "carry": Phrase(
        "A carry is the unit that holds your damage items and deals most of your damage.",
        "主 C 是携带输出装备、打出大部分伤害的弈子。",
    ),
    "tank": Phrase(
        "Tanks are the front line: they hold defensive items and take the damage while your carries attack.",
        "坦克就是前排：携带防御装备，替主 C 承受伤害。",
    ),
    "star": Phrase(
        "Three copies of a unit merge into a 2-star, and three 2-stars into a 3-star. Stars add health and damage.",
        "三个相同的弈子合成二星，三个二星合成三星。星级越高，生命值和伤害越高。",
    ),
    "econ": Phrase(
        "Econ is your gold. To econ is to save it for interest, which grows until you hold 50.",
        "经济就是金币。理财是存钱吃利息，存到 50 利息封顶。",
    ),
    "pivot": Phrase(
        "To pivot is to change to another comp, mostly because of your items, your shops or other players.",
        "转阵容是改玩另一套阵容，通常是因为装备、来牌或同行。",
    ),
    "contested": Phrase(
        "A unit or comp is contested when others play it too. All draw on one pool, so it gets harder to find.",
        "同行是和你玩同样弈子或阵容的玩家。所有人共用一个卡池，所以牌会更难搜。",
    ),
    "holder": Phrase(
        "An item holder uses your carry's items early on. You sell it to move them once you find the carry.",
        "打工仔是前期替主 C 带装备的弈子。找到主 C 后卖掉它，把装备转过去。",
    ),
    "item": Phrase(
        "BIS, or best in slot, is a unit's ideal three items. To slam is to build an item at once instead.",
        "神装是一个弈子最理想的三件装备。前期通常有什么合什么，不必等神装。",
    ),
    "emblem": Phrase(
        "An emblem is an item that gives its holder one more trait.", "纹章（转职）是让携带者多一个羁绊的装备。"
    ),
    "artifact": Phrase(
        "Artifacts are special items that cannot be crafted from components.", "神器是无法用散件合成的特殊装备。"
    ),
    "radiant": Phrase(
        "A radiant item is a stronger form of a finished item, and cannot be crafted.",
        "光明装备是成装的强化版，无法合成。",
    ),
    "trait": Phrase(
        "A trait is a bonus for fielding enough different units that share it. A vertical takes one trait to a high "
        "tier.",
        "羁绊是同类弈子上场达到一定数量后的加成。把一个羁绊开到高档位叫大羁绊。",
    ),
    "streak": Phrase(
        "A streak is several wins or losses in a row, and pays extra gold. To open fort is to lose on purpose with a "
        "nearly empty board.",
        "连胜或连败都有额外金币。空城、卖血是故意少上人或不上人来保持连败。",
    ),
    "record": Phrase(
        "Average place, or AVP, is the mean finish from 1 to 8: lower is better, and 4.5 is par. A delta is how much "
        "something changes it.",
        "平均名次（均名）是 1 到 8 名的平均值，越小越好，4.5 是平均水平。",
    ),
    "add": Phrase(
        "To play flex is to choose your comp by what the game offers. A flex or splash unit is one that a comp can "
        "swap, often added for its trait.",
        "挂件（外挂）是阵容里可以替换的弈子，通常为了凑羁绊才上。",
    ),
    "ad": Phrase(
        "AD is attack damage. AD units hit harder with items made from swords.",
        "AD 是攻击力，物理弈子靠大剑合成的装备提高伤害。",
    ),
    "ap": Phrase(
        "AP is ability power. AP units hit harder with items made from rods.",
        "AP 是法术强度，法系弈子靠大棒合成的装备提高伤害。",
    ),
}
BASICS: dict[Want, Phrase] = {
    "team_size": Phrase(
        "You can field as many units as your level, so buy XP to field more. A Tactician's Crown, Cape or Shield adds "
        "one slot, and a few large units take two.",
        "能上场的弈子数等于你的等级，买经验升级就能多上。三种冠冕各加一个位置，少数大型弈子占两个位置。",
    ),
    "bench": Phrase(
        "The bench holds 9 units. They do not fight or count for traits, but do merge into higher stars. When it is "
        "full, you can buy only a copy that completes a star, so sell what you will not play.",
        "备战席能放 9 个弈子。它们不参战、不计羁绊，但可以合成升星。满了以后只能买能立刻升星的牌，所以用不上的要卖掉。",
    ),
    "shop": Phrase(
        "The shop offers 5 units and is renewed free each round, or at once for 2 gold. Locking it keeps those units "
        "for the next round. The higher your level, the dearer the units that it shows.",
        "商店有 5 个弈子，每回合免费刷新，也可以花 2 金币立刻刷新。锁定商店能把这一页留到下回合。"
        "等级越高，高费弈子越多。",
    ),
    "unlocking": Phrase(
        "In sets with unlocks, a locked unit stays out of your shop until you meet its condition, and can then be "
        "bought like any other. Unlocks last for one game. Ask “which units are locked”, or how to unlock one.",
        "在有解锁机制的赛季，未解锁的弈子不会出现在你的商店；达成条件后就能正常购买。解锁只在本局有效。"
        "可以问“哪些弈子需要解锁”，或者某个弈子怎么解锁。",
    ),
    "item_sources": Phrase(
        "Components come from monster rounds and carousels, and two on one unit make an item. Some augments and traits "
        "give more, and artifacts and radiant items come only from such rewards. The shop sells none.",
        "散件来自野怪回合和选秀，两个散件放到同一个弈子身上就合成装备。部分强化符文和羁绊也会给装备，"
        "神器和光明装备只能从这类奖励获得。商店不卖装备。",
    ),
    "slamming": Phrase(
        "Build a useful item as soon as you can: spare components add nothing, and the HP saved is usually worth more "
        "than a perfect build. Hold one only if its item is near, or while you lose on purpose. Selling a unit returns "
        "its items.",
        "能合出有用的装备就尽早合：闲置的散件没有战力，省下的血量通常比神装更值。只有马上能合出想要的装备，"
        "或者故意连败时才留散件。卖掉弈子会退回装备。",
    ),
    "item_order": Phrase(
        "Aim for three damage items on one carry and three defensive items on one tank, and only then equip a second "
        "carry. Build whichever your components allow first; given the choice, start with the carry.",
        "目标是一个主 C 三件输出装、一个主坦三件肉装，之后再给副 C。散件能合哪个就先合哪个；都能合时先给主 C。",
    ),
    "pivoting": Phrase(
        "Play your strongest units early, and choose a comp by your items and upgrades during stage 3. Change it if "
        "your items suit another carry or several players take your units, best just before you roll down. Give your "
        "board to see the comps nearest to it.",
        "前期上最强的牌，第 3 阶段根据装备和来牌定阵容。装备更适合别的主 C，或者同行太多时再换，最好在大搜之前换。"
        "附上棋盘可以看到最接近的阵容。",
    ),
    "placing": Phrase(
        "Tanks and melee units go in front, and ranged units in the back row. The main carry usually takes a corner "
        "with a unit beside it, behind the main tank. Move it against units that dive, and spread out against area "
        "damage. Give your board for a layout.",
        "坦克和近战站前排，远程站最后一排。主 C 通常缩在角落，旁边放一个弈子，主坦站同侧。遇到切后排的要换位，"
        "遇到范围伤害要分散。附上棋盘可以得到具体站位。",
    ),
    "stages": Phrase(
        "Eight players start with 100 HP, and lose some with each lost fight; the last one left wins, and the "
        "top 4 gain rank. After the short first stage, each has seven rounds: five fights, a carousel in the fourth "
        "and monsters in the seventh.",
        "八名玩家各有 100 血，输一场就掉血，活到最后的获胜，前四名加分。第 1 阶段很短，"
        "之后每阶段七个回合：五场对战，第四回合选秀，第七回合野怪。",
    ),
    "carousel": Phrase(
        "On the carousel, each player takes one unit and the item that it holds. Those with the least HP pick first. "
        "Choose by the item, as the unit can be sold.",
        "选秀时每人拿一个弈子和它身上的装备，血量低的先选。优先看装备，弈子可以卖掉。",
    ),
    "scouting": Phrase(
        "Click a player's name to see their board. Look for who plays your units, and on which side their carry and "
        "divers stand.",
        "点击玩家头像就能看到对方的棋盘。主要看谁在玩你的牌，以及对方主 C 和切后排的弈子站哪一侧。",
    ),
    "strategy": Phrase(
        "In stage 2, field your strongest units, build items and do not roll; early losses cost little HP. In stage 3, "
        "save to 50 gold and choose a comp by your items. In stage 4, level to 8 and roll for your carry and tank, "
        "unless you reroll. After that, level for stronger units and adjust your positioning. When HP runs low, spend. "
        "Give your board for this turn's plan.",
        "第 2 阶段上最强的牌、合装备、不搜牌，前期输一场掉血不多。第 3 阶段存到 50 金币，根据装备定阵容。"
        "第 4 阶段除赌狗外升 8 级，搜主 C 和主坦。之后升级换更强的弈子，并调整站位。血量低了就把钱花掉。"
        "附上棋盘可以得到本回合的计划。",
    ),
}
