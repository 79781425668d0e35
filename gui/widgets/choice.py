"""A drop-down list of typed values, a number to step, and a form that lines such controls up."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QLayout, QSpinBox, QWidget

from gui import theme
from gui.widgets.basic import Label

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

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Someone who scrolls the form must not change what passes under the pointer.


class Spinner(QSpinBox):
    """Leaves the wheel to the form around it, as a `Chooser` does."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def form(lines: Iterable[tuple[str, QWidget | QLayout]], on: QWidget | None = None) -> QGridLayout:
    grid = QGridLayout(on) if on else QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(theme.GAP)
    grid.setColumnStretch(1, 1)
    for line, (name, control) in enumerate(lines):
        label = Label(name, 13, theme.MIST, wrap=True)
        label.setFixedWidth(122)
        grid.addWidget(label, line, 0)
        if isinstance(control, QWidget):
            grid.addWidget(control, line, 1)
        else:
            grid.addLayout(control, line, 1)
    return grid
