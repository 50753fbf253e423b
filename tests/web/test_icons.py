import httpx
from playwright.sync_api import expect

from hexcoach.daemon import protocol as wire
from support.exports import png
from support.web import Ui


def test_portraits_show_where_they_are_saved_and_nothing_else_is_asked_for(start_daemon, visit):
    daemon = start_daemon()
    daemon.home.icons.mkdir()
    for id in ("DA_Ahri19", "DA_InfinityEdge"):
        (daemon.home.icons / f"{id}.png").write_bytes(png())
    (daemon.root / "private.png").write_bytes(png())
    daemon.client().one(wire.Put("art", "Ahri 2 infinity edge bloodthirster\nZoe\nbench Ahri", 19), wire.Done)
    with Ui(daemon.env) as ui:
        player = visit(f"{ui.url}&doc=art&set=19")
        expect(player.pieces).to_have_count(2)
        art = "face => getComputedStyle(face, '::after').backgroundImage.includes('/icons/')"
        faces = (player.pieces.locator(f'.face[data-icon="{id}"]') for id in ("DA_Ahri19", "DA_Zoe19"))
        assert [face.evaluate(art) for face in faces] == [True, False]
        assert "4 different Pentakill" in player.tile("Kayle").get_attribute("title")
        names = ("DA_Ahri19", "DA_Zoe19", "..%5Cprivate", "..%2Fprivate")
        answers = [httpx.get(f"{ui.origin}/icons/{name}.png", trust_env=False) for name in names]
    assert ([each.status_code for each in answers], answers[0].content) == ([200, 404, 404, 404], png())
