"""Writing for people. Everything is printed as plain text, so a name is never taken for markup."""

import errno
import json
import os
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import click

from p2p.text import printable


class Terminal:
    """With `--json`, standard output is kept for the result, and the rest goes to standard error."""

    def __init__(self, as_json: bool) -> None:
        self.as_json = as_json
        self.unread = False
        """Whether something was written after its reader had gone, as `head` does."""

    def say(
        self, text: str = "", colour: str | None = None, *, bold: bool = False, aside: bool = False
    ) -> None:
        self._write(click.style(printable(text, 2000), fg=colour, bold=bold), err=self.as_json or aside)

    def draw(self, row: str) -> None:
        """A row of a picture, on standard error, in white on black whatever the terminal's own colours."""
        self._write(click.style(row, fg="bright_white", bg="black"), err=True)

    def result(self, value: object) -> None:
        if self.as_json:
            self._write(json.dumps(value), err=False)

    def has_lost_its_reader(self) -> bool:
        """Windows shows that only at a write."""
        if sys.platform != "win32":
            with suppress(OSError, ValueError):  # The output need not be a file at all.
                watch = select.poll()
                watch.register(sys.stdout, select.POLLERR | select.POLLHUP)
                return self.unread or any(events != select.POLLNVAL for _, events in watch.poll(0))
        return self.unread

    def _write(self, line: str, *, err: bool) -> None:
        """A closed pipe is no error, and must not change the exit status, which is a verdict."""
        try:
            click.echo(line, err=err)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # The second is Windows' word for it.
                raise
            self.unread = True
            with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), (sys.stderr if err else sys.stdout).fileno())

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
