"""The list of a picked POW's ways out, each with what it still needs."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent

from gui import theme
from gui.art.canvas import LEFT, RIGHT, around, box, grown, painting, pen, write
from gui.colditz.art.emblems import paint_emblem, paint_token
from gui.colditz.buttons import RouteButton
from gui.widgets.basic import Label, Panel
from gui.widgets.layout import Scroller, column, refill
from gui.widgets.tooltips import plain_tip
from present.colditz import holdings
from present.colditz.emblems import emblem_of
from present.colditz.pawns import Pawn
from present.colditz.ways import WayOut, remark_on, ways_out
from present.words import tr
from rules.colditz.state import State


class _Way(RouteButton):
    def __init__(self, way: WayOut) -> None:
        super().__init__("")
        self.route, self._spent, self._held = way.route, way.route.spent, way.held
        self._target, self._distance, self._need = way.target, way.distance, way.need
        self._verdict = theme.GOOD if way.is_ready else theme.BAD if way.blocker else theme.MIST
        self.setAccessibleName(f"{way.target}, {way.distance}")
        self.setAccessibleDescription(way.need)
        self.setToolTip(plain_tip(way.need))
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
                self._verdict,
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
        self._piles = Label(size=theme.SMALL, colour=theme.DIM, wrap=True)
        scroller = Scroller(self._remark, self._ways, self._piles, gap=4)
        scroller.setMinimumHeight(20)
        column(scroller, on=self, pad=5)
        self._show(None)

    def present(self, state: State, picked: Pawn | None) -> None:
        shown = (state, picked) if picked and not picked.is_guard else None
        self._piles.setText(holdings.supply(state))
        self._piles.setToolTip(plain_tip(holdings.piles(state)))
        if shown != self._shown:
            self._show(shown)

    def _show(self, shown: tuple[State, Pawn] | None) -> None:
        self._shown = shown
        if not shown:
            self._say(tr("Click any POW to see how he could escape, and what each way still needs."))
            refill(self._ways, ())
            return
        state, pawn = shown
        ways = ways_out(state, pawn)
        self._say(remark_on(ways, state, pawn.seat(state)))
        refill(self._ways, map(self._button, ways))

    def _say(self, text: str) -> None:
        self._remark.setText(text)
        self._remark.setVisible(bool(text))

    def _button(self, way: WayOut) -> _Way:
        button = _Way(way)
        button.considered.connect(self.considered)
        button.clicked.connect(lambda: self.chosen.emit(way.route))
        return button
