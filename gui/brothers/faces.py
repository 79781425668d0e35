"""The six convicts: their faces in four moods, their cards, and how they look on the run."""

import math
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from gui import theme
from gui.art.canvas import around, box, fade, grown, pen, saved, write
from gui.art.pieces import paint_card_back
from present.brothers.moods import Mood as Mood
from present.words import say
from rules.brothers.words import CONVICTS

_ART = Path(__file__).parent / "art"
_OUTLINE = "#2b1b1c"


def _read(name: str) -> str:
    return (_ART / f"{name}.svg").read_text(encoding="utf-8")


def _head_drawing(convict: int, mood: Mood) -> str:
    """A convict's drawing uses an eye, a brow and a mouth, which a mood's drawing defines."""
    features = _read(mood)
    definitions = features[features.index("<defs>") : features.index("</svg>")]
    return _read(CONVICTS[convict].name.lower()).replace("<defs/>", definitions)


def bust_drawing(convict: int, mood: Mood) -> str:
    """His head on his shoulders, as the text of one SVG file."""
    shirt = _read("shirt")
    shoulders = shirt[shirt.index("<path") : shirt.index("</svg>")]
    return _head_drawing(convict, mood).replace("</defs>", f"</defs>{shoulders}")


@cache
def _head(convict: int, mood: Mood) -> QSvgRenderer:
    return QSvgRenderer(_head_drawing(convict, mood).encode())


@cache
def _shirt() -> QSvgRenderer:
    return QSvgRenderer(_read("shirt").encode())


def paint_bust(painter: QPainter, rect: QRectF, convict: int, mood: Mood) -> None:
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        _shirt().render(painter, rect)
        _head(convict, mood).render(painter, rect)


def paint_card(painter: QPainter, rect: QRectF, convict: int | None, turned: float = 1.0) -> None:
    """A card on its way from face down, at 0, to face up, at 1. An unknown one stays face down."""
    with saved(painter):
        painter.translate(rect.center())
        painter.scale(max(0.02, abs(math.cos(math.pi * turned))) * rect.width() / 150, rect.height() / 210)
        card = around(QPointF(), 150, 210)
        box(painter, grown(card, 2).translated(0, 4), theme.tint("black", 0.35), 15)
        if convict is None or turned < 0.5:
            paint_card_back(painter, card)
            return
        box(painter, card, theme.PARCHMENT, 13)
        photo = QRectF(-66, -96, 132, 154)
        box(painter, photo, fade(photo.topLeft(), photo.bottomLeft(), "#7f9cc4", "#4d6791"), 7)
        painter.setPen(pen(theme.tint("white", 0.3), 1))
        for y in range(-80, 50, 18):
            painter.drawLine(QPointF(-66, y), QPointF(66, y))
        with saved(painter):
            painter.setClipRect(photo, Qt.ClipOperation.IntersectClip)
            paint_bust(painter, QRectF(-75, -92, 150, 150), convict, Mood.HOPEFUL)
        write(painter, QRectF(-70, 62, 140, 38), say(CONVICTS[convict]), 16, theme.INK, display=True)


def paint_runner(painter: QPainter, chest: QPointF, convict: int, stride: float, climbing: bool) -> None:
    """The whole man, about 170 tall. `stride` counts his steps."""
    swing = math.sin(stride * math.pi)
    with saved(painter):
        painter.translate(chest)
        for side in (-1, 1):
            reach = swing * side
            knee = QPointF(side * 24, 52 + 8 * reach) if climbing else QPointF(22 * reach + 6, 56)
            foot = (
                QPointF(side * 7, 76 + 10 * reach)
                if climbing
                else QPointF(38 * reach - 8, 80 - 8 * abs(reach))
            )
            _paint_limb(painter, [QPointF(side * 10, 30), knee, foot], 15)
            box(painter, around(foot + QPointF(3, 6), 25, 13), _OUTLINE, 6)
            hand = QPointF(side * 46, -62 + 9 * reach)
            _paint_limb(painter, [QPointF(side * 18, -8), QPointF(side * 44, -24), hand], 12)
            box(painter, around(hand, 17), "#e8b48a", 8, pen(_OUTLINE, 1.6))
        box(painter, QRectF(-25, -18, 50, 56), "#f1ecdf", 13, pen(_OUTLINE, 1.8))
        for y in (-6, 8, 22):
            box(painter, QRectF(-24, y, 48, 7), "#2d3550")
        _head(convict, Mood.THRILLED).render(painter, QRectF(-55, -100, 110, 110))


def _paint_limb(painter: QPainter, joints: list[QPointF], width: float) -> None:
    stripes = QPen(pen("#2d3550", width))
    stripes.setCapStyle(Qt.PenCapStyle.FlatCap)
    stripes.setDashPattern([0.45, 0.55])
    for stroke in (pen(_OUTLINE, width + 3.5), pen("#f1ecdf", width), stripes):
        painter.setPen(stroke)
        painter.drawPolyline(joints)
