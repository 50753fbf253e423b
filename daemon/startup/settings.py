"""config.toml, followed as it changes."""

from collections.abc import Callable
from pathlib import Path

from ...engine.errors import Refusal
from ..config import Config, read_config

_LOOK_AGAIN = (-1, -1, -1)  # no file has this stamp


class Settings:
    """Looking at the file's stamp before each use, rather than awaiting an event, makes a save count at once."""

    def __init__(self, path: Path) -> None:
        self.problem = ""
        self.on_change: Callable[[Config], None] = lambda _: None
        self._path = path
        self._config: Config | None = None
        self._stamp: tuple[int, int, int] | None = _LOOK_AGAIN

    def current(self) -> Config:
        """Refuses if there have been no good settings since the start: defaults would undo the user's choices."""
        if config := self.last_good():
            return config
        raise Refusal("bad_config", self.problem)

    def last_good(self) -> Config | None:
        try:
            found = self._path.stat()
            stamp = (found.st_mtime_ns, found.st_size, found.st_ino)
        except OSError:
            stamp = None
        if stamp != self._stamp:
            self._stamp = stamp
            try:
                self._config, self.problem = read_config(self._path), ""
            except Refusal as refusal:
                self.problem = refusal.message
                if isinstance(refusal.__cause__, OSError):  # on Windows, the editor may still hold it
                    self._stamp = _LOOK_AGAIN
            else:
                self.on_change(self._config)
        return self._config
