"""One game being played: the player's steps, hints, and the end of each turn."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from ..errors import Refusal
from ..game.board import SHOP_SLOTS, Edit
from ..game.gameset import Lang
from ..game.income import stage_name
from ..game.steps import IllegalStep
from ..game.team import Team
from ..messages import practice as say
from ..messages.illegal_steps import refusal_of
from ..planner.playbook import Playbook
from .answers import CoachLine, Drill
from .grading import judge
from .hints import hinted_turn
from .saved import Progress, SavedFight, SavedGame, SavedRound, SavedShop, SavedTurn, board_of, team_of
from .starts import SETUPS, at_board, at_drill, check_playable
from .table import Table
from .wording import coach_words, player_words

COSTLIEST = 3  # turns of a game, and shops of a turn, that are kept for review


def start_drill(drill: Drill, book: Playbook, seed: int, lang: Lang) -> SavedGame:
    check_playable(book, lang)
    table, setup = at_drill(drill, book, seed, lang), SETUPS[drill]
    table.play_scripts()
    return _new_game(
        table, Progress(set=book.game.number, start=drill, seed=seed, stage=setup.first, last_stage=setup.last)
    )


def start_at_board(team: Team, book: Playbook, seed: int, lang: Lang) -> SavedGame:
    check_playable(book, lang)
    table = at_board(team, book, seed, lang)
    table.play_scripts()
    return _new_game(table, Progress(set=book.game.number, start="board", seed=seed, stage=table.lobby.stage))


def start_again(game: SavedGame, stage: str, book: Playbook, lang: Lang) -> SavedGame:
    """One of a game's reviewed turns, as a game of its own."""
    turn = next((turn for turn in game.reviewed if stage_name(turn.stage) == stage), None)
    if turn is None:
        raise Refusal("no_turn", say.NO_SUCH_TURN(lang, stage=stage))
    old = game.progress
    progress = Progress(set=old.set, start="replay", seed=old.seed, stage=turn.stage, last_stage=turn.stage)
    return replace(_new_game(Table(book, old.seed, turn.seats), progress), first_loss=sum(turn.losses.values()))


def costliest(turns: Sequence[SavedTurn]) -> list[SavedTurn]:
    return sorted([turn for turn in turns if turn.losses], key=lambda turn: -sum(turn.losses.values()))[:COSTLIEST]


class Session:
    """Changes `game` in place. After a refusal it may be half changed, and is to be thrown away."""

    def __init__(self, game: SavedGame, book: Playbook, lang: Lang) -> None:
        check_playable(book, lang)
        self.game, self.book, self._lang = game, book, lang
        self._table = Table(book, game.progress.seed, game.seats)

    @property
    def team(self) -> Team:
        return self._table.as_seen(self._table.player.team)

    @property
    def _dealt(self) -> Team:
        return self._table.as_seen(team_of(self.game.dealt, self.book.game))

    def play(self, steps: Sequence[Edit]) -> None:
        self._check_running()
        game = self.game
        for step in steps:
            before = self.team
            try:
                self._table.play(step, game.turn.rerolls)
            except IllegalStep as illegal:
                raise refusal_of(illegal, before.game, self._lang) from None
            if step.op == "buy":
                slots = [at for at, id in enumerate(game.shop) if id == step.unit]
                game.shop[slots[min(step.copy or 0, len(slots) - 1)]] = None
            elif step.op == "reroll":
                self._grade(before, rerolls=True)
                game.turn.rerolls += 1
                _show_shop(game, self._table)
            game.hint_shown = game.hint_shown and step.op == "move"
        game.seats = self._table.saved()

    def ask_for_hint(self) -> None:
        self._check_running()
        self.game.hint_shown = self.game.turn.hinted = True

    def hint(self) -> CoachLine:
        turn = hinted_turn(self._dealt, self.team, self.book)
        return CoachLine(turn.steps, coach_words(self.team, turn, self._lang))

    def end_turn(self) -> None:
        self._check_running()
        game, table, turn = self.game, self._table, self.game.turn
        progress, lobby = game.progress, table.lobby
        place = min(max(self._grade(self.team, rerolls=False), 1), len(lobby.alive))
        progress.rounds.append(SavedRound(stage=turn.stage, place=place, losses=turn.losses, hinted=turn.hinted))
        game.reviewed = [*costliest(game.reviewed), turn]
        fight = next((fight for fight in table.end_round() if fight.seat is table.player), None)
        game.fight = SavedFight(lobby.seats.index(fight.against), fight.damage) if fight else None
        progress.place = table.player.place
        if progress.place is None:
            progress.stage = lobby.stage
            table.play_scripts()
            _show_shop(game, table)
        game.seats, game.hint_shown = table.saved(), False
        game.turn = SavedTurn(stage=lobby.stage, seats=game.seats)

    def go_on(self) -> None:
        """Past the end of a drill, to the end of the game."""
        self.game.progress.last_stage = None
        self._check_running()

    def _check_running(self) -> None:
        if self.game.progress.over:
            raise Refusal("game_over", say.GAME_OVER(self._lang))

    def _grade(self, left: Team, *, rerolls: bool) -> float:
        """Adds the decision to the turn, and gives the place to expect."""
        game, turn, dealt = self.game, self.game.turn, self._dealt
        verdict = judge(dealt, left, rerolls, self.book)
        turn.losses = dict(Counter(turn.losses) + Counter(verdict.losses))
        if verdict.losses or not turn.rerolls:
            shop = SavedShop(
                number=turn.rerolls,
                board=game.dealt,
                played={lang: player_words(dealt, left, rerolls, lang) for lang in get_args(Lang)},
                steps=verdict.coach.steps,
                words={lang: coach_words(dealt, verdict.coach, lang) for lang in get_args(Lang)},
                losses=verdict.losses,
            )
            shops = [*[each for each in turn.shops if each.losses], shop]
            turn.shops = sorted(shops, key=lambda each: -each.loss)[:COSTLIEST]
        return verdict.place


def _new_game(table: Table, progress: Progress) -> SavedGame:
    turn = SavedTurn(stage=progress.stage, seats=[])
    game = SavedGame(progress=progress, seats=[], turn=turn, dealt=board_of(table.player.team), shop=[])
    _show_shop(game, table)
    game.seats = turn.seats = table.saved()
    return game


def _show_shop(game: SavedGame, table: Table) -> None:
    """A new decision starts here."""
    table.show_shop()
    team = table.player.team
    game.dealt = board_of(team)
    game.shop = [*[unit.id for unit in team.shop], *[None] * (SHOP_SLOTS - len(team.shop))]
