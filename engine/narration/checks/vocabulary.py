"""Words that look like names and are not, and names that no pack holds but models remember."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Names that are also everyday words. These count only where the sentence treats them as names.
ORDINARY = _words("""
    anomaly ascendant assassin aurora avatar bard baron bastion bodyguard brand brawler briar bruiser bulwark
    challenger classical commander country defender duelist elder encore eternal fizz fortune graves guardian herald
    heroic hunter immortal invoker jinx karma mage manager mech pantheon pebbles poppy primal prodigy protector rival
    riven rock rogue rumble sentinel shepherd singed sniper strategist talon twitch vanguard vex void warden
    法师 护卫 主宰 天才 猎人 宿敌 召唤师 挑战者 救世主 真实伤害 非主流 斗士 枪手 刺客 决斗大师 圣盾使
    守护者
""")
# Nicknames that nearly always mean something else in prose.
NEVER_NAMES = _words("""
    choosetrait
    选择羁绊 卡牌 武器 时光 宝石 先锋 自然 光辉 天使 机器人 正义 索尔 炼金
""")
# Phrases that hold a name by accident.
IDIOMS = re.compile(
    r"\b(?:Challenger|Master|Grandmaster)(?=[ -](?:and |or )?(?:player|game|match|lobb|rank|elo|data|tier|Grandm))"
    r"|[容轻交不极较更最简难贸]易|易(?=[被于受伤碎遭暴])|[谨不审]慎|慎(?=[重选]|用[^来])|[灰余]烬|[打抢浩一此在洗]劫|劫[难后持]"
    r"|寒冰(?=之[^前后]|护[手甲]|战士|法师|羁绊|纹章)"
)
# What coaches capitalise in the middle of a sentence without naming anything.
CAPITALISED = _words("""
    ability ad aoe ap april armor armour artifact attack augment augments august back backline bench bis board burn
    carousel carries carry cc challenger column comp component cost crit critical damage december diamond dps early
    economy emblem euw fast february front frontline game gold grandmaster grievous health hp i interest item items
    january july june kr krugs late left level line loss lv lvl magic main mana march master may mid mr na next
    november october ok omnivamp option patch plan planner positioning power pve pvp radiant raptors reroll resist
    resistance right riot roll round row september set shop shred slow speed stage star stars streak strike sunder
    tactics tank tanks team teamfight tft tier top trait traits win wolves wound wounds xp
""")
# Words that may open a sentence as its bare subject, or describe a trait.
EVERYDAY = _words("""
    a add advice all an another any anyone auto balance bank base best better both build burst buy cap cash caution
    chance class control core current data defense defence depth discipline each econ either else evidence extra field
    find first five flex focus four fourth get give goal greed half he here how hit hold it keep key last least let life
    little lobby luck mine missing momentum money more most move much neither new nine none now offense one only order
    origin other pair pick pivot place play pressure priority progress put recovery rest risk safety same save second
    sell seven she six slam so some space spare strategy strength strong success such sustain swap tempo ten that the
    their them there these they third this those three time today two unique upgrade use value variance verdict we what
    whatever where which whichever who why you your yours
    afterward again ahead also besides even however instead later meanwhile otherwise overall plus still then therefore
