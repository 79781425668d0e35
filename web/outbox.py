"""What is still to be sent to one tab. A slow one skips views, so nothing piles up for it."""

import asyncio
import time
import zlib

import msgspec

from web.delta import patch
from web.views.parts import View

__all__ = ["Outbox"]

_PADDED_BYTES = 512
_WORTH_PACKING_BYTES = 300


class Outbox:
    def __init__(self) -> None:
        self.has_greeted = self.inflates = False
        self._woken = asyncio.Event()
        self._sent: View | None = None
        self._latest: View | None = None
        self._owes_time = self._has_ended = False

    def show(self, view: View) -> None:
        self._latest = view
        self._woken.set()

    def tell_time(self) -> None:
        self._owes_time = True
        self._woken.set()

    def end(self) -> None:
        """After the latest view."""
        self._has_ended = True
        self._woken.set()

    async def next_message(self) -> str | bytes:
        """Empty at the end."""
        while True:
            if (view := self._latest) and view is not self._sent:
                before, self._sent = self._sent, view
                return self._encode(before, view)
            if self._owes_time:
                self._owes_time = False
                return msgspec.json.encode({"now": round(time.monotonic(), 2)}).decode()
            if self._has_ended:
                return ""
            self._woken.clear()
            await self._woken.wait()

    def _encode(self, before: View | None, view: View) -> str | bytes:
        """HTTPS hides no length, so cards that are turned up are padded, and never packed."""
        data = msgspec.json.encode(patch(before, view))
        if any(card.name for card in view.hand):
            is_news = before is None or before.hand != view.hand
            return (data + b" " * (-len(data) % _PADDED_BYTES if is_news else 0)).decode()
        return zlib.compress(data) if self.inflates and len(data) > _WORTH_PACKING_BYTES else data.decode()
