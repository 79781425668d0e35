"""The live list of the LAN's tables."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from gui import theme
from gui.art.canvas import rounded
from gui.art.icons import Icon
from gui.look import find_look
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture, caption, sign
from gui.widgets.layout import Part, Scroller, column, discard, row
from p2p.text import printable
from p2p.updates import Listing
from present.words import say, tr
from rules.registry import FOLDERS, find_game


class ListingCard(Panel):
    """Changes in place, since a table fills just as people are reaching for its button."""

    chosen = Signal(object, bool)

    def __init__(self, listing: Listing) -> None:
        super().__init__("raised")
        self._listing = listing
        game = find_game(listing.game) if listing.game in FOLDERS else None
        self._lock = sign(Icon.LOCK, theme.LAMP, 15)
        self._name = Line(size=15, bold=True)
        self._state = Line(size=theme.SMALL, colour=theme.LAMP)
        self._problem = Label(size=theme.SMALL, colour=theme.BAD, wrap=True)
        self._peek = Button(tr("Watch"), partial(self._choose, True), Kind.QUIET, Icon.EYE, bare=True)
        self._watch = Button(tr("Watch"), partial(self._choose, True), shape=Icon.EYE)
        self._join = Button(tr("Join"), partial(self._choose, False), Kind.ACT)
        self._back = Button(tr("Back to my seat"), partial(self._choose, False), Kind.ACT)
        title = Line(say(game.title) if game else printable(listing.game), theme.SMALL, theme.MIST)
        art = (
            Picture(rounded(find_look(game).paint_cover), 44, 44)
            if game
            else sign(Icon.WARNING, theme.DIM, 44)
        )
        details = column(
            row(self._lock, (self._name, 1), gap=4),
            title,
            gap=0,
        )
        offer = row((self._state, 1), self._peek, self._watch, self._join, self._back, gap=2)
        column(row(art, (details, 1), gap=10), offer, self._problem, on=self, gap=4, pad=9)

    def follow(self, listing: Listing) -> None:
        self._listing, name = listing, printable(listing.name)
        state = tr("Playing") if listing.started else tr("{taken} of {seats} seats taken")
        has_room = listing.party or (not listing.started and listing.taken < listing.seats)
        self._name.setText(name)
        self._state.setText(state.format(taken=listing.taken, seats=listing.seats))
        self._problem.setText(say(listing.problem or ""))
        self._problem.setVisible(listing.problem is not None)
        self._lock.setVisible(listing.locked)
        for button, offered in (
            (self._peek, listing.spectators and has_room and not listing.mine),
            (self._watch, listing.spectators and not has_room and not listing.mine),
            (self._join, has_room and not listing.mine),
            (self._back, listing.mine),
        ):
            button.setVisible(offered and not listing.problem)
            button.setAccessibleDescription(name)

    def _choose(self, watch: bool) -> None:
        self.chosen.emit(self._listing, watch)


class TableList(Panel):
    chosen = Signal(object, bool)
    """A listing, and whether only to watch."""
    diagnosis_wanted = Signal()

    def __init__(self, *footer: Part) -> None:
        super().__init__()
        self._cards: dict[tuple[bytes, str], ListingCard] = {}
        self._list = Scroller()
        advice = tr(
            "Tables appear here by themselves. If a friend’s is missing, check that you are on the same "
            "Wi-Fi, that it is not a guest network that keeps devices apart, and that the firewall, or "
            "Local Network access on a Mac, lets this game through."
        )
        self._empty = Scroller(
            None,
            row(None, sign(Icon.SIGNAL, theme.DIM, 44), None),
            Label(tr("No table is open yet"), theme.LEAD, bold=True, wrap=True, centred=True),
            Label(advice, 13, theme.MIST, wrap=True, centred=True),
            row(None, Button(tr("Check the network"), self.diagnosis_wanted.emit), None),
            None,
            gap=10,
            fill=True,
        )
        check = Button(
            tr("Check the network"), self.diagnosis_wanted.emit, Kind.QUIET, Icon.SIGNAL, bare=True
        )
        heading = caption(tr("Tables on this network"))
        lines = column(row((heading, 1), check), (self._list, 1), (self._empty, 1), *footer, on=self, gap=7)
        lines.setContentsMargins(12, 5, 12, 10)
        self._list.hide()

    def show_tables(self, tables: Sequence[Listing]) -> None:
        listings = {(listing.room, listing.game): listing for listing in tables}
        for gone in self._cards.keys() - listings.keys():
            discard(self._cards.pop(gone))
        for key, listing in listings.items():
            if key not in self._cards:
                self._cards[key] = ListingCard(listing)
                self._cards[key].chosen.connect(self.chosen)
                self._list.items.addWidget(self._cards[key])
            self._cards[key].follow(listing)
        self._list.setVisible(bool(tables))
        self._empty.setVisible(not tables)
