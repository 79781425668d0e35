"""The note beside a lesson's board: what the lesson is after, and why the next step matters."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui import theme
from gui.art.icons import Icon
from gui.board import Advice, Goal
from gui.widgets.basic import Button, Kind, Label, Line, Panel, caption, sign
from gui.widgets.layout import column, refill, row
from present.words import tr


def _line(goal: Goal) -> QWidget:
    line = QWidget()
    shape, colour = (Icon.TICK, theme.PINE) if goal.reached else (Icon.RING, theme.INK)
    text = Line(goal.text, 13, colour, bold=True)
    text.setAccessibleDescription(tr("Done") if goal.reached else "")
    row(sign(shape, colour, 15), (text, 1), on=line, gap=7)
    return line


class Coach(Panel):
    """Stands off the board, so that it never hides what it speaks of."""

    def __init__(self, start_again: Callable[[], object]) -> None:
        super().__init__("note")
        self.setAccessibleName(tr("Your coach"))
        self._goals: tuple[Goal, ...] = ()
        self._lines = column(gap=2)
        self._text = Label(colour=theme.INK, wrap=True)
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        heading = caption(tr("Your coach"))
        heading.set_colour(theme.LINE)
        again = Button(tr("Start again"), start_again, Kind.CHIP)
        column(heading, self._lines, (self._text, 1), row(None, again), on=self, pad=12)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def say(self, advice: Advice) -> None:
        self._text.setText(advice.text)
        if advice.goals != self._goals:
            self._goals = advice.goals
            refill(self._lines, map(_line, advice.goals))
