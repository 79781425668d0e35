"""A move that threw a win away, on the plan: crossed out in red, beside the better one in green."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import around, box, grown, pen
from gui.art.icons import Icon, paint_icon
from gui.left_behind import marks, plan
from gui.left_behind.view import PlanView
from present.left_behind.slips import Slip
from rules.left_behind.words import Told

__all__ = ["paint_sketch"]


def paint_sketch(painter: QPainter, view: PlanView, slip: Slip) -> None:
    board = slip.state.board
    wrong = [stride for stride in slip.played if stride not in slip.better]
    right = [stride for stride in slip.better if stride not in slip.played]
    shared = [stride for stride in slip.played if stride in slip.better]
    painter.scale(view.places.scale, view.places.scale)
    with view.places.on_plan(painter):
        for strides, colour in ((shared, theme.MIST), (wrong, theme.BAD), (right, theme.GOOD)):
            for stride in strides:
                marks.paint_arrow(painter, board, stride.source, stride.target, colour)
        crossed, ticked = [stride.target for stride in wrong], [stride.target for stride in right]
        if slip.deed is Told.CALLED:
            crossed, ticked = [board.start], [board.exit]
        elif slip.deed is Told.ESCAPED:
            crossed, ticked = [board.exit], [board.start]
        for squares, colour, shape, side in (
            (crossed, theme.BAD, Icon.CROSS, -1),
            (ticked, theme.GOOD, Icon.TICK, 1),
        ):
            for square in squares:
                cell = grown(plan.cell(board, square), -5)
                box(painter, cell, None, 14, pen(theme.tint(theme.NIGHT, 0.6), 10))
                box(painter, cell, None, 14, pen(colour, 5.5))
                seal = around(cell.center() + QPointF(34 * side, -34), 36)
                box(painter, seal, colour, 18, pen(theme.NIGHT, 3))
                paint_icon(painter, grown(seal, -5), shape, theme.NIGHT)
