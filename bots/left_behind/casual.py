"""The casual player: sees one move ahead, and is a little careless."""

from random import Random

from bots.left_behind.sight import apart, moved, own_part, safe_runs, threatened
from rules.game import Move, View
from rules.left_behind.board import Guards, Square
from rules.left_behind.state import LIGHTS_OUT, Call, Escape, Go, Phase, State

_WHIM = 1.5
"""How much worse than the best, in moves of the prisoner, a choice may look and still be made."""


def casual(view: View[State], chance: Random) -> Move:
    state = view.state
    if state.phase is Phase.EXIT:
        return (Call() if _way_back_is_clear(state) else Escape(),)
    if state.phase is Phase.PRISONER:
        return (Go(_run(state, chance)),)
    lineup = state.guards
    for guard in range(state.guard, len(lineup)):
        lineup = _step(state, lineup, guard, chance)
    return own_part(state, lineup)


def _run(state: State, chance: Random) -> Square:
    """Towards the goal, and not next to a guard."""
    board, to_goal = state.board, state.board.distances(state.goal)
    if state.goal in state.targets:
        return state.goal
    return min(
        state.targets,
        key=lambda to: (threatened(board, to, state.guards), to_goal[to] + chance.uniform(0, _WHIM)),
    )


def _step(state: State, guards: Guards, guard: int, chance: Random) -> Guards:
    """Catch him if possible. Otherwise spoil his best next move, and give chase."""
    board, to_goal = state.board, state.board.distances(state.goal)

    def merit(target: Square) -> float:
        if target == state.prisoner:
            return float("inf")
        runs = safe_runs(board, state.prisoner, moved(guards, guard, target))
        nearest = min((to_goal[run] for run in runs), default=LIGHTS_OUT)
        return nearest - apart(board, target, state.prisoner) / 2 + chance.uniform(0, _WHIM)

    return moved(guards, guard, max(board.steps(guards, guard), key=merit, default=guards[guard]))


def _way_back_is_clear(state: State) -> bool:
    """Whether he can stay ahead of every square that a guard could have reached."""
    board, watched, front = state.board, set(state.guards), {state.prisoner}
    for _ in range(LIGHTS_OUT):
        watched |= {square for near in watched for square in board.beats[near]}
        front = {square for near in front for square in board.runs(near, watched)}
        if board.start in front:
            return True
    return False
