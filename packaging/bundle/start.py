"""The bundle's entry point: undoes what being a bundle changes, then runs the `curtains` command."""

import os
import sys

from curtains.main import main
from curtains.windowed import run_without_a_console


def start() -> None:
    _clean_environment()
    if sys.stderr is not None:
        main()
    else:
        run_without_a_console()


def _clean_environment() -> None:
    """The system's sound player must not load our libraries. The demo's players find them anew."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    start()
