"""The faces of the cards."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gui import theme
from gui.art.canvas import CENTRE, around, box, fade, glow, grown, pen, saved
from gui.colditz.art.emblems import paint_emblem
from present.colditz.emblems import card_emblem
from present.words import say
from rules.colditz.cards import CARDS, INTERRUPTS, Deck
from rules.game import Card

SHAPE = 1.42
"""A card's height, in widths."""

_GROUNDS = {Deck.OPPORTUNITY: "#2b5590", Deck.SECURITY: "#7c2c38", Deck.DO_OR_DIE: "#55377f"}
_WRAPPED = CENTRE | Qt.TextFlag.TextWordWrap


def _ground(card: Card) -> QColor:
    return QColor("#1f6a5a" if CARDS[card].effect in INTERRUPTS else _GROUNDS[CARDS[card].deck])


def paint_picture(painter: QPainter, panel: QRectF, card: Card, size: float) -> None:
    """A card's emblem, of that size, on the colour of its deck."""
    ground = _ground(card)
    box(painter, panel, fade(panel.topLeft(), panel.bottomLeft(), ground, ground.darker(210)), 6)
    heart = panel.center()
    with saved(painter):
        painter.setClipRect(grown(panel, -2), Qt.ClipOperation.IntersectClip)
        glow(painter, heart, 70, theme.LAMP, 0.3)
        painter.setPen(pen(theme.tint(theme.LAMP, 0.1), 4))
        for angle in range(0, 360, 20):
            painter.drawLine(
                heart + QLineF.fromPolar(38, angle).p2(), heart + QLineF.fromPolar(130, angle).p2()
            )
    paint_emblem(painter, around(heart, size), card_emblem(card), theme.PARCHMENT, 1.8)


def paint_card(painter: QPainter, rect: QRectF, card: Card) -> None:
    """A card too small to read shows only its picture."""
    printed, legible = CARDS[card], rect.width() > 80
    ground = _ground(card)
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 150, rect.width() / 150)
        whole = QRectF(0, 0, 150, 150 * SHAPE)
        box(painter, whole, fade(whole.topLeft(), whole.bottomRight(), "#fbf2da", "#e3d2a8"), 11)
        panel = QRectF(7, 7, 136, 80) if legible else grown(whole, -8)
        paint_picture(painter, panel, card, 56 if legible else 96)
        if legible:
            _fit(painter, QRectF(8, 89, 134, 38), say(printed.name), 15, ground.darker(170), heading=True)
            painter.setPen(pen(theme.tint(ground, 0.5)))
            painter.drawLine(QPointF(45, 129), QPointF(105, 129))
            _fit(painter, QRectF(9, 132, 132, 75), say(printed.text), 12, QColor("#2a2114"), heading=False)


def _fit(painter: QPainter, rect: QRectF, text: str, largest: int, ink: QColor, *, heading: bool) -> None:
    for size in range(largest, 7, -1):
        font = theme.font(size, display=heading)
        if rect.contains(QFontMetricsF(font).boundingRect(rect, _WRAPPED, text)):
            break
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(rect, _WRAPPED, text)
