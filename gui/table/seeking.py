"""The sheet with which machines that do not find each other swap addresses."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.widgets.basic import Button, Field, Kind, Label, caption
from gui.widgets.layout import row
from gui.widgets.sheet import Sheet
from p2p.intents import Seek
from p2p.net.destination import PASTED_CHARACTERS, read_addresses
from present.words import say, tr
from rules.phrases import Refusal

__all__ = ["Seeking"]


class Seeking(Sheet):
    asked = Signal(object)

    def __init__(self, owner: QWidget, own: Sequence[str]) -> None:
        super().__init__(
            owner,
            tr("Find them by address"),
            tr("If they are back but not found, one of you types the other’s address."),
        )
        addresses = Label("\n".join(own[:4]), size=15, bold=True)
        addresses.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._field = Field(tr("Their address"), PASTED_CHARACTERS, tr("Their address"))
        self._field.returnPressed.connect(self._seek)
        self._complaint = Label(colour=theme.BAD, wrap=True)
        self.body.addWidget(caption(tr("This machine’s address")))
        self.body.addWidget(addresses)
        self.body.addLayout(row((self._field, 1), Button(tr("Try it"), self._seek, Kind.ACT)))
        self.body.addWidget(self._complaint)
        self._complaint.hide()
        self.open(self._field)

    def _seek(self) -> None:
        try:
            read_addresses(self._field.text())
        except Refusal as refusal:
            self._complaint.setText(say(refusal.reason))
            self._complaint.show()
        else:
            self.asked.emit(Seek(self._field.text()))
            self.dismiss()
