"""One machine's room for a whole evening: it keeps the links, while tables come and go in it."""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from p2p.admission import Admission, turned_away
from p2p.charter import Charter, SignedCharter, decode_charter
from p2p.intents import Intent, Leave, PlayAgain, Ready, Say, Start, TakeSeat
from p2p.messages import Assent, Contact, Declined, Founded, LinkMessage, Said, Why
from p2p.party_messages import Bring, Goodbye, RecordPart, Roll, Tidings, WantRecord
from p2p.record import Record
from p2p.rooms.guest import LobbyEnded
from p2p.rooms.party.company import Change, Company
from p2p.rooms.party.door import admission
from p2p.rooms.party.follower import Follower
from p2p.rooms.party.herald import Herald
from p2p.rooms.party.keeper import Keeper, Order
from p2p.rooms.party.results import Results
from p2p.rooms.party.roll import check_roll, draw_up, is_running, member_of, present
from p2p.rooms.party.signer import Signer
from p2p.rooms.party.talk import Talk
from p2p.rooms.party.venue import Venue
from p2p.rooms.room import Machine, NotNow, Room
from p2p.rooms.session import Session
from p2p.updates import Chat, Table, Trouble
from rules.phrases import Message, Refusal

__all__ = ["Circle"]

_TICK_SECONDS = 0.5


