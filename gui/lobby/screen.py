"""The lobby's screen, which ends the evening with the podium."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art.canvas import Paint, rounded
from gui.art.icons import Icon
from gui.art.scenery import paint_emblem, paint_sky
from gui.lobby.door import DoorNotice
from gui.lobby.offers import OfferButton
from gui.lobby.phones import offer_phones
from gui.lobby.seats import SeatList
from gui.lobby.terms import TermsForm
from gui.look import find_look
from gui.services import Services
from gui.standings import Podium, StandingsPanel
from gui.table.rulebook import Rulebook
from gui.widgets.basic import Button, Headline, Kind, Label, Line, Panel, Picture, caption
from gui.widgets.chat import ChatPanel
from gui.widgets.layout import Scroller, column, refill, row
from p2p.intents import Intent, Say, Start
from p2p.updates import Lobby, Party
from present.lobby import lobby_view
from present.words import tr

_LOW = 580

_CHAT_SHARE = 3


class LobbyScreen(Picture):
    """Built for one party. It changes in place, so that the host closes nothing that a guest has open."""

    asked = Signal(object)
    refused = Signal(str)
    stage_wanted = Signal()

    def __init__(self, services: Services, party: Party) -> None:
        super().__init__(paint_sky)
        self.party = party
        self._title, self._subtitle = Headline("", 28), Line(size=15, colour=theme.MIST)
        self._seats, self.door = SeatList(services.settings), DoorNotice()
        self._terms, self._terms_place = self._new_terms(), column()
        self._terms_place.addWidget(self._terms)
        self._art = Picture(self._preview())
        self._standings, self._podium = StandingsPanel(), Podium()
        self.chat = ChatPanel((tr("Ready!"), tr("One moment."), tr("Let’s go!")))
        self._status = Label(size=15, wrap=True)
        self._main, self._second = OfferButton(self._submit, Kind.ACT), OfferButton(self._submit)
        self._end = OfferButton(self._submit, shape=Icon.CROWN)
        self._leave = OfferButton(self._submit, shape=Icon.BACK)
        self._rules = Button(tr("Rules"), self._open_rules, shape=Icon.BOOK)
        self._seats.asked.connect(self.asked)
        self.chat.said.connect(lambda text: self.asked.emit(Say(text)))
        if party.id:
            offer_phones(self.door, services.phones)
        self._lay_out()
        self._phones = services.phones
        self._phones.changed.connect(self._make_room_for_the_code)
        self._make_room_for_the_code()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.first_focus = self

    @property
    def lobby(self) -> Lobby:
        return self.party.lobby

    def _lay_out(self) -> None:
        heading = row(
            Picture(paint_emblem, 56, 56),
            (column(self._title, self._subtitle, gap=0), 1),
            Button(tr("Stage for a TV"), self.stage_wanted.emit, shape=Icon.TV),
            self._rules,
            self._leave,
            gap=12,
        )
        terms, footer, self._middle, self._door_panel = Panel(), Panel(), QWidget(), Panel()
        scroller = Scroller(self._terms_place, (self._art, 1), gap=14, fill=True)
        column(caption(tr("Terms")), (scroller, 1), on=terms, gap=8, pad=12)
        column((terms, 3), (self._standings, 2), on=self._middle, gap=8)
        column(Scroller(self.door), on=self._door_panel, pad=12)
        row(6, (self._status, 1), self._end, self._second, self._main, on=footer, pad=8)
        self._main.setMinimumSize(190, 42)
        self._middle.setMinimumWidth(310)
        self._door_panel.setMinimumWidth(190)
        footer.setMinimumHeight(60)
        self._side = column((self._door_panel, 1), (self.chat, _CHAT_SHARE), gap=8)
        body = row((self._seats, 12), (self._middle, 11), (self._podium, 23), (self._side, 8), gap=8)
        self._page = column(heading, (body, 1), footer, on=self, gap=12)

    def _make_room_for_the_code(self) -> None:
        self._side.setStretchFactor(self._door_panel, _CHAT_SHARE + bool(self._phones.state.url) * 2)

    def _new_terms(self) -> TermsForm:
        terms = TermsForm(self.lobby)
        terms.asked.connect(self.asked)
        terms.refused.connect(self.refused)
        return terms

    def _preview(self) -> Paint:
        charter = self.lobby.charter
        return rounded(find_look(charter.game).preview(dict(charter.terms.options)))

    def suits(self, party: Party) -> bool:
        return party.id == self.party.id and (
            bool(party.id) or party.lobby.charter.room == self.lobby.charter.room
        )

    def follow(self, party: Party) -> None:
        before, self.party = self.lobby.charter.terms, party
        view, terms = lobby_view(party), party.lobby.charter.terms
        self.setAccessibleName(terms.name)
        if terms.game != before.game:
            had_focus, self._terms = self._terms.isAncestorOf(self.focusWidget()), self._new_terms()
            refill(self._terms_place, [self._terms])
            self._terms.show()
            if had_focus:
                self._terms.game.setFocus()
        if (terms.game, terms.options) != (before.game, before.options):
            self._art.redraw(self._preview())
        self._title.setText(view.title)
        self._subtitle.setText(view.subtitle)
        self._seats.follow(view)
        self._terms.follow(party.lobby, editable=view.sets_terms)
        self.door.follow(view.door)
        self._status.setText(view.status)
        self._main.offer(view.main)
        self._second.offer(view.second_thoughts)
        self._end.offer(view.end)
        self._leave.offer(view.leave)
        self._standings.follow(view.standings, view.mine)
        self._standings.setVisible(bool(party.games))
        if view.ended:
            self._podium.follow(view.standings, view.mine)
        self._podium.setVisible(view.ended)
        for part in (self._seats, self._middle, self._door_panel, self._rules):
            part.setVisible(not view.ended)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._art.setMaximumHeight(400 if self.height() >= 680 and not self.party.games else 0)
        side, spare = max(24, (self.width() - 1500) // 2), max(0, self.height() - 820) // 2
        low = self.height() < _LOW
        edge = 4 if low else 18 + spare
        self._page.setContentsMargins(10 if low else side, edge, 10 if low else side, edge + 2)
        self._page.setSpacing(6 if low else 12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F1:
            self._open_rules()
        else:
            event.ignore()

    def _submit(self, intent: Intent) -> None:
        if isinstance(intent, Start):
            self._terms.commit()
        self.asked.emit(intent)

    def _open_rules(self) -> None:
        Rulebook(self, self.lobby.charter.game)
