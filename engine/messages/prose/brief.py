"""What a brief says."""

from collections.abc import Iterable

from ...game.gameset import Lang
from ..punctuation import LIST_COMMA
from ..voice import Phrase


def listed(names: Iterable[str], lang: Lang) -> str:
    return LIST_COMMA[lang].join(names)


SECTIONS = (
    Phrase("Overview", "概览"),
    Phrase("What moved", "主要变化"),
    Phrase("Impact", "影响"),
    Phrase("Watch next", "后续关注"),
)
TITLE = Phrase("Set {set} brief: {period}", "第 {set} 赛季简报：{period}")
TOPIC_TITLE = Phrase("Brief: {topic}", "简报：{topic}")
PATCH = Phrase("patch {patch}", "{patch} 版本")
WEEK = Phrase("the week of {week}", "{week} 当周")
HEADED = Phrase("**{head}**: {text}", "**{head}**：{text}")
QUOTED = Phrase("{head}: “{text}”", "{head}：“{text}”")
MATCH_SOURCE = Phrase("Set {set} matches: {source}", "第 {set} 赛季对局：{source}")

NO_SET_HAS = Phrase("No set has", "没有哪个赛季有")
SET_LACKS = Phrase("Set {set} does not have", "第 {set} 赛季没有")
PATCHES, WEEKS = Phrase("patches", "版本"), Phrase("weeks", "星期")
NOTHING_TO_COMPARE = Phrase(
    "{which} two {spans} with at least {least} matches each, so there is nothing to compare. "
    "Add matches to the corpus folder, or run `hexcoach crawl`.",
    "{which}两个各有至少 {least} 场对局的{spans}，无法比较。请把对局放进语料文件夹，或运行 `hexcoach crawl`。",
)
NO_NOTES = Phrase(
    "No note in the corpus folder mentions “{topic}”. Put .md or .txt files there; `hexcoach status` shows the folder.",
    "语料文件夹里没有提到“{topic}”的笔记。请把 .md 或 .txt 文件放进去，`hexcoach status` 会显示它的位置。",
)

HEADLINES = {  # by whether it rose, and whether in play rather than in results
    (True, True): Phrase(
        "**{name}** rose most, from {before.share:.1%} of boards to {after.share:.1%}.",
        "**{name}** 上升最明显，登场率从 {before.share:.1%} 升到 {after.share:.1%}。",
    ),
    (False, True): Phrase(
        "**{name}** fell most, from {before.share:.1%} of boards to {after.share:.1%}.",
        "**{name}** 下滑最明显，登场率从 {before.share:.1%} 跌到 {after.share:.1%}。",
    ),
    (True, False): Phrase(
        "**{name}** gained most, from an average place of {before.place:.2f} to {after.place:.2f}.",
        "**{name}** 变强最明显，平均名次从 {before.place:.2f} 提高到 {after.place:.2f}。",
    ),
    (False, False): Phrase(
        "**{name}** lost most, from an average place of {before.place:.2f} to {after.place:.2f}.",
        "**{name}** 变弱最明显，平均名次从 {before.place:.2f} 掉到 {after.place:.2f}。",
    ),
}
LATEST = Phrase("The latest is **{head}**, of {date}.", "最新的一条是 **{head}**（{date}）。")
SCOPE = Phrase(
    "This compares {new.name} ({new.counts.matches:,} matches) with {old.name} ({old.counts.matches:,}).",
    "本期对比 {new.name}（{new.counts.matches:,} 场）和 {old.name}（{old.counts.matches:,} 场）。",
)
UP_TO = Phrase("The newest match is from {date}.", "最新一场对局在 {date}。")
OLDER_SET = Phrase("Set {set} has too few matches for a brief yet.", "第 {set} 赛季的对局还不够写简报。")
TESTED = Phrase(
    "Of {tests} play rates and average places, {changes} changed by more than chance; the clearest follow.",
    "在 {tests} 项登场率和平均名次中，有 {changes} 项的变化超出随机波动，下面是最明显的几项。",
)
NOTHING_MOVED = Phrase(
    "None of {tests} play rates and average places changed by more than chance.",
    "{tests} 项登场率和平均名次的变化都在随机波动范围内。",
)
TOO_NEW = Phrase("There are only {matches} matches yet for {period}.", "{period}目前只有 {matches} 场对局，暂不比较。")
COMPARED = Phrase("Set {set}: {new} against {old}", "第 {set} 赛季：{new}对比 {old}")
NO_CHANGE = Phrase("No change here is more than chance.", "这些变化都在随机波动范围内。")

