"""Turns the events of Convict Brothers into the moments that the board acts out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gui.table.story import actor
from gui.timeline import Beat
from rules.brothers.state import CAP, State
from rules.brothers.words import CONVICTS, Convict, Told
from rules.game import Seat
from rules.phrases import Message, Value


@dataclass(frozen=True, slots=True)
class Toss:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Flight:
    """One bar on its way: to another window, or with no target out of the game."""

    seat: Seat
    source: int
    target: int | None


@dataclass(frozen=True, slots=True)
class Question:
    windows: tuple[int, ...]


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
    act: Toss | Flight | Question | Escape | None = None

    @classmethod
    def of(cls, state: State) -> "Moment":
        return cls(state.bars, state.closed, state.number)

    def plus(self, window: int, change: int) -> "Moment":
        return replace(self, bars=tuple(n + change * (w == window) for w, n in enumerate(self.bars)))


def windows(value: Value) -> tuple[int, ...]:
    """The windows of the convict, or convicts, that an event names."""
    parts = value if isinstance(value, tuple) else (value,)
    return tuple(CONVICTS.index(part) for part in parts if isinstance(part, Convict))


def flight(event: Message) -> Flight | None:
    seat, values = actor(event) or 0, event.values
    if event.code is Told.REMOVED:
        return Flight(seat, windows(values["convict"])[0], None)
    if event.code is Told.SHIFTED:
        return Flight(seat, windows(values["source"])[0], windows(values["target"])[0])
    return None


def stage(before: State, after: State, events: Sequence[Message], by_hand: bool) -> Iterator[Beat]:
    """A bar that the player moves `by_hand` only has to drop into place."""
    now = Moment.of(before)
    for event in events:
        seat = actor(event) or 0
        if bar := flight(event):
            now = now.plus(bar.source, -1)
            yield Beat(0.28 if by_hand else 0.5, replace(now, act=bar))
            now = now if bar.target is None else now.plus(bar.target, 1)
        elif event.code in (Told.ROLLED, Told.CAP):
            number = event.values.get("number")
            now = replace(now, number=number if isinstance(number, int) else CAP)
            yield Beat(0.7, replace(now, act=Toss(seat)))
            yield Beat(0.9 if now.number == CAP else 0.2, now)
        elif event.code is Told.EMPTY:
            yield Beat(1.1, replace(now, act=Question(windows(event.values["convicts"]))))
        elif event.code is Told.CLEARED:
            for window in windows(event.values["convicts"]):
                for _ in range(now.bars[window]):
                    now = now.plus(window, -1)
                    yield Beat(0.2, replace(now, act=Flight(seat, window, None)))
        elif event.code is Told.REVEALED:
            escape = Escape(seat, windows(event.values["convicts"]), after.places[seat] == 1)
            yield Beat(5.5 if escape.wins else 4.0, replace(now, act=escape))
            now = replace(now, closed=now.closed | set(escape.convicts))
