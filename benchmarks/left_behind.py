"""No Man Left Behind: solving the boards, the bots' thinking time, and how they fare."""

import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random
from typing import Any

from msgspec.structs import replace

from benchmarks._stats import percentile, share
from bots.arena import play_games, play_out
from bots.left_behind.casual import casual
from bots.left_behind.sharp import sharp
from bots.left_behind.solver import NEVER, Solution, solve
from rules.game import Move, Outcome, View
from rules.left_behind import GAME
from rules.left_behind.board import Board
from rules.left_behind.board_file import BUILT_IN, find_board
from rules.left_behind.state import State
from rules.plain_dealer import PlainDealer
from rules.play import begin

WON_POSITIONS = 1000
MATCHES = 200
LARGEST = "\n".join(["G" * 9 + "X", *["G" * 10] * 7, "BBGGGGGGGG", "PBGGGGG123"])
"""As many squares as a board may have, nearly all of them grass."""


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {}
    for name, value in {**{choice.value: choice.value for choice in BUILT_IN}, "largest": LARGEST}.items():
        board = find_board(value)
        figures[f"{name}_solve_s"], figures[f"{name}_longest_stall_ms"] = _solve_beside_a_timer(board)
        started = time.perf_counter()
        solve(board)
        figures[f"{name}_cached_ms"] = 1000 * (time.perf_counter() - started)
        figures[f"{name}_peak_mb"] = _peak_megabytes(board)
    figures |= _won_positions()
    for prisoner, guards in [(sharp, casual), (casual, casual)]:
        games = play_games(GAME, [prisoner, guards], {}, MATCHES, seed=0)
        wins = sum(dealer.state.places[0] == 1 for dealer in games)
        figures[f"{prisoner.__name__}_prisoner_beats_{guards.__name__}"] = share(wins, MATCHES)
    return figures


def _solve_beside_a_timer(board: Board) -> tuple[float, float]:
    """Solve on a worker while this thread, like a window, asks to wake every millisecond."""
    with ThreadPoolExecutor(1) as pool:
        ticks = [time.perf_counter()]
        solving = pool.submit(solve, board)
        while not solving.done():
            time.sleep(0.001)
            ticks.append(time.perf_counter())
        solving.result()
    return ticks[-1] - ticks[0], 1000 * max(later - earlier for earlier, later in pairwise(ticks))


def _peak_megabytes(board: Board) -> float:
    tracemalloc.start()
    Solution.of(board)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def _won_positions() -> dict[str, float | int | str]:
    """From random positions on the default board, `sharp` takes whichever side the solver says wins."""
    opening: State = begin(GAME, ["prisoner", None], {"rounds": "1"}).state
    board, solution, thinking, lost = opening.board, solve(opening.board), [], 0

    def timed(view: View[Any], chance: Random) -> Move:
        started = time.perf_counter()
        move = sharp(view, chance)
        thinking.append(1000 * (time.perf_counter() - started))
        return move

    for seed in range(WON_POSITIONS):
        chance = Random(seed)
        prisoner, *guards = chance.sample(sorted(board.patrolled), 4)
        state = replace(opening, prisoner=prisoner, guards=tuple(guards), called=seed % 2 == 1)
        table = solution.back if state.called else solution.out
        winner = int(table.moves_needed(prisoner, state.guards) == NEVER)
        rival = timed if seed % 4 < 2 else casual
        dealer = PlainDealer(GAME, Outcome(state), chance)
        play_out(dealer, [rival, timed] if winner else [timed, rival], chance)
        lost += dealer.state.places[winner] != 1
    return {
        "won_positions_played": WON_POSITIONS,
        "won_positions_lost": lost,
        "sharp_move_median_ms": percentile(thinking, 50),
        "sharp_move_p99_ms": percentile(thinking, 99),
        "sharp_move_longest_ms": max(thinking),
    }
