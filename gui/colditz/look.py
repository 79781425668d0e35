"""What the window's frame needs to know about Escape from Colditz."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.board import Board, Scene
from gui.colditz import cover
from gui.look import Extra, Lesson, Look, Page
from gui.words import translate
from p2p.updates import Table
from rules.colditz.state import State


def _first_escape(name: str) -> Lesson:
    from gui.colditz.lesson import first_escape

    return first_escape(name)


class ColditzLook(Look):
    wide = True
    quick_roles = ("escape", "escape", "security")

    def pitch(self) -> str:
        return translate("Colditz", "Make ropes and keys, dodge the Guards, and get two men out.")

    def paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        cover.paint_cover(painter, rect)

    def board(self, scene: Scene[State]) -> Board[State]:
        from gui.colditz.board import ColditzBoard

        return ColditzBoard(scene)

    def rules(self) -> Sequence[Page]:
        from gui.colditz.pages import pages

        return pages()

    def ending(self, table: Table) -> QWidget:
        from gui.colditz.ending import debriefing

        return debriefing(table)

    def extra(self) -> Extra:
        return Extra(translate("Colditz", "Your first escape"), _first_escape)

    def taunts(self) -> Sequence[str]:
        return (
            translate("Colditz", "Just a stroll."),
            translate("Colditz", "Halt!"),
            translate("Colditz", "What tunnel?"),
            translate("Colditz", "Need a rope!"),
        )

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            ("R", translate("Colditz", "Roll the dice")),
            (translate("Colditz", "1 to 8"), translate("Colditz", "Pick the POW with that number")),
            ("N", translate("Colditz", "Go to your next pawn, or the next marked choice")),
            (translate("Colditz", "Arrows, Enter"), translate("Colditz", "Move the cursor, and click there")),
            (translate("Colditz", "Tab"), translate("Colditz", "Reach the buttons")),
            ("C", translate("Colditz", "Open your cards to play one, or put them away")),
            ("E", translate("Colditz", "End your turn")),
            ("+  −  0", translate("Colditz", "Zoom in, zoom out, show the whole map")),
            (translate("Colditz", "Shift and arrows"), translate("Colditz", "Pan")),
            ("L", translate("Colditz", "Legend")),
        )
