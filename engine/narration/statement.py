"""One fact in words, with what it commits the coach to."""

from typing import Literal

from msgspec import Struct

from ..game.board import Edit
from ..messages.prose.cues import Cue, NameKind
from ..report import Section, Topic

Mood = Literal["fact", "order", "mention"]
# Code always prints the first three. A template adds the main statements, and the details are for a model to draw on.
Role = Literal["step", "choices", "caveat", "main", "detail"]
Ids = frozenset[str]  # all that one name may mean

YOURS = "<yours>"  # stands for the player's own board, where a name could stand for a comp's or an opponent's


class Claim(Struct, frozen=True, omit_defaults=True):
    """That something is so, is to be done, or is only spoken of."""

    cue: Cue
    about: tuple[Ids, ...] = ()
    mood: Mood = "fact"
    denied: bool = False


class Figure(Struct, frozen=True, omit_defaults=True):
    value: float
    measures: frozenset[Cue]  # such as gold and interest; with "now" if it describes the board as it stands
    owners: dict[NameKind, Ids] = {}


class Statement(Struct, frozen=True, omit_defaults=True):
    text: str
    section: Section = "board"
    topic: Topic = ""
    role: Role = "detail"
    claims: tuple[Claim, ...] = ()
    figures: tuple[Figure, ...] | None = None  # None for what came as text: a finding, a note or a look-up
    labels: dict[str, NameKind] = {}  # the comps and opponents that it names
    merits: dict[str, float] = {}  # by name: how well a comp fits, or how strong a board is
    note: str = ""  # the source, if it quotes the user's notes or the web
    code: str = ""  # of the finding that it words, if any
    explains: str = ""  # the code of the steps whose reason it is
    urgent: bool = False  # the game may end at once, which is a reason for any step
    edits: tuple[Edit, ...] = ()  # what a step does

    @property
    def is_printed(self) -> bool:
        return self.role in ("step", "choices", "caveat")


def claim(cue: Cue, *ids: str, mood: Mood = "fact", denied: bool = False) -> Claim:
    return Claim(cue, tuple(frozenset({id}) for id in ids), mood, denied)


def figure(value: float, *measures: Cue, of: tuple[NameKind, str] | None = None) -> Figure:
    return Figure(value, frozenset(measures), {of[0]: frozenset({of[1]})} if of else {})
