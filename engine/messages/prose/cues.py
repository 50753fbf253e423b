"""The words that a model may use besides those of the statements, by meaning. A word may have several meanings.

Entries are plain words between commas. An English word needs only its base form, and an article inside a phrase is
optional.
"""

from typing import Literal

from ..voice import Phrase

# fmt: off
NameKind = Literal["unit", "item", "trait", "comp", "rival", "choice"]
Meaning = Literal[
    "roll", "all-in", "level-up", "save", "buy", "sell", "field", "unfield", "keep", "aim", "board", "bench", "shop",
    "loose", "holds", "front", "back", "left", "centre", "right", "owned", "contested", "carry", "tank", "bare",
    "locked", "lacking", "complete", "active", "winning", "losing", "data", "tested", "ending", "lobby", "cap",
    "usual", "next", "far", "plain", "second", "gold", "hp", "xp", "level", "stage", "set", "star", "cost", "games",
    "rounds", "count", "players", "percent", "place", "top4", "win", "chance", "played", "interest", "income", "floor",
    "price", "whole", "fit", "streak", "goal", "better", "worse", "more", "less", "most", "than", "rises", "falls",
    "recipe", "not", "un", "advised", "urged", "supposed", "if", "later", "now", "is", "note", "unsaid", "break", "so",
    "turn", "would", "and", "or", "to", "from", "pronoun", "it", "your", "article", "filler", "able", "only", "faces",
    "beside", "up", "arrow", "any", "every", "equip", "move", "at", "by", "because", "glue", "person",
]
# fmt: on
Cue = NameKind | Meaning

