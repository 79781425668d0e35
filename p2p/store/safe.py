"""The store as a playing machine uses it: with a spare of each table in play, from which it mends itself."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from p2p.charter import SignedCharter, decode_charter, table_id
from p2p.core.gossip import Row
from p2p.core.messages import statements_in
from p2p.core.statements import Unproven, authenticate
from p2p.messages import Contact
from p2p.store.database import BadStore, Store
from p2p.store.loans import LoanFile
from p2p.store.spare import Retired, Spare, joined
from p2p.store.tables import TableData, TableState
from p2p.text import printable
from rules.phrases import Message, Phrase, Refusal

__all__ = ["Mended", "SafeStore", "best_copy"]

_DAMAGE = (BadStore.DAMAGED, BadStore.TABLE_DAMAGED)


class Mended(Phrase):
    SET_ASIDE = (
        "The database was damaged, and has been set aside as {path}. "
        "Games in play, and others that could still be read, were kept."
    )


class SafeStore(Store):
    """Only for the holder of the profile's lock. The database is written first: it stops a second writer."""

    def __init__(self, path: Path, warn: Callable[[Message], None]) -> None:
        self._file = path
        self._warn = warn
        self._in_play: set[bytes] = set()
        self._done: dict[bytes, int] = {}
        try:
            super().__init__(path)
        except Refusal as refusal:
            self._start_afresh(refusal)

    def close(self) -> None:
        """Spares are retired only now, when the database has been written through."""
        super().close()
        for table, rows in self._done.items():
            with suppress(Refusal):  # A spare that stays only takes up room.
                self._spare(table).retire(rows)

    def probe(self) -> None:
        self._mending(super().probe)

    def put(self, table: TableData) -> None:
        """A table that is stored already must come with its rows."""
        self._mending(partial(super().put, table))
        self._keep_spare(table)

    def forget(self, table: bytes) -> None:
        self._spare(table).retire(None)
        LoanFile(self.folder, table).remove()
        self._in_play.discard(table)
        self._done.pop(table, None)
        self._mending(partial(super().forget, table))

    def append(
        self,
        table: bytes,
        first: int,
        rows: Sequence[Row],
        contacts: Sequence[Contact],
        standing: TableState,
    ) -> None:
        try:
            super().append(table, first, rows, contacts, standing)
        except Refusal as refusal:
            if table not in self._in_play:
                raise
            self._start_afresh(refusal)
            self.load(table)
            super().append(table, first, rows, contacts, standing)
        if table in self._in_play:
            if rows:
                self._spare(table).append(rows)
            self._done.pop(table, None)
            if not standing.resumable:
                self._done[table] = first + len(rows)

    def load(self, table: bytes) -> TableData | None:
        """Also brings the two copies level."""
        stored, best = best_copy(partial(super().load, table), self._spare(table))
        if best and best != stored:
            self._mending(partial(self.rewrite, best))
        if best:
            self._keep_spare(best)
        return best

    def _keep_spare(self, table: TableData) -> None:
        if table.seed:
            key = table_id(table.founding.charter)
            self._spare(key).write(table)
            self._in_play.add(key)

    def _spare(self, table: bytes) -> Spare:
        return Spare(self._file.parent, table)

    def _mending(self, write: Callable[[], None]) -> None:
        try:
            write()
        except Refusal as refusal:
            self._start_afresh(refusal)
            write()

    def _start_afresh(self, refusal: Refusal) -> None:
        """Set a damaged database aside, and take over what it still gives. Any other refusal stands."""
        if refusal.reason.code is not BadStore.DAMAGED:
            raise refusal
        super().close()
        aside = self._file.with_name(f"damaged-{os.urandom(4).hex()}.sqlite")
        with self._errors():
            for ending in ("-shm", "-wal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self._file}{ending}").rename(f"{aside}{ending}")
        super().__init__(self._file)
        self.salvage(aside)
        self._warn(Mended.SET_ASIDE(path=printable(str(aside))))


def best_copy(
    load: Callable[[], TableData | None], spare: Spare
) -> tuple[TableData | None, TableData | None]:
    """The database's copy of a table, and the one to go on from."""
    kept = spare.read()
    try:
        stored = load()
    except Refusal as refusal:
        if not isinstance(kept, TableData) or refusal.reason.code not in _DAMAGE:
            raise
        return None, kept
    if isinstance(kept, Retired) and stored and (kept.rows is None or len(stored.rows) < kept.rows):
        return stored, replace(stored, seed=None)
    if not isinstance(kept, TableData):
        return stored, stored
    if stored is None:
        return None, kept
    founding = stored.founding if stored.founding.signatures else kept.founding
    rows = joined(kept.rows, stored.rows)
    # Rows begun in format 1 have no checksum, so one that the spare lacks may be a damaged twin.
    rows[len(kept.rows) :] = (row for row in rows[len(kept.rows) :] if _is_signed(row, founding))
    return stored, replace(stored, founding=founding, seed=kept.seed, rows=rows)


def _is_signed(row: Row, founding: SignedCharter) -> bool:
    charter, table = decode_charter(founding.charter), table_id(founding.charter)
    try:
        for signed in statements_in(row):
            authenticate(signed, charter, table)
    except Unproven:
        return False
    return True
