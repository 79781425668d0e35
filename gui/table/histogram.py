"""The dice of a game against what chance predicts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import around, box, pen, write
from gui.art.pieces import paint_die
from p2p.updates import Frame


@dataclass(frozen=True, slots=True)
class Column:
    face: int
    rolled: int
    expected: float
    leeway: float
    """Two standard deviations: a fair die stays this near to `expected` about 19 times in 20."""


def tally(frames: Iterable[Frame]) -> tuple[Column, ...]:
    rolls = Counter(die for frame in frames for die in frame.dice)
    columns = []
    for face in sorted({face for faces, _ in rolls for face in faces}):
        chances = [(count, 1 / len(faces)) for (faces, _), count in rolls.items() if face in faces]
        columns.append(
            Column(
                face,
                rolled=sum(count for (_, value), count in rolls.items() if value == face),
                expected=sum(count * chance for count, chance in chances),
                leeway=2 * sqrt(sum(count * chance * (1 - chance) for count, chance in chances)),
            )
        )
    return tuple(columns)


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
