"""Practice in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from support.web import Player, Ui


class Pupil(Player):
    def __init__(self, page):
        super().__init__(page)
        self.stage, self.gold, self.units = (
            page.locator(f".standing .{name} b") for name in ("stage", "gold", "units")
        )
        self.bench, self.shop = (page.locator(f".tray.{name} .filled") for name in ("bench", "shop"))
        self.coach, self.summary, self.toast = page.locator(".coach"), page.locator(".summary"), page.locator(".toasts")

    def start(self, code):
        self.page.locator(".seed input").fill(code)
        self.page.locator("form button").click()
        self.stage.wait_for()
        return self

    def end_turn(self):
        stage = self.stage.inner_text()
        self.page.keyboard.press("n")
        expect(self.stage.filter(has_text=stage)).to_have_count(0)

    def tab_to(self, target):
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"the Tab key never reaches {target}")


@pytest.fixture
def pupil(visit, ui, doc):
    return lambda link="", **options: Pupil(visit(f"{ui.url}&doc={doc}&mode=practice{link}", **options).page)


def test_a_whole_game_ends_in_a_review_whose_turns_can_be_played_again(pupil):
    player = pupil().start("16-game-3")
    page, turns = player.page, 0
    expect(player.coach).to_contain_text("no positions, abilities or augments")
    page.keyboard.press("h")
    player.button("Play these steps").click()
    expect(player.pieces.first).to_be_visible()
    while not player.summary.count():
        player.end_turn()
        turns += 1
    expect(player.summary).to_contain_text(re.compile(rf"You finished in place [78]Over {turns} turns"))
    expect(page.locator(".place-chart circle")).to_have_count(turns)
    expect(page.locator(".turn-review")).to_have_count(3)
    worst = page.locator(".turn-review h3").first.inner_text().removeprefix("Turn ")
    player.button("Play it again").first.click()
    expect(player.stage).to_have_text(worst)
    player.end_turn()
    expect(player.summary).to_contain_text(
        re.compile(r"This time the turn cost (\S+) places. The first time it cost \1\.")
    )
    player.button("Back to the game").click()
    expect(player.summary).to_contain_text("You finished")

    player.button("New game").click()
    player.start("16-opener-4").end_turn()
    player.button("All games").click()
    expect(page.locator(".habits")).to_contain_text(re.compile("Passed a unit worth buying.*2 of your last 2"))


def test_the_keyboard_alone_plays_a_turn(pupil):
    player = pupil("&set=16")
    page, keyboard = player.page, player.page.keyboard
    player.tab_to(page.locator(".seed input"))
    keyboard.type("16-game-1\n")
    expect(player.gold).to_have_text("12")
    keyboard.press("d")
    expect(player.gold).to_have_text("10")
    keyboard.press("f")
    expect(page.locator(".standing .level b")).to_have_text("4")
    player.tab_to(player.place("bench 0"))
    keyboard.press("w")
    expect(player.units).to_have_text("1/4")
    benched = player.bench.count()
    keyboard.press("e")
    expect(player.bench).to_have_count(benched - 1)
    keyboard.press("3")
    expect(player.place("shop 2")).to_have_accessible_name("Shop 3: empty")
    expect(player.shop).to_have_count(4)
    player.tab_to(player.place("items 0"))
    keyboard.press("Enter")
    player.tab_to(player.place("bench 0"))
    keyboard.press("Enter")
    expect(player.place("bench 0").locator(".pips i")).to_have_count(1)
    expect(page.locator(".turn-review")).to_have_count(0)
    player.end_turn()
    expect(page.locator(".turn-review")).to_contain_text("Rerolled at 12 gold.")
    keyboard.type("ffffff")
    expect(player.toast).to_have_text("You do not have the gold for that.")


def test_a_phone_plays_by_touch_in_chinese(pupil):
    player = pupil("&set=16", viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True, locale="zh-CN")
    page = player.page
    player.button(re.compile("^开局")).tap()
    player.place("shop 0").tap()
    expect(player.shop).to_have_count(4)
    player.place("bench 0").tap()
    player.hex(0, 2).tap()
    expect(player.units).to_have_text("1/3")
    player.hex(0, 2).tap()
    player.button("卖出").tap()
    expect(player.units).to_have_text("0/3")
    expect(player.button("结束回合")).to_be_in_viewport()
    for _ in range(7):
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        player.button("结束回合").tap()
    expect(player.summary).to_contain_text("练习完成")
    expect(player.summary).to_contain_text("强的弈子没上场")
    assert not re.findall("[a-z]{4,}", player.summary.inner_text())
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    player.button("接着打完").tap()
    expect(player.stage).to_have_text("3-1")


def test_the_page_s_board_is_played_on(play):
    board = play("stage 3-2\nlevel 5\ngold 33\nhp 71\nJhin 2: Infinity Edge\nShen 2")
    board.button("Practice").click()
    player = Pupil(board.page)
    player.button(re.compile("^Your board")).click()
    expect(player.page.locator(".standing b")).to_have_text(["3-2", "71", "33", "5", "2/5", "0"])
    player.drag(player.place("shop 0"), player.hex(1, 1))
    expect(player.shop).to_have_count(4)
    player.button("Board").click()
    expect(player.pieces).to_have_count(2)


def test_two_tabs_follow_one_game_through_a_restart(visit, start_daemon):
    daemon = start_daemon()
    with Ui(daemon.env) as ui:
        url = f"{ui.url}&mode=practice"
        first = Pupil(visit(url).page).start("17-game-9")
        second = Pupil(first.new_tab(url).page)
        expect(second.gold).to_have_text("12")
        second.page.keyboard.press("d")
        expect(first.gold).to_have_text("10")
        shop = first.shop.all_inner_texts()
        daemon.kill()
        daemon.cli("start")
        first.page.reload()
        expect(first.shop).to_have_text(shop, use_inner_text=True)
        first.end_turn()
        expect(second.stage).to_have_text("2-2")
        expect(second.coach).to_contain_text("Rerolled at 12 gold.")
        second.button("Copy code 17-game-9").click()
        assert second.clipboard() == "17-game-9"
        second.button("All games").click()
        second.page.once("dialog", lambda dialog: dialog.accept())
        second.button("Delete this game").click()
        expect(first.toast).to_contain_text("There is no practice game")
        expect(second.page.locator(".past-games")).to_have_count(0)
