"""What a review says of finished games."""

from ..voice import Phrase, Rule

_LIKE_WITH_LIKE = (
    " Both effects compare like with like, and the change is named only if its 95% interval is clear of zero.",
    "两边的影响都是同等条件下比较得出的，只有 95% 区间不含零才会提出。",
)
BETTER_ITEM = Rule(
    "review-item",
    "info",
    Phrase(
        "On {unit}, {new} places {gain:.2f} better than {old} (±{margin:.2f}, {games:,} games).",
        "{unit}带{new}比带{old}名次好 {gain:.2f}（±{margin:.2f}，{games:,} 局）。",
    ),
    Phrase(
        "In a review: an item that players often build on this unit does better than one that it held."
        + _LIKE_WITH_LIKE[0],
        "复盘时：这个棋子的某件常见装备比它实际带的更好。" + _LIKE_WITH_LIKE[1],
    ),
    section="items",
    topic="items",
)
BETTER_UNIT = Rule(
    "review-unit",
    "info",
    Phrase(
        "{new} fits this board, and places {gain:.2f} better than {old} (±{margin:.2f}, {games:,} games).",
        "{new}很适合这套阵容，名次比{old}好 {gain:.2f}（±{margin:.2f}，{games:,} 局）。",
    ),
    Phrase(
        "In a review: a unit that top-4 players add to such boards does better than the one that it would replace."
        + _LIKE_WITH_LIKE[0],
        "复盘时：前四玩家常补的某个棋子比它要换下的更好。" + _LIKE_WITH_LIKE[1],
    ),
    section="plan",
    topic="units",
)
UNSPENT = Rule(
    "review-unspent-gold",
    "warning",
    Phrase(
        "The game ended with {gold} gold unspent. Roll or level a round earlier.",
        "出局时还剩 {gold} 金币没花。应该早一回合搜牌或升级。",
    ),
    Phrase(
        "In a review: 20 gold or more was left by a player who did not win.", "复盘时：没吃鸡却剩下 20 以上的金币。"
    ),
    section="economy",
    topic="gold",
)
CARRY_CONTESTED = Rule(
    "review-contested-carry",
    "info",
    Phrase(
        "{others} others also fielded {unit}, holding {copies} copies. Look at the lobby before you commit.",
        "另有 {others} 家也上了{unit}，共拿走 {copies} 张。定阵容前先看看同行。",
    ),
    Phrase(
        "In a review: the main carry stayed below its usual stars while two or more others held it.",
        "复盘时：至少两家在拿同一个主 C，而它没能升到常见的星级。",
    ),
    topic="lobby",
)
CARRY_ONE_STAR = Rule(
    "review-one-star-carry",
    "info",
    Phrase(
        "{unit} carried the items but ended at 1 star. Roll for the upgrade before you level again.",
        "{unit}拿着装备却只有一星。应该先搜到二星再升人口。",
    ),
    Phrase("In a review: the main carry cost 4 or less and was never upgraded.", "复盘时：四费及以下的主 C 没有升星。"),
    topic="stars",
)
IN_PLACE = Phrase("Place {place}: {message}", "第 {place} 名：{message}")

HABITS = {
    "review-unspent-gold": Phrase("went out with 20 gold or more unspent", "出局时还剩 20 以上的金币"),
    "review-contested-carry": Phrase("stayed on a carry that two others held", "和至少两家同行抢主 C"),
    "review-one-star-carry": Phrase("ended with a 1-star carry", "主 C 到最后还是一星"),
    "review-item": Phrase("built an item that clearly does worse than another", "出了明显不如别的选择的装备"),
    "review-unit": Phrase("kept a unit that had a clearly better swap", "留着明显有更好替代的棋子"),
    "empty-slot": Phrase("ended with an empty slot", "最后还空着人口"),
    "carry-without-items": Phrase("left your carry without items", "主 C 没有装备"),
    "low-stars": Phrase("ended with too few upgraded units", "升星的棋子太少"),
    "few-tanks": Phrase("had too little front line", "前排太少"),
    "no-antiheal": Phrase("had no item that cuts healing", "没有重伤装备"),
}
HABIT = Phrase("In {count} of {games} games you {habit}.", "{games} 局里有 {count} 局{habit}。")
HABIT_COST = Phrase(
    " You averaged {place:.1f} in those, against {otherwise:.1f} in the rest.",
    "这几局平均名次 {place:.1f}，其余是 {otherwise:.1f}。",
)
HABIT_ALWAYS = Phrase(" You averaged {place:.1f}.", "平均名次 {place:.1f}。")

GAME_TITLE = Phrase("{match}  Set {set}", "{match}  S{set}")
YOU_PLACED = Phrase("  you placed {place}", "  你是第 {place} 名")
HEADINGS = (
    Phrase("Place", "名次"),
    Phrase("Strength", "强度"),
    Phrase("Level", "等级"),
    Phrase("Comp", "阵容"),
    Phrase("Player", "玩家"),
)
CONTESTED = Phrase("Most contested: {units}", "最抢手：{units}")
HOLDERS = Phrase("{unit} ({players} players)", "{unit}（{players} 家）")
CHANGES = Phrase("What to change", "可以改进的地方")
NO_CHANGES = Phrase("The evidence shows nothing to change on this board.", "数据里看不出这套阵容有什么该改的。")
PICK_A_SEAT = Phrase(
    "Add --place N or --player Name#Tag to review one seat.", "加上 --place N 或 --player 名字#编号 可以只复盘一家。"
)
HABITS_TITLE = Phrase("Habits that cost most", "最影响名次的习惯")
NO_HABITS = Phrase("No fault came up twice in your worse games.", "名次较差的几局里没有重复出现的问题。")
