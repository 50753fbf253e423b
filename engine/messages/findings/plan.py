"""What the comps, roster and basis agents say."""

from ..voice import BLOCKER, DIRECTION, FOOTNOTE, Phrase, Rule

AIM = Phrase("Aim for {comp}", "以「{comp}」为目标")
RECORD = Phrase(
    " Average place {place:.2f}, top four {top4:.0%}, in {games:,} games.",
    "平均名次 {place:.2f}，前四率 {top4:.0%}，共 {games:,} 局。",
)
PLACE_ONLY = Phrase(" Average place {place:.2f} in {games:,} games.", "平均名次 {place:.2f}，共 {games:,} 局。")
THIN_RECORD = Phrase(
    " Average place {place:.1f}, but in only {games} games.", "平均名次 {place:.1f}，但只有 {games} 局。"
)
LOCKED = Phrase("{unit} (locked)", "{unit}（需解锁）")
BEING_BOUGHT = Phrase("{unit} (bought this turn)", "{unit}（本回合买入）")
GO_FOR = Phrase("Go for {comp}", "推荐走「{comp}」")
NEAREST = Phrase("The nearest comp is {comp}", "最接近的阵容是「{comp}」")
COMP = Rule(
    "comp",
    "info",
    Phrase(
        "{lead}. You have {owned} of {size}, and lack {missing}: {gold} gold.{record}",
        "{lead}：{size} 个弈子已有 {owned} 个，还缺{missing}，共 {gold} 金币。{record}",
    ),
    Phrase(
        "This is the comp that top-4 players with these units and items most often finish on. The gold buys the"
        " missing units at their usual stars, before any rerolls.",
        "手握这些弈子和装备的前四玩家，最常做成这套阵容。金币数是按常见星级买齐所缺弈子的价格，不含刷新。",
    ),
    "set 16\nJhin\nShen\nYasuo",
    section="plan",
    topic="comp",
    rank=DIRECTION,
)
ROAD = Rule(
    "comp-ahead",
    "info",
    Phrase(
        "This board can grow into {comp}, starting with {missing}.{record}",
        "这套开局可以往「{comp}」发展，先留意{missing}。{record}",
    ),
    Phrase(
        "Up to level 6 most of a final comp is out of reach, so this names only those that the shop will soon offer."
        " Stay open to another line while you hold few of them.",
        "6 级及以前，终局阵容的多数弈子还刷不到，所以只列出近期能刷到的。手里没几张时不必定死阵容。",
    ),
    "set 16\nlevel 4\nJhin\nShen\nYasuo\nVi",
    section="plan",
    topic="comp",
    rank=DIRECTION,
)
MADE_UP = Phrase(
    " It is made up from traits, and no one is known to play it.", "这套阵容由羁绊推算而来，没有实战记录。"
)
LISTED_BY = Phrase(" Figures from {source}.", "数据来自 {source}。")
REROLLS_AT = Phrase(" It rerolls at level {level}.", "这套在 {level} 级追三星。")
HOW_TO_UNLOCK = Phrase("To unlock {unit}: {how}.", "解锁{unit}：{how}。")
UNLOCKS = Rule(
    "locked-units",
    "info",
    Phrase("{ways}", "{ways}"),
    Phrase(
        "A locked unit is not in your shop, so the plan does not roll for it, and comps that need it rank lower."
        " List those that you have unlocked after `unlocked`.",
        "未解锁的弈子不会出现在商店里，所以计划不会去搜，需要它的阵容排名也会靠后。已解锁的请写在“已解锁”后面。",
    ),
    "set 16\nlevel 8\nKindred 2\nSwain 2\nAmbessa\nSion 2\nDraven 2\nBriar 2",
    section="plan",
    topic="comp",
)
COMP_COMPLETE = Rule(
    "comp-complete",
    "hint",
    Phrase("You have every unit of {comp}.{record}", "「{comp}」的弈子已经齐了。{record}"),
    Phrase("From here the board grows by stars, items and levels.", "接下来靠升星、装备和升人口提升上限。"),
    section="plan",
    topic="comp",
)
PIVOT = Rule(
    "pivot",
    "info",
    Phrase(
        "{comp} now fits better than your target, {target}: you hold {owned} of its units against {behind}.",
        "现在「{comp}」比原目标「{target}」更合适：前者已有 {owned} 个弈子，后者只有 {behind} 个。",
    ),
    Phrase(
        "Your target stays first until a better-fitting comp has three more of your units, so one swap never flips it.",
        "只有更契合的阵容比原目标多出三个已有弈子时才建议转型，换一个弈子不会改变推荐。",
    ),
    section="plan",
    topic="comp",
    rank=DIRECTION,
)
CARRY_GONE = Rule(
    "carry-gone",
    "info",
    Phrase(
        "Opponents hold {taken} {unit}, too many for {old}. {comp} does without.",
        "对手已拿走 {taken} 张{unit}，「{old}」很难成型。「{comp}」不靠这张牌。",
    ),
    Phrase(
        "The stars that this carry needs would take most of the copies left in the pool.",
        "这张主 C 要升到所需星级，得拿到卡池里剩下的大部分。",
    ),
    "set 16\nlevel 8\nLux 1 jg, shojin\nGaren 1\nSona 2\nPoppy 2\nopponent A: Lux 2, Lux 1\nopponent B: Lux 2",
    section="plan",
    topic="comp",
    rank=DIRECTION,
)
UNKNOWN_TARGET = Rule(
    "unknown-target",
    "hint",
    Phrase(
        "No comp is called “{target}” in this data, so {comp} comes first.",
        "当前数据里没有“{target}”这套阵容，改为推荐「{comp}」。",
    ),
    Phrase(
        "A target is a comp's name as `hexcoach comps` lists it. Names can change when new matches arrive.",
        "目标须是 `hexcoach comps` 列出的阵容名。加入新对局后，名字可能会变。",
    ),
    "set 16\ntarget Six Teemos\nJhin\nShen",
    section="plan",
    topic="comp",
)
STRONGER_COMP = Rule(
    "stronger-comp",
    "hint",
    Phrase(
        "{comp} places {gap:.2f} better than {first} with boards of equal value ({games:,} games). It needs {missing}.",
        "同等质量下，「{comp}」的平均名次比「{first}」靠前 {gap:.2f}（{games:,} 局），还缺{missing}。",
    ),
    Phrase(
        "Comps are ordered by fit, which follows what players do. This says when one within reach does clearly better.",
        "阵容按契合度排序，反映的是玩家的习惯。若有不难凑、成绩明显更好的阵容，会在这里指出。",
    ),
    section="plan",
    topic="comp",
)