""")
# Chinese has no capitals, but the game's names draw on characters that advice has little use for.
TRANSLITERATING = (
    "阿埃艾奥巴芭贝彼伯勃戴黛丹德登迪蒂杜俄厄恩尔菲芬弗芙佛戈哈赫霍吉迦嘉贾杰凯坎柯科寇库奎莱兰朗勒雷蕾莉丽琳林隆卢鲁露伦"
    "罗萝洛玛迈曼梅蒙米缪摩莫姆穆娜纳奈妮尼涅诺努欧帕潘佩琪乔琼瑞萨塞赛桑瑟森莎沙斯丝苏索塔泰缇托瓦薇韦沃乌希锡夏辛雅亚娅"
    "耶伊尤泽扎兹茨佐卓茜"
)
ALSO_TRANSLITERATING = "安比波达多法费海加基卡克拉利里马密普奇切提图威维西修因依特布格坦温爱劳"
FANCIFUL = (
    "霜焰炎烈辰龙魂圣幽冥暗夜曜晶凤凰狼虎鹰蛇兽妖鬼仙皇帝霆霄渊穹岚潮雪冰寒熔翼羽棘荆莲翠碧苍赤绯紫银玄幻咒诅巫邪朽永恒"
    "晓曦暮陨湮噬嗜狱殿骸亡誓裁骑侠盗刃剑杖弓弩斧锤矛戟镰铠盔袍壁垒"
)
ALSO_FANCIFUL = (
    "星光血火风神魔灵天铁钢金影月日雷电毒海山岩石森木云雾虚空秘奥元梦狂怒王战猎守使者士之界械机锋刀枪盾甲冠巨破灭"
)
EVERYDAY_CHINESE = re.compile(
    r"\d ?星|[升追高低满]星|星级|影响|灵活|风[险格向]|神装|魔[抗法]|光环|血[量线]|[掉保回残满吸扣]血|火力|集火"
    r"|金币|[作对备实近团]战"
    r"|战[力斗术略]|[或后前两]者|使用|即使|[时随]机|机[会制]|护[甲盾]|破[甲盾坏]|突破|[挡补]刀|空[间位缺]"
    r"|之[前后间内外一类急战]"
    r"|永远|滚雪球|雪上加霜|[强激猛]烈|巨大|防守|天胡|[锋]线|暗示"
)

RETIRED_UNITS = _words("""
    Akshan Brand Heimerdinger Hwei Irelia Jayce Kassadin Kled Naafiri Nilah Nocturne Quinn Sevika Shaco Silco Smolder
    Trundle Twitch Udyr Vander Velkoz Alistar Amumu Camille Cassiopeia Elise Evelynn Hecarim Ivern Janna Karthus
    Katarina Kayle Kayn Khazix LeeSin Lillia Malphite Olaf Rakan Rell Renata Rengar Sivir Soraka Syndra Taliyah Varus
    Vladimir Yuumi Zac Zeri Zyra
    阿利斯塔 阿木木 卡蜜尔 卡西奥佩娅 伊莉丝 伊芙琳 赫卡里姆 艾翁 迦娜 卡尔萨斯 卡特琳娜 凯尔 凯隐 卡兹克 李青 莉莉娅
    墨菲特 奥拉夫 芮尔 烈娜塔 雷恩加尔 希维尔 索拉卡 辛德拉 塔莉垭 韦鲁斯 弗拉基米尔 扎克 泽丽 婕拉 彗
    盲僧 螳螂 狮子狗 石头人 牛头 风女 寡妇 人马 死歌 吸血鬼 蛇女 蜘蛛 青钢影 岩雀 轮子妈 奶妈 老鼠 巨魔 大眼 卡特
    阿克尚 布兰德 黑默丁格 艾瑞莉娅 杰斯 卡萨丁 克烈 纳亚菲利 尼菈 魔腾 奎因 萨科 希尔科 斯莫德 特朗德尔
    图奇 乌迪尔 维克兹 范德尔 塞薇卡 刀妹 火男 小丑 大头 梦魇
""")
RETIRED_TRAITS = _words("""
    Academy Altruist Ambusher Artillerist Assassin Astral BattleAcademia Behemoth BlackRose Blademaster Cannoneer
    Cavalier Chembaron Chemtech Chrono Conqueror Cultist Cybernetic Dawnbringer Dazzler Divine Dominator Dragonlord
    Dryad Duelist Dynamo Edgelord Eldritch Empyrean Enforcer Exalted Exotech Faerie Fated Firelight Fortune Frost
    Ghostly Glacial GoldenOx Guardian Guild Heavenly Hellion Honeymancy Infiltrator Inkshadow Innovator Legionnaire
    Mage Mirage Mosher Multistriker Mutant Mystic Mythic Nightbringer Ninja Phantom Porcelain Portal Preserver
    Protector Punk Pyro Ragewing Reaper Rebel Revenant Sage Scholar Scrap Shapeshifter Sharpshooter Shimmerscale
    Skirmisher Socialite Sorcerer SoulFighter Spellslinger StarGuardian Storyweaver Strategist StreetDemon Sugarcraft
    Superfan Swiftshot Syndicate Techie Twinshot Umbral Underground Vandal Visionary Warlord Watcher Witchcraft
    刺客 决斗大师 星之守护者 战斗学院 黑色玫瑰 炼金男爵 炼金科技 执法官 极客 天龙 山海绘卷 青花瓷 墨之影
    剪纸仙灵 吉星 福星 福牛守护者 街头恶魔 源计划 辛迪加 斗魂战士 换形师 圣盾使 守护者 黎明使者 黑夜使者
    小恶魔 腥红之月 天将 幽魂 夜幽 擎天卫 圣贤 武仙子 秘术师 神射手 忍者 极地 时间学派 次元术士 咖啡甜心
    诅咒女巫 魔神使者 炎魔 金鳞龙 怒翼龙 玉龙 幻镜龙 发明家 白魔法师 社交名流 地下魔盗团 赛博老大 超频战士
    高级工程师 超级粉丝 学者 机械师 格斗家 剑士 游骑兵 贵族 帝国 浪人 星灵 银河魔装机神 破法战士 异变者 约德尔大王
    掠食者 大元素使 天神 玉剑仙 战神 三国猛将 灵魂莲华明昼 宗师 神盾战士 重骑兵 复生亡魂
""")
RETIRED_ITEMS = _words("""
    ChaliceOfPower FrozenHeart GuardianAngel LocketOfTheIronSolari RunaansHurricane ShroudOfStillness ZekesHerald
    Zephyr ZzRotPortal Thornmail FrozenMallet LudensEcho RapidFirecannon RodOfAges TrinityForce BlackCleaver
    BansheesVeil PhantomDancer SwordOfTheDivine ForceOfNature RanduinsOmen LiandrysTorment
    卢登的回声 荆棘之甲 反伤刺甲 三相之力 黑色切割者 女妖面纱 幻影之舞 时光之杖 兰顿之兆 疾射火炮
    卢安娜的飓风 守护天使 冰霜之心 钢铁烈阳之匣 基克的先驱 兹若特传送门 静止法衣 能量圣杯 灵风
""")
