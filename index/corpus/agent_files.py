"""Reads the files that belong to third-party agents, so that no agent spends its turn on that."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

import msgspec

from ...engine.knowledge.agent_files import AgentFile, AgentFiles
from ...engine.plain import decode, decode_utf8
from .listing import File, agent_file_name
from .pack_files import read_file

MAX_AGENT_FILE_BYTES = 1 << 20


class AgentFileReader:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._listed: Sequence[File] | None = ()
        self.read = AgentFiles()

    @property
    def problems(self) -> list[str]:
        return [f"{file.path}: {file.problem}" for file in self.read.files.values() if file.problem]

    def update(self, listed: Sequence[File]) -> None:
        if listed == self._listed:
            return
        self._listed = listed
        files: dict[str, AgentFile] = {}
        for file in listed:
            name = agent_file_name(file)
            try:
                if name in files:
                    raise ValueError(f"{files[name].path} has the same name; remove one")
                files[name] = AgentFile(file.name, self._value(file))
            except (OSError, ValueError, RecursionError) as error:
                files[name] = AgentFile(file.name, problem=str(error))
                if isinstance(error, OSError):  # on Windows, an editor may still hold it
                    self._listed = None
        if files != self.read.files:
            self.read = AgentFiles(files)

    def _value(self, file: File) -> object:
        data = read_file(self._folder, file, MAX_AGENT_FILE_BYTES)
        match Path(file.name).suffix.lower():
            case ".toml":
                return tomllib.loads(decode_utf8(data))
            case ".json":
                return msgspec.json.decode(decode(data))
        return decode(data)
