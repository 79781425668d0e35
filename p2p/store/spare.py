"""The spare copy of a table in play: a file of its own, outside the database, that is only added to.

Everything that this machine signs is in both places before it is sent. So either may be damaged, cut short or
replaced by an older copy, and the machine still has its seed and still knows what it signed.
"""

import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from p2p import limits, wire
from p2p.causes import explain
from p2p.charter import SignedCharter, table_id
from p2p.core.gossip import Row
from p2p.files import BadFile, make_private_folder, write_whole
from p2p.messages import Contact
from p2p.store.tables import TableData
from p2p.text import printable
from p2p.wire import Bytes32, Count, Tagged
from rules.phrases import Refusal

__all__ = ["Retired", "Spare", "joined"]

_FRAME = struct.Struct(">II")
"""Each value is preceded by its length and its CRC-32."""


class _Seat(Tagged, frozen=True, tag="seat"):
    """The first value of a spare that is in use. The rows follow."""

    founding: SignedCharter
    seed: Bytes32
    passcode: str
    contacts: tuple[Contact, ...]


class Retired(Tagged, frozen=True, tag="retired"):
    """All that is kept afterwards: a database with fewer rows is an old copy, and must not be played from."""

    rows: Count | None = None
    """None once the table is forgotten, when no copy will do."""


class Spare:
    def __init__(self, profile: Path, table: bytes) -> None:
        self.table = table
        self._path = profile / "spares" / table.hex()

    @staticmethod
    def all_in(profile: Path) -> Iterator["Spare"]:
        for path in (profile / "spares").glob("[0-9a-f]" * 64):
            yield Spare(profile, bytes.fromhex(path.name))

    @property
    def updated(self) -> float:
        return self._path.stat().st_mtime

    def read(self, *, rows: bool = True) -> TableData | Retired | None:
        """As much as is whole. A crash can cut the last value short, but that one was never sent."""
        with suppress(OSError, wire.Malformed):
            with self._path.open("rb") as file:
                values = _values(file.read(-1 if rows else 2 * limits.SIGNED_BYTES))
            first: _Seat | Retired = wire.decode(next(values, b""), _Seat | Retired)
            if isinstance(first, Retired):
                return first
            if table_id(first.founding.charter) == self.table:
                kept = [wire.decode(value, Row) for value in values] if rows else []
                return TableData(first.founding, first.seed, first.passcode, first.contacts, kept)
        return None

    def write(self, table: TableData) -> None:
        assert table.seed
        self._replace([_Seat(table.founding, table.seed, table.passcode, table.contacts), *table.rows])

    def append(self, rows: Sequence[Row]) -> None:
        try:
            with self._path.open("r+b") as file:
                file.seek(0, os.SEEK_END)
                file.write(_framed(rows))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise self._unwritable(error) from None

    def retire(self, rows: int | None) -> None:
        self._replace([Retired(rows)])

    def _replace(self, values: Sequence[object]) -> None:
        try:
            make_private_folder(self._path.parent)
        except OSError as error:
            raise self._unwritable(error) from None
        write_whole(self._path, _framed(values), 0o600)

    def _unwritable(self, error: OSError) -> Refusal:
        return Refusal(BadFile.UNWRITABLE(path=printable(str(self._path)), cause=explain(error)))


def joined(spare: Sequence[Row], database: Sequence[Row]) -> list[Row]:
    """Every row that either copy has. Each is in an order that can be replayed, and so is this."""
    known = set(spare)
    return [*spare, *(row for row in database if row not in known)]


def _framed(values: Sequence[object]) -> bytes:
    return b"".join(_FRAME.pack(len(data), zlib.crc32(data)) + data for data in map(wire.encode, values))


def _values(data: bytes) -> Iterator[bytes]:
    end = 0
    while (start := end + _FRAME.size) <= len(data):
        length, crc = _FRAME.unpack_from(data, end)
        end = start + length
        if not length or end > len(data) or zlib.crc32(data[start:end]) != crc:
            return
        yield data[start:end]
