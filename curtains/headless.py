"""Playing without a window, from the first intent to the report."""

import asyncio
import signal
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import click

from curtains.lobby import LobbyNarrator
from curtains.narrator import Narrator
from curtains.phones import PhoneNarrator
from curtains.profiles import using
from curtains.report import conclude
from curtains.terminal import Terminal
from p2p.client import Client
from p2p.core.table import TableCore
from p2p.files import write_whole
from p2p.intents import FinishAlone, Intent, Leave
from p2p.profile import Profile
from p2p.record import Record
from p2p.rooms.room import Autoplay
from p2p.updates import Closed, Lobby, Party, Table, Trouble, Update, Verdict
from p2p.verify import report_on
from rules.phrases import Refusal
from web.phones import Phones

# After the end, how long a machine stays for another that crashed at the last moment.
_LINGER_SECONDS = 15.0
_SERVING_SECONDS = 30.0
_READER_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class PlayFlags:
    """What the flags of `host`, `join` and `resume` have in common."""

    terminal: Terminal
    interface: str | None
    habits: Autoplay
    record: Path | None
    port: int | None = None
    web_port: int | None = None


class Visit:
    """A client whose updates are narrated, and can be awaited in turn."""

    def __init__(self, profile: Profile, errand: PlayFlags) -> None:
        self._terminal = errand.terminal
        self._narrator = Narrator(errand.terminal, errand.habits)
        self.lobby = LobbyNarrator(errand.terminal)
        self.party: Party | None = None
        self._updates = asyncio.Queue[Update | Exception]()
        self.phones = Phones(profile, errand.interface, errand.web_port)
        habits = replace(errand.habits, by_hand=self.phones.seats_in)
        self.client = Client(profile, errand.interface, self.phones.hear, port=errand.port, habits=habits)
        self.phones.attach(self.client.submit, self._hear)
        self.phones.watch(PhoneNarrator(errand.terminal).tell)
        self.core: TableCore | None = None
        self.has_departed = False
        self._table: Table | None = None

    async def next(self) -> Update:
        """Raises `Refusal` when the client is put out of its room."""
        update = await self._updates.get()
        if isinstance(update, Exception):
            raise update
        if isinstance(update, Closed) and update.reason:
            raise Refusal(update.reason)
        return update

    async def catch_up(self) -> None:
        """Wait for an update, and pass over all that have come."""
        await self.next()
        while not self._updates.empty():
            await self.next()

    @property
    def is_over(self) -> bool:
        return self.core is not None and self._is_over(self.core)

    async def enter(self, intent: Intent) -> None:
        self.client.submit(intent)
        while not isinstance(await self.next(), Lobby) and not self.core:
            pass

    def depart(self, intent: Leave | FinishAlone) -> None:
        """Raises `Refusal` if that cannot be done. The report is still of the table that was left."""
        while not self._updates.empty():
            self._updates.get_nowait()
        self.has_departed = True
        self.phones.submit(intent)
        while not self._updates.empty():
            if isinstance(update := self._updates.get_nowait(), Trouble | Closed) and update.reason:
                raise Refusal(update.reason)

    async def stay_to_the_end(self) -> None:
        while not (self.core and (self.has_departed or self._is_over(self.core))):
            await self.next()
        if self.has_departed:
            return
        core, give_up = self.core, time.monotonic() + _LINGER_SECONDS
        while (
            core is self.core
            and not core.is_out
            and core.is_needed(now := time.monotonic())
            and now < give_up
        ):
            await asyncio.sleep(0.02)

    async def wait_for_the_dropped(self) -> None:
        """At a table that had ended already, there is no other reason to come back."""
        assert self.core
        core, give_up = self.core, time.monotonic() + _SERVING_SECONDS
        position = core.story.last.position
        dropped = {one.peer for one in position.dropped} - position.excused
        if core.is_out or not dropped & core.unheard(time.monotonic()):
            return
        self._terminal.say(
            f"Waiting up to {_SERVING_SECONDS:.0f} seconds to tell the dropped how it ended.", aside=True
        )
        while dropped & core.unheard(time.monotonic()) and time.monotonic() < give_up:
            await asyncio.sleep(0.1)

    def _is_over(self, core: TableCore) -> bool:
        """For this machine. A table that was closed elsewhere is over unless those who are here can go on."""
        if core.story.verdict is not Verdict.UNFINISHED or core.is_out:
            return True
        if not (table := self._table) or not table.closed:
            return False
        absence = table.absence
        is_blocked = not absence.can_play_on and not core.to_move() and bool(table.owing & absence.away)
        return absence.hopeless or is_blocked

    def _hear(self, update: Update) -> None:
        if self.has_departed:
            self._updates.put_nowait(update)
            return
        if isinstance(update, Table):
            if self._table and self._table.id != update.id:
                self._narrator = Narrator(self._terminal, self.client.habits)
            self.core, self._table = self.client.core, update
        elif isinstance(update, Party):
            self.party = update
        try:
            if isinstance(update, Party) or (isinstance(update, Lobby) and self.party):
                self.lobby.tell(update)
            else:
                self._narrator.tell(update)
        except Exception as error:  # The client would only log it, and nobody would hear of the end.
            self._updates.put_nowait(error)
        self._updates.put_nowait(update)


_Part = Callable[[Visit], Awaitable[None]]


def play(profile: Profile, errand: PlayFlags, arrive: _Part, stay: _Part = Visit.stay_to_the_end) -> int:
    """Returns the exit status. An interruption saves the game, and reports it as unfinished."""
    with using(profile):
        if profile.guest:
            errand.terminal.say(f"Playing as the guest profile {profile.folder}.", aside=True)
        core = asyncio.run(_play(profile, errand, arrive, stay))
        if core is None:
            raise click.Abort
        if errand.record:
            write_whole(errand.record, Record.of(core.ledger).to_bytes())
        if any(saved.resumable for saved in profile.tables() if saved.id == core.ledger.log.table):
            errand.terminal.say("The game is saved. `curtains resume` returns to it.", aside=True)
        errand.terminal.say()
        return conclude(errand.terminal, report_on(core.story, [profile.key]))


async def _play(profile: Profile, errand: PlayFlags, arrive: _Part, stay: _Part) -> TableCore | None:
    visit = Visit(profile, errand)
    asyncio.get_running_loop().set_exception_handler(visit.client.handle_loop_error)

    async def whole_visit() -> None:
        await arrive(visit)
        await stay(visit)
        await visit.phones.let_them_see_the_end()

    task = asyncio.create_task(whole_visit())
    with _cancelling_on_signals(task):
        while (await asyncio.wait([task], timeout=_READER_SECONDS))[1]:
            if errand.terminal.has_lost_its_reader():
                task.cancel()  # As Ctrl-C would: the game is saved.
        await visit.phones.close()
        await visit.client.close()
    if not task.cancelled():
        task.result()
    return visit.core


@contextmanager
def _cancelling_on_signals(task: asyncio.Task[None]) -> Iterator[None]:
    """By `signal.signal`, as Windows lacks `add_signal_handler`."""
    loop = task.get_loop()
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(task.cancel))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


Errand = PlayFlags  # As released.
