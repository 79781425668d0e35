"""The country round the castle: meadows, tracks, the moat, rocks, woods and the village."""

from itertools import groupby
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from gui import theme
from gui.art.canvas import around, fade, grown, pen
from gui.colditz.art.buildings import sketch_house
from gui.colditz.art.lattice import WORLD, centre, curve, point, rings, rounded, runs
from gui.colditz.art.sketch import Sketch, line, oval, shape, slab
from present.colditz.layout import ROW
from rules.colditz.castle import CASTLE, SPOTS, TARGETS
from rules.colditz.gear import NOTHING
from rules.colditz.paths import ANY_DISTANCE, Ground, explore
from rules.colditz.plan import Cell, Terrain, Zone
from rules.colditz.plan import around as neighbours

DARKNESS = "#08131a"
FRINGE = 4
"""How far the woods go on beyond the plan before the dark swallows them."""

_FIR = ((0, -1), (0.26, -0.5), (0.14, -0.5), (0.4, -0.08), (0.24, -0.08), (0.52, 0.36), (0, 0.46))
_FIR_TONES = (("#0f2a2d", "#1a4140"), ("#0d2329", "#163639"), ("#12302f", "#225049"))


def jitter(chance: Random, spread: float) -> QPointF:
    return QPointF(chance.uniform(-spread, spread), chance.uniform(-spread, spread))


def sketch_ground(sketch: Sketch) -> None:
    chance = Random(1)
    clearing = rounded(rings((c for c, kind in CASTLE.terrain.items() if kind is not Terrain.WOODS), 0.72))
    sketch.draw(clearing, pen("#122826", 0.7))
    sketch.draw(clearing, "#28473f")
    grass = [spot.cell for spot in SPOTS if spot.zone is Zone.OUTSIDE]
    patches = (oval(centre(cell) + jitter(chance, 0.2), 1.2, 0.7) for cell in grass if chance.random() < 0.4)
    sketch.scatter(patches, theme.tint("#3c6350", 0.28))
    _tracks(sketch)
    tufts = (centre(cell) + QPointF(0.3, 0.3) + jitter(chance, 0.16) for cell in grass)
    blades = ((-0.09, -0.12), (-0.02, 0), (0, -0.17), (0.02, 0), (0.1, -0.11))
    sketch.scatter(
        (line(*(at + QPointF(x, y) for x, y in blades)) for at in tufts),
        pen(theme.tint("#79a97f", 0.5), 0.03),
    )
    sketch.scatter((oval(centre(cell), 0.2, 0.15) for cell in grass), theme.tint("#c5dcc0", 0.34))
    _moat(sketch, chance)


def _tracks(sketch: Sketch) -> None:
    """Worn by the shortest walks from the bridges to the targets."""
    indoors = frozenset(space for space, spot in enumerate(SPOTS) if spot.zone is not Zone.OUTSIDE)
    ground = Ground(lambda here, there: NOTHING, TARGETS, indoors)
    tracks = []
    for bridge in CASTLE.spaces(Terrain.BRIDGE):
        for route in explore(ground, bridge, ANY_DISTANCE):
            steps = [point(space) for space in route.path]
            eased = [(a + b + c) / 3 for a, b, c in zip(steps, steps[1:], steps[2:], strict=False)]
            tracks.append(curve([steps[0], *eased, steps[-1]]))
    for colour, width in (("#354c41", 0.78), ("#49564a", 0.5)):
        for track in tracks:
            sketch.draw(track, pen(colour, width))


def _moat(sketch: Sketch, chance: Random) -> None:
    cells = CASTLE.cells(Terrain.MOAT) + CASTLE.cells(Terrain.BRIDGE)
    built = (Terrain.WALL, Terrain.TOWER)
    water = rounded(rings(cells, lambda cell: 0.9 if CASTLE.terrain.get(cell) in built else 0.6))
    sketch.draw(water, pen("#0b1c22", 0.2))
    sketch.draw(water, fade(WORLD.topRight(), WORLD.bottomLeft(), "#1b4f86", "#2a68a6", "#17406f"))
    sketch.draw(water, pen(theme.tint("#8cc4f5", 0.3), 0.05))
    ripples = []
    for cell in cells:
        at = centre(cell) + QPointF(-0.2, 0.14) + jitter(chance, 0.13)
        ripples.append(curve([at + QPointF(0.13 * step, -0.09 * (step % 2)) for step in range(5)]))
    sketch.scatter(ripples, pen(theme.tint("#c2e2ff", 0.6), 0.04))


