"""A profile: the folder that holds one machine's identity, settings and tables."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from crypto.signing import Identity
from p2p import limits, wire
from p2p.causes import explain
from p2p.core.statements import Unproven
from p2p.files import make_private_folder, read_start, write_whole
from p2p.flaws import flaw_in
from p2p.record import Record
from p2p.store import BadStore, Store
from p2p.store.party import kept_party
from p2p.store.replay import restore
from p2p.store.safe import SafeStore, best_copy
from p2p.store.spare import Spare
from p2p.store.tables import TableData, TableState, TableSummary, describe
from p2p.text import printable
from p2p.updates import Verdict
from rules.phrases import Message, Phrase, Refusal

if TYPE_CHECKING:
    from filelock import BaseFileLock

_IDENTITY_MAGIC = b"curtains identity 1\n"
_MOST_GUESTS = 16


class BadProfile(Phrase):
    UNUSABLE = "The profile folder {path} cannot be used. {cause}"
    IDENTITY = "The identity in {path} is damaged. Restore it, or move it away to get a new one."
    IN_USE = "The profile {path} is in use by another copy of the game. Close that one first."
    NOT_STARTED = "That table never started, so it has no record."
    MENDABLE = "This game is damaged in the database, but its spare copy is whole. Resuming it mends it."


class Profile:
    def __init__(self, folder: Path, *, guest: bool = False) -> None:
        """Reads or makes nothing yet. Only a locked profile may play."""
        self.folder = folder
        self.guest = guest
        self.log_file = folder / "curtains.log"
        self._lock: BaseFileLock | None = None

    @staticmethod
    def claim(folder: Path) -> "Profile":
        """This profile, locked; or, if another copy has it, the first free guest profile inside it."""
        for profile in Profile._with_guests(folder):
            try:
                if profile.lock():
                    if profile.guest:
                        profile._check_fit()
                    return profile
            except Refusal:
                profile.release()
                if not profile.guest:  # The next guest profile will do as well.
                    raise
        raise Refusal(BadProfile.IN_USE(path=printable(str(folder))))

    @staticmethod
    def family(folder: Path) -> list["Profile"]:
        """This profile and its guests, as far as they have been used."""
        return [profile for profile in Profile._with_guests(folder) if os.path.exists(profile._identity_file)]  # noqa: PTH110

    @staticmethod
    def _with_guests(folder: Path) -> Iterator["Profile"]:
        yield Profile(folder)
        yield from (Profile(folder / f"guest-{number}", guest=True) for number in range(1, _MOST_GUESTS + 1))

    def lock(self) -> bool:
        """Make the profile if need be and take it, or return False if another copy has it."""
        from filelock import FileLock, Timeout  # Slow to import, and `verify` needs no lock.

        lock = FileLock(self.folder / "lock", mode=0o600, thread_local=False)
        try:
            make_private_folder(self.folder)
            lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError as error:
            raise Refusal(
                BadProfile.UNUSABLE(path=printable(str(self.folder)), cause=explain(error))
            ) from None
        self._lock = lock
        if not self._identity_file.exists():
            secret = os.urandom(32)
            write_whole(self._identity_file, _IDENTITY_MAGIC + secret + sha256(secret).digest(), 0o600)
        return True

    def release(self) -> None:
        if self._lock:
            self._lock.release()

    @property
    def identity(self) -> Identity:
        data = read_start(self._identity_file, 1024).removeprefix(_IDENTITY_MAGIC)
        if sha256(data[:32]).digest() != data[32:]:
            raise Refusal(BadProfile.IDENTITY(path=printable(str(self._identity_file))))
        return Identity(data[:32])

    @property
    def key(self) -> bytes:
        return self.identity.key

    def open_store(self) -> Store:
        return Store(self._database)

    def open_safe_store(self, warn: Callable[[Message], None]) -> SafeStore:
        """For playing, under the lock."""
        return SafeStore(self._database, warn)

    def tables(self, *, thorough: bool = False) -> list[TableSummary]:
        """Newest first. Raises `Refusal` if the database cannot be read and there is nothing else to list."""
        tables, refusal = self.survey(thorough=thorough)
        if refusal and not tables:
            raise refusal
        return tables

    def survey(self, *, thorough: bool = False) -> tuple[list[TableSummary], Refusal | None]:
        """Every table that can be listed, newest first, and what is wrong with the database, if anything."""
        tables, problem = {}, None
        try:
            with closing(self.open_store()) as store:
                tables = {saved.id: saved for saved in store.tables(thorough=thorough)}
        except Refusal as refusal:
            problem = refusal
        for spare in Spare.all_in(self.folder):
            saved = tables.get(spare.table)
            if saved and saved.verdict is not Verdict.DAMAGED:
                continue
            if isinstance(kept := spare.read(rows=False), TableData) and kept.founding.signatures:
                standing = TableState(Verdict.UNFINISHED, (), resumable=True)
                whole = describe(spare.table, wire.encode(kept.founding), spare.updated, standing)
                mendable = replace(whole, verdict=Verdict.DAMAGED, problem=BadProfile.MENDABLE())
                tables[spare.table] = mendable if saved else whole
        return sorted(tables.values(), key=lambda saved: -saved.updated), problem

    def own_rooms(self) -> set[bytes]:
        """Where this profile is let back in unasked: at its unfinished tables, and at its last party."""
        rooms = {
            room
            for saved in self.survey()[0]
            if saved.resumable
            for room in (saved.room, saved.party)
            if room
        }
        kept = kept_party(self.folder)
        return rooms | {kept.roll.party} if kept else rooms

    def interrupted_party(self) -> str | None:
        """The name of this evening's party, if the program stopped there without leaving it."""
        kept = kept_party(self.folder)
        if kept is None or kept.left or not kept.is_tonights:
            return None
        return printable(kept.roll.terms.name, limits.TABLE_NAME_CHARACTERS)

    def forget(self, table: bytes) -> None:
        """Remove a table for good, under the lock."""
        with closing(self.open_safe_store(lambda message: None)) as store:
            store.forget(table)

    def record(self, table: bytes) -> bytes:
        """A stored table's record. Every step is checked again, so a long game takes some seconds."""

        def load() -> TableData | None:
            with closing(self.open_store()) as store:
                return store.load(table)

        _, stored = best_copy(load, Spare(self.folder, table))
        if stored is None:
            raise Refusal(BadStore.NO_SUCH_TABLE())
        if not stored.founding.signatures:
            raise Refusal(BadProfile.NOT_STARTED())
        try:
            return Record.of(restore(stored, None, 0.0).ledger).to_bytes()
        except Unproven as error:
            path = printable(str(self._database))
            raise Refusal(BadStore.TABLE_DAMAGED(path=path, cause=flaw_in(error))) from None

    def _check_fit(self) -> None:
        """Raises `Refusal` if no game could be played under this profile."""
        _ = self.identity
        try:
            self.open_store().close()
        except Refusal as refusal:
            if refusal.reason.code is not BadStore.DAMAGED:
                raise

    @property
    def _database(self) -> Path:
        return self.folder / "tables.sqlite"

    @property
    def _identity_file(self) -> Path:
        return self.folder / "identity"
