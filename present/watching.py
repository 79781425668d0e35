"""Another person's move in the making, as far as a viewer has watched it."""

from typing import Any

from p2p.updates import Frame, Table
from rules.game import Move, Seat
from rules.phrases import Message

__all__ = ["Watching"]


class Watching:
    def __init__(self, frame: Frame) -> None:
        self.begin(frame)

    def begin(self, frame: Frame) -> None:
        self._start = self.state = frame.state
        self._move: Move = ()
        self.events: tuple[Message, ...] = ()

    def follow(self, table: Table, frame: Frame, viewer: Seat | None) -> tuple[Any, tuple[Message, ...]]:
        """Given the table's last frame. Returns what is new to act out, and the state before that."""
        seat, move = next(((seat, move) for seat, move in table.drafts.items() if seat != viewer), (0, ()))
        goes_on = frame.state is self._start and move[: len(self._move)] == self._move
        if not goes_on:
            self.begin(frame)
        before, seen = self.state, len(self.events)
        for action in move[len(self._move) :]:
            outcome = table.charter.game.act(self.state, seat, action)
            self.state, self.events = outcome.state, self.events + outcome.events
        self._move = move
        return before, self.events[seen:] if goes_on else ()

    def unseen(self, events: tuple[Message, ...]) -> tuple[Message, ...]:
        """A frame's events without those that were watched. If she made another move after all, every one."""
        return events[len(self.events) :] if events[: len(self.events)] == self.events else events
