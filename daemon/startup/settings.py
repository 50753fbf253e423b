"""config.toml, followed as it changes."""

from collections.abc import Callable
from pathlib import Path

from ...engine.errors import Refusal
from ..config import Config, read_config


class Settings:
    """Looking at the file's stamp before each use, rather than awaiting an event, makes a save count at once."""

    def __init__(self, path: Path) -> None:
        self.problem = ""
        self.on_change: Callable[[Config], None] = lambda _: None
        self._path = path
        self._config = Config()
        self._stamp: tuple[int, int, int] | None = None

    def current(self) -> Config:
        """The last good settings."""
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
                if isinstance(refusal.__cause__, OSError):  # on Windows, the editor may still hold it: look again
                    self._stamp = (-1, -1, -1)
            else:
                self.on_change(self._config)
        return self._config
