"""Painted text of several lines."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gui import theme
from gui.art.canvas import CENTRE, Colour

_SMALLEST = 8


def write_wrapped(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: Colour,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    display: bool = False,
) -> None:
    """Plain text, in the largest type up to `size` that fits: a translation may be half as long again."""
    flags = align | Qt.TextFlag.TextWordWrap
    for pixels in range(size, _SMALLEST - 1, -1):
        font = theme.font(pixels, display=display)
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        if needed.width() <= rect.width() and needed.height() <= rect.height():
            break
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags, text)
