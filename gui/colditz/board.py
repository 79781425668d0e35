"""The Colditz table: the map, its buttons and its panels, drawn from a screen."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gui import theme
from gui.board import Scene, Tip
from gui.colditz.buttons import ChoiceButtons, adorn
from gui.colditz.dice import DiceTray
from gui.colditz.hand import Hand, OpenHands, Spread
from gui.colditz.holdings import Holdings
from gui.colditz.legend import Legend
from gui.colditz.map import ZOOM_STEP, CastleMap
from gui.colditz.trade import TradeSheet
from gui.colditz.ways import WaysOut
from gui.guided import GuidedBoard
from gui.keys import key_of
from gui.table.sidebar import Fold, Panels
from gui.widgets.basic import ENTER, Button, Kind, Line, Panel
from gui.widgets.layout import column, row
from present.colditz import speech
from present.colditz.emblems import Emblem
from present.colditz.guide import ColditzGuide
from present.colditz.pawns import Pawn
from present.colditz.selection import Selection
from present.colditz.taps import Control
from present.colditz.tips import Part
from present.colditz.trade import may_trade
from present.screen import Command, Offer, Screen, Tap, TipText
from present.words import say, tr
from rules.colditz import actions as do
from rules.colditz.cards import CARDS
from rules.colditz.castle import POSTS, SPOTS
from rules.colditz.paths import Route
from rules.colditz.plan import Area
from rules.colditz.state import Phase, State
from rules.game import Action

Key = Qt.Key
_LOW = 520
_STAGE_TEXT, _STAGE_DICE = 1.2, 1.3


class ColditzBoard(GuidedBoard[State]):
    def __init__(self, scene: Scene[State], guide: type[ColditzGuide] = ColditzGuide) -> None:
        super().__init__(guide(scene))
        self._hand_open = False
        """The cards stay on show with nothing held down, so that one can be played."""
        self._has_pow = False
        self._trade: TradeSheet | None = None
        self._revealed: Action | None = None
        self.map = CastleMap(scene, self.selection, self.timeline)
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
        self._ways_fold = Fold(tr("Ways out"), self.ways, is_open=False)
        foot = QWidget(self)
        column(self._open_hands, self.own, on=foot)
        self.panels = Panels(self.dice, self.holdings, (self._ways_fold,), foot)
        self._offstage = QWidget(self)
        """Keeps the panels until the frame takes them."""
        column(self.dice, self.holdings, self.ways, foot, on=self._offstage)
        self._offstage.hide()
        row(self.map, on=self)
        self._tools = self._map_tools()
        self.choices = ChoiceButtons(self, self.map)
        self._spread = Spread(self, self._close_hand)
        self.setFocusProxy(self.map)
        self._connect()
        self.draw(self.shown)

    @property
    def selection(self) -> Selection:
        selection: Selection = self.shown.selection
        return selection

    def _tool(self, text: str, then: Callable[[], object], emblem: Emblem, *, bare: bool = False) -> Button:
        button = Button(text, then, Kind.CHIP if bare else Kind.PLAIN, bare=bare)
        adorn(button, emblem)
        return button

    def _map_tools(self) -> QWidget:
        tools = QWidget(self)
        self._view = self._tool(tr("Show the whole map"), self.map.toggle_view, Emblem.FIT, bare=True)
        column(
            self._tool(tr("Zoom in"), lambda: self.map.zoom(ZOOM_STEP), Emblem.PLUS, bare=True),
            self._tool(tr("Zoom out"), lambda: self.map.zoom(1 / ZOOM_STEP), Emblem.MINUS, bare=True),
            self._view,
            self._tool(tr("Legend"), lambda: Legend(self), Emblem.MAP, bare=True),
            on=tools,
            gap=3,
        )
        return tools

    def _connect(self) -> None:
        self.timeline.ticked.disconnect(self.update)  # Only the map moves.
        self.map.tapped.connect(self._send)
        self.map.moved.connect(self.changed)
        self.map.moved.connect(self._name_the_view)
        self.map.installEventFilter(self)
        self.choices.chosen.connect(self._send)
        self.choices.considered.connect(self.map.trace)
        self.ways.considered.connect(self.map.trace)
        self.ways.chosen.connect(self._show_way)
        self.hand.held.connect(lambda held: self.peeked.emit(held or self._hand_open))
        self.hand.clicked.connect(self._toggle_hand)
        self._spread.chosen.connect(self._use_card)

    # What the frame asks

    def draw(self, screen: Screen) -> None:
        if self._trade and isValid(self._trade) and screen.scene.draft is not self.scene.draft:
            self._trade.dismiss()
        self.shown, self.scene = screen, screen.scene
        self._hand_open &= self.scene.peeking
        for part in (self.dice, self.holdings, self.hand):
            part.present(self.scene)
        suggestion = self.selection.suggestion
        if suggestion != self._revealed and isinstance(suggestion, do.Walk | do.March):
            self.map.reveal(suggestion.path)
        self._revealed = suggestion
        self.map.present(self.scene, self.selection)
        self._refresh()

    def warm_up(self) -> Iterator[None]:
        self.map.adapt()
        yield from self.map.backdrop.warm_up()
        yield from super().warm_up()

    def dress_for_stage(self, scale: float) -> None:
        """The stage has taken the dice and the holdings, and sizes the latter itself."""
        self._tools.hide()
        self.map.dress_for_stage(scale * _STAGE_TEXT)
        self.dice.enlarge(scale * _STAGE_DICE)

    def position_in_words(self) -> Sequence[str]:
        labels = ", ".join(
            offer.label for offer in self.shown.buttons if self._floats(offer) and offer.enabled
        )
        return (tr("Buttons: {labels}").format(labels=labels) if labels else "", *speech.position(self.scene))

    def place(self, tip: TipText) -> Tip | None:
        state, beside = self.scene.state, tip.about in (Part.POSTS, Part.HOLDINGS, Part.CARDS)
        match tip.about:
            case Pawn() as pawn:
                target = self.map.frame(pawn.cell(state)).adjusted(0, -16, 0, 0)
            case Area(spaces=spaces):
                target = self.map.frame(*(SPOTS[space].cell for space in spaces))
            case Part.POSTS:
                target = self.map.frame(*(SPOTS[post].cell for post in POSTS))
            case Part.OWN_PAWNS:
                target = self.map.frame(*(pawn.cell(state) for pawn in self.selection.own_pawns))
            case Part.ROLL:
                target = self.choices.buttons[0].geometry()
            case other:
                target = self.frame_of(
                    self.hand if other is Part.CARDS else self.holdings.parentWidget() or self
                )
        return None if target.isEmpty() else Tip(tip.key, tip.text, target, beside)

    def frame_of(self, widget: QWidget) -> QRect:
        return QRect(self.mapFromGlobal(widget.mapToGlobal(QPoint())), widget.size())

    # Keeping the parts in step

    def _refresh(self) -> None:
        scene, state = self.scene, self.scene.state
        opened = bool(scene.faces) and (scene.seat is None or state.phase is Phase.OVER)
        self._open_hands.setVisible(opened)
        if opened:
            self._open_hands.present(scene)
        self.own.setVisible(scene.seat is not None and not opened)
        picked = self.selection.picked
        self.ways.present(state, picked)
        if (is_pow := bool(picked and not picked.is_guard)) != self._has_pow:
            self._has_pow = is_pow
            self._ways_fold.offer(is_pow)
        parts = () if scene.seat is None else state.players[scene.seat].parts
        self._parts.setText(say(tuple(CARDS[part].name for part in parts)))
        self._parts.setVisible(bool(parts))
        self._cards.setEnabled(bool(self.shown.hand))
        self._barter.setVisible(scene.seat != state.security and len(state.players) > 2)
        self._barter.setEnabled(may_trade(scene))
        routes: dict[Tap, Route | None] = {choice.tap: choice.route for choice in self.selection.choices}
        self.choices.present([offer for offer in self.shown.buttons if self._floats(offer)], routes)
        self._place_floaters()

    def _floats(self, offer: Offer) -> bool:
        """The frame shows the commands, trading has a button of its own, and a click drops a pawn."""
        if offer.tap is Control.CANCEL:
            return bool(self.selection.asking)
        return offer.tap is not Control.TRADE and not isinstance(offer.tap, Command)

    def _place_floaters(self) -> None:
        area, spread = self.map.geometry(), self._spread
        self._tools.adjustSize()
        self._tools.move(6, (area.height() - self._tools.height()) // 2)
        self.choices.arrange()
        had_focus = spread.isAncestorOf(self.window().focusWidget() or self)
        spread.present(self.shown.hand if self.scene.peeking else (), area.size())
        if had_focus and not spread.isAncestorOf(self.window().focusWidget() or self):
            self.map.setFocus()
        spread.adjustSize()
        spread.move(area.right() - spread.width() - 8, max(0, area.bottom() - spread.height() - 52))
        spread.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.hand.make_room(self.height() < _LOW)
        self._open_hands.setFixedHeight(max(60, self.height() // 4))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place_floaters()
        elif event.type() == QEvent.Type.FocusOut and not self._hand_open:
            self.peeked.emit(False)  # The release of Space would go elsewhere.
        elif event.type() == QEvent.Type.MouseButtonPress and not self.selection.secret:
            self._close_hand()
        return False

    # What the player does

    def _send(self, tap: Tap) -> None:
        if tap is Control.OPEN_HAND:
            self._open_hand()
        else:
            self.tap(tap)

    def _name_the_view(self) -> None:
        self._view.relabel(tr("Show the whole map") if self.map.framing.is_on else tr("Follow the action"))

    def _show_way(self, route: Route) -> None:
        self.map.reveal(route.path)
        self.map.trace(route)

    def _toggle_hand(self) -> None:
        if self._hand_open:
            self._close_hand()
        else:
            self._open_hand()

    def _open_hand(self) -> None:
        if self.shown.hand:
            self.peeked.emit(True)
            self._hand_open = True
            self._spread.buttons[-1].setFocus()

    def _close_hand(self) -> None:
        if self._hand_open:
            self._hand_open = False
            self.map.setFocus()
            self.peeked.emit(False)

    def _use_card(self, tap: Tap) -> None:
        """While a card is aimed, the map gives it away, so its owner counts as peeking."""
        self._hand_open = True
        self.map.setFocus()
        self.tap(tap)

    def _open_trade(self) -> None:
        self._close_hand()
        self._trade = TradeSheet(self, self.scene.state, self.scene.names, self._send)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if event.isAutoRepeat() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif key == Key.Key_R:
            self._send(do.RollDice())
        elif key == Key.Key_E and self.scene.deciding:
            self._send(do.EndTurn())
        elif key == Key.Key_C:
            self._toggle_hand()
        elif key in ENTER and self.selection.asking:
            pass  # It would otherwise go on to end the turn.
        elif key == Key.Key_L:
            Legend(self)
        elif key == Key.Key_Escape and self._hand_open:
            self._close_hand()
        elif key == Key.Key_Escape and (self.selection.asking or self.selection.picked):
            self.tap(Control.CANCEL)
            self.map.setFocus()
        else:
            if key == Key.Key_Escape:
                self.map.drop_cursor()
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(event.key() == Key.Key_Space and self._hand_open)
