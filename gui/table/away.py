"""The notice that a machine is away, with the choice to wait or to play on without it."""

from PySide6.QtCore import Signal

from gui import theme
from gui.art.icons import Icon
from gui.table.seeking import Seeking
from gui.widgets.basic import Button, Kind, Label, Panel, sign
from gui.widgets.layout import row
from gui.words import name_list, say
from p2p.intents import PlayOnWithout
from p2p.updates import Finding, Table, Verdict


class AwayNotice(Panel):
    chose = Signal(object)

    def __init__(self) -> None:
        super().__init__("bad")
        self._away: frozenset[int] = frozenset()
        self._waiting_for: frozenset[int] = frozenset()
        self._table: Table | None = None
        self._text = Label(size=13, wrap=True)
        self._wait = Button(self.tr("Wait"), self._choose_to_wait)
        self._play_on = Button(self.tr("Play on without them"), self._choose_to_play_on, Kind.DANGER)
        self._seek = Button(
            self.tr("Find them by address"), self._ask_for_address, shape=Icon.LINK, bare=True
        )
        buttons = self._seek, self._wait, self._play_on
        row(sign(Icon.SIGNAL, theme.BAD, 22), (self._text, 1), *buttons, on=self, pad=9)
        self.hide()

    def follow(self, table: Table) -> None:
        self._table, absence = table, table.absence
        self._away = absence.away if table.verdict is Verdict.UNFINISHED else frozenset()
        if finding := next((finding for finding in table.dropped if finding.peer == table.me), None):
            self._show_drop(finding)
            return
        self.setVisible(bool(self._away))
        if not self._away:
            self._waiting_for = frozenset()
            return
        voted, may_vote = table.me in absence.voters, table.me is not None and absence.can_play_on
        names = name_list(table.charter.peer_name(peer) for peer in sorted(self._away))
        voters = name_list(table.charter.peer_name(peer) for peer in sorted(absence.voters))
        if absence.lost and not absence.voters:
            names = name_list(table.charter.peer_name(peer) for peer in sorted(absence.lost))
            text = self.tr("Cannot come back, having lost the secret for this table: {names}.")
        elif not absence.can_play_on:
            text = self.tr(
                "Away: {names}. Playing on takes {needed} machines and too few are here, so the game waits."
            )
        elif absence.voters:
            text = self.tr("Away: {names}. For playing on so far: {voters}. Everyone here must agree.")
        elif self._waiting_for == self._away:
            text = self.tr("Waiting for {names}. The game goes on as soon as they are back.")
        else:
            text = self.tr("Away: {names}. They can come back at any time.")
        text = text.format(names=names, needed=absence.needed, voters=voters)
        if table.addresses:
            text += " " + self.tr("This machine is at {address}.").format(address=table.addresses[0])
        self._text.setText(text)
        self._seek.show()
        self._wait.setVisible(may_vote and (voted or self._waiting_for != self._away))
        self._play_on.setVisible(may_vote and not voted)

    def _show_drop(self, finding: Finding) -> None:
        text = self.tr("This machine has been out of the game since step {step}. {reason}")
        self._text.setText(text.format(step=finding.step, reason=say(finding.reason)))
        self._seek.hide()
        self._wait.hide()
        self._play_on.hide()
        self.show()

    def _ask_for_address(self) -> None:
        Seeking(self, self._table.addresses if self._table else ()).asked.connect(self.chose)

    def _choose_to_wait(self) -> None:
        self._waiting_for = self._away
        self.chose.emit(PlayOnWithout(frozenset()))
        if self._table:
            self.follow(self._table)

    def _choose_to_play_on(self) -> None:
        self.chose.emit(PlayOnWithout(self._away))