def sketch_growth(sketch: Sketch) -> None:
    """Rocks, trees and houses, which stand up from the ground."""
    chance = Random(2)
    for cell in CASTLE.cells(Terrain.ROCKS):
        for offset, size in ((QPointF(-0.08, 0), 0.56), (QPointF(0.26, 0.24), 0.3)):
            at, size = centre(cell) + offset + jitter(chance, 0.08), size * chance.uniform(0.85, 1.1)
            whole = ((-1, 0.5), (-0.7, -0.4), (-0.1, -0.85), (0.7, -0.45), (1, 0.45), (0.1, 0.75))
            sketch.draw(shape(at, *whole, size=size), "#2c3748")
            sketch.draw(shape(at, *whole[:4], (0.05, 0), size=size), "#56647b")
    _woods(sketch, chance)
    for run in runs(CASTLE.cells(Terrain.HOUSES)):
        while run:
            width = chance.choice((1, 2, 2))
            house, run = run[:width], run[width:]
            roof = QColor(chance.choice(("#6b3f3c", "#4a4560", "#5c4038", "#39465f")))
            sketch_house(sketch, house, roof, chance, inset=0.1)
    _dusk(sketch)


def _woods(sketch: Sketch, chance: Random) -> None:
    beyond = grown(WORLD, FRINGE - 1)
    lines = range(int(beyond.top() / ROW), int(beyond.bottom() / ROW) + 1)
    columns = range(int(2 * beyond.left()), int(2 * beyond.right()))
    cells = [(x, y) for y in lines for x in columns if (x + y) % 2 == 0]
    wooded = [cell for cell in cells if CASTLE.terrain.get(cell, Terrain.WOODS) is Terrain.WOODS]
    for _, row in groupby(wooded, lambda cell: cell[1]):
        stands: list[list[tuple[QPointF, float]]] = [[] for _ in _FIR_TONES]
        for cell in row:
            if _hides_a_space(cell):
                chance.choice(stands).append((centre(cell) + jitter(chance, 0.1), chance.uniform(0.6, 0.78)))
            elif chance.random() < 0.86:
                chance.choice(stands).append((centre(cell) + jitter(chance, 0.3), chance.uniform(0.9, 1.35)))
        for trees, (shade, moonlit) in zip(stands, _FIR_TONES, strict=True):
            sketch.scatter((shape(at, *_FIR, size=size) for at, size in trees), shade)
            sketch.scatter((shape(at, *((-x, y) for x, y in _FIR), size=size) for at, size in trees), moonlit)


def _hides_a_space(cell: Cell) -> bool:
    """Whether a tall tree here would, or would stand in the moat."""
    beside = (near for near in neighbours(cell) if near[1] <= cell[1])
    return any(near in CASTLE.space_at or CASTLE.terrain.get(near) is Terrain.MOAT for near in beside)


def _dusk(sketch: Sketch) -> None:
    inner, outer, clear = grown(WORLD, -0.3), grown(WORLD, FRINGE), theme.tint(DARKNESS, 0)
    for near, far in (
        (QPointF(inner.left(), 0), QPointF(outer.left(), 0)),
        (QPointF(inner.right(), 0), QPointF(outer.right(), 0)),
        (QPointF(0, inner.top()), QPointF(0, outer.top())),
        (QPointF(0, inner.bottom()), QPointF(0, outer.bottom())),
    ):
        sideways = near.x() != far.x()
        start, end = (outer.top(), outer.bottom()) if sideways else (outer.left(), outer.right())
        along = QPointF(0, 1) if sideways else QPointF(1, 0)
        band = QRectF(near + along * start, far + along * end).normalized()
        sketch.draw(slab(band), fade(near, far, clear, theme.tint(DARKNESS, 0.7), DARKNESS, DARKNESS))


def sketch_bridges(sketch: Sketch) -> None:
    for bridge in CASTLE.spaces(Terrain.BRIDGE):
        at = point(bridge)
        gate = min(CASTLE.links[bridge], key=lambda space: SPOTS[space].zone.value)
        along = at - point(gate)
        across = QPointF(-along.y(), along.x()) * 0.42
        ends = (at - along * 0.65, at + along * 0.65)
        deck = line(ends[0] - across, ends[1] - across, ends[1] + across, ends[0] + across)
        sketch.draw(deck.translated(0.08, 0.16), theme.tint("black", 0.45))
        sketch.draw(deck, "#8b6a45")
        planks = (at + along * (step / 6) for step in range(-3, 4))
        sketch.scatter((line(plank - across, plank + across) for plank in planks), pen("#4c3622", 0.035))
        rails = (line(ends[0] + side, ends[1] + side) for side in (across, -across))
        sketch.scatter(rails, pen("#2a1d12", 0.14), pen("#c29a66", 0.07))
        sketch.scatter(
            (slab(around(end + side, 0.18)) for end in ends for side in (across, -across)), "#d8b583"
        )
