"""A profile's tables in SQLite: each with its charter, this peer's seed, and its rows in order."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from p2p import limits, wire
from p2p.charter import Charter, Founding, table_id
from p2p.core.gossip import Row
from p2p.files import cause
from p2p.messages import Contact
from p2p.text import printable
from p2p.updates import Verdict
from rules.game import Seat
from rules.phrases import Phrase, Refusal

FORMAT = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS tables (
        id BLOB PRIMARY KEY, founding BLOB NOT NULL, seed BLOB, checksum BLOB NOT NULL,
        passcode TEXT NOT NULL, contacts BLOB NOT NULL, row_count INTEGER NOT NULL,
        verdict TEXT NOT NULL, winners BLOB NOT NULL, resumable INTEGER NOT NULL, updated REAL NOT NULL
    );
    CREATE TABLE IF NOT EXISTS rows (
        table_id BLOB NOT NULL, number INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (table_id, number)
    );
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


class BadStore(Phrase):
    FULL = "The disk is full, so {path} cannot be written. Nothing stored is lost: make room and resume."
    UNWRITABLE = "{path} cannot be used: {cause}. Nothing stored is lost: put that right and resume."
    DAMAGED = (
        "The database {path} is damaged: {cause}. It has been left as it is. Move it away to start afresh."
    )
    NEWER = "The database {path} has format {theirs}, and this copy reads up to {ours}. Upgrade this copy."
    TWICE = "Another copy is writing this table to {path}. This one has stopped rather than contradict it."
    NO_SUCH_TABLE = "This profile has no such table."


@dataclass(frozen=True, slots=True)
class Saved:
    """A table as it is listed."""

    id: bytes
    name: str
    game: str
    players: tuple[str, ...]
    updated: float
    verdict: Verdict
    resumable: bool
    winners: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    """What the list of tables shows of a game, kept beside its rows so that listing need not check them."""

    verdict: Verdict
    winners: tuple[Seat, ...]
    resumable: bool


@dataclass(frozen=True, slots=True)
class Stored:
    """A table as it is resumed."""

    founding: Founding
    """Without signatures while this peer has signed the charter but not yet seen everyone else do so."""
    seed: bytes | None = field(repr=False)
    """None for a spectator."""
    passcode: str = field(repr=False)
    contacts: tuple[Contact, ...] = ()
    rows: Sequence[Row] = ()


class Store:
    """For use on one thread. Every failure is a `Refusal` that names the file and the cause."""

    def __init__(self, path: Path) -> None:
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
        [version] = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Refusal(BadStore.NEWER(path=self._path, theirs=version, ours=FORMAT))
        if version == 0:
            path.chmod(0o600)  # Before the journal files are made, which copy it.
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")  # A plain fsync does not reach the disk on macOS.
        if version == 0:
            self._db.executescript(_SCHEMA)

    def close(self) -> None:
        self._db.close()

    def probe(self) -> None:
        """Fail now if a write would be refused. Nothing is changed."""
        with self._errors(), self._db:
            self._db.execute("DELETE FROM tables WHERE 0")
            self._db.execute("DELETE FROM rows WHERE 0")

    def put(self, table: Stored) -> None:
        """Store a new table, or the signatures of one that had none. A stored seed is never replaced."""
        key = table_id(table.founding.charter)
        with self._errors(), self._db:
            self._db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, 0, ?, x'', ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET founding = excluded.founding",
                (
                    *(key, wire.encode(table.founding), table.seed, _checksum(key, table.seed)),
                    *(table.passcode, wire.encode(table.contacts)),
                    *(Verdict.UNFINISHED.value, table.seed is not None, time.time()),
                ),
            )

    def discard_unstarted(self, table: bytes) -> None:
        with self._errors(), self._db:
            self._db.execute("DELETE FROM tables WHERE id = ? AND row_count = 0", (table,))

    def append(
        self,
        table: bytes,
        first: int,
        rows: Sequence[Row],
        contacts: Sequence[Contact],
        standing: Standing,
    ) -> None:
        """Rows are numbered from `first`, so a second writer to one table is stopped before it sends."""
        numbered = [(table, number, wire.encode(row)) for number, row in enumerate(rows, first)]
        with self._errors(), self._db:
            self._db.executemany("INSERT INTO rows VALUES (?, ?, ?)", numbered)
            self._db.execute(
                "UPDATE tables SET row_count = max(row_count, ?), contacts = ?, verdict = ?, winners = ?,"
                " resumable = ?, updated = ? WHERE id = ?",
                (
                    *(first + len(rows), wire.encode(contacts), standing.verdict.value),
                    *(bytes(standing.winners), standing.resumable, time.time(), table),
                ),
            )

    def load(self, table: bytes) -> Stored | None:
        with self._errors(), self._db:
            self._db.execute("BEGIN")
            found = self._db.execute(
                "SELECT founding, seed, checksum, passcode, contacts, row_count FROM tables WHERE id = ?",
                (table,),
            ).fetchone()
            if found is None:
                return None
            founding, seed, checksum, passcode, contacts, row_count = found
            query = "SELECT data FROM rows WHERE table_id = ? ORDER BY number"
            rows = [wire.decode(data, Row) for (data,) in self._db.execute(query, (table,))]
            if checksum != _checksum(table, seed) or len(rows) != row_count:
                raise wire.Malformed("part of a table is missing or changed")
            return Stored(
                wire.decode(founding, Founding),
                seed,
                passcode,
                wire.decode(contacts, tuple[Contact, ...]),
                rows,
            )

    def tables(self) -> list[Saved]:
        """Newest first."""
        saved = []
        with self._errors():
            query = (
                "SELECT id, founding, updated, verdict, winners, resumable FROM tables ORDER BY updated DESC"
            )
            for key, founding, updated, verdict, seats, resumable in self._db.execute(query):
                charter = wire.decode(wire.decode(founding, Founding).charter, Charter)
                name, game = printable(charter.terms.name), printable(charter.terms.game)
                players = tuple(printable(player, 2 * limits.NAME_CHARACTERS) for player in charter.names)
                winners = tuple(player for seat, player in enumerate(players) if seat in seats)
                saved.append(
                    Saved(key, name, game, players, updated, Verdict(verdict), bool(resumable), winners)
                )
        return saved

    def damage(self, detail: Exception) -> Refusal:
        return Refusal(BadStore.DAMAGED(path=self._path, cause=cause(detail)))

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError:
            raise Refusal(BadStore.TWICE(path=self._path)) from None
        except (sqlite3.OperationalError, OSError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_FULL:
                raise Refusal(BadStore.FULL(path=self._path)) from None
            if code == sqlite3.SQLITE_ERROR:
                raise self.damage(error) from None
            raise Refusal(BadStore.UNWRITABLE(path=self._path, cause=cause(error))) from None
        except (sqlite3.DatabaseError, ValueError, TypeError) as error:
            raise self.damage(error) from None


def _checksum(table: bytes, seed: bytes | None) -> bytes:
    """Rows carry signatures, but a changed seed would show only in what it made this peer sign."""
    return sha256(table + (seed or b"")).digest()
