"""Everything that follows from a log up to one head. It is public, and the same on every machine."""

from collections.abc import Mapping
from typing import Any

import msgspec

from crypto.cards import Ciphertext, card_point
from crypto.group import Point, add
from crypto.hashing import frame
from p2p.charter import Charter
from p2p.core.view import Finding, Person
from rules.game import AnyGame, Card, Over, Pile, Seat, Slot


class Hidden(msgspec.Struct, frozen=True):
    """A face-down card. Once dealt, it is encrypted under the key of its seat's peer alone."""

    deck: str
    cipher: Ciphertext
    seat: Seat | None = None
    peer: int | None = None


class Cards(msgspec.Struct, frozen=True):
    keys: Mapping[int, Point] = {}
    locks: tuple[int, ...] = ()
    """The peers whose keys make the joint key, under which the undealt slots lie."""
    slots: Mapping[Slot, Hidden] = {}
    down: frozenset[Card] = frozenset()
    """The cards in those slots, in no known order."""

    @property
    def joint_key(self) -> Point:
        return add(*(self.keys[peer] for peer in self.locks))


class Dice(msgspec.Struct, frozen=True):
    epoch: bytes
    """The head on which the present peers sealed their first values. Their secrets derive from it."""
    seals: Mapping[int, bytes]


class Shuffling(msgspec.Struct, frozen=True):
    """Decks on their way round the table."""

    piles: tuple[Pile, ...]
    decks: tuple[tuple[Ciphertext, ...], ...]
    rebuild: bool
    done: int = 0


class Blinding(msgspec.Struct, frozen=True):
    """A rebuild's fresh decks, shuffled but still holding copies of the cards in hands."""

    piles: tuple[Pile, ...]
    decks: tuple[tuple[Ciphertext, ...], ...]
    blinded: tuple[Ciphertext, ...] | None = None


class Retelling(msgspec.Struct, frozen=True):
    """Another table's game on its way to this one. Its face-down cards are not laid out yet."""

    left: int
    slots: Mapping[Slot, str] = {}
    """Each one's deck."""
    down: frozenset[Card] = frozenset()


class Position(msgspec.Struct, frozen=True):
    charter: Charter
    game: AnyGame
    table: bytes
    head: bytes
    state: Any
    active: tuple[int, ...]
    """The peers that still owe entries and vote."""
    hosts: tuple[int, ...]
    step: int = 0
    round: int = 0
    """That of the log's last vote."""
    excused: frozenset[int] = frozenset()
    """The peers that signed off or signed a leave notice. They never vote again, so majorities omit them."""
    dropped: tuple[Finding, ...] = ()
    rolls: int = 0
    dice: Dice | None = None
    cards: Cards = Cards()
    work: Shuffling | Blinding | None = None
    uncounted: frozenset[int] = frozenset()
    """From protocol 2: dropped peers that majorities omit, as all who stayed have built on the drop."""
    withdrawals: int = 0
    """How many of the steps were votes that kept everyone."""
    players: Mapping[Seat, Person] = {}
    """Who last took each seat over."""
    retelling: Retelling | None = None

    @property
    def rank(self) -> tuple[int, int]:
        """An honest peer never signs on a head that ranks below one that it has signed on."""
        return self.round, self.step

    @property
    def counted(self) -> frozenset[int]:
        """The peers of which a majority is taken."""
        return frozenset(range(len(self.charter.peers))) - self.excused - self.uncounted

    @property
    def playing(self) -> frozenset[int]:
        """The peers that host a seat without a place."""
        places = self.game.places(self.state)
        return frozenset(host for host, place in zip(self.hosts, places, strict=True) if place is None)

    def resealed(self, dice: Dice) -> "Position":
        """Every stayer has now signed on top of any drop, so no rival vote can win without a foul."""
        if self.charter.protocol == 1:
            return msgspec.structs.replace(self, dice=dice)
        return msgspec.structs.replace(self, dice=dice, uncounted=frozenset(one.peer for one in self.dropped))

    @property
    def over(self) -> bool:
        return isinstance(self.game.waiting(self.state), Over)

    def is_dropped(self, peer: int) -> bool:
        return any(finding.peer == peer for finding in self.dropped)

    def context(self, prover: int, part: int = 0) -> bytes:
        """Ties a proof to this table, this place in the log, its prover and its place in the entry."""
        return frame("context", self.table, self.head, prover, part)

    def point(self, card: Card) -> Point:
        return card_point(self.game.cards[card].deck, card)

    def card(self, point: Point) -> Card:
        return next(card for card in self.cards.down if self.point(card) == point)
