"""Following a feed, from loopback servers."""

import asyncio
import io
import tarfile
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from hexcoach.index.downloads import DownloadFailed, downloader
from hexcoach.index.feed import following
from hexcoach.index.feed.checking import check_download
from hexcoach.index.feed.pages import links_below
from hexcoach.index.packs.shipped import load_pack
from support.corpus import write
from support.file_server import FileServer
from support.matches import jsonl, make_matches
from support.model_server import Loopback
from support.waiting import wait_until

MATCHES = make_matches(load_pack(19), 6)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def follow(url, folder):
    async def check(path):
        return check_download(path)

    async def run():
        async with downloader("en") as http:
            return await following.Follower(folder, http, check, lambda *_: None, "en").follow(url)

    return asyncio.run(run())


def kept(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".served"}


REPOSITORY = {"r-data/a.ndjson": jsonl(MATCHES[:4]), "r-data/b.jsonl": jsonl(MATCHES[4:]), "r-data/x.toml": b"set = 19"}


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        (jsonl(MATCHES), ".jsonl"),
        (jsonl(MATCHES, zipped=True), ".gz"),
        (zipped(REPOSITORY), ".zip"),
        (tarred(REPOSITORY), ".zip"),
    ],
    ids=["lines", "gzip", "zip", "tar"],
)
def test_a_file_is_known_by_its_content_whatever_its_name(tmp_path, body, ending):
    with FileServer({"set19.pack.json": body}) as server:
        assert follow(f"{server.address}/set19.pack.json", tmp_path).matches == 6
    assert [name.endswith(f"-set19{ending}") for name in kept(tmp_path)] == [True]


@pytest.mark.parametrize("etags", [True, False])
def test_only_a_change_touches_the_corpus(tmp_path, etags):
    with FileServer({"data": jsonl(MATCHES[:2])}, etags) as server:
        url = f"{server.address}/data"
        assert [follow(url, tmp_path).changed for _ in range(2)] == [1, 0]
        assert len(server.sent) == (1 if etags else 2)
        server.files["data"] = jsonl(MATCHES, zipped=True)
        assert (follow(url, tmp_path).matches, len(kept(tmp_path))) == (6, 1)
        (tmp_path / next(iter(kept(tmp_path)))).unlink()
        assert follow(url, tmp_path).changed == 1


def cut_short(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "9999")
    handler.end_headers()
    handler.wfile.write(jsonl(MATCHES)[:500])
    handler.close_connection = True


def endless(handler):
    handler.send_response(200)
    handler.end_headers()
    while True:
        handler.wfile.write(bytes(1 << 16))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        (cut_short, "without sending complete"),
        (endless, "over 1 MB"),
        (None, "HTTP 404"),
        (b'{"error": "quota"}', "has no matches"),
        (jsonl(MATCHES, zipped=True)[:1500], "damaged"),
    ],
    ids=["cut", "endless", "gone", "error", "damaged"],
)
def test_a_bad_answer_leaves_the_last_good_copy(tmp_path, monkeypatch, body, said):
    monkeypatch.setattr(following, "MAX_FILE_MEGABYTES", 1)
    with FileServer({"data": jsonl(MATCHES)}) as server:
        follow(f"{server.address}/data", tmp_path)
        before, server.files["data"] = kept(tmp_path), body
        (tmp_path / ".left-by-a-kill.tmp").touch()
        with pytest.raises(DownloadFailed, match=said):
            follow(f"{server.address}/data", tmp_path)
    assert kept(tmp_path) == before


def test_a_friends_crawl_folder(tmp_path):
    theirs, ours = tmp_path / "theirs", tmp_path / "ours"
    write(theirs / "crawl/a.jsonl.gz", jsonl(MATCHES[:3], zipped=True))
    for name in ("crawl/.journal", "diary.md", "set19.pack.json"):
        write(theirs / name, "{}")
    with Loopback(partial(SimpleHTTPRequestHandler, directory=theirs)) as server:
        assert follow(server.address, ours).matches == 3
        write(theirs / "crawl/新 b.jsonl", jsonl(MATCHES[3:]))
        assert follow(server.address, ours) == following.FeedResult(files=2, matches=6, changed=1)
    assert len(kept(ours)) == 2


def test_a_listing_never_leads_out_of_its_folder():
    hrefs = ("a.zip", "sub/", "../b.zip", "%2e%2e/b.zip", "/other/c.zip", "//elsewhere.invalid/d/e.zip", "?C=N", "//[")
    page = "".join(f'<a href="{href}">x</a>' for href in hrefs).encode()
    assert links_below(page, "http://friend.invalid/d/") == [f"http://friend.invalid/d/{each}" for each in hrefs[:2]]


def test_from_the_command_to_the_schedule(start_daemon):
    daemon = start_daemon(start=False)
    assert "No feed is set" in daemon.cli("config", "feed", check=False).stderr
    assert "http://" in daemon.cli("config", "feed", "C:\\matches", check=False).stderr
    with FileServer({"data.zip": zipped({"a.jsonl": jsonl(MATCHES[:2])}), "page": b"<!doctype html>"}) as server:
        assert "serves no ranked matches" in daemon.cli("config", "feed", f"{server.address}/page", check=False).stderr
        done = daemon.cli("config", "feed", f"{server.address}/data.zip?token=hush", "--lang", "zh")
        assert "共有 2 局排位" in done.stdout or "已是最新：共 2 局" in done.stdout
        assert daemon.status().corpus.matches == 2
        server.files["data.zip"] = zipped(REPOSITORY)
        daemon.cli("config", "feed-every", "0.0001")
        wait_until(lambda: daemon.status().corpus.matches == 6)
        del server.files["data.zip"]
        (problem,) = wait_until(lambda: daemon.status().problems)
    assert "HTTP 404" in problem
    assert "hush" not in problem + daemon.cli("config").stdout + daemon.home.log.read_text("utf-8")
    daemon.cli("config", "feed", "off")
    wait_until(lambda: not daemon.status().problems)
    assert daemon.status().corpus.matches == 6
