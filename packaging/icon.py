"""Renders the window's emblem as the program's icon."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from gui.art.canvas import painting
from gui.art.scenery import paint_emblem

_PIXELS = {".png": 256, ".ico": 256, ".icns": 1024}


def write_icon(path: Path) -> Path:
    """In the format that the suffix names."""
    image = QImage(_PIXELS[path.suffix], _PIXELS[path.suffix], QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as painter:
        paint_emblem(painter, QRectF(image.rect()))
    if not image.save(str(path)):
        raise OSError(f"Qt cannot write {path}.")
    return path
