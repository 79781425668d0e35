"""The chat of a lobby or a table, with its one-click taunts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from gui import theme
from gui.widgets.basic import Button, Field, Kind, Panel, caption
from gui.widgets.journal import Journal
from gui.widgets.layout import Flow, column
from gui.widgets.speech import announce
from p2p import limits
from p2p.text import tidy
from p2p.updates import Chat
from present.words import isolated, say, tr
from rules.phrases import Refusal

_ROOMY = 230
"""Below this height, the heading and some taunts make way for what is said."""


class ChatPanel(Panel):
    said = Signal(str)
    heard = Signal()

    def __init__(self, taunts: Sequence[str] = ()) -> None:
        super().__init__()
        self._lines = Journal(tr("Chat"), tr("Nobody has said a word yet."))
        self.field = Field(tr("Chat message"), limits.CHAT_CHARACTERS, tr("Say something…"))
        self.field.returnPressed.connect(self._send)
        self._heading = caption(tr("Chat"))
        self._chips = Flow(Button(taunt, partial(self.said.emit, taunt), Kind.CHIP) for taunt in taunts)
        self._column = column(
            self._heading, (self._lines, 1), self._chips, self.field, on=self, gap=6, pad=12
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        cramped = self.height() < _ROOMY
        self._heading.setVisible(not cramped)
        self._column.setContentsMargins(*(12, 6 if cramped else 12) * 2)
        self._chips.keep_to_one_line(cramped)

    def hear(self, chat: Chat, names: Sequence[str] = ()) -> None:
        """Show a line. A spectator is marked as one, and never gets a seat's badge."""
        seat = names.index(chat.name) if chat.seated and chat.name in names else None
        seat = seat if chat.badge is None else chat.badge
        name, text = isolated(chat.name), isolated(chat.text)
        speaker = name if chat.seated else tr("{name} (watching)").format(name=name)
        self._lines.add(text, theme.PAPER if chat.seated else theme.MIST, seat=seat, speaker=speaker)
        announce(self, f"{speaker}: {text}")
        self.heard.emit()

    def announce(self, text: str) -> None:
        """What nobody said, such as that somebody has arrived."""
        self._lines.add(text, theme.MIST)
        announce(self, text)

    def _send(self) -> None:
        if not self.field.text().strip():
            return
        try:
            text = tidy(self.field.text(), limits.CHAT_CHARACTERS)
        except Refusal as refusal:
            self._lines.add(say(refusal.reason), theme.BAD)
            announce(self, say(refusal.reason))
        else:
            self.field.clear()
            self.said.emit(text)
