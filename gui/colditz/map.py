"""The map as a widget: it paints the castle and all on it, and turns mouse and keys into taps."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMarginsF, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from gui import theme
from gui.art.canvas import around, grown, painting, picture, saved
from gui.board import Scene
from gui.colditz import notices
from gui.colditz.art.lattice import cell_at, centre, extent, point
from gui.colditz.art.sketch import slab
from gui.colditz.camera import Backdrop, Camera
from gui.colditz.framing import Framing
from gui.colditz.overlay import Overlay, prepare_pawns
from gui.keys import key_of
from gui.timeline import Timeline
from gui.widgets.basic import ENTER
from gui.widgets.speech import announce
from present.colditz.display import display
from present.colditz.moments import act_of
from present.colditz.pawns import Pawn, on_board, standing_on
from present.colditz.places import note_on
from present.colditz.selection import Selection
from present.colditz.speech import under_the_cursor
from present.colditz.taps import Call, Control, Pick
from present.commentary import in_one_breath
from present.words import tr
from rules.colditz.castle import CASTLE, RANKS, SPOTS
from rules.colditz.events import Moved
from rules.colditz.paths import Path, Route
from rules.colditz.plan import Cell
from rules.colditz.state import State

ZOOM_STEP = 1.35
_REST_MS = 120
Key = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_ZOOMS: dict[int, float] = {
    Key.Key_Plus: ZOOM_STEP,
    Key.Key_Equal: ZOOM_STEP,
    Key.Key_Minus: 1 / ZOOM_STEP,
}


class CastleMap(QWidget):
    tapped = Signal(object)
    moved = Signal()
    """The camera has come to rest somewhere else."""

    def __init__(self, scene: Scene[State], selection: Selection, timeline: Timeline) -> None:
        super().__init__()
        self.camera = Camera()
        self.backdrop = Backdrop(self.camera, self, lambda: prepare_pawns(self._scene, self.camera))
        self.framing = Framing(self.camera, self)
        self.display = display(selection, scene.names)
        self._scene = scene
        self._selection = selection
        self._traced: Route | None = None
        self._timeline = timeline
        self._ground: QPixmap | None = None
        self._ground_look: object = None
        self._by_keys = False
        self._pressed: QPointF | None = None
        self._panning: QPointF | None = None
        self._dragged_to: QPointF | None = None
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self.moved)
        self.setAccessibleName(tr("Map of the castle"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        for signal in (self.backdrop.sharpened, timeline.ticked):
            signal.connect(self.update)
        timeline.moved_on.connect(self._follow)
        self.framing.moved.connect(self._moved)
        self._frame_the_action(afresh=True)

    def present(self, scene: Scene[State], selection: Selection) -> None:
        is_new_turn, self._scene = scene.state.turn.seat != self._scene.state.turn.seat, scene
        if selection is not self._selection:
            self._selection = selection
            self.trace(None)
            self._frame_the_action(afresh=is_new_turn)

    def _frame_the_action(self, *, afresh: bool) -> None:
        """Every pawn, and whatever is lit. The map holds still under a pawn that is being dragged."""
        state = self._scene.state
        cells = (*(pawn.cell(state) for pawn in on_board(state)), *self._selection.lights)
        if self._pressed is None:
            gently = not (self._scene.deciding or math.isinf(self._timeline.speed)) and self.isVisible()
            self.framing.include(map(centre, cells), afresh=afresh, gently=gently)

    def toggle_view(self) -> None:
        """Between the whole map, and following the action."""
        if self.framing.is_on:
            self.zoom(0)
        else:
            self.framing.is_on = True
            self.framing.include((), afresh=True)
            self._frame_the_action(afresh=True)
            self.framing.refit()

    def dress_for_stage(self, magnification: float) -> None:
        self.camera.margins, self.framing.magnification = QMarginsF(), magnification
        self.adapt()

    def trace(self, route: Route | None) -> None:
        """Show a route that the player is considering off the map."""
        self._traced = route
        self._redraw(self.display.pointer)

    def _point(self, cell: Cell | None) -> None:
        if cell != self.display.pointer:
            self._redraw(cell)

    def _redraw(self, pointer: Cell | None) -> None:
        self.display = display(self._selection, self._scene.names, pointer, self._traced)
        self._describe()
        self.update()

    def _describe(self) -> None:
        """Kept in step with the caption, which tells of a card while that is aimed."""
        cursor = self.display.pointer if self._by_keys else None
        words = under_the_cursor(self._selection, cursor, self.display.caption) if cursor else ()
        self.setAccessibleDescription(in_one_breath(words))

    def pixel(self, cell: Cell) -> QPoint:
        return self.camera.to_screen(centre(cell)).toPoint()

    def frame(self, *cells: Cell) -> QRect:
        """Where these cells are on screen, as far as they are in view."""
        return self.camera.on_screen(extent(map(centre, cells), 0.8)).toRect() & self.rect()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """A factor of 0 shows the whole map."""
        self.framing.release()
        self.camera.zoom(factor, about)
        self._moved()

    def reveal(self, path: Path) -> None:
        self._bring_into_view([*map(point, path)])

    def _bring_into_view(self, points: Sequence[QPointF], *, gently: bool = False) -> None:
        if self.framing.is_on:
            self.framing.include(points, gently=gently)
        else:
            self.camera.reveal(extent(points, 1))
            self._moved()

    def _moved(self) -> None:
        self.update()
        self._resting.start()

    def _follow(self) -> None:
        travel = act_of(self._timeline.current)
        if isinstance(travel, Moved) and not travel.leaps and self._pressed is None:
            self._bring_into_view([*map(point, travel.places)], gently=True)
        self.update()

    def adapt(self) -> None:
        """Fit the camera to this widget's size, and to the screen that it is on."""
        self.camera.resize(QSizeF(self.size()), self.devicePixelRatioF())
        self.framing.refit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.adapt()

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, timeline = self.camera, self._timeline
        if camera.density != self.devicePixelRatioF():
            self.adapt()
        size = self.framing.magnification
        with painting(self) as painter:
            self._paint_ground(painter)
            self._overlay(painter).paint(self.display, self._dragged_to)
            self._paint_caption(painter)
            with saved(painter):
                painter.scale(size, size)
                view = QRectF(camera.clear.topLeft(), camera.clear.size() / size)
                notices.paint_act(painter, view, act_of(timeline.current), timeline.progress)
            self._round_corners(painter)

    def _overlay(self, painter: QPainter) -> Overlay:
        rough, size = self.backdrop.stretched, self.framing.magnification
        return Overlay(painter, self.camera, self._scene, self._timeline, rough, size)

    def _paint_ground(self, painter: QPainter) -> None:
        """It is kept as a picture from the second time that it is painted alike."""

        def paint(painter: QPainter, _: object = None) -> None:
            self.backdrop.paint(painter)
            self._overlay(painter).paint_ground(self.display)

        camera = self.camera
        look = camera.seen, camera.view, camera.density, self._selection, self._timeline.current
        if look != self._ground_look or not self.backdrop.sharp:
            self._ground_look, self._ground = look, None
            paint(painter)
            return
        self._ground = self._ground or picture(camera.view.size(), camera.density, paint)
        with saved(painter):
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.drawPixmap(0, 0, self._ground)

    def _paint_caption(self, painter: QPainter) -> None:
        caption, picked, camera = self.display.caption, self.display.picked, self.camera
        if not caption or self._panning is not None or (caption.trivial and not self._by_keys):
            return
        at, gap = centre(caption.cell), camera.scale * 0.6 + 6
        # Away from the picked pawn, so as not to hide his path.
        along = at - centre(picked.cell(self._scene.state)) if picked else QPointF(1, 1)
        away = QPointF(math.copysign(gap, along.x()), math.copysign(gap, along.y()))
        notices.paint_caption(painter, camera.clear, caption, camera.to_screen(at), away)

    def _round_corners(self, painter: QPainter) -> None:
        view, radius = self.camera.view, theme.RADIUS
        for corner in (view.topLeft(), view.topRight(), view.bottomLeft(), view.bottomRight()):
            painter.setClipRect(around(corner, 2 * radius))
            outside = slab(grown(view, 1))
            outside.addRoundedRect(view, radius, radius)
            painter.fillPath(outside, QColor(theme.NIGHT))

    def _cell_under(self, at: QPointF) -> Cell:
        """A pawn's head sticks out of his cell, and counts as part of it unless something else is there."""
        state, spot = self._scene.state, self.camera.to_map(at)
        cell, below = cell_at(spot), cell_at(spot + QPointF(0, 0.5))
        vacant = cell not in self.display.lights and not standing_on(state, cell)
        on_head = abs(centre(below).x() - spot.x()) < 0.3 and standing_on(state, below)
        return below if vacant and on_head else cell

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at, self._by_keys = event.position(), False
        idle = self._panning is None and self._dragged_to is None
        slack = QApplication.startDragDistance()
        if idle and self._pressed is not None and (at - self._pressed).manhattanLength() > slack:
            left = event.buttons() == Qt.MouseButton.LeftButton
            if left and (pawn := self._selection.draggable(self._cell_under(self._pressed))):
                self.tapped.emit(Call(pawn))
                self._dragged_to = at
            else:
                self._panning = self._pressed
                self.framing.release()
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
        if self._panning is not None:
            self.camera.pan(at - self._panning)
            self._panning = at
            self.update()
            return
        if self._dragged_to is not None:
            self._dragged_to = at
            self.update()
        cell = self._cell_under(at)
        self._point(cell if note_on(cell) else None)
        useful = self._selection.meant_by(cell) in self.display.lights
        self.setCursor(Qt.CursorShape.PointingHandCursor if useful else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, panned, dragged = self._pressed, self._panning is not None, self._dragged_to is not None
        self._pressed = self._panning = self._dragged_to = None
        self.unsetCursor()
        self.update()
        cell = self._cell_under(event.position())
        if panned:
            self._moved()
        elif event.button() == Qt.MouseButton.RightButton:
            self.tapped.emit(Control.CANCEL)
        elif pressed is not None and event.button() == Qt.MouseButton.LeftButton:
            if not dragged:
                self.tapped.emit(Pick(self._cell_under(pressed)))
            elif cell != self._cell_under(pressed) and self.rect().contains(event.position().toPoint()):
                self.tapped.emit(Pick(cell))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.2 ** (event.angleDelta().y() / 120), event.position())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        if not self._by_keys:
            self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        cursor = self.display.pointer if self._by_keys else None
        if key in _ARROWS and shifted:
            self.framing.release()
            self.camera.pan(QPointF(*_ARROWS[key]) * -80)
            self._moved()
        elif key in _ARROWS:
            self._step(*_ARROWS[key])
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key], self.camera.to_screen(centre(cursor)) if cursor else None)
        elif key == Key.Key_0:
            self.toggle_view()
        elif key == Key.Key_N and (stops := self._selection.stops):
            here = stops.index(cursor) if cursor in stops else 0 if shifted else -1
            self._go_to(stops[(here + (-1 if shifted else 1)) % len(stops)])
        elif Key.Key_1 <= key <= Key.Key_9:
            self._call(key - Key.Key_1)
        elif key in ENTER and cursor and self._scene.deciding:
            if not event.isAutoRepeat():
                self.tapped.emit(Pick(cursor))
        else:
            event.ignore()

    def drop_cursor(self) -> None:
        if self._by_keys:
            self._by_keys = False
            self._point(None)

    def _step(self, across: int, down: int) -> None:
        """Up and down zigzag, so that the cursor keeps to its column."""
        picked = self._selection.picked
        start = picked.cell(self._scene.state) if picked else SPOTS[RANKS[0]].cell
        x, y = self.display.pointer or start
        cell = (x + (-1 if y % 2 else 1), y + down) if down else (x + 2 * across, y)
        self._go_to(cell if cell in CASTLE.terrain else (x, y))

    def _call(self, index: int) -> None:
        """A number key is a click on the POW who wears that number."""
        state, seat = self._scene.state, self._scene.seat
        own = state.players[seat].pows if seat is not None else ()
        if index < len(own) and state.pows[own[index]] >= 0:
            self._go_to(Pawn(own[index]).cell(state))
            self.tapped.emit(Call(Pawn(own[index])))

    def _go_to(self, cell: Cell) -> None:
        self._by_keys = True
        self._redraw(cell)
        self._bring_into_view([centre(cell)])
        announce(self, self.accessibleDescription())
