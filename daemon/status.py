"""What the daemon says about itself."""

from msgspec import Struct

from ..engine.report import Basis


class CorpusStatus(Struct, kw_only=True):
    folder: str
    revision: int = 0
    loading: bool = False  # requests that need the corpus wait until this is over
    working_on: str = ""
    files: int = 0
    matches: int = 0
    left_out: dict[str, int] = {}  # reason -> matches, lines or files
    outweighed: dict[int, int] = {}  # set -> matches that wait because the starter data is still the better basis
    passages: int = 0
    private_passages: int = 0  # those of them that are not plainly about the game
    sets: dict[int, Basis] = {}
    problems: list[str] = []


class ModelStatus(Struct, kw_only=True):
    model: str = ""
    calls: int = 0
    tokens: int = 0
    cost: float = 0.0
    problem: str = ""


class DaemonStatus(Struct, kw_only=True):
    version: str
    pid: int
    uptime_s: float
    service: bool
    clients: int
    subscriptions: int
    docs: list[str]  # newest put first
    agents: dict[str, str]
    corpus: CorpusStatus
    model: ModelStatus
    problems: list[str]  # all of them, in one place
