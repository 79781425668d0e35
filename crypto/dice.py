"""Commit-reveal dice: every peer seals a secret value, and a roll is made of all of them, opened."""

from collections.abc import Sequence

from crypto.hashing import Stream, digest


def seal(table: bytes, peer: int, counter: int, value: bytes) -> bytes:
    """The commitment names its peer and roll, so that a copy of it cannot be opened."""
    return digest("seal", table, peer, counter, value)


def roll(table: bytes, counter: int, values: Sequence[bytes], dice: Sequence[range]) -> tuple[int, ...]:
    """Nothing goes in that was not fixed before the first opening, so the last peer has nothing to vary."""
    stream = Stream(digest("roll", table, counter, *values))
    return tuple(die[stream.below(len(die))] for die in dice)
