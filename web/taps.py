"""Numbers what a phone is offered, so that a page can press nothing else, nothing late and nothing twice."""

import time
from collections.abc import Hashable
from typing import NamedTuple

from present.screen import Tap

__all__ = ["Taps"]


class _Offered(NamedTuple):
    tap: Tap
    meaning: Hashable
    since: int
    after: float


class Taps:
    def __init__(self) -> None:
        self.view = 0
        """The number of the latest view."""
        self._numbers: dict[Tap, int] = {}
        self._offered: dict[int, _Offered] = {}
        self._before: dict[int, _Offered] = {}
        self._spent = 0

    def next_view(self) -> None:
        """Whatever is not offered again is withdrawn."""
        self.view += 1
        self._before, self._offered = self._offered, {}

    def offer(self, tap: Tap, meaning: Hashable = None, after: float = 0) -> int:
        """Its number, from 1. A press counts only if it has had the same `meaning` since it was made."""
        number = self._numbers.setdefault(tap, len(self._numbers) + 1)
        known = self._offered.get(number) or self._before.get(number)
        since = known.since if known and known.meaning == meaning else self.view
        self._offered[number] = _Offered(tap, meaning, since, after)
        return number

    def take(self, number: int, view: int) -> Tap | None:
        """A view is good for one press."""
        offered = self._offered.get(number)
        if offered is None or view <= self._spent or not offered.since <= view <= self.view:
            return None
        if time.monotonic() < offered.after:
            return None
        self._spent = self.view
        return offered.tap
