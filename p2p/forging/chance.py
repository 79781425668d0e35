"""A die and a deck that are made to order, as well as a cheat could make them."""

from collections.abc import Sequence
from itertools import count
from secrets import token_bytes

from msgspec.structs import replace

from crypto import dice, shuffle
from crypto.cards import Ciphertext, encode_cards
from crypto.group import add, times, times_g
from crypto.hashing import Seed, digest
from p2p import wire
from p2p.core.log import Node
from p2p.core.position import Position, Shuffling
from p2p.core.tasks.deck import ShuffleBody, Shuffled, unshuffled
from p2p.core.tasks.dice import RollBody
from p2p.core.view import Checked
from p2p.forging.lies import Lie, entry_of, steps_of
from rules.game import Card, Shuffle

__all__ = ["first_shuffle", "last_roll", "loaded_die", "stacked_deck"]


def last_roll(nodes: Sequence[Node], peer: int) -> tuple[Node, Node] | None:
    rolls = steps_of(nodes[::-1], peer, Checked.ROLL)
    return next(((before, node) for before, node in rolls if node.progress.dice), None)


def loaded_die(before: Node, node: Node, peer: int, face: int) -> Lie:
    """Having seen the others' values, try values of one's own until the first die shows the face."""
    position, faces = before.position, [faces for faces, _ in node.progress.dice]
    bodies = {author: wire.decode(entry_of(node, author).body, RollBody) for author in node.authors}

    def shows(value: bytes) -> int:
        values = [value if author == peer else body.value for author, body in bodies.items()]
        return dice.roll(position.table, position.rolls, values, faces)[0]

    value = next(value for tries in count() if shows(value := digest("loaded die", tries)) == face)
    return Lie(node, replace(bodies[peer], value=value))


def first_shuffle(nodes: Sequence[Node], peer: int) -> tuple[Node, Node, Shuffling] | None:
    """With the decks as that machine was handed them. A rebuild does not count."""
    for before, node in steps_of(nodes, peer, Checked.SHUFFLE):
        position = before.position
        work, waiting = position.work, position.game.waiting(position.state)
        if work is None and position.retelling is None and isinstance(waiting, Shuffle):
            work = unshuffled(position, waiting.piles, rebuild=False)
        if isinstance(work, Shuffling) and not work.rebuild:
            return before, node, work
    return None


def stacked_deck(before: Node, node: Node, work: Shuffling, peer: int, card: Card) -> Lie:
    """A machine that shuffles alone need only pick the order. Any other must flood the deck with the card."""
    position, seed = before.position, Seed(token_bytes(32))
    decks = list(wire.decode(entry_of(node, peer).body, ShuffleBody).decks)
    part = next(part for part, pile in enumerate(work.piles) if card in pile.cards)
    context, deck = position.context(peer, part), work.decks[part]
    if len(position.active) == 1:
        order = sorted(range(len(deck)), key=lambda index: work.piles[part].cards[index] != card)
        decks[part] = Shuffled(*shuffle.shuffle(context, position.cards.joint_key, deck, seed, order))
    else:
        decks[part] = _flooded(position, context, deck, card, seed)
    return Lie(node, ShuffleBody(tuple(decks)))


def _flooded(
    position: Position, context: bytes, deck: Sequence[Ciphertext], card: Card, seed: Seed
) -> Shuffled:
    """Each copy is locked afresh, so that no two look alike, and the real prover is run on them."""
    key, locks = position.cards.joint_key, seed.stream("flood").scalars(len(deck))
    copies = [Ciphertext(times_g(lock), add(position.point(card), times(lock, key))) for lock in locks]
    return Shuffled(
        encode_cards(copies), shuffle.prove(context, key, deck, copies, range(len(deck)), locks, seed)
    )
