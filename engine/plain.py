"""Outside text on its way in and out."""

import locale
import re

_UNICODE = frozenset({"ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"})
# Windows' code pages for both kinds of Chinese, Korean and Japanese, and chardet's names for them.
_EAST_ASIAN = {"cp936": "gb18030", "cp950": "big5hkscs", "cp949": "cp949", "cp932": "cp932"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def decode(data: bytes) -> str:
    """The text of a board, note or export that a person saved. Raises ValueError if it is not text."""
    return _text(data, encoding_of(data))


def encoding_of(data: bytes) -> str:
    # This is chardet.detect without its last step, which guesses the language: that takes 60 ms and 30 MB of models.
    from chardet.enums import EncodingEra
    from chardet.pipeline.orchestrator import _run_pipeline_core

    # One ’ or ★ is too little to tell code pages apart, but Notepad's "ANSI" is always the system's own.
    own = _EAST_ASIAN.get(locale.getencoding())
    legacy = [own] if own else ["cp1252", *_EAST_ASIAN.values()]
    found = _run_pipeline_core(
        data, EncodingEra.ALL, len(data) + 1, include_encodings=_UNICODE.union(legacy), no_match_encoding=legacy[0]
    )[0].encoding
    return found if found and found != "ascii" else "utf-8"  # the head of a UTF-8 file may be all ASCII


def decode_utf8(data: bytes) -> str:
    """For TOML and keys, which are always UTF-8. A byte order mark is dropped."""
    return _text(data, "utf-8-sig")


def printable(text: str) -> str:
    """Text that cannot drive a terminal."""
    return _CONTROL.sub("", text)


def _text(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise ValueError("this is not text in UTF-8; save it as UTF-8") from None
