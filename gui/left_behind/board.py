"""The board of No Man Left Behind as the player handles it: by clicks, by dragging and by keys."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent

from gui.board import Scene, Tip
from gui.keys import key_of
from gui.left_behind import panel
from gui.left_behind.choice import ChoiceCard
from gui.left_behind.view import PlanView
from gui.widgets.basic import ENTER
from gui.widgets.tooltips import plain_tip
from present.left_behind import speech
from present.left_behind.guide import choices
from present.left_behind.moments import Moment
from present.screen import Screen, TipText, Tone
from present.words import tr
from rules.game import Action
from rules.left_behind.board import Square
from rules.left_behind.state import Call, Escape, Go, State
from rules.phrases import Message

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


def _invitation(tone: Tone | None) -> str:
    """What a square's colour says."""
    if tone is None:
        return ""
    return (
        tr("You can move here, but a guard could catch you") if tone is Tone.BAD else tr("You can move here")
    )


class LeftBehindBoard(PlanView):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self.setAccessibleName(tr("The floor plan"))
        self.setMouseTracking(True)
        self._pressed: Square | None = None
        self.squares = [self.landmark() for _ in scene.state.board.squares]
        self.tally = self.landmark()
        escape, call = choices()
        self.escape = ChoiceCard(escape.label, escape.detail, "E", lambda: self.tap(escape.tap), daring=False)
        self.call = ChoiceCard(call.label, call.detail, "C", lambda: self.tap(call.tap), daring=True)
        for card in (self.escape, self.call):
            card.setParent(self)
        self.timeline.moved_on.connect(self._show_choice)
        self.draw(self.shown)

    def draw(self, screen: Screen) -> None:
        if screen.scene.draft is not self.scene.draft:
            self.aim = self._pressed = None
        super().draw(screen)
        tones = {target.tap: target.tone for target in screen.targets}
        for square, landmark in enumerate(self.squares):
            landmark.setAccessibleName(speech.square_name(self.position, square))
            landmark.setAccessibleDescription(_invitation(tones.get(Go(square))))
        self.tally.setAccessibleName(speech.tally(self.position, self.scene.names))
        self.setAccessibleDescription(self.outlook)
        self._show_choice()

    def position_in_words(self) -> Sequence[str]:
        state, targets = self.position, self.targets
        words = [
            self.squares[square].accessibleName() for square in (state.prisoner, *state.guards, state.goal)
        ]
        for text, is_risky in (
            (tr("You can move to {squares}"), False),
            (tr("A guard could catch you on {squares}"), True),
        ):
            if squares := [
                state.board.name(one) for one in targets if (targets[one] is Tone.BAD) == is_risky
            ]:
                words.append(text.format(squares=", ".join(squares)))
        return (*words, self.tally.accessibleName(), self.outlook)

    def _show_choice(self) -> None:
        move, deciding = self.scene.draft.move if self.scene.draft else (), self.scene.deciding
        for card, action in ((self.escape, Escape()), (self.call, Call())):
            if card.hasFocus() and not (self.at_the_exit and deciding):
                self.setFocus()
            card.setVisible(self.at_the_exit)
            card.setEnabled(deciding)
            card.mark(chosen=action in move, hinted=action in self.scene.hint)

    def place(self, tip: TipText) -> Tip | None:
        """Beside one of its squares: clear of every target, in a row far from the other pieces."""
        state = self.scene.state
        if not self.targets or not isinstance(tip.about, tuple):
            return None
        others = [
            self.squares[square].y() for square in {state.prisoner, state.goal, *state.guards} - {state.mover}
        ]
        cells = (self.squares[square].geometry() for square in tip.about)
        chosen = max(cells, key=lambda cell: min(abs(cell.y() - other) for other in others))
        options = (self.squares[square].geometry() for square in (state.mover, *self.targets))
        level = (cell for cell in options if abs(cell.y() - chosen.y()) < _TIP_REACH + cell.height() / 2)
        span = reduce(QRect.united, level)
        return Tip(tip.key, tip.text, QRect(span.left(), chosen.top(), span.width(), chosen.height()), True)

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
            dragged = self.scene.deciding and pressed == self.scene.state.mover
            # A drag that began on the wrong piece is answered for that piece.
            self.tap(Go(square if dragged else pressed))
        self.carried_to = None
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.aim = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key in _CHOICES and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.tap(_CHOICES[key])
        elif key in _ARROWS and self.at_the_exit and self.scene.deciding:
            (self.call if sum(_ARROWS[key]) > 0 else self.escape).setFocus()
        elif key in _ARROWS:
            self._dismiss_banner()
            self._move_cursor(*_ARROWS[key])
        elif key in ENTER and self.scene.deciding and self.aim is not None and not event.isAutoRepeat():
            self.tap(Go(self.aim))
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
        self.point_out(self.squares[self.aim])
        self.update()
