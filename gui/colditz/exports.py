"""The art of Escape from Colditz that a phone shows."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui import theme
from gui.art.canvas import grown, pen, saved
from gui.art.exports import Art, Painting
from gui.colditz.art.cards import paint_picture
from gui.colditz.art.castle import paint_excerpt
from gui.colditz.art.country import DARKNESS
from gui.colditz.art.emblems import drawing
from gui.colditz.art.figures import GUARD, Figure, guard_figure, marker_figure, paint_figure, pow_figure
from gui.colditz.art.lattice import WORLD
from gui.colditz.art.sketch import oval
from gui.colditz.cover import paint_cover
from present.colditz.emblems import Emblem
from present.colditz.shapes import FIGURE, FRINGE
from rules.colditz.cards import CARDS
from rules.colditz.opening import POWS_EACH
from rules.colditz.state import GUARDS
from rules.game import Card

__all__ = ["ART"]

_CASTLE = grown(WORLD, FRINGE)
_PIXELS = (_CASTLE.size() * 56).toSize()
"""As sharp as leaves a first load well under a megabyte."""
_BADGES = range(len(theme.SEATS))
_NUMERALS = range(1, max(POWS_EACH.values()) + 1)


def _paint_castle(painter: QPainter, rect: QRectF) -> None:
    paint_excerpt(painter, rect, _CASTLE.center(), _CASTLE.height())


def _paint_medallion(card: Card, painter: QPainter, rect: QRectF) -> None:
    """The page sets it on a strip of sky."""
    disc = oval(rect.center(), rect.width() - 12)
    with saved(painter):
        painter.setClipPath(disc)
        paint_picture(painter, rect, card, 62)
    painter.strokePath(disc, pen(theme.PARCHMENT, 4))


def _figure(figure: Figure) -> Painting:
    side = 100 * FIGURE
    return Painting(
        lambda painter, rect: paint_figure(painter, figure, rect.center(), 100), side, side, 0.9, 70
    )


ART: Art = {
    **{emblem.value: drawing(emblem, theme.PARCHMENT, 2) + "\n" for emblem in Emblem},
    **{
        f"card-{printed.name.name.lower()}": Painting(partial(_paint_medallion, card), 120, 120, 2, 70)
        for card, printed in enumerate(CARDS)
    },
    **{f"marker-{badge}": _figure(marker_figure(badge)) for badge in _BADGES},
    **{
        f"pow-{badge}-{numeral}": _figure(pow_figure(badge, numeral))
        for badge in _BADGES
        for numeral in _NUMERALS
    },
    "castle": Painting(_paint_castle, _PIXELS.width(), _PIXELS.height(), 1, 70),
    "cover": Painting(paint_cover, 400, 170, 1.6, 70),
    "darkness": Painting(lambda painter, rect: painter.fillRect(rect, DARKNESS), 8, 8),
    "guard": _figure(GUARD),
    **{f"guard-{guard + 1}": _figure(guard_figure(guard + 1)) for guard in GUARDS},
}
