"""The floor plan of any board, in units of which a square has 100."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gui import theme
from gui.art.canvas import NO_PEN, around, box, fade, glow, grown, pen, saved, write
from gui.art.scenery import paint_masonry
from gui.left_behind.figures import paint_bunk, paint_cuffs
from rules.left_behind.board import POSTS, STRAIGHT, Board, Square, Tile

SQUARE = 100
RIM = 40
"""The thickness of the outer wall."""

_FLOOR = "#56627c"
_GROUND = {Tile.BLUE: "#69b0e6", Tile.START: "#69b0e6", Tile.GRASS: "#3f8150", Tile.EXIT: "#ffdf9b"}
_SAFE = "#a08f68"
_POST = "#c93f4b"
_STONE = "#273450"


def centre(board: Board, square: Square) -> QPointF:
    column, row = board.locate(square)
    return QPointF(column + 0.5, row + 0.5) * SQUARE


def cell(board: Board, square: Square) -> QRectF:
    return around(centre(board, square), SQUARE)


def floor(board: Board) -> QRectF:
    return QRectF(0, 0, board.width * SQUARE, board.height * SQUARE)


def way_out(board: Board) -> QPointF | None:
    """The direction of the gate in the outer wall. An exit in the middle of the board has none."""
    here = centre(board, board.exit)
    ways = (QPointF(*way) for way in STRAIGHT)
    return next((way for way in ways if not floor(board).contains(here + way * SQUARE)), None)


@contextmanager
def fitted(painter: QPainter, part: QRectF, rect: QRectF) -> Iterator[None]:
    """Paint in the plan's units, with this part of it as large as fits in the middle of `rect`."""
    with saved(painter):
        scale = min(rect.width() / part.width(), rect.height() / part.height())
        painter.translate(rect.center())
        painter.scale(scale, scale)
        painter.translate(-part.center())
        yield


def paint_rim(painter: QPainter, board: Board) -> None:
    """The outer wall, with its gate and the squares' coordinates."""
    inner, outer = floor(board), grown(floor(board), RIM)
    box(painter, grown(outer, 4).translated(0, 7), theme.tint("black", 0.45), 20)
    box(painter, outer, fade(outer.topLeft(), outer.bottomLeft(), "#35456a", _STONE), 16, pen("#4a5d86", 3))
    painter.setPen(pen(theme.tint(theme.NIGHT, 0.45), 2.5))
    for x in range(0, board.width * SQUARE + 1, SQUARE):
        painter.drawLine(QLineF(x, outer.top() + 3, x, outer.bottom() - 3))
    for y in range(0, board.height * SQUARE + 1, SQUARE):
        painter.drawLine(QLineF(outer.left() + 3, y, outer.right() - 3, y))
    box(painter, grown(inner, 4), theme.NIGHT, 4)
    for square in board.squares[: board.width]:
        spot = QPointF(centre(board, square).x(), inner.bottom() + RIM / 2)
        write(painter, around(spot, RIM), board.name(square)[0], 23, theme.MIST, bold=True)
    for square in board.squares[:: board.width]:
        spot = QPointF(-RIM / 2 - 2, centre(board, square).y())
        write(painter, around(spot, RIM), board.name(square)[1:], 23, theme.MIST, bold=True)
    if (way := way_out(board)) is not None:
        _paint_gate(painter, centre(board, board.exit), way)


def _paint_gate(painter: QPainter, exit_centre: QPointF, way: QPointF) -> None:
    with saved(painter):
        painter.translate(exit_centre)
        painter.rotate(90 - QLineF(QPointF(), way).angle())
        opening = QRectF(-40, -52 - RIM, 80, RIM + 4)
        box(painter, opening, fade(opening.bottomLeft(), opening.topLeft(), theme.LAMP, "#fff8e2"))
        for x in (-49, 37):
            box(painter, QRectF(x, -54 - RIM, 12, RIM + 4), "#8493b3", 3, pen(theme.NIGHT, 2))
        painter.setPen(pen("#8a6420", 6))
        painter.drawPolyline([QPointF(-14, -64), QPointF(0, -78), QPointF(14, -64)])


def paint_floor(painter: QPainter, board: Board) -> None:
    with saved(painter):
        painter.setClipRect(floor(board), Qt.ClipOperation.IntersectClip)
        painter.fillRect(floor(board), QColor("#222b3f"))
        for square in board.squares:
            with saved(painter):
                painter.translate(centre(board, square))
                light = sum(board.locate(square)) % 2 == 0
                paint_tile(painter, board.tiles[square], square in board.exit_zone, light, Random(square))
        glow(painter, centre(board, board.exit), 2.6 * SQUARE, theme.LAMP, 0.4)
        paint_cuffs(painter, centre(board, board.exit))
        painter.setPen(pen(theme.LAMP, 4, Qt.PenStyle.DashLine))
        painter.drawLines(list(_outline(board, board.exit_zone)))
        _paint_railings(painter, board)
        _paint_walls(painter, board)
        for edge in (QPointF(0, 26), QPointF(16, 0)):
            shade = fade(QPointF(), edge, theme.tint(theme.NIGHT, 0.4), theme.tint(theme.NIGHT, 0))
            painter.fillRect(floor(board), shade)


