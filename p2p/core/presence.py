"""When each peer was last heard, directly or through others."""

from collections.abc import Sequence

AWAY_SECONDS = 4.0
# Hearsay ages at every hop, or two peers would keep a third alive by telling each other about it.
_HOP_SECONDS = 0.25
# Hearsay is passed on, and must not age past what a heartbeat can hold.
_LONGEST_MILLISECONDS = 2**40


class Presence:
    def __init__(self, peers: int, me: int | None, now: float) -> None:
        self._heard: list[float | None] = [None] * peers
        self._me = me
        self._since = now

    def hear(self, peer: int, now: float) -> None:
        self._heard[peer] = now

    def hear_of(self, silences: Sequence[int | None], now: float) -> None:
        for peer, (heard, silence) in enumerate(zip(self._heard, silences, strict=False)):
            if silence is not None:
                then = now - min(silence, _LONGEST_MILLISECONDS) / 1000 - _HOP_SECONDS
                self._heard[peer] = then if heard is None else max(heard, then)

    def silences(self, now: float) -> tuple[int | None, ...]:
        return tuple(None if heard is None else max(0, round((now - heard) * 1000)) for heard in self._heard)

    def away(
        self, now: float, seconds: float = AWAY_SECONDS, *, since: float | None = None
    ) -> frozenset[int]:
        """The others that have been silent this long, by default since this machine began to listen."""
        since = self._since if since is None else since
        seconds = max(seconds, AWAY_SECONDS)
        if now - since < seconds:
            return frozenset()
        silent = [peer for peer, heard in enumerate(self._heard) if heard is None or now - heard >= seconds]
        return frozenset(silent) - {self._me}

    def heard(self, now: float) -> frozenset[int]:
        """The others that are known to be there. Just after the start, the rest are not away yet."""
        since = (peer for peer, heard in enumerate(self._heard) if heard is not None and heard >= self._since)
        return frozenset(since) - self.away(now) - {self._me}
