"""Plays a board's animations one after another, at the player's pace, and sleeps in between."""

from collections import deque
from collections.abc import Iterable
from math import isinf
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from present.scene import Beat, Noise

__all__ = ["Beat", "Timeline", "span"]


class Timeline(QObject):
    ticked = Signal()
    moved_on = Signal()
    """`current` is another beat now, or None."""
    finished = Signal()
    """The last beat ran to its end."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 1.0
        self.progress = 0.0
        """How far the current beat has come, from 0 to 1."""
        self._beats: deque[Beat] = deque()
        self._last_tick = 0.0
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return bool(self._beats)

    @property
    def current(self) -> object:
        return self._beats[0].what if self._beats else None

    @property
    def noise(self) -> Noise | None:
        return self._beats[0].noise if self._beats else None

    @property
    def upcoming(self) -> tuple[object, ...]:
        """What is still to be shown after the current beat."""
        return tuple(beat.what for beat in self._beats)[1:]

    def play(self, beats: Iterable[Beat] = ()) -> None:
        """Drop whatever is playing, and start on these."""
        self._beats = deque(() if isinf(self.speed) else beats)
        self.progress, self._last_tick = 0.0, monotonic()
        if self._beats:
            self._timer.start()
        else:
            self._timer.stop()
        self.moved_on.emit()

    def _tick(self) -> None:
        now = monotonic()
        self.progress += max(now - self._last_tick, 1e-6) * self.speed / max(self._beats[0].seconds, 1e-6)
        self._last_tick = now
        if self.progress < 1:
            if self.current is not None:
                self.ticked.emit()
            return
        self._beats.popleft()
        self.progress = 0.0
        if not self._beats:
            self._timer.stop()
        self.moved_on.emit()
        if not self._beats:
            self.finished.emit()


def span(progress: float, start: float = 0, end: float = 1) -> float:
    """How far `progress` has come between two marks, eased in and out, from 0 to 1."""
    share = min(1.0, max(0.0, (progress - start) / (end - start)))
    return share * share * (3 - 2 * share)
