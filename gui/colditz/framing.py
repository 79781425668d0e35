"""Keeps the action in view, and as large as it goes, until the player takes the camera over."""

from collections.abc import Iterable

from PySide6.QtCore import QEasingCurve, QObject, QPointF, QRectF, QVariantAnimation, Signal

from gui.colditz.art.lattice import WORLD, centre, extent
from gui.colditz.camera import Camera
from rules.colditz.castle import CASTLE
from rules.colditz.plan import Terrain

__all__ = ["WALLS", "Framing"]

_BOUNDARY = (Terrain.WALL, Terrain.WIRE, Terrain.GATE)
WALLS = extent((centre(cell) for terrain in _BOUNDARY for cell in CASTLE.cells(terrain)), 0.8)
_LARGE_ENOUGH = 28
"""Pixels to the cell. If the whole map fits at this size, it is shown whole."""
_GLIDE_MS = 300


class Framing(QObject):
    """Within a turn the view only widens, so that it does not pump in and out at every click."""

    moved = Signal()

    def __init__(self, camera: Camera, parent: QObject) -> None:
        super().__init__(parent)
        self.is_on = True
        self.magnification = 1.0
        self._camera = camera
        self._area = self._shown = WALLS
        self._glide = QVariantAnimation(self)
        self._glide.setDuration(_GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self._glide.valueChanged.connect(self._show)

    def release(self) -> None:
        self.is_on = False
        self._glide.stop()

    def include(self, points: Iterable[QPointF], *, afresh: bool = False, gently: bool = False) -> None:
        wanted = extent(inside, 0.8) & WORLD if (inside := list(points)) else WALLS
        if not afresh and self._camera.seen_clearly.contains(wanted):
            return
        area = (WALLS if afresh else self._area).united(wanted)
        if area == self._area:
            return
        self._area = area
        if not (self.is_on and gently):
            self.refit()
            return
        self._glide.stop()
        self._glide.blockSignals(True)
        self._glide.setKeyValues([(0.0, self._shown), (1.0, area)])
        self._glide.blockSignals(False)
        self._glide.start()

    def refit(self) -> None:
        self._glide.stop()
        self._show(self._area)

    def _show(self, area: QRectF) -> None:
        if self.is_on:
            self._shown = area
            self._camera.fit(
                WORLD if self._camera.fitted_scale >= _LARGE_ENOUGH * self.magnification else area
            )
            self.moved.emit()
