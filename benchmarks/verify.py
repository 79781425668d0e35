"""`curtains verify` as a whole process, on records of six machines."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks._memory import play_record
from bots.bot import Level

RUNS = 5


def run() -> dict[str, float | int | str]:
    # Blind players never escape, so this Colditz game lasts all of its 50 rounds.
    records = {
        "brothers": play_record("brothers", 6, {}, Level.CASUAL),
        "colditz": play_record("colditz", 6, {"rounds": "50"}, Level.RANDOM),
    }
    figures: dict[str, float | int | str] = {}
    with TemporaryDirectory() as folder:
        for name, record in records.items():
            path = Path(folder, name)
            figures[f"{name}_steps"] = len(record.steps)
            figures[f"{name}_bytes"] = path.write_bytes(record.to_bytes())
            figures[f"{name}_seconds"] = median(_verify(path) for _ in range(RUNS))
    return figures


def _verify(path: Path) -> float:
    start = perf_counter()
    command = [sys.executable, "-m", "curtains", "verify", str(path), f"--profile={path.parent}"]
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - start
