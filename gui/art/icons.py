"""Line icons, each an SVG path on a grid of 24."""

from enum import Enum
from functools import cache, partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QGuiApplication, QIcon, QPainter
from PySide6.QtSvg import QSvgRenderer

from gui import theme
from gui.art.canvas import picture

_SHIELD = "M12 2.5l8 3v6c0 5-3.4 8.4-8 10-4.6-1.6-8-5-8-10v-6z"
_SPEAKER = "M3.5 9.5v5h3.5l5 4v-13l-5 4z"
_RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0z"


class Icon(Enum):
    BACK = "M19 12H5M11 6l-6 6 6 6"
    BOOK = "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14"
    BOT = "M5 8h14v11H5zM12 8V4M9 12v1.5M15 12v1.5M10 16h4M2 12v3M22 12v3"
    BULB = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"
    CHAT = "M4 5h16v11h-9l-5 4v-4H4z"
    CLOCK = _RING + "M12 7v5l3.5 2"
    CROSS = "M6 6l12 12M18 6L6 18"
    CROWN = "M4 18L3 7l5.5 4L12 4l3.5 7L21 7l-1 11z"
    EYE = "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0z"
    FLAG = "M5 21V4h13l-3 4.5 3 4.5H5"
    FOLDER = "M3 6h6l2 2.5h10V19H3z"
    INFO = _RING + "M12 11v5.5M12 7.5v.2"
    LINK = (
        "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11"
    )
    LIST = "M9 6h11M9 12h11M9 18h11M4 6h.2M4 12h.2M4 18h.2"
    LOCK = "M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11M12 15v2"
    MUTED = _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5"
    NEXT = "M9 5l7 7-7 7"
    PAUSE = "M8 5v14M16 5v14"
    PERSON = "M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0zM4.5 21c0-9 15-9 15 0"
    PHONE = "M7 2.5h10v19H7zM11 18h2"
    PLAY = "M7 4.5v15l12-7.5z"
    PLUS = "M12 5v14M5 12h14"
    PREVIOUS = "M15 5l-7 7 7 7"
    RING = _RING
    SAVE = "M12 4v11M7 10.5l5 5 5-5M4 17v3h16v-3"
    SHIELD = _SHIELD + "M8.5 12l2.5 2.5 4.5-5"
    SHIELD_BROKEN = _SHIELD + "M12 7.5v5M12 16v.2"
    SIGNAL = "M2.5 9c5.5-5 13.5-5 19 0M6 12.5c3.5-3 8.5-3 12 0M9.3 16c1.6-1.3 3.8-1.3 5.4 0M12 19.5v.2"
    SLIDERS = "M4 7h16M4 17h16M9 4v6M15 14v6"
    SOUND = _SPEAKER + "M15.5 9c1.5 1.7 1.5 4.3 0 6M18.5 6.5c3 3.2 3 7.8 0 11"
    TICK = "M5 12.5l4.5 4.5L19 7"
    TV = "M3 5h18v12H3zM8 21h8M12 17v4"
    UNDO = "M8 5L3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10"
    WARNING = "M12 3.5L22 20H2zM12 10v4.5M12 17.3v.2"
    WHOLE = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"


@cache
def _renderer(shape: Icon, colour: str) -> QSvgRenderer:
    return QSvgRenderer(
        f'<svg viewBox="0 0 24 24"><path d="{shape.value}" fill="none" stroke="{colour}" stroke-width="2" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'.encode()
    )


def paint_icon(painter: QPainter, rect: QRectF, shape: Icon, colour: str = theme.PAPER) -> None:
    _renderer(shape, colour).render(painter, rect)


@cache
def icon(shape: Icon, colour: str = theme.PAPER) -> QIcon:
    made = QIcon()
    for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, theme.DIM)):
        for density in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
            made.addPixmap(
                picture(QSize(18, 18), density, partial(paint_icon, shape=shape, colour=ink)), mode
            )
    return made
