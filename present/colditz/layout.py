"""Where things lie on the map. Lengths are in cells: neighbouring centres are 1 apart."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple

from present.colditz.pawns import BUILDINGS
from present.picture import Point
from rules.colditz.castle import CASTLE, SPOTS
from rules.colditz.plan import Area, Cell, Space, Terrain
from rules.colditz.state import Off, Place
from rules.phrases import Phrase

__all__ = [
    "MARGIN",
    "ROW",
    "RoomLabel",
    "aside",
    "building_label",
    "centre",
    "huddle",
    "room_labels",
    "sign_space",
    "whereabouts",
]

ROW = math.sqrt(3) / 2
MARGIN = 0.9
"""How far the map reaches beyond its outermost centres."""


def centre(cell: Cell) -> Point:
    return cell[0] / 2, cell[1] * ROW


def _middle(cells: Iterable[Cell]) -> Point:
    across, down = zip(*map(centre, cells), strict=True)
    return fmean(across), fmean(down)


@cache
def whereabouts(place: Place) -> Point | None:
    """The middle of a space or a building. None for a pawn that has left the game."""
    if place >= 0:
        return centre(SPOTS[place].cell)
    terrain = BUILDINGS.get(Off(place))
    return _middle(CASTLE.cells(terrain)) if terrain else None


def _heart(room: Area) -> Point:
    return _middle(SPOTS[space].cell for space in room.spaces)


def sign_space(room: Area) -> Space:
    """Where a room's sign lies: just inside its door, where no pawn can stop and hide it."""
    heart = _heart(room)
    return min(
        room.spaces, key=lambda space: (not SPOTS[space].walkway, math.dist(centre(SPOTS[space].cell), heart))
    )


class RoomLabel(NamedTuple):
    name: Phrase
    anchor: Point
    side: int
    """The name stands below the anchor (1) or above it (-1)."""


@cache
def room_labels() -> tuple[RoomLabel, ...]:
    """Each room's name goes next to its sign, wherever more of the room is."""
    labels = []
    for room in CASTLE.areas:
        (x, y), heart = centre(SPOTS[sign_space(room)].cell), _heart(room)
        side = 1 if heart[1] >= y else -1
        if room.name:
            labels.append(RoomLabel(room.name, ((x + heart[0]) / 2, y + side * 0.58), side))
    return tuple(labels)


@cache
def building_label(terrain: Terrain) -> Point:
    """Below the building, unless the staff car stands there."""
    x, y = heart = _middle(CASTLE.cells(terrain))
    over_car = any(math.dist(heart, centre(car)) < 1.8 for car in CASTLE.cells(Terrain.CAR))
    return x, y + (-1.4 if over_car else 1.15)


def huddle(count: int) -> Iterator[tuple[Point, float]]:
    """For each of the POWs in one solitary cell: how far from its middle he sits, and how large he is."""
    columns = math.ceil(math.sqrt(count))
    for index in range(count):
        rows, step = math.ceil(count / columns), min(0.9, 2 / columns)
        across, down = index % columns - (columns - 1) / 2, index // columns - (rows - 1) / 2 + 0.1
        yield (across * step, down * step), step


def aside(space: Space, taken: Collection[Place]) -> Point:
    """How far a POW in a tunnel is drawn from his space, so as to be seen if somebody stands above him."""
    above = CASTLE.space_at.get(SPOTS[space].cell)
    return (0.6, 0.55) if above != space and above in taken else (0, 0)
