"""What is drawn on the plan to guide the eye: targets, tracks, the goal and the cursor."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gui import theme
from gui.art.canvas import Colour, around, arrow, box, glow, grown, pen, saved, write
from gui.left_behind.plan import cell, centre
from rules.left_behind.board import Board, Square
from rules.left_behind.events import Stride

ALARM = "#e5303f"


def paint_target(
    painter: QPainter, board: Board, square: Square, risky: bool = False, aimed: bool = False
) -> None:
    """A square to move to. On a risky one, a guard could catch the prisoner at once."""
    rect, middle = grown(cell(board, square), -7 if aimed else -12), centre(board, square)
    box(painter, rect, None, 14, pen(theme.tint(theme.NIGHT, 0.5), 8))
    box(painter, rect, theme.tint(theme.ACT, 0.55) if aimed else None, 14, pen(theme.ACT, 4.5))
    if risky:
        paint_warning(painter, middle)
    else:
        box(painter, around(middle, 24), theme.ACT, 12, pen(theme.NIGHT, 2.5))


def paint_warning(painter: QPainter, middle: QPointF) -> None:
    painter.setPen(pen(theme.PAPER, 3.5))
    painter.setBrush(theme.tint(ALARM, 1))
    painter.drawPolygon([middle + QPointF(x, y) for x, y in ((0, -22), (23, 18), (-23, 18))])
    write(painter, around(middle + QPointF(0, 4), 40), "!", 26, bold=True)


def paint_ring(painter: QPainter, board: Board, square: Square, colour: Colour) -> None:
    """Under the piece that is to move, or on the square that the prisoner is making for."""
    glow(painter, centre(board, square), 90, theme.LAMP, 0.3)
    box(painter, around(centre(board, square), 94), None, 47, pen(theme.tint(theme.NIGHT, 0.6), 10))
    box(painter, around(centre(board, square), 94), None, 47, pen(colour, 5.5))


def paint_cursor(painter: QPainter, board: Board, square: Square) -> None:
    box(painter, grown(cell(board, square), -3), None, 12, pen(theme.PAPER, 4, Qt.PenStyle.DashLine))


def paint_track(painter: QPainter, board: Board, stride: Stride) -> None:
    """Footprints along a piece's last move."""
    line = QLineF(centre(board, stride.source), centre(board, stride.target))
    ink = theme.tint(theme.PAPER if stride.guard is None else "#ffb3b8", 0.6)
    with saved(painter):
        painter.translate(line.p1())
        painter.rotate(-line.angle())
        for step, along in enumerate(range(-8, int(line.length()) - 36, 24)):
            side = 8 if step % 2 else -8
            box(painter, around(QPointF(along + 4, side), 13, 9), ink, 4.5)
            box(painter, around(QPointF(along - 7, side), 6, 7), ink, 2.5)


def paint_arrow(painter: QPainter, board: Board, source: Square, target: Square, colour: Colour) -> None:
    line = QLineF(centre(board, source), centre(board, target))
    path = QPainterPath(line.pointAt(40 / line.length()))
    path.lineTo(line.pointAt(1 - 16 / line.length()))
    arrow(painter, path, colour, 11)
