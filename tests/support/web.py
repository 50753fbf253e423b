"""A real `hexcoach ui`, and a player at its page."""

import re
import shutil
import subprocess
import time
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from support.daemon import HEXCOACH

# So that the browser talks to nothing but our server.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


def find_chromium():
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome", "chrome"])), None)


def holds(place, what):
    expect(place).to_have_attribute("aria-label", re.compile(f": {re.escape(what)}$"))


class Ui:
    def __init__(self, env, *args, port=0, opens=False):
        command = [*HEXCOACH, "ui", "--port", str(port), *([] if opens else ["--no-open"]), *map(str, args)]
        self.process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8")
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]
        parts = urlsplit(self.url)
        self.host, self.port, self.token = parts.netloc, parts.port, parse_qs(parts.fragment)["token"][0]
        self.origin = f"http://{self.host}"

    def close(self):
        self.process.terminate()
        self.process.communicate(timeout=30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Player:
    def __init__(self, page):
        self.page = page
        self.search = page.locator("#search")
        self.pieces = page.locator(".piece")
        self.findings = page.locator(".finding")
        self.toast = page.locator(".toasts")
        self.pick = page.locator(".pick")

    def new_tab(self, url):
        page = self.page.context.new_page()
        page.goto(url)
        return Player(page)

    def hex(self, row, col):
        return self.place(f"field {row} {col}")

    def place(self, key):
        return self.page.locator(f'button[data-place="{key}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def box(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True).first

    def tile(self, name):
        return self.page.locator(".tile", has=self.page.locator(".name").get_by_text(name, exact=True))

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def drag(self, source, target):
        source.hover()
        self.page.mouse.down()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=2)
        self.page.mouse.up()

    def swipe(self, source, target):
        """A drag by touch, in steps small enough for the browser to take it for a scroll if it would."""
        finger = self.page.context.new_cdp_session(self.page)
        start, end = (each.bounding_box() for each in (source, target))
        began = time.time() - 1  # it rests before it lifts: after a flick, the browser ignores the next tap
        for step in range(9):
            point = {axis: start[axis] + 15 + (end[axis] - start[axis]) * step / 8 for axis in "xy"}
            touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
            finger.send("Input.dispatchTouchEvent", {**touch, "timestamp": began + step / 50})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def enter(self, text):
        self.search.fill(text)
        self.search.press("Enter")

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("ControlOrMeta+v")

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def time_drop(self, source, target):
        """Milliseconds from letting go until the new report is in the page, and until that frame is drawn.

        The drop must change the traits, which come only from a report.
        """
        self.page.evaluate(_TIME_NEXT_DROP)
        self.drag(source, target)
        return self.page.evaluate("window.timedDrop")


_TIME_NEXT_DROP = """() => {
    window.timedDrop = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
        new MutationObserver((_, observer) => {
            observer.disconnect();
            const shown = performance.now() - timeStamp;
            requestAnimationFrame(() => setTimeout(() => resolve([shown, performance.now() - timeStamp])));
        }).observe(document.querySelector(".traits"), { subtree: true, childList: true, characterData: true });
    }, { once: true, capture: true }));
}"""
