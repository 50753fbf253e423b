import itertools

import pytest
from playwright.sync_api import expect, sync_playwright

from hexcoach.daemon import protocol as wire
from support.web import QUIET, Player, Ui, find_chromium

_docs = (f"web {n}" for n in itertools.count())


@pytest.fixture(scope="session")
def ui(daemon):
    with Ui(daemon.env) as running:
        yield running


# Playwright keeps an event loop running in this thread, which would break asyncio.run in other folders' tests.
@pytest.fixture(scope="module")
def browser():
    if not (path := find_chromium()):
        pytest.skip("needs Chromium on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def visit(browser):
    """Opens a link in a fresh profile. A script error, a CSP violation or a request to elsewhere fails the test."""
    contexts, faults = [], []

    def open_page(url, **options):
        options = {"viewport": {"width": 1440, "height": 900}, "locale": "en-US", "reduced_motion": "reduce", **options}
        contexts.append(browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options))
        profile = contexts[-1]
        profile.on("weberror", lambda fault: faults.append(str(fault.error)))
        profile.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        profile.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
        page = profile.new_page()
        page.goto(url)
        return Player(page)

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def doc():
    return next(_docs)


@pytest.fixture
def play(visit, ui, daemon, doc):
    """A player with a Set 16 board of their own: empty, or as another front end has put it."""

    def start(board=None, set=16, **options):
        if board:
            daemon.client().one(wire.Put(doc, board, set), wire.Done)
        player = visit(f"{ui.url}&doc={doc}&set={set}", **options)
        expect(player.page.locator(".tools select").first).to_have_value(str(set))
        player.page.locator(".welcome .card, .finding").first.wait_for()
        return player

    return start
