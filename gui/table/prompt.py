"""The bar under the board: one sentence on what happens now, the turn timer, and the move's buttons."""

import math
from time import monotonic

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import grown, painting, pen, write
from gui.art.icons import Icon
from gui.art.pieces import paint_badge
from gui.widgets.basic import Button, Kind, Label, Panel, Picture
from gui.widgets.layout import row
from gui.widgets.tooltips import plain_tip
from present.screen import Command, Screen, Tone
from present.words import tr

_WARNING_SECONDS = 10
_LAST_MOMENT_SECONDS = 0.6


class Countdown(QWidget):
    """The seconds left before this machine moves for the player."""

    running_out = Signal()
    last_moment = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(44, 44)
        self.setToolTip(plain_tip(tr("When the time is up, your machine moves for you.")))
        self._deadline: float | None = None
        self._allowed = 1
        self._warned = False
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)
        self.hide()

    @property
    def left(self) -> float:
        return max(0.0, (self._deadline or 0) - monotonic())

    @property
    def urgent(self) -> bool:
        return self._deadline is not None and self.left <= min(_WARNING_SECONDS, self._allowed / 2)

    def count_to(self, deadline: float | None, allowed: int) -> None:
        if deadline == self._deadline:
            return
        self._deadline, self._allowed, self._warned = deadline, max(1, allowed), False
        self.setVisible(deadline is not None)
        if deadline is None:
            self._timer.stop()
        else:
            self._timer.start()

    def _tick(self) -> None:
        self.setAccessibleName(tr("Seconds left: {count}").format(count=math.ceil(self.left)))
        if self.urgent and not self._warned:
            self._warned = True
            self.running_out.emit()
        if self.left < _LAST_MOMENT_SECONDS:
            self.last_moment.emit()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ring, colour = grown(QRectF(self.rect()), -3), theme.BAD if self.urgent else theme.LAMP
        seconds = math.ceil(self.left)
        with painting(self) as painter:
            painter.setPen(pen(theme.RAISED, 4))
            painter.drawEllipse(ring)
            painter.setPen(pen(colour, 4))
            painter.drawArc(ring, 90 * 16, int(360 * 16 * min(1, self.left / self._allowed)))
            text = str(seconds) if seconds < 100 else f"{seconds // 60}:{seconds % 60:02}"
            write(painter, grown(ring, -3), text, theme.BODY, colour, bold=True)


class PromptBar(Panel):
    tapped = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(66)
        self._whose = 0
        self._badge = Picture(lambda painter, rect: paint_badge(painter, rect, self._whose), 26, 26)
        self.sentence = Label(size=15, bold=True, wrap=True)
        self.countdown = Countdown()
        self.skip = Button(tr("Skip ahead"), kind=Kind.QUIET, shape=Icon.NEXT)
        self.hint = Button(tr("Hint"), kind=Kind.QUIET, shape=Icon.BULB)
        self.undo = Button(tr("Undo"), shape=Icon.UNDO)
        self.confirm = Button(tr("Confirm"), kind=Kind.ACT, shape=Icon.TICK)
        self.result = Button(tr("Show the result"), kind=Kind.ACT)
        self._commands = {
            Command.SKIP: self.skip,
            Command.HINT: self.hint,
            Command.UNDO: self.undo,
            Command.CONFIRM: self.confirm,
        }
        for command, button in self._commands.items():
            button.clicked.connect(lambda _=False, command=command: self.tapped.emit(command))
        buttons = (*self._commands.values(), self.result)
        row(self._badge, 2, (self.sentence, 1), self.countdown, *buttons, on=self).setContentsMargins(
            14, 2, 12, 2
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button in (self.hint, self.undo):
            button.abridge(self.width() < 700)
        self.sentence.setFont(
            theme.font(13 if self.width() < 700 else 15 if self.width() < 1100 else 18, bold=True)
        )

    def draw(self, screen: Screen) -> None:
        prompt = screen.prompt
        self.sentence.setText(prompt.text)
        self.dress("act" if prompt.act_now else "plain")
        self._badge.setVisible(prompt.seat is not None)
        if prompt.seat is not None and (badge := screen.scene.badge(prompt.seat)) != self._whose:
            self._whose = badge
            self._badge.redraw()
        for command, button in self._commands.items():
            offer = screen.button(command)
            button.setVisible(offer is not None)
            button.setEnabled(bool(offer and offer.enabled))
        if offer := screen.button(Command.CONFIRM):
            self.confirm.dress(Kind.ACT if offer.tone is Tone.ACT else Kind.PLAIN)
            self.confirm.relabel(offer.label, Icon.TICK)
        self.result.setVisible(bool(screen.status.result))
