"""Where hexcoach keeps its files."""

import os
from pathlib import Path

from msgspec import Struct


class Home(Struct, frozen=True):
    settings: Path
    data: Path
    state: Path
    cache: Path

    @classmethod
    def find(cls) -> "Home":
        """Under HEXCOACH_HOME if that is set, or else the platform's folders."""
        if root := os.environ.get("HEXCOACH_HOME"):
            return cls.under(Path(root))
        from platformdirs import PlatformDirs

        folders = PlatformDirs("hexcoach", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path, folders.user_state_path, folders.user_cache_path)

    @classmethod
    def under(cls, root: Path) -> "Home":
        root = root.expanduser().absolute()
        return cls(root, root, root, root / "cache")

    def environment(self) -> dict[str, str]:
        """What a process needs in its environment to find this home."""
        return {"HEXCOACH_HOME": str(self.state)} if self == Home.under(self.state) else {}

    @property
    def config(self) -> Path:
        return self.settings / "config.toml"

    @property
    def corpus(self) -> Path:
        return self.data / "corpus"

    @property
    def memory(self) -> Path:
        return self.data / "memory.sqlite"

    @property
    def icons(self) -> Path:
        return self.data / "icons"

    @property
    def boards(self) -> Path:
        return self.data / "boards.sqlite"

    @property
    def practice(self) -> Path:
        return self.data / "practice.sqlite"

    @property
    def briefs(self) -> Path:
        return self.data / "briefs"

    @property
    def connection(self) -> Path:
        return self.state / "connection.json"

    @property
    def lock(self) -> Path:
        return self.state / "daemon.lock"

    @property
    def start_lock(self) -> Path:
        return self.state / "start.lock"

    @property
    def stopped(self) -> Path:
        """It exists from when the user stops the daemon until the next one starts."""
        return self.state / "stopped"

    @property
    def restarting(self) -> Path:
        """While it is fresh, a daemon is on its way, and clients start none."""
        return self.state / "restarting"

    @property
    def crash_log(self) -> Path:
        return self.state / "stderr.log"

    @property
    def log(self) -> Path:
        return self.state / "daemon.log"


class ConnectionFile(Struct, frozen=True):
    protocol: int
    endpoint: str
    server_key: str
    pid: int
    version: str = ""
    code_folder: str = ""
    code_stamp: str = ""  # as it was when the daemon started
