"""Barnett-Smart cards: a card is a point M, and face down it is (A, B) = (r·G, M + r·Y).

Y is the sum of the peers' keys Y_j = x_j·G. Dealing strips every share x_j·A but the holder's, which leaves
the card encrypted under the holder's key alone.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from crypto import proofs
from crypto.group import G, Point, add, decode_points, encode_points, negate, times, times_g
from crypto.hashing import Seed, hash_to_point


class Ciphertext(NamedTuple):
    a: Point
    b: Point


@cache
def card_point(deck: str, card: int) -> Point:
    return hash_to_point("card", deck.encode(), card)


def face_down(card: Point, joint_key: Point) -> Ciphertext:
    """With r = 1, so that everyone can see what goes into a shuffle."""
    return Ciphertext(G, add(card, joint_key))


def strip(card: Ciphertext, shares: Iterable[Point]) -> Ciphertext:
    return Ciphertext(card.a, add(card.b, *map(negate, shares)))


def decrypt(card: Ciphertext, secret: int) -> Point:
    return strip(card, [times(secret, card.a)]).b


def encode_cards(cards: Iterable[Ciphertext]) -> bytes:
    return encode_points(point for card in cards for point in card)


def decode_cards(data: bytes, how_many: int) -> tuple[Ciphertext, ...]:
    points = decode_points(data, 2 * how_many)
    return tuple(map(Ciphertext, points[::2], points[1::2]))


class CardKey:
    """One peer's part of the joint key, and all that it proves with it."""

    def __init__(self, seed: Seed) -> None:
        self._seed = seed
        self.secret = seed.stream("card key").scalar()
        self.public = times_g(self.secret)

    def publish(self, context: bytes) -> tuple[bytes, bytes]:
        """The key, with a proof of knowing its secret. Without one, the last peer could cancel the others."""
        proof = proofs.prove("key", context, [[(G, self.public)]], 0, self.secret, self._seed)
        return encode_points([self.public]), proof

    def share(self, context: bytes, cards: Sequence[Ciphertext]) -> tuple[bytes, bytes]:
        """This peer's decryption shares of the cards, and one proof for all of them."""
        shares = [times(self.secret, card.a) for card in cards]
        branch = _share_branch(self.public, cards, shares)
        return encode_points(shares), proofs.prove("share", context, [branch], 0, self.secret, self._seed)

    def claim(self, context: bytes, held: Sequence[Ciphertext], faces: Sequence[Point]) -> bytes:
        """Prove that one of the held cards shows one of the faces, and nothing more. One must."""
        shown = [decrypt(card, self.secret) for card in held]
        true = [mine == face for mine in shown for face in faces].index(True)
        branches = _claim_branches(self.public, held, faces)
        return proofs.prove("claim", context, branches, true, self.secret, self._seed)


def check_key(context: bytes, data: bytes, proof: bytes) -> Point:
    [key] = decode_points(data, 1)
    proofs.verify("key", context, [[(G, key)]], proof)
    return key


def check_shares(
    context: bytes, key: Point, cards: Sequence[Ciphertext], data: bytes, proof: bytes
) -> list[Point]:
    shares = decode_points(data, len(cards))
    proofs.verify("share", context, [_share_branch(key, cards, shares)], proof)
    return shares


def check_claim(
    context: bytes, key: Point, held: Sequence[Ciphertext], faces: Sequence[Point], proof: bytes
) -> None:
    proofs.verify("claim", context, _claim_branches(key, held, faces), proof)


def _share_branch(key: Point, cards: Sequence[Ciphertext], shares: Sequence[Point]) -> proofs.Branch:
    return [(G, key), *((card.a, share) for card, share in zip(cards, shares, strict=True))]


def _claim_branches(key: Point, held: Sequence[Ciphertext], faces: Sequence[Point]) -> list[proofs.Branch]:
    # A held card shows M exactly if B − M = x·A.
    return [[(G, key), (card.a, add(card.b, negate(face)))] for card in held for face in faces]
