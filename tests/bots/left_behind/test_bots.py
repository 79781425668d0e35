"""The casual and sharp players, and the hint."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from bots.arena import play_games, play_out
from bots.bot import random_move
from bots.left_behind.casual import casual
from bots.left_behind.hint import Hint, Outlook, hint
from bots.left_behind.sharp import sharp
from bots.left_behind.sight import replies, threatened
from bots.left_behind.solver import solve
from rules.game import Outcome, View
from rules.left_behind import GAME
from rules.left_behind.state import Call, Escape, Go, Phase
from rules.left_behind.words import Told
from rules.plain_dealer import PlainDealer
from rules.play import Draft, begin, judge
from tests.bots.left_behind.search import SMALL, opening, positions, prisoner_wins

blind = partial(random_move, GAME)
COURT = "1G#..X\n.GG...\n#.G.#2\nBB.#..\nPB..3#"


def view(state):
    return View(state, state.turn, {})


def after(state, bot):
    return judge(GAME, state, state.turn, bot(view(state), Random(0))).state


def winning_runs(state):
    return sum(prisoner_wins(GAME.act(state, 0, Go(target)).state) for target in state.targets)


def test_sharp_never_loses_a_won_position_in_a_thousand_games():
    starts = [
        list(positions(board, called)) for board in (*SMALL.values(), COURT) for called in (False, True)
    ]
    winners = []
    for seed in range(1000):
        chance = Random(seed)
        moves_left = 40 if seed % 10 == 0 else chance.randint(2, 12)
        state = replace(chance.choice(starts[seed // 125]), moves_left=moves_left)
        solution = solve(state.board)
        table = solution.back if state.called else solution.out
        winner = int(table.moves_needed(state.prisoner, state.guards) > moves_left)
        players = [chance.choice([blind, casual, sharp])] * 2
        players[winner] = sharp
        dealer = PlainDealer(GAME, Outcome(state), chance)
        play_out(dealer, players, chance)
        assert dealer.state.places[winner] == 1, seed
        winners.append(winner)
    assert min(winners.count(0), winners.count(1)) > 300


def test_sharp_goes_for_the_whole_match_when_it_can_be_forced():
    [dealer] = play_games(GAME, [sharp, sharp], {"board": SMALL["two legs"]}, games=1, seed=0)
    assert [event.code for event in dealer.events[-2:]] == [Told.WINS, Told.PLACED]
    assert (dealer.state.round, dealer.state.called, dealer.state.places) == (1, True, (1, 2))


def test_sharp_guards_who_must_lose_the_round_still_save_the_match():
    states = [replace(state, phase=Phase.GUARDS, moves_left=6) for state in positions(SMALL["two legs"])]
    states = [state for state in Random(0).sample(states, 150) if state.targets and prisoner_wins(state)]
    savable = [state for state in states if not prisoner_wins(state, True)]
    assert savable
    assert not any(prisoner_wins(after(state, sharp), True) for state in savable)


def test_lost_guards_leave_the_prisoner_the_fewest_winning_moves():
    choices = 0
    for state in Random(0).sample(list(positions(SMALL["nook"])), 300):
        state = replace(state, moves_left=5)
        turn = replace(state, phase=Phase.GUARDS)
        if turn.targets and prisoner_wins(turn):
            counts = {winning_runs(replace(state, guards=to)) for to in replies(state.board, state.guards)}
            if 0 not in counts:
                assert winning_runs(after(turn, sharp)) == min(counts)
                choices += len(counts) > 1
    assert choices > 10


def test_a_lost_prisoner_leaves_the_guards_the_fewest_saving_replies():
    choices = 0
    for state in positions(SMALL["nook"]):
        state = replace(state, moves_left=5)
        board, answers = state.board, replies(state.board, state.guards)
        runs = [target for target in state.targets if not threatened(board, target, state.guards)]
        if runs and not prisoner_wins(state):
            ahead = {
                run: [replace(state, prisoner=run, guards=to, moves_left=4) for to in answers] for run in runs
            }
            saving = {run: sum(not prisoner_wins(then) for then in ahead[run]) for run in runs}
            assert saving[after(state, sharp).prisoner] == min(saving.values())
            choices += len(set(saving.values())) > 1
    assert choices > 10


def test_on_the_default_board_perfect_guards_hold_and_casual_ones_lose():
    held = play_games(GAME, [sharp, sharp], {"rounds": "1"}, games=2, seed=0)
    assert [dealer.state.places for dealer in held] == [(2, 1)] * 2
    lost = play_games(GAME, [sharp, casual], {}, games=10, seed=0)
    assert sum(dealer.state.places[0] == 1 for dealer in lost) >= 8


def test_the_laundrys_escape_stays_narrow_against_perfect_guards():
    state, ways = opening("laundry"), []
    out = solve(state.board).out
    while state.phase is not Phase.EXIT:
        if state.phase is Phase.PRISONER:
            ways.append(sum(state.guards in out.beaten(to, state.moves_left - 1) for to in state.targets))
        state = after(state, sharp)
    assert ways[:5] == [1] * 5 and len(ways) == 6


def test_casual_beats_blind_play_on_either_side():
    for players, seat in [([casual, blind], 0), ([blind, casual], 1)]:
        assert all(
            dealer.state.places[seat] == 1 for dealer in play_games(GAME, players, {}, games=5, seed=0)
        )


@pytest.mark.parametrize("bot", [casual, sharp])
def test_a_bot_calls_when_the_way_back_is_safe_and_not_when_it_is_hopeless(bot):
    for board, choice in [("1..#..X\n2..#...\n3..#P..", Call()), (SMALL["nook"], Escape())]:
        state = opening(board)
        assert bot(view(replace(state, phase=Phase.EXIT, prisoner=state.board.exit)), Random(0)) == (choice,)


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("board", SMALL.values(), ids=SMALL)
def test_bots_share_the_guards_with_any_partner(board, seats):
    players = [casual, sharp, blind, sharp][:seats]
    for dealer in play_games(GAME, players, {"board": board, "swap": "yes", "rounds": "1"}, games=3, seed=0):
        assert 1 in dealer.state.places


def test_the_hint_names_the_move_and_what_it_leads_to():
    state = opening("laundry")
    advice = hint(view(state))
    assert (state.board.name(advice.action.target), advice.outlook) == ("c5", Outlook.ROUND_WON(moves=6))
    assert hint(view(after(state, sharp))).outlook == Outlook.ROUND_WON(moves=5)
    assert hint(view(replace(state, moves_left=5))).outlook == Outlook.HELD()


def test_following_the_hints_action_by_action_wins_the_match_with_the_call():
    state, outlooks = begin(GAME, ["prisoner", None], {"board": SMALL["two legs"]}).state, []
    while state.phase is not Phase.OVER:
        advice = hint(view(state))
        outlooks.append(advice.outlook.code)
        assert (advice == Hint(Call(), Outlook.CALL())) == (state.phase is Phase.EXIT)
        state = Draft(GAME, view(state)).push(advice.action).view.state
    assert list(dict.fromkeys(outlooks)) == [Outlook.MATCH_WON, Outlook.CALL, Outlook.RETURN_WON]
    assert state.places == (1, 2)
