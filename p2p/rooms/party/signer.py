"""One machine's signature for a party's next table: given once for a nonce, and only as it has asked."""

import os

from p2p import wire
from p2p.charter import SignedCharter, sign_charter, table_id
from p2p.party_messages import Bring, Roll
from p2p.rooms.party.roll import draw_up, member_of
from p2p.rooms.room import Machine
from p2p.store import TableData

__all__ = ["Signer"]


class Signer:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._nonce = b""
        self.table: bytes | None = None
        """What it has signed, until that has begun or been called off."""

    def consider(self, roll: Roll, said: Bring) -> bytes | None:
        """The signature that the host's roll calls for, if any. Raises `Refusal` if nothing can be stored."""
        machine, key = self._machine, self._machine.identity.key
        if self.table and self.table not in (roll.proposed, *roll.games[-1:]):
            machine.store.discard_unstarted(self.table)
            self.table = None
        member = member_of(roll, key)
        if (
            not (roll.starting and roll.proposed and member and member.said == said)
            or said.nonce == self._nonce
        ):
            return None
        plan = draw_up(roll)
        charter = wire.encode(plan)
        if table_id(charter) != roll.proposed or plan.peer_of(key) is None:
            return None
        plan.opening()
        contacts = machine.mesh.contacts(peer.key for peer in plan.peers if peer.key != key)
        machine.store.put(TableData(SignedCharter(charter, ()), os.urandom(32), roll.passcode, contacts))
        self._nonce, self.table = said.nonce, roll.proposed
        return sign_charter(machine.identity, roll.proposed)
