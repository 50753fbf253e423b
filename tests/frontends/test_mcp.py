import asyncio
import json

import pytest
from mcp import Client, StdioServerParameters

from hexcoach.daemon import protocol as wire
from hexcoach.engine.game.board import Board, BoardUnit
from hexcoach.index.packs.shipped import load_pack
from support.daemon import HEXCOACH
from support.matches import make_matches

BOARD = "set 16\nlevel 8 gold 42\nKindred 2 guinsoo\nDraven 2\nSwain 2 bramble\nSionn"


def talk(daemon, conversation, *options, mode="auto"):
    """Runs `conversation(call, client)` against a real `hexcoach mcp`. The SDK checks results against schemas."""

    async def run():
        server = StdioServerParameters(command=HEXCOACH[0], args=[*HEXCOACH[1:], "mcp", *options], env=daemon.env)
        async with Client(server, mode=mode) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                assert len(json.dumps(result.structured_content, ensure_ascii=False)) < 9000
                return result.content[0].text if result.is_error else result.structured_content

            await conversation(call, client)

    asyncio.run(run())


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_tools_are_typed_and_answer_as_the_daemon_does(daemon, mode):
    direct = daemon.client()

    async def conversation(call, client):
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert all(tool.description and tool.output_schema["properties"] for tool in tools.values())
        assert tools["roll_odds"].input_schema["required"] == ["unit", "level"]
        assert [name for name, tool in tools.items() if tool.annotations.destructive_hint] == ["put_board"]

        report, advice = direct.report(BOARD), await call("analyze_board", board=BOARD, coaching=True)
        assert advice["units"][0].items() >= {"name": "Kindred", "star": 2, "items": ["Guinsoo's Rageblade"]}.items()
        assert next(iter(advice)) == "advice"
        assert any("Sionn" in line for line in advice["advice"])
        assert [each["message"] for each in advice["findings"]] == [each.message for each in report.findings]
        assert advice["next_units"][0]["name"] == report.names[report.next_units[0].id]
        assert advice["coaching"].count("## ") == 4
        assert "TFT16_" not in json.dumps(advice)

        tiers = direct.one(wire.Comps(set=16), wire.CompsReply).comps
        listed = (await call("comps", set=16, limit=3))["comps"]
        assert [(comp["name"], comp["games"]) for comp in listed] == [(c.name, c.games) for c in tiers.comps[:3]]
        assert (await call("comps", set=19, limit=1))["basis"]["matches"] == 0

        unit = await call("unit_builds", unit="kindred", set=16, lang="zh")
        assert (unit["name"], unit["cost"], len(unit["builds"][0]["items"])) == ("千珏", 5, 3)

        exact = direct.one(wire.Odds("4", 8, 40, copies=2, set=16), wire.OddsReply).odds
        odds = await call("roll_odds", unit="4", level=8, gold=40, copies=2, set=16)
        assert odds["chance"] == dict(odds["curves"][0]["points"])[40] == round(exact.chance, 3)

        assert await call("roll_odds", unit=4, level=8, gold=40, copies=2, set=16) == odds
        snapshot = {"set": 16, "units": [{"id": "千珏", "star": 2}]}
        for board in (snapshot, json.dumps(snapshot)):
            assert (await call("analyze_board", board=board))["units"][0]["name"] == "Kindred"

        assert "Draven" in (await call("search", query="draven", set=16))["hits"][0]["text"]
        assert "Kindred" in await call("unit_builds", unit="kindrd", set=16)
        assert "level" in await call("roll_odds", unit="4", level=40)

    talk(daemon, conversation, mode=mode)


def test_comp_pages_facts_and_a_sorted_list(daemon):
    async def conversation(call, client):
        page = await call("comp_page", comp="yunara", set=16)
        assert page["comp"]["name"] == "Ionia Yunara" and "TFT16_" not in json.dumps(page)
        assert page["leads"][0]["builds"][0]["played"]["games"] > 1000
        assert (await call("facts", about="羊刀", set=16))["facts"] == [
            "Guinsoo's Rageblade = Recurve Bow + Needlessly Large Rod"
        ]
        tiers = await call("comps", set=16, sort="played", limit=1)
        assert tiers["comps"][0]["name"] == "Fast 9 Aurelion Sol" and tiers["more"][0].startswith("Ionia Yunara (")

    talk(daemon, conversation)


