"""Print the wire protocol as JSON Schema, generated from the structs that the daemon uses.

hexcoach schema > hexcoach.schema.json
hexcoach schema board       only a board, to check JSON snapshots in an editor
"""

from argparse import ArgumentParser, Namespace
from typing import Any

import msgspec

from ....daemon import protocol as wire
from ....engine.game.board import Board
from ....engine.report import Report

_ROOTS: dict[str, Any] = {"request": wire.Request, "reply": wire.Reply, "board": Board, "report": Report}


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", choices=_ROOTS, help="default: any request or reply")


def run(args: Namespace) -> None:
    parts = [args.part] if args.part else ["request", "reply"]
    roots, definitions = msgspec.json.schema_components([_ROOTS[part] for part in parts])
    for definition in definitions.values():
        if "enum" in definition["properties"].get("type", ()):  # a message: its id has a default only in Python
            definition["properties"]["id"].pop("default")
            definition["required"] = sorted({*definition["required"], "type", "id"})
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"hexcoach protocol {wire.PROTOCOL}",
        "anyOf": [{"title": part, **root} for part, root in zip(parts, roots, strict=True)],
        "$defs": definitions,
    }
    print(msgspec.json.format(msgspec.json.encode(schema)).decode())
