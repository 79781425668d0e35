"""The lattice as geometry. Lengths are in cells: neighbouring centres lie 1 apart."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from present.colditz import layout
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.plan import Cell, Space, around
from rules.colditz.state import Place

_CLOCKWISE = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))

Ring = list[QPointF]


@cache
def centre(cell: Cell) -> QPointF:
    """The point is shared: never change it in place."""
    return QPointF(*layout.centre(cell))


def point(space: Space) -> QPointF:
    return centre(SPOTS[space].cell)


def middle(points: Collection[QPointF]) -> QPointF:
    return sum(points, QPointF()) / len(points)


@cache
def whereabouts(place: Place) -> QPointF | None:
    at = layout.whereabouts(place)
    return QPointF(*at) if at else None


def distance(a: QPointF, b: QPointF) -> float:
    return math.hypot(a.x() - b.x(), a.y() - b.y())


def extent(points: Iterable[QPointF], margin: float = 0) -> QRectF:
    return QPolygonF(list(points)).boundingRect().adjusted(-margin, -margin, margin, margin)


WORLD = extent(map(centre, CASTLE.terrain), layout.MARGIN)


def cell_at(at: QPointF) -> Cell:
    above = math.floor(at.y() / layout.ROW)
    nearest = ((2 * round(at.x() - y % 2 / 2) + y % 2, y) for y in (above, above + 1))
    return min(nearest, key=lambda cell: distance(centre(cell), at))


def clusters(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The groups of cells that touch."""
    left = set(cells)
    while left:
        group = [min(left)]
        left.remove(group[0])
        for cell in group:
            joined = [near for near in around(cell) if near in left]
            left.difference_update(joined)
            group += joined
        yield sorted(group)


def runs(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The unbroken stretches of each line, from the top down."""
    run: list[Cell] = []
    for x, y in sorted(cells, key=lambda cell: cell[::-1]):
        if run and run[-1] != (x - 2, y):
            yield run
            run = []
        run.append((x, y))
    if run:
        yield run


def rings(cells: Iterable[Cell], reach: float | Callable[[Cell], float] = 0.5) -> list[Ring]:
    """The outlines of some cells, clockwise, passing `reach` of the way to each neighbour outside.

    Joining those points, rather than the hexagons' corners, gives a line of cells a straight edge.
    """
    inside = set(cells)

    def beyond(cell: Cell, side: int) -> Cell:
        return cell[0] + _CLOCKWISE[side % 6][0], cell[1] + _CLOCKWISE[side % 6][1]

    edges = {(cell, side) for cell in inside for side in range(6) if beyond(cell, side) not in inside}
    found = []
    while edges:
        (cell, side), ring = min(edges), []
        while (cell, side) in edges:
            edges.remove((cell, side))
            outside = beyond(cell, side)
            share = reach(outside) if callable(reach) else reach
            ring.append(centre(cell) * (1 - share) + centre(outside) * share)
            ahead = beyond(cell, side + 1)
            cell, side = (ahead, (side - 1) % 6) if ahead in inside else (cell, (side + 1) % 6)
        found.append(_corners(ring))
    return found


def _corners(ring: Ring) -> Ring:
    ring = [here for before, here in pairwise([ring[-1], *ring]) if distance(before, here) > 1e-6]
    triples = zip([ring[-1], *ring], ring, [*ring[1:], ring[0]], strict=False)
    return [b for a, b, c in triples if distance(a, b) + distance(b, c) - distance(a, c) > 1e-6]


def polygon(*outlines: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath()
    for outline in outlines:
        path.addPolygon(QPolygonF(list(outline)))
        path.closeSubpath()
    return path


def curve(points: Sequence[QPointF], bend: float = 0.5) -> QPainterPath:
    """A line through the points, whose corners begin to turn `bend` before they come."""
    path = QPainterPath(points[0])
    for before, here, after in zip(points, points[1:], points[2:], strict=False):
        path.lineTo(here + (before - here) * min(0.5, bend / distance(before, here)))
        path.quadTo(here, here + (after - here) * min(0.5, bend / distance(after, here)))
    path.lineTo(points[-1])
    return path


def rounded(outlines: Iterable[Ring], bend: float = 0.7) -> QPainterPath:
    path = QPainterPath()
    for ring in outlines:
        start = (ring[0] + ring[-1]) / 2
        path.addPath(curve([start, *ring, start], bend))
        path.closeSubpath()
    return path


def hexagon(radius: float) -> Ring:
    angles = (math.radians(30 + 60 * corner) for corner in range(6))
    return [QPointF(math.cos(angle), math.sin(angle)) * radius for angle in angles]
