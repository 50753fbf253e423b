"""What a comp's page says."""

import re

from ..report import Origin, Style
from .voice import Phrase

STYLE_WORDS: dict[Style, re.Pattern[str]] = {
    "reroll": re.compile(r"\b(?:re-?roll(?:s|ing)?|rr|slow ?roll)\b|赌狗?|追三", re.IGNORECASE),
    "fast8": re.compile(r"\bfast[ -]?8\b|速[八8]", re.IGNORECASE),
    "fast9": re.compile(r"\bfast[ -]?9\b|速[九9]|九五", re.IGNORECASE),
}


def styles_in(text: str) -> list[Style]:
    return [style for style, pattern in STYLE_WORDS.items() if pattern.search(text)]


FILLER_WORDS = re.compile(r"\b(?:carry|vertical)\b|主\s?c", re.IGNORECASE)
NO_SUCH_COMP = Phrase(
    'No comp in {where} fits "{name}". Try the name of its carry; `hexcoach comps` lists them all.',
    "{where}里没有符合“{name}”的阵容。可以试试主 C 的名字，或用 `hexcoach comps` 查看全部阵容。",
)

# The usual tempo, by the level at which a comp rolls.
TEMPO = {
    5: Phrase(
        "Reroll: buy no XP, and save to 50 gold. From 3-1, roll what you have above 50 for three-star {units}.",
        "追三：不买经验，先存到 50 金币。从 3-1 起卡 50 利息慢 D，追三星{units}。",
    ),
    6: Phrase(
        "Reroll: reach level 6 at 3-2, and stay there. Roll what you have above 50 gold for three-star {units}.",
        "追三：3-2 升 6 级并停在 6 级，卡 50 利息慢 D，追三星{units}。",
    ),
    7: Phrase(
        "Reroll: reach level 6 at 3-2 and 7 by 4-1, and stay there. Roll what you have above 50 gold for three-star "
        "{units}.",
        "追三：3-2 升 6 级，最迟 4-1 升 7 级并停在 7 级，卡 50 利息慢 D，追三星{units}。",
    ),
    8: Phrase(
        "Fast 8: play your strongest board and save. Reach level 6 at 3-2, 7 at 3-5 and 8 at about 4-2, then roll for "
        "two-star {units}.",
        "速八：前期上最强战力并存钱。3-2 升 6，3-5 升 7，4-2 左右升 8，然后 D 出二星{units}。",
    ),
    9: Phrase(
        "Fast 9, from high HP or gold: reach level 8 at about 4-2, and roll only until you stop losing badly. Reach 9 "
        "in stage 5, then roll for {units}.",
        "速九，适合血量高或经济好的局：4-2 左右升 8，只 D 到能稳住血量。第 5 阶段升 9，再 D {units}。",
    ),
}
THEN_LEVEL = Phrase("Then level up to fit all {size} slots of the board.", "之后再升级，补满 {size} 个人口。")
THIRD_STAR_COST = Phrase(
    "At level {level}, taking {unit} from two stars to three costs about {gold:.0f} gold if no one else holds any.",
    "没有同行时，在 {level} 级把{unit}从二星追到三星平均约需 {gold:.0f} 金币。",
)
SECOND_STAR_COST = Phrase(
    "At level {level}, finding three copies of {unit} costs about {gold:.0f} gold if no one else holds any.",
    "没有同行时，在 {level} 级 D 出三张{unit}平均约需 {gold:.0f} 金币。",
)

CONTEST_HURTS = Phrase(
    "It is contested in {share:.0%} of its games, and then finishes {gap:.2f} places worse (±{margin:.2f}).",
    "{share:.0%} 的对局里有同行，此时平均名次差 {gap:.2f}（±{margin:.2f}）。",
)
CONTEST_HELPS = Phrase(
    "It is contested in {share:.0%} of its games, and has finished {gap:.2f} places better in those (±{margin:.2f}).",
    "{share:.0%} 的对局里有同行，这些对局的平均名次反而好 {gap:.2f}（±{margin:.2f}）。",
)
CONTEST_UNCLEAR = Phrase(
    "It is contested in {share:.0%} of its games. Any effect of that is within chance (±{margin:.2f} places).",
    "{share:.0%} 的对局里有同行，名次差异在误差范围内（±{margin:.2f}）。",
)
RISING = Phrase(
    "From {before} to {after}, its average place got {gap:.2f} better (±{margin:.2f}).",
    "从 {before} 到 {after}，平均名次变好了 {gap:.2f}（±{margin:.2f}）。",
)
FALLING = Phrase(
    "From {before} to {after}, its average place got {gap:.2f} worse (±{margin:.2f}).",
    "从 {before} 到 {after}，平均名次变差了 {gap:.2f}（±{margin:.2f}）。",
)
STEADY = Phrase(
    "From {before} to {after}, any change in its average place is within chance (±{margin:.2f}).",
    "从 {before} 到 {after}，平均名次的变化在误差范围内（±{margin:.2f}）。",
)
WEEK = Phrase("the week of {monday}", "{monday} 当周")

NOT_THE_CARRY = Phrase(
    "This is the closest comp to what you named, which is not its main carry or trait.",
    "你输入的不是这套阵容的主 C 或主羁绊，这只是最接近的一套。",
)
UNMEASURED: dict[Origin, Phrase] = {
    "matches": Phrase(
        "It has too few games for figures on its units, builds and rivals.", "对局太少，暂无弈子、出装和同行的数据。"
    ),
    "listed": Phrase(
        "This comp and its record are from {source}. No matches here measure its units, builds, rivals or trend.",
        "这套阵容及其战绩来自 {source}。本地没有对局可以统计它的弈子、出装、同行和走势。",
    ),
    "guide": Phrase(
        "This comp is from your guide, {source}. No matches here measure it.",
        "这套阵容来自你的攻略 {source}，本地没有对局可以统计它。",
    ),
    "made_up": Phrase(
        "hexcoach made this comp up from traits and roles. No matches show that it works.",
        "这套阵容由 hexcoach 按羁绊和定位推算，没有对局验证。",
    ),
}
FIGURES_OF = Phrase("The figures are those of all {comp} boards.", "数据取自全部“{comp}”阵容。")
ITEMS_OF_ALL_PATCHES = Phrase(
    "Items and builds are counted over all patches, as the newest has too few boards that show them.",
    "最新版本带装备信息的对局太少，装备和出装按全部版本统计。",
)
ITEMS_OF_PATCH = Phrase("Items and builds are counted on patch {patch}.", "装备和出装按 {patch} 版本统计。")
UNMEASURED_BUILDS = Phrase("A build without figures has too few games to measure.", "没有数据的出装是因为对局太少。")
NO_RIVALS = Phrase("Too few whole lobbies show how it does when contested.", "完整的对局太少，暂无同行数据。")
NO_TREND = Phrase("A trend needs its games from two patches or two weeks.", "需要两个版本或两周的对局才能看出走势。")
WORKED_OUT = Phrase(
    "The timing is the usual one for this style. The early boards, item holders and the layout are hexcoach's "
    "suggestions, as matches record only final units and items.",
    "节奏为这类玩法的常规节奏。对局只记录最终的弈子和装备，过渡阵容、装备打工人选和站位是 hexcoach 的建议。",
)
FILLED_IN = Phrase(
    "Where the source is silent, the timing, early boards, items, holders, emblems and layout are hexcoach's "
    "suggestions.",
    "来源没有写明的节奏、过渡阵容、装备、打工人选、纹章和站位，均为 hexcoach 的建议。",
)
