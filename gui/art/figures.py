"""Paints the shapes of `present.picture`, as a phone's page does. Sprites come from the `exports` modules."""

from functools import cache
from importlib import import_module

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath
from PySide6.QtSvg import QSvgRenderer

from gui import theme
from gui.art.canvas import CENTRE, Paint, around, arrow, box, pen, saved
from gui.art.exports import Art
from gui.art.pieces import seat_colour
from present.picture import NIGHT, Figure, Ink, Lettering, Plate, Shape, Sprite, Stroke, Text
from present.screen import Tone

__all__ = ["paint_figure"]

_TYPE_SIZE = 40


def paint_figure(painter: QPainter, rect: QRectF, figure: Figure) -> None:
    """As large as fits, in the middle."""
    width, height = figure.size
    scale = min(rect.width() / width, rect.height() / height)
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-width / 2, -height / 2)
        for shape in figure.shapes:
            with saved(painter):
                _paint_shape(painter, shape)


def _colour(ink: Ink) -> QColor:
    if ink.startswith("#"):
        return theme.tint(ink[:7], int(ink[7:] or "ff", 16) / 255)
    if ink.startswith("seat-"):
        return QColor(seat_colour(int(ink.removeprefix("seat-"))))
    return QColor(theme.NIGHT if ink == NIGHT else theme.TONES[Tone(ink)])


def _paint_shape(painter: QPainter, shape: Shape) -> None:
    match shape:
        case Sprite():
            painter.translate(*shape.at)
            painter.rotate(shape.turn)
            painter.setOpacity(painter.opacity() * shape.opacity)
            _art(shape.art)(painter, around(QPointF(), *shape.size))
        case Plate():
            edge = pen(_colour(shape.edge), shape.width) if shape.edge else None
            fill = _colour(shape.fill) if shape.fill else None
            box(painter, around(QPointF(*shape.at), *shape.size), fill, shape.radius, edge)
        case Stroke():
            _paint_stroke(painter, shape)
        case Text():
            _paint_text(painter, shape)


@cache
def _art(name: str) -> Paint:
    folder, _, key = name.partition("/")
    collection: Art = import_module(f"gui.{'art' if folder == 'table' else folder}.exports").ART
    art = collection[key]
    if isinstance(art, str):
        return QSvgRenderer(art.encode()).render

    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / art.width, rect.height() / art.height)
        art.paint(painter, QRectF(0, 0, art.width, art.height))

    return paint


def _paint_stroke(painter: QPainter, stroke: Stroke) -> None:
    first, *rest = (QPointF(*point) for point in stroke.points)
    path = QPainterPath(first)
    if stroke.curved:
        path.quadTo(rest[0], rest[1])
    else:
        for point in rest:
            path.lineTo(point)
    if stroke.arrow:
        arrow(painter, path, _colour(stroke.ink), stroke.width)
        return
    line = pen(_colour(stroke.ink), stroke.width)
    if stroke.dashed:
        line.setDashPattern([0.6, 2.2])
    painter.strokePath(path, line)


def _paint_text(painter: QPainter, text: Text) -> None:
    font = theme.font(_TYPE_SIZE, bold=True, display=text.lettering is Lettering.SERIF)
    width = max(1.0, QFontMetricsF(font).horizontalAdvance(text.text))
    scale = min(text.size / _TYPE_SIZE, text.room / width) if text.room else text.size / _TYPE_SIZE
    painter.translate(*text.at)
    painter.scale(scale, scale)
    painter.setFont(font)
    room = around(QPointF(), width + _TYPE_SIZE, 2 * _TYPE_SIZE)
    if text.lettering is Lettering.HALO:
        painter.setPen(QColor(theme.NIGHT))
        for right, down in ((-3, -3), (-3, 3), (3, -3), (3, 3)):
            painter.drawText(room.translated(right, down), CENTRE, text.text)
    painter.setPen(_colour(text.ink))
    painter.drawText(room, CENTRE, text.text)
