"""The column of seats: who plays, who is to move, who is away and who has finished."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, grown, painting, pen, write
from gui.art.icons import Icon, paint_icon
from gui.art.pieces import paint_badge
from gui.widgets.layout import column
from gui.words import level_name, place_name, plain_tip, say
from p2p.updates import Table
from rules.game import Seat


@dataclass(frozen=True, slots=True)
class _Facts:
    name: str
    status: str
    note: str
    status_colour: str
    edge: str | None
    mark: tuple[Icon, str] | None


class SeatCard(QWidget):
    def __init__(self, seat: Seat, compact: bool) -> None:
        super().__init__()
        self._seat = seat
        self._compact = compact
        self._facts: _Facts | None = None
        self.magnify(1)

    def magnify(self, scale: float) -> None:
        self._scale = scale
        self.setFixedHeight(round((42 if self._compact else 68) * scale))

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
        size = 22 if self._compact else 30
        lines = [(facts.status, facts.status_colour), (facts.note, theme.MIST)]
        if self._compact:
            lines = [(" · ".join(filter(None, (facts.status, facts.note))), facts.status_colour)]
        lines = [line for line in lines if line[0]]
        with painting(self) as painter:
            painter.scale(self._scale, self._scale)
            fill = theme.RAISED if facts.edge else theme.INK
            box(painter, rect, fill, 10, pen(facts.edge or theme.SLATE, 1.5 if facts.edge else 1))
            paint_badge(painter, around(QPointF(10 + size / 2, rect.center().y()), size), self._seat)
            left, top = size + 20, rect.center().y() - (19 + 16 * len(lines)) / 2
            width = rect.right() - left - 8
            if facts.mark:
                paint_icon(painter, QRectF(rect.right() - 25, top + 1, 16, 16), *facts.mark)
            name_width = width - (20 if facts.mark else 0)
            write(painter, QRectF(left, top, name_width, 19), facts.name, align=LEFT, bold=True)
            for index, (text, colour) in enumerate(lines):
                line = QRectF(left, top + 19 + 16 * index, width, 16)
                write(painter, line, text, theme.SMALL, colour, align=LEFT)


class Seats(QWidget):
    def __init__(self, count: int, compact: bool) -> None:
        super().__init__()
        self._cards = [SeatCard(seat, compact) for seat in range(count)]
        column(*self._cards, on=self, gap=3 if compact else 6)

    def magnify(self, scale: float) -> None:
        for card in self._cards:
            card.magnify(scale)

    def refresh(
        self, table: Table, state: Any, active: Collection[Seat], note: Callable[[Seat], str]
    ) -> None:
        game, names = table.charter.game, table.charter.names
        for seat, (card, place) in enumerate(zip(self._cards, game.places(state), strict=True)):
            status, colour, mark = self._status(table, seat, place)
            role = game.role(state, seat)
            edge = None if seat not in active else theme.ACT if seat in table.mine else theme.LAMP
            details = " · ".join(filter(None, (status, say(role) if role else "")))
            card.show_facts(_Facts(names[seat], details, note(seat), colour, edge, mark))

    def _status(
        self, table: Table, seat: Seat, place: int | None
    ) -> tuple[str, str, tuple[Icon, str] | None]:
        plan = table.charter.seats[seat]
        if any(cheat.peer == plan.peer for cheat in table.cheats):
            return self.tr("Caught cheating"), theme.BAD, (Icon.SHIELD_BROKEN, theme.BAD)
        if place is not None:
            return place_name(place), theme.LAMP, (Icon.CROWN, theme.LAMP) if place == 1 else None
        if table.hosts[seat] in table.absence.away:
            return self.tr("Away"), theme.BAD, (Icon.SIGNAL, theme.BAD)
        if table.hosts[seat] != plan.peer:
            return self.tr("Left, and a bot plays on"), theme.MIST, (Icon.BOT, theme.DIM)
        if seat in table.resigning:
            return self.tr("Resigning"), theme.MIST, (Icon.FLAG, theme.DIM)
        if plan.bot:
            return level_name(plan.bot), theme.MIST, (Icon.BOT, theme.DIM)
        if seat in table.mine:
            return self.tr("You") if len(table.mine) == 1 else self.tr("At this machine"), theme.MIST, None
        return "", theme.MIST, None
