"""What the window's frame needs to know about Convict Brothers."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.board import Board, Scene
from gui.brothers import pictures
from gui.look import ManualLook
from p2p.updates import Table
from present.words import tr
from rules.brothers import GAME
from rules.brothers.state import State


class BrothersLook(ManualLook):
    game = GAME
    illustrations = (pictures.paint_line_up, pictures.paint_dice, pictures.paint_freedom, pictures.paint_hope)
    quick_options = (("until", "first"),)

    def paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        pictures.paint_cover(painter, rect)

    def board(self, scene: Scene[State]) -> Board[State]:
        from gui.brothers.board import BrothersBoard

        return BrothersBoard(scene)

    def ending(self, table: Table) -> QWidget:
        from gui.brothers.ending import Unmasking

        return Unmasking(table)

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (
                tr("1 to 6"),
                tr("Take a bar from a window, or put it there"),
            ),
            (tr("Arrows, Enter"), tr("The same, with a cursor")),
            ("B", tr("Break out")),
        )
