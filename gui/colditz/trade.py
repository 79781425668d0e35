"""The sheet on which an Escape Officer puts a trade together."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from gui.colditz.art.emblems import paint_token
from gui.widgets.basic import Kind, Label, Picture, caption
from gui.widgets.choice import Chooser, form
from gui.widgets.sheet import Sheet
from present.colditz.places import item_name
from present.colditz.trade import likeliest_partner, partners
from present.words import tr
from rules.colditz.actions import Offer
from rules.colditz.gear import Gear, Item
from rules.colditz.state import State
from rules.game import Seat


class TradeSheet(Sheet):
    def __init__(
        self, owner: QWidget, state: State, names: Sequence[str], then: Callable[[Offer], object]
    ) -> None:
        text = tr("Leave one side empty to make a gift, or to ask for one.")
        super().__init__(owner, tr("Trade equipment"), text, width=520)
        self._state = state
        self._partner = likeliest_partner(state)
        self._give = [self._counter(tr("You give"), item) for item in Item]
        self._take = [self._counter(tr("You get"), item) for item in Item]
        choices = ((seat, names[seat]) for seat in partners(state))
        chooser = Chooser(tr("Trade with"), choices, self._partner, self._choose)
        self.body.addLayout(form([(tr("Trade with"), chooser)]))
        self.body.addLayout(self._grid())
        self.add_button(tr("Cancel"))
        self._send = self.add_button(tr("Make the offer"), lambda: then(self._offer()), Kind.ACT)
        _limit(self._give, state.mover.gear)
        self._choose(self._partner)
        self.open(chooser)

    def _counter(self, side: str, item: Item) -> QSpinBox:
        counter = QSpinBox()
        counter.setAccessibleName(side)
        counter.setAccessibleDescription(item_name(item))
        counter.valueChanged.connect(self._check)
        return counter

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(8)
        for place, heading in enumerate((tr("You give"), tr("You get")), 2):
            grid.addWidget(caption(heading), 0, place)
            grid.setColumnStretch(place, 1)
        for item in Item:
            token = Picture(partial(paint_token, product=item), 30, 30)
            for place, widget in enumerate(
                (token, Label(item_name(item)), self._give[item], self._take[item])
            ):
                grid.addWidget(widget, item + 1, place)
        return grid

    def _choose(self, partner: Seat) -> None:
        self._partner = partner
        _limit(self._take, self._state.players[partner].gear)
        self._check()

    def _check(self) -> None:
        self._send.setEnabled(any(counter.value() for counter in self._give + self._take))

    def _offer(self) -> Offer:
        give, take = (Gear(*(counter.value() for counter in side)).items for side in (self._give, self._take))
        return Offer(self._partner, give, take)


def _limit(counters: Sequence[QSpinBox], held: Gear) -> None:
    for counter, count in zip(counters, held, strict=True):
        counter.setMaximum(count)
        counter.setEnabled(count > 0)
        counter.setSuffix(f" / {count}")
