"""The dice of a game against what chance predicts."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import around, box, pen, write
from gui.art.pieces import paint_die
from present.fair_play import Column


def paint_histogram(painter: QPainter, rect: QRectF, columns: tuple[Column, ...]) -> None:
    if not columns:
        return
    plot = rect.adjusted(0, 20, 0, -38)
    unit = (
        0.85 * plot.height() / max(max(column.rolled, column.expected + column.leeway) for column in columns)
    )
    width = plot.width() / len(columns)
    for index, column in enumerate(columns):
        left = plot.left() + index * width
        low, high = max(0.0, column.expected - column.leeway), column.expected + column.leeway
        band = QRectF(left + 1, plot.bottom() - high * unit, width - 2, (high - low) * unit)
        box(painter, band, theme.tint(theme.GOOD, 0.16), 3, pen(theme.tint(theme.GOOD, 0.4)))
        bar = QRectF(
            left + width * 0.26, plot.bottom() - column.rolled * unit, width * 0.48, column.rolled * unit
        )
        box(painter, bar, theme.LAMP, 3)
        painter.setPen(pen(theme.GOOD, 1.5, Qt.PenStyle.DashLine))
        y = plot.bottom() - column.expected * unit
        painter.drawLine(QPointF(band.left(), y), QPointF(band.right(), y))
        write(painter, QRectF(left, bar.top() - 19, width, 18), str(column.rolled), theme.SMALL, bold=True)
        paint_die(painter, around(QPointF(left + width / 2, plot.bottom() + 21), 26), column.face)
