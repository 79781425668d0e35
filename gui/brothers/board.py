"""The board of Convict Brothers as the player handles it: by clicks, by dragging and by keys."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from gui import theme
from gui.art.canvas import around
from gui.board import Scene, Tip
from gui.brothers.escape import paint_escape
from gui.brothers.view import WallView
from gui.keys import key_of
from gui.widgets.basic import ENTER, Button, Kind
from present.brothers.guide import Lift, Part, Window, window_name
from present.brothers.moments import Escape
from present.commentary import cards_in_sight
from present.screen import Command, Reveal, Screen, TipText
from present.words import tr
from rules.brothers.state import WINDOWS, Remove, State

_DRAG = 14
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -3, Qt.Key.Key_Down: 3}


class BrothersBoard(WallView):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self.setAccessibleName(tr("The prison wall"))
        self.setMouseTracking(True)
        self._pressed_at: QPointF | None = None
        self.windows = [self.landmark() for _ in WINDOWS]
        self.cards = self.landmark()
        self.cards.setAccessibleName(tr("Your secret cards"))
        self.break_out = Button(tr("Break out!"), lambda: self.tap(Part.BREAK_OUT), Kind.ACT)
        self.break_out.setParent(self)
        self.draw(self.shown)

    def draw(self, screen: Screen) -> None:
        if not screen.scene.draft and self.scene.draft:
            self.aim = None  # Or a spare Enter would start the next turn.
        super().draw(screen)
        for window, landmark in enumerate(self.windows):
            landmark.setAccessibleName(window_name(self.scene.state, window))
            landmark.setAccessibleDescription(self._remark_on(window))
        self.cards.setAccessibleDescription(cards_in_sight(screen) or tr("Hold Space"))
        if self.break_out.hasFocus() and not screen.button(Part.BREAK_OUT):
            self.setFocus()
        self.break_out.setVisible(screen.button(Part.BREAK_OUT) is not None)
        self._place_children()

    def _remark_on(self, window: int) -> str:
        if window == self.held:
            return tr("You hold a bar from here")
        if (seat := self.freed_by.get(window)) is not None:
            return f"{tr('Freed by')} {self.scene.names[seat]}"
        return ""

    def position_in_words(self) -> Sequence[str]:
        """Each window after its key."""
        return [f"{window + 1}: {window_name(self.scene.state, window)}" for window in WINDOWS]

    def place(self, tip: TipText) -> Tip:
        match tip.about:
            case Window(window):
                return Tip(tip.key, tip.text, self.windows[window].geometry(), fleeting=tip.fleeting)
            case Part.CARDS:
                target = self.cards.geometry()
            case Part.BREAK_OUT:
                target = self.break_out.geometry()
            case _:
                target = self.wall.pixels(self.wall.die.adjusted(0, 0, 120, 0))
        return Tip(tip.key, tip.text, target, beside=True)

    def paint_reveal(self, painter: QPainter, reveal: Reveal) -> None:
        painter.scale(self.wall.scale, self.wall.scale)
        paint_escape(painter, self.wall, Escape(reveal.seat, reveal.cards, wins=True), 1, self.scene)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_children()

    def _place_children(self) -> None:
        wall = self.wall
        for window, landmark in enumerate(self.windows):
            landmark.setGeometry(wall.pixels(wall.reach(window)))
        self.cards.setGeometry(wall.pixels(reduce(QRectF.united, self.card_rects, QRectF())))
        self.break_out.setFont(theme.font(max(theme.SMALL, round(22 * wall.scale)), display=True))
        width = max(186, self.break_out.sizeHint().width() / wall.scale)
        self.break_out.setGeometry(wall.pixels(around(wall.heap.center() - QPointF(0, 10), width, 58)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._point_at(event)
        if event.button() != Qt.MouseButton.LeftButton:
            self.tap(Lift(None))
        elif self.cards.geometry().contains(event.position().toPoint()):
            self.peeked.emit(True)
        elif self.aim is None:
            self.tap(Lift(None))
        elif self.held is not None:
            self._handle(Window(self.aim))
        else:
            self._handle(Lift(self.aim))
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
            self._handle(Remove(self.held))
        elif QLineF(pressed_at, self.hand).length() > _DRAG and self.aim != self.held:
            self._handle(Lift(None) if self.aim is None else Window(self.aim))

    def leaveEvent(self, event: QEvent) -> None:
        self.aim = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, choosing = key_of(event), self.scene.deciding
        if key - Qt.Key.Key_1 in WINDOWS:
            self._choose(key - Qt.Key.Key_1)
        elif key in _STEPS:
            self._aim_at(0 if self.aim is None else (self.aim + _STEPS[key]) % len(WINDOWS))
        elif key in ENTER and choosing and self.aim is not None and not event.isAutoRepeat():
            self._choose(self.aim)
        elif key == Qt.Key.Key_B:
            self.tap(Part.BREAK_OUT)
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and self.held is not None:
            self.tap(Lift(None))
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
        self.point_out(self.windows[window])
        self.update()

    def _choose(self, window: int) -> None:
        self._aim_at(window)
        self._handle(Window(window))

    def _handle(self, tap: Window | Lift | Remove) -> None:
        self.thrown_from = self.held_line
        if self.held is None and self.scene.deciding and self.aim is not None:
            self.tap(Command.SHOWN)
            self.grilles[self.aim].wanted = self.aimed_bar
        self.tap(tap)
