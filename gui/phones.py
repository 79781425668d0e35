"""Phones as the window sees them: their state, the QR code, and the switch that brings both."""

from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt, Signal, Slot
from PySide6.QtGui import QColor, QPainter

from gui.art.canvas import Paint, saved
from present.phones import PhoneState, PhoneSwitch, qr_code

__all__ = ["PhoneRemote", "code_for"]


class PhoneRemote(QObject):
    """Brings a switch's news to the Qt thread. Without a switch, this window offers no phones."""

    changed = Signal()
    _told = Signal(object)

    def __init__(self, switch: PhoneSwitch | None = None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.switch = switch
        self.state = PhoneState()
        self._told.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        if switch:
            switch.watch(self._told.emit)

    @property
    def code(self) -> Paint | None:
        return code_for(self.state.url) if self.state.url else None

    @Slot(object)
    def _follow(self, state: PhoneState) -> None:
        self.state = state
        self.changed.emit()


def code_for(url: str) -> Paint:
    return partial(_paint_code, qr_code(url))


def _paint_code(rows: tuple[tuple[bool, ...], ...], painter: QPainter, rect: QRectF) -> None:
    """Each module takes whole pixels of the screen, as a camera reads blurred edges badly."""
    to_pixels = painter.deviceTransform()
    room = to_pixels.mapRect(rect)
    step = max(1, int(min(room.width(), room.height()) / len(rows)))
    left, top = (round(middle - step * len(rows) / 2) for middle in (room.center().x(), room.center().y()))
    with saved(painter):
        painter.setTransform(to_pixels.inverted()[0], combine=True)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        painter.fillRect(QRectF(left, top, step * len(rows), step * len(rows)), QColor("white"))
        for y, row in enumerate(rows):
            for x in (x for x, is_dark in enumerate(row) if is_dark):
                painter.fillRect(QRectF(left + x * step, top + y * step, step, step), QColor("black"))
