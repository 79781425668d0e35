"""The markings that say what a space is. Each has a shape of its own, so none depends on colour."""

from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from gui import theme
from gui.art.canvas import around, pen
from gui.colditz.art.emblems import paint_emblem, paint_token
from gui.colditz.art.lattice import centre, curve, distance, point, polygon, rings, rounded
from gui.colditz.art.sketch import Sketch, dashes, line, oval, slab
from present.colditz.emblems import Emblem
from present.colditz.layout import sign_space
from rules.colditz.castle import CASTLE, MOUTHS, POSTS, SPOTS, TARGETS
from rules.colditz.gear import Item
from rules.colditz.plan import Area, Crossing, Terrain, Tunnel
from rules.colditz.words import Component

_DARK = "#10151f"
_SAFE = "#8fe3c4"
EARTH = "#d9a566"


def sign_of(room: Area) -> QPointF:
    return point(sign_space(room))


def course(tunnel: Tunnel) -> QPainterPath:
    return curve([point(space) for space in (tunnel.entrance, *tunnel.spaces, tunnel.exit)], 0.25)


def sketch_markings(sketch: Sketch) -> None:
    """What is painted on the ground."""
    arms = (QPointF(0.11, 0.11), QPointF(0.11, -0.11))
    walkways = [centre(spot.cell) for spot in SPOTS if spot.walkway]
    crosses = [line(at - arm, at + arm) for at in walkways for arm in arms]
    sketch.scatter(crosses, pen(theme.tint(_DARK, 0.5), 0.11), pen(theme.tint(theme.PAPER, 0.6), 0.05))
    for area in CASTLE.areas:
        if not area.name:
            nook = rounded(rings((SPOTS[space].cell for space in area.spaces), 0.5), 0.3)
            sketch.draw(nook, "#17423f")
            sketch.draw(nook, dashes(_SAFE, 0.07, 0.2, 0.1))
            for space in area.spaces:
                _emblem(sketch, point(space), 0.58, Emblem.SHIELD, _SAFE)
    for at in map(point, POSTS):
        plinth = slab(around(at, 0.8), 0.08)
        sketch.draw(plinth, pen(_DARK, 0.1))
        sketch.draw(plinth, "#aeb6c8")
        chevrons = QPainterPath()
        for y in (-0.5, -0.16, 0.18):
            chevrons.addPath(
                line(at + QPointF(-0.45, y + 0.36), at + QPointF(0, y), at + QPointF(0.45, y + 0.36))
            )
        sketch.draw(chevrons, pen("#5c2733", 0.14), within=plinth)


def sketch_signs(sketch: Sketch) -> None:
    """What must show above walls and trees."""
    for tunnel in CASTLE.tunnels:
        sketch.draw(course(tunnel), pen(theme.tint(_DARK, 0.4), 0.2))
        sketch.draw(course(tunnel), dashes(theme.tint(EARTH, 0.9), 0.07, 0.13, 0.12))
        sketch.scatter((oval(point(space), 0.24) for space in tunnel.spaces), "#2a1c10", pen(EARTH, 0.05))
    for at in map(point, sorted(MOUTHS)):
        sketch.scatter([oval(at, 0.84)], "#1c130b", pen(EARTH, 0.08))
        _emblem(sketch, at, 0.56, Emblem.SPADE, EARTH)
    for crossing in CASTLE.crossings:
        _crossing(sketch, crossing)
    for at in map(centre, CASTLE.cells(Terrain.DOOR)):
        door = slab(around(at, 1.16, 1.1), 0.16)
        sketch.scatter([door], "#6a4526", pen(_DARK, 0.09))
        _token(sketch, at, 0.88, Item.KEY)
    for at in map(centre, CASTLE.cells(Terrain.GATE)):
        sketch.scatter(
            [oval(at, 1.08)], pen(_DARK, 0.28), pen("#f2efe6", 0.18), dashes("#c23b42", 0.18, 0.28, 0.285)
        )
        _token(sketch, at, 0.84, Item.PASS)
    for area in CASTLE.areas:
        if area.makes is not None:
            _token(sketch, sign_of(area), 1.08, area.makes)
    for at in map(point, sorted(TARGETS)):
        sketch.light(at, 2.2, theme.LAMP, 0.5)
        sketch.scatter([oval(at, 1.1)], "#173a2f", pen(_DARK, 0.2), pen(theme.LAMP, 0.09))
        _emblem(sketch, at + QPointF(0.03, 0), 0.7, Emblem.FLAG, theme.LAMP)


def _crossing(sketch: Sketch, crossing: Crossing) -> None:
    """An arrow the way that it is taken, under a token for each piece of equipment that it takes."""
    start, end = point(crossing.inside), point(crossing.outside)
    along = (end - start) / distance(start, end)
    across = QPointF(-along.y(), along.x())
    neck = end - along * 0.16
    head = polygon([end + along * 0.18, neck + across * 0.2, neck - across * 0.2])
    for colour, extra in ((_DARK, 0.09), (theme.PARCHMENT, 0)):
        sketch.draw(line(start, neck), pen(colour, 0.09 + extra))
        sketch.scatter([head, oval(start, 0.2)], colour, pen(colour, 0.02 + extra))
    items = crossing.obstacle.value.items
    for index, item in enumerate(items):
        _token(sketch, (start + end) / 2 + across * 0.72 * (index - (len(items) - 1) / 2), 0.82, item)


def _token(sketch: Sketch, at: QPointF, size: float, product: Item | Component) -> None:
    sketch.add(around(at, size * 1.2), partial(paint_token, rect=around(at, size), product=product))


def _emblem(sketch: Sketch, at: QPointF, size: float, emblem: Emblem, colour: str) -> None:
    rect = around(at, size)
    sketch.add(rect, partial(paint_emblem, rect=rect, emblem=emblem, colour=colour, weight=2.6))
