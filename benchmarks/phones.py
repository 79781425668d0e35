"""Six seats on phones and ten more watching: how soon a tap is answered, and what a load and a move weigh."""

import asyncio
import os
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import web
from benchmarks._handset import Handset
from benchmarks._lan import Process
from benchmarks._stats import percentile
from web.files import art_in

SEATS, WATCHERS = 6, 10
SECONDS = 60
_THINKING_SECONDS = 0.3

Figures = dict[str, float | int | str]


def run() -> Figures:
    figures: Figures = {}
    for game in ("brothers", "colditz"):
        with TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "benchmarks._phone_host", folder, game, str(SEATS + WATCHERS)]
            laptop = Process(command, dict(os.environ))
            try:
                figures |= {f"{game}_{key}": value for key, value in asyncio.run(_measure(laptop)).items()}
            finally:
                laptop.kill()
    return figures


async def _measure(laptop: Process) -> Figures:
    laptop.says("://")
    url = next(line.strip() for _, line in laptop.lines if "://" in line)
    phones = [Handset() for _ in range(SEATS + WATCHERS)]
    for number, phone in enumerate(phones):
        await phone.join(url, f"Guest {number + 1}", watch=number >= SEATS)
    await asyncio.gather(*(phone.wait_for_the_game() for phone in phones))
    load = await first_load(phones[0], url)
    began = time.monotonic()
    taps = [took for one in await asyncio.gather(*map(_play, phones[:SEATS])) for took in one]
    await asyncio.gather(*(phone.close() for phone in phones))
    moves = [began, *(when for when, line in laptop.lines if line == "moved\n" and when > began)]
    costs = [list(_costs(phone, moves)) for phone in phones]
    return {
        "taps": len(taps),
        "tap_median_ms": median(taps) * 1e3,
        "tap_p95_ms": percentile(taps, 95) * 1e3,
        "first_load_kb": load / 1e3,
        "moves": len(moves) - 1,
        "move_median_kb": median(cost for one in costs for cost in one) / 1e3,
        "move_p95_kb": percentile([cost for one in costs for cost in one], 95) / 1e3,
        "move_worst_kb": max(map(max, costs)) / 1e3,
    }


async def first_load(phone: Handset, url: str) -> int:
    """With an empty cache: the page, all the game's art, every icon, six badges, and the views so far."""
    page = [path.name for path in (Path(web.__file__).parent / "page").iterdir() if path.suffix != ".ts"]
    common = (name for name in art_in("table") if not name.startswith("table/badge"))
    art = {*phone.view["preload"], *common, *(f"table/badge-{badge}" for badge in range(SEATS))}
    total = sum(len(data) for _, data in phone.heard)
    for name in (*page, *(f"art/{name}" for name in art)):
        async with phone.http.get(url + name, auto_decompress=False, raise_for_status=True) as response:
            total += len(await response.read()) + sum(
                len(b": \r\n".join(pair)) for pair in response.raw_headers
            )
    return total


async def _play(phone: Handset) -> list[float]:
    taps, until = [], time.monotonic() + SECONDS
    while time.monotonic() < until and phone.is_playing:
        if choice := phone.choose():
            began = time.perf_counter()
            await phone.press(choice)
            taps.append(time.perf_counter() - began)
        await asyncio.sleep(_THINKING_SECONDS)
    return taps


def _costs(phone: Handset, moves: Sequence[float]) -> Iterator[int]:
    """All that a phone was sent from each move to the next, the answers to its own taps included."""
    for start, end in pairwise(moves):
        yield sum(len(data) for when, data in phone.heard if start <= when < end)
