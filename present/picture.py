"""A board described for a hand-held screen, by shapes that know no game.

A game's `picture` module has a `PAINTER`, which turns a screen into a `Picture`. Lengths are in the board's
own units, from its top left corner, and everything is placed by its middle. Only what differs from the last
picture is sent, so give the shapes in a steady order.

Art is named `FOLDER/NAME`, and `scripts/export_art.py` makes its files from each `exports` module in `gui/`.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeAlias

from p2p.updates import Table
from present.scene import Beat, Scene
from present.screen import Screen, Tap, Tone
from present.words import tr, tr_count
from rules.game import AnyGame, Card, S
from rules.registry import FOLDERS

__all__ = [
    "NIGHT",
    "Backdrop",
    "Fact",
    "Fanfare",
    "Figure",
    "Ink",
    "Lettering",
    "Light",
    "Motion",
    "Painter",
    "Panel",
    "Picture",
    "Plate",
    "Point",
    "Shape",
    "Shot",
    "Spot",
    "Sprite",
    "Stroke",
    "Text",
    "Tile",
    "badge_art",
    "painter_for",
    "seat_ink",
]

Point: TypeAlias = tuple[float, float]
Ink: TypeAlias = str
"""A `Tone`, `NIGHT`, a `seat_ink`, or a colour of the game's own as `#rrggbb` or `#rrggbbaa`."""

NIGHT: Ink = "night"


def seat_ink(badge: int) -> Ink:
    return f"seat-{badge % 12}"


def badge_art(badge: int) -> str:
    return f"table/badge-{badge}"


class Motion(StrEnum):
    """What a sprite does on the spot, for as long as it is shown."""

    PULSE = auto()
    HOP = auto()
    SHAKE = auto()
    SPIN = auto()


@dataclass(frozen=True, slots=True)
class Sprite:
    art: str
    at: Point
    size: Point
    key: str = ""
    """A sprite travels from where the last picture had the one with its key."""
    via: tuple[Point, ...] = ()
    """The way that it comes, from its start, if that is not the straight line from where it was."""
    turn: float = 0
    """Degrees, clockwise."""
    opacity: float = 1
    motion: Motion | None = None


@dataclass(frozen=True, slots=True)
class Plate:
    """A rectangle, or with enough `radius` a disc."""

    at: Point
    size: Point
    fill: Ink = ""
    radius: float = 0
    edge: Ink = ""
    width: float = 0


@dataclass(frozen=True, slots=True)
class Stroke:
    points: tuple[Point, ...]
    ink: Ink
    width: float
    dashed: bool = False
    arrow: bool = False
    """Gives it a head, and a dark outline."""
    curved: bool = False
    """Of three points, the middle one only pulls."""


class Lettering(StrEnum):
    BOLD = auto()
    SERIF = auto()
    HALO = auto()
    """Bold, with a dark outline, to be read on any ground."""


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    at: Point
    size: float
    ink: Ink = Tone.PLAIN
    lettering: Lettering = Lettering.BOLD
    room: float = 0
    """The width into which it is squeezed, if it is longer."""


Shape: TypeAlias = Sprite | Plate | Stroke | Text


class Light(StrEnum):
    """How a spot is marked."""

    FRAME = auto()
    RING = auto()
    DOT = auto()


@dataclass(frozen=True, slots=True)
class Spot:
    """A place to tap. A finger gets the one that it is on, or else the nearest lit one within its reach."""

    tap: Tap
    at: Point
    size: Point
    light: Light | None = None
    """Without one it is unmarked, and is there so that a try can be told why not."""
    tone: Tone = Tone.ACT
    label: str = ""
    """With one, it is also in the list of destinations, and a screen reader finds it."""
    detail: str = ""
    group: str = ""
    """Its heading in that list."""


@dataclass(frozen=True, slots=True)
class Backdrop:
    """What does not change in a game."""

    size: Point
    shapes: tuple[Shape, ...]
    ground: str = ""
    """Art that covers whatever room the board leaves."""
    closest: float = 0
    """For a board that can be pinched and dragged: the fewest units that the shorter side may show."""