SOURCES = {
    "bench": Phrase("{unit}, from your bench", "备战席的{unit}"),
    "shop": Phrase("{unit}, from the shop", "商店里的{unit}"),
    "pool": Phrase("{unit}", "{unit}"),
}
EMPTY_SLOT = Rule(
    "empty-slot",
    "warning",
    Phrase(
        "Level {level} has room for {free} more. The best fit is {unit}{traits}.",
        "{level} 级还空着 {free} 个人口，最合适的是{unit}{traits}。",
    ),
    Phrase("Any unit is better than an empty slot.", "随便上一个弈子都比空着人口强。"),
    "set 16\nlevel 3\nJhin\nShen",
    section="plan",
    topic="units",
)
_BY_FIT = Phrase(
    "Units are ranked by how top-4 players complete such a board, and by what the shop offers at this level.",
    "弈子按前四玩家补全这类阵容的方式排序，并考虑当前等级的刷新概率。",
)
NEXT_UNIT = Rule(
    "next-unit",
    "info",
    Phrase("The best fit for this board is {unit}{traits}.", "最适合补进来的是{unit}{traits}。"),
    _BY_FIT,
    "set 16\nJhin\nShen",
    section="plan",
    topic="units",
)
NEXT_SLOT = Rule(
    "next-slot",
    "hint",
    Phrase("The best fit for your next slot is {unit}{traits}.", "下一个人口最适合上{unit}{traits}。"),
    _BY_FIT,
    "set 16\nlevel 2\nJhin 2\nShen 2",
    section="plan",
    topic="units",
)

