"""What the comps, roster and basis agents say, and how evidence is worded."""

from ..voice import Phrase, Rule

BETTER = Phrase(
    " Final boards with it place {size:.2f} better (±{margin:.2f}, {games:,} games).",
    "终局带它时平均名次靠前 {size:.2f}（±{margin:.2f}，{games:,} 局）。",
)
WORSE = Phrase(
    " Final boards with it place {size:.2f} worse, though (±{margin:.2f}, {games:,} games).",
    "不过终局带它时平均名次靠后 {size:.2f}（±{margin:.2f}，{games:,} 局）。",
)
NO_EFFECT = Phrase(
    " Final boards with it place about average ({delta:+.2f} ±{margin:.2f}, {games:,} games).",
    "终局带它时名次与平均水平相当（{delta:+.2f} ±{margin:.2f}，{games:,} 局）。",
)
THIN = Phrase(" Too few games ({games:,}) to tell how it places.", "样本太少（{games:,} 局），看不出对名次的影响。")
COMMON_BUT_WORSE = Phrase(
    " {name} is the more common choice, but places {size:.2f} worse than average.",
    "{name}更常见，但平均名次靠后 {size:.2f}。",
)
NEEDED_BUT_WORSE = Phrase(
    " Take it for your comp, not for its own sake: over all final boards it places {size:.2f} worse ({games:,} games).",
    "上它是为了凑阵容，不是图单卡强度：在所有终局里，带它的平均名次靠后 {size:.2f}（{games:,} 局）。",
)

