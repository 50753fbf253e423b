"""Says, once, when the data under the advice is missing, unconfirmed or old."""

from collections.abc import Iterator
from datetime import date

from ..bus.agent import agent
from ..game.team import Team
from ..messages.findings import basis as written
from ..messages.findings import plan as say
from ..messages.voice import Voice
from ..report import Finding
from .messages import Knowledge

_STALE_DAYS = 35  # more than two patches
_FEW_MATCHES = 300


@agent
def basis(team: Team, knowledge: Knowledge, voice: Voice) -> Iterator[Finding]:
    data, pack = knowledge.meta.basis, team.game.pack
    if data.listing or (data.guides and not data.matches):
        lang = voice.lang
        yield voice.finding(
            written.WRITTEN_COMPS,
            matches=(written.ONLY_SOME if data.matches else written.NONE_YET)(lang, set=pack.set, matches=data.matches),
            comps=written.written_sources(data, lang),
            next=(written.CRAWL if data.guides else written.NEXT_STEP)(lang) + written.UPDATE(lang) * pack.test_server,
        )
    elif data.kind == "pack":
        rule = say.NO_MATCHES_TEST_SERVER if pack.test_server else say.NO_MATCHES
        yield voice.finding(rule, set=pack.set)
    elif pack.test_server:
        yield voice.finding(say.TEST_SERVER, set=pack.set)
    elif data.matches < _FEW_MATCHES:
        yield voice.finding(say.FEW_MATCHES, set=pack.set, matches=data.matches)
    elif knowledge.today and data.newest and (knowledge.today - date.fromisoformat(data.newest)).days > _STALE_DAYS:
        # No age in days: the report would then change every midnight.
        yield voice.finding(say.STALE_DATA, set=pack.set, newest=data.newest)
