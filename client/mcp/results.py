"""The daemon's answers, cut down for a model to read: names for ids, the best few of each list, rounded figures."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from ...engine.answers import ReviewedGames, TextOutcome, TierList
from ...engine.game.gameset import Lang
from ...engine.narration.statements import statements
from ...engine.pages import CompPage
from ...engine.report import Hit, Report

Result = dict[str, Any]
NotesSent = Annotated[list[str], Meta(description="the user's notes that hexcoach sent to their own model")]

# Fields that serve editors, pages and `apply`, and tell a model nothing.
_LEFT_OUT = frozenset(
    {"names", "mentions", "trace", "references", "fixes", "span", "apply", "steps", "agent", "rank", "section", "topic"}
    | {"fit", "score", "options", "best", "owned", "taken", "stars", "where"}
)
_MOST = {"next_units": 4, "suggestions": 3, "items": 8, "builds": 5}
_DIGITS = 3
_GAMES_IN_FULL, _GAMES_LISTED = 3, 20


class Advice(Report, kw_only=True):
    """A `gain` is in places, and more is better. An effect's `delta` is a change of place, and less is better."""

    advice: Annotated[list[str], Meta(description="what to do, in order; the choices for the gold; any caveats")]
    coaching: str = ""
    notes_sent: NotesSent


class SharedBoard(Struct):
    doc: str
    board: str
    other_docs: list[str]
    advice: Advice | None = None
    problem: Annotated[str, Meta(description="why the board cannot be analysed")] = ""


class Hits(Struct):
    hits: list[Hit]


class Tiers(TierList, kw_only=True):
    more: Annotated[list[str], Meta(description="the other comps, in order, as name (tier, share of boards)")]


class Facts(Struct):
    set: int
    facts: list[str]
    lacking: Annotated[list[str], Meta(description="what hexcoach does not know; do not fill it in from memory")]


class Brief(Struct):
    markdown: str
    notes_sent: NotesSent


def advice(report: Report, lang: Lang, coaching: str = "", outcome: TextOutcome | None = None) -> Advice:
    cut = structs.replace(report, traits=[each for each in report.traits if each.tier], items=report.items_to_show())
    return Advice(
        **structs.asdict(cut),
        advice=[each.text for each in statements(report, lang) if each.is_printed],
        coaching=coaching,
        notes_sent=outcome.notes_sent if outcome else [],
    )


def tiers(whole: TierList, limit: int) -> Tiers:
    more = [f"{each.name} ({each.tier}, {each.share:.1%})" if each.games else each.name for each in whole.comps[limit:]]
    return Tiers(**structs.asdict(structs.replace(whole, comps=whole.comps[:limit])), more=more)


def comp_page(page: CompPage) -> CompPage:
    leads = [structs.replace(lead, builds=lead.builds[:2], single_items=[], by_star=[]) for lead in page.leads]
    core = [structs.replace(unit, played=None) for unit in page.core]
    comp = structs.replace(page.comp, carries=(), tanks=())
    return structs.replace(page, comp=comp, core=core, leads=leads, emblems=page.emblems[:3], by_level=[])


def review(whole: ReviewedGames) -> ReviewedGames:
    """Of many games, only the first, and of each lobby only the player under review."""
    if len(whole.games) <= _GAMES_IN_FULL:
        return whole
    games = [
        structs.replace(game, lobby=[seat for seat in game.lobby if seat.place == (game.place or 1)], contested={})
        for game in whole.games[:_GAMES_LISTED]
    ]
    return structs.replace(whole, games=games)


def shown(answer: Struct, names: Mapping[str, str] | None = None) -> Result:
    """Without what is empty or unknown. An `id` becomes a `name`, and the advice comes first."""
    names = getattr(answer, "names", names or {})
    fields = sorted(structs.asdict(answer).items(), key=lambda field: field[0] != "advice")
    return {
        _key(key): _value(value[: _MOST[key]] if key in _MOST else value, names)
        for key, value in fields
        if key not in _LEFT_OUT and value not in (None, "", [], (), {})
    }


def schema(kind: type[Struct]) -> Result:
    """That of what `shown` makes of it."""
    _, parts = msgspec.json.schema_components([kind])
    for part in parts.values():
        part["properties"] = {_key(key): each for key, each in part["properties"].items() if key not in _LEFT_OUT}
        part["required"] = []
    return {**parts.pop(kind.__name__), "$defs": parts}


def _key(field: str) -> str:
    return "name" if field == "id" else field


def _value(value: object, names: Mapping[str, str]) -> object:
    match value:
        case Struct():
            return shown(value, names)
        case dict():
            return {names.get(key, key): _value(each, names) for key, each in value.items()}
        case list() | tuple():
            return [_value(each, names) for each in value]
        case str():
            return names.get(value, value)
    return round(value, _DIGITS) if isinstance(value, float) else value
