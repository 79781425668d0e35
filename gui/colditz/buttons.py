"""The buttons that float at the foot of the map: whatever can be done now, and the answers to a question."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QFocusEvent, QIcon, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import picture
from gui.colditz.art.emblems import paint_emblem
from gui.widgets.basic import Button, Kind
from gui.widgets.layout import discard
from present.colditz.emblems import Emblem
from present.screen import Offer, Tap, Tone
from rules.colditz.paths import Route

_GAP = 6
_HEIGHT = 38


@cache
def _icon(emblem: Emblem, colour: str) -> QIcon:
    made = QIcon()
    for density in (1, 2, 3):
        made.addPixmap(picture(QSize(18, 18), density, partial(paint_emblem, emblem=emblem, colour=colour)))
    return made


def adorn(button: Button, emblem: Emblem, colour: str = theme.PAPER) -> None:
    button.setIcon(_icon(emblem, colour))
    button.setText(button.text() and " " + button.text())


class RouteButton(Button):
    """Has its route shown on the map while it is pointed at or has the focus."""

    considered = Signal(object)
    route: Route | None = None

    def enterEvent(self, event: QEnterEvent) -> None:
        self.considered.emit(self.route)
        super().enterEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.considered.emit(None)
        super().leaveEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.considered.emit(self.route)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.considered.emit(None)
        super().focusOutEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click may have put this button where another was."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            event.ignore()  # Somebody who wants to peek must not answer by accident.
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class ChoiceButtons(QObject):
    """They have no panel of their own, so that the map between them can still be clicked."""

    chosen = Signal(object)
    """A tap."""
    considered = Signal(object)

    def __init__(self, over: QWidget, home: QWidget) -> None:
        super().__init__(over)
        self.buttons: list[RouteButton] = []
        self._over = over
        self._home = home
        self._shown: list[tuple[Offer, Route | None]] = []

    def present(self, offers: Sequence[Offer], routes: Mapping[Tap, Route | None]) -> None:
        if (shown := [(offer, routes.get(offer.tap)) for offer in offers]) == self._shown:
            return
        self._shown = shown
        for old in self.buttons:
            if old.hasFocus():
                self._home.setFocus()
            discard(old)
        self.buttons = [self._button(offer, route) for offer, route in shown]
        for before, button in zip([self._home, *self.buttons], self.buttons, strict=False):
            QWidget.setTabOrder(before, button)
        self.arrange()

    def arrange(self) -> None:
        """In centred lines, from the bottom up."""
        room = self._home.geometry().adjusted(_GAP, 0, -_GAP, -_GAP)
        lines, most = self._lines(room.width(), room.width()), max(1, room.height() // (_HEIGHT + _GAP))
        if len(lines) > most:  # In a small window they take the whole board, and then they shrink.
            room = self._over.rect().adjusted(_GAP, 0, -_GAP, -_GAP)
            lines = self._lines(room.width(), room.width() // ceil(len(self.buttons) / most) - _GAP)
        for index, line in enumerate(reversed(lines), 1):
            x = room.center().x() - sum(width + _GAP for _, width in line) // 2
            for button, width in line:
                button.setGeometry(QRect(x, room.bottom() - index * (_HEIGHT + _GAP) + _GAP, width, _HEIGHT))
                x += width + _GAP

    def _lines(self, length: int, widest: int) -> list[list[tuple[RouteButton, int]]]:
        lines: list[list[tuple[RouteButton, int]]] = [[]]
        for button in self.buttons:
            width = min(button.sizeHint().width() + 8, widest)
            if sum(taken + _GAP for _, taken in lines[-1]) + width > length:
                lines.append([])
            lines[-1].append((button, width))
        return lines

    def _button(self, offer: Offer, route: Route | None) -> RouteButton:
        urgent = offer.tone is Tone.ACT
        kind, ink = (Kind.ACT, theme.NIGHT) if urgent else (Kind.PLAIN, theme.PAPER)
        button = RouteButton(offer.label, lambda: self.chosen.emit(offer.tap), kind)
        button.route = route
        button.setStyleSheet(
            f"QPushButton:!focus {{ border-color: {theme.NIGHT if urgent else theme.DIM}; }}"
        )
        button.considered.connect(self.considered)
        if isinstance(offer.emblem, Emblem):
            adorn(button, offer.emblem, ink)
        button.setParent(self._over)
        button.show()
        return button