AIM = Phrase("Aim for {comp}", "以「{comp}」为目标")
RECORD = Phrase(
    " Average place {place:.2f}, top four {top4:.0%}, in {games:,} games.",
    "平均名次 {place:.2f}，前四率 {top4:.0%}，共 {games:,} 局。",
)
THIN_RECORD = Phrase(
    " Average place {place:.1f}, but in only {games} games.", "平均名次 {place:.1f}，但只有 {games} 局。"
)
LOCKED = Phrase("{unit} (locked)", "{unit}（需解锁）")
GO_FOR = Phrase("Go for {comp}", "推荐走「{comp}」")
NEAREST = Phrase("The nearest comp is {comp}", "最接近的阵容是「{comp}」")
COMP = Rule(
    "comp",
    "info",
    Phrase(
        "{lead}. You have {owned} of {size}, and lack {missing}: {gold} gold.{record}",
        "{lead}：{size} 个棋子已有 {owned} 个，还缺{missing}，共 {gold} 金币。{record}",
    ),
    Phrase(
        "This is the comp that top-4 players with these units and items most often finish on. The gold buys the"
        " missing units at their usual stars, before any rerolls.",
        "手握这些棋子和装备的前四玩家，最常做成这套阵容。金币数是按常见星级买齐所缺棋子的价格，不含刷新。",
    ),
    "set 16\nJhin\nShen\nYasuo",
    section="plan",
    topic="comp",
)
ROAD = Rule(
    "comp-ahead",
    "info",
    Phrase(
        "This board can grow into {comp}. Toward it, pick up {missing}.{record}",
        "这套开局可以往「{comp}」发展，先留意{missing}。{record}",
    ),
    Phrase(
        "Up to level 6 most of a final comp is out of reach, so this names only those that the shop will soon offer."
        " Stay open to another line while you hold few of them.",
        "6 级及以前，终局阵容的多数棋子还刷不到，所以只列出近期能刷到的。手里没几张时不必定死阵容。",
    ),
    "set 16\nlevel 4\nJhin\nShen\nYasuo\nVi",
    section="plan",
    topic="comp",
)
REROLL_FIRST = Rule(
    "reroll-first",
    "info",
    Phrase(
        "{unit} comes first: you hold {copies} of the 9 copies for three stars. {comp} is what to level into"
        " afterwards, or if the copies do not come; {unit} is not its main carry.",
        "先追{unit}三星，9 张已有 {copies} 张。追到之后，或者一直不来牌，再升人口转「{comp}」，那套的主 C 不是{unit}。",
    ),
    Phrase(
        "You are collecting your carry, but the comp that fits your board best is built round another unit.",
        "你在追主 C 的三星，但最契合这个棋盘的阵容是围绕另一个棋子搭的。",
    ),
    "set 16\nlevel 5\nJhin 2 ie lw\nShen 2\nXin Zhao 2\nAhri\nKennen\nbench Jhin, Jhin",
    section="plan",
    topic="comp",
)
COMP_COMPLETE = Rule(
    "comp-complete",
    "hint",
    Phrase("You have every unit of {comp}.{record}", "「{comp}」的棋子已经齐了。{record}"),
    Phrase("From here the board grows by stars, items and levels.", "接下来靠升星、装备和升人口提升上限。"),
    section="plan",
    topic="comp",
)
PIVOT = Rule(
    "pivot",
    "info",
    Phrase(
        "{comp} now fits better than your target, {target}: you hold {owned} of its units against {behind}.",
        "现在「{comp}」比原目标「{target}」更合适：前者已有 {owned} 个棋子，后者只有 {behind} 个。",
    ),
    Phrase(
        "Your target stays first until a better-fitting comp has three more of your units, so one swap never flips it.",
        "只有更契合的阵容比原目标多出三个已有棋子时才建议转型，换一个棋子不会改变推荐。",
    ),
    section="plan",
    topic="comp",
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

ADD = Phrase("Add {unit}", "上{unit}")
REPLACE = Phrase("Replace {dropped} with {unit}", "用{unit}换下{dropped}")
SOURCES = {
    "bench": Phrase("field {unit} from your bench", "上备战席的{unit}"),
    "shop": Phrase("buy {unit} from the shop", "买下商店里的{unit}"),
    "pool": Phrase("look for {unit}", "找{unit}"),
    "locked": Phrase("unlock {unit}", "解锁{unit}"),
}
EMPTY_SLOT = Rule(
    "empty-slot",
    "warning",
    Phrase(
        "Level {level} has room for {free} more: {get}{traits}.{evidence}",
        "{level} 级还空着 {free} 个人口：{get}{traits}。{evidence}",
    ),
    Phrase(
        "Any unit is better than an empty slot. Units on the bench or in the shop come before those still to be found.",
        "随便上一个棋子都比空着人口强。优先考虑备战席和商店里现成的。",
    ),
    "set 16\nlevel 3\nJhin\nShen",
    section="plan",
    topic="units",
)
_BY_FIT = Phrase(
    "Units are ranked by how top-4 players complete such a board, and by what the shop offers at this level."
    " The effect compares boards of the same value with and without the unit.",
    "棋子按前四玩家补全这类阵容的方式排序，并考虑当前等级的刷新概率。名次影响来自同等质量下有无该棋子的对比。",
)
NEXT_UNIT = Rule(
    "next-unit",
    "info",
    Phrase("Next, {get}{traits}.{evidence}", "下一步：{get}{traits}。{evidence}"),
    _BY_FIT,
    "set 16\nJhin\nShen",
    section="plan",
    topic="units",
)
NEXT_SLOT = Rule(
    "next-slot",
    "hint",
    Phrase("For your next slot, {get}{traits}.{evidence}", "为下一个人口做准备：{get}{traits}。{evidence}"),
    _BY_FIT,
    "set 16\nlevel 2\nJhin 2\nShen 2",
    section="plan",
    topic="units",
)
_BY_GAIN = Phrase(
    "A swap must gain more in cost, stars and trait tiers than it loses. It keeps your front line, and the carries and"
    " main tank that hold items.",
    "换人在费用、星级和羁绊档位上的收益必须大于损失，且不会拆掉前排，也不会换下带装备的主 C 和主坦。",
)
SWAP = Rule(
    "swap-unit",
    "info",
    Phrase("In place of {dropped}, {get}{traits}.{evidence}", "换下{dropped}，{get}{traits}。{evidence}"),
    _BY_GAIN,
    "set 16\nlevel 3\nJhin 2\nShen 2\nSona 1\nbench Yasuo 2",
    section="plan",
    topic="units",
)
LOOK_FOR_SWAP = Rule(
    "look-for-swap",
    "info",
    Phrase(
        "{dropped} adds least. To replace it, {get}{traits}.{evidence}",
        "{dropped}作用最小，可以{get}来换{traits}。{evidence}",
    ),
    _BY_GAIN,
    section="plan",
    topic="units",
)
UPGRADE_IN_SHOP = Rule(
    "upgrade-in-shop",
    "info",
    Phrase("Buy {unit}: {gold} gold makes it {star}-star.", "买下{unit}：花 {gold} 金币就能升到 {star} 星。"),
    Phrase("An upgrade is nearly always worth a point of interest.", "为升星少吃一点利息，几乎总是值得的。"),
    "set 16\nJhin 1\nShen 1\nbench Jhin 1\nshop Jhin",
    section="plan",
    topic="units",
)
WORTH_BUYING = Rule(
    "worth-buying",
    "info",
    Phrase("Buy {units} from the shop, toward a star or for your comp.", "买下商店里的{units}，追星或成型要用。"),
    Phrase(
        "A 1-star unit sells for what it cost, so holding it costs only interest.",
        "一星棋子可以原价卖出，先拿着只损失利息。",
    ),
    "set 16\nJhin 1\nShen 1\nshop Jhin",
    section="plan",
    topic="units",
)

_FROM_THE_PACK = Phrase(
    "With no matches, plans and next units come from a trait solver, and items from what each role builds in other"
    " sets.",
    "没有对局数据时，阵容和下一个棋子由羁绊求解得出，装备沿用其他赛季同定位棋子的出装。",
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
)
TEST_SERVER = Rule(
    "test-server",
    "info",
    Phrase(
        "Set {set}'s units and traits are test-server values. `hexcoach update` fetches the live ones.",
        "S{set} 的棋子和羁绊是测试服数值。运行 `hexcoach update` 获取正式服数值。",
    ),
    Phrase(
        "Costs, traits and breakpoints often change before a set goes live.",
        "赛季正式上线前，费用、羁绊和档位常有改动。",
    ),
    section="plan",
    topic="data",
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
)
UNKNOWN_CODE = Phrase(
    "No finding has the code “{code}”.{hint} `hexcoach explain` lists them all.",
    "没有“{code}”这个代码。{hint}`hexcoach explain` 可列出全部代码。",
)
CLOSE_CODES = Phrase(" Close: {codes}.", "相近的有：{codes}。")
