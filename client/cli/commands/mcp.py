"""An MCP server on standard input and output, so that an AI tool can analyse boards and look things up.

Your tool starts it. Most take this in their settings:

  {"mcpServers": {"hexcoach": {"command": "hexcoach", "args": ["mcp"]}}}

--set and --lang apply to calls that name none.
"""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from ..options import add_set_and_lang, lang_of


def arguments(parser: ArgumentParser) -> None:
    add_set_and_lang(parser)


def run(args: Namespace) -> None:
    from ...aio import AsyncClient
    from ...mcp.server import build_server

    with closing(AsyncClient()) as client:
        build_server(client, lang_of(args), args.set).run()
