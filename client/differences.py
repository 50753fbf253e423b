"""Two texts of one board, side by side."""

from difflib import unified_diff


def differences(first: str, second: str) -> str:
    """The lines that only the first has, marked `-`, and those that only the second has, marked `+`."""
    lines = list(unified_diff(first.splitlines(), second.splitlines(), n=0, lineterm=""))[2:]  # past the file names
    return "\n".join(f"{line[0]} {line[1:]}" for line in lines if not line.startswith("@@"))
