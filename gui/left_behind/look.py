"""What the window's frame needs to know about No Man Left Behind."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.art.canvas import Paint
from gui.board import Board, Scene
from gui.left_behind import pictures
from gui.look import ManualLook
from p2p.updates import Table
from present.words import tr
from rules.left_behind import GAME
from rules.left_behind.board_file import BUILT_IN, find_board
from rules.left_behind.game import GUARDS, PRISONER
from rules.left_behind.state import State


class LeftBehindLook(ManualLook):
    game = GAME
    illustrations = (
        pictures.paint_chase,
        pictures.paint_running,
        pictures.paint_guarding,
        pictures.paint_return,
    )
    secrets = False
    quick_roles = (PRISONER.code, GUARDS.code)

    def paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        pictures.paint_cover(painter, rect)

    def preview(self, options: Mapping[str, str]) -> Paint:
        return partial(pictures.paint_preview, find_board(options.get("board", BUILT_IN[0].value)))

    def board(self, scene: Scene[State]) -> Board[State]:
        from gui.left_behind.board import LeftBehindBoard

        return LeftBehindBoard(scene)

    def ending(self, table: Table) -> QWidget:
        from gui.left_behind.ending import Recap

        return Recap(table)

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (
                tr("Arrows, Enter"),
                tr("Pick a square, and move there"),
            ),
            ("E", tr("On the exit: escape")),
            ("C", tr("On the exit: call “No Man Left Behind”")),
        )
