"""Backdrops: the night sky, masonry, the prison's skyline, and the game's emblem."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from gui import theme
from gui.art.canvas import NO_PEN, around, box, fade, glow, grown, pen, saved


def paint_sky(painter: QPainter, rect: QRectF) -> None:
    painter.fillRect(rect, fade(rect.topLeft(), rect.bottomLeft(), "#070d1b", "#12213f", "#274070"))
    scatter = Random(7)
    painter.setPen(NO_PEN)
    for _ in range(min(260, int(rect.width() * rect.height() / 5000))):
        painter.setBrush(theme.tint(theme.PAPER, scatter.uniform(0.12, 0.7)))
        x, y, radius = scatter.random(), scatter.random() ** 1.6 * 0.8, scatter.uniform(0.5, 1.3)
        painter.drawEllipse(rect.topLeft() + QPointF(x * rect.width(), y * rect.height()), radius, radius)


def paint_moon(painter: QPainter, centre: QPointF, radius: float) -> None:
    glow(painter, centre, radius * 4, "#bcd0ff", 0.3)
    box(painter, around(centre, 2 * radius), "#f3efdc", radius)
    for x, y, size in ((-0.35, -0.25, 0.5), (0.3, 0.35, 0.36), (0.35, -0.35, 0.22), (-0.25, 0.48, 0.2)):
        box(painter, around(centre + QPointF(x, y) * radius, size * radius), "#dcd7bf", radius)


def paint_masonry(painter: QPainter, rect: QRectF, course: float = 38, stone: str = "#33425e") -> None:
    """Courses of uneven stones. The same rectangle always gets the same ones."""
    base = QColor(stone)
    with saved(painter):
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.fillRect(rect, base.darker(175))
        for row in range(int(rect.height() / course) + 1):
            mason = Random(row)
            x, y = rect.left() - mason.uniform(0, 2 * course), rect.top() + row * course
            while x < rect.right():
                width = course * mason.uniform(1.5, 2.8)
                face, shade = (
                    grown(QRectF(x, y, width, course), -course / 28),
                    base.lighter(mason.randint(86, 114)),
                )
                box(painter, face, shade.lighter(116), course / 9)
                box(painter, face.adjusted(0, course / 22, 0, 0), shade, course / 9)
                x += width


def paint_skyline(painter: QPainter, rect: QRectF) -> None:
    """A prison wall with its watchtowers and their beams, under the sky."""
    paint_sky(painter, rect)
    unit = rect.height() / 1180
    ground, dark = rect.bottom(), "#070c17"
    for share, reach in ((0.08, 0.46), (0.66, 0.2)):
        lamp = QPointF(rect.width() * share, ground - 104 * unit)
        far = QPointF(rect.width() * reach, -20)
        painter.setPen(NO_PEN)
        painter.setBrush(fade(lamp, far, theme.tint(theme.LAMP, 0.2), theme.tint(theme.LAMP, 0.02)))
        painter.drawPolygon([lamp, far - QPointF(110 * unit, 0), far + QPointF(110 * unit, 0)])
    blocks, x = Random(3), 0.0
    while x < rect.width():
        width, height = blocks.uniform(90, 170) * unit, blocks.uniform(76, 108) * unit
        painter.fillRect(QRectF(x, ground - height, width + 1, height), QColor("#0f1a31"))
        for column in range(int(width / (24 * unit)) - 1):
            light = theme.tint(theme.LAMP, 0.8) if blocks.random() < 0.25 else QColor("#1a2a4a")
            box(
                painter,
                QRectF(x + (18 + 24 * column) * unit, ground - height + 14 * unit, 7 * unit, 11 * unit),
                light,
            )
        x += width
    painter.fillRect(QRectF(0, ground - 36 * unit, rect.width(), 36 * unit), QColor(dark))
    painter.setPen(pen(dark, 1.2 * unit))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for coil in range(int(rect.width() / (11 * unit)) + 1):
        painter.drawEllipse(QPointF(coil * 11 * unit, ground - 44 * unit), 9 * unit, 9 * unit)
    for share in (0.08, 0.66):
        _paint_tower(painter, QPointF(rect.width() * share, ground), unit, dark)


def _paint_tower(painter: QPainter, foot: QPointF, unit: float, colour: str) -> None:
    with saved(painter):
        painter.translate(foot)
        painter.scale(unit, unit)
        box(painter, QRectF(-15, -92, 30, 92), colour)
        box(painter, QRectF(-25, -116, 50, 30), colour)
        painter.drawPolygon([QPointF(-34, -115), QPointF(0, -136), QPointF(34, -115)])
        glow(painter, QPointF(0, -104), 50, theme.LAMP, 0.4)
        for x in (-18, -5, 8):
            box(painter, QRectF(x, -110, 10, 12), theme.LAMP)


def paint_emblem(painter: QPainter, rect: QRectF) -> None:
    """A lit window whose bars are drawn aside like curtains."""
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 100)
        box(painter, QRectF(2, 2, 96, 96), theme.RAISED, 22)
        arch = QPainterPath(QPointF(19, 80))
        arch.arcTo(QRectF(19, 12, 62, 62), 180, -180)
        arch.lineTo(81, 80)
        painter.fillPath(arch, fade(QPointF(0, 12), QPointF(0, 80), "#ffedbf", "#f5ae4d"))
        for x, bend in ((28, 0), (44, -12), (56, 12), (72, 0)):
            bar = QPainterPath(QPointF(x, 10))
            bar.lineTo(x, 26)
            bar.cubicTo(x, 40, x + bend * 0.6, 42, x + bend * 0.6, 53)
            bar.cubicTo(x + bend * 0.6, 64, x, 66, x, 80)
            painter.strokePath(bar, pen(theme.RAISED, 4))
        box(painter, QRectF(13, 80, 74, 7), theme.MIST, 3)
