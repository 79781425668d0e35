"""What can be tried on a finished game, and what came of it. None of this holds a byte of a forgery."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from p2p.core.view import Finding, Verdict
from rules.game import Seat
from rules.phrases import Message

__all__ = ["Attempt", "Foulplay", "Outcome", "Result", "Trick"]


class Trick(Enum):
    CLAIM = auto()
    """Turn up a card that the seat does not hold."""
    DIE = auto()
    """Open another value than the sealed one, picked so that the die shows a wanted face."""
    DECK = auto()
    """Shuffle so that a wanted card lies on top."""
    MOVE = auto()
    """Put some foul play in the place of the last move."""


class Foulplay(IntEnum):
    FORBIDDEN = auto()
    """One of the seat's earlier moves, which the rules do not allow at this point."""
    TWICE = auto()
    SKIP = auto()
    RESIGN = auto()
    """Only in another machine's name, as anyone may resign in her own."""


@dataclass(frozen=True, slots=True)
class Attempt:
    trick: Trick
    peer: int
    seat: Seat
    """Who claims or moves. For the other tricks, the first seat of the machine."""
    has_key: bool
    """Whether this machine can sign for that one."""
    choices: tuple[int, ...]
    """What can be wished for: cards, one of each name, or a die's faces, or kinds of `Foulplay`."""
    truth: tuple[int, ...] = ()
    """The cards that the seat is known to have held, or what the die showed."""


class Outcome(Enum):
    UNSIGNED = auto()
    """The signature no longer fits, so the copy is damaged and convicts nobody."""
    ILLEGAL = auto()
    """The rules refused the move, before any proof was looked at."""
    CAUGHT = auto()
    """A proof or a seal failed."""
    PASSED = auto()
    """The verifier found nothing wrong."""


@dataclass(frozen=True, slots=True)
class Result:
    attempt: Attempt
    wish: int
    step: int
    """The step that was forged. The copy ends there."""
    outcome: Outcome
    verdict: Verdict
    problem: Message | None
    cheats: tuple[Finding, ...]
    """With `verdict` and `problem`, the verifier's own report."""
