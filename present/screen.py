"""A screen: all that one viewer sees and may do at one moment, worded and frozen.

Whatever can be pressed carries its `tap`, a value to hand back to the presenter.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

from present.scene import Beat, Scene
from rules.game import Card, Seat, Slot

__all__ = [
    "Advice",
    "Banner",
    "Clock",
    "Command",
    "Goal",
    "HandCard",
    "Mark",
    "Offer",
    "Prompt",
    "Reveal",
    "Screen",
    "SeatStatus",
    "Status",
    "StoryLine",
    "Tap",
    "Target",
    "TipText",
    "Tone",
]

Tap: TypeAlias = Hashable
"""A `Command`, an intent, an action of the rules, or a value of the game's own, such as a square."""


class Command(Enum):
    """The taps that mean the same in every game."""

    UNDO = auto()
    CONFIRM = auto()
    HINT = auto()
    SKIP = auto()
    """Jump to the table's last frame."""
    SHOWN = auto()
    """The screen's beats have been acted out."""
    PEEK = auto()
    HIDE = auto()
    READY = auto()
    """The next person has taken over a shared machine."""


class Tone(StrEnum):
    """What a colour means. Each toolkit has its own palette."""

    PLAIN = auto()
    QUIET = auto()
    ACT = auto()
    """The viewer should act here."""
    NOTE = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True, slots=True)
class Target:
    """A place on the board that can be chosen now."""

    tap: Tap
    label: str
    tone: Tone = Tone.ACT


@dataclass(frozen=True, slots=True)
class Offer:
    """A button."""

    tap: Tap
    label: str
    tone: Tone = Tone.PLAIN
    enabled: bool = True
    detail: str = ""
    emblem: StrEnum | None = None
    """One of the game's own pictures."""
    question: str = ""
    """To be answered with yes before it is tapped."""
    after: float = 0
    """It stays out of sight until this `time.monotonic()`."""


@dataclass(frozen=True, slots=True)
class HandCard:
    slot: Slot
    card: Card | None = None
    """None while it lies face down, and then the rest is empty too."""
    name: str = ""
    text: str = ""
    uses: tuple[Offer, ...] = ()


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str = ""
    seat: Seat | None = None
    """Whose turn it is, if it is just one seat's."""
    act_now: bool = False


@dataclass(frozen=True, slots=True)
class StoryLine:
    key: tuple[bytes, int]
    """The same for as long as the line is part of the story."""
    text: str
    seat: Seat | None = None
    """Whom it is about."""
    tone: Tone = Tone.PLAIN


class Mark(StrEnum):
    """A sign beside a seat's name."""

    CHEAT = auto()
    WINNER = auto()
    AWAY = auto()
    BOT = auto()
    RESIGNING = auto()


@dataclass(frozen=True, slots=True)
class SeatStatus:
    name: str
    badge: int
    summary: str
    tone: Tone
    note: str
    mark: Mark | None
    turn: Tone | None
    """Set while it is this seat's turn."""


@dataclass(frozen=True, slots=True)
class Clock:
    """How long a turn has taken. A screen stands still, so the toolkit counts, by `time.monotonic()`."""

    since: float
    deadline: float | None = None
    """With a turn timer."""
    stopped_at: float | None = None
    """In a pause."""

    def seconds(self, now: float) -> float:
        """Those that are left, or without a deadline those that have passed."""
        now = now if self.stopped_at is None else self.stopped_at
        return max(0.0, now - self.since if self.deadline is None else self.deadline - now)


@dataclass(frozen=True, slots=True)
class Banner:
    """Something that the viewer should know of or answer, besides the game itself."""

    text: str
    buttons: tuple[Offer, ...] = ()
    tone: Tone = Tone.NOTE


@dataclass(frozen=True, slots=True)
class Status:
    seats: tuple[SeatStatus, ...] = ()
    notice: str = ""
    """Why the table is not going on."""
    result: str = ""
    """Set once the game is over, and all of it has been shown."""
    next_up: Seat | None = None
    """Another person, who must take this machine over before the game can go on."""
    clock: Clock | None = None
    banners: tuple[Banner, ...] = ()
    """The most pressing first."""
    menu: tuple[Offer, ...] = ()
    """What the viewer can do at any time, such as pausing or resigning."""


@dataclass(frozen=True, slots=True)
class TipText:
    key: str
    """One word, under which it is remembered as seen."""
    text: str
    about: Hashable
    """What it points at: a `Command` for its button, or a value of the game's own."""
    fleeting: bool = False
    """Needs nothing done: it counts as seen once it has been up long enough to read, and goes by itself."""


class Goal(NamedTuple):
    text: str
    reached: bool


class Advice(NamedTuple):
    """What the coach of a lesson has to say."""

    text: str
    goals: tuple[Goal, ...]


@dataclass(frozen=True, slots=True)
class Reveal:
    """The cards with which somebody has won. They stay up while the game goes on, and after its end."""

    seat: Seat
    slots: tuple[Slot, ...]
    cards: tuple[Card, ...]
    title: str
    text: str
    dismiss: Tap
    folded: bool = False
    """The viewer has had to move since, so they must keep clear of the board."""


@dataclass(frozen=True, slots=True)
class Screen:
    scene: Scene[Any]
    selection: Any = None
    """What the viewer has picked, and what the board shows because of that. Each game has its own type."""
    targets: tuple[Target, ...] = ()
    prompt: Prompt = Prompt()
    buttons: tuple[Offer, ...] = ()
    hand: tuple[HandCard, ...] = ()
    story: tuple[StoryLine, ...] = ()
    """Its latest lines."""
    status: Status = Status()
    tips: tuple[TipText, ...] = ()
    """Those that fit this moment. The first that has not been seen is shown until it stops fitting."""
    advice: Advice | None = None
    """In a lesson. None leaves the last advice standing."""
    beats: tuple[Beat, ...] = ()
    """The way to this scene, to be acted out and answered with `SHOWN`. Until then it is the same object."""
    haste: float = 1
    """How much faster than usual to play them."""
    reveal: Reveal | None = None

    def button(self, tap: Tap) -> Offer | None:
        return next((offer for offer in self.buttons if offer.tap == tap), None)
