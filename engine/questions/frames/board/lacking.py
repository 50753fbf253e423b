"""Without a board, these questions are told that they need one."""

from ...senses import Sense as S
from ..frame import UNITS, frame
from .frame import LEAD

NEEDING_A_BOARD = (
    frame("board_sell", S.SELL, S.ME | S.SHOULD | S.UNIT, allows=S.BOARD | S.BENCH | UNITS | S.TWO_SIDES | S.SAVE),
    frame("board_buy", S.BUY, S.ME | S.SHOULD, allows=S.BOARD | S.UNIT | S.SHOP | UNITS | S.TWO_SIDES),
    frame("board_strength", S.BOARD, S.ME | S.HERE, S.GOOD | S.BAD | S.RECORD, unless=S.WHAT | S.PLAY),
    frame("board_plan", S.DO | S.GUIDE | S.NEXT | S.BOARD, S.ME | S.SHOULD | S.HERE, allows=S.ROUND, unless=S.GOOD),
    frame("board_layout", S.POSITION, S.ME | S.SHOULD | S.HERE | S.HOW, allows=S.BOARD | S.UNIT | S.DETAIL | LEAD),
)  # fmt: skip
