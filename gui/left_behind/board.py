"""The board of No Man Left Behind as the player handles it: by clicks, by dragging and by keys."""

from collections.abc import Sequence
from functools import partial, reduce

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent

from bots.left_behind.hint import Hint, hint
from gui.board import Scene, Tip
from gui.keys import key_of
from gui.left_behind import panel, speech
from gui.left_behind.choice import ChoiceCard
from gui.left_behind.moments import Moment
from gui.left_behind.view import PlanView
from gui.widgets.basic import ENTER
from gui.widgets.tooltips import plain_tip
from gui.workers import in_background
from present.words import say, tr
from rules.game import Action, Seat
from rules.left_behind.board import Square, Tile
from rules.left_behind.state import Call, Escape, Go, Phase, State
from rules.phrases import Message
from rules.play import BadMove, Draft

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_CHOICES: dict[int, Action] = {Qt.Key.Key_E: Escape(), Qt.Key.Key_C: Call()}
_HURRIED = 20
_TIP_REACH = 70
"""Half the height of a long tip, in pixels."""


class LeftBehindBoard(PlanView):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self.setAccessibleName(tr("The floor plan"))
        self.setMouseTracking(True)
        self._pressed: Square | None = None
        self._foreseen: Draft[State] | None = None
        self.squares = [self.landmark() for _ in scene.state.board.squares]
        self.tally = self.landmark()
        self.escape = ChoiceCard(
            tr("Escape"),
            tr("Walk out now, and the round is yours."),
            "E",
            partial(self._choose, Escape()),
            daring=False,
        )
        self.call = ChoiceCard(
            tr("No Man Left Behind!"),
            tr("The guards move next. Reach your bunk to win the whole match, or else lose this round."),
            "C",
            partial(self._choose, Call()),
            daring=True,
        )
        for card in (self.escape, self.call):
            card.setParent(self)
        self.timeline.moved_on.connect(self._show_choice)
        self.present(scene)

    def present(self, scene: Scene[State]) -> None:
        if scene.draft is not self.scene.draft:
            self.aim = self._pressed = None
        super().present(scene)
        for square, landmark in enumerate(self.squares):
            landmark.setAccessibleName(speech.square_name(self.position, square))
        self.tally.setAccessibleName(speech.tally(self.position, scene.names))
        self._foresee()
        self._show_choice()

    def _foresee(self) -> None:
        """With a hint comes the solver's word on who wins."""
        draft = self.scene.draft if self.scene.hint else None
        if draft is not self._foreseen:
            self._foreseen = draft
            if draft:
                in_background(self, partial(hint, draft.view), partial(self._show_outlook, draft))
            else:
                self.outlook = ""
                self.setAccessibleDescription("")

    def _show_outlook(self, draft: Draft[State], advice: Hint) -> None:
        if draft is self._foreseen:
            self.outlook = say(advice.outlook)
            self.setAccessibleDescription(self.outlook)
            self.update()

    def _show_choice(self) -> None:
        move = self.scene.draft.move if self.scene.draft else ()
        for card, action in ((self.escape, Escape()), (self.call, Call())):
            if card.hasFocus() and not (self.at_the_exit and self.deciding):
                self.setFocus()
            card.setVisible(self.at_the_exit)
            card.setEnabled(self.deciding)
            card.mark(chosen=action in move, hinted=action in self.scene.hint)

    def prompt(self) -> str:
        return speech.prompt(self.scene.state, self.scene.names)

    def seat_note(self, seat: Seat) -> str:
        return speech.seat_note(self.moment.state, seat)

    def tips(self) -> Sequence[Tip]:
        state, targets = self.scene.state, self.targets
        if not targets:
            return []
        if state.phase is Phase.GUARDS:
            text = tr(
                "Your guards move in order, one square each, diagonals too. Step onto the prisoner before "
                "he reaches the handcuffs."
            )
            return [self._tip("left-behind-guards", text, targets)]
        tips = []
        if state.called:
            text = tr("Now get back to the bunk in the golden ring, and the whole match is yours.")
            tips.append(self._tip("left-behind-back", text, targets))
        elif state.prisoner == state.board.start:
            text = tr(
                "Get the prisoner to the handcuffs, uncaught. Click an orange square, or drag him there."
            )
            tips.append(self._tip("left-behind-run", text, targets))
        if risky := [target for target in targets if self.is_risky(target)]:
            text = tr("A warning sign means that a guard could catch you there at once.")
            tips.append(self._tip("left-behind-risk", text, risky))
        if state.board.tiles[state.prisoner] is Tile.GRASS:
            text = tr("From grass you can run three squares.")
            tips.append(self._tip("left-behind-grass", text, targets))
        return tips

    def _tip(self, key: str, text: str, about: Sequence[Square]) -> Tip:
        """A tip beside one of these squares: clear of every target, in a row far from the other pieces."""
        state = self.scene.state
        others = [
            self.squares[square].y() for square in {state.prisoner, state.goal, *state.guards} - {state.mover}
        ]
        cells = (self.squares[square].geometry() for square in about)
        chosen = max(cells, key=lambda cell: min(abs(cell.y() - other) for other in others))
        choices = (self.squares[square].geometry() for square in (state.mover, *self.targets))
        level = (cell for cell in choices if abs(cell.y() - chosen.y()) < _TIP_REACH + cell.height() / 2)
        span = reduce(QRect.united, level)
        return Tip(key, text, QRect(span.left(), chosen.top(), span.width(), chosen.height()), beside=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        places = self.places
        for square, landmark in enumerate(self.squares):
            landmark.setGeometry(places.pixels(places.cell(square)))
        score, clock, key = panel.parts(places.panel, self.position)
        self.tally.setGeometry(places.pixels(score.united(clock)))
        upper = QRectF(clock.left(), clock.top(), clock.width(), 0.42 * (key.bottom() - clock.top()))
        self.escape.setGeometry(places.pixels(upper))
        self.call.setGeometry(
            places.pixels(QRectF(upper.bottomLeft(), key.bottomRight()).adjusted(0, 6, 0, 0))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self.carried_to = None
        if event.button() == Qt.MouseButton.LeftButton and not self._dismiss_banner():
            self._pressed = self.places.square_at(event.position())
        self._point_at(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has made the move, so the second is no new try."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.targets and self._pressed == self.scene.state.mover:
            self.carried_to = self.places.to_plan(event.position())
            self.update()
        self._point_at(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        square = self.places.square_at(event.position())
        if pressed is not None and square is not None:
            dragged = self.deciding and pressed == self.scene.state.mover
            # A drag that began on the wrong piece is answered for that piece.
            self._try(square if dragged else pressed)
        self.carried_to = None
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.aim = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key in _CHOICES and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._choose(_CHOICES[key])
        elif key in _ARROWS and self.at_the_exit and self.deciding:
            (self.call if sum(_ARROWS[key]) > 0 else self.escape).setFocus()
        elif key in _ARROWS:
            self._dismiss_banner()
            self._move_cursor(*_ARROWS[key])
        elif key in ENTER and self.deciding and self.aim is not None and not event.isAutoRepeat():
            self._try(self.aim)
        else:
            event.ignore()

    def _dismiss_banner(self) -> bool:
        """Hurry whatever is being acted out. True if that hid the position, so that a click was blind."""
        if self.timeline.running:
            self.timeline.speed = _HURRIED
        moments = (self.moment, *self.timeline.upcoming)
        return any(isinstance(moment, Moment) and isinstance(moment.act, Message) for moment in moments)

    def _point_at(self, event: QMouseEvent) -> None:
        square = self.places.square_at(event.position())
        shape = Qt.CursorShape.PointingHandCursor if square in self.targets else Qt.CursorShape.ArrowCursor
        if self.targets and square == self.scene.state.mover:
            shape = Qt.CursorShape.OpenHandCursor
        self.setCursor(shape if self.carried_to is None else Qt.CursorShape.ClosedHandCursor)
        if square != self.aim:
            self.aim = square
            self.setToolTip("" if square is None else plain_tip(self.squares[square].accessibleName()))
            self.update()

    def _move_cursor(self, across: int, down: int) -> None:
        board = self.position.board
        column, row = board.locate(self.position.mover if self.aim is None else self.aim)
        column, row = min(max(column + across, 0), board.width - 1), min(max(row + down, 0), board.height - 1)
        self.aim = row * board.width + column
        self.squares[self.aim].setFocus()
        self.update()

    def _try(self, square: Square) -> None:
        state = self.scene.state
        if not self._may_act():
            return
        if state.phase is Phase.GUARDS and square in state.guards and square != state.mover:
            text = tr("The guards move in order, and guard {number} is next.")
            self.refused.emit(text.format(number=state.guard + 1))
        elif square != state.mover:  # Clicking the piece first is a habit, not a mistake.
            self.acted.emit(Go(square))

    def _choose(self, action: Action) -> None:
        if self._may_act():
            self.acted.emit(action)

    def _may_act(self) -> bool:
        if not self.scene.draft and self.scene.seat is not None:
            self.refused.emit(say(BadMove.NOT_YOUR_TURN))
        elif self.scene.draft and self.scene.draft.complete:
            self.refused.emit(tr("Your move is made. Confirm it, or undo it to choose again."))
        return self.deciding