ACTIONS: dict[Cue, Phrase] = {
    "roll": Phrase("roll, reroll, re roll, rolldown, refresh", "搜, 搜牌, d牌, d, 刷新, 追"),
    "all-in": Phrase(
        "all in, spend everything, spend all, roll all, roll everything, roll it all", "梭哈, 花光, 搜光, d光, 花完"
    ),
    "level-up": Phrase(
        "leveling, levelling, level now, level to, level up, go to level, push level, push to level, buy xp, "
        "gold into xp, gold on xp, stay at level",
        "升级, 升完级, 升人口, 拉人口, 买经验",
    ),
    "save": Phrase(
        "save, bank, hold gold, keep gold, hold on to gold",
        "存, 攒, 存钱, 攒钱, 留钱, 钱留着, 钱存住, 吃利息, 卡利息",
    ),
    "buy": Phrase("buy, bought, purchase, pick up, grab, skip", "买, 购买, 买下, 拿下, 跳过"),
    "sell": Phrase("sell, sold, sale, let go", "卖, 卖掉, 出售"),
    "field": Phrase(
        "field, add, bring in, put in, swap in, come in, play", "上场, 换上场, 放上场, 放上去, 上阵, 换上, 加入"
    ),
    "unfield": Phrase(
        "bench, replace, swap, swap out, in place of, in for, come in for, go in for, bring in for, swap in for, "
        "take over from",
        "顶替, 替代, 取代, 换下, 换掉, 替下, 撤下, 下场, 替换",
    ),
    "keep": Phrase(
        "keep, kept, hold, hold on to, hang on to, stay, stay on, leave, remain", "留, 保留, 留着, 留住, 保持"
    ),
    "aim": Phrase(
        "go for, aim for, pivot, switch, commit, play, stay on, stay with, stick with, stick to, build toward, "
        "work toward, grow into",
        "转, 转型, 玩, 走, 改玩, 改走, 坚持, 发展",
    ),
}
STATES: dict[Cue, Phrase] = {
    "board": Phrase("on board, is on board, are on board, fielded, in play, on field", "场上, 在场, 已上场"),
    "bench": Phrase("your bench, the bench, on bench, benched, bench copy, bench unit", "备战席, 板凳"),
    "shop": Phrase("shop, on offer", "商店"),
    "loose": Phrase("loose, unused, spare, lying around", "闲置, 闲着, 装备栏"),
    "front": Phrase("front, front centre, front center, front left, front right, frontline", "前排, 前排中间"),
    "back": Phrase("back, back centre, back center, back left, back right, backline", "后排, 后排中间, 左下角, 右下角"),
    "left": Phrase("on left, to left, left corner, left side, back left, front left", "左, 左侧, 左下角"),
    "centre": Phrase("front centre, front center, back centre, back center, middle", "前排中间, 后排中间"),
    "right": Phrase("on right, to right, right corner, right side, back right, front right", "右, 右侧, 右下角"),
    "owned": Phrase(
        "you have, you own, you hold, already have, already own, already hold",
        "你有, 已有, 已经有, 手里有, 手上有, 拥有, 都有了",
    ),
    "contested": Phrase("contest, contests, contested, contesting, uncontested", "抢"),
    "carry": Phrase("your carry, the carry, main carry, as carry, your main carry", "主c"),
    "tank": Phrase("your tank, the tank, main tank, as tank, your main tank", "主坦"),
    "bare": Phrase(
        "no items, itemless, without items, any items, has items, have items, hold nothing, nothing equipped",
        "空装, 空着, 是空的, 没有装备, 没装备, 没带装备, 装备都没有",
    ),
    "locked": Phrase(
        "locked, unlock, be unlocked, once unlocked, unlocked", "未解锁, 没解锁, 没有解锁, 解锁, 已解锁, 已经解锁"
    ),
    "lacking": Phrase(
        "lack, missing, not have, need, require, short, away, more, missing from",
        "没拿到, 输, 能输, 再输, 缺, 缺少, 差, 还差, 还需, 还需要, 需要, 还要, 还缺",
    ),
    "complete": Phrase(
        "is complete, already complete, yet complete, completes, completed, is finished, every unit, have all",
        "齐了, 凑齐, 已齐, 成型, 集齐",
    ),
    "active": Phrase("active, activate, inactive", "激活, 生效, 开出, 开着"),
    "winning": Phrase("win streak, winning streak, wins in row, won, straight wins", "连胜, 连赢"),
    "losing": Phrase("loss streak, losing streak, losses in row, lost, straight losses", "连败, 连输"),
}
# Any of these may stand for another that a statement has.
SYNONYMS: dict[Cue, Phrase] = {
    "data": Phrase("matches, data, figures, numbers", "对局数据, 数据, 数字, 统计"),
    "tested": Phrase("tested, untested, proven, unproven, known to play", "检验, 验证, 实战记录"),
    "ending": Phrase("end your game, knock you out, eliminate, no later", "出局, 淘汰, 没有下次"),
    "lobby": Phrase("opponent, others, other players, contest", "对手, 同行, 有人, 抢"),
    "cap": Phrase("cap, stop, up to, top out, full, maximum, max", "封顶, 收手, 停手, 最多, 满, 上限"),
    "usual": Phrase("usual, usually, typical, typically, normally, standard", "通常, 常见, 常, 常规, 一般"),
    "next": Phrase("next", "下一件, 下一个, 下个, 下一, 之后, 以后, 接下来"),
    "far": Phrase("far, much", "得多, 很多, 远"),
    # Only so that no name or number is read into them.
    "plain": Phrase("", "容易, 轻易, 不易, 交易, 自然, 卡牌, 武器, 时光, 正义, 十分, 千万, 万一, 一定"),
    "second": Phrase("second, another, secondary", "副"),
}
# What a figure is counted in.
UNITS: dict[Cue, Phrase] = {
    "gold": Phrase("gold, g, cheaper, cheapest, expensive, cost", "金币, 金, 块, 钱, 便宜, 贵"),
    "hp": Phrase("hp, health", "血, 血量"),
    "xp": Phrase("xp, experience", "经验"),
    "level": Phrase("level, lv, go to level, push level, push to level, level to", "级, 等级, 人口"),
    "stage": Phrase("stage", "阶段"),
    "set": Phrase("set, s", "赛季"),
    "star": Phrase("star", "星, 星级"),
    "cost": Phrase("cost", "费"),
    "games": Phrase("games, matches, sample, played", "局, 场, 对局, 样本"),
    "rounds": Phrase("round, turn, loss, defeat, fight, wins", "回合, 轮, 场, 次"),
    "count": Phrase("unit, copy, copies, item, piece, champion, component", "个, 张, 件"),
    "players": Phrase("opponent, player", "家, 位"),
    "percent": Phrase("%, percent, per cent", "%"),
}
MEASURES: dict[Cue, Phrase] = {
    "place": Phrase("place, placement, average, finish, record", "名次, 排名, 名, 平均, 预期, 战绩"),
    "top4": Phrase("top four, top 4", "前四, 前4"),
    "win": Phrase("win, winning, winrate, first place", "吃鸡, 胜率, 登顶"),
    "chance": Phrase("chance, odds, probability", "概率, 几率, 机会"),
    "played": Phrase("play rate, pick rate", "登场率, 出场率"),
    "interest": Phrase("interest", "利息"),
    "income": Phrase("income", "收入"),
    "floor": Phrase("down to, stop at, left, leave, remaining, keep", "剩, 剩下, 剩余, 留, 留住"),
    "price": Phrase(
        "cost, takes, need, away, spend, pay", "需要, 要, 要花, 花, 只要, 还要, 还需, 还需要, 还差, 只需, 需, 得花"
    ),
    "whole": Phrase("of, out of, /", "共, 中, 里"),
    "fit": Phrase("fit, closer, closest, nearer, nearest", "接近, 契合, 更接近, 最接近, 最近"),
}
COMPARISONS: dict[Cue, Phrase] = {
    "better": Phrase(
        "better, best, stronger, strongest, beats, ahead, ahead of, closer, closest, nearer, nearest, edges out",
        "好, 最好, 最佳, 最优, 更优, 强, 更强, 最强, 优于, 好于, 强于, 胜过, 靠前, 更接近, 最接近, 最近, 更划算, "
        "最划算, 更好",
    ),
    "worse": Phrase(
        "worse, worst, weaker, weakest, trails, behind",
        "差, 更差, 最差, 较差, 略差, 弱, 最弱, 不如, 差于, 弱于, 靠后, 逊于",
    ),
    "more": Phrase("more, most, higher, highest", "高, 最高, 高于, 高过, 多, 最多, 多于, 贵, 最贵"),
    "less": Phrase(
        "less, least, fewer, fewest, lower, lowest, cheaper, cheapest", "低, 最低, 低于, 少, 最少, 少于, 便宜"
    ),
    "most": Phrase(
        "best, worst, strongest, weakest, most, least, fewest, highest, lowest, cheapest, closest, nearest",
        "最好, 最佳, 最优, 最强, 最差, 最弱, 最高, 最低, 最多, 最少, 最贵, 最接近, 最近, 最划算",
    ),
    "rises": Phrase("raise, lift, gain, boost, rise", "提到, 提升, 升到, 增加"),
    "falls": Phrase("end, break, lose, lower, drop, fall, slip, reduce", "失去, 掉到, 降, 减少, 下降"),
}
# The words that hold a sentence together. They assert nothing by themselves.
GRAMMAR: dict[Cue, Phrase] = {
    "than": Phrase(
        "than, outweighs, beats, ahead of, trails, against, versus, vs, compared, edges out, over, above, below, "
        "behind",
        "比, 优于, 好于, 强于, 胜过, 不如, 差于, 弱于, 高于, 高过, 低于, 多于, 少于, 逊于, 对",
    ),
    "not": Phrase(
        "not, no, never, none, nobody, no one, neither, avoid, without, instead of, rather than, hold off, nothing, "
        "no need, skip",
        "不, 不用, 没人, 没有人, 不要, 不该, 不应, 不必, 别, 没, 没有, 无, 无需, 未, 避免, 而不是",
    ),
    "advised": Phrase(
        "recommend, worth, makes sense, right move, right call, right choice, priority, suit, good, choice, favour, "
        "favor, the plan, the play, the move",
        "更划算, 考虑, 该, 推荐, 值得, 划算, 优先, 适合, 合适, 首选",
    ),
    "urged": Phrase(
        "should, must, need to, have to, is time to, make sure, best to, better to, belong",
        "不如直接, 不如先, 应, 应该, 建议, 必须, 吧, 就好, 即可, 记得, 不要, 别, 不该",
    ),
    "supposed": Phrase(
        "if, would, could, can, may, might, once, when, after, before, next, toward, reach, become, make, usual, "
        "usually, note, →",
        "让, 如果, 若, 的话, 会, 能, 可, 可以, 将, 就能, 之后, 后, 下一, 达到, 通常, 常见, 笔记, 想, 就是, 再来, "
        "才到, 才能, 可能",
    ),
    "if": Phrase("if, once, when, unless, without, before", "如果, 若, 的话, 才能, 即使"),
    "later": Phrase("later, next round, next turn, next slot", "下个人口, 下一个人口, 下回合, 以后"),
    "now": Phrase(
        "you have, you are, your, already, currently, running, already have, active, right now, still",
        "你有, 你的, 已, 已经, 已有, 已经有, 目前, 当前, 现在, 手里, 手里有, 手上有, 眼下",
    ),
    "break": Phrase(
        ". , ; , : , ( , ) , — , ! , ? , but, while, whereas, because, since, so, though, although, if, once, when, "
        "which, unless, after, before, then, who, whom, as, with, instead of, rather than, without, where, yet, "
        "however, which is why, that is why, therefore",
        "。, 但, 但是, 而, 因为, 所以, 不过, 虽然, 然后, 如果, 而不是, 并, 并且, 且, 而且, 由于, 因此, 却, 只是",
    ),
    "turn": Phrase(
        "so, but, because, since, while, whereas, though, although, ; , : , .",
        "。, 所以, 因此, 但, 但是, 不过, 因为, 而",
    ),
    "would": Phrase("would", "如果, 会"),
    "because": Phrase("because, since, thanks to, due to", "因为, 由于"),
    "so": Phrase("so, which is why, that is why, therefore", "所以, 因此"),
    "and": Phrase("and, plus, &, +", "和, 与, 及, 以及, 、, 跟, 还有"),
    "or": Phrase("or", "或, 或者"),
    "from": Phrase("from", "从"),
    "to": Phrase("to", "到"),
    "at": Phrase("at", ""),
    "by": Phrase("by", "被"),
    "is": Phrase("is, are, are all, stands, stand, sit, already, currently", "是, 在, 位于, 处于, 已经, 目前, 现在"),
    "pronoun": Phrase(
        "he, she, it, they, him, her, them, his, its, which, who, whom",
        "他, 她, 它, 他们, 它们, 其, 其中, 这套, 该阵容",
    ),
    "person": Phrase("he, she, him, her", "他, 她"),
    "able": Phrase("can", "可以"),
    "only": Phrase("only", "只, 仅, 唯一"),
    "it": Phrase("it", "它"),
    "your": Phrase("your, your carry, your tank, your main carry, your main tank", "你的"),
    "article": Phrase("a, an, the, your, this, that, its, their", "的"),
    "filler": Phrase(
        "in, of, or, also, still, just, only, now, about, -", "了, 点, 或, 或者, 也, 还, 都, 只, 率, 大约"
    ),
    "holds": Phrase(
        "holds, holding, has, carries, carrying, wears, wearing, equipped, already, is on, are on",
        "有, 带着, 拿着, 身上, 持有, 携带, 带了, 已经, 已, 已有, 已经有",
    ),
    "equip": Phrase(
        "equip, build, built, give, get, put, make, made, combine, go on, go to, hand, use, run",
        "给, 做, 合, 合成, 装上, 装给, 出, 带, 带上, 交给, 选",
    ),
    "move": Phrase("move, put, place, position, belong, tuck", "放, 放在, 移, 挪, 摆"),
    "recipe": Phrase("make, made, combine", "合成, 合"),
    "up": Phrase("", "升, 升到, 升至, 上, 上到, 拉, 拉到"),  # before a level
    "arrow": Phrase("→", ""),
    # Before a role or a row, these show that it is someone else's, as in "Swain stands behind your carry".
    "faces": Phrase("behind, beside, next to, alongside, in front of, for", "保护, 给, 为"),
    "beside": Phrase("alongside, besides, on top of", "除了"),
    # These keep a chance from being that of one unit, or of all.
    "any": Phrase("at least, at least one, any, one of, another, an upgrade, or", "至少, 任意, 之一, 或, 其他"),
    "every": Phrase("both, all, each, every", "全部, 都, 所有, 各"),
    "note": Phrase("note", "笔记"),
    "unsaid": Phrase(
        "not say, not tell, not mention, statements do not, statements give no",
        "没有说, 没说, 未说明, 没有提, 没提, 未提, 没有给出, 陈述里没有, 陈述中没有, 陈述不足, 看不出, 无法判断",
    ),
    # None of these tells of the game, gives an order, or says how good, how much or how sure.
    "glue": Phrase(
        "you, yours, I, we, our, yes, these, those, there, here, what, why, how, whether, be, been, was, were, have, "
        "had, do, does, did, done, on, into, onto, from, up, down, out, off, per, via, along, among, between, within, "
        "beyond, besides, despite, such, like, too, even, either, other, else, itself, respectively, instead, "
        "together, overall, altogether, rough, around, approximately, slight, close, narrow, further, current, "
        "present, new, extra, single, total, same, remaining, rest, final, main, first, last, as well, as for, "
        "so far, for now, at the moment, right away, in turn, on top, of the time, this round, this turn, "
        "bear in mind, keep in mind, watch out, trade off, downside, catch, long term, thanks to, due to, take, took, "
        "taken, bring, come, go, include, join, own, earn, offer, mean, meant, work, want, exist, matter, find, look, "
        "hit, fill, open, provide, yield, show, shown, list, tell, say, count, turn, start, finish, round out, "
        "survive, absorb, withstand, ride, tank, carry, carried, slam, pick, choose, follow, treat, with care, "
        "with caution, will, waiting for, roughly, slightly, narrowly, across, watch, check, recheck, room, long, "
        "whose, often, little, a bit, call, add, need, way, read, contribute, improve, upgrade, complete, let, "
        "amount, free up, lead, move on, result, outcome, reason, purpose, point, plan, step, comp, board, team, "
        "lineup, trait, line, version, opener, direction, target, option, alternative, candidate, addition, part, "
        "row, spot, slot, corner, role, rate, stats, simulation, simulate, estimate, expect, item, unit, copy, "
        "copies, piece, component, leftover",
        "你, 这, 那, 此, 些, 们, 另, 外, 之, 以, 于, 由, 为什么, 什么, 哪个, 如何, 多少, 先, 得, 再, 就, 才, 则, 又, "
        "仍, 仅, 约, 略, 稍, 既, 正, 正好, 刚好, 一起, 一样, 一共, 同, 同样, 总, 合计, 分别, 其次, 唯一, 主, 主要, "
        "直接, 继续, 后续, 后面, 暂时, 此时, 即时, 眼前, 本来, 原本, 随后, 接着, 顺带, 整体, 综合, 大概, 大致, 相应, "
        "依然, 时, 这回合, 本回合, 这波, 这次, 来, 去, 进, 起, 着, 过, 完, 住, 掉, 下, 里, 中, 内, 前, 把, 用, 按, "
        "靠, 论, 算, 看, 说, 问, 吃, 拿, 取, 加, 添, 补, 凑, 变, 成, 开, 离, 找, 换, 替, 派, 归, 配, 穿, 当, 作, 站, "
        "站在, 顶, 撑, 扛, 还够, 只够, 要, 谨慎, 慎重, 不动, 别动, 不要动, 要紧, 风险, 马上, 重新, 名单, 往, 停, 挑, "
        "几, 两者, 时候, 改, 参考, 准备, 选项, 照, 根, 回, 达, 仍然, 那样, 这样, 条件, 情况, 别的, 碰到, 面对, 多, "
        "等, 换人, 第, 要么, 刷, 持平, 玩, 还要, 剩下, 行, 更, 除了, 注意, 留给, 提到, 选择, 操作, 调整, 追三星, "
        "升星, 补齐, 进账, 失利, 代价, 原因, 理由, 结果, 目标, 方向, 方面, 打法, 办法, 方案, 计划, 步, 模拟, 估算, "
        "最终, 陈述, 弈子, 棋子, 牌, 卡, 手, 队, 阵容, 羁绊, 装备, 散件, 出装, 站位, 位置, 开局, 个, 件, 张, 位, 种, "
        "套, 份, 笔, 一员",
    ),
}
# With its other meaning, the opposite of that.
OPPOSITES: dict[Cue, Phrase] = {
    "un": Phrase(
        "untested, unproven, unlocked, inactive, uncontested, skip, any items, has items, have items, stay at level",
        "已解锁, 已经解锁, 跳过",
    ),
}
WORDS = STATES | ACTIONS | SYNONYMS | UNITS | MEASURES | COMPARISONS | GRAMMAR | OPPOSITES
SPELLINGS = {
    "second star": "2 stars", "third star": "3 stars",
    "can't": "can not", "cannot": "can not", "n't": " not", "'re": " are", "'d": " would", "'ve": " have",
}  # fmt: skip
