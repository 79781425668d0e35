"""The bots over whole games: always legal, without memory, and better than chance."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from bots.arena import play_games, play_out
from bots.bot import Level
from bots.registry import find_bot
from rules.colditz import GAME
from rules.colditz.story import Told
from rules.plain_dealer import PlainDealer
from rules.play import begin
from tests.bots.colditz.driving import LEVELS

RANDOM, CASUAL, SHARP = (find_bot(GAME, level) for level in Level)


@pytest.mark.parametrize(("seats", "version"), [*((seats, GAME.version) for seats in GAME.seats), (3, 1)])
def test_a_bot_can_take_over_any_seat_after_any_random_move(seats, version):
    def anybody(view, chance):
        return chance.choice([RANDOM, CASUAL, SHARP])(view, chance)

    options = {"do-or-die": "yes" if seats == 3 else "no"}
    game = GAME.as_of(version)
    dealer = PlainDealer(game, begin(game, [None] * seats, options), Random(seats))
    play_out(dealer, [anybody] * seats, Random(seats))
    assert 1 in GAME.places(dealer.state)


@pytest.mark.parametrize("level", LEVELS)
def test_an_escape_officer_beats_random_guards_with_a_second_kit(level):
    for dealer in play_games(GAME, [RANDOM, find_bot(GAME, level)], {}, games=2, seed=0):
        assert GAME.places(dealer.state) == (2, 1)
        assert {Told.MADE, Told.MADE_KIT} <= {event.code for event in dealer.events}


@pytest.mark.parametrize("level", LEVELS)
def test_a_security_officer_holds_random_pows(level):
    [dealer] = play_games(GAME, [find_bot(GAME, level), RANDOM], {}, games=1, seed=0)
    assert GAME.places(dealer.state) == (1, 2)
    assert Told.CAUGHT in {event.code for event in dealer.events}


@pytest.fixture(scope="module")
def decisions():
    """Each view of one game between sharp bots, with the move that it got."""
    seen = []

    def noted(view, chance):
        seen.append((view, SHARP(view, Random(0))))
        return seen[-1][1]

    list(play_games(GAME, [noted] * 4, {}, games=1, seed=1))
    return seen


def test_a_move_depends_on_the_view_alone_in_any_order_and_on_any_thread(decisions):
    views, moves = zip(*reversed(decisions), strict=True)
    with ThreadPoolExecutor(2) as pool:
        assert tuple(pool.map(lambda view: SHARP(view, Random(0)), views)) == moves


def test_a_turn_takes_little_more_than_the_roll_and_one_move(decisions):
    turns = Counter((view.state.round, view.state.turn.seat) for view, _ in decisions)
    assert turns.total() / len(turns) < 3
