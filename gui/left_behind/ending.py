"""The end of a match: the last rounds as maps of the prisoner's route, over the standings."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import around, box, grown, pen
from gui.left_behind import history, plan
from gui.left_behind.drama import headline
from gui.left_behind.figures import Mood, paint_guard, paint_prisoner
from gui.table.ending import standings
from gui.widgets.basic import Line, Picture
from gui.widgets.layout import column, row
from p2p.updates import Table
from rules.left_behind.board import Board
from rules.left_behind.words import Told

_MOST_MAPS = 4


class Recap(QWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        rounds = history.rounds(event for frame in table.frames for event in frame.events)
        maps = ((self._map(table, played), 1) for played in rounds[-_MOST_MAPS:])
        column((row(*maps, gap=12), 1), standings(table), on=self, gap=10)

    def _map(self, table: Table, played: history.Round) -> QWidget:
        outcome, colour = headline(played.ending)
        title = self.tr("Round {number}: {name}")
        whole = QWidget()
        column(
            (Picture(partial(_paint_route, table.frames[0].state.board, played)), 1),
            Line(outcome, theme.LEAD, colour, display=True, centred=True),
            Line(
                title.format(number=played.number, name=table.charter.names[played.prisoner_seat]),
                theme.SMALL,
                theme.MIST,
                centred=True,
            ),
            on=whole,
            gap=2,
        )
        return whole


def _paint_route(board: Board, played: history.Round, painter: QPainter, rect: QRectF) -> None:
    route, guards = QPainterPath(plan.centre(board, board.start)), list(board.posts)
    stops: list[QPointF] = []
    for stride in played.strides:
        if stride.guard is None:
            stops.append(route.currentPosition())
            route.lineTo(plan.centre(board, stride.target))
        else:
            guards[stride.guard] = stride.target
    with plan.fitted(painter, grown(plan.floor(board), 24), rect):
        box(painter, grown(plan.floor(board), 22), theme.LINE, 26)
        plan.paint_floor(painter, board)
        box(painter, plan.floor(board), theme.tint(theme.NIGHT, 0.25))
        painter.strokePath(route, pen(theme.NIGHT, 26))
        painter.strokePath(route, pen(theme.LAMP, 15))
        for stop in stops:
            box(painter, around(stop, 34), theme.LAMP, 17, pen(theme.NIGHT, 6))
        for guard, square in enumerate(guards):
            spot = plan.centre(board, square)
            paint_guard(painter, spot + QPointF(44 if spot == route.currentPosition() else 0, 0), guard, 1.15)
        free = played.ending in (Told.ESCAPED, Told.RETURNED)
        paint_prisoner(painter, route.currentPosition(), 1.3, Mood.GLAD if free else Mood.AGHAST)
