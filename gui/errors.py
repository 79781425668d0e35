"""Unexpected errors: each is logged to the profile and shown, never swallowed."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.widgets.basic import Kind, Label
from gui.widgets.sheet import Sheet
from p2p.text import printable
from present.words import tr

_log = logging.getLogger(__name__)


class ErrorSheet(Sheet):
    def __init__(self, owner: QWidget, error: BaseException, log_file: Path) -> None:
        text = tr(
            "This is a fault in the program. Every move so far is saved: if the game is stuck, "
            "start the program again and choose Resume.",
        )
        super().__init__(owner, tr("Something went wrong"), text, 620)
        self.body.addWidget(
            Label(printable(f"{type(error).__name__}: {error}", 300), 13, theme.BAD, wrap=True)
        )
        where = tr("The details are in {file}").format(file=printable(str(log_file), 400))
        self.body.addWidget(Label(where, 13, theme.MIST, wrap=True))
        self.open(self.add_button(tr("OK"), kind=Kind.ACT))


@contextmanager
def catching_errors(show: Callable[[BaseException], None]) -> Iterator[None]:
    """Log what no code catches, on any thread, and hand it to `show` on that thread."""

    def caught(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        _log.error("Unexpected error", exc_info=(kind, error, trace))
        show(error)

    def caught_on_thread(failure: threading.ExceptHookArgs) -> None:
        caught(failure.exc_type, failure.exc_value or failure.exc_type(), failure.exc_traceback)

    before = sys.excepthook, threading.excepthook
    sys.excepthook, threading.excepthook = caught, caught_on_thread
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = before
