"""What finished games can teach: how they went in all, and for each its lobby, its board and what held it back."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

from msgspec import Struct, structs

from ..answers import CompResult, GameMode, GameReview, ReviewedGames, Seat
from ..errors import Refusal
from ..explorer.contrasts import LOBBY_VARIANCE
from ..game.board import Board
from ..game.gameset import GameSet, Lang
from ..game.income import Stage, next_round, stage_name
from ..game.team import Team
from ..knowledge.counts import tallies
from ..knowledge.digest import MIN_OVERLAP, PLACES
from ..knowledge.from_matches.meta import MatchMeta
from ..knowledge.library import Library
from ..knowledge.meta import Comp, Meta, Standing, Tally
from ..knowledge.places import PlaceTable
from ..messages.findings import review as say
from ..messages.voice import Voice
from ..queries import Record
from ..reading.names import game_of
from ..reading.reader import read_board
from ..report import Finding, ReportUnit
from .explore import record_of
from .review_changes import FinalBoard, faults, unit_swap
from .review_habits import CHANCE, Outcome, habits
from .review_verdict import ranked, shortfall, team_verdict_on, verdict_on
from .tier_list import MIN_GAMES

MOST_CHANGES = 3
_MOST_CONTESTED = 6
_LAST_ROUND = 60


class Finish(Struct, frozen=True):
    place: int
    player: str
    board: Board
    gold_left: int | None = None
    last_round: int | None = None  # counted from the game's first


class Lobby(Struct, frozen=True):
    match: str
    set: int
    finishes: list[Finish]  # the winner first
    place: int | None  # of the player under review
    mode: GameMode
    patch: str


class Reviewed(Struct, frozen=True):
    game: GameReview
    comp: Comp | None  # of the player under review
    field: Tally | Standing | None  # everyone's record with that comp
    outcomes: list[Outcome]  # of all who left a board
    names: dict[str, str]


def review_game(lobby: Lobby, library: Library, lang: Lang) -> Reviewed:
    """With no player under review, the changes are the first of each of the last few to go out."""
    game = game_of(library.games, lobby.set, lang)
    voice, meta = Voice(lang, game.names[lang]), library.meta(lobby.set)
    boards = _final_boards(lobby, game, meta, library.places, lang)
    found = {
        place: faults(board, [each for each in boards.values() if each is not board], meta, voice)
        for place, board in boards.items()
    }
    own, by_strength = boards.get(lobby.place or 0), ranked([*boards.values()])
    verdict, summary, changes = None, "", []
    if own:
        if lobby.mode == "double_up":
            verdict, summary = team_verdict_on(own, by_strength, lang)
        else:
            has_peers = lobby.mode == "standard" and not own.strength.estimated
            verdict, summary = verdict_on(own, by_strength, lang, has_peers=has_peers)
        changes = (found[own.place] + unit_swap(own, meta, voice))[:MOST_CHANGES]
        if verdict == "weak_board":
            changes = [shortfall(own, by_strength, voice), *changes]
    elif not lobby.place:
        changes = [_placed(each[0], place, lang) for place, each in reversed(found.items()) if each][:MOST_CHANGES]
    if any(board.strength.estimated for board in by_strength):
        summary = (summary + say.STRENGTH_ESTIMATED(lang, set=lobby.set)).strip()
    seats = [_seat(finish, boards.get(finish.place), by_strength, lang) for finish in lobby.finishes]
    review = GameReview(
        match=lobby.match,
        set=lobby.set,
        mode=lobby.mode,
        lobby=seats,
        contested=_contested(seats, game),
        place=lobby.place,
        changes=[structs.replace(change, agent="review") for change in changes],
        board=_shown(own.team) if own else [],
        verdict=verdict,
        summary=summary,
    )
    ids = [id for seat in seats for id in seat.units] + [id for change in review.changes for id in change.units]
    ids += [id for unit in review.board for id in unit.items] + [seat.without for seat in seats if seat.without]
    outcomes = [Outcome(place, {fault.code for fault in each}) for place, each in found.items()]
    comp = own.comp if own else None
    field = _field(comp, lobby.patch, meta) if comp else None
    return Reviewed(review, comp, field, outcomes, {id: voice.names[id] for id in ids})


def summarise(reviewed: Sequence[Reviewed], lang: Lang, left_out: Sequence[str] = ()) -> ReviewedGames:
    """The record is of standard games, as the other modes' places and comps do not compare with everyone's."""
    played = [each for each in reviewed if each.game.place and each.game.mode == "standard"]
    if len(reviewed) > 1 and (apart := sum(bool(each.game.place) for each in reviewed) - len(played)):
        left_out = [*left_out, say.OTHER_MODES(lang, count=apart)]
    own = [outcome for each in played for outcome in each.outcomes if outcome.place == each.game.place]
    others = [outcome for each in played for outcome in each.outcomes if outcome.place != each.game.place]
    return ReviewedGames(
        record=_record(played) if played else None,
        comps=_by_comp(played, lang),
        habits=habits(own, others, lang),
        games=[each.game for each in reviewed],
        left_out=list(left_out),
        names={id: name for each in reviewed for id, name in each.names.items()},
    )


def _final_boards(lobby: Lobby, game: GameSet, meta: Meta, table: PlaceTable, lang: Lang) -> dict[int, FinalBoard]:
    """By place, without those who left an empty board or one with nothing known on it."""
    teams, refusals = [], []
    for finish in (each for each in lobby.finishes if each.board.units):
        try:
            teams.append((finish, read_board(finish.board, {game.number: game}, lang).team))
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not teams:
        raise refusals[0]
    shows_items = any(piece.items for _, team in teams for piece in team.pieces)
    return {
        finish.place: FinalBoard(
            place=finish.place,
            team=team,
            comp=_comp_played(team, meta),
            strength=meta.strength.rate(team),
            kept_up=lobby.mode == "standard" and _kept_up(team, finish, meta, table),
            has_won=finish.place <= (2 if lobby.mode == "double_up" else 1),
            gold_left=finish.gold_left,
            is_whole=len(team.pieces) == len(finish.board.units),
            shows_items=shows_items,
        )
        for finish, team in teams
        if team.pieces
    }


def _kept_up(team: Team, finish: Finish, meta: Meta, table: PlaceTable) -> bool:
    """Matches show no board before its end, so the field of each round is that of simulated games."""
    stage = _last_stage(finish)
    if stage is None or not meta.basis.matches:
        return False
    return meta.strength.score(team) >= meta.strength.typical + table.field_score[table.round_of(stage)]


def _last_stage(finish: Finish) -> Stage | None:
    stage = (1, 1)
    for _ in range(min(finish.last_round or 0, _LAST_ROUND) - 1):
        stage = next_round(stage)
    return stage if finish.last_round else None


def _comp_played(team: Team, meta: Meta) -> Comp | None:
    """As the tier list names it, whichever variant the board is nearest to."""
    champions = {piece.unit.id for piece in team.pieces if not piece.unit.summon}
    for variant, _ in meta.nearest_comps(team)[:1]:
        if len(champions.intersection(variant.units)) > MIN_OVERLAP * len(champions):
            return next((comp for comp in meta.comps if comp.family == variant.family), variant)
    return None


def _field(comp: Comp, patch: str, meta: Meta) -> Tally | Standing | None:
    """On the game's own patch where that is known, as one patch can move a comp by a whole place."""
    if comp.origin == "matches" and isinstance(meta, MatchMeta) and patch in meta.digest.patches:
        then = tallies(meta.digest, patch=patch)[0].get(comp.family)
        if then and then.games >= MIN_GAMES:
            return then
    return comp.tally or comp.standing


