"""What is built: walls with their battlements, towers, roofs, cells, the wire and the staff car."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from gui import theme
from gui.art.canvas import around, fade, grown, pen
from gui.colditz.art.lattice import centre, clusters, extent, polygon, rings, runs
from gui.colditz.art.sketch import Sketch, dashes, line, oval, shape, slab
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.plan import Cell, Terrain, Zone, apart
from rules.colditz.plan import around as neighbours

_SHADOW = theme.tint("#02050c", 0.42)
_MORTAR = "#141b2c"
_FACE = "#39445f"
_COPING = "#a3aec6"
_WALK = "#6f7b98"
_WINDOW = "#ffd27a"
_FOOT, _TOP = 0.17, -0.19
"""How far a wall's foot and top are drawn from its plan, which makes it stand up."""


def sketch_walls(sketch: Sketch) -> None:
    cells = CASTLE.cells(Terrain.WALL) + CASTLE.cells(Terrain.TOWER)
    for group in clusters(cells):
        plan = polygon(*rings(group, 0.4))
        for spread in (0.3, 0.16):
            sketch.draw(plan.translated(spread, _FOOT + spread), theme.tint("#02050c", 0.24))
    for group in clusters(cells):
        _wall(sketch, group)
    for cell in _corners():
        _turret(sketch, centre(cell))
    for cell in CASTLE.cells(Terrain.TOWER):
        _tower(sketch, centre(cell))


def _wall(sketch: Sketch, cells: list[Cell]) -> None:
    outlines = rings(cells, 0.4)
    foot, top = QPointF(0, _FOOT), QPointF(0, _TOP)
    # Outlines run clockwise, so the stretches that run leftwards face the viewer.
    fronts = [(a, b) for ring in outlines for a, b in pairwise([*ring, ring[0]]) if b.x() < a.x()]
    for slope, colour in ((-1, "#252e46"), (0, _FACE), (1, "#4a5675")):
        facing = [(a, b) for a, b in fronts if _sign(a.y() - b.y()) == slope]
        sketch.scatter((polygon([a + top, b + top, b + foot, a + foot]) for a, b in facing), colour)
    courses = (line(a + QPointF(0, y), b + QPointF(0, y)) for a, b in fronts for y in (-0.07, 0.05))
    sketch.scatter(courses, dashes(theme.tint(_MORTAR, 0.55), 0.02, 0.31, 0.05))
    sketch.scatter((line(a + foot, b + foot) for a, b in fronts), pen(_MORTAR, 0.05))
    crown = polygon(*outlines).translated(top)
    sketch.draw(crown, pen(_MORTAR, 0.07))
    sketch.draw(crown, _WALK)
    joints = (
        line(centre(cell) + top + QPointF(x, y), centre(cell) + top + QPointF(x + 0.2, y))
        for cell in cells
        for x, y in ((-0.24, -0.06), (0.04, 0.08))
    )
    sketch.scatter(joints, pen(theme.tint(_MORTAR, 0.3), 0.03))
    parapet = polygon(*rings(cells, 0.32)).translated(top)
    sketch.draw(parapet, pen("#4e5977", 0.14))
    sketch.draw(parapet.translated(0, 0.04), dashes("#2b344d", 0.15, 0.24, 0.15))
    sketch.draw(parapet.translated(0, -0.03), dashes(_COPING, 0.15, 0.24, 0.15))
    for cell in filter(_has_window, cells):
        at = centre(cell) + QPointF(0, 0.35)
        sketch.light(at + QPointF(0, 0.2), 0.75, _WINDOW, 0.3)
        sketch.draw(slab(around(at, 0.15, 0.22), 0.05), _WINDOW)


def _sign(value: float) -> int:
    return (value > 1e-6) - (value < -1e-6)


def _has_window(cell: Cell) -> bool:
    """A wall with a room behind it, and open ground in front."""
    x, y = cell
    behind = any(CASTLE.terrain.get((x + side, y - 1)) is Terrain.ROOM for side in (-1, 1))
    return behind and all((x + side, y + 1) in CASTLE.space_at for side in (-1, 1))


