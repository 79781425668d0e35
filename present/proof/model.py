"""What a story is made of. All of it is worded and frozen."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from present.picture import Figure, Point
from rules.game import Card, Seat, Slot

__all__ = ["FIGURE_SIZE", "CardIn", "Chapter", "ProofStory", "RollAt", "Subject", "Topic", "Value"]

FIGURE_SIZE: Point = (480, 290)
"""Of every chapter's figure. It is drawn for a dark ground."""


@dataclass(frozen=True, slots=True)
class CardIn:
    slot: Slot


@dataclass(frozen=True, slots=True)
class RollAt:
    step: int


Subject: TypeAlias = CardIn | RollAt


@dataclass(frozen=True, slots=True)
class Topic:
    """Something that has a story, as a line of a list."""

    subject: Subject
    title: str
    step: int
    """Of the last thing that happened to it in play."""
    seat: Seat | None = None
    card: Card | None = None
    """Set once everybody may see it."""


class Value(NamedTuple):
    label: str
    text: str
    """Mostly hexadecimal, and up to some thousands of digits. It is empty if the label is a heading."""


@dataclass(frozen=True, slots=True)
class Chapter:
    """One stage of a story."""

    title: str
    sentence: str
    figure: Figure
    checked: str = ""
    """What the machine that read the log made sure of. Empty where there was nothing to check."""
    values: tuple[Value, ...] = ()


@dataclass(frozen=True, slots=True)
class ProofStory:
    title: str
    chapters: tuple[Chapter, ...]
    caveat: str = ""
    """Why it shows less than such a story usually does. To be kept in sight throughout."""
