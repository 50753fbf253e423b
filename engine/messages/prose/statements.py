"""A report in sentences. Each stands alone, and each figure stands beside the word that says what it measures."""

from ...answers import TierComp
from ...game.gameset import Lang
from ...report import ReportComp
from ..voice import Phrase

AND = Phrase("{first} and {last}", "{first}、{last}")
OR = Phrase("{first} or {last}", "{first}或{last}")
PHASES = {"early": Phrase("early game", "前期"), "mid": Phrase("mid game", "中期"), "late": Phrase("late game", "后期")}

CHOICES = Phrase(
    "Expected final place, estimated by simulation: {choices}.", "模拟估算的最终名次（越小越好）：{choices}。"
)
CHOICE = {
    "roll": Phrase(
        "{place:.2f} for rolling down to {gold} gold at level {level}", "{level} 级搜到剩 {gold} 金币为 {place:.2f}"
    ),
    "level": Phrase("{place:.2f} for going to level {level}", "升到 {level} 级为 {place:.2f}"),
    "save": Phrase("{place:.2f} for saving", "存钱为 {place:.2f}"),
}
SEMICOLON = Phrase("; ", "；")
EXPECTED = Phrase(
    "After these steps your expected final place is {place:.2f}, by simulation.",
    "照此操作，模拟估算的最终名次是 {place:.2f}。",
)

REASON = Phrase("The reason for step{s} {steps}: {why}", "第 {steps} 步的理由：{why}")
AFTER_THE_STEPS = Phrase("After the steps, {text}", "照此操作后，{text}")

STATE = Phrase("You have {n} units in the {phase} of Set {set}{values}.", "现在是 S{set} {phase}，{n} 个弈子{values}。")
VALUES = {
    "stage": Phrase(", at stage {n}", "，阶段 {n}"),
    "level": Phrase(", at level {n}", "，{n} 级"),
    "xp": Phrase(", with {n} XP", "，{n} 经验"),
    "gold": Phrase(", with {n} gold", "，{n} 金币"),
    "hp": Phrase(", with {n} HP", "，{n} 血"),
}
STREAKS = {
    True: Phrase("You are on a win streak of {n} rounds.", "你正在 {n} 连胜。"),
    False: Phrase("You are on a loss streak of {n} rounds.", "你正在 {n} 连败。"),
}
CARRY_AND_TANK = Phrase(
    "{carry} is your carry, and {tank} is your main tank.", "你的主 C 是{carry}，你的主坦是{tank}。"
)
CARRY_ONLY = Phrase("{carry} is your carry, but you have no main tank yet.", "你的主 C 是{carry}，但还没有像样的主坦。")
TANK_ONLY = Phrase("{tank} is your main tank, but you have no carry yet.", "你的主坦是{tank}，但还没有主 C。")
NO_LEADS = Phrase("This board has no carry or main tank yet.", "场上还没有明确的主 C 和主坦。")
UNIT = Phrase("{unit} is on your board", "{unit}在场上")
FACTS = Phrase("{unit} is a {cost}-cost {traits}.", "{unit}是 {cost} 费{traits}。")
STANDS = Phrase("{unit} stands {where}", "{unit}在{where}")
AREAS = {
    "front": Phrase("front", "前排"),
    "back": Phrase("back", "后排"),
    "left": Phrase(" left", "左侧"),
    "centre": Phrase(" centre", "中间"),
    "right": Phrase(" right", "右侧"),
}
HOLDS = Phrase(" and holds {n} item{s}: {items}.", "，带着 {n} 件装备：{items}。")
HOLDS_NOTHING = Phrase(" and has no items.", "，没有装备。")
TRAIT = Phrase("{count} {trait}", "{count} {trait}")
RUNNING = Phrase("You are running {traits}.", "已经开出 {traits}。")
ACTIVE = Phrase(
    "You have {count} {trait}, and {more} more would make {next} {trait}.",
    "你有 {count} {trait}，再加 {more} 个就能到 {next} {trait}。",
)
INACTIVE = Phrase(
    "You have {count} {trait}, which is not active; {more} more would make {next} {trait}.",
    "你有 {count} {trait}，尚未激活，再加 {more} 个就能到 {next} {trait}。",
)
BENCH = Phrase("Your bench has {units}.", "你的备战席上有：{units}。")
COPIES = Phrase("{unit} ({n} copies)", "{unit}（{n} 张）")
STARRED = Phrase("{n}-star {unit}", "{n} 星{unit}")
SHOP = Phrase("The shop offers {units}.", "商店里有{units}。")
LOOSE = Phrase("Your loose items are {items}.", "你的闲置装备是{items}。")
RIVAL = Phrase("Your opponent {name} plays {comp}, with {units}.", "对手 {name} 在玩{comp}，用的是{units}。")
CONTESTS = Phrase("{name} contests {units}.", "{name} 在和你抢{units}。")
ANY_COMP = Phrase("no known comp", "不成型的阵容")

