"""The ways out of a live table: resigning, saving for later, and leaving for good."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.art.icons import Icon
from gui.table.calling_off import CallingOff
from gui.widgets.basic import Button, Kind
from gui.widgets.layout import row
from gui.widgets.sheet import Sheet, ask
from p2p.intents import Close, GiveUp, Intent, Leave
from p2p.updates import Table, Verdict
from present.words import isolated, tr
from rules.game import Seat


class Exits(QWidget):
    chose = Signal(object)

    def __init__(self, table: Table, at_keyboard: Callable[[], Seat | None], lesson: bool) -> None:
        super().__init__()
        self._table = table
        self._at_keyboard = at_keyboard
        self._lesson = lesson
        self._resign = Button(tr("Resign"), self._ask_to_resign, Kind.QUIET, Icon.FLAG)
        self._close = Button("", self._ask_to_close, Kind.QUIET)
        row(self._resign, self._close, on=self, gap=6)
        self.follow(table)

    @property
    def playing(self) -> bool:
        """Whether the game is still going, and needs this machine."""
        table = self._table
        dropped = any(finding.peer == table.me for finding in table.dropped)
        places = table.charter.game.places(table.frames[-1].state)
        needed = any(
            host == table.me and place is None for host, place in zip(table.hosts, places, strict=True)
        )
        is_out = dropped or table.absence.hopeless
        return needed and not is_out and table.verdict is Verdict.UNFINISHED and not self._lesson

    def follow(self, table: Table) -> None:
        self._table = table
        self._resign.setVisible(self.playing)
        self._resign.setEnabled(bool(self._unplaced()))
        if self.playing:
            self._close.relabel(tr("Save for later"), Icon.SAVE)
        else:
            self._close.relabel(tr("Leave the table"), Icon.BACK)

    def _unplaced(self) -> list[Seat]:
        table = self._table
        places = table.charter.game.places(table.frames[-1].state)
        return [seat for seat in table.mine if places[seat] is None and seat not in table.resigning]

    def _choose(self, intent: Intent) -> Callable[[], None]:
        return partial(self.chose.emit, intent)

    def _ask_to_resign(self) -> None:
        unplaced, person = self._unplaced(), self._at_keyboard()
        seat = person if person is not None and person in unplaced else unplaced[0]
        text = tr("{name} will be out of this game. You can stay and watch.")
        name = self._table.charter.names[seat]
        ask(
            self,
            tr("Resign?"),
            text.format(name=isolated(name)),
            tr("Resign"),
            self._choose(GiveUp(seat)),
        )

    def _ask_to_close(self) -> None:
        if not self.playing or len(self._table.charter.peers) == 1:
            self.chose.emit(Close())
            return
        text = tr(
            "If you save, the others wait until you resume, unless they vote to play on without you. "
            "If you leave for good, they go on at once and you cannot return."
        )
        stranding = self._table.absence.leaving_closes
        if stranding:
            text = tr(
                "Too few machines are here to play on without yours. If you save, the game waits until you "
                "resume. You can also call it off."
            )
        sheet = Sheet(self, tr("Step away from the table?"), text, 560)
        stay = sheet.add_button(tr("Stay"))
        if stranding:
            sheet.add_button(tr("Call it off…"), lambda: CallingOff(self, self._table, self.chose.emit))
        else:
            sheet.add_button(tr("Leave for good"), self._choose(Leave()), Kind.DANGER)
        sheet.add_button(tr("Save and go"), self._choose(Close()), Kind.ACT)
        sheet.open(stay)
