"""Dishonest peers. Each is stopped and named, by every honest machine and by `verify` from its record."""

from unittest.mock import patch

import pytest
from msgspec.structs import replace

from crypto import proofs, shuffle
from crypto.cards import Ciphertext, check_shares, face_down
from crypto.group import (
    INFINITY,
    ORDER,
    G,
    add,
    combine,
    encode_points,
    encode_scalars,
    negate,
    times,
    times_g,
)
from p2p import wire
from p2p.core.messages import Steps
from p2p.core.statements import Entry
from p2p.core.tasks.deck import DealCards, ShareBody, ShuffleBody, ShuffleDecks
from p2p.core.tasks.dice import KeyBody, PublishKeys, RollBody, RollDice
from p2p.core.tasks.moves import FarewellBody, MakeMoves, MoveBody
from p2p.core.tasks.task import Foul
from p2p.updates import Verdict
from rules.brothers.state import WINDOWS, BreakOut, Phase, Remove, Reveal, Shift, Stay
from rules.play import Draft
from tests.p2p.core.larder import Discard, GoHome, Keep
from tests.p2p.core.lies import arranged, body_of, pretended, unproved
from tests.p2p.core.machines import respell
from tests.p2p.core.party import Party, at


def scene(kind, **charter):
    """Three machines, of which the last has seen the others' entries and has yet to sign its own."""
    party = Party(3, **charter)
    return party, party.hold(2, at(kind))


def with_decks(body, change):
    return ShuffleBody(tuple(map(change, body.decks)))


def stacked(cheat):
    position = cheat.position
    piles = iter(position.work.piles)
    key = position.cards.joint_key
    return arranged(cheat, tamper=lambda _: [face_down(position.point(c), key) for c in next(piles).cards])


def with_known_generators(cheat):
    with patch.object(shuffle, "generator", lambda index: times_g(index + 1)):
        return arranged(cheat)


def from_another_table(cheat):
    return Party(3, seed=1).hold(2, at(type(cheat.best.task))).honest_body()


SHUFFLES = {
    "stacked": stacked,
    "a card doubled by the order": lambda cheat: arranged(cheat, order=lambda n: [0, *range(n - 1)]),
    "a card doubled afterwards": lambda cheat: arranged(cheat, tamper=lambda deck: [next(deck)] * 4),
    "a card marked": lambda cheat: arranged(
        cheat, tamper=lambda deck: [Ciphertext(a, add(b, G)) for a, b in deck]
    ),
    "a card at infinity": lambda cheat: arranged(
        cheat, tamper=lambda deck: [Ciphertext(INFINITY, b) for _, b in deck]
    ),
    "generators with a known logarithm": with_known_generators,
    "no proof": lambda cheat: with_decks(cheat.honest_body(), lambda one: replace(one, proof=b"")),
    "a card short": lambda cheat: with_decks(
        cheat.honest_body(), lambda one: replace(one, deck=one.deck[66:])
    ),
    "a card more": lambda cheat: with_decks(
        cheat.honest_body(), lambda one: replace(one, deck=one.deck + one.deck[:66])
    ),
    "a deck short": lambda cheat: ShuffleBody(cheat.honest_body().decks[:1]),
    "the decks exchanged": lambda cheat: ShuffleBody(cheat.honest_body().decks[::-1]),
    "another player's": lambda cheat: body_of(cheat.best.step[0], ShuffleBody),
    "another table's": from_another_table,
}


@pytest.mark.parametrize("forge", SHUFFLES.values(), ids=SHUFFLES)
def test_a_false_shuffle_is_caught(forge):
    party, cheat = scene(ShuffleDecks)
    party.assert_caught(cheat, forge(cheat), Foul.SHUFFLE)


def test_the_forgers_tools_make_valid_entries_when_they_do_not_lie():
    party, peer = scene(ShuffleDecks)
    party.tell(party[0], 2, peer.entry(arranged(peer)))
    party.hold(2, at(MakeMoves))
    [(slot, card)] = peer.core.view(2).faces.items()
    party.tell(party[0], 2, peer.entry(pretended(peer, Discard(slot, card))))
    party.release().assert_fair()


def key_body(cheat, key, secret):
    proof = proofs.prove("key", cheat.position.context(2), [[(G, key)]], 0, secret, cheat.player.seed)
    return KeyBody(encode_points([key]), proof, bytes(32))


def cancelling_key(cheat):
    others = (key for _, (key, _) in cheat.best.entries.values())
    return key_body(cheat, add(times_g(7), *map(negate, others)), 7)


KEYS = {
    "chosen to cancel the others": cancelling_key,
    "the identity point": lambda cheat: key_body(cheat, INFINITY, 0),
    "a proof of zeros": lambda cheat: replace(cheat.honest_body(), proof=bytes(64)),
    "another player's": lambda cheat: body_of(cheat.best.entries[0][0], KeyBody),
    "another table's": from_another_table,
}


