"""What players' jargon means."""

from ...questions.query import Term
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
    "ad": Phrase(
        "AD is attack damage. AD units hit harder with items made from swords.",
        "AD 是攻击力，物理弈子靠大剑合成的装备提高伤害。",
    ),
    "ap": Phrase(
        "AP is ability power. AP units hit harder with items made from rods.",
        "AP 是法术强度，法系弈子靠大棒合成的装备提高伤害。",
    ),
}
