"""The main window: it passes intents to the client, and shows the screen that each update calls for."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from gui.errors import ErrorSheet
from gui.fitting import USUAL, Fitting
from gui.holding import Holding, Showing
from gui.home.screen import HomeScreen
from gui.inbox import Inbox
from gui.lobby.phones import offer_phones
from gui.lobby.screen import LobbyScreen
from gui.lobby.sheet import PartySheet
from gui.look import Lesson
from gui.phones import PhoneRemote
from gui.practice import Practice
from gui.records import Checking
from gui.services import PageWriter, Services
from gui.settings import Settings
from gui.sound import Speaker
from gui.stage.beside import OwnStage
from gui.table.director import Director
from gui.table.frame import TableFrame
from gui.table.replay import ReplayScreen
from gui.table.screen import TableScreen
from gui.widgets.basic import Kind
from gui.widgets.layout import discard
from gui.widgets.sheet import Sheet, Toast, ask, offer_focus, tell
from p2p.intents import Browse, Intent, Join, Open, PlayAgain, Rejoin, Resume, SetPace
from p2p.profile import Profile
from p2p.thread import ClientThread
from p2p.updates import Chat, Closed, Lobby, Nudged, Party, Table, Tables, Trouble, Update
from p2p.verify import Report
from present.arrivals import announcements
from present.lobby import party_at
from present.phones import PhoneSwitch
from present.words import isolated, say, tr

_CHAT_CARRIED_OVER = 100


class Window(QWidget):
    def __init__(
        self,
        profile: Profile,
        interface: str | None,
        phones: PhoneSwitch | None = None,
        write_page: PageWriter | None = None,
    ) -> None:
        super().__init__()
        self.settings = Settings(profile.folder, self)
        speaker = Speaker(profile.folder, self.settings, self)
        self._services = Services(
            profile, interface, self.settings, speaker, PhoneRemote(phones, self), write_page
        )
        self.home = HomeScreen(self._services)
        self.room: LobbyScreen | TableScreen | None = None
        """Where this machine is, if it is at a table."""
        self.replay: ReplayScreen | None = None
        self._practice: Practice | None = None
        self.party: Party | None = None
        self._chat: deque[Chat | str] = deque(maxlen=_CHAT_CARRIED_OVER)
        self._holding = Holding(self, self._showing)
        self._setting_out = False
        self._may_close = False
        self._running = True
        self._question: Sheet | None = None
        self._screens = QStackedLayout(self)
        self._screens.addWidget(self.home)
        self._toast = Toast(self)
        self.setWindowTitle("Swedish Curtains")
        self.setAcceptDrops(True)
        if not self.restoreGeometry(self.settings.geometry):
            self.resize(USUAL)
        Fitting(self)
        self.home.asked.connect(self._submit)
        self.home.lesson_wanted.connect(self.start_lesson)
        self.home.replay_wanted.connect(lambda source: self.open_record(source, self.home.open_past))
        self.settings.changed.connect(self._set_pace)
        self.stage = OwnStage(self._services, self)
        self._services.phones.changed.connect(lambda: self.stage.show_code(self._services.phones.code))
        self._inbox = Inbox(self._receive, self)
        self._holding.released.connect(self._inbox.post_first)
        self._holding.game_began.connect(
            lambda: self._toast.say(tr("The next game has begun."), warning=False)
        )
        self._client = ClientThread(profile, interface, self._inbox.post, phones)
        self._client.start()
        self._set_pace()
        self._enter(None)
        self._offer_to_rejoin()

    def _receive(self, update: Update) -> Iterator[None]:
        if not self._practice:
            self.stage.receive(update)
        match update:
            case Tables(tables):
                self.home.tables.show_tables(tables)
            case Party():
                self._follow_party(update)
            case Lobby() | Table() if self._holding.keeps(update):
                pass
            case Lobby():
                yield from self._show_lobby(update)
            case Table():
                yield from self._show_table(update)
            case Chat():
                self._chat.append(update)
                self._pass_on(update)
            case Nudged() if isinstance(self.room, TableScreen):
                self.room.director.hear(update)
            case Trouble():
                self._trouble(update)
            case Closed():
                self._closed(update)

    def start_lesson(self, lesson: Lesson) -> None:
        if not self.room and not self._practice:
            self._practice = Practice(lesson, self._inbox.post, self)

    def open_party(self) -> None:
        """Who is here, the standings and how to get in, over whatever is showing."""
        if self.party and not self._party_sheets():
            sheet = PartySheet(self, self.settings, self.party)
            sheet.asked.connect(self._submit)
            sheet.stage_wanted.connect(self.stage.open)
            offer_phones(sheet.door, self._services.phones)

    def open_record(self, source: Path | bytes, afterwards: Callable[[], None] | None = None) -> None:
        """Check and replay a file, or a stored table given by its id."""
        if self.room:
            self._toast.say(tr("Leave this table before you open a record."))
        else:
            Checking(self, self._services.profile, source).checked.connect(
                lambda report: self._checked(report, afterwards)
            )

    def show_error(self, error: BaseException) -> None:
        """One at a time: an error in painting would otherwise bury the window."""
        if not any(sheet.isVisible() for sheet in self.findChildren(ErrorSheet)):
            ErrorSheet(self, error, self._services.profile.log_file)

    def shut_down(self) -> None:
        """Save everything and stop the network, without asking."""
        self._may_close = True
        if self._running:
            self._running = False
            self.settings.geometry = self.saveGeometry()
            self.settings.save()
            self.stage.close()
            self._client.stop()
            self._services.speaker.wait()

    def _submit(self, intent: Intent) -> None:
        if isinstance(intent, Open | Join | Resume):
            intent = replace(intent, stay=True)
        if isinstance(intent, PlayAgain) and self._holding.release_a_game():
            return
        if isinstance(intent, Open | Resume):
            if self._setting_out:
                return  # A double click.
            self._setting_out = True
        if isinstance(intent, PlayAgain) and self._practice and (coaching := self._practice.lesson.coaching):
            self._practice.stop()
            self._practice.deleteLater()
            self._practice = Practice(coaching.again(), self._inbox.post, self)
        else:
            (self._practice or self._client).submit(intent)

    def _set_pace(self) -> None:
        self._client.submit(SetPace(self.settings.pace.bot_pause, by_game=True))

    def _offer_to_rejoin(self) -> None:
        if name := self._services.profile.interrupted_party():
            text = tr("This machine was at “{party}” when the game stopped.").format(party=isolated(name))
            rejoin = partial(self._submit, Rejoin())
            ask(self, tr("Back to the party?"), text, tr("Go back"), rejoin, Kind.ACT)

    def _party_sheets(self) -> list[PartySheet]:
        return [sheet for sheet in self.findChildren(PartySheet) if sheet.isVisible()]

    def _follow_party(self, party: Party) -> None:
        before, self.party = self.party, party
        for text in announcements(before, party):
            self._chat.append(text)
            self._pass_on(text)
        if isinstance(self.room, LobbyScreen) and self.room.suits(party):
            self.room.follow(party)
        elif isinstance(self.room, TableScreen):
            self.room.party.show()  # A latecomer sees the table before she is on the roll.
        for sheet in self._party_sheets():
            sheet.follow(party)

    def _showing(self) -> Showing:
        return Showing(None if self._practice else self.room, self.party, self.replay is not None)

    def _show_lobby(self, lobby: Lobby) -> Iterator[None]:
        self._holding.forget()
        if not (
            self.party
            and self.party.id == lobby.charter.particulars.party
            and self.party.lobby.charter.room == lobby.charter.room
        ):
            self.party = None
        party = self.party or party_at(lobby, self._services.profile.key)
        if isinstance(self.room, LobbyScreen) and self.room.suits(party):
            self.room.follow(party)
            return
        screen = LobbyScreen(self._services, party)
        screen.refused.connect(self._toast.say)
        screen.stage_wanted.connect(self.stage.open)
        yield
        screen.follow(party)
        yield from self._prepare(screen)
        self._enter(screen)

    def _show_table(self, table: Table) -> Iterator[None]:
        if isinstance(self.room, TableScreen) and self.room.table.id == table.id:
            self.room.follow(table)
            return
        self._holding.forget()
        if self.party and self.party.id != table.charter.particulars.party:
            self.party = None
        lesson = self._practice.lesson if self._practice else None
        director = Director(table, self.settings, lesson)
        yield
        screen = TableScreen(self._services, director, lesson)
        screen.party_wanted.connect(self.open_party)
        screen.party.setVisible(self.party is not None and not lesson)
        screen.replay_wanted.connect(lambda shown: self._start_replay(shown, shown.me is not None))
        screen.review_wanted.connect(self._start_review)
        yield from self._prepare(screen)
        yield from screen.board.warm_up()
        self._enter(screen)
        screen.follow(table)

    def _prepare(self, screen: QWidget) -> Iterator[None]:
        """Dress and lay out a new screen while the old one still shows."""
        yield
        self._screens.addWidget(screen)
        screen.setGeometry(self.rect())
        screen.grab(QRect(0, 0, 1, 1))
        yield

    def _enter(self, room: LobbyScreen | TableScreen | None) -> None:
        old, self.room, self._setting_out = self.room, room, False
        self._client.submit(Browse(room is None))
        if room:
            self.home.joining.settled()
            for sheet in self.findChildren(Sheet):
                if not isinstance(sheet, ErrorSheet):
                    sheet.dismiss()
            room.asked.connect(self._submit)
            for chat in self._chat:
                self._pass_on(chat)
        else:
            self._chat.clear()
            self.party = None
            self._holding.forget()
            self.home.look_for_saved_games()
        self._end_replay()
        if old:
            discard(old)

    def _pass_on(self, chat: Chat | str) -> None:
        if self.room and isinstance(chat, str):
            self.room.chat.announce(chat)
        elif self.room and isinstance(chat, Chat):
            charter = (self.room.lobby if isinstance(self.room, LobbyScreen) else self.room.table).charter
            self.room.chat.hear(chat, charter.names)

    def _trouble(self, trouble: Trouble) -> None:
        if isinstance(self.room, TableScreen):
            self.room.director.hear(trouble)
        if trouble.error:
            self.show_error(trouble.error)
        elif trouble.seat is None:
            self._toast.say(say(trouble.reason))

    def _closed(self, closed: Closed) -> None:
        attempt, was_seated = self.home.joining.settled(), self.room is not None
        if self._practice:
            self._practice.deleteLater()
            self._practice = None
        self._enter(None)
        if closed.reason and attempt:
            self.home.joining.failed(attempt, closed.reason)
        elif closed.reason:
            title = tr("You have left the table") if was_seated else tr("That did not work")
            tell(self, title, say(closed.reason))

    def _checked(self, report: Report, afterwards: Callable[[], None] | None) -> None:
        if report.table:
            self._start_replay(report.table, report.signed_by_me)
            self._services.replayed[report.table.id] = report.record
        if self.replay and afterwards:
            self.replay.left.connect(afterwards)

    def _start_replay(self, table: Table, signed_by_me: bool) -> None:
        self._end_replay()
        self.replay = ReplayScreen(self._services, table, signed_by_me)
        self.replay.left.connect(self._end_replay)
        self.replay.asked.connect(self._submit)
        self.replay.party = lambda: self.party
        self._screens.addWidget(self.replay)
        self._show(self.replay)

    def _start_review(self, table: Table) -> None:
        self._start_replay(table, table.me is not None)
        if self.replay:
            self.replay.open_review()

    def _end_replay(self) -> None:
        self._show(self.room or self.home)
        self._services.replayed.clear()
        if self.replay:
            discard(self.replay)
            self.replay = None

    def _show(self, screen: HomeScreen | LobbyScreen | TableFrame) -> None:
        self._screens.setCurrentWidget(screen)
        screen.lower()  # Under any sheet or notice.
        offer_focus(screen.first_focus)

    def hasHeightForWidth(self) -> bool:
        """Or on Windows, Qt would keep the window as tall as its texts would like, even in full screen."""
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_record(
            next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._may_close or not (isinstance(self.room, TableScreen) and self.room.exits.playing):
            self.shut_down()
            return
        event.ignore()
        if not self._question:
            text = tr(
                "Every move is saved, and Resume brings you back. Any other players will have to wait for "
                "you."
            )
            self._question = ask(
                self,
                tr("Quit in the middle of the game?"),
                text,
                tr("Save and quit"),
                self._quit,
                Kind.ACT,
            )
            self._question.closed.connect(lambda: setattr(self, "_question", None))

    def _quit(self) -> None:
        self._may_close = True
        self.close()
