"""The stage between games: how to join, who is here, and the standings."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, RIGHT, Paint, around, box, painting, pen, write
from gui.art.icons import Icon, paint_icon
from gui.art.lettering import write_wrapped
from gui.art.pieces import paint_badge
from gui.art.scenery import paint_skyline
from gui.stage.units import in_units, scale_of
from gui.standings import Podium, StandingsPanel
from present.stage import Arrival, Gathering
from present.words import tr

__all__ = ["GatheringView"]

_MARGIN, _TOP, _GAP, _PAD = 40, 150, 20, 22
_CODE = 230


class GatheringView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.gathering = Gathering("", "")
        self._code: Paint | None = None
        self._standings, self._podium = StandingsPanel(), Podium()
        for child in (self._standings, self._podium):
            child.setParent(self)

    def draw(self, gathering: Gathering, code: Paint | None) -> None:
        """`code` paints the QR code for phones."""
        self.gathering, self._code = gathering, code
        self._standings.follow(gathering.standings)
        self._podium.follow(gathering.standings)
        self.setAccessibleName(f"{gathering.title}. {gathering.subtitle}")
        self._place()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    @property
    def _has_standings(self) -> bool:
        return bool(self.gathering.standings.people)

    def _columns(self) -> list[QRectF]:
        scale, shares = scale_of(self.size()), (0.3, 0.29, 0.41) if self._has_standings else (0.5, 0.5)
        whole = QRectF(0, 0, self.width() / scale, self.height() / scale)
        inner = whole.adjusted(_MARGIN, _TOP, _GAP - _MARGIN, -_MARGIN)
        edges = accumulate((share * inner.width() for share in shares), initial=inner.left())
        return [
            QRectF(left, inner.top(), right - left - _GAP, inner.height()) for left, right in pairwise(edges)
        ]

    def _place(self) -> None:
        scale, last = scale_of(self.size()), self._columns()[-1]
        self._standings.setGeometry(QRectF(last.topLeft() * scale, last.size() * scale).toRect())
        self._podium.setGeometry(self.rect())
        self._standings.setVisible(self._has_standings and not self.gathering.has_ended)
        self._podium.setVisible(self.gathering.has_ended)

    def paintEvent(self, event: QPaintEvent) -> None:
        gathering = self.gathering
        with painting(self) as painter:
            whole = in_units(painter, self.size())
            paint_skyline(painter, whole)
            is_alone = not gathering.ways_in
            title = QRectF(_MARGIN, 170 if is_alone else 20, whole.width() - 2 * _MARGIN, 74)
            write(painter, title, gathering.title, 56, theme.LAMP, display=True)
            below = QRectF(title.left(), title.bottom(), title.width(), 130 if is_alone else 44)
            write_wrapped(painter, below, gathering.subtitle, 30, theme.PAPER)
            if not is_alone:
                ways, people, *_ = self._columns()
                self._paint_ways(painter, _panel(painter, ways, tr("Join in")))
                _paint_people(painter, _panel(painter, people, tr("Who is here")), gathering.people)

    def _paint_ways(self, painter: QPainter, rect: QRectF) -> None:
        ways = self.gathering.ways_in
        if self._code:
            self._code(painter, around(QPointF(rect.center().x(), rect.top() + _CODE / 2), _CODE))
            caption = QRectF(rect.left(), rect.top() + _CODE + 2, rect.width(), 32)
            write(painter, caption, tr("On a phone, scan this"), 22, theme.MIST)
            rect = rect.adjusted(0, _CODE + 38, 0, 0)
        step = min(120, rect.height() / len(ways))
        for index, (heading, value) in enumerate(ways):
            line = QRectF(rect.left(), rect.top() + index * step, rect.width(), step * 0.38)
            write(painter, line, heading, round(min(24, step * 0.32)), theme.MIST)
            below = QRectF(line.left(), line.bottom(), line.width(), step * 0.56)
            write_wrapped(painter, below, value, round(min(44, step * 0.46)), theme.PAPER, display=True)


def _panel(painter: QPainter, rect: QRectF, heading: str) -> QRectF:
    """Gives the room inside."""
    box(painter, rect, theme.tint(theme.INK, 0.94), 16, pen(theme.SLATE, 1.5))
    inner = rect.adjusted(_PAD, 14, -_PAD, -_PAD + 8)
    write(
        painter,
        QRectF(inner.topLeft(), inner.topRight() + QPointF(0, 40)),
        heading,
        26,
        theme.LAMP,
        align=LEFT,
        display=True,
    )
    return inner.adjusted(0, 50, 0, 0)


def _paint_people(painter: QPainter, rect: QRectF, people: Sequence[Arrival]) -> None:
    step = min(62, rect.height() / max(1, len(people)))
    for index, person in enumerate(people):
        line = QRectF(rect.left(), rect.top() + index * step, rect.width(), step * 0.9)
        box(painter, line, theme.SLATE, 10)
        paint_badge(
            painter, around(QPointF(line.left() + step / 2, line.center().y()), step * 0.55), person.badge
        )
        words = line.adjusted(step, 0, -step * 0.8, 0)
        name = words.adjusted(0, 0, -words.width() * 0.42 if person.note else 0, 0)
        write(painter, name, person.name, round(step * 0.48), align=LEFT, bold=True)
        note = QRectF(
            name.topRight(), (words if person.is_ready else line.adjusted(0, 0, -12, 0)).bottomRight()
        )
        if person.note:
            write(painter, note, person.note, round(step * 0.3), theme.MIST, align=RIGHT)
        if person.is_ready:
            tick = around(QPointF(line.right() - step * 0.42, line.center().y()), step * 0.5)
            paint_icon(painter, tick, Icon.TICK, theme.GOOD)