GROUPS = {
    ("comp", True): Phrase("Comps rising", "上升的阵容"),
    ("comp", False): Phrase("Comps falling", "下滑的阵容"),
    ("unit", True): Phrase("Also rising", "其他上升的弈子和装备"),
    ("unit", False): Phrase("Also falling", "其他下滑的弈子和装备"),
}
GROUPS |= {("item", up): GROUPS["unit", up] for up in (True, False)}
SHARE = Phrase("on {after:.1%} of boards", "登场率 {after:.1%}")
SHARE_MOVED = Phrase("on {after:.1%} of boards (was {before:.1%})", "登场率 {after:.1%}（此前 {before:.1%}）")
PLACE = Phrase("average place {after:.2f}", "平均名次 {after:.2f}")
PLACE_MOVED = Phrase("average place {after:.2f} (was {before:.2f})", "平均名次 {after:.2f}（此前 {before:.2f}）")
SHARE_AND_PLACE = Phrase("{share}, {place}.", "{share}，{place}。")
ONLY = Phrase("{share}.", "{share}。")
BUILD = Phrase("{unit} carries with {items}.", "主 C {unit}：{items}。")

PATCH_NOTES = Phrase("Patch notes", "更新公告")
NO_PATCH_NOTES = Phrase(
    "The corpus has no patch notes for {patch}. Save them there as patch-{patch}.md to see the causes here.",
    "语料里没有 {patch} 的更新公告。把它存为 patch-{patch}.md 放进去，这里就会列出相关改动。",
)
NOTES_READ = Phrase("Passages read: {passages}. Files: {files}.", "共读了 {files} 个文件中的 {passages} 段内容。")
NEWEST_WEEK = Phrase("The newest week, {since} to {until}", "最近一周（{since} 至 {until}）")
EARLIER, UNDATED = Phrase("Earlier", "更早"), Phrase("Undated", "未注明日期")
NEW_SINCE = Phrase("New since the brief of {written}: {heads}.", "{written} 的简报之后新增：{heads}。")
NOTHING_NEW = Phrase("Nothing is new since the brief of {written}.", "{written} 的简报之后没有新内容。")
ON_THE_WEB = Phrase("On the web", "网上的消息")
WEB_FAILED = Phrase("A web search failed: {problem}.", "网页搜索失败：{problem}。")

