"""The window: time to its first picture, its longest stall in a six-machine game, idle CPU and memory."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

LAUNCHES = 5
GUESTS = 5
_ROOT = Path(__file__).parent.parent
_LOOPBACK = ("--interface", "127.0.0.1")


def run() -> dict[str, float | int | str]:
    """Uses the display if there is one. The other five machines are processes at a low priority."""
    environment = dict(os.environ)
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
        environment["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as folder:
        # An installed copy has its bytecode, which a first launch leaves here.
        environment.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(Path(folder) / "bytecode"))
        _launch(Path(folder) / "first launch", environment)
        launches = [_launch(Path(folder) / f"launch {number}", environment) for number in range(LAUNCHES)]
        return {"window_up_ms": 1000 * median(launches), **_game(Path(folder), environment)}


def _start(
    stack: ExitStack, module: str, arguments: list[str], environment: dict[str, str]
) -> "subprocess.Popen[str]":
    command = [sys.executable, "-m", module, *arguments, *_LOOPBACK]
    quiet = subprocess.DEVNULL if module == "curtains" else None
    process = stack.enter_context(
        subprocess.Popen(
            command, cwd=_ROOT, env=environment, stdout=quiet or subprocess.PIPE, stderr=quiet, text=True
        )
    )
    stack.callback(process.kill)
    return process


def _next_line(process: "subprocess.Popen[str]") -> str:
    line = process.stdout.readline() if process.stdout else ""
    if not line:
        raise RuntimeError("The window ended before it was measured.")
    return line.strip()


def _launch(profile: Path, environment: dict[str, str]) -> float:
    with ExitStack() as stack:
        started = time.perf_counter()
        _next_line(_start(stack, "benchmarks._window_probe", ["--profile", str(profile)], environment))
        return time.perf_counter() - started


def _game(folder: Path, environment: dict[str, str]) -> dict[str, float | int | str]:
    with ExitStack() as stack:
        window = _start(stack, "benchmarks._window_probe", ["--profile", str(folder / "window")], environment)
        _next_line(window)
        address = _next_line(window)
        for number in range(GUESTS):
            arguments = [
                "join",
                address,
                "--name",
                f"Guest {number}",
                "--pace",
                "0.4",
                "--profile",
                str(folder / str(number)),
            ]
            guest = _start(stack, "curtains", arguments, environment)
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, guest.pid, 19)
        figures: dict[str, float | int | str] = json.loads(_next_line(window))
        return figures
