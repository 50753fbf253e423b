"""The words in which players ask, by sense. English is parted by commas and Chinese by spaces.

English plurals and the endings -ed and -ing need no entry. A word belongs among the fillers only if no question
changes its meaning without it.
"""

from ...questions.senses import Sense
from ..voice import Phrase

WORDS: dict[Sense, Phrase] = {
    Sense.PARTICLE: Phrase(
        "a, an, the, of, is, are, am, be, been, being, was, were, does, did, it, its, this, that, these, those, there, "
        "s",
        "的 地 得 了 吗 么 嘛 呢 啊 呀 吧 哈 啦 哦 呗 咯 哇 捏 是 这 那 个 些 着 过 把 被 都 也 就 还 才 又 在 它 他 "
        "她",
    ),
    Sense.FILLER: Phrase(
        "guy, friend, buddy, advice on, regarding, concerning, assume, imagine, let us, consider, decide, "
        "choose between, torn, stuck, unsure, immediately, regularly, constantly, naturally, ideally, reliably, "
        "particularly, absolute, truly, entire, certainly, simply put, briefly, summary, summarize, answer, respond, "
        "provide me, share with me, inform, recall, mention, said, currently in, allowed, okay to, alright, sense, "
        "makes sense, meet, satisfy, kindly, appreciate, wanted to ask, interested, interested in, hope, wish, "
        "id like, gotta, got to, need to, needs to, tends to, there are, looking, good idea, smart, best way, do you, "
        "overview, describe, lately, anymore, these, most of the time, of course, at least, bit, little, bunch, ton, "
        "plenty, somehow, anyway, maybe, perhaps, probably, literally, seriously, definitely, absolutely, "
        "specifically, especially, mostly, mainly, simply, basic, yet, while, whether, once, through, within, across, "
        "throughout, during, where possible, sorry, dumb question, noob question, stupid question, confused, "
        "understand, figure out, find out, hear, heard, seem, feel, guess, believe, tend, plan to, planning to, "
        "going to, trying to, have to, supposed to, say i, tonight, moment, case, example, instance, exact, "
        "approximate, rough, estimate, calculate, worthwhile to, folks, yall, sir, cheers, hmmm, oh, ah, yeah, yes, "
        "wow, tf is, damn, atp, fr, ngl, asap, ig, present, terms, wise, out there, stand out, them all, whichever, "
        "whatever, somewhere, various, several, few, couple, do, r, please, pls, plz, thx, ty, hey, hi, hello, yo, ok, "
        "okay, so, um, uh, hmm, lol, lmao, bro, bruh, dude, man, mate, coach, hexcoach, tft, teamfight tactics, game, "
        "match, ranked, ladder, solo queue, tell me, show me, give me, help me, remind me, let me know, tell, show, "
        "know, wonder, curious, question, quick, quickly, dont know, do not know, not sure, no idea, idk, or not, "
        "forgot, forget, remember, think, say, see, look, check, ask, need to know, want to know, anyone know, would, "
        "will, may, might, you, your, u, ur, he, him, his, hes, she, her, they, them, their, theyre, one, any, some, "
        "something, anything, thing, stuff, kind, sort, type, way, just, really, actually, even, still, already, "
        "exactly, basically, generally, usually, normally, typically, typical, usual, normal, standard, general, "
        "overall, in general, roughly, about, around, approximately, approx, very, pretty, quite, super, too, also, "
        "again, ever, always, only, then, if, as, like, by, from, up, out, over, per, each, every, both, either, "
        "between, among, now, rn, atm, at the moment, currently, current, today, nowadays, these days, recently, "
        "recent, latest, newest, live, but, though, since, because, honestly, tbh, imo, btw, kinda, real, actual, "
        "total, full, whole, complete, completed, finished, possibly, try, gonna, let, right, correct, proper, "
        "properly, exist, available, option, choice, keep getting, come, belong, use for, down, such, else, at all, "
        "suppose, given, based on, according to, so far, in total, sitting, thats, theres, idea, thought, opinion, "
        "around here, sure, lot, point of view, or no, no clue, off, wtf, tf, straight up, at the start, end up, "
        "lowkey, highkey, legit question, lmk, omg, ugh, bruv, fam, boys, chat, gang, hmu, real quick, for real, nah, "
        "yep, nope, sup, anyone, anybody, well then, haha, pls help, sorta, hard stuck, hardstuck, returning player, "
        "came back, coming back, im back, this time, all game, all the time, every time, for now, at this point, "
        "to be honest, in your opinion, do you think, turn out, ended up, bother, blanking, blanking on, "
        "never remember, cant remember, dont remember, dont get, dont understand, entirely, totally, obviously, "
        "apparently, supposedly, personally, realistically, technically, essentially, on paper, in practice, "
        "statistically, objectively, lobbies, gimme, lemme, yay or nay, yes or no, good or bad, i was wondering, "
        "im wondering, in my games, call, realistic, anywhere, big, huge, small, rich, healthy, anvil, never know, "
        "start to finish, step by step, first time, for the first time, never played, never tried, point me to, "
        "how tf, teach me about, solo, in tft, in this game, vs w/o, vs without, or without, or w/o, versus without, "
        "std, rly, tho, abt, smth, sth, imho, afaik, iirc, plz help, lmfao, and such, etc, n stuff, and stuff, "
        "too fast, so fast, instantly, accidentally, randomly, random, suddenly, luckily, unfortunately, finally, "
        "barely, nearly, almost, completely, the deal with, ayo, welp, lmaoo, hbu, i mean, i guess, i think, "
        "kinda like, loads of, crazy, real talk, no cap, deadass, thingy, auto, hassle, trouble, effort, "
        "thanks in advance, ty in advance, good sir, my guy, my dude, one sec, noticeably, significantly, heavily, "
        "considerably, greatly, sensible, reasonable sample size, with a reasonable sample size, decent sample size, "
        "in the data, according to the data, respectively, in terms of, with regard to, as far as, tend to, "
        "would like, i would like, i wonder, may i ask, could you tell me, at present, for instance, precisely, "
        "moreover, additionally, however, end in, ends in, end up in, pattern, streamer, explain, can someone, "
        "could someone, told, told me, told me to, matter, for free, for this point in the game, this point, "
        "on purpose, i have no idea, i have no clue, what im doing, so much, itself, favorite champ, one of the, "
        "easily, thoughts on, opinion on, opinions on, or change, or switch, or change it, or should i change, "
        "or should i switch, in the game, instant, brother, sister, wife, girlfriend, boyfriend, kid, son, coworker, "
        "roommate, video, youtube, guide said, apologies, to me, try to, can you explain, can u explain, "
        "can you tell me, can you show me, can you give me, for tempo, tourney, tournament, tomorrow, "
        "survivorship bias, survivor bias, controlling for level, like for like, fake, decent sample, good sample, "
        "guides say, guides all say, in the last game, last game, saw, seen, watch, reddit, twitch, discord, meant, "
        "meant to be, supposed to be, honest, junk, sec, second ago, minute, hurry, urgent, yesterday, week ago, ago, "
        "forever, somebody help, genuinely, legitimately, frankly, clearly, evidently, presumably, arguably, "
        "reportedly, fairly, somewhat, slightly, hella, mega, ultra, insanely, extremely, incredibly, ridiculously, "
        "stupidly, freaking, frickin, fuck, hell, heck, sheesh, oof, yikes, rip, gg, xd, kekw, hehe, jk, omfg, smh, "
        "istg, ffs, fml, imma, ima, dunno, suspect, i swear, swear, people say, everyone says, claim, keeps saying, "
        "sound, seems like, feels like, appear to, happen to, happened to, managed to, manage to, decided to, "
        "eventually, originally, initially, previously, meanwhile, otherwise, anyhow, regardless, though i, although, "
        "whereas, unless im wrong, therefore, thus, hence, morning, weekend, hour, phone, mobile, pc, norms, account, "
        "smurf, main account, quick one, quick q, qq, fyi, ps, edit, serious question, real question, newbie question, "
        "rec, felt, knew, nice one, awesome thanks, lovely, dear, mr coach, greetings, good morning, good evening, "
        "precise, accurate, is that true, is that right, is that correct, confirm, double check, sanity check, verify, "
        "clarify, remind, reminder, refresher, recap, tldr, short answer, in short, in a nutshell, eli5, simple terms, "
        "in simple terms, plain english, a free, in a sec, em, lazy, im lazy, safe to, straight to, is it just me or, "
        "just me, the trick to, trick, so early, all day, all week, day, month, year, last night, night, two years, "
        "touched, ending up, guaranteed, button, any tips on, as a character, once i unlock her, once i unlock him, "
        "after unlocking, just started, started playing, just started playing, getting back into, getting into, "
        "back into it, lunch, break from, took a break, long time, ages, for ages, in ages, curiosity, "
        "out of curiosity, for reference, for context, by the way, in that case, either way, any more, in particular, "
        "at the end, in the end, for sure, as well, at once, right away, straight away, thank, much appreciated, "
        "general rule, rule of thumb, as a rule, on earth, in the world, a pro, a guide, after skipping, "
        "came back after, back after, two sets, a few sets, sets ago, set ago, a single, after the nerf, "
        "after the buff, after her nerf, after his nerf, post nerf, since the nerf, a couple of games, "
        "before next round, before the next round, even though, by mistake, by accident, for someone who wants to, "
        "for someone who just wants to, for someone who, for people who, whatre, hardstuck gold, keep seeing, steps, "
        "nothing else, in a vacuum, speaking, tough, ultimately, yourself, himself, herself, themselves, youre, youll, "
        "youd, theyll, itll, weve, youve, hed, soon, ready, sometimes, due to, true, fact, personal, directly, fully, "
        "highly, massive, automatically, hopefully, surely, obvious, realize, notice, read, listen, talk, learned, "
        "discuss, trust, agree, doubt, weird, cool, sweet, glad, sad, mad, angry, annoying, annoyed, frustrated, "
        "frustrating, tilted, tilting, salty, lucky, luck, hands down, no matter what, no matter, at the minute, "
        "after all, by any chance, possibility, somebody said, my friend, my duo, duo partner, multiple, heaps, "
        "a handful of, a number of, in theory, long story short, makes the most sense, like this, like that, out here, "
        "over here, in a game, each game, too early to, too soon to, whats up with, whats going on with, sake, "
        "purpose, aim is, goal, my goal is, point being, let me see, lemme see, walk through, go over, break down, "
        "spell out, lay out, send me, link me, hook me up with, drop me, throw me, faster, quicker, fastest, "
        "the fastest way, my next game, next game, next match, my games, worried about, worry about, concerned about, "
        "loose, unused, resemble, before the fight, before the next fight, before next fight, before combat, "
        "looks like, now that, given that, seeing as, cuz, coz, bc, than the rest, than the others, than others, pure, "
        "purely, or is it just me, clogged, cluttered, overflowing, two or three, three or four, one or two, "
        "ive heard, ive read, ive seen, ive noticed, ive been, i keep hearing, guide says, back that up, back it up, "
        "back him up, back her up, back this up, set ends, season ends, scared, afraid, nervous, hesitant, ppl say, "
        "rlly, prolly, tryna, finna, whatcha, ya, yea, yup, k, kk, pleas, plez, thnx, tx, sry, srsly, "
        "or is it not worth, or is that bad, or is that wrong, or is that troll, or not worth, or dont bother, "
        "cant decide, cannot decide, cant choose, cant tell, cant figure out, couldnt decide, not certain, "
        "cant recall, hype, everyone hypes, before the round starts",
        "满足 达成 达到 完成 符合 进行 实现 保证 确定 决定 纠结 犹豫 想着 希望能 能告诉我 给点 给个 来个 来点 来套 "
        "求个 有无 有木有 到底是 一般都 通常都 大多 大部分 多数 比如 例如 就说 话说 对了 另外 顺带 首先 其次 反正 毕竟 "
        "居然 竟然 难道 肯定 绝对 真是 实在 十分 相当 尤其 更加 还要 也要 都要 得要 才会 就会 会有 能有 目前的 当前的 "
        "这时 那时 这次 那里 这边 方 面 者 性 化 项 条 类的 样 样子 样的 内容 答案 咨询 请问下 辛苦 感谢 大哥们 朋友 "
        "同学 总 老 一回 带有 拥 应不 介绍 请教 请教下 求教 求推荐 萌新求问 想了解 了解 我想知道 据说 好像 似乎 应该是 "
        "是否 有没 是不 究竟是 大约是 总体 整体 综合 实际 实际上 确实 到时 那种 这么 那么多 好多 很多 一堆 不少 一大堆 "
        "几把 全是 都是 就是 只要 只能 仅 单 光 另 如 若 当 则 而 与否 于 由于 向 让 使 将 目前为止 这会 眼下 现阶段 "
        "这赛季 一下子 到手 里边 里头 上面 下来 上去 进 入 属 作为 当作 算不算 嗯 额 哎 喂 嗨 亲 老铁 各位 铁子 呐 嘞 "
        "咧 哒 拜托 多谢 详细 简单说 简单介绍 估计 计算 求解 尽量 最好是 随便 顺便 打算 准备 考虑 千万 啥的 请 问 问下 "
        "想问 求 求助 麻烦 谢谢 你好 大佬 大神 兄弟 家人们 教练 老师 你 您 帮 帮我 帮忙 告诉 告诉我 给我 说 说下 讲 "
        "讲下 看 看看 看下 查 查下 算 算下 一下 下 知道 不知道 想知道 觉得 感觉 认为 来着 到底 究竟 其实 真的 真 一般 "
        "通常 正常 平时 大概 大约 大致 左右 差不多 比较 更 最 很 太 挺 超 非常 特别 有点 稍微 现在 目前 当前 当下 如今 "
        "今天 最近 近期 最新 现 本 此 这个 那个 这些 那些 这套 那套 这样 这种 一个 一些 一点 一套 一件 一把 一种 一局 "
        "一场 点 套 种 件 位 名 只 款 可 会 可能 的话 如果 要是 假如 假设 那么 然后 但是 但 不过 因为 已经 已 刚 正在 "
        "还有 一共 共 分别 各 各自 每 每个 之 之间 中 里 内 其中 当中 情况 情况下 时 时候 来 去 起来 出来 来说 而言 对 "
        "关于 从 为 为了 以 按 根据 依 算是 叫 游戏 云顶 云顶之弈 金铲铲之战 排位 局 东西 类 类型 具体 基本 主要 应 所 "
        "并 且 咱 他们 它们 直接 一直 总是 老是 才能 才行 就行 之后 后 完整 常规 标准 一定 合理 现版本 选择 一起 同时 "
        "整 搞 弄 还行 身上 场 等下 等会 待会 一会 刚才 刚好 正好 感觉上 好家伙 卧槽 我靠 指点 指教 跪求 急 在线等 "
        "回坑 老玩家 说实话 讲道理 真心 本赛季 玩意 啥玩意 记不住 忘了 不记得 搞不懂 不懂 不清楚 不确定 搞不清 "
        "有人知道 谁知道 懂的 各种 什么的 等等 至少 起码 必然 好歹 基本上 理论上 平常 往往 只是 就能 都能 也能 才算 "
        "算得上 称得上 可言 一波 一手 一轮 下去 接着 齐 开始 大 小 既 满了 没玩过 第一次玩 发一下 发下 给一下 来一个 "
        "来一套 从头到尾 到底该 从来 至尊 突然 忽然 竟 随手 一下下 一眼 瞅 那张 这张 那张卡 这张卡 稍 多半 到头来 "
        "其实吧 有一说一 不小心 手滑 莫名其妙 一不小心 格 来的 任何 明显 近 到底有 相对 总的来说 大体 大致上 究竟有 "
        "想请教 分别是 分别有 各是 几套 大哥 主播 主播说的 好几 好几天 好几个 几天 这几天 好几把 故意 快 回归 回归玩家 "
        "入坑 刚开始玩 刚玩 半天 为主 啥情况 到现在 天天 精致 样本别太少 样本够 样本要够 幸存者偏差 比赛 明天 白 白给 "
        "费劲 费半天劲 好不容易 终于 居然还 怎么说 咋说 讲真的 说句实话 认真的 真诚发问 请教个问题 问个问题 问个事 "
        "有个问题 小问题 弱弱问 弱弱地问 再问 想知道下 麻烦了 谢了 感激 多谢了 跪谢 拜谢 哈哈 哈哈哈 唉 哎呀 啊这 我去 "
        "我擦 妈的 草 离谱 无语 绝了 服了 麻了 裂开 破防 难受 心态 崩了 郁闷 头疼 纠结死了 昨天 昨晚 今晚 刚才那把 "
        "上一把 上把 这两天 周末 晚上 手机 电脑 匹配 视频 直播 抖音 b站 网上 贴吧 群里 攻略说 室友 同事 女朋友 男朋友 "
        "老婆 我哥 我弟 有人说 别人说 都说 大家都说 听人说 看到 看见 看了 刷视频 记得 想起 发现 怀疑 貌似 看着 显得 "
        "简直 完全 根本 压根 实在是 确实是 的确 果然 反而 倒是 还真 真能 到底能 不然 否则 虽然 尽管 既然 于是 结果 "
        "后来 本来 原来 原本 一开始就 赶紧 马上 立刻 立马 总共就 一整把 整把 全程 从头 一路 死活 愣是 硬是 偏偏 恰好 "
        "碰巧 意外 顺手 白嫖 免费 姐妹们 宝子 兄dei 哥 姐 大家好 简单点 简单讲 一句话 直说 通俗点 确认一下 确认下 提醒 "
        "提醒我 科普 啥的吗 之类的 这类 那类 这块 这方面 到我了 每次 每把 一天 一整天 一晚上 一下午 半年 一年 两年 "
        "几年 好久 很久 根 解锁后 解锁之后 解锁以后 这个英雄 这英雄 这个卡 这卡 这个棋子 这个装备 这件装备 好多人说 "
        "解答 咋回事 来回 反复 从没 至今 到头 估摸 寻思 琢磨 好奇 想请问 再就是 还有就是 顺便问下 具体是 一般是 的时候 "
        "削弱后 削了之后 削弱之后 被削之后 被削后 加强后 加强之后 全员 高手 啥都 什么都 发我 发给我 发来 检查 判断 "
        "怎么看 照 按理说 据说是 却 也许 或许 几乎 仍 仍然 依然 依旧 当然 甚至 尤其是 另一 其 该说 此外 无论 不管 即使 "
        "就算 哪怕 随着 通过 经过 有关 相关 所谓 曾经 明白 清楚 理解 懂 记 忘 不知 听 听过 听到 说明 参考 试 尝试 敢 "
        "愿意 方便 适当 真正 正式 正好是 显然 明明 始终 彻底 大量 许多 不久 即将 尽快 赶快 快速 立即 现有 现有的 来看 "
        "来讲 而已啦 罢了 人家 兄弟萌 可惜 居然是 运气 运气好 脸黑 脸好 非酋 欧皇 头铁 好烦 烦 气死 难受啊 太难了 "
        "好难啊 没想好 想好 想不好 拿不准 吃不准 没底 心里没底 迷茫 懵 懵了 不会玩 不太会 不太懂 没搞懂 这局里 完 正确 "
        "对不 对不对 没错 本身 自带 自然 重新 分钟 秒 太早 太早了 有点早 还早 过早 这么多 这么少 退而求其次 的情况下 "
        "情形 状况 状态 随 先不说 不说 总得 好歹是 挨个 依次 逐个 都得 非得 必 有点想 蛮 颇 极 巨 贼 超级 平常都 点的 "
        "一点的 下一把 下把 下一局 下局 担心 像 好像是 闲置 闲着 开打前 开打之前 打之前 这两张 这两个 这俩 纯 通用 "
        "灵活 塞满 塞满了 爆满 两三 攻略都说 攻略上说 没碰过 碰过 赛季末 蠢问题 傻问题 蠢 支持 非说 舍不得 不舍得 怕是 "
        "想说 都在说 一致 吹 都在吹 安利 据我所知 印象 印象中 解惑 教一下 指教下 呜 嘿 哇塞 呃 emm emmm 嘻嘻 噻 撒 哟 "
        "喽 耶 昂 儿 们 选不好 选不出 决定不了 分不清 想不起来 想不起 谁能告诉我 有谁知道 现实 地方",
    ),
    Sense.ME: Phrase(
        "do i, can i, i, me, my, mine, im, ive, id, ill, we, our, us, myself, my board, my current board, my econ, "
        "my economy, rate my",
        "我 我们 自己 俺 我经济 我的经济",
    ),
    Sense.HAVE: Phrase(
        "opening with, starting with, open with, picked up, ended up with, stuck with, was given, received, "
        "loaded with, when i have, when i get, when i hit, given, natural, naturalled, highrolled, sitting on, have, "
        "has, had, got, own, ive, hold, holding, start with, started with, opened with, dropped, spare, extra, "
        "when i find, once i find, once i get, once i hit, got offered, offered, was offered, gave, gave me, given me, "
        "handed me, grabbed, pulled, looted, ending up with, end up with, naturald, naturaled, lucked into, ive got, "
        "ive been getting, flooded with, drowning in, swimming in, stacked with, been given, handed, rolled into, "
        "hit an early, hve, hav, already",
        "手头 抢到 摸到 刷了 爆了 天胡 胡了 攒了 捡到 捡了 送了 开出 有 拥有 拿了 拿到 拿着 捏着 掉了 给了 来了 多了 "
        "手里 手上 已有 开局 起手 给的 送的 抢了 多出来 多余的 白送 白给 掉落 刷出了 开出了 拿到了 只有 解锁了 手中 "
        "握着 囤了 攒下 存了 收到 掉的 爆的 捡的 到手了 一手的 已经",
    ),
    Sense.WITH: Phrase(
        "with or without, rely, rely on, depend on, go well on, work on, works on, good on, abuse, utilize, "
        "pairs best on, centered on, focus on, with, w, hold, held, give, put, equip, wear, use, include, contain, "
        "feature, involve, run, slam, go on, goes on, suit, fit, benefit, built around, take, slap, slap on, throw on, "
        "stick on, stack, stack on, chuck on, pop on, rock, go with, goes with, build around, throw, w/, stick, "
        "work for, works for, scale with, scales with, use up, split, divide, distribute, allocate, make use of, "
        "makes use of, making use of, make good use of, makes good use of, take advantage of, bring, carry it, "
        "holding it, revolve around, revolves around, based around, centered around, centred around",
        "带不带 靠 依赖 用到 用上 能用 放给 塞给 带 携带 带上 给 用 使用 装 穿 配 含 包含 包括 适合 合适 适配 吃 拿 "
        "围绕 塞 怼 戴 配上 放进 塞进 分配 分 用掉 消化 能用掉 利用 用得上 用得到 交给 给到 挂在 放身上 丢给 扔给 挂给 "
        "喂给 安排给 为核心 放什么 放啥 塞什么 塞啥",
    ),
    Sense.FIT: Phrase(
        "fit, suit, go in, goes in, set up for, suited for, suited to, lend itself to, lends itself to",
        "适合 合适 适配",
    ),
    Sense.AT: Phrase(
        "at, on, in, to, for, into, onto, go, goes, going, push, reach, until, till, stay, toward, past, beyond, "
        "above, go in, goes in, sell for, til, up to",
        "到 至 上 拉 冲 卡 停 在 超过 卡在",
    ),
    Sense.GET: Phrase(
        "collect, complete, natural, get, hit, find, found, obtain, appear, show up, see, seeing, land, draw, pull, "
        "upgrade, chase, hunt, roll into, start showing up, start appearing, upgrades, gotten, seek, search, "
        "search for, dig for, showed up, shown up, popped up, turn up, appearing",
        "集齐 合到 找 找到 搜到 搜出 d到 d出 抽 抽到 抽出 刷到 刷出 出现 得到 获得 获取 追 追到 追出 凑 凑出 凑齐 见到 "
        "来 出 中 来牌 送 开始出 搜得到 d得到 弄出来 搞出来 养到 养 拿回 出来 见着 见 寻找 遇到 碰到 刷出来 d出来 "
        "搜出来 拿得到 见得到 刷得到 找得到 凑到 凑够 怎么来",
    ),
    Sense.WANT: Phrase(
        "want, wanna, need, require, prefer, like, love, take, necessary, must, mandatory, enough, looking for, "
        "look for, aim for, target, care about, deserve, my outs, want to, enjoy, fan of, adore",
        "要 想 想要 需要 需 喜欢 必须 必备 刚需 够 足够 缺什么 缺啥 差什么 差啥 在乎 在意 最缺",
    ),
    Sense.PLAY: Phrase(
        "main, flex into, try, trying, play, run, running, force, spam, pick, choose, go for, climb, aim for, learn, "
        "commit, onetrick, one trick, gain lp, lp, rank up, climbing fast, climb fast, aim, aiming for, aiming at, "
        "going for, start playing, went, my friend plays, my friend is playing, my duo plays, my duo is playing, "
        "my buddy plays, tried, settle on, lock in, keep playing, stick with, stick to, stay on, stay with, 2 climb, "
        "specialize, specialise",
        "搞 整 冲 赌 玩 走 选 打 开 硬玩 上分 冲分 吃分 练 学 无脑 能玩 快速上分 上分快 上分最快 冲分快 都在玩 朋友玩 "
        "队友玩 试了 定 锁定阵容 继续玩 接着玩 他玩 坚持 坚持玩 专精 主玩 专攻 练习 玩玩",
    ),
    Sense.GOOD: Phrase(
        "best to worst, strongest to weakest, ranking, rank, not bad, maximize, maximise, optimize, optimise, shine, "
        "thrive, excel, reasonable, competitive, relevant, favorable, preferable, superior, king, crushing, "
        "overperform, overtuned, standout, must have, staple, bonkers, nuts, goat, any use, meta, amazing, awesome, "
        "excellent, efficient, successful, impactful, valuable, premium, go to, freelo, free lp, favorite, favourite, "
        "favored, good, best, strong, strongest, top, great, op, broken, busted, overpowered, viable, worth, worth it, "
        "decent, solid, playable, optimal, ideal, recommend, recommendation, suggest, suggestion, powerful, well, "
        "fine, perform, effective, useful, nice, insane, cracked, s tier, dominate, dominant, important, value, "
        "any good, perfect, legit, sleeper, underrated, hidden gem, slept on, bis, worth chasing, an upgrade, "
        "tankiest, good or bad, worth a slot, worth the slot, pulling its weight, pulling his weight, "
        "pulling her weight, benefit, matters most, matter most, any point, the right call, tier list, tierlist, "
        "work fine, works fine, helps, help most, help the most, above average, still work, that work, work well, "
        "works well, do well, does well, look ok, looks ok, look okay, look right, looks right, a thing, "
        "stable or not, am i stable, real, pog, poggers, fire, sick, bussin, work at, works at, yes or no, yay or nay, "
        "worthwhile, any reason to, a reason to, worth using, worth playing, worth running, worth building, "
        "the move here, okay on, ok on, brilliant, fantastic, advantage, helpful, beneficial, potent, strong enough, "
        "pop off, pops off, popping off, good spot, good place, good state, would you recommend, do you recommend, "
        "whats working, what works, is working, carry hard, smurfing, number one, number 1, no 1, top tier, top pick, "
        "a tier, god tier, gud, gucci, stopping point, bother with, as good as it, as strong as it, as good as people, "
        "as good as they, as strong as people, as strong as they, performing",
        "从强到弱 从好到差 不差 不弱 最厉害 最合适 最适合 强吗 能打 好打 可行 首推 超标 强无敌 最高效 优 佳 棒 爽 称霸 "
        "统治 版本之子 强度高 好使 顶级 一流 最猛 出色 有效 理想 好 强 最好 最强 最佳 最优 强势 厉害 推荐 建议 好用 "
        "能玩 值 值得 划算 牛 猛 顶 无敌 超模 变态 行 不错 强力 优秀 有用 给力 t0 t1 香 靠谱 重要 完美 收益 吃香 "
        "怎么样 咋样 黑科技 被低估 强度最高 最值 好上分 能吃分 排行 排行榜 梯队 赚 有说法 舒服 真的假的 有搞头 能打吗 "
        "顶得住 吃得开 有前途 有价值 性价比 性价比高 还行 有意义 有用处 好处 合算 够用 够强 吃得消 推荐几个 推荐几套 "
        "推荐点 推荐些 推荐下 推荐吗 推荐玩 能行 玩得转 有得玩 有的玩 之王 天花板 最顶级 no1 抗得住 扛得住 容易上分 "
        "s级 a级 t0级 躺赢 有效果吗",
    ),
    Sense.BETTER: Phrase(
        "better, stronger, best, prefer, rather, which one, which is, worse, weaker, higher, more, tankier, cheaper",
        "更好 更强 哪个 哪一个 哪件 哪套 哪种 更 更高 更适合 谁强 谁厉害 谁好 谁更强 谁猛 二选一 三选一 哪一套 哪一件 "
        "哪一张 哪一位 更便宜 更省钱",
    ),
    Sense.MOST: Phrase(
        "best, strongest, top, optimal, ideal, recommend, recommendation, suggest, most, highest, biggest, max, "
        "maximum, high, greatest, hardest, tankiest, often, most often, capped at, upper limit, limit, upper bound, "
        "number one, number 1, no 1, top tier, top pick",
        "最强 最好 最佳 最优 推荐 最多 最高 最大 最常 多 高 经常 常 最肉 上限 最明显 最硬 最能抗 最坦 封顶 最顶 "
        "推荐几个 推荐几套 推荐点 推荐些 推荐下 之王 天花板 最顶级 no1",
    ),
    Sense.HOW: Phrase(
        "how, hows, way, the trick to, best way, how 2, hw",
        "怎么 怎样 如何 咋 怎 方法 办法 方式 怎么算 咋算 如何算 如何计算 怎么计算 怎么来",
    ),
    Sense.WHAT: Phrase(
        "what else, what, wat, wut, which, whats in, what is in, wich, whitch, wht, into what, what tf, what the hell, "
        "what the heck, which one, what next, whats working, what works",
        "哪两个 还有什么 还有啥 什么 啥 哪 哪个 哪些 哪种 哪件 哪套 哪一个 哪几个 何 神马 哪几张 哪张 哪几件 哪几套 "
        "缺什么 缺啥 差什么 差啥 什么样 往哪转 长什么样 哪九张 哪八张 哪九个 哪八个 是哪几个 什么用 啥用 干嘛的 干啥的 "
        "干什么的 二选一 三选一 哪一套 哪一件 哪一张 哪一位 放什么 放啥 塞什么 塞啥 长啥样 啥样",
    ),
    Sense.SHOULD: Phrase("should, shall, ought, do i, is it time, shud, shld, shoud", "该 应该 应当 要 有必要 要不"),
    Sense.ADVICE: Phrase("should, shall, ought, shud, shld, shoud", "该 应该 应当 有必要 要不"),
    Sense.ALL: Phrase(
        "ranked by, name every, name all, all, list, table, chart, sorted, sort by, order, cheat sheet, everything, "
        "whats in, what is in",
        "排个序 排一下 总结 所有 全部 全 列出 列 列表 表 一览 排行 排行榜 排名 排序 榜 盘点 大全",
    ),
    Sense.AND: Phrase("and, plus, n, as well as", "和 与 跟 及 以及 加 加上 还有 同"),
    Sense.IF: Phrase("when", ""),
    Sense.OR: Phrase("or, nor, or standard, or standard leveling", "还是 或 或者 或是"),
    Sense.SET: Phrase("set, s, season, new set, this set", "赛季"),
    Sense.PATCH: Phrase(
        "patch, version, update, meta, tier list, tierlist, new patch, this patch, this meta, this set, "
        "after the patch, after this patch, post patch",
        "版本 补丁 更新 新版本 这版 梯队 环境 版本答案 这版本 这个版本 当前版本 现版本 更新后 更新以后 版本的答案",
    ),
    Sense.NOT: Phrase(
        "not, no, without, dont, doesnt, didnt, cant, cannot, wont, isnt, arent, shouldnt, havent, never, except, "
        "exclude, besides, other than, apart from, non, lack, minus, hate, dislike, outside, outside of, couldnt, "
        "wouldnt, wasnt, werent, hasnt, hadnt, aint, unable to, w/o, wo, sans, no need for, neither, isnt available, "
        "not available, unavailable, isnt an option, refuse to, refuse, anything but, everything but, excluding",
        "不 没 没有 无 非 别 不要 不用 不能 不该 不想 不含 不靠 除了 除 排除 缺 去掉 不需要 不依赖 讨厌 不必 无需 不拿 "
        "不带",
    ),
    Sense.INSTEAD: Phrase(
        "instead, instead of, replace, replacement, alternative, substitute, sub, swap, swap out, in place of, backup, "
        "what else, other, in for, out for, trade, switch out, sick of, tired of, i bench, to bench, be benched, "
        "come out, comes out, goes out, alt, sub for, stand in, bored of, bored with, done with, had enough of, "
        "different comp, something else, fallback, plan b, stand in for, swap to, swap into, change to, change into",
        "代替 替代 替换 平替 换 换掉 换成 换下 替代品 下位替代 备选 别的 其他 其它 以外 之外 顶替 顶掉 挤掉 换上 玩腻 "
        "腻了 换人 还有啥 还有什么 替 取代 顶上 备用 后备 退路 换到 改成",
    ),
    Sense.VERSUS: Phrase(
        "over, stack up against, stacks up against, ahead of, outperform, side by side, head to head, vs, versus, v, "
        "than, compare, compared to, compared with, comparison, difference, diff, better than, same as, the same as, "
        "same, jump over, jump from, step up from, upgrade over, upgrade from, improvement over, or just splash, dif, "
        "as good as, as strong as, on par with, comparable to",
        "胜过 强过 好过 相较 相较于 较 对比 比 相比 比起 比一比 区别 差别 差距 差多少 pk 不如 比不上 比得上 一样好 "
        "一样强 差不多吗",
    ),
    Sense.ITEM: Phrase(
        "weapon, item set, setup, item, itemize, itemise, itemization, itemisation, bis, best in slot, gear, "
        "equipment, loadout, slam, last slot, stuff, item slot, third slot, 3rd slot, second slot, other slot, "
        "other two slots, item play, take an item off, take items off, get items off, get an item off, item combo, "
        "item combination, item trio, wrong with my items, wrong items, bruiser item, final slot, last item slot, "
        "carry item, damage items",
        "武器 道具 装备 出装 神装 装 配装 成装 大件 三件套 给装 毕业装 件 装备多 装多 第一件 三件 输出装 肉装 坦克装 "
        "防装 半肉装 法装 物理装 保命装 最后一个格子 装备栏 装备格",
    ),
    Sense.BUILD: Phrase("build, built, make, go on, craft", "出 做 合 堆"),
    Sense.COMPONENT: Phrase(
        "component, part, piece, ingredient, starting component",
        "散件 小件 基础装备 材料 配件 部件",
    ),
    Sense.COMP: Phrase(
        "team composition, my team, comp, composition, team, team comp, teamcomp, lineup, line, deck, meta, tier list, "
        "tierlist, board, strat, strategy, archetype, final board, end board, full board, reroll game, reroll angle, "
        "reroll spot, version of, variant, variation, path",
        "组合 构筑 阵容 体系 套路 流派 流 版本答案 梯队 队伍 环境 阵 路线 怎么搭 怎么组 哪套 哪几套 主流玩法 来套 "
        "来一套 变种 哪一套 版本的答案 满人口 满编 路 路子 出路",
    ),
    Sense.UNIT: Phrase(
        "who is, unit, champion, champ, character, hero, who, whos, whom, whose, member, user, someone, dead weight, "
        "weakest link, somebody, on anyone, for anyone, my outs, pairs, which pair, person, anyone good with, "
        "anybody good with, unlockable champ, unlockable champion, unlockable unit, unlock champ, unlock unit, who tf, "
        "who the hell, who the heck, anyone thats, anyone who is, anybody thats, the rest of, ornn item, upgrades, "
        "whos holding me back, who is holding me back, someone else, somebody else, anyone good for, anybody good for, "
        "anyone on my bench, someone on my bench, anyone on the bench, any of my bench, what kind of unit, "
        "what type of unit",
        "是谁 棋子 弈子 英雄 单位 角色 卡 牌 谁 成员 人 单卡 哪位 谁强 谁厉害 谁好 谁更强 谁猛 对子 有人能用 有人能带 "
        "谁能用 解锁英雄 解锁卡 解锁棋子 哪九张 哪八张 哪九个 哪八个 是哪几个 都有哪些人 还差什么牌 还差哪些牌 还差谁 "
        "哪几张 每个人",
    ),
    Sense.TRAIT: Phrase(
        "tag, tribe, trait, synergy, synergies, origin, class, vertical, region, faction, family, trait line",
        "羁绊 种族 职业 特质 地区 区域 阵营 派系",
    ),
    Sense.BOARD: Phrase(
        "board, my team, spot, situation, this round, this turn, turn, this opener, my opener, this opening, "
        "my opening, this start, my start, my board, this board, current board, my current board, rate my opener, "
        "rate my start",
        "我这把 我现在的阵容 棋盘 场上 场面 我的阵容 我这阵容 我这套 我阵容 局面 这回合 本回合 这个开局 这开局 "
        "我的开局 我这开局 这种开局 我这配置 这配置 我的配置",
    ),
    Sense.SHOP: Phrase(
        "shop, store, shop slot, each slot, per slot, lock the shop, lock shop, lock my shop, lock button",
        "商店 卡槽 这页 这一页 下一页 页 锁商店 锁牌",
    ),
    Sense.WHEN: Phrase(
        "when, whens, timing, what time, how soon, how early, tempo, pace, curve, schedule, how long, "
        "how many rounds until, how many turns until, how fast, how quickly, earliest, what point, at what point, "
        "which point, time 2, wen",
        "什么时候 啥时候 何时 几时 时机 节奏 时间 时间点 多久 什么情况下 啥情况下 最早",
    ),
    Sense.MANY: Phrase("how many, many, number of, count", "几 多少 几个 数量 还剩几张 还剩多少张 第几回合 几次 几条"),
    Sense.MUCH: Phrase(
        "how much, much, on average, average, expect, avg, how expensive, how costly, how pricey, expected",
        "有多大 有多高 多少钱 多少 多大 多高 平均 期望 扣多少 多贵",
    ),
    Sense.WHY: Phrase("why, how come, reason, pros and cons, y", "为什么 为啥 为何 凭什么 原因 优缺点"),
    Sense.BAD: Phrase(
        "struggle, underwhelming, underpowered, mediocre, inferior, garbo, dogwater, worthless, hurt, ruin, int, flop, "
        "lackluster, not recommended, steer clear, mistake, waste of, bad, worst, worse, weak, weakest, weaker, avoid, "
        "trash, garbage, terrible, awful, useless, bait, trap, grief, suck, bottom, unplayable, stay away, skip, "
        "underperform, poor, poorly, dead, troll, waste, dead weight, least useful, weakest link, expendable, "
        "replaceable, liability, not pulling, pulling the least, squishy, flimsy, ass, cheeks, dogshit, shit, crap, "
        "throwing, int pick, too much, too many, too few, too little, badly, below average, contributing least, "
        "contributes least, contributing the least, wrong person, wrong people, wrong unit, wrong champ, "
        "wrong champion, dumb, stupid, silly, thin, too thin, melt, melts instantly, messed up, mess up, screwed up, "
        "paper, folds, overrated, overhyped, scam, a meme, meme, fraud, overkill, mid af, washed, fodder, bugged, "
        "whos holding me back, who is holding me back, wrong with my items, wrong items, ignore, overvalued, "
        "outclassed, unviable, not viable, lacklustre, useless on, wrong on, bad spot, bad place, bad state, "
        "rough spot, doing the least, does the least, outdated, struggling, griefing, trolling",
        "不建议 不适合 不太行 最烂 最坑 最菜 很拉 拉垮 没法玩 不能玩 浪费 吃亏 亏 雷 不行 不好 不推荐 别碰 不值 差 "
        "最差 弱 最弱 垃圾 烂 坑 避免 避开 避雷 废 拉胯 最拉 下水道 陷阱 没用 菜 倒数 垫底 弱势 鸡肋 混 最混 累赘 毛病 "
        "拖后腿 脆 辣鸡 废物 拉跨 太弱 很弱 不太好 不咋地 没啥用 短板 给错 给错人 放错 带错 装错 凉了 薄 太薄 一碰就碎 "
        "太脆 顶不住 扛不住 站不住 搞砸 虚高 被高估 名不副实 要紧 骗局 智商税 坑人 太多 错 错误 不对 不太对 坏 糟糕 "
        "没意义 弱鸡 不配 差劲 带不动 c不动 打不动 抗不住 没得玩 有问题 有毛病 玩崩 玩崩了 玩砸 危险 不安全 过时 在送 "
        "送分 整活 搞笑 吃不了鸡 赢不了 上不了分 乱来 瞎搞 胡来",
    ),
    Sense.LEAST: Phrase("least, lowest, fewest, low, less, smallest", "最少 最低 少 低 不多 少了"),
    Sense.POPULAR: Phrase(
        "how many games, played most, most common, trendy, popular, popularity, common, commonly, play rate, playrate, "
        "pick rate, pickrate, usage, frequent, frequently, how often, most played, most used, most picked, most built, "
        "often used, more popular, how many people, how many players, percent of games, percentage of games, "
        "percent of boards, percentage of boards, overplayed, how often do people, how often do players, "
        "how often ppl, how many ppl, pr, play percentage, does anyone play, does anybody play, "
        "what proportion of players, what percentage of players, what share of players, proportion, share of boards, "
        "how many times is, how many times was, everywhere, overrated, overhyped, the most boards, most boards, "
        "most games, seen the most",
        "最多人 很多人 大众 热门 流行 火 最火 常见 常用 主流 登场率 出场率 使用率 选取率 选择率 热度 人气 受欢迎 "
        "比较多 的人多 人多 多少人 有人玩吗 玩得多 玩的人多 用的人多 玩的人最多 用的人最多 主流玩法 都在玩 都在用 虚高 "
        "被高估 名不副实 上场率 出镜率 最常见",
    ),
    Sense.RARE: Phrase(
        "overlooked, unusual, uncommon, obscure, underused, unconventional, under the radar, rare, rarest, rarely, "
        "unpopular, uncontested, underplayed, underrated, sleeper, niche, off meta, offmeta, hidden, hidden gem, "
        "nobody, no one, noone, slept on, no one plays, nobody plays, nobody contests, no one contests, low contest, "
        "hard to contest, open line, low playrate, low play rate, low pickrate, low pick rate",
        "偏门 没什么人 很少人 冷门 小众 没人 少见 黑科技 没同行 没有同行 独家 被低估 没人玩 没人抢 不卷 出场率低 "
        "登场率低 使用率低",
    ),
    Sense.WINS: Phrase(
        "victory, victories, win games, 1sts, wins the most, win the lobby, win out, get first, go first, win, "
        "win rate, winrate, wr, first place, 1st, 1st place, top 1, firsts, winning, win percentage, winnable, "
        "chance of winning, chance to win, odds of winning, chances of winning, won, first rate, 1st rate, "
        "first place rate, top 1 rate, ceiling, highest ceiling, shot at first, play for first, go for first, "
        "going for first, guaranteed first, free first, a first, get a first, auto first, winrates",
        "拿第一 鸡率 第1 冠军 胜率 吃鸡 吃鸡率 登顶 登顶率 第一 第一名 夺冠 赢 上限 吃鸡概率 吃鸡几率 争一 争第一 冲鸡 "
        "胜利 鸡 取胜 获胜 容易吃鸡",
    ),
    Sense.TOP4: Phrase(
        "consistency, safety, top half, dependable, stability, top 4, top four, top 4 rate, top four rate, consistent, "
        "consistently, safe, safest, reliable, stable, not go bot 4, not bot 4, avoid bot 4, avoid going 8th, "
        "not go 8th, top4, salvageable, savable, saveable, odds of top 4, chance of top 4, chance to top 4, "
        "odds to top 4, low variance, avoid eighth, avoid 8th, not go eighth, lowest variance, least variance, cooked, "
        "doomed, screwed, is it over, forgiving, low risk, floor, highest floor, top 4s, secure top 4, "
        "least likely to go 8th, never go 8th, wont go 8th, not bottom 4",
        "进前四 稳健 保底 下限 前四 前4 前四率 前4率 稳 最稳 稳定 保分 烂分 苟分 保前四 保四 吃烂分 不掉分 安全 有救 "
        "能救 前四概率 前四的概率 没救了 完蛋 容错 容错率 能保 稳吃分 稳定吃分 不容易老八 不会老八 不老八 不容易掉分 "
        "不易掉分 保本 容易吃分 好吃分",
    ),
    Sense.RECORD: Phrase(
        "numbers, success rate, success, standing, strength, ranked at, average finish, finishing, doing, fare, "
        "looking, stat, statistic, average place, average placement, avg, avg place, avp, placement, place, placing, "
        "average, performance, result, record, tier, rate, finish, delta, how good, how strong, ahead, behind, "
        "on track, on pace, rate my, rank, what tier is, which tier is, healthy, what place, which place, "
        "what placement, will i place, will i finish, avg placement, average rank, avg rank, stats wise, placements, "
        "expected place, stats like, rate my opener, rate my start, how bad, sample size, sample, stable or not, "
        "am i stable, hows, how big is the difference, how much difference, how much of a difference, too slowly, "
        "too slow, too quickly, matter on, matter for, what level of, how well, how badly, track record, holding up, "
        "hold up, out of 10, out of ten",
        "名次分布 胜场 排第几 第几 实力 评分 效果 有多强 有多好 啥水平 数据 平均名次 平均排名 名次 均名 战绩 表现 强度 "
        "成绩 评级 水平 率 质量 战力 优势 劣势 落后 领先 打分 打个分 评个分 t几 什么档次 牌面 平均第几 平均吃分 均排 "
        "均次 第几名 样本 样本量 场次 差别大 影响大 影响有多大 健康 什么水平 啥强度 什么强度 几分 多少分 评估 有多猛 "
        "有多厉害 有多牛 有多差 有多弱 有多菜 玩得 打得",
    ),
    Sense.RISING: Phrase(
        "get stronger, get better, gaining popularity, gain popularity, surge, emerge, moving up, riser, "
        "became more popular, become more popular, getting popular, better now, stronger now, came up, rise, rose, "
        "risen, on the rise, buff, improve, gain, going up, went up, trending up, trending, getting better, "
        "got better, gotten better, getting stronger, got stronger, grow, winner, up and coming, more popular, "
        "increase, been climbing, gone up, gotten stronger, benefited, benefitted, on the way up, emerging",
        "热起来 上来了 回暖 新崛起 涨幅 变热门 变流行 火起来 强了 涨 上涨 上升 崛起 变强 加强 增强 变好 走强 变火 起飞 "
        "提升 变多 进步 受益 最受益 提高 变厉害 崛起了 抬头",
    ),
    Sense.FALLING: Phrase(
        "get weaker, get worse, losing popularity, lost popularity, losing ground, slip, fade, moving down, faller, "
        "became less popular, worse now, weaker now, fall out, dying out, fall, fell, fallen, fall off, fell off, "
        "falling off, nerf, drop, decline, going down, went down, trending down, getting worse, got worse, "
        "gotten worse, getting weaker, got weaker, loser, gutted, less popular, decrease, gone down, gotten weaker, "
        "hit hardest, tanked, on the way down, on the decline, on the way out, slipping",
        "跌幅 不如以前 过气 掉下去 变冷门 弱了 不行了 跌 下跌 下降 下滑 变弱 削 削弱 被砍 砍 变差 走弱 退环境 凉 没落 "
        "变少 凉了 退步 降 掉得 跌得 拉了 下坡路 走下坡路 衰落 降低",
    ),
    Sense.CHANGE: Phrase(
        "stronger or weaker, better or worse, up or down, evolved, compared to last patch, adjust, adjustment, tweak, "
        "change, trend, shift, move, different, whats new, what is new, patch notes, over time, since last patch, "
        "since the patch, since the last patch, since the update",
        "改了 动了 变化 变 变动 改动 改 趋势 走势 调整",
    ),
    Sense.WEEK: Phrase("week, weekly, last week", "周 本周 这周 上周 一周 星期"),
    Sense.EMBLEM: Phrase("emblem, spat item, spatula item, spat, +1, plus one, plus 1", "纹章 转职 转 徽章"),
    Sense.ARTIFACT: Phrase("artifact, artefact, ornn item", "神器 奥恩神器 奥恩装备"),
    Sense.RADIANT: Phrase("radiant", "光明 光装"),
    Sense.TANK: Phrase(
        "tank, tanky, tankier, tankiest, frontline, front line, frontliner, defensive, defense, defence, "
        "frontline for, front line for, bruiser item, meat shield, meatshield, soak, stay alive longer, survivability, "
        "survival, durability, durable, keep him alive, keep her alive, to survive longer, need to stay alive",
        "坦克 坦 前排 肉 肉盾 主坦 防御 抗伤 扛 抗 能抗 能扛 硬 最肉 防 当前排 肉装 坦克装 防装 最硬 最能抗 最坦 半肉 "
        "半肉装 挡伤害 承伤 保命 保命装 生存 抗得住 扛得住 能顶 坦度 防止被秒 防秒",
    ),
    Sense.CARRY: Phrase(
        "carried, hypercarry, carry, carries, backline, back line, damage dealer, dps, damage, offensive, main carry, "
        "backliner, second carry, secondary carry, duo carry, backup carry, backline for, back line for, carry item, "
        "damage items, carrying",
        "伤害高 主力 c c位 主c 副c 大c 输出 后排 核心 大哥 输出装",
    ),
    Sense.AD: Phrase(
        "ad, adc, attack damage, physical, physical damage, ad damage",
        "物理 物攻 攻击 攻击力 物理伤害 物理装 物伤 物理系 平a 普攻",
    ),
    Sense.AP: Phrase("ap, ability power, magic, magic damage, caster, mage", "法系 法强 法术 法伤 魔法 法 法装"),
    Sense.ANTIHEAL: Phrase(
        "antiheal, anti heal, heal cut, healing reduction, heal reduction, grievous, grievous wounds, wound, burn, "
        "reduce healing, reduces healing, cut healing, counter healing, counters healing, stop healing, "
        "against healing, vs healing, against healers, reduce heals, lower healing",
        "重伤 减疗 灼烧 减治疗 克制回血 克制治疗 减少治疗 降低治疗",
    ),
    Sense.SUNDER: Phrase(
        "sunder, armor shred, armour shred, armor pen, armor penetration, armor reduction, shred armor, shreds armor, "
        "reduce armor, reduces armor",
        "破甲 护甲击碎 减甲 穿甲 削甲 减护甲",
    ),
    Sense.SHRED: Phrase(
        "shred, mr shred, magic shred, magic pen, magic resist shred, shred mr, shred magic resist, "
        "reduce magic resist",
        "魔抗击碎 减魔抗 削魔抗 魔穿 法穿装",
    ),
    Sense.MANA: Phrase("mana", "回蓝 蓝量 法力 启动装 蓝装 蓝条 蓝 蓝耗"),
    Sense.SPEED: Phrase("attack speed", "攻速装 攻速装备 攻击速度 攻速"),
    Sense.SUSTAIN: Phrase("sustain, lifesteal, omnivamp, heal", "吸血 续航 回血"),
    Sense.REROLL: Phrase(
        "reroll, re roll, rr, slow roll, slowroll, low cost, cheap, reroll game, reroll angle, reroll spot, rerolls, "
        "reroller, budget comp, inexpensive, slowrolling",
        "赌 赌狗 慢d 慢搜 低费 卡级 造价低 成本低 省钱",
    ),
    Sense.CHEAP: Phrase("low cost, cheap, cheapest, budget comp, inexpensive", "低费 最便宜 便宜 造价低 成本低 省钱"),
    Sense.FAST8: Phrase("fast 8, fast eight, or standard, or standard leveling", "速8 速八 84 八四 运营"),
    Sense.FAST9: Phrase("fast 9, fast nine, legendary soup, bill gates", "速9 速九 95 九五"),
    Sense.ODDS: Phrase(
        "shot, odds, chance, probability, likely, likelihood, percent, percentage, drop rate, shop rate, roll rate, "
        "prob, unlucky, how unlucky, how hard is it to hit, how hard is it to find, realistic to hit, harder to hit, "
        "hard to hit, appearance rate, spawn rate",
        "希望 概率 几率 机率 可能性 爆率 出率 刷新率 百分之 把握 机会 几率大 多非 多倒霉 多难d 难d 难搜 好d 好搜 "
        "出现率 出现概率 刷牌率 出卡率 刷卡率 有多难 有戏 有希望 有机会 几个点 多少个点 百分之几 百分之多少 百分比",
    ),
    Sense.MISS: Phrase(
        "miss, whiff, fail, brick, lacking, hit nothing, unlucky, how unlucky, nothing is hitting, "
        "not hitting anything, hitting nothing",
        "搜不到 d不到 找不到 抽不到 刷不到 搜不出 d不出 落空 d空 搜空 失败 缺什么 缺啥 差什么 差啥 还缺 多非 多倒霉 "
        "还差什么牌 还差哪些牌 还差谁",
    ),
    Sense.SPECIFIC: Phrase("specific, particular, certain, single", "特定 指定 某 某个 某张"),
    Sense.POOL: Phrase(
        "pool, pool size, bag, bag size, champion pool, are left, are remaining, dilute, thin the pool, "
        "dilute the pool, back in the pool, back into the pool, back to the pool, return to the pool",
        "卡池 牌库 牌池 池子 池 公共卡池 还剩几张 还剩多少张 占卡池 稀释 回卡池 回到卡池 回吗回卡池",
    ),
    Sense.COPIES: Phrase("copy, copies, more, x, pair, pairs", "张 张数 份 只 个 对子"),
    Sense.OTHERS: Phrase(
        "people, player, everyone, everybody, others, other player, other people, opponent, enemy, enemies, someone, "
        "somebody, anyone, someone else, another player, lobby, rival, 1v1, another guy, other guy, this guy, "
        "guys are, this dude, that guy, some guy, this player, ppl, other ppl, peeps, opp, he has, hes got, "
        "he is running, hes running, my friend plays, my friend is playing, my duo plays, my duo is playing, "
        "my buddy plays, other dude, one other dude, one other guy, another person, two people, my lobby, the lobby, "
        "everyone else, anyone else, whole lobby",
        "别人 其他人 大家 玩家 对手 对面 同行 人 外面 有人 别家 决赛圈 那家 这家 一家 两家 对家 三家 几家 朋友玩 "
        "队友玩 好多人 很多人都 一堆人 他玩 敌人 其他玩家 别的玩家 另一家 别的人 全场 全房 满场 一局人",
    ),
    Sense.TAKEN: Phrase(
        "taken, gone, out, contested, removed, out of the pool, held by, on other boards, on other benches, are out, "
        "gone from the pool, out of the bag, missing from the pool",
        "被拿 被拿走 拿走 被抢 被卡 被买 没了 少了",
    ),
    Sense.STAR: Phrase("star, starred, starring, star level", "星 星级 升星"),
    Sense.COST: Phrase(
        "cost, price, coster, expensive, rarity, sell value, sell price, sell for, how expensive, how costly, "
        "how pricey, cheaper",
        "费 费卡 费用 价格 多少钱 售价 花 花费 多贵 更便宜 更省钱",
    ),
    Sense.LEVEL: Phrase(
        "level, lvl, lv, levelling, level up, leveling up, pre level, prelevel, when i level, once i level, "
        "after i level, after leveling, when i level up, underleveled, underlevelled, under leveled, behind in levels, "
        "overleveled, push level, go up a level, next level, higher level, lower level, follow suit",
        "级 等级 人口 升级 升 上人口 拉人口 升人口 本 提前升 抢人口 升完级 升一级 拉一级 上一级 等级高 等级低",
    ),
    Sense.XP: Phrase(
        "xp, exp, experience, max level, maximum level, highest level, level cap",
        "经验 经验值 最高几级 最高能到几级 等级上限 满级",
    ),
    Sense.GOLD: Phrase(
        "gold, g, money, coin, spend, spent, budget, gold back, money back, all my gold back, run out of gold, "
        "running out of gold, run out of money, broke",
        "多少钱 金币 金 块 块钱 钱 元 花 花钱 没钱 缺钱 穷",
    ),
    Sense.INTEREST: Phrase(
        "interest, interest cap, threshold, interest breakpoint, interest threshold, break 50, breaking 50, "
        "go below 50, going below 50, dip under 50, breaking interest, interest gold, full interest, max interest, "
        "go under 50, going under 50, below 50, under 50",
        "利息 吃息 卡息 息 吃利息 满息 吃满 破50 破利息 破息 掉利息 亏利息 利息档 满利息",
    ),
    Sense.INCOME: Phrase(
        "income, earn, passive, base, econ, economy, pay, bonus, reward, my econ, my economy, too poor, so poor, "
        "am i poor, too rich, finances",
        "收入 经济 工资 基础 奖励 额外 理财 我经济 我的经济 太穷 财政",
    ),
    Sense.STREAK: Phrase(
        "streak, win streak, winstreak, loss streak, lose streak, losing streak, winning streak, losestreak, "
        "lossstreak, open fort, in a row, wins in a row, losses in a row, losses straight, straight losses, "
        "straight wins, wins straight, break my streak, break streak, break the streak, end my streak, end the streak, "
        "straight, keep losing, keep winning, sack, keep the streak, loose streak, protect my streak, lose on purpose, "
        "losing on purpose, sack rounds, tank rounds, break my loss streak, break my win streak, break my lose streak, "
        "break the loss streak, games in a row, streaking",
        "连胜 连败 卖血 连输 连赢 空城 连 断连胜 断连败 继续输 接着输 断 故意输 故意连败 送血 连跪",
    ),
    Sense.SAVE: Phrase(
        "save, econ, eco, bank, greed, hold gold, wait, keep, stay, sit, chill, hold off, hold on to, hold onto, "
        "keep going, stay put, greedy, stop, continue, manage, start saving, kept, give up, give up on, abandon, bail, "
        "bail on, leave, sit on, hoard, hang on to, lock the shop, lock shop, lock my shop, lock, lock button, "
        "hold till, hold until, hold off on, stay here, be patient, keep saving, slow down, stall, coast, "
        "keep my options open, stay flexible, stay open, save up, preserve, maintain, afk, go afk, afk and econ, "
        "hold out",
        "存 存钱 攒 攒钱 憋 苟 留 保 保持 等 继续 留着 留下 停 卡利息 存着 等一 稳住 贪 保住 留住 放弃 不合 捏 囤 "
        "锁商店 锁定 锁牌 缓 缓一缓 缓缓 拖 拖一下 忍 忍一下 等待 再等等 观望 再看看 维持 慢慢来 停止 苟着 苟住 发育 "
        "攒经济 存经济 处理 挂机 躺 躺着",
    ),
    Sense.ROLL: Phrase(
        "rolls, rerolls, refreshes, shops, dig, fish, roll, reroll, re roll, rolldown, roll down, rolling down, "
        "refresh, all in, send it, slow roll, stabilize, stabilise, donkey roll, go to zero, go to 0, roll to zero, "
        "roll to 0, roll it all, roll it down, roll everything, spend it all, roll to, full send, send, start rolling, "
        "spend everything, spend all my gold, slowroll, send it all, send everything, all my gold, with all my gold, "
        "dump my gold, dump all my gold, yolo, stop bleeding, stop the bleeding, spike now, spend down, roll deep, "
        "roll it, hit the shop, slowrolling",
        "搜 搜牌 d d牌 刷 刷新 梭 梭哈 大d 大搜 慢d 慢搜 搜卡 d卡 抽卡 搜光 d光 d干 稳血 止血 搜干 全d 全搜 小d 小搜 "
        "锁血 提质量 搜得到 d得到 全部花掉 花光 全花了 启动 发力 开搜 开d 猛d 狂d 使劲d 搜一波 深搜 刷牌 刷卡 找牌",
    ),
    Sense.REPEATS: Phrase("rolls, rerolls, refreshes, shops, times", "次 下 几次"),
    Sense.FLOOR: Phrase(
        "down to, roll down to, rolling down to, roll until, stop at, below, drop below, go below, dip below, roll to, "
        "how far down, stop rolling, when do i stop rolling, when to stop rolling, how deep, how low do i roll, "
        "how far do i roll, under, go under",
        "搜到剩 d到剩 剩到 收手 停手 d到多少 搜到多少 d到多少钱 搜到多少钱",
    ),
    Sense.HP: Phrase(
        "hp, health, life, lives, damage, player damage, dmg, blood, hit points, hitpoints",
        "血 血量 生命 生命值 滴血 伤害 掉血 扣血 残血 血少 血快没了 快没血了 没血了 扣多少 血线 血条 命",
    ),
    Sense.LOSE: Phrase(
        "lose, loss, lost, die, dying, survive, afford, dead, eliminated, knocked out, bleeding, int, bleeding out, "
        "stay alive, dying first, gets eliminated, is eliminated, sniped, one shot, oneshot, bursted, deleted, "
        "focused, destroyed, stomped, wrecked, crushed, smashed, rolled over, demolished, clapped, jumped, "
        "getting jumped, dove, getting dove, assassinated, popped, killed, getting killed, gets killed, kills me, "
        "blown up, dies first, im out, knocked, go out, death",
        "输 掉 扣 死 淘汰 撑 出局 活 扛 抗 挨 能扛 能抗 残血 血少 被切 被秒 暴毙 寄 寄了 血快没了 快没血了 没血了 "
        "被打爆 被虐 被锤 被乱杀 死掉 先死 倒 秒掉 被杀 被打死 蒸发 去世 怕死 怕输",
    ),
    Sense.ROUND: Phrase("round, stage, turn, fight, phase", "回合 阶段 轮 波 下回合 下一回合 第几回合 一回合"),
    Sense.EVENT: Phrase(
        "pve, creep, monster, krugs, wolves, raptors, neutral, minion, orb",
        "野怪 石头人 三狼 打野 法球 打完野怪 野怪后 野怪回合",
    ),
    Sense.SELL: Phrase(
        "dead weight, expendable, least useful, throw away, replaceable, offload, let go, dump, sell, sold, drop, cut, "
        "remove, take out, get rid of, ditch, kick, refund, weakest link, sell for, sell value, sell price, "
        "take off the board, take off my board, dont i need, do i not need, take her out, take him out, take it out, "
        "gold back, money back, all my gold back, come off the board, come off, cash in, liquidate, clear out, "
        "clean up, clean out, toss, sale",
        "多余 累赘 清掉 不要了 卖 卖掉 出售 下掉 下谁 撤 踢 拿掉 扔 卖出 能下 该下 下场 下了 拆 拆掉 返 返还 退 清理 "
        "处理掉 丢 丢掉 舍弃 出掉 处理 清",
    ),
    Sense.BUY: Phrase(
        "buy, purchase, pick up, grab, take, click, break econ, breaking econ, breaking econ for, break interest, "
        "pick, start buying, took, bought, skip this shop, skip the shop, pass on",
        "买 购买 拿 拿下 要不要拿 抢",
    ),
    Sense.ADD: Phrase(
        "add, field, put in, bring in, slot in, splash, fill, tech, flex, flexible, +1, plus one, plus 1, extra slot, "
        "next slot, open slot, empty slot, free slot, last slot, last spot, sub in, ninth unit, 9th unit, eighth unit, "
        "8th unit, seventh unit, 7th unit, last unit, put her in, put him in, put it in, put them in, flex slot, "
        "flex spot, bring on, squeeze in, get in, get him in, get her in, work in, activate next, put on the board, "
        "put on board, on the field, one more unit, another unit, an extra unit, the extra unit",
        "加 补 上 挂 上场 添 外挂 塞 挂件 空位 多一个位置 加个 补个 上个 再上 第九个 第八个 第七个 最后一个位置 "
        "空一个位置 空位置 多出来的位置 空了一个位置 空的位置 多的位置 加上去 放上去 补上 补充 带上场 上阵 替补上 "
        "位置可以换 自由位 灵活位 摇摆位 多的那个位置 多的人口 多出来的人口 空的人口 新的位置 多个位置 多上一个人 "
        "多上个人 多上一个",
    ),
    Sense.NEXT: Phrase(
        "follow up, afterwards, next, remaining, other, last, third, 3rd, second, 2nd, another, finish, left, more, "
        "after, else, final, rest, +1, plus one, extra slot, next slot, open slot, empty slot, free slot, last slot, "
        "last spot, away, short, leftover, ninth unit, 9th unit, eighth unit, 8th unit, seventh unit, 7th unit, "
        "when i level, once i level, after i level, after leveling, when i level up, last unit, what next, "
        "second carry, secondary carry, duo carry, backup carry, additional, further, finish off, round out, "
        "subsequent, next few, coming rounds, upcoming",
        "剩下 剩余 剩 另外 第三 第二 最后 接下来 下一 下一个 下一步 再 还差 差 其余 补 其他 后面 下个 下 空位 下回合 "
        "下一回合 第九个 第八个 第七个 以后 最后一个位置 下次 空一个位置 空位置 多出来的位置 空了一个位置 空的位置 "
        "多的位置 副c 第二张 随后 后续 往后 追加 接下来几 后面几 多的那个位置 多的人口 多出来的人口 空的人口 新的位置 "
        "多个位置",
    ),
    Sense.FIRST: Phrase(
        "first, priority, prioritize, prioritise, prio, core, key, essential, main, rush, main priority",
        "先 优先 首选 优先级 核心 关键 第一轮 首轮 第一件 第一个 第一套 第一张 第一次 必做 必出 必带",
    ),
    Sense.PIVOT: Phrase(
        "pivot, transition, switch, direction, angle, head, close to, closest, nearest, where do i go, where to go, "
        "where should i go, where can i go, how far, how close, far from, build toward, building towards, "
        "work towards, play toward, build around, where am i going, where am i headed, where am i heading, "
        "where is this going, where is this headed, go into, point to, point towards, lead to, lean, lean into, "
        "lean towards, closer, closer to, into what, my options from here, options from here, get out, get out of, "
        "move away from, move off, switch comps, swap comp, change comp, change course, know what to play, "
        "know what comp, know which comp, decide what comp, decide which comp, choose a comp, pick a comp, "
        "pick my comp, choose my comp, decide on a comp, commit to a comp, where can i take, where do i take, "
        "where should i take, swap to, swap into, change to, change into",
        "转 转型 变阵 方向 往 换阵容 接近 离 多远 发展 往哪转 跑 跑路 转向 改玩 换套 换一套 换别的阵容 换路线 换思路 "
        "定阵容 选阵容 确定阵容 决定阵容 换成 换到 改成",
    ),
    Sense.RECIPE: Phrase(
        "formula, crafting, ingredients for, merge, fuse, mix, upgrade into, go into, goes into, result in, recipe, "
        "combine, combination, made of, made from, made out of, build from, builds from, built from, build into, "
        "builds into, turn into, turns into, build path, craftable, consist, equal, combo, whats in, what is in, "
        "turn it into, turn them into, turn this into, make up, makes up, comprise, composed of, made up of, "
        "built out of, made with, build out of",
        "合法 拼 拼成 合的 做的 合起来 图鉴 合成 配方 合成表 合成路线 公式 组成 构成 合出 做成 等于 组合 由 结合 合并",
    ),
    Sense.MAKE: Phrase(
        "make, made, craft, build, built, create, become, form, together", "合 做 出 造 变成 成 合掉 合了"
    ),
    Sense.UNLOCK: Phrase(
        "prerequisite, criteria, unlock, locked, unlockable, unlock condition, unlock requirement, condition, "
        "requirement, quest, req, unlockable champ, unlockable champion, unlockable unit, unlock champ, unlock unit, "
        "cond, wont show up, never shows up, doesnt show up, not showing up, isnt showing up, never appears, "
        "doesnt appear, wont appear, greyed out, grayed out, has a lock, lock icon, have to do for, need to do for, "
        "has to happen for, from the start, available from the start, available by default, by default, unlocking, "
        "unlocked",
        "解 开锁 解开 解锁 解锁条件 条件 锁 任务 解锁要求 要求 解锁英雄 解锁卡 解锁棋子 啥条件 什么条件 不出现 灰色的 "
        "带锁 一开始就能 默认",
    ),
    Sense.ABILITY: Phrase(
        "power, special, function, mechanics of, ability, abilities, spell, skill, ult, ultimate, effect, passive, "
        "description, bonus, kit, cast, active, soul, mechanic, gimmick, stun, cc, taunt, dash, tower, serpent, "
        "silver serpent, black market, invention, module, cashout, cash out",
        "被动技能 特效 用处 用途 干吗 技能 大招 效果 被动 作用 描述 加成 属性 干嘛 干什么 干啥 什么用 啥用 机制 功能 "
        "魂 灵魂 眩晕 控制 干嘛的 干啥的 干什么的 塔 银蛇币 黑市 发明 模块 收菜",
    ),
    Sense.DO: Phrase(
        "apply, inflict, offer, cause, doing, do, work, give, grant, provide, explain, happen, the point of, what now, "
        "now what, calculated, computed, determined, worked out, deal, come from, comes from",
        "造成 附带 办 做 干 操作 提供 解释 干嘛 干什么 干啥 会怎么样 会怎样 会咋样 怎么算 咋算 如何算 如何计算 "
        "怎么计算",
    ),
    Sense.TIERS: Phrase(
        "breakpoint, break point, tier, threshold, activate, active, activation, interval, for the bonus, "
        "to get the bonus, color, colour, spike, power spike, minimum, smallest breakpoint, kick in, kicks in, "
        "turn on, turns on, online, proc, go deeper, deeper, go vertical, deepen",
        "档位 档 激活 触发 层 层级 开 颜色 质变 生效 起效 有效果 开启 起步 最少要 至少要 开高 开深 开满",
    ),
    Sense.DETAIL: Phrase(
        "range, attack range, role, melee, who is, whos, detail, how far back, how far can, what kind of champion, "
        "what kind of champ, what type of champion, assassin, ranged unit, melee unit, archer, long range, "
        "short range, how far does, what kind of unit, what type of unit",
        "射程 攻击距离 定位 近战 远程 是谁 详情 射手 刺客 手长 手短 长手 短手 攻击范围",
    ),
    Sense.POSITION: Phrase(
        "located, location, placed, sit, set up, setup, spread, clump, left or right, tile, square, position, where, "
        "layout, formation, place, placement, stand, hex, corner, arrange, front, row, front row, back row, side, "
        "move, frontline or backline, middle, center, centre, which side, backline or frontline, front or back, "
        "protect, hide, second row, third row, first row, backline corner, right spot, right place, spread out, "
        "spread them out, together or spread out, together or spread, the back, or back, in back, back or, "
        "back corner, further back, back left, back right, block, frontrow, backrow, front to back, reposition, "
        "opposite side, same side, board position, keep her safe, keep him safe, keep it safe, best spot, best place, "
        "best hex, repositioning, positioning, cornering, cornered",
        "布阵 布局 排位置 站法 格子 左边 右边 站位 站 摆 放 位置 摆位 阵型 哪里 哪儿 摆放 角落 第几排 前排还是后排 "
        "中间 哪边 左 右 靠边 第一排 最后一排 摆法 对位 保护 放前面 放后面 调 第二排 第三排 第四排 排 藏 前面还是后面 "
        "放前面还是后面 分散 抱团 缩 缩角 缩角落 角 靠左 靠右 同侧 对角 换边 换位 旁边 移动 挪",
    ),
    Sense.EARLY: Phrase(
        "until i find, until i hit, until i get, before i find, before i hit, before i get, waiting for, early stages, "
        "first few rounds, early, early game, earlygame, opener, opening, mid game, midgame, mid, transition, before, "
        "until, start, temporary, temporarily, meantime, early on, before i unlock, until i unlock, start with, "
        "earlier, beginning, the beginning, at the beginning, initial, stage one, spike early, spikes early, "
        "early spike",
        "没来之前 没找到之前 没搜到之前 没出来之前 没来 没到之前 来之前 初期 前期 过渡 中期 前中期 开局 早期 之前 前 "
        "暂时 临时 起手 解锁之前 解锁前 提前 早 尽早 早点 最初 一开始 前面几轮 开头 成型快 成型早 发力早",
    ),
    Sense.LATE: Phrase(
        "final board, end board, full board, late, late game, lategame, endgame, end game, cap, capped, final, later, "
        "for later, cap out, latter, late stage, later on, down the line, long term, endgame board, the end",
        "后期 大后期 成型 最终 大成 完全体 以后 提上限 提高上限 拉上限 后面阶段 终局 晚期 决赛阶段 满人口 满编",
    ),
    Sense.HOLDER: Phrase(
        "hold items, holds items, item carrier, holder, item holder, carrier, wielder, placeholder",
        "打工 打工仔 携带者 代持 工具人 打工人",
    ),
    Sense.PARTNER: Phrase(
        "complement, accompany, combo with, match with, paired with, pairing, fielded with, friends, pair, partner, "
        "together, alongside, go with, goes with, goes well with, go well with, synergize, synergise, duo for, "
        "teammate, around, along, work with, works with, next to, pairs, works well with, work well with, "
        "frontline for, front line for, backline for, back line for",
        "联动 组队 一块 绑定 搭配 配合 搭 配 一起 队友 搭档 同时在场 同时上场 一起上 一起用 一起玩",
    ),
    Sense.CORE: Phrase(
        "core, key, essential, main, primary, secondary, must have, must haves, non negotiable",
        "核心 关键 主 必备卡 必须的 不能少 少不了",
    ),
    Sense.GUIDE: Phrase(
        "rundown, breakdown, walkthrough, basics, approach, execute, strategy for, run through, crash course, primer, "
        "go about, guide, how to play, how do i play, how do you play, game plan, gameplan, plan, tip, advice, advise, "
        "help, playstyle, pilot, walk me through, teach me, tutorial, analyze, analyse, review, mistake, wrong, fix, "
        "improve, best move, next move, the move, the play, best play, what now, now what, save me, problem, issue, "
        "weakest part, weak point, weak spot, win condition, wincon, my weakness, biggest weakness, halp, sos, "
        "explain, what should i change, what do i change, what to change, what should i fix, what would you change, "
        "whats next, what next, holding me back, holding this back, holding it back, holding this board back, "
        "holding my board back, biggest upgrade, need to win, get better at, get good, git gud, come back from, "
        "comeback, make a comeback, recover, recover from, next step, action plan, priorities, steps to, how to pilot, "
        "panic, panicking, play from behind, from behind, turn this around, turn it around, evaluate, assess, "
        "critique, feedback, solution, handle, where do i start, where to start, where do i begin, save this game, "
        "save this, salvage this, how do i win, rescue, learn the set, learn this set, learn the game, learn tft, "
        "get started, any outs, way out, any way out",
        "讲解 指南 要点 细节 注意 注意事项 流程 入门 教程 心得 看看 看一下 攻略 玩法 思路 怎么玩 咋玩 如何玩 运营 打法 "
        "教学 技巧 怎么办 咋办 分析 问题 改进 优化 点评 评价 救 救一下 救命 咋打 怎么打 操作 该干嘛 干点啥 补强 教我 "
        "教教我 教我玩 规划 救救我 救我 给点建议 有什么建议 给个建议 有啥建议 哪里有问题 哪里不对 哪有问题 做得不对 "
        "哪里做得不对 要改什么 改什么 咋整 接下来干嘛 然后呢 接下来怎么办 下一步干嘛 最优解 翻盘 怎么提高 逆风 逆风局 "
        "策略 方案 计划 安排 指导 支招 支个招 出个主意 怎么弄 咋弄 怎么搞 咋搞 怎么整 怎么走 问题出在哪 慌 拯救 解决 "
        "用法 从哪开始 从哪入手 从前期到后期 怎么赢 快速上手 怎么上手 怎么入门 调整 出问题 哪里出问题 哪出问题",
    ),
    Sense.CONTESTED: Phrase(
        "contested, contest, contention, competition, how many people can, how many players can, same comp, same line, "
        "compete, competing for, same champs as me, same units as me, same thing, same team, same champs, same units, "
        "contested much, too contested, heavily contested, crowded, fighting for, fighting over, going the same, "
        "going for the same, playing the same, same unit as me, same carry, room for two, two way, share",
        "同行 抢 卷 被抢 撞 内卷 竞争 能容纳 容得下 同款 一样的阵容 相同的阵容 玩一样的 卷不动 争 挤 扎堆 撞车 卡牌 "
        "卡我牌 容下 能容下 容纳 抢牌",
    ),
    Sense.NOTES: Phrase("note, my notes", "笔记"),
    Sense.COUNTER: Phrase(
        "counter, beat, against, matchup, deal with, weakness, lose to, loses to, weak to, good into, best into, "
        "strong into, well into, work into, bad into, counterplay, jump on, jumps on, jumping on, dive, shut down, "
        "stop him, stop them, lost to, losing to",
        "克制 克 针对 对付 打得过 打不过 打过 怕 应对 对阵 天敌 反制 对位 能打过 能打赢 打赢 打得赢 切后排 切 治 "
        "拿啥治 怎么破 破解 怎么防 输给 被暴打",
    ),
    Sense.AUGMENT: Phrase(
        "augment, aug, prismatic, hedge fund, epic rolldown, pandoras bench, pandoras items, pandoras box, pandoras",
        "海克斯 强化符文 符文 强化 海克斯强化 潘朵拉 潘朵拉的备战席 潘朵拉的装备 对冲基金",
    ),
    Sense.SKILL: Phrase(
        "easy, easiest, easier, simple, simplest, beginner, noob, newbie, new player, hard, hardest, difficult, "
        "braindead, fun, challenger, grandmaster, master, diamond, emerald, platinum, plat, silver, bronze, elo, pro, "
        "im new, i am new, new to, iron, gm, high elo, low elo, high rank, low rank, harder, bronze player, "
        "silver player, gold player, easy to put together, out of gold, stuck in gold, in gold elo, gold rank, "
        "in gold, gold elo, low gold, gold lobbies, unranked, just starting out, starting out, casual, low apm, apm, "
        "low effort, brain off, chill comp, relaxing, complicated, complex, intuitive, straightforward, low skill, "
        "high skill, mindless, learn the set, learn this set, learn the game, learn tft, get started",
        "简单 新手 萌新 小白 容易 上手 难 好玩 王者 宗师 大师 钻石 翡翠 铂金 黄金 白银 青铜 段位 高分段 低分段 "
        "职业选手 好凑 好上手 无脑一点 无脑点 不用动脑 手残 刚入门 手速慢 手慢 操作少 操作简单 复杂 轻松 省心 不费脑 "
        "平民 快速上手 怎么上手 怎么入门 好解锁 最好解锁 难解锁",
    ),
    Sense.CAN: Phrase(
        "can, can i, could, could i, able, able to, possible, afford, winnable, salvageable, savable, saveable, "
        "too late, too late to, cooked, doomed, screwed, is it over",
        "能 还能 能够 可以 能否 可否 能不 来得及 有救 能救 能玩 搜得到 d得到 没救了 完蛋 得动 得住 得起 有戏 有希望 "
        "有机会",
    ),
    Sense.HERE: Phrase(
        "here, from here, this game, what i have, what i got, what ive got",
        "这把 这局 这波 这手 手里 手上 这里 这牌 这些牌 这手牌 这几个 这几件 这几张 本局",
    ),
    Sense.BENCH: Phrase(
        "bench, anyone on my bench, someone on my bench, anyone on the bench, any of my bench, bench space, "
        "bench room, bench slots",
        "备战席 板凳 场下 下面 替补 替补席 备战区 板凳上 备战席上",
    ),
    Sense.CAROUSEL: Phrase(
        "carousel, caro, last pick, first pick, starting component, starting item, first carousel",
        "选秀 开局抢",
    ),
    Sense.DEFINE: Phrase(
        "mean, stand for, definition, define, difference, dif, diff",
        "意思 什么意思 啥意思 啥叫 什么叫 什么是 区别 怎么回事 是咋回事",
    ),
    Sense.WHO: Phrase(
        "who, whos, whom, who is, anyone good with, anybody good with, who tf, who the hell, who the heck, "
        "anyone thats, anyone who is, anybody thats, anyone good for, anybody good for, what kind of unit, "
        "what type of unit",
        "谁 是谁 哪位 谁强 谁厉害 谁好 谁更强 谁猛 有人能用 有人能带 谁能用 下谁",
    ),
    Sense.PREVIOUS: Phrase(
        "last patch, previous patch, before the patch, used to", "上个版本 上版本 上一版 以前 之前的版本"
    ),
    Sense.FACING: Phrase("facing", "打 怎么打 咋打"),
    Sense.MATTER: Phrase(
        "data, info, information, rule, mechanic, system, time, number, name, amount, math", "规则 原理 资料 信息"
    ),
    Sense.LAST_PLACE: Phrase(
        "8th, eighth, bot 4, bottom 4, bot four, last place, 5th, 6th, 7th, finishing 6th, finishing 5th, "
        "finishing 7th, finishing 8th, fifth, sixth, seventh, finishing last, bottom four, am i dead, cant top 4, "
        "cant top four, never top 4, not top 4ing, bot 4ing, 8ths, eif",
        "老八 第八 后四 第五 第六 第七 老七 要寄了 没进前四 进不了前四 掉分 掉大分",
    ),
    Sense.EACH: Phrase("each, apiece, both", "各 各自 每人 每家 都是"),
    Sense.STACK: Phrase(
        "stack, duplicate, dupe, twice, same champ, same champion, same unit, one unit, one champ, one champion, "
        "overlap, redundant, double up, same item, count twice, counts twice, count as two, count as 2, counts as two, "
        "counts as 2, two of the same, share items, share the same items",
        "叠加 叠 冲突 重复 同一个 同名 一样的 相同的 相同 共存 一起带 同时带 一起出 同时出 一样的英雄 算两个 算两次 "
        "效果叠加 效果冲突",
    ),
    Sense.TAKE_OFF: Phrase(
        "move, remove, take off, unequip, swap, transfer, get back, take back, uncombine, take apart, split, "
        "keep the items, come back, return, get them back, take an item off, take items off, take it off, "
        "get items off, get an item off, get it off, get them off",
        "拆 拆掉 拆开 拆下 拆下来 取下 取下来 拿下来 卸 卸下 卸下来 摘 换人 转移 回来 退回 返回 腾 腾给 换给 挪给 "
        "转移给 移给",
    ),
    Sense.SCOUT: Phrase("scout", "侦察 侦查 看别人棋盘 看对手棋盘"),
    Sense.SLOT: Phrase(
        "slot, team slot, board slot, board space, fielded, count as, counts as, space, take up space, take up a slot",
        "占人口 占位置 占格子 占 上场 占几个人口 占几人口 占几格 占几个位置 占两个人口",
    ),
}

