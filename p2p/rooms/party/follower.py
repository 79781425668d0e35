"""A guest's part in a party: following the roll, looking for a lost host, and knowing when to take over."""

import time
from collections.abc import Collection
from contextlib import suppress

from p2p.party_messages import Bring, Presence, Roll, Tidings
from p2p.rooms.party.roll import check_roll, heirs, member_of
from p2p.rooms.room import Machine
from rules.phrases import Refusal

__all__ = ["Follower"]

_ANSWER_SECONDS = 5.0
"""A host sends its roll on every new link. One that does not has restarted without the party."""
_GONE_SECONDS = 3.0
_SILENT_SECONDS = 15.0
"""On top of the time that it takes to give a silent link up, so that a host may doze off."""
_TURN_SECONDS = 3.0
"""What each heir leaves to the one before it."""
_HOPE_SECONDS = 15.0
_LOST_SECONDS = 60.0


class Follower:
    def __init__(self, machine: Machine, roll: Roll) -> None:
        """It has yet to hear from the roll's host."""
        self.roll = roll
        self._mesh, self._key = machine.mesh, machine.identity.key
        self._lost: float | None = time.monotonic()
        self._gone: float | None = None
        """Since when the host is known to have stopped, rather than to be out of reach."""
        self.host_has_left = False
        self._asked: float | None = None
        self._serial = 0
        self._told: Bring | None = None
        self._witnesses: dict[bytes, Tidings] = {}
        """The last word of each linked machine."""

    @property
    def hears_host(self) -> bool:
        return self._lost is None

    def wanted(self) -> Collection[bytes]:
        if self.hears_host:
            return [self.roll.host]
        members = () if self.roll.ended else self.roll.members
        return [one.key for one in members if one.key != self._key and one.presence is not Presence.GONE]

    def link(self, key: bytes) -> None:
        if key == self.roll.host:
            self._serial, self._told, self._asked = 0, None, time.monotonic()

    def unlink(self, key: bytes) -> None:
        self._witnesses.pop(key, None)
        if key == self.roll.host:
            self._lose_host(has_stopped=key in self._mesh.hung_up)

    def see_off(self, key: bytes) -> None:
        """A machine has said goodbye, or has been caught cheating."""
        self._witnesses.pop(key, None)
        if key == self.roll.host:
            self.host_has_left = True
            self._lose_host(has_stopped=True)

    def hear(self, key: bytes, tidings: Tidings) -> None:
        """Raises `Refusal` for a roll that this copy cannot follow."""
        roll, is_host = tidings.roll, key == self.roll.host
        self._witnesses[key] = tidings
        if (is_host and tidings.serial < self._serial) or roll.host == self._key:
            return
        if not is_host and (self.hears_host or not self._is_better(key, tidings)):
            return
        check_roll(roll)
        if roll.host != self.roll.host:
            self._serial, self._told, self._lost = 0, None, time.monotonic()
            self._gone, self.host_has_left = None, False
        self.roll = roll
        if key == roll.host:
            self._serial, self.host_has_left = tidings.serial, False
            self._lost = self._gone = self._asked = None

    def reconsider(self) -> None:
        """A host that was passed over says nothing more until its roll changes."""
        for key, tidings in list(self._witnesses.items()):
            if key == tidings.roll.host != self.roll.host:
                with suppress(Refusal):
                    self.hear(key, tidings)

    def report(self, said: Bring) -> None:
        if self._asked is not None and time.monotonic() - self._asked > _ANSWER_SECONDS:
            self._lose_host(has_stopped=True)
        if self.hears_host and said is not self._told:
            self._told = said
            self._mesh.send(self.roll.host, said)

    def should_take_over(self) -> bool:
        """A machine that hears nobody may be the one that is cut off, so it waits."""
        line = heirs(self.roll)
        if self._lost is None or self._key not in line or self.roll.ended:
            return False
        host = self.roll.host  # Any other that is heard of was not worth following.
        others = [
            one.hears_host and one.roll.host == host for key, one in self._witnesses.items() if key != host
        ]
        if any(others) or (self._gone is None and not others):
            return False
        first = self._lost + _SILENT_SECONDS
        if self._gone is not None:
            first = self._gone + (0 if self.host_has_left else _GONE_SECONDS)
        return time.monotonic() >= first + line.index(self._key) * _TURN_SECONDS

    def has_been_lost(self, *, briefly: bool) -> bool:
        """Whether it has been without a host for longer than a takeover takes, or than dialling does."""
        return self._lost is not None and time.monotonic() - self._lost > (
            _HOPE_SECONDS if briefly else _LOST_SECONDS
        )

    def is_hopeless(self, *, stays: bool) -> bool:
        """Whoever stays waits for a host that has crashed, as it may come back."""
        if self._gone is None:
            return False
        if self.host_has_left and not heirs(self.roll):
            return True
        return not stays and time.monotonic() - self._gone > _HOPE_SECONDS

    def _is_better(self, key: bytes, tidings: Tidings) -> bool:
        """Whether a guest's word leads to a host. One that has missed games is the last resort."""
        roll = tidings.roll
        is_member = member_of(self.roll, key) is not None and key not in self.roll.banned
        will_do = len(roll.games) >= len(self.roll.games) or self.has_been_lost(briefly=False)
        return is_member and will_do and roll.host != self.roll.host and tidings.hears_host

    def _lose_host(self, *, has_stopped: bool) -> None:
        now = time.monotonic()
        self._asked, self._told = None, None
        self._lost = self._lost or now
        self._gone = self._gone or (now if has_stopped else None)