def _corners() -> list[Cell]:
    """Where a wall bends, well away from the inner courtyard, towers, doors, drops and each other."""
    taken = [*CASTLE.cells(Terrain.TOWER), *(SPOTS[crossing.inside].cell for crossing in CASTLE.crossings)]
    corners: list[Cell] = []
    for cell in CASTLE.cells(Terrain.WALL):
        walls = [near for near in neighbours(cell) if CASTLE.terrain.get(near) is Terrain.WALL]
        spots = [SPOTS[CASTLE.space_at[near]] for near in neighbours(cell) if near in CASTLE.space_at]
        bends = len(walls) == 2 and centre(walls[0]) + centre(walls[1]) != centre(cell) * 2
        clear = all(spot.zone is not Zone.INNER or spot.terrain is Terrain.ROOM for spot in spots)
        alone = all(apart(cell, other) > 2 for other in taken) and all(apart(cell, c) > 4 for c in corners)
        if bends and clear and alone:
            corners.append(cell)
    return corners


def _drum(sketch: Sketch, at: QPointF, radius: float, top: float) -> None:
    sketch.draw(oval(at + QPointF(0.3, 0.42), 2.2 * radius, 1.6 * radius), _SHADOW)
    body = oval(at + QPointF(0, 0.2), 2 * radius, 1.4 * radius)
    body = body.united(slab(QRectF(at.x() - radius, at.y() + top, 2 * radius, 0.2 - top)))
    sketch.draw(body, pen(_MORTAR, 0.07))
    sketch.draw(body, fade(at - QPointF(radius, 0), at + QPointF(radius, 0), "#6d7a9a", "#4a5675", "#222a41"))
    for y in (0.08, -0.06, -0.2):
        course = oval(at + QPointF(0, y), 2 * radius, 1.4 * radius)
        sketch.draw(course, dashes(theme.tint(_MORTAR, 0.45), 0.02, 0.26, 0.05))


def _turret(sketch: Sketch, at: QPointF) -> None:
    _drum(sketch, at, 0.56, -0.3)
    top = at + QPointF(0, -0.3)
    sketch.draw(oval(top, 1.16, 0.88), pen(_MORTAR, 0.07))
    sketch.draw(oval(top, 1.16, 0.88), "#4e5977")
    sketch.draw(oval(top + QPointF(0, 0.02), 0.78, 0.54), _WALK)
    sketch.draw(oval(top - QPointF(0, 0.03), 0.98, 0.72), dashes(_COPING, 0.17, 0.21, 0.125))


def _tower(sketch: Sketch, at: QPointF) -> None:
    _drum(sketch, at, 0.58, -0.4)
    window = at + QPointF(-0.08, 0.32)
    sketch.light(window, 0.8, _WINDOW, 0.4)
    sketch.draw(slab(around(window, 0.16, 0.28), 0.07), _WINDOW)
    eaves, tip = at + QPointF(0, -0.34), at + QPointF(0, -1.42)
    roof = QPainterPath(tip)
    roof.quadTo(eaves + QPointF(-0.25, -0.4), eaves + QPointF(-0.72, 0))
    roof.cubicTo(eaves + QPointF(-0.6, 0.52), eaves + QPointF(0.6, 0.52), eaves + QPointF(0.72, 0))
    roof.quadTo(eaves + QPointF(0.25, -0.4), tip)
    sketch.draw(roof, pen(_MORTAR, 0.08))
    sketch.draw(roof, fade(eaves - QPointF(0.6, 0), eaves + QPointF(0.7, 0), "#c47a62", "#8e4a41", "#48252c"))
    ribs = (line(tip, eaves + QPointF(x, 0.38 - x * x * 0.6)) for x in (-0.42, -0.15, 0.15, 0.42))
    sketch.scatter(ribs, pen(theme.tint(_MORTAR, 0.3), 0.025))
    sketch.draw(oval(tip, 0.13), theme.LAMP)


def sketch_house(sketch: Sketch, run: Sequence[Cell], roof: QColor, chance: Random, inset: float = 0) -> None:
    """A house with a hipped roof, on a line of cells."""
    plot = extent(map(centre, run), 0.48 - inset)
    left, right, y = plot.left(), plot.right(), plot.center().y() + chance.uniform(-inset, inset)
    front = QRectF(left + 0.05, y, plot.width() - 0.1, 0.42)
    sketch.draw(slab(QRectF(left + 0.15, y - 0.3, plot.width() + 0.05, 0.88), 0.1), _SHADOW)
    sketch.draw(slab(front), "#4b516a")
    count = round(front.width() / 0.36)
    for index in range(count):
        window = QPointF(front.left() + front.width() * (index + 0.5) / count, y + 0.26)
        sketch.draw(slab(around(window, 0.13, 0.16)), _WINDOW if chance.random() < 0.6 else _MORTAR)
    ridge = (QPointF(left + 0.2, y - 0.36), QPointF(right - 0.2, y - 0.36))
    whole = QRectF(left, y - 0.54, plot.width(), 0.64)
    sketch.draw(slab(grown(whole, 0.03), 0.04), _MORTAR)
    sketch.draw(slab(whole), roof.darker(150))
    sketch.draw(polygon([whole.topLeft(), ridge[0], whole.bottomLeft()]), roof.lighter(135))
    sketch.draw(polygon([*ridge, whole.bottomRight(), whole.bottomLeft()]), roof)
    tiles = (line(QPointF(left + 0.15, y + down), QPointF(right - 0.15, y + down)) for down in (-0.2, -0.05))
    sketch.scatter(tiles, dashes(roof.darker(140), 0.03, 0.12, 0.04))
    sketch.draw(line(*ridge), pen(roof.lighter(165), 0.04))
    sketch.draw(slab(around(ridge[1] + QPointF(-0.12, -0.1), 0.13, 0.24)), "#8a8fa6")


