"""Comparing face-down cards without seeing them, which is how a deck is rebuilt around the hands.

Each peer multiplies every card by a fresh secret z_j. The sums decrypt to tags z·M, with z = Σz_j, which are
equal exactly when the cards are, and otherwise say nothing.
"""

from collections.abc import Sequence

from crypto import proofs
from crypto.cards import Ciphertext, decode_cards, encode_cards
from crypto.group import add, times
from crypto.hashing import Seed


def blind(context: bytes, cards: Sequence[Ciphertext], seed: Seed) -> tuple[bytes, bytes]:
    """The blinded cards, and a proof of knowing z_j. Without it the last peer could make z = 1."""
    z = seed.stream("blinding", context).scalar()
    blinded = [Ciphertext(times(z, card.a), times(z, card.b)) for card in cards]
    return encode_cards(blinded), proofs.prove("blind", context, [_branch(cards, blinded)], 0, z, seed)


def check_blinding(
    context: bytes, cards: Sequence[Ciphertext], data: bytes, proof: bytes
) -> tuple[Ciphertext, ...]:
    blinded = decode_cards(data, len(cards))
    proofs.verify("blind", context, [_branch(cards, blinded)], proof)
    return blinded


def total(blindings: Sequence[Sequence[Ciphertext]]) -> tuple[Ciphertext, ...]:
    """Card by card, the sum of all peers' blindings."""
    return tuple(
        Ciphertext(add(*(part.a for part in parts)), add(*(part.b for part in parts)))
        for parts in zip(*blindings, strict=True)
    )


def _branch(cards: Sequence[Ciphertext], blinded: Sequence[Ciphertext]) -> proofs.Branch:
    return [pair for old, new in zip(cards, blinded, strict=True) for pair in zip(old, new, strict=True)]
