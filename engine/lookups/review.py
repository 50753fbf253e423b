"""What finished games can teach: the lobby, the changes with the most evidence, and the habits that cost most."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import hypot
from statistics import fmean

from msgspec import Struct, structs

from ..answers import GameReview, ReviewedGames, Seat
from ..coach import Coach
from ..errors import Refusal
from ..game.board import Board
from ..game.gameset import GameSet, Lang
from ..game.team import copies_for
from ..knowledge.library import Library
from ..knowledge.meta import Meta
from ..messages.findings import review as say
from ..messages.voice import Rule, Voice
from ..reading.names import game_of
from ..report import Effect, Finding, Report, ReportUnit

MOST_CHANGES = MOST_HABITS = 3
_MOST_CONTESTED = 6
_UNSPENT_GOLD = 20
_LEAST_GAIN = 0.03  # in places, at the interval's weak end: of many swaps tried, some clear zero by chance
_COMMON_ITEM = 0.1  # the share of a unit's builds from which an item is a real option
# The coach's findings that still apply once the game is over.
_PLAIN_FAULTS = ("empty-slot", "carry-without-items")
_LESSER_FAULTS = ("low-stars", "weak-board", "few-tanks", "item-misfit", "no-antiheal")
_SUGGESTIONS = ("look-for-swap", "next-item", "next-slot", "no-armor-shred", "no-resist-shred", "next-tier")


class Finish(Struct, frozen=True):
    place: int
    player: str
    board: Board
    gold_left: int | None = None


class Lobby(Struct, frozen=True):
    match: str
    set: int
    finishes: list[Finish]  # the winner first
    place: int | None  # of the player under review


class Reviewed(Struct, frozen=True):
    game: GameReview
    faults: frozenset[str]  # the codes of all that was found, shown or not
    names: dict[str, str]


def review_game(lobby: Lobby, coach: Coach, library: Library, lang: Lang) -> Reviewed:
    """With no player under review, the changes are the best-founded in the lobby."""
    game = game_of(library.games, lobby.set, lang)
    voice, meta = Voice(lang, game.names[lang]), library.meta(lobby.set)
    reports = _reports(lobby, coach, library, lang)
    seats = [_seat(finish, report) for finish, report in zip(lobby.finishes, reports, strict=True)]
    found = {
        finish.place: _changes(
            finish, report, [each for each in reports if each and each is not report], meta, game, voice
        )
        for finish, report in zip(lobby.finishes, reports, strict=True)
        if report and lobby.place in (None, finish.place)
    }
    if lobby.place:
        changes = found.get(lobby.place, [])
    else:
        firsts = [(place, each[0]) for place, each in found.items() if each]
        changes = [
            structs.replace(change, message=say.IN_PLACE(lang, place=place, message=change.message))
            for place, change in sorted(firsts, key=lambda first: _order(first[1]))
        ]
    players = Counter(id for seat in seats for id in set(seat.units) if not game.units[id].summon)
    popular = sorted(players, key=lambda id: (-players[id], -game.units[id].cost, id))
    contested = {id: players[id] for id in popular[:_MOST_CONTESTED] if players[id] > 1}
    shown = changes[:MOST_CHANGES]
    ids = [id for seat in seats for id in seat.units] + [id for change in shown for id in change.units]
    return Reviewed(
        GameReview(
            match=lobby.match, set=lobby.set, lobby=seats, contested=contested, place=lobby.place, changes=shown
        ),
        frozenset(change.code for change in changes),
        {id: voice.names[id] for id in ids},
    )


def summarise(reviewed: Sequence[Reviewed], lang: Lang) -> ReviewedGames:
    """A habit shows in two games or more, and those went worse than the rest. The most places lost come first."""
    played = [(each.game.place, each.faults) for each in reviewed if each.game.place]
    habits = []
    for code, habit in say.HABITS.items():
        places = [place for place, faults in played if code in faults]
        rest = [place for place, faults in played if code not in faults]
        if len(places) >= 2 and (lost := fmean(places) - fmean(rest or [4.5])) > 0:
            cost = (say.HABIT_COST if rest else say.HABIT_ALWAYS)(
                lang, place=fmean(places), otherwise=fmean(rest or [0])
            )
            habits.append(
                (-lost * len(places), say.HABIT(lang, count=len(places), games=len(played), habit=habit(lang)) + cost)
            )
    return ReviewedGames(
        games=[each.game for each in reviewed],
        habits=[text for _, text in sorted(habits)[:MOST_HABITS]],
        names={id: name for each in reviewed for id, name in each.names.items()},
    )


def _reports(lobby: Lobby, coach: Coach, library: Library, lang: Lang) -> list[Report | None]:
    """None for a player who left an empty board, or one with nothing known on it."""
    reports: list[Report | None] = []
    refusals = []
    for finish in lobby.finishes:
        try:
            reports.append(coach.advise(finish.board, library, lang) if finish.board.units else None)
        except Refusal as refusal:
            reports.append(None)
            refusals.append(refusal)
    if refusals and not any(reports):
        raise refusals[0]
    return reports


def _seat(finish: Finish, report: Report | None) -> Seat:
    return Seat(
        place=finish.place,
        player=finish.player,
        level=finish.board.level,
        comp=report.comps[0].name if report and report.comps else "",
        score=report.strength.score if report else 0.0,
        units=[unit.id for unit in report.units] if report else [],
    )


def _changes(
    finish: Finish, report: Report, others: list[Report], meta: Meta, game: GameSet, voice: Voice
) -> list[Finding]:
    changes = [*_better_items(report, meta, game, voice), *_better_unit(report, meta, voice)]
    if finish.place > 1 and (finish.gold_left or 0) >= _UNSPENT_GOLD:
        changes.append(voice.finding(say.UNSPENT, gold=finish.gold_left))
    carries = [unit for unit in report.units if unit.role == "carry" and unit.items]
    if carries and finish.place > 1:
        changes += _carry_faults(max(carries, key=lambda unit: (len(unit.items), unit.cost)), report, others, voice)
    changes = [structs.replace(change, agent="review") for change in changes]
    has_items = any(unit.items for each in (report, *others) for unit in each.units)  # some exports leave them out
    covered = {id for change in changes if change.effect for id in change.units}
    changes += [
        structs.replace(finding, fixes=[])
        for finding in report.findings
        if finding.code in _PLAIN_FAULTS + _LESSER_FAULTS + _SUGGESTIONS
        and not (finding.code in _SUGGESTIONS and finding.effect and finding.effect.high >= 0)  # no known gain
        and (has_items or finding.agent not in ("items", "power"))
        and (finding.code in _PLAIN_FAULTS or covered.isdisjoint(finding.units))
    ]
    return sorted(changes, key=_order)


def _order(change: Finding) -> tuple[int, float]:
    """Plain facts need no statistics. Then what is measured, by the least that it is worth."""
    if change.code in (*_PLAIN_FAULTS, say.UNSPENT.code, say.CARRY_ONE_STAR.code):
        return 0, 0
    if change.agent == "review":
        return 1, change.effect.high if change.effect else 0
    return 2 + (change.code in _SUGGESTIONS), 0


def _carry_faults(carry: ReportUnit, report: Report, others: list[Report], voice: Voice) -> Iterator[Finding]:
    name = voice.names[carry.id]
    if carry.star == 1 and carry.cost <= 4:
        yield voice.finding(say.CARRY_ONE_STAR, [carry.id], unit=name)
    usual = next((build.star for comp in report.comps[:1] for build in comp.carries if build.unit == carry.id), 2)
    held = [sum(copies_for(unit.star) for unit in each.units if unit.id == carry.id) for each in others]
    if carry.star and carry.star < usual and (holders := sum(map(bool, held))) >= 2:
        yield voice.finding(say.CARRY_CONTESTED, [carry.id], unit=name, others=holders, copies=sum(held))


def _better_items(report: Report, meta: Meta, game: GameSet, voice: Voice) -> Iterator[Finding]:
    """At most one for each carry and tank. Only crafted items, as the rest are not the player's choice."""
    for unit in {unit.id: unit for unit in report.units if unit.role}.values():
        shares = meta.item_shares(unit.id)
        common = [id for id, share in shares.items() if share >= _COMMON_ITEM and id not in unit.items]
        swaps = [
            (effect, old, new)
            for old in unit.items
            for new in common
            if game.items[old].kind == game.items[new].kind == "completed" and not game.items[new].fills_holder
            if 2 * shares[new] >= shares.get(old, 0)  # a core item is seldom missing, so its effect is a poor guide
            if (effect := _gain(meta.item_effect(unit.id, old), meta.item_effect(unit.id, new)))
        ]
        if swaps:
            effect, old, new = min(swaps, key=lambda swap: swap[0].high)
            yield _measured(say.BETTER_ITEM, [unit.id], effect, old, new, voice)


def _better_unit(report: Report, meta: Meta, voice: Voice) -> Iterator[Finding]:
    for unit in report.next_units[:3]:
        if unit.replaces and (effect := _gain(meta.unit_effect(unit.replaces), meta.unit_effect(unit.id))):
            yield _measured(say.BETTER_UNIT, [unit.replaces, unit.id], effect, unit.replaces, unit.id, voice)
            return


def _gain(old: Effect | None, new: Effect | None) -> Effect | None:
    """The effect of the swap, if it is clearly for the better."""
    if not old or not new or old.thin or new.thin:
        return None
    delta, margin = new.delta - old.delta, hypot(old.high - old.low, new.high - new.low) / 2
    effect = Effect(min(old.games, new.games), round(delta, 3), round(delta - margin, 3), round(delta + margin, 3))
    return effect if effect.high <= -_LEAST_GAIN else None


def _measured(rule: Rule, about: list[str], effect: Effect, old: str, new: str, voice: Voice) -> Finding:
    names = {"unit": voice.names[about[0]], "old": voice.names[old], "new": voice.names[new]}
    figures = {"gain": -effect.delta, "margin": effect.high - effect.delta, "games": effect.games}
    return voice.finding(rule, about, effect=effect, fixes=(), **names, **figures)