def test_explore(daemon):
    async def conversation(call, client):
        found = await call("explore", filter="yunara 2", by="item", limit=3)
        assert (found["understood"], len(found["rows"]), sum(found["places"])) == ("2-star Yunara", 3, found["games"])
        assert "TFT" not in json.dumps(found)
        compared = await call("explore", filter="德莱文三星 vs 二星", lang="zh")
        assert (compared["understood"], compared["versus"]["understood"]) == ("3 星德莱文", "2 星德莱文")
        assert compared["difference"]["low"] < compared["difference"]["delta"] < compared["difference"]["high"] < 0
        assert "needs matches" in await call("explore", filter="yunara 2 kraken, 7 ionia, no sett")

    talk(daemon, conversation, "--set", "16")


def test_review_and_brief(start_daemon):
    async def conversation(call, client):
        [match] = make_matches(load_pack(16), 1)
        [game] = (await call("review", match=json.dumps(match), place=8))["games"]
        assert (game["place"], len(game["lobby"])) == (8, 8)
        assert "key" in await call("review", player="Someone#KR1")
        assert (await call("brief"))["markdown"].count("\n## ") >= 3
        assert "7 Demacia does better" in (await call("ask", question="7 or 5 Demacia"))["markdown"]

    talk(start_daemon(), conversation, "--set", "16")


def test_a_shared_board_is_read_and_put_across_a_restart(start_daemon):
    daemon = start_daemon(start=False)

    async def conversation(call, client):
        assert "no board is open" in await call("read_board")
        daemon.client().one(wire.Put("board", Board(set=16, units=[BoardUnit("TFT16_Lux", 2)])), wire.Done)
        shared = await call("read_board")
        assert shared["doc"] == "board"
        assert "Lux 2" in shared["board"]

        assert "Garen" in await call("put_board", board="set 16\nGarren")
        assert (await call("read_board"))["board"] == shared["board"]

        await call("put_board", board=BOARD)
        daemon.kill()
        assert (await call("read_board", doc="board"))["board"] == BOARD

        version = daemon.client().one(wire.Put("board", "set 16\nShen 3"), wire.Done).version
        for _ in range(2):
            refused = await call("put_board", board="set 16\nJhin")
            assert all(part in refused for part in ("Shen 3", "Jhin", f"over={version}"))
        await call("put_board", board="set 16\nJhin", over=version)
        assert (await call("read_board"))["board"] == "set 16\nJhin"

    talk(daemon, conversation)


def test_null_means_the_default(daemon):
    async def conversation(call, client):
        asked = {"unit": "Ashe", "level": 6, "set": 16}
        assert await call("roll_odds", **asked, gold=None, copies=None, taken=None) == await call("roll_odds", **asked)
        assert "level" in await call("roll_odds", unit="Ashe", level=None)

    talk(daemon, conversation)


def test_the_tools_of_release_0_1_0_take_the_same_arguments(daemon):
    required_and_optional = {
        "analyze_board": ("board", "set lang coaching"),
        "search": ("query", "set lang k"),
        "comps": ("", "set lang patch region limit"),
        "unit_builds": ("unit", "set lang"),
        "roll_odds": ("unit level", "gold copies owned taken others_taken set lang"),
        "review": ("", "player match place region games lang"),
        "brief": ("", "topic by set lang"),
        "read_board": ("", "doc lang"),
        "put_board": ("board", "doc set lang"),
    }

    async def conversation(_call, client):
        schemas = {tool.name: tool.input_schema for tool in (await client.list_tools()).tools}
        for name, (required, optional) in required_and_optional.items():
            assert schemas[name].get("required", []) == required.split()
            assert set(optional.split()) <= set(schemas[name]["properties"])

    talk(daemon, conversation)


def test_a_misnamed_argument_is_refused_and_a_long_review_is_cut_down(daemon):
    async def conversation(call, client):
        assert "no argument 'query'. It takes: filter, by" in await call("explore", query="yunara")
        assert {each["style"] for each in (await call("comps", set=16, style="reroll", limit=5))["comps"]} == {"reroll"}
        review = await call("review", match=make_matches(load_pack(16), 4), place=5, set=16)
        assert [[seat["place"] for seat in game["lobby"]] for game in review["games"]] == [[5]] * 4
        assert all("strength_rank" in game["lobby"][0] for game in review["games"])

    talk(daemon, conversation)
