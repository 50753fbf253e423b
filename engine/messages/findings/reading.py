"""What the board reader says."""

from collections.abc import Sequence

from ...game.board import Span
from ...game.gameset import Lang
from ..punctuation import LIST_COMMA
from ..voice import Phrase, Rule

UNKNOWN_UNIT = Rule(
    "unknown-unit",
    "warning",
    Phrase(
        '{place}"{name}" is not a unit in Set {set}, so it is left out.{hint}',
        "{place}S{set} 没有名为“{name}”的弈子，已略过。{hint}",
    ),
    Phrase(
        "A guess could turn the advice to a board that you do not have. Correct the name, or add it as a nickname.",
        "随便猜一个名字，建议就可能针对另一套阵容。请改正名字，或把它添加为昵称。",
    ),
    "set 16\nKindrd 2\nSwain 2",
    topic="reading",
)
UNKNOWN_ITEM = Rule(
    "unknown-item",
    "warning",
    Phrase(
        '{place}"{name}" is not an item in Set {set}, so it is left out.{hint}',
        "{place}S{set} 没有名为“{name}”的装备，已略过。{hint}",
    ),
    Phrase(
        "Item advice counts only the items that it knows. Correct the name, or add it as a nickname.",
        "装备建议只统计认得的装备。请改正名字，或把它添加为昵称。",
    ),
    "set 16\nKindred 2 Infinity Egde",
    topic="reading",
)
UNKNOWN_TRAIT = Rule(
    "unknown-trait",
    "warning",
    Phrase(
        '{place}"{name}" is not a trait in Set {set}, so it is left out.{hint}',
        "{place}S{set} 没有名为“{name}”的羁绊，已略过。{hint}",
    ),
    Phrase("A bonus counts only toward a trait of this set.", "额外羁绊只能加在本赛季的羁绊上。"),
    "set 16\nKindred 2\nbonus Noxos +1",
    topic="reading",
)
AMBIGUOUS_NAME = Rule(
    "ambiguous-name",
    "warning",
    Phrase('{place}"{name}" could be {choices}. Say which.', "{place}“{name}”可能是{choices}，请写明是哪一个。"),
    Phrase(
        "A short name that fits two things is left out until you pick one.",
        "一个简称对应多个名字时，在你选定之前不会计入。",
    ),
    "set 16\nKindred 2 emblem",
    topic="reading",
)
UNKNOWN_FORM = Rule(
    "unknown-form",
    "warning",
    Phrase('{place}{unit} has no form "{name}".{hint}', "{place}{unit}没有“{name}”这个形态。{hint}"),
    Phrase(
        "A few units transform or pick a trait, and that changes what they count for.",
        "少数弈子可以变形或自选羁绊，这会改变羁绊的计数。",
    ),
    '{"set": 17, "units": [{"id": "Miss Fortune", "form": "Sniper"}]}',
    topic="reading",
)
UNREAD = Rule(
    "unread",
    "warning",
    Phrase('{place}"{name}" is left out: {reason}.', "{place}已略过“{name}”：{reason}。"),
    Phrase(
        "A value that is out of range, given twice or tied to nothing is treated as unknown.",
        "超出范围、前后矛盾或不知道属于谁的数值，一律按未知处理。",
    ),
    "set 16\nlevel 80\nKindred 2",
    topic="reading",
)
IGNORED = Rule(
    "ignored",
    "info",
    Phrase("{place}Not read: {names}.", "{place}未读取：{names}。"),
    Phrase(
        "These fields or columns say nothing that a board holds, or go by a name that hexcoach does not know.",
        "这些字段或列不属于阵容的内容，或者用了 hexcoach 不认识的名称。",
    ),
    "set 16\nChampion | Cost\nKindred | 5",
    topic="reading",
)
NOT_A_GRID = Rule(
    "not-a-grid",
    "warning",
    Phrase(
        "{place}This grid is not 4 rows of 7 hexes, so its units count as not placed.",
        "{place}这个表格不是 4 行 7 列，其中的弈子按未摆放处理。",
    ),
    Phrase("With a row missing, it is not clear which row is which.", "缺了行，就无法确定每一行是第几排。"),
    "set 16\n| | Swain | | | | | |\n| | | | | | | Kindred |",
    topic="reading",
)
PROSE = Rule(
    "prose",
    "warning",
    Phrase(
        "{place}This line reads as a sentence, so only its names and values are taken. Left out: {words}.",
        "{place}这一行像是句子，只读取了其中的名字和数值。已略过：{words}。",
    ),
    Phrase(
        "hexcoach does not understand sentences: every unit that one names is fielded, once. Check the board.",
        "hexcoach 不理解句意：句中提到的每个弈子都按上场一个计算。请核对阵容。",
    ),
    "set 16\nThis is a good game for Kindred",
    topic="reading",
)
SAME_UNIT = Rule(
    "same-unit",
    "info",
    Phrase(
        '{place}{unit} is named again, and is read as the same unit. For a second copy, write "x1" after the name.',
        "{place}{unit}再次出现，按同一个弈子处理。如果是第二个，请在名字后面写“x1”。",
    ),
    Phrase("Guides list a team first, and then each unit's items.", "攻略通常先列出阵容，再写每个弈子的装备。"),
    "set 16\nKindred\nSwain\nKindred ie",
    topic="reading",
)
ITEMS_TAKEN_AS_LOOSE = Rule(
    "items-taken-as-loose",
    "hint",
    Phrase("{place}No unit is on this line, so its items count as loose.", "{place}这一行没有弈子，装备按未使用处理。"),
    Phrase(
        'Write held items after their holder, and loose ones after "items".',
        "弈子身上的装备写在弈子后面，未使用的装备写在“装备”后面。",
    ),
    "set 16\nKindred 2\nbow, rod",
    topic="reading",
)
SET_ASSUMED = Rule(
    "set-assumed",
    "info",
    Phrase(
        'Read as Set {set}, the newest that fits. These names also fit Set {others}: write "set {other}" for that.',
        "已按符合条件的最新赛季 S{set} 解读。这些名字也符合 S{others}，如需切换请写上“赛季 {other}”。",
    ),
    Phrase(
        "Champions come back in later sets with other costs and traits, so names alone may not settle the set.",
        "同一个英雄会以不同的费用和羁绊出现在多个赛季，只看名字不一定能确定赛季。",
    ),
    "Ahri 2\nLeona 2",
    topic="reading",
)
FORM_ASSUMED = Rule(
    "form-assumed",
    "info",
    Phrase(
        'Counted {units} as {form}, since the level leaves slots for it. If not, write "base" after the name.',
        "按等级还有空位，所以把{units}按{form}状态计算。如果不是，请在名字后面写上“原形”。",
    ),
    Phrase(
        "Match data does not say who is transformed, but a transformed unit takes a second slot.",
        "对局数据不记录谁变了形，但变形后的弈子会多占一个位置。",
    ),
    "set 17\nlevel 3\nUrgot 2\nGragas 2",
    topic="reading",
)
TRAIT_ASSUMED = Rule(
    "trait-assumed",
    "info",
    Phrase(
        "Counted {unit} as {form}, the one choice that gains a tier. If not, write the chosen trait after the name.",
        "{unit}按{form}计算，因为只有这个选择能提升羁绊档位。如果不是，请在名字后面写上所选的羁绊。",
    ),
    Phrase("This unit picks a trait, and the board does not say which.", "这个弈子可以自选羁绊，但阵容里没有写明。"),
    "set 17\nMiss Fortune 2\nZoe 2",
    topic="reading",
)
TRAIT_NOT_CHOSEN = Rule(
    "trait-not-chosen",
    "hint",
    Phrase(
        "{unit} picks a trait, which is not counted until you write it after the name: {choices}.",
        "{unit}可以自选羁绊，在名字后面写明才会计入：{choices}。",
    ),
    Phrase("This unit picks a trait, and the board does not say which.", "这个弈子可以自选羁绊，但阵容里没有写明。"),
    "set 17\nMiss Fortune 2\nGnar 2",
    topic="reading",
)
SEAT_ASSUMED = Rule(
    "seat-assumed",
    "info",
    Phrase(
        "This is a whole match: the advice is for the board in place {seat}, against the others. "
        "For another player, use `hexcoach review`.",
        "这是一整局对局：建议针对第 {seat} 名的阵容，其他人作为对手。想看别的玩家，请用 `hexcoach review`。",
    ),
    Phrase("A match holds eight boards, and a report is about one.", "一局对局有八套阵容，而一份报告只针对一套。"),
    topic="reading",
)
SHARED_HEX = Rule(
    "shared-hex",
    "warning",
    Phrase(
        "{place}{unit} is on the same hex as {other}, so it counts as not placed.",
        "{place}{unit}和{other}在同一格，{unit}按未摆放处理。",
    ),
    Phrase("A hex holds one unit.", "一个格子只能站一个弈子。"),
    "set 16\nKindred @3,0\nSwain @3,0",
    topic="reading",
)
UNIQUE_TWICE = Rule(
    "unique-twice",
    "warning",
    Phrase("{place}{unit} cannot hold {item} twice.", "{place}{unit}不能带两件{item}。"),
    Phrase(
        "Most items stack, but a unit holds at most one of a unique item.",
        "大多数装备可以重复佩戴，但唯一装备每个弈子只能带一件。",
    ),
    "set 16\nKindred 2 Void Emblem, Void Emblem",
    topic="reading",
)
TOO_MANY_ITEMS = Rule(
    "too-many-items",
    "info",
    Phrase(
        "{place}{unit} is listed with {count} items, and a unit has room for 3.",
        "{place}{unit}身上写了 {count} 件装备，而一个弈子只有 3 个装备栏。",
    ),
    Phrase(
        "A few effects grant a fourth item, so all are counted. More often one belongs to another unit.",
        "少数效果会给第四件装备，所以全部计入；但更常见的情况是写错了佩戴者。",
    ),
    "set 16\nKindred 2 ie, lw, guinsoo, kraken",
    topic="reading",
)
EXCLUSIVE_UNITS = Rule(
    "exclusive-units",
    "warning",
    Phrase("{place}{unit} and {other} cannot be in one team.", "{place}{unit}和{other}不能同时拥有。"),
    Phrase("Unlocking one of them locks the other for the game.", "解锁其中一个之后，另一个整局都无法解锁。"),
    "set 19\nKDA Akali\nTrue Damage Akali",
    topic="reading",
)
UNMERGED_COPIES = Rule(
    "unmerged-copies",
    "warning",
    Phrase(
        "{place}Three {star}-star {unit} make one {merged}-star. Until you write that, they count as three units.",
        "{place}三个 {star} 星{unit}会合成一个 {merged} 星。请按合成后的写，否则会分开计算。",
    ),
    Phrase(
        "The game merges three equal copies by itself, at the latest when the fight ends.",
        "三个相同的弈子会自动合成，最迟在战斗结束时。",
    ),
    "set 16\nJhin 1\nbench Jhin, Jhin",
    topic="reading",
)

