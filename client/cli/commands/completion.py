"""Print a completion script for your shell.

bash:        hexcoach completion bash > ~/.local/share/bash-completion/completions/hexcoach
zsh:         hexcoach completion zsh > "${fpath[1]}/_hexcoach"
fish:        hexcoach completion fish > ~/.config/fish/completions/hexcoach.fish
PowerShell:  add `hexcoach completion powershell | Out-String | Invoke-Expression` to $PROFILE
"""

from argparse import ArgumentParser, Namespace

import shtab

from ..main import build_parser


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=shtab.SUPPORTED_SHELLS)


def run(args: Namespace) -> None:
    parser = build_parser()
    _complete_files(parser)
    print(shtab.complete(parser, args.shell))


def _complete_files(parser: ArgumentParser) -> None:
    """Marked here, so that no other command pays for importing shtab."""
    for action in parser._actions:
        if action.metavar in ("BOARD", "FILE", "MATCH"):
            vars(action)["complete"] = shtab.FILE
        elif isinstance(action.choices, dict):
            for command in action.choices.values():
                if isinstance(command, ArgumentParser):
                    _complete_files(command)
