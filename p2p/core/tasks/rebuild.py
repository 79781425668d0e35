"""Rebuilding the decks after a drop, without showing any hand.

The undealt slots lay under the leaver's key too, so they are lost. The rest shuffle fresh copies of all the
face-down cards, strike out those that match a held card, and put the others into the slots that nobody holds.
The slots keep their numbers, so the rules need not know.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from crypto.blinding import blind, check_blinding, total
from crypto.cards import Ciphertext
from crypto.group import Point
from p2p.core.position import Blinding, Hidden, Position
from p2p.core.secrets import PeerSecrets
from p2p.core.statements import Unproven
from p2p.core.tasks.deck import Unlock, lay_down, unshuffled
from p2p.core.tasks.task import Foul, Progress, Task
from p2p.core.view import Checked
from p2p.wire import Tagged
from rules.game import Move, Pile, Seat


class BlindBody(Tagged, frozen=True, tag="blind"):
    cards: bytes
    proof: bytes


def begin_rebuild(position: Position) -> Position:
    """Make a joint key of the remaining peers' keys, and queue the decks that must be shuffled under it."""
    cards, faces = position.cards, position.game.cards
    slots = {
        slot: hidden if hidden.peer in position.active else Hidden(hidden.deck, hidden.cipher)
        for slot, hidden in sorted(cards.slots.items())
    }
    piles = tuple(
        Pile(
            tuple(card for card in sorted(cards.down) if faces[card].deck == deck),
            tuple(slot for slot, hidden in slots.items() if hidden.deck == deck and hidden.peer is None),
        )
        for deck in sorted({hidden.deck for hidden in slots.values() if hidden.peer is None})
    )
    position = replace(position, cards=replace(cards, locks=position.active, slots=slots))
    return replace(position, work=unshuffled(position, piles, rebuild=True) if piles else None)


def _held(position: Position) -> list[tuple[Ciphertext, int]]:
    slots = sorted(position.cards.slots.items())
    return [(hidden.cipher, hidden.peer) for _, hidden in slots if hidden.peer is not None]


class BlindCards(Task[BlindBody, tuple[Ciphertext, ...]]):
    body = BlindBody
    unproved = Foul.BLINDING

    def __init__(self, position: Position, work: Blinding) -> None:
        super().__init__(position)
        self._work = work
        self._cards = [card for card, _ in _held(position)] + [card for deck in work.decks for card in deck]

    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> BlindBody:
        return BlindBody(*blind(self.position.context(player.peer), self._cards, player.seed))

    def check(self, author: int, body: BlindBody) -> tuple[Ciphertext, ...]:
        return check_blinding(self.position.context(author), self._cards, body.cards, body.proof)

    def finish(self, values: Mapping[int, tuple[Ciphertext, ...]]) -> Progress:
        work = replace(self._work, blinded=total(list(values.values())))
        return Progress(replace(self.position, work=work), Checked.BLIND)


class StrikeHeldCards(Unlock):
    """The blinded cards are decrypted to their tags: a held one by its holder, a fresh one by all."""

    def __init__(self, position: Position, work: Blinding, blinded: tuple[Ciphertext, ...]) -> None:
        lockers = [frozenset([peer]) for _, peer in _held(position)]
        self._held = len(lockers)
        lockers += [frozenset(position.active)] * (len(blinded) - self._held)
        super().__init__(position, list(zip(blinded, lockers, strict=True)))
        self._work = work

    def finish(self, values: Mapping[int, Mapping[int, Point]]) -> Progress:
        tags = [card.b for card in self.stripped(values)]
        held, fresh = set(tags[: self._held]), iter(tags[self._held :])
        piles = self._work.piles
        decks = [[card for card in deck if next(fresh) not in held] for deck in self._work.decks]
        if any(len(deck) != len(pile.slots) for deck, pile in zip(decks, piles, strict=True)):
            # It takes every peer's help to make the blinding factors cancel, so no honest one is here.
            raise Unproven("the rebuilt deck has the wrong size")
        return Progress(lay_down(self.position, piles, decks), Checked.STRIKE)
