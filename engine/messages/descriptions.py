"""What a pack says in words about a unit, trait or item."""

from ..game.gameset import Lang
from ..game.pack import Entity, Unit
from .voice import Phrase

_FROM_LEVEL = Phrase("from level {level}, {how}", "{level} 级起，{how}")
_LEVEL_ONLY = Phrase(
    "from level {level}; hexcoach does not know the other conditions", "{level} 级起，其他条件 hexcoach 尚未收录"
)
_NOT_KNOWN = Phrase("hexcoach does not know the condition", "解锁条件 hexcoach 尚未收录")


def how_to_unlock(unit: Unit, lang: Lang) -> str:
    """A clause to follow "To unlock Kayle:", which admits what the pack lacks. Empty if the unit is not locked."""
    if not unit.locked:
        return ""
    how = unit.unlock.get(lang) or unit.unlock.get("en", "")
    if unit.unlock_level:
        return (_FROM_LEVEL if how else _LEVEL_ONLY)(lang, level=unit.unlock_level, how=how)
    return how or _NOT_KNOWN(lang)


def description(entity: Entity, lang: Lang) -> str:
    """Riot's own text for a unit's ability, a trait or an item. Empty until `hexcoach update` has fetched it."""
    return entity.text.get(lang) or entity.text.get("en", "")
