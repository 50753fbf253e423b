"""How the facts of a set read."""

from ..game.pack import ItemKind, Role
from .voice import Phrase

TOPICS = {
    "recipes": ("recipes", "recipe", "items", "合成", "合成表", "装备合成", "配方", "装备"),
    "traits": ("traits", "trait", "羁绊", "羁绊表"),
    "unlocks": ("unlocks", "unlock", "locked", "解锁", "解锁条件"),
    "units": ("units", "champions", "弈子", "棋子", "英雄"),
}
ASK_FOR = Phrase(
    "Name a unit, a trait, an item or some components, or ask for recipes, traits, units or unlocks.",
    "请输入弈子、羁绊、装备或几件散件的名字，或者输入“合成”“羁绊”“弈子”“解锁”。",
)

ROLES: dict[Role, Phrase] = {
    "tank": Phrase("tank", "坦克"),
    "fighter": Phrase("fighter", "战士"),
    "assassin": Phrase("assassin", "刺客"),
    "caster": Phrase("caster", "法师"),
    "marksman": Phrase("marksman", "射手"),
    "specialist": Phrase("specialist", "特殊"),
}
ROLE = Phrase("{role}", "定位是{role}")  # in Chinese, a role and a trait may have one name
UNIT = Phrase("{unit}: {details}.", "{unit}：{details}。")
COST = Phrase("{cost}-cost", "{cost} 费")
SUMMON = Phrase("summoned, not sold in the shop", "召唤物，商店不出售")
RANGE = Phrase("range {range}", "攻击距离 {range} 格")
COUNTS_AS = Phrase("{trait} (counts as {amount})", "{trait}（计 {amount} 个）")
SLOTS = Phrase("takes {slots} team slots", "占 {slots} 个人口")
FROM_BENCH = Phrase("counts from the bench", "放在备战席即可生效")
FORMS = Phrase(
    "In some games {unit} has {choices}. To say so on a board, write `{example}`.",
    "有些对局里，{unit}会拥有{choices}。在阵容里写 `{example}` 即可注明。",
)
IN_SLOTS = Phrase("{traits}, and takes {slots} team slots", "{traits}，并占 {slots} 个人口")
TO_UNLOCK = Phrase("To unlock {unit}: {how}.", "解锁{unit}：{how}。")
NOT_LOCKED = Phrase("{unit} needs no unlocking.", "{unit}无需解锁。")
NO_LOCKS = Phrase("No unit of Set {set} needs unlocking.", "S{set} 没有需要解锁的弈子。")
ABILITY = Phrase("{name}'s ability: {text}", "{name}的技能：{text}")
EFFECT = Phrase("{name}: {text}", "{name}：{text}")

TRAIT = Phrase("{trait} is active at {tiers}. Units: {members}.", "{trait}的档位是 {tiers}。弈子：{members}。")
STAR_TRAIT = Phrase("{trait} counts its units' stars.", "{trait}按弈子的星级计数。")
MEMBER = Phrase("{unit} ({cost})", "{unit}（{cost} 费）")
LOCKED_MEMBER = Phrase("{unit} ({cost}, locked)", "{unit}（{cost} 费，需解锁）")
NO_MEMBERS = Phrase("none", "无")
NO_EMBLEM = Phrase("hexcoach knows of no {trait} emblem.", "hexcoach 未收录{trait}的纹章。")

RECIPE = Phrase("{item} = {first} + {second}", "{item} = {first} + {second}")
COMPONENT = Phrase("{item} is a component. It makes:", "{item}是散件，可以合成：")
TOGETHER = Phrase("{components} can make:", "{components}可以合成：")
MAKE_NOTHING = Phrase(
    "hexcoach knows of nothing that {components} make in Set {set}.",
    "hexcoach 未收录 S{set} 中{components}的合成结果。",
)
NOT_CRAFTED: dict[ItemKind, Phrase] = {
    "emblem": Phrase("{item} cannot be crafted.", "{item}无法合成。"),
    "artifact": Phrase("{item} is an artifact, and cannot be crafted.", "{item}是神器，无法合成。"),
    "radiant": Phrase("{item} is a radiant item, and cannot be crafted.", "{item}是光明装备，无法合成。"),
    "special": Phrase("{item} is a special item, and cannot be crafted.", "{item}是特殊装备，无法合成。"),
}
GRANTS = Phrase("Its holder gains {trait}.", "携带者获得{trait}羁绊。")
UNIQUE = Phrase("A unit can hold only one.", "每个弈子只能携带一件。")
FILLS_HOLDER = Phrase("It takes all three item slots.", "它会占满三个装备栏。")
EXTRA_SLOTS = Phrase("It raises the team's size by {slots}.", "队伍人口上限 +{slots}。")

NO_RECIPE = Phrase("hexcoach lacks the recipe of {names} in Set {set}.", "hexcoach 未收录 S{set} 中{names}的配方。")
NO_TEXT = Phrase(
    "hexcoach does not have Riot's description of {names}. `hexcoach update --set {set}` fetches what Riot has "
    "published.",
    "hexcoach 还没有{names}的官方描述。运行 `hexcoach update --set {set}` 可下载 Riot 已发布的内容。",
)
NOTHING_KNOWN = Phrase(
    "hexcoach has none of these for Set {set}. `hexcoach update --set {set}` may fetch them.",
    "hexcoach 未收录 S{set} 的这类资料，可尝试运行 `hexcoach update --set {set}`。",
)
UNRELEASED = Phrase(
    "These facts are from before Set {set}'s release, and may have changed.",
    "S{set} 的这些资料来自正式上线之前，可能已有变动。",
)
