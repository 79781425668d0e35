"""What lies on any table: each seat's badge, dice, the backs of cards and the seal."""

import math
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from gui import theme
from gui.art.canvas import NO_BRUSH, NO_PEN, around, box, fade, grown, pen, saved, write
from gui.art.icons import Icon, paint_icon
from rules.game import Seat

_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}

_COLOURS = (*theme.SEATS, *theme.MORE_SEATS)
_SHAPES = 6


def seat_colour(seat: Seat) -> str:
    """For a badge, as `Charter.badges` and a party's guests have them."""
    return _COLOURS[seat % len(_COLOURS)]


def _star(radii: tuple[float, ...], points: int, turn: float = 90) -> QPainterPath:
    corners = len(radii) * points
    path = QPainterPath()
    path.addPolygon(
        QPolygonF(
            [QLineF.fromPolar(radii[i % len(radii)], turn + 360 * i / corners).p2() for i in range(corners)]
        )
    )
    path.closeSubpath()
    return path


@cache
def seat_shape(seat: Seat) -> QPainterPath:
    """A disc, square, triangle, diamond, star or hexagon, of radius 1: colour is never the only sign.

    Each round of the colours shifts the shapes by one, so no two of a party's badges are alike.
    """
    return (
        _star((0.88,), 40),
        _star((1.05,), 4, 45),
        _star((1.05,), 3).translated(0, 0.22),
        _star((1.0,), 4),
        _star((1.05, 0.52), 5).translated(0, 0.08),
        _star((0.95,), 6, 0),
    )[(seat + seat // len(_COLOURS)) % _SHAPES]


def paint_badge(painter: QPainter, rect: QRectF, seat: Seat) -> None:
    with saved(painter):
        painter.translate(rect.center())
        radius = min(rect.width(), rect.height()) * 0.45
        painter.scale(radius, radius)
        colour = QColor(seat_colour(seat))
        painter.setPen(pen(colour.darker(135), 0.16))
        painter.setBrush(fade(QPointF(0, -1), QPointF(0, 1), colour.lighter(115), colour.darker(108)))
        painter.drawPath(seat_shape(seat))
        if seat % len(_COLOURS) >= _SHAPES:  # It shares its shape with one of the first six.
            painter.setPen(NO_PEN)
            painter.setBrush(QColor(theme.NIGHT))
            painter.drawEllipse(QPointF(0, 0.08), 0.24, 0.24)


def paint_die(painter: QPainter, rect: QRectF, value: int, angle: float = 0) -> None:
    """A die showing 1 to 6, or the policeman's cap for 0."""
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(angle)
        painter.scale(rect.width() / 100, rect.height() / 100)
        box(painter, QRectF(-50, -46, 100, 100), "#a89a7c", 20)
        box(
            painter,
            QRectF(-50, -50, 100, 96),
            fade(QPointF(-40, -50), QPointF(30, 50), "#fffaf0", "#e9dbb9"),
            20,
        )
        if value not in _PIPS:
            _paint_cap(painter)
            return
        painter.setBrush(QColor(theme.INK))
        for column, row in _PIPS[value]:
            painter.drawEllipse(QPointF(column * 25, row * 25 - 2), 9.5, 9.5)


def _paint_cap(painter: QPainter) -> None:
    crown = QPainterPath(QPointF(-27, 4))
    crown.cubicTo(-56, -18, -22, -24, 0, -32)
    crown.cubicTo(22, -24, 56, -18, 27, 4)
    painter.fillPath(crown, QColor("#2c5299"))
    peak = QPainterPath(QPointF(-29, 11))
    peak.cubicTo(-24, 34, 24, 34, 29, 11)
    painter.fillPath(peak, QColor(theme.NIGHT))
    box(painter, QRectF(-28, 1, 56, 10), "#b7403f", 2)
    with saved(painter):
        painter.translate(0, -13)
        painter.fillPath(_star((10, 4.5), 5), QColor(theme.LAMP))


def tumbling(value: int, faces: range, progress: float) -> tuple[int, float, float]:
    """A die part of the way through its roll: the face, its angle, and its height as a share of its size."""
    left = 1 - progress
    face = value if progress > 0.75 else faces[(value + 1 + int(progress * 9)) % len(faces)]
    return face, -540 * left**2, abs(math.sin(progress * 3 * math.pi)) * left * 0.7


def paint_card_back(painter: QPainter, rect: QRectF) -> None:
    """A keyhole behind bars."""
    unit = rect.width() / 100
    box(painter, rect, theme.PARCHMENT, 9 * unit)
    inner = grown(rect, -5 * unit)
    box(painter, inner, fade(inner.topLeft(), inner.bottomRight(), "#31508a", "#172647"), 6 * unit)
    painter.setPen(pen(theme.tint(theme.LAMP, 0.3), 2.5 * unit))
    lattice = grown(inner, -7 * unit)
    for index in range(1, 5):
        x = lattice.left() + lattice.width() * index / 5
        painter.drawLine(QPointF(x, lattice.top()), QPointF(x, lattice.bottom()))
    box(painter, lattice, None, 3 * unit, pen(theme.tint(theme.LAMP, 0.6), 1.5 * unit))
    centre = rect.center()
    box(painter, around(centre, 50 * unit), "#172647", 25 * unit, pen(theme.LAMP, 2.5 * unit))
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(theme.LAMP))
    painter.drawEllipse(centre - QPointF(0, 6 * unit), 8 * unit, 8 * unit)
    painter.drawPolygon([centre + QPointF(x, y) * unit for x, y in ((0, -10), (7, 15), (-7, 15))])


def paint_seal(painter: QPainter, rect: QRectF, word: str) -> None:
    """The stamp that this machine puts on what it has checked."""
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(-12)
        painter.scale(rect.width() / 100, rect.height() / 100)
        painter.setPen(pen("#0f4a37", 2))
        painter.setBrush(fade(QPointF(-30, -50), QPointF(30, 50), "#37b385", "#17694f"))
        painter.drawPath(_star((49, 44), 22))
        painter.setBrush(NO_BRUSH)
        painter.setPen(pen("#d6ffee", 1.5))
        painter.drawEllipse(QPointF(), 38, 38)
        paint_icon(painter, QRectF(-18, -31, 36, 36), Icon.SHIELD, "#eafff6")
        write(painter, QRectF(-30, 5, 60, 18), word, 12, "#eafff6", bold=True)
