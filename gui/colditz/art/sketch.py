"""A drawing kept as a list of small marks, so that any part can be printed at any scale, a bit at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QPainter, QPainterPath, QPen

from gui.art.canvas import Colour, around, glow, grown, saved
from gui.colditz.art.lattice import polygon

_PATCH = 7
"""Small shapes are merged into one path for each square of this many cells."""


class Mark(NamedTuple):
    bounds: QRectF
    paint: Callable[[QPainter], object]


def oval(centre: QPointF, width: float, height: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(around(centre, width, height))
    return path


def slab(rect: QRectF, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def line(*points: QPointF) -> QPainterPath:
    path = QPainterPath(points[0])
    for each in points[1:]:
        path.lineTo(each)
    return path


def shape(origin: QPointF, *corners: tuple[float, float], size: float = 1) -> QPainterPath:
    return polygon([origin + QPointF(x * size, y * size) for x, y in corners])


def dashes(colour: Colour, width: float, on: float, off: float) -> QPen:
    """A pen with square dashes, whose lengths are in cells."""
    dashed = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap, j=Qt.PenJoinStyle.MiterJoin)
    dashed.setDashPattern([on / width, off / width])
    return dashed


class Sketch:
    def __init__(self) -> None:
        self.marks: list[Mark] = []

    def add(self, bounds: QRectF, paint: Callable[[QPainter], object]) -> None:
        self.marks.append(Mark(bounds, paint))

    def draw(
        self, path: QPainterPath, ink: Colour | QGradient | QPen, within: QPainterPath | None = None
    ) -> None:
        """Stroke the path with a pen, or fill it with anything else."""
        tool = ink if isinstance(ink, QPen) else QBrush(QColor(ink) if isinstance(ink, str) else ink)
        bounds = grown(path.controlPointRect(), tool.widthF() if isinstance(tool, QPen) else 0.01)
        self.add(bounds, partial(_draw, path, tool, within))

    def scatter(self, paths: Iterable[QPainterPath], *inks: Colour | QPen) -> None:
        """Many small shapes, each drawn with all the inks in turn."""
        patches: dict[tuple[float, float], QPainterPath] = defaultdict(QPainterPath)
        for path in paths:
            at = path.currentPosition()
            patches[at.x() // _PATCH, at.y() // _PATCH].addPath(path)
        for ink in inks:
            for patch in patches.values():
                patch.setFillRule(Qt.FillRule.WindingFill)
                self.draw(patch, ink)

    def light(self, centre: QPointF, radius: float, colour: Colour, opacity: float) -> None:
        self.add(around(centre, 2 * radius), lambda painter: glow(painter, centre, radius, colour, opacity))


def _draw(path: QPainterPath, tool: QPen | QBrush, within: QPainterPath | None, painter: QPainter) -> None:
    if within is not None:
        with saved(painter):
            painter.setClipPath(within, Qt.ClipOperation.IntersectClip)
            _draw(path, tool, None, painter)
    elif isinstance(tool, QPen):
        painter.strokePath(path, tool)
    else:
        painter.fillPath(path, tool)
