"""Components and set-up."""

from collections import Counter

import pytest

from rules.colditz import GAME
from rules.colditz.actions import EndTurn, Post, RollDice
from rules.colditz.cards import CARDS, Deck, Effect
from rules.colditz.castle import APPEL, INNER_POSTS, OUTER_POSTS
from rules.colditz.gear import Gear
from rules.colditz.refusals import Refused
from rules.colditz.state import Off, Phase
from rules.colditz.walking import pow_routes
from rules.colditz.words import Label, Nation
from rules.game import Roll
from rules.phrases import Refusal, word
from tests.rules.colditz.scenario import EO, SO, Table


def test_the_box_holds_its_cards_and_equipment(version):
    assert Counter(card.deck for card in CARDS) == {
        Deck.OPPORTUNITY: 47,
        Deck.SECURITY: 16,
        Deck.DO_OR_DIE: 5,
    }
    assert {card.effect for card in CARDS} == set(Effect)
    assert all(word(card.text) for card in CARDS)
    assert Table().state.supply == {1: Gear(7, 14, 4, 2), 2: Gear(7, 6, 7, 7)}[version]


def test_the_round_marker_starts_at_fifty_or_where_the_players_agree():
    assert (Table().state.round, Table(rounds="40").state.round) == (50, 40)


def test_officers_take_nations_clockwise_from_the_security_officer():
    table = Table(roles=["escape", None, "security", None])
    roles = [GAME.role(table.state, seat) for seat in range(4)]
    assert roles == [Nation.BRITISH, Nation.DUTCH, Label.SECURITY, Nation.AMERICAN]


@pytest.mark.parametrize("version", [2], indirect=True)
def test_a_seat_gets_the_nation_that_it_chose_and_the_others_take_what_is_left():
    table = Table(roles=[None, "escape", "american", None, "polish"])
    assert table.waiting == Roll((range(2),), lot=True)
    table.dice(0)
    roles = [GAME.role(table.state, seat) for seat in range(5)]
    assert roles == [Label.SECURITY, Nation.BRITISH, Nation.AMERICAN, Nation.DUTCH, Nation.POLISH]
    with pytest.raises(Refusal, match="Only one seat can be the Dutch Escape Officer"):
        Table(roles=["dutch", None, "dutch"])


@pytest.mark.parametrize("version", [1], indirect=True)
def test_version_1_has_no_nations_to_choose_and_no_short_game():
    with pytest.raises(Refusal, match="no role"):
        Table(roles=["dutch", None])
    with pytest.raises(Refusal, match="no option"):
        Table(scenario="short")


def test_the_security_officer_is_drawn_by_lot_among_those_who_did_not_choose():
    table = Table(roles=[None, "escape", None])
    assert table.waiting == Roll((range(2),), lot=True)
    assert GAME.role(table.state, 0) is None
    table.dice(1)
    assert table.state.security == 2


@pytest.mark.parametrize(
    ("role", "reason"), [("security", Refused.TWO_SECURITY), ("escape", Refused.NO_SECURITY)]
)
def test_impossible_roles_are_refused(role, reason):
    with pytest.raises(Refusal) as refusal:
        Table(roles=[role, role])
    assert refusal.value.reason.code is reason


@pytest.mark.parametrize(("seats", "each"), [(2, 8), (3, 7), (4, 6), (5, 5), (6, 4)])
def test_pows_start_on_the_appel_interleaved_and_none_boxed_in(seats, each):
    state = Table(seats).state
    assert Counter(state.owners) == dict.fromkeys(range(1, seats), each)
    assert set(state.pows) <= APPEL
    in_line = [seat for _, seat in sorted(zip(state.pows, state.owners, strict=True))]
    assert in_line == list(range(1, seats)) * each
    for pow in range(len(state.pows)):
        assert any(route.end not in APPEL for route in pow_routes(state, pow, 6))


def test_everyone_starts_with_a_card_and_every_escape_officer_with_a_kit():
    table = Table(4)
    held = [[CARDS[table.faces[slot]].deck for slot in GAME.hand(table.state, seat)] for seat in range(4)]
    assert held == [[Deck.SECURITY], *[[Deck.OPPORTUNITY]] * 3]
    assert [player.kit for player in table.state.players] == [False, True, True, True]


def test_one_inner_guard_for_each_officer_and_two_to_seven_outer_ones_are_posted():
    table = Table(3)
    assert table.decider == SO
    table.refuses(RollDice(), Refused.POST_FIRST)
    table.refuses(Post(min(APPEL)), Refused.NOT_A_POST)
    table.do(Post(INNER_POSTS[0]))
    table.refuses(Post(INNER_POSTS[0]), Refused.OCCUPIED)
    table.refuses(EndTurn(), Refused.INNER_POSTS)
    table.do(Post(INNER_POSTS[1]), Post(OUTER_POSTS[0]))
    table.refuses(Post(INNER_POSTS[2]), Refused.INNER_POSTS)
    table.refuses(EndTurn(), Refused.OUTER_POSTS)
    table.do(*map(Post, OUTER_POSTS[1:7]))
    assert table.choices == [EndTurn()]
    table.do(EndTurn())
    assert table.state.guards.count(Off.BARRACKS) == 16 - 2 - 7
    assert (table.state.phase, table.decider) == (Phase.TURN, EO)
