"""The panel with the story of the game."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from gui import theme
from gui.widgets.basic import Panel, caption
from gui.widgets.journal import Journal
from gui.widgets.layout import column
from present.screen import StoryLine, Tone
from present.words import tr

_ROOMY = 110
"""Below this height, the heading makes way for the story."""


class StoryPanel(Panel):
    def __init__(self, *, headed: bool = True) -> None:
        """Under a tab, it needs no heading."""
        super().__init__()
        self._headed = headed
        self._lines = Journal(tr("Story"), tr("The game is being set up."))
        self._last: StoryLine | None = None
        self._heading = caption(tr("Story"))
        column(self._heading, (self._lines, 1), on=self, gap=6, pad=12 if headed else 8)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._heading.setVisible(self._headed and self.height() >= _ROOMY)

    def tell(self, story: Sequence[StoryLine], badges: Sequence[int]) -> None:
        """Older lines stay for as long as the story goes on from them."""
        keys = [line.key for line in story]
        told = keys.index(self._last.key) + 1 if self._last and self._last.key in keys else 0
        if self._last and not told:
            self._lines.clear()
            self._last = None
        for line in story[told:]:
            new = line.seat != (self._last.seat if self._last else None)
            plain = theme.LAMP if line.seat is None else theme.PAPER if new else theme.MIST
            colour = plain if line.tone is Tone.PLAIN else theme.TONES[line.tone]
            badge = badges[line.seat] if new and line.seat is not None else None
            self._lines.add(line.text, colour, seat=badge, gap=9 if new else 3)
            self._last = line
