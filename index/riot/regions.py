"""Riot's servers, by the names that players use."""

from msgspec import Struct

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.messages.jobs import riot as say

_ROUTES = {
    "americas": ("na1", "br1", "la1", "la2"),
    "europe": ("euw1", "eun1", "tr1", "ru", "me1"),
    "asia": ("kr", "jp1"),
    "sea": ("oc1", "sg2", "tw2", "vn2"),
}
_ALIASES = {
    "na": "na1", "br": "br1", "lan": "la1", "las": "la2", "euw": "euw1", "eune": "eun1", "tr": "tr1", "me": "me1",
    "jp": "jp1", "oce": "oc1", "sg": "sg2", "sea": "sg2", "tw": "tw2", "vn": "vn2", "kr1": "kr",
    "韩服": "kr", "日服": "jp1", "美服": "na1", "欧服": "euw1", "台服": "tw2",
}  # fmt: skip


class Region(Struct, frozen=True):
    platform: str  # serves the ladder
    route: str  # serves matches

    @property
    def account_route(self) -> str:
        return "asia" if self.route == "sea" else self.route


def find_region(name: str, lang: Lang) -> Region:
    typed = name.strip().lower()
    platform = _ALIASES.get(typed, typed)
    for route, platforms in _ROUTES.items():
        if platform in platforms:
            return Region(platform, route)
    if platform in ("cn", "china", "国服"):
        raise Refusal("unknown_region", say.NO_CHINA(lang))
    known = ", ".join(platform for platforms in _ROUTES.values() for platform in platforms)
    raise Refusal("unknown_region", say.UNKNOWN_REGION(lang, name=name, known=known))


def routes_from(region: Region) -> list[str]:
    """Every route that serves matches, this region's first."""
    return sorted(_ROUTES, key=lambda route: route != region.route)
