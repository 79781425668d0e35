"""The things that the stories' figures are made of: cards, locks, machines and envelopes."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from present.picture import (
    NIGHT,
    Figure,
    Ink,
    Lettering,
    Plate,
    Point,
    Shape,
    Sprite,
    Stroke,
    Text,
    badge_art,
    seat_ink,
)
from present.proof.model import FIGURE_SIZE
from present.screen import Tone

__all__ = [
    "LINE",
    "MIDDLE",
    "PARCHMENT",
    "SLATE",
    "Face",
    "Player",
    "across",
    "back",
    "cross",
    "face",
    "figure",
    "glyph",
    "halo",
    "lock",
    "name_tag",
    "nickname",
    "off",
    "rest_of_deck",
    "tick",
]

PARCHMENT: Ink = "#f4e8cb"
SLATE: Ink = "#19263e"
LINE: Ink = "#33476b"
MIDDLE = FIGURE_SIZE[0] / 2
_TALL = 1.4
_DYES = ("#27477f", "#6b2c55", "#1c5c55", "#74441f", "#47357f", "#7a2f35", "#3d5a23", "#1d566f")


class Player(NamedTuple):
    """A seat, or the machine that goes by its name."""

    name: str
    badge: int

    @property
    def ink(self) -> Ink:
        return seat_ink(self.badge)


class Face(NamedTuple):
    name: str
    art: str


def figure(*parts: Shape | Iterator[Shape]) -> Figure:
    shapes = (shape for part in parts for shape in (part if isinstance(part, Iterator) else (part,)))
    return Figure(FIGURE_SIZE, tuple(shapes))


def off(point: Point, right: float, down: float) -> Point:
    return round(point[0] + right, 1), round(point[1] + down, 1)


def across(count: int, y: float, pitch: float, room: float = 468) -> Sequence[Point]:
    """The middles of a centred row, closer together if they need to be."""
    pitch = min(pitch, room / count)
    return [off((MIDDLE, y), (index - (count - 1) / 2) * pitch, 0) for index in range(count)]


def nickname(value: bytes) -> str:
    """Its last digits, by which it can be found among the raw values."""
    return value[-2:].hex()


def _card(at: Point, width: float, fill: Ink, edge: Ink = PARCHMENT) -> Plate:
    return Plate(at, off((0, 0), width, width * _TALL), fill, width / 10, edge, width / 25)


def face(at: Point, width: float, card: Face) -> Iterator[Shape]:
    yield _card(at, width, PARCHMENT)
    side = round(width * 0.86, 1)
    yield Sprite(card.art, off(at, 0, -width * 0.2), (side, side))
    lines = wrap(card.name, max(10, len(card.name) // 2 + 3), break_long_words=False)
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []
    for index, line in enumerate(lines):
        down = width * (0.46 + 0.2 * (index - (len(lines) - 1) / 2))
        yield Text(line, off(at, 0, down), width * 0.18, NIGHT, room=width * 0.92)


def glyph(at: Point, side: float, value: bytes, ink: Ink) -> Iterator[Shape]:
    """A sign that the value's own bytes draw, so that the eye can tell two values apart."""
    turns = [(byte % 3, byte // 3 % 5 - 2) for byte in value[1:5]]
    way = [(0, -2), *turns[:2], (2, value[5] % 3 - 1), *turns[2:], (0, 2)]
    for mirror in (1, -1):
        yield Stroke(tuple(off(at, mirror * x * side / 4, y * side / 4) for x, y in way), ink, side / 14)


def back(at: Point, width: float, value: bytes) -> Iterator[Shape]:
    """A face-down card, in the disguise that its value gives it."""
    yield _card(at, width, _DYES[value[6] % len(_DYES)])
    yield from glyph(off(at, 0, -width * 0.16), width * 0.62, value, Tone.NOTE)
    yield Text(nickname(value), off(at, 0, width * 0.46), width * 0.24, PARCHMENT)


def rest_of_deck(at: Point, width: float, count: int) -> Iterator[Shape]:
    for shift in (3, 0, -3):
        yield _card(off(at, shift, shift), width - 4, SLATE, Tone.QUIET)
    yield Text(f"+{count}", off(at, -3, -3), width * 0.36, Tone.PLAIN, room=width * 0.8)


def halo(at: Point, width: float) -> Plate:
    """Round the card that the story is about."""
    return Plate(at, off((10, 10), width, width * _TALL), "#ffd98a33", width / 10 + 4, Tone.NOTE, 2.5)


def lock(at: Point, side: float, ink: Ink, *, is_open: bool = False) -> Iterator[Shape]:
    bow, top = side * 0.3, -side * (0.78 if is_open else 0.58)
    left = bow if is_open else -bow
    steel, width = "#c5d0e3", side / 7
    arch = (off(at, left, top), off(at, left + bow, top - side * 0.6), off(at, left + 2 * bow, top))
    yield Stroke(arch, steel, width, curved=True)
    yield Stroke((arch[0], off(at, left, 0)), steel, width)
    yield Stroke((arch[2], off(arch[2], 0, side * (0.14 if is_open else 0.4))), steel, width)
    yield Plate(at, off((0, 0), side, side * 0.8), ink, side / 6, NIGHT, side / 20)
    yield Plate(off(at, 0, -side * 0.07), off((0, 0), side / 4, side / 4), NIGHT, side / 8)
    yield Stroke((at, off(at, 0, side * 0.18)), NIGHT, side / 9)


def name_tag(at: Point, player: Player, room: float) -> Iterator[Shape]:
    """A badge, with the name beneath it."""
    yield Sprite(badge_art(player.badge), at, (22, 22))
    yield Text(player.name, off(at, 0, 23), 16, player.ink, Lettering.BOLD, room)


def tick(at: Point, side: float = 24) -> Iterator[Shape]:
    yield Plate(at, (side, side), Tone.GOOD, side / 2, NIGHT, 2)
    points = ((-0.22, 0.02), (-0.06, 0.18), (0.23, -0.16))
    yield Stroke(tuple(off(at, x * side, y * side) for x, y in points), NIGHT, side / 8)


def cross(at: Point, side: float, ink: Ink = Tone.BAD) -> Iterator[Shape]:
    for slope in (1, -1):
        ends = off(at, -side / 2, -slope * side / 2), off(at, side / 2, slope * side / 2)
        yield Stroke(ends, ink, max(2, side / 8))
