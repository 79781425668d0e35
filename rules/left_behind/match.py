"""A match of No Man Left Behind: who plays which piece, the score, and who finishes where."""

from msgspec.structs import replace

from rules.game import Seat
from rules.left_behind.events import RoundBegun
from rules.left_behind.state import LIGHTS_OUT, Phase, State
from rules.left_behind.words import Told
from rules.phrases import Message, Who


def open_round(state: State, prisoner_seat: Seat, told: list[Message]) -> State:
    state = replace(
        state,
        phase=Phase.PRISONER,
        round=state.round + 1,
        prisoner_seat=prisoner_seat,
        prisoner=state.board.start,
        guards=state.board.posts,
        guard=0,
        moves_left=LIGHTS_OUT,
        called=False,
    )
    told.append(
        Told.ROUND(RoundBegun(state.round, prisoner_seat), round=state.round, seat=Who(prisoner_seat))
    )
    return _share_guards(state)


def close_round(state: State, told: list[Message], *, escaped: bool) -> State:
    seat = state.prisoner_seat
    if escaped:
        state = replace(state, escapes=_one_more(state.escapes, seat))
    else:
        state = replace(state, failures=_one_more(state.failures, seat))
    if _decided(state):
        return _rank(state, told)
    later = [other for other in state.playing if other > seat]
    return open_round(state, (later or state.playing)[0] if state.swap else seat, told)


def win_outright(state: State, told: list[Message]) -> State:
    """The prisoner has made it back, so the score matters only among the others."""
    seat = state.prisoner_seat
    told.append(Told.WINS(seat=Who(seat)))
    state = replace(state, escapes=_one_more(state.escapes, seat))
    return _rank(_place(state, seat, 1), told, best=2)


def resign(state: State, seat: Seat, told: list[Message]) -> State:
    """The seat takes the worst free place, and the others play on if both sides still have a player."""
    told += Told.RESIGNED(seat=Who(seat)), Told.PLACED(seat=Who(seat), place=len(state.playing))
    state = _place(state, seat, len(state.playing))
    if len(state.playing) == 1 or (seat == state.prisoner_seat and not state.swap):
        return _rank(state, told)
    if seat == state.prisoner_seat:
        return close_round(state, told, escaped=False)
    return _rank(state, told) if _decided(state) else _share_guards(state)


def _share_guards(state: State) -> State:
    seats = [seat for seat in state.playing if seat != state.prisoner_seat]
    return replace(state, guard_seats=tuple(seats[guard % len(seats)] for guard in range(len(state.guards))))


def _decided(state: State) -> bool:
    sides = state.playing if state.swap else (state.prisoner_seat, state.guard_seats[0])
    leader, *others = sorted(sides, key=state.score, reverse=True)
    out_of_reach = all(state.score(seat) + state.rounds_left(seat) < state.score(leader) for seat in others)
    return out_of_reach or not any(state.rounds_left(seat) for seat in sides)


def _rank(state: State, told: list[Message], best: int = 1) -> State:
    """End the match. Equal scores share a place."""
    scores = {seat: state.score(seat) for seat in state.playing}
    places = {seat: best + sum(other > score for other in scores.values()) for seat, score in scores.items()}
    winners = [seat for seat, place in places.items() if place == 1]
    tied = len(winners) > 1 and (state.swap or state.prisoner_seat in winners)
    if tied:
        told.append(Told.TIED())
    for seat, place in sorted(places.items(), key=lambda item: item[1]):
        wins = place == 1 and not tied
        told.append(Told.WINS(seat=Who(seat)) if wins else Told.PLACED(seat=Who(seat), place=place))
        state = _place(state, seat, place)
    return replace(state, phase=Phase.OVER)


def _place(state: State, seat: Seat, place: int) -> State:
    return replace(state, places=(*state.places[:seat], place, *state.places[seat + 1 :]))


def _one_more(counts: tuple[int, ...], seat: Seat) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + 1, *counts[seat + 1 :])
