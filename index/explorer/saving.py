"""The index of the corpus's boards is built in the worker, and reaches the daemon through a file in the cache."""

import io
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from msgspec import msgpack, structs

from ... import __version__
from ...engine.explorer.board_index import Arrays, BoardIndex, Labels
from ...engine.game.gameset import GameSet
from ...engine.game.pack import Pack
from ...engine.knowledge.digest import Digest
from ..corpus.batches import Batch, merged_table
from ..corpus.cache import Cache, key_of
from ..corpus.survey import SOURCE
from ..files import write_atomically
from ..fitting.packless import complete_pack

INDEX_FORMAT = 4


def index_name(content: str, pack: Pack, digest: Digest | None) -> str:
    """`content` is the key of the set's matches."""
    comps = (digest.vocabulary, digest.variants) if digest else None
    return _prefix(pack.set) + key_of(__version__, INDEX_FORMAT, content, pack, comps)


def save_index(
    folder: Path, cache_folder: Path, batches: list[Batch], pack: Pack, digest: Digest | None, name: str
) -> bytes | None:
    """Empty once it is saved, or else the file that the cache could not take. None if the matches are gone."""
    from .building import build_index

    if (table := merged_table(folder, cache_folder, batches, pack.set)) is None:
        return None
    index = build_index(table, GameSet(complete_pack(table, pack)), digest, "corpus", SOURCE)
    file = io.BytesIO()
    np.savez(file, labels=np.frombuffer(msgpack.encode(index.labels), np.uint8), **structs.asdict(index.arrays))
    Cache(cache_folder).prune(_prefix(pack.set), ())
    with suppress(OSError):
        write_atomically(cache_folder / name, file.getvalue())
        return b""
    return file.getvalue()


def load_index(file: Path | io.BytesIO) -> BoardIndex | None:
    """None if it is missing or damaged. NumPy reads it in small pieces, so that other threads get their turn."""
    try:
        with np.load(file) as saved:
            arrays = Arrays(**{name: saved[name] for name in Arrays.__struct_fields__})
            return BoardIndex(msgpack.decode(saved["labels"].data, type=Labels), arrays)
    except (OSError, ValueError, KeyError, EOFError, BadZipFile):
        return None


def _prefix(set: int) -> str:
    return f"explorer-{set}-"
