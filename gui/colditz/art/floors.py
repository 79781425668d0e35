"""What pawns stand on inside the castle: cobbles, flagstones, floorboards, and the light that falls there."""

from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from gui import theme
from gui.art.canvas import around, fade, pen
from gui.colditz.art.country import jitter
from gui.colditz.art.lattice import centre, clusters, hexagon, middle, point, polygon, rings, rounded
from gui.colditz.art.sketch import Sketch, dashes, line, oval, slab
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.plan import Area, Cell, Terrain, Zone, apart

_BUILT = (Terrain.WALL, Terrain.TOWER, Terrain.WIRE)
_IN_THE_YARD = (Terrain.BARRACKS, Terrain.OFFICE, Terrain.OUTER_SOLITARY, Terrain.CAR)
_DOORWAYS = (Terrain.DOORWAY, Terrain.DOOR, Terrain.GATE)
_BOARDS = ("#9b7447", "#8a6240", "#a5814f", "#91694a")


def _under_walls(cell: Cell) -> float:
    return 1 if CASTLE.terrain.get(cell) in _BUILT else 0.5


def sketch_floors(sketch: Sketch) -> None:
    chance = Random(4)
    outer = [spot.cell for spot in SPOTS if spot.zone is Zone.OUTER]
    _cobbles(sketch, outer, chance)
    inner = [spot.cell for spot in SPOTS if spot.zone is Zone.INNER and spot.terrain is not Terrain.ROOM]
    sketch.draw(polygon(*rings(inner, _under_walls)), "#434c66")
    for index, area in enumerate(CASTLE.areas):
        if area.name:
            _room(sketch, area, index)
    _flagstones(sketch, inner, chance)
    _appel(sketch)
    for doorway in CASTLE.cells(Terrain.DOORWAY):
        sketch.light(centre(doorway), 1.9, "#ffc56b", 0.36)


def _cobbles(sketch: Sketch, cells: list[Cell], chance: Random) -> None:
    paved = [*cells, *(cell for terrain in _IN_THE_YARD for cell in CASTLE.cells(terrain))]
    sketch.draw(polygon(*rings(paved, _under_walls)), "#252e44")
    tones: dict[str, list[QPainterPath]] = {"#333f59": [], "#37445f": [], "#303b54": []}
    setts = list(tones.values())
    for cell in cells:
        for row, shift in ((-0.289, 0.17), (0, 0), (0.289, 0.17)):
            for column in (-0.333, 0, 0.333):
                at = centre(cell) + QPointF(column + shift, row) + jitter(chance, 0.015)
                chance.choice(setts).append(slab(around(at, 0.28, 0.23)))
    for colour, stones in tones.items():
        sketch.scatter(stones, colour)
    sketch.scatter((slab(around(centre(cell), 0.26, 0.21), 0.06) for cell in cells), "#6b7b9e")


def _flagstones(sketch: Sketch, cells: list[Cell], chance: Random) -> None:
    tones: dict[str, list[QPainterPath]] = {"#505a75": [], "#535d79": [], "#4d5772": [], "#565f79": []}
    stones = list(tones.values())
    for cell in cells:
        corners = [centre(cell) + corner + jitter(chance, 0.025) for corner in hexagon(0.55)]
        chance.choice(stones).append(rounded([corners], 0.14))
    for colour, flags in tones.items():
        sketch.scatter(flags, colour)


def _room(sketch: Sketch, room: Area, index: int) -> None:
    def reach(cell: Cell) -> float:
        return 0.5 if CASTLE.terrain.get(cell) in _DOORWAYS else _under_walls(cell)

    floor = polygon(*rings((SPOTS[space].cell for space in room.spaces), reach))
    wood, bounds = QColor(_BOARDS[index % len(_BOARDS)]), floor.boundingRect()
    sketch.draw(floor, fade(bounds.topLeft(), bounds.bottomRight(), wood.lighter(116), wood.darker(112)))
    boards = QPainterPath()
    for step in range(int(max(bounds.width(), bounds.height()) / 0.25) + 1):
        if index % 2:
            x = bounds.left() + step * 0.25
            boards.addPath(line(QPointF(x, bounds.top() - step % 3 * 0.5), QPointF(x, bounds.bottom())))
        else:
            y = bounds.top() + step * 0.25
            boards.addPath(line(QPointF(bounds.left() - step % 3 * 0.5, y), QPointF(bounds.right(), y)))
    sketch.draw(boards, dashes(theme.tint("#35200f", 0.33), 0.025, 1.4, 0.08), within=floor)
    sketch.scatter((oval(point(space), 0.2) for space in room.spaces), theme.tint("#35200f", 0.36))


