"""Carries the client's updates from the network thread to the Qt thread."""

from collections import deque

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from p2p.updates import Table, Update


class Inbox(QObject):
    """Hands on one update for each pass of the event loop, so that a flood cannot hold up input or painting.

    A `Table` holds all that earlier ones did, so of several in a row only the last is handed on.
    """

    received = Signal(object)
    _posted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._updates: deque[Update] = deque()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._hand_on)
        self._posted.connect(self._wake, Qt.ConnectionType.QueuedConnection)

    def post(self, update: Update) -> None:
        """May be called on any thread."""
        self._updates.append(update)
        self._posted.emit()

    @Slot()
    def _wake(self) -> None:
        if self._updates and not self._timer.isActive():
            self._timer.start()

    def _hand_on(self) -> None:
        update = self._updates.popleft()
        while isinstance(update, Table) and self._updates and isinstance(self._updates[0], Table):
            update = self._updates.popleft()
        self._wake()
        self.received.emit(update)
