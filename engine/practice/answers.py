"""What clients are told of practice. Plain structs, so that they can import them cheaply."""

from typing import Literal

from msgspec import Struct

from ..game.board import Board, Edit
from ..report import ReportTrait

MAX_SEED = 999_999_999

Action = Literal["history", "start", "show", "watch", "play", "hint", "end", "go_on", "replay", "delete"]
Drill = Literal["game", "opener", "reroll", "rolldown", "low_hp", "nine"]
Start = Literal[Drill, "board", "replay"]
Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
MistakeKind = Literal[
    "fielding", "items", "missed_buy", "selling", "interest", "choice",
    "late_level", "early_level", "over_rolling", "under_rolling",
]  # fmt: skip


class CoachLine(Struct, frozen=True):
    """What the coach would do."""

    steps: list[Edit]  # in order; they can be sent with `play`
    words: list[str]  # the same in a few sentences


class Mistake(Struct, frozen=True, kw_only=True):
    """One kind of mistake, summed over a turn, a game or several games."""

    kind: MistakeKind  # its code
    name: str  # the kind in words
    advice: str  # how to avoid it
    loss: float  # in expected places
    turns: int  # in how many it was made
    games: int  # the same for games


class ShopReview(Struct, frozen=True, kw_only=True):
    """One decision: all that the player did from seeing a shop until the next reroll or the end of the turn."""

    number: int  # of rerolls before it in the turn
    board: Board  # as it stood when the shop was dealt
    played: str  # what the player did, in words
    coach: CoachLine  # from the same board
    loss: float  # in expected places, against the coach's line


class GradedTurn(Struct, frozen=True, kw_only=True):
    """A turn that has been played."""

    stage: str  # as in "3-2"
    place: float  # the final place to expect once it was played, before its fight
    loss: float  # in expected places, over all its shops
    grade: Grade  # the loss in a word
    hinted: bool  # whether the player asked for a hint


class TurnReview(GradedTurn, frozen=True, kw_only=True):
    """A turn that has been played, beside the coach's line. It can be played again."""

    shops: list[ShopReview]  # the costliest few in order, or the first if none cost anything
    mistakes: list[Mistake]  # the costliest first


class RivalSeat(Struct, frozen=True, kw_only=True):
    """A scripted player."""

    board: Board  # without its gold, XP and shop
    place: int | None  # null while it is still in the game


class GameSummary(Struct, frozen=True, kw_only=True):
    """A practice game in a list."""

    id: int  # send it as `game`
    set: int  # the set's number
    start: Start  # a drill, or "board" or "replay"
    seed: int  # with the same set and drill, it deals the same game
    stage: str  # the round being played, or the last one
    turns: int  # how many have been played
    loss: float  # in expected places, over those turns
    over: bool  # whether the game or the drill has ended; without a `place`, it can go on
    place: int | None  # the player's final place


class PracticeGame(GameSummary, frozen=True, kw_only=True):
    """A practice game as it stands. The turn being played shows no grade."""

    version: int  # counts its changes
    task: str  # what the player is asked to do
    caveat: str  # what the fights leave out; show it
    board: Board  # the player's
    shop: list[str | None]  # unit ids by slot; null where one was bought
    owned: dict[str, int]  # copies of each unit, on the board and the bench
    traits: list[ReportTrait]  # as in a report
    slots_used: int  # on the board
    slots: int  # that the board has
    xp_to_level: int | None  # the XP at which the next level comes; null at the top
    income: int  # what the next round pays on this gold and streak, without a win or loot
    rivals: list[RivalSeat]  # the other seven
    fight: str  # how the last round's went; empty if it had none
    hint: CoachLine | None  # after `hint`, until the next step
    rounds: list[GradedTurn]  # every turn so far
    last: TurnReview | None  # the turn before this one
    costliest: list[TurnReview]  # up to three, the worst first
    mistakes: list[Mistake]  # of the whole game, the costliest first
    first_loss: float | None  # in a replay, what the turn cost the first time


class DrillInfo(Struct, frozen=True):
    """A way to start."""

    drill: Drill  # send it as `drill`
    name: str  # for a menu
    task: str  # what the player is asked to do


class PracticeHistory(Struct, frozen=True, kw_only=True):
    """What there is to play, and what has been played."""

    drills: list[DrillInfo]  # the whole game first
    caveat: str  # what the fights leave out; show it
    games: list[GameSummary]  # the last played first
    habits: list[Mistake]  # made in more than one of the last games, the costliest first
    habit_games: int  # how many games those are
