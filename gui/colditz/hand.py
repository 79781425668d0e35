"""The player's cards: in the side panel, and spread over the map while their owner looks."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QElapsedTimer, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import LEFT, around, box, painting, pen, write
from gui.art.pieces import paint_card_back
from gui.board import Scene
from gui.colditz.art.cards import SHAPE, paint_card
from gui.colditz.art.emblems import paint_emblem
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture, badge, caption
from gui.widgets.layout import Scroller, column, refill, row
from gui.widgets.tooltips import plain_tip
from present.colditz.emblems import Emblem, card_emblem
from present.screen import HandCard, Offer, Tone
from present.words import say, tr
from rules.colditz.cards import CARDS
from rules.colditz.state import State
from rules.game import Card, Seat, Slot

_AROUND_A_CARD = 160
"""The height that the spread needs for its heading and a card's buttons."""
_CLICK_MS = 300
_TALL, _LOW = 68, 34


def slots_of(scene: Scene[State], seat: Seat | None) -> tuple[Slot, ...]:
    return () if seat is None else scene.game.hand(scene.state, seat)


class Hand(QWidget):
    held = Signal(bool)
    clicked = Signal()
    """Pressed too briefly to have been a peek."""

    def __init__(self, scene: Scene[State]) -> None:
        super().__init__()
        self._since = QElapsedTimer()
        self.setAccessibleName(tr("Your secret cards"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedHeight(_TALL)
        self.present(scene)

    def present(self, scene: Scene[State]) -> None:
        self._scene = scene
        cards = map(scene.faces.get, slots_of(scene, scene.seat) if scene.open_hand else ())
        self.face_up = [card for card in cards if card is not None]
        self.setAccessibleDescription(say(tuple(CARDS[card].name for card in self.face_up)))
        texts = (f"{say(CARDS[card].name)}: {say(CARDS[card].text)}" for card in self.face_up)
        self.setToolTip(plain_tip("\n".join(texts) or tr("Hold the mouse here, or Space, to peek.")))
        self.update()

    def make_room(self, is_low: bool) -> None:
        self.setFixedHeight(_LOW if is_low else _TALL)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._since.start()
        self.held.emit(True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if not self._since.hasExpired(_CLICK_MS):
            self.clicked.emit()
        self.held.emit(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        scene = self._scene
        slots, heart = slots_of(scene, scene.seat), QRectF(self.rect()).center()
        with painting(self) as painter:
            if not slots:
                write(painter, QRectF(self.rect()), tr("A roll of 5 or less draws a card."), 12, theme.DIM)
            self._list(painter)
            for index, slot in enumerate(() if self.face_up else slots):
                side = index - (len(slots) - 1) / 2
                painter.resetTransform()
                painter.translate(heart)
                painter.scale(self.height() / 72, self.height() / 72)
                painter.translate(side * 40, side * side - 2)
                painter.rotate(side * 4)
                card = around(QPointF(), 44, 44 * SHAPE)
                box(painter, card.translated(-1, 1), theme.tint("black", 0.5), 5)
                if slot in scene.faces:
                    paint_card(painter, card, scene.faces[slot])
                    continue
                paint_card_back(painter, card)
                if scene.seat is not None and slot == scene.state.players[scene.seat].do_or_die:
                    box(painter, around(QPointF(), 26), "#55377f", 13, pen(theme.LAMP))
                    paint_emblem(painter, around(QPointF(), 17), Emblem.DIE, theme.LAMP)

    def _list(self, painter: QPainter) -> None:
        """By name, as cards of this size could not be read."""
        if not self.face_up:
            return
        rows = min(len(self.face_up), self.height() // 17)
        width, height = self.width() / ceil(len(self.face_up) / rows), min(23, self.height() / rows)
        top = (self.height() - rows * height) / 2
        for index, card in enumerate(self.face_up):
            line = QRectF(index // rows * width, top + index % rows * height, width - 2, height - 2)
            box(painter, line, theme.PARCHMENT, 5)
            paint_emblem(
                painter,
                around(QPointF(line.left() + 12, line.center().y()), 14),
                card_emblem(card),
                theme.INK,
            )
            write(
                painter,
                line.adjusted(24, 0, -2, 0),
                say(CARDS[card].name),
                12,
                theme.INK,
                align=LEFT,
                bold=True,
            )


class Spread(Panel):
    """Holds nothing at all unless the owner is peeking."""

    chosen = Signal(object)

    def __init__(self, over: QWidget, put_away: Callable[[], object]) -> None:
        super().__init__("sheet")
        self.setParent(over)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._shown: object = None
        self._cards = row(gap=10)
        self._close = Button(tr("Put them away"), put_away, Kind.QUIET)
        self.buttons: list[Button] = []
        column(row((caption(tr("Your secret cards")), 1), self._close), self._cards, on=self, gap=4, pad=12)
        self.hide()

    def present(self, hand: Sequence[HandCard], room: QSize) -> None:
        cards = [(held, held.card) for held in hand if held.card is not None]
        across = (room.width() - 30) // max(1, len(cards)) - 10
        width = min(170, across, max(80, int((room.height() - _AROUND_A_CARD) / SHAPE)))
        if (shown := (cards, width)) != self._shown:
            self._shown, self.buttons = shown, []
            refill(self._cards, [self._column(held, card, width) for held, card in cards])
            self.buttons.append(self._close)
        self.setVisible(bool(cards))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round these buttons, as the cards would close if it left the board."""
        here = next((index for index, button in enumerate(self.buttons) if button.hasFocus()), -1)
        self.buttons[(here + (1 if forward else -1)) % len(self.buttons)].setFocus()
        return True

    def _column(self, held: HandCard, card: Card, width: int) -> QWidget:
        face = Picture(partial(paint_card, card=card), width, round(width * SHAPE))
        face.setAccessibleName(held.name)
        face.setAccessibleDescription(held.text)
        buttons = [self._button(use, held.name) for use in held.uses if use.enabled]
        self.buttons += buttons
        reasons = [
            Label(use.detail, 11, theme.MIST, wrap=True, centred=True) for use in held.uses if use.detail
        ]
        whole = QWidget(self)
        whole.setFixedWidth(width)
        column(face, *reasons, None, *buttons, on=whole, gap=5)
        whole.show()
        return whole

    def _button(self, use: Offer, about: str) -> Button:
        button = Button(
            use.label, lambda: self.chosen.emit(use.tap), Kind.ACT if use.tone is Tone.ACT else Kind.PLAIN
        )
        button.setAccessibleDescription(about)
        return button


def card_line(card: Card) -> QWidget:
    line = QWidget()
    line.setToolTip(plain_tip(say(CARDS[card].text)))
    emblem = Picture(partial(paint_emblem, emblem=card_emblem(card), colour=theme.LAMP), 15, 15)
    row(emblem, (Line(say(CARDS[card].name), theme.SMALL), 1), on=line, gap=6)
    return line


def open_hand(cards: Sequence[Card | None]) -> list[QWidget]:
    """A line for each card. None stands for one that was never opened."""
    if not cards:
        return [Line(tr("No cards"), theme.SMALL, theme.DIM)]
    shut = tr("Not opened")
    return [Line(shut, theme.SMALL, theme.DIM) if card is None else card_line(card) for card in cards]


class OpenHands(Panel):
    """Everybody's cards, after the end and in a replay."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: list[list[Card | None]] = []
        self._list = Scroller(gap=7)
        column(caption(tr("Hands")), (self._list, 1), on=self, gap=6, pad=9)

    def present(self, scene: Scene[State]) -> None:
        hands = [
            [scene.faces.get(slot) for slot in slots_of(scene, seat)] for seat in range(len(scene.names))
        ]
        if hands != self._shown:
            self._shown = hands
            refill(
                self._list.items,
                [self._hand(scene.badge(seat), scene.names[seat], cards) for seat, cards in enumerate(hands)],
            )

    @staticmethod
    def _hand(number: int, name: str, cards: Sequence[Card | None]) -> QWidget:
        whole = QWidget()
        whole.setAccessibleName(name)
        row(column(badge(number, 17), None), (column(*open_hand(cards), gap=0), 1), on=whole)
        return whole
