"""Replaying a long log on two cores: another process checks its signatures while this one checks the rest."""

import gc
import marshal
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from tempfile import TemporaryFile
from typing import TypeVar

from crypto import signing
from p2p.charter import SignedCharter, decode_charter, table_id
from p2p.core.gossip import Row
from p2p.core.messages import statements_in
from p2p.core.secrets import PeerSecrets
from p2p.core.statements import Entry, Signed, Statement, Unproven, read
from p2p.core.table import TableCore
from p2p.store.tables import TableData
from rules.phrases import Refusal

__all__ = ["replay", "restore"]

T = TypeVar("T")

_WORTH_A_PROCESS = 1000
"""Signatures. Starting one takes as long as checking half as many."""


def restore(stored: TableData, player: PeerSecrets | None, now: float) -> TableCore:
    """The core of a stored table. Raises `Unproven` if a row is damaged."""
    founding, rows = stored.founding, stored.rows
    return replay(founding, rows, lambda vouched: TableCore(founding, player, now, rows, vouched))


def replay(founding: SignedCharter, rows: Iterable[Row], run: Callable[[Mapping[Signed, Statement]], T]) -> T:
    """What `run` makes of a log, given the statements whose signatures it may take on trust.

    Its result counts only once all of those have been found to hold. If one fails, or the other process
    does, it is run again with none.
    """
    statements = [signed for row in rows for signed in statements_in(row)]
    # A bundle has no interpreter to start.
    if len(statements) < _WORTH_A_PROCESS or os.cpu_count() == 1 or hasattr(sys, "frozen"):
        return run({})
    keys = [peer.key for peer in decode_charter(founding.charter).peers]
    with suppress(Unproven, Refusal, OSError), ExitStack() as stack:
        entries = _entries(statements, table_id(founding.charter), len(keys))
        claims = [(keys[entry.author], signed.payload, signed.signature) for signed, entry in entries.items()]
        checker = _start_checking(claims, stack)
        if gc.isenabled():  # All that a replay makes is kept, so looking for garbage would only cost time.
            gc.disable()
            stack.callback(gc.enable)
        result = run(entries)
        if checker.communicate()[0].split() == [b"%d" % len(claims)]:
            return result
    return run({})


def _entries(statements: Iterable[Signed], table: bytes, peers: int) -> dict[Signed, Entry]:
    return {
        signed: entry
        for signed in statements
        if isinstance(entry := read(signed), Entry) and entry.table == table and entry.author < peers
    }


def _start_checking(claims: list[tuple[bytes, bytes, bytes]], stack: ExitStack) -> subprocess.Popen[bytes]:
    """Through a file, as a pipe would hold this process up until the other had started."""
    file = stack.enter_context(TemporaryFile())  # noqa: SIM115
    marshal.dump(claims, file)
    file.seek(0)
    command = [sys.executable, "-P", signing.__file__]
    checker = subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    stack.enter_context(checker)
    stack.callback(checker.kill)
    return checker
