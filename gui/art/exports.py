"""The art that every game shows on a phone. A game's own `exports` module has an `ART` like this one."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import Paint, glow, grown
from gui.art.icons import Icon, paint_icon
from gui.art.pieces import paint_badge, paint_card_back, paint_die, paint_seal
from gui.art.scenery import paint_emblem, paint_sky, paint_skyline
from p2p.limits import PARTY_PEOPLE

__all__ = ["ART", "Art", "Painting"]


@dataclass(frozen=True, slots=True)
class Painting:
    """It should hold no word, as one file serves every language."""

    paint: Paint
    width: float
    height: float
    density: float = 2
    """Pixels to the unit."""
    quality: int = 80


Art = Mapping[str, Painting | str]
"""By name. A string is the text of an SVG file."""


def _line_icon(shape: Icon) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{shape.value}" fill="none" '
        'stroke="#000" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>\n'
    )


def _paint_die(value: int, painter: QPainter, rect: QRectF) -> None:
    paint_die(painter, grown(rect, -3), value)


ART: Art = {
    **{f"icon-{shape.name.lower().replace('_', '-')}": _line_icon(shape) for shape in Icon},
    **{f"badge-{seat}": Painting(partial(paint_badge, seat=seat), 40, 40) for seat in range(PARTY_PEOPLE)},
    **{f"die-{value}": Painting(partial(_paint_die, value), 72, 72) for value in range(7)},
    "card-back": Painting(paint_card_back, 120, 168),
    "emblem": Painting(paint_emblem, 96, 96),
    "glow": Painting(lambda painter, rect: glow(painter, rect.center(), 48, theme.LAMP, 0.7), 96, 96, 1),
    "lamp": Painting(partial(paint_icon, shape=Icon.BULB, colour=theme.LAMP), 32, 32),
    "seal": Painting(partial(paint_seal, word=""), 120, 120),
    "sky": Painting(paint_sky, 600, 700, 1.2),
    "skyline": Painting(paint_skyline, 900, 1180, 1.3),
}
