"""Drives a window as a person would: controls are found by name, and input goes in at the window's edge."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit, QScrollArea, QTextEdit, QWidget

from gui.widgets.sheet import Sheet

T = TypeVar("T")
_LEFT, _PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def pause(milliseconds: int = 2) -> None:
    """Run the event loop, letting other threads run too."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def until(condition: Callable[[], T | None], seconds: float = 30) -> T:
    """Wait for something truthy, and give it."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} seconds")
        pause(5)
    return result


def front(window: QWidget) -> QWidget:
    """The topmost sheet, or else the window."""
    sheets = [child for child in window.children() if isinstance(child, Sheet) and child.isVisible()]
    return sheets[-1] if sheets else window


def controls(window: QWidget, name: str, about: str | None = None) -> list[QWidget]:
    """What can be used now and has this accessible name, and perhaps this description."""
    return [
        widget
        for widget in front(window).findChildren(QWidget)
        if widget.accessibleName() == name
        and about in (None, widget.accessibleDescription())
        and widget.isVisible()
        and widget.isEnabled()
    ]


def find(window: QWidget, name: str, about: str | None = None) -> QWidget:
    try:
        return until(lambda: controls(window, name, about))[0]
    except TimeoutError:
        raise TimeoutError(f"There is no “{name}” among: {reads(window)}") from None


def reads(window: QWidget) -> str:
    """The text of all labels, the story and the chat that are on show."""
    top = front(window)
    labels = [label.text() for label in top.findChildren(QLabel) if label.isVisible()]
    return "\n".join(
        labels + [text.toPlainText() for text in top.findChildren(QTextEdit) if text.isVisible()]
    )


def _spot(widget: QWidget, at: QPoint | None) -> QPoint:
    return widget.mapTo(widget.window(), widget.rect().center() if at is None else at)


def hover(widget: QWidget, at: QPoint | None = None) -> None:
    QTest.mouseMove(widget.window().windowHandle(), _spot(widget, at))


def mouse_down(widget: QWidget, at: QPoint | None = None) -> None:
    pause(0)  # Lets layouts settle.
    hover(widget, at)
    QTest.mousePress(widget.window().windowHandle(), _LEFT, _PLAIN, _spot(widget, at))


def mouse_up(widget: QWidget, at: QPoint | None = None) -> None:
    hover(widget, at)
    QTest.mouseRelease(widget.window().windowHandle(), _LEFT, _PLAIN, _spot(widget, at))


def click_on(widget: QWidget, at: QPoint | None = None) -> None:
    """Whatever lies on top at that spot gets the click."""
    mouse_down(widget, at)
    mouse_up(widget, at)


def click(window: QWidget, name: str, about: str | None = None) -> None:
    control = find(window, name, about)
    pause(0)
    for scroller in window.findChildren(QScrollArea):
        if scroller.isAncestorOf(control):
            scroller.ensureWidgetVisible(control)
    click_on(control)


def press(window: QWidget, *keys: Qt.Key) -> None:
    """Whatever has the focus gets the keys."""
    for key in keys:
        QTest.keyClick(window.focusWidget() or window, key)


def type_text(window: QWidget, text: str) -> None:
    """Any text at all, in one stroke, as an input method would deliver it."""
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_unknown, _PLAIN, text)
    QCoreApplication.sendEvent(window.focusWidget(), event)


def fill(window: QWidget, name: str, text: str) -> None:
    """Replace what a field holds."""
    click(window, name)
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    type_text(window, text)


def tab_to(window: QWidget, name: str, about: str | None = None) -> None:
    wanted = find(window, name, about)
    for _ in range(80):
        if window.focusWidget() is wanted:
            return
        press(window, Qt.Key.Key_Tab)
    raise LookupError(f"Tab never reaches “{name}”")


def pick_file(window: QWidget, path: Path) -> None:
    dialog = until(
        lambda: next((each for each in window.findChildren(QFileDialog) if each.isVisible()), None)
    )
    dialog.findChild(QLineEdit).setFocus()
    dialog.findChild(QLineEdit).setText(str(path))
    press(dialog, Qt.Key.Key_Return)
