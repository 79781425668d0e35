"""The dial that shows how long a turn has taken, or with a turn timer how long it has left."""

import math
from time import monotonic

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import grown, painting, pen, write
from gui.widgets.tooltips import plain_tip
from present.screen import Clock
from present.words import tr, tr_count

__all__ = ["Dial"]

_SIZE = 44
_WARNING_SECONDS = 10
_LAST_MOMENT_SECONDS = 0.6


class Dial(QWidget):
    running_out = Signal()
    last_moment = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(_SIZE, _SIZE)
        self._clock: Clock | None = None
        self._warned = False
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)
        self.hide()

    @property
    def seconds(self) -> float:
        return self._clock.seconds(monotonic()) if self._clock else 0

    @property
    def _allowed(self) -> float | None:
        clock = self._clock
        return max(1, clock.deadline - clock.since) if clock and clock.deadline is not None else None

    @property
    def urgent(self) -> bool:
        is_running = self._clock is not None and self._clock.stopped_at is None
        return (
            is_running
            and self._allowed is not None
            and self.seconds <= min(_WARNING_SECONDS, self._allowed / 2)
        )

    def draw(self, clock: Clock | None) -> None:
        if clock == self._clock:
            return
        self._clock, self._warned = clock, False
        self.setVisible(clock is not None)
        if clock is None:
            self._timer.stop()
            return
        tip = (
            tr("When the time is up, the player’s machine moves.")
            if self._allowed
            else tr("This turn so far")
        )
        self.setToolTip(plain_tip(tip))
        self._timer.start()
        self.update()

    def _tick(self) -> None:
        count = self._count()
        text = tr_count("{count} second so far", "{count} seconds so far", count)
        if self._allowed:
            text = tr_count("{count} second left", "{count} seconds left", count)
        if (name := text.format(count=count)) != self.accessibleName() or self._allowed:
            self.setAccessibleName(name)
            self.update()
        if self.urgent and not self._warned:
            self._warned = True
            self.running_out.emit()
        if self.urgent and self.seconds < _LAST_MOMENT_SECONDS:
            self.last_moment.emit()

    def _count(self) -> int:
        return math.ceil(self.seconds) if self._allowed else int(self.seconds)

    def paintEvent(self, event: QPaintEvent) -> None:
        ring, count = grown(QRectF(0, 0, _SIZE, _SIZE), -3), self._count()
        colour = theme.BAD if self.urgent else theme.LAMP if self._allowed else theme.MIST
        share = min(1, self.seconds / self._allowed) if self._allowed else -(count % 60) / 60
        with painting(self) as painter:
            painter.scale(self.width() / _SIZE, self.height() / _SIZE)
            painter.setPen(pen(theme.RAISED, 4))
            painter.drawEllipse(ring)
            painter.setPen(pen(colour, 4))
            painter.drawArc(ring, 90 * 16, int(360 * 16 * share))
            text = str(count) if self._allowed and count < 100 else f"{count // 60}:{count % 60:02}"
            write(
                painter,
                grown(ring, -3),
                text,
                theme.BODY if len(text) < 4 else theme.SMALL,
                colour,
                bold=True,
            )
