from math import prod

import pytest

from crypto.cards import CardKey, Ciphertext, card_point, decrypt, encode_cards, face_down
from crypto.errors import Invalid
from crypto.group import (
    ORDER,
    POINT_BYTES,
    SCALAR_BYTES,
    G,
    add,
    combine,
    encode_points,
    encode_scalars,
    times,
    times_g,
)
from crypto.hashing import Seed, challenge, digest
from crypto.shuffle import check_shuffle, generator, prove, shuffle

SEED = Seed(bytes(32))
KEY = CardKey(SEED)


def fresh(size):
    return [face_down(card_point("test", card), KEY.public) for card in range(size)]


def reencrypted(deck, pi, rho):
    return [
        Ciphertext(add(deck[j].a, times_g(r)), add(deck[j].b, times(r, KEY.public)))
        for j, r in zip(pi, rho, strict=True)
    ]


@pytest.mark.parametrize("size", [1, 2, 6, 52])
def test_an_honest_shuffle_keeps_the_cards_and_changes_every_ciphertext(size):
    deck = fresh(size)
    shuffled = check_shuffle(b"c", KEY.public, deck, *shuffle(b"c", KEY.public, deck, SEED))
    assert sorted(decrypt(card, KEY.secret) for card in shuffled) == sorted(
        card_point("test", n) for n in range(size)
    )
    assert not set(shuffled) & set(deck)


def test_a_shuffle_made_again_is_the_same():
    assert shuffle(b"c", KEY.public, fresh(6), SEED) == shuffle(b"c", KEY.public, fresh(6), Seed(bytes(32)))


@pytest.mark.parametrize(
    ("pi", "tamper"),
    [
        ([0, 0, 2, 3], lambda deck: deck),
        ([1, 0, 3, 2], lambda deck: [deck[1], *deck[1:]]),
        ([1, 0, 3, 2], lambda deck: [face_down(card_point("test", 9), KEY.public), *deck[1:]]),
        ([1, 0, 3, 2], lambda deck: [Ciphertext(add(deck[0].a, G), deck[0].b), *deck[1:]]),
        (
            [1, 0, 3, 2],
            lambda deck: [Ciphertext(deck[0].a, deck[1].b), Ciphertext(deck[1].a, deck[0].b), *deck[2:]],
        ),
    ],
    ids=["no permutation", "duplicated", "replaced", "spoilt", "halves swapped"],
)
def test_a_stacked_deck_cannot_be_proved(pi, tamper):
    deck, rho = fresh(4), [5, 6, 7, 8]
    stacked = tamper(reencrypted(deck, pi, rho))
    with pytest.raises(Invalid):
        check_shuffle(
            b"c",
            KEY.public,
            deck,
            encode_cards(stacked),
            prove(b"c", KEY.public, deck, stacked, pi, rho, SEED),
        )


def test_a_card_re_encrypted_to_infinity_is_refused():
    deck, pi, rho = fresh(2), [0, 1], [-1, 5]
    bare = reencrypted(deck, pi, rho)
    with pytest.raises(Invalid, match="not on the curve"):
        check_shuffle(
            b"c", KEY.public, deck, encode_cards(bare), prove(b"c", KEY.public, deck, bare, pi, rho, SEED)
        )


def test_every_value_of_the_proof_matters():
    deck = fresh(3)
    data, proof = shuffle(b"c", KEY.public, deck, SEED)
    points = 6 * POINT_BYTES
    changes = [(at, encode_points([G])) for at in range(0, points, POINT_BYTES)]
    changes += [(at, bytes(SCALAR_BYTES)) for at in range(points, len(proof), SCALAR_BYTES)]
    assert len(changes) == 15
    for at, value in changes:
        with pytest.raises(Invalid):
            check_shuffle(b"c", KEY.public, deck, data, proof[:at] + value + proof[at + len(value) :])


def test_a_proof_fits_its_own_statement_only():
    deck = fresh(3)
    data, proof = shuffle(b"c", KEY.public, deck, SEED)
    for statement in [
        (b"d", KEY.public, deck),
        (b"c", G, deck),
        (b"c", KEY.public, deck[::-1]),
        (b"c", KEY.public, deck[:2]),
    ]:
        with pytest.raises(Invalid):
            check_shuffle(*statement, data, proof)


def test_generators_and_cards_are_no_small_multiples_of_anything():
    points = [generator(index) for index in range(8)] + [card_point("test", card) for card in range(8)]
    multiples = {times(k, point) for k in range(2, 40) for point in (G, *points)}
    assert len(set(points)) == 16
    assert not multiples.union([G]) & set(points)


def prove_mixture(matrix, bend_link):
    """The proof's equations written out for any 2 × 2 matrix in the place of a permutation's.

    With `bend_link`, that link of the chain is bent so that the chain ends where a permutation's would.
    """
    deck, key, H = fresh(2), KEY.public, [generator(i) for i in range(3)]
    (m00, m01), (m10, m11) = matrix
    scale = pow(m00 * m11 - m01 * m10, -1, ORDER)
    inverse_transposed = [(m11 * scale, -m10 * scale), (-m01 * scale, m00 * scale)]
    rho, r, d, b, w = [3, 4], [5, 6], [7, 8], [9, 10], [11, 12, 13, 14, 15]
    A, B = zip(*deck, strict=True)
    new_A = [combine((*row, k), (*A, G)) for row, k in zip(inverse_transposed, rho, strict=True)]
    new_B = [combine((*row, k), (*B, key)) for row, k in zip(inverse_transposed, rho, strict=True)]
    data = encode_cards(map(Ciphertext, new_A, new_B))
    statement = digest("shuffle", b"c", encode_points([key]), encode_cards(deck), data)

    def weights(purpose, points):
        return [
            challenge("shuffle weight", digest(purpose, statement, encode_points(points)), j) for j in (1, 2)
        ]

    def dot(left, right):
        return left[0] * right[0] + left[1] * right[1]

    C = [combine((r[j], matrix[0][j], matrix[1][j]), (G, H[1], H[2])) for j in range(2)]
    u = weights("shuffle u", C)
    v = [dot(row, u) for row in matrix]
    links = list(v)
    if bend_link is not None:
        links[bend_link] = prod(u) * pow(v[1 - bend_link], -1, ORDER)
    D = [H[0]]
    for i in range(2):
        D.append(combine((d[i], links[i]), (G, D[i])))
    q = weights("shuffle q", C + D[1:])
    T = [
        times_g(w[0]),
        times_g(w[1]),
        combine((w[2], *b), (G, *H[1:])),
        combine((-w[3], *b), (G, *new_A)),
        combine((-w[3], *b), (key, *new_B)),
        combine((w[4], b[0] * q[0], b[1] * q[1]), (G, *D[:2])),
    ]
    c = challenge("shuffle challenge", statement, encode_points(C + D[1:] + T))
    x = [sum(r), d[0] * links[1] + d[1], dot(r, u), dot(rho, v), dot(d, q)]
    responses = [nonce + c * secret for nonce, secret in zip(w + b, x + v, strict=True)]
    return deck, data, encode_points(C + D[1:]) + encode_scalars([c, *responses])


def test_the_equations_written_out_prove_a_swap():
    assert len(check_shuffle(b"c", KEY.public, *prove_mixture([(0, 1), (1, 0)], None))) == 2


@pytest.mark.parametrize("bend_link", [None, 0, 1])
def test_a_blend_of_two_cards_that_only_the_chain_can_catch_is_caught(bend_link):
    with pytest.raises(Invalid):
        check_shuffle(b"c", KEY.public, *prove_mixture([(2, -1), (-1, 2)], bend_link))
