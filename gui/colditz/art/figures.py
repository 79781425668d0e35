"""The pawns and markers. A POW's body has the shape of his seat's badge, and a Guard wears a dark coat."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRegion, QTransform

from gui import theme
from gui.art.canvas import around, box, fade, glow, pen, picture, saved, write
from gui.art.pieces import seat_colour, seat_shape
from gui.colditz.art.sketch import line, oval, shape

_OUTLINE = "#0a0e18"
_SKIN = "#f1cba2"
_ROUGH_SIZE = 44
_FRAME = QRectF(-88, -92, 176, 176)
"""What a figure may cover, in hundredths of a cell from the middle of its space."""


def _shadow(painter: QPainter) -> None:
    painter.fillPath(oval(QPointF(6, 42), 104, 36), theme.tint("black", 0.45))


def _pow(badge: int, number: int | None, painter: QPainter) -> None:
    colour = QColor(seat_colour(badge))
    _shadow(painter)
    painter.setPen(pen(_OUTLINE, 7))
    painter.setBrush(fade(QPointF(-20, -40), QPointF(20, 50), colour.lighter(125), colour.darker(108)))
    painter.drawPath(QTransform().translate(0, 6).scale(53, 51).map(seat_shape(badge)))
    painter.setPen(pen(_OUTLINE, 6))
    painter.setBrush(QColor(_SKIN))
    painter.drawEllipse(QPointF(0, -52), 21, 21)
    _face(painter, -48)
    painter.setBrush(colour.darker(125))
    painter.drawPath(shape(QPointF(), (-25, -55), (-17, -77), (3, -73), (20, -80), (24, -62)))
    if number is not None:
        write(painter, around(QPointF(0, 9), 90), str(number), 58, _OUTLINE, bold=True)


def _face(painter: QPainter, y: float) -> None:
    for x in (-7, 7):
        painter.fillPath(oval(QPointF(x, y), 5), QColor(_OUTLINE))


def _guard(number: int | None, painter: QPainter) -> None:
    glow(painter, QPointF(0, -4), 86, "#e8f0ff", 0.85)
    _shadow(painter)
    painter.setPen(pen("#dfe6f3", 6))
    painter.setBrush(fade(QPointF(-40, 0), QPointF(40, 20), "#36414f", "#0d1219"))
    painter.drawRoundedRect(QRectF(-39, -29, 78, 76), 15, 15)
    if number is None:
        painter.strokePath(line(QPointF(-32, 22), QPointF(32, 22)), pen("#8a6a44", 8))
        for y in (-10, 5, 22):
            box(painter, around(QPointF(0, y), 14 if y > 20 else 8), theme.LAMP, 4)
    else:
        write(painter, around(QPointF(0, 12), 100), str(number), 54, theme.PAPER, bold=True)
    painter.setPen(pen(_OUTLINE, 5))
    painter.setBrush(QColor(_SKIN))
    painter.drawEllipse(QPointF(0, -44), 21, 21)
    _face(painter, -41)
    painter.setPen(pen("#dfe6f3", 4))
    painter.setBrush(QColor("#10141f"))
    painter.drawPath(shape(QPointF(), (-23, -52), (-36, -72), (0, -82), (36, -72), (23, -52)))
    painter.strokePath(line(QPointF(-20, -58), QPointF(20, -58)), pen("#7f8ba6", 6))


def _marker(badge: int, painter: QPainter) -> None:
    painter.setPen(pen(_OUTLINE, 7))
    painter.setBrush(QColor(theme.PAPER))
    painter.drawEllipse(QPointF(), 44, 44)
    painter.setPen(pen(_OUTLINE, 5))
    painter.setBrush(QColor(seat_colour(badge)))
    painter.drawPath(QTransform().scale(32, 32).map(seat_shape(badge)))


Figure = Callable[[QPainter], None]
GUARD: Figure = partial(_guard, None)


@lru_cache(maxsize=16)
def guard_figure(number: int) -> Figure:
    return partial(_guard, number)


@lru_cache(maxsize=64)
def pow_figure(badge: int, number: int | None = None) -> Figure:
    return partial(_pow, badge, number)


@lru_cache(maxsize=8)
def marker_figure(badge: int) -> Figure:
    return partial(_marker, badge)


def paint_figure(painter: QPainter, figure: Figure, at: QPointF, size: float) -> None:
    with saved(painter):
        painter.translate(at)
        painter.scale(size / 100, size / 100)
        figure(painter)


@lru_cache(maxsize=256)
def _sprite(figure: Figure, size: int, density: float) -> tuple[QPixmap, QPointF]:
    """Cropped to its ink, with the offset of its corner."""
    origin = -_FRAME.topLeft() * size / 100
    whole = picture(
        _FRAME.size() * size / 100, density, lambda painter, _: paint_figure(painter, figure, origin, size)
    )
    ink = QRegion(whole.createMaskFromColor(Qt.GlobalColor.transparent)).boundingRect()
    return whole.copy(ink), ink.topLeft().toPointF() / density - origin


@lru_cache(maxsize=1024)
def _stretched(figure: Figure, size: int, density: float) -> tuple[QPixmap, QPointF]:
    (sprite, corner), stretch = _sprite(figure, _ROUGH_SIZE, density), size / _ROUGH_SIZE
    smooth = Qt.TransformationMode.SmoothTransformation
    return sprite.scaled(sprite.size() * stretch, mode=smooth), corner * stretch


def prepare(figure: Figure, size: float, density: float) -> None:
    """Draw it now, so that `stamp` need not."""
    _sprite(figure, round(size), density)


def stamp(
    painter: QPainter, figure: Figure, places: Iterable[QPointF], size: float, *, rough: bool = False
) -> None:
    """Like `paint_figure`, but from a cached picture, on whole pixels.

    A `rough` one is stretched from a single size, so that zooming does not draw them all afresh.
    """
    sprite, corner = (_stretched if rough else _sprite)(
        figure, round(size), painter.device().devicePixelRatioF()
    )
    hints = painter.renderHints()
    painter.setRenderHints(hints, False)
    for at in places:
        painter.drawPixmap(at + corner, sprite)
    painter.setRenderHints(hints)
