"""Paints the board of No Man Left Behind, and acts out what happens on it. `board.py` adds the input."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent

from bots.left_behind.sight import threatened
from gui import theme
from gui.art.canvas import around, box, glow, grown, painting, pen, picture, saved
from gui.art.pieces import paint_badge
from gui.art.scenery import paint_sky
from gui.board import Scene
from gui.guided import GuidedBoard
from gui.left_behind import drama, marks, panel, plan
from gui.left_behind.figures import Mood, paint_guard, paint_prisoner
from gui.left_behind.layout import Layout
from gui.timeline import Beat, span
from present.guide import guide_for
from present.left_behind.guide import Pieces
from present.left_behind.moments import Moment
from present.screen import Tone
from present.words import say
from rules.left_behind.board import Square
from rules.left_behind.events import Stride
from rules.left_behind.state import Escape, Go, Phase, State
from rules.left_behind.words import Told
from rules.phrases import Message


class PlanView(GuidedBoard[State]):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(guide_for(scene))
        self.places = Layout(scene.state.board, self.size())
        self.aim: Square | None = None
        """The square under the mouse or the keyboard's cursor."""
        self.carried_to: QPointF | None = None
        """Where on the plan the player is holding the piece."""
        self._backdrop: QPixmap | None = None
        self._still: tuple[object, QPixmap] | None = None

    @property
    def moment(self) -> Moment:
        current = self.timeline.current
        return current if isinstance(current, Moment) else Moment(self.position)

    @property
    def position(self) -> State:
        pieces: Pieces = self.shown.selection
        return pieces.position

    @property
    def outlook(self) -> str:
        return say(self.scene.outlook) if self.scene.outlook else ""

    @property
    def at_the_exit(self) -> bool:
        return self.shown.button(Escape()) is not None and not self.timeline.running

    @property
    def targets(self) -> dict[Square, Tone]:
        offered = () if self.timeline.running else self.shown.targets
        return {one.tap.target: one.tone for one in offered if isinstance(one.tap, Go)}

    def act_out(self, beats: Sequence[Beat]) -> None:
        """A piece that was carried to its square is there already."""
        is_carried = self.carried_to is not None and self.scene.draft and self.scene.draft.move
        super().act_out(() if is_carried else beats)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.places = Layout(self.scene.state.board, self.size())
        self._backdrop = None

    def paintEvent(self, event: QPaintEvent) -> None:
        density, moment = self.devicePixelRatioF(), self.moment
        if not self._backdrop or self._backdrop.devicePixelRatio() != density:
            self._backdrop, self._still = picture(self.size(), density, self._paint_backdrop), None
        tally = (
            self.position
            if isinstance(moment.act, Message) and moment.act.code is Told.ROUND
            else moment.state
        )
        facts = (tally, self.outlook, self.at_the_exit, self.scene.names)
        if not self._still or self._still[0] != facts:
            self._still = (facts, QPixmap(self._backdrop))
            with painting(self._still[1]) as painter:
                self._paint_panel(painter, tally)
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._still[1])
            painter.scale(self.places.scale, self.places.scale)
            with self.places.on_plan(painter):
                if not isinstance(moment.act, Message):
                    self._paint_marks(painter, moment)
                self._paint_pieces(painter, moment)
                self._paint_advice(painter)
            if isinstance(moment.act, Message):
                progress, names = self.timeline.progress, self.scene.names
                drama.paint_event(painter, self.places, moment.state, moment.act, progress, names)

    def _paint_backdrop(self, painter: QPainter, rect: QRectF) -> None:
        paint_sky(painter, rect)
        painter.fillRect(rect, theme.tint(theme.INK, 0.55))
        _round_off(painter, rect)
        painter.scale(self.places.scale, self.places.scale)
        with self.places.on_plan(painter):
            plan.paint_rim(painter, self.position.board)
            plan.paint_floor(painter, self.position.board)

    def _paint_panel(self, painter: QPainter, state: State) -> None:
        painter.scale(self.places.scale, self.places.scale)
        score, clock, key = panel.parts(self.places.panel, state)
        panel.paint_score(painter, score, state, self.scene)
        if self.at_the_exit:
            return
        panel.paint_clock(painter, clock, state)
        if self.outlook:
            panel.paint_outlook(painter, key, self.outlook)
        else:
            panel.paint_key(painter, key)

    def _paint_marks(self, painter: QPainter, moment: Moment) -> None:
        state, board = moment.state, moment.state.board
        if state.phase is Phase.EXIT and not moment.act:
            box(painter, plan.floor(board), theme.tint(theme.NIGHT, 0.45))
            with saved(painter):
                painter.setClipRect(plan.floor(board))
                drama.paint_rays(painter, plan.centre(board, board.exit), 420, theme.LAMP, 12, 8)
        if state.called:
            for width, opacity in ((26, 0.25), (7, 1)):
                box(
                    painter,
                    grown(plan.floor(board), 3),
                    None,
                    6,
                    pen(theme.tint(marks.ALARM, opacity), width),
                )
        if state.called or state.phase is Phase.EXIT:
            marks.paint_ring(painter, board, board.start, theme.LAMP)
        for track in self.shown.selection.tracks:
            if track.piece_in(state) == track.target:
                marks.paint_track(painter, board, track)
        for target, tone in self.targets.items():
            marks.paint_target(painter, board, target, tone is Tone.BAD, target == self.aim)
        if self.targets:
            marks.paint_ring(painter, board, state.mover, theme.ACT)
            if self.aim is not None and self.aim not in (*self.targets, state.mover):
                marks.paint_cursor(painter, board, self.aim)

    def _paint_advice(self, painter: QPainter) -> None:
        match self.scene.hint[:1]:
            case (Go(target),) if self.targets:
                marks.paint_arrow(painter, self.position.board, self.position.mover, target, theme.LAMP)

    def _paint_pieces(self, painter: QPainter, moment: Moment) -> None:
        state, act = moment.state, moment.act
        pieces: list[int | None] = [*range(len(state.guards)), None]
        if isinstance(act, Message) and act.code is not Told.ROUND:
            pieces = [guard for guard, square in enumerate(state.guards) if square != state.prisoner]
        spots = {piece: self._spot(moment, piece) for piece in pieces}
        for piece, spot in sorted(spots.items(), key=lambda item: item[1].y()):
            if piece is None:
                paint_prisoner(painter, spot, 1.04, _mood(state))
                continue
            glow(painter, spot + QPointF(0, 12), 80, theme.LAMP, 0.22)
            paint_guard(painter, spot, piece, 1.04)
            if len(set(state.guard_seats)) > 1:
                plate = around(spot + QPointF(33, 30), 32)
                box(painter, plate, theme.NIGHT, 16)
                paint_badge(painter, grown(plate, -4), self.scene.badge(state.guard_seats[piece]))

    def _spot(self, moment: Moment, piece: int | None) -> QPointF:
        state, board, progress = moment.state, moment.state.board, self.timeline.progress
        square = state.prisoner if piece is None else state.guards[piece]
        here = plan.centre(board, square)
        match moment.act:
            case Stride(guard, _, target) if guard == piece:
                way = QLineF(here, plan.centre(board, target))
                hops = max(map(abs, board.offset(square, target)))
                share = span(progress)
                return way.pointAt(share) - QPointF(0, 16 * abs(math.sin(share * hops * math.pi)))
            case Message(Told.ROUND):
                home = board.start if piece is None else board.posts[piece]
                return QLineF(here, plan.centre(board, home)).pointAt(span(progress, 0, 0.5))
            case None if self.carried_to is not None and square == state.mover:
                return self.carried_to
        if state.prisoner in state.guards and square == state.prisoner and not moment.act:
            return here + QPointF(-22 if piece is None else 22, 0)
        return here


def _mood(state: State) -> Mood:
    if state.prisoner in state.guards or threatened(state.board, state.prisoner, state.guards):
        return Mood.AGHAST
    return Mood.GLAD if state.prisoner == state.goal else Mood.SLY


def _round_off(painter: QPainter, rect: QRectF) -> None:
    """Paint the window's own colour over the corners."""
    box(painter, grown(rect, 4), None, theme.RADIUS + 4, pen(theme.NIGHT, 8))
