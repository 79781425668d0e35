"""The best forgeries that a cheat can make with the real provers and its own keys."""

from unittest.mock import patch

from crypto import cards, shuffle
from crypto.cards import Ciphertext, encode_cards
from crypto.group import add, times, times_g
from p2p import wire
from p2p.core.tasks.deck import ShuffleBody, Shuffled
from p2p.core.tasks.moves import MoveBody, SeatMove


def unproved(*move):
    return MoveBody((SeatMove(wire.encode(move), ()),))


def pretended(cheat, *move):
    """The move with a proof for each claim, made as if the cheat's card were the one that it names."""
    position, me = cheat.position, cheat.number
    state, proofs = position.state, []
    for action in move:
        outcome = position.game.act(state, me, action)
        for claim in outcome.claims:
            held = [position.cards.slots[slot].cipher for slot in claim.slots]
            faces = [position.point(card) for card in claim.cards]
            context = cheat.best.task._context(me, me, len(proofs))
            with patch.object(cards, "decrypt", return_value=faces[0]):
                proofs.append(cheat.player.card_key.claim(context, held, faces))
        state = outcome.state
    return MoveBody((SeatMove(wire.encode(move), tuple(proofs)),))


def arranged(cheat, order=range, tamper=list):
    """Each deck re-encrypted in `order(size)`, which may be no permutation, tampered with and proved."""
    position = cheat.position
    key, decks = position.cards.joint_key, []
    for part, old in enumerate(cheat.best.task._work.decks):
        pi = list(order(len(old)))
        rho = cheat.player.seed.stream("arranged", part).scalars(len(old))
        new = tamper(
            Ciphertext(add(old[j].a, times_g(r)), add(old[j].b, times(r, key)))
            for j, r in zip(pi, rho, strict=True)
        )
        proof = shuffle.prove(position.context(cheat.number, part), key, old, new, pi, rho, cheat.player.seed)
        decks.append(Shuffled(encode_cards(new), proof))
    return ShuffleBody(tuple(decks))


def body_of(signed, kind):
    return wire.decode(wire.decode(signed.payload, tuple)[-1], kind)
