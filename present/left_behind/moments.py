"""Turns events into the moments that the board acts out, each with the position to draw meanwhile.

The state after a round's last move is already the next round's, so positions are worked out from events.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from present.left_behind.history import ENDINGS
from present.scene import Beat, Noise
from rules.left_behind.events import Stride
from rules.left_behind.state import State
from rules.left_behind.words import Told
from rules.phrases import Message, Phrase
from rules.play import Draft

__all__ = ["Moment", "stage", "unconfirmed"]

_SECONDS: dict[Phrase, float] = {
    Told.CAUGHT: 2.4,
    Told.ESCAPED: 2.4,
    Told.LIGHTS_OUT: 2.4,
    Told.CALLED: 2.6,
    Told.RETURNED: 3.4,
    Told.ROUND: 1.5,
}
_NOISES: dict[Phrase, Noise] = {
    Told.CAUGHT: Noise.WHISTLE,
    Told.LIGHTS_OUT: Noise.WHISTLE,
    Told.CALLED: Noise.WHISTLE,
    Told.ESCAPED: Noise.BREAK_OUT,
    Told.RETURNED: Noise.BREAK_OUT,
}
_RUN_SECONDS = 0.5
_STEP_SECONDS = 0.36


@dataclass(frozen=True, slots=True)
class Moment:
    state: State
    act: Stride | Message | None = None
    """A piece on its way from where `state` has it, or an event that gets a banner."""


def _after(state: State, stride: Stride) -> State:
    if stride.guard is None:
        return replace(state, prisoner=stride.target, moves_left=state.moves_left - 1)
    guards = tuple(stride.target if guard == stride.guard else at for guard, at in enumerate(state.guards))
    return replace(state, guards=guards)


def unconfirmed(draft: Draft[State]) -> State:
    """The position to draw for a draft. What it would decide is held back until it is played."""
    if not draft.previous or not any(event.code in (*ENDINGS, Told.CALLED) for event in draft.events):
        return draft.view.state
    before, stride = draft.previous.view.state, draft.events[len(draft.previous.events)].detail
    return _after(before, stride) if isinstance(stride, Stride) else before


def stage(state: State, events: Sequence[Message], wanted: Collection[Message]) -> Iterator[Beat]:
    """Follow `events` from a state, with a beat for each of them that is wanted and can be acted out."""
    for event in events:
        if isinstance(stride := event.detail, Stride):
            if event in wanted:
                seconds = _RUN_SECONDS if stride.guard is None else _STEP_SECONDS
                yield Beat(seconds, Moment(state, stride), Noise.STEP)
            state = _after(state, stride)
        elif event in wanted and event.code in _SECONDS:
            yield Beat(_SECONDS[event.code], Moment(state, event), _NOISES.get(event.code))
