"""How a pack in the corpus stands to the one that ships."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...engine.game.pack import Pack, Unit
from ...engine.reading.names import Named
from .cdragon import COMMUNITY_DRAGON
from .ddragon import DATA_DRAGON
from .identity import Identities
from .validation import validate_update


def is_download(pack: Pack) -> bool:
    return pack.source in (COMMUNITY_DRAGON, DATA_DRAGON)


def choose_pack(shipped: Pack | None, found: Pack) -> Pack:
    """A pack in the corpus replaces the shipped one, unless it is a download that a later release has overtaken.

    Either way, only a download has Riot's text, and only a release can know more about unlocks.
    """
    if shipped is None:
        return found
    if not is_download(found):
        return validate_update(found, shipped)
    if found.as_of < shipped.as_of or found.provisional:
        return replace(
            shipped,
            units=_with_text(shipped.units, found.units),
            traits=_with_text(shipped.traits, found.traits),
            items=_with_text(shipped.items, found.items),
        )
    return validate_update(replace(found, units=_with_unlocks(found.units, shipped.units)), shipped)


def _with_text(entities: Sequence[Named], downloaded: Sequence[Named]) -> tuple[Named, ...]:
    known = Identities(downloaded)
    return tuple(replace(each, text=(known.with_id(each.id) or each).text) for each in entities)


def _with_unlocks(units: Sequence[Unit], shipped: Sequence[Unit]) -> tuple[Unit, ...]:
    known = Identities(units)
    locks = {same.id: each for each in shipped if each.locked and (same := known.find(each.id, each.names["en"]))}
    return tuple(
        replace(unit, locked=True, unlock_level=lock.unlock_level, unlock=lock.unlock)
        if (lock := locks.get(unit.id))
        else unit
        for unit in units
    )
