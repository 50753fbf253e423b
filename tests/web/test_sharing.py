"""The page among other front ends, and through reloads and restarts."""

from contextlib import closing

from playwright.sync_api import expect

from hexcoach.daemon import protocol as wire
from support.web import Ui


def board_once(daemon, doc, wanted):
    with closing(daemon.client().stream(wire.Subscribe(doc, text=False))) as replies:
        return next(each.board for each in replies if isinstance(each, wire.ReportReply) and wanted(each.report))


def test_edits_travel_both_ways_and_a_text_keeps_its_comments(play, daemon, doc):
    player = play("# for the weekend\nset 16\nswain 2 dclaw  # tank\n")
    player.page.get_by_label("Gold", exact=True).fill("37")
    player.enter("jhin")
    text = board_once(daemon, doc, lambda report: report.gold == 37 and len(report.units) == 2)
    assert "# for the weekend\n" in text
    assert "swain 2 dclaw  # tank\n" in text

    daemon.client().one(wire.Put(doc, "set 16\nAhri 3"), wire.Done)
    expect(player.pieces).to_have_text(["★★★Ahri"])
    player.button("Undo").click()
    assert board_once(daemon, doc, lambda report: report.gold == 37) == text


def test_an_unreadable_board_says_why_and_the_next_one_shows(play, daemon, doc):
    player = play("Ahri")
    daemon.client().one(wire.Put(doc, '{"units": 3}'), wire.Done)
    expect(player.page.locator(".coach").get_by_role("alert")).to_contain_text("units")
    daemon.client().one(wire.Put(doc, "set 16\nShen"), wire.Done)
    expect(player.pieces).to_have_text(["Shen"])


def test_a_burst_of_edits_is_not_undone_by_its_own_echoes(play, daemon, doc):
    player = play()
    player.page.evaluate("""async () => {
        for (const tile of [...document.querySelectorAll('.tile')].slice(0, 12)) {
            tile.click();
            await new Promise((next) => setTimeout(next, 1));
        }
    }""")
    board_once(daemon, doc, lambda report: len(report.units) == 12)
    expect(player.pieces).to_have_count(12)


def test_the_picker_offers_the_boards_of_other_front_ends(play, daemon, doc):
    player = play()
    daemon.client().one(wire.Put(f"/plans/{doc}.tft", "set 16\nTaric"), wire.Done)
    picker = player.page.get_by_label("Board to show")
    picker.hover()
    picker.select_option(label=f"{doc}.tft")
    expect(player.pieces).to_have_text(["Taric"])
    player.page.reload()
    expect(player.pieces).to_have_text(["Taric"])


def test_a_file_is_followed_and_not_written_unasked(daemon, visit, tmp_path):
    path = tmp_path / "我的 board.tft"
    path.write_bytes("set 16\r\n德莱文 3星\r\n".encode("utf-16"))
    with Ui(daemon.env, path) as ui:
        player = visit(ui.url)
        expect(player.pieces).to_have_text(["★★★Draven"])
        path.write_text("set 16\nShen\n")
        expect(player.pieces).to_have_text(["Shen"])
        player.enter("jhin")
        board_once(daemon, str(path.resolve()), lambda report: len(report.units) == 2)
    assert path.read_text() == "set 16\nShen\n"


def test_a_page_without_the_token_says_what_to_do(ui, visit):
    player = visit(ui.origin)
    expect(player.page.get_by_role("alert")).to_contain_text("Open the link")
    player.page.goto(ui.url)
    expect(player.page.locator(".tile").first).to_be_visible()
    assert ui.token not in player.page.url


def test_the_board_outlives_the_daemon_and_the_server(start_daemon, visit):
    daemon = start_daemon()
    daemon.client().one(wire.Put("board", "set 16  # keep me\nSwain"), wire.Done)
    with Ui(daemon.env) as ui:
        player = visit(ui.url)
        expect(player.pieces).to_have_text(["Swain"])
        ionia = player.page.locator(".trait", has_text="Ionia").locator(".count")
        player.tile("Xin Zhao").click()
        expect(ionia).to_have_text("1")
        daemon.kill()
        player.tile("Shen").click()
        expect(ionia).to_have_text("2")

    daemon.kill()
    expect(player.page.get_by_role("alert")).to_contain_text("Lost touch")
    player.tile("Jhin").click()
    with Ui(daemon.env, port=ui.port) as again:
        expect(player.new_tab(again.url).pieces).to_have_count(4)
        expect(ionia).to_have_text("3")
    assert "# keep me" in board_once(daemon, "board", lambda report: len(report.units) == 4)


def test_edits_made_while_the_server_is_away_outlive_the_tab(daemon, visit, doc):
    with Ui(daemon.env, "--set", 16, "--doc", doc) as ui:
        player = visit(ui.url)
        player.tile("Kindred").click()
        player.findings.first.wait_for()
    expect(player.page.get_by_role("alert")).to_contain_text("Lost touch")
    player.tile("Shen").click()
    player.page.goto("about:blank")
    with Ui(daemon.env, "--doc", doc, port=ui.port) as again:
        player.page.goto(again.url)
        expect(player.page.locator(".trait", has_text="Ionia").locator(".count")).to_have_text("1")
        expect(player.pieces).to_have_text(["Kindred", "Shen"])
