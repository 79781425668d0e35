"""How soon a table that another process has open appears in a newly started list."""

import asyncio
import os
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks._lan import CURTAINS, Process
from p2p.client import Client
from p2p.intents import Browse
from p2p.profile import Profile
from p2p.updates import Tables, Update

RUNS = 10
# A responder repeats no answer within a second, and lists are not started that often.
_PAUSE_SECONDS = 1.5


def run() -> dict[str, float | int | str]:
    name = os.urandom(8).hex()
    with TemporaryDirectory() as folder:
        flags = [f"--table={name}", f"--profile={folder}/host", "--interface=127.0.0.1"]
        host = Process([*CURTAINS, "host", "--peers=2", *flags], dict(os.environ))
        profile = Profile.claim(Path(folder, "guest"))
        try:
            host.says("is open")
            seconds = [asyncio.run(_look_for(name, profile)) for _ in range(RUNS)]
        finally:
            host.kill()
            profile.release()
    return {"median_seconds": median(seconds), "slowest_seconds": max(seconds)}


async def _look_for(name: str, profile: Profile) -> float:
    await asyncio.sleep(_PAUSE_SECONDS)
    seen, start = asyncio.Event(), time.perf_counter()

    def hear(update: Update) -> None:
        if isinstance(update, Tables) and any(table.name == name for table in update.tables):
            seen.set()

    client = Client(profile, "127.0.0.1", hear, port=0)
    try:
        client.submit(Browse())
        await asyncio.wait_for(seen.wait(), 30)
        return time.perf_counter() - start
    finally:
        await client.close()
