"""What all open files share: the client, the server's settings and the catalogs."""

from msgspec import Struct
from msgspec.structs import replace

from ...daemon import protocol as wire
from ...engine.answers import SetCatalog
from ...engine.game.gameset import Lang
from ..aio import AsyncClient
from ..methods import R


class Daemon(Struct):
    """The daemon, with the language and the default set that the server was started with."""

    client: AsyncClient
    lang: Lang
    set: int | None
    catalogs: dict[int | None, SetCatalog] = {}  # of the corpus revision last heard of
    revision: int = 0

    async def look_up(self, request: wire.Apply | wire.Unit, kind: type[R]) -> R:
        return await self.client.one(replace(request, lang=self.lang, set=request.set or self.set), kind)

    async def catalog(self, set: int | None) -> SetCatalog:
        catalogs = self.catalogs
        if set not in catalogs:
            catalogs[set] = await self.client.catalog(set=set or self.set, lang=self.lang)
        return catalogs[set]

    def heard_of(self, revision: int) -> None:
        if revision != self.revision:
            self.revision, self.catalogs = revision, {}
