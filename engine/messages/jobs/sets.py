"""What `hexcoach update` says."""

from ..voice import Phrase

INSTALLING = Phrase("Installing the pack", "正在安装赛季数据")
FETCHING_ICONS = Phrase("Downloading icons", "正在下载图标")
UNREACHABLE = Phrase(
    "Could not download {url}: {reason}. Nothing was changed.", "无法下载 {url}：{reason}。数据没有改动。"
)
SAVE_BY_HAND = Phrase(
    " You can save that file with a browser and run `hexcoach update {name}`.",
    "可以用浏览器保存这个文件，再运行 `hexcoach update {name}`。",
)
UNREADABLE = Phrase(
    "Could not read {name}: {reason}. Nothing was changed.", "无法读取 {name}：{reason}。数据没有改动。"
)
NEEDS_ENGLISH = Phrase(
    "The English file, en_us.json, is needed as well: the other files only add names and planner codes.",
    "还需要英文文件 en_us.json：其他文件只提供名称和阵容码。",
)
NO_SUCH_SET = Phrase("{source} has no Set {set} yet.", "{source} 还没有 S{set} 的数据。")
NEWEST_THERE = Phrase(" Its newest is Set {set}.", "它最新的赛季是 S{set}。")
NEITHER = Phrase("{first} {second}", "{first}{second}")
REFUSED = Phrase("The update was refused. {reason}", "更新未通过检查。{reason}")
TOO_FEW = Phrase(
    "Set {set} has only {count} {what}, too few to be whole; {kept}.",
    "S{set} 只有 {count} 个{what}，数据不完整；{kept}。",
)
UNITS, TRAITS, RECIPES = Phrase("playable units", "可用弈子"), Phrase("traits", "羁绊"), Phrase("recipes", "合成配方")
LAST_GOOD_STAYS = Phrase("the last good pack stays", "继续使用上一份完整的数据")
WAIT_FOR_LAUNCH = Phrase("try again when the set is live", "请等赛季正式上线后再试")
NOT_OURS = Phrase(
    "{path} was not written by `hexcoach update`, so it is left alone. Move it out of the corpus to update.",
    "{path} 不是 `hexcoach update` 写入的，所以没有覆盖。把它移出语料目录后再更新。",
)
UPDATED = Phrase(
    "Set {set} was updated from {source}: {units} units, {traits} traits and {items} items, in `{path}`.",
    "S{set} 已更新（来源：{source}）：{units} 个弈子、{traits} 个羁绊、{items} 件装备，保存在 `{path}`。",
)
ADDED = Phrase("- New: {names}", "- 新增：{names}")
CHANGED = Phrase("- Changed: {names}", "- 改动：{names}")
REMOVED = Phrase("- Gone: {names}", "- 移除：{names}")
AND_MORE = Phrase("{names} and {count} more", "{names}，另有 {count} 项")
SKIPPED = Phrase(
    "- {name} was not available ({reason}), so what it adds stays as it was.",
    "- 没有取到 {name}（{reason}），相关内容保持原样。",
)
NEW_SET = Phrase(
    "- This set is new to hexcoach: shop odds and XP are the last set's, and special mechanics are not known. "
    "An override file in the corpus corrects them.",
    "- 这是新赛季：商店概率和经验沿用上个赛季，特殊机制未知。可以在语料目录里放一个覆盖文件来修正。",
)
NOT_NEWEST = Phrase(
    "These files have no Set {set}, the newest set, so that one is unchanged.",
    "这些文件里没有最新的 S{set}，该赛季保持不变。",
)
NAMES_AND_COSTS = Phrase(
    "- Data Dragon gives only names, costs and icons. Traits, recipes and mechanics stay as they were.",
    "- Data Dragon 只提供名称、费用和图标。羁绊、合成配方和特殊机制保持原样。",
)
ROSTER_ONLY = Phrase(
    "- Data Dragon gives no traits, so this set is not the default until it has matches. Use it with `--set {set}`.",
    "- Data Dragon 不提供羁绊，所以在有对局之前，这个赛季不会成为默认赛季。可以用 `--set {set}` 指定。",
)
NO_TRAITS = Phrase(
    "- Their traits are not known, until an override file gives them: {names}", "- 羁绊未知，可用覆盖文件补上：{names}"
)
NO_TIERS = Phrase(
    "- Their thresholds are not known, until an override file gives them: {names}",
    "- 激活人数未知，可用覆盖文件补上：{names}",
)
ICONS = Phrase("- {kept} icons are kept for the page.", "- 已为页面保存 {kept} 个图标。")
SOME_ICONS = Phrase(
    "- {kept} of {total} icons are kept for the page. The next update tries the rest.",
    "- 已为页面保存 {total} 个图标中的 {kept} 个，其余的会在下次更新时再试。",
)

# Words for the little pictures in Riot's tooltips.
STAT_ICONS = {
    "scaleAP": Phrase("AP", "法术加成"),
    "scaleAD": Phrase("AD", "物理加成"),
    "scaleAS": Phrase("Attack Speed", "攻击速度"),
    "scaleHealth": Phrase("Health", "生命值"),
    "scaleArmor": Phrase("Armor", "护甲"),
    "scaleMR": Phrase("Magic Resist", "魔抗"),
    "scaleDA": Phrase("Damage Amp", "伤害增幅"),
    "scaleDR": Phrase("Durability", "伤害减免"),
    "scaleCrit": Phrase("Crit Chance", "暴击几率"),
    "scaleCritMult": Phrase("Crit Damage", "暴击伤害"),
    "scaleSV": Phrase("Omnivamp", "全能吸血"),
    "TFTManaRegen": Phrase("Mana Regen", "法力回复"),
    "goldCoins": Phrase("gold", "金币"),
}
