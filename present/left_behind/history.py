"""What a match's events tell: the pieces' last moves, and how each round went."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from p2p.updates import Frame
from rules.game import Seat
from rules.left_behind.events import RoundBegun, Stride
from rules.left_behind.words import Told
from rules.phrases import Message, Phrase

__all__ = ["ENDINGS", "Round", "last_strides", "rounds"]

ENDINGS = (Told.CAUGHT, Told.ESCAPED, Told.RETURNED, Told.LIGHTS_OUT)
"""The ways in which a round is played to its end."""


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    prisoner_seat: Seat
    strides: tuple[Stride, ...] = ()
    ending: Phrase | None = None
    """None if somebody resigned."""


def _backwards(frames: Sequence[Frame], shown: int, drafted: Sequence[Message]) -> Iterator[Message]:
    yield from (event for event in reversed(drafted) if isinstance(event.detail, Stride))
    for index in range(shown, -1, -1):
        yield from reversed(frames[index].events)


def last_strides(frames: Sequence[Frame], shown: int, drafted: Sequence[Message]) -> tuple[Stride, ...]:
    """Each piece's latest move in this round, those of the move in the making included."""
    latest: dict[int | None, Stride] = {}
    for event in _backwards(frames, shown, drafted):
        if event.code is Told.ROUND:
            break
        if isinstance(stride := event.detail, Stride):
            latest.setdefault(stride.guard, stride)
    return tuple(latest.values())


def rounds(events: Iterable[Message]) -> list[Round]:
    played: list[Round] = []
    for event in events:
        if isinstance(begun := event.detail, RoundBegun):
            played.append(Round(len(played) + 1, begun.prisoner_seat))
        elif event.code in ENDINGS:
            played[-1] = replace(played[-1], ending=event.code)
        elif isinstance(stride := event.detail, Stride):
            played[-1] = replace(played[-1], strides=(*played[-1].strides, stride))
    return played
