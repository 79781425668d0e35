"""The two cards between which the prisoner chooses on the exit."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from gui import theme
from gui.art.canvas import around, box, fade, glow, grown, painting, pen, saved, write
from gui.art.lettering import write_wrapped
from gui.left_behind.drama import paint_friends, paint_rays
from gui.left_behind.figures import Mood, paint_prisoner
from gui.left_behind.marks import ALARM
from gui.widgets.basic import Button

_WIDTH = 184


class ChoiceCard(Button):
    """`daring` marks the call, in the colours of the alarm."""

    def __init__(
        self, title: str, stakes: str, key: str, then: Callable[[], object], *, daring: bool
    ) -> None:
        super().__init__(title, then)
        self.setAccessibleDescription(stakes)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self._key = key
        self._daring = daring
        self._chosen = self._hinted = False

    def mark(self, *, chosen: bool, hinted: bool) -> None:
        self._chosen, self._hinted = chosen, hinted
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self.width() / _WIDTH
        rect = grown(QRectF(0, 0, _WIDTH, self.height() / scale), -2)
        lit = self._chosen or (self.isEnabled() and (self.underMouse() or self.hasFocus()))
        with painting(self) as painter:
            painter.scale(scale, scale)
            painter.setOpacity(1 if self.isEnabled() or self._chosen else 0.3)
            top = "#6d1c2b" if self._daring else "#1b5546"
            box(painter, rect, fade(rect.topLeft(), rect.bottomLeft(), top, theme.INK), theme.RADIUS)
            self._paint_picture(painter, rect, lit)
            words = QRectF(rect.left() + 10, rect.top() + 92, rect.width() - 20, 52 if self._daring else 30)
            colour = theme.LAMP if self._daring else theme.GOOD
            write_wrapped(painter, words, self.accessibleName(), 19, colour, display=True)
            rest = QRectF(words.bottomLeft(), rect.bottomRight() - QPointF(10, 8))
            write_wrapped(painter, rest, self.accessibleDescription(), 13, theme.PAPER)
            key = around(rect.topLeft() + QPointF(20, 20), 22)
            box(painter, key, theme.tint(theme.NIGHT, 0.6), 5, pen(theme.MIST))
            write(painter, key, self._key, 12, bold=True)
            edge = theme.LAMP if self.hasFocus() or self._chosen else theme.ACT
            box(painter, rect, None, theme.RADIUS, pen(edge, 4 if lit or self._hinted else 1.5))

    def _paint_picture(self, painter: QPainter, rect: QRectF, lit: bool) -> None:
        with saved(painter):
            painter.setClipRect(grown(rect, -3))
            painter.translate(rect.center().x(), rect.top() + 56)
            paint_rays(painter, QPointF(), 120 if lit else 84, ALARM if self._daring else theme.GOOD, 10, 8)
            glow(painter, QPointF(), 60, theme.LAMP, 0.35)
            if self._daring:
                painter.scale(0.52, 0.52)
                paint_friends(painter, QPointF(0, 6))
            else:
                paint_prisoner(painter, QPointF(0, -4), 0.76, Mood.GLAD)
