"""What the machines at a table send each other. None of it is trusted but what is signed inside."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from p2p import limits
from p2p.core.statements import Signed, Step
from p2p.wire import Bytes32, Count, Tagged


class Item(Tagged, frozen=True, tag="item"):
    """Any one signed statement."""

    signed: Signed


class Status(Tagged, frozen=True, tag="status"):
    """The heartbeat. Whoever is behind asks for steps, and whoever holds more items sends them."""

    head: Bytes32
    items: Annotated[frozenset[bytes], Meta(max_length=16 * limits.PEERS)]
    """The marks of the items that the sender holds outside its completed steps."""
    entered: frozenset[Count]
    """The authors of the entries that it holds for the open step."""
    links: frozenset[Count]
    """The peers that it hears directly, whose entries need no relaying to it."""
    silences: Annotated[tuple[Count | None, ...], Meta(max_length=limits.PEERS)]
    """For each peer, the milliseconds since the sender heard from it or of it."""


class Want(Tagged, frozen=True, tag="want"):
    """Asks for the steps that lead to a head, from the latest on the way that the sender knows."""

    head: Bytes32
    known: Annotated[frozenset[Bytes32], Meta(max_length=80)]


class Steps(Tagged, frozen=True, tag="steps"):
    """The first steps towards a wanted head."""

    head: Bytes32
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]


TableMessage: TypeAlias = Item | Status | Want | Steps


def mark(signed: Signed) -> bytes:
    """Enough of a signature to tell items apart. A collision only hides the forger's own item."""
    return signed.signature[32:40]


def statements_in(message: Item | Steps) -> list[Signed]:
    if isinstance(message, Item):
        return [message.signed]
    return [signed for step in message.steps for signed in step]
