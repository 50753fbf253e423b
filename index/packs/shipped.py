"""The packs that come with hexcoach, and the file format that they share with those in the corpus."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ...engine.game.pack import Pack, Rules

PACK_SUFFIX = ".pack.json"
_FOLDER = Path(__file__).parent.parent / "data" / "packs"


def shipped_sets() -> list[int]:
    """Newest first."""
    names = (path.name.removesuffix(PACK_SUFFIX) for path in _FOLDER.glob(f"set*{PACK_SUFFIX}"))
    return sorted((int(name.removeprefix("set")) for name in names), reverse=True)


@cache
def load_pack(number: int) -> Pack:
    return msgspec.json.decode((_FOLDER / pack_file_name(number)).read_bytes(), type=Pack)


def blank_pack(number: int, newest: Pack) -> Pack:
    """A new set starts from the last one's rules, none of them confirmed."""
    unconfirmed = tuple(name for name in Rules.__struct_fields__ if name != "unconfirmed")
    return Pack(set=number, provisional=True, units=(), rules=replace(newest.rules, unconfirmed=unconfirmed))


def pack_file_name(number: int) -> str:
    return f"set{number}{PACK_SUFFIX}"


def encode_pack(pack: Pack) -> bytes:
    """JSON with one unit, trait or item a line, so that a patch makes a readable diff."""
    fields = []
    for name, value in msgspec.structs.asdict(pack).items():
        if name in ("units", "traits", "items"):
            encoded = b"[\n" + b",\n".join(map(msgspec.json.encode, value)) + b"\n]"
        else:
            encoded = msgspec.json.encode(value)
        fields.append(b'"%s":%s' % (name.encode(), encoded))
    return b"{\n" + b",\n".join(fields) + b"\n}\n"
