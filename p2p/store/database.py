"""A profile's tables in SQLite: each with its charter, this peer's seed, and its rows in order."""

import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from p2p import wire
from p2p.causes import explain
from p2p.charter import SignedCharter, decode_charter, table_id
from p2p.core.gossip import Row
from p2p.flaws import flaw_in
from p2p.messages import Contact
from p2p.store.tables import TableData, TableState, TableSummary, describe
from p2p.text import printable
from p2p.updates import Verdict
from p2p.versions import TooNew
from rules.phrases import Phrase, Refusal

__all__ = ["FORMAT", "BadStore", "Store"]

FORMAT = 2
_COLUMNS = "id, founding, seed, checksum, passcode, contacts, row_count, verdict, winners, resumable, updated"
_MIGRATIONS = (
    (
        """CREATE TABLE IF NOT EXISTS tables (
            id BLOB PRIMARY KEY, founding BLOB NOT NULL, seed BLOB, checksum BLOB NOT NULL,
            passcode TEXT NOT NULL, contacts BLOB NOT NULL, row_count INTEGER NOT NULL,
            verdict TEXT NOT NULL, winners BLOB NOT NULL, resumable INTEGER NOT NULL, updated REAL NOT NULL
        )""",
        """CREATE TABLE IF NOT EXISTS rows (
            table_id BLOB NOT NULL, number INTEGER NOT NULL, data BLOB NOT NULL,
            PRIMARY KEY (table_id, number)
        )""",
    ),
    ("ALTER TABLE tables ADD COLUMN rows_crc INTEGER",),
)
"""What leads to each format from the one before. Reading never migrates: an older copy may be running."""


class BadStore(Phrase):
    FULL = "The disk is full, so {path} cannot be written. Nothing stored is lost: make room and resume."
    UNWRITABLE = "{path} cannot be used. {cause} Nothing stored is lost: put that right and resume."
    DAMAGED = "The database {path} is damaged. {cause} The next game sets it aside, and starts a new one."
    TABLE_DAMAGED = "This game is damaged in {path}. {cause} The profile’s other games are not affected."
    NEWER = (
        "The database {path} needs a newer copy: it has format {theirs}, and this copy reads up to {ours}. "
        "Upgrade this copy."
    )
    TWICE = "Another copy is writing this table to {path}. This one has stopped rather than contradict it."
    NO_SUCH_TABLE = "This profile has no such table."


