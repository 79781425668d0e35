"""The `.curtains` file: a table's signed history, which is safe to share at any moment."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import takewhile
from typing import Annotated

import msgspec
from msgspec import Meta

from p2p import limits, wire
from p2p.charter import SignedCharter, protocol_of, table_id
from p2p.core.gossip import Row
from p2p.core.ledger import Ledger
from p2p.core.log import Node
from p2p.core.messages import Item, Steps
from p2p.core.statements import Signed, Step
from p2p.flaws import Flaw
from p2p.versions import TooNew
from p2p.wire import Plain
from rules.phrases import Phrase, Refusal

MAGIC = b"CURTAINS"
FORMAT = 2
"""The newest. A table is written in the oldest format that can hold it, so its players can all read it."""
_HEADER_BYTES = len(MAGIC) + 2
_CHECKSUM_BYTES = 32
_OTHER_FILES = {b"\xff\xd8\xff": "JPEG", b"\x89PNG": "PNG", b"GIF8": "GIF"}


class BadRecord(Phrase):
    EMPTY = "The file is empty."
    PICTURE = "The file is a {kind} picture, not a game record."
    FOREIGN = "The file is not a game record: it does not start with “CURTAINS”."
    TOO_BIG = "The file is larger than {limit} MiB, which no game record is."
    NEWER = (
        "The record needs a newer copy: it has format {theirs}, and this copy reads up to format {ours}. "
        "Upgrade this copy."
    )
    CHECKSUM = "The checksum at the end does not fit: the record was cut short or changed."
    MALFORMED = "The record cannot be read. {detail}"


class Exhibit(Plain, frozen=True):
    """Evidence of a cheat: one invalid entry or two statements, after any steps off the main log."""

    branch: tuple[Step, ...]
    entries: Annotated[tuple[Signed, ...], Meta(min_length=1, max_length=2)]


class Record(Plain, frozen=True):
    founding: SignedCharter
    steps: Annotated[tuple[Step, ...], Meta(max_length=limits.RECORD_STEPS)]
    keys: Annotated[tuple[Signed, ...], Meta(max_length=limits.PEERS)]
    exhibits: Annotated[tuple[Exhibit, ...], Meta(max_length=limits.PEERS)]
    remarks: Annotated[tuple[Signed, ...], Meta(max_length=3 * limits.PEERS)] = ()
    """From format 2: countersignatures of the end, closes, and wishes for a turn timer."""

    @staticmethod
    def of(ledger: Ledger) -> "Record":
        log = ledger.log
        main = list(log.best.history())[::-1]
        on_main = set(main)
        exhibits = []
        for evidence in log.exhibits(log.best):
            branch: dict[Node, None] = {}
            for tip in (evidence.node, evidence.other_node or evidence.node):
                branch |= dict.fromkeys(
                    reversed(list(takewhile(lambda node: node not in on_main, tip.history())))
                )
            exhibits.append(Exhibit(tuple(node.step for node in branch), evidence.entries))
        published = sorted(ledger.final_keys.items())
        keys = tuple(signed for peer, (signed, secret) in published if ledger.key_fits(peer, secret))
        steps = tuple(node.step for node in main[1:])
        return Record(log.founding, steps, keys, tuple(exhibits), tuple(ledger.remarks(log.best)))

    def rows(self) -> Iterator[Row]:
        """All that it holds, in an order in which a table can take it."""
        table = table_id(self.founding.charter)
        yield from (Steps(table, (step,)) for step in self.steps)
        yield from map(Item, self.remarks + self.keys)
        for exhibit in self.exhibits:
            yield from (Steps(table, (step,)) for step in exhibit.branch)
            yield from map(Item, exhibit.entries)

    def to_bytes(self) -> bytes:
        parts = msgspec.structs.astuple(self)
        version = 1 if protocol_of(self.founding.charter) == 1 else 2
        content = MAGIC + version.to_bytes(2) + wire.encode(parts[:4] if version == 1 else parts)
        return content + sha256(content).digest()

    @staticmethod
    def from_bytes(data: bytes) -> "Record":
        """Raises `Refusal` with the cause, or `TooNew`. No signature has been checked yet."""
        _check_wrapping(data)
        try:
            # Not `wire.decode`, which builds every value before it checks any. In a file of this size,
            # nested arrays would take gigabytes.
            record = msgspec.msgpack.decode(data[_HEADER_BYTES:-_CHECKSUM_BYTES], type=Record)
        except msgspec.DecodeError:
            raise Refusal(BadRecord.MALFORMED(detail=Flaw.SHAPE())) from None
        if record.to_bytes() != data:
            raise Refusal(BadRecord.MALFORMED(detail=Flaw.ENCODING()))
        return record


def _check_wrapping(data: bytes) -> None:
    if not data:
        raise Refusal(BadRecord.EMPTY())
    if not data.startswith(MAGIC[: len(data)]):
        kind = next((kind for start, kind in _OTHER_FILES.items() if data.startswith(start)), None)
        raise Refusal(BadRecord.PICTURE(kind=kind) if kind else BadRecord.FOREIGN())
    if len(data) > limits.RECORD_BYTES:
        raise Refusal(BadRecord.TOO_BIG(limit=limits.RECORD_BYTES // limits.MIB))
    if sha256(data[:-_CHECKSUM_BYTES]).digest() != data[-_CHECKSUM_BYTES:]:
        raise Refusal(BadRecord.CHECKSUM())
    if (version := int.from_bytes(data[len(MAGIC) : _HEADER_BYTES])) > FORMAT:
        raise TooNew(BadRecord.NEWER(theirs=version, ours=FORMAT))
