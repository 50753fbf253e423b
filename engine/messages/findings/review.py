"""What a review says of finished games."""

from ...answers import Verdict
from ..voice import Phrase, Rule

_LIKE_WITH_LIKE = (
    " Both effects compare like with like, and the change is named only if its 95% interval is clear of zero.",
    "两边的影响都是同等条件下比较得出的，只有 95% 区间不含零才会提出。",
)
BETTER_ITEM = Rule(
    "review-item",
    "info",
    Phrase(
        "On {unit}, {new} places {gain:.2f} better than the {old} that it held (±{margin:.2f}, {games:,} games).",
        "{unit}带{new}比带{old}名次好 {gain:.2f}（±{margin:.2f}，{games:,} 局）。",
    ),
    Phrase(
        "In a review: an item that players often build on this unit does better than one that it held. The two "
        "share a component, and the team neither loses its wound or shreds nor gets one twice." + _LIKE_WITH_LIKE[0],
        "复盘时：这个弈子的某件常见装备比它实际带的更好。两件装备有相同的散件，换装后全队的重伤和减抗不缺也不重复。"
        + _LIKE_WITH_LIKE[1],
    ),
    section="items",
    topic="items",
)
BETTER_UNIT = Rule(
    "review-unit",
    "info",
    Phrase(
        "{new} would have fitted this board, and places {gain:.2f} better than {old} (±{margin:.2f}, {games:,} games).",
        "{new}本可以放进这套阵容，名次比{old}好 {gain:.2f}（±{margin:.2f}，{games:,} 局）。",
    ),
    Phrase(
        "In a review: a unit that top-4 players add to such boards does better than one without items. The "
        "shop offered it at that level, and the swap loses no trait and no strength." + _LIKE_WITH_LIKE[0],
        "复盘时：前四玩家常补的某个弈子比场上一个没带装备的更好。当时的等级能刷到它，换上后羁绊和强度都不降。"
        + _LIKE_WITH_LIKE[1],
    ),
    section="plan",
    topic="units",
)
UNSPENT = Rule(
    "review-unspent-gold",
    "warning",
    Phrase("The game ended with {gold} gold unspent.", "出局时还剩 {gold} 金币没花。"),
    Phrase(
        "In a review: a player who did not win was left with gold that could have bought rolls or a level.",
        "复盘时：没吃鸡却剩下不少金币，这些钱本可以用来搜牌或升级。",
    ),
    section="economy",
    topic="gold",
)
EMPTY_SLOT = Rule(
    "review-empty-slot",
    "warning",
    Phrase("The last board filled {used} of its {slots} slots.", "最后的阵容只上了 {used} 个人口，上限是 {slots}。"),
    Phrase("In a review: a player who did not win had room for another unit.", "复盘时：没吃鸡，场上却还有空位。"),
    topic="units",
)
NO_CARRY = Rule(
    "review-no-carry",
    "warning",
    Phrase("No unit held two damage items, so the board had no carry.", "没有弈子带两件输出装，这套阵容缺少主 C。"),
    Phrase(
        "In a review: damage items multiply each other, so they belong on one unit.",
        "复盘时：输出装的效果是相乘的，应该集中给一个弈子。",
    ),
    section="items",
    topic="items",
)
ITEMS_SPREAD = Rule(
    "review-items-spread",
    "info",
    Phrase(
        "{unit} carried with a slot free, while other units held damage items.",
        "主 C {unit}还空着装备格，输出装却分给了别的弈子。",
    ),
    Phrase(
        "In a review: no carry had a full build, though the board had the items for one.",
        "复盘时：输出装够凑齐一套，却没有一个主 C 带满。",
    ),
    section="items",
    topic="items",
)
CARRY_CONTESTED = Rule(
    "review-contested-carry",
    "info",
    Phrase(
        "{others} others also fielded {unit}, holding {copies} copies.",
        "另有 {others} 家也上了{unit}，共拿走 {copies} 张。",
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
    Phrase("{unit} carried the items but ended at 1 star.", "{unit}拿着装备，到最后却只有一星。"),
    Phrase("In a review: the main carry cost 4 or less and was never upgraded.", "复盘时：四费及以下的主 C 没有升星。"),
    topic="stars",
)
BEHIND = Rule(
    "review-behind",
    "info",
    Phrase(
        "The stronger boards that outlasted you typically had {gaps}.", "名次和强度都在你之上的几家，通常有：{gaps}。"
    ),
    Phrase(
        "In a review: where a weak last board fell short of the stronger ones that outlasted it, by their median. "
        "They also had more rounds in which to grow.",
        "复盘时：偏弱的最终阵容和名次更好的强阵容（取中位数）差在哪里。对方也多了几个回合来发育。",
    ),
    topic="lobby",
)
BEHIND_IN_LEVEL = Phrase("level {theirs} to your {yours}", "{theirs} 级（你是 {yours} 级）")
BEHIND_IN_GOLD = Phrase("units worth {theirs} gold to your {yours}", "价值 {theirs} 金币的弈子（你是 {yours}）")
BEHIND_IN_ITEMS = Phrase("{theirs} items to your {yours}", "{theirs} 件装备（你是 {yours} 件）")
BEHIND_IN_FIT = Phrase(
    "no clear lead in level, gold or items, but more strength from their units and traits",
    "和你相近的等级、造价和装备数，但弈子和羁绊的搭配更强",
)
IN_PLACE = Phrase("Place {place}: {message}", "第 {place} 名：{message}")

WON = Phrase("This board won.", "这套阵容吃鸡了。")
TEAM_WON = Phrase("Your team won this Double Up game.", "你们的队伍赢下了这局双人作战。")
TEAM_PLACED = Phrase(
    "Your team placed {place} of 4 in Double Up. Partners share their HP, so one board does not explain that.",
    "这局双人作战，你们的队伍在 4 队里排第 {place}。队友共用血量，单看一套阵容说明不了名次。",
)
SOLD_OFF = Phrase(
    "Much of the last board seems to have been sold, so it does not explain your place.",
    "最终阵容像是卖掉了不少弈子，说明不了名次。",
)
OUTLASTED_BY_WEAKER = Phrase(
    "HP lost earlier is the likelier cause: {count} of the {above} who outlasted you ended with a weaker board.",
    "问题多半出在前中期掉血太多：名次比你好的 {above} 家里，有 {count} 家最终阵容比你弱。",
)
KEPT_UP = Phrase(
    "HP lost earlier is the likelier cause: your board was strong enough for the round in which you went out, going by"
    " simulated games. Those who outlasted you had more rounds to build theirs.",
    "问题多半出在前中期掉血太多：按模拟对局估计，出局那一回合你的阵容强度是够的。名次比你好的几家只是多了几回合来成型。",
)
WEAK_BOARD = Phrase(
    "A weak last board is the likelier cause: {count} of the {above} who outlasted you ended with a stronger one.",
    "问题多半出在最终阵容偏弱：名次比你好的 {above} 家里，有 {count} 家最终阵容比你强。",
)
OUTLASTED_STRONGER = Phrase(
    "HP saved earlier probably earned this place: you outlasted {count} with a stronger last board.",
    "这个名次多半靠前中期保住的血量：有 {count} 家最终阵容比你强，却比你先出局。",
)
AS_PLACED = Phrase("The last board placed about as its strength predicts.", "名次和最终阵容的强度基本相符。")
TOO_CLOSE = Phrase(
    "The boards around yours were too close in strength to say what decided your place.",
    "你和前后几家的最终阵容强度接近，看不出名次由什么决定。",
)
RANK = Phrase(" Your board ranks {rank} of {boards} in strength.", "你的阵容强度在 {boards} 家里排第 {rank}。")
STRENGTH_ESTIMATED = Phrase(
    " For lack of Set {set} matches, strength is estimated, not measured.",
    "S{set} 的对局不足，强度是推算的，并非实测。",
)
STANDING = Phrase(
    " It was stronger than {percentile}% of final boards at level {level}.",
    "它强于 {percentile}% 的 {level} 级最终阵容。",
)
GOOD_BUT_OUTLEVELLED = Phrase(
    " It beats {percentile}% of final boards at level {level}, but most of the stronger ones here had a higher level.",
    "它虽然强于 {percentile}% 的 {level} 级最终阵容，但这局比你强的几家大多等级更高。",
)
GOOD_BUT_STRONG_LOBBY = Phrase(
    " It beats {percentile}% of final boards at level {level}, but this lobby was a strong one.",
    "它虽然强于 {percentile}% 的 {level} 级最终阵容，但这局的对手更强。",
)
POOR_BUT_ENOUGH = Phrase(
    " It beats only {percentile}% of final boards at level {level}, but weaker ones lasted longer here.",
    "它虽然只强于 {percentile}% 的 {level} 级最终阵容，但这局有更弱的阵容活得比你久。",
)
OTHER_MODES = Phrase(
    "Games of Double Up or another mode, which the record does not count: {count}.",
    "双人作战等其他模式的对局不计入战绩：{count} 局。",
)
VERDICTS: dict[Verdict, Phrase] = {
    "won": Phrase("won", "吃鸡"),
    "weak_board": Phrase("weak last board", "最终阵容偏弱"),
    "hp_lost_earlier": Phrase("HP lost earlier", "前中期掉血多"),
    "hp_saved_earlier": Phrase("HP saved earlier", "前中期保血好"),
    "as_strong_as_placed": Phrase("as strong as it placed", "名次与强度相符"),
}

HABITS = {
    UNSPENT.code: Phrase("went out with much gold unspent", "出局时还剩不少金币"),
    EMPTY_SLOT.code: Phrase("ended with an empty slot", "最后还空着人口"),
    NO_CARRY.code: Phrase("ended without a carry", "到最后也没有主 C"),
    ITEMS_SPREAD.code: Phrase("spread your damage items thinly", "把输出装分得太散"),
    CARRY_CONTESTED.code: Phrase("stayed on a carry that two others held", "和至少两家同行抢主 C"),
    CARRY_ONE_STAR.code: Phrase("ended with a 1-star carry", "主 C 到最后还是一星"),
    BETTER_ITEM.code: Phrase("built an item that clearly does worse than another", "出了明显不如别的选择的装备"),
}
HABIT = Phrase(
    "In {count} of {games} games you {habit}; others who placed as you did would have in about {usual:.0f}.",
    "{games} 局里有 {count} 局{habit}；同样名次的其他玩家大约只有 {usual:.0f} 局。",
)
HABIT_COST = Phrase(
    " You averaged {place:.1f} in those, against {otherwise:.1f} in the rest.",
    "这几局平均名次 {place:.1f}，其余是 {otherwise:.1f}。",
)
HABIT_ALWAYS = Phrase(" You averaged {place:.1f}.", "平均名次 {place:.1f}。")
NO_COMP = Phrase("no usual comp", "非常见阵容")
