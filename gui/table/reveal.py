"""The winner's cards, which stay up until they are dismissed: over the board, or in a strip above it."""

from functools import partial
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import painting
from gui.art.figures import paint_figure
from gui.art.icons import Icon
from gui.widgets.basic import Button, Kind, Label, Panel, Picture
from gui.widgets.layout import column, row
from gui.widgets.sheet import Overlay, offer_focus
from p2p.updates import Table
from present.proof import follow_words
from present.proof.reveal import reveal_figure
from present.screen import Reveal
from present.words import tr

__all__ = ["LastingReveal", "PaintsReveal"]

_CARD = 50


@runtime_checkable
class PaintsReveal(Protocol):
    """A board that can hold the last picture of its winning moment. Any other gets only the strip."""

    def paint_reveal(self, painter: QPainter, reveal: Reveal) -> None: ...


class _Still(Overlay):
    def __init__(self, over: QWidget, board: QWidget) -> None:
        super().__init__(over)
        self._board = board
        self.reveal: Reveal | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.reveal and isinstance(self._board, PaintsReveal):
            with painting(self) as painter:
                self._board.paint_reveal(painter, self.reveal)


class LastingReveal(QObject):
    followed = Signal()
    dismissed = Signal()

    def __init__(self, arena: QWidget, board: QWidget) -> None:
        super().__init__(arena)
        self._board = board
        self._drawn: Reveal | None = None
        self._still = _Still(arena, board)
        self._follows = [Button("", self.followed.emit, kind) for kind in (Kind.ACT, Kind.PLAIN)]
        self._onward = Button(tr("Back to the game"), self.dismissed.emit)
        column(None, row(None, self._follows[0], self._onward, None), on=self._still, pad=10)
        self.strip = Panel("raised")
        self._cards = Picture(lambda painter, rect: None, height=_CARD)
        self._text = Label(size=15, colour=theme.LAMP, bold=True, wrap=True)
        close = Button(tr("Put the card away"), self.dismissed.emit, Kind.QUIET, Icon.CROSS, bare=True)
        row(2, self._cards, (self._text, 1), self._follows[1], close, on=self.strip, pad=3)
        self.strip.hide()

    @property
    def covers_board(self) -> bool:
        return not self._still.isHidden()

    def draw(self, table: Table, reveal: Reveal | None, *, has_ended: bool, is_acted_out: bool) -> None:
        """Unless the game `is_acted_out`, there is no picture to hold. The ending has the cards itself."""
        covers = bool(reveal and not reveal.folded and is_acted_out and isinstance(self._board, PaintsReveal))
        focus = self.strip.window().focusWidget() or self._board
        if reveal and reveal != self._drawn:
            self._dress(table, reveal)
        self._drawn = reveal
        self._onward.setVisible(not has_ended)  # The prompt offers the result then.
        self.strip.setVisible(bool(reveal) and not covers and not has_ended)
        if covers and self._still.isHidden():
            self._still.raise_()
        self._still.setVisible(covers)
        if not focus.isVisible() and (self.strip.isAncestorOf(focus) or self._still.isAncestorOf(focus)):
            offer_focus(self._board)

    def _dress(self, table: Table, reveal: Reveal) -> None:
        figure = reveal_figure(table, reveal)
        self._cards.setFixedWidth(round(_CARD * figure.size[0] / figure.size[1]))
        self._cards.redraw(partial(paint_figure, figure=figure))
        self._text.setText(reveal.text)
        self._still.reveal = reveal
        self._still.setAccessibleName(reveal.text)
        for button in self._follows:
            button.relabel(follow_words(len(reveal.cards)), Icon.EYE)
