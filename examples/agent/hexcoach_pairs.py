"""Two third-party agents. One points out the pairs that your comp can use, and one steers the plan from a file.

Install them where hexcoach is installed, then `hexcoach stop`; the next daemon finds them by their entry points.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from hexcoach.engine.agents.messages import Preference, Target
from hexcoach.engine.bus.agent import agent
from hexcoach.engine.game.team import Team
from hexcoach.engine.knowledge.agent_files import AgentFiles
from hexcoach.engine.messages.voice import Phrase, Rule, Voice
from hexcoach.engine.report import Finding

KEEP_PAIR = Rule(
    "keep-pair",
    "hint",
    Phrase("Keep your pair of {unit}: {comp} plays it.", "留着{unit}的对子：「{comp}」用得上。"),
    why=Phrase("One more copy makes a 2-star unit.", "再来一张就是二星。"),
)


# The annotations are the wiring: this runs once the comps agent has published its Target.
@agent
def pairs(team: Team, target: Target, voice: Voice) -> Iterator[Finding]:
    copies = Counter(piece.unit.id for piece in (*team.pieces, *team.bench) if piece.star == 1)
    for id in target.comp.units:
        if copies[id] == 2:
            yield voice.finding(KEEP_PAIR, [id], unit=voice.names[id], comp=target.comp.names[voice.lang])


@dataclass
class Dislikes:
    """What dislikes.agent.toml in the corpus holds, such as: units = ["Yasuo", "德莱文"]"""

    units: set[str]


@agent
def dislikes(team: Team, files: AgentFiles) -> Iterator[Preference]:
    if listed := files.read("dislikes", Dislikes):
        for unit in team.game.units.values():
            if not listed.units.isdisjoint(unit.names.values()):
                yield Preference(unit.id, "veto")
