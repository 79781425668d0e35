"""The group secp256k1: the only file that touches the curve library.

The library has no point at infinity and refuses the scalar 0. A cheat can force both, so here they are
ordinary values. Only `decode_points` refuses infinity, which no honest message holds.
"""

from collections.abc import Iterable, Sequence
from typing import NewType

from btclib_secp256k1 import ecdh, keys

from crypto.errors import Invalid

Point = NewType("Point", bytes)
"""Uncompressed, which spares a square root at every use. Infinity is empty."""

ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
_FIELD = 2**256 - 2**32 - 977
INFINITY = Point(b"")
POINT_BYTES = 33
SCALAR_BYTES = 32


def times_g(scalar: int) -> Point:
    """scalar·G, in constant time."""
    scalar %= ORDER
    return Point(keys.pubkey_from_prvkey(scalar, compressed=False)) if scalar else INFINITY


G = times_g(1)


def times(secret: int, point: Point) -> Point:
    """secret·point, in constant time."""
    secret %= ORDER
    if point is G:
        return times_g(secret)
    return Point(ecdh.shared_point(point, secret, compressed=False)) if secret and point else INFINITY


def combine(scalars: Iterable[int], points: Iterable[Point]) -> Point:
    """The sum of scalar·point. Its time depends on the scalars, so they must be public."""
    terms = [
        (point, k) for scalar, point in zip(scalars, points, strict=True) if point and (k := scalar % ORDER)
    ]
    if not terms:
        return INFINITY
    bases, factors = zip(*terms, strict=True)
    return Point(keys.pubkey_tweak_mul_sum(bases, factors, compressed=False) or INFINITY)


def add(*points: Point) -> Point:
    finite = [point for point in points if point]
    return Point(keys.pubkey_sum(finite, compressed=False) or INFINITY) if finite else INFINITY


def negate(point: Point) -> Point:
    return Point(point[:33] + (_FIELD - int.from_bytes(point[33:])).to_bytes(32)) if point else INFINITY


def lift(x: bytes) -> Point | None:
    """The point with this x and an even y, if there is one."""
    try:
        return decode_points(b"\x02" + x, 1)[0]
    except Invalid:
        return None


def encode_points(points: Iterable[Point]) -> bytes:
    """33 bytes each: compressed, or all zero for infinity."""
    return b"".join(bytes([2 + p[64] % 2]) + p[1:33] if p else bytes(POINT_BYTES) for p in points)


def decode_points(data: bytes, how_many: int) -> list[Point]:
    try:
        return [
            Point(keys.reserialize(part, compressed=False)) for part in _split(data, POINT_BYTES, how_many)
        ]
    except Invalid:
        raise
    except ValueError:
        raise Invalid("a point is not on the curve") from None


def encode_scalars(scalars: Iterable[int]) -> bytes:
    return b"".join((scalar % ORDER).to_bytes(SCALAR_BYTES) for scalar in scalars)


def decode_scalars(data: bytes, how_many: int) -> list[int]:
    scalars = [int.from_bytes(part) for part in _split(data, SCALAR_BYTES, how_many)]
    if any(scalar >= ORDER for scalar in scalars):
        raise Invalid("a scalar is out of range")
    return scalars


def _split(data: bytes, size: int, how_many: int) -> Sequence[bytes]:
    if len(data) != size * how_many:
        raise Invalid(f"{len(data)} bytes where {size * how_many} belong")
    return [data[start : start + size] for start in range(0, len(data), size)]
