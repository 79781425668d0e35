"""The raw values behind a step, for anyone who wants to see them."""

from collections.abc import Iterator

from msgspec import Struct, structs

from p2p import wire
from p2p.core.statements import Entry, Signed, read
from p2p.core.tasks.deck import ShareBody, ShuffleBody
from p2p.core.tasks.dice import KeyBody, RollBody, SealBody
from p2p.core.tasks.moves import FarewellBody, NotedBody
from p2p.core.tasks.rebuild import BlindBody
from p2p.core.tasks.retell import RetellBody
from p2p.updates import Contribution

_BODY = (
    KeyBody
    | SealBody
    | RollBody
    | ShuffleBody
    | ShareBody
    | BlindBody
    | NotedBody
    | FarewellBody
    | RetellBody
)


def raw_values(contribution: Contribution) -> tuple[tuple[str, str], ...]:
    """Each field of a checked entry or vote by its name in docs/protocol.md, with bytes in hex."""
    return (*_flatten("", content_of(contribution)), ("signature", contribution.signature.hex()))


def content_of(contribution: Contribution) -> object:
    """A checked entry's body, or a vote."""
    statement = read(Signed(contribution.payload, contribution.signature))
    return wire.decode(statement.body, _BODY) if isinstance(statement, Entry) else statement


def _flatten(name: str, value: object) -> Iterator[tuple[str, str]]:
    match value:
        case Struct():
            for field, part in structs.asdict(value).items():
                yield from _flatten(field, part)
        case tuple():
            for part in value:
                yield from _flatten(name, part)
        case bytes():
            yield name, value.hex()
        case None | False:
            pass  # A note that was not made.
        case _:
            yield name, str(value)
