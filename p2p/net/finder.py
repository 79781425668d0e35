"""Finding and being found by zeroconf and the beacon together, whatever happens to the adapters."""

import asyncio
import time
from collections.abc import Callable, Collection

from msgspec.structs import replace

from p2p import limits
from p2p.admission import Advert
from p2p.messages import Address
from p2p.net.addresses import own_hosts
from p2p.net.beacon import Beacon, Sender, Signal
from p2p.net.discovery import TAG_BYTES, Announcement, Discovery, addresses_in
from p2p.net.interfaces import Own, in_use
from p2p.net.jobs import patience, wait_for_news
from p2p.net.sockets import can_bind
from p2p.rates import Bucket

__all__ = ["Finder"]

_LOOK_SECONDS = 1.0
_GATHER_SECONDS = 0.01
_ASLEEP_SECONDS = 4.0
_REPEATS = (0.0, 0.3, 1.2)
"""News is signalled thrice, as Wi-Fi does not resend a lost broadcast."""
_OPEN_SECONDS = 2.0
_STARTED_SECONDS = 15.0
_SEEK_SECONDS = 2.0
_ASK_SECONDS = 4.0
_ASK_SECONDS_PER_MACHINE = 8.0


class Finder:
    """Does nothing until `run` runs. With no `me`, it only looks. A failure of zeroconf is told once."""

    def __init__(
        self,
        interface: str | None,
        on_change: Callable[[], None],
        me: Sender | None = None,
        on_move: Callable[[tuple[str, ...]], None] = lambda hosts: None,
        on_failure: Callable[[OSError], None] = lambda error: None,
    ) -> None:
        self._interface = interface
        self._on_change = on_change
        self._on_move = on_move
        self._on_failure = on_failure
        self._me = me
        self._is_open = False
        self._wants_tables = False
        self._wants_keys: frozenset[bytes] = frozenset()
        self._announced: Sender | None = None
        self._woken = asyncio.Event()
        self._answers = Bucket(limits.BEACON_ANSWER_RATE)
        self._owes_answer = False
        self._repeats: list[float] = []
        self._signalled = self._sought = self._asked = self._moved = time.monotonic()
        self._next_look = self._next_mending = 0.0
        self._awake_at = time.time()
        self._adapters: list[tuple[Own, bool]] | None = None
        self._beacon = Beacon(interface, self._hear)
        self._discovery: Discovery | None = None
        self._telling: asyncio.TimerHandle | None = None

    def announcements(self) -> list[Announcement]:
        """Those of other machines."""
        heard = (*self._beacon.found.values(), *(self._discovery.found.values() if self._discovery else ()))
        return [one for one in heard if self._me is None or one.key != self._me.key]

    def addresses_of(self, key: bytes) -> list[Address]:
        return addresses_in(one for one in self.announcements() if one.key == key)

    def offer(self, advert: Advert | None) -> None:
        """Say which table lists should show for this machine, if any."""
        self._is_open = advert is not None and not advert.started
        table = advert.room[:TAG_BYTES] if advert else b""
        if self._me and self._me.table != table:
            self._me = replace(self._me, table=table)
            self._spread_news()

    def want_tables(self, wanted: bool) -> None:
        self._wants_tables = wanted
        if wanted:
            self._asked = min(self._asked, time.monotonic() - self._asking_pause())
            self._spread_news()

    def want_keys(self, keys: Collection[bytes]) -> None:
        are_new, self._wants_keys = not self._wants_keys.issuperset(keys), frozenset(keys)
        if are_new:
            self._spread_news()

    async def run(self) -> None:
        while True:
            self._woken.clear()
            if time.monotonic() >= self._next_look:
                self._next_look = time.monotonic() + _LOOK_SECONDS
                await self._follow_adapters()
            self._signal(time.monotonic())
            await self._tend_zeroconf(time.monotonic())
            await wait_for_news(self._woken, min([self._next_look, *self._repeats]) - time.monotonic())

    async def close(self) -> None:
        self._beacon.close()
        if self._discovery:
            await self._discovery.close()
        if self._telling:
            self._telling.cancel()

    def _spread_news(self) -> None:
        self._repeats = [time.monotonic() + delay for delay in _REPEATS]
        self._woken.set()

    def _hear(self, signal: Signal) -> None:
        if self._me and signal.sender and signal.sender.key == self._me.key:
            return
        if self._me and signal.asks(self._me):
            self._owes_answer = True
            self._woken.set()
        if signal.sender:
            self._changed()

    def _changed(self) -> None:
        """Tell once of all that comes together, so that a flood costs little more than a trickle."""

        def tell() -> None:
            self._telling = None
            self._on_change()

        self._telling = self._telling or asyncio.get_running_loop().call_later(_GATHER_SECONDS, tell)

    def _signal(self, now: float) -> None:
        """An answer asks nothing, or two machines that miss each other would never stop."""
        is_news = any(due <= now for due in self._repeats)
        self._repeats = [due for due in self._repeats if due > now]
        pause = _OPEN_SECONDS if self._is_open else _STARTED_SECONDS
        if is_news or (self._wants_keys and now - self._sought >= _SEEK_SECONDS):
            tags = tuple(key[:TAG_BYTES] for key in self._wants_keys)[: limits.PEERS]
            self._beacon.send(Signal(self._me, self._wants_tables and is_news, tags))
            self._sought = now
        elif (self._me and self._me.table and now - self._signalled >= pause) or (
            self._owes_answer and self._answers.take(now)
        ):
            self._beacon.send(Signal(self._me))
        else:
            return
        self._signalled, self._owes_answer = now, False

    async def _tend_zeroconf(self, now: float) -> None:
        if self._discovery is None:
            return
        if (me := self._me) and me != self._announced:
            await self._discovery.announce(me.key, self._addresses(), me.table)
            self._announced = me
        if (self._wants_keys or self._wants_tables) and now - self._asked >= self._asking_pause():
            self._asked = now
            self._discovery.ask()

    def _asking_pause(self) -> float:
        """Everyone hears each question, and it lists all who are known. So in a crowd, each asks seldom."""
        crowd = 0 if self._wants_keys else len({one.key for one in self.announcements()})
        return _ASK_SECONDS + crowd * _ASK_SECONDS_PER_MACHINE

    def _addresses(self) -> tuple[Address, ...]:
        return tuple(Address(host, self._me.port) for host in own_hosts(self._interface)) if self._me else ()

    def _list_adapters(self) -> list[tuple[Own, bool]]:
        """An address is listed some seconds before it can be bound: on Windows, and for IPv6 everywhere."""
        return [(own, can_bind(own)) for own in in_use(self._interface)]

    async def _follow_adapters(self) -> None:
        # The wall clock, as the monotonic one may stand still in sleep.
        has_slept, self._awake_at = abs(time.time() - self._awake_at) > _ASLEEP_SECONDS, time.time()
        adapters, now = self._list_adapters(), time.monotonic()
        if has_slept or adapters != self._adapters:
            self._adapters = None  # Until all of the move has succeeded.
            await self._move(adapters)
            self._adapters, self._moved, self._next_mending = adapters, now, 0.0
        elif now >= self._next_mending:
            self._next_mending = now + patience(now - self._moved)
            await self._mend()
        if self._beacon.forget_the_silent():
            self._changed()

    async def _move(self, adapters: list[tuple[Own, bool]]) -> None:
        self._on_move(own_hosts(self._interface))
        await self._beacon.readdress([own for own, is_bound in adapters if is_bound])
        self._spread_news()
        self._signal(time.monotonic())
        if self._discovery:
            await self._discovery.readdress(self._addresses() if self._announced else ())
        else:
            await self._start_zeroconf()

    async def _mend(self) -> None:
        if not self._beacon.is_whole:
            await self._beacon.mend()
            if self._beacon.is_whole:
                self._spread_news()
        if self._discovery is None:
            await self._start_zeroconf()
        elif not self._discovery.is_whole:
            await self._discovery.mend()

    async def _start_zeroconf(self) -> None:
        try:
            self._discovery = Discovery(self._interface, self._changed)
        except OSError as error:
            self._on_failure(error)
            self._on_failure = lambda error: None
        else:
            await self._discovery.browse()
