import pytest

from crypto.cards import CardKey, Ciphertext, card_point, decrypt, encode_cards, face_down
from crypto.errors import Invalid
from crypto.group import POINT_BYTES, SCALAR_BYTES, G, add, encode_points, times, times_g
from crypto.hashing import Seed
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
    assert len(changes) == 17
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
