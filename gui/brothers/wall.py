"""Where everything stands on the board, and the parts of it that never change."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from gui import theme
from gui.art.canvas import around, box, fade, glow, pen, write
from gui.art.scenery import paint_masonry
from gui.brothers.cells import SIZE, paint_surround
from present.words import say
from rules.brothers.state import WINDOWS
from rules.brothers.words import CONVICTS

_WIDTH, _HEIGHT = 850, 660
_YARD = 122


@dataclass(frozen=True, slots=True)
class Wall:
    """Measured in the board's own units, in which it is at least 850 by 660."""

    scale: float
    rect: QRectF

    @classmethod
    def filling(cls, size: QSize) -> "Wall":
        scale = max(0.1, min(size.width() / _WIDTH, size.height() / _HEIGHT))
        return cls(scale, QRectF(0, 0, size.width() / scale, size.height() / scale))

    @property
    def yard(self) -> QRectF:
        return QRectF(0, self.rect.height() - _YARD, self.rect.width(), _YARD)

    @property
    def die(self) -> QRectF:
        return around(QPointF(self.centre(0).x() - 66, self.yard.center().y() + 2), 72)

    @property
    def heap(self) -> QRectF:
        return around(self.yard.center() + QPointF(0, 0), 190, 100)

    def cards(self, count: int) -> list[QRectF]:
        right = self.centre(2).x() + 84
        return [
            around(QPointF(right - 76 * (count - 1 - i), self.yard.center().y() + 2), 68, 95)
            for i in range(count)
        ]

    def centre(self, window: int) -> QPointF:
        across = min(self.rect.width() / 3 - 4, 350)
        down = min((self.yard.top() - 14) / 2, 310)
        row, column = divmod(window, 3)
        return QPointF(
            self.rect.center().x() + (column - 1) * across, self.yard.top() / 2 - 14 + (row - 0.5) * down
        )

    def reach(self, window: int) -> QRectF:
        """All that counts as pointing at a window: the opening, its stones and its name."""
        return around(self.centre(window) + QPointF(0, 15), SIZE + 44, SIZE + 66)

    def plate(self, window: int) -> QRectF:
        return around(self.centre(window) + QPointF(0, SIZE / 2 + 27), SIZE + 36, 31)

    def window_at(self, point: QPointF) -> int | None:
        return next((window for window in WINDOWS if self.reach(window).contains(point)), None)

    def pixels(self, rect: QRectF) -> QRect:
        return QTransform.fromScale(self.scale, self.scale).mapRect(rect).toRect()

    def paint(self, painter: QPainter, pixels: QRectF) -> None:
        painter.scale(self.scale, self.scale)
        rect, yard = self.rect, self.yard
        paint_masonry(painter, rect)
        night = (theme.tint(theme.NIGHT, share) for share in (0.55, 0.15, 0.2, 0.6))
        box(painter, rect, fade(rect.topLeft(), rect.topRight(), *night))
        for window in WINDOWS:
            paint_surround(painter, self.centre(window))
        for window in WINDOWS:
            self._paint_plate(painter, window)
        box(painter, yard, fade(yard.topLeft(), yard.bottomLeft(), "#0c1322", "#18233a"))
        box(painter, QRectF(0, yard.top() - 7, yard.width(), 9), "#46536f")
        box(painter, QRectF(0, yard.top() - 7, yard.width(), 2), "#66738f")
        glow(painter, self.die.center(), 110, theme.LAMP, 0.13)
        corners = QPainterPath()
        corners.addRect(rect.adjusted(-2, -2, 2, 2))
        corners.addRoundedRect(rect, theme.RADIUS / self.scale, theme.RADIUS / self.scale)
        painter.fillPath(corners, theme.tint(theme.NIGHT, 1))

    def _paint_plate(self, painter: QPainter, window: int) -> None:
        plate = self.plate(window)
        box(painter, plate.translated(0, 3), theme.tint("black", 0.45), 6)
        box(painter, plate, fade(plate.topLeft(), plate.bottomLeft(), theme.PARCHMENT, "#d9c79c"), 6)
        key = around(QPointF(plate.left() + 17, plate.center().y()), 19)
        box(painter, key, None, 4, pen("#8d7c55", 1.2))
        write(painter, key, str(window + 1), 13, "#6b5c3a", bold=True)
        write(painter, plate.adjusted(30, 0, -6, -1), say(CONVICTS[window]), 17, theme.INK, display=True)
