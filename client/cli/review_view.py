"""A review on the terminal: the summary first, then the games."""

from collections.abc import Mapping, Sequence

from ...engine.answers import CompResult, GameReview, ReviewedGames, Seat
from ...engine.game.gameset import Lang
from ...engine.messages.findings.review import NO_COMP, VERDICTS
from ...engine.messages.jobs.matches import LEFT_OUT
from ...engine.messages.punctuation import LIST_COMMA
from ...engine.messages.voice import Phrase, Voice
from ...engine.queries import Record
from ..messages import review as words
from .terminal import say, table

_COMPS_SHOWN, _GAMES_LISTED, _GAMES_IN_FULL = 10, 20, 3


def show_review(review: ReviewedGames, lang: Lang, full: bool) -> None:
    games, voice = review.games, Voice(lang, review.names)
    if review.record and review.record.games > 1:
        _show_summary(review, review.record, lang)
    if review.left_out:
        _points(LEFT_OUT(lang), review.left_out)
    if full or len(games) <= _GAMES_IN_FULL:
        for game in games:
            _show_game(game, voice)
    else:
        _list_games(games, voice)
    if not any(game.place for game in games):
        say(words.PICK_A_SEAT(lang), "dim")


def _show_summary(review: ReviewedGames, record: Record, lang: Lang) -> None:
    rates = {"margin": record.margin, "top4": record.top4, "win": record.win}
    say(words.RECORD(lang, games=record.games, place=record.avg_place, **rates), "bold")
    say(words.PLACES(lang, counts=" ".join(map(str, record.places))))
    lost = [game.verdict for game in review.games if game.mode == "standard" and (game.place or 0) > 4]
    if len(lost) > 1:
        say(words.LOSSES(lang, games=len(lost), weak=lost.count("weak_board"), hp=lost.count("hp_lost_earlier")))
    say()
    _table([_comp_row(comp, lang) for comp in review.comps[:_COMPS_SHOWN]], lang)
    if len(review.comps) > _COMPS_SHOWN:
        say(words.MORE_COMPS(lang, count=len(review.comps) - _COMPS_SHOWN), "dim")
    say()
    _points(words.HABITS_TITLE(lang), review.habits or [words.NO_HABITS(lang)])


def _comp_row(comp: CompResult, lang: Lang) -> dict[Phrase, object]:
    gap = "" if comp.clear_gap is None else (words.BETTER if comp.clear_gap < 0 else words.WORSE)(lang)
    return {
        words.COMP: comp.name,
        words.GAMES: comp.record.games,
        words.YOU: f"{comp.record.avg_place:.2f} ±{comp.record.margin:.1f}",
        words.FIELD: f"{comp.field_avg_place:.2f}" if comp.field_avg_place else "",
        words.CAUSE: gap,
    }


def _list_games(games: Sequence[GameReview], voice: Voice) -> None:
    lang = voice.lang
    say(words.GAMES_TITLE(lang), "bold")
    rows: list[dict[Phrase, object]] = []
    for game in games[:_GAMES_LISTED]:
        seat = next((seat for seat in game.lobby if seat.place == game.place), game.lobby[0])
        cause = VERDICTS[game.verdict](lang) if game.verdict else ""
        rows.append(
            {
                words.MATCH: game.match,
                words.PLACE: seat.place,
                words.LEVEL: seat.level,
                words.LAST_ROUND: seat.stage,
                words.COMP: _comp_of(seat, voice),
                words.CAUSE: cause,
            }
        )
    _table(rows, lang)
    say(words.MORE_GAMES(lang, count=len(games) - len(rows)) if len(games) > len(rows) else words.IN_FULL(lang), "dim")


def _show_game(game: GameReview, voice: Voice) -> None:
    lang = voice.lang
    placed = words.YOU_PLACED(lang, place=game.place) if game.place else ""
    say(words.GAME_TITLE(lang, match=game.match, set=game.set).lstrip() + placed, "bold")
    if game.summary:
        say(game.summary)
    say()
    if game.board:
        units = [f"{voice.names[unit.id]} {'★' * (unit.star or 0)}  {voice.listed(unit.items)}" for unit in game.board]
        _points(words.BOARD(lang), [unit.rstrip() for unit in units])
    if game.changes or (game.board and game.verdict != "won"):
        _points(words.CHANGES(lang), [change.message for change in game.changes] or [words.NO_CHANGES(lang)])
    rows = [
        {
            words.PLACE: f"{seat.place}{' ◀' * (seat.place == game.place)}",
            words.STRENGTH: f"#{seat.strength_rank}" if seat.strength_rank else "",
            words.LEVEL: seat.level,
            words.LAST_ROUND: seat.stage,
            words.COMP: _comp_of(seat, voice),
            words.PLAYER: seat.player,
        }
        for seat in game.lobby
    ]
    _table(rows, lang)
    if game.contested:
        held = [words.HOLDERS(lang, unit=voice.names[id], players=count) for id, count in game.contested.items()]
        say(words.CONTESTED(lang, units=LIST_COMMA[lang].join(held)))
    say()


def _comp_of(seat: Seat, voice: Voice) -> str:
    if seat.without:
        return words.WITHOUT(voice.lang, comp=seat.comp, unit=voice.names[seat.without])
    return seat.comp or (NO_COMP(voice.lang) if seat.units else "")


def _table(rows: Sequence[Mapping[Phrase, object]], lang: Lang) -> None:
    """Without the columns that are empty."""
    columns = [column for column in rows[0] if any(row[column] for row in rows)]
    table([column(lang) for column in columns], [[row[column] or "" for column in columns] for row in rows])


def _points(title: str, lines: Sequence[str]) -> None:
    say(title, "bold")
    for line in lines:
        say(f"  - {line}", hang=4)
    say()
