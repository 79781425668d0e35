"""Which part of the map is in view, and the picture of the castle behind the pawns."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QRegion

from gui.art.canvas import grown, saved
from gui.colditz.art.castle import PAINTED, Print, overview
from gui.colditz.art.country import DARKNESS
from gui.colditz.art.lattice import WORLD

CLOSEST = 72
"""Pixels to the cell."""
_UNDER_CONTROLS = QMarginsF(42, 0, 0, 44)
_REST_MS = 90
_SLICE_SECONDS = 0.005
_SPARE = 0.15
"""How much more than the view is printed on each side, so that a short pan stays sharp."""


class Camera:
    """The map never drifts out of view, and lies on whole device pixels so that a print needs no scaling."""

    def __init__(self) -> None:
        self.view = QRectF(0, 0, 640, 480)
        self.margins = _UNDER_CONTROLS
        self.density = 1.0
        self.scale = 1.0
        self.origin = QPointF()
        self.fit()

    @property
    def clear(self) -> QRectF:
        """The part of the view that no control covers."""
        return self.view.marginsRemoved(self.margins)

    @property
    def fitted_scale(self) -> float:
        return max(2.0, min(self.clear.width() / WORLD.width(), self.clear.height() / WORLD.height()))

    @property
    def seen(self) -> QRectF:
        return QRectF(self.to_map(QPointF()), self.view.size() / self.scale)

    @property
    def seen_clearly(self) -> QRectF:
        return QRectF(self.to_map(self.clear.topLeft()), self.clear.size() / self.scale)

    def to_screen(self, at: QPointF) -> QPointF:
        return at * self.scale + self.origin

    def to_map(self, at: QPointF) -> QPointF:
        return (at - self.origin) / self.scale

    def on_screen(self, area: QRectF) -> QRectF:
        return QRectF(self.to_screen(area.topLeft()), area.size() * self.scale)

    def resize(self, size: QSizeF, density: float) -> None:
        zoom, focus = self.scale / self.fitted_scale, self.to_map(self.clear.center())
        self.view, self.density = QRectF(QPointF(), size), density
        self._aim(self.fitted_scale * zoom, focus, self.clear.center())

    def fit(self, area: QRectF = WORLD) -> None:
        scale = min(self.clear.width() / area.width(), self.clear.height() / area.height())
        self._aim(scale, area.center(), self.clear.center())

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = self.clear.center() if about is None else about
        self._aim(self.scale * factor, self.to_map(about), about)

    def pan(self, by: QPointF) -> None:
        self._aim(self.scale, QPointF(), self.origin + by)

    def reveal(self, area: QRectF) -> None:
        """Pan no further than it takes, and zoom out only if that is not enough."""
        shown, clear = self.on_screen(area), self.clear
        if shown.width() > clear.width() or shown.height() > clear.height():
            self.fit(area)
            return
        x = max(0, clear.left() - shown.left()) - max(0, shown.right() - clear.right())
        y = max(0, clear.top() - shown.top()) - max(0, shown.bottom() - clear.bottom())
        self.pan(QPointF(x, y))

    def _aim(self, scale: float, focus: QPointF, at: QPointF) -> None:
        self.scale = max(self.fitted_scale, min(scale, max(CLOSEST, 2 * self.fitted_scale)))
        self.origin = at - focus * self.scale
        shown, clear = self.on_screen(WORLD), self.clear
        x = self.origin.x() + _correction(shown.left(), shown.right(), clear.left(), clear.right())
        y = self.origin.y() + _correction(shown.top(), shown.bottom(), clear.top(), clear.bottom())
        self.origin = QPointF(round(x * self.density), round(y * self.density)) / self.density


def _correction(start: float, end: float, low: float, high: float) -> float:
    """How far a stretch must move to cover another, or to lie in its middle if it is too short."""
    if end - start <= high - low:
        return (low + high - start - end) / 2
    return min(0, low - start) + max(0, high - end)


class Backdrop(QObject):
    """While the camera moves, older prints are stretched. When it rests, a sharp one is made in slices."""

    sharpened = Signal()

    def __init__(self, camera: Camera, parent: QObject, chores: Callable[[], Iterator[object]]) -> None:
        """`chores` does, a slice at a time, what else a sharp picture needs."""
        super().__init__(parent)
        self._camera = camera
        self._prints: tuple[Print, ...] = ()
        """The latest close-up, if there is one, and then the whole map."""
        self._next: Print | None = None
        self._asked_for = QRectF()
        self._begin_chores = chores
        self._chores: Iterator[object] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def sharp(self) -> bool:
        return any(map(self._suits, self._prints))

    @property
    def stretched(self) -> bool:
        """Whether no print has the camera's scale yet."""
        return not any(map(self._has_scale, self._prints))

    def warm_up(self) -> Iterator[None]:
        whole = self._overview()
        while not whole.advance(4 * _SLICE_SECONDS):
            yield
        self._prints = (whole,)

    def paint(self, painter: QPainter) -> None:
        camera = self._camera
        if not self._prints:
            list(self.warm_up())
        # At a fractional density, the last device pixel lies partly beyond the view.
        view, seen = grown(camera.view, 1), grown(camera.seen, 4 / camera.scale)
        left = QRegion(view.toAlignedRect())
        with saved(painter):
            painter.setRenderHints(painter.renderHints(), False)
            for sheet in sorted(self._prints, key=lambda sheet: not self._suits(sheet)):
                part = sheet.area & seen
                if not left.isEmpty() and not part.isEmpty():
                    painter.setClipRegion(left)
                    sheet.paint(painter, camera.on_screen(part), part)
                    left -= QRegion(grown(camera.on_screen(sheet.area), -1).toRect())
            painter.setClipRegion(left)
            painter.fillRect(view, QColor(DARKNESS))
        if camera.seen != self._asked_for:
            self._asked_for, self._next = camera.seen, None
            self._chores = self._begin_chores()
            self._timer.start(_REST_MS)

    def _has_scale(self, sheet: Print) -> bool:
        return abs(sheet.scale - self._camera.scale * self._camera.density) < 1e-6

    def _suits(self, sheet: Print) -> bool:
        return self._has_scale(sheet) and grown(sheet.area, 1e-6).contains(self._camera.seen & PAINTED)

    def _overview(self) -> Print:
        return overview(self._camera.fitted_scale * self._camera.density)

    def _work(self) -> None:
        camera = self._camera
        if self.sharp:
            return
        for _ in self._chores:
            self._timer.start(0)
            return
        fitted = camera.scale == camera.fitted_scale
        wanted = grown(camera.seen, camera.seen.width() * _SPARE) & PAINTED
        self._next = self._next or (
            self._overview() if fitted else Print(wanted, camera.scale * camera.density)
        )
        if not self._next.advance(_SLICE_SECONDS):
            self._timer.start(0)
            return
        self._prints = (self._next,) if fitted else (self._next, self._prints[-1])
        self._next = None
        self.sharpened.emit()
