"""A stage with a client of its own, which finds a party and finds it again."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer

from gui.inbox import Inbox
from gui.settings import Settings
from gui.sound import Speaker
from gui.stage.window import StageWindow
from p2p.admission import TurnedAway
from p2p.intents import Browse, Join
from p2p.profile import Profile
from p2p.thread import ClientThread
from p2p.updates import Closed, Listing, Tables, Update
from present.words import tr

__all__ = ["LoneStage"]

_RETRY_MS = 3000
_WRONG_PASSCODE_MS = 30_000
"""Its tries must not use up those of the guests."""


class LoneStage(StageWindow):
    def __init__(self, profile: Profile, interface: str | None, table: str | None, passcode: str) -> None:
        """Without a table's name, address or invitation, it goes to the first that it may watch."""
        settings = Settings(profile.folder)
        super().__init__(settings, Speaker(profile.folder, settings, settings))
        self._wanted, self._passcode = table, passcode
        self._listed: tuple[Listing, ...] = ()
        self._is_seeking = True
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._seek)
        self._inbox = Inbox(self._hear, self)
        self._client = ClientThread(profile, interface, self._inbox.post)
        self._client.start()
        self._client.submit(Browse(table is None))
        self._seek()

    def shut_down(self) -> None:
        self._client.stop()
        self._speaker.wait()

    def _hear(self, update: Update) -> Iterator[None]:
        if isinstance(update, Tables):
            self._listed = update.tables
            self._seek()
        elif isinstance(update, Closed):
            is_wrong = update.reason is not None and update.reason.code is TurnedAway.WRONG_PASSCODE
            self._is_seeking = True
            self._retry.start(_WRONG_PASSCODE_MS if is_wrong else _RETRY_MS)
        self.receive(update)
        yield

    def _seek(self) -> None:
        if not self._is_seeking or self._retry.isActive():
            return
        watchable = (one for one in self._listed if one.spectators and not one.problem)
        best = min(watchable, key=lambda one: (one.locked != bool(self._passcode), one.name), default=None)
        if table := self._wanted or best:
            self._is_seeking = False
            self._client.submit(
                Join(table, tr("Stage"), passcode=self._passcode, watch=True, stay=True, stage=True)
            )
