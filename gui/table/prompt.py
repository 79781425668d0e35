"""The bar under the board: one sentence on what happens now, the clock, and the move's buttons."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from gui import theme
from gui.art.icons import Icon
from gui.art.pieces import paint_badge
from gui.table.clock import Dial
from gui.table.offers import OfferRow
from gui.widgets.basic import Button, Kind, Label, Panel, Picture
from gui.widgets.layout import row
from present.screen import Command, Screen, Tone
from present.words import tr


class PromptBar(Panel):
    tapped = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(66)
        self._whose = 0
        self._badge = Picture(lambda painter, rect: paint_badge(painter, rect, self._whose), 26, 26)
        self.sentence = Label(size=15, bold=True, wrap=True)
        self.dial = Dial()
        self._reminders = OfferRow(self.tapped.emit)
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
        row(
            self._badge, 2, (self.sentence, 1), self._reminders, self.dial, *buttons, on=self
        ).setContentsMargins(14, 2, 12, 2)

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
        self._reminders.draw([offer for offer in screen.buttons if offer.after])
        self.dial.draw(screen.status.clock)
        self.result.setVisible(bool(screen.status.result))
