"""Taking a model's thinking out of its stream."""

_OPEN, _CLOSE = "<think>", "</think>"


class ThinkingFilter:
    """Drops what stands between think tags, however the tags are split, and the blank space before the answer."""

    def __init__(self) -> None:
        self._held = ""
        self._thinking = False
        self._started = False

    def feed(self, piece: str) -> str:
        self._held += piece
        spoken = ""
        while (tag := _CLOSE if self._thinking else _OPEN) in self._held:
            before, self._held = self._held.split(tag, 1)
            spoken += "" if self._thinking else before
            self._thinking = not self._thinking
        cut = self._held.rfind("<")
        if cut < 0 or not tag.startswith(self._held[cut:]):
            cut = len(self._held)
        spoken += "" if self._thinking else self._held[:cut]
        self._held = self._held[cut:]
        return self._trimmed(spoken)

    def close(self) -> str:
        return "" if self._thinking else self._trimmed(self._held)

    def _trimmed(self, text: str) -> str:
        text = text if self._started else text.lstrip()
        self._started = self._started or bool(text)
        return text
