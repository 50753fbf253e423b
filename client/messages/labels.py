"""Headings and labels of the command line."""

from ...engine.game.gameset import Lang
from ...engine.messages.findings.basis import written_sources
from ...engine.messages.voice import Phrase
from ...engine.report import Basis

SET = Phrase("Set {set}", "S{set}")
STAGE = Phrase("stage {n}", "{n} 回合")
LEVEL = Phrase("level {n}", "{n} 级")
GOLD = Phrase("{n} gold", "{n} 金币")
HP = Phrase("{n} HP", "{n} 血")
YOUR_LAYOUT = Phrase("Your board, front row at the top", "你的站位（上方是前排）")
PROPOSED_LAYOUT = Phrase("Suggested layout, front row at the top", "建议站位（上方是前排）")
PLANNED_LAYOUT = Phrase("Suggested layout after the steps, front row at the top", "操作后的建议站位（上方是前排）")
TRAITS = Phrase("Traits", "羁绊")
TRAITS_BEFORE = Phrase("Traits before the steps", "操作前的羁绊")
STEPS = Phrase("What to do", "现在做什么")
NO_STEPS = Phrase("Nothing to change with what the board shows.", "按棋盘上的信息，现在不用调整。")
GAIN = Phrase("{gain:.2f} places better", "名次好 {gain:.2f}")
WHY = Phrase("Why", "原因")
ALSO = Phrase("Also", "其他")
COMP = Phrase("Comp", "阵容")
MORE = Phrase(
    "`--full` shows more comps, units, items and remarks.", "加上 `--full` 可查看更多阵容、弈子、装备和提示。"
)
NOTES_SENT = Phrase("Your notes that went to the model: {notes}", "发送给模型的笔记：{notes}")
COMPS = Phrase("Comps", "阵容")
MISSING = Phrase("missing {units} ({gold} gold)", "还缺 {units}（{gold} 金币）")
COMPLETE = Phrase("you have every unit", "弈子已齐")
LOCKED = Phrase("{name} (locked)", "{name}（未解锁）")
TO_UNLOCK = Phrase("To unlock: {how}.", "解锁：{how}。")
RECORD = Phrase(
    "{games:,} games, average {place:.2f}, top 4 {top4:.0%}, wins {win:.0%}",
    "{games:,} 局，平均名次 {place:.2f}，前四率 {top4:.0%}，吃鸡率 {win:.0%}",
)
NEXT_UNITS = Phrase("Next units", "下一个弈子")
ITEMS = Phrase("Next items", "下一件装备")
REFERENCES = Phrase("References", "参考")
EFFECT = Phrase("{verdict} (±{margin:.2f}), {games:,} games", "{verdict}（±{margin:.2f}），{games:,} 局")
LOSS = Phrase("{gain:.2f} places worse", "名次差 {gain:.2f}")
THIN = Phrase(", thin sample", "，样本少")
EFFECT_KEY = Phrase(
    "Places are compared like with like; ± gives the 95% interval.", "名次按同等条件比较，± 为 95% 区间。"
)
FROM_MATCHES = Phrase(
    "Data: {matches:,} matches, patch {patches}, up to {newest}. {source}",
    "数据：{matches:,} 场对局，版本 {patches}，截至 {newest}。{source}",
)
FROM_PACK = Phrase(
    "Data: no matches for this set; worked out from traits and roles.", "数据：本赛季暂无对局，以上根据羁绊和定位推算。"
)
FROM_WRITTEN = Phrase("Data: no matches for this set. {sources}", "数据：本赛季暂无对局。{sources}")
TIER_COLUMNS = Phrase(
    "tier|comp|play|games|played|average|top 4|wins|units", "梯队|阵容|玩法|场次|出场率|平均名次|前四率|吃鸡率|弈子"
)
TIER_KEY = Phrase(
    "In order of average place. A comp marked ? is played too seldom to rate.",
    "按平均名次排序。标 ? 的阵容玩的人太少，不予评级。",
)
STYLES = {
    "reroll": Phrase("reroll at {level}", "{level} 级追三"),
    "fast8": Phrase("fast 8", "速八"),
    "fast9": Phrase("fast 9", "速九"),
}
ORIGINS = {
    "guide": Phrase("{name} (your guide)", "{name}（你的攻略）"),
    "listed": Phrase("{name}, from {source}", "{name}（来自 {source}）"),
    "made_up": Phrase("{name} (made up)", "{name}（推算）"),
}
CARRIES = Phrase("As the main carry", "作为主 C")
LIKELY_ITEMS = Phrase("Likely items, not measured", "可能合适的装备（无对局数据）")
UNIT_BETTER = Phrase(
    "Boards with it finish {gap:.2f} places better than others of the same level and value.",
    "与同等级、同价值的其他阵容相比，带它的阵容平均名次好 {gap:.2f}。",
)
UNIT_WORSE = Phrase(
    "Boards with it finish {gap:.2f} places worse than others of the same level and value.",
    "与同等级、同价值的其他阵容相比，带它的阵容平均名次差 {gap:.2f}。",
)
UNIT_EVEN = Phrase(
    "Boards with it finish about as well as others of the same level and value.",
    "与同等级、同价值的其他阵容相比，带它的阵容名次相当。",
)
ITEM_COLUMNS = Phrase("item|in builds|effect", "装备|选用率|效果")
TRACE_COLUMNS = Phrase("agent|ms|outcome|published", "模块|毫秒|结果|发布的消息")
FILTERS = Phrase("Patches: {patches}. Regions: {regions}.", "版本：{patches}。地区：{regions}。")
COST = Phrase("{n}-cost", "{n} 费")
UNIT_RECORD = Phrase(
    "{games:,} games, average place {place:.2f} (4.50 is even)", "{games:,} 局，平均名次 {place:.2f}（4.50 为持平）"
)
BUILDS = Phrase("Usual builds", "常见出装")
NO_HITS = Phrase("Nothing matches.", "没有找到相关内容。")
EXAMPLE = Phrase("For example:", "例如：")
WATCHING = Phrase("Watching {path} and the corpus. Ctrl+C stops.", "正在跟踪 {path} 和资料库，按 Ctrl+C 退出。")
DROPPED = Phrase(
    "The report did not bear out {count} of the model's sentences, which are left out.",
    "模型有 {count} 句话没有依据，已删去。",
)
MODEL_FAILED = Phrase("The model failed, so templates filled in: {error}", "模型调用失败，已改用模板：{error}")


def without_matches(basis: Basis, lang: Lang) -> str:
    sources = written_sources(basis, lang)
    return FROM_WRITTEN(lang, sources=sources) if sources else FROM_PACK(lang)
