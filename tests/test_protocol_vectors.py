"""docs/protocol-vectors.json must be what the code computes. `CURTAINS_REWRITE=1` writes it anew."""

import json
import os
from pathlib import Path

from msgspec import structs

from bots.bot import Level
from crypto import cards, dice, hashing
from crypto.group import encode_points
from crypto.shuffle import generator, shuffle
from crypto.signing import Identity
from p2p import wire
from p2p.charter import fingerprint
from p2p.core import drops
from p2p.core.statements import Closure, Countersignature, Entry, HeadNotice, TimerWish, sign
from p2p.core.tasks.moves import NotedBody, NotedMove
from p2p.messages import SeatWish
from p2p.rooms.seating import ids_of
from p2p.updates import Person

VECTORS = Path(__file__).parents[1] / "docs" / "protocol-vectors.json"


def compute():
    table, head, seed = b"\x11" * 32, b"\x22" * 32, hashing.Seed(b"\x33" * 32)
    key, identity = cards.CardKey(seed), Identity(b"\x44" * 32)
    context = hashing.frame("context", table, head, 1, 0)
    faces = [cards.card_point("convicts", card) for card in range(3)]
    deck = [cards.face_down(face, key.public) for face in faces]
    shuffled, proof = shuffle(context, key.public, deck, seed)
    held = cards.decode_cards(shuffled, 3)[:1]
    stream, values = hashing.Stream(b"\x55" * 32), [b"\x66" * 32, b"\x77" * 32]
    entry = sign(identity, Entry(table, 1, 7, head, b"\x91\xa8farewell"))
    noted = NotedMove(b"\x91\x91\xa4stay", (), True, Person(b"\x88" * 16, "Kim"))
    statements = {
        "a countersignature": Countersignature(table, 1, head),
        "a notice in round 4, on a head of round 3 and step 7": HeadNotice(table, 1, 4, head, 3, 7),
        "a close at step 7, waiting for peer 0": Closure(table, 1, head, 7, (0,)),
        "a first wish for a timer of 60 seconds": TimerWish(table, 1, 0, 60),
    }
    return {
        "given": {"table id": table, "head": head, "author": 1, "part": 0, "context": context},
        "frame('example', 0x0102, 3)": hashing.frame("example", b"\1\2", 3),
        "digest('example', 0x0102, 3)": hashing.digest("example", b"\1\2", 3),
        "challenge('example', 0x0102, 3), in decimal": str(hashing.challenge("example", b"\1\2", 3)),
        "fingerprint of the table id": fingerprint(table),
        "stream": {"key": b"\x55" * 32, "below(6), ten times": [stream.below(6) for _ in range(10)]},
        "H_0, H_1": [encode_points([generator(index)]) for index in range(2)],
        "cards 0 to 2 of the deck 'convicts'": [encode_points([face]) for face in faces],
        "dice": {
            "counter": 5,
            "values of peers 0 and 1": values,
            "seal of peer 1": dice.seal(table, 1, 5, values[1]),
            "four dice with the faces 0 to 5": dice.roll(table, 5, values, [range(6)] * 4),
        },
        "key, which is also the joint key": dict(zip(("key", "proof"), key.publish(context), strict=True)),
        "shuffle of those cards": {"before": cards.encode_cards(deck), "deck": shuffled, "proof": proof},
        "share of the first shuffled card": dict(
            zip(("shares", "proof"), key.share(context, held), strict=True)
        ),
        "claim that the first shuffled card is one of the three": key.claim(context, held, faces),
        "a farewell at step 7": {
            "identity key": identity.key,
            "payload": entry.payload,
            "signature": entry.signature,
            "next head": hashing.digest("head", head, entry.payload),
        },
        "next head after a vote in round 3, with the stayers 0 and 2 and the leaver 1": drops.head_after(
            drops.Proposal(head, (0, 2), frozenset([1])), 3
        ),
        "protocol 2": {
            "id of the first person at the identity key's machine": ids_of(identity.key, [SeatWish("Kim")])[
                0
            ],
            "id of a bot named 'Kim' there": ids_of(identity.key, [SeatWish("Kim", Level.CASUAL)])[0],
            "body of a timed ['stay'] with no proof, by a new player 'Kim'": wire.encode(NotedBody((noted,))),
            **{name: structs.asdict(sign(identity, statement)) for name, statement in statements.items()},
        },
    }


def test_the_published_vectors_are_what_the_code_computes():
    text = json.dumps(compute(), indent=2, default=bytes.hex) + "\n"
    if os.environ.get("CURTAINS_REWRITE"):
        VECTORS.write_text(text, encoding="utf-8")
    assert text == VECTORS.read_text(encoding="utf-8")
