"""The party at a glance, over a table: who is here, the standings, and how to get in."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.lobby.door import DoorNotice
from gui.lobby.offers import OfferButton
from gui.lobby.seats import SeatList
from gui.settings import Settings
from gui.standings import StandingsPanel
from gui.widgets.basic import Kind
from gui.widgets.layout import Scroller, row
from gui.widgets.sheet import Sheet
from p2p.intents import PlayAgain, Start
from p2p.updates import Party
from present.lobby import lobby_view
from present.words import tr

__all__ = ["PartySheet"]


class PartySheet(Sheet):
    asked = Signal(object)
    stage_wanted = Signal()

    def __init__(self, owner: QWidget, settings: Settings, party: Party) -> None:
        super().__init__(owner, party.lobby.charter.terms.name, width=1000)
        self._seats, self._standings, self.door = SeatList(settings), StandingsPanel(), DoorNotice()
        self._seats.asked.connect(self.asked)
        self._main, self._second = OfferButton(self.asked.emit), OfferButton(self.asked.emit)
        panels = QWidget()
        row((self._seats, 14), (self._standings, 10), (Scroller(self.door), 9), on=panels, gap=12)
        self.body.addWidget(panels)
        self.fit_height(panels, 440)
        self.add_button(tr("Stage for a TV"), self.stage_wanted.emit)
        for button in (self._second, self._main):
            self._buttons.addWidget(button)
        self._back = self.add_button(tr("Back to the lobby"), lambda: self.asked.emit(PlayAgain()), Kind.ACT)
        self.follow(party)
        self.open()

    def follow(self, party: Party) -> None:
        view = lobby_view(party)
        self._seats.follow(view)
        self._standings.follow(view.standings, view.mine)
        self.door.follow(view.door)
        self._main.offer(None if view.main and isinstance(view.main.intent, Start) else view.main)
        self._second.offer(view.second_thoughts)
        self._back.setVisible(not party.playing)
