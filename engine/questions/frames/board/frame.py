"""What the frames about the player's board share."""

from ...query import Want
from ...senses import NONE
from ...senses import Sense as S
from ..frame import Frame, frame

MINE = S.ME | S.SHOULD | S.HERE | S.BOARD | S.BENCH
AS_SHOWN = S.A_STAR | S.AN_HP  # any answer takes these from the board
TOLD = S.A_BUDGET | S.A_STAGE | S.A_STREAK | S.HP | S.LOSE | S.LEAST  # the board's figures, said again
SPENDING = S.ROLL | S.LEVEL | S.SAVE | S.XP
LEAD = S.CARRY | S.TANK
GIVING = S.ITEM | S.BUILD | S.MAKE | S.RECIPE | S.COMPONENT | S.UNIT | S.HOLDER | S.POSITION | S.DO | S.SAVE
IN_TURN = S.NEXT | S.FIRST


def board_frame(want: Want, *needs: S, allows: S = NONE, unless: S = NONE) -> Frame:
    return frame(want, S.A_BOARD, *needs, allows=allows | S.BOARD | AS_SHOWN, unless=unless)
