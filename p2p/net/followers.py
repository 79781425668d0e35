"""Telling the lists that stay on the line of each change to this machine's table."""

import time
from collections.abc import Callable

from p2p import limits, wire
from p2p.admission import Admission
from p2p.messages import Declined, Why
from p2p.net.handshake import Greeting, Unchanged, greeting_for
from p2p.net.link import Link

__all__ = ["Followers"]

_HEARTBEAT_SECONDS = 1.5
_GONE_SECONDS = 60.0
_NO_NONCE = bytes(32)


class Followers:
    """They learn only what any caller is told. One that finds no place goes on calling instead."""

    def __init__(self, door: Callable[[], Admission | None]) -> None:
        self._door = door
        self._told: dict[Link, Greeting | None] = {}

    def admit(self, link: Link) -> None:
        neighbours = sum(other.remote_host == link.remote_host for other in self._told)
        if len(self._told) >= limits.FOLLOWERS or neighbours >= limits.FOLLOWERS_PER_ADDRESS:
            link.send(Declined(Why.CROWDED))
            link.close()
            return
        self._told[link] = None
        link.closed.add_done_callback(lambda _: self._told.pop(link))
        link.serve(_refuse, most=0)
        self.tend()

    def tend(self) -> None:
        """To be called often."""
        if not self._told:
            return
        greeting, now = greeting_for(self._door(), _NO_NONCE), time.monotonic()
        for link, told in self._told.items():
            if now - link.heard > _GONE_SECONDS:
                link.abort()
            elif greeting != told:
                self._told[link] = greeting
                link.send(greeting)
            elif now - link.sent >= _HEARTBEAT_SECONDS:
                link.send(Unchanged())

    def close(self) -> None:
        for link in self._told:
            link.abort()


def _refuse(frame: bytes) -> None:
    raise wire.Malformed("a follower only pings")
