"""The live list of the LAN's tables."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.icons import Icon
from gui.home.game_card import cover
from gui.look import find_look, playable
from gui.widgets.basic import Button, Kind, Label, Line, Panel, caption, sign
from gui.widgets.layout import Scroller, column, discard, row
from gui.words import say
from p2p.text import printable
from p2p.updates import Listing
from rules.registry import find_game


class TableList(Panel):
    chosen = Signal(object, bool)
    """A listing, and whether only to watch."""
    diagnosis_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._cards: dict[Listing, QWidget] = {}
        self._list = Scroller()
        self._empty = QWidget()
        advice = self.tr(
            "Tables appear here by themselves. If a friend’s is missing, check that you are on the same "
            "Wi-Fi, that it is not a guest network that keeps devices apart, and that the firewall, or "
            "Local Network access on a Mac, lets this game through."
        )
        column(
            None,
            row(None, sign(Icon.SIGNAL, theme.DIM, 44), None),
            Label(self.tr("No table is open yet"), theme.LEAD, bold=True, wrap=True, centred=True),
            Label(advice, 13, theme.MIST, wrap=True, centred=True),
            row(None, Button(self.tr("Check the network"), self.diagnosis_wanted.emit), None),
            None,
            on=self._empty,
            gap=10,
            pad=6,
        )
        column(caption(self.tr("Tables on this network")), (self._list, 1), (self._empty, 1), on=self, pad=14)
        self._list.hide()

    def show_tables(self, tables: Sequence[Listing]) -> None:
        """Cards that have not changed stay, and so does the focus on them."""
        for gone in self._cards.keys() - set(tables):
            self._list.items.removeWidget(self._cards[gone])
            discard(self._cards.pop(gone))
        for position, listing in enumerate(tables):
            if listing not in self._cards:
                self._cards[listing] = self._card(listing)
                self._list.items.insertWidget(position, self._cards[listing])
        self._list.setVisible(bool(tables))
        self._empty.setVisible(not tables)

    def _card(self, listing: Listing) -> QWidget:
        game = find_game(listing.game) if listing.game in playable() else None
        name, card = printable(listing.name), Panel("raised")
        card.setAccessibleName(name)
        state = self.tr("Playing") if listing.started else self.tr("{taken} of {seats} seats taken")
        heading = row(
            *([sign(Icon.LOCK, theme.LAMP, 15)] if listing.locked else []),
            (Line(name, 15, bold=True), 1),
            gap=4,
        )
        words = column(
            Line(say(game.title) if game else printable(listing.game), theme.SMALL, theme.MIST),
            Line(state.format(taken=listing.taken, seats=listing.seats), theme.SMALL, theme.LAMP),
            gap=0,
        )
        art = cover(find_look(game), 62, 62) if game else sign(Icon.WARNING, theme.DIM, 56)
        details = column(heading, row((words, 1), *self._buttons(listing), gap=2), gap=2)
        lines = column(row(art, (details, 1), gap=10), on=card, pad=9)
        if listing.problem:
            lines.addWidget(Label(say(listing.problem), theme.SMALL, theme.BAD, wrap=True))
        return card

    def _buttons(self, listing: Listing) -> list[Button]:
        if listing.problem:
            return []
        has_room = not listing.started and listing.taken < listing.seats
        buttons = []
        if listing.spectators:
            watch = partial(self.chosen.emit, listing, True)
            buttons.append(
                Button(
                    self.tr("Watch"), watch, Kind.QUIET if has_room else Kind.PLAIN, Icon.EYE, bare=has_room
                )
            )
        if has_room:
            buttons.append(Button(self.tr("Join"), partial(self.chosen.emit, listing, False), Kind.ACT))
        for button in buttons:
            button.setAccessibleDescription(printable(listing.name))
        return buttons
