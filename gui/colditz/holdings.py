"""The public part of the side panel: the dice, and what every seat holds."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, grown, painting, pen, write
from gui.art.pieces import paint_badge, paint_die
from gui.board import Scene
from gui.colditz.art.emblems import paint_emblem
from gui.timeline import Timeline
from gui.widgets.tooltips import plain_tip
from present.colditz import holdings
from present.colditz.moments import Moment, act_of
from present.words import tr
from rules.colditz.events import Rolled
from rules.colditz.gear import Item
from rules.colditz.state import State

_LINE = 20
_HEAD = 29
_COLUMN = 21


def _paint_panel(painter: QPainter, rect: QRectF) -> None:
    box(painter, grown(rect, -0.5), theme.INK, theme.RADIUS, pen(theme.SLATE))


class DiceTray(QWidget):
    """The latest roll and what is left of it. Both stay hidden until the dice on the map have settled."""

    def __init__(self, scene: Scene[State], timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self.setFixedHeight(56)
        timeline.moved_on.connect(self.update)
        self.present(scene)

    def present(self, scene: Scene[State]) -> None:
        self._turn = scene.state.turn
        self.setAccessibleName(tr("Movement points: {mp}").format(mp=self._turn.mp))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        timeline, now = self._timeline, self._timeline.current
        turn = now.turn if isinstance(now, Moment) and now.turn.seat != self._turn.seat else self._turn
        tumbling = any(isinstance(act_of(moment), Rolled) for moment in (now, *timeline.upcoming))
        dice = () if tumbling else turn.dice
        with painting(self) as painter:
            _paint_panel(painter, QRectF(self.rect()))
            for index in range(2):
                die = around(QPointF(28 + 39 * index, 28), 33)
                if dice:
                    paint_die(painter, die, dice[index], 6 - 11 * index)
                else:
                    box(painter, die, theme.NIGHT, 7, pen(theme.RAISED))
            points = str(turn.mp) if dice or (turn.mp and not tumbling) else "–"
            write(painter, QRectF(88, 4, 44, 46), points, 30, theme.LAMP if dice else theme.DIM, display=True)
            words = QRectF(134, 11, self.width() - 140, 17)
            write(painter, words, tr("MP left"), 13, align=LEFT, bold=True)
            detail = tr("Doubles: {count}") if turn.doubles and dice else tr("1 for each step")
            write(
                painter,
                words.translated(0, 17),
                detail.format(count=turn.doubles),
                11,
                theme.MIST,
                align=LEFT,
            )


class Holdings(QWidget):
    """A line for each seat, and one for the piles. A tooltip spells each line out."""

    def __init__(self, scene: Scene[State]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Equipment"))
        self.setFixedHeight(_HEAD + _LINE * (len(scene.names) + 1) + 6)
        self.present(scene)

    def present(self, scene: Scene[State]) -> None:
        self._scene = scene
        lines = (holdings.summary(scene.state, seat, name) for seat, name in enumerate(scene.names))
        self._lines = (*lines, holdings.piles(scene.state))
        self.setAccessibleDescription("\n".join(self._lines))
        self.update()

    def _x(self, column: int) -> float:
        return self.width() - 7 - _COLUMN * (len(holdings.headings()) - column - 0.5)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        line, headings = (event.y() - _HEAD) // _LINE, holdings.headings()
        if line < 0:
            text = headings[min(range(len(headings)), key=lambda column: abs(self._x(column) - event.x()))][1]
        else:
            text = self._lines[min(line, len(self._lines) - 1)]
        QToolTip.showText(event.globalPos(), plain_tip(text), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, state = self._scene, self._scene.state
        with painting(self) as painter:
            _paint_panel(painter, QRectF(self.rect()))
            for column, (emblem, _) in enumerate(holdings.headings()):
                paint_emblem(painter, around(QPointF(self._x(column), 16), 17), emblem, theme.PARCHMENT, 2)
            for seat, name in enumerate(scene.names):
                y = _HEAD + _LINE * (seat + 0.5)
                if seat == scene.seat:
                    box(
                        painter,
                        around(QPointF(self.width() / 2, y), self.width() - 8, _LINE),
                        theme.RAISED,
                        6,
                    )
                paint_badge(painter, around(QPointF(15, y), 14), scene.badge(seat))
                self._line(
                    painter,
                    y,
                    name,
                    list(holdings.counts(state, seat)),
                    theme.LAMP if seat == scene.seat else theme.PAPER,
                )
                for index, _ in enumerate(state.players[seat].parts):
                    pip = around(QPointF(self._x(len(Item)) + 8, y - 7 + 3.5 * index), 3)
                    box(painter, pip, theme.GOOD)
            self._line(
                painter,
                _HEAD + _LINE * (len(scene.names) + 0.5),
                tr("Piles"),
                [*state.supply],
                theme.DIM,
            )

    def _line(self, painter: QPainter, y: float, name: str, counts: list[int | None], colour: str) -> None:
        label = QRectF(26, y - _LINE / 2, self._x(0) - _COLUMN / 2 - 26, _LINE)
        write(painter, label, name, theme.SMALL, colour, align=LEFT)
        for column, count in enumerate(counts):
            if count is not None:
                cell = around(QPointF(self._x(column), y), _COLUMN)
                write(painter, cell, str(count or "·"), 13, colour if count else theme.DIM, bold=True)
