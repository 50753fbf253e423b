"""A third-party agent: it points out the pairs that the comp you are going for can use.

Install it where hexcoach is installed, then `hexcoach stop`; the next daemon finds it by its entry point.
"""

from collections import Counter
from collections.abc import Iterator

from hexcoach.engine.agents.messages import Target
from hexcoach.engine.bus.agent import agent
from hexcoach.engine.game.team import Team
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
