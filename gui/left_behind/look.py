"""What the window's frame needs to know about No Man Left Behind."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui.art.canvas import Paint
from gui.board import Board, Scene
from gui.left_behind import pictures
from gui.look import Look, Page
from p2p.updates import Table
from present.words import tr
from rules.left_behind.board_file import BUILT_IN, find_board
from rules.left_behind.game import GUARDS, PRISONER
from rules.left_behind.state import LIGHTS_OUT, State


class LeftBehindLook(Look):
    secrets = False
    quick_roles = (PRISONER.code, GUARDS.code)

    def pitch(self) -> str:
        return tr("Outrun three guards to the gate. Then dare to go back for your friends.")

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

    def taunts(self) -> Sequence[str]:
        return (
            tr("Catch me!"),
            tr("Halt!"),
            tr("Too slow."),
            tr("Call it, I dare you!"),
            tr("Well played."),
        )

    def keys(self) -> Sequence[tuple[str, str]]:
        return (
            (
                tr("Arrows, Enter"),
                tr("Pick a square, and move there"),
            ),
            ("E", tr("On the exit: escape")),
            ("C", tr("On the exit: call “No Man Left Behind”")),
        )

    def rules(self) -> Sequence[Page]:
        return (
            Page(
                tr("The idea"),
                (
                    tr(
                        "One player is the prisoner. He takes the round by getting from his bunk to the "
                        "handcuffs. The others share three guards, and take it by catching him.",
                    ),
                    tr(
                        "He moves first, then guards 1, 2 and 3. Every piece that can move must move.",
                    ),
                    tr(
                        "The side with more rounds wins the match. If the table takes turns as the "
                        "prisoner, whoever escapes most often wins.",
                    ),
                ),
                pictures.paint_chase,
            ),
            Page(
                tr("The prisoner"),
                (
                    tr(
                        "Run one or two squares in a straight line: up, down, left or right. Walls and "
                        "guards block the way.",
                    ),
                    tr(
                        "If you start on grass, you may run three. In the blue cell block you may instead "
                        "step one square diagonally, from blue to blue.",
                    ),
                    tr(
                        "You have {count} moves. Then the lights go out, and the guards take the round.",
                    ).format(count=LIGHTS_OUT),
                ),
                pictures.paint_running,
            ),
            Page(
                tr("The guards"),
                (
                    tr(
                        "Each guard steps one square in any direction, diagonals included. Step onto the "
                        "prisoner to catch him.",
                    ),
                    tr(
                        "Guards may not enter the blue cell block, the exit, or the striped squares around "
                        "it.",
                    ),
                    tr(
                        "He is faster than you, so do not chase him. Stay between him and where he is going.",
                    ),
                ),
                pictures.paint_guarding,
            ),
            Page(
                tr("The call"),
                (
                    tr(
                        "On the exit, the prisoner may escape and take the round. Or he calls “No Man Left "
                        "Behind!” and goes back for his friends.",
                    ),
                    tr(
                        "The guards move next, and he has {count} fresh moves to reach his bunk. If he "
                        "does, he wins the whole match, whatever the score. If not, he loses that round.",
                    ).format(count=LIGHTS_OUT),
                ),
                pictures.paint_return,
            ),
        )
