"""A real headless Neovim, set up by the snippet in docs/editors.md."""

import itertools
import json
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from support.waiting import wait_until

_DOCS = Path(__file__).parents[2] / "docs" / "editors.md"


class Neovim:
    def __init__(self, daemon, folder, encoding="utf-16", options=()):
        nvim = shutil.which("nvim")
        if not nvim or subprocess.call([nvim, "--clean", "--headless", "+if !has('nvim-0.11') | cquit | endif", "+q"]):
            pytest.skip("needs Neovim 0.11 or later on PATH")
        self._paths = (folder / f"我的 board {n}.tft" for n in itertools.count())
        own = dict.fromkeys(["XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"], str(folder))
        env = {**daemon.env, **own, "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
        command = [nvim, "--clean", "--headless", "-n", "-l", Path(__file__).with_suffix(".lua")]
        self._process = subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.lua(re.search(r"```lua\n(.*?)```", _DOCS.read_text("utf-8"), re.DOTALL)[1])
        changes = {"cmd": ["hexcoach", "lsp", *options], "capabilities": {"general": {"positionEncodings": [encoding]}}}
        self.lua("vim.o.virtualedit = 'onemore'; vim.lsp.config('hexcoach', ...)", changes)

    @property
    def doc(self):
        return str(self.path.resolve())

    def lua(self, code, argument=None):
        self._process.stdin.write(json.dumps([code, argument]).encode() + b"\n")
        self._process.stdin.flush()
        reply = json.loads(self._process.stdout.readline())
        assert reply["ok"], reply["result"]
        return reply.get("result")

    def open(self, text=None, path=None):
        """A new file with this text, or one that exists."""
        self.lua("vim.cmd('silent! %bwipeout!')")
        self.path = path or next(self._paths)
        if text is not None:
            self.path.write_bytes(text.encode())
        self.lua("vim.cmd('silent edit ' .. vim.fn.fnameescape(...))", str(self.path))
        self.lua("wait(function() return #vim.diagnostic.get(0) > 0 end)")

    def type(self, line, text):
        self.lua("local line, text = unpack(...); vim.fn.setline(line + 1, text)", [line, text])

    def lines(self):
        return self.lua("vim.wait(5); return vim.api.nvim_buf_get_lines(0, 0, -1, true)")

    def ask(self, method, line=0, after="", **extra):
        """A request with the cursor just past the text `after` on that line."""
        before = "".join(self.lines()[line].partition(after)[:2]) if after else ""
        self.lua("vim.api.nvim_win_set_cursor(0, ...)", [line + 1, len(before.encode())])
        return self.lua(
            "return ask(unpack(...))", [method, {"context": {"diagnostics": [], "triggerKind": 1}, **extra}]
        )

    def underlined(self):
        """Each diagnostic's code, line, and the text that Neovim underlines."""
        lines, found = self.lua("vim.wait(5); return { vim.fn.getline(1, '$'), vim.diagnostic.get(0) }")
        lines = [line.encode() for line in lines] + [b""] * 99  # diagnostics may be older than the text
        return [
            (d["code"], d["lnum"], lines[d["lnum"]][d["col"] : d["end_col"]].decode(errors="replace")) for d in found
        ]

    def pick(self, title):
        """Run a code action, as from the menu."""
        action = next(each for each in self.ask("textDocument/codeAction") if each["title"] == title)
        if "edit" in action:
            self.lua("vim.lsp.util.apply_workspace_edit(..., client().offset_encoding)", action["edit"])
        else:
            self.lua("client():exec_cmd(...)", action["command"])

    def has_conflict(self):
        return "conflict" in [code for code, _, _ in self.underlined()]

    def wait_for(self, code):
        return wait_until(lambda: [(line, text) for found, line, text in self.underlined() if found == code])

    def close(self):
        self.lua("local c = client(); if c then c:stop(); wait(function() return not client() end) end")
        log = Path(self.lua("return vim.lsp.log.get_filename()"))
        self._process.communicate(timeout=30)
        assert "Traceback" not in (log.read_text("utf-8") if log.exists() else "")
