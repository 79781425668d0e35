"""The floor plan of any board as a backdrop, laid from tiles of 100 units."""

from collections.abc import Collection, Iterator

from present.picture import NIGHT, Backdrop, Lettering, Plate, Point, Shape, Sprite, Stroke, Text
from present.screen import Tone
from rules.left_behind.board import POSTS, STRAIGHT, Board, Square, Tile

__all__ = ["SQUARE", "centre", "floor_plan", "size"]

SQUARE = (100, 100)
_RIM = 12


def centre(board: Board, square: Square) -> Point:
    column, row = board.locate(square)
    return _RIM + 100 * column + 50, _RIM + 100 * row + 50


def size(board: Board) -> Point:
    return 100 * board.width + 2 * _RIM, 100 * board.height + 2 * _RIM


def floor_plan(board: Board) -> Backdrop:
    width, height = size(board)
    shapes: list[Shape] = [
        Plate((width / 2, height / 2), (width - 4, height - 4), "#35456a", 14, "#4a5d86", 3),
        Plate((width / 2, height / 2), (width - 2 * _RIM, height - 2 * _RIM), "#222b3f"),
        *(
            Sprite(f"left_behind/{_tile(board, one)}", centre(board, one), (101, 101))
            for one in board.squares
        ),
        Sprite("table/glow", centre(board, board.exit), (380, 380), opacity=0.5),
        Sprite("left_behind/cuffs", centre(board, board.exit), SQUARE),
        *(Stroke(edge, Tone.NOTE, 4, dashed=True) for edge in _outline(board, board.exit_zone)),
    ]
    for ink, thickness, dashed in ((NIGHT, 11, False), ("#7f95b8", 4, False), ("#e3edfb", 7, True)):
        shapes += [Stroke(edge, ink, thickness, dashed) for edge in _outline(board, board.blue)]
    return Backdrop((width, height), (*shapes, *_coordinates(board)), ground="table/sky")


def _coordinates(board: Board) -> Iterator[Text]:
    """In the corners of the outer squares, as a rim for them would cost the squares their size."""
    for square in board.squares[-board.width :]:
        x, y = centre(board, square)
        yield Text(board.name(square)[0], (x + 34, y + 32), 26, Tone.PLAIN, Lettering.HALO)
    for square in board.squares[:: board.width]:
        x, y = centre(board, square)
        yield Text(board.name(square)[1:], (x - 33, y - 32), 26, Tone.PLAIN, Lettering.HALO)


def _tile(board: Board, square: Square) -> str:
    tile, shade = board.tiles[square], sum(board.locate(square)) % 2
    if tile is Tile.WALL:
        below = square + board.width
        return "wall" if below in board.squares and board.tiles[below] is Tile.WALL else "wall-face"
    if tile in (Tile.START, Tile.EXIT, *POSTS):
        return f"{tile.name.lower()}-0"
    return f"{tile.name.lower()}-{shade}" + ("-striped" if square in board.exit_zone else "")


def _outline(board: Board, area: Collection[Square]) -> Iterator[tuple[Point, Point]]:
    """The edges between an area and the open squares beside it."""
    for square in sorted(area):
        x, y = centre(board, square)
        for across, down in STRAIGHT:
            if next(board.ray(square, across, down), square) not in area:
                first, second = (
                    (x + 50 * (across + way * down), y + 50 * (down + way * across)) for way in (-1, 1)
                )
                yield first, second