PLACE = Phrase("Line {line}, column {column}: ", "第 {line} 行第 {column} 列：")
DID_YOU_MEAN = Phrase(" Did you mean {choices}?", "你是不是想写{choices}？")
IN_OTHER_SETS = Phrase(" It is in Set {sets}.", "它属于 S{sets}。")
HAS_NO_EMBLEM = Phrase(" {trait} has no emblem.", "{trait}没有纹章。")
IS_AN_ITEM = Phrase(" It is an item.", "这是一件装备。")
IS_A_UNIT = Phrase(" It is a unit.", "这是一个弈子。")
IS_A_TRAIT = Phrase(" It is a trait.", "这是一个羁绊。")
QUOTED = Phrase('"{text}"', "“{text}”")
OR = Phrase(" or ", "或")
WRITTEN_STARS = Phrase("{count}", "{count}星")
WRITTEN_WINS = Phrase("streak {count}", "连胜 {count}")
WRITTEN_LOSSES = Phrase("streak -{count}", "连败 {count}")
WRITE = Phrase("Write {name}", "改为{name}")

OUT_OF_RANGE = Phrase("{field} goes from {low} to {high}", "{field}的范围是 {low} 到 {high}")
GIVEN_TWICE = Phrase("{field} is already {value}", "{field}已经写了 {value}")
NO_VALUE = Phrase("it needs a number", "后面缺少数字")
NOT_WHOLE = Phrase("it needs a whole number", "这里需要整数")
AT_MOST_HELD = Phrase("at most {most} items are read on one unit", "每个弈子最多读取 {most} 件装备")
KEY_TWICE = Phrase("`{key}` is given twice, with different values", "`{key}` 写了两次，而且值不同")
NO_OWNER = Phrase("it is not clear what it belongs to", "看不出它属于哪个弈子或哪一项")
LEVEL_OR_STARS = Phrase(
    "for stars write the number alone; put your own level on another line",
    "星级只写数字；玩家等级请另起一行",
)
NOT_A_STAGE = Phrase("a stage is written like 4-2", "阶段的写法是 4-2")
NOT_A_HEX = Phrase(
    "a hex is written @row,column, with rows 0 (front) to 3 and columns 0 to 6",
    "站位的写法是 @行,列，行从 0（最前排）到 3，列从 0 到 6",
)
NOT_A_NAME = Phrase("it is not a unit, an item or a keyword", "这不是弈子、装备或关键词")
MISSPELT_KEYWORD = Phrase('it may be meant for "{word}"', "可能是想写“{word}”")
NO_SUCH_FIELD = Phrase("a board has no such field", "阵容里没有这个字段")
NO_SUCH_CODE = Phrase("no known unit has the planner number {number}", "没有已知弈子的规划器编号是 {number}")
FIELDS = {
    "set": Phrase("the set", "赛季"),
    "stage": Phrase("the stage", "阶段"),
    "level": Phrase("the level", "等级"),
    "xp": Phrase("XP", "经验"),
    "gold": Phrase("gold", "金币"),
    "hp": Phrase("HP", "血量"),
    "streak": Phrase("a streak", "连胜连败"),
    "star": Phrase("the star level", "星级"),
    "row": Phrase("the row", "行"),
    "col": Phrase("the column", "列"),
    "copies": Phrase("the number of copies", "数量"),
    "form": Phrase("the form", "形态"),
    "name": Phrase("the name", "名字"),
    "target": Phrase("the target", "目标阵容"),
    "bonus_traits": Phrase("a bonus", "额外羁绊"),
}

