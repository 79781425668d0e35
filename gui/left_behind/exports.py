"""The art of No Man Left Behind that a phone shows."""

from functools import partial
from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import Paint
from gui.art.exports import Art, Painting
from gui.art.scenery import paint_masonry
from gui.left_behind.drama import paint_cage, paint_rays
from gui.left_behind.figures import Mood, paint_cuffs, paint_guard, paint_prisoner
from gui.left_behind.marks import paint_warning
from gui.left_behind.pictures import paint_cover
from gui.left_behind.plan import SQUARE, paint_tile
from rules.left_behind.board import POSTS, Tile

__all__ = ["ART"]


def _tile(tile: Tile, shade: int, *, striped: bool = False) -> Painting:
    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.translate(rect.center())
        paint_tile(painter, tile, striped, not shade, Random(shade + 3))

    return Painting(paint, SQUARE, SQUARE, 1.4)


def _wall(*, with_face: bool) -> Paint:
    def paint(painter: QPainter, rect: QRectF) -> None:
        paint_masonry(painter, rect, SQUARE / 4, "#151d30")
        paint_masonry(painter, rect.adjusted(0, 0, 0, -26 * with_face), SQUARE / 4, "#273450")

    return paint


_MIDDLE = QPointF(60, 60)
_GROUNDS = [(tile, shade) for tile in (Tile.FLOOR, Tile.BLUE, Tile.GRASS) for shade in (0, 1)]

ART: Art = {
    **{f"{tile.name.lower()}-{shade}": _tile(tile, shade) for tile, shade in _GROUNDS},
    **{f"{tile.name.lower()}-{shade}-striped": _tile(tile, shade, striped=True) for tile, shade in _GROUNDS},
    **{f"{tile.name.lower()}-0": _tile(tile, 0) for tile in (Tile.START, Tile.EXIT, *POSTS)},
    **{
        f"prisoner-{mood.value}": Painting(
            partial(lambda mood, painter, _: paint_prisoner(painter, _MIDDLE, 1.08, mood), mood), 120, 120
        )
        for mood in Mood
    },
    **{
        f"guard-{guard}": Painting(
            partial(lambda guard, painter, _: paint_guard(painter, _MIDDLE, guard, 1.08), guard), 120, 120
        )
        for guard in range(len(POSTS))
    },
    "cage": Painting(lambda painter, rect: paint_cage(painter, rect.center()), 130, 130),
    "cover": Painting(paint_cover, 400, 170, 1.6, 70),
    "cuffs": Painting(lambda painter, rect: paint_cuffs(painter, rect.center()), SQUARE, SQUARE),
    "rays": Painting(
        lambda painter, rect: paint_rays(painter, rect.center(), 150, theme.LAMP, 12, 0), 300, 300, 0.7
    ),
    "risk": Painting(lambda painter, rect: paint_warning(painter, rect.center()), 56, 56),
    "wall": Painting(_wall(with_face=False), SQUARE, SQUARE, 1.4),
    "wall-face": Painting(_wall(with_face=True), SQUARE, SQUARE, 1.4),
}
