"""One machine's side of everything: takes a player's intents, and answers with updates. Runs on asyncio."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from p2p import intents
from p2p.admission import TurnedAway, turned_away
from p2p.charter import SignedCharter, Terms, table_id
from p2p.core.table import TableCore
from p2p.messages import Address, Founded, Invite, LinkMessage, SeatWish, Why
from p2p.net.addresses import is_nearby
from p2p.net.awake import Awake
from p2p.net.destination import read_addresses
from p2p.net.mesh import Mesh
from p2p.net.network import Network
from p2p.net.search import Search, resolve_all
from p2p.party_messages import Tidings
from p2p.profile import Profile
from p2p.rooms.guest import GuestLobby
from p2p.rooms.host import HostedLobby
from p2p.rooms.party.arrival import arrive, come_back, is_at_stake
from p2p.rooms.party.circle import Circle
from p2p.rooms.party.keeper import first_roll
from p2p.rooms.room import Autoplay, NotNow, Party, Room
from p2p.rooms.seating import tidy_passcode, wish_for
from p2p.rooms.sequel import NoSequel, play_on
from p2p.rooms.session import Session
from p2p.rooms.visit import knock, locate
from p2p.store import BadStore, Store, TableData
from p2p.store.party import KeptParty, kept_party
from p2p.text import printable, tidy
from p2p.updates import Closed, Lobby, Table, Tables, Trouble, Update, Verdict
from rules.phrases import Message, Phrase, Refusal
from rules.registry import find_game

logger = logging.getLogger(__name__)

_MOVED = (TurnedAway.UNREACHABLE, TurnedAway.NO_TABLE, TurnedAway.IMPOSTOR)


class Bug(Phrase):
    UNEXPECTED = "Something unexpected went wrong ({error}). The details are in {log}."
    STOPPED = "This machine has stopped playing rather than risk a wrong move. The game can be resumed."


class Client:
    """Make it inside a running loop, on a locked profile. Raises `Refusal` if it cannot start."""

    def __init__(
        self,
        profile: Profile,
        interface: str | None,
        tell: Callable[[Update], None],
        *,
        port: int | None = None,
        habits: Autoplay | None = None,
    ) -> None:
        self.identity = profile.identity
        self.habits = habits or Autoplay()
        self._profile = profile
        self._interface = interface
        self._listener = tell
        self._store: Store | None = None
        self._room: Room | None = None
        self._joining: asyncio.Task[None] | None = None
        self._last_bug = ""
        self._stays = False
        self._own_rooms: set[bytes] | None = None
        self._awake = Awake()
        self._network = Network(self.identity, interface, port, self._hear_network)
        self._search = Search(interface, self._network.list_tables)
        self._side_tasks: set[asyncio.Task[None]] = set()
        self.mesh.stragglers.recall = self._recall

    @property
    def mesh(self) -> Mesh:
        return self._network.mesh

    @property
    def store(self) -> Store:
        """Opened at first need, so that a damaged database does not keep the list of tables from showing."""
        self._store = self._store or self._profile.open_safe_store(lambda why: self.tell(Trouble(why)))
        return self._store

    @property
    def core(self) -> TableCore | None:
        """That of the present table, if this machine is at one."""
        return self._session.core if self._session else None

    @property
    def _session(self) -> Session | None:
        room = self._room
        return room.session if isinstance(room, Circle) else room if isinstance(room, Session) else None

    async def close(self) -> None:
        self._vacate()
        await self._network.close()
        if self._store:
            self._store.close()

    def submit(self, intent: intents.Intent) -> None:
        try:
            self._do(intent)
        except Exception as error:
            if isinstance(intent, intents.Open | intents.Join | intents.Rejoin | intents.Resume):
                self.stop_for(error)
            elif isinstance(error, Refusal):
                self.tell(
                    Trouble(error.reason, seat=intent.seat if isinstance(intent, intents.Play) else None)
                )
            else:
                self.report_bug(error)

    def _do(self, intent: intents.Intent) -> None:
        match intent:
            case intents.Browse(on):
                self._own_rooms = None
                self._search.browse(on)
            case intents.SetPace(seconds, by_game):
                self.habits.pace, self.habits.pace_by_game = max(0.0, seconds), by_game
            case intents.Open():
                self._open(intent)
            case intents.Join():
                self._go(self._join_stage(intent) if intent.stage else self._join(intent))
            case intents.Resume():
                self._resume(intent)
            case intents.Rejoin():
                self._vacate()
                self._enter(self._return_to(kept_party(self._profile.folder)))
            case intents.Seek(address) if self._room:
                self._seek(read_addresses(address))
            case intents.Close():
                self.leave_room()
            case intents.Leave() if not self._session:
                self.leave_room()
            case intents.PlayOn():
                self._run_beside(self._play_on(intent))
            case intents.FinishAlone(level) if session := self._session:
                sequel = session.sequel(level)
                if session.depart(closing=True):
                    self.store.rewrite(sequel)
                    self.submit(intents.Resume(table_id(sequel.founding.charter), stay=self._stays))
            case _ if isinstance(self._room, Circle):
                self._room.do(intent)
            case intents.PlayAgain() if isinstance(self._room, Session) and self._room.has_ended:
                self._play_again(self._room)
            case intents.PlayAgain() if self._joining or not isinstance(self._room, Session | None):
                pass  # Somebody else was quicker, and this machine is on its way to their lobby.
            case intents.Say(text) if self._room:
                self._room.say(text)
            case _ if self._room:
                self._room.do(intent)
            case _:
                raise Refusal(NotNow.NOT_HERE())

    def tell(self, update: Update) -> None:
        if isinstance(self._room, Circle):
            self._awake.hold(not self._room.roll.ended)
            if isinstance(update, Table) and not self._room.shows(update):
                return
        elif isinstance(update, Lobby | Table):
            self._awake.hold(
                isinstance(update, Lobby)
                or (update.verdict is Verdict.UNFINISHED and not update.absence.hopeless)
            )
        self._listener(update)

    def sit_down(self, table: TableData, name: str) -> None:
        try:
            self._enter(self.set_table(table, name))
        except Exception as error:
            self.stop_for(error)

    def set_table(self, table: TableData, name: str) -> Session:
        if known := self._load(table_id(table.founding.charter)):
            table = replace(known, founding=table.founding)
        session = Session(self, table, name)  # Checks the founding, before it is stored.
        self.store.put(replace(table, contacts=self.mesh.contacts(self.mesh.linked)))
        return session

    def join_party(self, introducer: bytes, tidings: Tidings, party: Party) -> None:
        circle = arrive(self, self._profile.folder, tidings.roll, party)
        self._enter(circle)
        circle.receive(introducer, tidings)

    def keep_table_only(self) -> None:
        if isinstance(self._room, Circle) and (session := self._room.dissolve()):
            self._room = session
            self.mesh.house(session)

    def follow(self, invite: Invite, party: Party) -> None:
        told = [address for address in invite.addresses if is_nearby(address.host, self._interface)]
        if addresses := [*self.mesh.addresses_of(invite.opener), *told]:
            self._go(self._visit(addresses, invite.opener, replace(party, passcode=invite.passcode)))

    def leave_room(self, reason: Message | None = None) -> None:
        self._vacate()
        self.tell(Closed(reason))

    def stop_for(self, error: Exception) -> None:
        if not isinstance(error, Refusal):
            self.report_bug(error)
        self.leave_room(error.reason if isinstance(error, Refusal) else Bug.STOPPED())

    def report_bug(self, error: BaseException) -> None:
        summary = printable(f"{type(error).__name__}: {error}")
        if summary != self._last_bug:
            self._last_bug = summary
            logger.error("Unexpected error", exc_info=error)
            self.tell(Trouble(Bug.UNEXPECTED(error=summary, log=str(self._profile.log_file)), error))

    def handle_loop_error(self, loop: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
        """For `set_exception_handler`. A socket's error is the network's weather, and anything else a bug."""
        error = context.get("exception")
        if isinstance(error, Exception) and not isinstance(error, OSError):
            self.report_bug(error)
        else:
            logger.warning("%s: %s", context["message"], error)

    def _hear_network(self, update: Update) -> None:
        if isinstance(update, Tables):
            self._search.see(update.tables)
            if not self._search.is_browsing:
                return
            update = Tables(tuple(replace(one, mine=self._is_own(one.room)) for one in update.tables))
        self._listener(update)

    def _is_own(self, room: bytes) -> bool:
        if self._own_rooms is None:
            self._own_rooms = self._profile.own_rooms()
        return room in self._own_rooms

    def _open(self, intent: intents.Open) -> None:
        game = find_game(intent.terms.game)
        seats = tuple(wish_for(sit, game) for sit in intent.seats)
        if not seats or len(seats) > game.seats[-1]:
            raise turned_away(Why.FULL) if seats else Refusal(NotNow.LAST_SEAT())
        terms = structs.replace(intent.terms, spectators=False) if intent.at_once else intent.terms
        party = Party(seats[0].name, seats, tidy_passcode(intent.passcode))
        self._stays = intent.stay
        if intent.stay and not intent.at_once:
            self._found_party(terms, party, intent.games, intent.machines or 0)
        else:
            self._host(terms, party, 1 if intent.at_once else intent.machines)

    def _found_party(self, terms: Terms, party: Party, games: int = 0, machines: int = 0) -> None:
        self.store.probe()
        roll = first_roll(self.identity.key, terms, party.passcode, games, machines)
        circle = arrive(self, self._profile.folder, roll, replace(party, stays=True))
        self._vacate()
        self._enter(circle)

    def _return_to(self, kept: KeptParty | None) -> Circle:
        self.store.probe()
        self._stays = True
        return come_back(self, self._profile.folder, kept)

    def _host(self, terms: Terms, party: Party, machines: int | None, banned: Iterable[bytes] = ()) -> None:
        self.store.probe()  # Find out now, not at the start, if nothing can be stored.
        lobby = HostedLobby(self, terms, party, machines, banned)
        self._vacate()
        self._enter(lobby)

    def _play_again(self, session: Session) -> None:
        party = session.party
        if not party.seats:
            raise Refusal(NotNow.NOT_HERE())
        if self._stays and len(session.charter.peers) == 1 and not self.mesh.linked:
            self._found_party(session.charter.terms, party)
            return
        session.broadcast(Invite(self.identity.key, self.mesh.addresses, party.passcode), but=session.cheats)
        self._host(session.charter.terms, party, None, session.cheats)

    def _go(self, journey: Coroutine[None, None, None]) -> None:
        def arrived(task: asyncio.Task[None]) -> None:
            if self._joining is task:
                self._joining = None
                if not task.cancelled() and isinstance(error := task.exception(), Exception):
                    self.stop_for(error)

        self._vacate()
        self._joining = asyncio.create_task(journey)
        self._joining.add_done_callback(arrived)

    async def _join(self, intent: intents.Join) -> None:
        name = tidy(intent.name)
        seats = () if intent.watch or intent.stage else (SeatWish(name, None, intent.role),)
        self._stays, self._own_rooms = intent.stay or intent.stage, None
        party = Party(name, seats, tidy_passcode(intent.passcode), stays=self._stays, stage=intent.stage)
        await self._visit(*await locate(intent.table, self._search, self.mesh), party)

    async def _join_stage(self, intent: intents.Join) -> None:
        """What it was told to look for may lead to a host that has gone since."""
        try:
            await self._join(intent)
        except Refusal as refusal:
            kept = kept_party(self._profile.folder)
            if refusal.reason.code not in _MOVED or not (kept and kept.said.stage and kept.is_tonights):
                raise
            self._enter(self._return_to(kept))

    async def _visit(self, addresses: Sequence[Address], pin: bytes | None, party: Party) -> None:
        self.store.probe()
        call = await self.mesh.call(dict.fromkeys(addresses), pin)
        self._enter(await knock(self, call, party, self._is_own))
        self.mesh.adopt(call.key, call.link, call.address, dialled=True)

    def _seek(self, typed: Sequence[str]) -> None:
        async def look_up() -> None:
            self.mesh.suggest(await resolve_all(typed))

        self._run_beside(look_up())

    async def _play_on(self, intent: intents.PlayOn) -> None:
        """The present room is given up only once the new game is stored."""
        sequel = await asyncio.to_thread(play_on, self.identity, intent)
        if self._session and not self._session.is_over:
            raise Refusal(NoSequel.AT_A_TABLE())
        if not (intent.leave or isinstance(self._room, Session | None)):
            raise Refusal(NoSequel.AT_A_PARTY())
        self.store.rewrite(sequel)
        self.submit(intents.Resume(table_id(sequel.founding.charter), stay=intent.stay))

    def _run_beside(self, work: Coroutine[None, None, None]) -> None:
        """Beside the present room, and no longer than that lasts."""

        def done(task: asyncio.Task[None]) -> None:
            self._side_tasks.discard(task)
            if task.cancelled():
                return
            if isinstance(error := task.exception(), Refusal):
                self.tell(Trouble(error.reason))
            elif error:
                self.report_bug(error)

        self._side_tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(done)

    def _resume(self, intent: intents.Resume) -> None:
        elsewhere = [read_addresses(typed) for typed in intent.at]
        self._vacate()
        for addresses in elsewhere:
            self._seek(addresses)
        if (stored := self._load(intent.table)) is None:
            raise Refusal(BadStore.NO_SUCH_TABLE())
        if intent.record and not stored.founding.signatures:
            stored = replace(
                stored, founding=SignedCharter(stored.founding.charter, intent.record.founding.signatures)
            )
            stored.founding.check_signatures()
            self.store.put(stored)
        self._stays = intent.stay
        if intent.stay and is_at_stake(kept := kept_party(self._profile.folder), stored):
            self._enter(circle := self._return_to(kept))
            circle.resume(stored.founding, intent.record)
            return
        if not stored.founding.signatures:
            self._enter(GuestLobby.after_signing(self, stored))
            return
        session = Session(self, stored, "?")
        session.core.learn(intent.record.rows() if intent.record else ())
        self._enter(session)

    def _recall(self, key: bytes, room: bytes) -> Sequence[LinkMessage]:
        with suppress(Refusal):
            if stored := self.store.ended(room, key):
                return [Founded(stored.founding), *stored.rows]
        return ()

    def _load(self, table: bytes) -> TableData | None:
        if stored := self.store.load(table):
            self.mesh.remember(stored.contacts)
        return stored

    def _enter(self, room: Room) -> None:
        if self._room:
            self._room.close()
        self._room = room
        self.mesh.house(room)
        room.open()
        if self._room is room:
            admission = room.door()
            self._network.be_visible(
                admission.poster is not None
                or admission.is_party
                or (isinstance(room, Session) and len(admission.members) > 1)
            )

    def _vacate(self) -> None:
        if self._joining and self._joining is not asyncio.current_task():
            self._joining.cancel()
            self._joining = None
        for task in self._side_tasks:
            task.cancel()
        room, self._room = self._room, None
        if room:
            try:
                room.close()
            except Refusal as refusal:
                self.tell(Trouble(refusal.reason))
        self.mesh.vacate()
        self._awake.hold(False)
        self._network.be_visible(False)
