"""The steps that shuffle and deal."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from crypto.cards import Ciphertext, check_shares, face_down, strip
from crypto.errors import Invalid
from crypto.group import Point
from crypto.shuffle import check_shuffle, shuffle
from p2p.core.position import Blinding, Hidden, Position, Shuffling
from p2p.core.secrets import PeerSecrets
from p2p.core.tasks.task import Foul, Progress, Task
from p2p.core.view import Checked
from p2p.wire import Plain, Tagged
from rules.game import Deal, Move, Pile, Seat

Decks: TypeAlias = tuple[tuple[Ciphertext, ...], ...]


class Shuffled(Plain, frozen=True):
    deck: bytes
    proof: bytes


class ShuffleBody(Tagged, frozen=True, tag="shuffle"):
    decks: tuple[Shuffled, ...]


class ShareBody(Tagged, frozen=True, tag="share"):
    shares: bytes
    proof: bytes


def unshuffled(position: Position, piles: tuple[Pile, ...], *, rebuild: bool) -> Shuffling:
    key = position.cards.joint_key
    decks = tuple(tuple(face_down(position.point(card), key) for card in pile.cards) for pile in piles)
    return Shuffling(piles, decks, rebuild)


def lay_down(position: Position, piles: Sequence[Pile], decks: Sequence[Sequence[Ciphertext]]) -> Position:
    """Put finished decks into their piles' slots."""
    slots = dict(position.cards.slots)
    for pile, deck in zip(piles, decks, strict=True):
        name = position.game.cards[pile.cards[0]].deck
        slots.update(zip(pile.slots, (Hidden(name, cipher) for cipher in deck), strict=True))
    down = position.cards.down.union(*(pile.cards for pile in piles))
    return replace(position, cards=replace(position.cards, slots=slots, down=down), work=None)


class ShuffleDecks(Task[ShuffleBody, Decks]):
    """One peer's turn at all the decks."""

    body = ShuffleBody
    unproved = Foul.SHUFFLE

    def __init__(self, position: Position, work: Shuffling) -> None:
        super().__init__(position)
        self._work = work
        self._key = position.cards.joint_key

    @property
    def owing(self) -> tuple[int, ...]:
        return (self.position.active[self._work.done],)

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> ShuffleBody:
        return ShuffleBody(
            tuple(
                Shuffled(*shuffle(self.position.context(player.peer, part), self._key, deck, player.seed))
                for part, deck in enumerate(self._work.decks)
            )
        )

    def check(self, author: int, body: ShuffleBody) -> Decks:
        if len(body.decks) != len(self._work.decks):
            raise Invalid(f"{len(body.decks)} decks where {len(self._work.decks)} belong")
        return tuple(
            check_shuffle(self.position.context(author, part), self._key, old, new.deck, new.proof)
            for part, (old, new) in enumerate(zip(self._work.decks, body.decks, strict=True))
        )

    def finish(self, values: Mapping[int, Decks]) -> Progress:
        position, [decks] = self.position, values.values()
        work = replace(self._work, decks=decks, done=self._work.done + 1)
        if work.done < len(position.active):
            return Progress(replace(position, work=work), Checked.SHUFFLE)
        if work.rebuild:
            return Progress(replace(position, work=Blinding(work.piles, decks)), Checked.SHUFFLE)
        position = lay_down(position, work.piles, decks)
        return Progress.of(position, Checked.SHUFFLE, position.game.dealt(position.state))


class Unlock(Task[ShareBody, Mapping[int, Point]]):
    """A step in which each peer publishes its decryption shares of some of a list of cards."""

    body = ShareBody
    unproved = Foul.SHARE

    def __init__(self, position: Position, cards: Sequence[tuple[Ciphertext, frozenset[int]]]) -> None:
        """Each card comes with the peers that must give a share of it."""
        super().__init__(position)
        self._cards = cards

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> ShareBody:
        cards = list(self._due(player.peer).values())
        return ShareBody(*player.card_key.share(self.position.context(player.peer), cards))

    def check(self, author: int, body: ShareBody) -> Mapping[int, Point]:
        due, key = self._due(author), self.position.cards.keys[author]
        shares = check_shares(self.position.context(author), key, list(due.values()), body.shares, body.proof)
        return dict(zip(due, shares, strict=True))

    def stripped(self, values: Mapping[int, Mapping[int, Point]]) -> list[Ciphertext]:
        return [
            strip(card, (values[peer][index] for peer in peers))
            for index, (card, peers) in enumerate(self._cards)
        ]

    def _due(self, peer: int) -> dict[int, Ciphertext]:
        return {index: card for index, (card, peers) in enumerate(self._cards) if peer in peers}


class DealCards(Unlock):
    """All but a card's new holder strip their keys from it. The holder's entry may be empty."""

    def __init__(self, position: Position, deal: Deal) -> None:
        everyone, slots = frozenset(position.active), position.cards.slots
        super().__init__(
            position, [(slots[s].cipher, everyone - {position.hosts[seat]}) for s, seat in deal.slots]
        )
        self._deal = deal

    def finish(self, values: Mapping[int, Mapping[int, Point]]) -> Progress:
        position = self.position
        slots = dict(position.cards.slots)
        for (slot, seat), cipher in zip(self._deal.slots, self.stripped(values), strict=True):
            slots[slot] = Hidden(slots[slot].deck, cipher, seat, position.hosts[seat])
        position = replace(position, cards=replace(position.cards, slots=slots))
        return Progress.of(position, Checked.DEAL, position.game.dealt(position.state))
