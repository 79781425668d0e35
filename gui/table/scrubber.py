"""The slider of a replay, with a pin for each moment of the review."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSlider

from gui import theme
from gui.art.canvas import painting, pen

__all__ = ["Scrubber"]

_HANDLE = 18
_PIN = 5
"""Half a pin's width."""


class Scrubber(QSlider):
    """Jumps to where it is clicked, which not every platform's slider does."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.pins: Mapping[int, str] = {}
        """The colour at each marked value."""
        self.setFixedHeight(38)

    def pin(self, pins: Mapping[int, str]) -> None:
        self.pins = pins
        self.update()

    def tip_of(self, value: int) -> QPointF:
        """Where the pin at a value points."""
        along = (self.width() - _HANDLE) * value / max(1, self.maximum())
        return QPointF(_HANDLE / 2 + along, (self.height() - _HANDLE) / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            painter.setPen(pen(theme.INK))
            for value, colour in self.pins.items():
                tip = self.tip_of(value)
                painter.setBrush(QColor(colour))
                painter.drawPolygon([tip + QPointF(x, y) for x, y in ((0, 3), (-_PIN, -8), (_PIN, -8))])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on a pin goes to that very move, however many share its pixels."""
        self.setSliderDown(True)
        at = event.position()
        misses = {value: abs(self.tip_of(value).x() - at.x()) for value in self.pins}
        if misses and min(misses.values()) <= _PIN and at.y() <= self.tip_of(0).y() + 3:
            self.setValue(min(misses, key=misses.__getitem__))
            self.setSliderDown(False)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - _HANDLE / 2) / (self.width() - _HANDLE)
            self.setValue(round(self.maximum() * share))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
