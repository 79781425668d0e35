"""The bubble in which first-game tips point at the thing they explain."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import around, box, grown, painting
from gui.board import Tip
from gui.settings import Settings
from gui.widgets.basic import Button, Kind, Label
from gui.widgets.layout import column, row
from present.words import tr

_WIDTH = 370
_BEAK = 11
_READING_MS = 6000


class TipBubble(QWidget):
    """Shows each tip once."""

    dismissed = Signal()

    def __init__(self, over: QWidget, settings: Settings) -> None:
        super().__init__(over)
        self._over = over
        self._settings = settings
        self.tip: Tip | None = None
        self._reading = QTimer(self, singleShot=True, interval=_READING_MS)
        self._reading.timeout.connect(self.dismiss)
        self._text = Label(size=13, colour=theme.INK, wrap=True)
        enough = Button(tr("No more tips"), self._switch_off, Kind.CHIP)
        buttons = row(None, enough, Button(tr("Got it"), self.dismiss, Kind.CHIP), gap=4)
        column(self._text, buttons, on=self, gap=6).setContentsMargins(
            _BEAK + 12, _BEAK + 8, _BEAK + 9, _BEAK + 8
        )
        self.hide()

    def offer(self, tips: Sequence[Tip]) -> None:
        """Show the first of these that is new. Their targets are in the parent's coordinates."""
        settings = self._settings
        if self.tip and not self.tip.fleeting and all(tip.key != self.tip.key for tip in tips):
            settings.seen_tips |= {self.tip.key}
        before = self.tip.key if self.tip else None
        self.tip = next((tip for tip in tips if settings.tips and tip.key not in settings.seen_tips), None)
        if not (self.tip and self.tip.fleeting):
            self._reading.stop()
        elif self.tip.key != before:
            self._reading.start()
        if self.tip:
            self._text.setText(self.tip.text)
            self._point_at(self.tip)
        self.setVisible(self.tip is not None)

    def dismiss(self) -> None:
        if self.tip:
            self._settings.seen_tips |= {self.tip.key}
            self.dismissed.emit()

    def _switch_off(self) -> None:
        self._settings.tips = False
        self.dismissed.emit()

    def _point_at(self, tip: Tip) -> None:
        target, room, height = tip.target, self._over.rect(), self.heightForWidth(_WIDTH)
        if tip.beside:
            left = target.left() - _WIDTH if target.left() > _WIDTH + room.width() // 12 else target.right()
            top = target.center().y() - height // 2
        else:
            left = target.center().x() - _WIDTH // 2
            top = target.top() - height if target.top() - height > 40 else target.bottom()
        left, top = max(0, min(left, room.width() - _WIDTH)), max(0, min(top, room.height() - height))
        self.setGeometry(left, top, _WIDTH, height)
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.tip:
            return
        body = grown(QRectF(self.rect()), -_BEAK)
        aim = self.tip.target.center() - self.pos()
        # The beak is a square on its corner, set in the edge that faces the target.
        x = max(body.left() + 24, min(aim.x(), body.right() - 24))
        y = body.bottom() if aim.y() > body.center().y() else body.top()
        if self.tip.beside:
            x, y = body.right() if aim.x() > body.center().x() else body.left(), body.center().y()
        with painting(self) as painter:
            box(painter, grown(body, 2).translated(0, 3), theme.tint("black", 0.4), 12)
            box(painter, body, theme.PARCHMENT, 10)
            painter.translate(x, y)
            painter.rotate(45)
            box(painter, around(QPointF(), _BEAK * 1.4), theme.PARCHMENT, 2)
