"""Telling a machine that returns too late how its table ended, wherever this one is by then."""

import asyncio
import time
from collections.abc import Callable, Sequence

from p2p import limits
from p2p.messages import LinkMessage
from p2p.net.link import Link
from p2p.recent import Recent

__all__ = ["Stragglers"]

_TELLING_SECONDS = 30.0
_DRAIN_SECONDS = 0.05


class Stragglers:
    def __init__(self) -> None:
        self.recall: Callable[[bytes, bytes], Sequence[LinkMessage]] = lambda key, room: ()
        """Given a caller's key and the room that it asks for, all that it needs. Nothing for a stranger."""
        self._told_at = Recent[bytes, float](limits.ANNOUNCEMENTS)
        self._tellings: set[asyncio.Task[None]] = set()

    def admit(self, link: Link, key: bytes, room: bytes) -> bool:
        """Take over the link if there is something to tell. It begins once the caller has been welcomed."""
        now = time.monotonic()
        if now - self._told_at.get(key + room, -_TELLING_SECONDS) < _TELLING_SECONDS:
            return False
        if messages := self.recall(key, room):
            self._told_at[key + room] = now
            task = asyncio.create_task(_tell(link, messages))
            self._tellings.add(task)
            task.add_done_callback(self._tellings.discard)
        return bool(messages)

    def close(self) -> None:
        for task in self._tellings:
            task.cancel()


async def _tell(link: Link, messages: Sequence[LinkMessage]) -> None:
    """The caller checks every message, so this machine need not. It is left to the caller to hang up."""
    deadline = asyncio.get_running_loop().call_later(_TELLING_SECONDS, link.abort)
    link.serve(lambda frame: None)
    try:
        for message in messages:
            link.send(message)
            while link.unsent > limits.FRAME_BYTES:
                await asyncio.sleep(_DRAIN_SECONDS)
        await asyncio.shield(link.closed)
    finally:
        deadline.cancel()
        link.abort()
