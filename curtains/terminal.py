"""Writing for people. Everything is printed as plain text, so a name is never taken for markup."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from p2p.text import printable


class Terminal:
    """With `--json`, standard output is kept for the result, and the rest goes to standard error."""

    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json

    def say(
        self, text: str = "", colour: str | None = None, *, bold: bool = False, aside: bool = False
    ) -> None:
        click.secho(printable(text, 2000), fg=colour, bold=bold, err=self.as_json or aside)

    def result(self, value: object) -> None:
        if self.as_json:
            click.echo(json.dumps(value))

    @contextmanager
    def progress(self, title: str) -> Iterator[Callable[[int, int], None]]:
        """A bar on standard error, if that is a terminal, to be told how much is done and of how much."""
        if not sys.stderr.isatty():
            yield lambda done, total: None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(title, total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
