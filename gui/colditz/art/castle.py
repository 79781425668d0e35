"""The whole map as one sketch, and prints of it in pixels."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from time import perf_counter

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gui.art.canvas import around, grown, painting
from gui.colditz.art import buildings, country, floors, signs
from gui.colditz.art.lattice import WORLD
from gui.colditz.art.sketch import Mark, Sketch

PAINTED = grown(WORLD, country.FRINGE - 1)
"""Beyond this there is only darkness."""


_LAYERS = (
    country.sketch_ground,
    floors.sketch_floors,
    floors.sketch_partitions,
    signs.sketch_markings,
    country.sketch_bridges,
    country.sketch_growth,
    buildings.sketch_wire,
    buildings.sketch_outbuildings,
    buildings.sketch_walls,
    floors.sketch_searchlights,
    signs.sketch_signs,
)


@cache
def _marks(layer: Callable[[Sketch], None]) -> tuple[Mark, ...]:
    sketch = Sketch()
    layer(sketch)
    return tuple(sketch.marks)


class Print:
    """A part of the map at `scale` pixels to the cell, which can be painted a few milliseconds at a time."""

    def __init__(self, wanted: QRectF, scale: float) -> None:
        self.scale = scale
        self.pixels: QRect = QRectF(wanted.topLeft() * scale, wanted.size() * scale).toAlignedRect()
        self.area = QRectF(self.pixels.topLeft().toPointF() / scale, self.pixels.size().toSizeF() / scale)
        self.image = QImage(self.pixels.size(), QImage.Format.Format_RGB32)
        self.image.fill(QColor(country.DARKNESS))
        self._left = (
            mark for layer in _LAYERS for mark in _marks(layer) if mark.bounds.intersects(self.area)
        )

    def advance(self, seconds: float = math.inf) -> bool:
        """Paint for about this long. True once the print is finished."""
        deadline = perf_counter() + seconds
        with painting(self.image) as painter:
            painter.translate(-self.pixels.topLeft())
            painter.scale(self.scale, self.scale)
            for mark in self._left:
                mark.paint(painter)
                if perf_counter() > deadline:
                    return False
        return True

    def paint(self, painter: QPainter, target: QRectF, part: QRectF) -> None:
        """Stretch a part, given in cells, over `target`."""
        source = QRectF((part.topLeft() - self.area.topLeft()) * self.scale, part.size() * self.scale)
        painter.drawImage(target, self.image, source)


@lru_cache(maxsize=2)
def overview(scale: float) -> Print:
    """The whole map, shared between tables. It may not be finished yet."""
    return Print(PAINTED, scale)


@lru_cache(maxsize=32)
def _excerpt(x: float, y: float, width: float, height: float, scale: float) -> Print:
    excerpt = Print(QRectF(x, y, width, height), scale)
    excerpt.advance()
    return excerpt


def paint_excerpt(painter: QPainter, rect: QRectF, at: QPointF, cells_high: float) -> None:
    """A piece of the map around a point."""
    part = around(at, cells_high * rect.width() / rect.height(), cells_high)
    scale = rect.height() / cells_high * painter.device().devicePixelRatioF()
    _excerpt(part.x(), part.y(), part.width(), part.height(), scale).paint(painter, rect, part)
