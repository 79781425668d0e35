"""The notice that says why a table is not going on, with what can be done about it."""

from PySide6.QtCore import Signal

from gui import theme
from gui.art.icons import Icon
from gui.table.calling_off import CallingOff, can_finish_alone
from gui.table.seeking import Seeking
from gui.widgets.basic import Button, Kind, Label, Panel, sign
from gui.widgets.layout import row
from p2p.intents import FinishAlone, PlayOnWithout
from p2p.updates import Table
from present.holdups import holdup
from present.words import name_list, say, tr


class AwayNotice(Panel):
    chose = Signal(object)

    def __init__(self) -> None:
        super().__init__("bad")
        self._missing: frozenset[int] = frozenset()
        self._waiting_for: frozenset[int] = frozenset()
        self._table: Table | None = None
        self._text = Label(size=13, wrap=True)
        self._seek = Button(tr("Find them by address"), self._ask_for_address, shape=Icon.LINK, bare=True)
        self._wait = Button(tr("Wait"), self._choose_to_wait)
        self._play_on = Button(tr("Play on without them"), self._choose_to_play_on, Kind.DANGER)
        self._call_off = Button(tr("Call it off…"), self._ask_to_call_off)
        self._finish = Button(tr("Finish against bots"), lambda: self.chose.emit(FinishAlone()), Kind.ACT)
        self._buttons = self._seek, self._wait, self._play_on, self._call_off, self._finish
        row(sign(Icon.SIGNAL, theme.BAD, 22), (self._text, 1), *self._buttons, on=self, pad=9)
        self.hide()

    def follow(self, table: Table) -> None:
        self._table = table
        self._missing = table.absence.away | table.absence.stalled
        if not self._missing:
            self._waiting_for = frozenset()
        text, buttons = self._notice(table)
        self._text.setText(text)
        for button in self._buttons:
            button.setVisible(button in buttons)
        self.setVisible(bool(text))

    def _notice(self, table: Table) -> tuple[str, list[Button]]:
        absence = table.absence
        if finding := next((finding for finding in table.dropped if finding.peer == table.me), None):
            text = tr("This machine has been out of the game since step {step}. {reason}")
            return text.format(step=finding.step, reason=say(finding.reason, table.charter.names)), []
        if (why := holdup(table)) is None:
            return "", []
        text = say(why)
        if absence.hopeless:
            return text, [self._finish] * can_finish_alone(table)
        if absence.warned:
            return text, []
        is_waiting = self._waiting_for == self._missing
        if is_waiting and absence.can_play_on and not absence.voters:
            names = name_list(table.charter.peer_name(peer) for peer in sorted(self._missing))
            text = tr("Waiting for {names}. The game goes on as soon as they are back.").format(names=names)
        if absence.away and table.addresses:
            text += " " + tr("This machine is at {address}.").format(address=table.addresses[0])
        is_player, voted = table.me is not None, table.me in absence.voters
        offered = {
            self._seek: bool(absence.away),
            self._wait: is_player and absence.can_play_on and (voted or not is_waiting),
            self._play_on: is_player and absence.can_play_on and not voted,
            self._call_off: is_player and not absence.can_play_on,
        }
        return text, [button for button, shown in offered.items() if shown]

    def _ask_for_address(self) -> None:
        Seeking(self, self._table.addresses if self._table else ()).asked.connect(self.chose)

    def _ask_to_call_off(self) -> None:
        if self._table:
            CallingOff(self, self._table, self.chose.emit)

    def _choose_to_wait(self) -> None:
        self._waiting_for = self._missing
        self.chose.emit(PlayOnWithout(frozenset()))
        if self._table:
            self.follow(self._table)

    def _choose_to_play_on(self) -> None:
        self.chose.emit(PlayOnWithout(self._missing))
