"""What floats above the map: the pointer's caption, tumbling dice, cards and news. Also the round track."""

import math
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from gui import theme
from gui.art.canvas import CENTRE, LEFT, around, box, glow, grown, pen, saved, write
from gui.art.pieces import paint_die, seat_colour, tumbling
from gui.colditz.art.cards import SHAPE, paint_card
from gui.colditz.art.emblems import paint_emblem
from gui.colditz.art.figures import paint_figure, pow_figure
from gui.colditz.art.lattice import polygon
from gui.timeline import span
from present.colditz.display import Caption
from present.colditz.holdings import round_text, round_tone
from present.colditz.moments import Act, Hero, News, Showing
from rules.colditz.events import Rolled
from rules.colditz.state import DIE

_GLASS = theme.tint(theme.NIGHT, 0.96)
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_WIDEST = 270
_DICE_A_ROW = 7


def paint_caption(painter: QPainter, view: QRectF, caption: Caption, at: QPointF, away: QPointF) -> None:
    """Beside `at`, and to the side that `away` points to if there is room."""
    lines = [(caption.title, theme.font(13, bold=True), theme.PAPER)]
    lines += [(remark.text, theme.font(theme.SMALL), theme.TONES[remark.tone]) for remark in caption.remarks]
    sizes = [
        QFontMetricsF(font).boundingRect(QRectF(0, 0, _WIDEST, 0), _WRAPPED, text) for text, font, _ in lines
    ]
    width, height = max(size.width() for size in sizes) + 21, sum(size.height() for size in sizes) + 14

    def start(at: float, gap: float, length: float, low: float, high: float) -> float:
        before, after = at - abs(gap) - length, at + abs(gap)
        return max(low, before) if after + length > high or (gap < 0 and before >= low) else after

    left = start(at.x(), away.x(), width, view.left(), view.right())
    top = start(at.y(), away.y(), height, view.top(), view.bottom())
    box(painter, QRectF(left, top, width, height), _GLASS, 8, pen(theme.LINE))
    for (text, font, colour), size in zip(lines, sizes, strict=True):
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(QRectF(left + 10, top + 7, width - 20, size.height()), _WRAPPED, text)
        top += size.height()


def paint_round_track(painter: QPainter, rect: QRectF, left: int, total: int) -> None:
    """The marker runs from left to right, towards the end of the game."""
    colour = theme.TONES[round_tone(left, total)]
    write(painter, rect, text := round_text(left), 13, colour, align=LEFT, bold=True)
    start = rect.left() + QFontMetricsF(theme.font(13, bold=True)).horizontalAdvance(text) + 14
    length, y = rect.right() - start, rect.center().y()
    if length < 30:
        return
    for passed in range(0, total, math.ceil(3 * total / length)):
        x, tall = start + length * passed / max(1, total - 1), 5 if (total - passed) % 10 == 0 else 2.5
        painter.setPen(pen(theme.LINE if passed < total - left else theme.MIST))
        painter.drawLine(QLineF(x, y - tall, x, y + tall))
    marker = QPointF(start + length * (total - left) / max(1, total - 1), y)
    box(painter, around(marker, 9, 16), colour, 3, pen(theme.NIGHT, 1.5))


def paint_act(painter: QPainter, view: QRectF, act: Act | None, progress: float) -> None:
    with saved(painter):
        painter.setOpacity(min(span(progress, 0, 0.1), 1 - span(progress, 0.9, 1)))
        match act:
            case Rolled(dice):
                _throw(painter, view, dice, min(1.0, progress / 0.6))
            case Showing(card, text):
                width = min(220.0, view.height() * 0.34) * (0.8 + 0.2 * span(progress, 0, 0.15))
                face = around(view.center(), width, width * SHAPE)
                glow(painter, view.center(), width * 1.5, "black", 0.9)
                paint_card(painter, face, card)
                _ribbon(painter, view, face.bottom() + 30, text, theme.LEAD, theme.PAPER)
            case News(text, emblem, triumph=False):
                ribbon = _ribbon(painter, view, view.top() + 40, text, theme.LEAD, theme.PAPER, indent=32)
                paint_emblem(
                    painter, around(QPointF(ribbon.left() + 30, ribbon.center().y()), 26), emblem, theme.LAMP
                )
            case News(text, hero=Hero() as hero):
                _celebrate(painter, view, text, hero, progress)


def _celebrate(painter: QPainter, view: QRectF, text: str, hero: Hero, progress: float) -> None:
    """He leaps out of the dark into a burst of light and confetti."""
    unit = min(1.0, view.height() / 520)
    heart, burst = view.center() - QPointF(0, 70 * unit), span(progress, 0, 0.25)
    painter.fillRect(grown(view, 100), theme.tint(theme.NIGHT, 0.78))
    for angle in range(0, 360, 20):
        edges = (QLineF.fromPolar(view.width() * burst, angle + turn + 24 * progress).p2() for turn in (0, 9))
        painter.fillPath(polygon([heart, *(heart + edge for edge in edges)]), theme.tint(theme.LAMP, 0.1))
    glow(painter, heart, 260 * unit * burst + 1, theme.LAMP, 0.75)
    chance = Random(0)
    for index in range(90):
        flight = QLineF.fromPolar(chance.uniform(90, 560) * unit, chance.uniform(0, 360)).p2()
        at = heart + flight * (1 - (1 - progress) ** 5) + QPointF(0, 220 * progress**2)
        colour = (seat_colour(hero.badge), theme.LAMP, theme.PAPER)[index % 3]
        box(painter, around(at, 9, 1 + 8 * abs(math.sin(index + 14 * progress))), colour, 2)
    hop = abs(math.sin(progress * 5 * math.pi)) * 34 * (1 - progress) * unit
    paint_figure(
        painter, pow_figure(hero.badge, hero.numeral), heart - QPointF(0, hop), 1 + 150 * unit * burst
    )
    ribbon = _ribbon(painter, view, heart.y() + 120 * unit + 20, text, theme.HEADING, theme.LAMP)
    _ribbon(painter, view, ribbon.bottom() + 30, hero.score, theme.LEAD, theme.PAPER)


def _throw(painter: QPainter, view: QRectF, dice: tuple[int, ...], progress: float) -> None:
    size, columns = 58, min(len(dice), _DICE_A_ROW)
    glow(painter, view.center(), 110 + 30 * columns, "black", 0.75)
    for index, value in enumerate(dice):
        face, angle, height = tumbling(value, DIE, min(1.0, progress * (1 + 0.12 * (index % 3))))
        place = QPointF(index % columns - (columns - 1) / 2, index // columns - height)
        at = view.center() + place * size * 1.25 - QPointF(160 * (1 - progress) ** 2, 0)
        paint_die(painter, around(at, size), face, angle)


def _ribbon(
    painter: QPainter, view: QRectF, y: float, text: str, size: int, colour: str, indent: float = 0
) -> QRectF:
    width = QFontMetricsF(theme.font(size, display=True)).horizontalAdvance(text) + 44 + indent
    ribbon = around(QPointF(view.center().x(), y), min(width, view.width() - 16), size + 26)
    box(painter, ribbon, _GLASS, ribbon.height() / 2, pen(theme.tint(theme.LAMP, 0.6)))
    write(
        painter, grown(ribbon, -4).adjusted(indent, 0, 0, 0), text, size, colour, align=CENTRE, display=True
    )
    return ribbon
