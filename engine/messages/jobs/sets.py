"""What `hexcoach update` says."""

from ..voice import Phrase

DOWNLOADING = Phrase("Downloading {name}", "正在下载 {name}")
INSTALLING = Phrase("Installing the pack", "正在安装赛季数据")
UNREACHABLE = Phrase(
    "Could not download {url}: {reason}. Nothing was changed. "
    "You can save that file with a browser and run `hexcoach update en_us.json`.",
    "无法下载 {url}：{reason}。数据没有改动。可以用浏览器保存这个文件，再运行 `hexcoach update en_us.json`。",
)
UNREADABLE = Phrase(
    "Could not read {name}: {reason}. Nothing was changed.", "无法读取 {name}：{reason}。数据没有改动。"
)
TOO_LARGE = Phrase("it is over {megabytes} MB", "文件超过 {megabytes} MB")
NEEDS_ENGLISH = Phrase(
    "The English file, en_us.json, is needed as well: the other files only add names and planner codes.",
    "还需要英文文件 en_us.json：其他文件只提供名称和阵容码。",
)
NO_SUCH_SET = Phrase(
    "CommunityDragon has no Set {set} yet. It has: {sets}. Nothing was changed.",
    "CommunityDragon 还没有 S{set} 的数据，现有的赛季：{sets}。数据没有改动。",
)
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
    "Set {set} is up to date: {units} units, {traits} traits and {items} items, in `{path}`.",
    "S{set} 已更新：{units} 个弈子、{traits} 个羁绊、{items} 件装备，保存在 `{path}`。",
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
    "- This data has no Set {set}, so that set is unchanged.", "- 这份数据里没有 S{set}，该赛季保持不变。"
)
