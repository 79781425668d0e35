"""The move that a viewer is making, from its first action until the table has answered."""

from collections.abc import Sequence
from typing import Any

from p2p.intents import Play, ShowDraft
from p2p.updates import Frame, Table
from present.guide import Suggestion
from rules.game import Move, Seat
from rules.phrases import Message
from rules.play import Draft, public_part

__all__ = ["Turn"]


class Turn:
    def __init__(self, frame: Frame) -> None:
        self.seat: Seat | None = None
        self.draft: Draft[Any] | None = None
        self.suggestion = Suggestion(())
        self.due: tuple[Seat, ...] = ()
        """The seats at this machine that could move now."""
        self._frame = frame
        self._sent: set[Seat] = set()
        self._awaiting: Draft[Any] | None = None
        self._shown: tuple[bytes, Move] = (frame.head, ())

    @property
    def state(self) -> Any:
        """The state to draw, in which a move stays made while the table is checking it."""
        draft = self.draft or self._awaiting
        return draft.view.state if draft else self._frame.state

    @property
    def events(self) -> tuple[Message, ...]:
        """Those that lead from the frame to `state`."""
        draft = self.draft or self._awaiting
        return draft.events if draft else ()

    @property
    def has_sent(self) -> bool:
        return self.seat in self._sent

    @property
    def hint(self) -> Move:
        """The rest of the suggested move, for as long as the player follows it."""
        move = self.suggestion.move
        if not self.draft or move[: len(self.draft.move)] != self.draft.move:
            return ()
        return move[len(self.draft.move) :]

    @property
    def reason(self) -> Message | None:
        """For the hint's next action."""
        reasons, left = self.suggestion.reasons, len(self.hint)
        return reasons[-left] if reasons and left else None

    def follow(self, table: Table, frame: Frame, caught_up: bool) -> None:
        if len(table.faces) > 1:
            raise ValueError("A viewer may be handed the cards of one seat only: use Table.seen_by.")
        seat = next(iter(table.faces), None)
        if frame.head != self._frame.head:
            self._sent.clear()
            self._awaiting = None
        if seat != self.seat or (frame.head != self._frame.head and frame.state != self._frame.state):
            self.draft, self._awaiting, self.suggestion = None, None, Suggestion(())
        self.seat, self._frame = seat, frame
        self.due = tuple(one for one in table.to_move if caught_up and one not in self._sent)
        if seat is not None and seat in self.due:
            self.draft = self.draft or Draft(table.charter.game, table.view(seat, frame.state))
        else:
            self.draft = None

    def send(self, complete: Draft[Any]) -> Play:
        """Whatever `draft` shows now stays on the board until the table answers."""
        self._sent.add(complete.view.seat)
        self._awaiting, self.draft = self.draft, None
        return Play(complete.view.seat, self._frame.step, complete.move)

    def show(self) -> ShowDraft | None:
        """What the table may watch of the draft, if that has changed."""
        if not (draft := self.draft):
            return None
        frame, seat = self._frame, draft.view.seat
        head, shown = self._shown
        move = public_part(draft.game, frame.state, seat, draft.move)
        self._shown = frame.head, move
        return ShowDraft(seat, frame.step, move) if move != (shown if head == frame.head else ()) else None

    def unsend(self, seat: Seat | None) -> None:
        """A seat's move, or with None any, did not get through: hand it back as it was."""
        if self.has_sent and seat in (None, self.seat):
            self.draft, self._awaiting = self._awaiting, None
        self._sent = set() if seat is None else self._sent - {seat}

    def unseen(self, events: Sequence[Message]) -> tuple[Message, ...]:
        """A frame's events without those that the player watched while making the move."""
        left = list(events)
        for event in self._awaiting.events if self._awaiting else ():
            if event in left:
                left.remove(event)
        return tuple(left)
