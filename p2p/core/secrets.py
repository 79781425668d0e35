"""The private side of one peer at one table: its keys, and the cards that they open."""

from crypto.cards import CardKey, Ciphertext, decrypt
from crypto.hashing import Seed
from crypto.signing import Identity
from p2p.core.position import Position
from rules.game import Card, Seat, Slot, View

__all__ = ["PeerSecrets"]


class PeerSecrets:
    def __init__(self, peer: int, identity: Identity, seed: bytes) -> None:
        self.peer = peer
        self.identity = identity
        self.seed = Seed(seed)
        self.card_key = CardKey(self.seed)
        self._faces: dict[Ciphertext, Card] = {}

    def die_value(self, epoch: bytes, counter: int) -> bytes:
        """Not derived from the latest head, as a vote moves the head but leaves the seals standing."""
        return self.seed.stream("dice", epoch, counter).block()

    def faces(self, position: Position, seat: Seat) -> dict[Slot, Card]:
        return {
            slot: self._face(position, hidden.cipher)
            for slot, hidden in position.cards.slots.items()
            if hidden.seat == seat and hidden.peer == self.peer
        }

    def view(self, position: Position, seat: Seat) -> View[object]:
        return View(position.state, seat, self.faces(position, seat))

    def _face(self, position: Position, cipher: Ciphertext) -> Card:
        if cipher not in self._faces:
            self._faces[cipher] = position.card(decrypt(cipher, self.card_key.secret))
        return self._faces[cipher]