_FROM_THE_PACK = Phrase(
    "With no matches, plans and next units come from a trait solver, and items from what each role builds in other"
    " sets.",
    "没有对局数据时，阵容和下一个弈子由羁绊求解得出，装备沿用其他赛季同定位弈子的出装。",
)
NO_MATCHES = Rule(
    "no-matches",
    "info",
    Phrase(
        "No Set {set} matches yet, so this advice comes from traits and roles alone. `hexcoach crawl` fetches matches.",
        "还没有 S{set} 的对局数据，以上建议只根据羁绊和定位推算。运行 `hexcoach crawl` 可获取对局。",
    ),
    _FROM_THE_PACK,
    section="plan",
    topic="data",
    rank=FOOTNOTE,
)
NO_MATCHES_TEST_SERVER = Rule(
    "no-matches-test-server",
    "info",
    Phrase(
        "Set {set} advice comes from test-server traits and roles, with no matches. `hexcoach update` fetches live"
        " values, and `hexcoach crawl` matches.",
        "S{set} 的建议只根据测试服的羁绊和定位推算，没有对局数据。运行 `hexcoach update` 获取正式服数值，"
        "`hexcoach crawl` 获取对局。",
    ),
    _FROM_THE_PACK,
    section="plan",
    topic="data",
    rank=FOOTNOTE,
)
TEST_SERVER = Rule(
    "test-server",
    "info",
    Phrase(
        "Set {set}'s units and traits are test-server values. `hexcoach update` fetches the live ones.",
        "S{set} 的弈子和羁绊是测试服数值。运行 `hexcoach update` 获取正式服数值。",
    ),
    Phrase(
        "Costs, traits and breakpoints often change before a set goes live.",
        "赛季正式上线前，费用、羁绊和档位常有改动。",
    ),
    section="plan",
    topic="data",
    rank=FOOTNOTE,
)
FEW_MATCHES = Rule(
    "few-matches",
    "info",
    Phrase(
        "Set {set} advice rests on few matches ({matches}). `hexcoach crawl` fetches more.",
        "S{set} 只有 {matches} 局对局数据，结论仅供参考。运行 `hexcoach crawl` 可获取更多。",
    ),
    Phrase("Under 300 matches, most effects cannot be told from chance.", "不足 300 局时，多数差异无法与运气区分。"),
    section="plan",
    topic="data",
    rank=FOOTNOTE,
)
STALE_DATA = Rule(
    "stale-data",
    "hint",
    Phrase(
        "The newest Set {set} match here is from {newest}. If the set is still played, `hexcoach crawl` fetches newer"
        " ones.",
        "S{set} 最新的对局停在 {newest}。若该赛季仍开放，运行 `hexcoach crawl` 可获取新对局。",
    ),
    Phrase(
        "Patches come every two weeks, so data over five weeks old describes another game.",
        "版本两周一更，超过五周的数据已不能代表当前环境。",
    ),
    section="plan",
    topic="data",
    rank=FOOTNOTE,
)

AGENT_FAILED = Rule(
    "agent-failed",
    "warning",
    Phrase(
        "The {name} agent failed, so its advice is missing ({error}).", "{name} 模块出错，它的建议已略去（{error}）。"
    ),
    Phrase(
        "An agent that fails costs its own findings and those of agents that cannot do without it."
        " `hexcoach advise --trace` shows which ran.",
        "某个模块出错时，只会缺少它和依赖它的模块的建议。`hexcoach advise --trace` 可查看各模块的运行情况。",
    ),
    section="plan",
    topic="data",
    rank=BLOCKER,
)
UNKNOWN_CODE = Phrase(
    "No finding has the code “{code}”.{hint} `hexcoach explain` lists them all.",
    "没有“{code}”这个代码。{hint}`hexcoach explain` 可列出全部代码。",
)
CLOSE_CODES = Phrase(" Close: {codes}.", "相近的有：{codes}。")
