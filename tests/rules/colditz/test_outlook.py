"""The path search and the players' aids agree with the rules that judge a move."""

from random import Random

import pytest

from bots.bot import random_move
from rules.colditz import GAME
from rules.colditz.actions import March, Post, Walk
from rules.colditz.cards import CARDS
from rules.colditz.castle import CASTLE, GUARD_STOPS, OUTER_POSTS, POW_STOPS, TARGETS
from rules.colditz.gear import Gear
from rules.colditz.guards import guard_routes
from rules.colditz.outlook import attempt, guard_reach, odds
from rules.colditz.paths import follow
from rules.colditz.plan import Terrain, Zone
from rules.colditz.refusals import Refused
from rules.colditz.walking import pow_ground, pow_routes
from rules.game import Outcome
from rules.phrases import Refusal
from rules.plain_dealer import PlainDealer
from tests.rules.colditz.conformance import check
from tests.rules.colditz.scenario import EO, ROOM, SO, beside, lane, started, stops, through


def scattered(seed, turn, mp):
    """A crowded board, with markers and equipment."""
    chance, table = Random(seed), started(turn=turn, mp=mp)
    spaces = chance.sample(sorted((POW_STOPS & GUARD_STOPS) - set(CASTLE.spaces(Terrain.TUNNEL))), 24)
    for pow in range(14):
        table.put(spaces.pop(), 1 + pow % 2, pow // 2)
    for space in spaces:
        table.guard(space)
    for way in chance.sample(CASTLE.crossings, 3):
        table.mark(way, chance.choice((1, 2)))
    table.set(gear=Gear(*(chance.randrange(3) for _ in range(4))))
    return table


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("seat", [EO, SO])
def test_every_listed_action_is_legal(seed, seat):
    table = scattered(seed, seat, 9)
    choices = table.choices
    assert len(set(choices)) == len(choices) > 100
    for action in choices:
        assert GAME.act(table.state, seat, action).state != table.state


@pytest.mark.parametrize("seed", range(6))
def test_random_play_on_a_crowded_board_conserves_pawns_cards_and_equipment(seed):
    table, chance = scattered(seed, EO, 9), Random(seed)
    for seat in range(3):
        stock = table.state.stocks[table.state.deck_of(seat)]
        for slot in chance.sample(stock.slots, 3):
            table.hold(CARDS[table.faces[slot]].name, seat)
    dealer = PlainDealer(GAME, Outcome(table.state), chance, table.faces)
    while dealer.deciding and dealer.state.round > 44:
        [seat] = dealer.deciding
        dealer.play({seat: random_move(GAME, dealer.view(seat), chance)})
        check(dealer.state)


def every_path(state, pow, path, mp):
    """Each legal path with its outlay, by trying all of them through the rules' own check."""
    ground = pow_ground(state, pow)
    for there in CASTLE.links[path[-1]] if mp else ():
        try:
            spent = follow(ground, path[0], (*path, there))
        except Refusal:
            continue
        if there in ground.stops:
            yield there, len(path), spent
        yield from every_path(state, pow, (*path, there), mp - 1)


@pytest.mark.parametrize("way", CASTLE.crossings)
def test_the_search_misses_no_stop_and_no_saving(way):
    table = started()
    table.set(gear=Gear(2, 1, 1, 1))
    pow = table.put(way.inside)
    found = {(route.end, route.mp, route.spent) for route in pow_routes(table.state, pow, 5)}
    tried = set(every_path(table.state, pow, (way.inside,), 5))
    best = {
        (end, mp, spent)
        for end, mp, spent in tried
        if not any(e == end and m <= mp and spent.covers(s) and (m, s) != (mp, spent) for e, m, s in tried)
    }
    assert found == best


def test_routes_that_spend_different_equipment_are_all_offered():
    table, path = started(), through(Terrain.GATE)
    table.equip(keys=1, passes=1)
    outlays = {r.spent for r in pow_routes(table.state, table.put(path[0]), 99) if r.end == path[-1]}
    assert outlays == {Gear(keys=1), Gear(passes=1)}


def test_the_odds_count_doubles_rolled_again():
    assert odds(3) == pytest.approx(1)
    assert odds(4) == pytest.approx(34 / 36)
    assert odds(36) == pytest.approx(1 / 36**3)
    assert odds(37) == 0


@pytest.mark.parametrize("seed", range(3))
def test_a_guards_reach_is_the_cheapest_march_from_the_board_or_a_post(seed):
    table = scattered(seed, SO, 99)
    reach, cheapest = guard_reach(table.state), {}
    starts = [(table.state, guard, 0) for guard, space in enumerate(table.state.guards) if space >= 0]
    for post in (action for action in table.choices if isinstance(action, Post)):
        state = GAME.act(table.state, SO, post).state
        starts.append((state, state.guards.index(post.space), 1))
        cheapest[post.space] = 1
    for state, guard, used in starts:
        for route in guard_routes(state, guard, 99):
            cheapest[route.end] = min(cheapest.get(route.end, 999), used + route.mp)
    assert {space: reach[space] for space in cheapest} == cheapest


def test_reach_from_the_barracks_starts_at_a_vacant_post():
    table, post = started(), OUTER_POSTS[0]
    pow = table.put(post)
    assert guard_reach(table.state, without=pow)[beside(post)] == 2
    assert guard_reach(table.state)[post] > 1


def test_an_attempt_is_refused_for_the_reason_that_matters():
    table, path = started(mp=2), lane(Zone.INNER, 3)
    pow = table.put(path[0])
    for goal, reason in (
        (path[3], Refused.TOO_FAR),
        (lane(Zone.OUTER, 1)[0], Refused.LACKS),
        (CASTLE.tunnels[0].spaces[0], Refused.TUNNEL_CLOSED),
        (min(TARGETS), Refused.LACKS),
    ):
        table.refuses(Walk(pow, attempt(table.state, path[0], goal)), reason)
    table.turn(SO, 30)
    guard = table.guard(path[2])
    table.refuses(March(guard, attempt(table.state, path[2], stops(ROOM)[0])), Refused.GUARD_NO_ENTRY)
