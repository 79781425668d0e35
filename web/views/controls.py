"""The taps that a phone has besides a presenter's, and how any offer becomes a button."""

from collections.abc import Hashable, Iterable
from enum import Enum, auto

from present.picture import Painter
from present.screen import Offer
from web.taps import Taps
from web.views.parts import Button

__all__ = ["PageCommand", "Topic", "buttons", "icon"]


class Topic(Enum):
    """Opens the sheet about it."""

    MENU = auto()
    RULES = auto()
    FAIR_PLAY = auto()
    STANDINGS = auto()
    FACTS = auto()
    ROLES = auto()
    PROOF = auto()


class PageCommand(Enum):
    CLOSE_SHEET = auto()
    GOT_IT = auto()
    NO_MORE_TIPS = auto()
    LEAVE_TABLE = auto()
    """After the end, for this phone alone."""


def icon(name: str) -> str:
    return f"table/icon-{name}"


def buttons(
    taps: Taps, offers: Iterable[Offer], meaning: Hashable = None, painter: Painter[object] | None = None
) -> tuple[Button, ...]:
    return tuple(
        Button(
            taps.offer(offer.tap, meaning, offer.after) if offer.enabled else 0,
            offer.label,
            offer.tone,
            offer.detail,
            painter.emblem_art(offer.emblem) if painter and offer.emblem else "",
            offer.question,
            offer.after,
        )
        for offer in offers
    )
