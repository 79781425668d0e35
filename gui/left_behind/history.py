"""What a match's events tell: the pieces' last moves, and how each round went."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

from gui.table.story import actor
from p2p.updates import Frame
from rules.game import Seat
from rules.left_behind.board import Square
from rules.left_behind.state import State
from rules.left_behind.words import Told
from rules.phrases import Message, Phrase

ENDINGS = (Told.CAUGHT, Told.ESCAPED, Told.RETURNED, Told.LIGHTS_OUT)
"""The ways in which a round is played to its end."""


@dataclass(frozen=True, slots=True)
class Stride:
    guard: int | None
    """Counted from 0. None is the prisoner."""
    source: Square
    target: Square

    @classmethod
    def of(cls, event: Message) -> "Stride | None":
        if event.code not in (Told.RAN, Told.STEPPED):
            return None
        guard = cast(int, event.values["guard"]) - 1 if event.code is Told.STEPPED else None
        return cls(guard, *cast(tuple[Square, Square], event.values["squares"]))

    def piece_in(self, state: State) -> Square:
        return state.prisoner if self.guard is None else state.guards[self.guard]


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    prisoner_seat: Seat
    strides: tuple[Stride, ...] = ()
    ending: Phrase | None = None
    """None if somebody resigned."""


def _backwards(frames: Sequence[Frame], shown: int, drafted: Sequence[Message]) -> Iterator[Message]:
    yield from (event for event in reversed(drafted) if Stride.of(event))
    for index in range(shown, -1, -1):
        yield from reversed(frames[index].events)


def last_strides(frames: Sequence[Frame], shown: int, drafted: Sequence[Message]) -> tuple[Stride, ...]:
    """Each piece's latest move in this round, those of the move in the making included."""
    latest: dict[int | None, Stride] = {}
    for event in _backwards(frames, shown, drafted):
        if event.code is Told.ROUND:
            break
        if stride := Stride.of(event):
            latest.setdefault(stride.guard, stride)
    return tuple(latest.values())


def rounds(events: Iterable[Message]) -> list[Round]:
    played: list[Round] = []
    for event in events:
        if event.code is Told.ROUND:
            played.append(Round(len(played) + 1, actor(event) or 0))
        elif event.code in ENDINGS:
            played[-1] = replace(played[-1], ending=event.code)
        elif stride := Stride.of(event):
            played[-1] = replace(played[-1], strides=(*played[-1].strides, stride))
    return played
