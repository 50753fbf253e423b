"""The coaching text's own words, and why a model's sentence was dropped."""

from ...report import Section
from ..voice import Phrase

SECTIONS: dict[Section, Phrase] = {
    "board": Phrase("Board", "场面"),
    "plan": Phrase("Plan", "计划"),
    "economy": Phrase("Economy", "经济"),
    "items": Phrase("Items and positioning", "装备与站位"),
}
# How a model may start each heading, as patterns.
HEADINGS: dict[Section, Phrase] = {
    "board": Phrase("(?:your |the |current )?board", "(?:当前|目前)?(?:棋盘|场面|局面|阵容(?!规划|方向|推荐))"),
    "plan": Phrase("(?:your |the |game ?)?plan", "(?:后续|阵容|运营)?(?:计划|规划|方向|思路)"),
    "economy": Phrase("(?:your |the )?econ", "经济"),
    "items": Phrase("item|position", "装备|站位"),
}
# Not a numbered list, which Markdown would number again from its first item in each section.
STEP = Phrase("- Step {n}: {text}", "- 第 {n} 步：{text}")
REFERS_BACK = Phrase(r"(?:he|she|it|they|his|her|its|their|that|this|these|those)\b", "[他她它这那]")
# Where a sentence can end early, and the words that would then lead nowhere.
AFTERTHOUGHT = Phrase(", (?=(?:so|but|though) )", "，(?=所以|因此|但|不过)")
LEAD_IN = Phrase("", "因为|由于|虽然")
FULL_STOP = Phrase(".", "。")
UNANSWERED = Phrase(
    "This text does not answer your question: `hexcoach ask` takes simple ones without a model.",
    "以上内容没有针对你的问题；简单的问题可以用 `hexcoach ask`，不需要模型。",
)

NOT_CITED = Phrase("it cites no statement that exists", "没有引用现有的陈述")
UNCITED_NAME = Phrase("{name} is not in the statements that it cites", "所引的陈述里没有“{name}”")
UNCITED_FIGURE = Phrase(
    "the statements that it cites do not give {words} for that", "所引的陈述不支持这个数字：{words}"
)
UNCITED_CLAIM = Phrase("the statements that it cites do not bear out “{words}”", "所引的陈述不支持“{words}”")
NOTHING_TO_CHECK = Phrase("it repeats no fact of the statements that it cites", "没有复述所引陈述里的任何事实")
TOO_LONG = Phrase("too long to be one sentence", "句子过长")
HAS_MARKUP = Phrase("it holds a link, code or HTML", "含有链接、代码或 HTML")
REPEATED = Phrase("it was said already", "与前文重复")
RESTS_ON_DROPPED = Phrase("it refers to a dropped sentence", "指向一句已删去的话")
OUTSIDE_SECTIONS = Phrase("it is outside the four sections", "不在四个小节之内")
