"""Words that link and weigh facts without bringing in new ones. A model may use them beside its statements' own."""

from ..voice import Phrase

# English needs only the base forms. Chinese is listed by character.
PLAIN_WORDS = Phrase(
    """
    able absorb accept accord achievable achieve across act activate activation active actual add addition admit
    advantage advice advise afford affordable afterward afterwards again ago agree ahead aid aim alive allocate allow
    almost alone along alongside already alternative although altogether always am amid among amount anchor another
    answer anticipate any anymore anyone anything anyway anywhere apart appealing appear apply approach argue around
    arrive aside ask assign assume at attempt attention attractive availability available average await aware away
    backup bad balance barely base be become been beforehand begin behave behind being believe below benefit beside
    besides bet better between beyond big bind bit block board bonus boost borrow bottleneck bottom breakpoint breathe
    bridge bring broad brought buffer build by call came cap capacity care careful careless carry case catch cause
    caution cautious central certain change chase cheap cheaply check choice choose chose claim clean clear climb
    close closely coach collect combine come comfort comfortable commit commitment common comp company compare
    compensate compete competition complete completion component concentrate concentration concern condition
    confidence confident confirm conflict connect consider consistency consistent constraint continue contribute
    convert core corner correct costly count cover crucial current cushion cut damage danger data dead deal decent
    decide decision decrease dedicate deep defend delay demand depend dependable describe deserve designate desirable
    despite detail determine develop did die differ difference different difficult direct direction directly distant
    distribution do does done double doubt down drain drive due durable during each early earmark earn ease easy
    economy edge effect effective efficient effort either else elsewhere emergency emphasis empty enable encourage end
    enjoy enough enter entire equal equipment error especially essential establish estimate estimation even eventual
    ever every everyone everything evidence exact exceed exchange expand expect expectation expendable expense
    experience explain expose extend extra face factor fail fair fairly fall fallback far fast favor favour feasible
    feel fell few fifth fight figure fill final find fine finish firm first fit fix flexibility flexible flow focus
    follow foothold for force forgo form former forward found foundation fourth fragile free frequent fresh friendly
    from full fully function fund further future gain game gap gather gave gear general gentle get give given go goal
    gone good got grade gradual great grow guard guide had half handle happen happy hard hardly harm have heavy held
    help helpful hence here herself high himself hinge hit hold holder honest hope how however huge hurdle hurry hurt
    i idea ideal identical idle ignore immediate immediately impact imply important improve improvement incentive
    include increase indeed indicate indication inexpensive influence inside insight instant instantly instead intact
    intend into invest investment involve issue itemise itemize itemless itself job join justification justify keep
    kept key know known land large largely last lastly late latter lay layout lead lean learn least leave left
    leftover lessen let lie lift like likely likewise limit limited line lineup link list little live lobby locate
    logical long look lose lot low lower luck lucky lying made main mainly maintain major make manage many margin
    marginal match matter maximum me mean meaningful meant meanwhile measure mediocre meet mention mere merely merge
    middle mild mind minimal minimum minor miss moderate modest moment money moreover mostly motivate move much my
    name namely narrow natural near nearby neat necessary necessity need negative negligible neither nevertheless new
    nice ninth no nonetheless nor normal not notable note nothing noticeable nowhere number obstacle obtain obvious
    occupy off offer offset often ok okay old on one onto onward open opener opponent opportunity optimal option order
    organic original other otherwise our out outcome outlook outside outweigh over overall overlap overlook own pace
    paid pair panic part particular partly path patience patient pay payoff peak per perfect perform performance
    perhaps period phase pick piece placement plain plausible playable player point pool poor position positioning
    positive possible potential power practical precise predict prediction prefer prepare present preserve press
    pressure previous price primarily primary priority probable problem produce profit progress progression project
    projection promise prospect protect protection prove provide prudent pull purchase purpose push put qualify
    quality question quick quite raise ran rank rare rarely rate rather reach reachable react read ready real realise
    realistic realize really reason reasonable receive recent recommendation record recover reduce refill reflect
    regard regardless reinforce relate relative relax release relevant reliable relieve rely remain remainder remove
    repeat replaceable replacement represent require requirement reserve resolve resource respect respectable
    respective rest result retain return reward rich right rise risk rival road role room roster rough round route row
    rule run rush sacrifice safe safety said sale same sample say scale scarce scenario score scout search second
    secure see seem seen select selection sense sensible separate serious serve set settle several shaky shape share
    sharp short shortfall shot show shown side sign signal significant similar simple simply simulate simulation
    single sit situation sixth size slight slim slip slot slow small smooth soak solid solidify some someone something
    sometimes somewhat somewhere soon sooner sound source space span spend spent spike spot stabilise stabiliser
    stability stabilize stable stake stall stand standard start state stay steady step stick stop straight
    straightforward streak streamline strength strengthen stretch strong strongly struggle stuck sturdy substantial
    subtract succeed success such sufficient suggest suit suitable sum supply support sure surely surplus
    survivability survivable survive surviving swing synergy take taken tank tanky target team tell temper tempo
    temporary tempting tend tension term thanks themselves there therefore these thin thing think thinly third those
    threat through throughout thus tidy tie tied tier tight time tiny tip to together told too took top total touch
    tough toward track trade trail trait transfer treat trend trim trouble true truly trust try turn turnover type
    typical unable unaffected uncertain unchanged unclear uncommon undecided underlie understand unfilled unfinished
    unknown unless unlike unlikely unnecessary unproductive unrealistic unreliable unsafe untouched unused up upfront
    upgrade uphill upon upside uptick urgency urgent us usable use useful useless using valuable value vary versatile
    version very via viable view vital vulnerable wait want warn warrant was watch way we weak weaken weakness weigh
    weight welcome well were what whatever whenever where wherever whether whichever whoever whole wholly whom whose
    why wide willing window wise wish within work worry worsen worthwhile wrong yes yet yield you yours yourself
    """,
    """
    的地得了着过是在有没无不未非别也都还又再就才只仅却而且并或和与及跟同但虽然因为所以此由于如果若则即便既否你我他她它
    们这那哪其某每各该自己谁什么怎样些个张件套种次条位家名项份点边者之里中内外上下前后左右间旁侧面把被让使给对向往从到
    离比较按照靠凭据依当作将要会能可应需须想愿已经曾正刚仍总常先最更很太挺颇稍略极越相几乎吗呢吧啊呀来去进出回起开关放
    拿取用做成变换转移动留保持守住待等停接继续补加增添减降升提涨掉落拉推拖延占腾凑合配组搭满足够齐全整完缺少多差余剩空
    闲置买卖花费付省攒存赚收入支益利息亏损失丢弃获找搜抽刷命遇碰见看说明显示表意味解释答问题原理结效影响帮助处优劣势好
    坏强弱高低大小快慢早晚远近长短难易贵宜稳安危险风压紧急松宽裕轻重主核心键首础基本实际真确定肯必顺直立马暂目现今初期
    段时候机局场轮步计划方案选择路线标考虑值适恰妥算代价格资源钱金济血量生活撑扛挡顶抗承受伤害输打战力斗赢胜败负平均排
    绩率概数字统估模拟预参供信赖谱准误错容缓冲限度程幅距区似异另共单独双两半部分额微著妨何况反倒甚至尤特专阵型形态状情
    质羁绊档激装备散零弈棋子卡牌池人口星级队伍站角护掩挨贴身手头抢争竞行威胁障碍瓶颈板亮隐患担顾谨慎注视望指希盼赶尽随
    带拥具属包含涉列写记载告知道清楚发挥展运营节奏渡终始扎厚薄浅深吃浪白彻底光净纯性积累维系牺牲舍权衡抵消弥改善巩固充
    沛丰富迫切刻瞬通普新旧老传测试检验证服务器式版门槛求规封触达超逊领逼迟耐久坦肉暴露集火怕免惜波骨架吸举眼论任允许麻
    烦遥缩责筹折扣乐观悲判断析述察觉感认识思念躁冷静艰困窘尴尬糟糕良佳秀色突众遍例偶尔频繁稀罕寻索查探夺握控制管缴投报
    酬偿奖励惩罚欠债借储蓄汇聚布序号类归纳织构联连衔伸扩削跌震荡牢坚脆虚盈漏洞隙缝修复恢调革替交互彼孤唯端绝体括约莫料
    冀姑途径骤阶层品范畴域临遭境趋走倾偏托仰附伴陪协辅佐援救挽兼吞抛遗忘忆醒警呈彰映图宗旨衷缘故逻辑巧幸侥憾称般周详细
    致粗简洁截晰糊混朦凿亟促催沉懈怠徐渐逐陆流循环返三屡永恒顷刹片秒昨昔邻毗隔法居挑义陈办事工东西止听杂胆踏勉除综言纵
    一旦假倘万设毫疑竟根丝
    """,
)
