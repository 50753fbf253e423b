"""What frames the answer to a question: its sources, its web searches and its replay."""

from collections.abc import Iterable

from ...game.gameset import Lang
from ..punctuation import SPACE
from ..voice import Phrase


def sentence(words: str, lang: Lang) -> str:
    return _SENTENCE(lang, words=words)


def sentences(parts: Iterable[str], lang: Lang) -> str:
    return SPACE[lang].join(filter(None, parts))


_SENTENCE = Phrase("{words}.", "{words}。")
NO_QUESTION = Phrase("The question is empty.", "问题是空的。")
NOTHING_FOUND = Phrase(
    "Nothing in the matches or your notes bears on that. Name a unit, item or trait, add a board, or ask something "
    "like “what is strong?”, “what changed?” or “odds of a 4-cost at level 8 with 40 gold”.",
    "对局数据和笔记里没有相关内容。可以提到具体的弈子、装备或羁绊，附上棋盘，"
    "或者这样问：“什么阵容强？”“这个版本有什么变化？”“8 级 40 金币搜到四费的概率”。",
)
FACTS_ONLY = Phrase(
    "With no model to weigh them, here are the facts that bear on that.", "没有模型帮忙权衡，以下是与此相关的事实。"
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
