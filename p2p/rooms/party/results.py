"""A party's finished games, each checked here: at the table, from the store, or from a fetched record."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from p2p import limits
from p2p.core.statements import Unproven
from p2p.net.jobs import keep_running, patience, wait_for_news
from p2p.party_messages import RecordPart, WantRecord
from p2p.rates import Buckets
from p2p.record import Record
from p2p.rooms.room import Machine
from p2p.rooms.session import Session
from p2p.standings import Standings, standings_of
from p2p.store import Store, TableData, TableState
from p2p.store.replay import restore
from p2p.updates import Table, Verdict
from p2p.verify import verify
from rules.phrases import Refusal

__all__ = ["Results"]

_ANSWER_SECONDS = 5.0
_PART_SECONDS = 0.2
"""Keeps a long record within the rate that a link allows."""
_FINISHED = (Verdict.FAIR, Verdict.CHEATED)


class Results:
    def __init__(
        self,
        machine: Machine,
        party: bytes,
        session: Callable[[], Session | None],
        changed: Callable[[], None],
    ) -> None:
        self._machine, self._mesh = machine, machine.mesh
        self._party = party
        self._session = session
        self._changed = changed
        self.tables: dict[bytes, Table] = {}
        """The best copy of each. Any player can spoil one, by adding evidence against herself."""
        self.cheats: set[bytes] = set()
        self.revision = 0
        self._ranked: tuple[object, tuple[tuple[Table, ...], Standings]] = None, ((), Standings())
        self._records: dict[bytes, Record | bytes] = {}
        self._wanted: Sequence[bytes] = ()
        self._looked_up: set[bytes] = set()
        self._fetched: set[tuple[bytes, bytes]] = set()
        self._answer: tuple[bytes, WantRecord, asyncio.Future[RecordPart]] | None = None
        self._allowances = Buckets(limits.RECORD_PART_RATE)
        self._news, self._since = asyncio.Event(), time.monotonic()
        self._task = keep_running(self._gather)

    def of(self, games: Sequence[bytes]) -> tuple[tuple[Table, ...], Standings]:
        if self._ranked[0] != (gist := (self.revision, games)):
            tables = tuple(self.tables[table] for table in games if table in self.tables)
            self._ranked = gist, (tables, standings_of(tables))
        return self._ranked[1]

    def close(self) -> None:
        self._task.cancel()

    def want(self, games: Sequence[bytes]) -> None:
        if games != self._wanted:
            self._wanted, self._since = games, time.monotonic()
            self._news.set()

    def witness(self, table: Table, session: Session) -> None:
        """Keys and evidence may still arrive after the end."""
        known = self.tables.get(table.id)
        if table.verdict in _FINISHED and (known is None or _gist(known) != _gist(table)):
            self._add(replace(table, faces={}, mine=(), me=None), Record.of(session.core.ledger))

    def take(self, key: bytes, message: WantRecord | RecordPart) -> None:
        if isinstance(message, RecordPart):
            if self._answer and self._answer[:2] == (key, WantRecord(message.table, message.offset)):
                self._answer[2].set_result(message)
                self._answer = None
        elif self._allowances[key].take(time.monotonic()):
            if isinstance(data := self._records.get(message.table, b""), Record):
                data = self._records[message.table] = data.to_bytes()
            part = data[message.offset : message.offset + limits.RECORD_PART_BYTES]
            self._mesh.send(key, RecordPart(message.table, message.offset, len(data), part))

    async def _gather(self) -> None:
        while True:
            self._news.clear()
            for table in self._wanted:
                if table not in self.tables and table not in self._looked_up:
                    self._looked_up.add(table)
                    await self._look_up(table)
                for key in self._mesh.linked:
                    if not self._is_fair(table) and (key, table) not in self._fetched:
                        await self._fetch(key, table)
            is_complete = all(map(self._is_fair, self._wanted))
            await wait_for_news(self._news, None if is_complete else patience(time.monotonic() - self._since))

    async def _look_up(self, table: bytes) -> None:
        with suppress(Refusal, Unproven):  # What is damaged here is fetched like what was missed.
            if (stored := Store.load(self._machine.store, table)) and stored.founding.signatures:
                core = await asyncio.to_thread(restore, stored, None, 0.0)
                if self._counts(shown := core.shown.table(), table):
                    self._add(shown, Record.of(core.ledger))

    async def _fetch(self, key: bytes, table: bytes) -> None:
        if not (data := await self._download(key, table)):
            return
        self._fetched.add((key, table))
        shown = None
        with suppress(Refusal):
            shown = (await asyncio.to_thread(verify, data)).table
        if shown and self._counts(shown, table) and self._add(shown, data):
            with suppress(Refusal):  # The standings do not depend on it.
                self._store(shown, Record.from_bytes(data))

    async def _download(self, key: bytes, table: bytes) -> bytes:
        data = b""
        while True:
            answer: asyncio.Future[RecordPart] = asyncio.get_running_loop().create_future()
            self._answer = key, WantRecord(table, len(data)), answer
            self._mesh.send(key, self._answer[1])
            await asyncio.wait([answer], timeout=_ANSWER_SECONDS)
            if not answer.done():
                return b""
            data += (part := answer.result()).data
            if len(data) >= part.size or len(part.data) < limits.RECORD_PART_BYTES:
                return data if len(data) == part.size else b""
            await asyncio.sleep(_PART_SECONDS)

    def _counts(self, shown: Table, table: bytes) -> bool:
        return (shown.id, shown.charter.particulars.party) == (
            table,
            self._party,
        ) and shown.verdict in _FINISHED

    def _is_fair(self, table: bytes) -> bool:
        return table in self.tables and self.tables[table].verdict is Verdict.FAIR

    def _add(self, table: Table, record: Record | bytes) -> bool:
        """False if a better copy is here."""
        self.cheats.update(table.charter.peers[one.peer].key for one in table.cheats)
        self._changed()
        if (known := self.tables.get(table.id)) and _worth(known) > _worth(table):
            return False
        self.tables[table.id], self._records[table.id] = table, record
        self.revision += 1
        return True

    def _store(self, table: Table, record: Record) -> None:
        """After whatever this machine holds already, which may include what it signed itself."""
        session, store = self._session(), self._machine.store
        if session and session.table_id == table.id:
            session.learn(record)
            return
        known = store.load(table.id) or TableData(record.founding, None, "")
        store.put(replace(known, founding=record.founding))
        places = table.charter.game.places(table.frames[-1].state)
        state = TableState(
            table.verdict, tuple(seat for seat, place in enumerate(places) if place == 1), False
        )
        store.append(table.id, len(known.rows), list(record.rows()), known.contacts, state)


def _worth(table: Table) -> int:
    return 2 if table.verdict is Verdict.FAIR else len(standings_of([table]).results)


def _gist(table: Table) -> object:
    return table.frames[-1].head, table.verdict, table.keys_awaited, table.cheats