ANY_SET = Phrase("any known set", "已知的赛季")
ONE_SET = Phrase("Set {set}", "S{set} ")
TO_IS_NO_BOARD = Phrase(
    "`to` takes the board to become, and none could be read in it. Without `to`, the reply has this one in every form.",
    "`to` 应该是要改成的阵容，但没能从中读出阵容。不传 `to` 时，返回结果里已经包含当前阵容的各种格式。",
)
NO_SUCH_UNIT = Phrase('"{name}" is not a unit in {where}.{hint}', "{where}里没有名为“{name}”的弈子。{hint}")
UNKNOWN_SET = Phrase(
    "There is no data for Set {set}. Known sets: {sets}. `hexcoach update` fetches a new one.",
    "没有 S{set} 的数据。已有的赛季：{sets}。可以用 `hexcoach update` 获取新赛季。",
)
NO_UNITS = Phrase(
    'The board has no units. Write one a line, such as "Ahri 2 Blue Buff".',
    "阵容里没有弈子。每行写一个，例如“阿狸 2星 蓝霸符”。",
)
NOTHING_KNOWN = Phrase("No unit on this board is known. {problems}", "这套阵容里没有认得的弈子。{problems}")
TOO_MANY = Phrase("{place}The board is too big: at most {most} {things}.", "{place}阵容太大：最多 {most} {things}。")
THINGS = {
    "characters": Phrase("characters", "个字符"),
    "words": Phrase("words, not counting comments", "个词（不含注释）"),
    "units": Phrase("units in one list", "个弈子"),
    "items": Phrase("loose items or bonus traits", "件未使用的装备或额外羁绊"),
    "opponents": Phrase("opponents", "个对手"),
}
BAD_JSON = Phrase(
    "{place}The board is not valid JSON. Check its quotes, commas and brackets.",
    "{place}阵容不是有效的 JSON，请检查引号、逗号和括号。",
)
NO_PLANNER_NUMBER = Phrase("This set's data has no planner code for {units}.", "本赛季的数据里没有{units}的阵容码。")
PLANNER_SIZE = Phrase(
    "A planner code holds 1 to {most} different units, and this board fields {count}.",
    "阵容码只能容纳 1 至 {most} 个不同的弈子，而场上有 {count} 个。",
)
BAD_FIELD = Phrase("The board is malformed: {reason}.", "阵容格式有误：{reason}。")
BAD_CODE = Phrase(
    "{place}This is not a whole Team Planner code: one is 02, then 30 hex digits, then TFTSet and the set's number.",
    "{place}这不是完整的阵容码：应为 02、30 位十六进制数字，再加上 TFTSet 和赛季编号。",
)


def place(span: Span | None, lang: Lang) -> str:
    """Counted from 1, as editors show it."""
    return PLACE(lang, line=span.line + 1, column=span.start + 1) if span else ""


def either(choices: Sequence[str], lang: Lang) -> str:
    return OR(lang).join(filter(None, [LIST_COMMA[lang].join(choices[:-1]), *choices[-1:]]))
