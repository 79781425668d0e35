"""The sheet that asks for a player's name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.widgets.basic import Button, Field, Kind, Label
from gui.widgets.layout import row
from gui.widgets.sheet import Sheet
from p2p import limits
from p2p.text import tidy
from present.words import say, tr
from rules.phrases import Refusal


class NameSheet(Sheet):
    """Stays open until the name is one that a table would accept."""

    def __init__(self, owner: QWidget, title: str, text: str, then: Callable[[str], object]) -> None:
        super().__init__(owner, title, text)
        self._then = then
        self._field = Field(tr("Name"), limits.NAME_CHARACTERS, tr("Name"))
        self._field.returnPressed.connect(self._submit)
        self._complaint = Label(colour=theme.BAD, wrap=True)
        self.body.addWidget(self._field)
        self.body.addLayout(row((self._complaint, 1), Button(tr("Continue"), self._submit, Kind.ACT)))
        self.open(self._field)

    def _submit(self) -> None:
        try:
            name = tidy(self._field.text())
        except Refusal as refusal:
            self._complaint.setText(say(refusal.reason))
        else:
            self.dismiss()
            self._then(name)
