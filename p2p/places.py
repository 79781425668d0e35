"""Where a machine listens, and what opens its door, as messages carry them."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from p2p import limits
from p2p.wire import Bytes32, Plain, Port

__all__ = ["Address", "Contact", "Passcode"]

Passcode: TypeAlias = Annotated[str, Meta(max_length=limits.PASSCODE_CHARACTERS)]


class Address(Plain, frozen=True):
    host: Annotated[str, Meta(max_length=64)]
    """An IP address. Protocol 1 carries IPv4 only."""
    port: Port

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if self.is_long else f"{self.host}:{self.port}"

    @property
    def is_long(self) -> bool:
        return ":" in self.host


class Contact(Plain, frozen=True):
    key: Bytes32
    address: Address