@pytest.mark.parametrize("forge", KEYS.values(), ids=KEYS)
def test_a_false_key_is_caught(forge):
    party, cheat = scene(PublishKeys)
    party.assert_caught(cheat, forge(cheat), Foul.KEY)


def dealt_card(cheat):
    [(slot, _)] = cheat.position.game.waiting(cheat.position.state).slots
    return cheat.position.cards.slots[slot].cipher


def share_body(cheat, share):
    key = cheat.player.card_key
    branch = [(G, key.public), (dealt_card(cheat).a, share)]
    proof = proofs.prove("share", cheat.position.context(2), [branch], 0, key.secret, cheat.player.seed)
    return ShareBody(encode_points([share]), proof)


SHARES = {
    "wrong": lambda cheat: share_body(cheat, times(5, dealt_card(cheat).a)),
    "the identity point": lambda cheat: share_body(cheat, INFINITY),
    "none": lambda cheat: ShareBody(*cheat.player.card_key.share(cheat.position.context(2), [])),
    "one more": lambda cheat: ShareBody(
        *cheat.player.card_key.share(cheat.position.context(2), [dealt_card(cheat)] * 2)
    ),
    "another player's": lambda cheat: body_of(cheat.best.entries[1][0], ShareBody),
    "proved for an earlier step": lambda cheat: ShareBody(
        *cheat.player.card_key.share(cheat.best.parent.position.context(2), [dealt_card(cheat)])
    ),
}


@pytest.mark.parametrize("forge", SHARES.values(), ids=SHARES)
def test_a_false_share_is_caught(forge):
    party, cheat = scene(DealCards)
    party.assert_caught(cheat, forge(cheat), Foul.SHARE)


def test_a_share_that_is_solved_for_after_the_challenge_is_caught():
    party, cheat = scene(DealCards)
    card, key, context = dealt_card(cheat), cheat.player.card_key, cheat.position.context(2)
    nonce, loose = 11, times_g(13)
    statement = proofs._statement("share", context, [[(G, key.public), (card.a, times(key.secret, card.a))]])
    c = proofs._challenge(statement, [times_g(nonce), loose])
    s, inverse = nonce + c * key.secret, pow(c, -1, ORDER)
    body = ShareBody(
        encode_points([combine((s * inverse, -inverse), (card.a, loose))]), encode_scalars([c, s])
    )
    with patch.object(proofs, "_statement", return_value=statement):
        # A challenge that left the share out would be fooled.
        assert check_shares(context, key.public, [card], body.shares, body.proof) != [
            times(key.secret, card.a)
        ]
    party.assert_caught(cheat, body, Foul.SHARE)


def test_a_die_that_does_not_match_its_seal_is_caught():
    party, cheat = scene(RollDice)
    party.assert_caught(cheat, replace(cheat.honest_body(), value=bytes(32)), Foul.DIE)


def test_a_copied_seal_cannot_be_opened():
    party, cheat = scene(PublishKeys)
    seal = body_of(cheat.best.entries[0][0], KeyBody).seal
    party.tell(party[0], 2, cheat.entry(replace(cheat.honest_body(), seal=seal)))
    party.hold(2, at(RollDice))
    assert cheat.position.dice.seals[2] == cheat.position.dice.seals[0]
    party.assert_caught(cheat, body_of(cheat.best.entries[0][0], RollBody), Foul.DIE)


def test_the_last_to_open_cannot_grind_the_roll():
    rolls = set()
    for attempt in range(12):
        party, last = scene(RollDice, draws=0)
        body = wire.encode(replace(last.honest_body(), next_seal=bytes([attempt]) * 32))
        party.tell(last, 0, last.entry(respell(body) if attempt % 2 else body))
        rolls.add((party[0].position.head, party[0].best.progress.dice))
    assert len(rolls) == 12
    assert len({dice for _, dice in rolls}) == 1


def own_card(cheat):
    return next(iter(cheat.core.view(2).faces.items()))


def with_proofs(cheat, change):
    [move] = pretended(cheat, Discard(*own_card(cheat))).moves
    return MoveBody((replace(move, proofs=change(move.proofs)),))


MOVES = {
    "illegal": (lambda cheat: unproved(GoHome()), Foul.MOVE),
    "empty": (lambda cheat: unproved(), Foul.MOVE),
    "two in one": (lambda cheat: unproved(Keep(), Keep()), Foul.MOVE),
    "another game's": (lambda cheat: unproved(Remove(0)), Foul.MALFORMED),
    "for no seat": (lambda cheat: MoveBody(()), Foul.MALFORMED),
    "for two seats": (lambda cheat: MoveBody(unproved(Keep()).moves * 2), Foul.MALFORMED),
    "another step's body": (lambda cheat: FarewellBody(), Foul.MALFORMED),
    "no msgpack": (lambda cheat: b"\xc1", Foul.MALFORMED),
    "a proof short": (lambda cheat: with_proofs(cheat, lambda proofs: ()), Foul.CLAIM),
    "a proof more": (lambda cheat: with_proofs(cheat, lambda proofs: proofs * 2), Foul.CLAIM),
    "a proof of zeros": (lambda cheat: with_proofs(cheat, lambda proofs: (bytes(64),)), Foul.CLAIM),
}


