"""A game's review in the window: the list of its moments, and the line that leads there from the ending."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.icons import Icon
from gui.table.reviewer import look_back
from gui.widgets.basic import ENTER, Button, Kind, Label, Line, Panel, badge, caption
from gui.widgets.layout import Scroller, column, refill, row
from p2p.updates import Table
from present.review import Remark, Review
from present.words import tr

__all__ = ["ReviewPanel", "Teaser"]

_AT_A_TIME = 40
"""A long match can have thousands of moments, and only so many are listed around the chosen one."""


class Teaser(Panel):
    def __init__(self, table: Table, open_review: Callable[[], object]) -> None:
        super().__init__("raised")
        gist = Line(tr("Looking back over the game…"))
        button = Button(tr("Review"), open_review, shape=Icon.BULB)
        row(6, (gist, 1), button, on=self, pad=5)
        look_back(self, table, lambda review: gist.setText(review.gist))


class _Card(Panel):
    def __init__(self, remark: Remark, seat_badge: int, choose: Callable[[], object]) -> None:
        super().__init__("raised")
        self._choose = choose
        self.setAccessibleName(remark.title)
        self.setAccessibleDescription(remark.text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        title = Label(remark.title, 13, theme.TONES[remark.tone], bold=True, wrap=True)
        heading = row(badge(seat_badge, 16), (title, 1), gap=6)
        column(heading, Label(remark.text, 13, wrap=True), on=self, gap=3, pad=8)
        self.light(False)

    def light(self, is_chosen: bool) -> None:
        chosen = f"background: {theme.RAISED}; border-color: {theme.MIST};" if is_chosen else ""
        self.setStyleSheet(f"_Card {{ {chosen} }} _Card:focus {{ border-color: {theme.LAMP}; }}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Or a list that nearly fits would squeeze its cards rather than scroll."""
        self.setMinimumHeight(0)
        self.setMinimumHeight(self.heightForWidth(self.width()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self._choose()
        else:
            event.ignore()


class ReviewPanel(Panel):
    chosen = Signal(object)
    """A `Remark`."""
    stepped = Signal(int)
    """On to the next moment, or with -1 back to the last."""

    def __init__(self, badges: Sequence[int]) -> None:
        super().__init__()
        self._badges = badges
        self._review = Review(tr("Looking back over the game…"), "")
        self._cards: dict[Remark, _Card] = {}
        self._lit: _Card | None = None
        self._list = Scroller(gap=6)
        self._list.verticalScrollBar().rangeChanged.connect(
            self._scroll_to_lit
        )  # As the cards find their size.
        self._steppers = [
            Button(name, partial(self.stepped.emit, by), Kind.CHIP, shape, bare=True)
            for name, by, shape in (
                (tr("Previous moment"), -1, Icon.PREVIOUS),
                (tr("Next moment"), 1, Icon.NEXT),
            )
        ]
        heading = row((caption(tr("Review")), 1), *self._steppers, gap=4)
        column(heading, (self._list, 1), on=self, gap=6, pad=10)
        self.show_review(self._review)

    def show_review(self, review: Review) -> None:
        self._review = review
        for button in self._steppers:
            button.setVisible(bool(review.remarks))
        self._list_from(0)

    def point_out(self, remark: Remark | None) -> None:
        if self._lit:
            self._lit.light(False)
        if remark and remark not in self._cards:
            self._list_from(max(0, self._review.remarks.index(remark) - _AT_A_TIME // 2))
        self._lit = self._cards[remark] if remark else None
        if self._lit:
            self._lit.light(True)
            self._scroll_to_lit()

    def _scroll_to_lit(self) -> None:
        if card := self._lit:
            QTimer.singleShot(0, card, partial(self._list.ensureWidgetVisible, card, 0, 6))  # Once laid out.

    def _list_from(self, first: int) -> None:
        review, self._lit = self._review, None
        listed = review.remarks[first : first + _AT_A_TIME]
        self._cards = {
            remark: _Card(remark, self._badges[remark.seat], partial(self.chosen.emit, remark))
            for remark in listed
        }
        parts: list[QWidget] = [Label(review.gist, bold=True, wrap=True), *self._cards.values()]
        if later := review.remarks[first + _AT_A_TIME :]:
            parts.append(Button(tr("Show more"), partial(self.chosen.emit, later[0]), Kind.QUIET))
        parts += (Label(note, 13, wrap=True) for note in review.notes)
        refill(self._list.items, [*parts, Label(review.method, theme.SMALL, theme.MIST, wrap=True)])
