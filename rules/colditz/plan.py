"""What a castle is made of: cells, the spaces among them, and the ways between spaces."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from rules.colditz.gear import Gear, Item
from rules.colditz.words import Component, RoomName, TargetName

Cell: TypeAlias = tuple[int, int]
"""A hexagon with a corner at the top, as (x, y). Its centre lies x/2 widths across and y·√3/2 down."""
Space: TypeAlias = int
"""A place where a pawn can be: an index into `Castle.spots`."""

_DIRECTIONS = ((2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in _DIRECTIONS]


def apart(a: Cell, b: Cell) -> int:
    """The steps between two cells as the crow flies."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(dy, (dx + dy) // 2)


class Terrain(Enum):
    """What a cell shows. Values are the characters of the plan; rooms are lettered, and tunnels listed."""

    INNER = "."
    OUTER = ","
    OUTSIDE = '"'
    BRIDGE = "="
    APPEL = "A"
    POST = "P"
    SAFE = "S"
    SEARCHLIGHT = "*"
    DOORWAY = "+"
    DOOR = "D"
    GATE = "I"
    TARGET = "T"
    ROOM = "room"
    TUNNEL = "tunnel"

    WALL = "#"
    TOWER = "O"
    WIRE = "x"
    MOAT = "~"
    WOODS = "^"
    ROCKS = "%"
    HOUSES = "H"
    BARRACKS = "B"
    OFFICE = "C"
    INNER_SOLITARY = "1"
    OUTER_SOLITARY = "2"
    CAR = "V"


class Zone(Enum):
    """Rooms belong to the inner courtyard, and a door or inspection point to its inner side."""

    INNER = auto()
    OUTER = auto()
    OUTSIDE = auto()
    TUNNEL = auto()


class Obstacle(Enum):
    """Values are the equipment that gets a POW across."""

    SHORT_DROP = Gear(ropes=1)
    LONG_DROP = Gear(ropes=2)
    WIRE = Gear(cutters=1)


@dataclass(frozen=True, slots=True)
class Spot:
    """All that is fixed about one space."""

    cell: Cell
    terrain: Terrain
    zone: Zone
    walkway: bool = False
    area: int | None = None
    """The room or safe area that it is part of: an index into `Castle.areas`."""
    tunnel: int | None = None
    """For a space underground, an index into `Castle.tunnels`."""


@dataclass(frozen=True, slots=True)
class Area:
    """A room, or a safe area, which has no name and makes nothing."""

    spaces: tuple[Space, ...]
    zone: Zone
    name: RoomName | None = None
    makes: Item | Component | None = None


@dataclass(frozen=True, slots=True)
class Crossing:
    """A drop or a place to cut the wire: one step. Its marker lies at both ends."""

    obstacle: Obstacle
    inside: Space
    outside: Space


@dataclass(frozen=True, slots=True)
class Tunnel:
    name: RoomName
    entrance: Space
    """The mouth in its room."""
    spaces: tuple[Space, ...]
    exit: Space


Links: TypeAlias = tuple[tuple[Space, ...], ...]
"""For each space, some of the spaces that are one step away."""


@dataclass(frozen=True, slots=True, eq=False)
class Castle:
    terrain: Mapping[Cell, Terrain]
    """Every cell at ground level, whether it is a space or scenery."""
    spots: tuple[Spot, ...]
    space_at: Mapping[Cell, Space]
    """The spaces at ground level."""
    areas: tuple[Area, ...]
    crossings: tuple[Crossing, ...]
    tunnels: tuple[Tunnel, ...]
    targets: Mapping[Space, TargetName]
    links: Links
    """Every step that there is, in both directions, whether or not anyone may take it."""
    crossing_at: Mapping[tuple[Space, Space], int]
    """The crossing between two spaces, in either order."""

    def spaces(self, terrain: Terrain, zone: Zone | None = None) -> tuple[Space, ...]:
        return tuple(
            space
            for space, spot in enumerate(self.spots)
            if spot.terrain is terrain and zone in (None, spot.zone)
        )

    def cells(self, terrain: Terrain) -> tuple[Cell, ...]:
        return tuple(cell for cell, shown in self.terrain.items() if shown is terrain)
