"""Rate limits."""

from collections.abc import Hashable

from p2p.recent import Recent

_MOST_BUCKETS = 1024


class Bucket:
    """Allows a burst, and then so much a second."""

    def __init__(self, rate: tuple[int, float]) -> None:
        self._burst, self._per_second = rate
        self._level = float(self._burst)
        self._checked: float | None = None

    def take(self, now: float, amount: float = 1) -> bool:
        if self._checked is not None:
            self._level = min(self._burst, self._level + (now - self._checked) * self._per_second)
        self._checked = now
        if self._level < amount:
            return False
        self._level -= amount
        return True

    def refund(self) -> None:
        self._level += 1


class Buckets(Recent[Hashable, Bucket]):
    """A bucket for each sender. The oldest is forgotten when there are too many."""

    def __init__(self, rate: tuple[int, float]) -> None:
        super().__init__(_MOST_BUCKETS)
        self._rate = rate

    def __missing__(self, sender: Hashable) -> Bucket:
        bucket = self[sender] = Bucket(self._rate)
        return bucket
