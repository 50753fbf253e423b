"""Text that goes into an editor's Markdown."""

import re

_MARKUP = re.compile(r"[\\`*_\[\]<>&|#!~]")


def literal(text: str) -> str:
    """Names can come from the user's packs, and must not turn into links or images."""
    return _MARKUP.sub(r"\\\g<0>", text)
