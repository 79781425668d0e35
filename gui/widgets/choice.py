"""A drop-down list of typed values, a number to step, and a form that lines such controls up."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPaintEvent, QWheelEvent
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

    def paintEvent(self, event: QPaintEvent) -> None:
        """Short of room, the text is set smaller, and then ends in dots. Qt would cut through a letter."""
        blank, style, text = QStyleOptionComboBox(), self.style(), self.currentText()
        self.initStyleOption(blank)
        box, part = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
        room = style.subControlRect(box, blank, part, self)
        if self.fontMetrics().horizontalAdvance(text) < room.width():
            self.setToolTip("")
            super().paintEvent(event)
            return
        self.setToolTip(plain_tip(text))
        with painting(self) as painter:
            style.drawComplexControl(box, blank, painter, self)
            painter.setFont(shrunk(self.font(), text, room.width(), theme.SMALL - 1))
            painter.setPen(QColor(theme.PAPER if self.isEnabled() else theme.MIST))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)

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
