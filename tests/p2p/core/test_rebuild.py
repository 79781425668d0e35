"""The decks after a drop."""

import pytest
from msgspec.structs import replace

from crypto import proofs
from crypto.cards import Ciphertext, decode_cards, encode_cards
from crypto.group import INFINITY, add, negate
from p2p.core.tasks.deck import DealCards, ShuffleDecks
from p2p.core.tasks.dice import PublishKeys, RollDice, SealDice
from p2p.core.tasks.moves import MakeMoves
from p2p.core.tasks.rebuild import BlindBody, BlindCards, StrikeHeldCards
from p2p.core.tasks.task import Foul
from p2p.updates import Checked
from tests.p2p.core.larder import DECK, Discard, Keep
from tests.p2p.core.lies import arranged
from tests.p2p.core.machines import true_faces
from tests.p2p.core.party import Party, at

CARDS = 6


def midgame(peers):
    """At a roll, with a card in every hand and some face up."""
    party = Party(peers, cards=CARDS, draws=peers + 5)

    def discard_a_second_card(view):
        return (Discard(*min(view.faces.items())),) if len(view.faces) > 1 else (Keep(),)

    usual = [machine.choose for machine in party.machines]
    for machine in party.machines:
        machine.choose = discard_a_second_card
    party.hold(0, lambda node: at(RollDice)(node) and node.position.state.draws <= 3)
    for machine, choose in zip(party.machines, usual, strict=True):
        machine.choose = choose
    assert all(party[0].position.state.hands) and any(party[0].position.state.discards)
    return party


def hands(party):
    return {machine.number: machine.core.view(machine.number).faces for machine in party.present}


def assert_exact(party, before):
    """Each deck holds the cards that are neither face up nor in a remaining hand, and hands are unchanged."""
    position, now = party[0].position, hands(party)
    assert now == {peer: before[peer] for peer in now}
    assert position.cards.locks == tuple(now)
    faces, state = true_faces(position, party), position.state
    held = {card for hand in now.values() for card in hand.values()}
    for deck, stock in enumerate(state.stocks):
        whole = set(range(deck * DECK, deck * DECK + CARDS))
        assert sorted(faces[slot] for slot in stock) == sorted(whole - held - set(state.discards[deck]))


def test_a_rebuilt_deck_holds_exactly_the_unseen_cards_also_after_a_second_drop():
    party = midgame(5)
    before, order = hands(party), true_faces(party[0].position, party)
    for gone in (4, 2):
        party.drop(gone)
        assert party[0].best.progress.checked is Checked.STRIKE
        assert_exact(party, before)
        shuffled = true_faces(party[0].position, party)
        assert shuffled != order
        order = shuffled
    table = party.release().assert_fair()
    assert party[0].position.cards.slots.keys() <= table.opened.keys()


@pytest.mark.parametrize("kind", [SealDice, ShuffleDecks, BlindCards, StrikeHeldCards])
def test_a_drop_during_a_rebuild_starts_it_again(kind):
    party = midgame(5)
    before = hands(party)
    party[3].core.holds = at(kind)
    party.drop(4).hold(3, at(kind))
    assert_exact(party.drop(3), before)


@pytest.mark.parametrize("kind", [PublishKeys, ShuffleDecks, RollDice, DealCards, MakeMoves])
def test_a_drop_during_the_set_up_or_a_turn_leaves_whole_decks(kind):
    party = Party(3, cards=CARDS)
    step = party.hold(1, at(kind)).position.step
    party[0].core.holds = at(RollDice, step=step + 1)
    party.drop(1)
    assert_exact(party, hands(party))
    party.release().assert_fair()


def test_a_drop_during_a_reshuffle_loses_no_card():
    party = Party(3, cards=2, draws=12)
    party.hold(2, at(ShuffleDecks, step=6))
    table = party.drop(2).assert_fair()
    position = party[0].position
    face_up = [card for heap in position.state.discards for card in heap]
    assert sorted(face_up + [table.opened[slot] for slot in position.cards.slots]) == [0, 1, DECK, DECK + 1]


def test_nothing_is_rebuilt_once_no_card_remains_to_be_dealt():
    party = Party(4, draws=3)
    party.hold(1, lambda node: at(RollDice)(node) and not node.position.state.draws)
    assert Checked.BLIND not in {frame.checked for frame in party.drop(1).assert_fair().frames}


def blinded_as(cheat, cards, z):
    pairs = zip(cheat.best.task._cards, cards, strict=True)
    branch = [pair for old, new in pairs for pair in zip(old, new, strict=True)]
    proof = proofs.prove("blind", cheat.position.context(cheat.number), [branch], 0, z, cheat.player.seed)
    return BlindBody(encode_cards(cards), proof)


def undoing_the_others_blinding(cheat):
    """The sum would be the cards themselves, and so the tags would be their faces."""
    cards = cheat.best.task._cards
    for _, theirs in cheat.best.entries.values():
        cards = [
            Ciphertext(add(a, negate(c)), add(b, negate(d)))
            for (a, b), (c, d) in zip(cards, theirs, strict=True)
        ]
    return blinded_as(cheat, cards, 1)


def with_two_exchanged(cheat):
    body = cheat.honest_body()
    first, second, *rest = decode_cards(body.cards, len(body.cards) // 66)
    return replace(body, cards=encode_cards([second, first, *rest]))


def with_a_wrong_first_share(cheat):
    """That of its own held card, whose copy would then stay in the deck."""
    body = cheat.honest_body()
    return replace(body, shares=body.shares[33:66] + body.shares[33:])


def by_zero(cheat):
    return blinded_as(cheat, [Ciphertext(INFINITY, INFINITY)] * len(cheat.best.task._cards), 0)


@pytest.mark.parametrize(
    ("kind", "forge", "foul"),
    [
        (ShuffleDecks, lambda cheat: arranged(cheat, order=lambda n: [0, *range(n - 1)]), Foul.SHUFFLE),
        (BlindCards, undoing_the_others_blinding, Foul.BLINDING),
        (BlindCards, with_two_exchanged, Foul.BLINDING),
        (BlindCards, by_zero, Foul.BLINDING),
        (StrikeHeldCards, with_a_wrong_first_share, Foul.SHARE),
    ],
)
def test_a_cheat_in_the_rebuild_is_named(kind, forge, foul):
    party = midgame(4)
    party[2].core.holds = at(kind)
    cheat = party.drop(3).hold(2, at(kind))
    party.assert_caught(cheat, forge(cheat), foul)