def paint_tile(painter: QPainter, tile: Tile, by_the_exit: bool, light: bool, scatter: Random) -> None:
    """One square, around the origin."""
    rect = around(QPointF(), SQUARE)
    ground = QColor(_GROUND.get(tile, _SAFE if by_the_exit else _FLOOR))
    ground = ground.lighter((106 if light else 96) + scatter.randint(-2, 2))
    if tile is Tile.GRASS:
        box(painter, rect, ground, 0, pen(ground.darker(122), 2))
        _paint_tufts(painter, ground, scatter)
    else:
        box(painter, grown(rect, -1.5), ground.lighter(116), 5)
        box(painter, grown(rect, -1.5).adjusted(0, 3, 0, 0), ground, 5)
        _paint_wear(painter, ground, scatter)
    if tile in POSTS:
        box(painter, grown(rect, -5), fade(rect.topLeft(), rect.bottomLeft(), _POST, "#a52f3c"), 7)
        box(painter, grown(rect, -15), None, 5, pen(theme.tint("#ffd3d6", 0.4), 3))
        write(painter, rect, tile.value, 42, theme.tint("#ffd3d6", 0.55), display=True)
    elif tile is Tile.START:
        paint_bunk(painter, QPointF())
    elif by_the_exit and tile is not Tile.EXIT:
        painter.setPen(pen(theme.tint(theme.LAMP, 0.3), 5))
        for reach in (-16, 14, 44):
            painter.drawLine(QLineF(-44, reach, reach, -44))
        for reach in (-14, 16):
            painter.drawLine(QLineF(reach, 44, 44, reach))


def _paint_tufts(painter: QPainter, ground: QColor, scatter: Random) -> None:
    for x, y in ((-24, -20), (22, -10), (-10, 28), (26, 32)):
        root = QPointF(x + scatter.uniform(-11, 11), y + scatter.uniform(-9, 9))
        painter.setPen(pen(ground.lighter(scatter.choice((80, 124, 136))), 2.6))
        painter.drawLines(
            [
                QLineF(root + QPointF(lean * 3, 0), root + QPointF(lean * 7, abs(lean) * 3 - 12))
                for lean in (-1, 0, 1)
            ]
        )


def _paint_wear(painter: QPainter, ground: QColor, scatter: Random) -> None:
    painter.setPen(NO_PEN)
    for _ in range(5):
        painter.setBrush(ground.lighter(scatter.choice((90, 110))))
        radius = scatter.uniform(1.5, 3.5)
        painter.drawEllipse(QPointF(scatter.uniform(-40, 40), scatter.uniform(-40, 40)), radius, radius)
    if scatter.random() < 0.2:
        x = scatter.uniform(-30, 20)
        painter.setPen(pen(ground.darker(125), 2))
        painter.drawPolyline([QPointF(x, 48), QPointF(x + 7, 36), QPointF(x + 2, 28), QPointF(x + 12, 17)])


def _outline(board: Board, area: Collection[Square]) -> Iterator[QLineF]:
    """The edges between an area and the open squares beside it."""
    for square in area:
        for across, down in STRAIGHT:
            beside = next(board.ray(square, across, down), None)
            if beside is not None and beside not in area:
                middle, half = centre(board, square) + QPointF(across, down) * 50, QPointF(down, across) * 50
                yield QLineF(middle - half, middle + half)


def _paint_railings(painter: QPainter, board: Board) -> None:
    """The bars of the cell block, seen from above."""
    edges = list(_outline(board, board.blue))
    for colour, width in ((theme.NIGHT, 9), ("#9fb4d4", 4)):
        painter.setPen(pen(colour, width))
        painter.drawLines(edges)
    for edge in edges:
        for bar in range(5):
            box(painter, around(edge.pointAt(bar / 4), 11), "#e3edfb", 6, pen(theme.NIGHT, 2.5))


def _paint_walls(painter: QPainter, board: Board) -> None:
    walls = QPainterPath()
    for square in board.squares:
        if board.tiles[square] is Tile.WALL:
            walls.addRect(cell(board, square))
    walls = walls.simplified()
    painter.fillPath(walls.translated(9, 13), theme.tint(theme.NIGHT, 0.42))
    with saved(painter):
        painter.setClipPath(walls, Qt.ClipOperation.IntersectClip)
        paint_masonry(painter, floor(board), SQUARE / 4, "#151d30")
    top = walls.intersected(walls.translated(0, -26))
    with saved(painter):
        painter.setClipPath(top, Qt.ClipOperation.IntersectClip)
        paint_masonry(painter, floor(board), SQUARE / 4, _STONE)
        painter.strokePath(top, pen("#4a5d86", 9))
    painter.strokePath(walls, pen(theme.NIGHT, 3))
