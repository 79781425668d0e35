"""The end of Convict Brothers: who held whom, over each window's bars through the game, and who bluffed."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from gui import theme
from gui.art.canvas import LEFT, RIGHT, box, fade, grown, pen, write
from gui.art.icons import Icon, paint_icon
from gui.art.pieces import paint_badge, seat_colour
from gui.brothers.faces import Mood, paint_bust
from gui.widgets.basic import Picture
from p2p.updates import Table
from present.brothers import history
from present.brothers.guide import WITHIN_REACH
from present.brothers.unmasking import biggest_bluffer
from present.words import isolated, place_name, say, tr
from rules.brothers.state import WINDOWS, State
from rules.brothers.words import CONVICTS

_WIDTH, _HEIGHT = 740, 440
_FOOTER = 30
_WITHOUT_CHARTS = 234
"""The height of a layout for low windows, in which the charts would leave the names too small to read."""
_LEAST_SCALE = 0.62
_LEAST_CHART = 36


class Unmasking(Picture):
    """Six tiles, laid out like the wall."""

    def __init__(self, table: Table) -> None:
        super().__init__(self._paint_all)
        frames = table.frames
        self._state: State = frames[-1].state
        self._names = tuple(map(isolated, table.names))
        self._holders = history.holders(self._state, table.opened) | history.revealed(frames, len(frames))
        self._all_known = len(self._holders) == sum(map(len, self._state.hands))
        self._badges = table.charter.badges
        self._counts = history.bar_counts(frames)
        self._bluffs = history.bluffs(self._state, self._holders, frames[history.first_played(frames)].state)
        self.setAccessibleName(
            "; ".join(f"{say(CONVICTS[window])}: {self._holder(window)}" for window in WINDOWS)
        )
        self.setAccessibleDescription(self._verdict())

    def _holder(self, window: int) -> str:
        if window in self._holders:
            return self._names[self._holders[window]]
        return tr("Nobody’s") if self._all_known else tr("Not opened")

    def _verdict(self) -> str:
        return biggest_bluffer(self._bluffs, self._names)

    def _paint_all(self, painter: QPainter, rect: QRectF) -> None:
        needed = _HEIGHT if rect.height() >= _LEAST_SCALE * _HEIGHT else _WITHOUT_CHARTS
        scale = min(rect.width() / _WIDTH, rect.height() / needed, max(1.3, rect.width() / 1200))
        painter.scale(scale, scale)
        width, height = rect.width() / scale, rect.height() / scale - _FOOTER
        for window in WINDOWS:
            row, column = divmod(window, 3)
            self._paint_tile(
                painter,
                grown(QRectF(column * width / 3, row * height / 2, width / 3, height / 2), -4),
                window,
            )
        write(painter, QRectF(0, height + 4, width, _FOOTER - 4), self._verdict(), 15, theme.PARCHMENT)

    def _paint_tile(self, painter: QPainter, tile: QRectF, window: int) -> None:
        seat = self._holders.get(window)
        place = None if seat is None else self._state.places[seat]
        box(painter, tile, theme.SLATE, 11, pen(theme.LAMP, 2) if place == 1 else pen(theme.RAISED))
        photo = QRectF(tile.left() + 9, tile.top() + 9, 76, 76)
        box(
            painter,
            photo,
            fade(photo.topLeft(), photo.bottomLeft(), "#c98a45", "#f6d28b") if place else theme.RAISED,
            7,
        )
        paint_bust(painter, photo, window, Mood.THRILLED if window in self._state.closed else Mood.GLUM)
        line = QRectF(photo.right() + 10, photo.top(), tile.right() - photo.right() - 18, 18)
        write(painter, line, say(CONVICTS[window]), 13, theme.MIST, align=LEFT, display=True)
        name = line.adjusted(0 if seat is None else 23, 20, 0, 26)
        write(
            painter,
            name,
            self._holder(window),
            17,
            theme.DIM if seat is None else theme.PAPER,
            align=LEFT,
            bold=True,
        )
        if seat is not None:
            paint_badge(painter, QRectF(line.left(), name.center().y() - 9, 18, 18), self._badges[seat])
            share = tr("{percent}% bluff").format(percent=round(100 * self._bluffs[seat].share))
            standing = line.translated(0, 52)
            if place == 1:
                paint_icon(
                    painter, QRectF(standing.left(), standing.top() + 1, 16, 16), Icon.CROWN, theme.LAMP
                )
            write(
                painter,
                standing.adjusted(20 if place == 1 else 0, 0, -62, 0),
                place_name(place) if place else "",
                13,
                theme.LAMP,
                align=LEFT,
                bold=True,
            )
            write(
                painter, standing.adjusted(standing.width() - 62, 0, 0, 0), share, 12, theme.MIST, align=RIGHT
            )
        chart = QRectF(
            tile.left() + 28, photo.bottom() + 14, tile.width() - 42, tile.bottom() - photo.bottom() - 26
        )
        if chart.height() >= _LEAST_CHART:
            colour = theme.DIM if seat is None else seat_colour(self._badges[seat])
            self._paint_chart(painter, chart, window, colour)

    def _paint_chart(self, painter: QPainter, chart: QRectF, window: int, colour: str) -> None:
        most = max(WITHIN_REACH + 1, *map(max, self._counts))
        counts = [bars[window] for bars in self._counts] * (2 if len(self._counts) == 1 else 1)

        def height(bars: int) -> float:
            return chart.bottom() - chart.height() * bars / most

        for bars in (0, WITHIN_REACH, most):
            flagged = bars == WITHIN_REACH
            painter.setPen(
                pen(theme.tint(theme.BAD, 0.6), 1, Qt.PenStyle.DashLine) if flagged else pen(theme.RAISED)
            )
            painter.drawLine(QPointF(chart.left(), height(bars)), QPointF(chart.right(), height(bars)))
            write(
                painter,
                QRectF(chart.left() - 26, height(bars) - 7, 21, 14),
                str(bars),
                10,
                theme.MIST,
                align=RIGHT,
            )
        line = QPainterPath(QPointF(chart.left(), height(counts[0])))
        for turn, bars in enumerate(counts):
            line.lineTo(chart.left() + chart.width() * turn / (len(counts) - 1), height(bars))
        area = QPainterPath(line)
        area.lineTo(chart.bottomRight())
        area.lineTo(chart.bottomLeft())
        painter.fillPath(
            area, fade(chart.topLeft(), chart.bottomLeft(), theme.tint(colour, 0.4), theme.tint(colour, 0.05))
        )
        painter.strokePath(line, pen(colour, 2))
