"""What a game ten times as long costs to verify and to resume, and what its last steps cost."""

import tracemalloc
from collections.abc import Callable
from functools import partial
from time import process_time

from msgspec.structs import replace

from benchmarks._memory import play_record
from bots.bot import Level
from p2p.core.messages import Item, Steps
from p2p.core.table import TableCore
from p2p.record import Record
from p2p.verify import verify

SHORT = 400
LONG = 10 * SHORT
SET_UP = 20


def run() -> dict[str, float | int | str]:
    whole = play_record("colditz", 4, {"rounds": "200"}, Level.RANDOM)
    assert len(whole.steps) >= LONG
    short, long = (replace(whole, steps=whole.steps[:steps], keys=()) for steps in (SHORT, LONG))
    figures: dict[str, float | int | str] = {"short_steps": SHORT, "long_steps": LONG}
    for name, job in (("verify", _verify), ("resume", _resume)):
        figures[f"{name}_time_ratio"] = _seconds(job(long)) / _seconds(job(short))
        figures[f"{name}_memory_ratio"] = _bytes(job(long)) / _bytes(job(short))
    costs = _live_costs(long)
    figures["first_steps_us"] = sum(costs[SET_UP : SET_UP + SHORT]) / SHORT * 1e6
    figures["last_steps_us"] = sum(costs[-SHORT:]) / SHORT * 1e6
    return figures


def _verify(record: Record) -> Callable[[], object]:
    return partial(verify, record.to_bytes())


def _resume(record: Record) -> Callable[[], object]:
    rows = [Item(signed) for step in record.steps for signed in step]
    return partial(TableCore, record.founding, None, 0.0, rows)


def _seconds(job: Callable[[], object]) -> float:
    def once() -> float:
        start = process_time()
        job()
        return process_time() - start

    return min(once() for _ in range(3))


def _bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def _live_costs(record: Record) -> list[float]:
    """Each step as a spectator takes it: checked, and turned into an update."""
    core, costs = TableCore(record.founding, None, 0.0), []
    core.link(b"", 0.0)
    for step in record.steps:
        start = process_time()
        core.receive(b"", Steps(core.ledger.log.table, (step,)), 0.0)
        core.advance(0.0)
        core.table((), 0.0)
        costs.append(process_time() - start)
    return costs
