"""What the daemon says about itself."""

from msgspec import Struct

from ..engine.report import Basis


class CorpusStatus(Struct, kw_only=True):
    """What has been read from the corpus folder."""

    folder: str  # its path
    revision: int = 0  # counts its changes
    loading: bool = False  # requests that need the corpus wait until this is over
    working_on: str = ""  # what is being read or fitted, in words; empty if nothing is
    files: int = 0  # how many are read
    matches: int = 0  # how many ranked ones they hold
    left_out: dict[str, int] = {}  # reason -> matches, lines or files
    outweighed: dict[int, int] = {}  # set -> matches that wait because the starter data is still the better basis
    passages: int = 0  # how many the notes hold
    private_passages: int = 0  # how many passages are not plainly about the game
    sets: dict[int, Basis] = {}  # set -> what its advice rests on
    problems: list[str] = []  # files that could not be used, and why


class ModelStatus(Struct, kw_only=True):
    """The language model, and its use since the daemon started."""

    model: str = ""  # its name; empty if there is none
    calls: int = 0  # how many were made
    tokens: int = 0  # sent and received
    cost: float = 0.0  # at the configured prices
    problem: str = ""  # what is wrong with it, if anything


class DaemonStatus(Struct, kw_only=True):
    """What the daemon knows, and what is wrong."""

    version: str  # hexcoach's version
    pid: int  # the daemon's process id
    uptime_s: float  # seconds since it started
    service: bool  # whether it runs as the login service, which never ends for being idle
    clients: int  # how many are connected
    subscriptions: int  # how many are open
    docs: list[str]  # the named boards, newest put first
    agents: dict[str, str]  # name -> how its last turn ended
    corpus: CorpusStatus
    model: ModelStatus
    problems: list[str]  # all that is wrong, in one place
