"""What players read about comps, the tier list and the backtest."""

from ..voice import Phrase

FAST_NINE = Phrase("Fast 9 {carry}", "九五 {carry}")
REROLL = Phrase("{carry} Reroll", "赌{carry}")
FLEX = Phrase("{carry} Flex", "拼多多 {carry}")
MADE_UP = Phrase(" (made up)", "（推算）")
WITH_UNIT = Phrase("{comp} + {unit}", "{comp} + {unit}")
WITHOUT_UNIT = Phrase("{comp} without {unit}", "{comp} 不带{unit}")
NO_SUCH_PATCH = Phrase(
    "Set {set} has no matches from patch {asked}. It has: {known}.",
    "第 {set} 赛季没有 {asked} 版本的对局。现有版本：{known}。",
)
NO_SUCH_REGION = Phrase(
    "Set {set} has no matches from region {asked}. It has: {known}.",
    "第 {set} 赛季没有 {asked} 服务器的对局。现有服务器：{known}。",
)
NO_MATCHES_THERE = Phrase(
    "Set {set} has no matches from {region} on patch {patch}.",
    "第 {set} 赛季没有 {region} 服务器在 {patch} 版本的对局。",
)
NO_MATCHES = Phrase(
    "There are no Set {set} matches to filter. `hexcoach crawl` fetches some.",
    "没有第 {set} 赛季的对局可供筛选。可用 `hexcoach crawl` 获取。",
)

NO_CORPUS = Phrase(
    "A backtest needs matches of your own, and {folder} has none. Copy some there, or run `hexcoach crawl`.",
    "回测需要你自己的对局，但 {folder} 里还没有。请把对局文件放进去，或运行 `hexcoach crawl`。",
)
OTHER_SETS = Phrase(
    "The corpus has no Set {set} matches. It has matches of: {sets}.",
    "语料库里没有第 {set} 赛季的对局。现有赛季：{sets}。",
)
TOO_FEW = Phrase(
    "The corpus has {matches} Set {set} matches; a backtest needs {needed}. `hexcoach crawl` fetches more.",
    "语料库里有 {matches} 场第 {set} 赛季的对局，回测至少需要 {needed} 场。可用 `hexcoach crawl` 获取更多。",
)
READING = Phrase("Reading the matches", "正在读取对局")
LEARNING = Phrase("Learning from four fifths of the matches", "正在用五分之四的对局学习")
SCORING = Phrase("Scoring on the rest", "正在用其余对局评分")
BACKTEST = Phrase(
    "## Backtest of Set {set}\n\nLearned from {seen:,} matches and scored on {unseen:,} others.",
    "## 第 {set} 赛季回测\n\n用 {seen:,} 场对局学习，用另外 {unseen:,} 场评分。",
)
SCORE_COLUMNS = Phrase("measure|your matches|no matches|trials", "指标|用你的对局|不用对局|样本数")
MEASURES = {
    "unit first": Phrase("hidden unit ranked first", "隐藏的弈子排在第一"),
    "unit in three": Phrase("hidden unit in the first three", "隐藏的弈子排在前三"),
    "comp": Phrase("comp from four units, Jaccard", "凭四个弈子推断阵容（Jaccard）"),
    "item": Phrase("hidden item in the first three", "隐藏的装备排在前三"),
    "pairs": Phrase("lobby pairs in finishing order", "同局两两名次排对"),
    "winners warned": Phrase("level 9 winners with a warning", "9 级吃鸡阵容收到警告"),
    "losers warned": Phrase("level 9 7th and 8th places with a warning", "9 级第七、八名收到警告"),
    "early": Phrase("early boards offered units that their shop can have", "前期推荐的弈子商店能刷到"),
}
NOT_MEASURED = Phrase(
    "These matches lack what is needed for: {measures}.", "这些对局缺少以下指标所需的数据：{measures}。"
)
FEW_TRIALS = Phrase(
    "A figure from under {trials} trials can be off by 0.05 or more.",
    "样本数不足 {trials} 的指标，误差可达 0.05 以上。",
)
CLAIMS = Phrase("## Do the claimed effects hold?", "## 对名次的影响是否成立")
CLAIM_COLUMNS = Phrase(
    "effects of|claims|same direction|within the interval|size", "对象|结论数|方向一致|落在区间内|幅度"
)
KINDS = {"comps": Phrase("comps", "阵容"), "units": Phrase("units", "弈子"), "items": Phrase("items", "装备")}
CLAIMS_KEY = Phrase(
    "A claim is an effect on placement that is not thin and whose interval leaves out zero. Each was measured again on "
    "the unseen matches. Honest claims fall within the interval about 95% of the time, at a size of about 1.",
    "“结论”指样本充足且区间不含零的名次影响，每条都在未参与学习的对局上重新测量。"
    "可靠的结论约 95% 落在区间内，幅度接近 1。",
)
NO_CLAIMS = Phrase("These matches are too few to claim any effect.", "对局太少，还得不出任何名次影响的结论。")
