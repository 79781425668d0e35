"""A move that threw a win away, on the plan: crossed out in red, beside the better one in green."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import around, box, grown, pen
from gui.art.icons import Icon, paint_icon
from gui.left_behind import marks, plan
from gui.left_behind.view import PlanView
from gui.table.spotlight import Spotlight
from present.left_behind.slips import Slip
from rules.left_behind.words import Told

__all__ = ["SPOTLIGHT"]


class PlanSpotlight(Spotlight[PlanView]):
    def paint_sketch(self, painter: QPainter, sketch: Slip) -> None:
        places = self.board.places
        painter.scale(places.scale, places.scale)
        with places.on_plan(painter):
            _paint_slip(painter, sketch)


def _paint_slip(painter: QPainter, slip: Slip) -> None:
    board = slip.state.board
    wrong = [stride for stride in slip.played if stride not in slip.better]
    right = [stride for stride in slip.better if stride not in slip.played]
    shared = [stride for stride in slip.played if stride in slip.better]
    for strides, colour in ((shared, theme.MIST), (wrong, theme.BAD), (right, theme.GOOD)):
        for stride in strides:
            marks.paint_arrow(painter, board, stride.source, stride.target, colour)
    crossed, ticked = [stride.target for stride in wrong], [stride.target for stride in right]
    if slip.deed is Told.CALLED:
        crossed, ticked = [board.start], [board.exit]
    elif slip.deed is Told.ESCAPED:
        crossed, ticked = [board.exit], [board.start]
    for square in crossed:
        _paint_frame(painter, plan.cell(board, square), theme.BAD, Icon.CROSS, -1)
    for square in ticked:
        _paint_frame(painter, plan.cell(board, square), theme.GOOD, Icon.TICK, 1)


def _paint_frame(painter: QPainter, cell: QRectF, colour: str, shape: Icon, side: int) -> None:
    """A square can be wrong for one guard and right for another, so each sign has a corner of its own."""
    box(painter, grown(cell, -5), None, 14, pen(theme.tint(theme.NIGHT, 0.6), 10))
    box(painter, grown(cell, -5), None, 14, pen(colour, 5.5))
    seal = around(cell.center() + QPointF(34 * side, -34), 36)
    box(painter, seal, colour, 18, pen(theme.NIGHT, 3))
    paint_icon(painter, grown(seal, -5), shape, theme.NIGHT)


SPOTLIGHT = PlanSpotlight
