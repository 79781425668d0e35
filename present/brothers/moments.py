"""Turns the events of Convict Brothers into the moments that the board acts out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from present.scene import Beat, Noise
from rules.brothers.events import BarMoved, Cleared, Emptied, Freed, Rolled
from rules.brothers.state import CAP, State
from rules.game import Seat
from rules.phrases import Message

__all__ = ["Escape", "Moment", "stage"]


@dataclass(frozen=True, slots=True)
class Escape:
    seat: Seat
    convicts: tuple[int, ...]
    wins: bool


@dataclass(frozen=True, slots=True)
class Moment:
    """The board as it stands while something is acted out."""

    bars: tuple[int, ...]
    closed: frozenset[int]
    number: int
    act: Rolled | BarMoved | Emptied | Escape | None = None

    @classmethod
    def of(cls, state: State) -> "Moment":
        return cls(state.bars, state.closed, state.number)

    def plus(self, window: int, change: int) -> "Moment":
        return replace(self, bars=tuple(n + change * (w == window) for w, n in enumerate(self.bars)))


def stage(before: State, after: State, events: Sequence[Message], by_hand: bool) -> Iterator[Beat]:
    """A bar that the player moves `by_hand` only has to drop into place."""
    now = Moment.of(before)
    for event in events:
        match event.detail:
            case BarMoved(_, source, target) as bar:
                now = now.plus(source, -1)
                yield Beat(0.28 if by_hand else 0.5, replace(now, act=bar), Noise.BAR)
                now = now if target is None else now.plus(target, 1)
            case Rolled(_, number) as roll:
                now = replace(now, number=number)
                yield Beat(0.7, replace(now, act=roll), Noise.DICE)
                yield Beat(0.9, now, Noise.WHISTLE) if number == CAP else Beat(0.2, now)
            case Emptied() as question:
                yield Beat(1.1, replace(now, act=question))
            case Cleared(seat, windows):
                for window in windows:
                    for _ in range(now.bars[window]):
                        now = now.plus(window, -1)
                        yield Beat(0.2, replace(now, act=BarMoved(seat, window, None)), Noise.BAR)
            case Freed(seat, windows):
                wins = after.places[seat] == 1
                yield Beat(
                    5.5 if wins else 4.0, replace(now, act=Escape(seat, windows, wins)), Noise.BREAK_OUT
                )
                now = replace(now, closed=now.closed | set(windows))
