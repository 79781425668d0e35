#!/usr/bin/env python3
"""Sets up Swedish Curtains in `.venv` beside this file, then runs it.

run.py [ARGS]           the game, as `curtains ARGS`
run.py test [ARGS]      the tests, as `pytest ARGS`
run.py setup [EXTRAS]   only the set-up, with any of the extras test, lint and package
"""

# Nothing here is newer than Python 3.7, so that an old Python gets to say what is wrong.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
EXTRAS = ("test", "lint", "package")


def set_up(extras: list[str]) -> None:
    """Install the project with some extras, unless that has been done for this pyproject.toml and folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed{name}" for name in ("", *extras)]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Setting up in {VENV}. This needs the internet, once.", file=sys.stderr)
    has_pip = PYTHON.exists() and any(VENV.glob("[Ll]ib/**/site-packages/pip"))
    if not has_pip and subprocess.call(
        [sys.executable, "-m", "venv", "--clear", str(VENV)], stdout=sys.stderr
    ):
        fail("Could not make a virtual environment. On Debian and Ubuntu, install python3-venv.")
    target = f".[{','.join(extras)}]" if extras else "."
    install = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--editable",
        target,
    ]
    point_at_the_source()  # Python may not even start on what an interrupted set-up left.
    if subprocess.call(install, cwd=ROOT, stdout=sys.stderr):
        fail("Could not install the libraries. Check the internet connection and try again.")
    point_at_the_source()
    for stamp in stamps:
        stamp.write_text(wanted)


def point_at_the_source() -> None:
    """By a relative path. pip writes the full one in UTF-8, which Python 3.11 misreads on Windows."""
    for pointer in VENV.glob("[Ll]ib/**/site-packages/*swedish_curtains.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent), "ascii")


def fail(problem: str) -> None:
    print(problem, file=sys.stderr)
    sys.exit(2)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        fail(f"Swedish Curtains needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["setup"]:
        if not set(arguments[1:]) <= set(EXTRAS):
            fail(f"The extras are {', '.join(EXTRAS)}.")
        set_up(arguments[1:])
        return 0
    testing = arguments[:1] == ["test"]
    set_up(["test"] if testing else [])
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=4", "--dist=worksteal", *arguments[1:]]
    else:
        # -P keeps the current folder off the path: a stranger's `rules` or `gui` there must not be loaded.
        command = [str(PYTHON), "-P", "-m", "curtains", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)  # So that signals reach the game itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the game too, which needs time to save.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
