"""The files in the corpus that belong to third-party agents."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")


class AgentFile(Struct, frozen=True):
    path: str  # within the corpus
    value: object = None
    problem: str = ""  # why it could not be read


class AgentFiles(Struct, frozen=True):
    """A seed: the files named NAME.agent.toml, NAME.agent.json and so on, by NAME in lower case."""

    files: Mapping[str, AgentFile] = {}
    _checked: dict[tuple[str, object], Any] = {}

    def read(self, name: str, kind: type[T]) -> T | None:
        """The file's contents as `kind`, or None if there is no such file. Raises ValueError if they do not fit."""
        if (file := self.files.get(name.lower())) is None:
            return None
        if file.problem:
            raise ValueError(f"{file.path}: {file.problem}")
        if (name, kind) not in self._checked:
            try:
                self._checked[name, kind] = msgspec.convert(file.value, kind, str_keys=True)
            except msgspec.ValidationError as error:
                raise ValueError(f"{file.path}: {error}") from None
        checked: T = self._checked[name, kind]
        return checked
