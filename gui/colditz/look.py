"""What the window's frame needs to know about Escape from Colditz."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.board import Board, Scene
from gui.colditz import cover
from gui.look import Extra, Lesson, ManualLook, Page
from p2p.updates import Table
from present.words import tr
from rules.colditz import GAME
from rules.colditz.state import State


def _first_escape(name: str) -> Lesson:
    from gui.colditz.lesson import first_escape

    return first_escape(name)


def _decoy(name: str) -> Lesson:
    from gui.colditz.lesson import decoy

    return decoy(name)


def _first_watch(name: str) -> Lesson:
    from gui.colditz.lesson import first_watch

    return first_watch(name)


class ColditzLook(ManualLook):
    game = GAME
    wide = True
    quick_roles = ("escape", "escape", "security")

    def rules(self) -> Sequence[Page]:
        from gui.colditz.pages import illustrations

        self.illustrations = illustrations()  # Not before they are needed: they load all the castle's art.
        return super().rules()

    def paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        cover.paint_cover(painter, rect)

    def board(self, scene: Scene[State]) -> Board[State]:
        from gui.colditz.board import ColditzBoard

        return ColditzBoard(scene)

    def ending(self, table: Table) -> QWidget:
        from gui.colditz.ending import debriefing

        return debriefing(table)

    def extra(self) -> Extra:
        more = (Extra(tr("The decoy"), _decoy), Extra(tr("Your first watch"), _first_watch))
        return Extra(tr("Your first escape"), _first_escape, more)

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            ("R", tr("Roll the dice")),
            (tr("1 to 8"), tr("Pick the POW with that number")),
            ("N", tr("Go to your next pawn, or the next marked choice")),
            (tr("Arrows, Enter"), tr("Move the cursor, and click there")),
            (tr("Tab"), tr("Reach the buttons")),
            ("C", tr("Open your cards to play one, or put them away")),
            ("E", tr("End your turn")),
            ("+  −  0", tr("Zoom in, zoom out, show the whole map or follow the action")),
            (tr("Shift and arrows"), tr("Pan")),
            ("L", tr("Legend")),
        )
