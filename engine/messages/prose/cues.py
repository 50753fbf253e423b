"""The words that the citation check knows, by what they mean. A word may stand under several meanings.

Entries are plain words between commas. An English verb needs only its base form, and an article inside a phrase is
optional.
"""

from typing import Literal

from ..voice import Phrase

# fmt: off
NameKind = Literal["unit", "item", "trait", "comp", "rival", "choice"]
Meaning = Literal[
    "roll", "all-in", "level-up", "save", "buy", "sell", "field", "unfield", "equip", "move", "keep", "aim",
    "board", "bench", "shop", "loose", "holds", "front", "back", "left", "centre", "right", "owned", "contested",
    "carry", "tank", "bare", "locked", "lacking", "complete", "active", "winning", "losing",
    "data", "live", "tested", "time", "lobby",
    "gold", "hp", "xp", "level", "stage", "set", "star", "cost", "games", "rounds", "count", "percent",
    "place", "top4", "win", "chance", "played", "interest", "income", "floor", "price", "whole", "fit", "streak",
    "better", "worse", "more", "less", "most", "than", "not", "un", "advised", "unwise", "urged", "able", "drawback",
    "supposed", "if", "later", "now", "is", "thinks", "note", "unsaid", "untold", "break", "and", "or", "to",
    "pronoun", "it", "your", "article", "filler", "lead-in", "faces", "gear", "up", "arrow", "rises", "falls", "recipe",
    "any", "every", "only", "far", "plain",
]
# fmt: on
Cue = NameKind | Meaning

