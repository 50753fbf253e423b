"""Why a step or an edit cannot be made."""

from ..errors import Refusal
from ..game.gameset import GameSet, Lang
from ..game.steps import IllegalStep, Reason
from .voice import Phrase

_REASONS: dict[Reason, Phrase] = {
    "no_gold": Phrase("You do not have the gold for that.", "金币不够。"),
    "not_in_shop": Phrase("{unit} is not in the shop.", "商店里没有{unit}。"),
    "bench_full": Phrase("The bench is full.", "备战席已满。"),
    "board_full": Phrase("Your level has no slot for {unit}.", "人口已满，上不了{unit}。"),
    "not_owned": Phrase("{unit} is not on the board or the bench.", "场上和备战席都没有{unit}。"),
    "not_fielded": Phrase("{unit} is not on the board.", "{unit}不在场上。"),
    "not_benched": Phrase("{unit} is not on the bench.", "{unit}不在备战席。"),
    "no_parts": Phrase("{item} is not loose, and your components do not make it.", "没有{item}，现有散件也合不出来。"),
    "top_level": Phrase("You are at the top level.", "已经是最高等级。"),
    "needs_hex": Phrase("A move needs a row and a column.", "移动需要同时给出行和列。"),
    "excluded": Phrase("{unit} cannot be fielded beside its other form.", "{unit}不能和它的另一形态同时上场。"),
    "summon": Phrase("{unit} is a summon, and stays with its summoner.", "{unit}是召唤物，不能单独卖掉或换下。"),
    "not_a_step": Phrase("That is not a step of the game.", "这不是游戏里的操作。"),
    "no_room": Phrase("{unit} has no room for {item}.", "{unit}没有位置再带{item}了。"),
    "has_trait": Phrase("{unit} already has the trait of {item}.", "{unit}本身就有{item}的羁绊。"),
    "unique": Phrase("{unit} can hold only one {item}.", "{unit}只能带一件{item}。"),
    "second_component": Phrase(
        "{item} does not combine with the component on {unit}.", "{item}和{unit}身上的散件合不出装备。"
    ),
}


def refusal_of(illegal: IllegalStep, game: GameSet, lang: Lang) -> Refusal:
    unit, item = (game.names[lang].get(id, id) for id in (illegal.unit, illegal.item))
    return Refusal("bad_edit", _REASONS[illegal.reason](lang, unit=unit, item=item))
