"""Print the wire protocol as JSON Schema, generated from the structs that the daemon uses.

hexcoach schema > hexcoach.schema.json
hexcoach schema board       only a board, to check JSON snapshots in an editor
"""

from argparse import ArgumentParser, Namespace

import msgspec

from ...schema import PARTS, wire_schema


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: any request or reply")


def run(args: Namespace) -> None:
    schema = wire_schema([args.part] if args.part else ["request", "reply"])
    print(msgspec.json.format(msgspec.json.encode(schema)).decode())
