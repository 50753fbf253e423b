"""A comp as a report lists it. What no board can change is worked out once for each comp and language."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

from ..game.board import Edit
from ..game.gameset import Lang
from ..game.team import Team
from ..knowledge.meta import THIN_GAMES, Comp
from ..messages.findings import plan as say
from ..planner.comp_sheet import CompOutline
from ..planner.playbook import Playbook
from ..report import ReportComp
from ..rounding import rounded

_MOST_KEPT = 1000  # third parties can propose new comps without end


class _Entry(Struct, frozen=True):
    comp: Comp  # held, so that no other comp can take its address
    outline: CompOutline
    blank: ReportComp  # without what depends on the board
    record: str


class CompLines:
    """A seed. It lasts as long as its playbook."""

    def __init__(self, book: Playbook) -> None:
        self.book = book
        self._entries: dict[tuple[int, Lang], _Entry] = {}
        self._add = {id: Edit("add", id) for id in book.game.units}
        self._remove = {unit.id: Edit("remove", unit.id) for unit in book.game.shop_units}  # a summon stays

    def line(self, comp: Comp, fit: float, team: Team, lang: Lang) -> ReportComp:
        entry, level = self._entry(comp, lang), team.level or len(team.pieces)
        owned, prices = team.copies, entry.outline.prices
        missing, locked, gold = [], [], 0
        for id in comp.units:
            if id not in owned:
                missing.append(id)
                gold += prices[id]
                if id in team.game.locked and id not in team.unlocked:
                    locked.append(id)
        if locked and team.shop:
            on_offer = [unit.id for unit in team.shop]
            locked = [id for id in locked if id not in on_offer]
        return replace(
            entry.blank,
            units=[*comp.units],
            missing=missing,
            locked=locked,
            gold=gold,
            fit=rounded(fit, 1000),
            steps=[*entry.outline.boards_after.get(level, ())],
            apply=self._set_up(entry, team),
        )

    def lacking(self, comp: Comp, team: Team, lang: Lang) -> dict[str, int]:
        """The copies that its units lack of their usual stars."""
        copies, owned = self._entry(comp, lang).outline.copies, team.copies
        return {id: short for id, whole in copies.items() if (short := whole - owned.get(id, 0)) > 0}

    def record(self, comp: Comp, lang: Lang) -> str:
        """How it is played and how it places, in words."""
        return self._entry(comp, lang).record

    def _set_up(self, entry: _Entry, team: Team) -> list[Edit]:
        """Free edits that aim for the comp and field its board for this level. Its fielded units stay."""
        fielded, members = team.fielded, entry.outline.copies
        wanted: Collection[str] = members
        if team.level and team.level < len(members) and (board := entry.comp.levels.get(team.level)):
            kept = [id for id in members if id in fielded]
            stand_ins = [id for id in board if id not in members]
            stand_ins.sort(key=fielded.__contains__, reverse=True)
            more = [id for id in board if id in members and id not in fielded] + stand_ins
            wanted = kept + more[: max(len(board) - len(kept), 0)]
        edits = entry.blank.apply[:]
        for id in team.ids:
            if id not in wanted and id in self._remove:
                edits.append(self._remove[id])
        for id in wanted:
            if id not in fielded:
                edits.append(self._add[id])
        return edits

    def _entry(self, comp: Comp, lang: Lang) -> _Entry:
        key = id(comp), lang
        if (entry := self._entries.get(key)) is None:
            if len(self._entries) >= _MOST_KEPT:
                self._entries.clear()
            outline = self.book.outline(comp)
            blank = _blank(comp, outline, lang)
            entry = self._entries[key] = _Entry(comp, outline, blank, _record(blank, lang))
        return entry


def name_of(comp: Comp, lang: Lang) -> str:
    return comp.names.get(lang) or comp.names["en"]


def _blank(comp: Comp, outline: CompOutline, lang: Lang) -> ReportComp:
    name, tally = name_of(comp, lang), comp.tally
    return ReportComp(
        name=name,
        units=[],
        missing=[],
        locked=[],
        gold=0,
        fit=0,
        games=tally.games if tally else 0,
        avg_place=tally.avg_place if tally else None,
        top4=tally.top4 if tally else None,
        win=tally.win if tally else None,
        effect=comp.effect,
        carries=comp.carries,
        tanks=comp.tanks,
        steps=[],
        planner_code=outline.planner_code,
        apply=[Edit("target", text=name)],
        stars=comp.stars,
        style=comp.style,
        level=comp.level,
        origin=comp.origin,
        source=comp.source,
    )


def _record(line: ReportComp, lang: Lang) -> str:
    said = say.REROLLS_AT(lang, level=line.level) if line.style == "reroll" else ""
    if line.origin == "made_up":
        return said + say.MADE_UP(lang)
    if line.avg_place is not None:
        phrase = say.THIN_RECORD if line.games < THIN_GAMES else say.RECORD if line.top4 else say.PLACE_ONLY
        said += phrase(lang, place=line.avg_place, top4=line.top4, games=line.games)
        said += say.LISTED_BY(lang, source=line.source) if line.origin == "listed" else ""
    return said
