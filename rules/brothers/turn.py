"""A turn of Convict Brothers: the roll, the bars, breaking out, and the answers to an empty window."""

from dataclasses import replace as amend

from msgspec.structs import replace

from rules.brothers.events import BarMoved, Cleared, Emptied, Freed, Rolled
from rules.brothers.places import award, pass_die
from rules.brothers.state import CAP, WINDOWS, Phase, State
from rules.brothers.words import CONVICTS, Refused, Told
from rules.game import Claim, Outcome, Seat
from rules.phrases import Message, Refusal, Value, Who, listed


def roll(state: State, number: int) -> Outcome[State]:
    state = replace(state, number=number, spent=0, asked=state.empty, emptied=state.emptied | state.empty)
    if number == CAP:
        return Outcome(pass_die(state), (Told.CAP(Rolled(state.turn, number), seat=Who(state.turn)),))
    told = Told.ROLLED(Rolled(state.turn, number), seat=Who(state.turn), number=number)
    return Outcome(replace(state, phase=Phase.MOVE), (told,))


def remove(state: State, window: int) -> Outcome[State]:
    if state.spent:
        raise Refusal(Refused.ONE_REMOVAL())
    state = _take(state, window)
    bar = BarMoved(state.turn, window, None)
    return _after_bar(state, Told.REMOVED(bar, seat=Who(state.turn), convict=CONVICTS[window]))


def shift(state: State, source: int, target: int) -> Outcome[State]:
    if not state.spent:
        raise Refusal(Refused.REMOVE_FIRST())
    state = _take(state, source)
    _check_window(target)
    if target == source:
        raise Refusal(Refused.SAME_WINDOW())
    if target in state.closed:
        raise Refusal(Refused.CLOSED(convict=CONVICTS[target]))
    state = replace(state, bars=_plus(state.bars, target, 1), added=_tally(state.added, state.turn, target))
    bar = BarMoved(state.turn, source, target)
    return _after_bar(
        state, Told.SHIFTED(bar, seat=Who(state.turn), source=CONVICTS[source], target=CONVICTS[target])
    )


def break_out(state: State, convicts: tuple[int, ...]) -> Outcome[State]:
    if state.spent:
        raise Refusal(Refused.BREAK_OUT_FIRST())
    seat = state.turn
    claims = _turn_up(state, seat, convicts)
    if (bars := sum(state.bars[window] for window in convicts)) > state.number:
        raise Refusal(Refused.TOO_MANY_BARS(number=state.number, bars=bars))
    state = replace(state, bars=tuple(0 if w in convicts else state.bars[w] for w in WINDOWS))
    told = (
        Told.CLEARED(Cleared(seat, convicts), seat=Who(seat), **_named(convicts)),
        Told.REVEALED(Freed(seat, convicts), seat=Who(seat), **_named(convicts)),
    )
    return _then(told, claims, award(_free(state, seat, convicts)))


def reveal(state: State, seat: Seat, convicts: tuple[int, ...]) -> Outcome[State]:
    claims = _turn_up(state, seat, convicts)
    for window in convicts:
        if state.bars[window]:
            raise Refusal(Refused.STILL_BARRED(convict=CONVICTS[window]))
    told = Told.REVEALED(Freed(seat, convicts), seat=Who(seat), **_named(convicts))
    return _then((told,), claims, answered(_free(state, seat, convicts), seat))


def stay(state: State, seat: Seat) -> Outcome[State]:
    if not state.barred:
        raise Refusal(Refused.ALL_FREE())
    # One claim over the whole hand, so that it does not show which of two cards is already clear.
    claim = Claim(state.hands[seat], state.barred)
    return _then((Told.STAYS(seat=Who(seat)),), (claim,), answered(state, seat))


def answered(state: State, seat: Seat) -> Outcome[State]:
    state = replace(state, answering=tuple(other for other in state.answering if other != seat))
    return Outcome(state) if state.answering else award(state)


def _after_bar(state: State, told: Message) -> Outcome[State]:
    state = replace(state, spent=state.spent + 1)
    if state.spent < state.number and state.barred:
        return Outcome(state, (told,), ends_move=False)
    if newly_empty := tuple(sorted(state.empty - state.asked)):
        asking = replace(state, phase=Phase.ANSWER, answering=state.playing)
        return Outcome(asking, (told, Told.EMPTY(Emptied(newly_empty), **_named(newly_empty))))
    return Outcome(pass_die(state), (told,))


def _take(state: State, window: int) -> State:
    _check_window(window)
    if not state.bars[window]:
        raise Refusal(Refused.NO_BARS(convict=CONVICTS[window]))
    return replace(state, bars=_plus(state.bars, window, -1), taken=_tally(state.taken, state.turn, window))


def _turn_up(state: State, seat: Seat, convicts: tuple[int, ...]) -> tuple[Claim, ...]:
    hand = state.hands[seat]
    if len(convicts) != len(hand) or len(set(convicts) & set(state.open_windows)) != len(hand):
        raise Refusal(Refused.NOT_YOUR_CARDS())
    return tuple(Claim((slot,), (card,)) for slot, card in zip(hand, convicts, strict=True))


def _free(state: State, seat: Seat, convicts: tuple[int, ...]) -> State:
    return replace(state, closed=state.closed | set(convicts), freed=(*state.freed, seat))


def _then(told: tuple[Message, ...], claims: tuple[Claim, ...], rest: Outcome[State]) -> Outcome[State]:
    return amend(rest, events=told + rest.events, claims=claims)


def _check_window(window: int) -> None:
    if window not in WINDOWS:
        raise Refusal(Refused.NO_SUCH_WINDOW())


def _named(windows: tuple[int, ...]) -> dict[str, Value]:
    """Convicts for an event: as a list for the sentence, and one by one for programs that read that."""
    convicts = tuple(CONVICTS[window] for window in windows)
    return {"convicts": convicts, "names": listed(convicts)}


def _plus(counts: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + change, *counts[index + 1 :])


def _tally(table: tuple[tuple[int, ...], ...], seat: Seat, window: int) -> tuple[tuple[int, ...], ...]:
    return (*table[:seat], _plus(table[seat], window, 1), *table[seat + 1 :])
