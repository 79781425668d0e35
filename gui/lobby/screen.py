"""The lobby's screen."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent

from gui import theme
from gui.art.canvas import Paint, rounded
from gui.art.icons import Icon
from gui.art.scenery import paint_emblem, paint_sky
from gui.lobby.seats import SeatList
from gui.lobby.terms import TermsForm
from gui.look import find_look
from gui.services import Services
from gui.table.rulebook import Rulebook
from gui.widgets.basic import Button, Kind, Label, Line, Panel, Picture, caption
from gui.widgets.chat import ChatPanel
from gui.widgets.layout import Scroller, column, row
from p2p.intents import Close, Say, Start
from p2p.updates import Lobby
from present.words import isolated, say, tr


class LobbyScreen(Picture):
    """Built for one room and one game."""

    asked = Signal(object)
    refused = Signal(str)

    def __init__(self, services: Services, lobby: Lobby) -> None:
        super().__init__(paint_sky)
        self.lobby = lobby
        game = lobby.charter.game
        self._title = Line(size=28, colour=theme.LAMP, display=True)
        self._seats = SeatList(services.settings, lobby)
        self._terms = TermsForm(lobby)
        self._art = Picture(self._preview())
        self.chat = ChatPanel((tr("Ready!"), tr("One moment."), tr("Let’s go!")))
        self._addresses = Label(size=15, bold=True)
        self._addresses.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._copy = Button(tr("Copy the invitation"), self._copy_invitation, shape=Icon.LINK)
        self._fingerprint = Label(size=15, bold=True)
        self._status = Label(size=15, wrap=True)
        self._start = Button(tr("Start the game"), self._begin, Kind.ACT)
        self._start.setMinimumSize(200, 44)
        self._seats.asked.connect(self.asked)
        self._terms.asked.connect(self.asked)
        self._terms.refused.connect(self.refused)
        self.chat.said.connect(lambda text: self.asked.emit(Say(text)))
        heading = row(
            Picture(paint_emblem, 56, 56),
            (column(self._title, Line(say(game.title), 15, theme.MIST), gap=0), 1),
            self._copy,
            Button(tr("Rules"), self._open_rules, shape=Icon.BOOK),
            Button(tr("Leave the table"), lambda: self.asked.emit(Close()), shape=Icon.BACK),
            gap=12,
        )
        terms, footer = Panel(), Panel()
        column(
            caption(tr("Terms")),
            (Scroller(self._terms, (self._art, 1), gap=14, fill=True), 1),
            on=terms,
            gap=10,
            pad=14,
        )
        row(6, (self._status, 1), self._start, on=footer, pad=10)
        terms.setMinimumWidth(340)
        footer.setMinimumHeight(66)
        body = row(
            (self._seats, 13), (terms, 10), (column(self._invitation(), (self.chat, 1), gap=12), 8), gap=12
        )
        self._page = column(heading, (body, 1), footer, on=self, gap=12)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.first_focus = self

    def _preview(self) -> Paint:
        charter = self.lobby.charter
        return rounded(find_look(charter.game).preview(dict(charter.terms.options)))

    def _invitation(self) -> Panel:
        panel = Panel()
        column(
            caption(tr("The table’s address")),
            self._addresses,
            8,
            caption(tr("Table fingerprint")),
            self._fingerprint,
            Label(
                tr("Read it aloud: it must be the same on every screen."),
                theme.SMALL,
                theme.MIST,
                wrap=True,
            ),
            on=panel,
            gap=2,
            pad=12,
        )
        return panel

    def suits(self, lobby: Lobby) -> bool:
        shown, new = self.lobby.charter, lobby.charter
        return (shown.room, shown.terms.game) == (new.room, new.terms.game)

    def follow(self, lobby: Lobby) -> None:
        options_before, self.lobby = self.lobby.charter.terms.options, lobby
        if lobby.charter.terms.options != options_before:
            self._art.redraw(self._preview())
        self._title.setText(lobby.charter.terms.name)
        self._seats.follow(lobby)
        self._terms.follow(lobby)
        # These are for reading out, and the invitation carries the long ones too.
        short = [address for address in lobby.addresses if not address.startswith("[")]
        self._addresses.setText("\n".join((short or lobby.addresses)[:3]) or tr("Not on a network"))
        self._copy.setEnabled(bool(lobby.invitation))
        self._fingerprint.setText(lobby.fingerprint)
        self._start.setVisible(lobby.me == 0)
        self._start.setEnabled(lobby.obstacle is None)
        if len(lobby.charter.seats) < lobby.charter.game.seats[0]:
            self._status.setText(
                tr("Friends on this network can see your table now. Wait for them, or add a bot.")
            )
        elif lobby.obstacle:
            self._status.setText(say(lobby.obstacle, lobby.charter.names))
        elif lobby.me == 0:
            self._status.setText(tr("Start when everyone is here."))
        else:
            self._status.setText(
                tr("Waiting for {name} to start the game.").format(name=isolated(lobby.charter.peer_name(0)))
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._art.setMaximumHeight(400 if self.height() >= 680 else 0)
        side, spare = max(24, (self.width() - 1500) // 2), max(0, self.height() - 820) // 2
        low = self.height() < 580
        edge = 4 if low else 18 + spare
        self._page.setContentsMargins(10 if low else side, edge, 10 if low else side, edge + 2)
        self._page.setSpacing(6 if low else 12)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F1:
            self._open_rules()
        else:
            event.ignore()

    def _copy_invitation(self) -> None:
        QGuiApplication.clipboard().setText(self.lobby.invitation)
        self._copy.relabel(tr("Copied"), Icon.TICK)
        QTimer.singleShot(2000, self, lambda: self._copy.relabel(tr("Copy the invitation"), Icon.LINK))

    def _begin(self) -> None:
        self._terms.commit()
        self.asked.emit(Start())

    def _open_rules(self) -> None:
        Rulebook(self, self.lobby.charter.game)
