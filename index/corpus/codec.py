"""MessagePack for values that hold arrays and paths: the cache's format and the workers'."""

import os
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np

from ...engine.knowledge.digest import pack_array, unpack_array

_Value = TypeVar("_Value")


def packed(value: object) -> bytes:
    return msgspec.msgpack.encode(value, enc_hook=_plain)


def unpacked(data: bytes | memoryview | msgspec.Raw, kind: type[_Value]) -> _Value:
    return msgspec.msgpack.decode(data, type=kind, dec_hook=_rich)


def _plain(value: object) -> object:
    if isinstance(value, Path):
        return os.fsencode(value)
    if isinstance(value, np.ndarray):
        return pack_array(value)
    if isinstance(value, np.generic):
        return value.item()
    raise NotImplementedError(f"cannot pack {type(value)}")


def _rich(kind: type, value: Any) -> object:
    return Path(os.fsdecode(value)) if kind is Path else unpack_array(kind, value)
