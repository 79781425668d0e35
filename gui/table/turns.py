"""Whose side of the table this machine shows, and the move that they are making."""

from collections.abc import Sequence
from typing import Any

from p2p.intents import Play
from p2p.updates import Frame, Table
from rules.game import Move, Seat
from rules.phrases import Message
from rules.play import Draft


class Turns:
    def __init__(self, table: Table, frame: Frame, secrets: bool) -> None:
        self._secrets = secrets
        self.seat: Seat | None = table.mine[0] if len(table.mine) == 1 else None
        """The person at the keyboard."""
        self.next_up: Seat | None = None
        """Another person at this machine, who must take it over before the game can go on."""
        self.draft: Draft[Any] | None = None
        self._frame = frame
        self._sent: set[Seat] = set()
        self._awaiting: Draft[Any] | None = None
        self._suggested: Move = ()

    @property
    def state(self) -> Any:
        """The state to draw, in which a move stays made while the table is checking it."""
        draft = self.draft or self._awaiting
        return draft.view.state if draft else self._frame.state

    @property
    def has_sent(self) -> bool:
        return self.seat in self._sent

    @property
    def hint(self) -> Move:
        """The rest of the suggested move, for as long as the player follows it."""
        if not self.draft or self._suggested[: len(self.draft.move)] != self.draft.move:
            return ()
        return self._suggested[len(self.draft.move) :]

    def suggest(self, move: Move) -> None:
        self._suggested = move

    def follow(self, table: Table, frame: Frame, caught_up: bool) -> None:
        if frame.head != self._frame.head:
            self._sent.clear()
            self._awaiting = None
            if frame.state != self._frame.state:
                self.draft, self._suggested = None, ()
        self._frame = frame
        due = [seat for seat in table.to_move if caught_up and seat not in self._sent]
        if due and not self._secrets and self.seat not in due:
            self.seat, self.draft = due[0], None
        if self.seat is not None and self.seat in due:
            self.next_up = None
            self.draft = self.draft or Draft(table.charter.game, table.view(self.seat, frame.state))
        else:
            self.draft = None
            self.next_up = due[0] if due else None
            if due:
                self.seat = self._awaiting = None

    def take_over(self) -> None:
        self.seat = self.next_up

    def send(self, complete: Draft[Any]) -> Play:
        """Whatever `draft` shows now stays on the board until the table answers."""
        self._sent.add(complete.view.seat)
        self._awaiting, self.draft = self.draft, None
        return Play(complete.view.seat, self._frame.step, complete.move)

    def unsend(self) -> None:
        """The move did not get through: hand it back as it was."""
        if self.has_sent:
            self._sent.clear()
            self.draft, self._awaiting = self._awaiting, None

    def unseen(self, events: Sequence[Message]) -> tuple[Message, ...]:
        """A frame's events without those that the player watched while making the move."""
        left = list(events)
        for event in self._awaiting.events if self._awaiting else ():
            if event in left:
                left.remove(event)
        return tuple(left)
