"""Shows a moment of the review on the board. A game's `review` module has a `paint_sketch` for that."""

from importlib import import_module
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent

from gui.art.canvas import painting
from gui.board import Board
from gui.widgets.sheet import Overlay
from present.review import Remark
from rules.registry import FOLDERS

__all__ = ["Spotlight"]


class Spotlight(Overlay):
    def __init__(self, board: Board[Any]) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.remark: Remark | None = None
        self._board = board
        self._painter = import_module(f"gui.{FOLDERS[board.scene.game.code]}.review")

    def point_out(self, remark: Remark | None) -> None:
        self.remark = remark
        self.setAccessibleName(remark.text if remark else "")
        self.setVisible(remark is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.remark:
            with painting(self) as painter:
                self._painter.paint_sketch(painter, self._board, self.remark.sketch)
