"""Starting the daemon at login, without admin rights."""

import os
import subprocess
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from ..daemon.home import Home
from . import launcher


class Autostart(Protocol):
    def location(self) -> str | None:
        """Where the entry is, if it is installed."""

    def install(self) -> None: ...

    def start_now(self) -> bool: ...

    def uninstall(self) -> None: ...


def autostart_for(home: Home) -> Autostart:
    root = home.environment().get("HEXCOACH_HOME")
    name = f"hexcoach-{zlib.crc32(os.fsencode(root)):08x}" if root else "hexcoach"  # one entry for each home
    options = ["--service", *(["--home", root] if root else [])]
    if sys.platform == "win32":
        return LogonEntry(
            name, [*launcher.daemon_command(str(Path(sys.executable).with_name("pythonw.exe"))), *options]
        )
    if sys.platform == "darwin":
        return LaunchAgent(
            Path.home() / "Library/LaunchAgents" / f"{name}.plist", [*launcher.daemon_command(), *options]
        )
    folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "systemd/user"
    return SystemdUnit(folder / f"{name}.service", [*launcher.daemon_command(), *options])


class SystemdUnit:
    def __init__(self, path: Path, command: list[str]) -> None:
        self._path = path
        self._wanted = path.parent / "default.target.wants" / path.name
        self._command = command

    def location(self) -> str | None:
        return str(self._path) if self._wanted.exists() else None

    def install(self) -> None:
        program, *options = self._command
        words = [program, *(option.replace("$", "$$") for option in options)]
        escaped = (word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") for word in words)
        line = " ".join(f'"{word}"' for word in escaped)
        self._wanted.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_text(
            f"[Unit]\nDescription=hexcoach daemon\n\n[Service]\nExecStart={line}\nRestart=on-failure\nRestartSec=5\n\n"
            "[Install]\nWantedBy=default.target\n",
            "utf-8",
        )
        # What `systemctl enable` does, but this also works where no user manager is running, as over SSH.
        self._wanted.unlink(missing_ok=True)
        self._wanted.symlink_to(self._path)

    def start_now(self) -> bool:
        return _ran("systemctl", "--user", "daemon-reload") and _ran("systemctl", "--user", "restart", self._path.name)

    def uninstall(self) -> None:
        self._wanted.unlink(missing_ok=True)
        self._path.unlink(missing_ok=True)


class LaunchAgent:
    def __init__(self, path: Path, command: list[str]) -> None:
        self._path = path
        self._command = command

    def location(self) -> str | None:
        return str(self._path) if self._path.exists() else None

    def install(self) -> None:
        import plistlib

        agent = {
            "Label": self._path.stem,
            "ProgramArguments": self._command,
            "RunAtLoad": True,
            "KeepAlive": {"SuccessfulExit": False},
        }
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_bytes(plistlib.dumps(agent))

    def start_now(self) -> bool:
        _ran("launchctl", "unload", str(self._path))
        return _ran("launchctl", "load", str(self._path))

    def uninstall(self) -> None:
        _ran("launchctl", "unload", str(self._path))
        self._path.unlink(missing_ok=True)


if sys.platform == "win32":
    import winreg

    class LogonEntry:
        """The user's Run key. pythonw opens no console window."""

        _KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"

        def __init__(self, name: str, command: list[str]) -> None:
            self._name = name
            self._command = command

        def location(self) -> str | None:
            with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, self._KEY) as key:
                winreg.QueryValueEx(key, self._name)
                return rf"HKEY_CURRENT_USER\{self._KEY}\{self._name}"
            return None

        def install(self) -> None:
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, self._KEY) as key:
                winreg.SetValueEx(key, self._name, 0, winreg.REG_SZ, subprocess.list2cmdline(self._command))

        def start_now(self) -> bool:
            launcher.detach(self._command, subprocess.DEVNULL)
            return True

        def uninstall(self) -> None:
            with suppress(FileNotFoundError), winreg.CreateKey(winreg.HKEY_CURRENT_USER, self._KEY) as key:
                winreg.DeleteValue(key, self._name)


def _ran(*command: str) -> bool:
    with suppress(OSError, subprocess.TimeoutExpired):
        return subprocess.run(command, capture_output=True, timeout=30).returncode == 0
    return False
