"""The column of seats: who plays, who is to move, who is away and who has finished."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, grown, painting, pen, write
from gui.art.icons import Icon, paint_icon
from gui.art.pieces import paint_badge
from gui.widgets.layout import column
from gui.widgets.tooltips import plain_tip
from p2p.updates import Table
from present.words import isolated, level_name, place_name, say, tr
from rules.game import Seat


@dataclass(frozen=True, slots=True)
class _Facts:
    name: str
    status: str
    note: str
    status_colour: str
    edge: str | None
    mark: tuple[Icon, str] | None


class Density(Enum):
    """The height of a seat's card."""

    ROOMY = 68
    COMPACT = 42
    ONE_LINE = 26


class SeatCard(QWidget):
    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self._seat = seat
        self._facts: _Facts | None = None
        self.fit(Density.COMPACT, 1)

    def fit(self, density: Density, scale: float) -> None:
        self._density, self._scale = density, scale
        self.setFixedHeight(round(density.value * scale))

    def show_facts(self, facts: _Facts) -> None:
        if facts != self._facts:
            self._facts = facts
            summary = ", ".join(filter(None, (facts.name, facts.status, facts.note)))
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
            fill = theme.RAISED if facts.edge else theme.INK
            box(painter, rect, fill, 10, pen(facts.edge or theme.SLATE, 1.5 if facts.edge else 1))
            paint_badge(painter, around(QPointF(10 + size / 2, rect.center().y()), size), self._seat)
            self._write(painter, rect.adjusted(size + 19, 0, -8, 0), facts)

    def _write(self, painter: QPainter, rect: QRectF, facts: _Facts) -> None:
        summary = " · ".join(filter(None, (facts.status, facts.note)))
        lines = {
            Density.ROOMY: [(facts.status, facts.status_colour), (facts.note, theme.MIST)],
            Density.COMPACT: [(summary, facts.status_colour)],
            Density.ONE_LINE: [],
        }[self._density]
        lines = [line for line in lines if line[0]]
        name = QRectF(rect.left(), rect.center().y() - (19 + 16 * len(lines)) / 2, rect.width(), 19)
        for index, (text, colour) in enumerate(lines):
            line = QRectF(name.left(), name.bottom() + 16 * index, name.width(), 16)
            write(painter, line, text, theme.SMALL, colour, align=LEFT)
        if facts.mark:
            paint_icon(painter, QRectF(name.right() - 17, name.top() + 1, 16, 16), *facts.mark)
            name.adjust(0, 0, -20, 0)
        write(painter, name, facts.name, align=LEFT, bold=True)
        rest = name.adjusted(QFontMetricsF(theme.font(bold=True)).horizontalAdvance(facts.name) + 8, 0, 0, 0)
        if self._density is Density.ONE_LINE and rest.width() > 50:
            write(painter, rest, summary, theme.SMALL, facts.status_colour, align=LEFT)


class Seats(QWidget):
    def __init__(self, count: int, compact: bool) -> None:
        super().__init__()
        self._cards = [SeatCard(seat) for seat in range(count)]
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

    def refresh(
        self, table: Table, state: Any, active: Collection[Seat], note: Callable[[Seat], str], *, live: bool
    ) -> None:
        game, names = table.charter.game, table.charter.names
        for seat, (card, place) in enumerate(zip(self._cards, game.places(state), strict=True)):
            status, colour, mark = self._status(table, seat, place)
            role = game.role(state, seat)
            edge = None if seat not in active else theme.ACT if live and seat in table.mine else theme.LAMP
            details = " · ".join(filter(None, (status, say(role) if role else "")))
            card.show_facts(_Facts(isolated(names[seat]), details, note(seat), colour, edge, mark))

    def _status(
        self, table: Table, seat: Seat, place: int | None
    ) -> tuple[str, str, tuple[Icon, str] | None]:
        plan = table.charter.seats[seat]
        if any(cheat.peer == plan.peer for cheat in table.cheats):
            return tr("Caught cheating"), theme.BAD, (Icon.SHIELD_BROKEN, theme.BAD)
        if place is not None:
            return place_name(place), theme.LAMP, (Icon.CROWN, theme.LAMP) if place == 1 else None
        if table.hosts[seat] in table.absence.away:
            return tr("Away"), theme.BAD, (Icon.SIGNAL, theme.BAD)
        if table.hosts[seat] != plan.peer:
            return tr("Left, and a bot plays on"), theme.MIST, (Icon.BOT, theme.DIM)
        if seat in table.resigning:
            return tr("Resigning"), theme.MIST, (Icon.FLAG, theme.DIM)
        if plan.bot:
            return level_name(plan.bot), theme.MIST, (Icon.BOT, theme.DIM)
        if seat in table.mine:
            return tr("You") if len(table.mine) == 1 else tr("At this machine"), theme.MIST, None
        return "", theme.MIST, None
