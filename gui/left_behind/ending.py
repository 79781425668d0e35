"""The end of a match: the last rounds as maps of the prisoner's route, over the standings."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import around, box, grown, pen, write
from gui.left_behind import plan
from gui.left_behind.drama import headline
from gui.left_behind.figures import Mood, paint_guard, paint_prisoner
from gui.widgets.basic import Label, Line, Panel, Picture, badge
from gui.widgets.layout import column, row
from p2p.updates import Table
from present.left_behind import history
from present.words import isolated, place_name, tr
from rules.game import Seat
from rules.left_behind.board import Board
from rules.left_behind.state import State
from rules.left_behind.words import Told

_MOST_MAPS = 4
_CAPTIONS = 48
_CAPTION_WIDTH = 120


class Recap(QWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        state: State = table.frames[-1].state
        rounds = history.rounds(event for frame in table.frames for event in frame.events)[-_MOST_MAPS:]
        maps = row(*((self._map(table, played), 1) for played in rounds), gap=12)
        ranking = sorted((place, seat) for seat, place in enumerate(state.places) if place)
        cards = ((self._standing(table, seat, place), 1) for place, seat in ranking)
        column((maps, 1), row(*cards), on=self, gap=16).setContentsMargins(0, 8, 0, 0)

    def _map(self, table: Table, played: history.Round) -> QWidget:
        board: Board = table.frames[0].state.board
        outcome, colour = headline(played.ending)
        name = isolated(table.names[played.prisoner_seat])
        title = tr("Round {number}: {name}").format(number=played.number, name=name)

        def paint(painter: QPainter, rect: QRectF) -> None:
            route, line = _share_out(rect, board.width / board.height)
            _paint_route(painter, route, board, played)
            write(painter, line, outcome, theme.LEAD, colour, display=True)
            write(painter, line.translated(0, 20), title, theme.SMALL, theme.MIST)

        picture = Picture(paint)
        picture.setAccessibleName(title)
        picture.setAccessibleDescription(outcome)
        return picture

    def _standing(self, table: Table, seat: Seat, place: int) -> QWidget:
        state: State = table.frames[-1].state
        if state.swap:
            text = tr("Escapes: {count}")
        elif seat == state.prisoner_seat:
            text = tr("Prisoner, rounds won: {count}")
        else:
            text = tr("Guards, rounds won: {count}")
        words = column(
            Line(place_name(place), theme.SMALL, theme.LAMP if place == 1 else theme.MIST, bold=True),
            Line(isolated(table.names[seat]), theme.LEAD, bold=True),
            Label(text.format(count=state.score(seat)), theme.SMALL, theme.MIST, wrap=True),
            gap=0,
        )
        card = Panel("raised")
        row(badge(table.charter.badges[seat], 28), (words, 1), on=card, gap=10, pad=10)
        return card


def _share_out(rect: QRectF, aspect: float) -> tuple[QRectF, QRectF]:
    """A map's place, and that of its caption's first line: below it, or beside it in a low window."""
    width = rect.height() * aspect
    if rect.height() < 3 * _CAPTIONS and width + _CAPTION_WIDTH <= rect.width():
        route = around(rect.center() - QPointF(_CAPTION_WIDTH / 2, 0), width, rect.height())
        return route, QRectF(route.right() + 8, route.center().y() - _CAPTIONS / 2, _CAPTION_WIDTH - 8, 24)
    height = min(rect.height() - _CAPTIONS, rect.width() / aspect)
    route = around(rect.center() - QPointF(0, _CAPTIONS / 2), rect.width(), height)
    return route, QRectF(rect.left(), route.bottom() + 4, rect.width(), 24)


def _paint_route(painter: QPainter, rect: QRectF, board: Board, played: history.Round) -> None:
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
