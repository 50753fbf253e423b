"""The coach's column: what it shows is the daemon's, and one click applies it."""

import re
import threading

from playwright.sync_api import expect

from hexcoach.daemon import protocol as wire
from hexcoach.engine.game.board import Board, BoardUnit
from support.model_server import DONE, FINISH, HANG, ModelServer
from support.waiting import wait_until
from support.web import Ui

EXPOSED = Board(
    set=16,
    stage="4-2",
    level=8,
    gold=42,
    units=[
        BoardUnit("Yunara", 1, ["Infinity Edge", "Giant Slayer"], 0, 5),
        BoardUnit("Swain", 2, ["Bramble Vest"], 0, 3),
        BoardUnit("Shen", 2, [], 0, 2),
        BoardUnit("Ahri", 2, [], 3, 2),
    ],
)


def test_the_first_three_findings_lead_in_either_language(play, daemon):
    player = play(EXPOSED)
    for lang, switch in (("en", "中文"), ("zh", "English")):
        findings = daemon.client().report(EXPOSED, lang).findings
        expect(player.findings.locator("> p")).to_contain_text([each.message for each in findings[:3]])
        expect(player.page.locator(".finding")).to_have_count(len(findings))
        player.button(switch).click()
    player.button("Why does this matter?").first.click()
    expect(player.page.locator(".why")).not_to_be_empty()


def test_a_chinese_browser_starts_in_chinese(play):
    player = play(EXPOSED, locale="zh-CN")
    expect(player.pieces.filter(has_text="阿狸")).to_have_count(1)
    expect(player.page.locator("html")).to_have_attribute("lang", "zh-Hans")


def test_every_label_has_both_languages_with_the_same_blanks(play):
    strings = play().page.evaluate("import('/js/strings.js').then((module) => module.STRINGS)")
    for key, (english, chinese) in strings.items():
        assert set(re.findall(r"\{(\w+)", english)) == set(re.findall(r"\{(\w+)", chinese)), key


def test_one_click_applies_a_layout_a_unit_an_item_and_a_comp(play, daemon):
    player, report = play(EXPOSED), daemon.client().report(EXPOSED)
    player.button(re.compile("Use this layout")).click()
    for place in report.layout:
        expect(player.hex(place.row, place.col)).to_have_attribute("aria-label", re.compile(report.names[place.id]))
    expect(player.page.locator(".layout")).to_have_count(0)

    player.page.locator(".item-choice").first.click()
    expect(player.page.locator(".piece .item-badge")).to_have_count(4)
    player.page.locator(".nextUnits button").first.click()
    expect(player.pieces).to_have_count(5)

    player.tab("Plans")
    player.button("Field it at level 8").first.click()
    expect(player.pieces).to_have_count(8)
    expect(player.page.locator(".aim")).to_contain_text(player.page.locator(".card h2").first.inner_text())


def test_a_misspelt_name_shows_as_unknown_until_one_click_corrects_it(play):
    player = play("Shen\nKindrde 2")
    expect(player.page.locator(".unit-hex.unknown")).to_contain_text("Kindrde")
    player.findings.filter(has_text="Kindrde").get_by_role("button", name="Kindred").click()
    expect(player.pieces).to_have_text(["Shen", "★★Kindred"])


def test_the_odds_start_from_the_board_and_follow_the_form(play, daemon):
    player = play(EXPOSED)
    player.hex(0, 5).click()
    player.button("Odds").click()
    form = player.page.locator(".odds-form")
    form.get_by_label("Need").fill("2")
    form.get_by_label("Others").fill("3")
    asked = wire.Odds("Yunara", 8, 42, copies=2, owned=1, taken=3, set=16)
    odds = daemon.client().one(asked, wire.OddsReply).odds
    expect(player.page.locator(".headline b")).to_have_text(f"{odds.chance:.0%}")
    expect(player.page.locator(".curve polyline")).to_have_count(2)


def test_the_tier_list_loads_a_comp(play, daemon):
    tiers = daemon.client().one(wire.Comps(set=16), wire.CompsReply).comps
    player = play()
    player.tab("Tier list")
    expect(player.page.locator(".tier-list h2")).to_have_text([comp.name for comp in tiers.comps])
    player.button("Load").first.click()
    names = player.page.locator(":is(.piece, .unit-card) .name")  # a unit that takes no hex stands by the bench
    expect(names).to_have_count(len(tiers.comps[0].units))
    assert set(names.all_text_contents()) == {tiers.names[id] for id in tiers.comps[0].units}


def test_a_question_is_answered_without_a_model(play):
    player = play()
    player.tab("Ask")
    player.page.get_by_label("Your question").fill("best items for Kindred?")
    player.button("Send").click()
    expect(player.page.locator(".prose")).to_contain_text("Guinsoo's Rageblade")


def test_markdown_gives_structure_but_never_markup_links_or_images(play):
    html = play().page.evaluate(
        """async (text) => {
            const [{ markdown }, { patch }] = [await import("/js/parts/markdown.js"), await import("/js/core/dom.js")];
            const box = document.createElement("div");
            patch(box, markdown(text));
            return box.innerHTML;
        }""",
        "## <b>Plan</b>\n- **Roll** [here](/x)\n- ![a](/y) `<i>` 2\\*3",
    )
    assert html == (
        "<h3>&lt;b&gt;Plan&lt;/b&gt;</h3>"
        "<ul><li><strong>Roll</strong> [here](/x)</li><li>![a](/y) <code>&lt;i&gt;</code> 2*3</li></ul>"
    )


def test_the_model_is_called_only_when_asked_and_its_text_streams(start_daemon, visit):
    markup = "<img src=x onerror=alert()>"
    go_on = threading.Event()
    first = [f"## Board\nHold {markup} steady [1]. Then breathe [1].\n", go_on, "Stay calm [1].\n", FINISH, DONE]
    with ModelServer(first, [HANG]) as model:
        daemon = start_daemon(model.config(), {"note.md": f"# Kindred\nKindred and Swain `{markup}`"})
        with Ui(daemon.env, "--set", 16) as ui:
            player = visit(ui.url)
            player.tile("Kindred").click()
            player.tile("Swain").click()
            expect(player.page.locator(".trait", has_text="Noxus")).to_contain_text("1")
            player.tab("Ask")
            expect(player.page.locator(".references")).to_contain_text("onerror")
            assert not model.calls

            player.button("Talk me through this board").click()
            expect(player.page.locator(".prose")).to_contain_text("Then breathe.")
            expect(player.button("Stop")).to_be_visible()
            go_on.set()
            expect(player.page.locator(".prose h3")).to_have_count(4)
            expect(player.page.locator("main img")).to_have_count(0)
            expect(player.page.locator(".answer")).to_contain_text("went to the model: note.md")
            assert len(model.calls) == 1

            player.tile("Shen").click()
            expect(player.page.locator(".answer")).to_contain_text("The board has changed")
            player.button("Talk me through this board").click()
            wait_until(lambda: len(model.calls) == 2)
            player.button("Stop").click()
            wait_until(lambda: model.calls[1].hung_up)
