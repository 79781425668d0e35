"""Paints the board of Convict Brothers, and acts out what happens on it. `board.py` adds the input."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent

from gui import theme
from gui.art.canvas import LEFT, RIGHT, around, arrow, box, glow, grown, painting, pen, picture, saved, write
from gui.art.pieces import paint_badge, paint_die, tumbling
from gui.board import Scene
from gui.brothers import marks
from gui.brothers.cells import SIZE, Grille, bar_line, paint_bar, paint_rope, stamp_cell
from gui.brothers.escape import OUT_AT, paint_escape
from gui.brothers.faces import paint_card
from gui.brothers.wall import Wall
from gui.guided import GuidedBoard
from gui.timeline import Beat
from present.brothers import history
from present.brothers.guide import Part, Window, die_caption
from present.brothers.moments import Escape, Moment
from present.guide import guide_for
from present.screen import Screen
from present.words import tr
from rules.brothers.events import BarMoved, Emptied, Rolled
from rules.brothers.state import CAP, DIE, WINDOWS, Phase, Remove, Shift, State
from rules.game import Seat


class WallView(GuidedBoard[State]):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(guide_for(scene))
        self.wall = Wall.filling(self.size())
        self.grilles = [Grille() for _ in WINDOWS]
        self.hand = QPointF()
        """Where the held bar is."""
        self.aim: int | None = None
        """The window under the mouse or the keyboard's cursor."""
        self.aimed_bar: int | None = None
        self.thrown_from: QLineF | None = None
        self.freed_by: dict[int, Seat] = {}
        self._backdrop: QPixmap | None = None
        self._still: tuple[object, QPixmap] | None = None
        self._last_moves: list[BarMoved] = []
        self.timeline.moved_on.connect(self.fit_bars)

    @property
    def moment(self) -> Moment:
        current = self.timeline.current
        return current if isinstance(current, Moment) else Moment.of(self.scene.state)

    @property
    def held(self) -> int | None:
        """The window from which the player has lifted a bar, without yet putting it down."""
        held: int | None = self.shown.selection
        return held

    @property
    def targets(self) -> list[int]:
        return [target.tap.number for target in self.shown.targets if isinstance(target.tap, Window)]

    @property
    def caption(self) -> tuple[str, ...]:
        """Beside the die, until what it asks for has been done."""
        moment, phase = self.moment, self.scene.state.phase
        is_owed = phase is Phase.MOVE or (moment.number == CAP and phase is Phase.ROLL)
        return die_caption(moment.number) if is_owed or isinstance(moment.act, BarMoved) else ()

    @property
    def held_line(self) -> QLineF:
        return QLineF(self.hand + QPointF(-26, 70), self.hand + QPointF(26, -70))

    @property
    def card_rects(self) -> list[QRectF]:
        scene = self.scene
        if scene.seat is None or scene.state.phase in (Phase.SHUFFLE, Phase.DEAL):
            return []
        return self.wall.cards(len(scene.state.hands[scene.seat]))

    def draw(self, screen: Screen) -> None:
        scene = screen.scene
        if scene.state.closed != self.freed_by.keys():
            self.freed_by = history.revealed(scene.frames, scene.shown)
        if scene.draft and scene.draft.move:
            self._last_moves = history.flights(scene.draft.events)
        elif scene.state == scene.frames[scene.shown].state:  # If not, the player's move is on its way.
            self._last_moves = history.last_moves(scene.frames, scene.shown)
        self._still = None
        super().draw(screen)

    def act_out(self, beats: Sequence[Beat]) -> None:
        if not (self.scene.draft and self.scene.draft.move):
            self.thrown_from = None
        super().act_out(beats)

    def wipe_trail(self) -> None:
        """Leave out the last turn's arrows, until the next screen is drawn."""
        self._last_moves, self._still = [], None
        self.update()

    def fit_bars(self) -> None:
        for window, (grille, bars) in enumerate(zip(self.grilles, self.moment.bars, strict=True)):
            grille.fit(bars - (window == self.held and bars > 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.wall = Wall.filling(self.size())
        self._backdrop = None

    def warm_up(self) -> Iterator[None]:
        self._backdrop = picture(self.size(), self.devicePixelRatioF(), self.wall.paint)
        yield
        # Drawing a face for the first time is slow, so each gets a pass of the event loop to itself.
        scratch = QPixmap(self._backdrop)
        self.fit_bars()
        for window in WINDOWS:
            with painting(scratch) as painter:
                painter.scale(self.wall.scale, self.wall.scale)
                self._paint_window(painter, window, self.moment)
            yield
        yield from super().warm_up()

    def paintEvent(self, event: QPaintEvent) -> None:
        density, moment = self.devicePixelRatioF(), self.moment
        if not self._backdrop or self._backdrop.devicePixelRatio() != density:
            self._backdrop, self._still = picture(self.size(), density, self.wall.paint), None
        facts = (moment, self._gone(moment), self.held, self.aim, self.aimed_bar)
        if not self._still or self._still[0] != facts:
            still = QPixmap(self._backdrop)
            with painting(still) as painter:
                self._paint_still(painter, moment)
            self._still = (facts, still)
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._still[1])
            painter.scale(self.wall.scale, self.wall.scale)
            self._paint_act(painter, moment)

    def _gone(self, moment: Moment) -> frozenset[int]:
        """The windows with nobody behind them."""
        if isinstance(moment.act, Escape) and self.timeline.progress >= OUT_AT:
            return moment.closed.union(moment.act.convicts)
        return moment.closed

    def _paint_still(self, painter: QPainter, moment: Moment) -> None:
        """All that stays put during a moment."""
        self.fit_bars()
        painter.scale(self.wall.scale, self.wall.scale)
        for window in WINDOWS:
            self._paint_window(painter, window, moment)
        self._paint_yard(painter, moment)
        self._paint_arrows(painter, moment)
        self._paint_shoulders(painter, moment)
        self._paint_cards(painter)

    def _paint_window(self, painter: QPainter, window: int, moment: Moment) -> None:
        centre, convict = self.wall.centre(window), None if window in self._gone(moment) else window
        slots, density = self.grilles[window].slots, self.devicePixelRatioF() * self.wall.scale
        if window in self.targets:
            aimed = window == self.aim
            ring = pen(theme.ACT, 7 if aimed else 3)
            box(painter, around(centre, SIZE + 29), None, 8, ring)
        elif window == self.aim and self.scene.draft and not self.scene.draft.complete:
            box(painter, around(centre, SIZE + 29), None, 8, pen(theme.MIST, 2.5, Qt.PenStyle.DashLine))
        stamp_cell(painter, centre, convict, moment.bars[window], slots, density)
        if window == self.aim and self.held is None and window in self.targets and self.aimed_bar in slots:
            paint_bar(painter, bar_line(self.aimed_bar).translated(centre), theme.ACT)
        if window in moment.closed:
            self._paint_gone(painter, window)

    def _paint_shoulders(self, painter: QPainter, moment: Moment) -> None:
        """Each window's count, and its holder's badge if a card that is face up names him."""
        holders = history.holders(self.scene.state, self.scene.faces)
        for window in set(WINDOWS) - self._gone(moment):
            centre = self.wall.centre(window)
            marks.paint_count(painter, centre, len(self.grilles[window].slots))
            if window in holders:
                spot = around(centre - QPointF(SIZE / 2 + 8, SIZE / 2 - 8), 44)
                box(painter, spot, theme.INK, 22, pen(theme.LAMP, 2))
                paint_badge(painter, grown(spot, -9), self.scene.badge(holders[window]))

    def _paint_gone(self, painter: QPainter, window: int) -> None:
        centre = self.wall.centre(window)
        bend = centre + QPointF(SIZE / 2 + 25, SIZE / 2 - 16)
        with saved(painter):
            painter.translate(bend)
            painter.rotate(105)
            paint_rope(painter, QPointF(), 52)
        paint_rope(painter, bend, 64)
        if (seat := self.freed_by.get(window)) is not None:
            paint_badge(painter, around(centre - QPointF(0, 36), 42), self.scene.badge(seat))
            write(painter, around(centre + QPointF(0, 6), SIZE - 16, 22), tr("Freed by"), 15, theme.MIST)
            write(
                painter, around(centre + QPointF(0, 30), SIZE - 16, 26), self.scene.names[seat], 19, bold=True
            )

    def _paint_yard(self, painter: QPainter, moment: Moment) -> None:
        scene, die = self.scene, self.wall.die
        out = self._bars_out(moment)
        if not self.shown.button(Part.BREAK_OUT):  # The button stands there.
            marks.paint_heap(painter, self.wall, out)
        label = around(self.wall.heap.center() + QPointF(0, 42), 220, 20)
        write(painter, label, tr("Out of the game: {count}").format(count=out), 14, theme.MIST)
        if isinstance(moment.act, Rolled):
            return
        if not any(frame.dice for frame in islice(scene.frames, scene.shown + 1)) and moment.number == CAP:
            return
        paint_die(painter, die, moment.number)
        for index, text in enumerate(self.caption):
            top = die.center().y() - (12 if moment.number == 1 else 24) + 24 * index
            write(
                painter,
                QRectF(die.right() + 16, top, 140, 24),
                text,
                17,
                theme.PARCHMENT,
                align=LEFT,
                bold=not index,
            )

    def _bars_out(self, moment: Moment) -> int:
        start: State = self.scene.frames[0].state
        return sum(start.bars) - sum(moment.bars) - isinstance(moment.act, BarMoved)

    def _paint_arrows(self, painter: QPainter, moment: Moment) -> None:
        to_come = sum(
            isinstance(m, Moment) and isinstance(m.act, BarMoved) for m in (moment, *self.timeline.upcoming)
        )
        match self.scene.hint[:1]:
            case (Remove(window),):
                arrow(painter, marks.route(self.wall, window, None), theme.ACT, 7)
            case (Shift(source, target),):
                arrow(painter, marks.route(self.wall, source, target), theme.ACT, 7)
            case _:
                marks.paint_trail(
                    painter,
                    self.wall,
                    self._last_moves[: max(0, len(self._last_moves) - to_come)],
                    self.scene.badge,
                )

    def _paint_cards(self, painter: QPainter) -> None:
        scene, rects = self.scene, self.card_rects
        if not rects or scene.seat is None:
            return
        cards = [scene.faces.get(slot) for slot in scene.state.hands[scene.seat]]
        public = [window for window, seat in self.freed_by.items() if seat == scene.seat]
        if scene.peeking:
            for index, card in enumerate(reversed(cards)):
                corner = rects[-1].bottomRight() - QPointF(128 * index, 0)
                paint_card(painter, QRectF(corner - QPointF(120, 168), corner), card)
            return
        for rect, card in zip(rects, public or cards, strict=True):
            paint_card(painter, rect, card)
        if not public and cards[0] is None:
            label = QRectF(rects[0].left() - 150, rects[0].center().y() - 22, 138, 22)
            write(painter, label, tr("Your secret"), 16, theme.PARCHMENT, align=RIGHT, bold=True)
            write(painter, label.translated(0, 22), tr("Hold Space"), 14, theme.MIST, align=RIGHT)

    def _paint_act(self, painter: QPainter, moment: Moment) -> None:
        progress = self.timeline.progress
        match moment.act:
            case Rolled():
                face, angle, height = tumbling(moment.number, DIE, progress)
                die = self.wall.die
                paint_die(
                    painter, die.translated(150 * (1 - progress) ** 2, -height * die.height()), face, angle
                )
            case BarMoved(_, source, target):
                start = self.thrown_from or self._free_place(source)
                end = (
                    marks.heap_line(self.wall, self._bars_out(moment))
                    if target is None
                    else self._free_place(target)
                )
                paint_bar(painter, marks.between(start, end, progress), theme.LAMP)
            case Emptied(windows):
                for window in windows:
                    pulse = abs(math.sin(2 * math.pi * progress))
                    glow(painter, self.wall.centre(window), SIZE, theme.LAMP, 0.7 * pulse)
            case Escape() as escape:
                paint_escape(painter, self.wall, escape, progress, self.scene)
        if self.held is not None:
            paint_bar(painter, self.held_line, theme.ACT)

    def _free_place(self, window: int) -> QLineF:
        return bar_line(self.grilles[window].next_free).translated(self.wall.centre(window))
