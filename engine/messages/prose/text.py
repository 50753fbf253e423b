"""The coaching text as templates word it, and why a model's sentence was dropped."""

from ..voice import Phrase

SECTIONS = (
    Phrase("Board", "场面"),
    Phrase("Plan", "计划"),
    Phrase("Economy", "经济"),
    Phrase("Items and positioning", "装备与站位"),
)
AND = Phrase("{first} and {last}", "{first}和{last}")
OR = Phrase("{first} or {last}", "{first}或{last}")
TRAIT = Phrase("{count} {trait}", "{count}{trait}")

CARRY_AND_TANK = Phrase(
    "{carry} is your carry, with {tank} holding the front.", "这套阵容靠{carry}输出，{tank}在前排扛伤害。"
)
CARRY_ONLY = Phrase(
    "{carry} is your carry, but no one stands out as a main tank.", "这套阵容靠{carry}输出，但还缺一个像样的主坦。"
)
TANK_ONLY = Phrase("{tank} holds the front, but you have no carry yet.", "前排有{tank}扛着，但还没有主 C。")
NO_LEADS = Phrase("This board has no carry or main tank yet.", "场上还没有明确的主 C 和主坦。")
RUNNING = Phrase("You are running {traits}.", "已经开出{traits}。")
RUNNING_AND_NEAR = Phrase(
    "You are running {traits}, and one more unit would make {near}.", "已经开出{traits}，再补一张就能开{near}。"
)
ONLY_NEAR = Phrase(
    "No shared trait is active yet, but one more unit would make {near}.", "羁绊还没凑起来，再补一张就能开{near}。"
)

LEAN = Phrase(
    "It is too early to commit, but these units lean toward **{comp}**.", "现在定阵容还早，手里的牌偏向 **{comp}**。"
)
LEAN_NEXT = Phrase("Pick up {units} when you can.", "商店里刷到{units}可以留着。")
AIM = Phrase(
    "Play toward **{comp}**: you have {held} of its {size} units.",
    "往 **{comp}** 走：{size} 张牌里你已经有 {held} 张。",
)
NEEDS = Phrase("It still needs {units}, {gold} gold in all.", "还差{units}，一共 {gold} 金币。")
NEEDS_ONE = Phrase("Only {units} is missing.", "只差一张{units}。")
NEEDS_MANY = Phrase("Find {units} first.", "先找{units}。")
UNLOCK = Phrase("You must unlock {units} first.", "{units}要先解锁。")
UNLOCK_ALL = Phrase("These must be unlocked first.", "这几张都要先解锁。")
UNLOCK_IT = Phrase("It must be unlocked first.", "这张要先解锁。")
COMPLETE = Phrase(
    "You have all of **{comp}**, so the rest is stars, items and levels.",
    "**{comp}** 已经凑齐，接下来拼的是星级、装备和人口。",
)
RECORD = Phrase(
    "Players on this line average {place:.2f} and make the top four {top4:.0%} of the time ({games:,} games).",
    "这套阵容平均名次 {place:.2f}，前四率 {top4:.0%}（{games:,} 局）。",
)
THIN_RECORD = Phrase("With only {games} games, its record says little.", "它只有 {games} 局样本，战绩仅供参考。")
FALLBACK = Phrase(
    "If it is contested or does not come, **{comp}** shares {held} of your units.",
    "如果同行太多或者不来牌，可以转 **{comp}**，手里有 {held} 张能直接用。",
)
NO_PLAN = Phrase(
    "No comp is near this board yet. Field your upgraded units, and add those that share their traits.",
    "暂时没有接近的成型阵容。先上升过星的棋子，再补和它们有羁绊的牌。",
)
NOTE = Phrase("On your question, your note “{title}” says: {text}", "关于你的问题，笔记《{title}》里写着：{text}")
UNANSWERED = Phrase(
    "This text does not answer your question: `hexcoach ask` takes simple ones without a model.",
    "以上内容没有针对你的问题；简单的问题可以用 `hexcoach ask`，不需要模型。",
)