def sketch_outbuildings(sketch: Sketch) -> None:
    chance = Random(3)
    for terrain, roof in ((Terrain.OFFICE, "#8e4a41"), (Terrain.BARRACKS, "#55684f")):
        for run in runs(CASTLE.cells(terrain)):
            sketch_house(sketch, run, QColor(roof), chance)
    for terrain in (Terrain.INNER_SOLITARY, Terrain.OUTER_SOLITARY):
        cell = polygon(*rings(CASTLE.cells(terrain), 0.48))
        bounds = cell.boundingRect()
        sketch.draw(cell, "#0c1120")
        bars = QPainterPath()
        for index in range(int(bounds.width() / 0.24) + 1):
            x = bounds.left() + index * 0.24
            bars.addPath(line(QPointF(x, bounds.top()), QPointF(x, bounds.bottom())))
        sketch.draw(bars, pen("#56627f", 0.05), within=cell)
        sketch.draw(cell, pen(_MORTAR, 0.2))
        sketch.draw(cell, pen(_WALK, 0.11))
    for car in CASTLE.cells(Terrain.CAR):
        _car(sketch, centre(car))


def _car(sketch: Sketch, at: QPointF) -> None:
    beam = shape(at, (-0.55, 0), (-1.7, -0.25), (-1.7, 0.5), (-0.55, 0.12))
    sketch.draw(beam, fade(at, at - QPointF(1.7, 0), theme.tint(theme.LAMP, 0.6), theme.tint(theme.LAMP, 0)))
    sketch.draw(oval(at + QPointF(0.06, 0.3), 1.4, 0.34), _SHADOW)
    body = shape(at, (-0.6, 0.22), (-0.58, -0.06), (-0.2, -0.1), (-0.08, -0.38), (0.42, -0.38), (0.62, 0.22))
    sketch.draw(body, pen(_COPING, 0.09))
    sketch.draw(body, "#11151f")
    sketch.draw(shape(at, (-0.1, -0.1), (-0.02, -0.3), (0.36, -0.3), (0.42, -0.1)), "#8fb0d8")
    wheels = [oval(at + QPointF(x, 0.24), 0.26) for x in (-0.34, 0.36)]
    sketch.scatter(wheels, "#05070c", pen(_COPING, 0.05))


def _fence() -> Iterator[tuple[QPointF, QPointF]]:
    """Each wire cell is joined to the next, and the last to a wall, without closing any loop."""
    wire = set(CASTLE.cells(Terrain.WIRE))
    for group in clusters(wire):
        reached = group[:1]
        for cell in reached:
            onward = [near for near in neighbours(cell) if near in wire and near not in reached]
            reached += onward
            built = (Terrain.WALL, Terrain.TOWER)
            anchors = [near for near in neighbours(cell) if CASTLE.terrain.get(near) in built]
            yield from ((centre(cell), centre(near)) for near in onward + anchors[:1])


def sketch_wire(sketch: Sketch) -> None:
    spans = list(_fence())
    sketch.scatter((line(a, b) for a, b in spans), pen("#151d29", 0.62))
    coils = [oval(a + (b - a) * (step / 4), 0.42, 0.46) for a, b in spans for step in range(4)]
    sketch.scatter(coils, pen(theme.tint("#b9c6dc", 0.75), 0.03))
    sketch.scatter((line(a, b) for a, b in spans), pen("#dbe4f3", 0.03))
    posts = [
        line(at + QPointF(0, 0.14), at - QPointF(0, 0.4)) for at in map(centre, CASTLE.cells(Terrain.WIRE))
    ]
    sketch.scatter(posts, pen(_MORTAR, 0.17), pen("#b08d5e", 0.09))
