"""Proofs of knowing one secret x with image = x·base for every pair of at least one branch.

This single proof serves all but the shuffle. One pair is Schnorr's proof, several are Chaum and Pedersen's,
and several branches are the OR-composition of Cramer, Damgård and Schoenmakers, which hides the true one.
"""

from collections.abc import Sequence
from typing import TypeAlias

from crypto.errors import Invalid
from crypto.group import ORDER, Point, add, combine, decode_scalars, encode_points, encode_scalars, times
from crypto.hashing import Seed, challenge, digest

Branch: TypeAlias = Sequence[tuple[Point, Point]]
"""Pairs of (base, image)."""


def prove(purpose: str, context: bytes, branches: Sequence[Branch], true: int, x: int, seed: Seed) -> bytes:
    """`context` names the table, the place in the log and the prover, so that the proof fits nowhere else."""
    statement = _statement(purpose, context, branches)
    nonces = seed.stream("proof nonces", statement, true)
    # Every branch is simulated alike, so that the time taken does not tell which is true.
    c, s = nonces.scalars(len(branches)), nonces.scalars(len(branches))
    commitments = [
        add(times(s_i, base), times(-c_i, image))
        for c_i, s_i, branch in zip(c, s, branches, strict=True)
        for base, image in branch
    ]
    # Only in the true branch can c move while T = s·base − c·image stays as it is.
    shortfall = _challenge(statement, commitments) - sum(c)
    c[true] += shortfall
    s[true] += shortfall * x
    return encode_scalars(c + s)


def verify(purpose: str, context: bytes, branches: Sequence[Branch], proof: bytes) -> None:
    scalars = decode_scalars(proof, 2 * len(branches))
    c, s = scalars[: len(branches)], scalars[len(branches) :]
    commitments = [
        combine((s_i, -c_i), pair) for c_i, s_i, branch in zip(c, s, branches, strict=True) for pair in branch
    ]
    if not branches or sum(c) % ORDER != _challenge(_statement(purpose, context, branches), commitments):
        raise Invalid("the proof does not hold")


def _statement(purpose: str, context: bytes, branches: Sequence[Branch]) -> bytes:
    encoded = (encode_points(point for pair in branch for point in pair) for branch in branches)
    return digest(purpose, context, *encoded)


def _challenge(statement: bytes, commitments: Sequence[Point]) -> int:
    return challenge("proof challenge", statement, encode_points(commitments))
