"""The board of Convict Brothers as the player handles it: by clicks, by dragging and by keys."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent

from gui import theme
from gui.art.canvas import around
from gui.board import Scene, Tip
from gui.brothers.faces import WITHIN_REACH
from gui.brothers.moments import Toss
from gui.brothers.view import WallView
from gui.keys import key_of
from gui.widgets.basic import ENTER, Button, Kind
from present.words import say, tr
from rules.brothers.state import WINDOWS, BreakOut, Phase, Remove, Shift, State
from rules.brothers.words import CONVICTS, Refused
from rules.game import Seat
from rules.play import BadMove, Draft

_DRAG = 14
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -3, Qt.Key.Key_Down: 3}


class BrothersBoard(WallView):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self.setAccessibleName(tr("The prison wall"))
        self.setMouseTracking(True)
        self._pressed_at: QPointF | None = None
        self._rolling = False
        self.timeline.moved_on.connect(self._watch_die)
        self.windows = [self.landmark() for _ in WINDOWS]
        self.cards = self.landmark()
        self.cards.setAccessibleName(tr("Your secret cards"))
        self.break_out = Button(tr("Break out!"), self._try_breaking_out, Kind.ACT)
        self.break_out.setParent(self)
        self.present(scene)

    def _watch_die(self) -> None:
        was_rolling, self._rolling = self._rolling, isinstance(self.moment.act, Toss)
        if was_rolling and self.timeline.running:
            self.changed.emit()

    def present(self, scene: Scene[State]) -> None:
        if scene.draft is not self.scene.draft:
            self.held = None
            self.aim = self.aim if scene.draft else None  # Or a spare Enter would start the next turn.
        super().present(scene)
        for window, landmark in enumerate(self.windows):
            text = tr("{convict} is free") if window in scene.state.closed else tr("{convict}, bars: {count}")
            landmark.setAccessibleName(
                text.format(convict=say(CONVICTS[window]), count=scene.state.bars[window])
            )
        if self.break_out.hasFocus() and not self.someone_could_break_out:
            self.setFocus()
        self.break_out.setVisible(self.someone_could_break_out)
        self._place_children()

    def prompt(self) -> str:
        state = self.scene.state
        if self._rolling:
            return tr("Your turn: the die is rolling.")
        if any(isinstance(action, BreakOut) for action in self.scene.hint):
            return tr("Hint: break out!")
        if self.held is not None and state.spent:
            return tr("Put the bar on another window.")
        if self.someone_could_break_out:
            text = tr("You rolled a {number}: break out if you can, or take one bar out.")
        elif state.number == 1:
            text = tr("You rolled a 1: take one bar out of the game.")
        elif not state.spent:
            text = tr("You rolled a {number}: first take one bar out of the game.")
        else:
            text = tr("Now move a bar to another window ({left} to go).")
        return text.format(number=state.number, left=state.number - state.spent)

    def needs_confirming(self, draft: Draft[State]) -> bool:
        return not isinstance(draft.move[-1], BreakOut)

    def active(self, state: State) -> tuple[Seat, ...]:
        return (state.turn,) if state.phase in (Phase.ROLL, Phase.MOVE) else ()

    def seat_note(self, seat: Seat) -> str:
        out = self.moment.closed
        return say(tuple(CONVICTS[w] for w, holder in self.freed_by.items() if holder == seat and w in out))

    def tips(self) -> Sequence[Tip]:
        scene, state, wall, tips = self.scene, self.scene.state, self.wall, []
        if self.card_rects and not (scene.peeking or self.freed_by or self.someone_could_break_out):
            text = tr(
                "This is the brother you must free. Press and hold the card, or Space, to peek. Tell nobody!"
            )
            if len(self.card_rects) > 1:
                text = tr("You must free both of these. Press and hold them, or Space, to peek. Tell nobody!")
            tips.append(Tip("brothers-peek", text, self.cards.geometry(), beside=True))
        low = [window for window in state.open_windows if state.bars[window] <= WITHIN_REACH]
        if low and not scene.draft and not self.freed_by:
            text = tr("A flag means that one roll could free him. If he is not yours, bar him up again!")
            tips.append(Tip("brothers-flag", text, self.windows[low[0]].geometry(), fleeting=True))
        if not scene.draft or scene.draft.complete or scene.peeking:
            return tips
        die = wall.pixels(wall.die.adjusted(0, 0, 120, 0))
        if self.someone_could_break_out:
            text = tr("If your roll covers all your brother’s bars, break out and show your card.")
            tips.append(Tip("brothers-out", text, self.break_out.geometry(), beside=True))
        elif not state.spent:
            text = tr("Click a window to take a bar out. Always helping your own man gives him away!")
            tips.append(Tip("brothers-remove", text, die, beside=True))
        else:
            text = tr("The rest of your roll moves bars: click one window and then another, or drag.")
            tips.append(Tip("brothers-shift", text, die, beside=True))
        return tips

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_children()

    def _place_children(self) -> None:
        wall = self.wall
        for window, landmark in enumerate(self.windows):
            landmark.setGeometry(wall.pixels(wall.reach(window)))
        self.cards.setGeometry(wall.pixels(reduce(QRectF.united, self.card_rects, QRectF())))
        self.break_out.setFont(theme.font(max(theme.SMALL, round(22 * wall.scale)), display=True))
        self.break_out.setGeometry(wall.pixels(around(wall.heap.center() - QPointF(0, 10), 186, 58)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event)
        if event.button() != Qt.MouseButton.LeftButton:
            self._hold(None)
        elif self.cards.geometry().contains(event.position().toPoint()):
            self.peeked.emit(True)
        elif self.aim is None:
            self._hold(None)
        elif self.held is not None:
            self._put_down(self.aim)
        elif self._lift(self.aim):
            self._pressed_at = self.hand

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.peeked.emit(False)
        self._point_at(event)
        pressed_at, self._pressed_at = self._pressed_at, None
        if pressed_at is None or self.held is None:
            return
        if not self.scene.state.spent and self.aim in (None, self.held):
            self._throw_out(self.held)
        elif QLineF(pressed_at, self.hand).length() > _DRAG and self.aim != self.held:
            self._put_down(self.aim)

    def leaveEvent(self, event: QEvent) -> None:
        self.aim = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, choosing = key_of(event), bool(self.scene.draft and not self.scene.draft.complete)
        if key - Qt.Key.Key_1 in WINDOWS:
            self._choose(key - Qt.Key.Key_1)
        elif key in _STEPS:
            self._aim_at(0 if self.aim is None else (self.aim + _STEPS[key]) % len(WINDOWS))
        elif key in ENTER and choosing and self.aim is not None and not event.isAutoRepeat():
            self._choose(self.aim)
        elif key == Qt.Key.Key_B:
            self._try_breaking_out()
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and self.held is not None:
            self._hold(None)
        else:
            event.ignore()

    def _point_at(self, event: QMouseEvent) -> None:
        before = (self.aim, self.aimed_bar)
        self.hand = event.position() / self.wall.scale
        self.aim = self.wall.window_at(self.hand)
        if self.aim is not None:
            self.aimed_bar = self.grilles[self.aim].nearest(self.hand - self.wall.centre(self.aim))
        useful = self.aim in self.targets or self.cards.geometry().contains(event.position().toPoint())
        self.setCursor(Qt.CursorShape.PointingHandCursor if useful else Qt.CursorShape.ArrowCursor)
        if self.held is not None or (self.scene.draft and before != (self.aim, self.aimed_bar)):
            self.update()

    def _aim_at(self, window: int) -> None:
        self.aim, self.hand = window, self.wall.centre(window) + QPointF(50, -20)
        self.aimed_bar = max(self.grilles[window].slots, default=None)
        self.windows[window].setFocus()
        self.update()

    def _choose(self, window: int) -> None:
        self._aim_at(window)
        if self.held is not None:
            self._put_down(window)
        elif self._lift(window) and not self.scene.state.spent:
            self._throw_out(window)

    def _lift(self, window: int) -> bool:
        draft = self.scene.draft
        if not draft:
            self.refused.emit(say(BadMove.NOT_YOUR_TURN))
        elif draft.complete:
            self.refused.emit(tr("Your roll is used up. Confirm your move, or undo it."))
        elif not self.scene.state.bars[window]:
            self.refused.emit(say(Refused.NO_BARS(convict=CONVICTS[window])))
        else:
            self.timeline.play()
            self.grilles[window].wanted = self.aimed_bar
            self._hold(window)
        return self.held is not None

    def _throw_out(self, window: int) -> None:
        self._let_go(Remove(window))

    def _put_down(self, target: int | None) -> None:
        if self.held is None or target is None or target == self.held:
            self._hold(None)
        else:
            self._let_go(Shift(self.held, target))

    def _let_go(self, action: Remove | Shift) -> None:
        self.thrown_from = self.held_line
        self.acted.emit(action)
        self._hold(None)

    def _hold(self, window: int | None) -> None:
        self.held = window
        self.fit_bars()
        self.update()
        self.changed.emit()

    def _try_breaking_out(self) -> None:
        draft = self.scene.draft
        if not draft:
            self.refused.emit(say(BadMove.NOT_YOUR_TURN))
        elif draft.move:
            self.refused.emit(say(Refused.BREAK_OUT_FIRST))
        elif action := next((action for action in draft.actions() if isinstance(action, BreakOut)), None):
            self.acted.emit(action)
        else:
            # The rules' own refusal counts his bars, which would tell a neighbour who he is.
            self.refused.emit(tr("This roll is not enough to free your brother."))
