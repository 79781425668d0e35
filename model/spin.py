"""Building and running Spin's verifier for one case."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from model.cases import Case

__all__ = ["Inconclusive", "Outcome", "search"]

# The model has one process, so there is nothing for partial order reduction to do.
_COMPILE = ("cc", "-O1", "-w", "-DSAFETY", "-DNOREDUCE", "-DMEMLIM=6000", "-o", "pan", "pan.c")


class Inconclusive(Exception):
    """The search neither finished nor found a violation."""


@dataclass(frozen=True, slots=True)
class Outcome:
    holds: bool
    states: int


def search(case: Case) -> Outcome:
    with TemporaryDirectory() as folder:
        for source in Path(__file__).parent.glob("*.pml"):
            shutil.copy(source, folder)
        macros = (f"-D{name}={value:d}" for name, value in case.macros.items())
        _run(folder, "spin", *macros, "-a", f"{case.model}.pml")
        _run(folder, *_COMPILE)
        # -E: a search ends wherever its bounds do. -b: running out of depth is an error.
        report = _run(folder, str(Path(folder, "pan")), "-E", "-b", "-n", "-m100000")
    violated = re.search(r"assertion violated(?! *-? *invalid array index)", report)
    finished = "errors: 0" in report and "Search not completed" not in report
    states = re.search(r"(\S+) states, stored", report)
    if not states or not (violated or finished):
        raise Inconclusive(report)
    return Outcome(not violated, int(float(states[1])))


def _run(folder: str, *command: str) -> str:
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise Inconclusive(f"{command[0]} is missing: the model needs Spin and a C compiler") from None
    if done.returncode:
        raise Inconclusive(done.stdout + done.stderr)
    return done.stdout
