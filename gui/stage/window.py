"""The stage's window, which changes between a game and the time between games by itself."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent, QScreen
from PySide6.QtWidgets import QStackedLayout, QWidget

from gui.art.canvas import Paint
from gui.settings import Settings
from gui.sound import Speaker
from gui.stage.game import GameView
from gui.stage.gathering import GatheringView
from gui.stage.taunts import float_by
from gui.stage.units import DESIGN
from gui.widgets.layout import discard
from p2p.updates import Chat, Nudged, Table, Update
from present.stage import Programme
from present.words import tr

__all__ = ["StageWindow"]

_REVEAL_MS = 12_000
"""The least time for which the end of a game stays up, unless the next one starts."""


class StageWindow(QWidget):
    def __init__(self, settings: Settings, speaker: Speaker) -> None:
        super().__init__()
        self._settings, self._speaker = settings, speaker
        self._programme = Programme()
        self._code: Paint | None = None
        self.between = GatheringView()
        self.game: GameView | None = None
        self._revealing = QTimer(self, singleShot=True, interval=_REVEAL_MS)
        self._revealing.timeout.connect(self._choose_view)
        self._has_revealed = False
        self._views = QStackedLayout(self)
        self._views.addWidget(self.between)
        self.setWindowTitle(tr("Stage") + " – Swedish Curtains")
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.resize(DESIGN)
        self._choose_view()

    def fill_screen(self, besides: QScreen | None = None) -> None:
        """With `besides`, another screen than that, or else only a window, so as not to cover the game."""
        screen = next((one for one in QGuiApplication.screens() if one is not besides), None)
        if screen is None:
            self.show()
            return
        self.setScreen(screen)
        self.move(screen.geometry().topLeft())
        self.showFullScreen()

    def show_code(self, code: Paint | None) -> None:
        self._code = code
        self._choose_view()

    def receive(self, update: Update) -> None:
        self._programme.follow(update)
        if isinstance(update, Chat):
            float_by(self, update)
        elif isinstance(update, Table) and (table := self._programme.table):
            self._follow(table)
        elif not isinstance(update, Nudged):
            self._choose_view()

    def _follow(self, table: Table) -> None:
        if not self.game or self.game.director.table.id != table.id:
            if self.game:
                discard(self.game)
            self._has_revealed = False
            self._revealing.stop()
            self.game = GameView(table, self._settings, self._speaker)
            self.game.changed.connect(self._choose_view)
            self._views.addWidget(self.game)
        self.game.director.follow(table)

    def _choose_view(self) -> None:
        game = self.game
        if game and game.director.ended and not game.is_busy and not self._has_revealed:
            self._has_revealed = True
            self._revealing.start()
        if game and (game.is_busy or self._revealing.isActive() or not self._programme.has_moved_on):
            view: QWidget = game
        else:
            view = self.between
            self.between.draw(self._programme.gathering(), self._code)
        self._views.setCurrentWidget(view)
        view.lower()  # Under the taunts.

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        elif event.key() == Qt.Key.Key_M:
            self._settings.muted = not self._settings.muted
