"""The sheet that follows a card or a roll, chapter by chapter, with the raw values one click deeper."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent, QPixmap, QShortcut
from PySide6.QtWidgets import QAbstractButton, QStackedWidget, QWidget

from gui import theme
from gui.art.canvas import around, box, painting, pen, picture
from gui.art.figures import paint_figure
from gui.art.icons import Icon
from gui.services import Services
from gui.table.doubts import doubts
from gui.table.raw import RawValues
from gui.widgets.basic import Button, Headline, Kind, Label, Panel, caption, sign
from gui.widgets.layout import Scroller, column, row
from gui.widgets.sheet import Sheet
from gui.widgets.tooltips import plain_tip
from p2p.updates import Table
from present.picture import Figure
from present.proof import ProofStory, Subject, story_of
from present.words import tr

__all__ = ["ProofSheet", "follow"]

_FADE_MS = 280
_ROOMY = 600
"""In a window of this height, the sentence is set larger."""


def follow(owner: QWidget, services: Services | None, table: Table, subjects: Sequence[Subject]) -> None:
    """Opens the first one's story. Its end leads on to the next."""
    if subjects and (story := story_of(table, subjects[0])):
        ProofSheet(owner, services, table, story, subjects[1:])


class _Slides(QWidget):
    """Fades from each figure to the next, so that the eye sees what stays."""

    def __init__(self) -> None:
        super().__init__()
        self._figures: tuple[Figure, ...] = ()
        self._painted: dict[Figure, QPixmap] = {}
        self._painted_for = (QSize(), 0.0)
        self._fade = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_FADE_MS)
        self._fade.valueChanged.connect(self.update)

    def turn_to(self, figure: Figure) -> None:
        self._figures = (*self._figures[-1:], figure)
        self._fade.stop()
        self._fade.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (fit := (self.size(), self.devicePixelRatioF())) != self._painted_for:
            self._painted, self._painted_for = {}, fit
        share = self._fade.currentValue() if self._figures[1:] else 1.0
        with painting(self) as painter:
            for figure, opacity in zip(reversed(self._figures), (share, 1 - share), strict=False):
                if figure not in self._painted:
                    self._painted[figure] = picture(*fit, partial(paint_figure, figure=figure))
                painter.setOpacity(opacity)
                painter.drawPixmap(0, 0, self._painted[figure])


class _Dot(QAbstractButton):
    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setToolTip(plain_tip(title))
        self.setCheckable(True)
        self.setFixedSize(20, 30)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        fill, edge = (theme.LAMP, theme.LAMP) if self.isChecked() else (None, theme.DIM)
        with painting(self) as painter:
            box(painter, around(QRectF(self.rect()).center(), 10), fill, 5, pen(edge, 1.5))


class ProofSheet(Sheet):
    def __init__(
        self,
        owner: QWidget,
        services: Services | None,
        table: Table,
        story: ProofStory,
        later: Sequence[Subject],
    ) -> None:
        super().__init__(owner, story.title, width=1040)
        self._story = story
        self._follow_next = partial(follow, owner, services, table, later) if later else None
        self._at = 0
        self._slides, self._raw, self._left = _Slides(), RawValues(), QStackedWidget()
        self._left.addWidget(self._slides)
        self._left.addWidget(self._raw)
        self.fit_height(self._left, 370)
        self._title = Headline("", theme.HEADING)
        self._sentence = Label(size=19 if self.height() >= _ROOMY else 15, wrap=True)
        self._checked = Label(colour=theme.GOOD, wrap=True)
        self._check = Panel("raised")
        heading = row(sign(Icon.SHIELD, theme.GOOD), (caption(tr("Checked here")), 1))
        column(heading, self._checked, on=self._check, gap=5, pad=10)
        caveat = [Label(story.caveat, 13, theme.LAMP, wrap=True)] if story.caveat else []
        self._doubts = QWidget()
        row(*doubts(self, services, table, Kind.CHIP), None, on=self._doubts, gap=6)
        words = Scroller(self._title, self._sentence, self._check, *caveat, self._doubts, gap=10)
        self._deeper = Button("", self._toggle_raw, Kind.QUIET)
        self._back = Button(tr("Back"), lambda: self._turn_by(-1), Kind.PLAIN, Icon.PREVIOUS, bare=True)
        self._next = Button("", self._go_on, Kind.ACT)
        self._next.setMinimumWidth(120)
        self._dots = [_Dot(chapter.title) for chapter in story.chapters]
        for index, dot in enumerate(self._dots):
            dot.clicked.connect(partial(self._jump, index))
        self.body.addLayout(row((self._left, 3), (words, 2), gap=22))
        self.body.addLayout(row(self._deeper, None, row(*self._dots, gap=0), 6, self._back, self._next))
        for key, by in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            arrow = QShortcut(key, self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
            arrow.activated.connect(partial(self._turn_by, by))
        self._turn_to(0)
        self.open(self._next)

    def _jump(self, index: int, _: bool = False) -> None:
        self._turn_to(index)

    def _turn_by(self, pages: int) -> None:
        self._turn_to(self._at + pages)

    def _turn_to(self, index: int) -> None:
        chapters = self._story.chapters
        self._at = max(0, min(index, len(chapters) - 1))
        chapter, is_last = chapters[self._at], self._at == len(chapters) - 1
        self._slides.turn_to(chapter.figure)
        self._slides.setAccessibleName(chapter.title)
        self._title.setText(chapter.title)
        self._sentence.setText(chapter.sentence)
        self._checked.setText(chapter.checked)
        self._check.setVisible(bool(chapter.checked))
        self._doubts.setVisible(is_last)
        for at, dot in enumerate(self._dots):
            dot.setChecked(at == self._at)
        if self._back.hasFocus() and not self._at:
            self._next.setFocus()
        self._back.setEnabled(self._at > 0)
        self._deeper.setEnabled(bool(chapter.values))
        self._next.relabel(
            tr("Next") if not is_last else tr("The next card") if self._follow_next else tr("Done")
        )
        self._show_raw(self._left.currentWidget() is self._raw)

    def _go_on(self) -> None:
        if self._at < len(self._story.chapters) - 1:
            self._turn_by(1)
            return
        self.dismiss()
        if self._follow_next:
            self._follow_next()

    def _toggle_raw(self) -> None:
        self._show_raw(self._left.currentWidget() is not self._raw)

    def _show_raw(self, is_raw: bool) -> None:
        if is_raw:
            self._raw.list(self._story.chapters[self._at].values)
        self._left.setCurrentWidget(self._raw if is_raw else self._slides)
        self._deeper.relabel(tr("Back to the picture") if is_raw else tr("Show the raw values"), Icon.EYE)
