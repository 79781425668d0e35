"""Tells a screen reader what has changed away from the focus."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from present.commentary import in_one_breath

__all__ = ["announce", "is_heard"]


def is_heard() -> bool:
    """Whether a screen reader may be listening."""
    return QAccessible.isActive()


def announce(widget: QWidget, *sentences: str) -> None:
    """Only if the screen that the widget is part of is showing. The widget itself may be folded away."""

    def send() -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))

    if is_heard() and _screen_of(widget).isVisible() and (text := in_one_breath(sentences)):
        QTimer.singleShot(0, widget, send)  # After any move of the focus, which would cut it short.


def _screen_of(widget: QWidget) -> QWidget:
    while (parent := widget.parentWidget()) and not parent.isWindow():
        widget = parent
    return widget
