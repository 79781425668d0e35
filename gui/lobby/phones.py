"""The lobby's way in for phones, and the sheet on which the host looks after them."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from gui import theme
from gui.art.icons import Icon
from gui.lobby.door import DoorNotice
from gui.phones import PhoneRemote, code_for
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture, caption
from gui.widgets.layout import Scroller, column, refill, row
from gui.widgets.sheet import Sheet, ask
from present.phones import PhoneGuest
from present.words import isolated, say, tr

__all__ = ["PhonesNotice", "PhonesSheet", "offer_phones"]

_SMALL_CODE, _LARGE_CODE = 126, 300


def offer_phones(door: DoorNotice, remote: PhoneRemote) -> None:
    if remote.switch:
        door.slot.addWidget(PhonesNotice(remote))


class PhonesNotice(QWidget):
    def __init__(self, remote: PhoneRemote) -> None:
        super().__init__()
        self._remote = remote
        self.code = Picture(lambda painter, rect: None)
        self.code.setFixedSize(_SMALL_CODE, _SMALL_CODE)
        self.code.setAccessibleName(tr("QR code for phones"))
        self._words = Label(size=theme.SMALL, wrap=True)
        self._button = Button("", self._press)
        words = column((self._words, 1), self._button, gap=4)
        row(self.code, (words, 1), on=self).setContentsMargins(0, 4, 0, 8)
        remote.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        state, code = self._remote.state, self._remote.code
        if code:
            self.code.redraw(code)
        self.code.setVisible(code is not None)
        trust = tr("Scan to play. A phone’s cards are kept on this laptop.")
        self._words.setText(say(state.problem) if state.problem else trust)
        self._words.set_colour(theme.BAD if state.problem else theme.MIST)
        self._words.setVisible(bool(code or state.problem))
        self._button.relabel(tr("Phones…") if code or state.guests else tr("Let phones in"), Icon.PHONE)

    def _press(self) -> None:
        remote = self._remote
        if remote.state.url or remote.state.guests:
            PhonesSheet(self, remote)
        elif remote.switch:
            remote.switch.switch(on=True, secure=remote.state.secure)


class PhonesSheet(Sheet):
    def __init__(self, owner: QWidget, remote: PhoneRemote) -> None:
        super().__init__(owner, tr("Phones"), width=820)
        assert remote.switch
        self._remote, self._switch = remote, remote.switch
        self.code = Picture(lambda painter, rect: None)
        self.code.setMinimumWidth(_LARGE_CODE)
        self.code.setAccessibleName(tr("QR code for phones"))
        self._purpose = Label(bold=True, wrap=True, centred=True)
        self._url = Label(size=10, colour=theme.MIST, wrap=True, centred=True)
        self._url.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._guests = Scroller()
        self._on, self._secure = QCheckBox(tr("Let phones in")), QCheckBox(tr("Encrypt with HTTPS"))
        for box in (self._on, self._secure):
            box.setAccessibleName(box.text())
            box.clicked.connect(self._set)
        self._remark = Label(size=theme.SMALL, colour=theme.MIST, wrap=True)
        way_in = column((self.code, 1), self._purpose, self._url, gap=4)
        rest = column(caption(tr("On phones")), (self._guests, 1), self._on, self._secure, self._remark)
        panels = QWidget()
        row((way_in, 4), (rest, 5), on=panels, gap=22)
        self.body.addWidget(panels)
        self.fit_height(panels, 390)
        self.closed.connect(partial(self._switch.move, None))
        remote.changed.connect(self._follow)
        self._follow()
        self.open()

    def _follow(self) -> None:
        state = self._remote.state
        moving = next((guest for guest in state.guests if guest.move_url), None)
        url = moving.move_url if moving else state.url
        self.code.redraw(code_for(url) if url else lambda painter, rect: None)
        purpose = (
            tr("Scan to play. A phone’s cards are kept on this laptop.") if url else tr("Phones are off.")
        )
        if moving:
            purpose = tr("The next phone to scan this gets the seat of {name}.").format(
                name=isolated(moving.name)
            )
        self._purpose.setText(say(state.problem) if state.problem else purpose)
        self._purpose.set_colour(theme.BAD if state.problem else theme.ACT if moving else theme.PAPER)
        self._url.setText(url)
        nobody = [] if state.guests else [Label(tr("Nobody yet."), colour=theme.MIST)]
        refill(self._guests.items, [*map(self._row, state.guests), *nobody])
        self._on.setChecked(bool(state.url))
        self._secure.setChecked(state.secure)
        self._secure.setEnabled(not state.guests)
        self._remark.setText(
            tr(
                "Without HTTPS, someone who listens in on this network can see a phone’s cards and take its "
                "seat. With it, each phone’s browser warns once, and iPhones may not connect. Choose before "
                "the first phone joins."
            )
        )

    def _set(self) -> None:
        self._switch.switch(on=self._on.isChecked(), secure=self._secure.isChecked())

    def _row(self, guest: PhoneGuest) -> QWidget:
        name, panel = isolated(guest.name), Panel("raised")
        state = Line(
            tr("Here") if guest.here else tr("Away"), theme.SMALL, theme.GOOD if guest.here else theme.BAD
        )
        label = tr("Cancel") if guest.move_url else tr("Move to another phone")
        move = Button(label, partial(self._switch.move, None if guest.move_url else guest.id), Kind.CHIP)
        move.setEnabled(bool(self._remote.state.url))
        remove = Button(
            tr("Remove {name}").format(name=name),
            partial(self._remove, guest),
            Kind.QUIET,
            Icon.CROSS,
            bare=True,
        )
        row((column(Line(name, bold=True), state, gap=0), 1), move, remove, on=panel, pad=8)
        return panel

    def _remove(self, guest: PhoneGuest) -> None:
        text = tr("{name} leaves the party, and a bot plays any seat to the end. The QR code changes.")
        remove = partial(self._switch.remove, guest.id)
        ask(self, tr("Remove this guest?"), text.format(name=isolated(guest.name)), tr("Remove"), remove)
