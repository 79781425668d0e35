"""Terelius and Wikström's proof that a deck was permuted and re-encrypted, and nothing else.

C commits to the permutation π, the chain D shows that it is one, and T4 and T5 tie it to the two decks.
The paper proves each link D_i = d_i·G + v_i·D_(i-1) by itself. Here T6 proves their sum under weights q that
are drawn once D and v are fixed, which is as sound and a fifth quicker. docs/protocol.md has the equations,
whose names are used here.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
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
    times,
    times_g,
)
from crypto.hashing import Seed, challenge, digest, hash_to_point


@cache
def generator(index: int) -> Point:
    return hash_to_point("shuffle generator", index)


def shuffle(
    context: bytes, key: Point, deck: Sequence[Ciphertext], seed: Seed, order: Sequence[int] = ()
) -> tuple[bytes, bytes]:
    """The shuffled deck and its proof. `order` takes the place of a random one."""
    secrets = seed.stream("shuffle", context, encode_cards(deck))
    pi, rho = secrets.permutation(len(deck)), secrets.scalars(len(deck))
    pi = list(order) or pi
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
    r, b, w = nonces.scalars(n), nonces.scalars(n), nonces.scalars(5)
    H = [generator(i) for i in range(1, n + 1)]

    C = [times_g(r_j) for r_j in r]
    for j, H_i in zip(pi, H, strict=True):
        C[j] = add(C[j], H_i)
    u = _weights("shuffle u", n, statement, C)
    v = [u[j] for j in pi]

    # D_i = alpha_i·G + beta_i·H_0, so that d_i = alpha_i − v_i·alpha_(i-1).
    alpha = [0, *nonces.scalars(n)]
    beta = list(accumulate(v, lambda product, v_i: product * v_i % ORDER, initial=1))
    D = [add(times_g(alpha[i]), times(beta[i], generator(0))) for i in range(1, n + 1)]
    d = [alpha[i + 1] - v[i] * alpha[i] for i in range(n)]
    q = _weights("shuffle q", n, statement, (*C, *D))
    bq = [b_i * q_i for b_i, q_i in zip(b, q, strict=True)]

    x = (sum(r), alpha[n], _dot(r, u), _dot(rho, v), _dot(d, q))
    T = (
        times_g(w[0]),
        times_g(w[1]),
        add(times_g(w[2]), *map(times, b, H)),
        add(times_g(-w[3]), *map(times, b, (card.a for card in shuffled))),
        add(times(-w[3], key), *map(times, b, (card.b for card in shuffled))),
        add(times_g(w[4] + _dot(bq, alpha[:n])), times(_dot(bq, beta[:n]), generator(0))),
    )
    c = _challenge(statement, (*C, *D, *T))
    responses = (nonce + c * secret for nonce, secret in zip((*w, *b), (*x, *v), strict=True))
    return encode_points((*C, *D)) + encode_scalars((c, *responses))


def check_shuffle(
    context: bytes, key: Point, deck: Sequence[Ciphertext], data: bytes, proof: bytes
) -> tuple[Ciphertext, ...]:
    """The shuffled deck, if the proof holds."""
    n = len(deck)
    shuffled = decode_cards(data, n)
    points = decode_points(proof[: 2 * n * POINT_BYTES], 2 * n)
    c, s1, s2, s3, s4, s5, *z = decode_scalars(proof[2 * n * POINT_BYTES :], 6 + n)
    C, D = points[:n], [generator(0), *points[n:]]
    H = [generator(i) for i in range(1, n + 1)]
    statement = _statement(context, key, deck, data)
    u, q = _weights("shuffle u", n, statement, C), _weights("shuffle q", n, statement, points)
    (A, B), (new_A, new_B) = zip(*deck, strict=True), zip(*shuffled, strict=True)

    # In T6 each D_i stands in two links, and is multiplied once for both.
    zq = [z_i * q_i for z_i, q_i in zip(z, q, strict=True)]
    chain = [after - c * before for after, before in zip((*zq, 0), (0, *q), strict=True)]
    T = (
        combine((s1, -c, c), (G, add(*C), add(*H))),
        combine((s2, -c, c * prod(u)), (G, D[n], D[0])),
        combine((s3, -c, *z), (G, combine(u, C), *H)),
        combine((-s4, -c, *z), (G, combine(u, A), *new_A)),
        combine((-s4, -c, *z), (key, combine(u, B), *new_B)),
        combine((s5, *chain), (G, *D)),
    )
    if c != _challenge(statement, (*points, *T)):
        raise Invalid("the shuffle proof does not hold")
    return shuffled


def _statement(context: bytes, key: Point, deck: Sequence[Ciphertext], shuffled: bytes) -> bytes:
    return digest("shuffle", context, encode_points([key]), encode_cards(deck), shuffled)


def _weights(purpose: str, n: int, statement: bytes, points: Iterable[Point]) -> list[int]:
    committed = digest(purpose, statement, encode_points(points))
    return [challenge("shuffle weight", committed, j) for j in range(1, n + 1)]


def _challenge(statement: bytes, points: Iterable[Point]) -> int:
    return challenge("shuffle challenge", statement, encode_points(points))


def _dot(left: Sequence[int], right: Sequence[int]) -> int:
    return sum(x * y for x, y in zip(left, right, strict=True))
