"""The small print under a game's options, such as whom a value favours."""

from collections.abc import Mapping

from PySide6.QtWidgets import QLayout, QWidget

from gui import theme
from gui.widgets.basic import Label
from gui.widgets.layout import column
from present.options import option_note
from rules.setup import Option

__all__ = ["OptionNotes"]


class OptionNotes:
    def __init__(self) -> None:
        self._notes: list[tuple[Option, Label]] = []

    def under(self, option: Option, control: QWidget | QLayout) -> QWidget | QLayout:
        """The control, with room for a note if its option can have one."""
        if not option.note:
            return control
        label = Label(size=theme.SMALL, colour=theme.MIST, wrap=True)
        self._notes.append((option, label))
        return column(control, label, gap=2)

    def follow(self, values: Mapping[str, str]) -> None:
        """The labels must be in a widget by now, or each would open as a window."""
        for option, label in self._notes:
            label.setText(note := option_note(option, values))
            label.setVisible(bool(note))
