"""Any mix of edits from two tabs, an editor and a file, with kills of the daemon and of `ui`, loses nothing.

Every edit adds a unit that no other edit adds. HEXCOACH_MIXES=50 runs more mixes.
"""

import os
import random
from contextlib import closing, suppress
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from hexcoach.daemon import protocol as wire
from support.neovim import Neovim
from support.saved import current, versions
from support.waiting import wait_until
from support.web import Ui

EDITS = 16
PRESS = "(buttons, n) => { buttons[n]?.click(); return buttons[n]?.textContent; }"
START = "set 16\nSwain\n"


class Table:
    """One file's board, open everywhere at once."""

    def __init__(self, daemon, visit, editor, rng):
        self.daemon, self.client, self.editor, self.rng = daemon, daemon.client(), editor, rng
        editor.open(START)
        self.path, self.doc = editor.path, editor.doc
        self.ui = Ui(daemon.env, self.path)
        self.tabs = [first := visit(self.ui.url), first.new_tab(self.ui.url)]
        for tab in self.tabs:
            expect(tab.pieces).to_have_count(1)
        units = self.client.one(wire.Catalog(set=16), wire.CatalogReply).catalog.units
        self.names = [unit.name for unit in units if unit.name.isalpha() and not unit.summon and unit.name != "Swain"]
        self.added, self.replacements = [], 0

    def edit(self, where):
        self.added.append(unit := self.names[len(self.added)])
        if where == "editor":
            self.editor.lua("vim.fn.append('$', ...)", unit)
        elif where == "file":
            with self.path.open("a", encoding="utf-8") as file:
                file.write(f"{unit}\n")
        else:
            self.tabs[where].tile(unit).evaluate("tile => tile.click()")

    def kill_daemon(self):
        self.client.one(wire.Hello(), wire.Done)  # so that there is one
        self.daemon.kill()

    def kill_or_start_ui(self):
        if self.ui.process.poll() is None:
            self.ui.process.kill()
            self.ui.process.communicate()
        else:
            self.ui = Ui(self.daemon.env, self.path, port=self.ui.port)
            with closing(self.tabs[0].new_tab(self.ui.url).page) as opened:  # it hands the new token to the others
                opened.locator(".piece").first.wait_for()

    def pick(self):
        """Answer the questions that are up, either way."""
        if self.editor.has_conflict():
            with suppress(StopIteration):  # it was settled meanwhile
                self.editor.pick(title := self.rng.choice(["Keep my text", "Use the board from elsewhere"]))
                self.replacements += title == "Keep my text"
        for tab in self.tabs:
            title = tab.pick.get_by_role("button").evaluate_all(PRESS, self.rng.randrange(2))
            self.replacements += title in ("Keep mine", "Use the file")

    def units_in(self, text):
        return {line for line in text.splitlines() if line in [*self.names, "Swain"]}

    def disagreements(self):
        self.pick()
        reply = current(self.client, self.doc)
        file_as_known = reply.unsaved.file if reply.unsaved else reply.board
        pairs = {
            "editor": (self.editor.lines(), reply.board.splitlines()),
            "editor's question": (self.editor.has_conflict(), False),
            "file": (self.path.read_text("utf-8").splitlines(), file_as_known.splitlines()),
            "tabs": ([set(tab.pieces.all_text_contents()) for tab in self.tabs], [self.units_in(reply.board)] * 2),
            "tabs' questions": ([tab.page.get_by_role("alert").all_text_contents() for tab in self.tabs], [[], []]),
        }
        return {where: pair for where, pair in pairs.items() if pair[0] != pair[1]}

    def settle(self):
        if self.ui.process.poll() is None:
            with suppress(AssertionError):
                return wait_until(lambda: not self.disagreements())
            pytest.fail(f"still apart: {self.disagreements()}")
        return None


@pytest.mark.parametrize("seed", range(int(os.environ.get("HEXCOACH_MIXES", "1"))))
def test_all_end_on_one_board_with_every_edit_present_or_restorable(start_daemon, visit, tmp_path, seed):
    daemon, rng = start_daemon(), random.Random(seed)
    with closing(Neovim(daemon, tmp_path)) as editor:
        table = Table(daemon, visit, editor, rng)
        steps = [lambda n=n: table.edit([0, 1, "editor", "file"][n % 4]) for n in range(EDITS)]
        steps += [table.kill_daemon, table.kill_or_start_ui] * 2 + [table.pick] * 3 + [table.settle]
        rng.shuffle(steps)
        try:
            for step in steps:
                step()
                editor.lines()  # Neovim talks to its server only while it is asked something
            table.settle()
        finally:
            table.ui.close()

    history = versions(table.client, table.doc)[::-1]
    assert set(table.added) <= set().union(*(table.units_in(each.board) for each in history))
    boards = [table.units_in(each.board) for each in history if not each.aside]
    assert sum(not before <= after for before, after in pairwise(boards)) <= table.replacements, "replaced unasked"
