"""A game, and the list of games, as clients see them. The grades of a turn stay hidden until it ends."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from ..agents.power import trait_tiers
from ..game.board import Board
from ..game.gameset import Lang
from ..game.income import income, stage_name
from ..messages import practice as say
from ..planner.playbook import Playbook
from .answers import (
    CoachLine,
    DrillInfo,
    GameSummary,
    GradedTurn,
    Mistake,
    MistakeKind,
    PracticeGame,
    PracticeHistory,
    RivalSeat,
    ShopReview,
    TurnReview,
)
from .grading import grade_of
from .saved import Progress, SavedGame, SavedRound, SavedTurn, board_of
from .session import Session, costliest
from .starts import SETUPS

HABIT_GAMES = 20


def game_view(id: int, game: SavedGame, book: Playbook, lang: Lang) -> PracticeGame:
    session, progress = Session(game, book, lang), game.progress
    team, rules = session.team, book.game.rules
    return PracticeGame(
        **asdict(_summary(id, progress)),
        version=game.version,
        task=say.STARTS[progress.start][1](lang, comp=_comp_name(team.target, book, lang)),
        caveat=say.CAVEAT(lang),
        board=board_of(team),
        shop=[id if id in book.game.units else None for id in game.shop],
        owned=team.copies,
        traits=trait_tiers(team),
        slots_used=team.slots_used,
        slots=team.slots_used + (team.free_slots or 0),
        xp_to_level=rules.xp_to_next.get(team.level or 1),
        income=income(rules, team.stage, team.gold or 0, team.streak),
        rivals=[
            RivalSeat(board=_scouted(seat.board, at, lang), place=seat.place)
            for at, seat in enumerate(game.seats)
            if at
        ],
        fight=_fight(game, lang),
        hint=session.hint() if game.hint_shown else None,
        rounds=[_round(round) for round in progress.rounds],
        last=_review(game.reviewed[-1], progress, lang) if game.reviewed else None,
        costliest=[_review(turn, progress, lang) for turn in costliest(game.reviewed)],
        mistakes=_mistakes([progress.rounds], lang),
        first_loss=None if game.first_loss is None else round(game.first_loss, 2),
    )


def history_view(games: Mapping[int, Progress], lang: Lang) -> PracticeHistory:
    """`games` has the last played first. A turn that is played again says nothing of a player's habits."""
    recent = [game.rounds for game in games.values() if game.rounds and game.start != "replay"][:HABIT_GAMES]
    anyone = say.ANY_REROLL_COMP(lang)
    return PracticeHistory(
        drills=[DrillInfo(drill, *[each(lang, comp=anyone) for each in say.STARTS[drill]]) for drill in SETUPS],
        caveat=say.CAVEAT(lang),
        games=[_summary(id, game) for id, game in games.items()],
        habits=[mistake for mistake in _mistakes(recent, lang) if mistake.games > 1],
        habit_games=len(recent),
    )


def _summary(id: int, game: Progress) -> GameSummary:
    return GameSummary(
        id=id,
        set=game.set,
        start=game.start,
        seed=game.seed,
        stage=stage_name(game.stage),
        turns=len(game.rounds),
        loss=round(sum([each.loss for each in game.rounds]), 2),
        over=game.over,
        place=game.place,
    )


def _round(saved: SavedRound) -> GradedTurn:
    place, loss = round(saved.place, 2), round(saved.loss, 2)
    return GradedTurn(stage=stage_name(saved.stage), place=place, loss=loss, grade=grade_of(loss), hinted=saved.hinted)


def _review(turn: SavedTurn, progress: Progress, lang: Lang) -> TurnReview:
    saved = next(each for each in progress.rounds if each.stage == turn.stage)
    shops = [
        ShopReview(
            number=shop.number,
            board=shop.board,
            played=shop.played[lang],
            coach=CoachLine(shop.steps, shop.words[lang]),
            loss=round(shop.loss, 2),
        )
        for shop in sorted(turn.shops, key=lambda shop: shop.number)
    ]
    return TurnReview(**asdict(_round(saved)), shops=shops, mistakes=_mistakes([[saved]], lang))


def _mistakes(games: Sequence[Sequence[SavedRound]], lang: Lang) -> list[Mistake]:
    """The costliest kind first."""
    losses: dict[MistakeKind, list[float]] = {}
    made_in: Counter[MistakeKind] = Counter()
    for rounds in games:
        made_in.update({kind for each in rounds for kind in each.losses})
        for kind, loss in [pair for each in rounds for pair in each.losses.items()]:
            losses.setdefault(kind, []).append(loss)
    mistakes = []
    for kind, each in losses.items():
        name, advice = (phrase(lang) for phrase in say.MISTAKES[kind])
        loss = round(sum(each), 2)
        mistakes.append(Mistake(kind=kind, name=name, advice=advice, loss=loss, turns=len(each), games=made_in[kind]))
    return sorted(mistakes, key=lambda mistake: -mistake.loss)


def _scouted(board: Board, seat: int, lang: Lang) -> Board:
    """What the game lets one see of another player."""
    return replace(board, name=say.RIVAL(lang, number=seat), gold=None, xp=None, shop=[], unlocked=[], target="")


def _fight(game: SavedGame, lang: Lang) -> str:
    if game.fight is None:
        return ""
    phrase = say.LOST if game.fight.damage else say.WON
    return phrase(lang, rival=say.RIVAL(lang, number=game.fight.against), damage=game.fight.damage)


def _comp_name(target: str, book: Playbook, lang: Lang) -> str:
    return next((comp.names.get(lang, target) for comp in book.meta.comps if comp.names["en"] == target), target)
