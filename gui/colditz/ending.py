"""The end of a game: how each side fared, and the cards that it was left holding."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import around
from gui.colditz.art.emblems import Emblem, paint_emblem
from gui.colditz.art.figures import GUARD, paint_figure, pow_figure
from gui.widgets.basic import Label, Line, Panel, Picture
from gui.widgets.layout import Scroller, column, row
from gui.words import place_name, say, translate
from p2p.updates import Table
from rules.colditz import GAME
from rules.colditz.cards import CARDS
from rules.colditz.state import SOLITARY, Off, State
from rules.game import Seat

_STEP = 30


def _paint_men(painter: QPainter, rect: QRectF, state: State, seat: Seat) -> None:
    """Those who escaped come first, each under a flag. Those in solitary are behind bars."""
    at = QPointF(rect.left() + _STEP / 2, rect.center().y() + 7)
    if seat == state.security:
        for index in range(3):
            paint_figure(painter, GUARD, at + QPointF(index * _STEP, 0), 24)
    for place in sorted((state.pows[pow] for pow in state.players[seat].pows), key=Off.ESCAPED.__ne__):
        painter.setOpacity(1 if place == Off.ESCAPED else 0.3)
        paint_figure(painter, pow_figure(seat), at, 24)
        painter.setOpacity(1)
        if place == Off.ESCAPED:
            paint_emblem(painter, around(at + QPointF(14, -14), 17), Emblem.FLAG, theme.LAMP)
        elif place in SOLITARY:
            paint_emblem(painter, around(at - QPointF(0, 4), 30), Emblem.BARS, theme.MIST, 1.2)
        at += QPointF(_STEP, 0)


def _line(table: Table, state: State, seat: Seat) -> QWidget:
    place, role = state.players[seat].place or 0, GAME.role(state, seat)
    cards = [table.opened.get(slot) for slot in GAME.hand(state, seat)]
    shut = translate("Colditz", "Not opened")
    held = ", ".join(shut if card is None else say(CARDS[card].name) for card in cards)
    who = column(Line(table.charter.names[seat], 15, bold=True), Line(say(role or ""), 12, theme.MIST), gap=0)
    men = Picture(
        partial(_paint_men, state=state, seat=seat), _STEP * max(len(p.pows) for p in state.players) + 8, 44
    )
    men.setAccessibleName(
        translate("Colditz", "POWs escaped: {count}").format(count=state.count(seat, Off.ESCAPED))
    )
    result = Label(place_name(place), colour=theme.LAMP if place == 1 else theme.MIST, bold=True)
    result.setMinimumWidth(70)
    line = Panel("raised")
    row(
        result, (who, 2), men, (Label(held, 12, theme.MIST, wrap=True), 3), on=line, gap=14
    ).setContentsMargins(16, 7, 16, 7)
    return line


def debriefing(table: Table) -> QWidget:
    state: State = table.frames[-1].state
    seats = sorted(
        range(len(state.players)),
        key=lambda seat: (state.players[seat].place, -state.count(seat, Off.ESCAPED)),
    )
    return Scroller(*(_line(table, state, seat) for seat in seats), gap=6)
