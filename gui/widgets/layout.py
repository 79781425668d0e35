"""Rows and columns in one expression, a row that wraps, and a list that scrolls."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QScrollArea, QVBoxLayout, QWidget

from gui import theme

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
"""A widget or layout, perhaps with its share of the spare room; a gap in pixels; or None for a spring."""

_Box = TypeVar("_Box", bound=QBoxLayout)


def _fill(box: _Box, parts: tuple[Part, ...], on: QWidget | None, gap: int, pad: int) -> _Box:
    if on:
        on.setLayout(box)
    box.setSpacing(gap)
    box.setContentsMargins(pad, pad, pad, pad)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, int):
            box.addSpacing(item)
        elif isinstance(item, QWidget):
            box.addWidget(item, share)
        else:
            box.addLayout(item, share)
    return box


def row(*parts: Part, on: QWidget | None = None, gap: int = theme.GAP, pad: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, on, gap, pad)


def column(*parts: Part, on: QWidget | None = None, gap: int = theme.GAP, pad: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, on, gap, pad)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def refill(layout: QBoxLayout, widgets: Iterable[QWidget]) -> None:
    """Replace the widgets of a layout."""
    while item := layout.takeAt(0):
        if old := item.widget():
            discard(old)
    for widget in widgets:
        layout.addWidget(widget)


class Roster:
    """Keeps a layout in step with a changing list. Widgets that stay keep focus and clicks."""

    def __init__(self, layout: QBoxLayout) -> None:
        self._layout = layout
        self._widgets: dict[Hashable, QWidget] = {}

    def show(self, makers: Mapping[Hashable, Callable[[], QWidget]]) -> None:
        for gone in self._widgets.keys() - makers.keys():
            self._layout.removeWidget(self._widgets[gone])
            discard(self._widgets.pop(gone))
        for position, (key, make) in enumerate(makers.items()):
            if key not in self._widgets:
                self._widgets[key] = make()
            if self._layout.indexOf(self._widgets[key]) != position:
                self._layout.removeWidget(self._widgets[key])
                self._layout.insertWidget(position, self._widgets[key])


class Flow(QWidget):
    """Small widgets side by side, on as many lines as they need. Kept to one line, it hides the rest."""

    def __init__(self, widgets: Iterable[QWidget], gap: int = 4) -> None:
        super().__init__()
        self._widgets = list(widgets)
        self._gap = gap
        self._one_line = False
        for widget in self._widgets:
            widget.setParent(self)

    def keep_to_one_line(self, one_line: bool) -> None:
        self._one_line = one_line
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        x = y = bottom = 0
        for widget in self._widgets:
            size = widget.sizeHint().boundedTo(QSize(self.width(), 1000))
            fits = x + size.width() <= self.width()
            widget.setVisible(fits or not self._one_line)
            if not fits and self._one_line:
                continue
            if not fits:
                x, y = 0, bottom + self._gap
            widget.setGeometry(QRect(QPoint(x, y), size))
            x, bottom = x + size.width() + self._gap, max(bottom, y + size.height())
        self.setFixedHeight(bottom)


class Scroller(QScrollArea):
    """A column of widgets, `items`, that scrolls when too tall. With `fill`, they share any spare height."""

    def __init__(self, *parts: Part, gap: int = theme.GAP, fill: bool = False) -> None:
        super().__init__()
        inside = QWidget()
        self.items = column(*parts, gap=gap)
        column(self.items, 0 if fill else None, on=inside, gap=0)
        self.setWidget(inside)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        inside.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
