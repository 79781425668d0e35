"""The moves of a match after which the solver gave their side less than before."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bots.left_behind.prize import Prize, mend, prize
from bots.left_behind.sight import moved
from p2p.updates import Frame
from rules.left_behind import GAME
from rules.left_behind.chase import escape
from rules.left_behind.events import Stride
from rules.left_behind.state import Phase, State
from rules.left_behind.words import Told
from rules.phrases import Message, Phrase
from rules.play import judge

__all__ = ["Slip", "slips"]

_DEEDS = (Told.RAN, Told.STEPPED, Told.ESCAPED, Told.CALLED, Told.RESIGNED)
_OUTCOMES: dict[Phrase, Prize] = {
    Told.CAUGHT: Prize.NOTHING,
    Told.LIGHTS_OUT: Prize.NOTHING,
    Told.ESCAPED: Prize.ROUND,
    Told.RETURNED: Prize.MATCH,
}


@dataclass(frozen=True, slots=True)
class Slip:
    frame: int
    """The one before the move."""
    state: State
    deed: Phrase
    """How the move was told."""
    had: Prize
    left: Prize
    """What the prisoner could force before the move, and after it."""
    played: tuple[Stride, ...]
    better: tuple[Stride, ...]
    """Empty on the exit, where the other choice is the better one."""


def slips(frames: Sequence[Frame]) -> Iterator[Slip]:
    for index in range(1, len(frames)):
        state, frame = frames[index - 1].state, frames[index]
        deed = next((event.code for event in frame.events if event.code in _DEEDS), None)
        if deed is None:
            continue
        had = prize(state)
        if had is (Prize.MATCH if state.phase is Phase.GUARDS else Prize.NOTHING):
            continue
        left = _left_by(deed, state, frame, had)
        if left is had or (min(had, left) is Prize.ROUND and _round_wins_match(state)):
            continue
        played, lineup = _strides(frame.events), state.guards
        for stride in played:
            lineup = lineup if stride.guard is None else moved(lineup, stride.guard, stride.target)
        better = _strides(judge(GAME, state, state.turn, mend(state, lineup)).events)
        yield Slip(index - 1, state, deed, had, left, played, better)


def _left_by(deed: Phrase, state: State, frame: Frame, had: Prize) -> Prize:
    """Whoever resigns gives up the round."""
    if deed is Told.RESIGNED:
        return max(had, Prize.ROUND) if state.phase is Phase.GUARDS else Prize.NOTHING
    ending = next((event.code for event in frame.events if event.code in _OUTCOMES), None)
    return prize(frame.state) if ending is None else _OUTCOMES[ending]


def _round_wins_match(state: State) -> bool:
    """Then the run back is worth no more than the round."""
    places = escape(state, []).places
    return places[state.prisoner_seat] == 1 and places.count(1) == 1


def _strides(events: Sequence[Message]) -> tuple[Stride, ...]:
    return tuple(event.detail for event in events if isinstance(event.detail, Stride))
