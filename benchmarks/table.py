"""Six real processes: from Start to the first turn, and how soon all six show a move or a roll."""

import json
import sys
import time
from collections import defaultdict
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from typing import IO, TypeAlias, cast

from benchmarks._peer import MACHINES
from benchmarks._stats import percentile

STARTS = 5
MOVES = 150

Times: TypeAlias = dict[tuple[str, int], list[float]]
"""When each process noted something, by what it was and its step."""


def run() -> dict[str, float | int | str]:
    figures: dict[str, float | int | str] = {}
    for game in ("brothers", "colditz"):
        figures[f"{game}_start_seconds"] = median(_start_to_turn(_play(game, 0)) for _ in range(STARTS))
    times = _play("brothers", MOVES)
    shown = {step: at for (what, step), at in times.items() if what.isupper() and len(at) == MACHINES}
    moves = [max(at) - times["act", step][0] for step, at in shown.items() if ("MOVE", step) in times]
    # A roll's clock starts when the first machine shows the step before it.
    rolls = [max(at) - min(shown[step - 1]) for step, at in shown.items() if ("ROLL", step) in times]
    for name, seconds in (("move", moves), ("roll", rolls)):
        figures[f"{name}s"] = len(seconds)
        figures[f"{name}_median_ms"] = median(seconds) * 1e3
        figures[f"{name}_p95_ms"] = percentile(seconds, 95) * 1e3
    return figures


def _start_to_turn(times: Times) -> float:
    step = min(step for what, step in times if what == "turn")
    return max(max(at) for (what, at_step), at in times.items() if at_step == step) - times["act", 0][0]


def _play(game: str, moves: int) -> Times:
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        readers = stack.enter_context(ThreadPoolExecutor(MACHINES))

        def start(number: int, *address: str) -> tuple[IO[str], IO[str]]:
            folder = str(Path(scratch, str(number)))
            command = [sys.executable, "-m", "benchmarks._peer", folder, game, str(moves), *address]
            process = stack.enter_context(Popen(command, stdin=PIPE, stdout=PIPE, text=True))
            stack.callback(process.kill)
            return cast(IO[str], process.stdin), cast(IO[str], process.stdout)

        host = start(0)
        address = host[1].readline().strip()
        pipes = [host, *(start(number, address) for number in range(1, MACHINES))]
        lines = [readers.submit(output.readline) for _, output in pipes]
        wait(lines, 120, FIRST_COMPLETED)
        time.sleep(0.5)
        times: Times = defaultdict(list)
        for (orders, output), line in zip(pipes, lines, strict=True):
            orders.close()
            text = line.result()
            for what, step, when in json.loads(output.readline() if text == "done\n" else text):
                times[what, step].append(when)
        return dict(times)
