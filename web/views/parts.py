"""The parts of a view. `page/types.d.ts` has the same, as they arrive."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from present.picture import Backdrop, Fact, Figure, Light, Point, Shape
from present.screen import Clock, Tone

__all__ = [
    "Block",
    "Board",
    "Button",
    "Buttons",
    "Card",
    "Cover",
    "Digits",
    "Heading",
    "Item",
    "LogLine",
    "Moment",
    "Note",
    "Page",
    "Paragraph",
    "Place",
    "Play",
    "Seat",
    "Sheet",
    "Signal",
    "SignalKind",
    "Tile",
    "Tiles",
    "View",
]


@dataclass(frozen=True, slots=True)
class Button:
    tap: int
    """0 while it is disabled."""
    label: str
    tone: Tone = Tone.PLAIN
    detail: str = ""
    art: str = ""
    question: str = ""
    after: float = 0


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    art: str = ""


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    tone: Tone = Tone.PLAIN
    art: str = ""


@dataclass(frozen=True, slots=True)
class Digits:
    """A raw value. Without one, it heads those that follow."""

    label: str
    text: str


@dataclass(frozen=True, slots=True)
class Item:
    """A row of a list."""

    title: str
    detail: str = ""
    art: str = ""
    value: str = ""
    tone: Tone = Tone.PLAIN
    mine: bool = False


@dataclass(frozen=True, slots=True)
class Buttons:
    buttons: tuple[Button, ...]
    stacked: bool = False


@dataclass(frozen=True, slots=True)
class Cover:
    art: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Tile:
    title: str
    lines: tuple[str, ...]
    art: str
    badge: str
    tone: Tone
    figure: Figure | None


@dataclass(frozen=True, slots=True)
class Tiles:
    tiles: tuple[Tile, ...]


Block: TypeAlias = Heading | Paragraph | Digits | Item | Buttons | Cover | Tiles | Figure


@dataclass(frozen=True, slots=True)
class Page:
    """Something to read, over its buttons."""

    title: str
    blocks: tuple[Block, ...] = ()
    buttons: tuple[Button, ...] = ()
    asks_name: bool = False


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    blocks: tuple[Block, ...]
    close: int


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    tone: Tone
    buttons: tuple[Button, ...] = ()
    is_tip: bool = False
    figure: Figure | None = None
    """With one, the note keeps to a single row, and a button that has art shows only that."""


@dataclass(frozen=True, slots=True)
class Place:
    """A spot of the board."""

    tap: int
    at: Point
    size: Point
    light: Light | None
    tone: Tone
    label: str
    detail: str
    group: str


@dataclass(frozen=True, slots=True)
class Board:
    shapes: tuple[Shape, ...]
    places: tuple[Place, ...]
    seconds: float
    focus: tuple[Point, Point] | None
    summary: str


@dataclass(frozen=True, slots=True)
class Card:
    """Without a name, it lies face down."""

    name: str = ""
    text: str = ""
    art: str = ""
    uses: tuple[Button, ...] = ()


@dataclass(frozen=True, slots=True)
class Moment:
    """A fanfare."""

    title: str
    text: str
    tone: Tone
    cards: tuple[Card, ...]
    seal: str
    confetti: bool
    high: bool
    buttons: tuple[Button, ...] = ()
    """With these it stays up, and is not acted out again."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    badge: str
    summary: str
    tone: Tone
    mark: str
    turn: Tone | None


@dataclass(frozen=True, slots=True)
class LogLine:
    """Of the story, or with a name of the chat."""

    text: str
    art: str = ""
    tone: Tone = Tone.PLAIN
    name: str = ""
    number: int = 0
    """Counts the chat's lines."""


@dataclass(frozen=True, slots=True)
class Play:
    """A game in progress."""

    board: Board
    seats: tuple[Seat, ...]
    facts: tuple[Fact, ...]
    more: Button | None
    """Opens the rest of the facts."""
    moment: Moment | None
    dice: tuple[str, ...]
    rolling: bool
    prompt: str
    act_now: bool
    clock: Clock | None
    buttons: tuple[Button, ...]


class SignalKind(StrEnum):
    REFUSAL = auto()
    REMARK = auto()
    TURN = auto()
    NUDGE = auto()
    WIN = auto()


@dataclass(frozen=True, slots=True)
class Signal:
    """Acted on once, when its number is new."""

    number: int
    kind: SignalKind
    text: str = ""


@dataclass(frozen=True, slots=True)
class View:
    number: int
    language: str
    words: tuple[tuple[str, str], ...]
    body: Page | Play
    notes: tuple[Note, ...] = ()
    backdrop: Backdrop | None = None
    hand: tuple[Card, ...] = ()
    tools: tuple[Button, ...] = ()
    """The signs along the bottom edge."""
    sheet: Sheet | None = None
    reveal: Moment | None = None
    """Covers the game, or its end."""
    story: tuple[LogLine, ...] = ()
    chat: tuple[LogLine, ...] = ()
    taunts: tuple[str, ...] = ()
    signals: tuple[Signal, ...] = ()
    preload: tuple[str, ...] = ()
    """Art to fetch now, so that no request ever follows from a card."""
    final: bool = False
    """The page should not call again."""
