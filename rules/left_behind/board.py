"""A floor plan, and where each piece can go on it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import islice
from string import ascii_lowercase
from typing import TypeAlias

Square: TypeAlias = int
"""Squares are numbered from 0 in reading order."""
Guards: TypeAlias = tuple[Square, ...]
"""Where the three guards stand, in the order in which they move."""

STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONAL = ((1, -1), (1, 1), (-1, 1), (-1, -1))


class Tile(StrEnum):
    """What a square is. The value is its sign in a board file."""

    FLOOR = "."
    WALL = "#"
    BLUE = "B"
    GRASS = "G"
    START = "P"
    EXIT = "X"
    POST_1 = "1"
    POST_2 = "2"
    POST_3 = "3"


POSTS = (Tile.POST_1, Tile.POST_2, Tile.POST_3)


@dataclass(frozen=True)
class Board:
    """Rows of tile signs, top row first. Users' boards come through `board_file`, which checks them."""

    rows: tuple[str, ...]

    @cached_property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(Tile(sign) for row in self.rows for sign in row)

    @cached_property
    def squares(self) -> range:
        return range(len(self.tiles))

    @cached_property
    def start(self) -> Square:
        return self.tiles.index(Tile.START)

    @cached_property
    def exit(self) -> Square:
        return self.tiles.index(Tile.EXIT)

    @cached_property
    def posts(self) -> Guards:
        return tuple(self.tiles.index(post) for post in POSTS)

    @cached_property
    def blue(self) -> frozenset[Square]:
        return frozenset(square for square in self.squares if self.tiles[square] in (Tile.BLUE, Tile.START))

    @cached_property
    def exit_zone(self) -> frozenset[Square]:
        """The exit and the squares around it."""
        return frozenset((self.exit, *self._around(self.exit)))

    @cached_property
    def patrolled(self) -> frozenset[Square]:
        """The squares that a guard may enter."""
        floor = frozenset(square for square in self.squares if self.tiles[square] is not Tile.WALL)
        return floor - self.blue - self.exit_zone

    @cached_property
    def beats(self) -> tuple[tuple[Square, ...], ...]:
        """For each square, where a guard could step from it if no other guard were there."""
        return tuple(tuple(s for s in self._around(square) if s in self.patrolled) for square in self.squares)

    @cached_property
    def lanes(self) -> tuple[tuple[tuple[Square, ...], ...], ...]:
        """For each square, the lines along which the prisoner could run from it, nearest square first."""
        return tuple(self._lanes(square) for square in self.squares)

    def runs(self, prisoner: Square, guards: Collection[Square] = ()) -> list[Square]:
        """Where the prisoner may go."""
        targets = []
        for lane in self.lanes[prisoner]:
            for square in lane:
                if square in guards:
                    break
                targets.append(square)
        return targets

    def steps(self, guards: Guards, guard: int) -> list[Square]:
        """Where one of the guards may go. Stepping onto the prisoner catches him."""
        return [square for square in self.beats[guards[guard]] if square not in guards]

    def distances(self, origin: Square) -> dict[Square, int]:
        """The moves that the prisoner needs from here to each square he can reach, with no guard about."""
        found, queue = {origin: 0}, [origin]
        for square in queue:
            for target in self.runs(square):
                if target not in found:
                    found[target] = found[square] + 1
                    queue.append(target)
        return found

    def reach(self, square: Square) -> int:
        """How far the prisoner may run when he starts here."""
        return 3 if self.tiles[square] is Tile.GRASS else 2

    def locate(self, square: Square) -> tuple[int, int]:
        """The column and the row, counted from 0 at the top left."""
        return square % self.width, square // self.width

    def offset(self, source: Square, target: Square) -> tuple[int, int]:
        """How many columns to the right, and rows down, the target lies."""
        return target % self.width - source % self.width, target // self.width - source // self.width

    def name(self, square: Square) -> str:
        """As in chess: a1 is at the bottom left."""
        column, row = self.locate(square)
        return f"{ascii_lowercase[column]}{self.height - row}"

    def ray(self, square: Square, across: int, down: int) -> Iterator[Square]:
        """The squares in one direction, as far as a wall or the edge."""
        column, row = self.locate(square)
        while 0 <= (column := column + across) < self.width and 0 <= (row := row + down) < self.height:
            square = row * self.width + column
            if self.tiles[square] is Tile.WALL:
                return
            yield square

    def _around(self, square: Square) -> list[Square]:
        return [near for way in STRAIGHT + DIAGONAL for near in islice(self.ray(square, *way), 1)]

    def _lanes(self, square: Square) -> tuple[tuple[Square, ...], ...]:
        if self.tiles[square] is Tile.WALL:
            return ()
        lanes = [tuple(islice(self.ray(square, *way), self.reach(square))) for way in STRAIGHT]
        if square in self.blue:
            corners = (near for way in DIAGONAL for near in islice(self.ray(square, *way), 1))
            lanes += [(near,) for near in corners if near in self.blue]
        return tuple(lane for lane in lanes if lane)
