"""Headings and labels of a review."""

from ...engine.messages.voice import Phrase

RECORD = Phrase(
    "{games} games: average {place:.2f} ±{margin:.2f}, top 4 {top4:.0%}, wins {win:.0%}",
    "共 {games} 局：平均名次 {place:.2f} ±{margin:.2f}，前四率 {top4:.0%}，吃鸡率 {win:.0%}",
)
PLACES = Phrase("Places 1 to 8: {counts}", "第 1 至 8 名：{counts}")
LOSSES = Phrase(
    "Of {games} games in the bottom four, {weak} look like a weak last board and {hp} like HP lost earlier.",
    "后四名的 {games} 局里，{weak} 局像是最终阵容偏弱，{hp} 局像是前中期掉血太多。",
)
COMP, GAMES = Phrase("comp", "阵容"), Phrase("games", "场次")
YOU, FIELD = Phrase("you", "你的名次"), Phrase("everyone", "整体名次")
BETTER, WORSE = Phrase("clearly better", "明显更好"), Phrase("clearly worse", "明显更差")
MORE_COMPS = Phrase("And {count} more; --json has them all.", "还有 {count} 套阵容，--json 会全部列出。")
HABITS_TITLE = Phrase("Habits that cost most", "最影响名次的习惯")
NO_HABITS = Phrase("None stands out from chance in these games.", "这些对局里看不出超出偶然范围的坏习惯。")
GAMES_TITLE = Phrase("Games", "对局")
MORE_GAMES = Phrase(
    "And {count} more. --full shows every game in full.", "还有 {count} 局。加上 --full 可查看每局详情。"
)
IN_FULL = Phrase("--full shows every game in full.", "加上 --full 可查看每局详情。")

GAME_TITLE = Phrase("{match}  Set {set}", "{match}  S{set}")
YOU_PLACED = Phrase("  you placed {place}", "  你是第 {place} 名")
MATCH, PLACE, CAUSE = Phrase("match", "对局"), Phrase("place", "名次"), Phrase("reading", "判断")
STRENGTH, LEVEL = Phrase("strength", "强度"), Phrase("level", "等级")
LAST_ROUND, PLAYER = Phrase("until", "最后回合"), Phrase("player", "玩家")
WITHOUT = Phrase("{comp} (no {unit})", "{comp}（无{unit}）")
BOARD = Phrase("Your last board", "你的最终阵容")
CONTESTED = Phrase("Most contested: {units}", "最抢手：{units}")
HOLDERS = Phrase("{unit} ({players} players)", "{unit}（{players} 家）")
CHANGES = Phrase("What could have been better", "本可以做得更好的地方")
NO_CHANGES = Phrase("No one change to this board is known to place better.", "数据里找不到哪一处改动能明显提高名次。")
PICK_A_SEAT = Phrase(
    "Add --place N or --player Name#Tag to review one seat.", "加上 --place N 或 --player 名字#编号 可以只复盘一家。"
)
