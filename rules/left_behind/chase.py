"""A round of No Man Left Behind: the prisoner's run, the guards' steps, and the choice at the exit."""

from itertools import islice

from msgspec.structs import replace

from rules.left_behind.board import Square, Tile
from rules.left_behind.events import Stride
from rules.left_behind.match import close_round, win_outright
from rules.left_behind.state import LIGHTS_OUT, Phase, State
from rules.left_behind.words import Refused, Told
from rules.phrases import Message, Refusal, Value, Who


def go(state: State, target: Square, told: list[Message]) -> State:
    """Move the piece whose turn it is."""
    if target not in state.targets:
        raise Refusal(_why_not(state, target))
    board, seat = state.board, Who(state.turn)
    way: dict[str, Value] = {"source": board.name(state.mover), "target": board.name(target)}
    way["squares"] = (state.mover, target)  # As released.
    if state.phase is Phase.PRISONER:
        told.append(Told.RAN(Stride(None, state.mover, target), seat=seat, **way))
        return _after_run(replace(state, prisoner=target), told)
    told.append(
        Told.STEPPED(Stride(state.guard, state.mover, target), seat=seat, guard=state.guard + 1, **way)
    )
    state = replace(state, guards=(*state.guards[: state.guard], target, *state.guards[state.guard + 1 :]))
    if target == state.prisoner:
        told.append(Told.CAUGHT(guard=state.guard + 1, seat=Who(state.prisoner_seat)))
        return close_round(state, told, escaped=False)
    return _after_step(state)


def escape(state: State, told: list[Message]) -> State:
    told.append(Told.ESCAPED(seat=Who(state.prisoner_seat)))
    return close_round(state, told, escaped=True)


def call(state: State, told: list[Message]) -> State:
    told.append(Told.CALLED(seat=Who(state.prisoner_seat)))
    return replace(state, phase=Phase.GUARDS, called=True, moves_left=LIGHTS_OUT)


def skip_blocked(state: State, told: list[Message]) -> State:
    """Pass for every piece that cannot move, until somebody has a choice."""
    while state.phase in (Phase.PRISONER, Phase.GUARDS) and not state.targets:
        if state.phase is Phase.PRISONER:
            told.append(Told.PRISONER_BLOCKED(seat=Who(state.prisoner_seat)))
            state = _after_run(state, told)
        else:
            told.append(Told.GUARD_BLOCKED(guard=state.guard + 1))
            state = _after_step(state)
    return state


def _after_run(state: State, told: list[Message]) -> State:
    state, seat = replace(state, moves_left=state.moves_left - 1), Who(state.prisoner_seat)
    if state.prisoner == state.goal and state.called:
        told.append(Told.RETURNED(seat=seat))
        return win_outright(state, told)
    if state.prisoner == state.goal:
        told.append(Told.AT_EXIT(seat=seat))
        return replace(state, phase=Phase.EXIT)
    if not state.moves_left:
        told.append(Told.LIGHTS_OUT(seat=seat))
        return close_round(state, told, escaped=False)
    return replace(state, phase=Phase.GUARDS)


def _after_step(state: State) -> State:
    if state.guard + 1 < len(state.guards):
        return replace(state, guard=state.guard + 1)
    return replace(state, phase=Phase.PRISONER, guard=0)


def _why_not(state: State, target: Square) -> Message:
    if target not in state.board.squares:
        return Refused.NO_SUCH_SQUARE()
    if target == state.mover:
        return Refused.MUST_MOVE()
    if state.board.tiles[target] is Tile.WALL:
        return Refused.WALL()
    return _why_no_run(state, target) if state.phase is Phase.PRISONER else _why_no_step(state, target)


def _why_no_run(state: State, target: Square) -> Message:
    across, down = state.board.offset(state.prisoner, target)
    if across and down:
        return Refused.DIAGONAL() if abs(across) == abs(down) else Refused.NOT_STRAIGHT()
    length = abs(across + down)
    if length > state.board.reach(state.prisoner):
        return Refused.TOO_FAR()
    path = islice(state.board.ray(state.prisoner, across // length, down // length), length)
    return Refused.GUARD_IN_THE_WAY() if set(path) & set(state.guards) else Refused.WALL()


def _why_no_step(state: State, target: Square) -> Message:
    if max(map(abs, state.board.offset(state.mover, target))) > 1:
        return Refused.ONE_STEP(guard=state.guard + 1)
    if target in state.board.blue:
        return Refused.BLUE()
    return Refused.NEAR_EXIT() if target in state.board.exit_zone else Refused.GUARD_IN_THE_WAY()
