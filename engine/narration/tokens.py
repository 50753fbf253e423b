"""Counting tokens without a tokenizer."""

import re

_TOKEN = re.compile(r"[A-Za-z]{1,5}|\S|\n| (?=\d)")


def estimate_tokens(text: str) -> int:
    """One for every five letters, and for each digit, mark, line end and Chinese character."""
    return len(_TOKEN.findall(text))
