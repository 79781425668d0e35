"""The end of a game: the ways that the escapers took, how each side fared, and the cards it was left with."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import around, arrow, rounded
from gui.art.pieces import seat_colour
from gui.colditz.art.castle import paint_excerpt
from gui.colditz.art.emblems import paint_emblem
from gui.colditz.art.figures import GUARD, paint_figure, pow_figure
from gui.colditz.art.lattice import WORLD, curve, point
from gui.widgets.basic import Label, Line, Panel, Picture
from gui.widgets.layout import Scroller, column, row
from p2p.updates import Table
from present.colditz.emblems import Emblem
from present.colditz.ending import cards_left, getaways, ranking
from present.words import isolated, place_name, tr
from rules.colditz.state import ESCAPES_TO_WIN, Off, State
from rules.game import Seat

_STEP = 27


def _paint_getaways(painter: QPainter, rect: QRectF, table: Table) -> None:
    scale = min(rect.width() / WORLD.width(), rect.height() / WORLD.height()) * 0.97
    origin = rect.center() - WORLD.center() * scale
    paint_excerpt(painter, rect, WORLD.center(), rect.height() / scale)
    for index, (pow, track) in enumerate(getaways(table.frames)):
        badge = table.charter.badges[table.frames[-1].state.owners[pow]]
        nudge = QPointF(3, 3) * (index % 3 - 1)
        points = [origin + nudge + point(space) * scale for space in track]
        if len(points) > 1:
            arrow(painter, curve(points, scale), seat_colour(badge), 2.5)
        paint_figure(painter, pow_figure(badge), points[-1] + nudge * 2, 20)


def _paint_escapers(painter: QPainter, rect: QRectF, state: State, seat: Seat, badge: int) -> None:
    """A pawn with a flag for each who got out, and a dim one for each still wanted."""
    at, out = QPointF(rect.left() + _STEP / 2, rect.center().y() + 5), state.count(seat, Off.ESCAPED)
    if seat == state.security:
        paint_figure(painter, GUARD, at, 24)
        return
    for index in range(max(out, ESCAPES_TO_WIN)):
        painter.setOpacity(1 if index < out else 0.25)
        paint_figure(painter, pow_figure(badge), at, 22)
        if index < out:
            paint_emblem(painter, around(at + QPointF(13, -13), 15), Emblem.FLAG, theme.LAMP)
        at += QPointF(_STEP, 0)


def _line(table: Table, state: State, seat: Seat) -> QWidget:
    place, out = state.players[seat].place or 0, state.count(seat, Off.ESCAPED)
    escapers = partial(_paint_escapers, state=state, seat=seat, badge=table.charter.badges[seat])
    men = Picture(escapers, _STEP * max(out, ESCAPES_TO_WIN) + 8, 42)
    men.setAccessibleName(tr("POWs escaped: {count}").format(count=out))
    result = Label(place_name(place), 13, theme.LAMP if place == 1 else theme.MIST, bold=True)
    heading = row((Line(isolated(table.names[seat]), 15, bold=True), 1), result)
    hand = Label(cards_left(state, seat, table.opened), 11, theme.MIST, wrap=True)
    line = Panel("raised")
    row(men, (column(heading, hand, gap=0), 1), on=line).setContentsMargins(10, 6, 12, 6)
    return line


def debriefing(table: Table) -> QWidget:
    state: State = table.frames[-1].state
    routes = Picture(rounded(partial(_paint_getaways, table=table)))
    routes.setAccessibleName(tr("The routes of the escapes"))
    whole = QWidget()
    row(
        (routes, 5),
        (Scroller(*(_line(table, state, seat) for seat in ranking(state)), gap=5), 3),
        on=whole,
        gap=12,
    )
    return whole
