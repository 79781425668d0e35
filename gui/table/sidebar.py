"""The one narrow column beside a wide board, in which panels fold away behind a row of tabs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.table.seats import Seats
from gui.widgets.basic import Button, Kind
from gui.widgets.layout import Scroller, column, row

__all__ = ["Fold", "Panels", "Sidebar"]

_GAP = 4
_LEAST = 130
"""The height below which an open panel is of no use."""


class Fold(QObject):
    """A panel and its tab. It may ask to be seen, until the player has folded it away."""

    changed = Signal()

    def __init__(self, title: str, panel: QWidget, *, is_open: bool) -> None:
        super().__init__(panel)
        self.title, self.panel, self.is_open = title, panel, is_open
        self.is_refused = False
        self.unread = 0

    def offer(self, is_open: bool) -> None:
        if is_open != self.is_open and not (is_open and self.is_refused):
            self.is_open = is_open
            self.changed.emit()

    def notify(self) -> None:
        """There is something new in it."""
        if self.panel.isHidden():
            self.unread += 1
            self.is_open = not self.is_refused
            self.changed.emit()


@dataclass(frozen=True, slots=True)
class Panels:
    """What a wide board has to show beside itself."""

    head: QWidget
    seats: Seats
    folds: Sequence[Fold]
    foot: QWidget


class Sidebar(QWidget):
    """Of the open panels, it shows as many as fit, the last to be opened first."""

    def __init__(self, panels: Panels, folds: Sequence[Fold], board: QWidget) -> None:
        super().__init__()
        self._panels, self._board = panels, board
        self._folds = [*panels.folds, *folds]
        self._tabs = {
            fold: Button(fold.title, partial(self._toggle, fold), Kind.CHIP) for fold in self._folds
        }
        self._seats = Scroller(panels.seats, fill=True)  # In a low window, they give way to an open panel.
        self._seats.setMinimumHeight(26)
        self._bar, self._shelf = QWidget(), QWidget()
        row(*((tab, 1) for tab in self._tabs.values()), on=self._bar, gap=3)
        column(*((fold.panel, 1) for fold in self._folds), on=self._shelf, gap=_GAP)
        column(panels.head, self._seats, self._bar, (self._shelf, 1), panels.foot, on=self, gap=_GAP)
        for fold, tab in self._tabs.items():
            tab.setCheckable(True)
            fold.changed.connect(partial(self._bring_forward, fold))
        panels.foot.installEventFilter(self)

    def unfold(self, panel: QWidget) -> None:
        for fold in self._tabs:
            if fold.panel is panel and panel.isHidden():
                self._toggle(fold)

    def _toggle(self, fold: Fold) -> None:
        fold.is_open = fold.panel.isHidden()
        fold.is_refused = not fold.is_open
        self._bring_forward(fold)

    def _bring_forward(self, fold: Fold) -> None:
        self._folds.remove(fold)
        self._folds.insert(0, fold)
        self._arrange()

    def _arrange(self) -> None:
        panels = self._panels
        fixed = sum(part.sizeHint().height() for part in (self._bar, panels.foot)) + panels.head.height()
        room = self.height() - fixed - 4 * _GAP
        panels.seats.fit(room - _LEAST, max(1.0, self.width() / 240))
        seats, is_open = panels.seats.sizeHint().height(), [fold for fold in self._folds if fold.is_open]
        shown = is_open[: max(1, (room - seats) // _LEAST)]
        least = max((fold.panel.minimumSizeHint().height() for fold in shown), default=0)
        self._seats.setFixedHeight(max(26, min(seats, room - least)))
        for fold, tab in self._tabs.items():
            fold.panel.setVisible(fold in shown)
            fold.unread *= fold not in shown
            tab.setChecked(fold in shown)
            tab.relabel(fold.title)
            if fold.unread:
                tab.setText(f"{fold.title} · {fold.unread}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The board's keys work from its panels too."""
        self._board.keyPressEvent(event)
