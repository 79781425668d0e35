"""The prisoner, the guards and the props, drawn from `sprites.svg` to fit a square of 100."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from gui import theme
from gui.art.canvas import around, box, pen, saved, write


class Mood(StrEnum):
    SLY = "sly"
    GLAD = "glad"
    AGHAST = "aghast"


@cache
def _sheet() -> QSvgRenderer:
    return QSvgRenderer(str(Path(__file__).with_name("sprites.svg")))


def _stamp(painter: QPainter, centre: QPointF, size: float, *layers: str) -> None:
    with saved(painter):
        painter.translate(centre)
        painter.scale(size, size)
        for layer in layers:
            _sheet().render(painter, layer, _sheet().boundsOnElement(layer))


def paint_prisoner(painter: QPainter, centre: QPointF, size: float = 1, mood: Mood = Mood.SLY) -> None:
    _stamp(painter, centre, size, "prisoner", mood.value)


def paint_guard(painter: QPainter, centre: QPointF, guard: int, size: float = 1) -> None:
    """Guard 0, 1 or 2, each with a face of his own and his number on his chest."""
    _stamp(painter, centre, size, "guard", f"head-{guard + 1}", "cap")
    with saved(painter):
        painter.translate(centre)
        painter.scale(size, size)
        plate = around(QPointF(0, 24), 29)
        box(painter, plate, theme.PAPER, 15, pen(theme.NIGHT, 2.5))
        write(painter, plate, str(guard + 1), 24, theme.NIGHT, bold=True)


def paint_cuffs(painter: QPainter, centre: QPointF, size: float = 1) -> None:
    _stamp(painter, centre, size, "cuffs")


def paint_bunk(painter: QPainter, centre: QPointF) -> None:
    _stamp(painter, centre, 1, "bunk")
