"""Keeps one phone from taking more than its share of the loop, on which the game itself runs.

Counting messages is not enough, as a tap in a long game can cost twenty times what it does in a short one.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from web import limits

__all__ = ["Effort"]


class Effort:
    def __init__(self) -> None:
        self._earned_at = 0.0
        """When the phone's share will have made up for all the work so far."""

    @asynccontextmanager
    async def spent(self) -> AsyncIterator[None]:
        """Waits, if the phone is too far ahead of its share. The block must not wait for anything."""
        while (ahead := self._earned_at - time.monotonic() - limits.WORK_AHEAD_SECONDS) > 0:
            await asyncio.sleep(ahead)
        began, worked = time.monotonic(), time.thread_time()
        yield
        self._earned_at = max(self._earned_at, began) + (time.thread_time() - worked) / limits.WORK_SHARE
