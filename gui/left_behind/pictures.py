"""The game's cover, and the diagrams of its rules."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import NO_PEN, around, box, fade, glow, grown, saved
from gui.art.scenery import paint_masonry, paint_sky
from gui.left_behind import marks, plan
from gui.left_behind.figures import paint_guard, paint_prisoner
from rules.left_behind.board import Board, Guards, Square


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    """The prisoner in a searchlight, with the guards closing in over the lawn."""
    paint_sky(painter, rect)
    with saved(painter):
        unit = min(rect.width() / 250, rect.height() / 190)
        painter.translate(rect.center().x(), rect.bottom())
        painter.scale(unit, unit)
        width, height = rect.width() / unit, rect.height() / unit
        top = -max(165, 0.74 * height)
        paint_masonry(painter, QRectF(-width / 2, top, width, -top), 22)
        box(painter, QRectF(-width / 2, top - 5, width, 7), theme.DIM)
        lawn = QRectF(-width / 2, -62, width, 62)
        box(painter, lawn, fade(lawn.topLeft(), lawn.bottomLeft(), "#1c4030", "#33704a"))
        spot, lamp = QPointF(0, -104), QPointF(width * 0.42, -height - 30)
        painter.setPen(NO_PEN)
        painter.setBrush(fade(lamp, spot, theme.tint(theme.LAMP, 0.5), theme.tint(theme.LAMP, 0.06)))
        painter.drawPolygon([lamp, spot + QPointF(-62, -30), spot + QPointF(64, 26)])
        glow(painter, spot, 130, theme.LAMP, 0.5)
        box(painter, around(spot, 138), theme.tint(theme.LAMP, 0.6), 69)
        paint_prisoner(painter, QPointF(0, -88), 1.2)
        paint_guard(painter, QPointF(-86, -46), 0, 0.86)
        paint_guard(painter, QPointF(86, -46), 1, 0.86)


def paint_preview(board: Board, painter: QPainter, rect: QRectF) -> None:
    """A board as a round starts on it."""
    paint_sky(painter, rect)
    _paint_diagram(painter, grown(rect, -4), board, board.start, board.posts)


def _paint_diagram(
    painter: QPainter,
    rect: QRectF,
    board: Board,
    prisoner: Square,
    guards: Guards,
    targets: Sequence[Square] = (),
    route: Sequence[Square] = (),
) -> None:
    with plan.fitted(painter, grown(plan.floor(board), 12), rect):
        box(painter, grown(plan.floor(board), 12), theme.LINE, 14)
        plan.paint_floor(painter, board)
        for target in targets:
            marks.paint_target(painter, board, target)
        for source, target in zip((prisoner, *route), route, strict=False):
            marks.paint_arrow(painter, board, source, target, theme.LAMP)
        paint_prisoner(painter, plan.centre(board, prisoner))
        for guard, square in enumerate(guards):
            paint_guard(painter, plan.centre(board, square), guard)


def paint_chase(painter: QPainter, rect: QRectF) -> None:
    board = Board(("BBB..GGG....X", "BPB..GGG.#...", "BBB#1GGG2.3.."))
    _paint_diagram(painter, rect, board, board.start, board.posts, route=(2, 4, 6, 9, 11, 12))


def paint_running(painter: QPainter, rect: QRectF) -> None:
    board = Board(("BBB..GGGGG..X", "BPB..GGGGG...", "BBB#.GGGGG#.."))
    guards = (18,)
    _paint_diagram(painter, rect, board, 20, guards, board.runs(20, guards))


def paint_guarding(painter: QPainter, rect: QRectF) -> None:
    board = Board(("BBB...GG#...X", "BPB.1.GG..2..", "BBB...GG#...."))
    _paint_diagram(painter, rect, board, board.start, (17, 23), (*board.beats[17], *board.beats[23]))


def paint_return(painter: QPainter, rect: QRectF) -> None:
    board = Board(("BBB..GGGG...X", "BPB.#GGGG.#..", "BBB..GGGG...."))
    _paint_diagram(painter, rect, board, board.exit, (30, 33, 35), route=(10, 8, 5, 3, 1, 14))
