"""The pawns and markers. A POW's body has the shape of his seat's badge, and a Guard wears a helmet."""

from collections.abc import Callable
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from gui import theme
from gui.art.canvas import around, box, fade, pen, picture, saved, write
from gui.art.pieces import seat_colour, seat_shape
from gui.colditz.art.sketch import line, oval, shape
from rules.game import Seat

_OUTLINE = "#0a0e18"
_SKIN = "#f1cba2"
_FRAME = QRectF(-70, -95, 140, 165)
"""What a figure may cover, in hundredths of a cell from the middle of its space."""


def _shadow(painter: QPainter) -> None:
    painter.fillPath(oval(QPointF(6, 42), 104, 36), theme.tint("black", 0.45))


def _pow(seat: Seat, number: int | None, painter: QPainter) -> None:
    colour = QColor(seat_colour(seat))
    _shadow(painter)
    painter.setPen(pen(_OUTLINE, 7))
    painter.setBrush(fade(QPointF(-20, -40), QPointF(20, 50), colour.lighter(125), colour.darker(108)))
    painter.drawPath(QTransform().translate(0, 6).scale(53, 51).map(seat_shape(seat)))
    painter.setPen(pen(_OUTLINE, 6))
    painter.setBrush(QColor(_SKIN))
    painter.drawEllipse(QPointF(0, -52), 21, 21)
    painter.setBrush(colour.darker(125))
    painter.drawPath(shape(QPointF(), (-25, -55), (-17, -77), (3, -73), (20, -80), (24, -62)))
    if number is not None:
        write(painter, around(QPointF(0, 9), 90), str(number), 58, _OUTLINE, bold=True)


def _guard(painter: QPainter) -> None:
    _shadow(painter)
    coat = shape(QPointF(), (-42, 46), (-33, -20), (-14, -32), (14, -32), (33, -20), (42, 46))
    helmet = shape(QPointF(), (-31, -46), (-23, -58), (-19, -73), (0, -81), (19, -73), (23, -58), (31, -46))
    rifle = line(QPointF(39, 30), QPointF(47, -66))
    for part in (rifle, coat, helmet, oval(QPointF(0, -45), 40)):
        painter.strokePath(part, pen("#e9eef8", 14))
    painter.strokePath(rifle, pen(_OUTLINE, 7))
    painter.fillPath(coat, fade(QPointF(-40, 0), QPointF(40, 20), "#30384a", _OUTLINE))
    painter.fillPath(oval(QPointF(0, -45), 40), QColor(_SKIN))
    painter.fillPath(helmet, fade(QPointF(-20, -80), QPointF(20, -46), "#414b61", _OUTLINE))
    painter.strokePath(line(QPointF(-33, 14), QPointF(33, 14)), pen("#6b7590", 7))
    box(painter, around(QPointF(0, 14), 14), theme.LAMP, 2)


def _marker(seat: Seat, painter: QPainter) -> None:
    painter.setPen(pen(_OUTLINE, 7))
    painter.setBrush(QColor(theme.PAPER))
    painter.drawEllipse(QPointF(), 44, 44)
    painter.setPen(pen(_OUTLINE, 5))
    painter.setBrush(QColor(seat_colour(seat)))
    painter.drawPath(QTransform().scale(32, 32).map(seat_shape(seat)))


Figure = Callable[[QPainter], None]
GUARD: Figure = _guard


@lru_cache(maxsize=64)
def pow_figure(seat: Seat, number: int | None = None) -> Figure:
    return partial(_pow, seat, number)


@lru_cache(maxsize=8)
def marker_figure(seat: Seat) -> Figure:
    return partial(_marker, seat)


def paint_figure(painter: QPainter, figure: Figure, at: QPointF, size: float) -> None:
    with saved(painter):
        painter.translate(at)
        painter.scale(size / 100, size / 100)
        figure(painter)


@lru_cache(maxsize=256)
def _sprite(figure: Figure, size: int, density: float) -> QPixmap:
    unit = size / 100
    return picture(
        QSizeF(_FRAME.size() * unit),
        density,
        lambda painter, _: paint_figure(painter, figure, -_FRAME.topLeft() * unit, size),
    )


def stamp(painter: QPainter, figure: Figure, at: QPointF, size: float) -> None:
    """Like `paint_figure`, but from a cached picture."""
    whole = round(size)
    sprite = _sprite(figure, whole, painter.device().devicePixelRatioF())
    painter.drawPixmap(at + _FRAME.topLeft() * whole / 100, sprite)
