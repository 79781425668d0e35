"""The evening's standings as a panel, whose lettering grows with it: from a lobby's corner to a TV."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from gui import theme
from gui.art.canvas import LEFT, RIGHT, around, box, grown, pen, saved, write
from gui.art.icons import Icon, paint_icon
from gui.art.pieces import paint_badge, seat_colour
from gui.podium import Podium
from gui.widgets.basic import Picture
from gui.widgets.tooltips import plain_tip
from p2p.standings import Standings
from present.standings import Ranking, Row, ranking_of
from present.words import isolated, tr_count

__all__ = ["Podium", "StandingsPanel"]

# All lengths are at the smallest scale, at which a unit is a pixel.
_PAD, _HEAD, _ROW, _DIVIDER, _RULE = 12, 46, 28, 20, 38
_NARROWEST, _USUAL, _FIGURE = 220, 300, 48


class StandingsPanel(Picture):
    """Short of height it leaves out the rule, then the bots, then the last people but the viewer's own."""

    def __init__(self, standings: Standings | None = None) -> None:
        super().__init__(self._paint_all)
        self.setMinimumSize(_NARROWEST, 2 * _PAD + _HEAD + 2 * _ROW)
        self.follow(standings or Standings())

    def follow(self, standings: Standings, mine: Collection[bytes] = ()) -> None:
        """`mine` are the ids of the people at this screen."""
        self.ranking = ranking = ranking_of(standings, mine)
        self.setAccessibleName(ranking.title)
        bots = [ranking.bots_title, *(row.sentence for row in ranking.bots)] if ranking.bots else []
        lines = [ranking.progress, *(row.sentence for row in ranking.people), *bots, ranking.rule]
        self.setAccessibleDescription("\n".join(lines))
        self.setToolTip(plain_tip("\n".join(lines)))
        self.updateGeometry()
        self.redraw()

    def sizeHint(self) -> QSize:
        return QSize(_USUAL, _height(len(self.ranking.people), len(self.ranking.bots)) + _RULE)

    def _paint_all(self, painter: QPainter, rect: QRectF) -> None:
        scale = max(1.0, min(rect.width() / _USUAL, rect.height() / self.sizeHint().height()))
        with saved(painter):
            painter.scale(scale, scale)
            _paint_panel(painter, QRectF(0, 0, rect.width() / scale, rect.height() / scale), self.ranking)


def _height(people: int, bots: int) -> int:
    return 2 * _PAD + _HEAD + _ROW * (people + bots) + (_DIVIDER if bots else 0)


def _fitting(rows: Sequence[Row], room: int) -> list[Row]:
    """As many as fit beside a line that counts the rest."""
    if len(rows) <= room:
        return list(rows)
    kept = sorted(rows, key=lambda row: not (row.mine or row is rows[0]))[: max(1, room - 1)]
    return [row for row in rows if row in kept]


def _paint_panel(painter: QPainter, rect: QRectF, ranking: Ranking) -> None:
    box(painter, grown(rect, -0.5), theme.INK, theme.RADIUS, pen(theme.SLATE))
    inner, spare = grown(rect, -_PAD), rect.height() + 0.5
    people = _fitting(ranking.people, int((spare - _height(0, 0)) // _ROW))
    bots = ranking.bots[: max(0, int((spare - _height(len(ranking.people), 0) - _DIVIDER) // _ROW))]
    _paint_head(painter, inner, ranking)
    line = QRectF(inner.left(), inner.top() + _HEAD, inner.width(), _ROW)
    most = max((row.points for row in (*people, *bots)), default=0)
    for row in people:
        _paint_row(painter, line, row, most)
        line.translate(0, _ROW)
    if hidden := len(ranking.people) - len(people):
        text = tr_count("and {count} more", "and {count} more", hidden).format(count=hidden)
        write(painter, line, text, theme.SMALL, theme.MIST)
    if bots:
        heading = QRectF(line.left() + 2, line.top(), line.width(), _DIVIDER + 2)
        write(painter, heading, ranking.bots_title, 11, theme.MIST, align=LEFT, bold=True)
        line.translate(0, _DIVIDER)
    for row in bots:
        _paint_row(painter, line, row, most)
        line.translate(0, _ROW)
    if spare >= _height(len(ranking.people), len(ranking.bots)) + _RULE:
        painter.setFont(theme.font(11))
        painter.setPen(QColor(theme.MIST))
        place = Qt.AlignmentFlag.AlignBottom if people or bots else Qt.AlignmentFlag.AlignVCenter
        foot = QRectF(inner.left() + 2, line.top() - 8, inner.width() - 4, inner.bottom() - line.top() + 11)
        painter.drawText(foot, place | Qt.TextFlag.TextWordWrap, ranking.rule)


def _paint_head(painter: QPainter, rect: QRectF, ranking: Ranking) -> None:
    top = QRectF(rect.left() + 2, rect.top() - 2, rect.width() - 4, 26)
    write(painter, top, ranking.title, 19, theme.LAMP, align=LEFT, display=True)
    line = QRectF(rect.left(), rect.top() + 25, rect.width(), 18)
    cells = _cells(line) if ranking.people or ranking.bots else []
    for cell, name in zip(cells, ranking.columns[::-1], strict=False):
        write(painter, cell, name, 11, theme.MIST, align=RIGHT)
    left = line.adjusted(2, 0, -_FIGURE * len(cells), 0)
    write(painter, left, ranking.progress, 11, theme.MIST, align=LEFT)


def _cells(line: QRectF) -> list[QRectF]:
    """For the points, the wins and, if names keep enough room, the games."""
    count = 3 if line.width() >= _USUAL - 2 * _PAD - 1 else 2
    right = line.right() - 8
    return [
        QRectF(right - _FIGURE * (cell + 1) + 4, line.top(), _FIGURE - 4, line.height())
        for cell in range(count)
    ]


def _paint_row(painter: QPainter, line: QRectF, row: Row, most: int) -> None:
    face, is_bot = line.adjusted(0, 1.5, 0, -1.5), row.badge is None
    colour = theme.DIM if row.badge is None else seat_colour(row.badge)
    leads, ink = row.rank == 1 and not is_bot, theme.MIST if is_bot else theme.PAPER
    box(painter, face, theme.SLATE, 7)
    if row.points:
        bar = QRectF(face.left(), face.top(), max(14, face.width() * row.points / most), face.height())
        box(painter, bar, theme.tint(colour, 0.17), 7)
    if row.mine:
        box(painter, face, None, 7, pen(colour, 1.2))
    rank = QRectF(line.left() + 3, line.top(), 22, line.height())
    if leads:
        paint_icon(painter, around(rank.center(), 15), Icon.CROWN, theme.LAMP)
    elif not is_bot:
        write(painter, rank, str(row.rank), 13, theme.MIST, bold=True)
    mark = around(rank.translated(21, 0).center(), 17)
    if row.badge is None:
        paint_icon(painter, mark, Icon.BOT, theme.MIST)
    else:
        paint_badge(painter, mark, row.badge)
    points, *figures = cells = _cells(line)
    name = QRectF(mark.right() + 7, line.top(), cells[-1].right() - mark.right() - 30, line.height())
    write(painter, name, isolated(row.name), theme.BODY, ink, align=LEFT, bold=not is_bot)
    write(painter, points, str(row.points), 15, theme.LAMP if leads else ink, align=RIGHT, bold=True)
    for cell, number in zip(figures, (row.wins, row.games), strict=False):
        write(painter, cell, str(number), 13, theme.MIST, align=RIGHT)
