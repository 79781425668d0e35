"""The stage is laid out for 1280 by 720, and scaled to the screen."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

__all__ = ["DESIGN", "in_units", "scale_of"]

DESIGN = QSize(1280, 720)


def scale_of(size: QSize) -> float:
    return max(0.1, min(size.width() / DESIGN.width(), size.height() / DESIGN.height()))


def in_units(painter: QPainter, size: QSize) -> QRectF:
    """Scales the painter, and gives the whole screen in its units."""
    scale = scale_of(size)
    painter.scale(scale, scale)
    return QRectF(0, 0, size.width() / scale, size.height() / scale)