def sketch_partitions(sketch: Sketch) -> None:
    """The thin walls between rooms, through the points halfway between their cells."""
    pieces = []
    rooms = {spot.cell: spot.area for spot in SPOTS if spot.terrain is Terrain.ROOM}
    for x, y in {(x + dx, y + dy) for x, y in rooms for dx, dy in ((0, 0), (-2, 0), (-1, 1), (-1, -1))}:
        for corners in (((x, y), (x + 2, y), (x + 1, y + down)) for down in (-1, 1)):
            sides = [(corners[side], corners[side - 1]) for side in range(3)]
            parted = [(a, b) for a, b in sides if a in rooms and b in rooms and rooms[a] != rooms[b]]
            ends = [(centre(a) + centre(b)) / 2 for a, b in parted]
            ends += [centre(cell) for cell in corners if cell not in rooms]
            if parted:
                pieces.append(line(*ends))
    sketch.scatter((piece.translated(0.03, 0.1) for piece in pieces), pen("#2b2430", 0.2))
    sketch.scatter(pieces, pen("#141b2c", 0.2), pen("#8d99b4", 0.12))


def _appel(sketch: Sketch) -> None:
    cells = CASTLE.cells(Terrain.APPEL)
    square = rounded(rings(cells, 0.56), 0.4)
    sketch.light(middle([centre(cell) for cell in cells]), 7.5, "#ffcf85", 0.3)
    sketch.draw(square, theme.tint("#d9c18f", 0.26))
    sketch.draw(square, pen(theme.tint(theme.PARCHMENT, 0.85), 0.08))
    sketch.draw(rounded(rings(cells, 0.4), 0.4), pen(theme.tint(theme.PARCHMENT, 0.5), 0.03))
    ticks = (line(centre(cell) + QPointF(-0.16, 0.1), centre(cell) + QPointF(0.16, 0.1)) for cell in cells)
    sketch.scatter(ticks, pen(theme.tint(theme.PARCHMENT, 0.5), 0.06))


def sketch_searchlights(sketch: Sketch) -> None:
    """A pool of light on each zone, and its beam from a lamp on a nearby wall."""
    mounts = CASTLE.cells(Terrain.TOWER) + CASTLE.cells(Terrain.WALL)
    for cells in clusters(CASTLE.cells(Terrain.SEARCHLIGHT)):
        spot, pool = middle([centre(cell) for cell in cells]), rounded(rings(cells, 0.52))
        far_enough = (mount for mount in mounts if min(apart(mount, cell) for cell in cells) > 2)
        lamp = centre(min(far_enough, key=lambda mount: apart(mount, cells[0]))) - QPointF(0, 0.3)
        along = spot - lamp
        across = QPointF(-along.y(), along.x()) * (0.95 / (along.x() ** 2 + along.y() ** 2) ** 0.5)
        beam = fade(lamp, spot, theme.tint("#fff6d6", 0.6), theme.tint("#fff6d6", 0.06))
        sketch.draw(polygon([lamp, spot + across, spot - across]), beam)
        sketch.light(spot, 2.6, "#fff1bd", 0.42)
        sketch.draw(pool, theme.tint("#fff6d6", 0.62))
        sketch.light(lamp, 0.7, "#fff6d6", 0.9)
        sketch.scatter([oval(lamp, 0.3)], "#fffdf2", pen("#141b2c", 0.06))
        rays = (
            line(centre(cell) + ray * 0.45, centre(cell) + ray) for cell in cells for ray in hexagon(0.24)
        )
        sketch.scatter(rays, pen("#7c6a35", 0.055))
