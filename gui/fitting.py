"""Keeps the window no larger than the screen that it is on."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QWidget

__all__ = ["SMALLEST", "USUAL", "Fitting"]

USUAL = QSize(1280, 720)
SMALLEST = QSize(900, 440)
"""With its frame, this fits 910 × 480: what a taskbar leaves of 1366 × 768 at 150%."""

# The true frame is not known until the window shows.
_FRAME = QSize(10, 40)


class Fitting(QObject):
    """Shrinks a window at once, and again when it reaches another screen or its screen changes."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ScreenChangeInternal:
            self._fit()
        return False

    def _fit(self) -> None:
        window, screen = self._window, self._window.screen()
        screen.availableGeometryChanged.connect(self._fit, Qt.ConnectionType.UniqueConnection)
        room = screen.availableSize() - _FRAME
        window.setMinimumSize(SMALLEST.boundedTo(room))
        if not (window.isMaximized() or window.isFullScreen()):
            window.resize(window.size().boundedTo(room))
