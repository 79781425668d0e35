"""The curtain that falls between the turns of people who share a machine."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import box, fade, glow
from gui.art.pieces import paint_badge
from gui.widgets.basic import Button, Kind, Label, Panel, Picture
from gui.widgets.layout import column, row
from gui.widgets.sheet import Overlay, offer_focus
from present.screen import SeatStatus
from present.words import tr


def _paint_bars(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, theme.INK, theme.RADIUS)
    glow(painter, rect.center(), rect.height() * 0.75, theme.LAMP, 0.3)
    count = max(2, int(rect.width() / 62))
    for index in range(count):
        x = rect.width() * (index + 0.5) / count - 8
        steel = fade(QPointF(x, 0), QPointF(x + 16, 0), "#1b2538", "#6c7c99", "#39465f", "#131b2b")
        box(painter, QRectF(x, 0, 16, rect.height()), steel)
    for share in (0.13, 0.85):
        y = rect.height() * share
        box(
            painter,
            QRectF(0, y, rect.width(), 20),
            fade(QPointF(0, y), QPointF(0, y + 20), "#5a6985", "#1b2538"),
        )


class _Ready(Button):
    """Deaf to Space, with which the last player may still be peeking, and to any key that is held down."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space and not event.isAutoRepeat():
            super().keyPressEvent(event)


class Curtain(Overlay):
    lifted = Signal()

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._badge = Picture(lambda painter, rect: None, 56, 56)
        self._title = Label(size=26, colour=theme.LAMP, display=True, wrap=True, centred=True)
        self._ready = _Ready(tr("I am ready"), self.lifted.emit, Kind.ACT)
        advice = Label(tr("Everyone else, look away."), colour=theme.MIST, wrap=True, centred=True)
        card, bars = Panel("sheet"), Picture(_paint_bars)
        card.setFixedWidth(440)
        column(row(None, self._badge, None), self._title, advice, 6, self._ready, on=card, pad=28)
        column(None, row(None, card, None), None, on=bars)
        column(bars, on=self)

    def fall(self, seat: SeatStatus) -> None:
        self._badge.redraw(lambda painter, rect: paint_badge(painter, rect, seat.badge))
        self._title.setText(tr("Pass the machine to {name}").format(name=seat.name))
        if self.isHidden():
            self.show()
            self.raise_()
            offer_focus(self._ready)
