"""What a peer signs at a table. Each payload starts with a label that says what it is."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from crypto import signing
from p2p import limits, wire
from p2p.charter import Charter
from p2p.wire import Bytes32, Bytes64, Count, Plain, Tagged


class Signed(Plain, frozen=True):
    """Signatures and hashes cover the payload as it was sent, never a re-encoding of it."""

    payload: Annotated[bytes, Meta(max_length=limits.SIGNED_BYTES)]
    signature: Bytes64


Step: TypeAlias = Annotated[tuple[Signed, ...], Meta(min_length=1, max_length=limits.PEERS)]
"""The entries, or the votes, that lead from one head to the next, in peer order."""


class Entry(Tagged, frozen=True, tag="curtains/entry"):
    table: Bytes32
    author: Count
    step: Count
    head: Bytes32
    body: bytes


class Vote(Tagged, frozen=True, tag="curtains/vote"):
    table: Bytes32
    author: Count
    round: Count
    head: Bytes32
    stayers: Annotated[tuple[Count, ...], Meta(max_length=limits.PEERS)]
    notices: Annotated[tuple[Signed, ...], Meta(max_length=limits.PEERS)]


class Notice(Tagged, frozen=True, tag="curtains/leave"):
    """The author leaves, and will never vote again."""

    table: Bytes32
    author: Count
    round: Count
    """That of the last vote on the author's log. The notice counts on no log with a lower one."""


class FinalKey(Tagged, frozen=True, tag="curtains/key"):
    """The secret of the author's card key, published once the game is over."""

    table: Bytes32
    author: Count
    secret: Bytes32


Statement: TypeAlias = Entry | Vote | Notice | FinalKey


class Unproven(ValueError):
    """Bytes that no peer of this table can be held to, or that do not fit the log. They convict nobody."""


def sign(identity: signing.Identity, statement: Tagged) -> Signed:
    payload = wire.encode(statement)
    return Signed(payload, identity.sign(payload))


def read(signed: Signed) -> Statement:
    """What the payload says, whoever signed it."""
    try:
        statement: Statement = wire.decode(signed.payload, Statement)
    except wire.Malformed as error:
        raise Unproven(f"an entry cannot be read ({error})") from None
    return statement


def authenticate(signed: Signed, charter: Charter, table: bytes) -> Statement:
    statement = read(signed)
    if statement.table != table or statement.author >= len(charter.peers):
        raise Unproven("an entry belongs to another table")
    if not signing.verify(charter.peers[statement.author].key, signed.payload, signed.signature):
        raise Unproven("a signature does not fit its entry")
    return statement
