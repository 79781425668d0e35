"""Shows a moment of the review on the board. For that, a game's `review` module exports a `SPOTLIGHT`."""

from importlib import import_module
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent

from gui.art.canvas import painting
from gui.board import Board
from gui.widgets.sheet import Overlay
from present.review import Remark
from rules.registry import FOLDERS

__all__ = ["Spotlight", "spotlight_on"]

B = TypeVar("B", bound=Board[Any])


class Spotlight(Overlay, Generic[B]):
    def __init__(self, board: B) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.board = board
        self.remark: Remark | None = None

    def point_out(self, remark: Remark | None) -> None:
        """The board shows the remark's frame already."""
        self.remark = remark
        self.setAccessibleName(remark.text if remark else "")
        self.setVisible(remark is not None)
        self.update()

    def paint_sketch(self, painter: QPainter, sketch: Any) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.remark:
            with painting(self) as painter:
                self.paint_sketch(painter, self.remark.sketch)


def spotlight_on(board: Board[Any]) -> Spotlight[Any]:
    spotlight: Spotlight[Any] = import_module(f"gui.{FOLDERS[board.scene.game.code]}.review").SPOTLIGHT(board)
    return spotlight
