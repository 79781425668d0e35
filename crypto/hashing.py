"""Hashes with a purpose label and unambiguous framing, and the streams of numbers drawn from them."""

from hashlib import sha256
from itertools import count

from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from crypto.group import ORDER, Point, lift


def frame(label: str, *parts: bytes | int) -> bytes:
    """The label and each part behind its length, so that no two lists give the same bytes."""
    pieces = []
    for part in (f"curtains/{label}".encode(), *parts):
        piece = part.to_bytes(8) if isinstance(part, int) else part
        pieces += [len(piece).to_bytes(4), piece]
    return b"".join(pieces)


def digest(label: str, *parts: bytes | int) -> bytes:
    return sha256(frame(label, *parts)).digest()


def challenge(label: str, *parts: bytes | int) -> int:
    """A 128-bit Fiat-Shamir challenge."""
    return int.from_bytes(digest(label, *parts)[:16])


def hash_to_point(label: str, *parts: bytes | int) -> Point:
    """A point whose logarithm nobody knows. The inputs are public, so trying until one fits leaks nothing."""
    return next(filter(None, (lift(digest(label, *parts, attempt)) for attempt in count())))


class Stream:
    """Uniform numbers, fixed by a 32-byte key."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._blocks = count()

    def block(self) -> bytes:
        return sha256(self._key + next(self._blocks).to_bytes(8)).digest()

    def below(self, bound: int) -> int:
        """By rejection, as a remainder would favour the small values."""
        spare_bits = 256 - (bound - 1).bit_length()
        while (value := int.from_bytes(self.block()) >> spare_bits) >= bound:
            pass
        return value

    def scalar(self) -> int:
        return 1 + self.below(ORDER - 1)

    def scalars(self, how_many: int) -> list[int]:
        return [self.scalar() for _ in range(how_many)]

    def permutation(self, size: int) -> list[int]:
        order = list(range(size))
        for last in range(size - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


class Seed:
    """The one secret from which a peer derives all others at a table, so that a crash loses none."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    def stream(self, purpose: str, *context: bytes | int) -> Stream:
        return Stream(HKDF(SHA256(), 32, None, frame(purpose, *context)).derive(self._secret))
