"""The story of the winner's cards, which the stage tells by itself."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import LEFT, RIGHT, around, box, pen, write
from gui.art.figures import paint_figure
from gui.art.icons import Icon, paint_icon
from gui.art.lettering import write_wrapped
from gui.widgets.basic import Picture
from present.proof import Chapter, ProofStory

__all__ = ["Telling"]

_WIDTH, _HEIGHT = 954, 636
_LOOK_MS, _LETTER_MS = 2000, 30
"""A chapter stays up for a look at its picture, and for each letter to be read."""


class Telling(Picture):
    finished = Signal()

    def __init__(self) -> None:
        super().__init__(self._paint_chapter)
        self._pages: list[tuple[ProofStory, Chapter]] = []
        self._at = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(lambda: self._turn_to(self._at + 1))

    @property
    def chapter(self) -> Chapter | None:
        """None unless a story is being told."""
        return self._pages[self._at][1] if self._at < len(self._pages) else None

    def tell(self, stories: Sequence[ProofStory]) -> None:
        """Cards of one hand share their deck and its shuffles, which are told once."""
        self._pages, told = [], set[str]()
        for story in stories:
            self._pages += [(story, one) for one in story.chapters if one.sentence not in told]
            told.update(one.sentence for one in story.chapters)
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._at = page
        if not (chapter := self.chapter):
            self._timer.stop()
            self.finished.emit()
            return
        self.setAccessibleName(chapter.sentence)
        self._timer.start(_LOOK_MS + _LETTER_MS * len(chapter.sentence + chapter.checked))
        self.redraw()

    def _paint_chapter(self, painter: QPainter, rect: QRectF) -> None:
        if not (chapter := self.chapter):
            return
        story, scale = self._pages[self._at][0], min(rect.width() / _WIDTH, rect.height() / _HEIGHT)
        box(painter, rect, theme.INK, theme.RADIUS * scale)
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-_WIDTH / 2, -_HEIGHT / 2)
        write(painter, QRectF(24, 10, 440, 50), chapter.title, 34, theme.LAMP, align=LEFT, display=True)
        write(painter, QRectF(480, 10, 450, 50), story.title, 22, theme.MIST, align=RIGHT)
        foot = 34 if story.caveat else 0
        paint_figure(painter, QRectF(24, 66, 906, 392 - foot), chapter.figure)
        write_wrapped(painter, QRectF(24, 466 - foot, 906, 82), chapter.sentence, 30, theme.PAPER)
        if chapter.checked:
            self._paint_check(painter, QRectF(24, 554 - foot, 906, 48), chapter.checked)
        write(painter, QRectF(24, 574, 906, 32), story.caveat, 21, theme.LAMP)
        for page in range(len(self._pages)):
            at = QPointF(_WIDTH / 2 + 22 * (page - (len(self._pages) - 1) / 2), 619)
            box(painter, around(at, 10), theme.LAMP if page <= self._at else None, 5, pen(theme.DIM, 1.5))

    @staticmethod
    def _paint_check(painter: QPainter, rect: QRectF, text: str) -> None:
        box(painter, rect, theme.SLATE, theme.RADIUS)
        paint_icon(painter, around(QPointF(rect.left() + 28, rect.center().y()), 30), Icon.SHIELD, theme.GOOD)
        write_wrapped(painter, rect.adjusted(56, 2, -12, -2), text, 22, theme.GOOD, LEFT)
