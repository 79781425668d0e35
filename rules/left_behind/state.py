"""The facts of a match of No Man Left Behind, all of them public, and what a seat can do."""

from enum import Enum, auto

import msgspec

from rules.game import Action, Seat
from rules.left_behind.board import Board, Guards, Square

LIGHTS_OUT = 40
"""The prisoner's moves for the way out, and as many again for the way back."""


class Go(Action, frozen=True, tag="go"):
    """Move the piece whose turn it is to this square."""

    target: Square


class Escape(Action, frozen=True, tag="escape"):
    """On the exit: take the round."""


class Call(Action, frozen=True, tag="call"):
    """On the exit: call "No Man Left Behind", and stake the round on the run back."""


class Phase(Enum):
    LOT = auto()
    PRISONER = auto()
    GUARDS = auto()
    EXIT = auto()
    OVER = auto()


class State(msgspec.Struct, frozen=True):
    phase: Phase
    board: Board
    rounds: int
    swap: bool
    places: tuple[int | None, ...]
    escapes: tuple[int, ...]
    """For each seat, the rounds that it has won as the prisoner."""
    failures: tuple[int, ...]
    """Likewise, the rounds that it has lost as the prisoner."""
    candidates: tuple[Seat, ...]
    """The seats among which the first prisoner is drawn."""
    prisoner: Square
    guards: Guards
    prisoner_seat: Seat = 0
    guard_seats: tuple[Seat, ...] = ()
    """Who moves each guard. Empty until the roles are settled."""
    round: int = 0
    guard: int = 0
    """Which guard moves next, counted from 0."""
    moves_left: int = LIGHTS_OUT
    called: bool = False
    """Whether the prisoner is on his way back."""

    @property
    def playing(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place is None)

    @property
    def turn(self) -> Seat:
        return self.guard_seats[self.guard] if self.phase is Phase.GUARDS else self.prisoner_seat

    @property
    def mover(self) -> Square:
        """Where the piece whose turn it is stands."""
        return self.guards[self.guard] if self.phase is Phase.GUARDS else self.prisoner

    @property
    def goal(self) -> Square:
        return self.board.start if self.called else self.board.exit

    @property
    def targets(self) -> list[Square]:
        """Where the piece whose turn it is may go."""
        if self.phase is Phase.GUARDS:
            return self.board.steps(self.guards, self.guard)
        return self.board.runs(self.prisoner, self.guards) if self.phase is Phase.PRISONER else []

    def score(self, seat: Seat) -> int:
        """The rounds that count for a seat. With `swap`, only its escapes do."""
        return self.escapes[seat] if self.swap or seat == self.prisoner_seat else sum(self.failures)

    def rounds_left(self, seat: Seat) -> int:
        """The rounds in which a seat can still score, this one included."""
        prisoner = seat if self.swap else self.prisoner_seat
        return self.rounds - self.escapes[prisoner] - self.failures[prisoner]
