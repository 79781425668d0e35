"""The casual and sharp players of Convict Brothers."""

from random import Random

import pytest

from benchmarks._brothers_ceiling import ceiling
from benchmarks.brothers_bots import bluffing, contest, scatterer
from bots.arena import play_games
from bots.brothers.casual import casual
from bots.brothers.sharp import sharp
from bots.brothers.suspicion import suspect
from bots.brothers.turn import bars_after
from rules.brothers import GAME
from rules.brothers.state import CAP, BreakOut, Remove
from rules.brothers.words import Told
from tests.rules.brothers.table import CHARLY, HARRY, JOE, JOHNNY, PAULE, TOM, Table


@pytest.mark.parametrize("bot", [casual, sharp, bluffing])
def test_a_bot_breaks_out_when_it_can(bot):
    assert bot(Table(2, rolls=[4], windows=[1, 3, 1, 1, 1, 1]).view(0), Random(0)) == (
        BreakOut((CHARLY, HARRY)),
    )


@pytest.mark.parametrize("seats", GAME.seats)
@pytest.mark.parametrize(("bars", "games"), [("1", 5), ("3", 5), ("10", 3), ("60", 1)])
def test_bots_play_legally_to_the_last_place(seats, bars, games):
    for dealer in play_games(GAME, ([bluffing, casual, sharp] * 2)[:seats], {"bars": bars}, games, seed=0):
        assert None not in dealer.state.places


def test_a_casual_game_is_neither_over_at_once_nor_endless():
    games = list(play_games(GAME, [casual] * 4, {}, 30, seed=0))
    turns = sum(event.code in (Told.ROLLED, Told.CAP) for dealer in games for event in dealer.events)
    assert 25 < turns / len(games) < 55


def test_a_seat_is_suspected_of_the_window_that_it_drains():
    table = Table(rolls=[CAP, 3, CAP]).turn(TOM, (TOM, JOE), (TOM, JOHNNY))
    suspicion = suspect(table.view(0))
    assert suspicion[1][(TOM,)] > 0.8
    assert suspicion[2][(TOM,)] < 0.05, "two seats cannot hold one card"
    assert (CHARLY,) not in suspicion[1]
    assert sum(suspicion[1].values()) == pytest.approx(1)


def test_a_window_that_once_freed_nobody_is_never_suspected():
    table = (
        Table(rolls=[1, 2, CAP], windows=[9, 9, 9, 9, 9, 1]).turn(JOHNNY).answer().turn(TOM, (TOM, JOHNNY))
    )
    assert (JOHNNY,) not in suspect(table.view(0))[1]


def test_sharp_blocks_the_rival_who_is_closest_and_not_a_low_window_that_nobody_wants():
    table = Table(rolls=[CAP, 4, 2, 3], windows=[10, 7, 12, 10, 10, 2])
    table.turn(HARRY, *[(HARRY, JOE)] * 3).turn(PAULE, (PAULE, TOM))
    assert bars_after(table.state, sharp(table.view(0), Random(0))) == [7, 5, 10, 13, 11, 2]


def test_the_first_bar_that_sharp_touches_may_be_its_own_or_not():
    view = Table(rolls=[3]).view(0)
    feints = [
        move
        for seed in range(60)
        if bars_after(view.state, move := bluffing(view, Random(seed)))[CHARLY] == 9
    ]
    assert {move[0] == Remove(CHARLY) for move in feints} == {True, False}


def test_bluffing_fools_an_observer_who_sees_through_plain_play():
    _, plain = contest(sharp, scatterer, seats=4, games=30)
    _, hidden = contest(bluffing, scatterer, seats=4, games=150)
    assert all(plain)
    assert 0.15 < sum(hidden) / len(hidden) <= 0.5


@pytest.mark.parametrize("bot", [sharp, bluffing])
@pytest.mark.parametrize("seats", [2, 4])
def test_sharp_comes_first_more_often_than_casual(bot, seats):
    wins, _ = contest(bot, casual, seats, games=40 * seats)
    assert wins > 1.25 * 40


def test_the_best_possible_rate_is_par_when_a_single_roll_decides():
    assert ceiling(1) == pytest.approx(1 / 4)
    assert ceiling(4) > 1 / 4
