"""A moment of the review on the wall: the windows that matter, and a move beside the sharp bot's."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gui import theme
from gui.art.canvas import LEFT, around, arrow, box, grown, pen, write
from gui.brothers import marks
from gui.brothers.view import WallView
from gui.brothers.wall import Wall
from gui.table.spotlight import Spotlight
from present.brothers.review import Sketch
from present.review import Remark
from present.words import tr
from rules.brothers.events import BarMoved, Cleared

__all__ = ["SPOTLIGHT"]

_APART = 15
"""Keeps the two moves' arrows from covering each other."""


class WallSpotlight(Spotlight[WallView]):
    def point_out(self, remark: Remark | None) -> None:
        super().point_out(remark)
        if remark and isinstance(remark.sketch, Sketch) and remark.sketch.played:
            self.board.wipe_trail()

    def paint_sketch(self, painter: QPainter, sketch: Sketch) -> None:
        wall = self.board.wall
        painter.scale(wall.scale, wall.scale)
        _paint_veil(painter, wall, sketch)
        if sketch.played:
            _paint_moves(painter, wall, sketch)


def _paint_veil(painter: QPainter, wall: Wall, sketch: Sketch) -> None:
    veil = QPainterPath()
    veil.addRect(QRectF(0, 0, wall.rect.width(), wall.yard.top()))
    for window in sketch.windows:
        frame = wall.reach(window).adjusted(-14, -4, 16, 2)
        veil.addRoundedRect(frame, 16, 16)
        box(painter, frame, None, 16, pen(theme.LAMP, 5))
    veil.setFillRule(Qt.FillRule.OddEvenFill)
    painter.fillPath(veil, theme.tint(theme.NIGHT, 0.3))


def _paint_moves(painter: QPainter, wall: Wall, sketch: Sketch) -> None:
    moves = (
        (sketch.played, theme.BAD, tr("As played")),
        (sketch.instead, theme.GOOD, tr("The strongest bot")),
    )
    for side, (deeds, colour, name) in zip((-1, 1), moves, strict=True):
        _paint_move(painter, wall, deeds, colour, QPointF(side * _APART / 2, side * _APART))
        start = QPointF(wall.centre(2).x() - 90, wall.yard.center().y() + 18 * side)
        line = QPainterPath(start)
        line.lineTo(start + QPointF(36, 0))
        arrow(painter, line, colour, 6)
        write(
            painter, QRectF(start.x() + 58, start.y() - 13, 200, 26), name, 18, colour, align=LEFT, bold=True
        )


def _paint_move(
    painter: QPainter, wall: Wall, deeds: Sequence[BarMoved | Cleared], colour: str, shift: QPointF
) -> None:
    for deed, count in Counter(deeds).items():
        if isinstance(deed, Cleared):
            for window in deed.windows:
                box(painter, grown(wall.reach(window), 4), None, 16, pen(colour, 6))
                _paint_tag(painter, around(wall.centre(window), 150, 34), tr("Break out!"), colour)
            continue
        path = marks.route(wall, deed.source, deed.target).translated(shift)
        arrow(painter, path, colour, 6.5)
        if deed.target is None or count > 1:
            at = path.pointAtPercent(0 if deed.target is None else 0.42)
            _paint_tag(painter, around(at, 40, 27), "−1" if deed.target is None else f"×{count}", colour)


def _paint_tag(painter: QPainter, tag: QRectF, text: str, colour: str) -> None:
    box(painter, tag, colour, tag.height() / 2, pen(theme.NIGHT, 2))
    write(painter, tag.adjusted(4, 0, -4, -1), text, 17, theme.NIGHT, bold=True)


SPOTLIGHT = WallSpotlight
