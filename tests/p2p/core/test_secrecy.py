"""Cards stay hidden until the rules show them, and deals and dice favour nothing."""

import random
from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from crypto.cards import card_point, strip
from crypto.group import INFINITY, G, add, encode_points, encode_scalars, lift, negate, times
from p2p import wire
from p2p.core.messages import Item
from p2p.core.statements import FinalKey, read
from p2p.core.tasks.deck import ShuffleDecks
from p2p.core.tasks.dice import RollDice
from p2p.core.tasks.moves import MakeMoves
from p2p.core.tasks.task import Foul
from p2p.updates import Checked
from p2p.verify import verify
from tests.p2p.core.larder import DECK, Answer, Keep, Phase, Play
from tests.p2p.core.lies import arranged, pretended
from tests.p2p.core.machines import Machine, true_faces
from tests.p2p.core.party import Party, at

# Chi-squared values that fair chance exceeds once in a thousand, by degrees of freedom.
CHI_SQUARED = {5: 20.52, 35: 66.62}


def keeping(view):
    return (Keep(),)


@pytest.fixture(params=["as dealt", "rebuilt"])
def midgame(request):
    """Every seat holds cards, none of which has been shown. The first peer is the honest one."""
    party = Party(4, draws=20)
    for machine in party.machines:
        machine.choose = keeping
    party.hold(0, lambda node: at(RollDice)(node) and node.position.state.draws <= 16)
    assert all(party[0].position.state.hands)
    if request.param == "rebuilt":
        party.drop(3)
        assert party[0].best.progress.checked is Checked.STRIKE
    return party


def transcript(party):
    """All that was sent, and the records that all machines would save now."""
    sent = {wire.encode(message) for _, message in party.sent}
    return b"".join([*sorted(sent), *{machine.record() for machine in party.machines}])


def points_in(data):
    """Whatever reads as a compressed point, at any offset, with both signs."""
    xs = {data[start + 1 : start + 33] for start in range(len(data) - 32) if data[start] in (2, 3)}
    points = set(filter(None, map(lift, xs)))
    return points | set(map(negate, points))


def test_nothing_sent_or_recorded_before_the_end_holds_a_secret(midgame):
    public, position = transcript(midgame), midgame[0].position
    player, dice = midgame[0].player, position.dice
    assert encode_points([player.card_key.public]) in public
    secrets = [
        midgame[0].seed,
        encode_scalars([player.card_key.secret]),
        *(player.die_value(dice.epoch, position.rolls + ahead) for ahead in (0, 1)),
        *(encode_points([position.point(card)])[1:] for card in position.cards.down),
    ]
    assert not any(secret in public for secret in secrets)
    assert verify(midgame[0].record()).table.opened == {}


def test_all_the_other_keys_and_all_that_was_published_open_no_card_but_their_own(midgame):
    position = midgame[0].position
    faces = {position.point(card) for card in position.cards.down}
    published = points_in(transcript(midgame)) | {INFINITY}
    others = [machine.player.card_key.secret for machine in midgame.machines[1:]]
    sums = [sum(some) for size in range(4) for some in combinations(others, size)]

    def opens(cipher, keys):
        """With any sum of those keys, and any published point for the share that is lacking."""
        rests = (strip(cipher, [times(key, cipher.a), face]).b for key in keys for face in faces)
        return not published.isdisjoint(rests)

    honest = midgame[0].player.card_key.secret
    for hidden in position.cards.slots.values():
        assert opens(hidden.cipher, sums) == (hidden.peer not in (0, None))
        assert opens(hidden.cipher, sums + [key + honest for key in sums])


def test_a_seats_view_holds_its_own_cards_and_no_others(midgame):
    position = midgame[0].position
    faces = true_faces(position, midgame)
    for machine in midgame.present:
        seat = machine.number
        assert machine.core.view(seat).faces == {slot: faces[slot] for slot in position.state.hands[seat]}
        assert machine.core.view((seat + 1) % 3).faces == {}


def test_an_answer_looks_the_same_whichever_card_makes_it_true():
    sizes = {}
    for seed in range(12):
        party = Party(2, seed, cards=6)
        party[0].choose, party[1].choose = keeping, lambda view: (Play(*min(view.faces.items())),)
        peer = party.hold(0, lambda node: node.position.state.phase is Phase.ANSWER)
        [card] = peer.core.view(0).faces.values()
        sizes[card] = len(wire.encode(peer.honest_body()))
        party.assert_caught(peer, pretended(peer, Answer(card % 2 == 0)), Foul.CLAIM)
    assert len(sizes) > 4
    assert len(set(sizes.values())) == 1


def test_no_key_is_published_when_a_cheat_ends_the_game():
    party = Party(3)
    party.assert_caught(party.hold(2, at(MakeMoves)), b"", Foul.MALFORMED)
    items = (message.signed for _, message in party.sent if isinstance(message, Item))
    assert not any(isinstance(read(signed), FinalKey) for signed in items)


def test_no_card_is_a_small_multiple_of_another_so_ratios_say_nothing():
    points = [G, *(card_point(deck, card) for deck in ("bread", "cheese") for card in range(2 * DECK))]
    multiples = set()
    for point in points:
        multiple = INFINITY
        for _ in range(60):
            multiple = add(multiple, point)
            multiples.add(multiple[1:33])
    assert len(multiples) == 60 * len(points)


def first_decks(honest_seed, honest):
    """The other peer has the same secrets every time, and does not shuffle at all."""
    party = Party(2, cards=3)
    party.split()
    party.machines[honest] = Machine(party[0].founding, honest, honest_seed)
    party.split((0, 1))
    party[honest].core.holds = at(RollDice)
    lazy = party.hold(1 - honest, at(ShuffleDecks))
    party.tell(party[honest], lazy.number, lazy.entry(arranged(lazy)))
    lazy.core.holds = at(RollDice)
    faces = true_faces(party.wait(1)[honest].position, party)
    return [tuple(faces[slot] % DECK for slot in stock) for stock in party[honest].position.state.stocks]


def chi_squared(counts, outcomes):
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


@pytest.mark.parametrize("honest", [0, 1])
def test_one_honest_peer_makes_every_order_of_a_deck_equally_likely(honest):
    orders = Counter(order for seed in range(60) for order in first_decks(seed, honest))
    assert chi_squared(orders, list(permutations(range(3)))) < CHI_SQUARED[5]


def test_the_shuffle_owes_nothing_to_the_random_module():
    before = random.getstate()
    decks = [first_decks(seed, 0) for seed in range(3)]
    assert random.getstate() == before
    assert decks[0] != decks[1] != decks[2]
    random.random()
    assert first_decks(0, 0) == decks[0]


def test_dice_are_uniform_and_independent_of_the_roll_before():
    party = Party(2, draws=0)
    party[0].choose = party[1].choose = keeping
    party.hold(0, lambda node: node.position.rolls >= 720)
    rolls = [value for node in party[1].best.history() for _, value in node.progress.dice]
    assert len(rolls) == 720
    assert chi_squared(Counter(rolls), range(6)) < CHI_SQUARED[5]
    pairs = Counter(6 * first + second for first, second in list(pairwise(rolls))[::2])
    assert chi_squared(pairs, range(36)) < CHI_SQUARED[35]
