"""The column of seats: who plays, who is to move, who is away and who has finished."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, grown, painting, pen, write
from gui.art.icons import Icon, paint_icon
from gui.art.pieces import paint_badge
from gui.widgets.layout import column
from gui.widgets.tooltips import plain_tip
from present.screen import Mark, SeatStatus

MARKS = {
    Mark.CHEAT: (Icon.SHIELD_BROKEN, theme.BAD),
    Mark.WINNER: (Icon.CROWN, theme.LAMP),
    Mark.AWAY: (Icon.SIGNAL, theme.BAD),
    Mark.BOT: (Icon.BOT, theme.DIM),
    Mark.RESIGNING: (Icon.FLAG, theme.DIM),
}


class Density(Enum):
    """The height of a seat's card."""

    ROOMY = 68
    COMPACT = 42
    ONE_LINE = 26


class SeatCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._facts: SeatStatus | None = None
        self.fit(Density.COMPACT, 1)

    def fit(self, density: Density, scale: float) -> None:
        self._density, self._scale = density, scale
        self.setFixedHeight(round(density.value * scale))

    def show_facts(self, facts: SeatStatus) -> None:
        if facts != self._facts:
            self._facts = facts
            summary = ", ".join(filter(None, (facts.name, facts.summary, facts.note)))
            self.setAccessibleName(summary)
            self.setToolTip(plain_tip(summary))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (facts := self._facts):
            return
        rect = grown(QRectF(0, 0, self.width() / self._scale, self.height() / self._scale), -1)
        size = min(30, rect.height() * 0.55) if self._density is not Density.ONE_LINE else 16
        with painting(self) as painter:
            painter.scale(self._scale, self._scale)
            fill = theme.RAISED if facts.turn else theme.INK
            box(
                painter,
                rect,
                fill,
                10,
                pen(theme.TONES[facts.turn], 1.5) if facts.turn else pen(theme.SLATE, 1),
            )
            paint_badge(painter, around(QPointF(10 + size / 2, rect.center().y()), size), facts.badge)
            self._write(painter, rect.adjusted(size + 19, 0, -8, 0), facts)

    def _write(self, painter: QPainter, rect: QRectF, facts: SeatStatus) -> None:
        summary = " · ".join(filter(None, (facts.summary, facts.note)))
        lines = {
            Density.ROOMY: [(facts.summary, theme.TONES[facts.tone]), (facts.note, theme.MIST)],
            Density.COMPACT: [(summary, theme.TONES[facts.tone])],
            Density.ONE_LINE: [],
        }[self._density]
        lines = [line for line in lines if line[0]]
        name = QRectF(rect.left(), rect.center().y() - (19 + 16 * len(lines)) / 2, rect.width(), 19)
        for index, (text, colour) in enumerate(lines):
            line = QRectF(name.left(), name.bottom() + 16 * index, name.width(), 16)
            write(painter, line, text, theme.SMALL, colour, align=LEFT)
        if facts.mark:
            paint_icon(painter, QRectF(name.right() - 17, name.top() + 1, 16, 16), *MARKS[facts.mark])
            name.adjust(0, 0, -20, 0)
        write(painter, name, facts.name, align=LEFT, bold=True)
        rest = name.adjusted(QFontMetricsF(theme.font(bold=True)).horizontalAdvance(facts.name) + 8, 0, 0, 0)
        if self._density is Density.ONE_LINE and rest.width() > 50:
            write(painter, rest, summary, theme.SMALL, theme.TONES[facts.tone], align=LEFT)


class Seats(QWidget):
    def __init__(self, count: int, compact: bool, cards: Sequence[SeatCard] = ()) -> None:
        super().__init__()
        self._cards = cards or [SeatCard() for _ in range(count)]
        self._densities = list(Density)[compact:]
        self._gap = 3 if compact else 6
        self._column = column(*self._cards, on=self, gap=self._gap)

    def fit(self, room: int, scale: float) -> None:
        """Take the roomiest cards that are no taller than this together."""
        each = room / len(self._cards) - self._gap
        density = next((one for one in self._densities if one.value * scale <= each), Density.ONE_LINE)
        self._column.setSpacing(3 if density is Density.ONE_LINE else self._gap)
        for card in self._cards:
            card.fit(density, scale)

    def refresh(self, seats: Sequence[SeatStatus]) -> None:
        for card, facts in zip(self._cards, seats, strict=True):
            card.show_facts(facts)