HELD = Phrase("You have {held} of the {size} units of {comp}", "「{comp}」共 {size} 个弈子，已有 {held} 个")
LACKS = Phrase(", and lack {n} unit{s}: {units}, for {gold} gold.", "，还差 {n} 个：{units}，一共 {gold} 金币。")
COMPLETE = Phrase(", so it is complete.", "，已经凑齐。")
LOCKED = Phrase(" You must first unlock {units}.", "{units}需要先解锁。")
RECORD = Phrase(
    "{comp} averages {place:.2f} in {games:,} games, with top four {top4:.0%}, and wins {win:.0%}.",
    "「{comp}」平均名次 {place:.2f}，前四率 {top4:.0%}，吃鸡率 {win:.0%}，共 {games:,} 局。",
)
BUILD = Phrase("The carry of {comp} is {unit}, usually with {items}.", "「{comp}」的主 C {unit}通常带{items}。")
NO_COMP = Phrase("No comp is near this board yet.", "暂时没有接近的成型阵容。")
NO_TIME = Phrase(
    "There is no time left to build toward a comp: only what makes this board stronger now counts.",
    "已经来不及凑阵容了，只有眼前的战力才算数。",
)
NEXT_UNIT = Phrase("{unit} would fit this board{about}.", "{unit}以后可以加入{about}。")
REPLACES = Phrase(", and would replace {unit}", "，可以换下{unit}")
RAISES = Phrase(", and would raise {trait} to {after}", "，{trait}会升到 {after}")
LOWERS = Phrase(", and would lower {trait} to {after}", "，{trait}会降到 {after}")
STILL_LOCKED = Phrase(", but is locked", "，但还未解锁")

INCOME = Phrase(
    "As things stand, your {gold} gold earns {interest} interest, for an income of {income} next round.",
    "目前你有 {gold} 金币，利息 {interest}，下回合收入 {income}。",
)
TO_LEVEL = Phrase("Going to level {level} would cost {gold} gold.", "升到 {level} 级需要 {gold} 金币。")
CUSHION = Phrase("Your {hp} HP lasts about {losses} more losses.", "你有 {hp} 血，大约还能输 {losses} 场。")
LAST_LOSS = Phrase("At {hp} HP, the next loss may end your game.", "你只剩 {hp} 血，再输一场就可能出局。")
WANTED = Phrase("{unit} needs {n} more cop{ies} to reach {star} stars.", "{unit}还差 {n} 张就能到 {star} 星。")
TELL_ME = Phrase("Add your {fields} for advice on gold.", "补上{fields}，就能给出经济建议。")
FIELDS = {"level": Phrase("level", "等级"), "gold": Phrase("gold", "金币"), "hp": Phrase("HP", "血量")}
RULES = Phrase(
    "Every {step} gold pays 1 interest, up to {most} interest at {bank} gold.",
    "每 {step} 金币有 1 利息，到 {bank} 金币时最多 {most} 利息。",
)

NEXT_ITEMS = Phrase("{unit} could use {items} next.", "{unit}的下一件装备可以选{items}。")
ANY_ITEMS = Phrase(
    "Damage items belong on one carry, and defence on one tank.", "输出装集中给一个主 C，肉装集中给一个主坦。"
)
LAYOUT = Phrase("{units} should stand {where}", "建议{units}站在{where}")
SUGGESTED = Phrase("{parts}.", "{parts}。")
REFERENCE = Phrase("{title}: {text}", "「{title}」：{text}")
NOTE = Phrase("Your note “{title}” says: {text}", "你的笔记《{title}》里写着：{text}")

_ORIGINS = {
    "listed": Phrase("Its figures are from {source}.", "数据来自 {source}。"),
    "made_up": Phrase("It is worked out from traits, and untested.", "它是按羁绊推算的，未经实战检验。"),
}


def origin_of(comp: ReportComp | TierComp, lang: Lang) -> str:
    """A sentence to follow what is said of a comp that our own matches did not find."""
    return _ORIGINS[comp.origin](lang, source=comp.source) if comp.origin in _ORIGINS else ""
