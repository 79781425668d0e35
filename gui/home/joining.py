"""The way to a table: asking for an address or a passcode, and waiting for the answer."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.widgets.basic import Field, Kind, Label
from gui.widgets.sheet import Sheet, tell
from p2p import limits
from p2p.admission import TurnedAway
from p2p.intents import Close, Join
from p2p.net.destination import PASTED_CHARACTERS, BadDestination
from p2p.net.invitation import BadInvitation
from p2p.text import printable
from p2p.updates import Listing
from present.words import say, tr
from rules.phrases import Message


class Joining(QObject):
    asked = Signal(object)

    def __init__(self, home: QWidget) -> None:
        super().__init__(home)
        self._home = home
        self._pending: tuple[Join, Sheet] | None = None

    def go(self, join: Join) -> None:
        if isinstance(join.table, Listing) and join.table.locked and not (join.passcode or join.table.mine):
            self._ask_for_passcode(join, "")
            return
        where = printable(join.table.name if isinstance(join.table, Listing) else join.table, 60)
        sheet = Sheet(self._home, tr("Knocking…"), tr("Asking to be let in at {table}.").format(table=where))
        sheet.closed.connect(self._give_up)
        sheet.open(sheet.add_button(tr("Cancel")))
        self._pending = (join, sheet)
        self.asked.emit(join)

    def ask_for_address(self, name: str, typed: str = "", complaint: str = "") -> None:
        text = tr("Paste an invitation, or type the table’s name or the address that its lobby shows.")
        sheet = Sheet(self._home, tr("Join by address"), text)
        field = Field(tr("Address"), PASTED_CHARACTERS, "192.168.1.23")
        sheet.body.addWidget(field)
        if complaint:
            sheet.body.addWidget(Label(complaint, colour=theme.BAD, wrap=True))
        watch = sheet.add_button(tr("Watch"), lambda: self.go(Join(field.text().strip(), name, watch=True)))
        watch.setEnabled(False)
        field.textChanged.connect(lambda text: watch.setEnabled(bool(text.strip())))
        self._finish(sheet, field, lambda: self.go(Join(field.text().strip(), name)))
        field.setText(typed)

    def settled(self) -> Join | None:
        """An answer has come. Gives the attempt that was under way, if any."""
        if not self._pending:
            return None
        (join, sheet), self._pending = self._pending, None
        sheet.dismiss()
        return join

    def failed(self, join: Join, reason: Message) -> None:
        if reason.code is TurnedAway.PASSCODE_NEEDED:
            self._ask_for_passcode(join, "")
        elif reason.code is TurnedAway.WRONG_PASSCODE:
            self._ask_for_passcode(join, say(reason))
        elif isinstance(join.table, str) and (
            isinstance(reason.code, BadDestination | BadInvitation) or reason.code is TurnedAway.BAD_ADDRESS
        ):
            self.ask_for_address(join.name, join.table, say(reason))
        else:
            tell(self._home, tr("Could not join"), say(reason))

    def _give_up(self) -> None:
        if self.settled():
            self.asked.emit(Close())

    def _ask_for_passcode(self, join: Join, complaint: str) -> None:
        sheet = Sheet(self._home, tr("This table is locked"), tr("Ask whoever opened it for the passcode."))
        field = Field(tr("Passcode"), limits.PASSCODE_CHARACTERS)
        sheet.body.addWidget(field)
        if complaint:
            sheet.body.addWidget(Label(complaint, colour=theme.BAD, wrap=True))
        self._finish(sheet, field, lambda: self.go(replace(join, passcode=field.text().strip())))

    def _finish(self, sheet: Sheet, field: Field, then: Callable[[], None]) -> None:
        enter = sheet.add_button(tr("Join"), then, Kind.ACT)
        enter.setEnabled(False)
        field.textChanged.connect(lambda text: enter.setEnabled(bool(text.strip())))
        field.returnPressed.connect(enter.click)
        sheet.open(field)
