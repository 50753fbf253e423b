"""Why a player placed as they did: by the last board, or by the HP that they came with.

Matches do not record HP. But whoever went out before a weaker board did must have had less of it to lose. So must
whoever went out with a board as strong as is usual in that round. The rest is judged by the ranks in the lobby's table.
"""

from collections.abc import Callable, Sequence
from statistics import median_low

from ..answers import Verdict
from ..game.gameset import Lang
from ..game.team import Team
from ..knowledge.strength import item_size
from ..messages.findings import review as say
from ..messages.punctuation import LIST_COMMA
from ..messages.voice import Phrase, Voice
from ..report import Finding
from .review_changes import FinalBoard

_TOP = 4
_CLEARLY_STRONGER = 1.05  # in rating: a tenth more offence or defence
_MIDDLE_PERCENTILE = 50
_SOLD_OFF_SLOTS = 3  # so many stand empty only after a sale, so this is not the board that fought
_CLEARLY_MORE = 1.1

_MEASURES: dict[Phrase, Callable[[Team], int]] = {
    say.BEHIND_IN_LEVEL: lambda team: team.level or 0,
    say.BEHIND_IN_GOLD: lambda team: sum(piece.price for piece in team.pieces),
    say.BEHIND_IN_ITEMS: lambda team: int(sum(item_size(item) for piece in team.pieces for item in piece.items)),
}


def ranked(boards: Sequence[FinalBoard]) -> list[FinalBoard]:
    """The strongest first, without those whose strength is not known."""
    known = [board for board in boards if board.is_whole and not _is_sold_off(board)]
    return sorted(known, key=lambda board: (-board.strength.score, board.place))


def verdict_on(
    own: FinalBoard, lobby: Sequence[FinalBoard], lang: Lang, *, has_peers: bool
) -> tuple[Verdict | None, str]:
    """`lobby` is ranked. `has_peers` says that the board's percentile is among boards of its own set and mode."""
    if own.has_won:
        return "won", say.WON(lang)
    if own not in lobby:
        return None, say.SOLD_OFF(lang) if _is_sold_off(own) else ""
    if not any(piece.star for piece in own.team.pieces):
        return None, ""
    verdict, cause = _cause(own, lobby, lang)
    rank = say.RANK(lang, rank=lobby.index(own) + 1, boards=len(lobby))
    return verdict, cause + rank + (_among_peers(own, lobby, verdict, lang) if has_peers else "")


def team_verdict_on(own: FinalBoard, lobby: Sequence[FinalBoard], lang: Lang) -> tuple[Verdict | None, str]:
    """In Double Up, partners share their HP and fight for each other, so one board explains no place."""
    rank = say.RANK(lang, rank=lobby.index(own) + 1, boards=len(lobby)) if own in lobby else ""
    if own.has_won:
        return "won", say.TEAM_WON(lang) + rank
    return None, say.TEAM_PLACED(lang, place=(own.place + 1) // 2) + rank


def shortfall(own: FinalBoard, lobby: Sequence[FinalBoard], voice: Voice) -> Finding:
    """What a weak board lacked, beside the stronger ones that outlasted it."""
    stronger, gaps = _stronger_above(own, lobby), []
    for phrase, measure in _MEASURES.items():
        yours, theirs = measure(own.team), median_low(measure(board.team) for board in stronger)
        if theirs > yours * _CLEARLY_MORE:
            gaps.append(phrase(voice.lang, theirs=theirs, yours=yours))
    return voice.finding(say.BEHIND, gaps=LIST_COMMA[voice.lang].join(gaps) or say.BEHIND_IN_FIT(voice.lang))


def _cause(own: FinalBoard, lobby: Sequence[FinalBoard], lang: Lang) -> tuple[Verdict, str]:
    """A place off is chance, unless it crosses the top four. A board in the weaker half must be further off still."""
    score, above = own.strength.score, [board for board in lobby if board.place < own.place]
    weaker_above = sum(board.strength.score * _CLEARLY_STRONGER < score for board in above)
    stronger_below = sum(each.place > own.place and each.strength.score > score * _CLEARLY_STRONGER for each in lobby)
    rank, is_top = lobby.index(own) + 1, own.place <= _TOP
    ahead, is_strong = len(above) + 1 - rank, 2 * rank <= len(lobby) + 1
    if weaker_above > stronger_below and ahead >= (2 if is_top else 1 if is_strong else 3):
        weaker = sum(board.strength.score < score for board in above)
        return "hp_lost_earlier", say.OUTLASTED_BY_WEAKER(lang, count=weaker, above=len(above))
    if is_top and stronger_below > weaker_above and -ahead >= (2 if is_strong else 1):
        stronger = sum(board.place > own.place for board in lobby[: rank - 1])
        return "hp_saved_earlier", say.OUTLASTED_STRONGER(lang, count=stronger)
    stronger = len(_stronger_above(own, lobby))
    if not is_top and not is_strong and 2 * stronger > len(above):
        if own.kept_up:
            return "hp_lost_earlier", say.KEPT_UP(lang)
        return "weak_board", say.WEAK_BOARD(lang, count=stronger, above=len(above))
    return "as_strong_as_placed", (say.AS_PLACED if abs(ahead) <= 1 else say.TOO_CLOSE)(lang)


def _among_peers(own: FinalBoard, lobby: Sequence[FinalBoard], verdict: Verdict, lang: Lang) -> str:
    """A board can be good for its level and weak in its lobby, or the reverse, which then needs saying."""
    percentile, level = own.strength.percentile, own.strength.level
    if percentile is None or level is None:
        return ""
    phrase = say.STANDING
    if verdict in ("weak_board", "hp_saved_earlier") and percentile >= _MIDDLE_PERCENTILE:
        levels = [board.team.level or 0 for board in lobby[: lobby.index(own)]]
        phrase = say.GOOD_BUT_OUTLEVELLED if median_low(levels) > level else say.GOOD_BUT_STRONG_LOBBY
    elif verdict == "hp_lost_earlier" and percentile < _MIDDLE_PERCENTILE and not own.kept_up:
        phrase = say.POOR_BUT_ENOUGH
    return phrase(lang, percentile=percentile, level=level)


def _stronger_above(own: FinalBoard, lobby: Sequence[FinalBoard]) -> list[FinalBoard]:
    return [board for board in lobby[: lobby.index(own)] if board.place < own.place]


def _is_sold_off(board: FinalBoard) -> bool:
    return board.is_whole and (board.team.free_slots or 0) >= _SOLD_OFF_SLOTS
