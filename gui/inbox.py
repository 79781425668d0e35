"""Carries the client's updates from the network thread to the Qt thread."""

from collections import deque
from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from p2p.updates import Table, Update


class Inbox(QObject):
    """Does one small piece of work for each pass of the event loop, so that input and painting go on.

    `handle` is a generator: wherever it yields, the event loop gets a turn. Later updates wait until it ends.
    A `Table` holds all that earlier ones did, so of several in a row only the last is handled.
    """

    _posted = Signal()

    def __init__(self, handle: Callable[[Update], Iterator[None]], parent: QObject) -> None:
        super().__init__(parent)
        self._handle = handle
        self._updates: deque[Update] = deque()
        self._work: Iterator[None] | None = None
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._step)
        self._posted.connect(self._wake, Qt.ConnectionType.QueuedConnection)

    def post(self, update: Update) -> None:
        """May be called on any thread."""
        self._updates.append(update)
        self._posted.emit()

    def post_first(self, update: Update) -> None:
        """For one that was put off, and so is older than any that wait. On the Qt thread only."""
        self._updates.appendleft(update)
        self._wake()

    @Slot()
    def _wake(self) -> None:
        if (self._work or self._updates) and not self._timer.isActive():
            self._timer.start()

    def _step(self) -> None:
        work, self._work = self._work or self._handle(self._next_update()), None
        try:
            for _ in work:
                self._work = work
                break
        finally:
            self._wake()

    def _next_update(self) -> Update:
        update = self._updates.popleft()
        while isinstance(update, Table) and self._updates and isinstance(self._updates[0], Table):
            update = self._updates.popleft()
        return update
