"""The tray with the latest roll, what is left of it, and the round."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, grown, painting, pen, write
from gui.art.pieces import paint_die
from gui.board import Scene
from gui.colditz.notices import paint_round_track
from gui.timeline import Timeline
from present.colditz.holdings import round_text
from present.colditz.moments import Moment, act_of
from present.words import tr
from rules.colditz.events import Rolled
from rules.colditz.state import State

__all__ = ["DiceTray"]

_HEIGHT = 74


class DiceTray(QWidget):
    """The roll stays hidden until the dice on the map have settled."""

    def __init__(self, scene: Scene[State], timeline: Timeline) -> None:
        super().__init__()
        self._timeline = timeline
        self.enlarge(1)
        timeline.moved_on.connect(self.update)
        self.present(scene)

    def enlarge(self, scale: float) -> None:
        self._scale = scale
        self.setFixedHeight(round(_HEIGHT * scale))

    def present(self, scene: Scene[State]) -> None:
        self._turn, self._rounds = scene.state.turn, (scene.state.round, scene.frames[0].state.round)
        self.setAccessibleName(tr("Movement points: {mp}").format(mp=self._turn.mp))
        self.setAccessibleDescription(round_text(scene.state.round))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        timeline, now, width = self._timeline, self._timeline.current, self.width() / self._scale
        turn = now.turn if isinstance(now, Moment) and now.turn.seat != self._turn.seat else self._turn
        tumbling = any(isinstance(act_of(moment), Rolled) for moment in (now, *timeline.upcoming))
        dice = () if tumbling else turn.dice
        with painting(self) as painter:
            painter.scale(self._scale, self._scale)
            box(painter, grown(QRectF(0, 0, width, _HEIGHT), -0.5), theme.INK, theme.RADIUS, pen(theme.SLATE))
            for index in range(2):
                die = around(QPointF(27 + 39 * index, 26), 33)
                if dice:
                    paint_die(painter, die, dice[index], 6 - 11 * index)
                else:
                    box(painter, die, theme.NIGHT, 7, pen(theme.RAISED))
            points = str(turn.mp) if dice or (turn.mp and not tumbling) else "–"
            write(painter, QRectF(86, 2, 44, 46), points, 30, theme.LAMP if dice else theme.DIM, display=True)
            words = QRectF(131, 9, width - 135, 17)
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
            paint_round_track(painter, QRectF(10, 49, width - 24, 20), *self._rounds)
