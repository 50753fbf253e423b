"""One object for each id. A look-up then compares pointers and not letters, and a report makes thousands."""

from sys import intern
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

T = TypeVar("T")
_WITHOUT_TEXT = frozenset({int, float, bool, type(None)})


def interned(decoded: T) -> T:
    """A decoder makes a new string for each mention of an id. Structs are changed in place, and stay equal."""
    value: Any = decoded
    if type(value) is str:
        value = intern(value)
    elif type(value) is tuple:
        value = tuple([intern(each) if type(each) is str else interned(each) for each in value])
    elif type(value) is dict:
        value = {interned(key): interned(each) for key, each in value.items()}
    elif isinstance(value, Struct):
        for name in value.__struct_fields__:
            if type(field := getattr(value, name)) not in _WITHOUT_TEXT:
                force_setattr(value, name, interned(field))
    result: T = value
    return result
