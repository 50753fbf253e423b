"""How a comp reads as a search hit."""

from ..voice import Phrase

COMP_TALLY = Phrase(
    "{games:,} game{s}, average place {place:.2f}, top 4 {top4:.0%}, wins {win:.0%}.",
    "{games:,} 局，平均名次 {place:.2f}，前四率 {top4:.0%}，吃鸡率 {win:.0%}。",
)
COMP_ORIGINS = {
    "matches": Phrase("{record}", "{record}"),
    "listed": Phrase("From {source}. {record}", "来自 {source}。{record}"),
    "guide": Phrase("Your guide, {source}. {record}", "你的攻略：{source}。{record}"),
    "made_up": Phrase("Worked out from traits, with no matches behind it.", "按羁绊推算，暂无对局数据。"),
}
COMP_STYLES = {
    "reroll": Phrase(" Reroll at level {level}.", "{level} 级追三。"),
    "fast8": Phrase(" Fast 8.", "速八。"),
    "fast9": Phrase(" Fast 9.", "速九。"),
}
COMP_UNITS = Phrase(" {units}.", "{units}。")
COMP_BUILD = Phrase(" {unit}: {items}.", "{unit}：{items}。")