INCOME = Phrase(
    "Your {gold} gold earns {interest} interest, for {income} next round.",
    "手里 {gold} 金币吃 {interest} 利息，下回合收入 {income}。",
)
NO_INTEREST = Phrase("Under 10 gold, you earn no interest.", "金币不到 10，吃不到利息。")
CUSHION = Phrase("Your {hp} HP lasts about {losses} more losses.", "{hp} 血大约还能输 {losses} 场。")
BY_PHASE = {
    "early": Phrase(
        "This early, do not roll: buy pairs from the free shops and build toward 50 gold.",
        "前期别搜牌：从自然刷新里留对子，把金币往 50 攒。",
    ),
    "mid": Phrase(
        "In the mid game, level with the gold above 50, and roll only if you are losing HP fast.",
        "中期卡 50 利息升人口，只有掉血太快才小搜一波止血。",
    ),
    "late": Phrase(
        "This late, roll until your carry and main tank are upgraded, then put your gold into levels.",
        "后期先把主 C 和主坦搜到升星，再把钱花在人口上。",
    ),
}
TELL_ME = Phrase("Add your {fields} for exact odds.", "补上{fields}，就能算出具体概率。")
FIELDS = {"level": Phrase("level", "等级"), "gold": Phrase("gold", "金币"), "hp": Phrase("HP", "血量")}

FINISH = Phrase("{unit} wants {items} next.", "{unit}下一件优先{items}。")
FULL = Phrase("{unit}'s items are done.", "{unit}的装备已经做满。")
BOTH_FULL = Phrase("{units} both have full builds.", "{units}的装备都已做满。")
SAVE_FOR = Phrase("Build toward {items}, which {unit} will use later.", "后期主 C 是{unit}，装备可以先往{items}上凑。")
ANY_ITEMS = Phrase(
    "Put damage items on one carry, and defence on one tank.", "输出装集中给一个主 C，肉装集中给一个主坦。"
)
CORNER = Phrase(
    "Keep {carry} in the back {side} corner, with {tank} in front on the same side.",
    "{carry}缩在后排{side}角，{tank}顶在同侧前排。",
)
WHICH_CORNER = Phrase(
    "The {side} corner is safest, with {tank} in front on that side.", "{side}下角最安全，让{tank}顶在同侧前排。"
)
BACK = Phrase("Keep {carry} in the back, behind {front}.", "{carry}放后排，让{front}顶在前面。")
MELEE = Phrase(
    "{carry} fights up close, so let {tank} take the first hits.", "{carry}要贴身输出，让{tank}先吸收第一波伤害。"
)
FRONT = Phrase("Put {front} in front.", "{front}放前排。")
SIDES = (Phrase("left", "左"), Phrase("right", "右"))

NOT_IN_SET = Phrase("{name} is not in Set {set}", "第 {set} 赛季没有“{name}”")
WRONG_COST = Phrase("{unit} costs {cost}", "{unit}是 {cost} 费")
WRONG_TRAITS = Phrase("{unit} is {traits}", "{unit}的羁绊是{traits}")
NO_SUCH_FIGURE = Phrase("the evidence has no such figure: {figure}", "证据里没有这个数字：{figure}")
NOT_THIS_BOARD = Phrase("{figure} is not how this board stands", "{figure} 与当前局面不符")
TOO_LONG = Phrase("too long to be one sentence", "句子过长")
HAS_MARKUP = Phrase("it holds a link, code or HTML", "含有链接、代码或 HTML")
REPEATED = Phrase("it was said already", "与前文重复")
RESTS_ON_DROPPED = Phrase("it refers to a dropped sentence", "指向一句已删去的话")
OUTSIDE_SECTIONS = Phrase("it is outside the four sections", "不在四个小节之内")
PHASES = {"early": Phrase("early game", "前期"), "mid": Phrase("mid game", "中期"), "late": Phrase("late game", "后期")}
