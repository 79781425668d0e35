"""Where the plan and the panel beside it lie, for a board of any shape in a widget of any size."""

from contextlib import AbstractContextManager

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QPainter

from gui.art.canvas import around, grown
from gui.left_behind import plan
from rules.left_behind.board import Board, Square

_DESIGNED_FOR = QSize(770, 580)
_PANEL = QSize(184, 564)
_MARGIN = 8
_LARGEST_SQUARE = 104


class Layout:
    """Lengths are in units of `scale` pixels, so that text and art grow with the window."""

    def __init__(self, board: Board, size: QSize) -> None:
        self._board = board
        self.scale = max(
            0.1, min(size.width() / _DESIGNED_FOR.width(), size.height() / _DESIGNED_FOR.height())
        )
        self.whole = QRectF(0, 0, size.width() / self.scale, size.height() / self.scale)
        self._walled = walled = grown(plan.floor(board), plan.RIM)
        room = grown(self.whole, -_MARGIN).adjusted(0, 0, -_PANEL.width() - _MARGIN, 0)
        self._zoom = min(
            room.width() / walled.width(), room.height() / walled.height(), _LARGEST_SQUARE / plan.SQUARE
        )
        self.plan = around(room.center(), walled.width() * self._zoom, walled.height() * self._zoom)
        self.arena = around(room.center(), max(self.plan.width(), min(room.width(), 560)), room.height())
        """The plan, with the room that a banner needs if the plan is small."""
        self.panel = QRectF(
            QPointF(self.arena.right() + _MARGIN, room.center().y() - _PANEL.height() / 2), _PANEL
        )

    def on_plan(self, painter: QPainter) -> AbstractContextManager[None]:
        return plan.fitted(painter, self._walled, self.plan)

    def pixels(self, rect: QRectF) -> QRect:
        return QRectF(rect.topLeft() * self.scale, rect.size() * self.scale).toRect()

    def cell(self, square: Square) -> QRectF:
        offset = plan.centre(self._board, square) - self._walled.center()
        return around(self.plan.center() + offset * self._zoom, plan.SQUARE * self._zoom)

    def to_plan(self, pixel: QPointF) -> QPointF:
        return (pixel / self.scale - self.plan.center()) / self._zoom + self._walled.center()

    def square_at(self, pixel: QPointF) -> Square | None:
        point, board = self.to_plan(pixel), self._board
        column, row = int(point.x() // plan.SQUARE), int(point.y() // plan.SQUARE)
        return row * board.width + column if 0 <= column < board.width and 0 <= row < board.height else None
