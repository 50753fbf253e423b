from collections.abc import Iterator

from hexcoach.engine.agents.messages import Carries
from hexcoach.engine.bus.agent import agent
from hexcoach.engine.messages.voice import Phrase, Rule, Voice
from hexcoach.engine.report import Finding

LONE_CARRY = Rule(
    "lone-carry",
    "hint",
    Phrase("{unit} is your only carry.", "{unit}是你唯一的输出。"),
    Phrase("One stun then stops all your damage.", "一个控制就能让你没有伤害。"),
)


@agent
def lone_carry(carries: Carries, voice: Voice) -> Iterator[Finding]:
    if len(carries.pieces) == 1:
        unit = carries.pieces[0].unit.id
        yield voice.finding(LONE_CARRY, [unit], unit=voice.names[unit])
