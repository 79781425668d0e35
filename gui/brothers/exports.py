"""The art of Convict Brothers that a phone shows."""

from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from gui import theme
from gui.art.canvas import NO_PEN, box, fade, glow, pen
from gui.art.exports import Art, Painting
from gui.art.scenery import paint_masonry
from gui.brothers.cells import SIZE, paint_bar, paint_cell, paint_rope, paint_stones
from gui.brothers.faces import bust_drawing, paint_runner
from gui.brothers.pictures import paint_cover
from present.brothers.moods import Mood
from rules.brothers.state import WINDOWS

__all__ = ["ART"]


def _paint_wall(painter: QPainter, rect: QRectF) -> None:
    paint_masonry(painter, rect)
    night = (theme.tint(theme.NIGHT, share) for share in (0.55, 0.2, 0.2, 0.55))
    box(painter, rect, fade(rect.topLeft(), rect.topRight(), *night))


def _paint_lit(painter: QPainter, rect: QRectF) -> None:
    box(painter, rect, fade(rect.topLeft(), rect.bottomLeft(), "#a9692f", "#f0b962"))
    glow(painter, rect.center(), SIZE / 2, "#fff3cf", 1.0)
    box(painter, rect, None, 2, pen("#1a2133", 4))


def _paint_bar(colour: str, painter: QPainter, rect: QRectF) -> None:
    paint_bar(painter, QLineF(3, 3, rect.width() - 3, 3), colour)


def _paint_flag(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(pen(theme.PAPER, 3))
    painter.drawLine(QLineF(4, 0, 4, 57))
    painter.setPen(NO_PEN)
    painter.setBrush(QColor("#e5484f"))
    painter.drawPolygon([QPointF(5, 24), QPointF(33, 37), QPointF(5, 50)])


def _paint_runner(convict: int, painter: QPainter, rect: QRectF) -> None:
    paint_runner(painter, rect.center(), convict, 0.4, climbing=False)


ART: Art = {
    **{f"{one}-{mood.value}": bust_drawing(one, mood) for one in WINDOWS for mood in Mood},
    **{f"runner-{one}": Painting(partial(_paint_runner, one), 150, 220, 1.1, 60) for one in WINDOWS},
    "bar": Painting(partial(_paint_bar, "#66789a"), 188, 6, 3),
    "cover": Painting(paint_cover, 400, 170, 1.6, 70),
    "dark": Painting(lambda painter, rect: paint_cell(painter, rect.center(), None, 0, ()), SIZE, SIZE, 1),
    "flag": Painting(_paint_flag, 34, 60),
    "lifted": Painting(partial(_paint_bar, theme.ACT), 100, 6, 5),
    "lit": Painting(_paint_lit, SIZE, SIZE, 1),
    "rope": Painting(lambda painter, rect: paint_rope(painter, QPointF(12, 7), 70), 24, 84),
    "surround": Painting(lambda painter, rect: paint_stones(painter, rect.center()), 216, 216, 1.5),
    "wall": Painting(_paint_wall, 900, 900, 1, 70),
}
