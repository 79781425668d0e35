"""What the laptop's own screens know of its phones, and can do about them. `web/` is the other end."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from p2p.thread import Relay
from present.words import isolated, tr
from rules.phrases import Message

__all__ = ["PhoneGuest", "PhoneState", "PhoneSwitch", "qr_code", "trust_words"]


@dataclass(frozen=True, slots=True)
class PhoneGuest:
    id: bytes
    """As at the party."""
    name: str
    here: bool
    """Whether her page is open now."""
    watches: bool = False
    move_url: str = field(default="", repr=False)
    """While her seat is being moved: the next phone to open this gets it."""


@dataclass(frozen=True, slots=True)
class PhoneState:
    url: str = field(default="", repr=False)
    """What the QR code says. Empty while phones are switched off."""
    secure: bool = False
    guests: tuple[PhoneGuest, ...] = ()
    problem: Message | None = None
    """Why they could not be switched on."""


class PhoneSwitch(Relay, Protocol):
    """Its own methods may be called on any thread."""

    def watch(self, listener: Callable[[PhoneState], None]) -> None:
        """The listener is told of every change, on the client's thread."""

    def switch(self, *, on: bool, secure: bool = False) -> None:
        """For the party or the table that this machine is at. `secure` holds until a guest has come."""

    def move(self, guest: bytes | None) -> None:
        """Offer a guest's seat to another phone, or with None withdraw the offer."""

    def remove(self, guest: bytes) -> None:
        """A bot plays her seat to the end, and the QR code changes."""


def qr_code(text: str) -> tuple[tuple[bool, ...], ...]:
    """Its rows, with True for dark, and the quiet border that scanners need."""
    import segno  # Few starts need it.

    return tuple(tuple(map(bool, row)) for row in segno.make_qr(text, error="m").matrix_iter())


def trust_words(keeper: str) -> str:
    return tr("Your cards are kept on {name}’s laptop.").format(name=isolated(keeper))
