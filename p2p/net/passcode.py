"""Checking a passcode by SPAKE2, which gives a listener or a caller one guess a try, and an onlooker none."""

import hmac
import unicodedata

from crypto.hashing import frame
from p2p import limits, wire
from p2p.rates import Bucket, Buckets


def as_heard(passcode: str, protocol: int) -> str:
    """A passcode is said aloud, so letter case does not count. In protocol 1 it does."""
    return passcode if protocol == 1 else unicodedata.normalize("NFKC", passcode).casefold()


class Exchange:
    """One side of the exchange, bound to both identities so that it cannot be relayed."""

    def __init__(self, passcode: str, caller: bytes, listener: bytes, *, calling: bool) -> None:
        import spake2  # Slow to import, and most tables have no passcode.

        side = spake2.SPAKE2_A if calling else spake2.SPAKE2_B
        secret = unicodedata.normalize("NFKC", passcode).encode()
        self._spake = side(secret, idA=frame("caller", caller), idB=frame("listener", listener))
        self._calling = calling
        self.message: bytes = self._spake.start()

    def finish(self, theirs: bytes) -> None:
        try:
            self._key: bytes = self._spake.finish(theirs)
        except Exception:  # The library raises bare exceptions and assertions on a bad element.
            raise wire.Malformed("not a SPAKE2 message") from None

    def confirmation(self) -> bytes:
        return self._confirmation(self._calling)

    def is_confirmed_by(self, theirs: bytes) -> bool:
        """A wrong passcode raises nothing: it only gives the two sides different keys."""
        return hmac.compare_digest(theirs, self._confirmation(not self._calling))

    def _confirmation(self, of_caller: bool) -> bytes:
        return hmac.digest(self._key, frame("confirm", of_caller), "sha256")


class Throttle:
    """Limits wrong guesses. A try is paid for beforehand, so that many at once gain nothing."""

    def __init__(self) -> None:
        self._by_address = Buckets(limits.PASSCODE_RATE_PER_ADDRESS)
        self._overall = Bucket(limits.PASSCODE_RATE)

    def allows(self, address: str, now: float) -> bool:
        return self._by_address[address].take(now) and self._overall.take(now)

    def refund(self, address: str) -> None:
        self._by_address[address].refund()
        self._overall.refund()
