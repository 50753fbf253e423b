"""Headings and labels of the explorer's output."""

from ...engine.messages.voice import Phrase

PATCH = Phrase("patch {patch}", "{patch} 版本")
ALL_PATCHES = Phrase("all patches", "全部版本")
NO_GAMES = Phrase("No board passes this filter.", "没有符合条件的阵容。")
RECORD = Phrase(
    "{games:,} games ({share:.1%} of boards), average {place:.2f} ±{margin:.2f}, top 4 {top4:.0%}, wins {win:.0%}",
    "{games:,} 局（占 {share:.1%}），平均名次 {place:.2f} ±{margin:.2f}，前四率 {top4:.0%}，吃鸡率 {win:.0%}",
)
PLACES = Phrase("Places 1 to 8: {shares}", "第 1 至 8 名：{shares}")
LIKE_FOR_LIKE = Phrase("Like for like: {effect}", "同等条件下：{effect}")
FILTER = Phrase("filter", "条件")
GAMES, AVERAGE = Phrase("games", "场次"), Phrase("average", "平均名次")
TOP4, WINS = Phrase("top 4", "前四率"), Phrase("wins", "吃鸡率")
WITHOUT, DELTA = Phrase("without", "没有时"), Phrase("change", "名次差")
LIKE_FOR_LIKE_COLUMN = Phrase("like for like", "同等条件下")
SPREAD = Phrase("places 1 to 8, %", "第 1 至 8 名（%）")
BETTER = Phrase(
    "{better} places {gap:.2f} better (±{margin:.2f}).", "{better}：平均名次好 {gap:.2f}（±{margin:.2f}）。"
)
TOO_CLOSE = Phrase(
    "The gap of {gap:.2f} places (±{margin:.2f}) could be chance.",
    "平均名次相差 {gap:.2f}（±{margin:.2f}），可能只是偶然。",
)
MORE_ROWS = Phrase("And {count} more; --top N shows them.", "还有 {count} 行，可用 --top N 显示。")
LEAST_GAMES = Phrase("Rows of under {games} games are left out.", "不足 {games} 局的行未列出。")
PARTLY_RECORDED = Phrase(
    "Only {games:,} of these games record this, so the rows compare only those.",
    "其中只有 {games:,} 局有这项记录，各行只在这些对局里比较。",
)
MARGIN_KEY = Phrase("± is a 95% interval.", "± 为 95% 区间。")
NO_ROWS = Phrase("There are no rows to show.", "没有可列出的行。")
KEY = Phrase(
    "Like for like compares boards of a like level and value; below zero is better. ± is a 95% interval.",
    "“同等条件下”只比较等级和价值相近的阵容，负数表示更好；± 为 95% 区间。",
)
