"""The sheet with which a replay is taken up against bots: which seat, how hard, and what it costs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from bots.bot import Level
from gui import theme
from gui.settings import Settings
from gui.widgets.basic import Button, Field, Kind, Label
from gui.widgets.choice import Chooser, form
from gui.widgets.sheet import Sheet
from p2p import limits
from p2p.intents import PlayOn
from p2p.rooms.sequel import open_seats
from p2p.text import tidy
from p2p.updates import Party, Table
from present.review import name_at
from present.words import isolated, level_name, say, tr
from rules.game import Seat
from rules.phrases import Refusal

__all__ = ["PlayingOn"]


class PlayingOn(Sheet):
    def __init__(
        self,
        owner: QWidget,
        settings: Settings,
        table: Table,
        step: int,
        likely: Sequence[Seat],
        party: Party | None,
        then: Callable[[PlayOn], object],
    ) -> None:
        """Of the `likely` seats, the first that still plays is offered."""
        text = tr("A new game begins at this point, with bots in the other seats. It counts for nothing.")
        if table.charter.game.cards:
            text += " " + tr(
                "Your seat keeps its cards if they were ever opened, and the rest are dealt afresh."
            )
        super().__init__(owner, tr("Play on from here"), text, 560)
        seats = open_seats(table, step)
        seat = next((one for one in likely if one in seats), seats[0])
        self._wish = PlayOn(table, step, seat, "", settings.level, leave=party is not None, stay=True)
        self._then = then
        self._name = Field(tr("Your name"), limits.NAME_CHARACTERS, tr("Type your name"))
        self._name.setText(settings.name)
        self._name.returnPressed.connect(self._start)
        self._complaint = Label(colour=theme.BAD, wrap=True)
        labels = ((one, _seat_label(table, step, one)) for one in seats)
        levels = ((level, level_name(level)) for level in Level)
        chooser = Chooser(tr("Take the seat of"), labels, seat, lambda seat: self._amend(seat=seat))
        bots = Chooser(tr("Opponents"), levels, settings.level, lambda level: self._amend(level=level))
        self.body.addLayout(form((one.accessibleName(), one) for one in (chooser, bots, self._name)))
        self.body.addWidget(self._complaint)
        self._complaint.hide()
        start = Button(tr("Play on"), self._start, Kind.ACT)
        if party and not party.ended:
            text = tr(
                "For this, you leave the party “{party}”, and so do any phones that play through this "
                "machine. As long as others stay, you can join it again."
            )
            self.body.addWidget(
                Label(
                    text.format(party=isolated(party.lobby.charter.terms.name)), colour=theme.LAMP, wrap=True
                )
            )
            start = Button(tr("Leave the party and play on"), self._start, Kind.DANGER)
        self.add_button(tr("Cancel"))
        self._buttons.addWidget(start)
        self.open(chooser)

    def _amend(self, **changes: Any) -> None:
        self._wish = replace(self._wish, **changes)

    def _start(self) -> None:
        try:
            name = tidy(self._name.text())
        except Refusal as refusal:
            self._complaint.setText(say(refusal.reason))
            self._complaint.show()
            self._name.setFocus()
        else:
            self.dismiss()
            self._then(replace(self._wish, name=name))


def _seat_label(table: Table, step: int, seat: Seat) -> str:
    role = table.charter.game.role(table.frames[step].state, seat)
    return name_at(table, step, seat) + (f" · {say(role)}" if role else "")
