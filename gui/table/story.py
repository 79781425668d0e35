"""The story of the game: every event in order, with a count for those that read the same in a row."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtGui import QResizeEvent

from gui import theme
from gui.widgets.basic import Panel, caption
from gui.widgets.journal import Journal
from gui.widgets.layout import column
from p2p.updates import Frame
from present.words import say, tr
from rules.game import Seat
from rules.phrases import Message, Who

_AFTER_A_JUMP = 60

_ROOMY = 110
"""Below this height, the heading makes way for the story."""


def actor(event: Message) -> Seat | None:
    """The first seat that an event names."""
    return next((value.seat for value in event.values.values() if isinstance(value, Who)), None)


class Story(Panel):
    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names = names
        self._lines = Journal(tr("Story"), tr("The game is being set up."))
        self._told, self._head = -1, b""
        self._last_actor: Seat | None = None
        self._heading = caption(tr("Story"))
        column(self._heading, (self._lines, 1), on=self, gap=6, pad=12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heading.setVisible(self.height() >= _ROOMY)

    def tell(self, frames: Sequence[Frame], shown: int) -> None:
        """Bring the story to a frame. After a long jump, it starts again a little before that."""
        goes_on = 0 <= self._told <= shown and frames[self._told].head == self._head
        stop = self._told if goes_on else -1
        events: list[Message] = []
        index = shown
        while index > stop and len(events) < _AFTER_A_JUMP:
            events[:0] = frames[index].events
            index -= 1
        if not goes_on or index > stop:
            self._lines.clear()
            self._last_actor = None
        for text, run in groupby(events, lambda event: say(event, self._names)):
            event, *repeats = run
            seat = actor(event)
            new = seat != self._last_actor
            colour = theme.LAMP if seat is None else theme.PAPER if new else theme.MIST
            line = f"{text} ×{len(repeats) + 1}" if repeats else text
            self._lines.add(line, colour, seat=seat if new else None, gap=9 if new else 3)
            self._last_actor = seat
        self._told, self._head = shown, frames[shown].head
