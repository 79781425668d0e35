"""Who plays next in Convict Brothers, and who finishes where."""

from msgspec.structs import replace

from rules.brothers.state import Phase, State
from rules.brothers.words import Told
from rules.game import Outcome, Seat
from rules.phrases import Message, Who


def pass_die(state: State) -> State:
    """Give the die to the next seat clockwise that still plays."""
    later = [seat for seat in state.playing if seat > state.turn]
    return replace(state, phase=Phase.ROLL, turn=(later or state.playing)[0])


def award(state: State) -> Outcome[State]:
    """End a turn: of the seats that it freed, the mover places first and the others share the next place."""
    told: list[Message] = []
    mover = tuple(seat for seat in state.freed if seat == state.turn)
    others = tuple(seat for seat in state.freed if seat != state.turn)
    for group in (mover, others):
        state = _place(state, group, state.next_place, told)
        state = replace(state, next_place=state.next_place + len(group))
    state = _finish_if_settled(replace(state, freed=()), told)
    return Outcome(state if state.phase is Phase.OVER else pass_die(state), tuple(told))


def give_up(state: State, seat: Seat, why: Message) -> Outcome[State]:
    """A seat that resigns or is abandoned takes the worst free place."""
    told = [why]
    state = _place(state, (seat,), state.next_place + len(state.playing) - 1, told)
    state = _finish_if_settled(state, told)
    if state.phase in (Phase.ROLL, Phase.MOVE) and state.turn == seat:
        state = pass_die(state)
    return Outcome(state, tuple(told))


def _finish_if_settled(state: State, told: list[Message]) -> State:
    if len(state.playing) > 1 and not (state.until_first and state.next_place > 1):
        return state
    return replace(_place(state, state.playing, state.next_place, told), phase=Phase.OVER, answering=())


def _place(state: State, seats: tuple[Seat, ...], place: int, told: list[Message]) -> State:
    for seat in seats:
        told.append(Told.WINS(seat=Who(seat)) if place == 1 else Told.PLACED(seat=Who(seat), place=place))
    return replace(state, places=tuple(place if s in seats else old for s, old in enumerate(state.places)))