# Words that stand for a number with a sense, such as a cost.
FIGURES: dict[tuple[int, Sense], Phrase] = {
    (5, Sense.COST): Phrase("legendary, legendaries", "橙卡 金卡"),
    (3, Sense.COST): Phrase("three cost", "追三费 赌三费"),
    (4, Sense.COST): Phrase("epic, purple", "紫卡"),
    (3, Sense.STAR): Phrase("three starring", "追三 追三星 追3星 赌三星"),
    (2, Sense.COPIES): Phrase("double, a pair of, a pair, a couple of", "双 俩 一对"),
    (3, Sense.COPIES): Phrase("triple", "仨"),
}
REGIONS = {
    "kr": Phrase("kr, korea, korean", "韩服"),
    "na": Phrase("na, north america", "美服"),
    "euw": Phrase("euw, europe, eu", "欧服"),
    "jp": Phrase("jp, japan", "日服"),
}
ENDINGS = (
    ("s", ""),
    ("es", ""),
    ("ed", ""),
    ("ed", "e"),
    ("ing", ""),
    ("ing", "e"),
    ("ming", ""),
    ("ping", ""),
    ("ting", ""),
)
# These ask as 吗 does, and do not deny: the 适不 of 适不适合, the 不 of 是不是, and one at the end of a clause.
ASKING_NOT, ASKING = (
    r"(?![是有])([\u4e00-\u9fffdD]{1,2})(?:还是)?[不没](?=\1)|(?<=([是有]))[不没](?=\2)|不(?=\s*(?:[,?啊呀]|$))",
    "吗",
)
ASKING_WITH_NOT = r"((?:^|[,.?!] ?)(?:is|are|was|does|should|would))n['’]?t\b"  # "isn't it the best?"
# Only a meaning is sought of one word with "a" before it.
WHAT_IS_A, WHAT_IT_MEANS = r"^what(?:['’]?s| is) an? (\w+|reroll comp)\W*$", r"what does \1 mean"
THIS = r"\b(?:this|these)\b(?! (?:patch|set|meta|season|week|days))|这(?!个?(?:版|赛季|周))"
# These are matched against one clause, with a space between its words.
OPENS_YES_OR_NO = (
    r"(?:is|are|am|was|can|could|should|shall|will|would|do|does|did)\b(?! (?:you|u|there|anyone|someone explain)\b)"
)
OPENS_A_QUESTION = (
    r"(?:(?:so )?(?:wh(?:at|o|ere)|how) )?(?:do|should|can|am) i\b|now what|what now|what(?:['’]?s| is) (?:the|a) "
    r"|(?:so|but|lol) (?:wh(?:at|o|ich|ere)|how|is|can|does|should)\b|wh(?:at|ich) \w+ (?:do|does|should|can)\b"
    r"|who should|is (?:it|that|there) |how (?:do|does|many|much) "
)
OPENS_A_REASON = (
    r"(?:because|cuz|coz|bc|since (?:i|im|my|he|she)|now that|given that|seeing as|even though)\b|因为|毕竟"
)
YES_OR_NO = (
    rf"^(?:(?:so|but|ok|hey|yo|also|wait) )?{OPENS_YES_OR_NO}|\b(?:should|can|do) i\b|\bor (?:not|nah|no)\W*$"
    r"|(?<!有 )吗(?! 有)|(?<!\S)[么嘛]\W*$|是否|能否|真的假的"
)
NOT_YES_OR_NO = (
    r"\b(?:wh(?:at|ich|o|ere|y)|^when|when (?:should|can|do) i|how|wtf|any|or (?!not|nah|no)\b)"
    r"|^(?!.*是 吗 是).*(?:什么|怎么|[啥哪谁几咋]|多少|如何|还是)"
)
RIVAL = "opponent"
AUXILIARIES = ("does", "did")  # what follows "what does" is the subject, and not what is sought
WHAT_IS = r"\bwhat(?:['’]?s| is| are)\b|是 (?:个 )?(?:什么|啥)"
POINTING_BACK = ("it", "him", "her", "them", "he", "she", "they", "that", "one", "他", "她", "它", "他们")
WHERE, BEFORE = "where", "before"
ASKS_WHERE = "^where|哪"
EVERYONE = ("everyone", "everybody", "大家")