SUREST = Phrase(
    "The surest pick is {comp.name}: top 4 in {after.top4:.0%} of {after.games:,} games. {comp.build}",
    "最稳的选择是{comp.name}：{after.games:,} 场里前四率 {after.top4:.0%}。{comp.build}",
)
ALSO_GOOD = Phrase(
    "Keep {comp.name} as a second line: top 4 in {after.top4:.0%} of {after.games:,} games. {comp.build}",
    "备选可以练{comp.name}：{after.games:,} 场里前四率 {after.top4:.0%}。{comp.build}",
)
WORTH_LEARNING = Phrase(
    "{comp.name} is worth learning now: its top-4 rate went from {before.top4:.0%} to {after.top4:.0%}. {comp.build}",
    "{comp.name}现在值得练：前四率从 {before.top4:.0%} 升到 {after.top4:.0%}。{comp.build}",
)
STOP_FORCING = Phrase(
    "Stop forcing {comp.name}: its top-4 rate fell from {before.top4:.0%} to {after.top4:.0%}.",
    "别再硬玩{comp.name}：前四率从 {before.top4:.0%} 跌到 {after.top4:.0%}。",
)
AVOID = Phrase(
    "{comp.name} is played more than it earns: {after.share:.1%} of boards, but top 4 in only {after.top4:.0%}.",
    "{comp.name}热度高于实力：登场率 {after.share:.1%}，前四率却只有 {after.top4:.0%}。",
)
CONTESTED = Phrase(
    "Expect company on {comp.name}: on average {rivals:.1f} of your 7 opponents play it. {build}",
    "玩{comp.name}要防同行：7 个对手里平均有 {rivals:.1f} 个在玩。{build}",
)
WILL_HOLD = Phrase(
    "{comp.name} is drawing a crowd and still places {after.place:.2f}. "
    "Expect it to stay better than the lobby's 4.5 unless it is nerfed.",
    "{comp.name}玩的人越来越多，平均名次仍有 {after.place:.2f}。只要不被削弱，预计会继续好于平均的 4.5。",
)
WILL_STAY = Phrase(
    "{comp.name} places {after.place:.2f}. Expect it to stay better than average.",
    "{comp.name}平均名次 {after.place:.2f}，预计会继续好于平均。",
)
WILL_FADE = Phrase(
    "{comp.name} places {after.place:.2f}. Expect players to leave it.",
    "{comp.name}平均名次 {after.place:.2f}，预计玩的人会变少。",
)
LAST_CALLS = Phrase("How the calls on {period} turned out (made {written})", "上期对 {period}的判断（写于 {written}）")
CALL_RESULTS = {
    "less": Phrase(
        "{verdict}. We expected less play: from {before.share:.1%} of boards it went to {after.share:.1%}.",
        "{verdict}。当时预计登场率下降，实际从 {before.share:.1%} 变为 {after.share:.1%}。",
    ),
    "good": Phrase(
        "{verdict}. We expected it to stay better than 4.5: it places {after.place:.2f}.",
        "{verdict}。当时预计它继续好于 4.5，实际平均名次 {after.place:.2f}。",
    ),
}
RIGHT, WRONG = Phrase("right", "说对了"), Phrase("wrong", "说错了")
TOO_CLOSE = Phrase("too close to call", "还看不出来")
CALL_GONE = Phrase("too few games now to judge the call.", "现在对局太少，无法验证。")

NOTHING_YET = Phrase("Nothing was found.", "没有找到内容。")
NO_IMPACT = {
    "brief": Phrase(
        "No comp is clearly better or worse than average on this many matches.",
        "以目前的对局数量，还没有哪个阵容明显好于或差于平均。",
    ),
    "topic": Phrase(
        "Nothing more stands out in these sources. A model can weigh them: see `hexcoach config --help`.",
        "这些来源里没有其他要点。配置模型后可以得到解读，见 `hexcoach config --help`。",
    ),
}
NO_WATCH = Phrase("Nothing in the sources points ahead.", "现有资料里没有值得预判的信号。")
EVEN_PLACE = Phrase("The average place in a lobby is 4.5.", "一局的平均名次是 4.5。")
NEEDS_A_PERSON = Phrase(
    "**Needs a person**, as analyst and reviewer still disagree: {point}",
    "**需要人工判断**，分析和审核意见不一：{point}",
)
UNSUPPORTED = Phrase(
    "**Needs a person**: left out, as the sources did not bear them out in two rounds: {count} of the model's points.",
    "**需要人工判断**：模型有 {count} 条观点两轮都没能给出依据，已略去。",
)
OUT_OF_TIME = Phrase("*Time ran out, so this is what was ready.*", "*时间已到，以上是已完成的部分。*")
STEPS_FAILED = Phrase(
    "*Part of the work failed ({steps}); `hexcoach trace` says why.*",
    "*部分步骤失败（{steps}），原因见 `hexcoach trace`。*",
)

SHARE_CHART = Phrase(
    "Share of boards, before (hollow) and now (full). Grey is within chance.",
    "登场率：空心为此前，实心为现在，灰色表示在随机波动范围内。",
)
PLACE_CHART = Phrase("Average place. Further right is better.", "平均名次：越靠右越好。")
DATE_CHART = Phrase("Passages by date.", "各日期的条目数。")

DOING = {
    "entry": Phrase("Reading the question", "正在理解问题"),
    "director": Phrase("Planning", "正在规划"),
    "researcher": Phrase("Gathering facts", "正在收集事实"),
    "analyst": Phrase("Weighing what matters", "正在分析"),
    "reviewer": Phrase("Checking each point against its source", "正在逐条核对来源"),
    "writer": Phrase("Writing", "正在撰写"),
}
SAVED = Phrase("Saved as {path}", "已保存到 {path}")
NOT_SAVED = Phrase("The brief could not be saved: {problem}", "简报未能保存：{problem}")
