"""Puts screenshots side by side, each in the frame of its device."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from gui import theme
from gui.art.canvas import box, grown, painting

__all__ = ["party", "strip"]

_BEZEL = "#2b3444"
_METAL = "#8b94a5"


def party(stage: QImage, laptop: QImage, phone: QImage) -> QImage:
    """A TV at the back, and before it a laptop and a phone."""
    canvas = _canvas(1800, 760)
    with painting(canvas) as painter:
        box(painter, QRectF(440, 520, 60, 110), _BEZEL)
        box(painter, QRectF(330, 624, 280, 16), _BEZEL, 8)
        _screen(painter, stage, 30, 30, 880)
        lid = _screen(painter, laptop, 824, 350, 656)
        box(painter, QRectF(lid.left() - 36, lid.bottom() + 10, lid.width() + 72, 16), _METAL, 8)
        _screen(painter, phone, 1540, 236, 234, radius=24)
    return canvas


def strip(phones: Sequence[QImage]) -> QImage:
    width, gap = 300, 44
    height = phones[0].height() * width // phones[0].width()
    canvas = _canvas(len(phones) * (width + gap), height + gap)
    with painting(canvas) as painter:
        for index, phone in enumerate(phones):
            _screen(painter, phone, index * (width + gap) + gap // 2, gap // 2, width, radius=24)
    return canvas


def _canvas(width: int, height: int) -> QImage:
    canvas = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    canvas.fill(Qt.GlobalColor.transparent)
    return canvas


def _screen(painter: QPainter, shot: QImage, x: int, y: int, width: int, radius: float = 12) -> QRectF:
    scaled = shot.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    rect = QRectF(x, y, width, scaled.height())
    box(painter, grown(rect, 12), _METAL, radius + 1)
    box(painter, grown(rect, 11), theme.NIGHT, radius)
    painter.drawImage(rect, scaled)
    return rect
