"""A language server for .tft boards: findings as you type, completion, hover, trait hints and quick fixes.

Your editor starts it, and talks to it on standard input and output. In Neovim:

  vim.filetype.add({ extension = { tft = "tft" } })
  vim.lsp.config("hexcoach", { cmd = { "hexcoach", "lsp" }, filetypes = { "tft" } })
  vim.lsp.enable("hexcoach")

docs/editors.md has VS Code, Helix and Emacs. --set applies to boards that name none.
"""

import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from contextlib import closing

from ..options import add_set_and_lang, lang_of


def arguments(parser: ArgumentParser) -> None:
    add_set_and_lang(parser)
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)  # many editors pass it unasked


def run(args: Namespace) -> int:
    from ...aio import AsyncClient
    from ...lsp.server import serve

    # pygls closes the stream that it is given, so it gets one of its own.
    with closing(AsyncClient()) as client, open(sys.stdout.fileno(), "wb", closefd=False) as output:
        return serve(client, lang_of(args), args.set, output)
