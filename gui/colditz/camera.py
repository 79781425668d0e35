"""Which part of the map is in view, and the picture of the castle behind the pawns."""

from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QRegion

from gui.art.canvas import grown, saved
from gui.colditz.art.castle import PAINTED, Print, overview
from gui.colditz.art.country import DARKNESS
from gui.colditz.art.lattice import WORLD

CLOSEST = 72
"""Pixels to the cell."""
_UNDER_CONTROLS = QMarginsF(6, 34, 6, 46)
_ROUGH_SCALE = 16
_REST_MS = 90
_SLICE_SECONDS = 0.005
_SPARE = 0.15
"""How much more than the view is printed on each side, so that a short pan stays sharp."""


class Camera:
    """The map never drifts out of view, and lies on whole device pixels so that a print needs no scaling."""

    def __init__(self) -> None:
        self.view = QRectF(0, 0, 640, 480)
        self.density = 1.0
        self.scale = 1.0
        self.origin = QPointF()
        self.fit()

    @property
    def clear(self) -> QRectF:
        """The part of the view that no control covers."""
        return self.view.marginsRemoved(_UNDER_CONTROLS)

    @property
    def fitted_scale(self) -> float:
        return max(2.0, min(self.clear.width() / WORLD.width(), self.clear.height() / WORLD.height()))

    @property
    def seen(self) -> QRectF:
        return QRectF(self.to_map(QPointF()), self.view.size() / self.scale)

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
        self.scale = max(self.fitted_scale, min(scale, CLOSEST))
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

    def __init__(self, camera: Camera, parent: QObject) -> None:
        super().__init__(parent)
        self._camera = camera
        self._whole = self._part = overview(_ROUGH_SCALE)
        self._next: Print | None = None
        self._asked_for = QRectF()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def sharp(self) -> bool:
        return self._suits(self._whole) or self._suits(self._part)

    def paint(self, painter: QPainter) -> None:
        camera = self._camera
        left = QRegion(camera.view.toAlignedRect())
        with saved(painter):
            painter.setRenderHints(painter.renderHints(), False)
            for sheet in (self._whole,) if self._suits(self._whole) else (self._part, self._whole):
                part = sheet.area & camera.seen
                if not left.isEmpty() and not part.isEmpty():
                    painter.setClipRegion(left)
                    sheet.paint(painter, camera.on_screen(part), part)
                    left -= QRegion(grown(camera.on_screen(sheet.area), -1).toRect())
            painter.setClipRegion(left)
            painter.fillRect(camera.view, QColor(DARKNESS))
        if camera.seen != self._asked_for:
            self._asked_for, self._next = camera.seen, None
            self._timer.start(_REST_MS)

    def _suits(self, sheet: Print) -> bool:
        camera = self._camera
        same_scale = abs(sheet.scale - camera.scale * camera.density) < 1e-6
        return same_scale and grown(sheet.area, 1e-6).contains(camera.seen & PAINTED)

    def _work(self) -> None:
        camera = self._camera
        if self.sharp:
            return
        wanted = grown(camera.seen, camera.seen.width() * _SPARE) & PAINTED
        self._next = self._next or Print(wanted, camera.scale * camera.density)
        if not self._next.advance(_SLICE_SECONDS):
            self._timer.start(0)
            return
        self._part, self._next = self._next, None
        if camera.scale == camera.fitted_scale:
            self._whole = self._part
        self.sharpened.emit()
