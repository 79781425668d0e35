"""The list of a picked POW's ways out, each with what it still needs."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent

from gui import theme
from gui.art.canvas import LEFT, RIGHT, around, box, grown, painting, pen, write
from gui.colditz.art.emblems import emblem_of, paint_emblem, paint_token
from gui.colditz.buttons import RouteButton
from gui.colditz.pawns import Pawn
from gui.widgets.basic import Label, Panel, caption
from gui.widgets.layout import Scroller, column, refill
from present.words import say, tr
from rules.colditz import outlook, workshop
from rules.colditz.cards import CARDS
from rules.colditz.castle import CASTLE
from rules.colditz.escape import is_kitted
from rules.colditz.gear import Gear
from rules.colditz.paths import Route
from rules.colditz.state import State
from rules.colditz.words import Component
from rules.game import Seat


class _Way(RouteButton):
    def __init__(self, route: Route, held: Gear) -> None:
        super().__init__("")
        self.route, self._spent, self._held = route, route.spent, held
        self._target = say(CASTLE.targets[route.end])
        self._distance = tr("{mp} MP").format(mp=route.mp)
        short = route.spent.beyond(held)
        self._ready = not any(short)
        self._need = tr("Needs {items}").format(items=say(short.labels))
        if self._ready:
            self._need = tr("Equipped for it")
        self.setAccessibleName(f"{self._target}, {self._distance}")
        self.setAccessibleDescription(self._need)
        self.setFixedHeight(38)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, items = QRectF(self.rect()), self._spent.items
        with painting(self) as painter:
            edge = pen(theme.LAMP, 1.5) if self.hasFocus() else None
            box(painter, grown(rect, -1), theme.LINE if self.underMouse() else theme.SLATE, 7, edge)
            top = QRectF(8, 2, rect.width() - 16, 18)
            write(painter, top, self._distance, theme.SMALL, theme.MIST, align=RIGHT)
            for index, item in enumerate(items):
                token = around(QPointF(top.right() - 54 - 18 * (len(items) - 1 - index), 12), 16)
                if items[:index].count(item) < self._held[item]:
                    paint_token(painter, token, item)
                else:
                    box(painter, token, None, 8, pen(theme.MIST, 1, Qt.PenStyle.DotLine))
                    paint_emblem(painter, grown(token, -2.5), emblem_of(item), theme.MIST)
            write(
                painter, top.adjusted(0, 0, -46 - 18 * len(items), 0), self._target, 13, align=LEFT, bold=True
            )
            write(
                painter,
                top.translated(0, 16),
                self._need,
                11,
                theme.GOOD if self._ready else theme.MIST,
                align=LEFT,
            )


class WaysOut(Panel):
    considered = Signal(object)
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[State, Pawn] | None = None
        self._remark = Label(size=theme.SMALL, colour=theme.MIST, wrap=True)
        self._ways = column(gap=2)
        scroller = Scroller(self._remark, self._ways, gap=4)
        scroller.setMinimumHeight(20)
        column(caption(tr("Ways out")), (scroller, 1), on=self, gap=4, pad=9)
        self._show(None)

    def present(self, state: State, picked: Pawn | None) -> None:
        shown = (state, picked) if picked and not picked.is_guard else None
        if shown != self._shown:
            self._show(shown)

    def _show(self, shown: tuple[State, Pawn] | None) -> None:
        self._shown = shown
        if not shown:
            self._say(tr("Click any POW to see how he could escape, and what each way still needs."))
            refill(self._ways, ())
            return
        state, pawn = shown
        held = state.owner(pawn.number).gear
        routes = sorted(outlook.ways_out(state, pawn.number), key=lambda way: sum(way.spent.beyond(held)))
        if not routes:
            self._say(tr("No way leads out from here."))
        elif not is_kitted(state, pawn.seat(state)):
            self._say(self._kit_advice(state, pawn.seat(state)))
        else:
            self._say("")
        refill(self._ways, (self._button(route, held) for route in routes))

    def _kit_advice(self, state: State, seat: Seat) -> str:
        player = state.players[seat]
        at_hand = {
            *(workshop.makes(state, pow) for pow in player.pows),
            *(CARDS[part].component for part in player.parts),
        }
        missing = tuple(component for component in Component if component not in at_hand)
        if workshop.stand_ins(state, seat, missing) is not None:
            return tr("Every way also needs an Escape Kit, which is ready to be assembled.")
        return tr("Every way also needs an Escape Kit. It lacks: {components}.").format(
            components=say(missing)
        )

    def _say(self, text: str) -> None:
        self._remark.setText(text)
        self._remark.setVisible(bool(text))

    def _button(self, route: Route, held: Gear) -> _Way:
        way = _Way(route, held)
        way.considered.connect(self.considered)
        way.clicked.connect(lambda: self.chosen.emit(route))
        return way