@pytest.mark.parametrize(("forge", "foul"), MOVES.values(), ids=MOVES)
def test_a_false_move_is_caught(forge, foul):
    party, cheat = scene(MakeMoves)
    party.assert_caught(cheat, forge(cheat), foul)


def test_a_move_out_of_turn_is_caught():
    party = Party(3)
    party.hold(0, at(MakeMoves))
    party.assert_caught(party[2], unproved(Keep()), Foul.OUT_OF_TURN)


def test_an_entry_with_another_steps_number_is_caught():
    party, cheat = scene(RollDice)
    position = cheat.position
    entry = Entry(position.table, 2, position.step + 2, position.head, wire.encode(cheat.honest_body()))
    party.tell(cheat, 0, cheat.sign(entry))
    party.wait().assert_names(cheat, Foul.OUT_OF_TURN)


def brothers_with_an_empty_window(owner):
    """All play to empty that seat's window and no other. The last machine has yet to answer."""
    party = Party(3, game="brothers", bars=9)
    party.hold(0, at(RollDice))
    [window] = party[owner].core.view(owner).faces.values()

    def choose(view):
        draft = Draft(party[0].position.game, view)
        while not draft.complete:
            source = window if draft.view.state.bars[window] else draft.view.state.barred[0]
            target = next(other for other in WINDOWS if other not in (window, source))
            draft = draft.push(Shift(source, target) if draft.move else Remove(source))
        return draft.move

    for machine in party.machines:
        machine.choose, machine.core.holds = choose, None
    cheat = party.hold(2, lambda node: node.position.state.phase is Phase.ANSWER)
    assert cheat.position.state.empty == {window}
    return party, cheat, window


def test_a_hidden_win_is_caught():
    party, cheat, _ = brothers_with_an_empty_window(owner=2)
    party.assert_caught(cheat, pretended(cheat, Stay()), Foul.CLAIM)


def test_a_false_reveal_is_caught():
    party, cheat, window = brothers_with_an_empty_window(owner=0)
    party.assert_caught(cheat, pretended(cheat, Reveal((window,))), Foul.CLAIM)


def test_the_true_holders_proof_of_a_reveal_cannot_be_borrowed():
    party, cheat, _ = brothers_with_an_empty_window(owner=0)
    party.assert_caught(cheat, body_of(cheat.best.entries[0][0], MoveBody), Foul.CLAIM)


def test_breaking_out_with_too_many_bars_is_caught():
    party, cheat = scene(MakeMoves, game="brothers", bars=50)
    party.assert_caught(cheat, unproved(BreakOut((own_card(cheat)[1],))), Foul.MOVE)


def test_different_moves_to_different_peers_are_caught_even_after_both_played_on():
    party, cheat = scene(MakeMoves)
    head = cheat.position.head
    party.tell(cheat, 0, cheat.entry(unproved(Keep())))
    party.tell(cheat, 1, cheat.entry(pretended(cheat, Discard(*own_card(cheat)))))
    party.split((0,), (1,))
    party.run()
    assert len({head, party[0].position.head, party[1].position.head}) == 3
    party.split((0, 1))
    party.wait().assert_names(cheat, Foul.TWO_ENTRIES)


@pytest.mark.parametrize("kind", [PublishKeys, ShuffleDecks, RollDice, DealCards])
def test_two_spellings_of_one_entry_are_two_entries(kind):
    party, cheat = scene(kind)
    body = wire.encode(cheat.honest_body())
    party.tell(cheat, 0, cheat.entry(body), cheat.entry(respell(body)))
    party.split((0, 1))
    party.wait().assert_names(cheat, Foul.TWO_ENTRIES)


def test_a_loser_who_offers_a_fork_after_the_end_is_named_and_the_places_stand(protocol):
    party, cheat = scene(MakeMoves)
    fork = (cheat.entry(respell(wire.encode(unproved(Keep())))),)
    places = party.release().assert_fair().frames[-1].state.places
    party.tell(cheat, 0, Steps(cheat.position.head, (fork,)))
    party.wait()
    if protocol == 1:
        party.assert_names(cheat, Foul.TWO_ENTRIES)
    else:  # It had signed off before the end.
        party.assert_removes(cheat, Foul.TWO_ENTRIES)
    assert {machine.core.shown.last.position.state.places for machine in party.present} == {places}


def test_a_cheat_is_still_named_after_a_crash():
    party, cheat = scene(RollDice)
    party.assert_caught(cheat, replace(cheat.honest_body(), value=bytes(32)), Foul.DIE)
    party[1].save()
    party[1].start(party.now)
    assert party[1].verdict is Verdict.CHEATED
    party.assert_names(cheat, Foul.DIE)
