"""Printing: rich on a terminal, plain in a pipe, and outside text always as text."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from typing import TYPE_CHECKING

from ...daemon import protocol as wire
from ...engine.plain import printable

if TYPE_CHECKING:
    from rich.console import Console


@cache
def console(stderr: bool = False) -> "Console":
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 200
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def say(text: str = "", style: str = "", hang: int = 0) -> None:
    """On a terminal, lines that wrap are indented by `hang`."""
    text = printable(text)
    if not sys.stdout.isatty():
        print(text)
        return
    from rich.text import Text

    screen = console()
    for index, line in enumerate(Text(text[hang:]).wrap(screen, screen.width - hang)):
        screen.print((" " * hang if index else text[:hang]) + line.plain.rstrip(), style=style, soft_wrap=True)


def say_labelled(label: str, text: str, width: int, style: str = "") -> None:
    """The text starts `width` cells in. A Chinese character takes two."""
    padded = label + " " * (width - sum(1 if each.isascii() else 2 for each in label))
    say(padded + text, style, hang=len(padded))


def complain(message: str) -> None:
    print(f"hexcoach: {printable(message)}", file=sys.stderr, flush=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Table

    grid = Table(box=None, pad_edge=False, header_style="dim", show_header=any(headings))
    for heading in headings:
        grid.add_column(printable(heading), overflow="fold")
    for row in rows:
        grid.add_row(*(printable(str(cell)) for cell in row))
    with console().capture() as drawn:
        console().print(grid)
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()))


def filled_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Without the columns that no row has anything in."""
    filled = [at for at in range(len(headings)) if any(row[at] for row in rows)]
    table([headings[at] for at in filled], ([row[at] for at in filled] for row in rows))


def follow(replies: Iterable[wire.Reply]) -> Iterator[wire.Reply]:
    """Show progress and streamed Markdown, and pass on the other replies."""
    views: dict[type, type[_Progress | _Markdown]] = {wire.Progress: _Progress, wire.Text: _Markdown}
    with ExitStack() as screen:
        showing: _Progress | _Markdown | None = None
        for reply in replies:
            kind = views.get(type(reply))
            if type(showing) is not kind:
                screen.close()
                showing = kind(screen) if kind else None
            if isinstance(showing, _Progress) and isinstance(reply, wire.Progress):
                showing.update(reply)
            elif isinstance(showing, _Markdown) and isinstance(reply, wire.Text) and reply.outcome is None:
                showing.add(printable(reply.delta))
            else:
                screen.close()
                showing = None
                yield reply


class _Progress:
    """On standard error, so that piped output stays clean."""

    def __init__(self, screen: ExitStack) -> None:
        self._said = ""
        self._bar = None
        if sys.stderr.isatty():
            from rich import progress

            columns = (progress.SpinnerColumn(), progress.TextColumn("{task.description}", markup=False))
            bar = progress.Progress(
                *columns, progress.BarColumn(), progress.TaskProgressColumn(), console=console(True), transient=True
            )
            self._bar = screen.enter_context(bar)
            self._task = bar.add_task("", total=None)

    def update(self, step: wire.Progress) -> None:
        message = printable(step.message)
        if self._bar:
            self._bar.update(self._task, description=message, completed=step.done, total=step.total)
            return
        line = f"{message} ({10 * (step.done or 0) // step.total * 10}%)" if step.total else message
        if line != self._said:
            self._said = line
            print(line, file=sys.stderr, flush=True)


class _Markdown:
    def __init__(self, screen: ExitStack) -> None:
        self._text = ""
        self._live = None
        if sys.stdout.isatty():
            from rich.live import Live

            self._live = screen.enter_context(Live(console=console(), refresh_per_second=15))
        else:
            screen.callback(lambda: self._text.endswith("\n") or print())

    def add(self, delta: str) -> None:
        self._text += delta
        if self._live:
            from rich.markdown import Markdown

            self._live.update(Markdown(self._text, hyperlinks=False))
        else:
            print(delta, end="", flush=True)
