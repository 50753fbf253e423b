"""Each feature through each interface, on small and large inputs: the median time of one use."""

import asyncio
import itertools
import json
import subprocess
from contextlib import ExitStack
from statistics import median

import mcp
import msgspec
from harness import daemon, ms, seconds, started
from websockets.sync.client import connect

from hexcoach.daemon import protocol as wire
from support.daemon import HEXCOACH
from support.web import Ui

COLUMNS = ("feature", "wire", "Python", "CLI", "MCP", "web socket")
USES, CLI_USES = 30, 5


def measure(inputs):
    with daemon() as made, ExitStack() as stack:
        stranger, client = started(made), made.client()
        ui = stack.enter_context(Ui(made.env))
        socket = stack.enter_context(connect(f"ws://{ui.host}/wire", origin=ui.origin, proxy=None))
        socket.send(ui.token)
        socket.recv()
        ids = itertools.count(1)

        def by_wire(request):
            assert stranger.call(**request)[-1]["type"] == "done", request

        def by_python(request):
            list(client.stream(msgspec.convert(request, wire.Request)))

        def by_cli(use):
            command, text = use
            subprocess.run([*HEXCOACH, *command], env=made.env, input=text.encode(), capture_output=True, check=True)

        def by_web(request):
            socket.send(json.dumps({**request, "id": next(ids)}))
            while (kind := json.loads(socket.recv())["type"]) != "done":
                assert kind != "error", request

        for name, on_page, uses in _features(inputs, stranger):
            requests, commands, tools = zip(*uses, strict=True)
            by_wire(requests[0])  # a feature's code loads on first use
            yield (
                name,
                _time(by_wire, requests),
                _time(by_python, requests),
                _time(by_cli, commands[:CLI_USES]),
                asyncio.run(_time_tools(made, tools)) if tools[0] else "",
                _time(by_web, requests) if on_page else "",
            )


def as_text(client, board):
    return client.call("apply", board=board)[0]["edited"]["text"]


def small_and_large(inputs, client, count):
    """Four units, as early in a game; and a whole lobby, with seven opponents."""
    boards = inputs.boards
    small = [{"set": board["set"], "level": 4, "units": board["units"][:4]} for board in boards[:count]]
    large = [{**boards[at], "opponents": boards[at + 1 : at + 8]} for at in range(0, 8 * count, 8)]
    return {
        size: [as_text(client, board) for board in each] for size, each in (("4 units", small), ("8 boards", large))
    }


def _features(inputs, client):
    """A name, whether the page offers it, and its uses: each a request, a command with its input, and a tool call."""
    set = inputs.boards[0]["set"]
    names = [unit["name"] for unit in client.call("catalog", set=set)[0]["catalog"]["units"] if not unit["summon"]][
        :USES
    ]

    def use(type, words, tool=None, text="", **fields):
        shared = {key: value for key, value in fields.items() if key != "text"}
        return (
            {"type": type, "set": set, **fields},
            ([*words, "--set", str(set)], text),
            tool and (tool, {"set": set, **shared}),
        )

    for size, texts in small_and_large(inputs, client, USES).items():
        reports = [use("analyze", ["advise", "-", "--json"], "analyze_board", text, board=text) for text in texts]
        yield f"Report, {size} as text", True, [({**request, "text": False}, *rest) for request, *rest in reports]
        coached = [use("analyze", ["advise", "-"], "analyze_board", text, board=text, coaching=True) for text in texts]
        yield f"Report and template text, {size}", True, coached
    for size, queries in (("1 name", names), ("30 names", [" ".join(names[at:] + names[:at]) for at in range(USES)])):
        yield f"Search, {size}", False, [use("search", ["search", query], "search", query=query) for query in queries]
    yield "Tier list", True, [use("comps", ["comps"], "comps")] * USES
    comps = [comp["name"] for comp in client.call("comps", set=set)[0]["comps"]["comps"]][:USES]
    yield "A comp's page", True, [use("comp", ["comp", name], "comp_page", comp=name) for name in comps]
    yield "Facts of a unit", True, [use("facts", ["facts", name], "facts", about=name) for name in names]
    yield "Facts: every recipe", True, [use("facts", ["facts", "recipes"], "facts", about="recipes")] * USES
    yield "A unit's builds", True, [use("unit", ["unit", name], "unit_builds", unit=name) for name in names]
    for copies, gold in ((1, 20), (9, 250)):
        words = ["odds", "3", "--level", "7", "--copies", str(copies), "--gold", str(gold), "--taken"]
        fields = {"unit": "3", "level": 7, "copies": copies, "gold": gold}
        rolls = [use("odds", [*words, str(taken % 9)], "roll_odds", taken=taken % 9, **fields) for taken in range(USES)]
        yield f"Odds of {copies} for {gold} gold", True, rolls
    questions = [f"best items for {name}" for name in names]
    yield "A simple question", True, [use("ask", ["ask", question], question=question) for question in questions]
    matches = [json.dumps(match) for match in inputs.matches[:USES]]
    yield (
        "Review of a match",
        False,
        [use("review", ["review", "-", "--place", "8"], "review", text, match=text, place=8) for text in matches],
    )
    yield "Brief, no model", False, [use("brief", ["brief"], "brief")] * CLI_USES


def _time(work, uses):
    return ms(median(seconds(work, each) for each in uses))


async def _time_tools(made, tools):
    server = mcp.StdioServerParameters(command=HEXCOACH[0], args=[*HEXCOACH[1:], "mcp"], env=made.env)
    clock, times = asyncio.get_running_loop().time, []
    async with mcp.Client(server) as client:
        for tool, arguments in tools:
            start = clock()
            result = await client.call_tool(tool, arguments)
            times.append(clock() - start)
            assert not result.is_error, result
    return ms(median(times))
