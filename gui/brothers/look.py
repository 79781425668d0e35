"""What the window's frame needs to know about Convict Brothers."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.board import Board, Scene
from gui.brothers import pictures
from gui.look import Look, Page
from p2p.updates import Table
from present.words import tr
from rules.brothers.state import State


class BrothersLook(Look):
    quick_options = (("until", "first"),)

    def pitch(self) -> str:
        return tr("Free your secret brother bar by bar, and bluff so that nobody sees it coming.")

    def paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        pictures.paint_cover(painter, rect)

    def board(self, scene: Scene[State]) -> Board[State]:
        from gui.brothers.board import BrothersBoard

        return BrothersBoard(scene)

    def ending(self, table: Table) -> QWidget:
        from gui.brothers.ending import Unmasking

        return Unmasking(table)

    def taunts(self) -> Sequence[str]:
        return (
            tr("He’s not mine!"),
            tr("I saw that."),
            tr("Who, me?"),
            tr("Bar him up!"),
            tr("Nice try."),
        )

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (
                tr("1 to 6"),
                tr("Take a bar from a window, or put it there"),
            ),
            (tr("Arrows, Enter"), tr("The same, with a cursor")),
            ("B", tr("Break out")),
        )

    def rules(self) -> Sequence[Page]:
        return (
            Page(
                tr("The idea"),
                (
                    tr(
                        "Six convicts sit behind bars. Your secret card names one of them: he is your "
                        "brother, and you win by getting him out first.",
                    ),
                    tr(
                        "Everyone can move any bar. As soon as the others guess who your brother is, they "
                        "will wall him in, so keep them guessing.",
                    ),
                    tr("With two players, each holds two cards and must free both men at once."),
                ),
                pictures.paint_line_up,
            ),
            Page(
                tr("Your turn"),
                (
                    tr("The die rolls by itself. Its number is how many bars you handle."),
                    tr(
                        "The first bar leaves the game. Each of the others goes from any window to another "
                        "one. So a 4 means one bar out and three moved.",
                    ),
                    tr(
                        "The policeman’s cap means that a guard is passing, and you miss the turn.",
                    ),
                ),
                pictures.paint_dice,
            ),
            Page(
                tr("Getting out"),
                (
                    tr(
                        "If your roll is at least the number of bars in front of your brother, press Break "
                        "out. They all go, and your card is turned up.",
                    ),
                    tr(
                        "You are also through if anyone’s turn ends with your brother’s window empty. Your "
                        "machine answers for you, and proves its answer without showing your card.",
                    ),
                    tr(
                        "A freed man’s window takes no more bars. The others play on for the remaining "
                        "places, unless the table plays only to the first winner.",
                    ),
                ),
                pictures.paint_freedom,
            ),
            Page(
                tr("Bluffing"),
                (
                    tr(
                        "A window with five bars or fewer is flagged, because one roll could clear it. If "
                        "he is not your man, bar him up again.",
                    ),
                    tr(
                        "Help a stranger now and then, put a bar on your own window with a sigh, and say "
                        "whatever you like in the chat. The end shows who was bluffing.",
                    ),
                ),
                pictures.paint_hope,
            ),
        )