@dataclass(frozen=True, slots=True)
class Fact:
    """Such as a score. With art, a row that is short of room shows that in place of the label."""

    label: str
    value: str = ""
    art: str = ""
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    facts: tuple[Fact, ...]
    badge: int | None = None


@dataclass(frozen=True, slots=True)
class Fanfare:
    """A big moment. With cards it takes the whole screen, and they are turned up."""

    title: str
    text: str = ""
    tone: Tone = Tone.NOTE
    cards: tuple[Card, ...] = ()
    seal: str = ""
    """The word that is stamped on the cards."""
    confetti: bool = False
    high: bool = False
    """Keeps it to the upper part of the board, as what it tells of is below."""


@dataclass(frozen=True, slots=True)
class Picture:
    shapes: tuple[Shape, ...]
    """From the bottom up. The spots' lights lie over them."""
    spots: tuple[Spot, ...] = ()
    dice: tuple[int, ...] = ()
    """Shown beside the prompt. 0 is the policeman's cap."""
    rolling: bool = False
    facts: tuple[Fact, ...] = ()
    """The few that are always in sight."""
    fanfare: Fanfare | None = None
    focus: tuple[Point, Point] | None = None
    """Two opposite corners. Whenever they change, a board that zooms brings them into view."""
    summary: str = ""
    """The position in words, for a screen reader."""


class Shot(NamedTuple):
    """A picture, which sprites take these seconds to reach."""

    seconds: float
    picture: Picture


@dataclass(frozen=True, slots=True)
class Figure:
    size: Point
    shapes: tuple[Shape, ...]
    on_board: bool = False
    """Lays the shapes over the backdrop."""


@dataclass(frozen=True, slots=True)
class Tile:
    """A part of what is shown after the end. Without art or a figure, it is a sentence or a seat's row."""

    title: str
    lines: tuple[str, ...] = ()
    art: str = ""
    badge: int | None = None
    tone: Tone = Tone.PLAIN
    figure: Figure | None = None


class Painter(ABC, Generic[S]):
    """Serves one viewer. Like a guide, it draws nothing that depends on a card outside `Scene.faces`."""

    has_panels = False

    def __init__(self, game: AnyGame, *, tall: bool) -> None:
        self.folder = FOLDERS[game.code]
        self.tall = tall
        """Whether the room for the board is much higher than wide."""

    @abstractmethod
    def backdrop(self, scene: Scene[S]) -> Backdrop:
        """Asked for once a game."""

    @abstractmethod
    def picture(self, screen: Screen) -> Picture:
        """With a lit spot for each of the screen's targets."""

    def shots(self, screen: Screen, beat: Beat) -> Sequence[Shot]:
        """One of the screen's beats, acted out. Asked again if the screen changes meanwhile."""
        return [Shot(beat.seconds, self.picture(screen))]

    def panels(self, screen: Screen) -> Sequence[Panel]:
        """The rest of the facts, one tap away, if it `has_panels`."""
        return ()

    def card_art(self, card: Card) -> str:
        """The square picture on a card, above its name."""
        return ""

    def claim_words(self, name: str, count: int) -> tuple[str, str]:
        """A title and a sentence for the times that a seat proved something of a card without showing it."""
        sentence = tr_count(
            "Once {name} had to prove something of the card, and did so without showing it.",
            "{count} times {name} had to prove something of the card, and did so without showing it.",
            count,
        )
        return tr("Proved unseen"), sentence.format(name=name, count=count)

    def emblem_art(self, emblem: StrEnum) -> str:
        return f"{self.folder}/{emblem.value}"

    def ending(self, table: Table) -> Sequence[Tile]:
        return ()


def painter_for(game: AnyGame, *, tall: bool = False) -> Painter[Any]:
    painter: Painter[Any] = import_module(f"present.{FOLDERS[game.code]}.picture").PAINTER(game, tall=tall)
    return painter
