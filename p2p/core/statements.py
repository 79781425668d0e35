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
    """The author leaves, and will never vote again. In this shape it belongs to protocol 1."""

    table: Bytes32
    author: Count
    round: Count
    """That of the last vote on the author's log. The notice counts on no log with a lower one."""


class HeadNotice(Notice, frozen=True, tag="curtains/leave at"):
    """Protocol 2's notice. Its `round` is the highest that the author has voted or built in.

    The author signs no vote in a higher round, and nothing on a head that ranks above this one.
    """

    head: Bytes32
    head_round: Count
    head_step: Count


class Countersignature(Tagged, frozen=True, tag="curtains/end"):
    """The author has seen the game end on this head, and has no vote open."""

    table: Bytes32
    author: Count
    head: Bytes32


class Closure(Tagged, frozen=True, tag="curtains/close"):
    """The author gives up waiting, for good. Unlike a notice, it makes no majority smaller."""

    table: Bytes32
    author: Count
    head: Bytes32
    step: Count
    waiting_for: Annotated[tuple[Count, ...], Meta(max_length=limits.PEERS)]


class TimerWish(Tagged, frozen=True, tag="curtains/timer"):
    """The turn timer that the author wants from now on. 0 is none."""

    table: Bytes32
    author: Count
    serial: Count
    seconds: Annotated[int, Meta(ge=0, le=limits.TURN_TIMER_SECONDS)]


class FinalKey(Tagged, frozen=True, tag="curtains/key"):
    """The secret of the author's card key, published once the game is over."""

    table: Bytes32
    author: Count
    secret: Bytes32


Remark: TypeAlias = Countersignature | Closure | TimerWish
"""What stands beside the log in a record of protocol 2."""
Statement: TypeAlias = Entry | Vote | Notice | HeadNotice | FinalKey | Remark
_NOT_IN_PROTOCOL_1 = (HeadNotice, Countersignature, Closure, TimerWish)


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
    if type(statement) in (_NOT_IN_PROTOCOL_1 if charter.protocol == 1 else (Notice,)):
        raise Unproven("an entry belongs to another protocol")
    if not signing.verify(charter.peers[statement.author].key, signed.payload, signed.signature):
        raise Unproven("a signature does not fit its entry")
    return statement
