"""Holds back the party's next lobby or table, so that another's click closes nothing on this screen."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.lobby.screen import LobbyScreen
from gui.table.screen import TableScreen
from gui.widgets.sheet import Sheet
from p2p.updates import Lobby, Party, Table, Verdict
from present.lobby import lobby_view

__all__ = ["Holding", "Showing"]

_LOOK_MILLISECONDS = 250


class Showing(NamedTuple):
    room: LobbyScreen | TableScreen | None
    """None at home, and in a lesson."""
    party: Party | None
    is_replaying: bool


class Holding(QObject):
    game_began = Signal()
    released = Signal(object)

    def __init__(self, window: QWidget, showing: Callable[[], Showing]) -> None:
        super().__init__(window)
        self._window, self._showing = window, showing
        self._held: Lobby | Table | None = None
        self._wanted: bytes | None = None
        self._look_again = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._look_again.timeout.connect(self._release)

    def keeps(self, update: Lobby | Table) -> bool:
        """If so, the latest that it kept is released as soon as that disturbs nobody."""
        if not self._would_disturb(update):
            return False
        if isinstance(update, Table) and not (isinstance(self._held, Table) and self._held.id == update.id):
            self.game_began.emit()
        self._held = update
        self._look_again.start()
        return True

    def release_a_game(self) -> bool:
        """For somebody who asks for it. False if no game that is still going on was held back."""
        if not isinstance(held := self._held, Table):
            return False
        self.forget()
        if held.verdict is not Verdict.UNFINISHED:
            return False
        self._wanted = held.id
        self.released.emit(held)
        return True

    def forget(self) -> None:
        self._held = None
        self._look_again.stop()

    def _release(self) -> None:
        if (held := self._held) and not self._would_disturb(held):
            self.forget()
            self.released.emit(held)

    def _would_disturb(self, update: Lobby | Table) -> bool:
        room, party, is_replaying = self._showing()
        if room is None:
            return False
        is_absorbed = is_replaying or self._has_open(QFileDialog)
        if isinstance(update, Lobby):
            return isinstance(room, TableScreen) and is_absorbed
        particulars = update.charter.particulars
        if particulars.origin:
            return False  # Only somebody here can have asked for it.
        if update.id in (self._wanted, room.table.id if isinstance(room, TableScreen) else None):
            return False
        if is_absorbed or not party:
            return is_absorbed
        mine = lobby_view(party).mine
        if not mine.isdisjoint(particulars.people) or not particulars.party:
            return False
        return self._has_open(Sheet) or (bool(mine) and isinstance(room, TableScreen))

    def _has_open(self, kind: type[QWidget]) -> bool:
        return any(one.isVisible() for one in self._window.findChildren(kind))
