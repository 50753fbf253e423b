"""What the items agent says."""

from ..voice import Phrase, Rule

_ARMED = "set 16\nBraum 2 Warmog's Armor, Bramble Vest, Dragon's Claw\nShen 2\nSwain 2\n"

GIVE = Phrase("Give {item} to {unit}", "给{unit}装上{item}")
BUILD = Rule(
    "build-item",
    "info",
    Phrase("Build {item} ({parts}) on {unit}.{evidence}", "合成{item}（{parts}）给{unit}。{evidence}"),
    Phrase(
        "Components on the bench win no fights. This is the item that your carries and main tank build most often,"
        " weighed by how it places and by whether your target comp needs it later.",
        "散件放着不产生战力。这是主 C 和主坦最常出的装备，并参考了它的名次表现和目标阵容是否用得上。",
    ),
    "set 16\nAshe 2\nShen 2\nitems Recurve Bow, Needlessly Large Rod",
    section="items",
    topic="items",
)
EQUIP = Rule(
    "equip-item",
    "info",
    Phrase("Give {item} to {unit}.{evidence}", "把{item}给{unit}。{evidence}"),
    Phrase("A finished item does nothing until a unit holds it.", "成装不给棋子带上就没有任何作用。"),
    "set 16\nAshe 2\nShen 2\nitems Warmog's Armor",
    section="items",
    topic="items",
)
HOLD_COMPONENT = Rule(
    "hold-component",
    "hint",
    Phrase(
        "Keep {have}: with {lack} it makes {item} for {unit}.", "留着{have}，再拿一个{lack}就能给{unit}合成{item}。"
    ),
    Phrase(
        "Nothing that your units want can be built yet. Take the missing component from a carousel or an anvil.",
        "现有散件还合不出合适的装备。选秀或锻造器里优先拿缺的那一件。",
    ),
    "set 16\nAshe 2\nShen 2\nitems Recurve Bow",
    section="items",
    topic="items",
)
NEXT_ITEM = Rule(
    "next-item",
    "info",
    Phrase("The next item for {unit}: {item}.{evidence}", "{unit}的下一件装备：{item}。{evidence}"),
    Phrase(
        "This is how top-4 players finish the build. The effect compares the same unit at the same stars and item"
        " count.",
        "这是前四玩家补全这套出装的选择。名次影响是在同一棋子、同星级、同装备数下比较得出的。",
    ),
    "set 16\nKindred 2 Guinsoo's Rageblade, Infinity Edge\nSwain 2",
    section="items",
    topic="items",
)
NEW_TIER = Phrase("{trait} {before}→{after}", "{trait} {before}→{after}")
SAME_TIER = Phrase("{trait} {before}→{after}, no new tier yet", "{trait} {before}→{after}，暂时不升档")
EMBLEM = Rule(
    "emblem-holder",
    "info",
    Phrase("Put {item} on {unit} ({change}).{evidence}", "把{item}给{unit}（{change}）。{evidence}"),
    Phrase(
        "An emblem counts only on a unit that lacks its trait. One is worth building when it reaches the next tier.",
        "纹章只有给没有该羁绊的棋子才算数。能让羁绊升档时才值得合成。",
    ),
    "set 16\nJhin 2\nShen 2\nVi 2\nitems Ionia Emblem",
    section="items",
    topic="items",
)
EXTRA_SLOT = Rule(
    "extra-slot",
    "info",
    Phrase("Put {item} on {unit} to field one more unit.", "把{item}给{unit}，就能多上一个棋子。"),
    Phrase("It works on anyone, so it should not take a carry's item slot.", "给谁带效果都一样，别占主 C 的装备格。"),
    "set 16\nJhin 2\nShen 2\nVi 2\nitems Spatula, Spatula",
    section="items",
    topic="items",
)
HAND_OVER = Rule(
    "hand-over-items",
    "info",
    Phrase(
        "{new} would do far more with {items}. Sell {old} to move them.",
        "{items}给{new}作用大得多。卖掉{old}，把装备换过去。",
    ),
    Phrase(
        "A cheap unit holds items only until the real carry arrives. Selling it returns them.",
        "低费棋子只是临时打工，主 C 来了就该卖掉，把装备交出来。",
    ),
    "set 16\nJhin 2 Guinsoo's Rageblade, Infinity Edge\nKindred 2\nSwain 2",
    section="items",
    topic="items",
)
ITEM_MISFIT = Rule(
    "item-misfit",
    "info",
    Phrase(
        "{item} does little for {unit}, and few players build it there.{evidence}",
        "{item}不适合{unit}，很少有人这样出。{evidence}",
    ),
    Phrase(
        "The item gives a stat that this carry does not scale with. Move it if you get a Remover or a new copy.",
        "这件装备的属性主 C 吃不到。有拆卸器或换新棋子时，把它挪走。",
    ),
    "set 16\nLux 2 Deathblade, Jeweled Gauntlet\nSwain 2",
    section="items",
    topic="items",
)
NO_ANTIHEAL = Rule(
    "no-antiheal",
    "hint",
    Phrase(
        "You have no anti-heal item: aim for {item} on {unit}.{evidence}",
        "装备里没有重伤，可以给{unit}做{item}。{evidence}",
    ),
    Phrase(
        "One source of Wound is enough to stop healing tanks from outlasting you. Abilities that wound are not"
        " counted.",
        "一件重伤装就能防止对方前排靠回复拖住你。这里不统计技能自带的重伤。",
    ),
    _ARMED + "Ashe 2 Guinsoo's Rageblade, Infinity Edge, Deathblade",
    section="items",
    topic="items",
)
_SHRED_WHY = Phrase(
    "Late tanks stack resistances, and one shred item raises the whole team's damage. Abilities that shred are not"
    " counted.",
    "后期坦克双抗很高，一件削抗装能提高全队的伤害。这里不统计技能自带的削抗。",
)
NO_ARMOR_SHRED = Rule(
    "no-armor-shred",
    "hint",
    Phrase(
        "Your carry deals physical damage, and no item shreds armour: aim for {item} on {unit}.{evidence}",
        "主 C 是物理伤害，但没有破甲装，可以给{unit}做{item}。{evidence}",
    ),
    _SHRED_WHY,
    _ARMED + "Ashe 2 Guinsoo's Rageblade, Infinity Edge, Red Buff",
    section="items",
    topic="items",
)
NO_RESIST_SHRED = Rule(
    "no-resist-shred",
    "hint",
    Phrase(
        "Your carry deals magic damage, and no item shreds magic resist: aim for {item} on {unit}.{evidence}",
        "主 C 是魔法伤害，但没有减魔抗的装备，可以给{unit}做{item}。{evidence}",
    ),
    _SHRED_WHY,
    _ARMED + "Lux 2 Jeweled Gauntlet, Blue Buff, Morellonomicon",
    section="items",
    topic="items",
)
GAPS = {"antiheal": NO_ANTIHEAL, "armor_shred": NO_ARMOR_SHRED, "resist_shred": NO_RESIST_SHRED}
