import pytest

from crypto import blinding, cards, proofs
from crypto.cards import CardKey, Ciphertext, card_point, face_down
from crypto.errors import Invalid
from crypto.group import G, add, encode_points, encode_scalars, negate, times, times_g
from crypto.hashing import Seed

SEEDS = [Seed(bytes([number]) * 32) for number in range(3)]
KEYS = [CardKey(seed) for seed in SEEDS]
JOINT = add(*(key.public for key in KEYS))
FACES = [card_point("test", card) for card in range(6)]


def hidden(card, r=12345):
    return Ciphertext(times_g(r), add(FACES[card], times(r, JOINT)))


def dealt(card, r=12345):
    """As the first key's holder gets it."""
    shares = [
        cards.check_shares(b"c", key.public, [hidden(card, r)], *key.share(b"c", [hidden(card, r)]))
        for key in KEYS[1:]
    ]
    return cards.strip(hidden(card, r), [share for [share] in shares])


def test_a_dealt_card_opens_with_its_holders_key_only():
    assert cards.decrypt(dealt(4), KEYS[0].secret) == FACES[4]
    others = (KEYS[1].secret, KEYS[2].secret, KEYS[1].secret + KEYS[2].secret, 0)
    assert not {cards.decrypt(dealt(4), secret) for secret in others} & set(FACES)


def test_a_key_proof_fits_its_own_context_only():
    assert cards.check_key(b"mine", *KEYS[0].publish(b"mine")) == KEYS[0].public
    with pytest.raises(Invalid):
        cards.check_key(b"yours", *KEYS[0].publish(b"mine"))


def test_a_key_that_cancels_the_others_cannot_be_proved():
    rogue = add(times_g(7), negate(KEYS[0].public))
    with pytest.raises(Invalid):
        cards.check_key(
            b"c", encode_points([rogue]), proofs.prove("key", b"c", [[(G, rogue)]], 0, 7, SEEDS[1])
        )


def test_one_wrong_share_among_right_ones_is_found():
    deck, key = [hidden(0, 3), hidden(1, 4)], KEYS[1]
    shares = [times(key.secret, deck[0].a), times(key.secret + 1, deck[1].a)]
    branch = [(G, key.public), (deck[0].a, shares[0]), (deck[1].a, shares[1])]
    proof = proofs.prove("share", b"c", [branch], 0, key.secret, SEEDS[1])
    with pytest.raises(Invalid):
        cards.check_shares(b"c", key.public, deck, encode_points(shares), proof)


@pytest.mark.parametrize("hand", [(0, 5), (5, 1), (2, 1)])
def test_a_claim_holds_whichever_branch_is_true(hand):
    held = [dealt(card, 10 + card) for card in hand]
    proof = KEYS[0].claim(b"c", held, FACES[:3])
    cards.check_claim(b"c", KEYS[0].public, held, FACES[:3], proof)
    assert len(proof) == 6 * 64
    with pytest.raises(Invalid):
        cards.check_claim(b"c", KEYS[0].public, held, [FACES[3], FACES[4], FACES[2]], proof)


@pytest.mark.parametrize("pretended", range(3))
def test_a_false_claim_fails_on_every_branch(pretended):
    held, key = [dealt(5)], KEYS[0]
    branches = [[(G, key.public), (held[0].a, add(held[0].b, negate(face)))] for face in FACES[:3]]
    proof = proofs.prove("claim", b"c", branches, pretended, key.secret, SEEDS[0])
    with pytest.raises(Invalid):
        cards.check_claim(b"c", key.public, held, FACES[:3], proof)


@pytest.mark.parametrize(
    ("faces", "proof"), [([], b""), (FACES[:1], encode_scalars([0, 0])), (FACES[:1], b"")]
)
def test_an_empty_claim_or_a_proof_of_zeros_is_refused(faces, proof):
    with pytest.raises(Invalid):
        cards.check_claim(b"c", KEYS[0].public, [dealt(0)], faces, proof)


def test_blinded_tags_match_for_equal_cards_and_show_no_face():
    deck = [hidden(0, 3), hidden(1, 4), hidden(0, 5), face_down(FACES[2], JOINT)]
    parts = [blinding.check_blinding(b"c", deck, *blinding.blind(b"c", deck, seed)) for seed in SEEDS]
    tags = [cards.decrypt(card, sum(key.secret for key in KEYS)) for card in blinding.total(parts)]
    assert [tags.index(tag) for tag in tags] == [0, 1, 0, 3]
    assert not set(tags) & set(FACES)


def test_the_last_peer_cannot_undo_the_others_blinding():
    deck = [hidden(0, 3), hidden(1, 4)]
    honest = blinding.check_blinding(b"c", deck, *blinding.blind(b"c", deck, SEEDS[0]))
    undo = [
        Ciphertext(add(old.a, negate(new.a)), add(old.b, negate(new.b)))
        for old, new in zip(deck, honest, strict=True)
    ]
    branch = [pair for old, new in zip(deck, undo, strict=True) for pair in zip(old, new, strict=True)]
    with pytest.raises(Invalid):
        blinding.check_blinding(
            b"c", deck, cards.encode_cards(undo), proofs.prove("blind", b"c", [branch], 0, 1, SEEDS[1])
        )
