"""The signs for equipment, kit parts, places and cards, each an SVG path on a grid of 24."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from gui import theme
from gui.art.canvas import box, grown, pen
from present.colditz.emblems import Emblem, emblem_of
from rules.colditz.gear import Item
from rules.colditz.words import Component


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"


_PATHS = {
    Emblem.ROPE: "M4.5 7c0-4.5 14-4.5 14 0s-14 4.5-14 0zM4.5 11.5c0 4.5 14 4.5 14 0M4.5 16c0 4 9 4.5 17 4.5",
    Emblem.KEY: _ring(7.5, 16.5, 4.2) + "M10.6 13.4L20.5 3.5M18.5 5.5l3 3M15 9l2.6 2.6",
    Emblem.PASS: "M2.5 5.5h19v13h-19z" + _ring(8, 12, 1.8) + "M14 10h4M14 14h4",
    Emblem.CUTTERS: "M8 2.5c-1 4 1 6 4 8.5s5 5 5.5 10.5M16 2.5c1 4-1 6-4 8.5s-5 5-5.5 10.5M12 10.8v.4",
    Emblem.FOOD: "M5 3v5.5a3 3 0 0 0 6 0V3M8 3v18M18.5 21V3c-3 2-4 7-3.5 11h3.5",
    Emblem.DOCUMENTS: "M5.5 2.5h8.5l4.5 4.5v14.5h-13zM9 12h6M9 16.5h6",
    Emblem.COMPASS: _ring(12, 12, 9.5) + "M16 8l-2.3 5.7L8 16l2.3-5.7z",
    Emblem.DISGUISE: "M2 12h20M6 12l1.5-8 4.5 1.2L16.5 4l1.5 8" + _ring(7.5, 18, 2.6) + _ring(16.5, 18, 2.6),
    Emblem.KIT: "M3 8h18v12H3zM8.5 8V4.5h7V8M7.5 12v4M16.5 12v4",
    Emblem.SPADE: "M18 2.5L21.5 6M19.5 4.5L11 13M8 10l6 6-3 3c-2 2-5 2.5-8 2-.5-3 0-6 2-8z",
    Emblem.SHIELD: "M12 3l7.5 2.5v6c0 5-3.5 8-7.5 9.5-4-1.5-7.5-4.5-7.5-9.5v-6z",
    Emblem.FLAG: "M6 21.5V3l13 5-13 5",
    Emblem.CARDS: "M9 3h11v15H9zM5 7v14.5h11",
    Emblem.BARS: "M4 3.5h16v17H4zM9.3 3.5v17M14.7 3.5v17",
    Emblem.OPEN_DOOR: "M3 21h18M18 21V4H7M6 21V4l7 2.5V22zM10.5 13v.5",
    Emblem.BOOT: "M7 3.5h7v8c1 3 7.5 2.5 7.5 7v2H7zM1.5 9H4M1 13h3M1.5 17H4",
    Emblem.CAR: (
        "M4 17H2v-4.5l4-1L8.5 6.5h7l3 5 3.5 1V17h-2M9.5 17h5M6 11.5h12"
        + _ring(6.8, 17, 2)
        + _ring(17.2, 17, 2)
    ),
    Emblem.CLOVER: "M12 11C5 3 19 3 12 11c8-7 8 7 0 0 7 8-7 8 0 0-8 7-8-7 0 0zM13 17c.3 2 1 3.5 2.5 4.5",
    Emblem.BELL: "M4 18c2.5-2.5 2-5 2.3-8a5.7 5.7 0 0 1 11.4 0c.3 3-.2 5.5 2.3 8zM10 21.3h4M12 2v2",
    Emblem.COIN: _ring(9, 9, 6.5) + "M18.5 9.5a6.5 6.5 0 1 1-9 9M9 6.5v5",
    Emblem.HORN: "M3 9.5h4l10-5v15l-10-5H3zM7.5 14.5l1.5 6M20.5 9.5v5",
    Emblem.SIGHTS: _ring(12, 12, 7.5) + "M12 1.5V8M12 16v6.5M1.5 12H8M16 12h6.5",
    Emblem.LENS: _ring(10, 10, 6.8) + "M15 15l6.5 6.5",
    Emblem.SACK: "M9 7.5L7.5 3h9L15 7.5zM9 7.5C2 13 2 21 8 21h8c6 0 6-8-1-13.5",
    Emblem.CUFFS: _ring(6, 16, 4) + _ring(18, 16, 4) + "M6 12V9c0-7 12-7 12 0v3",
    Emblem.BURST: "M12 2l2 6 6-3-3 6 5 3-6 1.5.5 6.5-4.5-4.5L7 21l1-6-6-2.5L8 10 6 4l4.5 3.5z",
    Emblem.DIE: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
    Emblem.SWAP: "M4 8h16l-4-4M20 16H4l4 4",
    Emblem.MINUS: "M5 12h14",
    Emblem.PLUS: "M5 12h14M12 5v14",
    Emblem.FIT: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    Emblem.MAP: "M3 6l6-2.5 6 2.5 6-2.5V18l-6 2.5L9 18l-6 2.5zM9 3.5V18M15 6v14.5",
}


def drawing(emblem: Emblem, colour: str, weight: float) -> str:
    """The text of an SVG file."""
    style = f"fill:none;stroke:{colour};stroke-width:{weight};stroke-linecap:round;stroke-linejoin:round"
    path = f'<path style="{style}" d="{_PATHS[emblem]}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{path}</svg>'


@cache
def _renderer(emblem: Emblem, colour: str, weight: float) -> QSvgRenderer:
    return QSvgRenderer(drawing(emblem, colour, weight).encode())


def paint_emblem(
    painter: QPainter, rect: QRectF, emblem: Emblem, colour: str = theme.PAPER, weight: float = 2.2
) -> None:
    _renderer(emblem, colour, weight).render(painter, rect)


def paint_token(painter: QPainter, rect: QRectF, product: Item | Component) -> None:
    """Equipment is dark on a pale disc, and a part of the kit is pale on a dark square."""
    rect = grown(rect, -rect.width() * 0.03)
    size, is_item = rect.width(), isinstance(product, Item)
    ground, ink = (theme.PARCHMENT, "#2a1d10") if is_item else ("#16233c", "#bfe9ff")
    radius = size * (0.5 if is_item else 0.2)
    box(painter, rect, ground, radius, pen(ink, size * 0.05))
    paint_emblem(painter, grown(rect, -size * 0.15), emblem_of(product), ink, 2.5)
