"""The cover of Convict Brothers, and the illustrations of its rules."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import around, box, fade
from gui.art.pieces import paint_die, paint_seal
from gui.art.scenery import paint_masonry
from gui.brothers.cells import SIZE, paint_cell, paint_rope, paint_surround
from gui.brothers.faces import paint_card, paint_runner
from gui.brothers.marks import paint_count
from present.words import tr
from rules.brothers.state import DIE, WINDOWS


def _centre_on(painter: QPainter, rect: QRectF, height: float) -> QRectF:
    """Make the middle of `rect` the origin and its height `height`. Gives it in the new units."""
    scale = rect.height() / height
    painter.translate(rect.center())
    painter.scale(scale, scale)
    return around(QPointF(), rect.width() / scale, height)


def paint_cover(painter: QPainter, rect: QRectF) -> None:
    wall = _centre_on(painter, rect, max(270, 250 * rect.height() / rect.width()))
    paint_masonry(painter, wall)
    for x, convict, slots in ((-250, 1, range(10)), (250, 2, range(7)), (0, 0, (1, 2, 6))):
        paint_surround(painter, QPointF(x, -6))
        paint_cell(painter, QPointF(x, -6), convict, len(slots), slots)
    paint_rope(painter, QPointF(58, SIZE / 2 - 14), wall.bottom())
    box(
        painter,
        wall,
        fade(
            QPointF(0, 60),
            wall.center() + QPointF(0, wall.bottom()),
            theme.tint(theme.NIGHT, 0),
            theme.tint(theme.NIGHT, 0.5),
        ),
    )


def paint_line_up(painter: QPainter, rect: QRectF) -> None:
    _centre_on(painter, rect, 225 * max(1, 4.4 * rect.height() / rect.width()))
    for convict in WINDOWS:
        paint_card(painter, around(QPointF((convict - 2.5) * 162, 0), 150, 210), convict)


def paint_dice(painter: QPainter, rect: QRectF) -> None:
    _centre_on(painter, rect, 150)
    for place, face in enumerate((*DIE[1:], DIE[0])):
        paint_die(painter, around(QPointF((place - 2.5) * 98, 0), 72), face, (-7, 5, -3, 8, -5, 6)[place])


def paint_hope(painter: QPainter, rect: QRectF) -> None:
    _centre_on(painter, rect, 235)
    for place, bars in enumerate((10, 5, 1)):
        centre = QPointF((place - 1) * 280, 0)
        box(painter, around(centre, SIZE + 26), "#66728c", 7)
        paint_cell(painter, centre, 5, bars, range(bars))
        paint_count(painter, centre, bars)


def paint_freedom(painter: QPainter, rect: QRectF) -> None:
    _centre_on(painter, rect, 230)
    paint_card(painter, around(QPointF(-130, 0), 150, 210), 3)
    paint_seal(painter, around(QPointF(-30, 40), 110), tr("CHECKED"))
    paint_runner(painter, QPointF(150, 4), 3, 0.4, climbing=False)
