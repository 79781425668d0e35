"""Shuffle 52 cards, prove it and verify it, from and to the bytes that are sent."""

import os
from statistics import median
from time import perf_counter

from btclib_secp256k1 import keys

from crypto.cards import CardKey, card_point, face_down
from crypto.hashing import Seed, Stream
from crypto.shuffle import check_shuffle, shuffle

CARDS = 52
ROUNDS = 21


def run() -> dict[str, float | int | str]:
    seed = Seed(os.urandom(32))
    key = CardKey(seed).public
    deck = tuple(face_down(card_point("benchmark", card), key) for card in range(CARDS))
    scalars = Stream(os.urandom(32)).scalars(500)
    proving, verifying, multiplying = [], [], []
    for _ in range(ROUNDS):
        start = perf_counter()
        shuffled, proof = shuffle(b"", key, deck, seed)
        proved = perf_counter()
        deck = check_shuffle(b"", key, deck, shuffled, proof)
        verified = perf_counter()
        for scalar in scalars:
            keys.pubkey_tweak_mul(key, scalar, compressed=False)
        multiplying.append((perf_counter() - verified) / len(scalars))
        proving.append(proved - start)
        verifying.append(verified - proved)
    return {
        "cards": CARDS,
        "prove_ms": median(proving) * 1e3,
        "verify_ms": median(verifying) * 1e3,
        "proof_bytes": len(proof),
        "multiply_us": median(multiplying) * 1e6,
        "multiplications": round((median(proving) + median(verifying)) / median(multiplying)),
    }
