"""The Colditz table: the map, its buttons and the side panel, joined to the table's frame."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gui import theme
from gui.board import Board, Closing, Scene, Tip
from gui.colditz import moments
from gui.colditz.art.emblems import Emblem
from gui.colditz.art.lattice import extent, point
from gui.colditz.buttons import OptionButtons, adorn
from gui.colditz.hand import Hand, OpenHands, Spread, slots_of
from gui.colditz.handling import Handling
from gui.colditz.holdings import DiceTray, Holdings
from gui.colditz.legend import Legend
from gui.colditz.map import ZOOM_STEP, CastleMap
from gui.colditz.questions import Errand, Option
from gui.colditz.tips import first_game_tips
from gui.colditz.trade import TradeSheet, partners
from gui.colditz.ways import WaysOut
from gui.keys import key_of
from gui.timeline import Beat
from gui.widgets.basic import ENTER, Button, Kind, Line, Panel
from gui.widgets.layout import Scroller, column, row
from present.words import say, tr
from rules.colditz import actions as do
from rules.colditz.cards import CARDS
from rules.colditz.guards import posting_fault
from rules.colditz.paths import Route
from rules.colditz.state import Phase, State
from rules.game import Action, Seat
from rules.phrases import Message
from rules.play import Draft

Key = Qt.Key
_SIDE = 236
_GAP = 6
_NOBODYS_TURN = (Phase.ROLE_LOT, Phase.OVER)


class ColditzBoard(Board[State]):
    def __init__(self, scene: Scene[State]) -> None:
        super().__init__(scene)
        self._hand_open = False
        """The cards stay on show with nothing held down, so that one can be played."""
        self._trade: TradeSheet | None = None
        self.handling = Handling(scene, self)
        self.map = CastleMap(self.handling, self.timeline)
        self.dice = DiceTray(scene, self.timeline)
        self.holdings = Holdings(scene)
        self.ways = WaysOut()
        self.hand = Hand(scene)
        self._open_hands = OpenHands()
        self._cards = self._tool(tr("Cards"), self._toggle_hand, Emblem.CARDS)
        self._barter = self._tool(tr("Trade"), self._open_trade, Emblem.SWAP)
        self.own = Panel()
        self._parts = Line(size=theme.SMALL, colour=theme.GOOD, centred=True)
        column(self.hand, self._parts, row(self._cards, self._barter, gap=4), on=self.own, gap=2, pad=6)
        ledger = Scroller(self.holdings, fill=True)  # In a low window, it gives way to one's own cards.
        ledger.setMinimumHeight(40)
        ledger.setMaximumHeight(self.holdings.height())
        self._side = QWidget()
        column(self.dice, ledger, (self.ways, 1), (self._open_hands, 3), self.own, on=self._side, gap=_GAP)
        row((self.map, 1), self._side, on=self)
        self._tools = self._map_tools()
        self.options = OptionButtons(self, self.map)
        self._spread = Spread(self, self._close_hand)
        self.setFocusProxy(self.map)
        self._connect()
        self.present(scene)

    def _tool(self, text: str, then: Callable[[], object], emblem: Emblem, *, bare: bool = False) -> Button:
        button = Button(text, then, Kind.CHIP if bare else Kind.PLAIN, bare=bare)
        adorn(button, emblem)
        return button

    def _map_tools(self) -> QWidget:
        tools = QWidget(self)
        legend = Button(tr("Legend"), lambda: Legend(self), Kind.CHIP)
        adorn(legend, Emblem.MAP)
        row(
            self._tool(tr("Zoom out"), lambda: self.map.zoom(1 / ZOOM_STEP), Emblem.MINUS, bare=True),
            self._tool(tr("Zoom in"), lambda: self.map.zoom(ZOOM_STEP), Emblem.PLUS, bare=True),
            self._tool(tr("Show the whole map"), lambda: self.map.zoom(0), Emblem.FIT, bare=True),
            legend,
            on=tools,
            gap=3,
        )
        return tools

    def _connect(self) -> None:
        handling = self.handling
        self.timeline.ticked.disconnect(self.update)  # Only the map moves.
        handling.acted.connect(self._act)
        handling.refused.connect(self.refused)
        handling.hand_wanted.connect(self._open_hand)
        handling.changed.connect(self._handled)
        self.map.moved.connect(self.changed)
        self.map.installEventFilter(self)
        self.options.chosen.connect(lambda option: handling.follow(option.then))
        self.options.considered.connect(handling.trace)
        self.ways.considered.connect(handling.trace)
        self.ways.chosen.connect(self._show_way)
        self.hand.held.connect(lambda held: self.peeked.emit(held or self._hand_open))
        self.hand.clicked.connect(self._toggle_hand)
        self._spread.chosen.connect(self._use_card)

    # What the frame asks

    def present(self, scene: Scene[State]) -> None:
        if self._trade and isValid(self._trade) and scene.draft is not self.scene.draft:
            self._trade.dismiss()
        self.scene = scene
        self._hand_open &= scene.peeking
        for part in (self.dice, self.holdings, self.hand):
            part.present(scene)
        suggestion = self.suggestion()
        if suggestion != self.handling.suggestion and isinstance(suggestion, do.Walk | do.March):
            self.map.camera.reveal(extent(map(point, suggestion.path), 1))
        self.handling.present(scene, suggestion)
        self._refresh()

    def warm_up(self) -> Iterator[None]:
        self.map.adapt()
        yield from self.map.backdrop.warm_up()
        yield from super().warm_up()

    def suggestion(self) -> Action | None:
        """The action to point out on the map."""
        return self.scene.hint[0] if self.scene.hint else None

    def beats(self, before: State, events: Sequence[Message]) -> Sequence[Beat]:
        self.dice.before = before.turn
        return list(moments.beats(events, self.scene.names))

    def prompt(self) -> str:
        match None if self.handling.asking else next(iter(self.scene.hint), None):
            case do.RollDice():
                return tr("Hint: roll the dice.")
            case do.Stand():
                return tr("Hint: keep what you have rolled.")
            case do.Search():
                return tr("Hint: order a general search.")
            case do.Play() | do.Discard() | do.Interrupt() | do.DoOrDie():
                return tr("The hint is about a card. Hold Space to read it.")
        return self.handling.question.text if self.handling.question else ""

    def needs_confirming(self, draft: Draft[State]) -> bool:
        """A slip of the mouse on the map must not start an arrest that cannot be taken back."""
        return isinstance(draft.move[-1], do.Walk | do.March | do.Surrender)

    def closing(self) -> Closing | None:
        state = self.scene.state
        if state.phase is Phase.POSTING and not posting_fault(state):
            return Closing(tr("Begin"), do.EndTurn(), due=True)
        if state.phase is Phase.TURN and state.turn.rolled:
            return Closing(tr("End turn"), do.EndTurn(), self.turn_is_done())
        return None

    def turn_is_done(self) -> bool:
        return not self.scene.state.turn.mp

    def active(self, state: State) -> tuple[Seat, ...]:
        return super().active(state) or (() if state.phase in _NOBODYS_TURN else (state.turn.seat,))

    def tips(self) -> Sequence[Tip]:
        tips = () if self.scene.peeking or self.handling.asking else first_game_tips(self)
        return [tip for tip in tips if not tip.target.isEmpty()]

    def frame_of(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self, QPoint()), widget.size())

    # Keeping the parts in step

    def _handled(self) -> None:
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        scene, handling = self.scene, self.handling
        state, question = scene.state, handling.question
        opened = bool(scene.faces) and (scene.seat is None or state.phase is Phase.OVER)
        self._open_hands.setVisible(opened)
        if opened:
            self._open_hands.present(scene)
        self.own.setVisible(scene.seat is not None and not opened)
        self.ways.present(state, handling.picked)
        parts = () if scene.seat is None else state.players[scene.seat].parts
        self._parts.setText(say(tuple(CARDS[part].name for part in parts)))
        self._parts.setVisible(bool(parts))
        self._cards.setEnabled(bool(slots_of(scene, scene.seat)))
        self._barter.setVisible(scene.seat != state.security and len(state.players) > 2)
        self._barter.setEnabled(handling.deciding and state.phase is Phase.TURN and bool(partners(state)))
        options = [option for option in question.options if self.has_button(option)] if question else []
        if handling.asking:
            options.append(Option(tr("Cancel"), Errand.CANCEL))
        elif scene.hint:
            options.append(Option(tr("Follow the hint"), scene.hint[:1]))
        self.options.present(options)
        self._show_ways()
        self._place_floaters()

    def _show_ways(self) -> None:
        """They give way to the open hands, and to the other panels in a low window."""
        above = self.dice.height() + self.holdings.height()
        opened = not self._open_hands.isHidden()
        below = (self._open_hands if opened else self.own).minimumSizeHint().height()
        fits = self.height() - above - below - 3 * _GAP >= self.ways.minimumSizeHint().height()
        self.ways.setVisible(fits and (not opened or self.handling.picked is not None))

    def has_button(self, option: Option) -> bool:
        return not option.cells

    def _place_floaters(self) -> None:
        area, spread = self.map.geometry(), self._spread
        self._tools.adjustSize()
        self._tools.move(area.right() - self._tools.width() - 7, 8)
        self.map.track_width = min(420, self._tools.x() - 20)
        self.options.arrange()
        had_focus = spread.isAncestorOf(self.window().focusWidget() or self)
        spread.present(self.scene, self.scene.peeking and not self.handling.secret, area.size())
        if had_focus and not spread.isAncestorOf(self.window().focusWidget() or self):
            self.map.setFocus()
        spread.adjustSize()
        spread.move(area.right() - spread.width() - 8, max(0, area.bottom() - spread.height() - 52))
        spread.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(round(_SIDE * max(1, min(1.4, self.width() / 1150))))
        self._show_ways()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_floaters()
        elif event.type() == QEvent.Type.FocusOut and not self._hand_open:
            self.peeked.emit(False)  # The release of Space would go elsewhere.
        elif event.type() == QEvent.Type.MouseButtonPress and not self.handling.secret:
            self._close_hand()
        return False

    # What the player does

    def _act(self, action: Action) -> None:
        self._close_hand()
        self.acted.emit(action)

    def _show_way(self, route: Route) -> None:
        self.map.reveal(route.path)
        self.handling.trace(route)

    def _toggle_hand(self) -> None:
        if self._hand_open:
            self._close_hand()
        else:
            self._open_hand()

    def _open_hand(self) -> None:
        if slots_of(self.scene, self.scene.seat):
            self.peeked.emit(True)
            self._hand_open = True
            self._spread.buttons[-1].setFocus()

    def _close_hand(self) -> None:
        if self._hand_open:
            self._hand_open = False
            self.map.setFocus()
            self.peeked.emit(False)

    def _use_card(self, option: Option) -> None:
        """While a card is aimed, the map gives it away, so its owner counts as peeking."""
        self._hand_open = True
        self.map.setFocus()
        self.handling.follow(option.then, secret=True)

    def _open_trade(self) -> None:
        self._close_hand()
        self._trade = TradeSheet(self, self.scene.state, self.scene.names, self._act)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if event.isAutoRepeat() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif key == Key.Key_R:
            self._act(do.RollDice())
        elif key == Key.Key_E and self.handling.deciding:
            self._act(do.EndTurn())
        elif key == Key.Key_C:
            self._toggle_hand()
        elif key in ENTER and self.handling.asking:
            pass  # It would otherwise go on to end the turn.
        elif key == Key.Key_L:
            Legend(self)
        elif key == Key.Key_Escape and self._hand_open:
            self._close_hand()
        elif key == Key.Key_Escape and self.handling.cancel():
            self.map.setFocus()
        else:
            if key == Key.Key_Escape:
                self.map.drop_cursor()
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(event.key() == Key.Key_Space and self._hand_open)
