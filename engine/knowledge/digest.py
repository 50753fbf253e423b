"""What one set's matches boil down to: figures only, of a size that does not grow with the corpus."""

import zlib
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from ..report import Build, Effect
from .meta import Comp
from .strength import Weights

DIGEST_FORMAT = 4  # raise it when a field changes its meaning, so that cached digests are fitted again
PLACES = 8
MIN_OVERLAP = 0.45  # of a board's units, to count as an attempt at a comp


class Vocabulary(Struct, frozen=True):
    """The ids behind the rows and columns of every array, in the pack's spelling."""

    units: tuple[str, ...]
    items: tuple[str, ...]
    traits: tuple[str, ...]


class Stratum(Struct, frozen=True):
    """The matches of one patch, week and region."""

    patch: str
    week: str  # the ISO date of its Monday; empty if unknown
    region: str
    matches: int
    boards: int
    boards_with_items: int


class Net(Struct, frozen=True, kw_only=True):
    """A classifier with one hidden layer. Its inputs are rows of `first`."""

    choices: tuple[str, ...]
    seen: int  # the boards or builds that it learned from
    first: NDArray[np.float16]
    first_bias: NDArray[np.float16]
    second: NDArray[np.float16]
    second_bias: NDArray[np.float16]


class Variants(Struct, frozen=True, kw_only=True):
    """The ways in which players finish the comps. Each has its comp's index as `family`."""

    comps: tuple[Comp, ...]
    shares: NDArray[np.float32]  # of top-4 boards
    units: NDArray[np.float32]  # variant by unit: the share of its boards that hold it
    carries: NDArray[np.float16]  # variant by unit: the share whose main carry it is
    items: NDArray[np.float16]  # variant by item: the share that hold it


class UnitBuilds(Struct, frozen=True, kw_only=True):
    """What one unit holds, and to what effect."""

    effect: Effect | None = None
    holders: int = 0
    item_shares: dict[str, float] = {}
    item_effects: dict[str, Effect] = {}
    builds: tuple[Build, ...] = ()


class Digest(Struct, frozen=True, kw_only=True):
    """Read its counts with `counts.count`. A model is None where the matches are too few, or lack what it needs."""

    format: int = DIGEST_FORMAT
    set: int
    source: str
    matches: int
    newest: str  # the ISO date of the newest match; empty if unknown
    patches: tuple[str, ...]  # oldest first
    regions: tuple[str, ...]
    vocabulary: Vocabulary
    comps: tuple[Comp, ...]  # each in its commonest form, commonest first; their tallies come from `places`
    cells: tuple[Stratum, ...]
    places: NDArray[np.int32]  # boards by cell, subject and place; the subjects are the comps, units and items

    variants: Variants
    unit_builds: dict[str, UnitBuilds]
    next_unit: Net | None
    next_item: Net | None
    strength: Weights | None


def encode_digest(digest: Digest) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(digest, enc_hook=pack_array))


def decode_digest(data: bytes) -> Digest:
    """Raises ValueError if the bytes are damaged or of another format."""
    try:
        digest = msgspec.msgpack.decode(zlib.decompress(data), type=Digest, dec_hook=unpack_array)
    except (zlib.error, msgspec.DecodeError) as error:
        raise ValueError(f"not a digest: {error}") from error
    if digest.format != DIGEST_FORMAT:
        raise ValueError(f"digest format {digest.format}, where {DIGEST_FORMAT} is needed")
    return digest


def pack_array(array: NDArray[Any]) -> tuple[str, tuple[int, ...], bytes]:
    return array.dtype.str, array.shape, array.tobytes()


def unpack_array(_: type, packed: Any) -> NDArray[Any]:
    dtype, shape, data = packed
    return np.frombuffer(data, dtype).reshape(shape)