ACTIONS: dict[Cue, Phrase] = {
    "roll": Phrase(
        "roll, reroll, re roll, rolldown, refresh, chase, dig, fish", "搜, 搜牌, d牌, d, 刷新, 刷牌, 追, 找"
    ),
    "all-in": Phrase(
        "all in, spend everything, spend all, roll all, roll everything, roll it all, spend it all, spend the rest, "
        "roll down to nothing, roll down to zero, roll to zero",
        "梭哈, 花光, 搜光, d光, 搜干, 全搜, 全部花掉, 花完",
    ),
    "level-up": Phrase(
        "leveling, levelling, level now, level to, level up, go to level, push level, push to level, buy xp, "
        "buy experience, gold into xp, gold on xp, stay at level",
        "升级, 升人口, 拉人口, 上人口, 提人口, 买经验, 购买经验, 停在",
    ),
    "save": Phrase(
        "save, econ, bank, hold gold, keep gold, hold on to gold, sit on gold, spend nothing, hold all gold",
        "吃利息, 卡利息, 存, 存钱, 攒, 攒钱, 留钱, 钱留着, 屯钱, 省钱, 守住利息, 保住利息, 保利息",
    ),
    "buy": Phrase(
        "buy, bought, purchase, pick up, grab, pass on, ignore, skip, snag",
        "买, 购买, 买下, 拿下, 购入, 跳过, 带走, 收下, 拿一张",
    ),
    "sell": Phrase("sell, sold, get rid of, ditch, dump", "卖, 出售, 扔, 丢掉"),
    "field": Phrase(
        "field, add, bring in, put in, swap in, sub in, slot in, play, deploy",
        "上场, 放上场, 上阵, 换上, 派上, 补上, 加入",
    ),
    "unfield": Phrase(
        "bench, drop, cut, remove, replace, swap, swap out, take out, in place of, come in for, take over from",
        "顶替, 替代, 取代, 换下, 换掉, 撤下, 下掉, 下场, 替换",
    ),
    "equip": Phrase(
        "equip, build, slam, give, put, make, craft, combine, go on, go to",
        "给, 做, 合, 合成, 装上, 出, 装备给, 穿上, 带上",
    ),
    "move": Phrase(
        "move, put, place, position, shift, belong, hide, tuck", "站到, 放, 移, 挪, 摆, 调, 换到, 继续放, 先放"
    ),
    "keep": Phrase(
        "keep, hold on to, stay, stay on, leave, remain, better left, best left",
        "留, 保留, 留着, 保持, 别动, 继续放, 先放, 守住",
    ),
    "aim": Phrase(
        "go for, aim for, pivot, switch, transition, commit, force, play, stay on, stay with, stick with, stick to, "
        "abandon, give up, stay away from, steer clear of, build toward, build towards",
        "定, 锁定, 放弃, 转, 转型, 玩, 走, 改玩, 换成, 坚持, 主玩, 发展",
    ),
}
STATES: dict[Cue, Phrase] = {
    "board": Phrase(
        "on board, is on board, are on board, fielded, in play, on field, board has, board includes, in lineup, "
        "in team, on team",
        "场上, 你的阵容里, 在场, 棋盘上, 已上场, 已经上场",
    ),
    "bench": Phrase(
        "your bench, the bench, on bench, benched, in reserve, bench unit, bench units",
        "备战席, 备战区, 板凳, 替补席, 场下",
    ),
    "shop": Phrase("shop, store, on offer, for sale", "商店"),
    "loose": Phrase("loose, unequipped, unused, spare, inventory", "闲置, 未装备, 装备栏, 没装上"),
    "holds": Phrase(
        "holds, holding, has, carries, carrying, wears, wearing, wields, equipped, already, is on, are on",
        "有, 带着, 拿着, 身上, 持有, 携带, 装备着, 装备了, 带了, 已经, 已, 已有, 已经有",
    ),
    "front": Phrase(
        "front, front centre, front center, front left, front right, frontline, first row, second row",
        "前排, 太靠前, 前排中间, 第一排, 第二排, 前面",
    ),
    "back": Phrase(
        "back, back centre, back center, back left, back right, backline, third row, last row",
        "后排, 后排中间, 第三排, 第四排, 最后一排, 左下角, 右下角",
    ),
    "left": Phrase("left side, left corner, on left, to left, far left, back left, front left", "左, 左下角"),
    "centre": Phrase("front centre, front center, back centre, back center", "前排中间, 后排中间"),
    "right": Phrase("right side, right corner, on right, to right, far right, back right, front right", "右, 右下角"),
    "owned": Phrase(
        "you have, you own, you hold, already have, already own, already hold",
        "你有, 已有, 已经有, 手里有, 手上有, 拥有",
    ),
    "contested": Phrase("contest, contests, contested, contesting, uncontested", "抢"),
    "carry": Phrase(
        "your carry, the carry, main carry, primary carry, as carry, carries, as main carry", "主c, 核心输出"
    ),
    "tank": Phrase("your tank, the tank, main tank, primary tank, as tank, as main tank", "主坦"),
    "bare": Phrase("no items, itemless, without items, any items", "没有装备, 没装备, 没带装备"),
    "locked": Phrase(
        "locked, unlock, unlocks, unlocking, be unlocked, can not be unlocked, once unlocked, unlocked, "
        "nothing to unlock",
        "未解锁, 没解锁, 没有解锁, 解锁, 已解锁, 已经解锁",
    ),
    "lacking": Phrase(
        "lack, lacks, lacking, missing, need, needs, needed, requires, short, away, more, missing from",
        "能输, 再输, 缺, 缺少, 差, 还差, 还需, 还需要, 需要, 还要, 还缺",
    ),
    "complete": Phrase(
        "is complete, already complete, not complete, yet complete, completed, is finished, every unit, have all",
        "齐了, 凑齐, 已齐, 已成型, 已经成型, 成型了, 集齐, 齐全",
    ),
    "active": Phrase(
        "active, activated, inactive, online, activates, activate, activating, turns on, switches on",
        "激活, 生效, 开出",
    ),
    "winning": Phrase("win streak, winning streak, winstreak, wins in row, won, straight wins", "连胜, 连赢"),
    "losing": Phrase("loss streak, losing streak, lose streak, losses in row, lost, straight losses", "连败, 连输"),
}
# A sentence may not affirm these where a cited statement denies them, nor the other way.
TOPICS: dict[Cue, Phrase] = {
    "data": Phrase("matches, match data, real games, own matches", "对局数据, 实战数据, 真实对局, 自己的对局"),
    "live": Phrase("live, test server, pbe", "正式服, 测试服"),
    "tested": Phrase(
        "tested, untested, proven, unproven, known to play, track record", "检验, 验证, 实战记录, 实战成绩, 实战表现"
    ),
    "time": Phrase(
        "time left, plenty of time, enough time, no time, still time, have time, no later, end your game, safely, "
        "no hurry",
        "来得及, 来不及, 没有时间, 没时间, 时间充足, 时间充裕, 没有下次, 可能出局, 放心",
    ),
    "lobby": Phrase(
        "opponent, opponents, opponent's, enemy, enemies, enemy's, other players, nobody else, no one else, "
        "others hold, lobby, contest, contests, contested, contesting, uncontested",
        "对手, 对面, 对方, 敌方, 敌人, 同行, 其他玩家, 别家, 有人在拿, 抢",
    ),
}
# What a figure is counted in.
UNITS: dict[Cue, Phrase] = {
    "gold": Phrase("gold, g, cheaper, cheapest, expensive, costs, cost", "金币, 金, 块, 钱, 便宜, 贵"),
    "hp": Phrase("hp, health, life", "血, 血量, 生命, 生命值"),
    "xp": Phrase("xp, experience", "经验"),
    "level": Phrase("level, lv, go to level, going to level, push level, push to level, level to", "级, 等级, 人口"),
    "stage": Phrase("stage", "阶段"),
    "set": Phrase("set, s", "赛季"),
    "star": Phrase("star, stars, starred", "星, 星级"),
    "cost": Phrase("cost, costs", "费"),
    "games": Phrase("games, matches, sample, popular, played", "局, 场, 对局, 样本, 把, 热门"),
    "rounds": Phrase("round, rounds, turns, loss, losses, defeats, fights, wins", "回合, 轮, 场, 次, 把"),
    "count": Phrase("unit, units, copy, copies, item, items, pieces, champions, components", "个, 张, 件"),
    "percent": Phrase("%, percent, per cent", "%"),
}
MEASURES: dict[Cue, Phrase] = {
    "place": Phrase(
        "place, places, placement, average, averages, averaging, finish, finishes, stronger, strongest, weaker, record",
        "名次, 排名, 名, 预期, 战绩, 更强, 最强",
    ),
    "top4": Phrase("top four, top 4, top half, top fours", "前四, 前4"),
    "win": Phrase("win, wins, winning, winrate, first place, first", "吃鸡, 胜率, 登顶, 第一名, 夺冠"),
    "chance": Phrase("chance, chances, odds, probability, likely", "概率, 几率, 机会, 把握"),
    "played": Phrase("play rate, pick rate", "登场率, 出场率"),
    "interest": Phrase("interest", "利息"),
    "income": Phrase("income", "收入"),
    "floor": Phrase("down to, stop at, stopping at, left, leaves, leaving, remaining", "剩, 剩下, 剩余"),
    "price": Phrase(
        "cost, costs, takes, needs, need, away, off",
        "需要, 要, 要花, 花, 只要, 还要, 还需, 还需要, 还差, 距离, 只需, 需",
    ),
    "whole": Phrase("of, out of, /", "共, 中, 里"),
    "fit": Phrase("fit, fits, closer, closest, nearer, nearest", "接近, 契合, 适合, 贴合, 更接近, 最接近"),
}
GRAMMAR: dict[Cue, Phrase] = {
    "better": Phrase(
        "better, best, stronger, strongest, beats, outperforms, ahead of, superior, closer, closest, nearer, nearest, "
        "places higher, finishes higher, edges out, a step up, wiser, smarter, improves on",
        "好, 最好, 最佳, 最优, 更优, 强, 更强, 最强, 优于, 好于, 强于, 胜过, 靠前, 领先, 更接近, 最接近, 名次更高, "
        "略好于, 略优于, 强过, 好过, 更划算, 更好",
    ),
    "worse": Phrase(
        "worse, worst, weaker, weakest, trails, lags, inferior, places lower, finishes lower, a step down, behind",
        "更差, 最差, 较差, 略差, 要差, 弱, 最弱, 不如, 差于, 弱于, 靠后, 落后, 逊色, 略差于",
    ),
    "more": Phrase("more, most, higher, highest, larger, largest", "高, 最高, 高于, 多, 最多, 多于, 贵, 最贵, 大"),
    "less": Phrase(
        "less, least, fewer, fewest, lower, lowest, smaller, cheaper, cheapest", "低, 最低, 低于, 少, 最少, 少于, 便宜"
    ),
    "most": Phrase(
        "best, worst, strongest, weakest, most, least, fewest, highest, lowest, largest, cheapest, closest, nearest",
        "最, 最好, 最佳, 最优, 最强, 最差, 最弱, 最高, 最低, 最多, 最少, 最贵, 最接近",
    ),
    "than": Phrase(
        "than, beats, outperforms, ahead of, trails, lags, against, versus, vs, compared, edges out, over, above, "
        "below, behind",
        "比, 优于, 好于, 强于, 胜过, 不如, 差于, 弱于, 高于, 低于, 多于, 少于, 对, 差距, 差别, 领先, 落后, 略差于, "
        "略好于, 略优于, 强过, 好过",
    ),
    "not": Phrase(
        "not, no, never, none, nobody, neither, avoid, resist, forget, without, instead of, rather than, hold off, "
        "stop, nothing, no longer, little, no need, skip, skipping, unlikely",
        "不, 并没有, 不用, 没人, 没有人, 不要, 不该, 不应, 并不, 并非, 别, 没, 没有, 无, 无需, 勿, 未, 避免, 而不是, "
        "而非, 与其, 停止",
    ),
    # The opposite of its other meaning.
    "un": Phrase(
        "nobody else, no one else, untested, unproven, test server, pbe, unlocked, inactive, uncontested, "
        "not complete, pass on, ignore, skip, skips, skipped, skipping, abandon, give up, nothing to unlock, "
        "stay at level, staying at level, no time, stay away from, steer clear of, no later, end your game",
        "测试服, 已解锁, 已经解锁, 跳过, 放弃, 来不及, 停在, 没有时间, 没时间, 没有下次, 可能出局",
    ),
    "advised": Phrase(
        "consider, recommend, recommends, recommended, worth, safer, makes sense, good move, best move, way to go, "
        "right move, right call, right plan, more sense, correct, wise, smart, good idea, priority, do not forget, "
        "do not hesitate, suggested, advised, proper, meant, ideal, suits, suit, preferred, prefers, favours, favors, "
        "the play, the move, the answer, safest, sensible, best placed, is fine, good pickup, good pick, good choice, "
        "good call, the comp to, the way to, pays off, best way, best use, wiser, better plan, better idea, "
        "better choice, pays to",
        "更划算, 考虑, 该, 推荐, 值得, 划算, 正确, 明智, 优先, 别忘, 必要, 更安全, 适合, 正解, 稳妥, 合适, 上策, "
        "首选, 更稳, 最稳, 合理, 该做, 好选择, 不错的选择",
    ),
    "unwise": Phrase(
        "gains nothing, can wait, mistake, wrong, waste, wasted, wasteful, bad, unwise, pointless, unnecessary, "
        "is too, are too, be too, add nothing, adds nothing, useless",
        "错误, 浪费, 亏, 好处不大, 没有好处, 并没有好处, 没有意义, 没意义, 没用, 太早",
    ),
    "supposed": Phrase(
        "if, would, could, can, may, might, will, once, when, until, after, before, next, toward, towards, reach, "
        "become, becomes, makes, usually, usual, eventually, future, look for, watch for, note, notes, →, room for, "
        "space for",
        "让, 如果, 若, 的话, 会, 能, 可, 可以, 将, 就能, 等, 之后, 后, 直到, 下一, 达到, 通常, 常见, 留意, 笔记, 想, "
        "就是, 再来, 才到, 才能, 才会, 可能",
    ),
    "later": Phrase(
        "later, next round, next turn, next slot", "下个人口, 下一个人口, 下回合, 下一回合, 下个回合, 以后, 晚点"
    ),
    "now": Phrase(
        "you have, you are, your, already, currently, sitting on, running, already have, active",
        "你有, 你的, 已, 已经, 已有, 已经有, 目前, 当前, 现在, 手里, 手里有, 手上有, 现在是, 已经是, 目前是",
    ),
    "break": Phrase(
        ". , ; , : , ( , ) , — , ! , ? , but, while, whereas, because, since, so, though, although, if, once, when, "
        "which, until, unless, after, before, then, who, as, with, instead of, rather than, without, where, "
        "which is why, due to, thanks to, that is why, therefore",
        "。, 但, 但是, 而, 因为, 所以, 不过, 虽然, 然后, 如果, 直到, 而不是, 而非, 并, 并且, 且, 由于",
    ),
    "and": Phrase("and, plus, &, +", "和, 与, 及, 以及, 、, 跟, 还有"),
    "is": Phrase(
        "is, are, stands, stand, sits, sit, remains, already, currently", "是, 在, 站, 站在, 位于, 已经, 目前, 现在"
    ),
    "pronoun": Phrase("he, she, it, they, him, her, them, his, its, which, who", "他, 她, 它, 其, 其中, 这套, 该阵容"),
    "article": Phrase("a, an, the, your, this, that, its, their", "的"),
    "filler": Phrase("in, of, or, also, still, just, only, now, -", "了, 点, 或, 或者, 也, 还, 都, 只, 率, 滴, 枚"),
    "up": Phrase("", "升, 升到, 升至, 上, 上到, 拉, 拉到"),  # before a level
    "able": Phrase("can, afford to, free to", "可以"),
    "it": Phrase("it", "它"),
    "arrow": Phrase("→", ""),
    "recipe": Phrase("make, makes, made, combine, combines", "合成, 合"),
    "falls": Phrase(
        "end, ends, break, breaks, lose, loses, lower, lowers, drops, dropping from, weakens, cost you, costs you, "
        "give up, gives up, falls, fall, reduces",
        "失去, 掉到, 掉档, 降, 断, 拆, 减少, 下降, 回到",
    ),
    "your": Phrase("your, your carry, your tank", "你的, 你现有的"),
    "to": Phrase("to", "到"),
    "or": Phrase("or", "或, 或者"),
    "urged": Phrase(
        "should, must, need to, have to, ought, is time to, it's time to, moment to, better off, make sure, be sure, "
        "you want to, best to, better to, right move, right call, right plan, better left, best left, belongs, "
        "belong, remember to, do not forget to, pays to",
        "应, 应该, 应当, 建议, 必须, 务必, 赶紧, 尽快, 更划算, 正解, 吧, 就好, 即可, 最好先, 不妨, 记得, 请, 不要, "
        "别, 勿, 不该, 才对",
    ),
    # Verbs of the mind, which order no move in the game.
    "thinks": Phrase(
        "treat, expect, note, remember, keep in mind, bear in mind, keep eye, watch, count on, rely, worry, trust, "
        "read, think, say, tell, know, whether",
        "参考, 指望, 注意, 留意, 担心, 判断, 看待, 说明, 知道, 对待",
    ),
    "note": Phrase("note, notes", "笔记"),
    "if": Phrase("if, once, when, unless, without, until, before", "如果, 若, 的话, 直到, 才能, 即使, 之前"),
    "lead-in": Phrase("do, just, also, now, first, simply, still, instead, always, please, go, try, start, begin", ""),
    # Before a role or a row, these show that it is someone else's, as in "Swain protects your carry".
    "faces": Phrase(
        "behind, beside, next to, near, in front of, for, protect, protects, protecting, threatens, enemy, "
        "opponent's, second, away from",
        "保护, 掩护, 贴着, 靠近, 远离, 威胁, 切, 敌方, 对方, 对面, 给, 为, 帮",
    ),
    "unsaid": Phrase(
        "not say, not tell, not mention, not know, statements do not give, statements do not list, "
        "statements do not cover, statements do not show, statements do not explain, statements give no",
        "没有说, 没说, 未说明, 没有提, 没提, 未提, 没有给出, 未给出, 陈述里没有, 陈述中没有, 陈述不足, 无法判断",
    ),
    "gear": Phrase("item, items, build", "装备, 出装"),
    # What no report tells, so a model would have it from memory.
    "untold": Phrase(
        "of health, extra health, more health, bonus health, ability, abilities, stun, stuns, armor, armour, "
        "magic resist, lifesteal, omnivamp, heal, heals, healing, anti heal, shred, sunder, burn, mana, crit, "
        "attack speed, ability power, attack damage, shields, crowd control, augment, augments, carousel, buffed, "
        "nerfed, meta, ranked, assassin, assassins, attack, attacks, attacking, spell, spells, cast, casts, casting, "
        "magic, physical, immune, bonus damage, deals, stacks, stacking, hook, knock, dash, splash, area, execute, "
        "executes, resistances, durability, buff, nerf, patch, emblem, artifact, radiant, pve, creeps, krugs, wolves, "
        "raptors, loot, portal, encounter, tier list, pros, popular, effect, effects, passive, grants, regenerates, "
        "shield, every hit, each hit, double damage, highest tier, top tier, max tier, no cap, no limit, uncapped, "
        "unlimited, without limit, counter, counters, range, draft, guarantee, guarantees, guaranteed, certain to, "
        "last tier, final tier, untargetable, invulnerable, all it takes, automatically",
        "必定, 必出, 一定能, 一定会, 百分百, 稳进, 必然, 生命值, 技能, 眩晕, 护甲, 魔抗, 吸血, 回血, 治疗, 重伤, "
        "减疗, 破甲, 破防, 法穿, 蓝量, 回蓝, 暴击, 攻速, 法强, 护盾, 控制, 海克斯, 强化符文, 选秀, 排位, 刺客, 攻击, "
        "普攻, 施法, 大招, 魔法, 物理, 免疫, 叠, 钩, 击飞, 位移, 范围, 斩杀, 双抗, 抗性, 版本, 纹章, 转职, 神器, "
        "野怪, 高手, 热门, 被动, 特效, 属性, 减伤, 增伤, 治愈, 回复, 反伤, 越打越, 翻倍, 最高一档, 最高档, 满档, "
        "没有上限, 无上限, 不封顶, 无限, 克制, 射程, 最后一档, 自动",
    ),
    "rises": Phrase(
        "raise, raises, lift, lifts, lifting, gains, boosts, adds, strengthens, rises, improves",
        "提到, 提升, 升到, 升档, 增加",
    ),
    # These keep a chance from being that of one unit, or of all.
    "any": Phrase(
        "at least, at least one, any, one of, another, something, an upgrade, or", "至少, 任意, 任一, 之一, 或, 其他"
    ),
    "every": Phrase("both, all, each, every", "全部, 都, 同时, 所有, 全"),
    # These say more than that something is so.
    "only": Phrase("only, sole", "只, 仅, 唯一"),
    "far": Phrase("far, much, a lot, significantly, vastly", "得多, 很多, 远, 大幅"),
    # These show that a move is being weighed, and not advised.
    "drawback": Phrase(
        "risk, risky, slow, slower, hard, harder, expensive, costly, weak, weaker, poor, delay, delays, lose, loses, "
        "trade off, catch, downside, drawback, missing, lack, lacks, far, too, miss, fail, is lost, be lost, are lost",
        "风险, 冒险, 慢, 难, 贵, 代价, 损失, 失去, 不好, 来不及, 不大, 不多, 太高, 成本, 还差, 还缺, 远, 落空, 不了, "
        "不起",
    ),
    # These only keep a name, a number or a cue from being read into a longer word.
    "plain": Phrase(
        "at least one, even, despite, given, without, between, among, unlike, against, beyond, across, all, each, "
        "every, either, only, here, there, what, where, why, how, overall, otherwise, meanwhile, however, yet, plus, "
        "thanks, due, together, later, until, like, within, during, through, per, nor, one of, last, hand, the two, "
        "these two, in front of, fall back, set back, a little, set up, as well, not only, no matter, I, yes, well, "
        "the plan, as well as, at the moment, so far, so much, with, for, on, into, at, up, down, out, off, from, by, "
        "statements, rerolls at, its rerolling, the three",
        "稳定, 决定, 确定, 固定, 定位, 备选, 容易, 轻易, 不易, 交易, 谨慎, 慎重, 自然, 卡牌, 武器, 时光, 正义, 坚定, "
        "不仅, 不断, 不够, 不同, 不大, 十分, 千万, 万一, 一共, 一起, 一定, 一直, 一般, 一样, 这两, 两者, 两套, 三套, "
        "三种, 两种, 第一, 第二, 第三, 输出, 出现, 对子, 比较, 强度, 加强, 增强, 生存, 存在, 主要, 重要, 特别, 分别, "
        "正好, 刚好, 中期, 中间, 后期, 最后, 最终, 最新, 玩家, 对应, 运转, 做法, 一点, 一些, 一下, 三件套, 配合, "
        "买牌, 好几, 几个, 不好, 只好, 好在, 也好, 好处, 别人, 别的, 区别, 差别, 级别, 排在最前面, 排在前面, 追三星, "
        "留给",
    ),
}
WORDS = STATES | ACTIONS | TOPICS | UNITS | MEASURES | GRAMMAR
CONTRACTIONS = {"can't": "can not", "cannot": "can not", "n't": " not", "'re": " are", "'ll": " will", "'ve": " have"}
