"""The corpus's packs and overrides. They are small, so the daemon reads them itself and a change shows at once."""

import tomllib
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from ...engine.errors import Refusal
from ...engine.game.pack import Pack
from ...engine.plain import decode_utf8
from ..packs.shipped import PACK_SUFFIX, load_pack, shipped_sets
from .cache import Cache
from .listing import File

MAX_PACK_BYTES = 8 << 20
_LAST_GOOD = "last-good-packs"


class PackFiles:
    """Whole packs first, then overrides in order of name. A file that goes bad counts as it last was when good."""

    def __init__(self, folder: Path, cache: Cache) -> None:
        self._folder, self._cache = folder, cache
        self._files: Sequence[File] | None = None
        self.packs: dict[int, Pack] = {}
        self.problems: list[str] = []
        self.foreign = 0  # TOML files of other programs
        self._good: dict[str, bytes] = {}

    def update(self, files: Sequence[File]) -> None:
        if files == self._files:
            return
        before = self._good if self._files is not None else self._cache.load(_LAST_GOOD, dict[str, bytes]) or {}
        self._files = files
        packs: dict[int, Pack] = {}
        good, problems, foreign = {}, [], 0
        for file in sorted(files, key=lambda file: not _is_whole(file)):
            try:
                data = read_file(self._folder, file, MAX_PACK_BYTES)
                if not _is_whole(file) and _is_foreign(data):
                    foreign += 1
                    continue
                packs |= _changed_by(file, data, packs)
                good[file.name] = data
            except (Refusal, OSError, ValueError) as error:
                if isinstance(error, OSError):
                    self._files = [*files, file]  # unlike any listing, so it is tried again
                with suppress(Refusal, KeyError):
                    packs |= _changed_by(file, before[file.name], packs)
                    good[file.name] = before[file.name]
                outcome = "its last good version is used" if file.name in good else "it is not used"
                problems.append(f"{file.name}: {str(error).rstrip('.')} ({outcome})")
        if good != before:
            self._cache.save(_LAST_GOOD, good)
        self.packs, self.problems, self.foreign, self._good = packs, problems, foreign, good


def current_pack(number: int, packs: dict[int, Pack]) -> Pack | None:
    return packs.get(number) or (load_pack(number) if number in shipped_sets() else None)


def _is_whole(file: File) -> bool:
    return file.name.lower().endswith(PACK_SUFFIX)


def _is_foreign(data: bytes) -> bool:
    """Sound TOML with no key that an override has, even misspelt: Cargo.toml, say, in a linked folder."""
    from ..packs.overrides import Override

    try:
        keys = tomllib.loads(decode_utf8(data))
    except (ValueError, RecursionError):
        return False
    return bool(keys) and not any(
        get_close_matches(key.lower(), Override.__struct_fields__, cutoff=0.75) for key in keys
    )


def _changed_by(file: File, data: bytes, packs: dict[int, Pack]) -> dict[int, Pack]:
    from ..packs.downloaded import choose_pack
    from ..packs.overrides import apply_override, parse_override, parse_pack

    if _is_whole(file):
        found = parse_pack(data)
        rival = packs.get(found.set)
        chosen = choose_pack(current_pack(found.set, {}), found)
        return {} if rival and rival.as_of > chosen.as_of else {found.set: chosen}
    override = parse_override(data)
    changed = {}
    for number in {*packs, *shipped_sets()} if override.set is None else [override.set]:
        if (pack := current_pack(number, packs)) is None:
            raise Refusal("bad_override", f"There is no pack of Set {number} to change; `hexcoach update` fetches one.")
        if (new := apply_override(pack, override)) != pack:
            changed[number] = new
    return changed


def read_file(folder: Path, file: File, limit: int) -> bytes:
    with file.path(folder).open("rb") as stream:
        data = stream.read(limit + 1) if file.size <= limit else None
    if data is None or len(data) > limit:
        raise ValueError(f"larger than {limit >> 20} MB")
    return data
