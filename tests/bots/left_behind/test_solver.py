"""The solver against a plain search, and the solved values of the built-in boards."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from msgspec.structs import replace

from bots.left_behind.solver import NEVER, solve
from bots.left_behind.verdict import Verdict, judge_board
from rules.left_behind.board_file import find_board
from rules.left_behind.state import LIGHTS_OUT, Phase
from tests.bots.left_behind.search import SMALL, opening, positions, prisoner_wins

each_leg = pytest.mark.parametrize(
    ("leg", "called", "must_call"),
    [("out", False, False), ("back", True, False), ("out_and_back", False, True)],
)
each_board = pytest.mark.parametrize("board", SMALL.values(), ids=SMALL)


def sample(board, called, count):
    return Random(0).sample(list(positions(board, called)), count)


@each_board
@each_leg
def test_the_prisoner_needs_exactly_as_many_moves_as_a_plain_search_finds(board, leg, called, must_call):
    table = getattr(solve(opening(board).board), leg)
    for state in sample(board, called, 250):
        needed = table.moves_needed(state.prisoner, state.guards)
        if needed != NEVER:
            assert prisoner_wins(replace(state, moves_left=needed), must_call)
        if needed > 1:
            assert not prisoner_wins(replace(state, moves_left=needed - 1), must_call)


@each_board
@each_leg
def test_it_agrees_too_when_the_guards_are_to_move(board, leg, called, must_call):
    table = getattr(solve(opening(board).board), leg)
    for number, state in enumerate(sample(board, called, 120)):
        moves = (1, 2, 3, 4, 5, 6, 9, LIGHTS_OUT - 1)[number % 8]
        state = replace(state, phase=Phase.GUARDS, moves_left=moves)
        if state.targets:
            assert (state.guards in table.beaten(state.prisoner, moves)) == prisoner_wins(state, must_call)


def test_the_small_boards_hold_wins_and_losses_for_every_leg():
    solution = solve(opening(SMALL["two legs"]).board)
    states = sample(SMALL["two legs"], False, 250)
    legs = (solution.out, solution.out_and_back)
    prizes = {
        sum(leg.moves_needed(state.prisoner, state.guards) != NEVER for leg in legs) for state in states
    }
    assert prizes == {0, 1, 2}


def test_no_win_is_counted_beyond_lights_out(monkeypatch):
    monkeypatch.setattr("bots.left_behind.solver.LIGHTS_OUT", 4)
    board = find_board("123#########\n############\nP..........X")
    out = solve(board).out
    assert [out.moves_needed(board.exit - away, board.posts) for away in (7, 8, 9)] == [4, 4, NEVER]


def test_two_threads_share_one_solution():
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(solve, [find_board("1...X\n.2...\n..3..\nP....") for _ in range(2)])
    assert first is second


@pytest.mark.parametrize("name", ["fortress", "yard"])
def test_perfect_guards_hold(name):
    assert judge_board(find_board(name)) == Verdict(None, (), whole_match=False)


def test_the_laundry_has_one_way_in_to_a_forced_escape():
    board = find_board("laundry")
    verdict = judge_board(board)
    assert (verdict.moves, [board.name(square) for square in verdict.openings]) == (6, ["c5"])
