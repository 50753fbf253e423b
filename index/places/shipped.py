"""The table of expected places that comes with hexcoach."""

from functools import cache
from pathlib import Path

from ...engine.knowledge.places import PlaceTable, decode_places

PLACES_FILE = Path(__file__).parent.parent / "data" / "places.table"


@cache
def shipped_places() -> PlaceTable:
    """`python -m hexcoach.index.places` builds it."""
    return decode_places(PLACES_FILE.read_bytes())
