"""The end of the evening: a podium on the prison wall, who came after, and the awards. It fills any size."""

from collections.abc import Collection, Sequence
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from gui import theme
from gui.art.canvas import LEFT, NO_PEN, RIGHT, around, box, fade, glow, pen, saved, write
from gui.art.icons import Icon, paint_icon
from gui.art.pieces import paint_badge
from gui.art.scenery import paint_masonry, paint_sky
from gui.widgets.basic import Picture
from p2p.standings import Standings
from present.awards import Award
from present.standings import Ceremony, Row, ceremony_of
from present.words import isolated, tr_count

__all__ = ["Podium"]

# Lengths are in the units of these layouts, which are scaled to fit.
_WHOLE, _ALONE = QSize(960, 540), QSize(520, 470)
_SMALLEST_SCALE = 0.7
_STEP_WIDTH, _STEP_HEIGHTS = 160, {1: 172, 2: 138, 3: 110}
_METALS = {1: theme.LAMP, 2: "#d5e0ec", 3: "#e0a173"}
_SIDE_WIDTH, _LINE, _MOST_LINES = 370, 38, 4
_CARD, _GAP = 84, 10


class Podium(Picture):
    """Where the awards would be too small to read, it shows the first three alone."""

    def __init__(self, standings: Standings | None = None) -> None:
        super().__init__(self._paint_all)
        self.setMinimumSize(_ALONE / 2)
        self.follow(standings or Standings())

    def follow(self, standings: Standings, mine: Collection[bytes] = ()) -> None:
        self.ceremony = ceremony = ceremony_of(standings, mine)
        self.setAccessibleName(ceremony.headline)
        rows = (row.sentence for row in (*ceremony.podium, *ceremony.others))
        awards = (f"{one.title}: {one.holders}. {one.reason}" for one in ceremony.awards)
        self.setAccessibleDescription("\n".join((*rows, *awards)))
        self.redraw()

    def sizeHint(self) -> QSize:
        return _WHOLE

    def _paint_all(self, painter: QPainter, rect: QRectF) -> None:
        def scale_for(size: QSize) -> float:
            return min(rect.width() / size.width(), rect.height() / size.height())

        has_side = bool(self.ceremony.others or self.ceremony.awards) and scale_for(_WHOLE) >= _SMALLEST_SCALE
        scale = scale_for(_WHOLE if has_side else _ALONE)
        with saved(painter):
            painter.scale(scale, scale)
            scene = QRectF(0, 0, rect.width() / scale, rect.height() / scale)
            _paint_scene(painter, scene, self.ceremony, has_side=has_side)


def _paint_scene(painter: QPainter, rect: QRectF, ceremony: Ceremony, *, has_side: bool) -> None:
    wall = QRectF(0, rect.bottom() - (46 if has_side else 22), rect.width(), 46)
    left = (rect.width() - _WHOLE.width()) / 2
    foot = QPointF(left + 286 if has_side else rect.center().x(), wall.top())
    paint_sky(painter, rect)
    if ceremony.podium:
        _paint_lights(painter, foot)
    paint_masonry(painter, wall, 23)
    top = max(10.0, (rect.height() - 500) / 2)
    headline = QRectF(20, top, rect.width() - 40, 56)
    write(painter, headline, ceremony.headline, 42 if has_side else 32, theme.LAMP, display=True)
    write(painter, QRectF(20, top + 54, rect.width() - 40, 26), ceremony.progress, 18, theme.MIST)
    for row, shift in zip(ceremony.podium, _shifts(len(ceremony.podium)), strict=True):
        _paint_step(painter, foot + QPointF(shift * (_STEP_WIDTH + 6), 0), row)
    if has_side:
        side = QRectF(left + 562, top + 92, _SIDE_WIDTH, wall.top() - top - 104)
        _paint_side(painter, side, ceremony)


def _shifts(count: int) -> Sequence[float]:
    return (0.5, -0.5) if count == 2 else (0, -1, 1)[:count]


def _paint_lights(painter: QPainter, foot: QPointF) -> None:
    """For once the searchlights are welcome."""
    painter.setPen(NO_PEN)
    for side in (-1, 1):
        lamp = QPointF(foot.x() + side * 330, foot.y() + 10)
        far = QPointF(foot.x() - side * 150, foot.y() - 430)
        painter.setBrush(fade(lamp, far, theme.tint(theme.LAMP, 0.26), theme.tint(theme.LAMP, 0.0)))
        painter.drawPolygon([lamp, far - QPointF(70, side * -70), far + QPointF(70, side * -70)])
    scatter = Random(5)
    for number in range(70):
        with saved(painter):
            painter.translate(foot.x() + scatter.uniform(-260, 260), foot.y() - scatter.uniform(220, 385))
            painter.rotate(scatter.uniform(0, 180))
            colour = theme.tint(theme.SEATS[number % len(theme.SEATS)], scatter.uniform(0.15, 0.5))
            box(painter, QRectF(-4, -1.5, 8, 3), colour, 1)


