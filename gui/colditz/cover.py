"""The pictures on the game's card at home and in its rules. None needs the map, which is slow to sketch."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gui import theme
from gui.art.canvas import Paint, around, box, fade, glow, pen, saved
from gui.art.scenery import paint_moon, paint_sky
from gui.colditz.art.sketch import line, oval, shape

_ORIGIN = QPointF()
_WINGS = ((-38, -2, 22, 26, "#263555"), (8, -6, 30, 30, "#22304e"), (-18, -14, 30, 38, "#2f4166"))
_TOWERS = ((-40, -12, 9), (-19, -27, 10), (13, -20, 8), (39, -13, 9))


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    """The castle on its crag, a searchlight, and a man on a rope."""
    paint_sky(painter, rect)
    with saved(painter):
        unit = min(rect.width() / 104, rect.height() / 96)
        painter.translate(rect.center() - QPointF(0, 2 * unit))
        painter.scale(unit, unit)
        paint_moon(painter, QPointF(31, -33), 7.5)
        beam = fade(
            QPointF(-19, -24), QPointF(-70, -70), theme.tint(theme.LAMP, 0.55), theme.tint(theme.LAMP, 0)
        )
        painter.fillPath(shape(_ORIGIN, (-19, -24), (-90, -52), (-62, -85)), beam)
        for wing in _WINGS:
            _wing(painter, *wing)
        for tower in _TOWERS:
            _tower(painter, *tower)
        crag = shape(
            _ORIGIN, (-200, 60), (-62, 40), (-47, 23), (46, 23), (58, 38), (200, 60), (200, 200), (-200, 200)
        )
        painter.fillPath(crag, fade(QPointF(0, 22), QPointF(0, 50), "#1b2740", "#0b1320"))
        box(painter, QRectF(-46, 15, 92, 10), "#3a4c72")
        for x in range(-46, 46, 5):
            box(painter, QRectF(x, 12.8, 2.8, 2.4), "#3a4c72")
        _climber(painter, QPointF(-3, -8), QPointF(-3, 20))
        for index in range(-30, 31):
            foot, height = QPointF(index * 5.3, 56 + index * 7 % 5), 17 + index * 11 % 7
            fir = shape(foot, (-5.5, 0), (0, -height), (5.5, 0), (5.5, 60), (-5.5, 60))
            painter.fillPath(fir, QColor("#0c2226" if index % 2 else "#08171c"))


def _wing(painter: QPainter, left: float, top: float, width: float, height: float, stone: str) -> None:
    box(painter, QRectF(left, top, width, height), stone)
    roof = shape(QPointF(left, top), (-1.5, 0), (3, -8), (width - 3, -8), (width + 1.5, 0))
    painter.fillPath(roof, QColor("#5d3337"))
    for floor in range(int(height / 7) - 1):
        for bay in range(int(width / 5) - 1):
            lit = (floor * 5 + bay * 3 + int(left)) % 4 < 2
            box(
                painter,
                QRectF(left + 4.5 + bay * 5, top + 3 + floor * 7, 2, 3.4),
                theme.LAMP if lit else "#141d33",
                0.6,
            )


def _tower(painter: QPainter, x: float, top: float, width: float) -> None:
    shaft = QRectF(x - width / 2, top, width, 24 - top)
    box(painter, shaft, fade(shaft.topLeft(), shaft.topRight(), "#2a3a5d", "#4a5f8c"))
    roof = shape(QPointF(x, top), (-width * 0.7, 0), (0, -width * 1.45), (width * 0.7, 0))
    painter.fillPath(roof, fade(shaft.topLeft(), shaft.topRight(), "#5d3337", "#a35a4c"))
    glow(painter, QPointF(x, top + 4), 7, theme.LAMP, 0.5)
    box(painter, around(QPointF(x, top + 4), 2.2, 4), theme.LAMP, 1)


def _climber(painter: QPainter, window: QPointF, at: QPointF) -> None:
    glow(painter, at, 17, theme.LAMP, 0.85)
    painter.strokePath(line(window, at + QPointF(0, 20)), pen(theme.PARCHMENT, 0.7))
    limbs = (
        ((0, -6), (2.2, -3), (3.4, -2), (3.6, 2.4), (0.8, 3), (0, 6)),
        ((0, -2), (3.4, -1.4)),
        ((3.6, 2.4), (2.6, 5.4), (0.6, 8)),
    )
    for limb in limbs:
        painter.strokePath(line(*(at + QPointF(x, y) for x, y in limb)), pen(theme.NIGHT, 1.7))
    painter.fillPath(oval(at + QPointF(4, -4.6), 3.2), QColor(theme.NIGHT))


def _paint_shelf(
    painter: QPainter, rect: QRectF, things: Sequence[Paint], width: float, height: float
) -> None:
    box(painter, rect, fade(rect.topLeft(), rect.bottomLeft(), theme.SLATE, theme.RAISED), 10)
    step = min(width * 1.3, rect.width() / len(things))
    for index, paint in enumerate(things):
        paint(
            painter, around(rect.center() + QPointF((index - (len(things) - 1) / 2) * step, 0), width, height)
        )


def shelf(things: Sequence[Paint], width: float, height: float) -> Paint:
    """Things of one size, side by side."""
    return partial(_paint_shelf, things=things, width=width, height=height)
