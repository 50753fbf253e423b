"""Headings of a comp's page on the command line."""

from ...engine.messages.voice import Phrase

WHEN_TO_ROLL = Phrase("When to roll", "节奏")
LEVELS = Phrase("Boards by level", "各等级阵容")
CORE = Phrase("Core units", "核心弈子")
FLEX = Phrase("Flex units", "可替换的弈子")
EXTRA = Phrase("or {unit}", "或{unit}")
ROLES = {"carry": Phrase("Carry: {unit}", "输出：{unit}"), "tank": Phrase("Tank: {unit}", "坦克：{unit}")}
COMPONENTS = Phrase("Components: {components}", "所需散件：{components}")
HOLDERS = Phrase("Early item holders: {units}", "前期装备打工：{units}")
SINGLE_ITEMS = Phrase("Commonest items: {items}", "常用装备：{items}")
AT_STARS = Phrase("{stars} {place:.2f} ({share:.0%})", "{stars} {place:.2f}（{share:.0%}）")
BY_STARS = Phrase("Average place: {groups}", "平均名次：{groups}")
EMBLEMS = Phrase("Emblems", "纹章")
LAYOUT = Phrase("Layout, front row at the top", "站位（上方是前排）")
BY_LEVEL = Phrase("By final level", "按最终等级")
CONTESTED = Phrase("When contested", "有同行时")
TREND = Phrase("Trend", "走势")
COLUMNS = Phrase("share|games|average|top 4|like for like", "占比|场次|平均名次|前四率|同等条件")
ONE_PATCH = Phrase("Units and builds are counted on patch {patch}.", "弈子和出装按 {patch} 版本统计。")
ALL_PATCHES = Phrase("Units and builds are counted over all patches.", "弈子和出装按全部版本统计。")
KEY = Phrase(
    "Like for like compares with this comp's other boards of the same level and value; ± gives the 95% interval.",
    "“同等条件”是与本阵容中等级、价值相当的其他对局比较，± 为 95% 区间。",
)
NO_CLEAR_EFFECT = Phrase("no clear effect", "无明显差异")
BETTER = Phrase("{gap:.2f} better (±{margin:.2f})", "好 {gap:.2f}（±{margin:.2f}）")
WORSE = Phrase("{gap:.2f} worse (±{margin:.2f})", "差 {gap:.2f}（±{margin:.2f}）")
PLANNER_CODE = Phrase("Team Planner code: {code}", "阵容码：{code}")
SIMILAR = Phrase("See also: {comps}", "另见：{comps}")
