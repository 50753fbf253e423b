"""Brings one set up to date: from CommunityDragon, from Data Dragon if that lacks the set, or from saved files."""

import asyncio
from functools import partial
from pathlib import Path

import msgspec

from ...engine.errors import Refusal
from ...engine.game.gameset import Lang
from ...engine.messages.jobs import sets as say
from ...engine.messages.jobs.downloads import DOWNLOADING
from ...index.downloads import Downloader, DownloadFailed, check_size, downloader
from ...index.packs import cdragon, ddragon
from ...index.packs.icons import fetch_icons
from ...index.packs.updating import Installed, SetLacking, Updater, Upstream
from ...index.packs.validation import FEWEST_UNITS
from .. import protocol as wire
from .job import Job

MAX_MEGABYTES = 150  # about six times the real files


async def run(request: wire.Update, job: Job) -> None:
    updater = await asyncio.to_thread(Updater, job.home.corpus, request.lang)
    if request.files:
        lines = await asyncio.to_thread(_from_files, request, updater)
    else:
        async with downloader(request.lang) as http:
            lines = await _Download(request, job, updater, http).run()
    await job.indexer.sync()
    job.send(wire.Text("".join(line + "\n" for line in lines)))


def _from_files(request: wire.Update, updater: Updater) -> list[str]:
    upstream, lang = Upstream(), request.lang
    for name in request.files:
        _read(Path(name), upstream, lang)
    if "en" in upstream.exports:
        installed = updater.from_community_dragon(upstream, request.set or _newest(upstream) or updater.newest)
    elif ("tft-champion", "en") in upstream.listings:
        installed = updater.from_data_dragon(upstream, request.set or _newest_listed(upstream) or updater.newest)
    else:
        raise Refusal("bad_update", say.NEEDS_ENGLISH(lang))
    is_behind = request.set is None and installed.pack.set < updater.newest
    return [say.NOT_NEWEST(lang, set=updater.newest), ""] * is_behind + installed.lines


def _read(path: Path, upstream: Upstream, lang: Lang) -> None:
    """Its name says which file it is. Data Dragon's have one name in every language, so there the folder may say."""
    group = next((group for group in ddragon.GROUPS if group in path.name.lower()), None)
    try:
        if path.exists() and not path.is_file():
            raise ValueError("not a file")
        check_size(path.stat().st_size, MAX_MEGABYTES, lang)
        upstream.add(group, cdragon.part_of(path.parent.name + path.name if group else path.name), path.read_bytes())
    except (OSError, ValueError, DownloadFailed) as error:
        reason = getattr(error, "strerror", None) or error
        raise Refusal("bad_file", say.UNREADABLE(lang, name=path, reason=reason)) from None


def _newest(upstream: Upstream) -> int:
    return max(upstream.exports["en"].standard_sets(), default=0)


def _newest_listed(upstream: Upstream) -> int:
    return max(
        (number for number, size in ddragon.shop_sizes(upstream.listings).items() if size >= FEWEST_UNITS), default=0
    )


class _Download:
    def __init__(self, request: wire.Update, job: Job, updater: Updater, http: Downloader) -> None:
        self._set, self._lang, self._job, self._updater, self._http = request.set, request.lang, job, updater, http
        self._upstream = Upstream()
        self._skipped: list[str] = []

    async def run(self) -> list[str]:
        lang, lead = self._lang, []
        try:
            installed, icons = await self._from_community_dragon()
        except SetLacking as lacking:
            self._skipped.clear()
            lead = [lacking.message, ""]
            try:
                installed, icons = await self._from_data_dragon()
            except Refusal as refusal:
                raise Refusal("bad_update", say.NEITHER(lang, first=lacking.message, second=refusal.message)) from None
        on_progress = partial(self._job.progress, say.FETCHING_ICONS(lang))
        kept = await fetch_icons(icons, self._job.home.icons, self._http, on_progress)
        icon_line = (say.ICONS if kept == len(icons) else say.SOME_ICONS)(lang, kept=kept, total=len(icons))
        return [*lead, *installed.lines, *self._skipped, *[icon_line] * bool(icons)]

    async def _from_community_dragon(self) -> tuple[Installed, dict[str, str]]:
        base, upstream = self._job.config.update.base_url.rstrip("/"), self._upstream
        await self._needed(f"{base}/{cdragon.PATHS['en']}", None)
        number = self._set or max(_newest(upstream), self._updater.newest)
        if number in upstream.exports["en"].standard_sets():
            for part in (part for part in cdragon.PATHS if part != "en"):
                await self._optional(f"{base}/{cdragon.PATHS[part]}", None, part)
        self._job.progress(say.INSTALLING(self._lang))
        installed = await asyncio.to_thread(
            self._updater.from_community_dragon, upstream, number, base.endswith("/pbe")
        )
        paths = cdragon.icon_paths(upstream.exports["en"], installed.pack)
        return installed, {id: f"{base}/{path}" for id, path in paths.items()}

    async def _from_data_dragon(self) -> tuple[Installed, dict[str, str]]:
        base, upstream = self._job.config.update.data_dragon_url.rstrip("/"), self._upstream
        url = f"{base}/{ddragon.VERSIONS_PATH}"
        try:
            version, *_ = msgspec.json.decode(await self._http.read(url, 1), type=list[str])
        except (DownloadFailed, ValueError) as error:
            raise Refusal("update_failed", say.UNREACHABLE(self._lang, url=url, reason=error)) from None
        await self._needed(f"{base}/{ddragon.listing_path(version, 'tft-champion', 'en')}", "tft-champion")
        number = self._set or max(_newest_listed(upstream), self._updater.newest)
        for group in ddragon.GROUPS:
            for lang in ddragon.LOCALES:
                if (group, lang) not in upstream.listings and number in ddragon.shop_sizes(upstream.listings):
                    await self._optional(f"{base}/{ddragon.listing_path(version, group, lang)}", group, lang)
        self._job.progress(say.INSTALLING(self._lang))
        installed = await asyncio.to_thread(self._updater.from_data_dragon, upstream, number)
        paths = ddragon.icon_paths(upstream.listings, version, installed.pack)
        return installed, {id: f"{base}/{path}" for id, path in paths.items()}

    async def _needed(self, url: str, group: ddragon.Group | None) -> None:
        if reason := await self._fetch(url, group, "en"):
            advice = say.SAVE_BY_HAND(self._lang, name=url.rpartition("/")[2])
            raise Refusal("update_failed", say.UNREACHABLE(self._lang, url=url, reason=reason) + advice)

    async def _optional(self, url: str, group: ddragon.Group | None, part: str) -> None:
        if reason := await self._fetch(url, group, part):
            self._skipped.append(say.SKIPPED(self._lang, name=_name(url, group), reason=reason))

    async def _fetch(self, url: str, group: ddragon.Group | None, part: str) -> str:
        """Why it failed, if it did."""
        on_progress = partial(self._job.progress, DOWNLOADING(self._lang, name=_name(url, group)))
        on_progress()
        try:
            data = await self._http.read(url, MAX_MEGABYTES, on_progress)
            await asyncio.to_thread(self._upstream.add, group, part, data)
        except (DownloadFailed, ValueError) as error:
            return str(error)
        return ""


def _name(url: str, group: ddragon.Group | None) -> str:
    return "/".join(url.split("/")[-2 if group else -1 :])
