"""Small helpers for painting: sharp cached pictures, pens, glows, arrows and text that fits."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QGradient,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

from gui import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
NO_PEN = Qt.PenStyle.NoPen
NO_BRUSH = Qt.BrushStyle.NoBrush

Colour = str | QColor
Paint = Callable[[QPainter, QRectF], None]


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    try:
        yield painter
    finally:
        painter.end()


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def picture(size: QSize | QSizeF, density: float, paint: Paint) -> QPixmap:
    """Paint once into a pixmap with `density` pixels to the unit, such as a widget's device pixel ratio."""
    pixmap = QPixmap(max(1, math.ceil(size.width() * density)), max(1, math.ceil(size.height() * density)))
    pixmap.setDevicePixelRatio(density)
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        paint(painter, QRectF(0, 0, size.width(), size.height()))
    return pixmap


def rounded(paint: Paint, radius: float = 9) -> Paint:
    """The same picture with round corners. It is filled in by a brush, as a clip's edge is not smoothed."""

    def paint_rounded(painter: QPainter, rect: QRectF) -> None:
        density = painter.device().devicePixelRatioF()
        art = picture(rect.size(), density, paint)
        art.setDevicePixelRatio(1)
        brush = QBrush(art)
        brush.setTransform(QTransform.fromScale(1 / density, 1 / density))
        outline = QPainterPath()
        outline.addRoundedRect(rect, radius, radius)
        painter.fillPath(outline, brush)

    return paint_rounded


def pen(colour: Colour, width: float = 1.0, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def fade(start: QPointF, end: QPointF, *colours: Colour) -> QLinearGradient:
    gradient = QLinearGradient(start, end)
    for index, colour in enumerate(colours):
        gradient.setColorAt(index / (len(colours) - 1), QColor(colour))
    return gradient


def box(
    painter: QPainter,
    rect: QRectF,
    fill: Colour | QGradient | None,
    radius: float = 0,
    edge: QPen | None = None,
) -> None:
    painter.setPen(edge or NO_PEN)
    painter.setBrush(NO_BRUSH if fill is None else QBrush(QColor(fill) if isinstance(fill, str) else fill))
    painter.drawRoundedRect(rect, radius, radius)


def glow(painter: QPainter, centre: QPointF, radius: float, colour: Colour, opacity: float) -> None:
    gradient = QRadialGradient(centre, radius)
    for stop, share in ((0.0, 1.0), (0.35, 0.5), (0.7, 0.13), (1.0, 0.0)):
        gradient.setColorAt(stop, theme.tint(colour, opacity * share))
    painter.fillRect(around(centre, 2 * radius), gradient)


def arrow(painter: QPainter, path: QPainterPath, colour: Colour, width: float) -> None:
    """Stroke a path with a head at its end, outlined so that it shows on any ground."""
    tip = path.currentPosition()
    along = QLineF.fromPolar(1, path.angleAtPercent(1)).p2()
    across = QPointF(-along.y(), along.x())
    head = QPolygonF([tip + along * width * 2.4, tip + across * width * 1.6, tip - across * width * 1.6])
    for ink, extra in ((theme.NIGHT, 3.0), (colour, 0.0)):
        painter.strokePath(path, pen(ink, width + extra))
        painter.setPen(pen(ink, 1 + extra))
        painter.setBrush(QColor(ink))
        painter.drawPolygon(head)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int = theme.BODY,
    colour: Colour = theme.PAPER,
    *,
    align: Qt.AlignmentFlag = CENTRE,
    bold: bool = False,
    display: bool = False,
) -> None:
    """One line of plain text, shrunk a little and then cut short if it would not fit."""
    font = theme.font(size, bold=bold, display=display)
    width = QFontMetricsF(font).horizontalAdvance(text)
    if width > rect.width():
        font = theme.font(max(1, int(size * max(0.8, rect.width() / width))), bold=bold, display=display)
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align, text)
