"""What the window's frame needs to know about Convict Brothers."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.board import Board, Scene
from gui.brothers import pictures
from gui.look import Look, Page
from gui.words import translate
from p2p.updates import Table
from rules.brothers.state import State


class BrothersLook(Look):
    quick_options = (("until", "first"),)

    def pitch(self) -> str:
        return translate(
            "Brothers", "Free your secret brother bar by bar, and bluff so that nobody sees it coming."
        )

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
            translate("Brothers", "He’s not mine!"),
            translate("Brothers", "I saw that."),
            translate("Brothers", "Who, me?"),
            translate("Brothers", "Bar him up!"),
            translate("Brothers", "Nice try."),
        )

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (
                translate("Brothers", "1 to 6"),
                translate("Brothers", "Take a bar from a window, or put it there"),
            ),
            (translate("Brothers", "Arrows, Enter"), translate("Brothers", "The same, with a cursor")),
            ("B", translate("Brothers", "Break out")),
        )

    def rules(self) -> Sequence[Page]:
        return (
            Page(
                translate("Brothers", "The idea"),
                (
                    translate(
                        "Brothers",
                        "Six convicts sit behind bars. Your secret card names one of them: he is your "
                        "brother, and you win by getting him out first.",
                    ),
                    translate(
                        "Brothers",
                        "Everyone can move any bar. As soon as the others guess who your brother is, they "
                        "will wall him in, so keep them guessing.",
                    ),
                    translate(
                        "Brothers", "With two players, each holds two cards and must free both men at once."
                    ),
                ),
                pictures.paint_line_up,
            ),
            Page(
                translate("Brothers", "Your turn"),
                (
                    translate("Brothers", "The die rolls by itself. Its number is how many bars you handle."),
                    translate(
                        "Brothers",
                        "The first bar leaves the game. Each of the others goes from any window to another "
                        "one. So a 4 means one bar out and three moved.",
                    ),
                    translate(
                        "Brothers",
                        "The policeman’s cap means that a guard is passing, and you miss the turn.",
                    ),
                ),
                pictures.paint_dice,
            ),
            Page(
                translate("Brothers", "Getting out"),
                (
                    translate(
                        "Brothers",
                        "If your roll is at least the number of bars in front of your brother, press Break "
                        "out. They all go, and your card is turned up.",
                    ),
                    translate(
                        "Brothers",
                        "You are also through if anyone’s turn ends with your brother’s window empty. Your "
                        "machine answers for you, and proves its answer without showing your card.",
                    ),
                    translate(
                        "Brothers",
                        "A freed man’s window takes no more bars. The others play on for the remaining "
                        "places, unless the table plays only to the first winner.",
                    ),
                ),
                pictures.paint_freedom,
            ),
            Page(
                translate("Brothers", "Bluffing"),
                (
                    translate(
                        "Brothers",
                        "A window with five bars or fewer is flagged, because one roll could clear it. If "
                        "he is not your man, bar him up again.",
                    ),
                    translate(
                        "Brothers",
                        "Help a stranger now and then, put a bar on your own window with a sigh, and say "
                        "whatever you like in the chat. The end shows who was bluffing.",
                    ),
                ),
                pictures.paint_hope,
            ),
        )
