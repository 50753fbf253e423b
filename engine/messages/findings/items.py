"""What the items agent says."""

from ..voice import FAULT, Phrase, Rule

_ARMED = "set 16\nBraum 2 Warmog's Armor, Bramble Vest, Dragon's Claw\nShen 2\nSwain 2\n"

USUAL_BUILD = Phrase(" The usual build on {unit}: {items}.", "{unit}的常见出装：{items}。")
CARRY_BARE = Rule(
    "carry-without-items",
    "warning",
    Phrase("No items on {units}, who should be carrying.{build}", "{units}该当主 C，却没有装备。{build}"),
    Phrase(
        "Most of a carry's damage comes from items. This counts carries from 4-cost up, and from 3-cost up late.",
        "主 C 的伤害大多来自装备。前中期看 4 费及以上，后期看 3 费及以上。",
    ),
    "set 16\nlevel 3\nMiss Fortune 2\nSwain 2\nShen 2",
    section="items",
    topic="items",
)
SECOND_CARRY_BARE = Rule(
    "second-carry-without-items",
    "hint",
    Phrase(
        "{units} can be your second carry, but has no items yet.{build}", "{units}可以当副 C，目前还没有装备。{build}"
    ),
    Phrase(
        "Once the main carry is built, spare damage items do most on the next dearest damage dealer.",
        "主 C 装备做好后，多出来的输出装给第二强的输出位收益最大。",
    ),
    "set 16\nKindred 2 Guinsoo's Rageblade, Infinity Edge, Kraken's Fury\nLux 2\nSwain 2",
    section="items",
    topic="items",
)
HOLD_COMPONENT = Rule(
    "hold-component",
    "hint",
    Phrase(
        "Keep {have}: with one {lack} more it makes {item} for {unit}.",
        "留着{have}，再拿一个{lack}就能给{unit}合成{item}。",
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
    Phrase("The next item for {unit}: {item}.", "{unit}的下一件装备：{item}。"),
    Phrase("This is how top-4 players finish the build.", "这是前四玩家补全这套出装的选择。"),
    "set 16\nKindred 2 Guinsoo's Rageblade, Infinity Edge\nSwain 2",
    section="items",
    topic="items",
)
ITEM_MISFIT = Rule(
    "item-misfit",
    "info",
    Phrase(
        "{unit} gets little from {item}: few players build that.",
        "{item}不适合{unit}，很少有人这样出。",
    ),
    Phrase(
        "The item gives a stat that this carry does not scale with. Move it if you get a Remover or a new copy.",
        "这件装备的属性主 C 吃不到。有拆卸器或换新弈子时，把它挪走。",
    ),
    "set 16\nLux 2 Deathblade, Jeweled Gauntlet\nSwain 2",
    section="items",
    topic="items",
    rank=FAULT,
)
NO_ANTIHEAL = Rule(
    "no-antiheal",
    "hint",
    Phrase(
        "You have no anti-heal item: aim for {item} on {unit}.",
        "装备里没有重伤，可以给{unit}做{item}。",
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
        "Your carry deals physical damage, and no item shreds armour: aim for {item} on {unit}.",
        "主 C 是物理伤害，但没有破甲装，可以给{unit}做{item}。",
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
        "Your carry deals magic damage, and no item shreds magic resist: aim for {item} on {unit}.",
        "主 C 是魔法伤害，但没有减魔抗的装备，可以给{unit}做{item}。",
    ),
    _SHRED_WHY,
    _ARMED + "Lux 2 Jeweled Gauntlet, Blue Buff, Morellonomicon",
    section="items",
    topic="items",
)
GAPS = {"antiheal": NO_ANTIHEAL, "armor_shred": NO_ARMOR_SHRED, "resist_shred": NO_RESIST_SHRED}
