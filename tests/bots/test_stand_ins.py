"""The moves made for an absent person tell no more of her cards than a good bluffer's would."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.brothers_bots import bluffing, contest
from benchmarks.stand_ins import HANDS, hands_guessed, positions, with_other_cards
from bots.arena import play_games
from bots.bot import Level
from bots.brothers.casual import casual
from bots.brothers.suspicion import drained
from bots.registry import find_bot, find_stand_in
from rules import brothers, colditz
from rules.brothers.state import BreakOut
from rules.registry import FOLDERS, find_game


@pytest.mark.parametrize("code", FOLDERS)
@pytest.mark.parametrize("seats", [2, 4])
def test_stand_ins_alone_finish_a_game(code, seats):
    game = find_game(code)
    options = {"do-or-die": "yes", "rounds": "20"} if game is colditz.GAME else {}
    [dealer] = play_games(game, [find_stand_in(game)] * seats, options, 1, seed=0)
    assert None not in game.places(dealer.state)


def test_the_window_that_it_drains_most_is_hers_less_often_than_a_bluffers():
    casuals, bluffers, stand_ins = (
        fmean(contest(bot, casual, 4, 150)[1]) for bot in (casual, bluffing, find_stand_in(brothers.GAME))
    )
    assert stand_ins < 1 / 3 < bluffers < casuals  # Three windows are no rival's.


def test_its_bars_are_the_same_whichever_convict_she_holds():
    game, stand_in, chance = brothers.GAME, find_stand_in(brothers.GAME), Random(0)
    compared = 0
    for number, view in enumerate(positions(game, 10)):
        moves = [stand_in(one, Random(number)) for one in (view, with_other_cards(game, view, chance))]
        if not any(isinstance(move[0], BreakOut) for move in moves):
            assert moves[0] == moves[1]
            compared += 1
    assert compared > 50


def test_it_carries_on_the_trail_that_she_has_laid():
    game, followed = brothers.GAME, 0
    for view in positions(game, 10):
        second, first = sorted(drain := drained(view.state, view.seat))[-2:]
        move, window = find_stand_in(game)(view, Random(0)), drain.index(first)
        is_disputed = any(drained(view.state, seat)[window] > 0 for seat in {0, 1, 2} - {view.seat})
        if first >= max(second, 0) + 2 and view.state.bars[window] > 5 and not is_disputed:
            assert isinstance(move[0], BreakOut) or move[0].window == window
            followed += 1
    assert followed > 5


def test_its_plans_in_colditz_tell_less_of_her_hand_than_the_sharp_bots():
    game = colditz.GAME
    views = list(positions(game, 1))[:120]
    guessed = hands_guessed(game, find_stand_in(game), views)
    assert guessed < 1 / HANDS + 0.01 < hands_guessed(game, find_bot(game, Level.SHARP), views)
