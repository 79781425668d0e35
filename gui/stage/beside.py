"""The stage as a second window of a player's own copy, which is fed that copy's updates."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gui.art.canvas import Paint
from gui.services import Services
from gui.sound import Speaker
from gui.stage.window import StageWindow
from p2p.updates import Closed, Lobby, Party, Table, Update

__all__ = ["OwnStage"]


class OwnStage(QObject):
    def __init__(self, services: Services, owner: QWidget) -> None:
        super().__init__(owner)
        self._services, self._owner = services, owner
        self._latest: dict[type, Update] = {}
        """In the order in which they came, so that a stage that opens late can catch up."""
        self._code: Paint | None = None
        self._window: StageWindow | None = None

    @property
    def window(self) -> StageWindow | None:
        return self._window if self._window and isValid(self._window) else None

    def open(self) -> None:
        if window := self.window:
            window.raise_()
            return
        settings = self._services.settings
        self._window = window = StageWindow(settings, Speaker(self._services.profile.folder, settings, self))
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.show_code(self._code)
        for update in self._latest.values():
            window.receive(update)
        window.fill_screen(besides=self._owner.screen())

    def close(self) -> None:
        if window := self.window:
            window.close()

    def show_code(self, code: Paint | None) -> None:
        self._code = code
        if window := self.window:
            window.show_code(code)

    def receive(self, update: Update) -> None:
        if isinstance(update, Closed):
            self._latest.clear()
        elif isinstance(update, Party | Lobby | Table):
            self._latest.pop(type(update), None)
            self._latest[type(update)] = update
        if window := self.window:
            window.receive(update)