class Circle(Room):
    """An event only calls `_settle_soon`. `_settle` then draws all consequences, in one order."""

    def __init__(self, machine: Machine, folder: Path, roll: Roll, company: Company) -> None:
        super().__init__(machine, roll.party, company.name)
        self._company = company
        self._role = self._lead(roll) if roll.host == self.key else Follower(machine, roll)
        self._signer = Signer(machine)
        self._talk = Talk(machine.identity, roll.party)
        self._results = Results(machine, roll.party, lambda: self.session, self._settle_soon)
        self._herald = Herald(machine, folder, company, self._results)
        self._venue = Venue(machine, company.name, self._signer, self._note_game)
        self._closed = False
        self._serial = 0
        self._spread: tuple[Roll, bool] | None = None
        self._door: tuple[Roll, Admission | None, Admission] | None = None
        self._wake: asyncio.Handle | None = None

    @property
    def roll(self) -> Roll:
        return self._role.roll

    @property
    def session(self) -> Session | None:
        return self._venue.session

    @property
    def charter(self) -> Charter:
        return draw_up(self.roll)

    def open(self) -> None:
        self._offer()
        self._venue.reopen(self.roll)
        self._settle_soon()

    def close(self) -> None:
        """Raises `Refusal` if the table's last rows cannot be stored."""
        if session := self.dissolve():
            session.close()

    def dissolve(self) -> Session | None:
        """Leave the party, and hand over the table."""
        if not self._closed:
            self._closed = True
            self.broadcast(Goodbye())
            self._results.close()
            if isinstance(self._role, Keeper):
                self._role.close()
            if self._wake:
                self._wake.cancel()
            self._herald.keep(self.roll, self._said(), left=True)
        session, self._venue.session = self.session, None
        return session

    def door(self) -> Admission:
        """Asked for at every message, so it is worked out only after a change."""
        table = self.session.door() if self.session else None
        if self._door is None or self._door[0] is not self.roll or self._door[1] is not table:
            self._door = self.roll, table, admission(self.roll, self.key, table)
        return self._door[2]

    def wanted(self) -> Collection[bytes]:
        """Whoever is dialled is told the passcode, so never a machine that the party has forgotten."""
        players = self.session.wanted() if self.session else ()
        known = (key for key in players if self.door().knows(key) or member_of(self.roll, key))
        return {*self._role.wanted(), *known}

    def link(self, key: bytes) -> None:
        self._role.link(key)
        if self._is_welcome(key) and member_of(self.roll, self.roll.host):
            self.mesh.send(key, self._tidings())
        self._venue.link(key)
        self._settle_soon()

    def unlink(self, key: bytes) -> None:
        if isinstance(self._role, Keeper):
            self._role.lose(key)
        else:
            self._role.unlink(key)
        self._venue.unlink(key)
        self._settle_soon()

    def receive(self, key: bytes, message: LinkMessage) -> None:
        try:
            self.take(key, message)
        except Refusal as refusal:
            self._part(refusal.reason)
        except Exception as error:  # Whatever a peer sends, the other links must live on.
            self.machine.report_bug(error)

    def take(self, key: bytes, message: LinkMessage) -> None:
        role = self._role
        match message:
            case Said():
                if self._is_welcome(key) and (line := self._talk.hear(key, message, self.roll)):
                    self.hear(line)
                    self.broadcast(message, but=(key, *self.roll.banned))
            case Founded(founding):
                self._venue.hear_of(key, founding, self.roll)
            case Tidings():
                if message.roll.party == self.roll.party and self._is_welcome(key):
                    self._hear_tidings(key, message)
            case Bring() if isinstance(role, Keeper):
                self._admit(role, key, message)
            case Assent(signature) if isinstance(role, Keeper):
                role.assent(key, signature)
            case Goodbye() if isinstance(role, Keeper):
                role.lose(key, for_good=True)
            case Goodbye() if isinstance(role, Follower):
                role.see_off(key)
            case Declined(why) if key == self.roll.host:
                self._declined(why)
            case WantRecord(table, offset) if not (self._is_welcome(key) and member_of(self.roll, key)):
                self.mesh.send(key, RecordPart(table, offset, 0, b""))
            case WantRecord() | RecordPart():
                self._results.take(key, message)
            case _:
                self._venue.take(key, message)
                return
        self._settle_soon()

    def do(self, intent: Intent) -> None:
        session, stays = self.session, self._company.stays
        if isinstance(intent, Change):
            self._change(intent)
        elif isinstance(intent, Order):
            if not isinstance(self._role, Keeper):
                raise Refusal(NotNow.OPENER_ONLY())
            if isinstance(intent, Start):
                self._change(Ready())
            self._role.do(intent)
        elif isinstance(intent, Say):
            said, line = self._talk.say(self._company.named(intent.person), intent.text, self.roll)
            self.hear(line)
            self.broadcast(said, but=self.roll.banned)
        elif isinstance(intent, PlayAgain):
            if session and not session.is_over:
                raise Refusal(NotNow.NOT_HERE())
            self._venue.is_in_view = False
        elif isinstance(intent, Leave) and not (session and self._venue.is_in_view):
            self.machine.leave_room()
        elif isinstance(intent, Leave) and session and stays and len(present(self.roll)) > 1:
            self._venue.is_in_view = not session.depart(closing=intent.closing)
        elif session:
            session.do(intent)
            if isinstance(intent, TakeSeat) and not intent.tag:
                self._company.include(intent.name, self.roll)
        else:
            raise Refusal(NotNow.NOT_HERE())
        self._settle_soon()

    def say(self, text: str) -> None:
        self.do(Say(text))

    def hear(self, line: Chat) -> None:
        if self.session:
            self.session.hear(replace(line, peer=self.session.charter.peer_of(line.author)))
        else:
            self.machine.tell(line)

    def shows(self, table: Table) -> bool:
        """Note the table's update, and say whether this machine is still looking at it."""
        if self.session:
            self._results.witness(table, self.session)
            if self.session.is_over:
                self._settle_soon()
        return self._venue.is_in_view

    def resume(self, founding: SignedCharter, record: Record | None) -> None:
        """Return to a stored table, or find out what came of a charter that this machine had just signed."""
        self._venue.resume(founding, record, self.roll)

    def _lead(self, roll: Roll) -> Keeper:
        return Keeper(self.machine, roll, self._settle_soon, self._hang_up)

    def _hang_up(self, key: bytes) -> None:
        """The mesh reports only the links that it loses, and the table must hear of this one too."""
        self.mesh.hang_up(key)
        self.unlink(key)

    def _is_welcome(self, key: bytes) -> bool:
        return key not in self.roll.banned and key not in self._results.cheats

    def _change(self, intent: Change) -> None:
        before = self._company.people
        self._company.change(intent, self.roll)
        if why := self._offer():
            self._company.people = before
            raise turned_away(why)

    def _said(self) -> Bring:
        return self._company.bring(
            self.roll,
            self.mesh.addresses,
            in_lobby=not self._venue.is_in_view,
            done=self._venue.done(self.roll),
            checked=len(self._results.tables),
        )

    def _offer(self) -> Why | None:
        """Tell the host what is new here. Only this machine itself can refuse at once."""
        if isinstance(self._role, Keeper):
            return self._role.hear(self.key, self._said())
        self._role.report(self._said())
        return None

    def _admit(self, keeper: Keeper, key: bytes, said: Bring) -> None:
        was_here = any(member.key == key for member in present(keeper.roll))
        if why := keeper.hear(key, said):
            keeper.turn_away(key, why)
        elif said.stays and not was_here:
            self._settle()  # It must know the authors before their lines.
            for line in self._talk.recent:
                self.mesh.send(key, line)

    def _declined(self, why: Why) -> None:
        member = member_of(self.roll, self.key)
        if why is Why.REMOVED or not self._herald.was_admitted or member is None:
            raise turned_away(why)
        self._company.people = member.said.people
        self.machine.tell(Trouble(turned_away(why).reason))

    def _hear_tidings(self, key: bytes, tidings: Tidings) -> None:
        role, rival = self._role, tidings.roll
        if isinstance(role, Keeper):
            # A guest's word counts only for a host that this machine could not have found by itself.
            is_claim = tidings.hears_host and (rival.host == key or member_of(role.roll, rival.host) is None)
            if not (is_claim and member_of(role.roll, key) and role.yields_to(rival)):
                return
            try:
                check_roll(rival)
            except Refusal:
                return
            role.close()
            self._role = role = Follower(self.machine, rival)
        try:
            role.hear(key, tidings)
        except Refusal:
            if key == role.roll.host:
                raise
        self._venue.look_again(self.roll)

    def _note_game(self, session: Session) -> None:
        """The last host may have begun it just before it went."""
        if isinstance(self._role, Keeper) and session.table_id not in self.roll.games:
            self._role.note_game(session.charter, session.table_id)

    def _settle_soon(self) -> None:
        if not self._closed and (self._wake is None or isinstance(self._wake, asyncio.TimerHandle)):
            if self._wake:
                self._wake.cancel()
            self._wake = asyncio.get_running_loop().call_soon(self._settle)

    def _settle(self) -> None:
        if self._wake:
            self._wake.cancel()
        self._wake = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._settle)
        try:
            reason = self._reason_to_part()
            if reason is None:
                self._follow_or_lead()
        except Exception as error:
            self.machine.stop_for(error)
            return
        if reason:
            self._part(reason)
        elif not self._closed:
            self._results.want(self.roll.games[: -1 if is_running(self.roll) else None])
            self._show()
            self._herald.keep(self.roll, self._said(), left=False)

    def _reason_to_part(self) -> Message | None:
        roll, role, company = self.roll, self._role, self._company
        is_lost = isinstance(role, Follower) and role.has_been_lost(briefly=not self._herald.was_admitted)
        if company.stage and is_lost and not self._is_watching():
            return LobbyEnded.OPENER_LEFT()  # The party may have begun anew, and nobody is there to click.
        if isinstance(role, Follower) and role.is_hopeless(stays=company.stays):
            if not (company.stays and roll.games):
                return LobbyEnded.OPENER_LEFT()
            role.roll = structs.replace(roll, ended=True)
        if company.stays:
            return None
        member = member_of(roll, self.key)
        if is_running(roll) and not (member and member.seated):
            if not roll.terms.spectators and not self.session:
                return turned_away(Why.NO_SPECTATORS).reason
            if company.people and not self._herald.was_admitted:
                return turned_away(Why.STARTED).reason
        return LobbyEnded.OPENER_LEFT() if roll.ended else None

    def _is_watching(self) -> bool:
        return self.session is not None and not self.session.has_ended and bool(self.mesh.linked)

    def _follow_or_lead(self) -> None:
        if isinstance(role := self._role, Follower):
            if role.roll.host in self._results.cheats:
                role.see_off(role.roll.host)
            role.reconsider()
            if role.should_take_over():
                self._role = self._lead(role.roll)
                self._role.lose(role.roll.host, for_good=role.host_has_left)
        self._offer()
        role, founding = self._role, None
        if isinstance(role, Keeper):
            for cheat in self._results.cheats:
                role.ban(cheat)
            role.give_up_expecting()
            founding = role.advance()
        self._spread_news()
        if founding:
            self._begin(founding)
        elif (
            self._hears_host
            and not self._venue.is_engaged
            and (signature := self._signer.consider(self.roll, self._said()))
        ):
            if isinstance(role, Keeper):
                role.assent(self.key, signature)
                self._settle_soon()
            else:
                self.mesh.send(self.roll.host, Assent(signature))

    def _begin(self, founding: SignedCharter) -> None:
        """The host need not be at the table itself."""
        for peer in decode_charter(founding.charter).peers:
            self.mesh.send(peer.key, Founded(founding))
        self._venue.hear_of(self.key, founding, self.roll)
        self._settle_soon()

    @property
    def _hears_host(self) -> bool:
        return isinstance(self._role, Keeper) or self._role.hears_host

    def _tidings(self) -> Tidings:
        return Tidings(self._serial, self.roll, self._hears_host)

    def _spread_news(self) -> None:
        """The host tells every change. A guest tells only that it has lost a host, or found one."""
        (before, heard), roll = self._spread or (None, None), self.roll
        if roll == before and heard == self._hears_host:
            return
        self._spread, self._serial = (roll, self._hears_host), self._serial + 1
        if roll.passcode and before and roll.passcode != before.passcode:
            self._shut_out_strangers()
        contacts = (Contact(one.key, at) for one in roll.members for at in one.said.addresses)
        self.mesh.remember(contacts, roll.party)
        if roll.host == self.key or before is None or (before.host, heard) != (roll.host, self._hears_host):
            self.broadcast(self._tidings(), but=(*roll.banned, *self._results.cheats))

    def _shut_out_strangers(self) -> None:
        """A caller that has not spoken yet is on no roll, and would be told the new passcode."""
        for key in self.mesh.linked:
            if not self.door().knows(key):
                self.mesh.send(key, Declined(Why.PASSCODE_NEEDED))
                self._hang_up(key)

    def _show(self) -> None:
        roll, session, host = self.roll, self.session, member_of(self.roll, self.roll.host)
        has_moved_on = self._hears_host and host and host.said.in_lobby and not is_running(roll)
        if (
            has_moved_on
            and session
            and session.has_ended
            and not (self._company.stays or self.machine.habits.autopilot)
        ):
            self._venue.is_in_view = False  # A program that knows no parties is brought along.
        awaits_table = self._hears_host and is_running(roll) and session is None and roll.terms.spectators
        self._herald.show(
            roll, hears_host=self._hears_host, in_lobby=not (self._venue.is_in_view or awaits_table)
        )

    def _part(self, reason: Message) -> None:
        """Whoever is looking at a table goes on doing so."""
        if self._closed:
            return
        session = self.session if self._venue.is_in_view else None
        if self._company.stage or not (session and (self._herald.was_admitted or not session.is_over)):
            self.machine.leave_room(reason)
            return
        self._herald.take_leave(reason)
        self.machine.keep_table_only()
