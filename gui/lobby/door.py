"""How to get into a party: its address, passcode and invitation, and the next table's fingerprint."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.icons import Icon
from gui.widgets.basic import Button, Label, caption, sign
from gui.widgets.layout import column, row
from gui.widgets.tooltips import plain_tip
from present.lobby import WaysIn
from present.words import tr

__all__ = ["DoorNotice"]


class DoorNotice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._invitation = ""
        self._title = Label(size=theme.SMALL, colour=theme.MIST, wrap=True)
        self._addresses = Label(size=15, bold=True, wrap=True)
        self._lock, self._passcode = sign(Icon.LOCK, theme.LAMP, 16), Label(wrap=True)
        for label in (self._addresses, self._passcode):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._copy = Button(tr("Copy the invitation"), self._copy_invitation, shape=Icon.LINK)
        self._fingerprint = Label(bold=True, wrap=True)
        self._fingerprint.setToolTip(plain_tip(tr("Read it aloud: it must be the same on every screen.")))
        self._hint = Label(tr("Table fingerprint, to read aloud"), theme.SMALL, theme.MIST, wrap=True)
        self.slot = column()
        """For other ways in, such as a code to scan."""
        column(
            caption(tr("How to join")),
            self.slot,
            self._title,
            self._addresses,
            row(self._lock, (self._passcode, 1), gap=5),
            4,
            self._copy,
            4,
            self._hint,
            self._fingerprint,
            on=self,
            gap=2,
        )

    def follow(self, door: WaysIn) -> None:
        self._invitation = door.invitation
        self._title.setText(door.title)
        self._addresses.setText("\n".join(door.addresses) or tr("Not on a network"))
        self._lock.setVisible(bool(door.passcode))
        self._passcode.setText(door.lock)
        self._passcode.set_colour(theme.LAMP if door.passcode else theme.MIST)
        self._copy.setEnabled(bool(door.invitation))
        self._fingerprint.setText(door.fingerprint)
        self._hint.setVisible(bool(door.fingerprint))

    def _copy_invitation(self) -> None:
        QGuiApplication.clipboard().setText(self._invitation)
        self._copy.relabel(tr("Copied"), Icon.TICK)
        QTimer.singleShot(2000, self, lambda: self._copy.relabel(tr("Copy the invitation"), Icon.LINK))