class Store:
    """For use on one thread. Every failure is a `Refusal` that names the file and the cause."""

    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self._path = printable(str(path))
        with self._errors():
            # Only SQLite may open this file: closing any other descriptor of it drops the process's locks.
            self._db = sqlite3.connect(path)
            try:
                self._prepare(path)
            except BaseException:
                self._db.close()
                raise

    def _prepare(self, path: Path) -> None:
        if (version := self._format()) > FORMAT:
            raise TooNew(BadStore.NEWER(path=self._path, theirs=version, ours=FORMAT))
        if version < 0:
            raise wire.Malformed("its format number is negative")
        if version == 0:
            path.chmod(0o600)  # Before the journal files are made, which copy it.
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")  # A plain fsync does not reach the disk on macOS.
        self._db.execute("PRAGMA secure_delete = ON")  # A forgotten table held a seed and a passcode.
        self._db.text_factory = bytes  # Text that is no longer UTF-8 must spoil its own table only.
        if version == 0:
            with self._writing():
                pass

    def close(self) -> None:
        self._db.close()

    def probe(self) -> None:
        """Fail now if a write would be refused. No table is changed."""
        with self._writing():
            self._db.execute("DELETE FROM tables WHERE 0")
            self._db.execute("DELETE FROM rows WHERE 0")

    def put(self, table: TableData) -> None:
        """Store a new table, or the signatures of one that had none. A stored seed is never replaced."""
        with self._writing():
            self._insert(table)

    def rewrite(self, table: TableData) -> None:
        """Store a table with its rows, in place of whatever is here under its id."""
        key = table_id(table.founding.charter)
        with self._writing():
            self._delete(key)
            try:
                self._insert(table)
                self._add_rows(key, 0, table.rows)
            except sqlite3.IntegrityError:
                raise wire.Malformed("an index holds rows that are gone") from None

    def forget(self, table: bytes) -> None:
        with self._writing():
            self._delete(table)

    def discard_unstarted(self, table: bytes) -> None:
        with self._writing():
            self._db.execute("DELETE FROM tables WHERE id = ? AND row_count = 0", (table,))

    def append(
        self,
        table: bytes,
        first: int,
        rows: Sequence[Row],
        contacts: Sequence[Contact],
        standing: TableState,
    ) -> None:
        """Rows are numbered from `first`, so a second writer to one table is stopped before it sends."""
        with self._writing():
            self._add_rows(table, first, rows)
            self._db.execute(
                "UPDATE tables SET contacts = ?, verdict = ?, winners = ?, resumable = ?, updated = ?"
                " WHERE id = ?",
                (
                    *(wire.encode(contacts), standing.verdict.value),
                    *(bytes(standing.winners), standing.resumable, time.time(), table),
                ),
            )

    def load(self, table: bytes) -> TableData | None:
        """Raises `TooNew` for a table that a later copy stored."""
        with self._errors(BadStore.TABLE_DAMAGED), self._db:
            self._db.execute("BEGIN")
            query = "SELECT founding, seed, passcode, contacts FROM tables WHERE id = ?"
            if (found := self._db.execute(query, (table,)).fetchone()) is None:
                return None
            data, seed, passcode, contacts = found
            founding = self._read_founding(table, data)
            rows = [wire.decode(data, Row) for data in self._checked_rows(table)]
            addresses: tuple[Contact, ...] = ()
            with suppress(ValueError, TypeError):  # The others can be found again.
                addresses = wire.decode(contacts, tuple[Contact, ...])
            return TableData(founding, seed, str(passcode, "utf-8", "replace"), addresses, rows)

    def tables(self, *, thorough: bool = False) -> list[TableSummary]:
        """Newest first, damaged ones too. Only with `thorough` are their rows read, to see if they are."""
        found = []
        with self._errors():
            query = (
                "SELECT CAST(id AS BLOB), founding, CAST(updated AS REAL), verdict, winners, resumable"
                " FROM tables"
            )
            try:
                for columns in self._db.execute(query):
                    found.append(columns)
            except sqlite3.DatabaseError:
                if not found:  # Otherwise a broken page hides only the tables from there on.
                    raise
        saved = (self._saved(*columns, thorough=thorough) for columns in found)
        return sorted(saved, key=lambda one: -one.updated)

    def ended(self, room: bytes, key: bytes) -> TableData | None:
        """The table of that name at which that key played, if this machine's own part in it is over."""
        with self._errors():
            query = (
                "SELECT id FROM tables WHERE NOT resumable AND (verdict != ? OR seed IS NOT NULL)"
                " AND instr(founding, ?) AND instr(founding, ?)"
            )
            found = self._db.execute(query, (Verdict.UNFINISHED.value, room, key)).fetchone()
        if found and (stored := Store.load(self, found[0])):
            charter = decode_charter(stored.founding.charter)
            if charter.room == room and charter.peer_of(key) is not None:
                return stored
        return None

    def salvage(self, damaged: Path) -> None:
        """Copy every table that can still be read from another database."""
        copies = (
            f"INSERT INTO main.tables ({_COLUMNS}) SELECT {_COLUMNS} FROM old.tables WHERE id = ?",
            "INSERT INTO main.rows SELECT * FROM old.rows WHERE table_id = ?",
        )
        # SQLite's complaint may quote a broken schema, and then not be UTF-8.
        with suppress(sqlite3.Error, ValueError):
            self._db.execute("PRAGMA writable_schema = ON")  # Reads on past a schema that is partly broken.
            self._db.execute("ATTACH ? AS old", (str(damaged),))
            try:
                for key in [key for (key,) in self._db.execute("SELECT id FROM old.tables")]:
                    for copy in copies:
                        with (
                            suppress(sqlite3.Error, ValueError),
                            self._db,
                        ):  # Without its rows, it is listed as damaged.
                            self._db.execute(copy, (key,))
            finally:
                self._db.execute("DETACH old")
        self._db.execute("PRAGMA writable_schema = OFF")

    def damage(self, detail: Exception) -> Refusal:
        """That of one table."""
        return Refusal(BadStore.TABLE_DAMAGED(path=self._path, cause=flaw_in(detail)))

    def _format(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _insert(self, table: TableData) -> None:
        key = table_id(table.founding.charter)
        self._db.execute(
            f"INSERT INTO tables ({_COLUMNS}, rows_crc) VALUES (?, ?, ?, ?, ?, ?, 0, ?, x'', ?, ?, 0)"
            " ON CONFLICT (id) DO UPDATE SET founding = excluded.founding",
            (
                *(key, wire.encode(table.founding), table.seed, _checksum(key, table.seed)),
                *(table.passcode, wire.encode(table.contacts)),
                *(Verdict.UNFINISHED.value, table.seed is not None, time.time()),
            ),
        )

    def _delete(self, table: bytes) -> None:
        self._db.execute("DELETE FROM tables WHERE CAST(id AS BLOB) = ?", (table,))
        self._db.execute("DELETE FROM rows WHERE table_id = ?", (table,))

    def _add_rows(self, table: bytes, first: int, rows: Sequence[Row]) -> None:
        encoded = [wire.encode(row) for row in rows]
        numbered = [(table, number, data) for number, data in enumerate(encoded, first)]
        self._db.executemany("INSERT INTO rows VALUES (?, ?, ?)", numbered)
        for (crc,) in self._db.execute("SELECT rows_crc FROM tables WHERE id = ?", (table,)).fetchall():
            self._db.execute(
                "UPDATE tables SET row_count = max(row_count, ?), rows_crc = ? WHERE id = ?",
                (first + len(rows), None if crc is None else _crc(encoded, crc), table),
            )

    def _checked_rows(self, table: bytes) -> list[bytes]:
        """Rows begun in format 1 have no checksum. Their signatures show damage once they are replayed."""
        columns = f"seed, checksum, row_count, {'rows_crc' if self._format() > 1 else 'NULL'}"
        query = f"SELECT {columns} FROM tables WHERE id = ?"
        seed, checksum, count, crc = self._db.execute(query, (table,)).fetchone()
        if checksum != _checksum(table, seed):
            raise wire.Malformed("its seed was changed")
        query = "SELECT data FROM rows WHERE table_id = ? ORDER BY number"
        rows = [data for (data,) in self._db.execute(query, (table,))]
        if len(rows) != count or crc not in (None, _crc(rows)):
            raise wire.Malformed("part of its log is missing or changed")
        return rows

    def _read_founding(self, table: bytes, data: bytes) -> SignedCharter:
        founding = wire.decode(data, SignedCharter)
        if table_id(founding.charter) != table:
            raise wire.Malformed("its charter was changed")
        try:
            _ = decode_charter(founding.charter).game
            if founding.signatures:
                founding.check_signatures()
        except TooNew:
            raise
        except Refusal as refusal:
            raise self.damage(refusal) from None
        return founding

    def _saved(
        self,
        key: bytes | None,
        founding: bytes,
        updated: float | None,
        verdict: bytes,
        winners: bytes,
        resumable: int,
        *,
        thorough: bool,
    ) -> TableSummary:
        key = key or b""
        try:
            with self._errors(BadStore.TABLE_DAMAGED), self._db:
                self._db.execute("BEGIN")
                self._read_founding(key, founding)
                if thorough:
                    self._checked_rows(key)
                standing = TableState(Verdict(str(verdict, "ascii")), tuple(winners), bool(resumable))
        except Refusal as refusal:
            return describe(key, founding, updated, refusal)
        return describe(key, founding, updated, standing)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """One transaction, in the newest format."""
        with self._errors(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for version in range(self._format(), FORMAT):
                for statement in _MIGRATIONS[version]:
                    self._db.execute(statement)
                self._db.execute(f"PRAGMA user_version = {version + 1}")
            yield

    @contextmanager
    def _errors(self, damaged: BadStore = BadStore.DAMAGED) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError:
            raise Refusal(BadStore.TWICE(path=self._path)) from None
        except (sqlite3.OperationalError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_FULL:
                raise Refusal(BadStore.FULL(path=self._path)) from None
            problem = damaged if code == sqlite3.SQLITE_ERROR else BadStore.UNWRITABLE
            raise Refusal(problem(path=self._path, cause=explain(error))) from None
        except sqlite3.DatabaseError as error:
            raise Refusal(damaged(path=self._path, cause=explain(error))) from None
        except (ValueError, TypeError) as error:
            raise Refusal(damaged(path=self._path, cause=flaw_in(error))) from None


def _crc(rows: Iterable[bytes], crc: int = 0) -> int:
    for data in rows:
        crc = zlib.crc32(data, crc)
    return crc


def _checksum(table: bytes, seed: bytes | None) -> bytes:
    """Rows carry signatures, but a changed seed would show only in what it made this peer sign."""
    return sha256(table + (seed or b"")).digest()
