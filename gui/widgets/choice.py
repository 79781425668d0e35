"""A drop-down list of typed values, a number to step, and a form that lines such controls up."""

import sys
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout, QSpinBox, QStyle, QStyleOptionComboBox, QWidget

from gui import theme
from gui.art.canvas import painting
from gui.widgets.basic import Label, shrunk
from gui.widgets.tooltips import plain_tip

T = TypeVar("T")


class Chooser(QComboBox, Generic[T]):
    """Calls `then` when the user picks a value, but not when the program does."""

    def __init__(
        self, name: str, choices: Iterable[tuple[T, str]], value: T, then: Callable[[T], object]
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        if sys.platform != "win32":  # Elsewhere Qt gives the chosen value as the name.
            self.setAccessibleDescription(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(12)
        self.setMinimumWidth(110)
        self._values: list[T] = []
        for choice, label in choices:
            self._values.append(choice)
            self.addItem(label)
        self.select(value)
        self.activated.connect(lambda index: then(self._values[index]))

    def select(self, value: T, label: str = "") -> None:
        """Show a value, adding it under `label` if it is not on the list."""
        if value not in self._values and label:
            self._values.append(value)
            self.addItem(label)
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.sizeHint().width())  # The box itself may have been squeezed.
        super().showPopup()

    def shown(self, text: str) -> tuple[QFont, str]:
        """Short of room, a text is set smaller, and then ends in dots. Qt would cut through a letter."""
        room = self._room().width()
        font = shrunk(self.font(), text, room, theme.SMALL - 1)
        return font, QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, room)

    def _blank(self) -> QStyleOptionComboBox:
        blank = QStyleOptionComboBox()
        self.initStyleOption(blank)
        return blank

    def _room(self) -> QRect:
        box, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        return self.style().subControlRect(box, self._blank(), part, self)

    def paintEvent(self, event: QPaintEvent) -> None:
        font, text = self.shown(self.currentText())
        self.setToolTip("" if text == self.currentText() else plain_tip(self.currentText()))
        with painting(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ComboBox, self._blank(), painter, self)
            painter.setFont(font)
            painter.setPen(QColor(theme.PAPER if self.isEnabled() else theme.MIST))
            painter.drawText(self._room(), Qt.AlignmentFlag.AlignVCenter, text)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Someone who scrolls the form must not change what passes under the pointer.


class Spinner(QSpinBox):
    """Leaves the wheel to the form around it, as a `Chooser` does."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def form(
    lines: Iterable[tuple[str, QWidget | QLayout]], on: QWidget | None = None, label_width: int = 122
) -> QGridLayout:
    grid = QGridLayout(on) if on else QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(theme.GAP)
    grid.setColumnStretch(1, 1)
    for line, (name, control) in enumerate(lines):
        label = Label(name, 13, theme.MIST, wrap=True)
        label.setFixedWidth(label_width)
        grid.addWidget(label, line, 0)
        if isinstance(control, QWidget):
            grid.addWidget(control, line, 1)
        else:
            grid.addLayout(control, line, 1)
    return grid
