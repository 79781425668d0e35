"""What is drawn over the wall: counts and flags, the arrows of a turn, bars in the air, and the yard."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gui import theme
from gui.art.canvas import NO_PEN, around, arrow, box, pen, write
from gui.art.pieces import paint_badge, seat_colour
from gui.brothers.cells import SIZE, paint_bar
from gui.brothers.wall import Wall
from gui.timeline import span
from present.brothers.guide import WITHIN_REACH
from rules.brothers.events import BarMoved
from rules.game import Seat

_HEAP_SHOWN = 24


def paint_count(painter: QPainter, centre: QPointF, bars: int) -> None:
    """The number of bars, on the window's shoulder, with a flag once a single roll could clear them."""
    disc, low = around(centre + QPointF(SIZE / 2 + 12, -SIZE / 2 + 8), 44), bars <= WITHIN_REACH
    if low:
        foot = disc.center() + QPointF(5, 0)
        painter.setPen(pen(theme.PAPER, 2.5))
        painter.drawLine(foot, foot + QPointF(0, 62))
        painter.setPen(NO_PEN)
        painter.setBrush(QColor("#e5484f"))
        painter.drawPolygon([foot + QPointF(1, 28), foot + QPointF(25, 39), foot + QPointF(1, 50)])
    box(painter, disc, "#d53a45" if low else theme.INK, 22, pen(theme.PAPER if low else "#8794ad", 2))
    write(painter, disc.adjusted(3, 0, -3, -1), str(bars), 21, bold=True)


def route(wall: Wall, source: int, target: int | None) -> QPainterPath:
    """The curve from one window to another, or for a bar that leaves the game a hook off its side."""
    start = wall.centre(source)
    if target is None:
        path = QPainterPath(start + QPointF(-SIZE / 2 + 12, 30))
        path.quadTo(start + QPointF(-SIZE / 2 - 30, 26), start + QPointF(-SIZE / 2 - 32, 74))
        return path
    line = QLineF(start, wall.centre(target))
    along = (line.p2() - line.p1()) / line.length()
    # Each curve bows to its own left, so that opposite moves keep apart, and long ones pass the faces by.
    left = QPointF(along.y(), -along.x())
    far = abs(source % 3 - target % 3) == 2
    aside, bow = (40, 110 if source // 3 == target // 3 else 30) if far else (22, 22)
    landing = line.p2() - along * 80 + left * aside
    if source % 3 == target % 3:  # Round the name plate, and clear of the count.
        aside, bow, landing = 84, 90, line.p2() - along * 34 + left * 70
    path = QPainterPath(line.p1() + along * 68 + left * aside)
    path.quadTo(line.center() + left * (aside + bow), landing)
    return path


def paint_trail(
    painter: QPainter, wall: Wall, moves: Sequence[BarMoved], badge: Callable[[Seat], int]
) -> None:
    """A turn's moves, in its player's colour and with their badge."""
    for move, count in Counter(moves).items():
        path, colour = route(wall, move.source, move.target), seat_colour(badge(move.seat))
        arrow(painter, path, colour, 4.5)
        label = "−1" if move.target is None else f"×{count}" if count > 1 else ""
        tag = around(path.pointAtPercent(0 if move.target is None else 0.42), 48 if label else 26, 26)
        box(painter, tag, theme.NIGHT, 13, pen(colour, 1.5))
        paint_badge(painter, QRectF(tag.left() + 5, tag.top() + 5, 16, 16), badge(move.seat))
        write(painter, tag.adjusted(20, 0, -4, -1), label, 14, colour, bold=True)


def heap_line(wall: Wall, index: int) -> QLineF:
    """Where a bar that is out of the game comes to lie."""
    index = min(index, _HEAP_SHOWN - 1)
    toss = Random(index)
    middle = wall.heap.center() + QPointF(toss.uniform(-26, 26), 14 - index * 1.3)
    half = QLineF.fromPolar(48, toss.uniform(-1, 1) * (6 + index)).p2()
    return QLineF(middle - half, middle + half)


def paint_heap(painter: QPainter, wall: Wall, count: int) -> None:
    heap = wall.heap
    painter.setPen(NO_PEN)
    painter.setBrush(theme.tint("black", 0.3))
    painter.drawEllipse(around(heap.center() + QPointF(0, 14), 170, 30))
    for index in range(min(count, _HEAP_SHOWN)):
        paint_bar(painter, heap_line(wall, index))


def between(start: QLineF, end: QLineF, progress: float) -> QLineF:
    """A bar thrown from one place to another: it rises, turns the short way round, and lands."""
    share = span(progress)
    middle = start.center() + (end.center() - start.center()) * share
    turn = (end.angle() - start.angle() + 90) % 180 - 90
    length = start.length() + (end.length() - start.length()) * share
    half = QLineF.fromPolar(length / 2, start.angle() + turn * share).p2()
    rise = min(46, QLineF(start.center(), end.center()).length() / 4) * math.sin(math.pi * share)
    return QLineF(middle - half, middle + half).translated(0, -rise)
