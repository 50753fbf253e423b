"""The published comps that ship for sets of which no matches do."""

from pathlib import Path

import msgspec
from msgspec import Struct

from ..engine.knowledge.guides import Guide
from ..engine.knowledge.meta import Standing, Tally
from ..engine.report import Listing

FOLDER = Path(__file__).parent / "data" / "comps"


class _Entry(Struct, forbid_unknown_fields=True, kw_only=True):
    units: tuple[str, ...]
    carry: str = ""
    builds: dict[str, tuple[str, ...]] = {}
    three_stars: tuple[str, ...] = ()
    level: int | None = None
    games: int
    share: float
    avg_place: float
    top4: float = 0  # where the source has measured these two
    win: float = 0


class _File(Listing, frozen=True, kw_only=True):
    comps: list[_Entry]


def load_listed(set: int) -> tuple[Listing | None, list[Guide]]:
    path = FOLDER / f"set{set}.json"
    if not path.exists():
        return None, []
    file = msgspec.json.decode(path.read_bytes(), type=_File)
    guides = [
        Guide(
            set=set,
            units=each.units,
            carry=each.carry,
            items=each.builds,
            stars=dict.fromkeys(each.three_stars, 3),
            level=each.level,
            origin="listed",
            source=f"{file.source} (PBE)" if file.test_server else file.source,
            tally=Tally(each.games, each.avg_place, each.top4, each.win, each.share) if each.top4 else None,
            standing=Standing(each.games, each.avg_place, each.share),
        )
        for each in file.comps
    ]
    return Listing(source=file.source, through=file.through, date=file.date, test_server=file.test_server), guides
