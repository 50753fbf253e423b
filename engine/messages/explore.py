"""What the explorer says."""

from ..queries import Split
from .voice import Phrase

EVERY_BOARD = Phrase("every board", "全部阵容")
STARRED = Phrase("{star}-star {unit}", "{star} 星{unit}")
STARRED_OR_MORE = Phrase("{unit} at {star} stars or more", "至少 {star} 星的{unit}")
HOLDING = Phrase("{unit} with {items}", "{unit}带{items}")
ANYWHERE = Phrase("{items} on any unit", "任意弈子带{items}")
TRAIT = Phrase("{count} or more {trait}", "至少 {count} {trait}")
FEWER_OF_TRAIT = Phrase("fewer than {count} {trait}", "不足 {count} {trait}")
LEVEL = Phrase("level {level}", "{level} 级")
LEVEL_OR_MORE = Phrase("level {level} or more", "至少 {level} 级")
COMP = Phrase("the comp {comp}", "{comp} 阵容")
PATCH = Phrase("patch {patch}", "{patch} 版本")
REGION = Phrase("region {region}", "{region} 服务器")
NOT = Phrase("not {condition}", "排除{condition}")
AND = Phrase("; ", "；")
WITH_ITEM = Phrase(" + ", " + ")
STARS = Phrase("{star}-star", "{star} 星")
TIER = Phrase("{count} {trait}", "{count} {trait}")
RIVALS = {  # by how many others in the lobby ended on the same comp
    "0": Phrase("uncontested", "没有同行"),
    "1": Phrase("1 rival", "1 个同行"),
    "2": Phrase("2 or more rivals", "2 个或更多同行"),
}
SPLITS: dict[Split, Phrase] = {
    "unit": Phrase("unit", "弈子"),
    "item": Phrase("item", "装备"),
    "build": Phrase("build", "出装"),
    "star": Phrase("stars", "星级"),
    "holder": Phrase("holder", "携带者"),
    "trait": Phrase("trait", "羁绊"),
    "level": Phrase("level", "等级"),
    "comp": Phrase("comp", "阵容"),
    "rivals": Phrase("rivals", "同行数"),
    "patch": Phrase("patch", "版本"),
    "region": Phrase("region", "服务器"),
}
SPLIT_BY = Phrase(", by {split}", "，按{split}拆分")
VERSUS = Phrase("{first} against {second}", "{first} 对比 {second}")

UNKNOWN_NAME = Phrase('Set {set} has no {kind} called "{name}".{hint}', "S{set} 没有叫“{name}”的{kind}。{hint}")
ANY_KIND = Phrase("unit, item or trait", "弈子、装备或羁绊")
NO_EMBLEM = Phrase("Set {set} has no {trait} emblem.", "S{set} 没有{trait}纹章。")
DID_YOU_MEAN = Phrase(" Did you mean {choices}?", "是不是想找：{choices}？")
IT_HAS = Phrase(" Its matches have: {choices}.", "现有：{choices}。")
AMBIGUOUS = Phrase('"{name}" could be {choices}.', "“{name}”可能是：{choices}。")
STRAY = Phrase(
    'It is not clear what "{text}" belongs to. Write filters like this: yunara 2 kraken, 7 ionia, level 9, no sett',
    "看不出“{text}”指的是什么。筛选条件可以这样写：芸阿娜 2 海妖，7 艾欧尼亚，9 级，不要瑟提",
)
NO_OR = Phrase(
    'Every condition must hold, so there is no "or". To set two filters side by side, write "vs" between them.',
    "所有条件须同时成立，不支持“或”。要对比两组条件，请在中间写“对比”或“vs”。",
)
TWO_SIDES = Phrase("A comparison has one filter on each side of one vs.", "对比时，“vs”只能写一次，两边各写一组条件。")
OUT_OF_RANGE = Phrase("{what} must be from 1 to {most}, not {value}.", "{what}应在 1 到 {most} 之间，不能是 {value}。")
STARS_NOUN, LEVEL_NOUN = Phrase("Stars", "星级"), Phrase("A level", "等级")
ITEMS_NOUN, CONDITIONS_NOUN = Phrase("A unit's items", "一个弈子的装备数"), Phrase("The conditions", "条件数")
COUNT_NOUN = Phrase("A trait's count", "羁绊数量")
ONE_SUBJECT = Phrase(
    "A condition names one of: unit (with star and items), items, emblem, trait (with count), level, comp, patch, "
    "region. This one has: {fields}.",
    "每个条件只能写一项：unit（可带 star、items）、items、emblem、trait（可带 count）、level、comp、patch、region。"
    "这个条件写了：{fields}。",
)
NEEDS_UNIT = Phrase("A split by {split} needs a unit in the filter.", "按{split}拆分时，条件里要有一个弈子。")
NEEDS_ITEM = Phrase("A split by holder needs an item in the filter.", "按携带者拆分时，条件里要有一件装备。")
NO_MATCHES = Phrase(
    "There are no Set {set} matches to explore. `hexcoach crawl` fetches some.",
    "没有 S{set} 的对局可供查询。可用 `hexcoach crawl` 获取。",
)
SET = Phrase("Set {set}", "S{set}")
OTHER_SETS = Phrase(" These can be explored now: {sets}.", "现在可以查询 {sets}。")
NEEDS_MATCHES = Phrase(
    "Understood: {query}. That needs matches of your own: `hexcoach crawl` fetches some.",
    "理解为：{query}。这需要你自己的对局数据，可用 `hexcoach crawl` 获取。",
)
STORED_FILTERS = Phrase(
    " Without them, Set {set} has answers for one unit with its stars, items or comp, one trait, one item or emblem, "
    "and one comp.",
    "没有对局时，S{set} 可以查询单个弈子（及其星级、装备或阵容）、单个羁绊、单件装备或纹章，以及单个阵容。",
)
STORED_SPLITS = Phrase(
    " Without them, this filter can be split by: {splits}.", "没有对局时，这组条件可按{splits}拆分。"
)
STORED_UNSPLIT = Phrase(
    " Without them, this filter can be counted, but not split.", "没有对局时，这组条件只能统计，不能拆分。"
)
INDEXING = Phrase("Indexing the boards of Set {set}", "正在为 S{set} 的阵容建立索引")
