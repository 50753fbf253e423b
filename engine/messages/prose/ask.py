"""What the answer to a question says."""

from collections.abc import Iterable

from ...game.gameset import Lang
from ..punctuation import SPACE
from ..voice import Phrase


def sentence(words: str, lang: Lang) -> str:
    return words + ("。" if lang == "zh" else ".")


def sentences(parts: Iterable[str], lang: Lang) -> str:
    return SPACE[lang].join(filter(None, parts))


NO_QUESTION = Phrase("The question is empty.", "问题是空的。")
WHICH_ONE = Phrase("“{name}” could be {choices}. Which do you mean?", "“{name}”可能是{choices}，你指哪一个？")
DID_YOU_MEAN = Phrase(
    "No unit is called “{name}”. Did you mean {choices}?", "没有叫“{name}”的棋子。你是指{choices}吗？"
)
WHICH_LEVEL = Phrase(
    "The odds depend on your level. Ask with it, such as “at level 8 with 40 gold”.",
    "概率取决于等级。请带上等级再问，比如“8 级 40 金币”。",
)
NOTHING_FOUND = Phrase(
    "Nothing in the matches or your notes bears on that. Name a unit, item or trait, add a board, or ask something "
    "like “what is strong?”, “what changed?” or “odds of a 4-cost at level 8 with 40 gold”.",
    "对局数据和笔记里没有相关内容。可以提到具体的棋子、装备或羁绊，附上棋盘，"
    "或者这样问：“什么阵容强？”“这个版本有什么变化？”“8 级 40 金币搜到四费的概率”。",
)
FACTS_ONLY = Phrase(
    "With no model to weigh them, here are the facts that bear on that.", "没有模型帮忙权衡，以下是与此相关的事实。"
)
UNPROVEN = Phrase(
    "There are no Set {set} matches here yet, so this is a start, not a result. Add some with “hexcoach crawl”.",
    "这里还没有第 {set} 赛季的对局，以上只是推算，不是战绩。可以用“hexcoach crawl”抓取对局。",
)
EVIDENCE = Phrase("Evidence", "依据")
FROM_NOTES = Phrase("From your notes", "来自你的笔记")

PACK_SOURCE = Phrase("Set {set} game data", "第 {set} 赛季游戏数据")
NO_MATCH_SOURCE = Phrase(
    "The traits, roles and written comps of Set {set}",
    "第 {set} 赛季的羁绊、定位和现成阵容",
)
MATCH_SOURCE = Phrase(
    "{basis.matches:,} Set {set} matches: {basis.source}", "第 {set} 赛季 {basis.matches:,} 场对局：{basis.source}"
)
THUMB_SOURCE = Phrase("Rules of thumb; add a board for figures", "经验之谈；附上棋盘可以具体计算")
BOARD_SOURCE = Phrase("The report on your board. {data}", "你的棋盘报告。{data}")

ITEMS_FOR = Phrase("Items for {unit} in Set {set}", "第 {set} 赛季{unit}的装备")
ITEMS_OF_KIND = Phrase("The usual {kind} items in Set {set}", "第 {set} 赛季常用的{kind}装")
ITEM_KINDS = {
    "antiheal": Phrase("anti-heal", "重伤"),
    "tank": Phrase("tank", "坦克"),
    "ad": Phrase("AD", "物理"),
    "ap": Phrase("AP", "法系"),
}
HOLDERS_OF = Phrase("Who holds {item} in Set {set}", "第 {set} 赛季{item}给谁")
USUAL_BUILD, ALSO_BUILT = Phrase("The usual build", "常见出装"), Phrase("Another", "另一种")
USUALLY_HOLDS = Phrase("Usual items: {items}.", "常带{items}。")
IN_BUILDS = Phrase("in {share:.0%} of builds.", "携带率 {share:.0%}。")
SUITS_ROLE = Phrase("it suits the unit's role.", "适合这个棋子的定位。")
NO_ITEM_RESULTS = Phrase(
    "There are too few games with items to say how they place.", "带装备的对局太少，还看不出对名次的影响。"
)
PLACES_BETTER = Phrase(
    " Like with like, it places {places:.2f} better ({games:,} games).",
    "同等条件下名次好 {places:.2f}（{games:,} 场）。",
)
PLACES_WORSE = Phrase(
    " Like with like, it places {places:.2f} worse ({games:,} games).",
    "同等条件下名次差 {places:.2f}（{games:,} 场）。",
)
PLACES_ALIKE = Phrase(" It places like the alternatives ({games:,} games).", "名次与其他选择相当（{games:,} 场）。")
BUILDS_INTO = Phrase("builds into {items}.", "可以合成{items}。")
NO_RECIPE = Phrase("it cannot be built from components.", "无法用散件合成。")
UNIT_IS = Phrase("a {cost}-cost in Set {set}, with {traits}.", "第 {set} 赛季的 {cost} 费棋子，羁绊是{traits}。")
STARTS_LOCKED = Phrase("Starts locked.", "需要解锁。")
COUNTS_STARS = Phrase("It counts stars, not units.", "按星级总数计数，不按棋子个数。")
TRAIT_IS = Phrase("active at {tiers} in Set {set}. {units}.", "第 {set} 赛季在 {tiers} 时激活。{units}。")
RESULTS = Phrase(
    "average place {tally.avg_place:.2f}, top 4 in {tally.top4:.0%} of {tally.games:,} games.",
    "平均名次 {tally.avg_place:.2f}，前四率 {tally.top4:.0%}（{tally.games:,} 场）。",
)
PLACE_ONLY = Phrase(
    "average place {tally.avg_place:.2f} in {tally.games:,} games.",
    "平均名次 {tally.avg_place:.2f}（{tally.games:,} 场）。",
)
BEST_COMPS = Phrase("The best comps in Set {set}", "第 {set} 赛季最强的阵容")
COMPS_TO_TRY = Phrase("Comps to try in Set {set}", "第 {set} 赛季可以试试的阵容")
COMPS_WITH = Phrase("Set {set} comps with {name}", "第 {set} 赛季带{name}的阵容")

WEB_QUESTION = Phrase("TFT {question}", "云顶之弈 {question}")
WEB_TOPIC = (Phrase("{topic}", "{topic}"), Phrase("{topic} latest announcement", "{topic} 最新 公告"))
WEB_PATCH = (
    Phrase("Teamfight Tactics patch {patch} notes", "云顶之弈 {patch} 版本更新公告"),
    Phrase("TFT Set {set} patch {patch} best comps", "云顶之弈 S{set} {patch} 强势阵容"),
)

NO_SUCH_RUN = Phrase(
    "There is no run {run}. `hexcoach trace` lists those that are kept.",
    "没有第 {run} 次运行。`hexcoach trace` 会列出保留的记录。",
)
WHICH_RUN = Phrase("Say which run to replay.", "请指定要重放哪一次运行。")
CANNOT_REPLAY = Phrase(
    "Run {run} cannot be replayed: it did not finish, or it quoted a note that has since changed or gone.",
    "第 {run} 次运行无法重放：它没有完成，或它引用的笔记已被修改或删除。",
)
SAME_AGAIN = Phrase("The replay gave the same text as run {run}.", "重放结果与第 {run} 次运行相同。")
DIFFERENT = Phrase("The replay gave a different text from run {run}.", "重放结果与第 {run} 次运行不同。")
