"""The sharp player: perfect on either side, and in a lost position it leaves the fewest saving replies."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from bots.left_behind.sight import apart, own_part, replies, safe_runs, threatened
from bots.left_behind.solver import Solution, Table, solve
from rules.game import Move, View
from rules.left_behind.board import Guards, Square
from rules.left_behind.state import LIGHTS_OUT, Call, Escape, Go, Phase, State

T = TypeVar("T")


def sharp(view: View[State], chance: Random) -> Move:
    state = view.state
    solution = solve(state.board)
    if state.phase is Phase.EXIT:
        return (Call() if state.guards in solution.back.beaten(state.prisoner, LIGHTS_OUT) else Escape(),)
    if state.phase is Phase.PRISONER:
        return (Go(chance.choice(_best_runs(state, stakes(state, solution)))),)
    return own_part(state, chance.choice(_best_lineups(state, stakes(state, solution))))


def stakes(state: State, solution: Solution) -> tuple[Table, ...]:
    """The tables for what the prisoner can still win in this round, the greater prize first."""
    return (solution.back,) if state.called else (solution.out_and_back, solution.out)


def _best_runs(state: State, tables: Sequence[Table]) -> list[Square]:
    board, guards = state.board, state.guards
    for table in tables:
        if (needed := table.moves_needed(state.prisoner, guards)) <= state.moves_left:
            return [target for target in state.targets if guards in table.beaten(target, needed - 1)]

    answers, to_goal = replies(board, guards), board.distances(state.goal)

    def saving_replies(target: Square) -> int:
        return sum(tables[-1].moves_needed(target, lineup) >= state.moves_left for lineup in answers)

    # A capture may be the only saving reply, but nobody overlooks it.
    runs = _least(state.targets, lambda target: threatened(board, target, guards))
    runs = _least(runs, saving_replies)
    return _least(runs, lambda target: to_goal[target] > to_goal[state.prisoner])


def _best_lineups(state: State, tables: Sequence[Table]) -> list[Guards]:
    board, prisoner, left = state.board, state.prisoner, state.moves_left
    lineups = replies(board, state.guards, state.guard)
    if captures := [lineup for lineup in lineups if prisoner in lineup]:
        return _least(captures, lambda lineup: lineup.index(prisoner))

    # Keep the match safe, and the round too if that can be done.
    for table in tables:
        holding = [lineup for lineup in lineups if table.moves_needed(prisoner, lineup) > left]
        if not holding:
            return _traps(state, table, lineups)
        lineups = holding

    # Closing in ends a round long before lights out would.
    lineups = _least(lineups, lambda lineup: len(safe_runs(board, prisoner, lineup)))
    return _least(lineups, lambda lineup: sum(apart(board, guard, prisoner) for guard in lineup))


def _traps(state: State, table: Table, lineups: Sequence[Guards]) -> list[Guards]:
    """Of lost line-ups, those that leave the prisoner the fewest winning moves, and then the longest way."""
    board, prisoner = state.board, state.prisoner
    beaten = {target: table.beaten(target, state.moves_left - 1) for target in board.runs(prisoner)}
    lineups = _least(lineups, lambda lineup: sum(lineup in beaten[to] for to in board.runs(prisoner, lineup)))
    return _least(lineups, lambda lineup: -table.moves_needed(prisoner, lineup))


def _least(options: Sequence[T], cost: Callable[[T], int]) -> list[T]:
    costs = [cost(option) for option in options]
    least = min(costs)
    return [option for option, price in zip(options, costs, strict=True) if price == least]
