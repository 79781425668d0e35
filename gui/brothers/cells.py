"""One prison window: its stonework, the cell behind it, and where each bar sits."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from gui import theme
from gui.art.canvas import around, box, fade, glow, grown, pen, picture, saved
from gui.brothers.faces import Mood, paint_bust

SIZE = 176
"""The side of a window's opening, in the board's units."""
_OVERHANG = 9
_REACH = SIZE / 2 + 5
_ACROSS = tuple(step * SIZE / 6 for step in (0, -2, 2, -1, 1))
_BARS = (
    *(QLineF(x, -_REACH, x, _REACH) for x in _ACROSS),
    *(QLineF(-_REACH, y, _REACH, y) for y in _ACROSS),
    *(
        QLineF(
            side * (-_REACH + max(0, cut)),
            -_REACH + max(0, -cut),
            side * (_REACH + min(0, cut)),
            _REACH - max(0, cut),
        )
        for cut in (-80, 80, 0)
        for side in (1, -1)
    ),
)
"""Five upright bars, five across those, and then slanting ones. Any more show only in the count."""


def bar_line(slot: int) -> QLineF:
    """Where a bar sits, measured from the middle of its window."""
    return _BARS[min(slot, len(_BARS) - 1)]


class Grille:
    """Which places of a window hold a bar. The rules only count them, but a player picks a particular one."""

    def __init__(self) -> None:
        self.slots: list[int] = []
        self.wanted: int | None = None
        """The bar to take next."""
        self._gaps: list[int] = []

    @property
    def next_free(self) -> int:
        """Where the bar last taken sat, which is where the next one goes."""
        return self._gaps[-1] if self._gaps else len(self.slots)

    def fit(self, count: int) -> None:
        while len(self.slots) > count:
            slot = self.wanted if self.wanted is not None and self.wanted in self.slots else max(self.slots)
            self.slots.remove(slot)
            self._gaps.append(slot)
        while len(self.slots) < count:
            self.slots.append(self._gaps.pop() if self._gaps else len(self.slots))

    def nearest(self, point: QPointF) -> int | None:
        def distance(slot: int) -> float:
            line = bar_line(slot).unitVector()
            offset = point - line.p1()
            return abs(offset.x() * line.dy() - offset.y() * line.dx())

        return min(self.slots, key=distance, default=None)


def paint_bar(painter: QPainter, line: QLineF, colour: str = "#66789a") -> None:
    for ink, width, shift in (
        ("#121927", 5.0, 0.0),
        (colour, 3.2, 0.0),
        (theme.tint("white", 0.5), 0.9, -0.7),
    ):
        painter.setPen(pen(ink, width))
        painter.drawLine(line.translated(shift, shift))


def paint_surround(painter: QPainter, centre: QPointF) -> None:
    """The dressed stones round an opening, and the light that falls out of it."""
    glow(painter, centre, SIZE * 1.05, theme.LAMP, 0.3)
    paint_stones(painter, centre)


def paint_stones(painter: QPainter, centre: QPointF) -> None:
    opening = around(centre, SIZE)
    box(painter, grown(opening, 16).translated(0, 4), theme.tint("black", 0.4), 9)
    box(painter, grown(opening, 14), fade(opening.topLeft(), opening.bottomLeft(), "#76829b", "#56627d"), 7)
    painter.setPen(pen("#39445c", 1.5))
    for share in (-0.3, 0.0, 0.3):
        along = share * SIZE
        painter.drawLine(centre + QPointF(-SIZE / 2 - 13, along), centre + QPointF(SIZE / 2 + 13, along))
        painter.drawLine(centre + QPointF(along, -SIZE / 2 - 13), centre + QPointF(along, SIZE / 2 + 13))


def paint_cell(
    painter: QPainter, centre: QPointF, convict: int | None, bars: int, slots: Iterable[int]
) -> None:
    """A lit cell with its convict, or a dark one without."""
    opening = around(centre, SIZE)
    lights = ("#141c2e", "#1d2842") if convict is None else ("#a9692f", "#f0b962")
    box(painter, opening, fade(opening.topLeft(), opening.bottomLeft(), *lights), 2)
    if convict is not None:
        glow(painter, centre, SIZE / 2, "#fff3cf", 1.0)
        paint_bust(painter, opening, convict, Mood.behind(bars))
    shadow = QRectF(opening.topLeft(), QSizeF(SIZE, 20))
    box(
        painter,
        shadow,
        fade(shadow.topLeft(), shadow.bottomLeft(), theme.tint("black", 0.45), theme.tint("black", 0)),
    )
    box(painter, opening, None, 2, pen("#1a2133", 2.5))
    for slot in sorted(slots):
        paint_bar(painter, bar_line(slot).translated(centre))


@lru_cache(maxsize=16)
def _cell_picture(convict: int | None, bars: int, slots: frozenset[int], density: float) -> QPixmap:
    side = SIZE + 2 * _OVERHANG
    return picture(
        QSizeF(side, side), density, lambda p, rect: paint_cell(p, rect.center(), convict, bars, slots)
    )


def stamp_cell(
    painter: QPainter, centre: QPointF, convict: int | None, bars: int, slots: Sequence[int], density: float
) -> None:
    """`paint_cell` from a cache, copied pixel for pixel so that it is both quick and sharp."""
    drawn = frozenset(min(slot, len(_BARS) - 1) for slot in slots)
    corner = painter.transform().map(around(centre, SIZE + 2 * _OVERHANG).topLeft())
    art = QPixmap(_cell_picture(convict, bars, drawn, density))
    art.setDevicePixelRatio(painter.device().devicePixelRatioF())
    with saved(painter):
        painter.resetTransform()
        painter.drawPixmap(corner.toPoint(), art)


def paint_rope(painter: QPainter, top: QPointF, length: float) -> None:
    """Knotted sheets."""
    knots = max(1, round(length / 36))
    rope = QPainterPath(top)
    for knot in range(knots):
        sway = 6 if knot % 2 else -6
        rope.quadTo(
            top + QPointF(sway, (knot + 0.5) * length / knots), top + QPointF(0, (knot + 1) * length / knots)
        )
    painter.strokePath(rope, pen("#2b1b1c", 10))
    painter.strokePath(rope, pen("#f1ecdf", 7))
    for knot in range(knots + 1):
        box(
            painter,
            around(top + QPointF(0, knot * length / knots), 14, 11),
            "#ddd5c2",
            5,
            pen("#2b1b1c", 1.5),
        )
