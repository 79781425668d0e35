"""What people say, floating across the stage."""

from PySide6.QtCore import QPoint, QPointF, QPropertyAnimation, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, write
from gui.art.pieces import paint_badge
from gui.stage.units import scale_of
from gui.widgets.basic import Picture
from p2p.updates import Chat
from present.words import isolated

__all__ = ["Taunt", "float_by"]

_MOST = 4
_HEIGHT, _WIDEST = 84, 760
_MILLISECONDS = 7000


class Taunt(Picture):
    def __init__(self, stage: QWidget, chat: Chat, lane: int) -> None:
        self._chat, self._scale = chat, scale_of(stage.size())
        self.lane = lane
        words = QFontMetricsF(theme.font(32, bold=True)).horizontalAdvance(chat.text)
        size = QSize(round(min(_WIDEST, max(words, 170) + 90)), _HEIGHT) * self._scale
        super().__init__(self._paint_bubble, size.width(), size.height())
        self.setParent(stage)
        self.setAccessibleName(f"{chat.name}: {chat.text}")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        top = stage.height() - round((lane + 1) * (_HEIGHT + 14) * self._scale)
        drift = QPropertyAnimation(self, b"pos", self)
        drift.setDuration(_MILLISECONDS)
        drift.setStartValue(QPoint(stage.width(), top))
        drift.setEndValue(QPoint(-size.width(), top))
        drift.finished.connect(self.deleteLater)
        drift.start()
        self.show()

    def _paint_bubble(self, painter: QPainter, rect: QRectF) -> None:
        painter.scale(self._scale, self._scale)
        whole, chat = QRectF(0, 0, rect.width() / self._scale, _HEIGHT), self._chat
        box(painter, whole, theme.PARCHMENT, 24)
        if chat.badge is not None:
            paint_badge(painter, around(QPointF(34, _HEIGHT / 2), 36), chat.badge)
        words = QRectF(64, 6, whole.width() - 80, 26)
        write(painter, words, isolated(chat.name), 20, theme.LINE, align=LEFT)
        write(
            painter, words.adjusted(0, 24, 0, 44), isolated(chat.text), 32, theme.INK, align=LEFT, bold=True
        )


def float_by(stage: QWidget, chat: Chat) -> None:
    """In a free lane. A flood of chat must not bury the board."""
    taken = {taunt.lane for taunt in stage.findChildren(Taunt)}
    if (lane := next((lane for lane in range(_MOST) if lane not in taken), None)) is not None:
        Taunt(stage, chat, lane)
