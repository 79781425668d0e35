"""Dialogs and notices, drawn inside the window so that the game goes on behind them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gui import theme
from gui.art.canvas import painting
from gui.art.icons import Icon
from gui.widgets.basic import Button, Kind, Label, Line, Panel, sign
from gui.widgets.layout import column, discard, row
from gui.widgets.speech import announce
from present.words import tr

_AROUND_MAIN_WIDGET = 190


class Overlay(QWidget):
    """Covers its parent, whatever size that takes."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.hide()
        self.setGeometry(over.rect())
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        over.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False


class Sheet(Overlay):
    """A dialog over the window of `owner`. Fill `body`, add buttons, then `open` it. Escape dismisses it."""

    closed = Signal()

    def __init__(self, owner: QWidget, title: str, text: str = "", width: int = 500) -> None:
        super().__init__(owner.window())
        self.setAccessibleName(title)
        self._lead = text
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._came_from = owner.window().focusWidget()
        self.card = Panel("sheet")
        self._width = width
        self._heights: dict[QWidget, int] = {}
        self._fit()
        self.body = column(gap=12)
        self._buttons = row(None)
        heading = Line(title, theme.HEADING, theme.LAMP, display=True)
        cross = Button(tr("Close"), self.dismiss, Kind.QUIET, Icon.CROSS, bare=True)
        column(row((heading, 1), cross), (self.body, 1), self._buttons, on=self.card, gap=14, pad=22)
        column(None, row(None, self.card, None), None, on=self, pad=theme.PAD)
        if text:
            self.body.addWidget(Label(text, wrap=True))
        if owner is not owner.window():
            owner.destroyed.connect(self.deleteLater)

    def add_button(
        self, text: str, then: Callable[[], object] | None = None, kind: Kind = Kind.PLAIN
    ) -> Button:
        """A button that closes the sheet, and then acts."""

        def choose() -> None:
            self.dismiss()
            if then:
                then()

        button = Button(text, choose, kind)
        self._buttons.addWidget(button)
        return button

    def fit_height(self, widget: QWidget, wanted: int) -> None:
        """Make the sheet's main widget this tall, or as tall as the window allows."""
        self._heights[widget] = wanted
        self._fit()

    def _fit(self) -> None:
        self.card.setFixedWidth(min(self._width, self.width() - 2 * theme.PAD))
        for widget, wanted in self._heights.items():
            widget.setFixedHeight(min(wanted, self.height() - _AROUND_MAIN_WIDGET))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def open(self, focus: QWidget | None = None) -> None:
        self.show()
        self.raise_()
        (focus or self).setFocus()
        announce(self, self.accessibleName() if focus else "", self._lead)

    def dismiss(self) -> None:
        if self.isHidden():
            return
        if self._came_from and isValid(self._came_from) and self._came_from.isVisible():
            self._came_from.setFocus()
        discard(self)
        self.closed.emit()

    def focusNextPrevChild(self, forward: bool) -> bool:
        start = widget = self.window().focusWidget() or self
        while widget := (widget.nextInFocusChain() if forward else widget.previousInFocusChain()) or start:
            takes_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
            usable = takes_tab and widget.isVisible() and widget.isEnabled() and not widget.focusProxy()
            if widget is start or (usable and self.isAncestorOf(widget)):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(event.rect(), theme.tint("#03060d", 0.72))


def tell(owner: QWidget, title: str, text: str) -> Sheet:
    sheet = Sheet(owner, title, text)
    sheet.open(sheet.add_button(tr("OK"), kind=Kind.ACT))
    return sheet


def ask(
    owner: QWidget, title: str, text: str, verb: str, then: Callable[[], object], kind: Kind = Kind.DANGER
) -> Sheet:
    """Ask before doing something. The safe answer has the focus."""
    sheet = Sheet(owner, title, text)
    cancel = sheet.add_button(tr("Cancel"))
    sheet.add_button(verb, then, kind)
    sheet.open(cancel)
    return sheet


def offer_focus(widget: QWidget) -> None:
    """Give a widget the focus, unless someone is answering a sheet."""
    if not any(sheet.isVisible() for sheet in widget.window().findChildren(Sheet)):
        widget.setFocus()


class Toast(Panel):
    """Says why something was refused, or tells news, at the top of its parent, and goes away by itself."""

    def __init__(self, over: QWidget) -> None:
        super().__init__("bad")
        self.setParent(over)
        self._over = over
        self._label = Label(wrap=True)
        self._warning, self._news = sign(Icon.WARNING, theme.BAD), sign(Icon.INFO, theme.LAMP)
        row(self._warning, self._news, (self._label, 1), on=self, gap=10, pad=11)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, *, warning: bool = True) -> None:
        self.dress("bad" if warning else "raised")
        self._warning.setVisible(warning)
        self._news.setVisible(not warning)
        self._label.setText(text)
        width = min(self._label.fontMetrics().horizontalAdvance(text) + 60, self._over.width() - 32, 640)
        self.setGeometry((self._over.width() - width) // 2, 10, width, self.heightForWidth(width))
        self.show()
        self.raise_()
        self._timer.start(2500 + 45 * len(text))
        announce(self, text)
