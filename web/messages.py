"""All that a page may send, as JSON objects told apart by their `do`."""

from typing import TypeAlias

import msgspec

__all__ = ["Fit", "Hello", "Join", "Peek", "PhoneMessage", "Ping", "Press", "Speak", "read"]


class _Sent(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=str.lower):
    pass


class Hello(_Sent, frozen=True):
    """The first, which the first view answers."""

    languages: tuple[str, ...] = ()
    tall: bool = False
    seat: str = ""
    """The code of a seat that is being moved here."""
    inflates: bool = False
    """Whether it can read a binary message, which is JSON packed by zlib."""


class Fit(_Sent, frozen=True):
    tall: bool


class Join(_Sent, frozen=True):
    name: str
    watch: bool = False


class Press(_Sent, frozen=True):
    tap: int
    view: int
    """The number of the view on which it was pressed."""


class Peek(_Sent, frozen=True):
    on: bool


class Speak(_Sent, frozen=True):
    text: str


class Ping(_Sent, frozen=True):
    """Answered with the laptop's clock."""


PhoneMessage: TypeAlias = Hello | Fit | Join | Press | Peek | Speak | Ping

_decoder = msgspec.json.Decoder(PhoneMessage)


def read(text: str) -> PhoneMessage | None:
    try:
        message: PhoneMessage = _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
    return message