def _paint_step(painter: QPainter, foot: QPointF, row: Row) -> None:
    height, metal = _STEP_HEIGHTS[row.rank], _METALS[row.rank]
    step = QRectF(foot.x() - _STEP_WIDTH / 2, foot.y() - height, _STEP_WIDTH, height)
    size = 88 if row.rank == 1 else 68
    figure = around(QPointF(foot.x(), step.top() - 42 - size / 2), size)
    if row.rank == 1:
        glow(painter, figure.center(), 130, theme.LAMP, 0.3)
        paint_icon(painter, around(QPointF(foot.x(), figure.top() - 18), 44), Icon.CROWN, theme.LAMP)
    paint_badge(painter, figure, row.badge or 0)
    write(painter, QRectF(step.left(), step.top() - 42, step.width(), 38), isolated(row.name), 26, bold=True)
    box(painter, step, fade(step.topLeft(), step.bottomLeft(), theme.LINE, theme.SLATE))
    box(painter, QRectF(step.left() - 2, step.top(), step.width() + 4, 7), metal, 3)
    number = QRectF(step.left(), step.top() + 7, step.width(), height - 58)
    write(painter, number, str(row.rank), int(min(62, number.height() * 0.8)), metal, display=True)
    write(painter, QRectF(step.left() + 4, foot.y() - 54, step.width() - 8, 28), row.score, 21, bold=True)
    write(painter, QRectF(step.left() + 4, foot.y() - 27, step.width() - 8, 20), row.tally, 14, theme.MIST)


def _paint_side(painter: QPainter, rect: QRectF, ceremony: Ceremony) -> None:
    """Those who came after get up to four lines, in two columns if need be, and the awards the rest."""
    columns = 1 if len(ceremony.others) <= 2 else 2
    lines = min(_MOST_LINES, -(-len(ceremony.others) // columns))
    awards = ceremony.awards[: int((rect.height() - lines * _LINE + _GAP) // (_CARD + _GAP))]
    top = rect.bottom() - lines * _LINE - len(awards) * (_CARD + _GAP) + _GAP / 2
    for award in awards:
        _paint_award(painter, QRectF(rect.left(), top, rect.width(), _CARD), award)
        top += _CARD + _GAP
    width, room = (rect.width() + 6) / columns, lines * columns
    for index, row in enumerate(ceremony.others[:room]):
        column, line = divmod(index, lines)
        cell = QRectF(rect.left() + column * width, top + line * _LINE, width - 6, _LINE - 6)
        if index == room - 1 and (hidden := len(ceremony.others) - index) > 1:
            text = tr_count("and {count} more", "and {count} more", hidden).format(count=hidden)
            write(painter, cell, text, 17, theme.MIST)
        else:
            _paint_line(painter, cell, row)


def _paint_line(painter: QPainter, cell: QRectF, row: Row) -> None:
    box(painter, cell, theme.tint(theme.INK, 0.85), 8)
    write(painter, QRectF(cell.left() + 2, cell.top(), 24, cell.height()), str(row.rank), 16, theme.MIST)
    paint_badge(painter, around(QPointF(cell.left() + 36, cell.center().y()), 20), row.badge or 0)
    write(painter, cell.adjusted(52, 0, -46, 0), isolated(row.name), 18, align=LEFT, bold=True)
    write(painter, cell.adjusted(0, 0, -9, 0), str(row.points), 18, theme.MIST, align=RIGHT)


def _paint_award(painter: QPainter, card: QRectF, award: Award) -> None:
    box(painter, card, theme.tint(theme.INK, 0.9), 12, pen(theme.tint(theme.LAMP, 0.35)))
    _paint_medal(painter, QPointF(card.left() + 40, card.center().y() + 9), award.badges)
    words = QRectF(card.left() + 78, card.top() + 6, card.width() - 88, 22)
    write(painter, words, award.title, 17, theme.LAMP, align=LEFT, display=True)
    write(painter, words.adjusted(0, 21, 0, 29), award.holders, 23, align=LEFT, bold=True)
    write(painter, words.translated(0, 50), award.reason, 15, theme.MIST, align=LEFT)


def _paint_medal(painter: QPainter, centre: QPointF, badges: Sequence[int]) -> None:
    painter.setPen(NO_PEN)
    for side, colour in ((-1, "#b7403f"), (1, "#d65a57")):
        painter.setBrush(QColor(colour))
        corners = ((side * 22, -50), (side * 6, -50), (side * -8, -16), (side * 8, -16))
        painter.drawPolygon([centre + QPointF(*corner) for corner in corners], Qt.FillRule.WindingFill)
    box(painter, around(centre, 48), theme.NIGHT, 24, pen(theme.LAMP, 3))
    size = 30 if len(badges) == 1 else 20
    for index, badge in enumerate(badges):
        paint_badge(painter, around(centre + QPointF((index - (len(badges) - 1) / 2) * 18, 0), size), badge)