def _seat(finish: Finish, board: FinalBoard | None, by_strength: Sequence[FinalBoard], lang: Lang) -> Seat:
    carry = board.comp.units[0] if board and board.comp else None
    stage = _last_stage(finish)
    return Seat(
        place=finish.place,
        player=finish.player,
        level=finish.board.level,
        comp=board.comp.names[lang] if board and board.comp else "",
        without=carry if board and carry not in board.team.fielded else None,
        score=board.strength.score if board else 0.0,
        strength_rank=by_strength.index(board) + 1 if board in by_strength else None,
        units=board.team.ids if board else [],
        stage=stage_name(stage) if stage else None,
    )


def _contested(seats: Sequence[Seat], game: GameSet) -> dict[str, int]:
    players = Counter(id for seat in seats for id in set(seat.units) if not game.units[id].summon)
    popular = sorted(players, key=lambda id: (-players[id], -game.units[id].cost, id))
    return {id: players[id] for id in popular[:_MOST_CONTESTED] if players[id] > 1}


def _shown(team: Team) -> list[ReportUnit]:
    """Item holders first."""
    pieces = sorted(team.pieces, key=lambda piece: (-len(piece.items), -piece.unit.cost))
    return [
        ReportUnit(piece.unit.id, piece.star, [item.id for item in piece.items], None, None, piece.unit.cost)
        for piece in pieces
    ]


def _placed(change: Finding, place: int, lang: Lang) -> Finding:
    return structs.replace(change, message=say.IN_PLACE(lang, place=place, message=change.message))


def _record(played: Sequence[Reviewed]) -> Record:
    places = Counter(each.game.place for each in played)
    return record_of([places[place] for place in range(1, PLACES + 1)])


def _by_comp(played: Sequence[Reviewed], lang: Lang) -> list[CompResult]:
    """Most played first. A gap to the field is clear only if it would be rare among this many comps."""
    families: dict[tuple[int, int | None], list[Reviewed]] = defaultdict(list)
    for each in played:
        families[each.game.set, each.comp.family if each.comp else None].append(each)
    results = []
    for (set, _), games in families.items():
        comp, record = games[0].comp, _record(games)
        fields = Counter(each.field for each in games if each.field)
        usual = gap = None
        if fields and record.avg_place:
            usual = round(fmean(field.avg_place for field in fields.elements()), 2)
            unsure = sum((count / fields.total()) ** 2 / field.games for field, count in fields.items())
            noise = sqrt(LOBBY_VARIANCE * (1 / record.games + unsure))
            if abs(record.avg_place - usual) > noise * NormalDist().inv_cdf(1 - CHANCE / 2 / len(families)):
                gap = round(record.avg_place - usual, 2)
        name = comp.names[lang] if comp else say.NO_COMP(lang)
        results.append(CompResult(name=name, set=set, record=record, field_avg_place=usual, clear_gap=gap))
    return sorted(results, key=lambda result: (-result.record.games, result.name))
