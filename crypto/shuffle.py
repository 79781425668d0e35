"""Terelius and Wikström's proof that a deck was permuted and re-encrypted, and nothing else.

C commits to the permutation π, the chain D shows that it is one, and T4 and T5 tie it to the two decks.
docs/protocol.md has the equations, whose names are used here.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import prod

from crypto.cards import Ciphertext, decode_cards, encode_cards
from crypto.errors import Invalid
from crypto.group import (
    ORDER,
    POINT_BYTES,
    G,
    Point,
    add,
    combine,
    decode_points,
    decode_scalars,
    encode_points,
    encode_scalars,
    negate,
    times,
    times_g,
)
from crypto.hashing import Seed, challenge, digest, hash_to_point


@cache
def generator(index: int) -> Point:
    return hash_to_point("shuffle generator", index)


def shuffle(context: bytes, key: Point, deck: Sequence[Ciphertext], seed: Seed) -> tuple[bytes, bytes]:
    """The shuffled deck and its proof."""
    secrets = seed.stream("shuffle", context, encode_cards(deck))
    pi, rho = secrets.permutation(len(deck)), secrets.scalars(len(deck))
    shuffled = [
        Ciphertext(add(deck[j].a, times_g(rho_i)), add(deck[j].b, times(rho_i, key)))
        for j, rho_i in zip(pi, rho, strict=True)
    ]
    return encode_cards(shuffled), prove(context, key, deck, shuffled, pi, rho, seed)


def prove(
    context: bytes,
    key: Point,
    deck: Sequence[Ciphertext],
    shuffled: Sequence[Ciphertext],
    pi: Sequence[int],
    rho: Sequence[int],
    seed: Seed,
) -> bytes:
    n = len(deck)
    statement = _statement(context, key, deck, encode_cards(shuffled))
    nonces = seed.stream("shuffle nonces", statement)
    r, d, a, b, w = (nonces.scalars(size) for size in (n, n, n, n, 4))
    H = [generator(i) for i in range(1, n + 1)]

    C = [times_g(r_j) for r_j in r]
    for j, H_i in zip(pi, H, strict=True):
        C[j] = add(C[j], H_i)
    u = _weights(statement, C)
    v = [u[j] for j in pi]

    D, x2 = [generator(0)], 0
    for d_i, v_i in zip(d, v, strict=True):
        D.append(add(times_g(d_i), times(v_i, D[-1])))
        x2 = (x2 * v_i + d_i) % ORDER
    x = (sum(r), x2, _dot(r, u), _dot(rho, v))

    T = (
        times_g(w[0]),
        times_g(w[1]),
        add(times_g(w[2]), *map(times, b, H)),
        add(times_g(-w[3]), *map(times, b, (card.a for card in shuffled))),
        add(times(-w[3], key), *map(times, b, (card.b for card in shuffled))),
    )
    E = [add(times_g(a_i), times(b_i, D_before)) for a_i, b_i, D_before in zip(a, b, D, strict=False)]
    c = _challenge(statement, (*C, *D[1:], *T, *E))
    responses = (nonce + c * secret for nonce, secret in zip((*w, *a, *b), (*x, *d, *v), strict=True))
    return encode_points((*C, *D[1:])) + encode_scalars((c, *responses))


def check_shuffle(
    context: bytes, key: Point, deck: Sequence[Ciphertext], data: bytes, proof: bytes
) -> tuple[Ciphertext, ...]:
    """The shuffled deck, if the proof holds."""
    n = len(deck)
    shuffled = decode_cards(data, n)
    points = decode_points(proof[: 2 * n * POINT_BYTES], 2 * n)
    c, s1, s2, s3, s4, *rest = decode_scalars(proof[2 * n * POINT_BYTES :], 5 + 2 * n)
    C, D, y, z = points[:n], [generator(0), *points[n:]], rest[:n], rest[n:]
    H = [generator(i) for i in range(1, n + 1)]
    statement = _statement(context, key, deck, data)
    u = _weights(statement, C)
    (A, B), (new_A, new_B) = zip(*deck, strict=True), zip(*shuffled, strict=True)

    # Short scalars multiply faster, so each Σu_j·P_j is summed first and −c·P is taken as c·(−P).
    T = (
        combine((s1, -c, c), (G, add(*C), add(*H))),
        combine((s2, -c, c * prod(u)), (G, D[n], D[0])),
        combine((s3, -c, *z), (G, combine(u, C), *H)),
        combine((-s4, -c, *z), (G, combine(u, A), *new_A)),
        combine((-s4, -c, *z), (key, combine(u, B), *new_B)),
    )
    E = [add(times_g(y[i]), combine((z[i], c), (D[i], negate(D[i + 1])))) for i in range(n)]
    if c != _challenge(statement, (*points, *T, *E)):
        raise Invalid("the shuffle proof does not hold")
    return shuffled


def _statement(context: bytes, key: Point, deck: Sequence[Ciphertext], shuffled: bytes) -> bytes:
    return digest("shuffle", context, encode_points([key]), encode_cards(deck), shuffled)


def _weights(statement: bytes, C: Sequence[Point]) -> list[int]:
    committed = digest("shuffle commitment", statement, encode_points(C))
    return [challenge("shuffle weight", committed, j) for j in range(1, len(C) + 1)]


def _challenge(statement: bytes, points: Iterable[Point]) -> int:
    return challenge("shuffle challenge", statement, encode_points(points))


def _dot(left: Sequence[int], right: Sequence[int]) -> int:
    return sum(x * y for x, y in zip(left, right, strict=True))
