"""The table that a party's machine is at: going to the next one, and passing on what is meant for it."""

from collections.abc import Callable
from contextlib import suppress

from p2p.charter import SignedCharter, table_id
from p2p.messages import Invite, LinkMessage
from p2p.party_messages import Roll
from p2p.record import Record
from p2p.rooms.party.roll import is_running
from p2p.rooms.party.signer import Signer
from p2p.rooms.room import Machine
from p2p.rooms.session import Session
from p2p.store import TableData
from rules.phrases import Refusal

__all__ = ["Venue"]


class Venue:
    def __init__(self, machine: Machine, name: str, signer: Signer, begun: Callable[[Session], None]) -> None:
        self._machine = machine
        self._name = name
        self._signer = signer
        self._begun = begun
        self._foundings: dict[bytes, tuple[bytes, SignedCharter]] = {}
        """The table that each linked machine is at."""
        self.session: Session | None = None
        """It stays open after the end, for those who have yet to learn of that."""
        self.is_in_view = False
        """Until this machine goes back to the lobby."""

    def reopen(self, roll: Roll) -> None:
        """Return to the party's latest table, if this machine has more to play there."""
        store, last = self._machine.store, roll.games[-1:]
        if last and any(saved.resumable for saved in store.tables() if saved.id in last):
            stored = store.load(last[0])
            if stored and stored.founding.signatures:
                self._sit_down(stored.founding, roll)

    def resume(self, founding: SignedCharter, record: Record | None, roll: Roll) -> None:
        if not founding.signatures:
            self._signer.table = table_id(founding.charter)
        elif self.session is None:
            self._sit_down(founding, roll)
        if self.session and record:
            self.session.learn(record)

    def done(self, roll: Roll) -> bytes | None:
        """The party's latest table, unless this machine plays there or is about to."""
        last, session = next(reversed(roll.games), None), self.session
        is_busy = last == self._signer.table or (session and session.table_id == last and not session.is_over)
        return None if is_busy else last

    @property
    def is_engaged(self) -> bool:
        """Whether this machine is in a game that goes on, whatever the host says."""
        session = self.session
        if session is None or session.is_over:
            return False
        others = {peer.key for peer in session.charter.peers} - {session.key}
        there = {key for key, (table, _) in self._foundings.items() if table == session.table_id}
        return not others or bool(others & there)

    def link(self, key: bytes) -> None:
        if self.session:
            self.session.link(key)

    def unlink(self, key: bytes) -> None:
        self._foundings.pop(key, None)
        if self.session:
            self.session.unlink(key)

    def hear_of(self, key: bytes, founding: SignedCharter, roll: Roll) -> None:
        self._foundings[key] = table_id(founding.charter), founding
        self._take_up(*self._foundings[key], roll)

    def look_again(self, roll: Roll) -> None:
        """A charter may arrive before the roll that names it."""
        for table, founding in list(self._foundings.values()):
            self._take_up(table, founding, roll)

    def take(self, key: bytes, message: LinkMessage) -> None:
        """A table's messages do not name it, and the sender may still be at the last one."""
        table, _ = self._foundings.get(key, (None, None))
        if self.session and self.session.table_id == table and not isinstance(message, Invite):
            self.session.take(key, message)

    def _take_up(self, table: bytes, founding: SignedCharter, roll: Roll) -> None:
        """Go to a table that this machine has signed for, or look on at the party's."""
        session = self.session
        if session and session.table_id == table:
            return
        is_the_partys = (table,) == roll.games[-1:] and is_running(roll)
        if table == self._signer.table or (is_the_partys and (session is None or session.is_over)):
            with suppress(Refusal):  # The sender alone is at fault.
                charter, _ = founding.open()
                if charter.terms.spectators or charter.peer_of(self._machine.identity.key) is not None:
                    self._sit_down(founding, roll)

    def _sit_down(self, founding: SignedCharter, roll: Roll) -> None:
        try:
            if self.session:
                self.session.close()
            self.session = self._machine.set_table(TableData(founding, None, roll.passcode), self._name)
        except Exception as error:
            self._foundings.clear()
            self._machine.stop_for(error)
            return
        self._signer.table, self.is_in_view = None, True
        self._begun(self.session)
        self.session.open()
