"""What every kind of step provides, and the fouls that an entry can commit."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec.structs import replace

from p2p.core.position import Position
from p2p.core.secrets import PeerSecrets
from p2p.core.view import Answer as Answer
from p2p.core.view import Checked, Person
from p2p.wire import Tagged
from rules.game import Card, Claim, Move, Outcome, Seat, Slot
from rules.phrases import Message, Phrase


class Foul(Phrase):
    TWO_ENTRIES = "It signed two different entries for one step."
    OUT_OF_TURN = "It signed an entry that was not its to make."
    MALFORMED = "It signed an entry that makes no sense at this step. {detail}"
    KEY = "It could not prove that it knows its card key. {detail}"
    SHUFFLE = "Its shuffle was not an honest one. {detail}"
    SHARE = "It gave a wrong share for unlocking a card. {detail}"
    BLINDING = "It tampered with the rebuilding of the deck. {detail}"
    CLAIM = "It made a false claim about its cards. {detail}"
    DIE = "The value that it opened for a roll is not the one that it had sealed."
    MOVE = "It made an illegal move: {why}"
    LATE_VOTE = "It voted to go back to an earlier step, after it had played on from there."
    TWO_VOTES = "It signed two different votes in one round."
    AFTER_LEAVING = "It went on signing after it had said that it was leaving."


@dataclass(frozen=True, slots=True)
class Progress:
    """What a completed step did. The position's head is still the old one."""

    position: Position
    checked: Checked
    events: tuple[Message, ...] = ()
    dice: tuple[tuple[range, int], ...] = ()
    revealed: tuple[tuple[Slot, Card], ...] = ()
    answer: Answer = field(default_factory=Answer)
    claims: tuple[Claim, ...] = ()
    taken_over: tuple[tuple[Seat, Person], ...] = ()
    timed: frozenset[Seat] = frozenset()
    stood_in: frozenset[Seat] = frozenset()

    @staticmethod
    def of(position: Position, checked: Checked, outcome: Outcome[object]) -> "Progress":
        return Progress(replace(position, state=outcome.state), checked, outcome.events)


B = TypeVar("B", bound=Tagged)
V = TypeVar("V")


class Task(ABC, Generic[B, V]):
    """The open step at a position. B is an entry's body, and V what remains of it once checked."""

    body: type[B]
    unproved = Foul.MALFORMED
    """What it means here if `check` finds a bad encoding or proof."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @property
    def owing(self) -> tuple[int, ...]:
        return self.position.active

    @abstractmethod
    def write(self, player: PeerSecrets, moves: Mapping[Seat, Move]) -> B | None:
        """This peer's body, the same at every call, or None while a seat's move is lacking."""

    @abstractmethod
    def check(self, author: int, body: B) -> V:
        """Raises `Refusal` or `Invalid` for a foul. Looks at the position alone, never at other entries."""

    @abstractmethod
    def finish(self, values: Mapping[int, V]) -> Progress:
        """Given each owing peer's checked value, in peer order."""
