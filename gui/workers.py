"""Slow work off the Qt thread, with its result handed back on it."""

from collections.abc import Callable
from contextvars import copy_context
from functools import cache, partial
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, Slot
from shiboken6 import isValid

from rules.phrases import Refusal

T = TypeVar("T")


class _Relay(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _call(self, call: Callable[[], None]) -> None:
        call()


_relay = cache(_Relay)


def on_qt_thread(owner: QObject, call: Callable[..., object]) -> Callable[..., None]:
    """A function that any thread may call, to have `call` run on the Qt thread if `owner` still exists."""
    relay = _relay()

    def deliver(*values: object) -> None:
        if isValid(owner):
            call(*values)

    def post(*values: object) -> None:
        if isValid(relay):
            relay.posted.emit(partial(deliver, *values))

    return post


def _reraise(error: Exception) -> None:
    raise error


def in_background(
    owner: QObject,
    work: Callable[[], T],
    done: Callable[[T], object],
    refused: Callable[[Refusal], object] = _reraise,
) -> None:
    """Run `work` on a thread of its own, in this language.

    Any error but a refusal is raised again on the Qt thread."""
    succeed, refuse, fail = (on_qt_thread(owner, call) for call in (done, refused, _reraise))

    def run() -> None:
        try:
            result = work()
        except Refusal as refusal:
            refuse(refusal)
        except Exception as error:
            fail(error)
        else:
            succeed(result)

    Thread(target=copy_context().run, args=(run,), name="window worker", daemon=True).start()
