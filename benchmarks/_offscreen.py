"""Runs a benchmark of the window in a process of its own, on Qt's offscreen platform."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

__all__ = ["run_offscreen"]


def run_offscreen(module: str) -> dict[str, float | int | str]:
    """The module is given a folder for its profile, and prints its figures as JSON."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        printed = subprocess.check_output(
            [sys.executable, "-m", module, folder],
            cwd=Path(__file__).parent.parent,
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": "1"},
        )
    figures: dict[str, float | int | str] = json.loads(printed)
    return figures
